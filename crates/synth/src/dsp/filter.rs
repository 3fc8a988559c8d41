use std::f32::consts::PI;

use super::{HIGHEST_CYCLES, flushed};
use crate::score::Pass;

/// A trapezoidal state-variable filter, which stays stable while it is swept.
#[derive(Default)]
pub struct Filter {
    band: f32,
    low: f32,
}

impl Filter {
    pub fn apply(&mut self, samples: &mut [f32], pass: Pass, cycles: f32, q: f32) {
        let warped = (PI * cycles.min(HIGHEST_CYCLES)).tan();
        let damping = 1.0 / q;
        let feedback = 1.0 / (1.0 + warped * (warped + damping));
        for sample in samples {
            let band = feedback * self.band + feedback * warped * (*sample - self.low);
            let low = self.low + warped * band;
            self.band = 2.0 * band - self.band;
            self.low = 2.0 * low - self.low;
            *sample = match pass {
                Pass::Low => low,
                Pass::Band => damping * band,
                Pass::High => *sample - damping * band - low,
            };
        }
        (self.band, self.low) = (flushed(self.band), flushed(self.low));
    }
}
