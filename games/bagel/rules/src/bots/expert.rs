//! Aims, builds to order, lets bagels ripen while their guests can wait, and merges the rest as late as it dares.

use super::counter::{Counter, Order, Piece};
use super::{ACTIONS_A_SECOND, Deed, Mind, shopping};
use crate::content::{FlavourId, Id, SideGoal, Stat, seconds, ticks};
use crate::shop::{Baked, Guest, NodeKind, SlotKind};
use crate::{Command, Phase, Seen};

/// It serves at the latest when a guest has this long left.
const SAFETY_S: f64 = 2.5;
/// An aim this far off its node is worth an action.
const AIM_SLACK: f32 = 0.35;
/// Between two strokes of aiming: when idle, and when there is other work.
const AIM_REST_S: [f64; 2] = [1.5, 6.0];

pub(super) struct Expert {
    /// Without this, everything goes to the courier.
    serves: bool,
    has_bought: bool,
    flavour: Option<FlavourId>,
    aimed_at: Option<u32>,
}

impl Expert {
    pub fn serving(serves: bool) -> Self {
        Self { serves, has_bought: false, flavour: None, aimed_at: None }
    }

    fn aim(&mut self, seen: &Seen, counter: &Counter, rest_s: f64) -> Option<Deed> {
        let shop = seen.shop();
        let robot_aims = shop.robots.running > 0 && seen.build().has(Stat::Aimer);
        let is_resting = self.aimed_at.is_some_and(|tick| shop.clock.ticks < tick + ticks(rest_s));
        if seen.phase() != Phase::Open || robot_aims || is_resting || shop.dropper.jammed {
            return None;
        }
        let is_lacking = |order: &&Order| {
            let has_it =
                |piece: &Piece| piece.bagel.flavour == order.guest.flavour && piece.bagel.tier < order.guest.tier;
            order.guest.flavour.is_some() && !counter.free.iter().any(has_it)
        };
        let lacking = counter.open_orders().find(is_lacking).and_then(|order| order.guest.flavour);
        let known = self.flavour.filter(|flavour| seen.menu().contains(flavour));
        self.flavour = lacking.or(known).or(seen.menu().last().copied());
        let glowing = || shop.oven.nodes.iter().position(|node| node.glow > 0 && node.kind == NodeKind::Normal);
        let node = self.flavour.and_then(|flavour| seen.flavour_node(flavour)).or_else(glowing)?;
        let x = seen
            .aim_for(node)
            .clamp(seen.content.oven.dough_radius, seen.content.oven.width - seen.content.oven.dough_radius);
        ((x - shop.dropper.aim).abs() > AIM_SLACK).then(|| {
            self.aimed_at = Some(shop.clock.ticks);
            Deed::Aim(x)
        })
    }
}

impl Mind for Expert {
    fn work(&mut self, seen: &Seen) -> Option<Deed> {
        self.has_bought = false;
        if seen.shop().dropper.shut {
            return Some(Deed::Do(Command::Shut(false)));
        }
        let counter = Counter::read(seen, self.serves);
        let moment = Moment::new(seen, &counter);
        let pressing = moment
            .serve_for_goal()
            .or_else(|| moment.oversell())
            .or_else(|| moment.serve_due())
            .or_else(|| moment.robots());
        pressing
            .map(Deed::Do)
            .or_else(|| self.aim(seen, &counter, AIM_REST_S[1]))
            .or_else(|| moment.needed().map(Deed::Do))
            .or_else(|| self.aim(seen, &counter, AIM_REST_S[0]))
            .or_else(|| moment.tidy().map(Deed::Do))
    }

    fn shop(&mut self, seen: &Seen) -> Option<Command> {
        self.aimed_at = None;
        let skill = shopping::choose(seen, self.has_bought)?;
        self.has_bought = true;
        Some(Command::Buy(skill.name(seen.content).to_owned()))
    }
}

struct Moment<'a> {
    seen: &'a Seen<'a>,
    counter: &'a Counter<'a>,
    top: u8,
    /// Slots that stay empty once the chute has run dry; below 0 when bagels are waiting.
    room: i32,
    /// Whether a guest stands at the door with no seat.
    is_queue: bool,
    /// Whether more top-tier bagels lie about than orders are likely to take.
    has_surplus: bool,
}

impl<'a> Moment<'a> {
    fn new(seen: &'a Seen<'a>, counter: &'a Counter<'a>) -> Self {
        let (shop, top, slots) = (seen.shop(), seen.build().top_tier(), seen.shelves().count());
        Self {
            seen,
            counter,
            top,
            room: i32::from(slots) - i32::from(shop.rack.count()) - shop.rack.chute.len() as i32,
            is_queue: seen.phase() == Phase::Open && shop.arrival > 0.85 && shop.seats.iter().all(Option::is_some),
            has_surplus: counter.of_tier(top).count() > (usize::from(slots) / 7).clamp(1, 3),
        }
    }

    fn ripeness_cap(&self) -> f64 {
        self.seen.build().when(Stat::RipeCap, self.seen.facts())
    }

    /// Whether only the actions needed to serve everyone are left.
    fn is_closing(&self) -> bool {
        let left = seconds(self.seen.shop().clock.last_call);
        self.seen.phase() == Phase::LastCall && left * ACTIONS_A_SECOND < self.counter.orders.len() as f64 + 1.0
    }

    fn is_leaving(&self, order: &Order) -> bool {
        let left = order.guest.patience.map_or(0.0, |patience| seconds(patience.saturating_sub(order.guest.waited)));
        left < SAFETY_S || self.is_closing()
    }

    /// Once the coins are in, a bagel that the side goal wants goes to anyone who takes it.
    fn serve_for_goal(&self) -> Option<Command> {
        let progress = self.seen.profile().here();
        let counts = |bagel: &Baked| match self.seen.planet().side_goal {
            SideGoal::ServeTier { tier } => bagel.tier >= tier,
            SideGoal::RipeServed { tier, .. } => bagel.tier >= tier && bagel.is_ripe(),
            SideGoal::EachFlavour { tier } => {
                let is_new = |flavour| self.seen.menu().contains(&flavour) && !progress.flavours.contains(&flavour);
                bagel.tier >= tier && bagel.flavour.is_some_and(is_new)
            }
            _ => false,
        };
        let piece =
            self.counter.free.iter().find(|piece| progress.coins_met && !progress.side_met && counts(&piece.bagel))?;
        let order = self.counter.orders.iter().rev().find(|order| order.guest.tier <= piece.bagel.tier)?;
        Some(Command::Serve { slot: piece.slot, seat: order.seat })
    }

    /// A ripe top-tier bagel that is to spare pays more, even inexact, than a small order filled exactly.
    fn oversell(&self) -> Option<Command> {
        let piece = self.counter.of_tier(self.top).next().filter(|piece| self.has_surplus && piece.bagel.is_ripe())?;
        let order = self.counter.orders.last().filter(|order| order.guest.tier + 2 <= self.top)?;
        Some(Command::Serve { slot: piece.slot, seat: order.seat })
    }

    /// An exact order that gains nothing more by waiting, or whose seat is worth more than its ripening.
    fn serve_due(&self) -> Option<Command> {
        self.counter.orders.iter().find_map(|order| {
            let piece = order.filled?;
            let frees_seat = self.is_queue && (self.has_surplus || order.guest.tier + 2 <= self.top);
            let is_due = piece.bagel.ripeness >= self.ripeness_cap() || self.is_leaving(order) || frees_seat;
            (is_due || self.tip_is_slipping(order, &piece))
                .then_some(Command::Serve { slot: piece.slot, seat: order.seat })
        })
    }

    /// Whether serving now, while it is early, pays more than the ripest that the guest would wait for.
    fn tip_is_slipping(&self, order: &Order, piece: &Piece) -> bool {
        let Some(patience) = order.guest.patience else { return false };
        if !(patience / 2).checked_sub(order.guest.waited).is_some_and(|ticks| seconds(ticks) < SAFETY_S) {
            return false;
        }
        let rate = self.seen.build().get(Stat::AgeingRate) / self.seen.content.rack.ripen_s;
        let riper = Baked {
            ripeness: (piece.bagel.ripeness + rate * seconds(patience / 2)).min(self.ripeness_cap()),
            ..piece.bagel
        };
        let later = Guest { waited: patience, ..order.guest };
        self.seen.price(&piece.bagel, Some(&order.guest)).total() >= self.seen.price(&riper, Some(&later)).total()
    }

    fn robots(&self) -> Option<Command> {
        let shop = self.seen.shop();
        let has_work = shop.rack.count() >= 4 && self.seen.phase() != Phase::LastCall;
        (self.seen.build().has_robots() && shop.robots.are_ready() && has_work).then_some(Command::Robots)
    }

    /// Work toward open orders, and whatever keeps the dropper going.
    fn needed(&self) -> Option<Command> {
        let is_tight = self.room <= 1;
        let big_batch =
            || self.biggest_merge().filter(|&(merges, _)| is_tight && merges >= 3).map(|(_, command)| command);
        let freeing = || self.biggest_merge().map(|(_, command)| command).or_else(|| self.make_room());
        (self.serve_surplus().or_else(big_batch).or_else(|| self.counter.merge_for_order()))
            .or_else(|| self.courier_surplus())
            .or_else(|| if is_tight { freeing() } else { None })
    }

    fn biggest_merge(&self) -> Option<(usize, Command)> {
        (1..self.top).rev().filter_map(|tier| self.counter.merge_at(tier)).max_by_key(|&(merges, _)| merges)
    }

    /// Top-tier bagels that no order is likely to take go to guests who would get nothing, or little.
    fn serve_surplus(&self) -> Option<Command> {
        let piece = self.counter.of_tier(self.top).next().filter(|_| self.has_surplus)?;
        let is_spare = |order: &&Order| self.is_leaving(order) || (self.is_queue && order.guest.tier < self.top);
        let order = self.counter.open_orders().rev().find(is_spare)?;
        Some(Command::Serve { slot: piece.slot, seat: order.seat })
    }

    /// The ripest top-tier bagel goes when they take up a third of a tight rack, or when no guest will ever get it.
    fn courier_surplus(&self) -> Option<Command> {
        let is_clogged = 3 * self.counter.of_tier(self.top).count() > usize::from(self.seen.shelves().count());
        let is_ready =
            |piece: &&Piece| (is_clogged && self.room <= 1) || (!self.counter.serves && piece.bagel.is_ripe());
        let piece = self.counter.of_tier(self.top).next().filter(is_ready)?;
        Some(self.sell(piece))
    }

    fn sell(&self, piece: &Piece) -> Command {
        let taker = self.counter.orders.iter().rev().find(|order| order.guest.tier < piece.bagel.tier);
        taker.map_or(Command::Courier(piece.slot), |order| Command::Serve { slot: piece.slot, seat: order.seat })
    }

    /// With the rack full and no pair on it.
    fn make_room(&self) -> Option<Command> {
        if self.room >= 0 {
            return None;
        }
        let early = self
            .counter
            .orders
            .iter()
            .rev()
            .find_map(|order| Some(Command::Serve { slot: order.filled?.slot, seat: order.seat }));
        let is_stuck = self.seen.shop().rack.count() == self.seen.shelves().count();
        early.or_else(|| self.counter.free.first().map(|piece| self.sell(piece))).filter(|_| is_stuck)
    }

    /// With time to spare: the cellar, aged pairs, and tiers that nobody orders.
    fn tidy(&self) -> Option<Command> {
        let lowest_ordered = (self.top + 1).saturating_sub(self.seen.content.orders.tier_weights.len() as u8);
        let robot_reach =
            if self.seen.shop().robots.running > 0 { self.seen.build().count(Stat::MergerReach) as u8 } else { 0 };
        let is_plenty =
            |tier: u8| self.counter.of_tier(tier).count() >= if tier < lowest_ordered.max(2) { 2 } else { 4 };
        let is_wanted = |tier: u8| self.counter.open_orders().any(|order| order.guest.tier > tier);
        let aged = || {
            (1..self.top)
                .filter(|&tier| is_wanted(tier))
                .find_map(|tier| self.counter.pair(tier, |bagel| bagel.ripeness >= 0.5))
        };
        let plenty =
            || (robot_reach + 1..self.top).filter(|&tier| is_plenty(tier)).find_map(|tier| self.counter.merge_at(tier));
        self.cellar().or_else(aged).or_else(|| plenty().map(|(_, command)| command))
    }

    fn cellar(&self) -> Option<Command> {
        let (shelves, rack) = (self.seen.shelves(), &self.seen.shop().rack);
        let is_worth_it = |bagel: &Baked| bagel.tier + 1 >= self.top && bagel.ripeness + 0.3 < self.ripeness_cap();
        let mut keepers =
            self.counter.orders.iter().filter_map(|order| order.filled.as_ref()).chain(self.counter.of_tier(self.top));
        let piece = keepers.find(|piece| is_worth_it(&piece.bagel) && shelves.kind(piece.slot) == SlotKind::Plain)?;
        // A player's drop on a bagel that it could merge with would merge, not swap.
        let is_free =
            |&slot: &u8| !rack.get(slot).is_some_and(is_worth_it) && self.seen.merge_quote(piece.slot, slot).is_err();
        let to = shelves.open().skip(shelves.plain.into()).find(is_free)?;
        Some(Command::Move { from: piece.slot, to })
    }
}
