//! The figures that the lab reads from a run.

use std::ops::Range;

use madang_core::Metrics;

use crate::camp::Profile;
use crate::content::{Band, Id, MINUTE, SECOND, Side, seconds};
use crate::run::{Fate, PastBuild, Run, Wielded};
use crate::sim::World;
use crate::trial::Aids;
use crate::{Content, Held, State};

/// The minutes that bound the windows of the power curve.
const CURVE: [u32; 6] = [0, 3, 8, 10, 12, 15];
const DUMMY_TIME: u32 = 30 * SECOND;
/// From the player's centre to the dummy's edge: within the reach of every weapon.
const DUMMY_GAP: f32 = 25.0;

/// What the run's present build deals in a second to one boss-sized dummy, over 30 s of the real tick, with the
/// player standing and no burst.
pub fn measured_dps(content: &Content, profile: &Profile, run: &Run) -> f64 {
    run.record.builds.last().map_or(0.0, |build| measure(content, profile, run, build))
}

fn measure(content: &Content, profile: &Profile, run: &Run, build: &PastBuild) -> f64 {
    let aids = Aids { invincible: true, calm: true, no_bursts: true, ..Aids::default() };
    let mut trial = Run::new(content, profile, aids, 0);
    (trial.character, trial.summon, trial.derived) = (run.character, None, run.derived.clone());
    trial.build.weapons = build.weapons.iter().map(|&(weapon, level)| Wielded::new(weapon, level)).collect();
    trial.build.passives.clone_from(&build.passives);
    trial.refresh(content);
    let mut world = World { content, profile: &mut Profile::default(), run: &mut trial, events: &mut Vec::new() };
    world.stage_dummy(DUMMY_GAP);
    for _ in 0..DUMMY_TIME {
        world.tick(Held::NONE);
        world.events.clear();
    }
    trial.record.total_damage() / f64::from(seconds(DUMMY_TIME))
}

/// The measured DPS of the builds of a window, each weighted by how long it was carried.
fn mean_dps(content: &Content, profile: &Profile, run: &Run, window: Range<u32>) -> f64 {
    let builds = &run.record.builds;
    let ends = builds.iter().skip(1).map(|build| build.from).chain([u32::MAX]);
    let spans = builds
        .iter()
        .zip(ends)
        .map(|(build, end)| (build, end.min(window.end).saturating_sub(build.from.max(window.start))));
    let weighted = spans
        .filter(|&(_, span)| span > 0)
        .map(|(build, span)| measure(content, profile, run, build) * f64::from(span));
    weighted.sum::<f64>() / window.len() as f64
}

pub(crate) fn metrics(content: &Content, state: &State) -> Metrics {
    let mut metrics = Metrics::new();
    let Some(run) = &state.run else { return metrics };
    let mut put = |name: &str, value: f64| metrics.extend([(name.to_owned(), value)]);
    curve(content, &state.profile, run, &mut put);
    gauge(run, &mut put);
    fights(content, run, &mut put);

    let record = &run.record;
    put("survived_s", seconds(run.clock).into());
    put("level", run.player.level.into());
    put("kills", record.kills.into());
    put("chests", record.chests.into());
    put("damage_taken", record.damage_taken.into());
    put("most_alive", record.most_alive.into());
    put("evolutions", run.build.evolutions(content).into());
    put("yin_weapons", run.build.weapons_of(content, Side::Yin).into());
    put("captures", record.tallies.iter().map(|tally| f64::from(tally.captures)).sum());
    record.damage.iter().for_each(|(source, amount)| put(&format!("damage.{}", source.name(content)), *amount));
    for (index, weapon) in content.weapons.iter().enumerate() {
        put(&format!("holds.{}", weapon.id), run.build.has_line(content, Id::new(index)).into());
    }
    let Some(settlement) = &state.settlement else { return metrics };
    put("coins", settlement.coins.into());
    put("spirit", settlement.spirit.into());
    put("spirit_factor", settlement.spirit_factor.into());
    if state.trial.campaign {
        put("runs_played", state.trial.runs_played.into());
    }
    if let Some(Fate::Died(cause)) = state.fate() {
        put(&format!("died_to.{}", cause.culprit().name(content)), 1.0);
    }
    if settlement.won {
        put("clear.bursts", record.bursts.into());
        put("clear.three_evolutions", (run.build.evolutions(content) >= 3).into());
        for (index, weapon) in content.weapons.iter().enumerate() {
            put(&format!("clear.holds.{}", weapon.id), run.build.has_line(content, Id::new(index)).into());
        }
    }
    metrics
}

fn curve(content: &Content, profile: &Profile, run: &Run, put: &mut impl FnMut(&str, f64)) {
    let record = &run.record;
    let began_at = record.builds.first().map_or(0, |build| build.from);
    for (from, to) in CURVE.into_iter().zip(CURVE.into_iter().skip(1)) {
        if began_at <= from * MINUTE && run.clock >= to * MINUTE {
            let later_levels = record.leveled_at.iter().filter(|&&at| at > to * MINUTE).count();
            put(&format!("level_{to}"), f64::from(run.player.level) - later_levels as f64);
            put(&format!("dps_{from}_{to}"), mean_dps(content, profile, run, from * MINUTE..to * MINUTE));
        }
    }
    put("dps", measured_dps(content, profile, run));
    for (name, times) in [("first_card_s", &record.leveled_at), ("first_evolution_s", &record.evolved_at)] {
        times.first().into_iter().for_each(|&at| put(name, seconds(at).into()));
    }
}

fn gauge(run: &Run, put: &mut impl FnMut(&str, f64)) {
    const HELD_BY: u32 = 8 * MINUTE;
    put("bursts", run.record.bursts.into());
    for band in Band::ALL {
        let held = run.record.held_at[band as usize].is_some_and(|at| at <= HELD_BY);
        put(&format!("band_s.{}", band.name()), seconds(run.record.steps_in(band)).into());
        put(&format!("held_by_8.{}", band.name()), held.into());
    }
}

fn fights(content: &Content, run: &Run, put: &mut impl FnMut(&str, f64)) {
    put("bosses_slain", run.record.bosses_slain().count() as f64);
    for fight in &run.record.fights {
        let boss = fight.boss.name(content);
        put(&format!("slain.{boss}"), fight.slain_at.is_some().into());
        put(&format!("phase.{boss}"), f64::from(fight.phase) + 1.0);
        if let Some(at) = fight.slain_at {
            put(&format!("kill_s.{boss}"), seconds(at.saturating_sub(fight.began_at)).into());
        }
    }
}
