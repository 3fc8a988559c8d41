use std::f32::consts::TAU;
use std::sync::Arc;

use super::HIGHEST_CYCLES;
use crate::score::MOST_HARMONICS;

const SIZE_BITS: u32 = 10;
const SIZE: usize = 1 << SIZE_BITS;
const FRACTION_BITS: u32 = u32::BITS - SIZE_BITS;

/// One cycle of a wave with its first 1, 2, 4... harmonics, so that any pitch finds one that does not alias.
#[derive(Clone)]
pub struct Wavetable(Arc<[[f32; SIZE]]>);

impl Wavetable {
    /// Every wave gets the power of a full-scale sine.
    pub fn new(levels: &[f32]) -> Self {
        let sine: [f32; SIZE] = std::array::from_fn(|index| (TAU * index as f32 / SIZE as f32).sin());
        let scale = 1.0 / levels.iter().map(|level| level * level).sum::<f32>().sqrt().max(1e-6);
        let cycle = |harmonics: usize| {
            let sample = |index| (1..=harmonics).zip(levels).map(|(n, level)| level * sine[n * index % SIZE]).sum();
            std::array::from_fn(sample).map(|sample: f32| sample * scale)
        };
        let doublings = levels.len().clamp(1, MOST_HARMONICS).next_power_of_two().ilog2();
        Self((0..=doublings).map(|doubling| cycle(1 << doubling)).collect())
    }

    /// `phase` wraps once a cycle.
    pub fn render(&self, samples: &mut [f32], phase: &mut u32, cycles: f32) {
        let Some(doublings) = ((HIGHEST_CYCLES / cycles) as usize).checked_ilog2() else { return };
        let cycle = &self.0[(doublings as usize).min(self.0.len() - 1)];
        let step = (cycles * u32::MAX as f32) as u32;
        for sample in samples {
            let index = (*phase >> FRACTION_BITS) as usize;
            let fraction = (*phase % (1 << FRACTION_BITS)) as f32 / (1 << FRACTION_BITS) as f32;
            *sample = cycle[index] + (cycle[(index + 1) % SIZE] - cycle[index]) * fraction;
            *phase = phase.wrapping_add(step);
        }
    }
}
