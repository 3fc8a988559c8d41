//! Crossfades between tracks, and remembers the layers.

use super::deck::Deck;
use crate::bank::Bank;
use crate::dsp::Bus;

pub struct Music {
    /// One plays while the others fade.
    decks: [Deck; 4],
    layers: u64,
}

impl Music {
    pub fn new(rate: f32) -> Self {
        Self { decks: std::array::from_fn(|_| Deck::new(rate)), layers: 0 }
    }

    pub fn play(&mut self, track: Option<usize>) {
        if self.decks.iter().find_map(Deck::track) == track {
            return;
        }
        self.decks.iter_mut().for_each(Deck::fade_out);
        let quietest = self.decks.iter_mut().min_by(|a, b| a.audible().total_cmp(&b.audible()));
        if let Some((deck, track)) = quietest.zip(track) {
            deck.start(track);
        }
    }

    pub fn set_layer(&mut self, bit: u64, on: bool) {
        self.layers = if on { self.layers | bit } else { self.layers & !bit };
    }

    pub fn sync(&mut self, bank: &Bank, beat: f64) {
        self.decks.iter_mut().for_each(|deck| deck.sync(bank, beat));
    }

    pub fn render(&mut self, bank: &Bank) -> Bus {
        let mut bus = Bus::default();
        self.decks.iter_mut().for_each(|deck| deck.add_to(&mut bus, bank, self.layers));
        bus
    }
}
