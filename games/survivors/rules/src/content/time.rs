use madang_core::TICKS_PER_SECOND;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// World steps in a second of the run's clock. At full speed each tick is one step.
pub const SECOND: u32 = TICKS_PER_SECOND;
pub const MINUTE: u32 = 60 * SECOND;
/// One step in seconds.
pub const STEP: f32 = 1.0 / SECOND as f32;

/// The whole steps nearest to `seconds`.
#[inline]
pub fn steps(seconds: f32) -> u32 {
    (seconds * SECOND as f32 + 0.5) as u32
}

#[inline]
pub fn seconds(steps: u32) -> f32 {
    steps as f32 / SECOND as f32
}

/// A time in seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Seconds(#[schemars(range(min = 0, max = 36_000))] pub f32);

impl Seconds {
    #[inline]
    pub fn steps(self) -> u32 {
        steps(self.0)
    }
}

/// A time in seconds that cannot be zero.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Period(#[schemars(range(min = 0.05, max = 36_000))] pub f32);

impl Period {
    #[inline]
    pub fn steps(self) -> u32 {
        steps(self.0)
    }
}
