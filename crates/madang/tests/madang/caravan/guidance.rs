//! What the screen tells a player before a choice, and what it keeps out of the way.

use egui::{Key, Rect, vec2};
use madang_core::text::Language;

use super::{TILE, YOU, after, at_the_title, saved_run, set_up, shifted};
use crate::player::Player;

fn taps(player: &mut Player<'_>, keys: &[Key]) {
    keys.iter().for_each(|&key| player.tap(key));
}

#[test]
fn a_foe_is_graded_against_the_party_that_meets_it() {
    for (setup, grade, fells) in [
        ("line=soldier foes=rat", "Little threat", false),
        ("line=soldier foes=troll", "Deadly", false),
        ("line=soldier foes=dragon", "Deadly", true),
        ("unit=paladin level=15 party=archmage,chieftain foes=troll", "A fair fight", false),
    ] {
        after(setup, |player| {
            player.tap(Key::X);
            player.expect(grade);
            assert_eq!(player.sees("could kill you"), fells, "{setup}");
        });
    }
}

#[test]
fn exploring_fetches_the_first_floors_upgrade() {
    after("line=soldier", |player| {
        for _ in 0..100 {
            player.tap(Key::O);
            player.frames(4);
        }
        player.expect("This floor is explored");
        player.tap(Key::E);
        player.expect("▲");
    });
}

#[test]
fn exploring_leaves_what_was_dropped_and_a_click_takes_it_back() {
    after("line=soldier pack=morningstar+3", |player| {
        taps(player, &[Key::I, Key::A, Key::D, Key::H]);
        player.expect("You dropped");
        player.click_at(YOU + vec2(TILE, 0.0));
        player.wait_for("You picked up the +3 morningstar", 5);
    });
    let run = after("line=soldier pack=morningstar+3", |player| taps(player, &[Key::I, Key::A, Key::D, Key::O]));
    assert_eq!(run["employer"]["pack"].as_array().unwrap().iter().filter(|item| item["plus"] == 3).count(), 0);
}

#[test]
fn a_find_chosen_from_the_travel_list_is_picked_up() {
    after("line=soldier pack=morningstar+3", |player| {
        taps(player, &[Key::I, Key::A, Key::D, Key::H]);
        shifted(player, Key::G);
        player.click("+3 morningstar");
        player.wait_for("You picked up the +3 morningstar", 5);
    });
}

#[test]
fn exploring_waits_behind_a_mercenary_who_fights_the_unseen() {
    let setup = "unit=paladin level=15 empty=true foes=stalker";
    let run = after(setup, |player| {
        for _ in 0..20 {
            if !player.sees("Something") {
                player.tap(Key::Period);
            }
        }
        player.tap(Key::O);
        player.expect("something that you cannot see");
    });
    assert_eq!(run["floor"]["actors"][0]["pos"], after(setup, |_| {})["floor"]["actors"][0]["pos"]);
}

#[test]
fn supplies_spells_and_tricks_give_their_figures() {
    after("line=shaman pack=bomb,potion_of_healing", |player| {
        player.tap(Key::V);
        // The wand's 15 + 3 × 4, and the bomb's 4d8.
        for figures in ["Heals 6% a turn (you 3%), 5 turns", "Heals 27 HP", "Heals 25 HP", "4-32 damage, range 5"] {
            player.expect(figures);
            player.tap(Key::J);
        }
        taps(player, &[Key::Escape, Key::A]);
        player.expect("Damage +25%, 4 turns");
        player.expect("Level 7");
        // Heal Other is 2d(5) + 3.
        taps(player, &[Key::Escape, Key::T, Key::Z, Key::J]);
        player.expect("Heals 5-13 HP");
    });
}

#[test]
fn a_point_buys_what_its_preview_says() {
    after("line=soldier level=3", |player| {
        player.frames(12);
        if !player.sees("Points to spend") {
            player.tap(Key::C);
        }
        player.expect("This point: HP 35→37");
        player.tap(Key::Enter);
        player.expect("This point: HP 37→39");
        taps(player, &[Key::K]);
        player.expect("moves no figure yet");
    });
}

#[test]
fn a_tapped_tab_warns_once_of_a_mark_underfoot() {
    after("line=none level=15 foes=ogre", |player| {
        for _ in 0..40 {
            if player.sees("Step off the red tiles") {
                break;
            }
            player.tap(Key::Period);
        }
        player.tap(Key::Tab);
        player.expect("about to land on you");
        assert!(!player.sees("used Smash"));
        player.frames(10);
        player.tap(Key::Tab);
        player.expect("used Smash");
    });
}

#[test]
fn neither_the_hint_nor_a_refusal_covers_a_foe() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut in_the_top_row = 0;
    for (floor, language) in (1..=12).zip(Language::ALL.into_iter().cycle()) {
        let folder = folder.path().join(floor.to_string());
        let mut options = set_up(&folder, &format!("line=soldier floor={floor} at=down foes=9_rat,9_bat"));
        options.lang = Some(language);
        options.setup.retain(|(key, _)| key != "at" || floor < 12);
        let mut player = at_the_title(&games, &options);
        taps(&mut player, &[Key::Enter, Key::F]);
        let texts = ["hint-fight", "refusal-no-launcher"].map(|key| super::either(&player, key, &[])).concat();
        let slips: Vec<Rect> = player.0.labels().iter().filter(|it| texts.contains(&it.0)).map(|it| it.1).collect();
        assert_eq!(slips.len(), 2);
        let run = saved_run(player, &folder);
        let at = |actor: &serde_json::Value| {
            vec2(actor["pos"][0].as_f64().unwrap() as f32, actor["pos"][1].as_f64().unwrap() as f32)
        };
        let actors = run["floor"]["actors"].as_array().unwrap();
        let ways = actors.iter().map(|actor| at(actor) - at(&actors[0]));
        let ways: Vec<_> = ways.filter(|way| way.abs().max_elem() <= 7.0).collect();
        // The camera leans towards foes that would be under the log, as far as those at the top allow.
        let (above, below) = ways.iter().fold((0.0f32, 0.0f32), |(up, down), way| (up.max(-way.y), down.max(way.y)));
        let lean = vec2(0.0, (below - 5.0).clamp(0.0, 7.0 - above));
        for way in ways.iter().map(|&way| way - lean) {
            in_the_top_row += i32::from(way.y <= -7.0 && way.x.abs() <= 3.0);
            let body = Rect::from_center_size(YOU + way * TILE, vec2(TILE, TILE) / 2.0);
            assert!(slips.iter().all(|slip| !slip.intersects(body)), "floor {floor}: {slips:?} and {body:?}");
        }
    }
    assert!(in_the_top_row > 0, "no foe stood where the hint likes to be");
}

#[test]
fn a_refusal_goes_when_a_page_opens() {
    for key in [Key::Escape, Key::I, Key::X] {
        after("line=soldier", |player| {
            player.tap(Key::F);
            player.expect("You hold no launcher");
            player.tap(key);
            assert!(!player.sees("You hold no launcher"));
        });
    }
}

#[test]
fn the_goal_a_unique_and_the_orb_are_announced() {
    after("line=soldier", |player| player.expect("The Orb lies on floor 12."));
    after("unit=paladin floor=3 level=1 mapped=true", |player| {
        for _ in 0..20 {
            if !player.sees("The road closed years ago") {
                shifted(player, Key::Period);
                player.frames(6);
            }
        }
        player.expect("The road closed years ago");
    });
    after("line=soldier level=15 floor=12 at=orb empty=true", |player| {
        player.frames(12);
        if player.sees("Points to spend") {
            player.tap(Key::Escape);
        }
        player.tap(Key::G);
        player.expect("The Orb is yours");
    });
}

#[test]
fn the_key_that_opens_a_shop_buys_nothing_in_one_walked_into() {
    let run = after("line=soldier floor=2 level=1 at=shop gold=3000", |player| {
        taps(player, &[Key::H, Key::L]);
        player.frames(8);
        player.tap(Key::Enter);
        player.expect("Buy for");
        assert!(!player.sees("You bought"));
        player.tap(Key::Enter);
        player.expect("You bought");
    });
    assert!(run["employer"]["gold"].as_i64().unwrap() < 3000);
}

#[test]
fn the_menus_keys_work_inside_it() {
    after("line=soldier", |player| {
        taps(player, &[Key::Escape, Key::T]);
        player.expect("Guard me");
        taps(player, &[Key::Escape, Key::Escape]);
        shifted(player, Key::Slash);
        player.expect("hjklyubn");
    });
}

#[test]
fn a_refused_explore_does_not_spend_the_lesson_on_fighting() {
    after("line=soldier foes=rat", |player| {
        player.tap(Key::O);
        player.expect("Not with a foe in sight");
        player.expect("Send your mercenary in");
    });
}
