//! An estimate of what a shift earns in good hands, from the statistics alone.
//!
//! The expert shops by it, and `repays` uses its ratios. Its constants describe how the expert plays; no rule reads
//! them.

use crate::content::{Condition, Planet, Stat};
use crate::shop::Shelves;
use crate::{Build, Content, Facts, bots};

/// Hits in one fall through the oven, and how many of those are in the special rows.
const HITS_A_FALL: f64 = 9.0;
const TOP_HITS_A_FALL: f64 = 2.4;
/// How often aimed dough meets the node that it was aimed at.
const AIM: f64 = 0.7;
/// The shares of merges whose flavours match, and whose parts are both half ripe.
const MATCHING: f64 = 0.75;
const AGED: f64 = 0.05;
/// The share of the time in which the rack is half full, and of orders that are served early.
const HALF_FULL: f64 = 0.6;
const EARLY: f64 = 0.6;

struct Model<'a> {
    content: &'a Content,
    build: &'a Build,
    planet: &'a Planet,
    /// The share of the shift in which robots run.
    duty: f64,
}

/// Coins a shift, with a planet factor of 1 and `hearts` hearts in all.
pub(crate) fn forecast(content: &Content, build: &Build, planet: &Planet, hearts: u32) -> f64 {
    let model = Model { content, build, planet, duty: duty(content, build) };
    let seconds = model.seconds();
    let guests = model.guests(seconds);
    let (supply, dough_value) = model.oven(seconds, guests);
    let (doughs, by_hand) = model.merging(supply, seconds, guests);
    doughs * dough_value * model.takings(doughs, guests, by_hand, hearts)
}

fn duty(content: &Content, build: &Build) -> f64 {
    let run = build.get(Stat::RunTime);
    let full = content.robots.recharge_s / build.get(Stat::RechargeRate);
    let cut = build.get(Stat::Teamwork) * run * content.robots.merger_rate * build.get(Stat::RobotSpeed) / 2.0;
    if build.has_robots() { run / (run + (full - cut).max(full * content.robots.least_recharge)) } else { 0.0 }
}

/// Near the smaller of the two, yet growing with either.
fn soft_min(a: f64, b: f64) -> f64 {
    a * b / libm::cbrt(a * a * a + b * b * b).max(f64::MIN_POSITIVE)
}

/// The chance of at least one event, when `mean` are expected.
fn at_least_one(mean: f64) -> f64 {
    1.0 - libm::exp(-mean)
}

impl Model<'_> {
    /// The statistic when each condition holds for its share of the time.
    fn mean(&self, stat: Stat, facts: Facts, shares: &[(Condition, f64)]) -> f64 {
        let plain = self.build.when(stat, facts);
        let shop = [(Condition::RobotsRunning, self.duty), (Condition::RackHalfFull, HALF_FULL)];
        let lift = |&(condition, share): &(Condition, f64)| {
            share * (self.build.when(stat, facts.with(condition, true)) - plain)
        };
        (plain + shop.iter().chain(shares).map(lift).sum::<f64>()).clamp(*stat.range().start(), *stat.range().end())
    }

    fn stat(&self, stat: Stat) -> f64 {
        self.mean(stat, Facts::default(), &[])
    }

    /// A dough's hits on `nodes` nodes of the special rows, without aiming.
    fn hits_on(&self, nodes: f64) -> f64 {
        let places = f64::from(self.content.oven.special_rows) * (f64::from(self.content.oven.columns) - 0.5);
        TOP_HITS_A_FALL * (0.6 + self.stat(Stat::Hits) / HITS_A_FALL) * nodes / places
    }

    /// The nodes of one kind, with those of the other if they echo.
    fn working_nodes(&self, own: Stat, other: Stat) -> f64 {
        self.stat(own) + self.stat(Stat::Echo) * self.stat(other)
    }

    fn drops_a_second(&self) -> f64 {
        let cosmic = self.stat(Stat::CosmicDough) / f64::from(self.content.oven.cosmic_every);
        self.stat(Stat::DropRate) * (self.stat(Stat::DoughsPerDrop) + self.stat(Stat::ThirdDough) + cosmic)
    }

    fn seconds(&self) -> f64 {
        let length = self.content.shift.length_s;
        let hits = self.hits_on(self.working_nodes(Stat::TimeNodes, Stat::CloneNodes)) * self.drops_a_second() * length;
        length + soft_min(1.5 * hits * self.stat(Stat::TimeGain), self.stat(Stat::TimeCap))
    }

    fn regulars(&self) -> [(Condition, f64); 2] {
        let chance = self.stat(Stat::RegularChance);
        [(Condition::Regular, chance), (Condition::Stranger, 1.0 - chance)]
    }

    fn patience(&self) -> f64 {
        self.mean(Stat::Patience, Facts::default(), &self.regulars())
    }

    fn guests(&self, seconds: f64) -> f64 {
        const STAY_S: f64 = 20.0;
        let seats = self.stat(Stat::Seats);
        seats + seconds * soft_min(self.stat(Stat::ArrivalRate) / 60.0, seats / STAY_S)
    }

    /// The bagels that the oven could bake, and the mean value of one.
    fn oven(&self, seconds: f64, guests: f64) -> (f64, f64) {
        let (oven, stat) = (&self.content.oven, |stat| self.stat(stat));
        let kneaded = stat(Stat::Kneader) * self.content.robots.kneader_rate * stat(Stat::RobotSpeed) * self.duty;
        let dropped = (self.drops_a_second() + kneaded) * seconds
            + stat(Stat::StartDough)
            + 0.7 * guests * stat(Stat::ExactDough);
        let copies =
            at_least_one(self.hits_on(self.working_nodes(Stat::CloneNodes, Stat::TimeNodes)) * stat(Stat::CloneChance));
        let supply = dropped * (1.0 + copies) / (1.0 - 0.9 * stat(Stat::OffcutChance));

        let hits = stat(Stat::Hits);
        let flavour_nodes = stat(Stat::FlavourNodes) * self.planet.menu.len() as f64;
        let aimed = if flavour_nodes > 0.0 { AIM + (1.0 - AIM) * 0.3 * stat(Stat::Aimer) * self.duty } else { 0.0 };
        let special = aimed + self.hits_on(flavour_nodes + stat(Stat::CloneNodes) + stat(Stat::TimeNodes));
        let shares = [
            (Condition::LastHit, 1.0 / hits),
            (Condition::LateHit, (1.0 - f64::from(oven.late_after) / hits).max(0.0)),
            (Condition::SpecialNode, (special / hits).min(1.0)),
        ];
        let glowing = soft_min(self.hits_on(stat(Stat::GlowNodes)), hits / 3.0) * (oven.glow_gain - 1.0);
        let baked = 1.0 + (hits + glowing) * self.mean(Stat::HitGain, Facts::default(), &shares);
        let flavoured = 1.0 - (1.0 - aimed) * (1.0 - at_least_one(self.hits_on(flavour_nodes) / 2.0));
        let cosmic = stat(Stat::CosmicDough) * stat(Stat::DropRate) * seconds / f64::from(oven.cosmic_every) / dropped;
        let golden = stat(Stat::GoldenChance) * (oven.golden_value - 1.0)
            + cosmic * (oven.golden_value * f64::from(oven.cosmic_hits) - 1.0);
        let cloned = (1.0 + copies * stat(Stat::CloneValue)) / (1.0 + copies);
        (
            supply,
            stat(Stat::DoughValue) * baked * (1.0 + flavoured * stat(Stat::FlavourBonus)) * (1.0 + golden) * cloned,
        )
    }

    /// The bagels that hands and robots get through, and the share of the merges that hands make.
    fn merging(&self, supply: f64, seconds: f64, guests: f64) -> (f64, f64) {
        let slots = f64::from(Shelves::of(self.build).count());
        let room = slots + self.stat(Stat::Chute) / 4.0;
        let actions = (bots::ACTIONS_A_SECOND * (seconds + 10.0) - guests - 8.0).max(1.0);
        let by_hand = actions * (1.0 + self.stat(Stat::BatchMerge) * slots / 12.0) * room / (room + 1.0);
        let within_reach = 1.0 - libm::pow(0.5, self.stat(Stat::MergerReach));
        let robot_rate = self.stat(Stat::Merger) * self.content.robots.merger_rate * self.stat(Stat::RobotSpeed);
        let by_robot = soft_min(robot_rate * self.duty * seconds, supply * within_reach * self.duty.sqrt());
        let doughs = soft_min(supply, 1.6 * (by_hand + by_robot));
        (doughs, (1.0 - by_robot / doughs).max(0.0))
    }

    /// Coins for each coin of dough baked.
    fn takings(&self, doughs: f64, guests: f64, by_hand: f64, hearts: u32) -> f64 {
        let (orders, top) = (&self.content.orders, self.build.top_tier());
        let total_weight = f64::from(orders.tier_weights.iter().sum::<f32>());
        // The more that passes through a slot, the less time a bagel has to ripen on it.
        let slots = f64::from(Shelves::of(self.build).count());
        let resting_s = soft_min(0.7 * self.patience(), 50.0 * (slots / doughs).sqrt());
        let (mut growth, mut rewards) = (1.0, 0.0);
        // Over the orders: the doughs that one takes, and what it pays for them.
        let (mut wanted, mut paid) = (0.0, 0.0);
        for tier in 1..=top {
            if tier > 1 {
                let robot = if f64::from(tier - 1) <= self.stat(Stat::MergerReach) { 1.0 - by_hand } else { 0.0 };
                let matching = if self.build.has(Stat::FlavourNodes) { MATCHING } else { 0.0 };
                let shares = [
                    (Condition::FlavoursMatch, matching),
                    (Condition::BothHalfRipe, AGED),
                    (Condition::RobotMerge, robot),
                ];
                let stat = |stat| self.mean(stat, Facts::default().at_tier(tier), &shares);
                let perfect = 1.0 + stat(Stat::PerfectChance) * (self.content.rack.perfect_value - 1.0);
                growth *= (1.0 + stat(Stat::MergeBonus)) * stat(Stat::MergeValue) * perfect;
                rewards += growth * stat(Stat::MergeReward) * (1.0 - robot) * if tier == top { 0.5 } else { 0.9 };
            }
            if let Some(&weight) = orders.tier_weights.iter().rev().nth((top - tier).into()) {
                let doughs = f64::from(weight) / total_weight * f64::from(1_u32 << (tier - 1));
                wanted += doughs;
                paid += doughs * growth * self.price(tier, true, hearts, resting_s);
            }
        }
        let filled = soft_min(1.0, guests * wanted / doughs) * self.patience() / (self.patience() + 5.0);
        let spare =
            growth * self.price(top, false, hearts, resting_s) * (orders.inexact_share + orders.courier_share) / 2.0;
        rewards + filled * paid / wanted + (1.0 - filled) * spare.min(0.8 * paid / wanted)
    }

    fn price(&self, tier: u8, exact: bool, hearts: u32, resting_s: f64) -> f64 {
        const CELLARED: f64 = 0.05;
        let content = self.content;
        let fanned = 1.0 + self.stat(Stat::Fan) * self.duty * (content.robots.fan_rate - 1.0);
        let cellared = 1.0 + (CELLARED * self.stat(Stat::CellarSlots)).min(1.0) * (content.rack.cellar_rate - 1.0);
        let aged = self.stat(Stat::AgeingRate) * fanned * cellared * resting_s / content.rack.ripen_s;
        let head_start = 0.25 * self.stat(Stat::KeepRipe) + 0.1 * self.stat(Stat::Overnight);
        let ripeness = soft_min(aged + head_start, self.stat(Stat::RipeCap));

        let mut facts = Facts::default().at_tier(tier).with(Condition::Exact, exact);
        facts.rack_flavours = if self.build.has(Stat::FlavourNodes) { self.planet.menu.len() as u8 } else { 0 };
        let [regular, stranger] = self.regulars();
        let shares =
            [regular, stranger, (Condition::Early, EARLY), (Condition::FullyRipe, (ripeness * ripeness).min(1.0))];
        let stat = |stat| self.mean(stat, facts, &shares);
        // Faster bonds bring the next hearts sooner.
        let hearts = f64::from(hearts) + 3.0 * regular.1 * stat(Stat::Bond);
        let gifts = 1.0 + regular.1 * stat(Stat::GiftChance) * (content.orders.gift_value - 1.0);
        let tip = if exact { 1.0 + stat(Stat::Tip) } else { 1.0 };
        (1.0 + stat(Stat::RipeBonus) * ripeness)
            * stat(Stat::Price)
            * (1.0 + stat(Stat::HeartPrice) * hearts)
            * gifts
            * tip
    }
}
