use madang_core::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Period, Ref, SpeciesId};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossKind {
    pub id: String,
    /// Never scaled by stage or minute.
    #[schemars(range(min = 1, max = 1e8))]
    pub hp: f32,
    /// The factor on its shots, strikes and touch.
    #[schemars(range(min = 0, max = 100))]
    pub damage: f32,
    /// A boss of speed 0 is fixed in place, and appears near the player.
    #[schemars(range(min = 0, max = 2000))]
    pub speed: f32,
    #[schemars(range(min = 4, max = 200))]
    pub radius: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub xp: f32,
    #[schemars(range(min = 0, max = 100))]
    pub loot_rolls: u32,
    /// Added to the item level of its gear.
    #[schemars(range(min = 0, max = 100))]
    pub item_level: u8,
    #[serde(default)]
    pub aura: Option<Aura>,
    /// They split the HP evenly.
    #[schemars(length(min = 1, max = 8))]
    pub phases: Vec<Phase>,
}

impl BossKind {
    /// The attacks of phase `phase`, counted from 0: its own, and the earlier ones that none has replaced.
    pub fn attacks(&self, phase: u8) -> impl Iterator<Item = &Attack> + Clone {
        let so_far = self.phases.iter().take(usize::from(phase) + 1).flat_map(|phase| &phase.attacks);
        let replaced = {
            let so_far = so_far.clone();
            move |index: usize, attack: &Attack| so_far.clone().skip(index + 1).any(|later| later.id == attack.id)
        };
        so_far.enumerate().filter(move |&(index, attack)| !replaced(index, attack)).map(|(_, attack)| attack)
    }
}

/// Drains the player and swallows orbs. At dawn it fills the arena and grows stronger.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Aura {
    #[schemars(range(min = 0, max = 5000))]
    pub radius: f32,
    /// HP a second.
    #[schemars(range(min = 0, max = 1e4))]
    pub drain: f32,
    /// Added to the drain after each `dawn_every` of dawn.
    #[schemars(range(min = 0, max = 1e4))]
    pub dawn_drain: f32,
    pub dawn_every: Period,
    /// How fast it draws orbs in.
    #[schemars(range(min = 0, max = 2000))]
    pub pull: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Phase {
    /// One with the id of an earlier phase's attack replaces it.
    #[schemars(length(min = 0, max = 8))]
    pub attacks: Vec<Attack>,
    /// The share taken off every interval.
    #[serde(default)]
    #[schemars(range(min = 0, max = 0.9))]
    pub haste: f32,
    /// In the air it does not touch the player, and can still be hit.
    #[serde(default)]
    pub flying: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    pub id: String,
    /// In beats.
    #[schemars(range(min = 1, max = 1000))]
    pub every: u32,
    pub pattern: Pattern,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Pattern {
    /// Shots in every direction.
    Ring {
        shot: BossShot,
        #[schemars(range(min = 1, max = 64))]
        shots: u32,
        /// The width of the opening, in shots.
        #[serde(default)]
        #[schemars(range(min = 0, max = 64))]
        gap: u32,
        /// Further rings, a beat apart.
        #[serde(default)]
        #[schemars(range(min = 0, max = 16))]
        repeats: u32,
        /// Degrees that each further ring is turned.
        #[serde(default)]
        #[schemars(range(min = -360, max = 360))]
        turn: f32,
    },
    /// Shots at the player.
    Fan {
        shot: BossShot,
        #[schemars(range(min = 1, max = 64))]
        shots: u32,
        /// Degrees between neighbours.
        #[schemars(range(min = 0, max = 180))]
        spread: f32,
    },
    Summon {
        enemy: Ref<SpeciesId>,
        #[schemars(range(min = 1, max = 64))]
        count: u32,
        /// From the boss.
        #[schemars(range(min = 0, max = 2000))]
        distance: f32,
    },
    /// Lands on the player's place.
    Leap {
        #[schemars(range(min = 1, max = 2000))]
        radius: f32,
    },
    /// Strikes a lane and comes out at its end. Clones join in.
    Dash {
        look: HazardLook,
        #[schemars(range(min = 1, max = 2000))]
        length: f32,
        #[schemars(range(min = 1, max = 1000))]
        width: f32,
        /// Further dashes, each aimed anew.
        #[serde(default)]
        #[schemars(range(min = 0, max = 16))]
        repeats: u32,
        /// Clones first gather round the player, so that their lanes cross.
        #[serde(default)]
        cross: bool,
    },
    /// Lanes from the boss that fire in turn, one a beat.
    Beams {
        #[schemars(range(min = 1, max = 32))]
        count: u32,
        #[schemars(range(min = 1, max = 2000))]
        length: f32,
        #[schemars(range(min = 1, max = 1000))]
        width: f32,
    },
    /// Lanes that pull the player to the boss.
    Chains {
        #[schemars(range(min = 1, max = 32))]
        count: u32,
        #[schemars(range(min = 0, max = 180))]
        spread: f32,
        #[schemars(range(min = 1, max = 2000))]
        length: f32,
        #[schemars(range(min = 1, max = 1000))]
        width: f32,
        #[schemars(range(min = 0, max = 2000))]
        pull: f32,
    },
    /// An arc from the boss toward the player.
    Sweep {
        look: HazardLook,
        #[schemars(range(min = 1, max = 360))]
        arc: f32,
        #[schemars(range(min = 1, max = 2000))]
        radius: f32,
        #[serde(default)]
        leaves: Option<Embers>,
    },
    /// Circles on and about the player.
    Strikes {
        look: HazardLook,
        #[schemars(range(min = 1, max = 32))]
        count: u32,
        #[schemars(range(min = 1, max = 2000))]
        radius: f32,
        #[schemars(range(min = 0, max = 2000))]
        scatter: f32,
    },
    /// Lasting circles on and about the player.
    Pools {
        look: HazardLook,
        #[schemars(range(min = 1, max = 32))]
        count: u32,
        #[schemars(range(min = 1, max = 2000))]
        radius: f32,
        #[schemars(range(min = 0, max = 2000))]
        scatter: f32,
        pool: Pool,
    },
    /// Pushes the player, and turns a quarter each time.
    Current {
        #[schemars(range(min = 0, max = 2000))]
        speed: f32,
    },
    /// A wall with a gap, which rolls over the player's place.
    Wave {
        #[schemars(range(min = 1, max = 5000))]
        length: f32,
        #[schemars(range(min = 1, max = 1000))]
        width: f32,
        #[schemars(range(min = 0, max = 1000))]
        gap: f32,
        /// How far from the player it rises.
        #[schemars(range(min = 1, max = 2000))]
        distance: f32,
        #[schemars(range(min = 10, max = 2000))]
        speed: f32,
    },
    /// Brings its clones up to `count`.
    Clones {
        #[schemars(range(min = 1, max = 8))]
        count: u32,
        #[schemars(range(min = 1, max = 1e6))]
        hp: f32,
        #[schemars(range(min = 0, max = 2000))]
        distance: f32,
    },
    /// An instant kill over some quarters of the screen.
    Doom {
        #[schemars(range(min = 2, max = 3))]
        quarters: u32,
        /// The warning.
        #[schemars(range(min = 1, max = 64))]
        beats: u32,
    },
    /// A question about this run. A wrong circle kills.
    Quiz {
        #[schemars(range(min = 2, max = 4))]
        circles: u32,
        #[schemars(range(min = 1, max = 64))]
        beats: u32,
    },
}

impl Pattern {
    pub fn drum(&self) -> Drum {
        match self {
            Self::Ring { .. } | Self::Fan { .. } | Self::Beams { .. } | Self::Chains { .. } => Drum::Kkwaenggwari,
            Self::Dash { .. } | Self::Clones { .. } | Self::Current { .. } | Self::Wave { .. } => Drum::Janggu,
            Self::Doom { .. } | Self::Quiz { .. } => Drum::Jing,
            _ => Drum::Buk,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossShot {
    pub look: ShotLook,
    #[schemars(range(min = 10, max = 2000))]
    pub speed: f32,
    /// Degrees a second that it turns toward the player.
    #[serde(default)]
    #[schemars(range(min = 0, max = 3600))]
    pub homing: f32,
    /// How far a hit drags the player toward the boss.
    #[serde(default)]
    #[schemars(range(min = 0, max = 2000))]
    pub drag: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Pool {
    pub lasts: Period,
    /// HP a second, before the stage's factor.
    #[schemars(range(min = 0, max = 1e4))]
    pub drain: f32,
    /// Resonance lost a second.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1e4))]
    pub resonance: f32,
    /// How fast it draws the player to its centre.
    #[serde(default)]
    #[schemars(range(min = 0, max = 2000))]
    pub pull: f32,
    /// Its speed in a random direction.
    #[serde(default)]
    #[schemars(range(min = 0, max = 2000))]
    pub drift: f32,
    /// Its speed after the player.
    #[serde(default)]
    #[schemars(range(min = 0, max = 2000))]
    pub creep: f32,
}

/// Fires that a sweep leaves inside its arc.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Embers {
    #[schemars(range(min = 1, max = 32))]
    pub count: u32,
    #[schemars(range(min = 1, max = 2000))]
    pub radius: f32,
    pub pool: Pool,
}

words! {
    pub enum Drum {
        /// Announces shots.
        Kkwaenggwari = "kkwaenggwari",
        /// Announces dashes.
        Janggu = "janggu",
        /// Announces ground strikes.
        Buk = "buk",
        /// Announces phases and instant kills.
        Jing = "jing",
    }
}

words! {
    pub enum ShotLook {
        Ghostfire = "ghostfire",
        Wail = "wail",
        Charm = "charm",
        Tablet = "tablet",
        Curse = "curse",
        Water = "water",
        Flame = "flame",
    }
}

words! {
    pub enum HazardLook {
        Slam = "slam",
        Dash = "dash",
        Beam = "beam",
        Chain = "chain",
        Wave = "wave",
        Whirlpool = "whirlpool",
        Hand = "hand",
        Lightning = "lightning",
        Fire = "fire",
        Curse = "curse",
        Slash = "slash",
        Doom = "doom",
        /// The path that a shot will take.
        Path = "path",
        /// The spot where an enemy will appear.
        Arrival = "arrival",
    }
}

/// Its id is the key of its text.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Question {
    pub id: String,
    pub asks: Topic,
}

words! {
    pub enum Topic {
        CarriedWeapon = "carried_weapon",
        /// Which of these is not carried.
        MissingWeapon = "missing_weapon",
        StartingWeapon = "starting_weapon",
        /// The carried weapon of the highest level, an evolution counting above all.
        HighestWeapon = "highest_weapon",
        CarriedPassive = "carried_passive",
        /// Which of these is not carried.
        MissingPassive = "missing_passive",
        Character = "character",
        Soul = "soul",
        Curse = "curse",
        SlainBoss = "slain_boss",
        MostSlainEnemy = "most_slain_enemy",
        Level = "level",
        WeaponCount = "weapon_count",
        PassiveCount = "passive_count",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BossRules {
    /// Steps in a beat.
    #[schemars(range(min = 2, max = 600))]
    pub beat_ticks: u32,
    #[schemars(range(min = 1, max = 64))]
    pub warning_beats: u32,
    /// The harmless beats that open a phase.
    #[schemars(range(min = 0, max = 64))]
    pub opening_beats: u32,
    /// These three are multiplied by the boss's factor and the stage's.
    #[schemars(range(min = 0, max = 1e6))]
    pub shot_damage: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub strike_damage: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub contact_damage: f32,
    /// Of every hostile shot.
    #[schemars(range(min = 1, max = 100))]
    pub shot_radius: f32,
    #[schemars(range(min = 1, max = 5000))]
    pub shot_range: f32,
    /// The share of a slow that a boss takes.
    #[schemars(range(min = 0, max = 1))]
    pub slow_share: f32,
    /// The view grows by this factor while a boss lives.
    #[schemars(range(min = 1, max = 3))]
    pub zoom: f32,
    /// How far from the player a boss appears, and one that is fixed in place.
    #[schemars(range(min = 0, max = 2000))]
    pub arrival_distance: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub fixed_distance: f32,
    /// A boss farther than this from the player hurries, at `hurry_speed`.
    #[schemars(range(min = 0, max = 5000))]
    pub hurry_beyond: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub hurry_speed: f32,
    /// The time in which a boss crosses the lane of a dash.
    pub dash_time: Period,
    /// How far an instant kill's safe ground lies from the player, and how deep it is at least.
    #[schemars(range(min = 0, max = 2000))]
    pub refuge_distance: f32,
    #[schemars(range(min = 1, max = 500))]
    pub refuge_radius: f32,
    /// The share of full HP lost for standing in no circle of a quiz.
    #[schemars(range(min = 0, max = 1))]
    pub silence_cost: f32,
}
