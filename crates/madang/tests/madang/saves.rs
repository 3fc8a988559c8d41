//! `madang saves`: progress carried from one folder to another.

use std::fs;
use std::path::Path;

use madang::window::How;

use crate::madang;
use crate::player::{Player, options};

/// Leaves a survivors' run under way in the folder `name`, and returns its save.
fn play(folder: &Path, name: &str, seed: u64) -> String {
    let (games, folder) = (madang::games(), folder.join(name));
    let mut player = Player::in_game(&games, &options(&folder), How { seed: Some(seed), ..How::default() });
    (0..2).for_each(|_| player.tap(egui::Key::Enter));
    player.frames(70);
    player.quit();
    fs::read_to_string(folder.join("survivors.save")).unwrap()
}

#[test]
fn an_export_is_imported_whole_and_what_it_replaces_is_kept() {
    let folder = tempfile::tempdir().unwrap();
    let (home, away) = (play(folder.path(), "home", 1), play(folder.path(), "away", 2));
    fs::write(folder.path().join("home/settings.json"), r#"{"music": 3}"#).unwrap();
    assert!(madang(folder.path(), "saves list --save-dir home").ok().contains("survivors   saved"));
    madang(folder.path(), "saves export all.json --save-dir home").ok();
    madang(folder.path(), "saves import all.json --save-dir away").ok();
    let read = |name: &str| fs::read_to_string(folder.path().join("away").join(name)).unwrap();
    assert_eq!((read("survivors.save"), read("survivors.save.before-import-1")), (home, away));

    let games = madang::games();
    let player = Player::in_the_courtyard(&games, &options(&folder.path().join("away")));
    assert!(player.sees("Continue") && player.sees("A night at 0:01") && player.0.app.settings().music == 3);
}

#[test]
fn a_bad_import_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let save = play(folder.path(), "home", 1);
    madang(folder.path(), "saves export all.json --save-dir home").ok();
    let good = fs::read_to_string(folder.path().join("all.json")).unwrap();
    for (bad, cause) in [
        (good[..good.len() / 2].to_owned(), "not a whole export"),
        (good.replacen("\"format\": 1", "\"format\": 9", 1), "needs a newer Madang"),
        (good.replacen("coins", "coinz", 1), "survivors: the save is damaged"),
        (good.replacen("\"survivors\":", "\"../survivors\":", 1), "unknown game"),
    ] {
        fs::write(folder.path().join("bad.json"), bad).unwrap();
        let ran = madang(folder.path(), "saves import bad.json --save-dir home");
        assert!(ran.code == 1 && ran.errors.contains("bad.json: ") && ran.errors.contains(cause), "{}", ran.errors);
    }
    let games = madang::games();
    let _open = Player::in_game(&games, &options(&folder.path().join("home")), How::default());
    assert!(madang(folder.path(), "saves import all.json --save-dir home").errors.contains("is the game open?"));
    assert_eq!(fs::read_to_string(folder.path().join("home/survivors.save")).unwrap(), save);
    assert!(!folder.path().join("home/survivors.save.before-import-1").exists());
}
