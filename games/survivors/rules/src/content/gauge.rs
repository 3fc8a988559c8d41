use madang_core::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effect, Period, Side};

words! {
    #[derive(Default)]
    pub enum Band {
        ExtremeYin = "extreme_yin",
        Yin = "yin",
        #[default]
        Harmony = "harmony",
        Yang = "yang",
        ExtremeYang = "extreme_yang",
    }
}

impl Band {
    pub fn side(self) -> Option<Side> {
        match self {
            Self::ExtremeYin | Self::Yin => Some(Side::Yin),
            Self::Harmony => None,
            Self::Yang | Self::ExtremeYang => Some(Side::Yang),
        }
    }

    pub fn is_extreme(self) -> bool {
        matches!(self, Self::ExtremeYin | Self::ExtremeYang)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GaugeRules {
    /// The gauge runs from minus this (yin) to this (yang).
    #[schemars(range(min = 1, max = 1e4))]
    pub limit: f32,
    /// Where yang and yin begin.
    #[schemars(range(min = 0, max = 1e4))]
    pub lean_at: f32,
    #[schemars(range(min = 0, max = 1e4))]
    pub extreme_at: f32,
    /// A band is left this far past its edge.
    #[schemars(range(min = 0, max = 1e4))]
    pub hysteresis: f32,
    /// Ticks without input before the player is Still.
    #[schemars(range(min = 1, max = 3600))]
    pub still_ticks: u32,
    /// The most enemies that count for one activation.
    #[schemars(range(min = 0, max = 64))]
    pub hits_counted: u32,
    #[schemars(range(min = -100, max = 100))]
    pub per_kill: f32,
    /// The most kills and orbit contacts that count in a second.
    #[schemars(range(min = 0, max = 1000))]
    pub kills_counted: f32,
    /// The share of itself that the gauge loses in a second while Moving.
    #[schemars(range(min = 0, max = 10))]
    pub decay: f32,
    #[schemars(range(min = 0, max = 10))]
    pub still_decay: f32,
    /// The share of gains that is left while Still.
    #[schemars(range(min = 0, max = 1))]
    pub still_gain: f32,
    /// The reach of the `chill` stat.
    #[schemars(range(min = 0, max = 5000))]
    pub chill_radius: f32,
    /// Resonance charges faster the more enemies are abroad: by the whole of `crowd_bonus` at `full_crowd` of them.
    #[schemars(range(min = 0, max = 100))]
    pub crowd_bonus: f32,
    #[schemars(range(min = 1, max = 1e6))]
    pub full_crowd: f32,
    pub extreme_yin: BandRules,
    pub yin: BandRules,
    pub harmony: BandRules,
    pub yang: BandRules,
    pub extreme_yang: BandRules,
    pub burst: BurstRules,
    pub soul: SoulRules,
}

impl GaugeRules {
    pub fn band(&self, band: Band) -> &BandRules {
        match band {
            Band::ExtremeYin => &self.extreme_yin,
            Band::Yin => &self.yin,
            Band::Harmony => &self.harmony,
            Band::Yang => &self.yang,
            Band::ExtremeYang => &self.extreme_yang,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BandRules {
    /// A second.
    #[schemars(range(min = 0, max = 1e4))]
    pub resonance: f32,
    #[schemars(length(min = 0, max = 16))]
    pub effects: Vec<Effect>,
}

/// A figure that grows with the player's level.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ByLevel {
    #[schemars(range(min = 0, max = 1e6))]
    pub base: f32,
    #[schemars(range(min = 0, max = 1e4))]
    pub per_level: f32,
}

impl ByLevel {
    pub fn at(self, level: u32) -> f32 {
        self.base + self.per_level * level as f32
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BurstRules {
    /// The resonance that arms it.
    #[schemars(range(min = 1, max = 1e4))]
    pub resonance: f32,
    pub damage: ByLevel,
    /// The share of its full HP that a boss loses besides.
    #[schemars(range(min = 0, max = 1))]
    pub boss_share: f32,
    #[schemars(range(min = 0, max = 5000))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 5000))]
    pub knockback: f32,
    #[schemars(range(min = 0, max = 3600))]
    pub immune_ticks: u32,
    #[schemars(range(min = 0, max = 60))]
    pub hit_stop_ticks: u32,
    #[schemars(range(min = 0, max = 60))]
    pub most_hit_stop_ticks: u32,
    /// Each so many victims add a tick of hit-stop.
    #[schemars(range(min = 1, max = 10_000))]
    pub victims_per_tick: u32,
    /// The weapons of each side that make it a Taegeuk burst.
    #[schemars(range(min = 0, max = 16))]
    pub taegeuk_weapons: u32,
    #[schemars(range(min = 0, max = 5000))]
    pub taegeuk_radius: f32,
    /// Times the damage.
    #[schemars(range(min = 0, max = 100))]
    pub taegeuk_damage: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SoulRules {
    pub power: ByLevel,
    /// The share that each rank after the first adds.
    #[schemars(range(min = 0, max = 10))]
    pub per_rank: f32,
    /// Between the casts of a skill that is cast more than once.
    pub recast: Period,
}
