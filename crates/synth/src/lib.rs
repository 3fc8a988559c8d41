//! Synthesised effects and sequenced music. No device, no threads, no files, and no knowledge of any game.
//!
//! A [`Score`] is what the files say. It compiles to a bank of timed events, which the [`Mixer`] synthesises as
//! it plays them; nothing is rendered ahead. [`check`] measures the result.

mod bank;
pub mod check;
mod cue;
mod dsp;
mod mixer;
mod score;

pub use cue::Cue;
pub use mixer::Mixer;
pub use score::Score;

/// One sample for each of the left and the right channel.
pub type Frame = [f32; 2];
