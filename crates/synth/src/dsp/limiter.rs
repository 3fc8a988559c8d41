use std::f32::consts::TAU;

use super::{BLOCK, Bus, flushed};
use crate::Frame;

/// -2.5 dB, which leaves room for the peaks between samples.
const CEILING: f32 = 0.75;
const RECOVERY_SECONDS: f32 = 0.15;
const RUMBLE_HZ: f32 = 20.0;

/// The last stage: removes DC, and holds one block back so as to turn down before a peak arrives.
pub struct Limiter {
    offset: Frame,
    offset_rate: f32,
    held: [Frame; BLOCK],
    /// The most gain that the held block can take.
    held_limit: f32,
    gain: f32,
    recovery: f32,
}

impl Limiter {
    pub fn new(rate: f32) -> Self {
        Self {
            offset: [0.0; 2],
            offset_rate: TAU * RUMBLE_HZ / rate,
            held: [[0.0; 2]; BLOCK],
            held_limit: 1.0,
            gain: 1.0,
            recovery: BLOCK as f32 / (RECOVERY_SECONDS * rate),
        }
    }

    pub fn apply(&mut self, bus: &Bus) -> [Frame; BLOCK] {
        let next = std::array::from_fn(|index| self.centred([bus.left[index], bus.right[index]]));
        self.offset = self.offset.map(flushed);
        let limit = CEILING / next.as_flattened().iter().fold(CEILING, |peak, sample| peak.max(sample.abs()));
        let from = self.gain;
        self.gain = (from + (1.0 - from) * self.recovery).min(self.held_limit).min(limit);
        self.held_limit = limit;
        let held = std::mem::replace(&mut self.held, next);
        let slope = (self.gain - from) / BLOCK as f32;
        std::array::from_fn(|index| held[index].map(|sample| sample * (from + slope * index as f32)))
    }

    fn centred(&mut self, frame: Frame) -> Frame {
        std::array::from_fn(|channel| {
            self.offset[channel] += self.offset_rate * (frame[channel] - self.offset[channel]);
            frame[channel] - self.offset[channel]
        })
    }
}
