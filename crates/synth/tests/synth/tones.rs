use madang_synth::check::{RATE, largest_step, peak, render, render_sound};
use madang_synth::{Cue, Frame, Mixer};
use serde_json::{Value, json};

use crate::fixture::{between, cents, held, level_at, playing, score, smooth_step, track};

fn tone(changes: Value) -> Vec<Frame> {
    render_sound(&score(json!([{ "id": "tone", "tones": [held(changes)] }]), json!([])), "tone")
}

fn flute(notes: &str) -> Vec<Frame> {
    render(&mut playing(track("tune", "flute", notes)), 2.0)
}

#[test]
fn held_notes_are_in_tune() {
    let sound = flute("A2 C4 F#5 Bb6");
    for (beat, hz) in [0.0, 0.5, 1.0, 1.5].into_iter().zip([110.0, 261.63, 739.99, 1864.66]) {
        assert!(cents(between(&sound, beat + 0.1, beat + 0.45), hz).abs() < 1.0, "{hz}");
    }
}

#[test]
fn pitch_and_tempo_hold_at_another_sample_rate() {
    let mut mixer = Mixer::new(&score(json!([]), json!([track("tune", "flute", "A4 . . .")])), RATE / 2);
    mixer.apply(Cue::music("tune"));
    // Read at the usual rate, it is twice as high and half as long.
    let sound = render(&mut mixer, 0.5);
    assert!(cents(between(&sound, 0.05, 0.24), 880.0).abs() < 1.0);
    assert!(peak(between(&sound, 0.28, 0.5)) < 0.001);
}

#[test]
fn ornaments_bend_the_ends_of_a_note_and_leave_its_middle() {
    for (notes, start, end) in [("/A5 - - -", -200.0, 0.0), ("C6>A5_ - - -", 300.0, -200.0)] {
        let sound = flute(notes);
        for (from, to, wanted) in [(0.004, 0.012, start), (0.5, 1.5, 0.0), (1.99, 2.0, end)] {
            assert!((cents(between(&sound, from, to), 880.0) - wanted).abs() < 10.0, "{notes} at {from}");
        }
    }
}

#[test]
fn vibrato_comes_late_and_centres_on_the_note() {
    let sound = flute("A5~ - - -");
    let widest = |from, to| between(&sound, from, to).chunks(960).map(|part| cents(part, 880.0)).fold(0.0, f64::max);
    assert!(widest(0.04, 0.28) < 1.0);
    assert!(widest(1.0, 1.8) > 25.0);
    assert!(cents(between(&sound, 1.0, 1.8), 880.0).abs() < 2.0);
}

#[test]
fn high_tones_do_not_alias() {
    let partials = json!({ "kind": "partials", "partials": [[1, 1, 1], [7, 1, 1], [9, 1, 1]] });
    for wave in [json!({ "kind": "saw" }), json!({ "kind": "pulse", "width": 0.2 }), partials] {
        let sound = tone(json!({ "wave": wave, "hz": 5000, "hold": 0.5 }));
        let level = |hz| level_at(between(&sound, 0.1, 0.4), hz);
        assert!(level(5000.0) > 0.03);
        assert!([3000.0, 8000.0, 13_000.0, 23_000.0].into_iter().all(|folded| level(folded) < 1e-5), "{wave}");
    }
}

#[test]
fn a_tone_starts_and_ends_without_a_click() {
    let sound = tone(json!({ "hz": 440, "hold": 0.1003, "attack": 0.005, "delay": 0.0507 }));
    assert_eq!(peak(between(&sound, 0.0, 0.05)), 0.0);
    assert!(largest_step(&sound) < smooth_step(440.0, 0.1));
    assert!(peak(&sound[sound.len() - 100..]) < 1e-6);
}

#[test]
fn filters_pass_their_own_side() {
    for (pass, kept, cut) in [("low", 200.0, 6000.0), ("high", 6000.0, 200.0), ("band", 1000.0, 12_000.0)] {
        let level = |hz: f64| {
            let sound = tone(json!({ "hz": hz, "hold": 0.3, "filter": { "pass": pass, "hz": 1000, "q": 1 } }));
            peak(between(&sound, 0.1, 0.3))
        };
        assert!(level(kept) > 0.09 && level(cut) < 0.01, "{pass}");
    }
}
