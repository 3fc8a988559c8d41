use std::cell::Cell;
use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use madang_core::content::Source;
use madang_core::{Outcome, Setup};
use madang_lab::balance::Balance;
use madang_lab::batch::{Batch, Played};
use madang_lab::compare::{Change, Comparison};
use madang_lab::report::Report;
use madang_lab::sim::{Run, Seeds, Trial};
use madang_lab::stats::{Estimate, Summary};
use madang_lab::targets::Targets;
use madang_lab::tune::{Finding, Phase, Search};
use pebbles_rules::Pebbles;

fn source(sets: &[&str]) -> Source {
    Source::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../games/pebbles/content")).unwrap().with_sets(sets).unwrap()
}

fn trial(bot: &str, setup: &[(&str, &str)]) -> Trial {
    Trial { bot: bot.to_owned(), setup: Setup::of(setup) }
}

fn play(trial: &Trial, first: u64, count: u64, jobs: usize) -> Vec<Run> {
    let (content, done) = (Arc::new(source(&[]).load::<Pebbles>().unwrap()), Cell::new(0));
    let batch = Batch { jobs: Some(jobs), done: &|| done.set(done.get() + 1), ..Batch::default() };
    let runs = batch.play_all::<Pebbles>(trial, &content, Seeds { first, count }).unwrap();
    assert_eq!(done.get(), count);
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
    let played = |bot| Played { runs: play(&trial(bot, &[]), 1, 20, 2), ..Played::default() };
    let report = |bot| Report::new::<Pebbles>(&content, Default::default(), trial(bot, &[]), played(bot), &bands);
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
    assert_eq!(summary, Summary { count: 4, mean: 4.0, median: 3.0, min: 1.0, max: 9.0, ..summary });
    assert_eq!(Summary::of(std::iter::empty()), None);
}

#[test]
fn intervals_match_the_textbooks() {
    let rounded = |estimate: Estimate| estimate.interval.unwrap().map(|end| (end * 1000.0).round() / 1000.0);
    // 4 ± 3.182 × 3.559 / 2.
    assert_eq!(rounded(Estimate::mean(&[4.0, 1.0, 2.0, 9.0])), [-1.662, 9.662]);
    // 1 to 30: 15.5 ± 2.0452 × 8.8034 / 5.4772.
    let thirty: Vec<f64> = (1..=30).map(f64::from).collect();
    assert_eq!(rounded(Estimate::mean(&thirty)), [12.213, 18.787]);
    assert_eq!(rounded(Estimate::median(&thirty)), [10.0, 21.0]);
    // Wilson's, for 0 and 8 of 10.
    assert_eq!(rounded(Estimate::mean(&[0.0; 10])), [0.0, 0.278]);
    assert_eq!(rounded(Estimate::mean(&[1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 1.0, 0.0, 0.0])), [0.49, 0.943]);
    assert_eq!(Estimate::mean(&[7.0]).interval, None);
}

#[test]
fn on_disjoint_seeds_about_95_in_100_intervals_cover_zero() {
    let mut runs = play(&trial("random", &[]), 1, 100_000, 2);
    for run in &mut runs {
        // A figure that only some runs have.
        if run.outcome == Outcome::Won {
            run.metrics.insert("turns_to_win".to_owned(), run.metrics["turns"]);
        }
    }
    let comparisons: Vec<_> = runs.chunks(100).map(|pair| Comparison::of(&pair[..50], &pair[50..])).collect();
    for metric in ["won", "turns", "turns_to_win"] {
        let rows = comparisons.iter().flat_map(|it| &it.differences).filter(|row| row.metric == metric);
        let covers: Vec<bool> =
            rows.filter_map(|row| row.interval).map(|[low, high]| low <= 0.0 && 0.0 <= high).collect();
        let share = covers.iter().filter(|&&it| it).count() as f64 / covers.len() as f64;
        assert!(covers.len() > 500 && (0.925..=0.975).contains(&share), "{metric}: {share} of {}", covers.len());
    }
}

#[test]
fn a_comparison_finds_a_real_change_and_none_where_there_is_none() {
    let [random, expert] = ["random", "expert"].map(|bot| play(&trial(bot, &[]), 1, 40, 2));
    let same = Comparison::of(&random, &random);
    assert_eq!(same.changed_runs, 0);
    assert!(same.differences.iter().all(|row| (row.difference, row.verdict) == (0.0, Change::Same)));
    let won = |before, after| Comparison::of(before, after).differences.pop().map(|row| (row.metric, row.verdict));
    assert_eq!(won(&random, &expert), Some(("won".to_owned(), Change::Higher)));
    assert_eq!(won(&expert, &random), Some(("won".to_owned(), Change::Lower)));
}

#[test]
fn a_stopped_batch_keeps_the_runs_that_ended() {
    let (content, done) = (Arc::new(source(&[]).load::<Pebbles>().unwrap()), Cell::new(0));
    let stop = Arc::new(AtomicBool::new(false));
    let count = || stop.store(done.replace(done.get() + 1) == 6, Ordering::Relaxed);
    let batch = Batch { jobs: Some(1), stop: stop.clone(), done: &count, ..Batch::default() };
    let played = batch.play::<Pebbles>(&trial("random", &[]), &content, Seeds { first: 1, count: 1000 }).unwrap();
    assert!(played.interrupted);
    assert_eq!(played.runs, play(&trial("random", &[]), 1, 7, 1));
}

#[test]
fn a_search_finds_the_crossing_or_says_why_not() {
    let tune = |target, whole, curve: fn(f64, Phase) -> f64| {
        let measure = |value, phase| Ok::<_, Infallible>(Estimate { value: curve(value, phase), interval: None });
        let tuning = Search { range: [0.0, 10.0], whole, target, steps: 5 }.run(measure).unwrap();
        (tuning.verdict, tuning.value)
    };
    assert_eq!(tune(50.0, false, |x, _| x * x), (Finding::Confirmed, 7.1));
    assert_eq!(tune(50.0, true, |x, _| x * x), (Finding::Confirmed, 7.0));
    assert_eq!(tune(7.0, false, |x, _| 10.0 - x), (Finding::Confirmed, 3.0));
    assert_eq!(tune(16.0, true, |x, _| x * (10.0 - x)), (Finding::Confirmed, 2.0));
    assert_eq!(tune(101.0, false, |x, _| x * x), (Finding::OutOfRange, 10.0));
    assert_eq!(tune(5.0, false, |x, phase| if phase == Phase::Search { x } else { x + 2.0 }).0, Finding::Unconfirmed);
    assert_eq!(tune(5.0, false, |x, _| if x < 4.0 { 0.0 } else { 10.0 }).0, Finding::Unconfirmed);
}
