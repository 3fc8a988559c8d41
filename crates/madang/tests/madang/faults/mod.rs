//! What goes wrong around a game, for each of the four: disks, files, devices and the program itself.

/// Runs a generic check for each game, as a test of its own.
macro_rules! for_each_game {
    ($check:ident $(, $ignore:meta)?) => {
        mod $check {
            for_each_game!(@ $check $(, $ignore)?; survivors survivors_view);
            for_each_game!(@ $check $(, $ignore)?; eden eden_view);
            for_each_game!(@ $check $(, $ignore)?; caravan caravan_view);
            for_each_game!(@ $check $(, $ignore)?; bagel bagel_view);
        }
    };
    (@ $check:ident $(, $ignore:meta)?; $game:ident $view:ident) => {
        #[test]
        $(#[$ignore])?
        fn $game() {
            super::$check::<$view::Screens>();
        }
    };
}

mod disk;
mod files;
mod fuzz;
mod panics;
mod soak;

use std::path::Path;
use std::sync::Arc;

use madang::Entry;
use madang::window::{App, How, Start};
use madang_core::content::Source;
use madang_core::{Game, Hash, Session, Setup};
use madang_stage::View;
use serde_json::Value;

use crate::player::{Player, options};

type Content<V> = Arc<<<V as View>::Game as Game>::Content>;

fn source(game: &str) -> Source {
    Source::read(format!("{}/../../games/{game}/content", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn content<V: View>() -> Content<V> {
    Arc::new(source(V::Game::ID).load::<V::Game>().unwrap())
}

/// The game's scenes start all through it.
fn setups<V: View>() -> Vec<Setup> {
    // A horde of 10,000 would take most of the time.
    let thinned = |&(key, value): &(&'static str, &'static str)| (key, if key == "horde" { "500" } else { value });
    let mut setups: Vec<Setup> =
        V::SCENES.iter().map(|scene| Setup::of(&scene.setup.iter().map(thinned).collect::<Vec<_>>())).collect();
    setups.sort();
    setups.dedup();
    setups
}

fn play_on<G: Game>(session: &mut Session<G>, bot: &str, seed: u64, steps: u32) {
    let mut bot = G::bot(bot, seed).unwrap();
    for _ in 0..steps {
        if G::outcome(session.state()).is_none() {
            session.step(bot.as_mut());
            session.events.clear();
        }
    }
}

fn played<V: View>(content: &Content<V>, setup: &Setup, steps: u32) -> Session<V::Game> {
    let mut session = Session::start(content.clone(), Default::default(), setup, 1).unwrap();
    play_on(&mut session, "expert", 1, steps);
    session
}

/// The expert plays in a window, saving into `folder`, five frames a second.
fn watch<'a>(games: &'a [Entry], game: &Entry, folder: &Path) -> Player<'a> {
    let how = How { bot: Some("expert".to_owned()), ..How::default() };
    let mut player = Player::of(App::new(games, &options(folder), Some((game, Start::Play(how)))).unwrap());
    player.0.seconds = 0.2;
    player
}

/// A save with a changed state, and the checksum to match.
fn forged(save: &str, change: impl FnOnce(&mut Value)) -> String {
    let mut save: Value = serde_json::from_str(save).unwrap();
    change(&mut save["state"]);
    save["hash"] = Hash::of(&save["state"]).to_string().into();
    save.to_string()
}
