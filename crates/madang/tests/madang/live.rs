//! Editing a running game, and watching a replay.

use std::fs;
use std::path::Path;
use std::process::ExitCode;

use egui::{Key, pos2};
use madang::window::{App, How, Start};
use madang::{Entry, Options};
use madang_core::replay::Replay;

use crate::player::{Player, options, pebbles};

const SECOND: u32 = 60;

fn watch<'a>(games: &'a [Entry], folder: &Path, file: &str) -> Player<'a> {
    let replay = Replay::read(&folder.join(file)).unwrap();
    let game = games.iter().find(|game| game.id == replay.game).unwrap();
    Player::of(App::new(games, &options(folder), Some((game, Start::Replay(replay)))).unwrap())
}

fn run(games: &[Entry], line: &str) {
    assert_eq!(madang::run(games, ["madang"].into_iter().chain(line.split(' ')), &mut Vec::new()), ExitCode::SUCCESS);
}

#[test]
fn a_saved_edit_is_in_play_within_a_second_and_a_broken_one_is_shown() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let (content, replay) = (folder.path().join("d"), folder.path().join("edited.replay"));
    let save = |name: &str, text: &str| madang_core::platform::write(&content.join(name), text.as_bytes()).unwrap();
    save("heaps.json", r#"[{"id": "small", "pebbles": 100}]"#);
    let editing = Options { content: Some(content.clone()), ..options(folder.path()) };
    let mut player =
        Player::in_game(&games, &editing, How { seed: Some(1), record: Some(replay.clone()), ..How::default() });
    player.click("Take 1");
    assert!(!player.sees("Take 5"));

    save("heaps.json", r#"[{"id": "small", "handful": 5}]"#);
    player.wait_for("Take 5", SECOND);
    player.click("Take 5");
    save("heaps.json", "[\n{\"id\": \"small\", \"handfull\": 2}]");
    player.wait_for("heaps.json:2:17: heaps.small: unknown field `handfull`", SECOND);
    player.click("Take 4");
    save("heaps.json", r#"[{"id": "small", "remove": true}]"#);
    player.wait_for("unknown heap `small`", SECOND);
    player.expect("Take 5");

    save("heaps.json", r#"[{"id": "small", "handful": 1}]"#);
    save("text/en.ftl", "take = Lift { $count }\n");
    player.wait_for("Lift 1", SECOND);
    assert!(!player.sees("not taken up") && !player.sees("Lift 2"));
    player.click("Lift 1");
    player.quit();

    // The replay carries each edit, forwards and backwards.
    fs::remove_dir_all(&content).unwrap();
    run(&games, &format!("replay {} --verify", replay.display()));
    let mut watcher = watch(&games, folder.path(), "edited.replay");
    watcher.wait_for("The replay has ended.", 10 * SECOND);
    watcher.tap(Key::F5);
    watcher.expect("Lift 1");
    watcher.tap(Key::ArrowLeft);
    watcher.tap(Key::ArrowLeft);
    watcher.expect("Take 5");
    watcher.tap(Key::ArrowLeft);
    watcher.tap(Key::ArrowLeft);
    assert!(watcher.sees("0 / 4") && watcher.sees("Take 3") && !watcher.sees("Take 4"));
}

#[test]
fn the_bot_takes_the_controls_and_gives_them_back() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let mut player = Player::in_game(&games, &options(folder.path()), How { lab: true, ..How::default() });
    player.click("F10 Let the bot play");
    player.wait_for("You took the last one.", 10 * SECOND);
    player.tap(Key::F10);
    player.tap(Key::Enter);
    player.expect("Take 1");
}

#[test]
fn a_replay_halts_steps_speeds_seeks_and_is_taken_over() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    run(&games, &format!("sim survivors --bot novice --runs 1 --record {}/run.replay", folder.path().display()));
    let mut watcher = watch(&games, folder.path(), "run.replay");
    watcher.tap(Key::F5);
    watcher.frames(2 * SECOND);
    watcher.expect("0:00 / ");
    // The first steps are the commands that begin the run.
    (0..SECOND + 10).for_each(|_| watcher.tap(Key::F6));
    watcher.expect("0:01 / ");
    for key in [Key::F8, Key::F8, Key::F5] {
        watcher.tap(key);
    }
    watcher.frames(SECOND);
    watcher.expect("0:05 / ");

    // One moment is the same from before it and from after it, with a snapshot or without.
    watcher.tap(Key::F5);
    let mut labels_at = |x| {
        watcher.click_at(pos2(x, 668.0));
        watcher.0.labels().iter().map(|label| label.0.clone()).collect::<Vec<_>>()
    };
    let (forwards, later, backwards) = (labels_at(100.0), labels_at(700.0), labels_at(100.0));
    assert!(forwards == backwards && forwards != later, "{forwards:?} {backwards:?}");

    let plain = watcher.0.picture().unwrap().png().unwrap();
    watcher.tap(Key::F9);
    assert!(watcher.0.picture().unwrap().png().unwrap() != plain);
    watcher.click("F10 Take over");
    watcher.expect("progress is not saved");
    watcher.tap(Key::Escape);
    assert!(watcher.sees("Talisman") || watcher.sees("Bell"), "the game's own pause screen shows the build");
}
