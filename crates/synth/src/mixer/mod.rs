//! Plays cues: music and effects, then the room and the limiter.

mod deck;
mod duck;
mod effects;
mod ensemble;
mod music;
mod transport;

use madang_core::content::Faults;

use crate::bank::Bank;
use crate::dsp::{BLOCK, Fader, Limiter, Room};
use crate::{Cue, Frame, Score};
use duck::Duck;
use effects::{Effects, Request};
use music::Music;

const VOLUME_SECONDS: f32 = 0.05;
const LONGEST_HUSH_SECONDS: f32 = 30.0;
/// What is left of the music while a sound has it make way: -7 dB.
const MAKING_WAY: f32 = 0.45;

/// The same cues at the same frames give the same samples, however `render` is cut into blocks.
pub struct Mixer {
    bank: Bank,
    rate: f32,
    music: Music,
    effects: Effects,
    hush: Duck,
    making_way: Duck,
    music_volume: Fader,
    effects_volume: Fader,
    room: Room,
    limiter: Limiter,
    block: [Frame; BLOCK],
    /// How much of `block` has been handed out.
    given: usize,
    started: bool,
}

impl Mixer {
    /// Frames by which the limiter delays everything.
    pub const LATENCY: usize = BLOCK;

    pub fn new(score: &Score, sample_rate: u32) -> Self {
        let rate = sample_rate.clamp(4_000, 768_000) as f32;
        let bank = Bank::compile(score, &mut Faults::default());
        Self {
            music: Music::new(rate),
            effects: Effects::new(&bank, rate),
            hush: Duck::hush(rate),
            making_way: Duck::new(MAKING_WAY, rate),
            music_volume: Fader::OPEN,
            effects_volume: Fader::OPEN,
            room: Room::new(rate),
            limiter: Limiter::new(rate),
            block: [[0.0; 2]; BLOCK],
            given: BLOCK,
            started: false,
            bank,
            rate,
        }
    }

    pub fn apply(&mut self, cue: Cue) {
        match cue {
            Cue::Sound { id, semitones, gain, pan } => {
                let Some(sound) = self.bank.sounds.iter().position(|sound| sound.id == id) else { return };
                let semitones = within(semitones, -48.0, 48.0);
                let request = Request { sound, semitones, gain: within(gain, 0.0, 4.0), pan: within(pan, -1.0, 1.0) };
                if self.effects.play(&self.bank, request) && self.effects_volume.gain() > 0.0 {
                    self.making_way.hold(self.bank.sounds[sound].duck);
                }
            }
            Cue::Music(None) => self.music.play(None),
            Cue::Music(Some(id)) => {
                if let Some(track) = self.bank.tracks.iter().position(|track| track.id == id) {
                    self.music.play(Some(track));
                }
            }
            Cue::Layer { name, on } => self.music.set_layer(self.bank.layer_bit(&name), on),
            Cue::Sync { beat } => self.music.sync(&self.bank, beat),
            Cue::Hush { seconds } => {
                let seconds = within(seconds, 0.0, LONGEST_HUSH_SECONDS);
                self.hush.hold(seconds);
                self.effects.hush(seconds);
            }
            Cue::Volumes { music, effects } => {
                for (fader, slider) in [(&mut self.music_volume, music), (&mut self.effects_volume, effects)] {
                    // Squared, half way on the slider is about half as loud.
                    let gain = within(slider, 0.0, 1.0).powi(2);
                    if self.started {
                        fader.glide(gain, VOLUME_SECONDS * self.rate);
                    } else {
                        *fader = Fader::at(gain);
                    }
                }
            }
        }
    }

    /// Overwrites `frames` with what comes next. Never allocates.
    pub fn render(&mut self, frames: &mut [Frame]) {
        for frame in frames {
            if self.given == BLOCK {
                self.render_block();
            }
            *frame = self.block[self.given];
            self.given += 1;
        }
    }

    /// How many effects are playing, not counting those that are fading out for another.
    pub fn sounds_playing(&self) -> usize {
        self.effects.playing()
    }

    fn render_block(&mut self) {
        let mut bus = self.music.render(&self.bank);
        self.hush.apply(&mut bus);
        self.making_way.apply(&mut bus);
        self.music_volume.apply(&mut bus);
        let mut effects = self.effects.render(&self.bank);
        self.effects_volume.apply(&mut effects);
        bus.add(&effects);
        self.room.apply(&mut bus);
        self.block = self.limiter.apply(&bus);
        (self.given, self.started) = (0, true);
    }
}

/// One NaN from a game would stay in the room's feedback for good.
fn within(number: f32, least: f32, most: f32) -> f32 {
    if number.is_nan() { 0.0 } else { number.clamp(least, most) }
}
