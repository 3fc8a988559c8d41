use std::borrow::Cow;
use std::collections::BTreeMap;
use std::ops::{Index, IndexMut, RangeInclusive};

use madang_core::words;
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

use super::{PassiveId, Period, Ref, Seconds, Unit, WeaponId};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub id: String,
    pub class: Class,
    /// Words that an effect's `only` may name, such as `fire`.
    #[serde(default)]
    #[schemars(length(min = 0, max = 16))]
    pub tags: Vec<String>,
    /// Added to the gauge for each enemy that an activation hits. Yang is positive.
    #[schemars(range(min = -100, max = 100))]
    pub gauge: f32,
    /// At Lv.1.
    #[schemars(range(min = 0, max = 1e6))]
    pub damage: f32,
    /// Seconds at Lv.1. For an orbit, the time before a flame can hit the same enemy again.
    #[schemars(range(min = 0.05, max = 600))]
    pub cooldown: f32,
    #[serde(default)]
    pub aim: Aim,
    pub form: Form,
    /// The other figures at Lv.1. Those left out are 0, but `shots` is 1.
    #[schemars(with = "StatTable")]
    pub stats: BTreeMap<WeaponStat, f32>,
    /// What each further level adds.
    #[schemars(with = "Vec<StatTable>", length(min = 0, max = 98))]
    pub levels: Vec<BTreeMap<WeaponStat, f32>>,
}

/// Takes the place of a weapon at its top level, when its passive is held and a chest is opened.
/// It keeps the weapon's class, tags and rate of moving the gauge.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Evolution {
    pub id: String,
    pub from: Ref<WeaponId>,
    pub passive: Ref<PassiveId>,
    #[schemars(range(min = 0, max = 1e6))]
    pub damage: f32,
    #[schemars(range(min = 0.05, max = 600))]
    pub cooldown: f32,
    #[serde(default)]
    pub aim: Aim,
    pub form: Form,
    #[schemars(with = "StatTable")]
    pub stats: BTreeMap<WeaponStat, f32>,
}

words! {
    pub enum Class {
        Projectile = "projectile",
        Area = "area",
        Melee = "melee",
        Orbit = "orbit",
    }
}

words! {
    /// Whom a weapon aims at, among the enemies in its range.
    #[derive(Default)]
    pub enum Aim {
        #[default]
        Nearest = "nearest",
        /// The one with the most HP.
        Strongest = "strongest",
        /// Any one on the screen.
        RandomEnemy = "random_enemy",
        RandomDirection = "random_direction",
    }
}

/// The motion and shape of an attack. Each names the figures that it reads.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Form {
    /// `shots` of `size` fly at `speed` for `range`, and `pierce`, `leaps`, `bounces` and `blast` as they hit.
    Shot {
        /// Degrees a second that a shot turns toward an enemy.
        #[serde(default)]
        #[schemars(range(min = 0, max = 3600))]
        homing: f32,
        /// The share of damage lost in each leap.
        #[serde(default)]
        #[schemars(range(min = 0, max = 1))]
        leap_loss: f32,
    },
    /// Hits all within `radius` of the player, and leaves a field there if it has a `duration`.
    Pulse,
    /// A standing ring of `radius`, which hits all within it and eats the shots of enemies that are no bosses.
    Ring {
        /// Times its radius while the player is Still.
        #[schemars(range(min = 0.1, max = 10))]
        still_scale: f32,
    },
    /// Cuts an `arc` of `radius`, and one behind for `rear_cuts`.
    Swing {
        /// Every so many swings a crescent of `size` flies at `speed` for `range`. 0 is never.
        #[serde(default)]
        #[schemars(range(min = 0, max = 100))]
        crescent_every: u32,
    },
    /// `shots` land within `range`, hit all in `radius`, and leave a field if they have a `duration`.
    Lob {
        flight: Period,
        /// Falls from above, not from the player's hand.
        #[serde(default)]
        from_sky: bool,
        /// Those who die in its field start another, for this many generations.
        #[serde(default)]
        #[schemars(range(min = 0, max = 8))]
        generations: u8,
    },
    /// `shots` flames of `size` in each ring circle at `radius`, at `speed` degrees a second.
    Orbit {
        /// Every second ring turns the other way.
        #[schemars(range(min = 1, max = 4))]
        rings: u32,
        /// Times its radius while the player is Still.
        #[schemars(range(min = 0.1, max = 10))]
        still_scale: f32,
    },
    /// Stamps of `radius` fall one after another on an enemy within `range`.
    Stamps {
        interval: Period,
        #[schemars(length(min = 1, max = 8))]
        stamps: Vec<Stamp>,
    },
    /// `shots` rockets with a `blast` walk down a lane as long as `range`.
    Barrage {
        flight: Period,
        interval: Seconds,
        /// The most rockets of a volley that hit one enemy.
        #[schemars(range(min = 1, max = 100))]
        most_hits: u8,
    },
    /// A vortex of `radius` roams at `speed` for its `duration` and carries enemies, then flings them for `damage`.
    Vortex {
        /// How fast it draws them in.
        #[schemars(range(min = 0, max = 2000))]
        pull: f32,
    },
    /// A jar lands within `range` and lures all in `radius`, then breaks in a `blast` that poisons for `duration`.
    Jar { flight: Period, lure: Period },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Stamp {
    /// Draws its victims to its centre.
    Pull,
    Root {
        time: Seconds,
    },
    Hurl {
        #[schemars(range(min = 0, max = 2000))]
        distance: f32,
    },
    Execute {
        /// The share of HP under which a victim dies.
        #[schemars(range(min = 0, max = 1))]
        below: f32,
    },
}

words! {
    pub enum WeaponStat {
        Damage = "damage",
        Cooldown = "cooldown",
        Shots = "shots",
        /// Enemies that a shot passes through.
        Pierce = "pierce",
        /// Times that a spent shot glances off toward another enemy.
        Bounces = "bounces",
        /// Times that a shot jumps at once to another enemy.
        Leaps = "leaps",
        /// The radius of a shot or a flame.
        Size = "size",
        Radius = "radius",
        Arc = "arc",
        Range = "range",
        Speed = "speed",
        /// The radius of an explosion.
        Blast = "blast",
        Knockback = "knockback",
        Slow = "slow",
        SlowTime = "slow_time",
        Stun = "stun",
        /// Seconds that survivors flee.
        Fear = "fear",
        /// The share of extra damage that victims take from everything for a while.
        Frailty = "frailty",
        /// As `frailty`, for bosses alone.
        BossFrailty = "boss_frailty",
        /// The share of extra damage that it deals to bosses.
        BossBonus = "boss_bonus",
        RearCuts = "rear_cuts",
        TickDamage = "tick_damage",
        TickInterval = "tick_interval",
        Duration = "duration",
        /// HP for each activation that hits.
        Heal = "heal",
    }
}

impl WeaponStat {
    pub fn unit(self) -> Unit {
        match self {
            Self::Cooldown | Self::SlowTime | Self::Stun | Self::Fear | Self::TickInterval | Self::Duration => {
                Unit::Seconds
            }
            Self::Slow | Self::Frailty | Self::BossFrailty | Self::BossBonus => Unit::Share,
            Self::Arc => Unit::Degrees,
            _ => Unit::Number,
        }
    }

    /// Loading refuses a level outside these, and bonuses stop at them.
    pub fn limits(self) -> RangeInclusive<f32> {
        match self {
            Self::Damage | Self::TickDamage | Self::Heal => 0.0..=1e6,
            Self::Cooldown => 0.05..=600.0,
            Self::Shots => 1.0..=64.0,
            Self::Pierce | Self::Bounces | Self::Leaps => 0.0..=64.0,
            Self::Size | Self::Radius | Self::Range | Self::Speed | Self::Blast | Self::Knockback => 0.0..=5000.0,
            Self::Arc => 0.0..=360.0,
            Self::Slow | Self::RearCuts => 0.0..=1.0,
            Self::Frailty | Self::BossFrailty | Self::BossBonus => 0.0..=100.0,
            Self::SlowTime | Self::Stun | Self::Fear | Self::TickInterval | Self::Duration => 0.0..=60.0,
        }
    }
}

/// The schema of a map by `WeaponStat`, with a field for each, so that a misspelt one is named with its line.
struct StatTable;

impl JsonSchema for StatTable {
    fn schema_name() -> Cow<'static, str> {
        "WeaponStats".into()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        let stats = WeaponStat::json_schema(generator).to_value();
        let mut table = json_schema!({"type": "object", "properties": {}, "additionalProperties": false}).to_value();
        for name in WeaponStat::ALL.map(WeaponStat::name) {
            table["properties"][name]["type"] = "number".into();
            if let Some(stat) = stats["oneOf"].as_array().into_iter().flatten().find(|stat| stat["const"] == name) {
                table["properties"][name]["description"] = stat["description"].clone();
            }
        }
        table.try_into().unwrap_or_default()
    }
}

/// A value for every `WeaponStat`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct WeaponStats([f32; WeaponStat::ALL.len()]);

impl Index<WeaponStat> for WeaponStats {
    type Output = f32;

    #[inline]
    fn index(&self, stat: WeaponStat) -> &f32 {
        &self.0[stat as usize]
    }
}

impl IndexMut<WeaponStat> for WeaponStats {
    fn index_mut(&mut self, stat: WeaponStat) -> &mut f32 {
        &mut self.0[stat as usize]
    }
}

words! {
    pub enum Side {
        Yang = "yang",
        Yin = "yin",
    }
}

/// A weapon or an evolution, with its levels added up.
#[derive(Clone, Debug)]
pub struct Arm {
    pub id: String,
    pub class: Class,
    /// The gauge value of the base weapon.
    pub gauge: f32,
    pub aim: Aim,
    pub form: Form,
    /// Itself, unless it is an evolution.
    pub base: WeaponId,
    pub evolved: bool,
    /// What it evolves with and into.
    pub recipe: Option<Recipe>,
    /// The figures at Lv.1, Lv.2 and so on. An evolution has one row.
    pub levels: Vec<WeaponStats>,
    /// Every word by which an effect's `only` can mean it.
    pub(crate) names: Vec<String>,
    /// What a hit adds to the gauge: for an evolution, scaled to keep the base weapon's rate.
    pub(crate) gauge_per_hit: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub passive: PassiveId,
    pub evolution: WeaponId,
}

impl Arm {
    pub fn side(&self) -> Side {
        if self.gauge < 0.0 { Side::Yin } else { Side::Yang }
    }

    pub fn max_level(&self) -> u8 {
        self.levels.len() as u8
    }

    pub fn at_level(&self, level: u8) -> &WeaponStats {
        &self.levels[usize::from(level.clamp(1, self.max_level())) - 1]
    }

    /// Whether an effect with this `only` serves it.
    pub fn answers_to(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }
}
