use madang_core::{Vec2, vec2, words};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Condition, Counter, Id, PlanetId, SkillId, Stat};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Skill {
    pub id: String,
    /// One of the branches in tree.json. Only the centre has none.
    pub branch: Option<String>,
    /// 1, 3, 5 or 10.
    pub max_level: u32,
    /// The planet on which it opens, from 1. That planet's `cost_base` prices it.
    #[schemars(range(min = 1, max = 20))]
    pub planet: u32,
    /// Skills that must all have a level first.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub requires: Vec<String>,
    /// What each level does.
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub effects: Vec<Effect>,
    /// Whether it ends its branch, on the ring that closes the bagel.
    #[serde(default, rename = "final")]
    pub is_final: bool,
    /// Multiplies the cost of every level.
    #[serde(default = "one")]
    #[schemars(range(min = 0.001, max = 1_000_000))]
    pub cost_factor: f64,
    /// Laid out when loading, in edges from the centre; y grows downward.
    #[serde(skip_deserializing)]
    pub x: f32,
    #[serde(skip_deserializing)]
    pub y: f32,
    /// The cost of each level.
    #[serde(skip_deserializing)]
    pub costs: Vec<u64>,
    #[serde(skip)]
    pub parents: Vec<SkillId>,
    /// The branch's place in tree.json.
    #[serde(skip)]
    pub branch_index: Option<usize>,
    /// Edges on the longest way from the centre.
    #[serde(skip)]
    pub depth: u32,
}

fn one() -> f64 {
    1.0
}

impl Skill {
    pub fn at(&self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub fn opens_on(&self) -> PlanetId {
        PlanetId::new(self.planet as usize - 1)
    }
}

/// A statistic is (its base + every `add`) × (1 + each `percent`), with each amount times its skill's level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub stat: Stat,
    pub op: Op,
    /// For each level. With `percent`, 0.25 is +25%.
    #[schemars(range(min = -1_000_000, max = 1_000_000))]
    pub amount: f64,
    /// It counts only then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub when: Option<Condition>,
    /// It counts only for a bagel of this tier or more: the one sold, or the one that a merge makes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schemars(range(min = 1, max = 8))]
    pub min_tier: Option<u8>,
    /// It counts once for each of these.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub per: Option<Counter>,
}

words! {
    pub enum Op {
        /// Adds to the base.
        Add = "add",
        /// Adds within a skill and multiplies between skills.
        Percent = "percent",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct TreeRules {
    /// Their axes are spread evenly, clockwise from straight up.
    #[schemars(length(min = 1, max = 8))]
    pub branches: Vec<String>,
    /// Level n costs the planet's `cost_base` × `weight` × `growth`^(n−1), to two significant digits.
    #[schemars(length(min = 1, max = 4))]
    pub costs: Vec<CostCurve>,
    /// The `weight` of a final skill.
    #[schemars(range(min = 0.001, max = 1_000_000))]
    pub final_weight: f64,
    /// `--setup tree=43` keeps the skills that are at most this many edges from the centre.
    #[schemars(range(min = 1, max = 100))]
    pub first_scope_depth: u32,
    /// Of every node, in edges.
    #[schemars(range(min = 0.05, max = 0.4))]
    pub node_radius: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CostCurve {
    /// The skills that it prices.
    pub max_level: u32,
    #[schemars(range(min = 0.001, max = 1_000_000))]
    pub weight: f64,
    #[schemars(range(min = 1, max = 100))]
    pub growth: f64,
}
