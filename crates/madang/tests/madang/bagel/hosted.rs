//! In the real program: the title, pausing, saving and starting over.

use std::path::Path;

use egui::{Event, Key};
use madang::Entry;
use madang::window::{App, How, Start};

use crate::player::{Player, options};

fn open<'a>(games: &'a [Entry], folder: &Path) -> Player<'a> {
    let game = games.iter().find(|game| game.id == "bagel").unwrap();
    Player::of(App::new(games, &options(folder), Some((game, Start::Play(How::default())))).unwrap())
}

#[test]
fn three_presses_start_a_shift_which_pauses_resumes_from_its_save_and_can_be_thrown_away() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = open(&games, folder.path());
    [Key::Enter, Key::Enter, Key::R].into_iter().for_each(|key| player.tap(key));
    player.0.seconds = 0.2;
    player.wait_for("1:20", 60);
    player.0.events.push(Event::WindowFocused(false));
    player.frames(20);
    ["Paused", "1:20", "Quick merge"].into_iter().for_each(|text| player.expect(text));
    player.quit();

    let mut player = open(&games, folder.path());
    player.click("Continue: Wheatfield");
    player.expect("1:20");
    player.click("Resume");
    player.wait_for("1:19", 70);
    player.tap(Key::Escape);
    player.click("To the title");
    player.click("New voyage");
    player.expect("Continue: Wheatfield");
    player.click("Erase all progress?");
    player.expect("the rocket");
}

#[test]
fn a_finger_gets_from_the_title_to_a_shift_and_pauses_it() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    let mut player = Player::on_a_phone(&games, "bagel", &options(folder.path()), How::default());
    player.touch("Play");
    player.expect("Tap the rocket");
    player.touch_at(egui::pos2(407.0, 195.0));
    player.touch("Open shop");
    player.touch_at(egui::pos2(752.0, 18.0));
    player.expect("Double-tap");
    player.touch("Resume");
    assert!(player.0.app.is_running());
}
