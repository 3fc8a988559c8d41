use crate::dsp::{BLOCK, Bus, Fader};

const DOWN_SECONDS: f32 = 0.025;
const UP_SECONDS: f32 = 0.45;
/// -24 dB.
const HUSHED: f32 = 0.06;

/// Turns a bus down quickly for a while, and lets it back slowly.
pub struct Duck {
    depth: f32,
    rate: f32,
    frames_left: usize,
    fader: Fader,
}

impl Duck {
    pub fn new(depth: f32, rate: f32) -> Self {
        Self { depth, rate, frames_left: 0, fader: Fader::OPEN }
    }

    pub fn hush(rate: f32) -> Self {
        Self::new(HUSHED, rate)
    }

    pub fn hold(&mut self, seconds: f32) {
        self.frames_left = self.frames_left.max((seconds * self.rate) as usize);
    }

    pub fn apply(&mut self, bus: &mut Bus) {
        let (target, seconds) = if self.frames_left > 0 { (self.depth, DOWN_SECONDS) } else { (1.0, UP_SECONDS) };
        self.frames_left = self.frames_left.saturating_sub(BLOCK);
        self.fader.glide(target, seconds * self.rate);
        self.fader.apply(bus);
    }
}
