use std::f64::consts::TAU;

use madang_core::{Problems, content::Source};
use madang_synth::check::{RATE, frames};
use madang_synth::{Cue, Frame, Mixer, Score};
use serde_json::{Value, json};

/// `flute` holds a sine; `drum` has two short strokes, `hi` the louder.
pub fn instruments() -> Value {
    json!([
        { "id": "flute", "tones": [held(json!({}))] },
        { "id": "drum", "tones": [
            { "on": ["hi"], "wave": { "kind": "sine" }, "hz": 2000, "db": -6, "decay": 0.03 },
            { "on": ["lo"], "wave": { "kind": "sine" }, "hz": 1000, "db": -20, "decay": 0.03 }
        ] }
    ])
}

/// A sustained sine at -20 dB, with `changes` laid over it.
pub fn held(changes: Value) -> Value {
    let sine = json!({ "wave": { "kind": "sine" }, "db": -20, "decay": 1, "sustain": 1, "release": 0.02 });
    with(sine, changes)
}

/// One bar of four one-pulse beats at 120 a minute: two seconds.
pub fn track(id: &str, instrument: &str, notes: &str) -> Value {
    json!({
        "id": id, "bpm": 120, "beats": 4, "pulses": 1,
        "parts": [{ "id": "part", "instrument": instrument }],
        "sections": [{ "id": "A", "bars": 1, "notes": { "part": notes } }],
        "form": ["A"]
    })
}

pub fn with(mut base: Value, changes: Value) -> Value {
    base.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    base
}

pub fn load(instruments: Value, sounds: Value, tracks: Value) -> Result<Score, Problems> {
    let files = [("instruments", instruments), ("sounds", sounds), ("tracks", tracks)];
    Score::load(&Source::new(files.map(|(name, list)| (format!("music/{name}.json"), format!("{list:#}")))))
}

pub fn score(sounds: Value, tracks: Value) -> Score {
    load(instruments(), sounds, tracks).unwrap_or_else(|problems| panic!("{problems}"))
}

pub fn mixer(sounds: Value, tracks: Value) -> Mixer {
    Mixer::new(&score(sounds, tracks), RATE)
}

/// A mixer that has just started `track`.
pub fn playing(track: Value) -> Mixer {
    let cue = Cue::music(track["id"].as_str().unwrap());
    let mut mixer = mixer(json!([]), json!([track]));
    mixer.apply(cue);
    mixer
}

pub fn between(sound: &[Frame], from: f64, to: f64) -> &[Frame] {
    &sound[frames(from)..frames(to)]
}

/// The seconds at which the sound passes `level` after 30 ms below it.
pub fn onsets(sound: &[Frame], level: f32) -> Vec<f64> {
    let loud = sound.iter().enumerate().filter(|(_, frame)| frame[0].abs() > level).map(|(index, _)| index);
    let mut last = None;
    let fresh = loud.filter(|&index| last.replace(index).is_none_or(|last| index - last > frames(0.03)));
    fresh.map(|index| index as f64 / f64::from(RATE)).collect()
}

#[track_caller]
pub fn assert_times(found: &[f64], wanted: &[f64]) {
    let near = found.iter().zip(wanted).all(|(found, wanted)| (found - wanted).abs() < 0.01);
    assert!(near && found.len() == wanted.len(), "found {found:?}, wanted {wanted:?}");
}

/// Cents above `hz` of a lone sine, from its rising zero crossings.
pub fn cents(sound: &[Frame], hz: f64) -> f64 {
    let rising = sound.windows(2).enumerate().filter(|(_, pair)| pair[0][0] < 0.0 && pair[1][0] >= 0.0);
    let times: Vec<f64> =
        rising.map(|(index, pair)| index as f64 + f64::from(pair[0][0] / (pair[0][0] - pair[1][0]))).collect();
    let period = (times[times.len() - 1] - times[0]) / (times.len() - 1) as f64;
    1200.0 * (f64::from(RATE) / period / hz).log2()
}

/// The amplitude of the left channel at `hz`.
pub fn level_at(sound: &[Frame], hz: f64) -> f64 {
    let (mut x, mut y) = (0.0, 0.0);
    for (index, frame) in sound.iter().enumerate() {
        let windowed = f64::from(frame[0]) * (1.0 - (TAU * index as f64 / sound.len() as f64).cos());
        let (sin, cos) = (TAU * hz * index as f64 / f64::from(RATE)).sin_cos();
        (x, y) = (x + windowed * cos, y + windowed * sin);
    }
    2.0 * f64::hypot(x, y) / sound.len() as f64
}

/// The largest step that a sine makes by itself, with a tenth to spare.
pub fn smooth_step(hz: f64, amplitude: f64) -> f32 {
    (1.1 * amplitude * TAU * hz / f64::from(RATE)) as f32
}
