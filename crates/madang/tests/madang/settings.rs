//! Settings, remapping, fingers and screen readers.

use std::path::Path;

use egui::accesskit::{Action, ActionRequest, Role, TreeId};
use egui::{Event, Key, TouchPhase, pos2};
use madang::Options;
use madang::window::How;
use madang_stage::PadButton;
use serde_json::Value;

use crate::player::{Player, options, pebbles};

#[test]
fn settings_take_effect_at_once_and_are_kept() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let mut player = Player::in_the_courtyard(&games, &options(folder.path()));
    player.click("Settings");
    for key in [Key::ArrowRight, Key::ArrowDown, Key::ArrowLeft, Key::Escape] {
        player.tap(key);
    }
    player.expect("조약돌");
    let later = Player::in_the_courtyard(&games, &Options { lang: None, ..options(folder.path()) });
    later.expect("조약돌");
    assert_eq!(later.0.app.settings().music, 9);
}

/// The survivors' run, as it is saved.
fn saved_run(player: &mut Player<'_>, folder: &Path) -> Value {
    player.0.app.close().unwrap();
    serde_json::from_slice::<Value>(&std::fs::read(folder.join("survivors.save")).unwrap()).unwrap()["state"]["run"]
        .take()
}

/// How far right the hero gets and how many steps pass, in a second after `begin`.
fn walk(settings: &str, begin: impl Fn(&mut Player<'_>)) -> (f64, u64) {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    std::fs::write(folder.path().join("settings.json"), settings).unwrap();
    let calm = Options { setup: vec![("calm".to_owned(), "true".to_owned())], ..options(folder.path()) };
    let mut player = Player::on_a_phone(&games, "survivors", &calm, How::default());
    player.touch("Play");
    player.touch("Resume");
    begin(&mut player);
    player.frames(60);
    let run = saved_run(&mut player, folder.path());
    (run["player"]["position"][0].as_f64().unwrap(), run["clock"].as_u64().unwrap())
}

#[test]
fn remaps_toggles_speed_and_a_finger_each_change_how_the_hero_walks() {
    // The hero walks 120 units a second.
    let (start, steps) = walk("{}", |_| {});
    let walks = |settings, begin: fn(&mut Player<'_>)| walk(settings, begin).0 - start > 100.0;
    assert!(walks("{}", |player| player.key(Key::D, Key::D, true)));
    assert!(!walks("{}", |player| player.tap(Key::D)));

    let moved = r#"{"remaps": {"survivors": {"L": "D"}}}"#;
    assert!(walks(moved, |player| player.key(Key::L, Key::L, true)));
    assert!(!walks(moved, |player| player.key(Key::D, Key::D, true)));

    let toggles = r#"{"toggles": true}"#;
    assert!(walks(toggles, |player| player.tap(Key::D)));
    assert!(!walks(toggles, |player| (0..2).for_each(|_| player.tap(Key::D))));

    assert!(walk(r#"{"speed": 50}"#, |_| {}).1.abs_diff(steps / 2) <= 1);
    // The stick floats: dragged to the right at the far left, it leads right.
    assert!(walks("{}", |player| {
        player.finger(1, TouchPhase::Start, pos2(60.0, 200.0));
        player.finger(1, TouchPhase::Move, pos2(100.0, 200.0));
    }));
}

#[test]
fn a_key_and_a_button_are_moved_on_the_controls_page_and_trade_places() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let mut player = Player::in_the_courtyard(&games, &options(folder.path()));
    player.click("Settings");
    player.click("Controls");
    player.click("Confirm");
    player.expect("Press a key or button for: Confirm");
    player.tap(Key::Escape);
    player.expect("Choose an action");
    player.tap(Key::Escape);
    player.push(PadButton::North);
    let remap = player.0.app.settings().remaps["madang"].clone();
    let pairs: Vec<_> = remap.iter().map(|(pressed, meant)| (pressed.as_str(), meant.as_str())).collect();
    assert_eq!(pairs, [("Enter", "Escape"), ("Escape", "Enter"), ("pad:A", "pad:Y"), ("pad:Y", "pad:A")]);
    player.tap(Key::Enter);
    assert!(!player.sees("Controls"));
}

#[test]
fn a_finger_hits_a_small_button_from_within_44_points() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let mut player = Player::on_a_phone(&games, "pebbles", &options(folder.path()), How::default());
    let button = player.place_of("Take 1");
    player.touch_at(button - egui::vec2(0.0, 30.0));
    assert!(!player.sees("Your rival took"));
    player.touch_at(button - egui::vec2(0.0, 20.0));
    player.expect("Your rival took");
}

#[test]
fn a_screen_reader_is_told_the_widgets_and_the_focus_and_can_click() {
    let (games, folder) = (pebbles(), tempfile::tempdir().unwrap());
    let mut player = Player::in_the_courtyard(&games, &options(folder.path()));
    player.0.context.enable_accesskit();
    player.frames(2);
    let button = |player: &Player<'_>, start: &str| {
        let nodes = &player.0.reader.as_ref().unwrap().nodes;
        nodes
            .iter()
            .find(|(_, node)| node.role() == Role::Button && node.label().unwrap().starts_with(start))
            .map(|it| it.0)
    };
    assert_eq!(button(&player, "Pebbles"), Some(player.0.reader.as_ref().unwrap().focus));
    let target_node = button(&player, "Settings").unwrap();
    let click = ActionRequest { action: Action::Click, target_tree: TreeId::ROOT, target_node, data: None };
    player.0.events.push(Event::AccessKitActionRequest(click));
    player.frames(4);
    assert_eq!(button(&player, "Language, English"), Some(player.0.reader.as_ref().unwrap().focus));
    assert_eq!(button(&player, "Pebbles"), None);
}
