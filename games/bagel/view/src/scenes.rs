//! The moments that `madang shot` draws. A bot plays its way into each.

use bagel_rules::content::{Id, seconds};
use bagel_rules::{Content, Phase, Seen, State};
use madang_stage::{Scene, View};

use crate::Screens;
use crate::pages::deck::Tab;

type Setup = &'static [(&'static str, &'static str)];
type Until = fn(&Content, &State) -> bool;

const NOW: Until = |_, _| true;
const SHIFT: (&str, &str) = ("phase", "shift");
const MIDWAY: (&str, &str) = ("skills", "midway");
const ALL: (&str, &str) = ("skills", "all");

const fn playing(name: &'static str, setup: Setup, until: Until) -> Scene<Screens> {
    Scene { name, setup, bot: "expert", until, then_ticks: 0, then_seconds: 0.0, paused: false, open: with_a_mouse }
}

/// A screen that is given time to open.
const fn page(name: &'static str, setup: Setup, until: Until) -> Scene<Screens> {
    Scene { then_seconds: 2.3, ..playing(name, setup, until) }
}

/// A moment after a sale, with the shift in full swing.
const fn busy(name: &'static str, setup: Setup) -> Scene<Screens> {
    let until: Until = |_, state| {
        state.receipt.tally.orders >= 3
            && state.shop.seats.iter().filter(|seat| seat.is_none()).count() == 1
            && seconds(state.shop.clock.ticks) > 20.0
    };
    Scene { then_ticks: 16, ..playing(name, setup, until) }
}

fn after(state: &State, shifts: usize, phase: Phase) -> bool {
    state.record.shifts.len() >= shifts && state.phase == phase
}

fn with_a_mouse(screens: &mut Screens) {
    screens.skip_title();
    screens.shift.hand.by_mouse = true;
}

fn open_tab(screens: &mut Screens, tab: Tab) {
    screens.skip_title();
    screens.deck.tab = tab;
}

fn ending_at(screens: &mut Screens, age: f32) {
    screens.skip_title();
    screens.ending.age = age;
}

const FINISHED: Until = |_, state| state.phase == Phase::Ending;

pub const SCENES: &[Scene<Screens>] = &[
    Scene { open: |_| {}, ..page("title", &[], NOW) },
    page("tree-new", &[], NOW),
    Scene { bot: "novice", ..playing("first-drop", &[SHIFT], |_, state| state.receipt.tally.hits >= 9) },
    Scene {
        then_ticks: 20,
        ..playing("first-merge", &[SHIFT], |_, state| {
            state.shop.rack.count() >= 2 && state.record.first_merge.is_none()
        })
    },
    busy("shift-early", &[SHIFT]),
    page("receipt", &[], |_, state| after(state, 4, Phase::Receipt)),
    Scene { then_ticks: 78, ..playing("shift-opening", &[], |_, state| after(state, 3, Phase::Open)) },
    page("tree-early", &[], |_, state| after(state, 3, Phase::Tree)),
    busy("wheatfield", &[("planet", "1"), MIDWAY, SHIFT]),
    busy("salt_moon", &[("planet", "2"), MIDWAY, SHIFT]),
    busy("berry_nebula", &[("planet", "3"), MIDWAY, SHIFT]),
    busy("cinnamon_rings", &[("planet", "4"), MIDWAY, SHIFT]),
    busy("cheese_glacier", &[("planet", "5"), MIDWAY, SHIFT]),
    busy("great_hole", &[("planet", "6"), MIDWAY, SHIFT]),
    busy("shift-late", &[("planet", "6"), ALL, SHIFT, ("buy", "no")]),
    Scene {
        then_ticks: 200,
        ..playing("story", &[("planet", "2"), MIDWAY, SHIFT], |_, state| !state.receipt.hearts.is_empty())
    },
    Scene { then_ticks: 160, ..playing("whale", &[("planet", "6"), ALL, SHIFT, ("goals", "met")], NOW) },
    page("tree-half", &[], |content, state| {
        state.phase == Phase::Tree
            && state.profile.skills.len() * 2 > content.skills.len()
            && Seen::new(content, state).affordable().count() > 4
    }),
    Scene { open: |screens| open_tab(screens, Tab::Map), ..page("map", &[("planet", "3"), ("goals", "met")], NOW) },
    Scene {
        open: |screens| open_tab(screens, Tab::Book),
        ..page("book", &[], |_, state| state.phase == Phase::Tree && state.profile.planet.index() >= 3)
    },
    Scene { paused: true, ..busy("pause", &[SHIFT]) },
    Scene { open: |screens| ending_at(screens, 5.0), ..page("ending-regulars", &[("phase", "ending")], FINISHED) },
    Scene {
        open: |screens| ending_at(screens, 12.0),
        then_seconds: 5.5,
        ..page("ending-ring", &[("phase", "ending")], FINISHED)
    },
    Scene { open: |screens| ending_at(screens, 23.0), ..page("ending", &[], FINISHED) },
    page("tree-complete", &[("phase", "free")], NOW),
];
