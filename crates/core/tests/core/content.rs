use madang_core::content::{Faults, MANIFEST, Source};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use schemars::JsonSchema;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;

use crate::{overlay, source};

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
struct Tables {
    tools: Vec<Tool>,
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Tool {
    id: String,
    damage: u32,
    #[schemars(range(min = 0.1))]
    cooldown: f32,
    form: Form,
    #[serde(default)]
    levels: Vec<u8>,
    note: Option<String>,
    needs: Option<String>,
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
enum Form {
    Swing { arc: f32 },
    Shot { speed: f32 },
}

const TOOLS: &str = r#"[
  { "id": "club", "damage": 18, "cooldown": 1.5, "form": { "kind": "swing", "arc": 120 }, "levels": [1, 2] },
  { "id": "old.bow", "damage": 9, "cooldown": 2, "form": { "kind": "shot", "speed": 700 } }
]"#;

fn read(source: &Source) -> Result<Vec<Tool>, String> {
    let check = |tables: &mut Tables, faults: &mut Faults| {
        for tool in &tables.tools {
            if let Some(needs) = &tool.needs {
                faults.find(
                    format!("tools.{}.needs", tool.id),
                    "tool",
                    needs,
                    tables.tools.iter().map(|tool| tool.id.as_str()),
                );
            }
        }
    };
    source.tables("", check).map(|tables: Tables| tables.tools).map_err(|problems| problems.to_string())
}

fn with_file(bytes: impl AsRef<[u8]>) -> Result<Vec<Tool>, String> {
    let layered = source(&[("tools.json", TOOLS)]).with_overlay(overlay(&[("tools.json", bytes.as_ref())])?);
    read(&layered.map_err(|problems| problems.to_string())?)
}

fn with_set(set: &str) -> Result<Vec<Tool>, String> {
    read(&source(&[("tools.json", TOOLS)]).with_sets([set]).map_err(|problems| problems.to_string())?)
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(result: Result<T, String>, endings: &[&str]) {
    let error = result.unwrap_err();
    assert_eq!(error.lines().count(), endings.len(), "{error}");
    for (line, ending) in error.lines().zip(endings) {
        assert!(line.ends_with(ending), "{line}\ndoes not end with\n{ending}");
    }
}

#[test]
fn an_overlay_merges_by_id_and_field() {
    let tools = with_file(r#"[{ "id": "club", "damage": 20, "form": { "arc": 90 }, "levels": [7] }]"#).unwrap();
    assert_eq!((tools[0].damage, tools[0].cooldown), (20, 1.5));
    assert_eq!((&tools[0].form, &tools[0].levels), (&Form::Swing { arc: 90.0 }, &vec![7]));
    assert_eq!(tools[1].damage, 9);
}

#[test]
fn an_overlay_adds_removes_and_changes_kind() {
    let tools = with_file(
        r#"[{ "id": "old.bow", "remove": true }, { "id": "club", "form": { "kind": "shot", "speed": 1 } },
            { "id": "axe", "damage": 1, "cooldown": 1, "form": { "kind": "swing", "arc": 1 } }]"#,
    )
    .unwrap();
    assert_eq!(tools.iter().map(|tool| tool.id.as_str()).collect::<Vec<_>>(), ["club", "axe"]);
    assert_eq!(tools[0].form, Form::Shot { speed: 1.0 });
}

#[test]
fn every_mistake_is_told_at_once_with_its_place() {
    let file = "[\n  { \"id\": \"club\",\n    \"damge\": 20,\n    \"cooldown\": \"fast\" },\n  \
                { \"id\": \"old.bow\", \"damage\": 1.5, \"cooldown\": 0,\n    \"form\": { \"kind\": \"swng\" } }\n]";
    assert_refused(
        with_file(file),
        &[
            "tools.json:3:5: tools.club: unknown field `damge`; did you mean `damage`?",
            "tools.json:4:17: tools.club.cooldown: expected a number, found \"fast\"",
            "tools.json:5:32: tools.old.bow.damage: expected a whole number, found 1.5",
            "tools.json:5:49: tools.old.bow.cooldown: expected at least 0.1, found 0",
            "tools.json:6:23: tools.old.bow.form: unknown kind `swng`; did you mean `swing`?",
        ],
    );
}

#[test]
fn a_games_own_fault_is_placed_too() {
    let refused = with_file("[\n{ \"id\": \"old.bow\",\n  \"needs\": \"clob\" }]");
    assert_refused(refused, &["tools.json:3:12: tools.old.bow.needs: unknown tool `clob`; did you mean `club`?"]);
}

#[test]
fn repeats_gaps_and_absurdities_are_refused() {
    assert_refused(
        with_file(r#"[{ "id": "club", "damage": 1, "damage": 2 }]"#),
        &[":1:31: the field `damage` is given twice"],
    );
    assert_refused(with_file(r#"[{ "id": "club" }, { "id": "club" }]"#), &[":1:28: the id `club` is given twice"]);
    assert_refused(
        with_file(r#"[{ "id": "axe", "damage": 1, "cooldown": 1 }]"#),
        &["tools.axe: the field `form` is missing"],
    );
    assert_refused(with_file(r#"[{ "id": "clab", "remove": true }]"#), &["unknown id `clab`; did you mean `club`?"]);
    assert_refused(
        with_file(r#"[{ "id": "club", "cooldown": 1e308 }]"#),
        &["expected at most 1000000000, found 1e+308"],
    );
    assert_refused(with_file(r#"[{ "id": "club", "cooldown": 1e999 }]"#), &["the number is out of range"]);
    assert_refused(with_file("[".repeat(40) + &"]".repeat(40)), &["values are nested more than 32 deep"]);
    assert_refused(with_file(""), &["tools.json: the file is empty"]);
    assert_refused(with_file(vec![b' '; 5 << 20]), &["tools.json: the file is over 4 MB"]);
    assert!(with_file(r#"[{ "id": "club" "damage": 1 }]"#).unwrap_err().contains("tools.json:1:"));
}

#[test]
fn files_load_as_people_save_them() {
    let plain = "[\n  // 몽둥이\n  { \"id\": \"club\", \"damage\": 8.0, \"note\": \"한글\", },\n]\n";
    let utf16 = |order: fn(u16) -> [u8; 2], mark: &str| {
        (mark.to_owned() + plain).encode_utf16().flat_map(order).collect::<Vec<_>>()
    };
    for bytes in [
        plain.as_bytes().to_vec(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")).into_bytes(),
        plain.replace('\n', "\r").into_bytes(),
        plain.nfd().collect::<String>().into_bytes(),
        encoding_rs::EUC_KR.encode(plain).0.into_owned(),
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        utf16(u16::to_le_bytes, ""),
    ] {
        let tools = with_file(bytes).unwrap();
        assert_eq!((tools[0].damage, tools[0].note.as_deref()), (8, Some("한글")));
    }
}

#[test]
fn set_changes_one_value() {
    assert_eq!(with_set("tools.club.damage=20").unwrap()[0].damage, 20);
    assert_eq!(with_set("tools.old.bow.form.speed=5").unwrap()[1].form, Form::Shot { speed: 5.0 });
    assert_eq!(with_set("tools.club.levels.1=9").unwrap()[0].levels, [1, 9]);
    assert_eq!(with_set("tools.club.note=heavy").unwrap()[0].note.as_deref(), Some("heavy"));
    assert!(with_set("tools.*.damage=3").unwrap().iter().all(|tool| tool.damage == 3));
}

#[test]
fn a_change_that_would_do_nothing_is_refused() {
    assert_refused(with_set("tool.club.damage=1"), &["unknown file `tool`; did you mean `tools`?"]);
    assert_refused(with_set("tools.clob.damage=1"), &["unknown id `clob`; did you mean `club`?"]);
    assert_refused(
        with_set("tools.club.damge=1"),
        &["--set tools.club.damge=1: tools.club: unknown field `damge`; did you mean `damage`?"],
    );
    assert_refused(with_set("tools.club.levels.2=1"), &["`2` is no index of this list of 2, counted from 0"]);
    let misnamed =
        source(&[("tools.json", TOOLS)]).with_overlay(overlay(&[("tool.json", b"[]"), ("notes.md", b"")]).unwrap());
    assert_refused(
        misnamed.map_err(|problems| problems.to_string()),
        &["unknown file `tool.json`; did you mean `tools.json`?"],
    );
}

#[test]
fn another_games_or_a_newer_export_is_refused() {
    assert!(overlay(&[(MANIFEST, br#"{ "game": "walk", "format": 1 }"#)]).is_ok());
    assert_refused(
        overlay(&[(MANIFEST, br#"{ "game": "run", "format": 1 }"#)]),
        &["this content is for `run`, not `walk`"],
    );
    assert_refused(
        overlay(&[(MANIFEST, br#"{ "format": 2 }"#)]),
        &["content format 2 needs a newer Madang; this one reads up to 1"],
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_mangled_file_loads_or_is_refused_by_name(at in 0..TOOLS.len(), cut in 0..12usize, put in "[\\[\\]{}\",:0-9a-z한 ]{0,4}") {
        let mangled = format!("{}{put}{}", &TOOLS[..at], &TOOLS[(at + cut).min(TOOLS.len())..]);
        if let Err(error) = with_file(mangled) {
            prop_assert!(error.lines().all(|line| line.contains("tools.json")), "{}", error);
        }
    }
}

#[test]
fn an_overlay_replaces_a_text_file_whole_and_names_its_folder() {
    let built_in = source(&[("maps/a.map", "old"), ("maps/b.map", "kept"), ("script/a.script", "other")]);
    let layered = built_in.with_overlay(overlay(&[("maps/a.map", b"new\r\n")]).unwrap()).unwrap();
    let files: Vec<_> = layered.texts("maps/").collect();
    assert_eq!(files.iter().map(|file| file.text).collect::<Vec<_>>(), ["new\n", "kept"]);
    assert!(files[0].label.ends_with("/maps/a.map") && files[1].label == "maps/b.map");
}
