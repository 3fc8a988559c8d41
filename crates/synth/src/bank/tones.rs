//! Turns an instrument's tones into patches, and its notes into events.

use std::f32::consts::PI;

use super::note::Note;
use super::{Compiler, Event};
use crate::dsp::{Mix, Patch, Playing, Wavetable};
use crate::score::{MOST_HARMONICS, Tone, Vibrato, Wave};

const MOST_WAVETABLES: usize = 256;

/// An instrument's tones, which lie in the bank from `first_patch` on.
pub struct Kit<'a> {
    tones: &'a [Tone],
    first_patch: usize,
    pub strokes: Vec<&'a str>,
}

impl Kit<'_> {
    pub fn is_pitched(&self) -> bool {
        self.tones.iter().any(|tone| tone.on.is_empty())
    }

    /// One event for each tone that answers to `note`.
    pub fn events(&self, note: Note, time: f64, seconds: f64, mix: Mix) -> impl Iterator<Item = Event> {
        let answers = move |tone: &Tone| match note.stroke {
            Some(stroke) => tone.on.iter().any(|known| known == stroke),
            None => tone.on.is_empty(),
        };
        let mix = Mix { gain: mix.gain * note.level, ..mix };
        let playing =
            Playing { key: note.key, transpose: 0.0, seconds: seconds as f32, ornaments: note.ornaments, mix };
        let patches = (self.first_patch..).zip(self.tones).filter(move |(_, tone)| answers(tone));
        patches.map(move |(patch, _)| Event { time, patch, layer: 0, playing })
    }
}

impl<'a> Compiler<'a> {
    pub fn kit(&mut self, path: &str, tones: &'a [Tone], vibrato: Vibrato) -> Kit<'a> {
        let first_patch = self.bank.patches.len();
        for (index, tone) in tones.iter().enumerate() {
            let path = format!("{path}.tones.{index}");
            self.check_tone(&path, tone);
            let table = harmonics(&tone.wave).and_then(|levels| self.table(&path, levels));
            self.bank.patches.push(Patch { tone: tone.clone(), table, vibrato });
        }
        let mut strokes: Vec<&str> = tones.iter().flat_map(|tone| &tone.on).map(String::as_str).collect();
        strokes.sort_unstable();
        strokes.dedup();
        Kit { tones, first_patch, strokes }
    }

    fn check_tone(&mut self, path: &str, tone: &Tone) {
        if tone.sustain > 0.0 && tone.release.is_none() {
            self.faults.add(format!("{path}.sustain"), "a tone that sustains needs a `release`");
        }
        if !tone.bend.is_in_order() {
            self.faults.add(format!("{path}.bend"), "the times must rise");
        }
        if tone.filter.as_ref().is_some_and(|filter| !filter.sweep.is_in_order()) {
            self.faults.add(format!("{path}.filter.sweep"), "the times must rise");
        }
        if tone.on.iter().any(|stroke| stroke.is_empty() || !stroke.chars().all(char::is_alphanumeric)) {
            self.faults.add(format!("{path}.on"), "a stroke's name is made of letters and digits");
        }
    }

    fn table(&mut self, path: &str, levels: Vec<f32>) -> Option<Wavetable> {
        if let Some((_, table)) = self.tables.iter().find(|(known, _)| *known == levels) {
            return Some(table.clone());
        }
        if self.tables.len() == MOST_WAVETABLES {
            self.faults.add(format!("{path}.wave"), format!("a score holds {MOST_WAVETABLES} different waves at most"));
            return None;
        }
        let table = Wavetable::new(&levels);
        self.tables.push((levels, table.clone()));
        Some(table)
    }
}

/// The Fourier series of a periodic wave.
fn harmonics(wave: &Wave) -> Option<Vec<f32>> {
    let series = |level: &dyn Fn(f32) -> f32| (1..=MOST_HARMONICS).map(|n| level(n as f32)).collect();
    match wave {
        Wave::Sine => Some(vec![1.0]),
        Wave::Triangle => Some(series(&|n| (n * PI / 2.0).sin() / (n * n))),
        Wave::Saw => Some(series(&|n| 1.0 / n)),
        Wave::Pulse { width } => Some(series(&|n| (n * PI * width).sin() / n)),
        Wave::Harmonics { levels } => Some(levels.clone()),
        Wave::Partials { .. } | Wave::Noise => None,
    }
}
