use std::f32::consts::TAU;

use super::{BLOCK, Bus, decay_factor, flushed};

/// Lengths with no common measure, so that the echoes do not gather on one pitch.
const LINE_SECONDS: [f32; 8] = [0.0313, 0.0379, 0.0437, 0.0531, 0.0617, 0.0739, 0.0893, 0.1071];
const DIFFUSER_SECONDS: [f32; 2] = [0.0047, 0.0127];
const DIFFUSION: f32 = 0.6;
const DECAY_SECONDS: f32 = 1.5;
const DAMPING_HZ: f32 = 4000.0;
const RETURN: f32 = 0.3;

/// A small feedback delay network: a walled yard at night.
pub struct Room {
    diffusers: [Delay; 2],
    lines: [Delay; 8],
    losses: [f32; 8],
    damped: [f32; 8],
    damping: f32,
}

impl Room {
    pub fn new(rate: f32) -> Self {
        Self {
            diffusers: DIFFUSER_SECONDS.map(|seconds| Delay::new(seconds * rate)),
            lines: LINE_SECONDS.map(|seconds| Delay::new(seconds * rate)),
            losses: LINE_SECONDS.map(|seconds| decay_factor(DECAY_SECONDS / seconds)),
            damped: [0.0; 8],
            damping: 1.0 - (-TAU * DAMPING_HZ / rate).exp(),
        }
    }

    /// Adds the reverberation of the bus's `room` to its left and right.
    pub fn apply(&mut self, bus: &mut Bus) {
        for index in 0..BLOCK {
            let input = self.diffusers.iter_mut().fold(bus.room[index], |sample, delay| delay.diffuse(sample));
            for (damped, line) in self.damped.iter_mut().zip(&self.lines) {
                *damped += self.damping * (line.oldest() - *damped);
            }
            let echoes: [f32; 8] = std::array::from_fn(|line| self.damped[line] * self.losses[line]);
            // A Householder reflection feeds every line from all the others and loses no energy.
            let shared = echoes.iter().sum::<f32>() * 2.0 / echoes.len() as f32;
            for (line, echo) in self.lines.iter_mut().zip(echoes) {
                line.push(input + echo - shared);
            }
            bus.left[index] += RETURN * (echoes[0] - echoes[2] + echoes[4] - echoes[6]);
            bus.right[index] += RETURN * (echoes[1] - echoes[3] + echoes[5] - echoes[7]);
        }
        self.damped = self.damped.map(flushed);
    }
}

struct Delay {
    samples: Vec<f32>,
    next: usize,
}

impl Delay {
    fn new(frames: f32) -> Self {
        Self { samples: vec![0.0; frames as usize | 1], next: 0 }
    }

    fn oldest(&self) -> f32 {
        self.samples[self.next]
    }

    fn push(&mut self, sample: f32) {
        self.samples[self.next] = flushed(sample);
        self.next = if self.next + 1 == self.samples.len() { 0 } else { self.next + 1 };
    }

    /// An all-pass, which smears a click without colouring it.
    fn diffuse(&mut self, sample: f32) -> f32 {
        let oldest = self.oldest();
        let stored = sample + DIFFUSION * oldest;
        self.push(stored);
        oldest - DIFFUSION * stored
    }
}
