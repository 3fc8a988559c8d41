use std::io::Write;
use std::sync::Arc;

use indicatif::ProgressBar;
use madang_core::content::Source;
use madang_core::{Game, Setup, platform, unknown};
use madang_lab::balance::Balance;
use madang_lab::sim::{Report, Seeds, Trial};
use madang_lab::targets::Targets;

use super::print_json;
use crate::{Done, cli};

pub fn sim<G: Game>(source: &Source, sim: &cli::Sim, setup: Setup, out: &mut dyn Write) -> Done {
    madang_lab::sim::bot::<G>(&sim.bot, 0).map_err(cli::misuse)?;
    let content = Arc::new(source.load::<G>()?);
    let bands = Targets::load::<G>(source)?;
    let trial = Trial { bot: sim.bot.clone(), setup };
    let mut seeds = Seeds { first: sim.batch.seed, count: sim.runs };
    let mut runs = Vec::new();
    if let Some(path) = &sim.record {
        let (run, replay) = trial.play::<G>(&content, seeds.first, Some(source.overlay()))?;
        replay.map_or(Ok(()), |replay| replay.write(path))?;
        runs.push(run);
        seeds = Seeds { first: seeds.first.wrapping_add(1), count: seeds.count - 1 };
    }
    let progress = ProgressBar::new(seeds.count);
    let played = trial.play_all::<G>(&content, seeds, sim.batch.jobs, &|| progress.inc(1));
    progress.finish_and_clear();
    runs.extend(played?);
    let report = Report::new::<G>(&content, trial, runs, &bands);
    if sim.json { print_json(&report, out) } else { print_report(&report, out) }
}

fn print_report(Report { game, trial, summary, targets, .. }: &Report, out: &mut dyn Write) -> Done {
    let title = format!("{game}, {} {}", trial.bot, trial.setup);
    let outcomes = format!("{} won, {} lost, {} timed out", summary.won, summary.lost, summary.timeout);
    writeln!(out, "{}: {} runs, {outcomes}\n", title.trim_end(), summary.runs)?;
    writeln!(out, "{:<30}{:>6}{:>12}{:>12}{:>12}{:>12}", "metric", "runs", "mean", "median", "min", "max")?;
    for (name, figures) in &summary.metrics {
        let columns = [figures.mean, figures.median, figures.min, figures.max].map(|figure| format!("{figure:>12.2}"));
        writeln!(out, "{name:<30}{:>6}{}", figures.count, columns.concat())?;
    }
    if !targets.is_empty() {
        writeln!(out)?;
    }
    Ok(targets.iter().try_for_each(|verdict| writeln!(out, "{verdict}"))?)
}

pub fn balance<G: Game>(source: &Source, asked: &cli::Balance, out: &mut dyn Write) -> Done {
    let all = Targets::load::<G>(source)?;
    let prefix = asked.band.as_deref().unwrap_or_default();
    let bands: Vec<_> = all.iter().filter(|band| band.id.starts_with(prefix)).cloned().collect();
    if bands.is_empty() {
        return Err(unknown("band", prefix, all.iter().map(|band| &band.id)).into());
    }
    let content = Arc::new(source.load::<G>()?);
    let mut balance = Balance::<G>::new(content, asked.batch.seed, asked.batch.jobs, asked.cache.clone());
    let mut figures = Vec::new();
    for mut band in bands {
        band.seeds = band.seeds.min(asked.runs.unwrap_or(u32::MAX));
        let figure = balance.measure(&band).map_err(|cause| format!("{}: {cause}", band.id))?;
        writeln!(out, "{}", figure.verdict)?;
        figures.push(figure);
    }
    let (count, missed) = (figures.len(), figures.iter().filter(|figure| !figure.verdict.ok).count());
    if let Some(path) = &asked.output {
        let text = serde_json::to_string_pretty(&balance.figures(figures))? + "\n";
        platform::replace(path, text.as_bytes(), None).map_err(|cause| format!("{}: {cause}", path.display()))?;
    }
    if missed > 0 { Err(format!("{missed} of {count} bands missed").into()) } else { Ok(()) }
}
