use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// A looping piece of music.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Track {
    pub id: String,
    #[schemars(range(min = 20, max = 300))]
    pub bpm: f64,
    /// Beats a bar.
    #[schemars(range(min = 1, max = 12))]
    pub beats: u32,
    /// Pulses a beat; each word of the notation lasts one.
    #[schemars(range(min = 1, max = 8))]
    pub pulses: u32,
    /// Keeps to the game's beat clock, which must run at `bpm`.
    #[serde(default)]
    pub synced: bool,
    #[serde(default)]
    #[schemars(range(min = -80, max = 24))]
    pub db: f32,
    #[schemars(length(min = 1, max = 16))]
    pub parts: Vec<Part>,
    /// Notation that sections quote as `$name`.
    #[serde(default)]
    pub phrases: BTreeMap<String, String>,
    #[schemars(length(min = 1, max = 64))]
    pub sections: Vec<Section>,
    /// Section ids in playing order.
    #[schemars(length(min = 1, max = 128))]
    pub form: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub id: String,
    pub instrument: String,
    #[serde(default)]
    #[schemars(range(min = -80, max = 24))]
    pub db: f32,
    #[serde(default)]
    #[schemars(range(min = -1, max = 1))]
    pub pan: f32,
    /// The share sent to the reverberation.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub room: f32,
    /// Plays only while this layer is on.
    pub layer: Option<String>,
    /// A layer for each bar of a section in turn, which the notes that start in that bar need as well.
    #[serde(default)]
    #[schemars(length(max = 64))]
    pub bar_layers: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Section {
    pub id: String,
    #[schemars(range(min = 1, max = 64))]
    pub bars: u32,
    /// In place of the track's.
    #[schemars(range(min = 1, max = 8))]
    pub pulses: Option<u32>,
    /// Added to every part.
    #[serde(default)]
    #[schemars(range(min = -80, max = 24))]
    pub db: f32,
    /// Notation by part id. A short line repeats to fill the section; a part left out rests.
    pub notes: BTreeMap<String, String>,
}
