use std::io::Write;
use std::path::Path;
use std::sync::Arc;

use madang_core::content::{Overlay, Source, decode};
use madang_core::{Game, Hash, platform, unknown};
use madang_lab::report::metric_names;
use madang_lab::sim::Seeds;
use madang_lab::stats::{short, span};
use madang_lab::targets::Statistic;
use madang_lab::tune::{Finding, Phase, Search, Try, Tuning};
use serde_json::json;

use super::{print_json, sim, write_file};
use crate::{Done, Options, cli};

const LARGEST_FILE: u64 = 4 << 20;

pub fn tune<G: Game>(source: &Source, asked: &cli::Tune, options: &Options, out: &mut dyn Write) -> Done {
    let trial = sim::trial::<G>(&asked.bot, options)?;
    let ((path, range), (metric, target)) = (&asked.vary, &asked.target);
    let folder = match (asked.write, &options.content) {
        (true, None) => return Err(cli::misuse("--write needs --content DIR, which `madang export` makes")),
        (write, folder) => folder.as_ref().filter(|_| write),
    };
    let load = |value: f64| source.with_sets([format!("{path}={value}")])?.load::<G>();
    range.iter().try_for_each(|&end| load(end).map(drop))?;
    let has_room_for_a_fraction = range[1] - range[0] >= 1.0;
    let whole = has_room_for_a_fraction && range[0].fract() == 0.0 && load(range[0] + 0.5).is_err();
    let statistic = if asked.median { Statistic::Median } else { Statistic::Mean };

    let search = Search { range: *range, whole, target: *target, steps: asked.steps };
    let tuning = search.run(|value, phase| -> Done<_> {
        let first = asked.batch.seed.wrapping_add(if phase == Phase::Confirm { asked.runs } else { 0 });
        let (seeds, doing) = (Seeds { first, count: asked.runs }, format!("{path}={value}"));
        let runs = sim::play_all::<G>((&trial, asked.batch.jobs), &Arc::new(load(value)?), seeds, &doing)?;
        let lacking = || cli::misuse(format!("with {doing}: {}", unknown("metric", metric, metric_names(&runs))));
        let estimate = statistic.of(&runs, metric).ok_or_else(lacking)?;
        if !asked.json {
            let fresh = if phase == Phase::Confirm { " on fresh seeds" } else { "" };
            writeln!(out, "{doing:<44} {metric} {} ({}){fresh}", short(estimate.value), span(estimate.interval))?;
        }
        Ok(estimate)
    })?;

    let written = match folder.filter(|_| tuning.verdict == Finding::Confirmed) {
        Some(folder) => write::<G>(source, folder, path, tuning.value).map(Some),
        None => Ok(None),
    };
    let file = written.as_ref().ok().and_then(Option::as_ref);
    if asked.json {
        let Tuning { verdict, value, tries, confirmation } = &tuning;
        let whole = json!({
            "game": G::ID, "bot": trial.bot, "setup": trial.setup, "path": path, "metric": metric, "target": target,
            "verdict": verdict, "value": value, "tries": tries, "confirmation": confirmation, "written": file,
        });
        print_json(&whole, out)?;
    }
    let conclusion = conclusion(&tuning, asked)?;
    if !asked.json {
        writeln!(out, "\n{conclusion}")?;
        file.iter().try_for_each(|file| writeln!(out, "wrote {file}"))?;
    }
    written.map(drop)
}

fn conclusion(tuning: &Tuning, asked: &cli::Tune) -> Result<String, String> {
    let ((path, [low, high]), (metric, target), value) = (&asked.vary, &asked.target, tuning.value);
    let Some(Try { figure, .. }) = tuning.confirmation else {
        let figures = || tuning.tries.iter().map(|tried| tried.figure);
        let reached = span(figures().reduce(f64::min).zip(figures().reduce(f64::max)).map(Into::into));
        return Err(format!(
            "the target lies outside the range: from {low} to {high}, {metric} goes from {reached}; {path}={value} comes nearest to {target}"
        ));
    };
    let found = format!("{path}={value} gives {metric} {} on fresh seeds", short(figure));
    match tuning.verdict {
        Finding::Confirmed => {
            Ok(format!("Confirmed: {found}, which is {target} as far as {} runs can tell.", asked.runs))
        }
        _ => Err(format!(
            "not confirmed: {found}, not {target}; try more --runs, or a value that moves it in finer steps"
        )),
    }
}

/// Returns the file's name.
fn write<G: Game>(source: &Source, folder: &Path, path: &str, value: f64) -> Done<String> {
    let name = format!("{}.json", path.split('.').next().unwrap_or_default());
    let file = folder.join(&name);
    let placed = |cause: &dyn std::fmt::Display| format!("{}: {cause}", file.display());
    // Read afresh, since the designer may have saved during the search. `--set` stays out of the file.
    let now = Source::new(source.built_in().clone()).with_overlay(Overlay::read(G::ID, folder)?)?;
    let held = platform::exists(&file).then(|| platform::read(&file, LARGEST_FILE)).transpose();
    let held = held.map_err(|cause| placed(&cause))?;
    let edited = now.edited(held.as_deref(), path, &value.to_string()).map_err(|cause| placed(&cause))?;

    let mut overlay = now.overlay().clone();
    overlay.files.insert(name, decode(&edited)?);
    let tuned = now.with_sets([format!("{path}={value}")])?.load::<G>()?;
    if Hash::of(&now.with_overlay(overlay)?.load::<G>()?) != Hash::of(&tuned) {
        return Err(placed(&format!("it is left as it was; set {path} to {value} by hand")).into());
    }
    write_file(&file, &edited)?;
    Ok(file.display().to_string())
}
