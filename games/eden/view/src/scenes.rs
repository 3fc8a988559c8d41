//! The moments that `madang shot` draws. A bot plays its way into each.

use eden_rules::boards::Pieces;
use eden_rules::story::{Show, Size, Stage};
use eden_rules::{Content, State, Story};
use madang_stage::{Scene, View};

use crate::Screens;
use crate::pages::Page;

type Setup = &'static [(&'static str, &'static str)];
type Until = fn(&Content, &State) -> bool;

const fn playing(name: &'static str, setup: Setup, until: Until) -> Scene<Screens> {
    Scene {
        name,
        setup,
        bot: "story",
        until,
        then_ticks: 0,
        then_seconds: 0.5,
        paused: false,
        open: Screens::skip_title,
    }
}

fn holds(state: &State, test: impl Fn(&Story) -> bool) -> bool {
    state.story().is_some_and(test)
}

fn is_free(_: &Content, state: &State) -> bool {
    holds(state, Story::is_free)
}

/// A puzzle in play, once `$test` holds of its pieces and the camera has settled.
macro_rules! puzzle {
    ($name:literal, $step:literal, $kind:ident($board:ident) => $test:expr) => {{
        let until: Until = |content, state| {
            let board = state.story().filter(|story| story.is_free()).and_then(|story| story.active_board(content));
            board.is_some_and(|board| matches!(&board.pieces, Pieces::$kind($board) if $test))
        };
        Scene { then_ticks: 50, ..playing($name, &[("step", $step)], until) }
    }};
}

/// A scene of the script, this many ticks in.
macro_rules! script {
    ($name:literal, $scene:literal, $ticks:literal) => {
        playing($name, &[("scene", $scene)], |_, state| {
            holds(state, |story| story.cursor().is_none_or(|cursor| cursor.age >= $ticks))
        })
    };
}

/// A spectacle that matches `$show`, this many ticks in.
macro_rules! spectacle {
    ($name:literal, $step:literal, $show:pat, $ticks:literal) => {
        playing($name, &[("step", $step)], |_, state| {
            holds(state, |story| matches!(story.stage, Stage::Show { show: $show, tick: $ticks.., .. }))
        })
    };
}

pub const SCENES: &[Scene<Screens>] = &[
    Scene { then_seconds: 3.0, open: |_| {}, ..playing("title", &[], |_, _| true) },
    playing("edengo", &[("step", "a0_sit")], |_, state| holds(state, |story| story.count > 120)),
    puzzle!("saebyeokmaeul", "a1_invite", Beams(board) => board.lit.len() >= 4),
    puzzle!("deullyeok", "a2_stars", Rhythm(board) => board.pegs.len() == 1),
    puzzle!("golmok", "a3_ring", Gifts(board) => board.path.len() >= 4),
    puzzle!("angaesup", "a4_banks", Beacons(board) => board.beacons.len() >= 3),
    puzzle!("eondeok", "a5_gate", Watch(board) => board.seen.len() >= 4),
    puzzle!("naru", "a6_ferry", Boat(board) => board.passed >= 1),
    puzzle!("haneulmaeul", "a7_homes", Homes(board) => board.home.len() >= 2),
    Scene {
        then_ticks: 200,
        ..playing("road", &[("step", "a3_road")], |_, state| holds(state, |story| story.region == "road"))
    },
    puzzle!("desks", "a0_bend", Echo(board) => board.watered.len() >= 2),
    puzzle!("glow", "a1_bench", Beams(board) => !board.glows.is_empty()),
    puzzle!("haze", "a1_haze", Beams(board) => board.plants.len() >= 3),
    puzzle!("mural", "a3_mural", Mural(board) => board.cells.iter().flatten().count() >= 10),
    puzzle!("ring", "a4_ring", Circle(board) => board.done.len() >= 10),
    puzzle!("seating", "a6_pier", Boat(board) => board.seats.iter().flatten().count() >= 6),
    spectacle!("waking", "a1_wake", Show::Waking(_), 165),
    spectacle!("summoning", "a1_wake", Show::Rising { .. }, 165),
    spectacle!("growth", "a3_gift", Show::Growth { to: Size::Great, .. }, 200),
    script!("peak-stillness", "a0_arrive", 170),
    script!("peak-horizon", "a1_horizon", 230),
    script!("peak-chord", "a2_chord", 260),
    script!("peak-lanterns", "a3_river", 280),
    script!("peak-torch", "a4_relight", 200),
    script!("peak-bloom", "a4_bloom", 250),
    script!("peak-bell", "a5_bell", 720),
    script!("peak-relit", "a6_relit", 170),
    Scene { then_ticks: 260, ..script!("peak-pillar", "a6_pillar", 420) },
    script!("peak-arrival", "a7_arrive", 230),
    script!("peak-rising", "a7_rise", 220),
    script!("photograph", "a7_photo", 150),
    script!("ending", "a7_closing", 150),
    Scene {
        then_seconds: 3.0,
        ..playing("dialogue", &[("scene", "a2_after")], |_, state| holds(state, |story| story.said().is_some()))
    },
    Scene {
        then_ticks: 30,
        ..playing("walk", &[("step", "a1_garden")], |_, state| holds(state, |story| story.is_free() && story.opened))
    },
    playing("care", &[("step", "a3_gift")], |_, state| holds(state, |story| story.menu.is_some())),
    Scene { open: |view| view.pages.open(Page::Maker), ..playing("gardener", &[], |_, _| true) },
    Scene { open: |view| view.pages.open(Page::Codex), ..playing("codex", &[("act", "5")], is_free) },
    Scene { open: |view| view.pages.open(Page::Friends), ..playing("friends", &[("act", "5")], is_free) },
    Scene { open: |view| view.pages.open(Page::Album), ..playing("album", &[("act", "5")], is_free) },
    Scene { open: |view| view.pages.open(Page::Ledger), ..playing("ledger", &[("act", "5")], is_free) },
    Scene {
        then_seconds: 12.0,
        ..playing("credits", &[("scene", "a7_closing")], |_, state| holds(state, |story| story.stage == Stage::Credits))
    },
];
