//! Whom the player plays, and what they pick up.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Effect, Period, Ref, Seconds, Unlock, WeaponId};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Character {
    pub id: String,
    pub weapon: Ref<WeaponId>,
    #[schemars(range(min = 1, max = 1e6))]
    pub hp: f32,
    #[schemars(length(min = 0, max = 16))]
    pub effects: Vec<Effect>,
    pub unlock: Unlock,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Passive {
    pub id: String,
    #[schemars(range(min = 1, max = 99))]
    pub max_level: u8,
    /// At the top level. Each level gives an equal part.
    #[schemars(length(min = 1, max = 16))]
    pub effects: Vec<Effect>,
}

impl Passive {
    /// The part of `effect` that `level` gives.
    pub fn part(&self, effect: &Effect, level: u8) -> f32 {
        match effect.from_level {
            Some(from) => f32::from(level >= from.max(1)),
            None => f32::from(level) / f32::from(self.max_level),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Soul {
    pub id: String,
    /// Red, green and blue.
    pub color: [u8; 3],
    /// In spirit (혼백). A soul of price 0 is owned from the start.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub price: u32,
    pub skill: Skill,
}

/// What a burst casts. `power` is a multiple of the soul power in gauge.json.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Skill {
    /// Strikes the enemies on the screen that have the most HP.
    Pounce {
        #[schemars(range(min = 1, max = 100))]
        targets: u32,
        #[schemars(range(min = 0, max = 100))]
        power: f32,
    },
    /// Enemies dance helpless, then take damage.
    Dance {
        #[schemars(range(min = 0, max = 5000))]
        radius: f32,
        time: Period,
        #[schemars(range(min = 0, max = 100))]
        power: f32,
    },
    /// A flower bed that heals the player and hurts enemies, each by the second.
    Flowers {
        #[schemars(range(min = 0, max = 5000))]
        radius: f32,
        time: Period,
        #[schemars(range(min = 0, max = 1000))]
        heal: f32,
        #[schemars(range(min = 0, max = 100))]
        power: f32,
    },
    /// Riders sweep the screen in the player's facing.
    Riders {
        #[schemars(range(min = 1, max = 64))]
        count: u32,
        #[schemars(range(min = 100, max = 5000))]
        speed: f32,
        #[schemars(range(min = 0, max = 100))]
        power: f32,
    },
    /// Draws in all orbs and shortens cooldowns.
    Gale {
        time: Period,
        /// The share taken off.
        #[schemars(range(min = 0, max = 0.9))]
        cooldown: f32,
    },
}

/// Something that acts at once: a lantern's or a boss's drop, or a card that fills a gap in an offer.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Item {
    pub id: String,
    pub gift: Gift,
    /// Its weight among a lantern's drops.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1e6))]
    pub lantern: f32,
    #[serde(default)]
    pub filler: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Gift {
    Heal {
        #[schemars(range(min = 0, max = 1e6))]
        hp: f32,
    },
    HealShare {
        #[schemars(range(min = 0, max = 1))]
        share: f32,
    },
    Coins {
        #[schemars(range(min = 0, max = 1_000_000))]
        coins: u32,
    },
    Resonance {
        #[schemars(range(min = 0, max = 1e4))]
        amount: f32,
    },
    /// Draws in all orbs.
    Magnet,
    /// Stuns every enemy.
    Stun { time: Seconds },
    /// Hits every enemy on the screen.
    Blast {
        #[schemars(range(min = 0, max = 1e6))]
        damage: f32,
    },
}
