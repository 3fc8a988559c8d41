//! The figures of a run that belong to no table.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{ItemId, Period, Ref, Seconds};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlayerRules {
    #[schemars(range(min = 1, max = 2000))]
    pub speed: f32,
    #[schemars(range(min = 1, max = 40))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 5000))]
    pub magnet: f32,
    /// After a hit.
    #[schemars(range(min = 0, max = 3600))]
    pub immune_ticks: u32,
    #[schemars(range(min = 1, max = 8))]
    pub weapon_slots: u32,
    #[schemars(range(min = 0, max = 16))]
    pub passive_slots: u32,
    /// The width and height of the world that the screen shows.
    #[schemars(inner(range(min = 100, max = 1500)))]
    pub view: [f32; 2],
    /// The ticks between the end of a run and its settlement.
    #[schemars(range(min = 1, max = 3600))]
    pub dying_ticks: u32,
    #[schemars(range(min = 1, max = 3600))]
    pub cockcrow_ticks: u32,
    /// Between the samples of a run's history.
    pub sample_every: Period,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CombatRules {
    #[schemars(range(min = 0, max = 1))]
    pub crit: f32,
    #[schemars(range(min = 0, max = 1))]
    pub most_crit: f32,
    #[schemars(range(min = 1, max = 100))]
    pub crit_multiplier: f32,
    #[schemars(range(min = 1, max = 100))]
    pub most_crit_multiplier: f32,
    /// How far a shot leaps or bounces, and looks for an enemy to home on.
    #[schemars(range(min = 0, max = 2000))]
    pub leap_range: f32,
    pub frailty_time: Seconds,
    /// Between shots of one volley that go for the same enemy.
    pub volley_gap: Seconds,
    /// The share of the way to its new radius that a ring or an orbit goes in a step.
    #[schemars(range(min = 0.001, max = 1))]
    pub swell_rate: f32,
    #[schemars(range(min = 0, max = 60))]
    pub evolution_hit_stop_ticks: u32,
    /// The most fields of one weapon at a time.
    #[schemars(range(min = 1, max = 200))]
    pub most_fields: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CardRules {
    /// The XP from each level to the next, from Lv.1.
    #[schemars(length(min = 1, max = 200), inner(range(min = 1, max = 1e6)))]
    pub xp: Vec<f32>,
    /// Added for each level past that list.
    #[schemars(range(min = 0, max = 1e6))]
    pub xp_growth: f32,
    #[schemars(range(min = 1, max = 8))]
    pub cards: u32,
    /// The world's speed during an offer, in tenths.
    #[schemars(range(min = 0, max = 10))]
    pub slow_tenths: u8,
    /// The ticks for which a new offer ignores picks.
    #[schemars(range(min = 0, max = 600))]
    pub guard_ticks: u32,
    /// The ticks for which the player is immune as an offer opens, and after it.
    #[schemars(range(min = 0, max = 3600))]
    pub immune_ticks: u32,
    #[schemars(range(min = 0, max = 3600))]
    pub grace_ticks: u32,
    pub weights: CardWeights,
}

impl CardRules {
    pub fn xp_to_leave(&self, level: u32) -> f32 {
        let listed = (level as usize).clamp(1, self.xp.len());
        self.xp[listed - 1] + self.xp_growth * (level as usize).saturating_sub(listed) as f32
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CardWeights {
    #[schemars(range(min = 0, max = 1e6))]
    pub owned_weapon: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub new_weapon: f32,
    /// A new weapon when the slots are full.
    #[schemars(range(min = 0, max = 1e6))]
    pub swap: f32,
    /// The missing passive of an owned weapon's recipe.
    #[schemars(range(min = 0, max = 1e6))]
    pub partner_passive: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub owned_passive: f32,
    /// A new passive that is in no recipe.
    #[schemars(range(min = 0, max = 1e6))]
    pub utility_passive: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub other_passive: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct DropRules {
    /// Past this many, the farthest orbs merge.
    #[schemars(range(min = 2, max = 5000))]
    pub most_orbs: u32,
    /// Of something drawn to the player: its first speed, and the gain in a second.
    #[schemars(range(min = 1, max = 5000))]
    pub pull_speed: f32,
    #[schemars(range(min = 1, max = 1e5))]
    pub pull_acceleration: f32,
    /// How near the player must come to a chest, an item or a lantern.
    #[schemars(range(min = 1, max = 500))]
    pub reach: f32,
    /// The chance that a kill drops a coin.
    #[schemars(range(min = 0, max = 1))]
    pub coin_chance: f32,
    pub first_lantern: Seconds,
    pub lantern_every: Period,
    #[schemars(range(min = 0, max = 100))]
    pub most_lanterns: u32,
    #[schemars(range(min = 1, max = 100))]
    pub lantern_radius: f32,
    /// The nearest and the farthest that one appears.
    #[schemars(inner(range(min = 0, max = 2000)))]
    pub lantern_distance: [f32; 2],
    pub boss_item: Ref<ItemId>,
    /// How far a boss's loot scatters.
    #[schemars(range(min = 0, max = 500))]
    pub loot_scatter: f32,
    #[schemars(range(min = 0, max = 1_000_000))]
    pub chest_coins: u32,
    /// For each weapon level that no weapon can take.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub spare_level_coins: u32,
    /// A chest holds the levels of the last row that began before its bearer appeared.
    #[schemars(length(min = 1, max = 100))]
    pub chest_levels: Vec<ChestRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ChestRow {
    pub from: Seconds,
    #[schemars(range(min = 0, max = 100))]
    pub levels: u8,
}
