//! Synthesised effects and sequenced music, with no sound device.

mod cue;

pub use cue::Cue;
use madang_core::{Problems, content::Source};

#[derive(Clone, Debug, Default, serde::Deserialize, serde::Serialize, schemars::JsonSchema)]
pub struct Score {}

impl Score {
    pub fn load(source: &Source) -> Result<Self, Problems> {
        source.tables("music/", |_, _| {})
    }

    pub fn has_sound(&self, _id: &str) -> bool {
        false
    }

    pub fn has_track(&self, _id: &str) -> bool {
        false
    }
}

pub struct Mixer {}

impl Mixer {
    pub fn new(_score: &Score, _sample_rate: u32) -> Self {
        Self {}
    }

    pub fn apply(&mut self, _cue: Cue) {}

    pub fn render(&mut self, frames: &mut [[f32; 2]]) {
        frames.fill([0.0; 2]);
    }
}
