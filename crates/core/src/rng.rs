use rand_core::Rng as _;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// One named stream of dice. Streams of one seed are independent, so an extra roll in one moves no other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn stream(seed: u64, name: &str) -> Self {
        let state = xxh3_64_with_seed(name.as_bytes(), seed);
        Self(Pcg32::new(state, xxh3_64_with_seed(name.as_bytes(), state)))
    }

    pub fn next_u32(&mut self) -> u32 {
        self.0.next_u32()
    }

    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// In `0..count`; 0 when `count` is 0.
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.next_u32()) * u64::from(count)) >> 32) as u32
    }

    /// In `0.0..1.0`.
    pub fn unit(&mut self) -> f32 {
        (self.next_u32() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * self.unit()
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.unit() < probability
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// An index drawn in proportion to its weight; `None` when no weight is positive.
    pub fn weighted(&mut self, weights: impl Iterator<Item = f32> + Clone) -> Option<usize> {
        let positive = weights.enumerate().filter(|&(_, weight)| weight > 0.0);
        let mut left = self.unit() * positive.clone().map(|(_, weight)| weight).sum::<f32>();
        let mut chosen = None;
        for (index, weight) in positive {
            chosen = Some(index);
            left -= weight;
            if left < 0.0 {
                break;
            }
        }
        chosen
    }
}
