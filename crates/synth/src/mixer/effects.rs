//! Decides which sounds get a voice, and plays them.

use std::cmp::Reverse;

use super::duck::Duck;
use super::ensemble::Ensemble;
use crate::bank::Bank;
use crate::dsp::{BLOCK, Bus, Fader, Noise};

const MOST_VOICES: usize = 24;
const MOST_OF_ONE_SOUND: usize = 4;
/// Extra slots, in which replaced sounds fade out.
const SPARE_SLOTS: u32 = 12;
const MOST_TONES_A_SOUND: usize = 48;
const REPLACED_FADE_SECONDS: f32 = 0.012;

#[derive(Clone, Copy)]
pub struct Request {
    pub sound: usize,
    pub semitones: f32,
    pub gain: f32,
    pub pan: f32,
}

pub struct Effects {
    slots: Vec<Slot>,
    /// For each sound, the frame from which it may play again.
    ready_at: Vec<u64>,
    now: u64,
    variation: Noise,
    rate: f32,
}

impl Effects {
    pub fn new(bank: &Bank, rate: f32) -> Self {
        let slot = |seed| Slot { play: None, ensemble: Ensemble::new(MOST_TONES_A_SOUND, seed, rate) };
        let slots = (1..=MOST_VOICES as u32 + SPARE_SLOTS).map(slot).collect();
        Self { slots, ready_at: vec![0; bank.sounds.len()], now: 0, variation: Noise::new(1), rate }
    }

    pub fn playing(&self) -> usize {
        self.slots.iter().filter_map(Slot::voiced).count()
    }

    /// Whether the sound got a voice.
    pub fn play(&mut self, bank: &Bank, mut request: Request) -> bool {
        if request.gain == 0.0 || self.now < self.ready_at[request.sound] || !self.make_room(bank, request.sound) {
            return false;
        }
        let effect = &bank.sounds[request.sound];
        self.ready_at[request.sound] = self.now + (effect.gap * f64::from(self.rate)).round() as u64;
        request.semitones += 12.0 * (1.0 + effect.vary * self.variation.sample()).log2();
        let unvoiced = self.slots.iter_mut().filter(|slot| slot.voiced().is_none());
        if let Some(slot) = unvoiced.min_by(|a, b| a.audible().total_cmp(&b.audible())) {
            slot.ensemble.clear();
            slot.play = Some(Play { request, age: 0, next: 0, hush: Duck::hush(self.rate), leaving: None });
        }
        true
    }

    /// Spares the sounds cued since the last block, so that a hush and its own sound may come in either order.
    pub fn hush(&mut self, seconds: f32) {
        let plays = self.slots.iter_mut().filter_map(|slot| slot.play.as_mut());
        plays.filter(|play| play.age > 0).for_each(|play| play.hush.hold(seconds));
    }

    pub fn render(&mut self, bank: &Bank) -> Bus {
        let mut bus = Bus::default();
        self.slots.iter_mut().for_each(|slot| slot.add_to(&mut bus, bank, self.rate));
        self.now += BLOCK as u64;
        bus
    }

    /// Where a limit is reached, dismisses the oldest of the least important sounds that count towards it.
    fn make_room(&mut self, bank: &Bank, sound: usize) -> bool {
        let voiced = || self.slots.iter().enumerate().filter_map(|(index, slot)| Some((index, slot.voiced()?)));
        let crowded = voiced().filter(|(_, play)| play.request.sound == sound).count() >= MOST_OF_ONE_SOUND;
        if !crowded && self.playing() < MOST_VOICES {
            return true;
        }
        let priority = |play: &Play| bank.sounds[play.request.sound].priority;
        let rivals = voiced().filter(|(_, play)| !crowded || play.request.sound == sound);
        let weakest = rivals.min_by_key(|(_, play)| (priority(play), Reverse(play.age)));
        let Some((index, _)) = weakest.filter(|(_, play)| priority(play) <= bank.sounds[sound].priority) else {
            return false;
        };
        self.slots[index].dismiss(self.rate);
        true
    }
}

struct Play {
    request: Request,
    /// In frames.
    age: u64,
    /// The first event not yet started.
    next: usize,
    hush: Duck,
    leaving: Option<Fader>,
}

struct Slot {
    play: Option<Play>,
    ensemble: Ensemble,
}

impl Slot {
    fn voiced(&self) -> Option<&Play> {
        self.play.as_ref().filter(|play| play.leaving.is_none())
    }

    fn audible(&self) -> f32 {
        self.play.as_ref().map_or(0.0, |play| play.leaving.map_or(1.0, |fader| fader.gain()))
    }

    fn dismiss(&mut self, rate: f32) {
        self.play.take_if(|play| play.age == 0);
        if let Some(play) = &mut self.play {
            play.leaving.insert(Fader::OPEN).glide(0.0, REPLACED_FADE_SECONDS * rate);
        }
    }

    fn add_to(&mut self, sum: &mut Bus, bank: &Bank, rate: f32) {
        let Some(play) = &mut self.play else { return };
        let events = &bank.sounds[play.request.sound].events;
        let [from, to] = [play.age, play.age + BLOCK as u64].map(|frame| frame as f64 / f64::from(rate));
        while let Some(mut event) = events.get(play.next).copied().filter(|event| event.time < to) {
            event.playing.transpose = play.request.semitones;
            event.playing.mix.gain *= play.request.gain;
            event.playing.mix.pan = play.request.pan;
            self.ensemble.start(bank, &event, event.time - from);
            play.next += 1;
        }
        play.age += BLOCK as u64;

        let mut bus = self.ensemble.render(bank);
        play.hush.apply(&mut bus);
        if let Some(fader) = &mut play.leaving {
            fader.apply(&mut bus);
        }
        sum.add(&bus);
        if (play.next == events.len() && self.ensemble.is_silent()) || self.audible() == 0.0 {
            self.play = None;
        }
    }
}
