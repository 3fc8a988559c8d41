//! A file of each stored format's version, which must open for good. Never rewrite a fixture: add one.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use madang::Options;
use madang::window::{App, How, Start};
use madang_core::replay::Replay;
use serde_json::Value;

use crate::player::{Player, options};

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

#[test]
fn save_and_settings_of_format_1_open_whole() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    for name in ["survivors.save", "settings.json"] {
        fs::copy(fixture(&format!("1/{name}")), folder.path().join(name)).unwrap();
    }
    let mut player = Player::in_game(&games, &Options { lang: None, ..options(folder.path()) }, How::default());
    assert_eq!(player.0.app.settings().music, 6);
    player.click("이어 하기 (5:0");
    player.expect("방울");
    player.tap(Key::Escape);
    player.expect("귀왕");
    player.tap(Key::Escape);
    player.click("물러나기");
    player.click("정말");
    player.frames(40);
    player.click("산막으로");
    player.click("사당");
    // Two ranks of eight tracks, at the prices of today.
    player.expect("엽전 2000닢");
}

/// A later state may add fields, and nothing else.
#[track_caller]
fn assert_keeps(now: &Value, then: &Value, place: &str) {
    match then {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, then)| assert_keeps(&now[key], then, &format!("{place}.{key}")))
        }
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(at, then)| assert_keeps(&now[at], then, &format!("{place}.{at}")));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

#[test]
fn an_export_of_format_1_gives_each_game_its_whole_save() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    fs::copy(fixture("1/madang-saves.json"), folder.path().join("all.json")).unwrap();
    crate::madang(folder.path(), "saves import all.json --save-dir .").ok();
    for game in &games {
        let path = folder.path().join(format!("{}.save", game.id));
        let read = || serde_json::from_slice::<Value>(&fs::read(&path).unwrap()).unwrap()["state"].take();
        let (then, start) = (read(), Start::Play(How::default()));
        let player = Player::of(App::new(&games, &options(folder.path()), Some((game, start))).unwrap());
        player.expect("Continue");
        assert!(!player.sees("set aside") && !player.sees("not saved"));
        player.quit();
        assert_keeps(&read(), &then, game.id);
    }
}

#[test]
fn each_replay_of_format_1_plays_to_its_end() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    for game in &games {
        let start = Start::Replay(Replay::read(&fixture(&format!("1/{}.replay", game.id))).unwrap());
        let mut watcher = Player::of(App::new(&games, &options(folder.path()), Some((game, start))).unwrap());
        watcher.0.seconds = 0.2;
        watcher.wait_for("The replay has ended.", 1000);
    }
}

#[test]
fn content_of_format_1_still_changes_the_game() {
    let weapons = crate::madang(&fixture("1"), "show survivors weapons --json --content content").json();
    assert_eq!(weapons[0]["damage"].as_f64(), Some(14.0));
}
