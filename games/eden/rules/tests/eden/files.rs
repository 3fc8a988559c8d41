//! Broken scripts and maps are refused by file and line, and the maps are lively.

use std::collections::BTreeSet;

use eden_rules::map::{Ground, Terrain};
use eden_rules::{Eden, Id};
use madang_core::content::Source;

use crate::{CONTENT, SOURCE};

/// The errors that a line added to a file gives, and that line's place.
pub fn adding(file: &str, line: &str) -> (String, String) {
    let files = SOURCE
        .built_in()
        .iter()
        .map(|(name, text)| (name.clone(), text.clone()))
        .chain([(file.to_owned(), String::new())]);
    let old = SOURCE.built_in().get(file).map_or("", |text| text.trim_end());
    let files = files.map(|(name, text)| if name == file { (name, format!("{old}\n{line}\n")) } else { (name, text) });
    let errors = Source::new(files).load::<Eden>().err().map(|problems| problems.to_string()).unwrap_or_default();
    (errors, format!("{file}:{}:", old.lines().count().max(1) + line.lines().count()))
}

#[test]
fn a_broken_script_or_map_is_refused_with_its_file_and_line() {
    let script = [
        ("== x\n! dance on", "unknown command `dance`"),
        ("== x\n! wait soon", "`soon` is not a whole number"),
        ("== x\n! fx pillar on", "only for a scene with `peak=1`"),
        ("== x\nx_1 yeomyung | 네 | Yes", "did you mean `yeomyeong`?"),
        ("== x\nx_1 on | 한 언어뿐", "expected `ID SPEAKER MOOD | Korean | English`"),
        ("== x\nx_1 on | {nobody} | Yes", "unknown token `nobody`"),
        ("== x\nx_1 on | 네 | Yes\nx_1 on | 네 | Yes", "the line `x_1` is already at"),
        ("== x\n-> nowhere_at_all", "unknown scene"),
        ("== a0_open", "is already at"),
    ];
    let map = [
        ("prop tre 3,3", "did you mean `tree`?"),
        ("dew 900,3", "outside this map"),
        ("bud 3;3", "is not a tile"),
        ("way road gate_99 3,3", "no map `road` with the mark `gate_99`"),
        ("haze 1,1 2,2 until a0_bent", "did you mean `a0_bend`?"),
    ];
    let cases =
        script.map(|case| ("script/act7.script", case)).into_iter().chain(map.map(|case| ("maps/edengo.map", case)));
    for (file, (line, cause)) in cases {
        let (errors, place) = adding(file, line);
        assert!(errors.starts_with(&place) && errors.contains(cause), "{line}: {errors}");
    }
    assert!(adding("script/act7.script", "== x\n-> y\n== y\n-> x").0.contains("can come back to itself"));
}

#[test]
fn a_designer_s_new_step_goes_where_it_says() {
    let step = r#"[{"id": "a1_more", "act": 1, "follows": "a1_bed"}]"#;
    let mut overlay = madang_core::content::Overlay::default();
    overlay.files.insert("story.json".to_owned(), step.to_owned());
    let content = SOURCE.clone().with_overlay(overlay).unwrap().load::<Eden>().unwrap();
    assert!(content.story.windows(2).any(|pair| pair[0].id == "a1_bed" && pair[1].id == "a1_more"));
}

#[test]
fn the_maps_have_the_spec_s_sizes_and_something_answers_within_8_tiles_of_any_path() {
    let sizes: Vec<_> = CONTENT.maps.iter().map(|map| (map.width, map.height)).take(8).collect();
    assert_eq!(sizes, [(48, 32), (64, 48), (72, 40), (56, 56), (80, 56), (48, 72), (96, 40), (64, 48)]);
    let done: BTreeSet<Id> = CONTENT.story.iter().map(|step| step.id).collect();
    for map in &CONTENT.maps {
        let ground = Ground::new(map, &done);
        let is_path =
            |at| ground.is_clear(at) && !matches!(ground.terrain(at), Terrain::Grass | Terrain::Meadow | Terrain::Soil);
        for at in ground.area().tiles().filter(|&at| is_path(at)) {
            let answers = ground.things.iter().any(|thing| thing.at.distance(at) <= 8.0);
            assert!(answers || ground.winds.iter().any(|wind| wind.area.grown(5).contains(at)), "{} {at:?}", map.id);
        }
        assert!(ground.props.iter().map(|prop| prop.id).collect::<BTreeSet<_>>().len() >= 12, "{}", map.id);
    }
}
