//! Checks sound without ears: renders through the real mixer at [`RATE`], and measures.

mod audit;
mod loudness;
mod measure;

pub use audit::{Audit, Figures, audit};
pub use loudness::{loudest_moment, loudness};
pub use measure::{dc, largest_step, longest_silence, peak, seam, true_peak};

use crate::{Cue, Frame, Mixer, Score};

pub const RATE: u32 = 48_000;
/// Below this a sample counts as silence: -80 dB.
pub const SILENCE: f32 = 1e-4;

pub fn frames(seconds: f64) -> usize {
    (seconds * f64::from(RATE)).round() as usize
}

pub fn render(mixer: &mut Mixer, seconds: f64) -> Vec<Frame> {
    let mut rendered = vec![[0.0; 2]; frames(seconds)];
    mixer.render(&mut rendered);
    rendered
}

/// A sound alone, until it and its reverberation have died away.
pub fn render_sound(score: &Score, id: &str) -> Vec<Frame> {
    let mut mixer = Mixer::new(score, RATE);
    mixer.apply(Cue::sound(id));
    let mut rendered = Vec::new();
    loop {
        let more = render(&mut mixer, 0.2);
        rendered.extend(&more);
        if mixer.sounds_playing() == 0 && peak(&more) < SILENCE {
            return rendered;
        }
    }
}

pub fn render_track(score: &Score, id: &str, layers: &[&str], seconds: f64) -> Vec<Frame> {
    let mut mixer = Mixer::new(score, RATE);
    layers.iter().for_each(|&name| mixer.apply(Cue::Layer { name: name.to_owned(), on: true }));
    mixer.apply(Cue::music(id));
    render(&mut mixer, seconds)
}
