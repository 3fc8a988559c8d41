use madang_synth::check::{largest_step, render};
use madang_synth::{Cue, Frame};
use serde_json::{Value, json};

use crate::fixture::{assert_times, onsets, playing, smooth_step, track, with};

fn synced(instrument: &str, notes: &str) -> Value {
    with(track("boss", instrument, notes), json!({ "synced": true }))
}

/// Plays 60 frames a second for `seconds`; `clock` gives the game's time at each, in seconds.
fn follow(track: Value, seconds: f64, clock: impl Fn(f64) -> Option<f64>) -> Vec<Frame> {
    let (mut mixer, mut sound) = (playing(track), Vec::new());
    for frame in 0..(seconds * 60.0) as u32 {
        if let Some(time) = clock(f64::from(frame) / 60.0) {
            mixer.apply(Cue::Sync { beat: time * 2.0 });
        }
        sound.extend(render(&mut mixer, 1.0 / 60.0));
    }
    sound
}

fn downbeats(seconds: f64, clock: impl Fn(f64) -> Option<f64>) -> Vec<f64> {
    onsets(&follow(synced("drum", "hi lo lo lo"), seconds, clock), 0.2)
}

/// A game that loses `lost` seconds at 0.5 s.
fn losing(lost: f64) -> impl Fn(f64) -> Option<f64> {
    move |time| Some(if time < 0.5 { time } else { time - lost })
}

#[test]
fn a_new_track_starts_in_phase() {
    assert_times(&downbeats(3.0, |time| Some(time + 300.7)), &[1.3]);
    assert_times(&downbeats(3.0, |time| Some(time + 1.5)), &[0.5, 2.5]);
}

#[test]
fn a_track_started_a_frame_late_keeps_its_first_beat() {
    assert_times(&downbeats(3.0, |time| Some(time + 0.02)), &[0.0, 1.98]);
    assert_times(&downbeats(3.0, |time| (time > 0.04).then_some(time - 0.03)), &[0.0, 2.03]);
}

#[test]
fn music_rejoins_on_its_next_bar_line_with_one_downbeat() {
    for lost in [0.06, 0.13, 0.8, -0.1, -0.9] {
        assert_times(&downbeats(5.0, losing(lost)), &[0.0, 2.0 + lost, 4.0 + lost]);
    }
}

#[test]
fn beats_before_the_bar_line_stay_where_they_were() {
    let sound = follow(synced("drum", "hi lo lo lo"), 3.0, losing(0.13));
    assert_times(&onsets(&sound, 0.02), &[0.0, 0.5, 1.0, 1.5, 2.13, 2.63]);
}

#[test]
fn small_drift_and_jitter_are_left_alone() {
    assert_times(&downbeats(5.0, losing(0.03)), &[0.0, 2.0, 4.0]);
    let jittery = |time: f64| Some(time - 0.045 * (time * 1000.0).sin().powi(2));
    assert_times(&downbeats(9.0, jittery), &[0.0, 2.0, 4.0, 6.0, 8.0]);
}

#[test]
fn rejoining_does_not_click() {
    for lost in [0.13, 0.8, -0.3] {
        let sound = follow(synced("flute", "A4 - - -"), 4.0, losing(lost));
        assert!(largest_step(&sound) < smooth_step(440.0, 0.2), "{lost}");
    }
}

#[test]
fn other_tracks_and_broken_clocks_are_ignored() {
    let unsynced = follow(track("camp", "drum", "hi lo lo lo"), 3.0, losing(0.3));
    assert_times(&onsets(&unsynced, 0.2), &[0.0, 2.0]);
    assert_times(&downbeats(3.0, |_| Some(f64::NAN)), &[0.0, 2.0]);
}
