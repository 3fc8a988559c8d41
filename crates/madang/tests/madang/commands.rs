use std::fs;

use serde_json::Value;

use crate::madang;

fn hashes(report: &Value) -> Vec<&str> {
    report["runs"].as_array().unwrap().iter().map(|run| run["hash"].as_str().unwrap()).collect()
}

#[test]
fn the_built_in_content_passes_check() {
    assert_eq!(
        madang(tempfile::tempdir().unwrap().path(), "check").ok(),
        "survivors: ok\neden: ok\ncaravan: ok\nbagel: ok\n"
    );
}

#[test]
fn random_input_wins_nothing_and_threads_change_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let sim = |jobs| {
        madang(folder.path(), &format!("sim survivors --bot random --runs 6 --seed 40 --json --jobs {jobs}")).json()
    };
    let report = sim(1);
    assert_eq!((report["game"].as_str(), report["bot"].as_str()), (Some("survivors"), Some("random")));
    for (run, seed) in report["runs"].as_array().unwrap().iter().zip(40..) {
        assert_eq!((run["seed"].as_u64(), run["outcome"].as_str()), (Some(seed), Some("lost")));
        assert!(run["ticks"].as_u64() > Some(0) && run["metrics"].is_object());
    }
    assert!(report["summary"].is_object() && report["targets"].is_array());
    assert_eq!(report, sim(3));
}

#[test]
fn the_expert_wins_whole_runs_and_its_replay_verifies() {
    let folder = tempfile::tempdir().unwrap();
    let report = madang(folder.path(), "sim survivors --bot expert --runs 4 --json --record best.replay").json();
    let won: Vec<_> = report["runs"].as_array().unwrap().iter().filter(|run| run["outcome"] == "won").collect();
    assert!(!won.is_empty());
    // Fifteen minutes and a dawn.
    assert!(won.iter().all(|run| run["ticks"].as_u64() >= Some(16 * 60 * 60)));
    assert!(madang(folder.path(), "replay best.replay --verify").ok().contains(hashes(&report)[0]));

    let changed = madang(folder.path(), "replay best.replay --verify --set weapons.talisman.damage=11");
    assert_eq!(changed.code, 1);
    assert!(changed.errors.contains("best.replay: recorded with content"), "{}", changed.errors);
    madang(folder.path(), "shot survivors --replay best.replay --tick 600 -o moment.png --size 640x360").ok();
    assert!(fs::read(folder.path().join("moment.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn an_exported_folder_is_edited_and_its_mistakes_are_placed() {
    let folder = tempfile::tempdir().unwrap();
    let sim = |more: &str| {
        madang(folder.path(), &format!("sim survivors --bot random --runs 1 --json --setup character=exorcist {more}"))
    };
    madang(folder.path(), "export survivors d").ok();
    assert!(folder.path().join("d/schemas/weapons.schema.json").exists());
    let plain = sim("").json();
    assert_eq!(hashes(&plain), hashes(&sim("--content d").json()));

    let path = folder.path().join("d/weapons.json");
    let original = fs::read_to_string(&path).unwrap();
    let line = original.lines().position(|line| line.contains("\"damage\": 10,")).unwrap() + 1;
    let edit = |with| fs::write(&path, original.replacen("\"damage\": 10,", with, 1)).unwrap();
    edit("\"damage\": 4,");
    let weaker = sim("--content d --record edited.replay").json();
    assert_ne!(hashes(&plain), hashes(&weaker));
    assert_eq!(hashes(&weaker), hashes(&sim("--set weapons.talisman.damage=4").json()));
    assert_eq!(madang(folder.path(), "export survivors d").code, 1, "an edit must not be overwritten unasked");

    for (with, cause) in [
        ("\"damge\": 10,", "unknown field `damge`; did you mean `damage`?"),
        ("\"damage\": \"ten\",", "damage: expected a number"),
    ] {
        edit(with);
        for refused in [sim("--content d"), madang(folder.path(), "check survivors --content d")] {
            assert_eq!(refused.code, 1);
            assert!(
                refused.errors.contains(&format!("d/weapons.json:{line}:")) && refused.errors.contains(cause),
                "{}",
                refused.errors
            );
        }
    }
    // The replay carries the edit, and needs the folder no more.
    madang(folder.path(), "replay edited.replay --verify").ok();
}

#[test]
fn check_finds_what_a_new_entry_lacks() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("d/text")).unwrap();
    let passive = r#"[{ "id": "whetstone", "max_level": 5, "effects": [{ "stat": "attack", "amount": 0.2 }] }]"#;
    fs::write(folder.path().join("d/passives.json"), passive).unwrap();
    fs::write(folder.path().join("d/text/en.ftl"), "name-ink = Ink 🖌\n").unwrap();
    let refused = madang(folder.path(), "check survivors --content d");
    assert_eq!(refused.code, 1);
    for cause in [
        "`icon.whetstone` is missing",
        "text/ko.ftl: the message `name-whetstone` is missing",
        "en.ftl:1:1: name-ink: the font has no",
    ] {
        assert!(refused.errors.contains(cause), "{}", refused.errors);
    }
}

#[test]
fn show_prints_tables_as_arrays_of_objects_with_ids() {
    let folder = tempfile::tempdir().unwrap();
    for table in madang(folder.path(), "show survivors").ok().lines() {
        let rows = madang(folder.path(), &format!("show survivors {table} --json")).json();
        assert!(rows.as_array().unwrap().iter().all(|row| row["id"].is_string()), "{table}");
    }
    let count =
        |table| madang(folder.path(), &format!("show survivors {table} --json")).json().as_array().unwrap().len();
    assert_eq!(["weapons", "evolutions", "passives", "curses", "bosses"].map(count), [12, 12, 20, 6, 9]);
    assert_eq!(madang(folder.path(), "show survivors bosses --json").json()[0]["hp"].as_f64(), Some(3000.0));
}

#[test]
fn the_arena_fights_any_units_with_any_gear() {
    let folder = tempfile::tempdir().unwrap();
    let report = madang(folder.path(), "arena sorceress+staff_of_olgreb 3_orc --runs 50 --json").json();
    let [witch, orcs] = [0, 1].map(|side| &report["sides"][side]);
    assert_eq!(
        [&witch["wins"], &orcs["wins"], &report["draws"]].map(|count| count.as_u64().unwrap()).iter().sum::<u64>(),
        50
    );
    assert!(witch["wins"].as_u64() > orcs["wins"].as_u64() && !witch["spells"].as_object().unwrap().is_empty());
    assert!(madang(folder.path(), "arena sorceres orc").errors.contains("did you mean `sorceress`?"));
}

#[test]
fn with_no_display_play_says_so_in_one_line() {
    for line in ["play survivors", "arena knight orc --watch", ""] {
        let ran = madang(tempfile::tempdir().unwrap().path(), line);
        assert_eq!((ran.code, ran.errors.lines().count()), (1, 1), "{}", ran.errors);
        assert!(ran.errors.contains("no display"));
    }
}

#[test]
fn wrong_usage_exits_with_2_and_refused_input_with_1() {
    let folder = tempfile::tempdir().unwrap();
    for (line, code, cause) in [
        ("sim surviver", 2, "did you mean `survivors`?"),
        ("sim survivors --bot exprt", 2, "did you mean `expert`?"),
        ("sim survivors --runs 0", 2, "--runs"),
        ("compare survivors --set weapons.talismen.damage=1", 1, "did you mean `talisman`?"),
        ("compare survivors --bot idle --runs 1 --metric kils", 2, "did you mean `kills`?"),
        ("tune survivors --vary horde.hp_grwth=0..1 --target won=0.5", 1, "did you mean `hp_growth`?"),
        ("tune survivors --vary horde.hp_growth=0..1 --target wn=0.5 --bot idle --runs 2", 2, "did you mean `won`?"),
        ("tune survivors --vary horde.hp_growth=1..0 --target won=0.5", 2, "the lower first"),
        ("tune survivors --vary horde.hp_growth=0..1 --target won=0.5 --write", 2, "--content"),
        ("shot survivors", 2, "--list"),
        ("shot survivors --scene titel -o x.png", 2, "did you mean `title`?"),
        ("sim survivors --setup stag=river", 1, "did you mean `stage`?"),
        ("sim survivors --content nowhere", 1, "nowhere: "),
        ("replay nowhere --verify", 1, "nowhere: "),
    ] {
        let ran = madang(folder.path(), line);
        assert!(ran.code == code && ran.errors.contains(cause), "{line}: {} {}", ran.code, ran.errors);
    }
}
