//! Carries cues to the synth's mixer on the sound device, or nowhere if there is none.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};

use kira::sound::{Sound, SoundData};
use kira::{AudioManager, AudioManagerSettings, Frame};
use madang_core::platform::Background;
use madang_synth::{Cue, Mixer, Score};

const SAMPLE_RATE: u32 = 48_000;
const BLOCK: usize = 128;
const MOST_WAITING_CUES: usize = 512;
const RETRY_SECONDS: f32 = 2.0;

/// What a view wants heard in this frame.
#[derive(Debug, Default)]
pub struct Cues {
    pub list: Vec<Cue>,
    /// A jolt of the pad, from 0 to 1.
    pub rumble: f32,
}

impl Cues {
    pub fn sound(&mut self, id: &str) {
        self.play(id, 0.0, 1.0, 0.0);
    }

    /// A sound plays once a frame, however many ask for it. `pan` runs from -1 to 1.
    pub fn play(&mut self, id: &str, semitones: f32, gain: f32, pan: f32) {
        if !self.list.iter().any(|cue| matches!(cue, Cue::Sound { id: asked, .. } if asked == id)) {
            self.list.push(Cue::Sound { id: id.to_owned(), semitones, gain, pan });
        }
    }

    /// Says what should be playing; views say it every frame.
    pub fn music(&mut self, track: Option<&str>) {
        self.list.push(Cue::Music(track.map(str::to_owned)));
    }

    pub fn layer(&mut self, name: &str, on: bool) {
        self.list.push(Cue::Layer { name: name.to_owned(), on });
    }
}

pub struct Speaker {
    score: Arc<Score>,
    link: Link,
    /// The last cue of each lasting kind: repeats are dropped, and a new device is told them all.
    standing: Vec<Cue>,
    had_device: bool,
}

enum Link {
    Preparing(Box<Background<Mixer>>),
    Open(Box<AudioManager>, SyncSender<Cue>),
    /// The device went away; seconds until the next try.
    Lost(f32),
    /// There never was one. Looking again would fill the terminal with the sound system's complaints.
    Silent,
}

impl Speaker {
    pub fn open(score: Arc<Score>) -> Self {
        Self { link: Link::prepare(&score), score, standing: Vec::new(), had_device: false }
    }

    pub fn plays(&self, score: &Arc<Score>) -> bool {
        Arc::ptr_eq(&self.score, score)
    }

    pub fn play(&mut self, cues: Vec<Cue>, seconds: f32) {
        self.tend(seconds);
        for cue in cues {
            if self.is_news(&cue) {
                self.send(cue);
            }
        }
    }

    fn send(&self, cue: Cue) {
        if let Link::Open(_, sender) = &self.link {
            // A full queue means a stalled device, for which the cue would come too late.
            sender.try_send(cue).ok();
        }
    }

    fn is_news(&mut self, cue: &Cue) -> bool {
        if self.standing.contains(cue) {
            return false;
        }
        let replaces = |old: &Cue| match (old, cue) {
            (Cue::Layer { name: old, .. }, Cue::Layer { name: new, .. }) => old == new,
            _ => std::mem::discriminant(old) == std::mem::discriminant(cue),
        };
        if matches!(cue, Cue::Music(_) | Cue::Layer { .. } | Cue::Volumes { .. }) {
            self.standing.retain(|old| !replaces(old));
            self.standing.push(cue.clone());
        }
        true
    }

    fn tend(&mut self, seconds: f32) {
        self.link = match std::mem::replace(&mut self.link, Link::Silent) {
            Link::Preparing(mixer) if mixer.is_done() => self.connect(mixer.wait()),
            Link::Open(mut manager, sender) => match has_lost_its_device(&mut manager) {
                true => Link::Lost(RETRY_SECONDS),
                false => Link::Open(manager, sender),
            },
            Link::Lost(wait) if wait <= 0.0 => Link::prepare(&self.score),
            Link::Lost(wait) => Link::Lost(wait - seconds),
            link => link,
        };
    }

    fn connect(&mut self, mut mixer: Mixer) -> Link {
        self.standing.iter().cloned().for_each(|cue| mixer.apply(cue));
        let (sender, cues) = sync_channel(MOST_WAITING_CUES);
        let voice =
            Voice { mixer, cues, block: [[0.0; 2]; BLOCK], used: BLOCK, recent: [Frame::ZERO; 4], between: 0.0 };
        let manager = AudioManager::new(AudioManagerSettings::default()).ok();
        match manager.and_then(|mut manager| manager.play(voice).ok().map(|()| manager)) {
            Some(manager) => {
                self.had_device = true;
                Link::Open(Box::new(manager), sender)
            }
            None if self.had_device => Link::Lost(RETRY_SECONDS),
            None => Link::Silent,
        }
    }
}

/// An underrun is an error too, but the stream lives on after it.
#[cfg(not(target_family = "wasm"))]
fn has_lost_its_device(manager: &mut AudioManager) -> bool {
    use kira::backend::cpal::cpal::ErrorKind::{DeviceNotAvailable, StreamInvalidated};
    manager
        .backend_mut()
        .pop_error()
        .is_some_and(|error| matches!(error.kind(), DeviceNotAvailable | StreamInvalidated))
}

/// A browser moves to another device by itself.
#[cfg(target_family = "wasm")]
fn has_lost_its_device(_: &mut AudioManager) -> bool {
    false
}

impl Link {
    fn prepare(score: &Arc<Score>) -> Self {
        let score = score.clone();
        Self::Preparing(Box::new(Background::start(move || Mixer::new(&score, SAMPLE_RATE))))
    }
}

/// The mixer as one endless sound, resampled to the device's rate.
struct Voice {
    mixer: Mixer,
    cues: Receiver<Cue>,
    block: [[f32; 2]; BLOCK],
    used: usize,
    recent: [Frame; 4],
    /// The position between the two middle frames of `recent`.
    between: f64,
}

impl SoundData for Voice {
    type Error = ();
    type Handle = ();

    fn into_sound(self) -> Result<(Box<dyn Sound>, ()), ()> {
        Ok((Box::new(self), ()))
    }
}

impl Sound for Voice {
    fn on_start_processing(&mut self) {
        self.cues.try_iter().for_each(|cue| self.mixer.apply(cue));
    }

    fn process(&mut self, out: &mut [Frame], seconds: f64, _: &kira::info::Info) {
        for frame in out {
            self.between += seconds * f64::from(SAMPLE_RATE);
            while self.between >= 1.0 {
                if self.used == BLOCK {
                    self.mixer.render(&mut self.block);
                    self.used = 0;
                }
                let ([left, right], [_, first, second, third]) = (self.block[self.used], self.recent);
                self.recent = [first, second, third, Frame::new(left, right)];
                self.used += 1;
                self.between -= 1.0;
            }
            let [before, from, to, after] = self.recent;
            *frame = kira::interpolate_frame(before, from, to, after, self.between as f32);
        }
    }

    fn finished(&self) -> bool {
        false
    }
}
