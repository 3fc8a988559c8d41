use super::{decay_factor, ease, flushed};
use crate::score::Tone;

/// A tone stops this far below its peak: -80 dB.
const SILENT: f32 = 1e-4;

pub struct Envelope {
    /// Progress of the attack, from 0 to 1.
    attack: f32,
    attack_step: f32,
    above_sustain: f32,
    decay: f32,
    sustain: f32,
    /// Frames until the release starts; none for a tone that rings out.
    held: Option<usize>,
    /// What the release has left, from 1 down to 0.
    left: f32,
    release_step: f32,
}

impl Envelope {
    pub fn new(tone: &Tone, note_seconds: f32, rate: f32) -> Self {
        Self {
            attack: 0.0,
            attack_step: 1.0 / (tone.attack * rate),
            above_sustain: 1.0 - tone.sustain,
            decay: decay_factor(tone.decay * rate),
            sustain: tone.sustain,
            held: tone.release.map(|_| (tone.hold.unwrap_or(note_seconds) * rate) as usize),
            left: 1.0,
            release_step: tone.release.map_or(0.0, |seconds| 1.0 / (seconds * rate)),
        }
    }

    pub fn release(&mut self) {
        self.held = self.held.map(|_| 0);
    }

    /// The level, not counting the attack.
    pub fn remaining(&self) -> f32 {
        (self.sustain + self.above_sustain) * self.left * self.left
    }

    pub fn is_over(&self) -> bool {
        self.remaining() < SILENT
    }

    pub fn apply(&mut self, samples: &mut [f32]) {
        let release_from = self.held.unwrap_or(usize::MAX);
        for (index, sample) in samples.iter_mut().enumerate() {
            if self.attack < 1.0 {
                *sample *= ease(self.attack);
                self.attack += self.attack_step;
            } else {
                self.above_sustain *= self.decay;
            }
            if index >= release_from {
                self.left = (self.left - self.release_step).max(0.0);
            }
            *sample *= self.remaining();
        }
        self.above_sustain = flushed(self.above_sustain);
        self.held = self.held.map(|frames| frames.saturating_sub(samples.len()));
    }
}
