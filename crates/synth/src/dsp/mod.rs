//! Signal processing, a block at a time and without allocating.

mod bus;
mod envelope;
mod filter;
mod limiter;
mod noise;
mod partials;
mod playing;
mod room;
mod voice;
mod wavetable;

pub use bus::{Bus, Fader};
pub use limiter::Limiter;
pub use noise::Noise;
pub use playing::{Mix, Ornaments, Playing};
pub use room::Room;
pub use voice::{Patch, Voice};
pub use wavetable::Wavetable;

/// Keys count semitones as MIDI does.
pub const A4_KEY: f32 = 69.0;
/// Frames between updates of pitch, filters and faders.
pub const BLOCK: usize = 32;
/// The highest frequency made, in cycles a frame; anything above would fold back.
const HIGHEST_CYCLES: f32 = 0.45;
/// Feedback is cut off below this, before it reaches the slow denormal numbers.
const INAUDIBLE: f32 = 1e-9;

pub fn amplitude(db: f32) -> f32 {
    10f32.powf(db / 20.0)
}

fn frequency_ratio(semitones: f32) -> f32 {
    (semitones / 12.0).exp2()
}

/// The factor that, applied every frame, falls by 60 dB in `frames`.
fn decay_factor(frames: f32) -> f32 {
    0.001f32.powf(1.0 / frames)
}

/// Rises from 0 to 1 with no corner at either end.
fn ease(progress: f32) -> f32 {
    let progress = progress.clamp(0.0, 1.0);
    progress * progress * (3.0 - 2.0 * progress)
}

fn flushed(sample: f32) -> f32 {
    if sample.abs() < INAUDIBLE { 0.0 } else { sample }
}
