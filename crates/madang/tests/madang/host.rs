use std::fs;
use std::path::Path;
use std::process::ExitCode;

use egui::Key;
use madang::window::{App, How, Start};
use madang_core::replay::Replay;
use madang_stage::PadButton;

use crate::player::{Player, options, pebbles};

fn saved_turns(folder: &Path) -> u64 {
    let save: serde_json::Value = serde_json::from_slice(&fs::read(folder.join("pebbles.save")).unwrap()).unwrap();
    save["state"]["turns"].as_u64().unwrap()
}

#[test]
fn the_courtyard_leads_into_a_game_and_back_by_any_device() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let mut player = Player::in_the_courtyard(&games, &options(folder.path()));
    player.tap(Key::Enter);
    player.click("Take 2");
    player.expect("Your rival took");
    player.push(PadButton::DPadLeft);
    player.push(PadButton::South);
    player.push(PadButton::East);
    assert_eq!(saved_turns(folder.path()), 2);
    player.frames(2);
    player.click("Quit");
    assert!(player.0.app.wants_to_quit());
}

#[test]
fn a_game_resumes_and_a_seed_does_not_throw_it_away() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    for (turns, seed) in [(1, None), (2, None), (3, Some(5))] {
        let mut player = Player::in_game(&games, &options(folder.path()), How { seed, ..How::default() });
        assert_eq!(player.sees("goes on as it was"), seed.is_some());
        player.click("Take 1");
        player.quit();
        assert_eq!(saved_turns(folder.path()), turns);
    }
}

#[test]
fn a_second_copy_says_so_and_writes_nothing() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let mut first = Player::in_game(&games, &options(folder.path()), How::default());
    let mut second = Player::in_game(&games, &options(folder.path()), How::default());
    second.expect("open in another window");
    first.click("Take 1");
    first.quit();
    second.click("Take 1");
    second.click("Take 1");
    second.quit();
    assert_eq!(saved_turns(folder.path()), 1);
}

#[test]
fn a_newer_save_is_named_and_never_overwritten() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let (path, newer) = (folder.path().join("pebbles.save"), r#"{"format":1,"version":99}"#);
    fs::write(&path, newer).unwrap();
    let mut player = Player::in_game(&games, &options(folder.path()), How::default());
    player.expect("from a newer Madang");
    player.click("Take 1");
    player.quit();
    assert_eq!(fs::read_to_string(path).unwrap(), newer);
}

#[test]
fn a_folder_that_cannot_be_written_gives_a_warning_and_the_game_goes_on() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let blocked = folder.path().join("a file");
    fs::write(&blocked, "").unwrap();
    let mut player = Player::in_game(&games, &options(&blocked), How::default());
    player.expect("could not be saved");
    player.click("Take 1");
    player.expect("Your rival took");
}

#[test]
fn a_bot_can_be_watched_recorded_and_watched_again() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let path = folder.path().join("game.replay");
    let how = How { seed: Some(1), bot: Some("expert".to_owned()), record: Some(path.clone()), ..How::default() };
    let mut watcher = Player::in_game(&games, &options(folder.path()), how);
    watcher.wait_for("You took the last one.", 600);
    watcher.quit();

    let verify = ["madang", "replay", path.to_str().unwrap(), "--verify"];
    assert_eq!(madang::run(&games, verify, &mut Vec::new()), ExitCode::SUCCESS);
    let start = Start::Replay(Replay::read(&path).unwrap());
    let mut watcher = Player::of(App::new(&games, &options(folder.path()), Some((&games[0], start))).unwrap());
    watcher.wait_for("The replay has ended.", 600);
    watcher.expect("You took the last one.");
}

#[test]
fn every_command_serves_a_game_that_never_ticks() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let at = folder.path().display();
    for line in [
        format!("export pebbles {at}/d"),
        format!("check --content {at}/d"),
        "show pebbles heaps".to_owned(),
        format!("sim pebbles --bot novice --setup heap=large --save-dir {at}"),
        format!("balance pebbles --cache {at}/cache -o {at}/figures.json"),
        format!("shot pebbles --scene table -o {at}/table.png"),
        "bench pebbles".to_owned(),
    ] {
        assert_eq!(
            madang::run(&games, ["madang"].into_iter().chain(line.split(' ')), &mut Vec::new()),
            ExitCode::SUCCESS,
            "{line}"
        );
    }
    let missed = ["madang", "balance", "pebbles", "--set", "heaps.small.pebbles=4"];
    assert_eq!(madang::run(&games, missed, &mut Vec::new()), ExitCode::FAILURE);
}
