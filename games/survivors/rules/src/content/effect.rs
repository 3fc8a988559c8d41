//! The one vocabulary in which characters, passives, bands, gear, the shrine and curses change a run.

use madang_core::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

words! {
    /// What an effect changes. Amounts of one stat add up.
    pub enum Stat {
        /// A share of damage: the formula's attack bonus.
        Attack = "attack",
        /// A share of damage: the formula's yin-yang bonus.
        YinYang = "yin_yang",
        /// A share of damage: the formula's equipment bonus.
        Equip = "equip",
        /// A share of damage that multiplies apart from all the others.
        SetDamage = "set_damage",
        /// A share added to the attack bonus of damage over time.
        DotDamage = "dot_damage",
        Crit = "crit",
        CritMultiplier = "crit_multiplier",
        MaxHp = "max_hp",
        /// HP a second.
        Regen = "regen",
        /// HP lost a second, never the last one.
        Drain = "drain",
        /// A share of all healing.
        Healing = "healing",
        DamageTaken = "damage_taken",
        Speed = "speed",
        Magnet = "magnet",
        Xp = "xp",
        Coins = "coins",
        /// The chance that a kill is a capture.
        Capture = "capture",
        Resonance = "resonance",
        BurstRadius = "burst_radius",
        /// More casts of the soul's skill in a burst.
        SoulCasts = "soul_casts",
        /// The share by which enemies near the player are slowed.
        Chill = "chill",
        Rerolls = "rerolls",
        Cards = "cards",
        /// The most cards in an offer, whatever adds to them.
        CardLimit = "card_limit",
        WeaponSlots = "weapon_slots",
        /// A share of every enemy's and boss's HP.
        EnemyHp = "enemy_hp",
        /// The radius that the player can see.
        Sight = "sight",
        /// The chance that a slain enemy rises once.
        Rising = "rising",
        /// A share of a weapon's cooldown.
        Cooldown = "cooldown",
        /// A share of a weapon's rate.
        AttackSpeed = "attack_speed",
        /// A share of a weapon's radius, reach and blast.
        Area = "area",
        Shots = "shots",
        Pierce = "pierce",
        Bounces = "bounces",
        ShotSize = "shot_size",
        ShotSpeed = "shot_speed",
        Blast = "blast",
        Knockback = "knockback",
        /// Seconds added to a weapon's fields and poison.
        Duration = "duration",
        /// Seconds added to a weapon's slow.
        ControlTime = "control_time",
        /// HP for each activation of a weapon that hits.
        HealOnHit = "heal_on_hit",
    }
}

/// How a figure is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Number,
    /// 0.25 is 25%.
    Share,
    Seconds,
    PerSecond,
    Degrees,
}

impl Stat {
    pub fn unit(self) -> Unit {
        use Stat::*;
        match self {
            CritMultiplier | MaxHp | SoulCasts | Rerolls | Cards | CardLimit | WeaponSlots | Sight | Shots | Pierce
            | Bounces | HealOnHit => Unit::Number,
            Regen | Drain => Unit::PerSecond,
            Duration | ControlTime => Unit::Seconds,
            _ => Unit::Share,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Effect {
    pub stat: Stat,
    #[schemars(range(min = -1000, max = 1000))]
    pub amount: f32,
    /// Serves only weapons with this id, class or tag, and their evolutions.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub only: Option<String>,
    /// Counts only while the player is Still.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub still: bool,
    /// For a passive: comes whole at this level, instead of in equal parts.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub from_level: Option<u8>,
}
