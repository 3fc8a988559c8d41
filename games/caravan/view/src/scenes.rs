//! The moments that `madang shot` draws. A bot plays its way into those that need it.

use caravan_rules::content::{Shape, Theme};
use caravan_rules::run::Run;
use caravan_rules::{Content, Event, Seen, State};
use madang_stage::Scene;

use crate::Screens;
use crate::controls::Act;
use crate::front::{Front, Hiring};
use crate::pages::Page;
use crate::pages::codex::Codex;
use crate::pages::menus::Topic;
use crate::pages::sheets::Sheets;
use crate::play::Deed;
use crate::widgets::list::List;

type Setup = &'static [(&'static str, &'static str)];
type Until = fn(&Content, &State) -> bool;

const AT_ONCE: Until = |_, _| true;
const ENDED: Until = |_, state| running(state, |run| run.ending.is_some());
const LADEN: Setup = &[
    ("line", "soldier"),
    ("floor", "6"),
    ("rank", "2"),
    ("level", "7"),
    ("gold", "640"),
    ("party", "shaman"),
    (
        "pack",
        "great_sword+5,chain_mail+1,plate_armour,tower_shield,staff_of_fire,potion_of_healing,scroll_of_fear,bomb",
    ),
    ("at", "shop"),
];
const HOMEWARD: Setup = &[
    ("line", "skald"),
    ("rank", "3"),
    ("party", "paladin+great_sword+plate_armour,archmage+elemental_staff"),
    ("floor", "1"),
    ("orb", "true"),
    ("at", "up"),
];

const fn playing(name: &'static str, setup: Setup, until: Until) -> Scene<Screens> {
    Scene { name, setup, bot: "expert", until, then_ticks: 0, then_seconds: 0.7, paused: false, open: settle }
}

/// A page that the run opens by itself, given time to open.
const fn reached(name: &'static str, setup: Setup, until: Until) -> Scene<Screens> {
    Scene { then_seconds: 2.5, open: |screens| screens.front = None, ..playing(name, setup, until) }
}

const fn opened(name: &'static str, setup: Setup, open: fn(&mut Screens)) -> Scene<Screens> {
    Scene { open, ..playing(name, setup, AT_ONCE) }
}

/// As for a player who has been on this floor a while, and knows the game.
fn settle(screens: &mut Screens) {
    screens.front = None;
    screens.play.settle();
}

fn show(screens: &mut Screens, page: Page) {
    settle(screens);
    screens.play.pages.push(page);
}

fn running(state: &State, holds: impl Fn(&Run) -> bool) -> bool {
    state.run.as_ref().is_some_and(holds)
}

/// Much of the floor is known, there is room to see, and foes are in it.
fn well_in(content: &Content, state: &State) -> bool {
    let foes = Seen::new(content, state).run().map_or(0, |sight| sight.foes().len());
    running(state, |run| {
        let water = run.floor.visible.iter().filter(|&place| run.floor.tile(place).is_water()).count();
        let in_theme = run.floor.theme != Theme::DrownedMarket || water > 35;
        let fine = run.floor.known.count() > 250 && run.floor.visible.count() > 70 && foes >= 2 && in_theme;
        // However the bot plays, the scene comes while it is alive and on its theme's floors.
        fine || run.you().is_below(70) || run.turn > 700 || run.floor.depth % 3 == 0
    })
}

fn blasting(content: &Content, state: &State) -> bool {
    let blast = |event: &Event| matches!(*event, Event::Cast { spell, .. } if content[spell].shape == Shape::Blast);
    running(state, |run| run.log.iter().any(|(_, event)| blast(event)))
}

fn logged(state: &State, wanted: fn(&Event) -> bool) -> bool {
    running(state, |run| run.log.iter().any(|(_, event)| wanted(event)))
}

pub const SCENES: &[Scene<Screens>] = &[
    opened("title", &[], |_| {}),
    opened("hiring", &[], |screens| screens.front = Some(Front::Hiring(Hiring::default()))),
    Scene { then_seconds: 0.6, ..reached("first-steps", &[("line", "soldier")], AT_ONCE) },
    playing(
        "toll-road",
        &[("line", "soldier"), ("floor", "1"), ("hd", "6"), ("level", "3"), ("party", "witch")],
        well_in,
    ),
    playing(
        "drowned-market",
        &[("line", "skald"), ("floor", "4"), ("rank", "2"), ("level", "8"), ("party", "shaman")],
        well_in,
    ),
    playing(
        "crypt",
        &[("line", "brigand"), ("floor", "7"), ("rank", "3"), ("level", "11"), ("party", "knight")],
        well_in,
    ),
    playing(
        "treasury",
        &[
            ("unit", "death_knight"),
            ("gear", "executioners_axe+3,plate_armour+2"),
            ("floor", "10"),
            ("level", "14"),
            ("party", "chieftain+longbow,archmage+staff_of_air"),
        ],
        well_in,
    ),
    Scene {
        then_seconds: 0.3,
        ..playing(
            "spells",
            &[
                ("line", "witch"),
                ("rank", "3"),
                ("staff", "staff_of_fire"),
                ("floor", "8"),
                ("level", "10"),
                ("party", "paladin+great_sword+plate_armour"),
                ("foes", "3_zombie,2_skeleton,necromancer,ghoul"),
            ],
            blasting,
        )
    },
    opened("look", &[("line", "shaman"), ("floor", "3"), ("foes", "ogre,orc_priest")], |screens| {
        settle(screens);
        screens.play.wish = Some(Deed::Act(Act::Look));
    }),
    opened("orders", &[("line", "soldier"), ("party", "brigand"), ("foes", "3_goblin")], |screens| {
        show(screens, Topic::Orders.page())
    }),
    opened("pack", LADEN, |screens| show(screens, Page::Pack(Default::default()))),
    opened("gift", LADEN, |screens| show(screens, Page::Gifts(Default::default()))),
    opened("shop", LADEN, |screens| show(screens, Page::Shop(Default::default()))),
    opened("sheet", LADEN, |screens| show(screens, Page::Sheets(Sheets::of(2)))),
    opened("map", &[("line", "skald"), ("floor", "4"), ("mapped", "true")], |screens| {
        settle(screens);
        screens.play.wish = Some(Deed::Act(Act::Map));
    }),
    reached("calling", &[("line", "soldier"), ("rank", "2"), ("xp", "1000000")], |_, state| {
        running(state, |run| run.prompt().is_some())
    }),
    reached(
        "promotion",
        &[("line", "skald"), ("hd", "9"), ("floor", "4"), ("level", "12"), ("party", "chieftain")],
        |_, state| logged(state, |event| matches!(event, Event::Promoted { .. })),
    ),
    reached("death", &[("line", "brigand"), ("floor", "9"), ("foes", "2_reaver,dragon")], ENDED),
    reached("buyers", HOMEWARD, |_, state| running(state, |run| run.surfaced)),
    reached("end", HOMEWARD, ENDED),
    Scene {
        then_seconds: 0.26,
        ..playing("arena", &[("arena", "sorceress+staff_of_olgreb"), ("versus", "3_orc")], |_, state| {
            logged(state, |event| matches!(event, Event::Struck { .. }))
        })
    },
    opened("codex", &[], |screens| screens.front = Some(Front::Codex(Codex { tab: 0, list: List::at(15) }))),
    opened("help", &[], |screens| screens.front = Some(Front::Help(0))),
];
