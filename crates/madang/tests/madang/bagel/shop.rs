//! Handling bagels during a shift, and what the screen says meanwhile.

use bagel_rules::Command;
use bagel_rules::shop::NodeKind;
use bagel_view::Target::{self, Courier, Seat, Slot};
use egui::{Key, PointerButton, TouchPhase};
use madang_core::text::Language;

use super::hands::{Hand, settle};
use super::rig::{PHONE, Rig};

fn click(rig: &mut Rig, target: Target) {
    let at = rig.at(target);
    rig.click(at);
}

#[test]
fn a_bagel_is_clicked_then_placed_and_a_second_click_elsewhere_changes_the_mind() {
    let mut rig = Rig::new("phase=shift rack=1,2,2,3");
    [Slot(0), Slot(1), Slot(2), Slot(3), Slot(7), Slot(0), Courier].into_iter().for_each(|it| click(&mut rig, it));
    assert_eq!(rig.asked, [Command::Merge { from: 1, to: 2 }, Command::Move { from: 3, to: 7 }, Command::Courier(0)]);
}

#[test]
fn a_double_click_merges_and_two_slow_clicks_put_the_bagel_back() {
    let mut rig = Rig::new("phase=shift rack=2,2");
    click(&mut rig, Slot(0));
    settle(&mut rig);
    click(&mut rig, Slot(0));
    assert_eq!((&rig.asked[..], rig.state().shop.rack.held), (&[][..], None));
    (0..2).for_each(|_| click(&mut rig, Slot(0)));
    assert_eq!(rig.asked, [Command::QuickMerge(0)]);
}

#[test]
fn dragging_a_second_bagel_does_not_merge_the_first_into_it() {
    let mut rig = Rig::new("phase=shift rack=2,2");
    click(&mut rig, Slot(0));
    let (from, to) = (rig.at(Slot(1)), rig.at(Courier));
    rig.drag(from, to);
    assert_eq!(rig.asked, [Command::Courier(1)]);
}

#[test]
fn a_bagel_in_hand_previews_what_each_buyer_then_pays() {
    for buyer in [Seat(0), Seat(1), Seat(2), Courier] {
        let mut rig = Rig::new("phase=shift rack=4");
        click(&mut rig, Slot(0));
        rig.frames(1);
        let previews: Vec<String> = rig.labels().filter(|label| label.starts_with('+')).map(str::to_owned).collect();
        assert_eq!(previews.len(), 4);
        click(&mut rig, buyer);
        let index = if let Seat(seat) = buyer { seat.into() } else { 3 };
        assert_eq!(previews[index], format!("+{}", rig.state().profile.coins));
    }
}

#[test]
fn a_guest_who_wants_more_says_so_and_the_bagel_stays() {
    let mut rig = Rig::new("phase=shift rack=1");
    let (seat, _) = rig.state().shop.guests().find(|(_, guest)| guest.tier > 1).unwrap();
    click(&mut rig, Slot(0));
    rig.frames(1);
    rig.expect("Too small");
    click(&mut rig, Seat(seat));
    assert!(rig.asked.is_empty() && rig.state().shop.rack.count() == 1 && rig.heard.contains(&"ui.refuse".into()));
}

#[test]
fn aiming_keys_leave_the_cursor_alone_and_number_keys_serve() {
    let mut rig = Rig::new("phase=shift rack=4,4");
    [Key::D, Key::S, Key::S, Key::Num2, Key::ArrowRight, Key::C].into_iter().for_each(|key| rig.tap(key));
    let shut = [Command::Shut(true), Command::Shut(false)];
    assert_eq!(rig.asked, [&shut[..], &[Command::Serve { slot: 0, seat: 1 }, Command::Courier(1)]].concat());
}

#[test]
fn the_aim_stays_where_it_was_left() {
    let mut rig = Rig::new("phase=shift");
    for (hand, x) in [(Hand::Mouse, 2.0), (Hand::Keys, 9.0), (Hand::Pad, 4.0)] {
        hand.aim(&mut rig, x);
        let away = rig.at(Courier);
        rig.hover(away);
        (0..10).for_each(|_| rig.steer());
        assert!((rig.state().shop.dropper.aim - x).abs() < 0.15, "by {hand:?}");
    }
}

#[test]
fn the_first_shift_teaches_aim_then_merge_then_serve_one_at_a_time() {
    const PROMPTS: [&str; 3] = ["Drag to aim", "onto its twin", "to the guest who wants it"];
    let mut rig = Rig::new("phase=shift rack=1,1,1,2,3,4");
    let shown = |rig: &mut Rig| {
        rig.frames(1);
        PROMPTS.map(|prompt| rig.sees(prompt))
    };
    let nowhere = rig.point(madang_core::vec2(360.0, 120.0));
    rig.mouse(nowhere, PointerButton::Primary, false);
    assert_eq!(shown(&mut rig), [true, false, false]);
    Hand::Mouse.aim(&mut rig, 3.0);
    assert_eq!(shown(&mut rig), [false, true, false]);
    Hand::Mouse.give(&mut rig, &Command::Merge { from: 0, to: 1 });
    assert_eq!(shown(&mut rig), [false, false, true]);
    Hand::Mouse.give(&mut rig, &Command::Serve { slot: 5, seat: 0 });
    assert_eq!(shown(&mut rig), [false; 3]);
}

#[test]
fn on_a_phone_every_slot_and_guest_is_a_fingertip_wide_and_none_overlap() {
    for setup in ["phase=shift", "phase=shift planet=3 skills=midway", "phase=shift planet=6 skills=all"] {
        let mut rig = Rig::new(setup);
        rig.size = PHONE;
        rig.finger(TouchPhase::Start, egui::pos2(1.0, 200.0));
        let layout = rig.layout();
        let places = layout.targets().map(|it| layout.place(it));
        let places: Vec<_> =
            places.map(|it| egui::Rect::from_min_max(rig.point(it.corner), rig.point(it.end()))).collect();
        for (index, place) in places.iter().enumerate() {
            assert!(place.size().min_elem() >= 44.0, "{setup}: {place:?}");
            assert!(places[..index].iter().all(|other| !other.shrink(0.1).intersects(*place)), "{setup}: {place:?}");
        }
    }
}

#[test]
fn a_click_on_a_guest_picks_up_the_only_exact_bagel_and_only_a_second_serves_it() {
    let tier = Rig::new("phase=shift").state().shop.seats[0].unwrap().tier;
    let mut rig = Rig::new(&format!("phase=shift rack=4,{tier}"));
    click(&mut rig, Seat(0));
    assert_eq!((&rig.asked[..], rig.state().shop.rack.held), (&[][..], Some(1)));
    click(&mut rig, Seat(0));
    assert_eq!(rig.asked, [Command::Serve { slot: 1, seat: 0 }]);
}

#[test]
fn between_exact_bagels_the_player_chooses() {
    let tier = Rig::new("phase=shift").state().shop.seats[0].unwrap().tier;
    let mut rig = Rig::new(&format!("phase=shift rack={tier}:plain:0,{tier}:plain:1"));
    (0..2).for_each(|_| click(&mut rig, Seat(0)));
    assert!(rig.asked.is_empty() && rig.state().shop.rack.held.is_none());
}

#[test]
fn a_guest_is_never_handed_a_bagel_that_they_would_only_accept() {
    let mut rig = Rig::new("phase=shift rack=4");
    let (seat, _) = rig.state().shop.guests().find(|(_, guest)| guest.tier < 4).unwrap();
    (0..2).for_each(|_| click(&mut rig, Seat(seat)));
    assert!(rig.asked.is_empty() && rig.state().shop.rack.held.is_none() && rig.heard.contains(&"ui.refuse".into()));
}

#[test]
fn an_oven_that_has_stopped_says_why_until_it_runs_again() {
    for language in Language::ALL {
        let mut rig = Rig::new("phase=shift planet=3");
        rig.language = language;
        let signs_after = |rig: &mut Rig, ticks| {
            (0..ticks).for_each(|_| rig.tick());
            rig.frames(1);
            ["stopped-shut", "stopped-full"].map(|key| rig.sees(&rig.say(key)))
        };
        Hand::Keys.give(&mut rig, &Command::Shut(true));
        assert_eq!(signs_after(&mut rig, 30), [false, false]);
        assert_eq!(signs_after(&mut rig, 60), [true, false]);
        Hand::Keys.give(&mut rig, &Command::Shut(false));
        assert_eq!(signs_after(&mut rig, 20), [false, false]);
        assert_eq!(signs_after(&mut rig, 60 * 60), [false, true]);
    }
}

#[test]
fn each_special_node_says_what_it_does_when_pointed_at() {
    let mut rig = Rig::new("phase=shift planet=5 skills=midway");
    for node in rig.state().shop.oven.nodes.clone() {
        let text = match node.kind {
            NodeKind::Normal if node.glow == 0 => continue,
            NodeKind::Normal => "A glowing node",
            NodeKind::Flavour(_) => "takes this flavour",
            NodeKind::Clone => "Clone node",
            NodeKind::Time => "Time node",
            NodeKind::Iced(_) => "Iced nodes",
        };
        let at = rig.point(rig.layout().in_oven(node.at));
        for language in [Language::Korean, Language::English] {
            rig.language = language;
            rig.hover(at);
        }
        rig.expect(text);
    }
    rig.lacked_nothing();
}
