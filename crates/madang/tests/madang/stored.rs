//! A file of each stored format's version, which must open for good. Never rewrite a fixture: add one.

use std::fs;
use std::path::{Path, PathBuf};

use egui::Key;
use madang::Options;
use madang::window::{App, How, Start};
use madang_core::replay::Replay;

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
    // Two ranks of eight tracks.
    player.expect("엽전 1600닢");
}

#[test]
fn a_replay_of_format_1_plays_to_its_end() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let start = Start::Replay(Replay::read(&fixture("1/survivors.replay")).unwrap());
    let mut watcher = Player::of(App::new(&games, &options(folder.path()), Some((&games[0], start))).unwrap());
    watcher.0.seconds = 0.2;
    watcher.wait_for("The replay has ended.", 1000);
}

#[test]
fn content_of_format_1_still_changes_the_game() {
    let weapons = crate::madang(&fixture("1"), "show survivors weapons --json --content content").json();
    assert_eq!(weapons[0]["damage"].as_f64(), Some(14.0));
}
