//! What a designer's edits may and may not do.

use std::sync::Arc;

use bagel_rules::content::SkillId;
use bagel_rules::{Bagel, Content};
use madang_core::Game;
use madang_core::content::Overlay;

use crate::{Bakery, CONTENT, SOURCE, load, setup};

#[track_caller]
fn assert_refused(set: &str, words: &[&str]) {
    let error = load(&[set]).map(drop).unwrap_err();
    assert!(words.iter().all(|word| error.contains(word)), "{error}");
}

fn with_skills(entries: &str) -> Result<Content, String> {
    let mut overlay = Overlay::default();
    overlay.files.insert("skills.json".to_owned(), format!("[{entries}]"));
    SOURCE
        .clone()
        .with_overlay(overlay)
        .and_then(|source| source.load::<Bagel>())
        .map_err(|problems| problems.to_string())
}

fn butter(parent: &str, planet: u32) -> String {
    format!(
        r#"{{"id": "dough_butter", "branch": "dough", "max_level": 5, "planet": {planet}, "requires": ["{parent}"],
            "effects": [{{"stat": "dough_value", "op": "percent", "amount": 0.5}}]}}"#
    )
}

#[test]
fn a_broken_tree_is_refused_by_the_names_of_its_nodes() {
    assert_refused(
        r#"skills.dough_value1.requires=["dough_chewy"]"#,
        &["cycle", "`dough_value1`", "`dough_start1`", "`dough_chewy`"],
    );
    assert_refused(r#"skills.oven_hot.requires=["oven_hot"]"#, &["cycle", "`oven_hot` requires `oven_hot`"]);
    assert_refused("skills.rack_chute.requires=[]", &["unreachable", "`rack_chute`"]);
    assert_refused(
        r#"skills.guest_wait.requires=["guest_bnd1"]"#,
        &["missing", "`guest_wait`", "did you mean `guest_bond1`"],
    );
    assert_refused("skills.merge_big.max_level=4", &["`merge_big`", "1, 3, 5 or 10"]);
    assert_refused("skills.merge_big.max_level=0", &["`merge_big`", "1, 3, 5 or 10"]);
    assert_refused("skills.dough_value1.planet=2", &["`dough_start1`", "`dough_value1`"]);
    assert_refused("skills.dough_cosmic.planet=7", &["dough_cosmic", "no planet 7"]);
    assert_refused("skills.oven_hot.branch=ovn", &["oven_hot", "did you mean `oven`"]);
}

#[test]
fn crossing_lines_are_refused_by_the_names_of_their_ends() {
    assert_refused(
        r#"skills.dough_gold.requires=["dough_value2","dough_start2"]"#,
        &["crosses", "`dough_start2` to `dough_gold`"],
    );
    assert_refused(
        r#"skills.dough_gold.requires=["dough_value2","merge_tier2"]"#,
        &["crosses", "`merge_tier2` to `dough_gold`"],
    );
}

#[test]
fn numbers_that_would_break_the_rules_are_refused() {
    assert_refused("skills.dough_value1.effects.0.when=exact", &["dough_value1", "`exact`", "`dough_value`"]);
    assert_refused("stats.drop_rate.base=0", &["stats.drop_rate.base"]);
    assert_refused("oven.pitch_x=1", &["oven.pitch_x", "does not fit"]);
    assert_refused("oven.speed_cap=100", &["oven.speed_cap", "pass through"]);
    assert_refused("planets.wheatfield.side_goal.tier=6", &["wheatfield", "tier 6"]);
    assert_refused("regulars.snail.favourite=cheese", &["snail", "not on the menu"]);
    assert_refused("orders.hearts=[20,10]", &["orders.hearts"]);
}

#[test]
fn a_bad_setup_says_what_is_wrong() {
    for (pairs, words) in [
        ("planet=7", "1 to 6"),
        ("tree=44", "103, 43"),
        ("skills=dough_valu1", "did you mean `dough_value1`"),
        ("skills=dough_chewy:4", "0 to 3"),
        ("rack=5", "1 to 4"),
        ("rack=1:plain:NaN", "ripeness"),
        ("hearts=6", "at most 5"),
    ] {
        let error = Bagel::start(&CONTENT, (), &setup(pairs), 1).map(drop).unwrap_err();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn a_104th_skill_needs_no_code() {
    let content = Arc::new(with_skills(&butter("dough_value1", 1)).unwrap());
    let mut bakery = Bakery::with(&content, "shifts=6", 1);
    let richer = bakery.play("expert");
    assert!(bakery.state.profile.skills["dough_butter"] > 0);
    assert!(richer["coins"] > 1.3 * Bakery::new("shifts=6").play("expert")["coins"]);
    assert!(richer["repays.dough_butter"] < 3.0);
}

#[test]
fn a_new_skill_finds_room_on_any_node_and_moves_no_other() {
    for parent in &CONTENT.skills {
        let content = with_skills(&butter(&parent.id, 6)).unwrap();
        assert!(CONTENT.ids().all(|skill: SkillId| content[skill].at() == CONTENT[skill].at()));
        assert!(content.skills[103].at().distance(parent.at()) < 1.8, "{}", parent.id);
    }
}

#[test]
fn a_chain_can_grow_and_shrink() {
    let longer = format!(r#"{}, {{"id": "dough_gold", "requires": ["dough_butter"]}}"#, butter("dough_value2", 3));
    let shorter = r#"{"id": "dough_spring", "remove": true}, {"id": "dough_hits3", "requires": ["dough_hits2"]}"#;
    for change in [&longer, shorter] {
        let content = with_skills(change).unwrap();
        assert!(content.edges().all(|(from, to)| (0.75..1.3).contains(&content[from].at().distance(content[to].at()))));
    }
}
