use madang_synth::check::{frames, largest_step, peak, render, seam};
use madang_synth::{Cue, Mixer};
use serde_json::{Value, json};

use crate::fixture::{assert_times, between, cents, level_at, mixer, onsets, playing, smooth_step, track, with};

fn layered(id: &str, notes: &str) -> Value {
    with(track(id, "flute", notes), json!({ "parts": [{ "id": "part", "instrument": "flute", "layer": "high" }] }))
}

fn layer(on: bool) -> Cue {
    Cue::Layer { name: "high".to_owned(), on }
}

#[test]
fn a_mixer_can_move_to_the_sound_thread() {
    fn is_send(_: impl Send) {}
    is_send(mixer(json!([]), json!([])));
}

#[test]
fn onsets_follow_the_notation_lap_after_lap() {
    let sound = render(&mut playing(track("beat", "drum", "hi .,lo . lo*1 |")), 60.0);
    let wanted: Vec<f64> = (0..30).flat_map(|lap| [0.0, 0.75, 1.5].map(|time| f64::from(lap) * 2.0 + time)).collect();
    assert_times(&onsets(&sound, 0.02), &wanted);
}

#[test]
fn the_form_orders_sections_which_repeat_short_lines_and_quote_phrases() {
    let changes = json!({
        "phrases": { "call": "A4 ." },
        "sections": [
            { "id": "A", "bars": 1, "notes": { "part": "$call+12" } },
            { "id": "B", "bars": 1, "pulses": 3, "notes": { "part": ". $call-12*2 .*7" } }
        ],
        "form": ["B", "A"]
    });
    let sound = render(&mut playing(with(track("tune", "flute", ""), changes)), 4.0);
    assert_times(&onsets(&sound, 0.02), &[1.0 / 6.0, 0.5, 2.0, 3.0]);
    assert!(cents(between(&sound, 0.52, 0.65), 220.0).abs() < 2.0);
    assert!(cents(between(&sound, 3.1, 3.4), 880.0).abs() < 2.0);
}

#[test]
fn tails_ring_over_the_seam() {
    let sound = render(&mut playing(track("tune", "flute", ". . . C4")), 2.5);
    assert!(peak(between(&sound, 2.002, 2.01)) > 0.03);
    assert!(seam(&sound, frames(2.0) + Mixer::LATENCY) <= 1.0);
}

#[test]
fn block_length_changes_nothing() {
    let start = || playing(track("tune", "flute", "/A4 C5~ - E5_"));
    let (mut mixer, mut pieces) = (start(), Vec::new());
    for length in [0, 1, 7, 31, 32, 33, 500, 4097].repeat(20) {
        let mut piece = vec![[9.0; 2]; length];
        mixer.render(&mut piece);
        pieces.extend(piece);
    }
    assert!(pieces == render(&mut start(), 2.0)[..pieces.len()]);
}

#[test]
fn tracks_crossfade_and_the_same_or_an_unknown_one_changes_nothing() {
    let tracks = json!([track("low", "flute", "A4 - - -"), track("high", "flute", "A5 - - -")]);
    let mut mixer = mixer(json!([]), tracks.clone());
    let mut sound = Vec::new();
    for id in ["low", "low", "nowhere"] {
        mixer.apply(Cue::music(id));
        sound.extend(render(&mut mixer, 0.2));
    }
    assert!(sound == render(&mut playing(tracks[0].clone()), 0.6));
    for cue in [Cue::music("high"), Cue::Music(None)] {
        mixer.apply(cue);
        sound.extend(render(&mut mixer, 1.0));
    }
    let heard = |from| [440.0, 880.0].map(|hz| level_at(between(&sound, from, from + 0.1), hz) > 0.001);
    assert_eq!([heard(0.8), heard(1.4), heard(2.4)], [[true, true], [false, true], [false, false]]);
    assert!(largest_step(&sound) < smooth_step(440.0 + 880.0, 0.1));
}

#[test]
fn a_layer_enters_and_leaves_on_bar_lines() {
    let long_note = json!({ "sections": [{ "id": "A", "bars": 3, "notes": { "part": "A4*4 | A4 -*7" } }] });
    let mut mixer = playing(with(layered("tune", ""), long_note));
    let mut sound = render(&mut mixer, 0.3);
    for on in [true, false] {
        mixer.apply(layer(on));
        sound.extend(render(&mut mixer, 2.5));
    }
    assert_times(&onsets(&sound, 0.02), &[2.0]);
    assert!(peak(between(&sound, 3.9, 4.0)) > 0.09 && peak(between(&sound, 4.05, 5.3)) < 0.001);
}

#[test]
fn each_bar_of_a_part_may_wait_for_its_own_layer() {
    let part = json!({ "id": "part", "instrument": "flute", "bar_layers": ["low", "high"] });
    let section = json!({ "id": "A", "bars": 4, "notes": { "part": "A4 . . ." } });
    let mut mixer =
        mixer(json!([]), json!([with(track("tune", "flute", ""), json!({ "parts": [part], "sections": [section] }))]));
    mixer.apply(layer(true));
    mixer.apply(Cue::music("tune"));
    assert_times(&onsets(&render(&mut mixer, 7.9), 0.02), &[2.0, 6.0]);
}

#[test]
fn a_layer_is_remembered_across_tracks() {
    let mut mixer = mixer(json!([]), json!([track("plain", "flute", "."), layered("tune", "A4 . . .")]));
    mixer.apply(Cue::music("plain"));
    mixer.apply(layer(true));
    render(&mut mixer, 0.3);
    mixer.apply(Cue::music("tune"));
    assert_times(&onsets(&render(&mut mixer, 1.0), 0.02), &[0.0]);
}
