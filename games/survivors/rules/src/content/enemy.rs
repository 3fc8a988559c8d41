use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Period, ShotLook};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Species {
    pub id: String,
    #[schemars(range(min = 1, max = 1e6))]
    pub hp: f32,
    #[schemars(range(min = 0, max = 2000))]
    pub speed: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub damage: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub xp: f32,
    #[schemars(range(min = 4, max = 40))]
    pub radius: f32,
    pub behavior: Behavior,
    /// How many come together.
    #[serde(default)]
    #[schemars(range(min = 1, max = 100))]
    pub pack: Option<u32>,
    #[serde(default)]
    #[schemars(range(min = 0, max = 100_000))]
    pub most_alive: Option<u32>,
    /// Stops piercing shots and ignores knockback.
    #[serde(default)]
    pub solid: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Behavior {
    Chase,
    /// Goes straight past the player, in a cluster.
    Roll,
    /// Goes straight past the player, in a rank.
    March,
    /// Marks a lane, then dashes down it.
    Dash {
        /// How near the player must be.
        #[schemars(range(min = 0, max = 2000))]
        within: f32,
        wind_up: Period,
        #[schemars(range(min = 1, max = 2000))]
        distance: f32,
        #[schemars(range(min = 50, max = 2000))]
        speed: f32,
        rest: Period,
    },
    /// Keeps its distance and shoots.
    Shoot {
        #[schemars(range(min = 0, max = 2000))]
        distance: f32,
        wind_up: Period,
        every: Period,
        #[schemars(range(min = 10, max = 2000))]
        speed: f32,
        look: ShotLook,
    },
    /// Grows in size and damage while the gauge is yang.
    Swell {
        #[schemars(range(min = -1e4, max = 1e4))]
        gauge: f32,
        #[schemars(range(min = 1, max = 3))]
        scale: f32,
    },
    /// Runs to where the player will be.
    Intercept {
        /// The most seconds that it looks ahead.
        #[schemars(range(min = 0, max = 10))]
        lead: f32,
    },
    /// Sinks, and surfaces at a ripple under the player.
    Surface {
        #[schemars(range(min = 0, max = 2000))]
        within: f32,
        ripple: Period,
        rest: Period,
    },
    /// Speeds up its neighbours.
    Haste {
        #[schemars(range(min = 0, max = 500))]
        radius: f32,
        #[schemars(range(min = 0, max = 3))]
        bonus: f32,
    },
    /// Marks a spot toward the player, then appears there.
    Blink {
        #[schemars(range(min = 0, max = 2000))]
        within: f32,
        #[schemars(range(min = 0, max = 2000))]
        distance: f32,
        wind_up: Period,
        rest: Period,
    },
    /// Takes less from the front.
    Shield {
        /// The share of damage that it still takes.
        #[schemars(range(min = 0, max = 1))]
        front: f32,
        #[schemars(range(min = 0, max = 360))]
        arc: f32,
        /// Degrees a second.
        #[schemars(range(min = 1, max = 3600))]
        turn: f32,
    },
    /// Walks into the nearest boss and heals it.
    Feed {
        #[schemars(range(min = 0, max = 1e6))]
        heal: f32,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HordeRules {
    /// The shares of base HP added each minute: before `late_from`, and after it.
    #[schemars(range(min = 0, max = 10))]
    pub hp_growth: f32,
    #[schemars(range(min = 0, max = 10))]
    pub late_hp_growth: f32,
    /// A minute of the run.
    #[schemars(range(min = 0, max = 600))]
    pub late_from: f32,
    /// The share of its listed damage that an enemy deals at the start, and the shares added each minute: before
    /// `late_from`, and after it.
    #[schemars(range(min = 0, max = 10))]
    pub first_damage: f32,
    #[schemars(range(min = 0, max = 10))]
    pub damage_growth: f32,
    #[schemars(range(min = 0, max = 10))]
    pub late_damage_growth: f32,
    /// Enemies that set out at the very start, so that the night does not open empty.
    #[schemars(range(min = 0, max = 1000))]
    pub head_start: f32,
    /// Enemies appear this far outside the view.
    #[schemars(range(min = 0, max = 1000))]
    pub spawn_margin: f32,
    /// One left this far behind re-enters ahead.
    #[schemars(range(min = 100, max = 1e5))]
    pub leash: f32,
    /// The ground that one enemy of a great crowd takes. The leash and the ring of spawns widen to hold them all.
    #[schemars(range(min = 100, max = 1e4))]
    pub room: f32,
    /// The share of an overlap that is undone in a step.
    #[schemars(range(min = 0, max = 1))]
    pub separation: f32,
    /// An enemy stops when it overlaps one ahead by this share of their radii.
    #[schemars(range(min = 0.01, max = 1))]
    pub stop_overlap: f32,
    /// The share of a knockback's remaining distance that is covered in a step.
    #[schemars(range(min = 0.01, max = 1))]
    pub knockback_rate: f32,
    pub elite: EliteRules,
    pub formation: FormationRules,
    /// The time before a slain enemy rises, under the `rising` stat.
    pub rise_after: Period,
    #[schemars(range(min = 0.01, max = 10))]
    pub risen_hp: f32,
}

impl HordeRules {
    /// The factor on the HP of an enemy that appears at this minute.
    pub fn hp_factor(&self, minute: f32) -> f32 {
        1.0 + self.grown(minute, self.hp_growth, self.late_hp_growth)
    }

    /// The factor on its damage.
    pub fn damage_factor(&self, minute: f32) -> f32 {
        self.first_damage + self.grown(minute, self.damage_growth, self.late_damage_growth)
    }

    fn grown(&self, minute: f32, early: f32, late: f32) -> f32 {
        early * minute.min(self.late_from) + late * (minute - self.late_from).max(0.0)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EliteRules {
    #[schemars(range(min = 1, max = 3))]
    pub scale: f32,
    #[schemars(range(min = 1, max = 1e6))]
    pub hp_per_minute: f32,
    #[schemars(range(min = 0, max = 1e6))]
    pub xp: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FormationRules {
    pub warning: Period,
    #[schemars(range(min = 0, max = 100))]
    pub per_minute: f32,
    /// The degrees left open in a ring.
    #[schemars(range(min = 0, max = 300))]
    pub gap: f32,
    /// Between neighbours in a wall or a pincer.
    #[schemars(range(min = 8, max = 200))]
    pub spacing: f32,
    /// Enemies abreast in a wall, and in each jaw of a pincer.
    #[schemars(range(min = 1, max = 200))]
    pub wall_width: u32,
    #[schemars(range(min = 1, max = 200))]
    pub pincer_width: u32,
}
