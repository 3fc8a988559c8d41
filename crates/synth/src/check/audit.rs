//! The standards that a game's whole score must meet.

use std::fmt;
use std::ops::RangeInclusive;

use super::{SILENCE, dc, frames, longest_silence, loudest_moment, loudness, peak, seam, true_peak};
use super::{render, render_sound, render_track};
use crate::{Cue, Frame, Mixer, Score};

const HIGHEST_TRUE_PEAK: f32 = -1.0;
const LARGEST_DC: f32 = 0.001;
const QUIETEST_SOUND: f32 = -50.0;
/// Under the -18 LUFS of the whole mix, to leave room for the effects.
const TRACK_LOUDNESS: RangeInclusive<f32> = -22.0..=-18.0;
const WIDEST_TRACK_SPREAD: f32 = 2.0;
const SHORTEST_LOOP_SECONDS: f64 = 60.0;
const LONGEST_SILENCE_SECONDS: f32 = 1.0;
/// Rendered past a track's seam, with the first lap's tails ringing over it.
const SECOND_LAP_SECONDS: f64 = 1.0;

#[derive(Clone, Debug)]
pub struct Figures {
    pub name: String,
    pub seconds: f32,
    pub true_peak: f32,
    /// In LUFS: a track's integrated loudness, a sound's loudest moment.
    pub loudness: f32,
    pub dc: f32,
}

impl fmt::Display for Figures {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Self { name, seconds, true_peak, loudness, dc } = self;
        write!(out, "{name:28} {seconds:6.1} s {true_peak:6.1} dBTP {loudness:6.1} LUFS  DC {dc:.5}")
    }
}

#[derive(Clone, Debug, Default)]
pub struct Audit {
    pub figures: Vec<Figures>,
    /// Empty when the score meets every standard.
    pub faults: Vec<String>,
}

/// Renders every sound, every track bare and with all its layers, and all the sounds at once.
pub fn audit(score: &Score) -> Audit {
    let mut audit = Audit::default();
    score.sound_ids().for_each(|id| audit.sound(score, id));
    let mut levels = Vec::new();
    for id in score.track_ids() {
        levels.push(audit.track(score, id, &[]));
        let layers = score.layers(id);
        if !layers.is_empty() {
            levels.push(audit.track(score, id, &layers));
        }
    }
    levels.sort_by(f32::total_cmp);
    if let [quietest, .., loudest] = levels[..] {
        let spread = loudest - quietest;
        audit.require("the tracks", spread <= WIDEST_TRACK_SPREAD, format_args!("are {spread:.1} LU apart"));
    }
    audit.pile_up(score);
    audit
}

impl Audit {
    fn require(&mut self, name: &str, holds: bool, fault: impl fmt::Display) {
        if !holds {
            self.faults.push(format!("{name} {fault}"));
        }
    }

    fn measure(&mut self, name: &str, rendered: &[Frame], loudness: f32) {
        let (true_peak, dc) = (true_peak(rendered), dc(rendered));
        self.require(name, true_peak <= HIGHEST_TRUE_PEAK, format_args!("peaks at {true_peak:.1} dBTP"));
        self.require(name, dc < LARGEST_DC, format_args!("has a DC offset of {dc:.4}"));
        let seconds = rendered.len() as f32 / super::RATE as f32;
        self.figures.push(Figures { name: name.to_owned(), seconds, true_peak, loudness, dc });
    }

    fn sound(&mut self, score: &Score, id: &str) {
        let rendered = render_sound(score, id);
        let (name, level) = (format!("sound {id}"), loudest_moment(&rendered));
        self.measure(&name, &rendered, level);
        self.require(&name, level >= QUIETEST_SOUND, format_args!("is all but silent at {level:.1} LUFS"));
        self.require(&name, peak(&rendered[..=Mixer::LATENCY]) < SILENCE, "does not start at zero");
    }

    /// Returns its loudness.
    fn track(&mut self, score: &Score, id: &str, layers: &[&str]) -> f32 {
        let lap = score.track_seconds(id).unwrap_or_default();
        let rendered = render_track(score, id, layers, lap + SECOND_LAP_SECONDS);
        let (name, level) = (format!("track {}", [&[id], layers].concat().join("+")), loudness(&rendered));
        self.measure(&name, &rendered, level);
        self.require(&name, TRACK_LOUDNESS.contains(&level), format_args!("is at {level:.1} LUFS"));
        self.require(&name, lap >= SHORTEST_LOOP_SECONDS, format_args!("loops after only {lap:.1} s"));
        self.require(&name, seam(&rendered, frames(lap) + Mixer::LATENCY) <= 1.0, "clicks where it loops");
        let silence = longest_silence(&rendered);
        self.require(&name, silence <= LONGEST_SILENCE_SECONDS, format_args!("is silent for {silence:.1} s"));
        level
    }

    /// Far more than a game asks for, so that the limiter is what is tested.
    fn pile_up(&mut self, score: &Score) {
        let mut mixer = Mixer::new(score, super::RATE);
        let mut rendered = Vec::new();
        for _ in 0..40 {
            score.sound_ids().for_each(|id| mixer.apply(Cue::sound(id)));
            rendered.extend(render(&mut mixer, 0.1));
        }
        // Stopping in the middle of a deep wave would read as an offset.
        rendered.extend(render(&mut mixer, 4.0));
        self.measure("every sound at once", &rendered, loudness(&rendered));
    }
}
