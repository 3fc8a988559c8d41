use super::ensemble::Ensemble;
use super::transport::Transport;
use crate::bank::Bank;
use crate::dsp::{BLOCK, Bus, Fader};

const MOST_TONES: usize = 96;
const FADE_SECONDS: f32 = 0.6;

/// Plays one track at a time.
pub struct Deck {
    play: Option<Play>,
    ensemble: Ensemble,
    rate: f32,
}

struct Play {
    track: usize,
    transport: Transport,
    /// The layers that were wanted at the last bar line.
    layers: u64,
    leaving: Option<Fader>,
}

impl Deck {
    pub fn new(rate: f32) -> Self {
        Self { play: None, ensemble: Ensemble::new(MOST_TONES, 0, rate), rate }
    }

    /// None once it is fading out.
    pub fn track(&self) -> Option<usize> {
        self.play.as_ref().filter(|play| play.leaving.is_none()).map(|play| play.track)
    }

    pub fn audible(&self) -> f32 {
        self.play.as_ref().map_or(0.0, |play| play.leaving.map_or(1.0, |fader| fader.gain()))
    }

    /// A track needs no fade in: its notes have attacks, and its first beat should be heard.
    pub fn start(&mut self, track: usize) {
        self.ensemble.clear();
        self.play = Some(Play { track, transport: Transport::default(), layers: 0, leaving: None });
    }

    pub fn fade_out(&mut self) {
        self.play.take_if(|play| !play.transport.has_started());
        if let Some(play) = &mut self.play {
            play.leaving.get_or_insert(Fader::OPEN).glide(0.0, FADE_SECONDS * self.rate);
        }
    }

    pub fn sync(&mut self, bank: &Bank, beat: f64) {
        if let Some(play) = self.play.as_mut().filter(|play| bank.tracks[play.track].synced && beat.is_finite()) {
            play.transport.sync(&bank.tracks[play.track], beat);
        }
    }

    pub fn add_to(&mut self, sum: &mut Bus, bank: &Bank, wanted_layers: u64) {
        let Some(play) = &mut self.play else { return };
        let piece = &bank.tracks[play.track];
        let first = !play.transport.has_started();
        let span = play.transport.advance(piece, BLOCK as f64 / f64::from(self.rate));
        if first || span.holds_bar_line(piece) {
            self.ensemble.release_layers(play.layers & !wanted_layers);
            play.layers = wanted_layers;
        }
        while let Some((event, seconds)) = play.transport.next_event(piece, span) {
            if event.layer & !play.layers == 0 {
                self.ensemble.start(bank, event, seconds);
            }
        }

        let mut bus = self.ensemble.render(bank);
        if let Some(fader) = &mut play.leaving {
            fader.apply(&mut bus);
        }
        sum.add(&bus);
        if self.audible() == 0.0 {
            self.play = None;
        }
    }
}
