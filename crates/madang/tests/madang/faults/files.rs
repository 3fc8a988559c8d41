//! Files as people save them, and files that nobody should.

use std::fs;
use std::path::Path;
use std::sync::Arc;

use madang_core::content::Overlay;
use madang_core::{Game, Hash, Setup, save};
use madang_stage::{Assets, View};
use unicode_normalization::UnicodeNormalization;

use super::{content, forged, played, source};
use crate::madang;

fn content_as_people_save_it_plays_the_same<V: View>() {
    let ways: [fn(&str) -> Vec<u8>; 5] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.nfd().collect::<String>().into_bytes(),
        |text| match encoding_rs::EUC_KR.encode(text) {
            (bytes, _, false) => bytes.into_owned(),
            _ => text.into(),
        },
        |text| match serde_json::from_str::<serde_json::Value>(text) {
            Ok(json) => {
                format!("// mine\n{json:#}").replace("0,\n", "0 /* was 1 */,\n").replace("}\n", "},\n").into_bytes()
            }
            Err(_) => text.trim_end().into(),
        },
    ];
    let (clean, shipped) = (source(V::Game::ID), content::<V>());
    let expected = (Hash::of(&*shipped), played::<V>(&shipped, &Setup::default(), 600).hash());
    for way in ways {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in clean.built_in() {
            madang_core::platform::write(&folder.path().join(name), &way(text)).unwrap();
        }
        let saved = clean.clone().with_overlay(Overlay::read(V::Game::ID, folder.path()).unwrap()).unwrap();
        let content = Arc::new(saved.load::<V::Game>().unwrap());
        assert_eq!((Hash::of(&*content), played::<V>(&content, &Setup::default(), 600).hash()), expected);
        Assets::load(&saved).unwrap();
    }
}
for_each_game!(content_as_people_save_it_plays_the_same);

/// The error of a command that must fail, and stay within 200 MB where that can be enforced.
fn refusal(folder: &Path, arguments: &str) -> String {
    let mut command = std::process::Command::new("sh");
    command.args(["-c", "ulimit -d 200000; exec \"$@\"", "sh", env!("CARGO_BIN_EXE_madang")]);
    let ran = command.args(arguments.split(' ')).current_dir(folder).env("XDG_DATA_HOME", folder).output().unwrap();
    let errors = String::from_utf8(ran.stderr).unwrap();
    assert_eq!(ran.status.code(), Some(1), "{arguments}: {errors:.300}");
    errors
}

fn zeros(count: usize) -> String {
    format!("[{}0]", "0,".repeat(count))
}

#[test]
fn absurd_content_is_refused_by_its_limit() {
    for game in madang::games() {
        let (source, id) = (source(game.id), game.id);
        let table = source.built_in().keys().find(|name| !name.contains('/') && *name != "charts.json").unwrap();
        for (name, text, cause) in [
            (table.as_str(), " ".repeat(5 << 20), "over 4 MB"),
            (table, zeros(2_000_000), "more than 100000 values"),
            (table, "[".repeat(90_000), ""),
            (table, "[".repeat(40) + &"]".repeat(40), "32 deep"),
            (table, "[1e999]".to_owned(), "out of range"),
            ("text/en.ftl", format!("a = {}", "{ ".repeat(1_000_000)), "32 deep"),
            ("sprites/mine.sprite", "x\n".repeat(2_000_000), ""),
        ] {
            let folder = tempfile::tempdir().unwrap();
            madang_core::platform::write(&folder.path().join("d").join(name), text.as_bytes()).unwrap();
            let errors = refusal(folder.path(), &format!("check {id} --content d"));
            assert!(errors.contains(name) && errors.contains(cause), "{id} {name}: {errors:.300}");
        }
    }
    let folder = tempfile::tempdir().unwrap();
    (0..12).for_each(|name| fs::write(folder.path().join(format!("{name}.json")), " ".repeat(3 << 20)).unwrap());
    assert!(refusal(folder.path(), "check eden --content .").contains("over 32 MB in all"));
}

#[test]
fn absurd_replays_are_refused_by_their_limit() {
    let folder = tempfile::tempdir().unwrap();
    madang(folder.path(), "sim caravan --bot random --runs 1 --record good").ok();
    let good = fs::read_to_string(folder.path().join("good")).unwrap();
    let with = |entries: &str| good.replacen("},{\"command\"", &format!("}},{entries}{{\"command\""), 1);
    for (text, cause) in [
        (" ".repeat(65 << 20), "over 64 MB"),
        ("[".repeat(1 << 20), "not a whole replay"),
        (with(&"{\"command\":0},".repeat(4_000_000)), "more than 1500000 entries"),
        (with(&"{\"command\":0},".repeat(1_400_000)), "not known"),
        (with(&format!("{{\"command\":{}}},", zeros(20_000_000))), "not known"),
        (with(&"{\"hold\":[null,65535]},".repeat(1000)), "over 100 hours"),
        (good.replacen("\"sets\":[", &format!("\"sets\":[{}\"\"", "\"\",".repeat(9_000_000)), 1), "values"),
    ] {
        fs::write(folder.path().join("bad"), text).unwrap();
        let errors = refusal(folder.path(), "replay bad --verify");
        assert!(errors.contains("bad: ") && errors.contains(cause), "{cause}: {errors:.300}");
    }
}

#[test]
fn absurd_saves_are_refused_by_their_limit() {
    type Eden = eden_view::Screens;
    let good = save::encode::<eden_rules::Eden>(played::<Eden>(&content::<Eden>(), &Setup::default(), 10).state());
    let folder = tempfile::tempdir().unwrap();
    for (text, cause) in [
        (" ".repeat(33 << 20), "over 32 MB"),
        ("{\"a\":".repeat(1 << 20), "damaged"),
        (forged(&good, |state| state["more"] = vec![0; 5_000_000].into()), "more than 4000000 values"),
    ] {
        fs::write(folder.path().join("eden.save"), text).unwrap();
        let errors = refusal(folder.path(), "saves export out --save-dir .");
        assert!(errors.contains("eden.save") && errors.contains(cause), "{cause}: {errors:.300}");
    }
    let export = format!("{{\"format\":1,\"saves\":{{}},\"settings\":{{\"a\":{}}}}}", zeros(4_000_000));
    fs::write(folder.path().join("export"), export).unwrap();
    assert!(refusal(folder.path(), "saves import export --save-dir .").contains("more than 10000 values"));
}
