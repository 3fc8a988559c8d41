//! What tells the player how far they have come and what comes next: goals, the receipt and a new planet.

use bagel_rules::content::SkillId;
use bagel_rules::{Command, Phase};
use egui::Key;
use madang_core::text::Language;

use super::hands::{Hand, settle};
use super::rig::{PHONE, Rig};

fn close_the_day(rig: &mut Rig) {
    while rig.state().phase != Phase::Receipt {
        rig.tick();
    }
    settle(rig);
}

#[test]
fn the_flag_leads_skill_by_skill_to_the_tier_that_the_goal_needs() {
    let mut rig = Rig::new("skills=start coins=999999");
    let content = rig.session.content().clone();
    let is_flagged = |rig: &mut Rig, id: &str| {
        rig.tap(Key::F);
        settle(rig);
        let at = rig.point(rig.view.place_of(&content[content.find::<SkillId>(id).unwrap()]));
        rig.hover(at);
        rig.sees(&rig.say("tree-waypoint"))
    };
    for id in ["merge_value1", "merge_coin1", "merge_tier1"] {
        rig.expect("Follow the flag");
        assert!(!is_flagged(&mut rig, "oven_gain1") && is_flagged(&mut rig, id), "{id}");
        Hand::Mouse.give(&mut rig, &Command::Buy(id.into()));
    }
    rig.frames(1);
    assert!(!rig.sees("Follow the flag"));
}

#[test]
fn the_whale_is_a_goal_from_when_it_is_due_until_it_is_served() {
    for (setup, is_due) in [
        ("planet=6 skills=all", false),
        ("planet=6 skills=all goals=met", true),
        ("planet=6 skills=all goals=met phase=shift", true),
        ("phase=free", false),
    ] {
        assert_eq!(Rig::new(setup).sees("Tier 8 for the whale"), is_due, "{setup}");
    }
}

#[test]
fn each_arrival_names_its_gains_in_both_languages_and_leads_to_the_tree() {
    for (from, flavour) in (1..).zip(["Salt", "Blueberry", "Cinnamon", "Cheese", "Everything"]) {
        let mut rig = Rig::new(&format!("planet={from} skills=midway goals=met"));
        rig.tap(Key::E);
        rig.frames(3);
        rig.tap(Key::Enter);
        rig.language = Language::Korean;
        (0..3).for_each(|_| settle(&mut rig));
        rig.language = Language::English;
        rig.frames(1);
        ["Dough value ×3", &format!("New: {flavour}"), "new skills"].into_iter().for_each(|text| rig.expect(text));
        rig.tap(Key::Enter);
        rig.frames(1);
        rig.expect("Next buy");
        assert!(matches!(rig.asked[..], [Command::Travel(_)]));
        rig.lacked_nothing();
    }
}

#[test]
fn the_receipt_lists_what_paid_compares_the_days_and_names_what_held_the_shop_up() {
    let mut rig = Rig::new("phase=shift rack=1,4");
    Hand::Keys.give(&mut rig, &Command::Courier(0));
    close_the_day(&mut rig);
    ["Courier ×1", "Takings by day", "A full rack stopped the oven"].into_iter().for_each(|text| rig.expect(text));
    assert!(!rig.sees("Merge rewards") && !rig.sees("Tips ×"));

    [Command::Continue, Command::Open].iter().for_each(|command| Hand::Keys.give(&mut rig, command));
    rig.tick();
    rig.heard.clear();
    Hand::Keys.give(&mut rig, &Command::Courier(1));
    close_the_day(&mut rig);
    assert_eq!(rig.heard.iter().filter(|sound| *sound == "perfect").count(), 1, "the record is cheered once");
    rig.expect("times yesterday's");
    (rig.language, rig.size) = (Language::Korean, PHONE);
    rig.frames(1);
    rig.expect("어제의");
}
