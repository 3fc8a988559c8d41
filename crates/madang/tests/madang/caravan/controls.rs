//! Steps, targets and orders, on each device.

use egui::{Event, Key, TouchPhase, vec2};
use madang_core::Vec2;
use madang_stage::PadButton;
use serde_json::Value;

use super::{TILE, YOU, after, right_click, saved_run, seeded, set_up, shifted};
use crate::player::Player;

const IN_THE_OPEN: &str = "line=soldier";
const WAYS: [(i64, i64); 8] = [(-1, 0), (1, 0), (0, -1), (0, 1), (-1, -1), (1, -1), (-1, 1), (1, 1)];

fn place(actor: &Value) -> (i64, i64) {
    (actor["pos"][0].as_i64().unwrap(), actor["pos"][1].as_i64().unwrap())
}

/// An order for these ways that keeps to plain floor.
fn route(map: &Value, from: (i64, i64), ways: &[usize]) -> Option<Vec<usize>> {
    let onward = ways.iter().find_map(|&way| {
        let to = (from.0 + WAYS[way].0, from.1 + WAYS[way].1);
        let rest: Vec<usize> = ways.iter().copied().filter(|&other| other != way).collect();
        let plain = b".<".contains(&map[to.1 as usize].as_str()?.as_bytes()[to.0 as usize]);
        plain.then(|| Some([vec![way], route(map, to, &rest)?].concat()))?
    });
    onward.or(ways.is_empty().then(Vec::new))
}

/// Two routes that between them use every way.
fn walks_all_eight_ways(step: impl Fn(&mut Player<'_>, usize)) {
    let floor = after(IN_THE_OPEN, |_| {})["floor"].take();
    let start = place(&floor["actors"][0]);
    for (ways, end) in [([0, 3, 4, 5], (-1, -1)), ([1, 2, 6, 7], (1, 1))] {
        let route = route(&floor["map"], start, &ways).expect("the first room has space");
        let run = after(IN_THE_OPEN, |player| route.iter().for_each(|&way| step(player, way)));
        assert_eq!(place(&run["floor"]["actors"][0]), (start.0 + end.0, start.1 + end.1));
        assert_eq!(run["turn"], route.len());
    }
}

#[test]
fn vi_keys_and_the_numpad_walk_all_eight_ways() {
    use Key::*;
    for keys in [[H, L, K, J, Y, U, B, N], [Num4, Num6, Num8, Num2, Num7, Num9, Num1, Num3]] {
        walks_all_eight_ways(|player, way| player.tap(keys[way]));
    }
}

#[test]
fn two_arrows_a_frame_apart_are_one_diagonal_step() {
    walks_all_eight_ways(|player, way| {
        player.0.seconds = 1.0 / 60.0;
        let (x, y) = WAYS[way];
        let arrows =
            [(x < 0, Key::ArrowLeft), (x > 0, Key::ArrowRight), (y < 0, Key::ArrowUp), (y > 0, Key::ArrowDown)];
        for down in [true, false] {
            for (_, key) in arrows.into_iter().filter(|(wanted, _)| *wanted) {
                player.key(key, key, down);
                player.frames(1);
            }
            player.frames(3);
        }
    });
}

#[test]
fn the_stick_aims_a_step_and_a_takes_it() {
    walks_all_eight_ways(|player, way| {
        player.0.pad.stick = Vec2::new(WAYS[way].0 as f32, WAYS[way].1 as f32).normalize();
        player.frames(2);
        player.push(PadButton::South);
    });
}

#[test]
fn a_click_beside_the_employer_is_a_step() {
    walks_all_eight_ways(|player, way| player.click_at(YOU + vec2(WAYS[way].0 as f32, WAYS[way].1 as f32) * TILE));
}

#[test]
fn shift_runs_until_the_way_ends() {
    let run = after(IN_THE_OPEN, |player| {
        shifted(player, Key::H);
        player.frames(10);
    });
    let (x, y) = place(&run["floor"]["actors"][0]);
    assert!(run["turn"].as_i64().unwrap() > 1);
    assert_ne!(run["floor"]["map"][y as usize].as_str().unwrap().as_bytes()[x as usize - 1], b'.');
}

#[test]
fn a_held_tab_fights_on_unless_someone_is_badly_hurt() {
    let turns = |setup| {
        let run = after(setup, |player| {
            player.key(Key::Tab, Key::Tab, true);
            player.frames(14);
        });
        run["turn"].as_i64().unwrap()
    };
    assert!(turns("line=soldier rank=3 level=15 foes=3_zombie") >= 3);
    assert_eq!(turns("line=soldier rank=3 level=15 foes=3_zombie hurt=30"), 0);
}

#[test]
fn a_tapped_tab_warns_once_of_bad_wounds_and_then_fights_on() {
    let run = after("line=soldier rank=3 level=15 foes=3_zombie hurt=30", |player| {
        player.tap(Key::Tab);
        player.tap(Key::Tab);
        player.expect("under half health");
        player.frames(60);
        player.tap(Key::Tab);
        player.tap(Key::Tab);
    });
    assert_eq!(run["turn"], 2);
}

#[test]
fn a_key_goes_by_its_place_whatever_letter_the_layout_gives_it() {
    let run = after(IN_THE_OPEN, |player| {
        player.key(Key::Period, Key::V, true);
        player.frames(2);
    });
    assert_eq!(run["turn"], 1);
}

#[test]
fn orders_are_free_on_keys_mouse_and_wheel() {
    let ways: [fn(&mut Player<'_>); 3] = [
        |player| [Key::T, Key::G].into_iter().for_each(|key| player.tap(key)),
        |player| {
            player.click_at(super::find(player, &["t".to_owned()]).unwrap());
            player.click("Guard me");
        },
        |player| {
            player.push(PadButton::LeftTrigger);
            player.0.pad.stick = Vec2::new(1.0, 0.2);
            player.frames(2);
            player.expect("Guard me");
            player.push(PadButton::South);
        },
    ];
    for order in ways {
        let run = after(IN_THE_OPEN, order);
        assert_eq!((&run["floor"]["actors"][1]["contract"]["order"], &run["turn"]), (&"guard".into(), &0.into()));
    }
}

#[test]
fn looking_at_a_foe_gives_the_odds_both_ways_and_its_actions() {
    let run = after("line=shaman floor=2 foes=ogre", |player| {
        player.tap(Key::X);
        for text in ["Ogre", "You → hit", "You ← hit", "hex", "max"] {
            player.expect(text);
        }
        player.tap(Key::Enter);
        player.click("Spot");
    });
    assert!(run["floor"]["actors"].to_string().contains("spotted"));
}

#[test]
fn the_flask_and_the_wand_heal_a_mercenary() {
    after("line=soldier floor=2 at=shop hurt=30", |player| {
        player.tap(Key::V);
        player.click("Wand of heal wounds");
        player.tap(Key::B);
        player.expect("regained");
        player.tap(Key::V);
        player.expect("2 charges");
        player.click("Healing flask");
        player.tap(Key::Enter);
        player.tap(Key::V);
        player.expect("refilling");
    });
}

#[test]
fn a_bomb_that_would_catch_a_friend_asks_first() {
    let run = after("line=soldier floor=2 at=shop pack=bomb", |player| {
        player.tap(Key::V);
        player.click("Bomb");
        player.click_at(YOU + vec2(TILE, 0.0));
        player.expect("The blast would catch");
        player.tap(Key::Enter);
    });
    assert_eq!(run["turn"], 0, "the answer in hand is no");
}

#[test]
fn a_right_click_lists_what_can_be_done_there() {
    let run = after(IN_THE_OPEN, |player| {
        right_click(player, YOU + vec2(-TILE, 0.0));
        player.click("Walk there");
    });
    assert_eq!(run["turn"], 1);
}

#[test]
fn the_stair_keys_and_the_map_travel_between_floors() {
    after("line=soldier floor=3 at=up mapped=true", |player| {
        shifted(player, Key::X);
        player.expect("Stairs down");
        player.tap(Key::Escape);
        shifted(player, Key::Comma);
        player.wait_for("Floor 2 · Old Toll Road", 20);
        shifted(player, Key::X);
        shifted(player, Key::Period);
        player.tap(Key::Enter);
        player.wait_for("Floor 3 · Old Toll Road", 20);
    });
}

#[test]
fn hovering_and_a_long_press_inspect() {
    after(IN_THE_OPEN, |player| {
        for at in [YOU + vec2(1.0, 0.0), YOU] {
            player.0.events.push(Event::PointerMoved(at));
            player.frames(2);
        }
        player.expect("the one with the purse");
    });
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = Player::on_a_phone(&games, "caravan", &set_up(folder.path(), IN_THE_OPEN), seeded());
    player.touch("Continue");
    let you = egui::pos2(351.0, 195.0);
    player.finger(1, TouchPhase::Start, you);
    player.frames(40);
    player.finger(1, TouchPhase::End, you);
    player.expect("the one with the purse");
    assert_eq!(saved_run(player, folder.path())["turn"], 0);
}
