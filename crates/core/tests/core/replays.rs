use madang_core::content::Overlay;
use madang_core::replay::{Drift, Entry, Playback, Replay};
use madang_core::{Hash, Session};

use crate::walk::{self, Walk};

/// Just over two minutes, so that it holds two snapshots after the first.
const TICKS: u32 = 7300;

fn record() -> (Replay, Session<Walk>) {
    let mut session = walk::start();
    session.record(&Overlay::default());
    for tick in 0..TICKS {
        if tick % 1000 == 500 {
            session.command(&3).unwrap();
            session.command(&10).unwrap_err();
        }
        session.tick(if tick < 7200 { (tick / 50 % 3) as i8 - 1 } else { 0 });
    }
    (session.replay().unwrap(), session)
}

fn verify<const RULES: u32>(replay: Replay, stride: f32) -> Result<(u64, Hash), Drift> {
    let (mut playback, mut session) = Playback::<Walk<RULES>>::open(replay, walk::content(stride)).unwrap();
    playback.verify(&mut session).map(|ticks| (ticks, session.hash()))
}

#[test]
fn a_replay_read_from_disk_plays_to_the_same_hash() {
    let (replay, played) = record();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("한 판.replay");
    replay.write(&path).unwrap();
    assert_eq!(verify::<1>(Replay::read(&path).unwrap(), 0.1), Ok((TICKS.into(), played.hash())));
}

#[test]
fn an_altered_input_is_caught_at_the_next_hash() {
    let (mut replay, _) = record();
    *replay.log.iter_mut().find(|entry| matches!(entry, Entry::Command(_))).unwrap() =
        Entry::Command(serde_json::value::to_raw_value(&4).unwrap());
    assert_eq!(verify::<1>(replay, 0.1), Err(Drift::State { tick: 600, agreed: 480 }));
}

#[test]
fn other_rules_or_content_fail_verification_by_name() {
    assert_eq!(verify::<2>(record().0, 0.1), Err(Drift::Rules { recorded: 1, current: 2 }));
    assert!(matches!(verify::<1>(record().0, 0.2), Err(Drift::Content { .. })));
}

#[test]
fn under_later_rules_it_plays_on_from_each_snapshot() {
    let (replay, played) = record();
    let (mut playback, mut session) = Playback::<Walk<2>>::open(replay, walk::content(0.1)).unwrap();
    while playback.step(&mut session) {}
    assert_eq!((playback.tick(), session.state().at), (TICKS.into(), played.state().at));
}

#[test]
fn a_cut_or_newer_file_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("bad.replay");
    std::fs::write(&path, r#"{"format":1,"game":"wa"#).unwrap();
    assert!(Replay::read(&path).unwrap_err().contains("bad.replay: this is not a whole replay"));
    std::fs::write(&path, r#"{"format":2}"#).unwrap();
    assert!(Replay::read(&path).unwrap_err().contains("replay format 2 needs a newer Madang"));

    let (mut replay, _) = record();
    replay.log.pop();
    assert!(Playback::<Walk>::open(replay, walk::content(0.1)).is_err());
}

#[test]
fn a_trail_keeps_the_last_minute_or_two_and_plays_to_where_it_broke_off() {
    let mut played = walk::start();
    let trail = played.trail(&Overlay::default());
    for tick in 0..20_000 {
        if tick % 1000 == 500 {
            played.command(&3).unwrap();
            played.command(&10).unwrap_err();
        }
        played.tick((tick / 50 % 3) as i8 - 1);
    }
    let replay = Replay::parse(&serde_json::to_vec(&trail.ending_in("a fault").unwrap()).unwrap()).unwrap();
    // From the last whole minute but one: tick 14,400.
    assert_eq!(verify::<1>(replay, 0.1), Ok((5600, played.hash())));
}
