use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use madang_core::save::{self, SaveError, Slot};
use madang_core::text::Language;
use madang_core::{Session, Settings};

use crate::walk::{self, Walk};

/// Saves a walk that has jumped to each of `places` in turn.
fn save_at(folder: &Path, places: &[i8]) {
    let mut slot = Slot::open(folder, "walk");
    for place in places {
        let mut session = walk::start();
        session.command(place).unwrap();
        slot.write::<Walk>(session.state());
        slot.finish().unwrap().unwrap();
    }
}

fn load(folder: &Path) -> Result<(Option<f32>, usize), SaveError> {
    let loaded = Slot::open(folder, "walk").load::<Walk>(&walk::content(0.1))?;
    Ok((loaded.state.map(|state| state.at), loaded.set_aside.len()))
}

#[test]
fn a_loaded_game_goes_on_to_the_same_hash() {
    let mut played = walk::start();
    (0..100).for_each(|_| played.tick(1));
    let state = save::decode::<Walk>(&walk::content(0.1), save::encode::<Walk>(played.state()).as_bytes()).unwrap();
    let mut resumed = Session::<Walk>::resume(walk::content(0.1), state);
    for session in [&mut played, &mut resumed] {
        (0..100).for_each(|_| session.tick(-1));
    }
    assert_eq!(played.hash(), resumed.hash());
}

#[test]
fn the_newest_save_is_loaded_from_any_folder() {
    let root = tempfile::tempdir().unwrap();
    let folder = root.path().join("내 저장 폴더");
    assert_eq!(load(&folder), Ok((None, 0)));
    save_at(&folder, &[1, 2]);
    assert_eq!(load(&folder), Ok((Some(2.0), 0)));
}

#[test]
fn a_damaged_save_is_set_aside_and_the_last_good_one_is_used() {
    let damages: [fn(String) -> String; 3] =
        [|_| String::new(), |text| text[..40].to_owned(), |text| text.replace("\"at\":2.0", "\"at\":9.0")];
    for damage in damages {
        let folder = tempfile::tempdir().unwrap();
        save_at(folder.path(), &[1, 2]);
        let path = Slot::path(folder.path(), "walk");
        let damaged = damage(fs::read_to_string(&path).unwrap());
        fs::write(&path, &damaged).unwrap();
        assert_eq!(load(folder.path()), Ok((Some(1.0), 1)));
        assert_eq!(fs::read_to_string(folder.path().join("walk.save.damaged-1")).unwrap(), damaged);
    }
}

#[test]
fn a_newer_or_unfit_save_is_refused_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    save_at(folder.path(), &[1]);
    let unfit = Slot::open(folder.path(), "walk").load::<Walk>(&walk::content(0.0));
    assert_eq!(unfit.err(), Some(SaveError::Unfit("no stride".to_owned())));

    let (path, newer) = (Slot::path(folder.path(), "walk"), r#"{"format":1,"version":2,"anything":[]}"#);
    fs::write(&path, newer).unwrap();
    assert_eq!(load(folder.path()), Err(SaveError::Newer { format: 1, version: 2 }));
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn a_second_copy_cannot_take_the_slot() {
    let folder = tempfile::tempdir().unwrap();
    let first = Slot::open(folder.path(), "walk");
    assert!(first.lock_failure().is_none());
    assert_eq!(Slot::open(folder.path(), "walk").lock_failure().map(std::io::Error::kind), Some(ErrorKind::WouldBlock));
    drop(first);
    assert!(Slot::open(folder.path(), "walk").lock_failure().is_none());
}

#[test]
fn settings_keep_what_a_later_version_wrote() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    fs::write(&path, r#"{ "format": 1, "language": "ko", "music": 3, "ui_scale": 2 }"#).unwrap();
    let settings = Settings::load(folder.path()).unwrap();
    assert_eq!((settings.language, settings.music, settings.shake), (Some(Language::Korean), 3, 10));
    settings.store(folder.path()).unwrap();
    assert!(fs::read_to_string(&path).unwrap().contains("\"ui_scale\": 2"));

    fs::write(&path, "{").unwrap();
    assert!(Settings::load(folder.path()).unwrap_err().contains("settings.json.damaged-1"));
}

#[test]
fn two_copies_keep_each_others_settings() {
    let (folder, start) = (tempfile::tempdir().unwrap(), Settings::default());
    let (mut first, mut second) = (start.clone(), start.clone());
    (first.music, second.shake) = (3, 0);
    first.options.insert("eden.voices".to_owned(), 1);
    second.options.insert("caravan.zoom".to_owned(), 2);
    [first, second].iter().for_each(|copy| copy.store_changes(&start, folder.path()).unwrap());
    let stored = Settings::load(folder.path()).unwrap();
    assert_eq!((stored.music, stored.shake, stored.options.len()), (3, 0, 2));
}
