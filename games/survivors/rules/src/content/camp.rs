//! What lasts between runs.

use std::collections::BTreeMap;

use madang_core::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Band, BossId, ByLevel, Effect, Period, Ref, Seconds, StageId};

/// What opens a character, a stage or a curse.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Unlock {
    Start,
    Slay {
        boss: Ref<BossId>,
    },
    Clear {
        stage: Ref<StageId>,
    },
    /// This long in a band, in one run.
    Dwell {
        band: Band,
        time: Seconds,
    },
    /// In one run.
    TaegeukBursts {
        count: u32,
    },
    Runs {
        count: u32,
    },
    /// A clear under each curse that is not itself opened this way.
    OtherCurses,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Curse {
    pub id: String,
    #[schemars(length(min = 0, max = 16))]
    pub effects: Vec<Effect>,
    /// The share added to the spirit (혼백) of a settlement.
    #[schemars(range(min = 0, max = 100))]
    pub spirit_bonus: f32,
    pub unlock: Unlock,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShrineTrack {
    pub id: String,
    #[schemars(range(min = 1, max = 100))]
    pub ranks: u8,
    /// In coins, times the square of the rank bought.
    #[schemars(range(min = 0, max = 100_000))]
    pub price: u32,
    /// For each rank.
    pub effect: Effect,
}

words! {
    pub enum Slot {
        Hat = "hat",
        Robe = "robe",
        Belt = "belt",
        Trinket = "trinket",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GearSet {
    pub id: String,
    #[schemars(length(min = 0, max = 4))]
    pub bonuses: Vec<SetBonus>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SetBonus {
    #[schemars(range(min = 1, max = 4))]
    pub pieces: u32,
    pub effect: Effect,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Affix {
    pub id: String,
    pub effect: Effect,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GearRules {
    /// What a piece gives for each item level.
    pub slots: BTreeMap<Slot, Effect>,
    #[schemars(range(min = 1, max = 100))]
    pub max_level: u8,
    /// Each so many curses add an item level.
    #[schemars(range(min = 1, max = 100))]
    pub curses_per_level: u32,
    /// The weight of each grade. A piece has as many affixes as its grade, counted from 0.
    #[schemars(length(min = 1, max = 8), inner(range(min = 0, max = 1e6)))]
    pub grades: Vec<f32>,
    /// The chance that a boss's roll after the first is gear, and the coins if it is not.
    #[schemars(range(min = 0, max = 1))]
    pub chance: f32,
    #[schemars(range(min = 0, max = 1_000_000))]
    pub roll_coins: u32,
    #[schemars(range(min = 4, max = 1000))]
    pub bag: u32,
    /// Coins, times the new item level.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub forge_price: u32,
    /// Coins, times the item level.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub sell_price: u32,
    /// In spirit.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub reroll_price: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CaptureRules {
    /// The most captures kept of one creature.
    #[schemars(range(min = 0, max = 1000))]
    pub stock: u32,
    /// Added to the chance for a boss by each failure.
    #[schemars(range(min = 0, max = 1))]
    pub pity: f32,
    /// The counts of captures that each add `milestone_damage` against a species.
    #[schemars(length(min = 0, max = 16))]
    pub milestones: Vec<u32>,
    #[schemars(range(min = 0, max = 10))]
    pub milestone_damage: f32,
    /// The attack bonus for each boss ever captured.
    #[schemars(range(min = 0, max = 10))]
    pub boss_attack: f32,
    pub summon: SummonRules,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SummonRules {
    /// It appears with the first boss, or under this share of HP.
    #[schemars(range(min = 0, max = 1))]
    pub below_hp: f32,
    pub lasts: Period,
    pub dps: ByLevel,
    /// Times the DPS, for a boss.
    #[schemars(range(min = 0, max = 100))]
    pub boss_factor: f32,
    pub strike_every: Period,
    #[schemars(range(min = 0, max = 2000))]
    pub speed: f32,
    /// It fights enemies within this distance of the player.
    #[schemars(range(min = 0, max = 2000))]
    pub range: f32,
    /// The radius of a blow, and the length of a dash.
    #[schemars(range(min = 1, max = 2000))]
    pub reach: f32,
    #[schemars(range(min = 1, max = 2000))]
    pub dash: f32,
    #[schemars(range(min = 50, max = 2000))]
    pub shot_speed: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CampRules {
    #[schemars(range(min = 0, max = 1e6))]
    pub coins_per_minute: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub clear_coins: f32,
    /// Spirit is paid only under a curse.
    #[schemars(range(min = 0, max = 1e6))]
    pub spirit_per_minute: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub boss_spirit: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub clear_spirit: f32,
    /// A shorter run does not count toward unlocks.
    pub counted_run: Seconds,
    /// In spirit, for a soul's second rank, its third and so on.
    #[schemars(length(min = 0, max = 16))]
    pub soul_rank_prices: Vec<u32>,
    /// In spirit.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub revival_price: u32,
    /// The share of HP that a revival returns with.
    #[schemars(range(min = 0.01, max = 1))]
    pub revival_hp: f32,
    pub revival_immunity: Seconds,
}
