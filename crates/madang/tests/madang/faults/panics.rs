//! The program's own faults, and devices that go away.

use std::fs;

use include_dir::{Dir, include_dir};
use madang::Entry;
use madang::window::{App, How, Start};
use madang_core::Game;
use madang_core::replay::{Playback, Replay};
use madang_stage::ui::Theme;
use madang_stage::{Assets, Cues, Frame, News, PadButton, Scene, View};
use pebbles_rules::{Content, Pebbles};
use pebbles_view::Table;

use crate::player::{Player, options};

/// Pebbles, until the second turn.
struct Faulty(Table);

impl View for Faulty {
    type Game = Pebbles;
    const THEME: Theme = Table::THEME;
    const SCENES: &'static [Scene<Self>] = &[];

    fn new(content: &Content, assets: &Assets) -> Self {
        Self(Table::new(content, assets))
    }

    fn observe(&mut self, news: News<'_, Pebbles>, cues: &mut Cues) {
        assert!(news.state.turns < 2, "one turn too many");
        self.0.observe(news, cues);
    }

    fn draw(&mut self, frame: &mut Frame<'_, '_, Pebbles>) {
        self.0.draw(frame);
    }
}

#[test]
fn a_panic_leaves_a_report_with_a_replay_and_the_last_save() {
    static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../games/pebbles/content");
    let (games, folder) = ([Entry::new::<Faulty>(&FILES)], tempfile::tempdir().unwrap());
    let mut player = Player::in_game(&games, &options(folder.path()), How::default());
    player.0.guarded = true;
    player.click("Take 1");
    player.click("Take 1");
    player.expect("met a fault");
    player.expect("reports");
    player.expect("Quit");
    player.quit();

    let mut files: Vec<_> = fs::read_dir(folder.path().join("reports")).unwrap().map(|it| it.unwrap().path()).collect();
    files.sort();
    let report = fs::read_to_string(&files[1]).unwrap();
    let replay_name = files[0].file_name().unwrap().to_str().unwrap();
    assert!(["one turn too many", "panics.rs", replay_name].iter().all(|part| report.contains(part)), "{report}");

    let content = super::source(Pebbles::ID).load::<Pebbles>().unwrap();
    let (mut playback, mut session) =
        Playback::<Pebbles>::open(Replay::read(&files[0]).unwrap(), content.into()).unwrap();
    playback.verify(&mut session).unwrap();
    assert_eq!(session.state().turns, 2);
    assert!(fs::read_to_string(folder.path().join("pebbles.save")).unwrap().contains("\"turns\":1"));
}

#[test]
fn a_pad_that_is_unplugged_stops_the_clock() {
    let (games, folder) = (madang::games(), tempfile::tempdir().unwrap());
    for game in &games {
        let setup = match game.id {
            "survivors" => ("stage", "village"),
            "eden" => ("act", "8"),
            "caravan" => ("line", "soldier"),
            _ => ("phase", "shift"),
        };
        let options =
            madang::Options { setup: vec![(setup.0.to_owned(), setup.1.to_owned())], ..options(folder.path()) };
        let how = How { past_title: true, seed: Some(1), ..How::default() };
        let mut player = Player::of(App::new(&games, &options, Some((game, Start::Play(how)))).unwrap());
        for _ in 0..3 {
            if game.id != "caravan" && !player.0.app.is_running() {
                player.push(PadButton::South);
            }
        }
        player.0.pad.changes.push((PadButton::DPadRight, true));
        player.frames(5);
        assert_eq!(player.0.app.is_running(), game.id != "caravan", "{}", game.id);
        player.0.pad.lost = true;
        player.frames(1);
        player.0.pad.lost = false;
        assert!(!player.0.app.is_running(), "{}", game.id);
    }
}
