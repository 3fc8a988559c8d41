use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressStyle};
use madang_core::content::Source;
use madang_core::{Game, platform};
use madang_lab::batch::Batch;
use madang_lab::page::charts::Charts;
use madang_lab::report::{Changes, Report};
use madang_lab::sim::{Run, Seeds, Trial};
use madang_lab::targets::Targets;

use super::report::publish;
use crate::{Done, Options, cli};

/// When every game of a long batch fails, a few replays tell as much as thousands.
const MOST_REPLAYS: usize = 20;

/// Set by the first Ctrl-C. A second one ends the program.
static STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let on_signal = || {
        if STOP.swap(true, Relaxed) {
            std::process::exit(130);
        }
    };
    // Without the handler Ctrl-C still works, as it does for any program.
    ctrlc::set_handler(on_signal).ok();
    Arc::default()
});

pub fn sim<G: Game>(source: &Source, sim: &cli::Sim, options: &Options, out: &mut dyn Write) -> Done {
    let trial = trial::<G>(&sim.bot, options)?;
    let content = Arc::new(source.load::<G>()?);
    let (bands, charts) = (Targets::load::<G>(source)?, Charts::load(source)?);
    sim.outputs.reserve()?;

    let progress = progress(sim.runs, "playing");
    let patience = Duration::from_secs(sim.patience);
    let batch = Batch { jobs: sim.batch.jobs, patience, stop: STOP.clone(), done: &|| progress.inc(1) };
    let played = batch.play::<G>(&trial, &content, Seeds { first: sim.batch.seed, count: sim.runs });
    progress.finish_and_clear();
    let mut played = played?;

    let replay = |seed, steps| trial.replay::<G>(&content, source.overlay(), seed, steps);
    let folder = options.save_dir.clone().or_else(platform::data_folder).unwrap_or_default().join("failures");
    for failure in played.failures.iter_mut().take(MOST_REPLAYS) {
        let path = folder.join(format!("{}-{}-{}.replay", G::ID, trial.bot, failure.seed));
        // With no action done, it may be the start itself that hangs.
        let written = if failure.steps == 0 { continue } else { replay(failure.seed, failure.steps) };
        match written.and_then(|replay| replay.write(&path)) {
            Ok(()) => failure.replay = Some(path.display().to_string()),
            Err(cause) => eprintln!("warning: seed {} has no replay: {cause}", failure.seed),
        }
    }
    let first_ended = played.runs.first().is_some_and(|run| run.seed == sim.batch.seed);
    let recorded = match sim.record.as_ref().filter(|_| first_ended) {
        Some(path) => replay(sim.batch.seed, G::STEP_CAP).and_then(|replay| replay.write(path)),
        None => Ok(()),
    };

    let content_folder = options.content.as_ref().map(|folder| folder.display().to_string());
    let changes = Changes { content: content_folder, set: source.overlay().sets.clone() };
    let report = Report::new::<G>(&content, changes, trial, played, &bands);
    publish(&report, (&charts, &bands), &sim.outputs, options, out)?;
    recorded?;
    if report.interrupted {
        return Err(format!("interrupted; the {} finished runs are kept", report.runs.len()).into());
    }
    Ok(())
}

pub fn trial<G: Game>(bot: &str, options: &Options) -> Done<Trial> {
    madang_lab::sim::bot::<G>(bot, 0).map_err(cli::misuse)?;
    Ok(Trial { bot: bot.to_owned(), setup: options.setup() })
}

/// Drawn only where standard error is a terminal.
fn progress(runs: u64, doing: &str) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len}, {eta} left");
    ProgressBar::new(runs).with_style(style.expect("the template is fixed")).with_message(doing.to_owned())
}

/// Plays every seed behind a progress bar that says `doing`.
pub fn play_all<G: Game>(
    (trial, jobs): (&Trial, Option<usize>),
    content: &Arc<G::Content>,
    seeds: Seeds,
    doing: &str,
) -> Done<Vec<Run>> {
    let progress = progress(seeds.count, doing);
    let runs = Batch { jobs, done: &|| progress.inc(1), ..Batch::default() }.play_all::<G>(trial, content, seeds);
    progress.finish_and_clear();
    Ok(runs?)
}
