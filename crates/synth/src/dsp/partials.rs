use std::f32::consts::TAU;

use super::{HIGHEST_CYCLES, decay_factor, flushed};
use crate::score::{MOST_PARTIALS, Partial};

type Lanes = [f32; MOST_PARTIALS];

/// Decaying sines, each a point that turns about the origin and shrinks. Laid out to vectorise.
#[derive(Default)]
pub struct Partials {
    x: Lanes,
    y: Lanes,
    shrink: Lanes,
    turn_x: Lanes,
    turn_y: Lanes,
    tuned_to: f32,
}

impl Partials {
    pub fn new(partials: &[Partial], decay_frames: f32) -> Self {
        let mut new = Self::default();
        for (lane, &Partial(_, level, life)) in (0..MOST_PARTIALS).zip(partials) {
            // Alternating signs keep the first peaks from piling up.
            new.x[lane] = if lane % 2 == 0 { level } else { -level };
            // The tone's envelope supplies the decay that all share.
            new.shrink[lane] = decay_factor(decay_frames * life / (1.0 - life));
        }
        new
    }

    pub fn render(&mut self, samples: &mut [f32], partials: &[Partial], cycles: f32) {
        if cycles != self.tuned_to {
            self.tune(partials, cycles);
        }
        let (mut x, mut y) = (self.x, self.y);
        for sample in samples {
            let sums: [f32; 4] = std::array::from_fn(|lane| (y[lane] + y[lane + 4]) + (y[lane + 8] + y[lane + 12]));
            *sample = sums.iter().sum();
            (x, y) = (
                std::array::from_fn(|lane| x[lane] * self.turn_x[lane] - y[lane] * self.turn_y[lane]),
                std::array::from_fn(|lane| x[lane] * self.turn_y[lane] + y[lane] * self.turn_x[lane]),
            );
        }
        (self.x, self.y) = (x.map(flushed), y.map(flushed));
    }

    fn tune(&mut self, partials: &[Partial], cycles: f32) {
        self.tuned_to = cycles;
        for (lane, &Partial(ratio, ..)) in (0..MOST_PARTIALS).zip(partials) {
            let shrink = if ratio * cycles < HIGHEST_CYCLES { self.shrink[lane] } else { 0.0 };
            let (sin, cos) = (TAU * ratio * cycles).sin_cos();
            (self.turn_x[lane], self.turn_y[lane]) = (cos * shrink, sin * shrink);
        }
    }
}
