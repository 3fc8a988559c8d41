//! Getting to where the story wants the player: the last steps to a sleeper, corners, counts and the map.

use std::collections::BTreeSet;

use eden_rules::{Command, Dir, Eden, Held, tile};
use egui::{Event, Key, Modifiers};
use madang_core::text::Language;
use madang_core::{Action, Game, Vec2, vec2};
use madang_stage::PadButton;

use super::journey::{Device, Hands};

fn at_step(device: Device, step: &str) -> Hands {
    let mut hands = Hands::new(device, Language::English, &[("step", step)]);
    hands.play_until(|story| story.is_free() && story.opened);
    hands
}

/// Stands the player this far from the pupil in the yard.
fn by_the_pupil(device: Device, offset: Vec2) -> Hands {
    let mut hands = at_step(device, "a0_sit");
    hands.table.story_mut().player.at = hands.table.story().actor("pupil1").unwrap().at + offset;
    run(&mut hands, 60);
    hands
}

fn run(hands: &mut Hands, ticks: u32) {
    for _ in 0..ticks {
        let held = hands.table.held();
        hands.table.tick(held);
        hands.table.frame(1.0 / 60.0);
    }
}

#[test]
fn sitting_a_few_steps_short_of_a_sleeper_walks_to_their_side_first() {
    // The first is behind the desk.
    for offset in [vec2(2.2, 0.0), vec2(0.3, -2.0), vec2(-4.0, 1.0)] {
        let mut hands = by_the_pupil(Device::Keyboard, offset);
        assert!(hands.table.sees("Sit with them"));
        hands.press(Key::C, PadButton::East);
        run(&mut hands, 120);
        assert!(hands.table.story().count > 0, "from {offset}");
    }
}

#[test]
fn a_click_on_the_sleeper_walks_there_and_sits() {
    for device in [Device::Mouse, Device::Touch] {
        let mut hands = by_the_pupil(device, vec2(-7.0, 0.0));
        hands.give(Command::Tap(tile(31, 24)));
        run(&mut hands, 150);
        assert!(hands.table.story().count > 0, "{device:?}");
    }
}

#[test]
fn sitting_far_from_the_sleeper_sits_on_the_spot_and_keeps_the_goal_up() {
    let mut hands = by_the_pupil(Device::Keyboard, vec2(-9.0, 0.0));
    hands.press(Key::C, PadButton::East);
    run(&mut hands, 2);
    assert!(hands.table.story().player.sitting);
    assert!(hands.table.sees("Sit beside them") && hands.table.sees("Get up"));
}

#[test]
fn a_clipped_door_jamb_is_walked_round_and_a_wall_is_not() {
    // The school's door is at x 17 and 18, and its front ends at y 16.
    for (x, gets_in) in [(16.8, true), (19.2, true), (16.5, false), (15.8, false)] {
        let mut hands = at_step(Device::Keyboard, "a0_sit");
        let player = &mut hands.table.story_mut().player;
        (player.at, player.facing) = (vec2(x, 16.5), Dir::North);
        let (key, modifiers) = (Key::W, Modifiers::NONE);
        hands.table.events.push(Event::Key { key, physical_key: Some(key), pressed: true, repeat: false, modifiers });
        run(&mut hands, 40);
        let at = hands.table.story().player.at;
        assert_eq!((at.y < 16.0, at.x != x), (gets_in, gets_in), "from {x} to {at}");
    }
}

#[test]
fn a_task_of_several_parts_counts_them() {
    for (step, first) in [("a0_rooms", "Found"), ("a0_rounds", "Places hummed at"), ("a5_stones", "So far")] {
        let mut hands = at_step(Device::Keyboard, step);
        let mut counts = BTreeSet::new();
        let mut bot = Eden::bot("story", 1).unwrap();
        while !hands.table.story().is_done(step) {
            match bot.act(&Eden::see(&hands.table.content, &hands.table.state)) {
                Action::Hold(held) => hands.table.tick(held),
                Action::Command(command) => {
                    hands.give(command);
                    hands.table.frame(0.0);
                    let labels = hands.table.memory.labels.iter().map(|(label, _)| label);
                    counts.extend(labels.filter(|label| label.starts_with(first)).cloned());
                }
            }
        }
        assert!(counts.iter().any(|count| count.starts_with(&format!("{first} 1 / "))), "{step}: {counts:?}");
    }
}

#[test]
fn every_region_has_a_map_that_shows_where_to_go() {
    for act in 0..8_usize {
        let mut hands = Hands::new(Device::Keyboard, Language::English, &[("act", act.to_string().as_str())]);
        hands.play_until(|story| story.is_free());
        hands.table.tick(Held::default());
        hands.press(Key::M, PadButton::Unknown);
        for language in Language::ALL {
            hands.table.language = language;
            hands.table.frame(0.0);
            let table = &hands.table;
            assert!(table.sees(&table.content.regions[act].name) && table.sees(&table.say("map-goal")), "act {act}");
        }
    }
}

#[test]
fn in_english_every_card_gives_its_reading_without_being_picked() {
    let mut hands = Hands::new(Device::Keyboard, Language::English, &[("act", "8")]);
    hands.play_until(|story| story.is_free());
    for (key, reading) in [(Key::H, "Meotjaengi"), (Key::E, "Choeseongchal"), (Key::E, "Yuntongsol")] {
        hands.press(key, PadButton::Unknown);
        hands.table.frame(0.0);
        assert!(hands.table.memory.labels.iter().any(|(label, _)| label == reading), "{reading}");
    }
}
