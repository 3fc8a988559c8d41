//! The JSON files, typed. Distances are oven units, times are seconds, and shares are fractions (0.25 is 25%).

mod board;
mod ids;
mod planet;
mod prepare;
mod settings;
mod skill;
mod stat;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::{board::*, ids::*, planet::*, settings::*, skill::*, stat::*};

/// The highest tier that any skill can open.
pub const MOST_TIERS: u8 = 8;

/// One field for each file. Index it with an id: `content[profile.planet]`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Content {
    #[schemars(length(min = 1, max = 400))]
    pub skills: Vec<Skill>,
    /// In the order of the voyage.
    #[schemars(length(min = 1, max = 20))]
    pub planets: Vec<Planet>,
    #[schemars(length(min = 1, max = 30))]
    pub flavours: Vec<Flavour>,
    #[schemars(length(min = 0, max = 60))]
    pub regulars: Vec<Regular>,
    /// The value of each statistic before any skill.
    pub stats: Vec<StatBase>,
    pub tree: TreeRules,
    pub shift: ShiftRules,
    pub oven: OvenRules,
    pub rack: RackRules,
    pub orders: OrderRules,
    pub robots: RobotRules,
}

impl Content {
    /// The skill that every other grows from.
    pub fn centre(&self) -> SkillId {
        self.ids().find(|&skill: &SkillId| self[skill].branch.is_none()).unwrap_or_default()
    }

    /// The branches' last skills, in the order of the branches.
    pub fn finals(&self) -> Vec<SkillId> {
        let mut finals: Vec<SkillId> = self.ids().filter(|&skill: &SkillId| self[skill].is_final).collect();
        finals.sort_by_key(|&skill| self[skill].branch_index);
        finals
    }

    /// Every line of the tree, from prerequisite to skill.
    pub fn edges(&self) -> impl Iterator<Item = (SkillId, SkillId)> {
        self.ids().flat_map(|child: SkillId| self[child].parents.iter().map(move |&parent| (parent, child)))
    }

    pub fn last_planet(&self) -> PlanetId {
        PlanetId::new(self.planets.len().saturating_sub(1))
    }

    /// The hearts that this much bond has earned.
    pub fn hearts(&self, bond: f64) -> u32 {
        self.orders.hearts.iter().filter(|&&needed| bond >= needed).count() as u32
    }
}

/// Whole ticks in `seconds`.
pub fn ticks(seconds: f64) -> u32 {
    (seconds * f64::from(madang_core::TICKS_PER_SECOND) + 0.5) as u32
}

pub fn seconds(ticks: u32) -> f64 {
    f64::from(ticks) / f64::from(madang_core::TICKS_PER_SECOND)
}

/// The seconds in one tick.
pub const TICK: f64 = 1.0 / madang_core::TICKS_PER_SECOND as f64;
