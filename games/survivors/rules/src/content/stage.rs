use std::collections::BTreeMap;

use madang_core::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{BossId, Effect, Period, Ref, Seconds, SpeciesId, StageId, Terrain, Unlock, WavesId};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    pub id: String,
    pub mode: Mode,
    pub unlock: Unlock,
    /// Times the HP of enemies that are no bosses.
    #[schemars(range(min = 0.01, max = 1000))]
    pub enemy_hp: f32,
    #[schemars(range(min = 0, max = 1000))]
    pub enemy_damage: f32,
    /// Times the coins of a settlement.
    #[schemars(range(min = 0, max = 1000))]
    pub coin_factor: f32,
    #[schemars(range(min = 0, max = 100))]
    pub item_level: u8,
    #[serde(default)]
    #[schemars(length(min = 0, max = 16))]
    pub effects: Vec<Effect>,
    pub waves: Ref<WavesId>,
    /// The enemy that plays each role in the waves' mixes.
    #[serde(default)]
    pub cast: BTreeMap<String, Ref<SpeciesId>>,
    #[schemars(length(min = 0, max = 16))]
    pub bosses: Vec<Appearance>,
    /// The stage whose map and look it has: itself, or one that has a `map`.
    pub scenery: Ref<StageId>,
    /// The arena is the map repeated this many times each way.
    #[serde(default)]
    #[schemars(range(min = 1, max = 15))]
    pub repeats: Option<u32>,
    #[serde(default)]
    pub map: Option<Map>,
    #[serde(skip)]
    pub(super) terrain: Terrain,
    /// For each row of the waves, the weight of each species' pack.
    #[serde(skip)]
    pub(crate) mixes: Vec<Vec<(SpeciesId, f32)>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Mode {
    /// Hold out until the time limit, then through the dawn.
    Night {
        limit: Period,
        dawn: Period,
        /// Times the last minute's spawns.
        #[schemars(range(min = 0, max = 100))]
        dawn_density: f32,
        #[schemars(range(min = 0, max = 100_000))]
        dawn_most_alive: u32,
    },
    /// Gives prompts, and is won by killing its bosses.
    Tutorial {
        /// The walk that ends the first prompt.
        #[schemars(range(min = 0, max = 1e4))]
        walk: f32,
    },
    /// Has no end, and pays nothing.
    Parade {
        /// Added each minute to the spawns a second, and to the most alive.
        #[schemars(range(min = 0, max = 1000))]
        rate_growth: f32,
        #[schemars(range(min = 0, max = 100_000))]
        alive_growth: u32,
        #[schemars(range(min = 0, max = 200_000))]
        most_alive: u32,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Appearance {
    pub boss: Ref<BossId>,
    pub at: Seconds,
    /// In place of the boss's own.
    #[serde(default)]
    #[schemars(range(min = 1, max = 1e8))]
    pub hp: Option<f32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Waves {
    pub id: String,
    #[schemars(range(min = 0, max = 100_000))]
    pub most_alive: u32,
    /// Each row lasts a minute for each of its rates. The last minute goes on for ever.
    #[schemars(length(min = 1, max = 100))]
    pub rows: Vec<WaveRow>,
    #[schemars(length(min = 0, max = 100))]
    pub elites: Vec<Seconds>,
    #[schemars(length(min = 0, max = 100))]
    pub formations: Vec<FormationCall>,
}

impl Waves {
    /// The row and the spawns a second of a minute, counted from 0.
    pub fn at_minute(&self, minute: u32) -> (usize, f32) {
        let minutes =
            self.rows.iter().enumerate().flat_map(|(row, wave)| wave.rates.iter().map(move |&rate| (row, rate)));
        minutes.take(minute as usize + 1).last().unwrap_or_default()
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WaveRow {
    /// Spawns a second.
    #[schemars(length(min = 1, max = 100), inner(range(min = 0, max = 2000)))]
    pub rates: Vec<f32>,
    /// The weight, by head, of each enemy or role.
    pub mix: BTreeMap<String, f32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct FormationCall {
    pub at: Seconds,
    pub shape: Formation,
    pub enemy: Ref<SpeciesId>,
}

words! {
    pub enum Formation {
        Ring = "ring",
        Wall = "wall",
        Pincer = "pincer",
    }
}

/// A square of ground with its origin at the top left.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Map {
    #[schemars(range(min = 1600, max = 8000))]
    pub size: f32,
    pub start: [f32; 2],
    /// The centres of the footprints of each prop.
    pub props: BTreeMap<String, Vec<[f32; 2]>>,
    /// Drawn on the ground, with no effect.
    #[serde(default)]
    #[schemars(length(min = 0, max = 200))]
    pub paths: Vec<Path>,
    #[serde(default)]
    pub shallows: Option<Shallows>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Path {
    #[schemars(range(min = 1, max = 2000))]
    pub width: f32,
    #[schemars(length(min = 2, max = 200))]
    pub points: Vec<[f32; 2]>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Shallows {
    #[schemars(range(min = 0, max = 0.9))]
    pub slow: f32,
    /// Added to the gauge in a second.
    #[schemars(range(min = -100, max = 100))]
    pub gauge: f32,
    #[schemars(length(min = 0, max = 100))]
    pub water: Vec<Rect>,
    /// Dry ground over the water.
    #[schemars(length(min = 0, max = 100))]
    pub bridges: Vec<Rect>,
}

/// From its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rect {
    #[schemars(range(min = 0, max = 8000))]
    pub x: f32,
    #[schemars(range(min = 0, max = 8000))]
    pub y: f32,
    #[schemars(range(min = 0, max = 8000))]
    pub width: f32,
    #[schemars(range(min = 0, max = 8000))]
    pub height: f32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub id: String,
    /// What blocks walkers. Shots pass.
    #[serde(default)]
    pub footprint: Option<Footprint>,
    #[serde(default)]
    pub feature: Option<Feature>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Footprint {
    Circle {
        #[schemars(range(min = 1, max = 500))]
        radius: f32,
    },
    Box {
        #[schemars(range(min = 1, max = 1000))]
        width: f32,
        #[schemars(range(min = 1, max = 1000))]
        height: f32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Feature {
    /// Lights up when the player comes near, and gives resonance by the second to a player who stays.
    Post {
        #[schemars(range(min = 0, max = 500))]
        radius: f32,
        #[schemars(range(min = 0, max = 1e4))]
        resonance: f32,
        lit: Period,
        dark: Period,
    },
    /// Moves the gauge of a player near it and burns enemies, each by the second.
    Brazier {
        #[schemars(range(min = 0, max = 500))]
        radius: f32,
        #[schemars(range(min = -100, max = 100))]
        gauge: f32,
        #[schemars(range(min = 0, max = 1e6))]
        burn: f32,
    },
}

impl Feature {
    pub fn radius(self) -> f32 {
        let (Self::Post { radius, .. } | Self::Brazier { radius, .. }) = self;
        radius
    }
}

impl Stage {
    /// Whether captures and gear last beyond a run here. Where they do not, no captive is spent either.
    pub fn keeps_spoils(&self) -> bool {
        matches!(self.mode, Mode::Night { .. })
    }
}
