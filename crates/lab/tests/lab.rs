use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use madang_core::content::Source;
use madang_core::{Outcome, Setup};
use madang_lab::balance::Balance;
use madang_lab::sim::{Report, Run, Seeds, Trial};
use madang_lab::stats::Summary;
use madang_lab::targets::Targets;
use pebbles_rules::Pebbles;

fn source(sets: &[&str]) -> Source {
    Source::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/pebbles/content")).unwrap().with_sets(sets).unwrap()
}

fn trial(bot: &str, setup: &[(&str, &str)]) -> Trial {
    Trial { bot: bot.to_owned(), setup: Setup::of(setup) }
}

fn play(trial: &Trial, first: u64, count: u64, jobs: usize) -> Vec<Run> {
    let (content, done) = (Arc::new(source(&[]).load::<Pebbles>().unwrap()), AtomicU64::new(0));
    let count_one = || _ = done.fetch_add(1, Ordering::Relaxed);
    let runs = trial.play_all::<Pebbles>(&content, Seeds { first, count }, Some(jobs), &count_one).unwrap();
    assert_eq!(done.into_inner(), count);
    runs
}

#[test]
fn run_i_uses_seed_n_plus_i_on_any_number_of_threads() {
    let random = trial("random", &[]);
    let runs = play(&random, 10, 40, 1);
    assert_eq!(runs, play(&random, 10, 40, 4));
    assert_eq!(runs[5..6], play(&random, 15, 1, 1));
    assert_ne!(runs[0].hash, runs[1].hash);
}

#[test]
fn a_game_past_the_step_cap_times_out() {
    // 1,000 pebbles at three a round outlast 300 actions.
    assert_eq!(play(&trial("random", &[("heap", "large")]), 1, 1, 1)[0].outcome, Outcome::Timeout);
}

#[test]
fn a_report_carries_the_bands_of_its_own_trial() {
    let (content, bands) = (source(&[]).load::<Pebbles>().unwrap(), Targets::load::<Pebbles>(&source(&[])).unwrap());
    let report = |bot| Report::new::<Pebbles>(&content, trial(bot, &[]), play(&trial(bot, &[]), 1, 20, 2), &bands);
    // 21 is not a multiple of 4, so perfect play always wins.
    let expert = report("expert");
    assert_eq!((expert.summary.won, expert.summary.metrics["won"].mean), (20, 1.0));
    assert_eq!(expert.targets.iter().map(|it| (it.name.as_str(), it.ok)).collect::<Vec<_>>(), [("expert_wins", true)]);
    assert!(report("novice").targets.is_empty());
}

#[test]
fn a_band_misses_when_its_figure_is_outside_or_absent() {
    let verdict = |sets: &[&str], band: usize| {
        let mut balance = Balance::<Pebbles>::new(Arc::new(source(sets).load::<Pebbles>().unwrap()), 1, None, None);
        balance.measure(&Targets::load::<Pebbles>(&source(sets)).unwrap()[band]).unwrap().verdict
    };
    assert!(verdict(&[], 0).ok && verdict(&[], 1).ok);
    // From 4 pebbles the rival always takes the last.
    assert_eq!(verdict(&["heaps.small.pebbles=4"], 0).value, Some(0.0));
    assert!(!verdict(&["heaps.small.pebbles=4"], 0).ok);
    assert_eq!(verdict(&["targets.skill_pays.minus.bot=expert"], 1).value, Some(0.0));
    let absent = verdict(&["targets.expert_wins.metric=nothing"], 0);
    assert_eq!((absent.value, absent.ok), (None, false));
}

#[test]
fn a_band_must_be_able_to_fail() {
    let error = Targets::load::<Pebbles>(&source(&["targets.expert_wins.min=null"])).unwrap_err().to_string();
    assert!(error.ends_with("a band needs `min`, `max` or both"), "{error}");
}

#[test]
fn summaries_are_right() {
    let summary = Summary::of([4.0, 1.0, 2.0, 9.0].into_iter()).unwrap();
    assert_eq!(summary, Summary { count: 4, mean: 4.0, median: 3.0, min: 1.0, max: 9.0 });
    assert_eq!(Summary::of(std::iter::empty()), None);
}
