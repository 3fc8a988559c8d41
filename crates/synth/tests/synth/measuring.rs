use std::f64::consts::{FRAC_PI_4, TAU};

use madang_synth::Frame;
use madang_synth::check::{self, RATE, frames};
use serde_json::json;

use crate::fixture::{held, score, track};

fn sine(hz: f64, db: f64, phase: f64) -> Vec<Frame> {
    let sample = |index| 10f64.powf(db / 20.0) * (TAU * hz * index as f64 / f64::from(RATE) + phase).sin();
    (0..frames(4.0)).map(|index| [sample(index) as f32; 2]).collect()
}

#[test]
fn a_kilohertz_at_minus_23_db_reads_minus_23_lufs_and_silence_is_gated_out() {
    let mut sound = sine(1000.0, -23.0, 0.0);
    assert!((check::loudness(&sound) + 23.0).abs() < 0.1);
    sound.resize(frames(12.0), [0.0; 2]);
    assert!((check::loudness(&sound) + 23.0).abs() < 0.3);
    assert!((check::loudest_moment(&sound) + 23.0).abs() < 0.1);
    assert!((check::longest_silence(&sound) - 8.0).abs() < 0.01);
    assert_eq!(check::loudness(&[]), f32::NEG_INFINITY);
}

#[test]
fn true_peak_finds_the_crest_between_samples() {
    let sound = sine(12_000.0, 0.0, FRAC_PI_4);
    assert!(check::peak(&sound) < 0.71);
    assert!(check::true_peak(&sound).abs() < 0.2);
    assert_eq!(check::true_peak(&[[f32::NAN; 2]; 40]), f32::INFINITY);
}

#[test]
fn a_jump_shows_as_a_seam_and_an_offset() {
    let mut sound = sine(100.0, -20.0, 0.0);
    assert!(check::seam(&sound, 1000) <= 1.0 && check::dc(&sound) < 1e-5);
    sound[1000..].iter_mut().for_each(|frame| frame[1] += 0.01);
    assert!(check::seam(&sound, 1000) > 2.0 && check::dc(&sound) > 0.009);
}

#[test]
fn the_audit_names_what_falls_short() {
    let sounds = json!([{ "id": "faint", "tones": [held(json!({ "db": -80 }))] }]);
    let faults = check::audit(&score(sounds, json!([track("thin", "drum", "lo . . .")]))).faults.join("\n");
    for wanted in ["faint is all but silent", "thin is at", "thin loops after only", "thin is silent for"] {
        assert!(faults.contains(wanted), "{wanted}: {faults}");
    }
}
