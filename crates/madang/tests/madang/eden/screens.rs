//! The pages: what they show, and what they keep back.

use std::path::Path;

use eden_rules::story::{Aside, LionStage, Look, Menu, Said, Stage};
use eden_rules::{Command, Id};
use egui::{Color32, Event, ImeEvent, Key, Shape};
use madang::window::{App, How, Start};
use madang::{Entry, Options};
use madang_core::text::Language;
use madang_stage::PadButton;
use serde_json::Value;

use super::journey::{Device, Hands};
use super::table::Table;
use crate::player::{Player, options};

fn open<'a>(games: &'a [Entry], folder: &Path, setup: &[(&str, &str)]) -> Player<'a> {
    let setup = setup.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect();
    let eden = games.iter().find(|game| game.id == "eden").unwrap();
    Player::of(
        App::new(games, &Options { setup, ..options(folder) }, Some((eden, Start::Play(How::default())))).unwrap(),
    )
}

fn saved(folder: &Path) -> Value {
    serde_json::from_slice::<Value>(&std::fs::read(folder.join("eden.save")).unwrap()).unwrap()["state"]["slots"].take()
}

fn keyboard(setup: &[(&str, &str)]) -> Hands {
    Hands::new(Device::Keyboard, Language::English, setup)
}

fn keys(hands: &mut Hands, keys: &[Key]) {
    for &key in keys {
        hands.press(key, PadButton::Unknown);
        hands.table.frame(0.0);
        hands.table.frame(0.0);
    }
}

#[test]
fn the_first_sitting_shows_no_text() {
    let mut hands = keyboard(&[("step", "a0_sit")]);
    hands.table.frame(0.0);
    assert!(hands.table.sees("Sit"), "it is asked for in words");
    for ticks in [1, 100] {
        hands.play_until(|story| story.count >= ticks);
        hands.table.frame(0.0);
        assert_eq!(hands.table.memory.labels, []);
    }
}

#[test]
fn the_photograph_shows_the_first_look_whatever_is_worn_now() {
    let mut table = Table::new(&[("scene", "a7_photo")], Language::English);
    (0..100).for_each(|_| table.tick(Default::default()));
    let mut photograph = |dim0: Look, look: Look| {
        (table.story_mut().dim0, table.story_mut().look) = (dim0, look);
        table.forget();
        table.frame(0.0);
        table.meshes.clone()
    };
    let (first, later) = (Look { hair: 3, clothes: 5, accessory: 1 }, Look { hair: 6, clothes: 2, accessory: 4 });
    let unchanged = photograph(first, first);
    assert!(unchanged == photograph(first, later));
    for other in [Look { hair: 0, ..first }, Look { clothes: 0, ..first }, Look { accessory: 0, ..first }] {
        assert!(unchanged != photograph(other, first));
    }
}

#[test]
fn the_last_frame_is_empty_and_no_ember_shows_until_the_photograph() {
    let ember = Color32::from_rgb(0xff, 0xe0, 0x8a);
    for (setup, is_filled) in [(("step", "a7_note"), false), (("act", "8"), true)] {
        let mut hands = keyboard(&[setup]);
        keys(&mut hands, &[Key::J]);
        let is_ember = |shape: &Shape| matches!(shape, Shape::Mesh(mesh) if mesh.vertices.iter().all(|vertex| vertex.color == ember));
        assert!(hands.table.sees("그 사람"));
        assert_eq!((hands.table.sees("정원지기"), hands.table.meshes.iter().any(is_ember)), (is_filled, is_filled));
    }
}

#[test]
fn a_change_of_clothes_and_a_purchase_are_made_at_the_camp() {
    let mut hands = keyboard(&[("step", "a2_span")]);
    hands.play_until(|story| story.is_free());
    (hands.table.story_mut().menu, hands.table.story_mut().mam) = (Some(Menu::Camp), 20);
    hands.table.frame(0.0);
    keys(&mut hands, &[Key::ArrowRight, Key::Enter, Key::Enter, Key::Enter, Key::Escape]);
    assert_eq!((hands.table.story().mam, hands.table.story().bag.values().sum::<u32>()), (5, 1), "20 맘 buy one gift");
    keys(&mut hands, &[Key::ArrowRight, Key::Enter, Key::ArrowUp, Key::Enter, Key::ArrowDown, Key::Enter]);
    assert_ne!(hands.table.story().look, hands.table.story().dim0);
}

#[test]
fn a_lion_is_summoned_and_dismissed_from_its_card_and_one_that_is_only_met_is_not() {
    let mut hands = keyboard(&[("step", "a2_span")]);
    hands.play_until(|story| story.is_free());
    hands.table.story_mut().active_lion = None;
    keys(&mut hands, &[Key::H]);
    assert!(hands.table.sees("갈비 Galbi"), "a card gives the Hangul and the reading");
    keys(&mut hands, &[Key::Enter]);
    assert_eq!(hands.table.story().active_lion, Some(Id::new("galbi")));
    hands.play_until(|story| story.is_free());
    keys(&mut hands, &[Key::H, Key::Enter]);
    assert_eq!(hands.table.story().active_lion, None);
    hands.table.given.clear();
    hands.table.story_mut().lions[2].stage = LionStage::Met;
    keys(&mut hands, &[Key::H, Key::ArrowRight, Key::ArrowRight, Key::Enter]);
    assert!(hands.table.sees("라티 Rati") && !hands.table.sees("Summon"));
    assert_eq!(hands.table.given, [] as [Command; 0]);
}

/// `Table::frame` fails on text that overflows or breaks inside a word.
fn draw_every_line(sizes: &[u8]) {
    let mut table = Table::new(&[("scene", "a0_open")], Language::English);
    let Stage::Scene(cursor) = table.story().stage.clone() else { panic!("no scene is playing") };
    let lines: Vec<Id> = table.content.script.lines.keys().copied().collect();
    for (&size, language) in sizes.iter().flat_map(|size| Language::ALL.map(|language| (size, language))) {
        table.settings.options.insert("eden.size".to_owned(), size);
        table.language = language;
        for &line in &lines {
            let mut cursor = cursor.clone();
            cursor.line = Some(line);
            table.story_mut().stage = Stage::Scene(cursor);
            table.frame(0.0);
            assert!(table.sees(&table.story().words(
                &table.content,
                &table.content.script.lines[&line],
                None,
                language
            )));
            if sizes.len() > 1 {
                let aside = Aside { scene: line, said: Said { line, who: None }, age: 0 };
                (table.story_mut().stage, table.story_mut().aside) = (Stage::Free, Some(aside));
                table.frame(0.0);
            }
        }
    }
}

#[test]
fn every_line_fits_at_the_largest_size() {
    draw_every_line(&[2]);
}

#[test]
#[ignore = "draws every line twelve times"]
fn every_line_and_aside_fits_at_every_size() {
    draw_every_line(&[0, 1, 2]);
}

#[test]
fn every_page_and_card_of_the_book_fits_in_both_languages() {
    let mut hands = keyboard(&[("act", "8")]);
    hands.play_until(|story| story.is_free());
    hands.table.settings.options.insert("eden.size".to_owned(), 2);
    for language in Language::ALL {
        hands.table.language = language;
        keys(&mut hands, &[Key::H]);
        let mut seen = std::collections::BTreeSet::new();
        for (across, down) in [(9, 3), (5, 4), (7, 2), (0, 0), (0, 0)] {
            for _ in 0..down {
                for key in std::iter::repeat_n(Key::ArrowRight, across).chain([Key::ArrowDown]) {
                    hands.press(key, PadButton::Unknown);
                    hands.table.frame(0.0);
                    seen.extend(hands.table.memory.labels.iter().map(|(label, _)| label.clone()));
                }
            }
            keys(&mut hands, &[Key::E]);
        }
        for lion in hands.table.content.lions.iter().filter(|_| language == Language::English) {
            assert!(seen.contains(&format!("{} {}", lion.name, lion.reading)), "{} was not reached", lion.id);
        }
        keys(&mut hands, &[Key::Escape, Key::Escape]);
        assert!(hands.table.sees(&hands.table.say("menu-paused")));
        keys(&mut hands, &[Key::Escape]);
    }
}

#[test]
fn captions_show_only_when_muted_or_asked_for_and_never_for_the_heartbeat() {
    let mut table = Table::new(&[("step", "a5_bell")], Language::Korean);
    let mut captions = |sound, music| {
        let (content, state, events) = (&table.content, &table.state, &[eden_rules::Event::Sound(sound)]);
        madang_stage::View::observe(
            &mut table.view,
            madang_stage::News { content, state, events, ticked: false },
            &mut Default::default(),
        );
        table.settings.music = music;
        table.frame(0.0);
        table
            .memory
            .labels
            .iter()
            .filter(|(label, _)| label.starts_with('('))
            .map(|(label, _)| label.clone())
            .collect::<Vec<_>>()
    };
    use eden_rules::script::Sound;
    assert_eq!(captions(Sound::Heartbeat, 0), [] as [&str; 0]);
    assert_eq!(captions(Sound::Bell, 10), [] as [&str; 0]);
    assert_eq!(captions(Sound::Bell, 0), ["(먼 종이 운다)"]);
    assert_eq!(captions(Sound::Choir, 0), ["(합창이 차오른다)"]);
}

#[test]
fn keys_work_under_a_korean_ime_and_losing_focus_lets_go_of_them() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let position = |work: &dyn Fn(&mut Player<'_>)| {
        let mut player = open(&games, folder.path(), &[("step", "a0_sit")]);
        player.tap(Key::Enter);
        work(&mut player);
        player.quit();
        saved(folder.path())[0]["player"]["at"][0].as_f64().unwrap()
    };
    let start = position(&|_| {});
    // An IME turns the key into a jamo, and the layout may call it something else.
    let walk = |player: &mut Player<'_>| {
        player.0.events.push(Event::Ime(ImeEvent::Commit("ㅇ".to_owned())));
        player.key(Key::D, Key::Z, true);
        player.frames(15);
    };
    let walked = position(&walk);
    assert!((walked - start - 1.0).abs() < 0.2, "a quarter of a second is a tile, not {}", walked - start);
    let interrupted = position(&|player| {
        walk(player);
        player.0.events.push(Event::WindowFocused(false));
        player.frames(3);
        player.expect("Paused");
        player.tap(Key::Escape);
        player.frames(40);
        assert!(!player.sees("Paused"));
    });
    assert!((interrupted - walked - 1.0).abs() < 0.2, "the key was still held");
}

#[test]
fn quitting_in_the_middle_of_a_dialogue_resumes_on_the_same_line() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let longest =
        |player: &Player<'_>| player.0.labels().iter().map(|(label, _)| label.clone()).max_by_key(String::len).unwrap();
    let mut player = open(&games, folder.path(), &[("scene", "a0_open")]);
    player.0.seconds = 0.2;
    player.tap(Key::Enter);
    player.wait_for("Backlog", 60);
    player.frames(15);
    let first = longest(&player);
    player.tap(Key::E);
    player.wait_for("Backlog", 60);
    let second = longest(&player);
    assert_ne!(first, second);
    player.quit();

    let mut player = open(&games, folder.path(), &[]);
    player.click("Continue");
    player.expect(&second);
    player.click("Backlog");
    player.expect(&first);
}

#[test]
fn three_slots_keep_three_journeys_and_erasing_asks_first() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = open(&games, folder.path(), &[]);
    for _ in 0..3 {
        player.click("New journey");
        player.click("Set out");
        player.tap(Key::Escape);
        player.click("Title screen");
    }
    assert!(!player.sees("New journey"));
    for text in ["Journeys", "Erase", "Keep it"] {
        player.click(text);
    }
    assert!(!player.sees("Empty"));
    player.click("Erase");
    player.click("Erase it");
    player.expect("Empty");
    player.quit();
    assert_eq!(
        saved(folder.path()).as_array().unwrap().iter().map(Value::is_null).collect::<Vec<_>>(),
        [false, false, true]
    );
}
