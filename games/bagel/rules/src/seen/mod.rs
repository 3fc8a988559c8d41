//! What the screen shows, as answers: for the view, and all that a bot may know.

mod quotes;
mod skills;

use madang_core::Vec2;

pub use self::quotes::{Fit, MergeQuote, Quote};
pub use self::skills::{EffectLine, Lock, Standing};
use crate::content::{Condition, FlavourId, Id, Planet, PlanetId, RegularId, SideGoal, Stat, seconds};
use crate::play::Air;
use crate::shop::{NodeKind, Shelves, Shop};
use crate::{Build, Content, Facts, Phase, Profile, Refusal, State};

#[derive(Clone, Copy, Debug)]
pub struct Seen<'a> {
    pub content: &'a Content,
    state: &'a State,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Goal {
    pub have: u64,
    pub need: u64,
}

impl Goal {
    pub fn is_met(self) -> bool {
        self.have >= self.need
    }
}

impl<'a> Seen<'a> {
    pub fn new(content: &'a Content, state: &'a State) -> Self {
        Self { content, state }
    }

    pub fn phase(&self) -> Phase {
        self.state.phase
    }

    pub fn profile(&self) -> &'a Profile {
        &self.state.profile
    }

    pub fn shop(&self) -> &'a Shop {
        &self.state.shop
    }

    pub fn build(&self) -> &'a Build {
        &self.state.build
    }

    pub fn planet(&self) -> &'a Planet {
        &self.content[self.state.profile.planet]
    }

    pub fn shelves(&self) -> Shelves {
        Shelves::of(self.build())
    }

    /// The furthest planet's factor, so that free play pays alike everywhere.
    pub fn planet_factor(&self) -> f64 {
        self.content[self.state.profile.reached].factor
    }

    /// The flavours that dough can take and guests can name: none until there are flavour nodes.
    pub fn menu(&self) -> &'a [FlavourId] {
        if self.build().has(Stat::FlavourNodes) { &self.planet().menu } else { &[] }
    }

    /// Until the bell.
    pub fn seconds_left(&self) -> f64 {
        let clock = &self.shop().clock;
        let left = self.content.shift.length_s + clock.extra_s - seconds(clock.ticks);
        if self.phase() == Phase::Open { left.max(0.0) } else { 0.0 }
    }

    /// The sideways pull on dough; positive is to the right.
    pub fn wind(&self) -> f32 {
        Air::wind(self.planet(), self.shop().clock.ticks)
    }

    /// The conditions that hold throughout the shop.
    pub fn facts(&self) -> Facts {
        Facts::default()
            .with(Condition::RobotsRunning, self.shop().robots.running > 0)
            .with(Condition::RackHalfFull, 2 * self.shop().rack.count() >= self.shelves().count())
    }

    pub fn hearts(&self, regular: RegularId) -> u32 {
        self.content.hearts(self.profile().bond(regular))
    }

    pub fn total_hearts(&self) -> u32 {
        self.profile().bonds.iter().map(|&bond| self.content.hearts(bond)).sum()
    }

    /// Whether they follow the shop yet.
    pub fn has_joined(&self, regular: RegularId) -> bool {
        self.content[regular].home() <= self.profile().reached
    }

    pub fn coin_goal(&self, planet: PlanetId) -> Goal {
        Goal { have: self.profile().progress[planet.index()].earned, need: self.content[planet].coin_goal as u64 }
    }

    /// `have` stops at `need`.
    pub fn side_goal(&self, planet: PlanetId) -> Goal {
        let progress = &self.profile().progress[planet.index()];
        let (have, need) = match self.content[planet].side_goal {
            SideGoal::ServeTier { .. } => (progress.orders, 1),
            SideGoal::Hearts { count } => (self.total_hearts(), count),
            SideGoal::ExactOrders { count } | SideGoal::RipeServed { count, .. } => (progress.orders, count),
            SideGoal::EachFlavour { .. } => (progress.flavours.len() as u32, self.content[planet].menu.len() as u32),
            SideGoal::Finals {} => {
                let finals =
                    || self.content.skills.iter().zip(self.build().levels()).filter(|(skill, _)| skill.is_final);
                (finals().filter(|(_, level)| **level > 0).count() as u32, finals().count() as u32)
            }
        };
        Goal { have: if progress.side_met { need } else { have.min(need) }.into(), need: need.into() }
    }

    /// Whether the order that ends the voyage is waiting, or will come with the next free seat.
    pub fn finale_is_due(&self) -> bool {
        let profile = self.profile();
        let is_last = profile.planet == self.content.last_planet();
        is_last && profile.here().is_cleared() && !profile.finished && !self.state.trial.no_buying
    }

    pub fn next_planet(&self) -> Option<PlanetId> {
        let here = self.profile().planet;
        (here < self.content.last_planet()).then(|| PlanetId::new(here.index() + 1))
    }

    /// Whether the ship could fly there from the star map.
    pub fn route(&self, to: PlanetId) -> Result<(), Refusal> {
        let profile = self.profile();
        if to == profile.planet || self.state.trial.no_buying || (!profile.finished && Some(to) != self.next_planet()) {
            return Err(Refusal::NoRoute);
        }
        if profile.finished || profile.here().is_cleared() { Ok(()) } else { Err(Refusal::GoalsUnmet) }
    }

    /// Where a dough dropped now would fly, a point a tick, through its first bounce and up to its second.
    /// It is empty on a planet whose twist has no guide.
    pub fn aim_line(&self) -> Vec<Vec2> {
        if self.planet().twist.guide { self.path_from(self.shop().dropper.aim, 2).0 } else { Vec::new() }
    }

    /// The path of a dough dropped at `x` up to its `contacts`th contact, and the first node that it meets.
    pub fn path_from(&self, x: f32, contacts: u32) -> (Vec<Vec2>, Option<u16>) {
        Air::new(self.content, self.planet(), self.shop().clock.ticks).trace(&self.shop().oven.nodes, x, contacts)
    }

    /// The flavour that waiting guests want most, counting an order by its tier, unless the rack can fill it.
    pub fn wanted_flavour(&self) -> Option<FlavourId> {
        let shop = self.shop();
        let demand = |flavour: FlavourId| -> u32 {
            let naming = shop.guests().map(|(_, guest)| guest).filter(|guest| guest.flavour == Some(flavour));
            naming
                .filter(|guest| !shop.rack.bagels().any(|(_, bagel)| guest.wants(bagel)))
                .map(|guest| 1 << guest.tier)
                .sum()
        };
        let demands = self.menu().iter().map(|&flavour| (demand(flavour), flavour));
        demands.filter(|&(demand, _)| demand > 0).max().map(|(_, flavour)| flavour)
    }

    /// Where to aim so that dough falls on this node, allowing for wind and sliding rows.
    pub fn aim_for(&self, node: usize) -> f32 {
        Air::new(self.content, self.planet(), self.shop().clock.ticks).lead(node, self.shop().oven.nodes[node].at)
    }

    /// The node of this flavour that is nearest to the aim.
    pub fn flavour_node(&self, flavour: FlavourId) -> Option<usize> {
        self.nearest_flavour_node(|other| other == flavour)
    }

    pub(crate) fn nearest_flavour_node(&self, suits: impl Fn(FlavourId) -> bool) -> Option<usize> {
        let nodes = &self.shop().oven.nodes;
        let found =
            (0..nodes.len()).filter(|&node| matches!(nodes[node].kind, NodeKind::Flavour(flavour) if suits(flavour)));
        let away = |node| (self.aim_for(node) - self.shop().dropper.aim).abs();
        found.min_by(|&a, &b| away(a).total_cmp(&away(b)))
    }
}
