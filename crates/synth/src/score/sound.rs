use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Tone;

/// An effect: tones of its own, runs of notes on instruments, or both.
#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Sound {
    pub id: String,
    #[serde(default)]
    pub priority: Priority,
    #[serde(default)]
    #[schemars(range(min = -80, max = 24))]
    pub db: f32,
    /// Each play is off pitch by up to this share.
    #[serde(default)]
    #[schemars(range(min = 0, max = 0.25))]
    pub vary: f32,
    /// The least seconds between two plays.
    #[serde(default = "least_gap")]
    #[schemars(range(min = 0.04, max = 10))]
    pub gap: f64,
    /// The share sent to the reverberation.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1))]
    pub room: f32,
    /// Seconds for which the music makes way.
    #[serde(default)]
    #[schemars(range(min = 0, max = 10))]
    pub duck: f32,
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub tones: Vec<Tone>,
    #[serde(default)]
    #[schemars(length(max = 8))]
    pub runs: Vec<Run>,
}

fn least_gap() -> f64 {
    0.04
}

/// When every voice is busy, a sound replaces only one of its own priority or lower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Priority {
    Low,
    #[default]
    Normal,
    High,
    Warning,
}

#[derive(Clone, Debug, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Run {
    pub instrument: String,
    /// Seconds a pulse.
    #[schemars(range(min = 0.005, max = 5))]
    pub pulse: f64,
    #[serde(default)]
    #[schemars(range(min = -80, max = 24))]
    pub db: f32,
    pub notes: String,
}
