//! Compiles a score to tones and timed events, and reports what is wrong with it.

mod budget;
mod names;
mod notation;
mod note;
mod sounds;
mod tones;
mod tracks;

use madang_core::content::Faults;

use crate::dsp::{Patch, Playing, Wavetable};
use crate::score::{Priority, Score};
use budget::Budget;
use tones::Kit;

/// Layers are bits of one word.
const MOST_LAYERS: usize = 64;

/// A score ready to play. Whatever was faulty is left out.
#[derive(Default)]
pub struct Bank {
    pub patches: Vec<Patch>,
    pub sounds: Vec<Effect>,
    pub tracks: Vec<Piece>,
    layers: Vec<String>,
}

/// One tone starting.
#[derive(Clone, Copy)]
pub struct Event {
    /// Seconds into an effect, or beats into a piece.
    pub time: f64,
    pub patch: usize,
    /// The bit of the layer that must be on; 0 always plays.
    pub layer: u64,
    pub playing: Playing,
}

pub struct Effect {
    pub id: String,
    pub priority: Priority,
    pub vary: f32,
    pub gap: f64,
    pub duck: f32,
    pub events: Vec<Event>,
}

pub struct Piece {
    pub id: String,
    pub beats_a_second: f64,
    pub beats_a_bar: f64,
    pub beats_a_lap: f64,
    pub synced: bool,
    pub events: Vec<Event>,
}

impl Bank {
    pub fn compile(score: &Score, faults: &mut Faults) -> Self {
        let bank = Self::default();
        if !names::are_modest(score, faults) {
            return bank;
        }
        let mut compiler = Compiler { score, faults, bank, kits: vec![], tables: vec![], budget: Budget::new() };
        for instrument in &score.instruments {
            let kit = compiler.kit(&format!("instruments.{}", instrument.id), &instrument.tones, instrument.vibrato);
            compiler.kits.push(kit);
        }
        for sound in &score.sounds {
            let effect = compiler.effect(&format!("sounds.{}", sound.id), sound);
            compiler.bank.sounds.push(effect);
        }
        for track in &score.tracks {
            let piece = compiler.piece(&format!("tracks.{}", track.id), track);
            compiler.bank.tracks.push(piece);
        }
        compiler.bank
    }

    /// 0 for a layer that no track has.
    pub fn layer_bit(&self, name: &str) -> u64 {
        self.layers.iter().position(|layer| layer == name).map_or(0, |index| 1 << index)
    }
}

struct Compiler<'a> {
    score: &'a Score,
    faults: &'a mut Faults,
    bank: Bank,
    /// One for each of the score's instruments.
    kits: Vec<Kit<'a>>,
    /// Equal waves share a table.
    tables: Vec<(Vec<f32>, Wavetable)>,
    budget: Budget,
}

impl Compiler<'_> {
    fn find_kit(&mut self, path: &str, id: &str) -> Option<usize> {
        let known = self.score.instruments.iter().map(|instrument| instrument.id.as_str());
        self.faults.find(format!("{path}.instrument"), "instrument", id, known)
    }
}

fn sort_by_time(events: &mut [Event]) {
    events.sort_by(|a, b| a.time.total_cmp(&b.time));
}
