use madang_synth::check::{largest_step, peak, render, true_peak};
use madang_synth::{Cue, Mixer};
use serde_json::{Value, json};

use crate::fixture::{between, cents, held, level_at, mixer, smooth_step, track, with};

fn hum(id: &str, hz: u32, changes: Value) -> Value {
    with(json!({ "id": id, "tones": [held(json!({ "hz": hz, "hold": 5 }))] }), changes)
}

fn one_hum(changes: Value) -> Mixer {
    mixer(json!([hum("hum", 1000, changes)]), json!([track("tune", "flute", "A4 - - -")]))
}

fn cue(semitones: f32, gain: f32, pan: f32) -> Cue {
    Cue::Sound { id: "hum".to_owned(), semitones, gain, pan }
}

#[test]
fn a_cue_sets_pitch_gain_and_pan() {
    let mut mixer = one_hum(json!({}));
    mixer.apply(cue(12.0, 0.5, -1.0));
    let sound = render(&mut mixer, 0.3);
    assert!(cents(between(&sound, 0.1, 0.3), 2000.0).abs() < 1.0);
    assert!((peak(&sound) - 0.05 * 2f32.sqrt()).abs() < 0.002);
    assert!(sound.iter().all(|frame| frame[1].abs() < 1e-6));
}

#[test]
fn pitch_varies_within_its_share() {
    let mut mixer = mixer(json!([{ "id": "hum", "vary": 0.04, "tones": [held(json!({}))] }]), json!([]));
    let mut play = |_| {
        mixer.apply(Cue::sound("hum"));
        cents(between(&render(&mut mixer, 0.2), 0.02, 0.09), 440.0)
    };
    let plays: Vec<f64> = (0..30).map(&mut play).collect();
    assert!(plays.iter().all(|cents| cents.abs() < 72.0));
    assert!(plays.iter().any(|&cents| cents > 30.0) && plays.iter().any(|&cents| cents < -30.0));
}

#[test]
fn one_sound_has_four_voices_40_ms_apart_and_is_replaced_smoothly() {
    let mut mixer = one_hum(json!({}));
    let (mut counts, mut sound) = (Vec::new(), Vec::new());
    for _ in 0..12 {
        mixer.apply(Cue::sound("hum"));
        counts.push(mixer.sounds_playing());
        sound.extend(render(&mut mixer, 0.022));
    }
    assert_eq!(counts, [1, 1, 2, 2, 3, 3, 4, 4, 4, 4, 4, 4]);
    assert!(largest_step(&sound) < smooth_step(1000.0, 0.5));
}

#[test]
fn a_warning_takes_one_of_the_24_voices_and_a_lesser_sound_does_not() {
    let mut sounds: Vec<Value> = (0..30).map(|n| hum(&format!("n{n}"), 200 + 10 * n, json!({ "db": -20 }))).collect();
    sounds.extend([
        hum("warning", 3000, json!({ "priority": "warning" })),
        hum("low", 5000, json!({ "priority": "low" })),
    ]);
    let mut mixer = mixer(sounds.into(), json!([]));
    let crowd = |mixer: &mut Mixer| {
        (0..30).for_each(|n| mixer.apply(Cue::sound(&format!("n{n}"))));
        render(mixer, 0.1)
    };
    crowd(&mut mixer);
    mixer.apply(Cue::sound("warning"));
    mixer.apply(Cue::sound("low"));
    crowd(&mut mixer);
    let sound = crowd(&mut mixer);
    assert_eq!(mixer.sounds_playing(), 24);
    assert!(level_at(&sound, 3000.0) > 0.09 && level_at(&sound, 5000.0) < 0.001);
}

#[test]
fn a_hush_ducks_what_was_playing_and_spares_its_own_sound() {
    let sounds = json!([hum("old", 1000, json!({})), hum("before", 2000, json!({})), hum("after", 3000, json!({}))]);
    let mut mixer = mixer(sounds, json!([track("tune", "flute", "A4 - - -")]));
    mixer.apply(Cue::music("tune"));
    mixer.apply(Cue::sound("old"));
    render(&mut mixer, 0.1);
    for cue in [Cue::sound("before"), Cue::Hush { seconds: 0.3 }, Cue::sound("after")] {
        mixer.apply(cue);
    }
    let sound = render(&mut mixer, 1.2);
    let levels = |from, to| [440.0, 1000.0, 2000.0, 3000.0].map(|hz| level_at(between(&sound, from, to), hz));
    assert_eq!(levels(0.05, 0.3).map(|level| level < 0.01), [true, true, false, false]);
    assert!(levels(0.9, 1.2).iter().all(|&level| level > 0.095));
}

#[test]
fn music_makes_way_for_a_sound_that_ducks() {
    let mut mixer = one_hum(json!({ "duck": 0.3 }));
    mixer.apply(Cue::music("tune"));
    mixer.apply(Cue::sound("hum"));
    let sound = render(&mut mixer, 1.0);
    assert!(level_at(between(&sound, 0.05, 0.3), 440.0) < 0.05 && level_at(between(&sound, 0.7, 1.0), 440.0) > 0.095);
}

#[test]
fn volumes_are_separate_and_zero_is_silent_from_the_start() {
    let mut mixer = one_hum(json!({ "room": 1 }));
    for cue in [Cue::Volumes { music: 0.0, effects: 0.0 }, Cue::music("tune"), Cue::sound("hum")] {
        mixer.apply(cue);
    }
    assert_eq!(peak(&render(&mut mixer, 0.1)), 0.0);
    mixer.apply(Cue::Volumes { music: 0.5, effects: 0.0 });
    let sound = render(&mut mixer, 0.4);
    assert!((peak(between(&sound, 0.1, 0.4)) - 0.025).abs() < 0.001);
    assert!(largest_step(&sound) < smooth_step(440.0, 0.025));
}

#[test]
fn the_limiter_holds_a_sound_far_too_loud() {
    let mut mixer = one_hum(json!({ "db": 24, "room": 1 }));
    mixer.apply(cue(0.0, 4.0, 0.0));
    assert!((-4.0..-1.0).contains(&true_peak(&render(&mut mixer, 1.0))));
}

#[test]
fn senseless_cues_do_no_harm() {
    let mut mixer = one_hum(json!({ "room": 1 }));
    mixer.apply(Cue::music("tune"));
    for bad in [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, -1e30] {
        let volumes = Cue::Volumes { music: bad, effects: bad };
        for cue in [cue(bad, 1.0, bad), cue(0.0, bad, 0.0), Cue::Hush { seconds: bad }, volumes, Cue::sound("none")] {
            mixer.apply(cue);
            assert!(peak(&render(&mut mixer, 0.05)) < 1.0);
        }
    }
}
