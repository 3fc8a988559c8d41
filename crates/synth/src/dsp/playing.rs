use std::f32::consts::{FRAC_PI_4, SQRT_2, TAU};

use super::ease;
use crate::score::Vibrato;

const SLIDE_SECONDS: f32 = 0.11;
const VIBRATO_WAIT_SECONDS: f32 = 0.3;
const VIBRATO_GROWTH_SECONDS: f32 = 0.35;
const FALL_SECONDS: f32 = 0.2;
const FALL_SEMITONES: f32 = -2.0;

/// How one note is played.
#[derive(Clone, Copy)]
pub struct Playing {
    pub key: f32,
    /// Unlike the key, this also moves fixed pitches and filters.
    pub transpose: f32,
    pub seconds: f32,
    pub ornaments: Ornaments,
    pub mix: Mix,
}

#[derive(Clone, Copy)]
pub struct Ornaments {
    /// Semitones from the key at which the note starts.
    pub slide: f32,
    pub vibrato: bool,
    pub fall: bool,
}

impl Ornaments {
    pub const NONE: Self = Self { slide: 0.0, vibrato: false, fall: false };
}

#[derive(Clone, Copy)]
pub struct Mix {
    pub gain: f32,
    pub pan: f32,
    pub room: f32,
}

impl Mix {
    /// Gains for left, right and room, with equal power wherever the pan is.
    pub fn gains(self) -> [f32; 3] {
        let (right, left) = ((self.pan + 1.0) * FRAC_PI_4).sin_cos();
        [left * SQRT_2, right * SQRT_2, self.room].map(|share| share * self.gain)
    }
}

impl Playing {
    /// Semitones by which the ornaments move the pitch. They shrink to fit a short note.
    pub fn ornament_at(&self, age: f32, vibrato: Vibrato) -> f32 {
        let most = self.seconds * 0.4;
        let mut semitones = self.ornaments.slide * (1.0 - ease(age / SLIDE_SECONDS.min(most)));
        if self.ornaments.vibrato {
            let since = age - VIBRATO_WAIT_SECONDS.min(most);
            let depth = vibrato.semitones * ease(since / VIBRATO_GROWTH_SECONDS.min(most));
            semitones += depth * (TAU * vibrato.hz * since).sin();
        }
        if self.ornaments.fall {
            semitones += FALL_SEMITONES * ease(1.0 - (self.seconds - age) / FALL_SECONDS.min(most));
        }
        semitones
    }
}
