//! The moments that `madang shot` draws. A bot plays its way into each.

use madang_stage::{Scene, View};
use survivors_rules::camp::Unlockable;
use survivors_rules::content::{Band, HazardLook, MINUTE, SECOND};
use survivors_rules::run::{Fate, Prize};
use survivors_rules::{Content, Run, State};

use crate::Screens;
use crate::pages::camp::Tab;

type Setup = &'static [(&'static str, &'static str)];
type Until = fn(&Content, &State) -> bool;

const EXORCIST: (&str, &str) = ("character", "exorcist");
const SAFE: (&str, &str) = ("invincible", "true");
const MIDDLE_BUILD: (&str, &str) = ("build", "talisman:5,bell:3,torch:2,ink:2,straw_shoes:1");
const LATE_BUILD: (&str, &str) =
    ("build", "chain_talisman,gut_ritual,wildfire,brush:6,ink:3,salt:2,oil:2,paper:1,mirror:2");

const fn playing(name: &'static str, setup: Setup, until: Until) -> Scene<Screens> {
    Scene {
        name,
        setup,
        bot: "expert",
        until,
        then_ticks: 0,
        then_seconds: 0.0,
        paused: false,
        open: Screens::skip_title,
    }
}

/// A screen that is given time to open.
const fn page(name: &'static str, setup: Setup, until: Until) -> Scene<Screens> {
    Scene { then_seconds: 3.0, ..playing(name, setup, until) }
}

/// The camp of a player a few nights in.
const fn camp(name: &'static str, open: fn(&mut Screens)) -> Scene<Screens> {
    let seasoned: Until = |_, state| state.run.is_none() && state.profile.runs >= 2;
    Scene { open, ..playing(name, &[("campaign", "true"), ("summon", "dokkaebi"), ("spirit", "180"), SAFE], seasoned) }
}

fn open_tab(screens: &mut Screens, tab: Tab) {
    screens.skip_title();
    screens.camp.tab = tab;
}

fn running(state: &State, holds: impl Fn(&Run) -> bool) -> bool {
    state.run.as_ref().is_some_and(|run| run.offer.is_none() && run.chest.is_none() && holds(run))
}

fn near(run: &Run, reach: f32) -> usize {
    run.enemies.iter().filter(|enemy| enemy.body.position.distance(run.player.position) < reach).count()
}

/// A boss's attack is about to land, once the fight is under way.
fn warned(_: &Content, state: &State) -> bool {
    running(state, |run| {
        let mut fights = run.bosses.iter().filter(|boss| run.clock > boss.body.born_at + 7 * SECOND);
        fights.any(|boss| {
            let mut own =
                run.hazards.iter().filter(|hazard| hazard.owner == boss.body.uid && hazard.look != HazardLook::Arrival);
            boss.body.position.distance(run.player.position) < 330.0
                && own.any(|hazard| hazard.is_shown(run.clock) && (0.6..0.9).contains(&hazard.warning(run.clock)))
        })
    })
}

/// The scene `boss-ID-PHASE`.
macro_rules! boss {
    ($stage:literal, $id:literal, $phase:literal) => {
        boss!($stage, $id, $phase, warned)
    };
    ($stage:literal, $id:literal, $phase:literal, $until:expr) => {{
        const SETUP: Setup = &[
            EXORCIST,
            SAFE,
            ("stage", $stage),
            ("boss", $id),
            ("phase", $phase),
            ("minute", "1"),
            ("build", "talisman:3,bell:2"),
        ];
        Scene { bot: "average", ..playing(concat!("boss-", $id, "-", $phase), SETUP, $until) }
    }};
}

const DOOMED: Until =
    |_, state| running(state, |run| run.hazards.iter().any(|it| it.is_lethal() && it.warning(run.clock) > 0.15));
const QUIZZED: Until =
    |_, state| running(state, |run| run.quiz.as_ref().is_some_and(|quiz| run.clock > quiz.asked_at + 30));

pub const SCENES: &[Scene<Screens>] = &[
    Scene { open: |_| {}, ..page("title", &[], |_, _| true) },
    page("camp", &[], |_, _| true),
    camp("shrine", |screens| open_tab(screens, Tab::Shrine)),
    camp("gear", |screens| open_tab(screens, Tab::Gear)),
    camp("souls", |screens| open_tab(screens, Tab::Souls)),
    camp("bestiary", |screens| open_tab(screens, Tab::Bestiary)),
    Scene { open: |screens| open_tab(screens, Tab::Arms), ..page("weapons", &[], |_, _| true) },
    camp("goals", |screens| open_tab(screens, Tab::Goals)),
    Scene {
        open: |screens| {
            screens.skip_title();
            screens.camp.tidings.things = vec![Unlockable::Character("constable".to_owned())];
        },
        ..page("unlock", &[("unlocked", "true")], |_, _| true)
    },
    playing("tutorial", &[EXORCIST, ("stage", "tutorial")], |_, state| running(state, |run| run.clock > SECOND / 2)),
    playing("early-fight", &[EXORCIST], |_, state| {
        running(state, |run| {
            run.clock > 30 * SECOND && near(run, 240.0) >= 8 && run.shots.iter().any(|shot| shot.age > 6)
        })
    }),
    Scene {
        then_ticks: 10,
        ..page("level-up", &[EXORCIST], |_, state| {
            state.run.as_ref().is_some_and(|run| run.player.level >= 4 && run.offer.is_some() && near(run, 240.0) >= 10)
        })
    },
    Scene {
        then_ticks: 13,
        ..playing("burst", &[EXORCIST, SAFE, MIDDLE_BUILD, ("minute", "8"), ("level", "12")], |_, state| {
            running(state, |run| run.record.bursts > 0)
        })
    },
    page(
        "chest",
        &[EXORCIST, SAFE, ("build", "talisman:8,club:4,ink:1"), ("minute", "8.5"), ("level", "13")],
        |_, state| {
            let chest = state.run.as_ref().and_then(|run| run.chest.as_ref());
            chest.is_some_and(|chest| matches!(chest.prizes.first(), Some(Prize::Evolution { .. })))
        },
    ),
    Scene {
        paused: true,
        ..page("pause", &[EXORCIST, SAFE], |_, state| running(state, |run| run.clock > 9 * MINUTE + 30 * SECOND))
    },
    playing(
        "extreme-yin",
        &[("character", "shaman"), SAFE, ("build", "bell:8,ginseng:8,haegeum:5"), ("minute", "8.6"), ("level", "13")],
        |_, state| {
            running(state, |run| {
                run.gauge.band == Band::ExtremeYin && run.clock > 9 * MINUTE && run.clock % SECOND == 0
            })
        },
    ),
    playing("late-horde", &[EXORCIST, SAFE, LATE_BUILD, ("minute", "13.1"), ("level", "21")], |_, state| {
        running(state, |run| run.clock > 13 * MINUTE + 40 * SECOND && (near(run, 300.0) > 60 || !run.bosses.is_empty()))
    }),
    playing("boss", &[EXORCIST, SAFE], |content, state| {
        warned(content, state) && running(state, |run| run.enemy_shots.len() > 8)
    }),
    playing("dawn", &[EXORCIST, SAFE, LATE_BUILD, ("minute", "14.9"), ("level", "25")], |content, state| {
        running(state, |run| run.dawn(content).is_some_and(|dawn| dawn > 0.55))
    }),
    playing("cockcrow", &[EXORCIST, SAFE, LATE_BUILD, ("minute", "15.7"), ("level", "25")], |_, state| {
        running(state, |run| run.ending.is_some_and(|ending| ending.progress() > 0.45))
    }),
    page("settlement", &[EXORCIST, SAFE], |_, state| state.settlement.is_some()),
    Scene { bot: "idle", ..page("defeat", &[EXORCIST], |_, state| matches!(state.fate(), Some(Fate::Died(_)))) },
    playing(
        "river",
        &[
            ("character", "scholar"),
            SAFE,
            ("stage", "river"),
            ("build", "four_idioms,typhoon,poison_jar,hell_song"),
            ("minute", "12.1"),
        ],
        |_, state| running(state, |run| run.clock > 12 * MINUTE + 40 * SECOND),
    ),
    playing(
        "palace",
        &[
            ("character", "dancer"),
            SAFE,
            ("stage", "palace"),
            ("build", "swallow_flurry,moon_glaive,wisp_dance,singijeon"),
            ("minute", "12.1"),
        ],
        |_, state| running(state, |run| run.clock > 12 * MINUTE + 40 * SECOND),
    ),
    Scene { bot: "idle", then_ticks: 240, ..playing("parade", &[EXORCIST, ("horde", "10000")], |_, _| true) },
    boss!("village", "ghost_king", "1"),
    boss!("village", "ghost_king", "2"),
    boss!("village", "ghost_king", "3"),
    boss!("village", "gumiho", "1"),
    boss!("village", "gumiho", "2"),
    boss!("village", "gumiho", "3"),
    boss!("village", "gatekeeper", "1"),
    boss!("village", "gatekeeper", "2", DOOMED),
    boss!("village", "gatekeeper", "3", DOOMED),
    boss!("river", "river_lord", "1"),
    boss!("river", "river_lord", "2"),
    boss!("river", "yeomra", "1"),
    boss!("river", "yeomra", "2", QUIZZED),
    boss!("river", "underworld_gate", "1"),
    boss!("palace", "kings_shadow", "1"),
    boss!("palace", "kings_shadow", "2"),
    boss!("palace", "deposed_king", "1"),
    boss!("palace", "deposed_king", "2"),
    boss!("palace", "dragon", "1"),
    boss!("palace", "dragon", "2"),
    boss!("palace", "dragon", "3"),
    boss!("palace", "dragon", "4"),
];
