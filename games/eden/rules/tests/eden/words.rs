//! The script's floors, its reach, and the forbidden-word lint.

use std::collections::BTreeSet;

use eden_rules::Id;
use eden_rules::content::{GARDENER, Role};
use eden_rules::script::{Beat, Line, Tally, Then};
use madang_core::text::Language;

use crate::CONTENT;
use crate::files::adding;

#[test]
fn the_lint_catches_a_planted_word_in_either_language_and_spares_look_alikes() {
    let planted = [
        ("script/act7.script", "== x\nx_1 on | 이건 구원이야 | Yes", "구원"),
        ("script/act7.script", "== x\n? x_1 | 네 | What a GLORIOUS day", "glorious"),
        ("script/act7.script", "== x\nx_1 - | 네 | Game over.", "game over"),
        ("text/ko.ftl", "planted = 저장 실패", "실패"),
        ("text/en.ftl", "planted = Saving failed", "failed"),
    ];
    for (file, line, word) in planted {
        let (errors, place) = adding(file, line);
        assert!(errors.starts_with(&place) && errors.contains(&format!("`{word}` is a forbidden word")), "{errors}");
    }
    assert_eq!(CONTENT.forbidden.find("걷기도 좋고 sing a single goddess's song"), None);
    let named = crate::SOURCE.with_sets(["gifts.tea.english=Holy tea"]).unwrap().load::<eden_rules::Eden>();
    assert!(named.unwrap_err().to_string().contains("`holy` is a forbidden word"));
}

#[test]
fn particles_follow_the_name() {
    let line = |korean: &str| Line {
        korean: korean.to_owned(),
        english: korean.to_owned(),
        place: madang_core::Place::file(""),
        ..*CONTENT.script.lines.values().next().unwrap()
    };
    let fill =
        |text, language| line(text).filled(&CONTENT, language, &Tally { soil: 120, ..Tally::default() }).unwrap();
    assert_eq!(
        fill("{on:이/가} {meari:이/가} {oneul:으로/로} {pum:아/야} {soil:을/를}", Language::Korean),
        "온이 메아리가 오늘로 품아 120을"
    );
    assert_eq!(fill("{yeomyeong:이/가}", Language::English), "Yeomyeong");
}

/// A scene and those that it jumps to.
fn chain(root: Id) -> BTreeSet<Id> {
    let (mut found, mut open) = (BTreeSet::new(), vec![root]);
    while let Some(scene) = open.pop() {
        for beat in
            CONTENT.script.scene(scene).filter(|_| found.insert(scene)).into_iter().flat_map(|scene| &scene.beats)
        {
            match beat {
                Beat::Jump(to) | Beat::If { to, .. } => open.extend(*to),
                Beat::Ask(choices) => open.extend(
                    choices.iter().filter_map(|choice| if let Then::Jump(to) = choice.then { to } else { None }),
                ),
                _ => {}
            }
        }
    }
    found
}

/// The scenes that the rules need, and those that they play if they are there.
fn cued() -> [Vec<String>; 2] {
    let (mut needed, mut optional) = (Vec::new(), Vec::new());
    let mut add = |is_needed: bool, patterns: &str, id: &str| {
        (if is_needed { &mut needed } else { &mut optional })
            .extend(patterns.split(' ').map(|pattern| pattern.replace('*', id)));
    };
    for step in &CONTENT.story {
        add(true, if step.task.is_some() { "goal_* hint_*" } else { "*" }, &step.id);
        add(false, "* *_done", &step.id);
        step.at.iter().for_each(|_| add(true, "goal_*", &step.id));
    }
    CONTENT
        .puzzles
        .iter()
        .filter(|puzzle| puzzle.favour.is_some())
        .for_each(|puzzle| add(true, "* *_done goal_*", &puzzle.id));
    for lion in &CONTENT.lions {
        add(
            true,
            "lion_*_lore lion_*_hint lion_*_meet lion_*_wake lion_*_talk lion_*_play lion_*_gift lion_*_grow",
            &lion.id,
        );
    }
    for person in CONTENT.people.iter().filter(|person| person.id != GARDENER) {
        if matches!(person.role, Role::Eden | Role::Woken) {
            add(person.id != "geusaram", "bond_*_3 bond_*_5 bond_*_7", &person.id);
            add(true, "talk_*_1 fav_* a6_call_*", &person.id);
            add(false, "gift_* play_* a4_ring_* a6_pum_*", &person.id);
        } else {
            add(person.id != "newcomer", "greet_*", &person.id);
        }
        if !person.wisps.is_empty() {
            add(true, "wisp_*_1 wisp_*_2 wisp_*_3 sleep_* a7_door_* a7_wrong_* a7_home_*", &person.id);
        }
        person.door.iter().for_each(|_| add(true, "door_*_take door_*_no", &person.id));
    }
    CONTENT.regions.iter().for_each(|region| add(true, "nook_*_1 nook_*_2", &region.id));
    add(
        true,
        "goal_roam camp_tally help_offer fog_return on_shrinks hum_muffled boat_eddy clash door_cold door_again door_early",
        "",
    );
    add(true, "gift_any play_any visitor_greet", "");
    let people = CONTENT.people.iter().map(|person| format!("talk_{}", person.id));
    for series in people.chain((0..8).flat_map(|act| [format!("banter_a{act}"), format!("camp_a{act}")])) {
        optional.extend(
            (1..)
                .map(|number| format!("{series}_{number}"))
                .take_while(|scene| CONTENT.script.scene(scene.as_str()).is_some()),
        );
    }
    [needed, optional]
}

#[test]
fn every_scene_that_the_rules_need_is_there_and_every_scene_can_be_reached() {
    let [needed, optional] = cued();
    let missing: Vec<_> = needed.iter().filter(|scene| CONTENT.script.scene(scene.as_str()).is_none()).collect();
    assert!(missing.is_empty(), "{missing:?}");
    let reached: BTreeSet<Id> = needed.iter().chain(&optional).flat_map(|scene| chain(Id::new(scene))).collect();
    let strays: Vec<_> = CONTENT.script.scenes.keys().filter(|scene| !reached.contains(scene)).collect();
    assert!(strays.is_empty(), "{strays:?}");
}

#[test]
fn the_script_meets_its_floors() {
    let script = &CONTENT.script;
    let count = |prefixes: &[&str]| {
        let scenes = script.scenes.keys().filter(|scene| prefixes.iter().any(|prefix| scene.starts_with(prefix)));
        scenes.map(|scene| script.lines_of(scene).count()).sum::<usize>()
    };
    let acts: Vec<usize> = (0..8).map(|act| count(&[&format!("a{act}_")])).collect();
    assert!(acts.iter().zip([35, 95, 80, 85, 90, 70, 90, 55]).all(|(&lines, floor)| lines >= floor), "{acts:?}");
    let others = [count(&["bond_"]), count(&["lion_"]), count(&["banter_", "hint_"])];
    assert!(
        others.iter().zip([320, 216, 170]).all(|(&lines, floor)| lines >= floor) && script.lines.len() >= 1300,
        "{others:?}"
    );
    for language in Language::ALL {
        let hers: Vec<_> =
            script.lines.values().filter(|line| line.speaker.is_some_and(|who| who == "yeomyeong")).collect();
        assert!(2 * hers.iter().filter(|line| line.raw(language).contains('?')).count() >= hers.len());
    }
}

#[test]
fn at_most_ten_lines_pass_without_a_choice() {
    fn longest(scene: Id, mut lines: usize) -> usize {
        let mut most = 0;
        for beat in &CONTENT.script.scene(scene).unwrap().beats {
            match beat {
                Beat::Say(_) => lines += 1,
                Beat::Ask(_) => lines = 0,
                Beat::Jump(to) | Beat::If { to, .. } => most = most.max(to.map_or(0, |to| longest(to, lines))),
                Beat::Do(_) => {}
            }
            most = most.max(lines);
        }
        most
    }
    let long: Vec<_> = CONTENT.script.scenes.keys().filter(|&&scene| longest(scene, 0) > 10).collect();
    assert!(long.is_empty(), "{long:?}");
}

#[test]
fn no_two_lines_are_80_percent_alike() {
    for language in Language::ALL {
        let bare = |line: &Line| line.raw(language).split(['{', '}']).step_by(2).collect::<String>();
        let texts: Vec<String> =
            CONTENT.script.lines.values().map(bare).filter(|text| text.chars().count() > 15).collect();
        let counts = |text: &String| {
            text.chars().fold([0u8; 128], |mut counts, letter| {
                counts[letter as usize % 128] += 1;
                counts
            })
        };
        let texts: Vec<_> = texts.iter().map(|text| (text, text.chars().count(), counts(text))).collect();
        for (index, (one, length, letters)) in texts.iter().enumerate() {
            for (other, other_length, other_letters) in &texts[..index] {
                // An edit changes at most two letter counts, which rules out most pairs at once.
                let apart: usize = letters.iter().zip(other_letters).map(|(a, b)| usize::from(a.abs_diff(*b))).sum();
                if 5 * (apart + length.abs_diff(*other_length)) <= 2 * length.max(other_length) {
                    assert!(strsim::normalized_levenshtein(one, other) < 0.8, "{one} / {other}");
                }
            }
        }
    }
}
