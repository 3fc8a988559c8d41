//! The files in `music/`, as written. `docs/music.md` is their reference.

mod instrument;
mod sound;
mod track;

use madang_core::{Problems, content::Source};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::bank::Bank;
pub use instrument::{Instrument, MOST_HARMONICS, MOST_PARTIALS, Partial, Pass, Tone, Tremolo, Vibrato, Wave};
pub use sound::{Priority, Sound};
pub use track::{Section, Track};

/// Everything that one game can play. Only [`Score::load`] checks it.
#[derive(Clone, Debug, Default, Deserialize, Serialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Score {
    #[schemars(length(max = 256))]
    pub(crate) instruments: Vec<Instrument>,
    #[schemars(length(max = 1024))]
    pub(crate) sounds: Vec<Sound>,
    #[schemars(length(max = 128))]
    pub(crate) tracks: Vec<Track>,
}

impl Score {
    pub fn load(source: &Source) -> Result<Self, Problems> {
        source.tables("music/", |score: &mut Self, faults| drop(Bank::compile(score, faults)))
    }

    pub fn has_sound(&self, id: &str) -> bool {
        self.sound_ids().any(|known| known == id)
    }

    pub fn has_track(&self, id: &str) -> bool {
        self.track_ids().any(|known| known == id)
    }

    pub fn sound_ids(&self) -> impl Iterator<Item = &str> {
        self.sounds.iter().map(|sound| sound.id.as_str())
    }

    pub fn track_ids(&self) -> impl Iterator<Item = &str> {
        self.tracks.iter().map(|track| track.id.as_str())
    }

    /// The optional layers of a track, each once.
    pub fn layers(&self, track: &str) -> Vec<&str> {
        let parts = self.track(track).into_iter().flat_map(|track| &track.parts);
        let mut layers: Vec<&str> =
            parts.flat_map(|part| part.layer.iter().chain(&part.bar_layers)).map(String::as_str).collect();
        layers.sort_unstable();
        layers.dedup();
        layers
    }

    /// The length of one lap of a track.
    pub fn track_seconds(&self, id: &str) -> Option<f64> {
        let track = self.track(id)?;
        let sections = track.form.iter().filter_map(|id| track.sections.iter().find(|section| section.id == *id));
        let bars: f64 = sections.map(|section| f64::from(section.bars)).sum();
        Some(bars * f64::from(track.beats) * 60.0 / track.bpm)
    }

    fn track(&self, id: &str) -> Option<&Track> {
        self.tracks.iter().find(|track| track.id == id)
    }
}
