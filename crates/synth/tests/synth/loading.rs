use madang_synth::check::{RATE, peak, render};
use madang_synth::{Cue, Mixer};
use serde_json::{Value, json};

use crate::fixture::{held, instruments, load, score, track, with};

#[track_caller]
fn assert_refused(sounds: Value, tracks: Value, wanted: &str) {
    let problems = load(instruments(), sounds, tracks).expect_err(wanted).to_string();
    assert!(problems.contains(wanted), "wanted {wanted}, found {problems}");
}

#[test]
fn a_score_knows_its_ids_and_survives_being_written_out() {
    let score = score(json!([{ "id": "ui.move", "tones": [held(json!({}))] }]), json!([track("tune", "flute", "A4")]));
    let written = serde_json::to_value(&score).unwrap();
    let [instruments, sounds, tracks] = ["instruments", "sounds", "tracks"].map(|file| written[file].clone());
    let again = load(instruments, sounds, tracks).unwrap();
    assert!(again.has_sound("ui.move") && again.has_track("tune") && !again.has_sound("tune"));
    assert_eq!(again.track_seconds("tune"), Some(2.0));
}

#[test]
fn bad_notation_is_explained() {
    for (instrument, notes, wanted) in [
        ("flute", "H4", "`H4` is no note"),
        ("flute", "A4 - - | -", "after 3 of the 4 pulses of bar 1"),
        ("flute", "A4 - -", "3 pulses do not divide"),
        ("flute", "", "0 pulses"),
        ("flute", "A4*0", "repeat from 1"),
        ("flute", "$lost", "phrase `lost`"),
        ("flute", "$itself", "cannot quote another"),
        ("flute", "$itself+99", "transpose by up to"),
        ("drum", "A4", "stroke `A4`"),
        ("harp", "A4", "instrument `harp`"),
    ] {
        let track = with(track("tune", instrument, notes), json!({ "phrases": { "itself": "$itself" } }));
        assert_refused(json!([]), json!([track]), wanted);
    }
}

#[test]
fn bad_references_and_numbers_are_refused() {
    let part = json!({ "id": "part", "instrument": "flute" });
    for (changes, wanted) in [
        (json!({ "form": ["B"] }), "tracks.tune.form.0"),
        (json!({ "parts": [{ "id": "other", "instrument": "flute" }] }), "part `part`"),
        (json!({ "parts": [part, part] }), "given twice"),
        (json!({ "phrases": { "x".repeat(65): "A4" } }), "tracks.0: a name"),
        (json!({ "bpm": 0 }), "at least 20"),
        (json!({ "tempo": 90 }), "field `tempo`"),
    ] {
        assert_refused(json!([]), json!([with(track("tune", "flute", "A4"), changes)]), wanted);
    }
}

#[test]
fn bad_sounds_are_refused_at_their_place() {
    for (changes, wanted) in [
        (json!({}), "needs `tones` or `runs`"),
        (json!({ "tones": [held(json!({ "release": null }))] }), "sounds.ui.move.tones.0.sustain"),
        (json!({ "tones": [held(json!({ "bend": [[1, 0], [1, 2]] }))] }), "the times must rise"),
        (json!({ "tones": [held(json!({ "on": ["hi"] }))] }), "only an instrument"),
        (json!({ "tones": [held(json!({ "wave": { "kind": "partials", "partials": [[1, 1, 0]] } }))] }), "at least"),
        (json!({ "runs": [{ "instrument": "flute", "pulse": 1, "notes": "A4*99" }] }), "seconds at most"),
    ] {
        assert_refused(json!([with(json!({ "id": "ui.move" }), changes)]), json!([]), wanted);
    }
}

#[test]
fn repeats_cannot_multiply_without_end() {
    let quoting = with(track("tune", "flute", "$long*999"), json!({ "phrases": { "long": "A4*999 ".repeat(999) } }));
    let section = json!({ "id": "A", "bars": 64, "pulses": 8, "notes": { "part": "A4,A4,A4,A4" } });
    let forming = with(track("tune", "flute", ""), json!({ "sections": [section], "form": vec!["A"; 128] }));
    for track in [quoting, forming] {
        assert_refused(json!([]), json!([track]), "too long");
    }
}

#[test]
fn any_short_line_is_refused_or_plays() {
    let pieces = ["A", "4", "A4", "C8", "#", "b", "-", ".", ",", "/", ">", "~_", "!", "*", "$", "+", "|", " ", "덩"];
    for line in pieces.iter().flat_map(|a| pieces.iter().flat_map(move |b| pieces.map(|c| format!("{a}{b}{c}")))) {
        if let Ok(score) = load(instruments(), json!([]), json!([track("tune", "flute", &line)])) {
            let mut mixer = Mixer::new(&score, RATE);
            mixer.apply(Cue::music("tune"));
            assert!(peak(&render(&mut mixer, 0.6)) < 1.0, "{line}");
        }
    }
}
