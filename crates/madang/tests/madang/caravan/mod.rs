//! Caravan through its real screens.

mod controls;
mod guidance;
mod pages;
mod ventures;

use std::path::Path;

use egui::{Event, Key, Modifiers, PointerButton, Pos2, pos2};
use madang::window::{App, How, Start};
use madang::{Entry, Options};
use madang_core::text::Slot;
use serde_json::Value;

use crate::player::{Player, options};

/// In a 1280×720 window: the middle of the employer's tile, and the side of a tile.
const YOU: Pos2 = pos2(468.0, 360.0);
const TILE: f32 = 48.0;
/// No monster but those that the set-up asks for.
const EMPTY_FLOORS: (&str, &str) = ("floors.*.monsters", "0");

fn pairs(pairs: &[(&str, &str)]) -> Vec<(String, String)> {
    pairs.iter().map(|&(key, value)| (key.to_owned(), value.to_owned())).collect()
}

fn seeded() -> How {
    How { seed: Some(1), ..How::default() }
}

fn caravan(games: &[Entry]) -> &Entry {
    games.iter().find(|game| game.id == "caravan").unwrap()
}

fn at_the_title<'a>(games: &'a [Entry], options: &Options) -> Player<'a> {
    let mut player = Player::of(App::new(games, options, Some((caravan(games), Start::Play(seeded())))).unwrap());
    player.0.seconds = 0.1;
    player
}

fn set_up(folder: &Path, setup: &str) -> Options {
    let setup: Vec<_> = setup.split_whitespace().filter_map(|pair| pair.split_once('=')).collect();
    Options { setup: pairs(&setup), set: pairs(&[EMPTY_FLOORS]), ..options(folder) }
}

/// Past the title, in the run that `setup` starts.
fn playing<'a>(games: &'a [Entry], folder: &Path, setup: &str) -> Player<'a> {
    let mut player = at_the_title(games, &set_up(folder, setup));
    player.tap(Key::Enter);
    player.frames(2);
    player
}

/// Quits, and reads the run that was saved.
fn saved_run(player: Player<'_>, folder: &Path) -> Value {
    player.quit();
    let mut save: Value = serde_json::from_slice(&std::fs::read(folder.join("caravan.save")).unwrap()).unwrap();
    save["state"]["run"].take()
}

/// The run after `act`.
fn after(setup: &str, act: impl FnOnce(&mut Player<'_>)) -> Value {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = playing(&games, folder.path(), setup);
    act(&mut player);
    saved_run(player, folder.path())
}

fn morgues(folder: &Path) -> Vec<String> {
    let files = std::fs::read_dir(folder.join("morgue")).into_iter().flatten();
    files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect()
}

/// The same message in each language that the screen could be in.
fn either(player: &Player<'_>, key: &str, slots: &[(&str, Slot<'_>)]) -> [String; 2] {
    madang_core::text::Language::ALL.map(|language| player.0.app.assets().unwrap().text(language).fill(key, slots))
}

/// Where the topmost text that is exactly one of these stands.
fn find(player: &Player<'_>, texts: &[String]) -> Option<Pos2> {
    player.0.labels().iter().rev().find(|(label, _)| texts.contains(label)).map(|(_, place)| place.center())
}

fn shifted(player: &mut Player<'_>, key: Key) {
    for pressed in [true, false] {
        let modifiers = Modifiers::SHIFT;
        player.0.events.push(Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers });
    }
    player.frames(3);
}

fn right_click(player: &mut Player<'_>, pos: Pos2) {
    let button =
        Event::PointerButton { pos, button: PointerButton::Secondary, pressed: true, modifiers: Modifiers::NONE };
    player.0.events.extend([Event::PointerMoved(pos), button]);
    player.frames(3);
}
