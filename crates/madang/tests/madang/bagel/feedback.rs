//! A hit, a merge, a sale and a purchase each give a popup, a sound, a glow and particles at once.

use bagel_rules::Command;
use bagel_view::Census;

use super::hands::Hand;
use super::rig::{Rig, source};

#[track_caller]
fn celebrates(rig: &Rig, census: Census, sound: &str) {
    assert!(census.popups > 0 && census.glows > 0 && census.particles, "{census:?}");
    assert!(rig.heard.iter().any(|heard| heard == sound), "{:?}", rig.heard);
}

#[test]
fn a_hit() {
    let mut rig = Rig::new("phase=shift");
    while rig.state().receipt.tally.hits == 0 {
        assert_eq!(rig.view.census()[0], Census::default());
        rig.tick();
    }
    celebrates(&rig, rig.view.census()[0], "hit_0");
}

#[test]
fn a_merge_a_sale_and_a_purchase() {
    for (setup, command, screen, sound) in [
        ("phase=shift rack=2,2", Command::Merge { from: 0, to: 1 }, 0, "merge_3"),
        ("phase=shift rack=4", Command::Courier(0), 0, "courier"),
        ("skills=start coins=100000", Command::Buy("dough_value1".into()), 1, "buy"),
    ] {
        let mut rig = Rig::new(setup);
        assert_eq!(rig.view.census(), [Census::default(); 2]);
        Hand::Mouse.give(&mut rig, &command);
        celebrates(&rig, rig.view.census()[screen], sound);
    }
    let mut rig = Rig::new("phase=shift rack=1,2,3,4");
    let tier = rig.state().shop.seats[0].unwrap().tier;
    Hand::Mouse.give(&mut rig, &Command::Serve { slot: tier - 1, seat: 0 });
    celebrates(&rig, rig.view.census()[0], "till");
}

#[test]
fn a_full_oven_keeps_to_forty_popups_and_asks_only_for_sounds_that_exist() {
    let sounds = source().built_in()["music/sounds.json"].clone();
    let mut rig = Rig::new("planet=5 skills=all doughs=400");
    let mut most = 0;
    for _ in 0..240 {
        rig.tick();
        most = most.max(rig.view.census()[0].popups);
    }
    assert!((16..=40).contains(&most), "{most}");
    rig.heard.sort();
    rig.heard.dedup();
    assert!(rig.heard.len() > 12, "{:?}", rig.heard);
    rig.heard.iter().for_each(|id| assert!(sounds.contains(&format!("\"{id}\"")), "no sound `{id}`"));
}

#[test]
fn a_skill_bought_overnight_is_seen_and_heard_as_the_shop_opens() {
    for buys in [false, true] {
        let mut rig = Rig::new("skills=start coins=100000");
        if buys {
            Hand::Mouse.give(&mut rig, &Command::Buy("rack_slots1".into()));
        }
        Hand::Mouse.give(&mut rig, &Command::Open);
        Hand::Mouse.give(&mut rig, &Command::Shut(true));
        rig.heard.clear();
        (0..50).for_each(|_| rig.tick());
        assert_eq!((rig.heard.contains(&"buy".into()), rig.view.census()[0].popups > 0), (buys, buys));
    }
}
