//! The tree, the book and the star map.

use std::collections::BTreeSet;

use bagel_rules::Command;
use bagel_rules::content::SkillId;
use egui::{Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchPhase};
use madang_core::content::Overlay;
use madang_core::text::Language;

use super::hands::{Hand, settle};
use super::rig::{PHONE, Rig, source};

fn node(rig: &Rig, id: &str) -> Pos2 {
    let content = rig.session.content();
    rig.point(rig.view.place_of(&content[content.find::<SkillId>(id).unwrap()]))
}

fn point_at(rig: &mut Rig, id: &str) {
    let at = node(rig, id);
    rig.hover(at);
}

#[test]
fn a_tooltip_shows_now_and_next_and_a_click_buys() {
    let mut rig =
        Rig::of(&source().with_sets(["skills.dough_value1.effects.0.amount=0.25"]).unwrap(), "skills=start coins=9000");
    point_at(&mut rig, "dough_value1");
    ["Dough Value I", "Level 0/10", "10 → 12.5", "+25%"].into_iter().for_each(|text| rig.expect(text));
    let at = node(&rig, "dough_value1");
    rig.click(at);
    settle(&mut rig);
    ["Level 1/10", "12.5 → 15"].into_iter().for_each(|text| rig.expect(text));
}

#[test]
fn a_locked_skill_gives_its_reasons_and_cannot_be_bought() {
    let mut rig = Rig::new("planet=2 skills=all,dough_speed1:0 coins=999999999999");
    point_at(&mut rig, "dough_multi");
    ["Opens on arriving at Berry Nebula", "Needs Drop Speed I"].into_iter().for_each(|text| rig.expect(text));
    let at = node(&rig, "dough_multi");
    rig.click(at);
    assert_eq!(rig.asked, []);
}

#[test]
fn every_tooltip_fits_and_every_level_changes_it_in_both_languages() {
    let mut rig = Rig::new(&format!("planet=6 skills=none coins={}", u64::MAX));
    let content = rig.session.content().clone();
    while rig.seen().affordable().next().is_some() {
        rig.tap(Key::Tab);
        let figures = rig.labels().filter(|label| label.contains('→')).collect::<Vec<_>>().join("; ");
        rig.language = Language::Korean;
        rig.tap(Key::Enter);
        rig.language = Language::English;
        let Some(Command::Buy(id)) = rig.asked.pop() else { panic!("nothing was bought") };
        let is_switch = content[content.find::<SkillId>(&id).unwrap()].max_level == 1;
        assert!(is_switch || !figures.is_empty(), "{id}");
        for (now, next) in figures.split("; ").filter_map(|figure| figure.split_once(" → ")) {
            assert_ne!(now, next, "{id}");
        }
    }
    assert_eq!(rig.state().profile.skills.len(), 103);
    rig.lacked_nothing();
}

#[test]
fn the_tree_pans_zooms_and_fits_and_a_drag_buys_nothing() {
    let mut rig = Rig::new("planet=3 skills=midway coins=999999999999");
    let span = |rig: &Rig| node(rig, "start").distance(node(rig, "dough_multi"));
    let (home, fitted) = (node(&rig, "dough_value1"), span(&rig));
    rig.drag(home, home + egui::vec2(120.0, 60.0));
    assert!(node(&rig, "dough_value1").distance(home + egui::vec2(120.0, 60.0)) < 3.0);
    let (unit, delta, phase) = (MouseWheelUnit::Line, egui::vec2(0.0, 1.0), TouchPhase::Move);
    rig.send(Event::MouseWheel {
        unit,
        delta,
        phase,
        source: egui::MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    });
    settle(&mut rig);
    assert!(span(&rig) > fitted * 1.05);
    rig.tap(Key::F);
    settle(&mut rig);
    assert!(node(&rig, "dough_value1").distance(home) < 3.0 && rig.asked.is_empty());
}

#[test]
fn the_arrows_walk_from_node_to_node() {
    let mut rig = Rig::new("skills=start");
    rig.tap(Key::ArrowUp);
    rig.expect("Dough Value I");
    (0..2).for_each(|_| rig.tap(Key::ArrowDown));
    rig.expect("Capacity I");
}

#[test]
fn a_first_tap_reads_and_a_second_buys() {
    let mut rig = Rig::new("skills=start coins=9000");
    rig.size = PHONE;
    rig.frames(1);
    let at = node(&rig, "oven_gain1");
    Hand::Finger.poke(&mut rig, at);
    rig.expect("Hit Gain I");
    assert_eq!(rig.asked, []);
    Hand::Finger.poke(&mut rig, at);
    assert_eq!(rig.asked, [Command::Buy("oven_gain1".into())]);
}

#[test]
fn a_104th_skill_with_no_words_or_icon_of_its_own_is_shown_and_bought() {
    let folder = tempfile::tempdir().unwrap();
    let skill = r#"[{"id": "butter", "branch": "dough", "max_level": 5, "planet": 1, "requires": ["dough_start1"],
        "effects": [{"stat": "price", "op": "percent", "amount": 0.5}]}]"#;
    std::fs::write(folder.path().join("skills.json"), skill).unwrap();
    let source = source().with_overlay(Overlay::read("bagel", folder.path()).unwrap()).unwrap();
    let mut rig = Rig::of(&source, "skills=start,dough_value1:1,dough_start1:1 coins=9000");
    point_at(&mut rig, "butter");
    ["Price", "×1 → ×1.5"].into_iter().for_each(|text| rig.expect(text));
    Hand::Mouse.give(&mut rig, &Command::Buy("butter".into()));
    rig.lacked_nothing();
}

#[test]
fn the_book_shows_a_line_for_each_heart_and_all_sixty_differ_in_both_languages() {
    for (hearts, language) in [(2, Language::English), (5, Language::English), (5, Language::Korean)] {
        let mut rig = Rig::new(&format!("planet=6 hearts={hearts}"));
        rig.language = language;
        rig.tap(Key::Q);
        rig.frames(2);
        let mut read = BTreeSet::new();
        for (index, regular) in rig.session.content().clone().regulars.iter().enumerate() {
            rig.frames(1);
            rig.expect(&rig.say(&format!("regular-{}", regular.id)));
            read.extend(
                (1..=5).map(|line| rig.say(&format!("story-{}-{line}", regular.id))).filter(|line| rig.sees(line)),
            );
            rig.tap(Key::ArrowRight);
            if index == 5 {
                rig.tap(Key::ArrowDown);
            }
        }
        assert_eq!(read.len(), 12 * hearts);
    }
}

#[test]
fn the_map_says_why_the_ship_cannot_fly_and_free_play_goes_anywhere() {
    let mut rig = Rig::new("skills=start");
    rig.tap(Key::E);
    rig.frames(2);
    [Key::ArrowRight, Key::Enter].into_iter().for_each(|key| rig.tap(key));
    rig.expect("Meet both goals on Wheatfield");
    assert_eq!(rig.asked, []);

    let mut rig = Rig::new("phase=free");
    rig.tap(Key::E);
    rig.frames(2);
    [Key::ArrowLeft, Key::ArrowLeft, Key::Enter].into_iter().for_each(|key| rig.tap(key));
    assert!(matches!(rig.asked[..], [Command::Travel(_)]) && rig.state().profile.planet.number() < 5);
}

#[test]
fn prices_show_without_pointing_and_a_right_click_buys_the_levels_that_the_tooltip_names() {
    let mut rig = Rig::new("skills=start coins=2500");
    rig.expect("1,200");
    point_at(&mut rig, "dough_value1");
    rig.expect("Right-click: 3 levels for 2,230");
    let at = node(&rig, "dough_value1");
    rig.mouse(at, PointerButton::Secondary, true);
    assert_eq!(rig.asked, vec![Command::Buy("dough_value1".into()); 3]);
    assert_eq!(rig.state().profile.coins, 270);
}

#[test]
fn the_camera_holds_still_under_a_buying_mouse_and_shows_the_new_skills_once_it_leaves() {
    let mut rig = Rig::new("skills=start coins=999999");
    for id in ["dough_value1", "dough_start1", "dough_chewy"] {
        let at = node(&rig, id);
        assert!((20.0..700.0).contains(&at.y), "{id} is at {at:?}");
        rig.click(at);
        settle(&mut rig);
        assert_eq!((rig.asked.pop(), node(&rig, id)), (Some(Command::Buy(id.into())), at));
        rig.hover(egui::pos2(1270.0, 4.0));
        settle(&mut rig);
    }
    assert!(node(&rig, "dough_hits1").y > 20.0);
}
