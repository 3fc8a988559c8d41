use std::io::Write;
use std::sync::Arc;

use madang_core::{Game, unknown};
use madang_lab::compare::{Change, Comparison, Difference};
use madang_lab::page::charts::Charts;
use madang_lab::sim::Seeds;
use madang_lab::stats::{short, span};
use serde_json::json;

use super::{print_json, sim};
use crate::registry::Files;
use crate::{Done, Options, cli};

pub fn compare<G: Game>(files: Files, asked: &cli::Compare, options: &Options, out: &mut dyn Write) -> Done {
    let trial = sim::trial::<G>(&asked.bot, options)?;
    // The change is the last thing laid on: `--set` if there is one, or else `--content`.
    let folder = asked.before.clone().or(options.content.clone().filter(|_| !options.set.is_empty()));
    let earlier = Options { content: folder, set: Vec::new(), ..options.clone() };
    let source = files.source(options)?;
    let (old, new) = (Arc::new(files.source(&earlier)?.load::<G>()?), Arc::new(source.load::<G>()?));
    let leading = Charts::load(&source)?.rank.into_iter().map(|rank| rank.metric);

    let play = |content, first, count, doing| {
        sim::play_all::<G>((&trial, asked.batch.jobs), content, Seeds { first, count }, doing)
    };
    let after_seed = asked.after_seed.unwrap_or(asked.batch.seed);
    let before = play(&old, asked.batch.seed, asked.runs, "before")?;
    let mut comparison = Comparison::of(&before, &play(&new, after_seed, asked.runs, "after")?);

    let names = || comparison.differences.iter().map(|row| &row.metric);
    if let Some(wrong) = asked.metric.iter().find(|&metric| names().all(|name| name != metric)) {
        return Err(cli::misuse(unknown("metric", wrong, names())));
    }
    let mut leading: Vec<String> = ["won".to_owned()].into_iter().chain(leading).collect();
    if !asked.metric.is_empty() {
        leading.clone_from(&asked.metric);
        comparison.differences.retain(|row| leading.contains(&row.metric));
    }
    let verdict = verdict(&comparison, &leading);
    let (before, after) = (describe(&earlier), describe(options));
    if asked.json {
        let Comparison { runs, changed_runs, differences } = comparison;
        let whole = json!({
            "game": G::ID, "bot": trial.bot, "setup": trial.setup, "before": before, "after": after,
            "runs": runs, "changed_runs": changed_runs, "verdict": verdict, "differences": differences,
        });
        return print_json(&whole, out);
    }
    writeln!(out, "{}, {}: {} runs a side\nbefore: {before}\nafter:  {after}\n", G::ID, trial.bot, asked.runs)?;
    print_rows(&comparison, &leading, asked.all, out)?;
    Ok(writeln!(out, "\n{verdict}")?)
}

fn describe(options: &Options) -> String {
    let base =
        options.content.as_ref().map_or("the built-in content".to_owned(), |folder| folder.display().to_string());
    options.set.iter().fold(base, |words, (path, value)| format!("{words}, {path}={value}"))
}

fn is_clear(row: &Difference) -> bool {
    matches!(row.verdict, Change::Higher | Change::Lower)
}

fn print_rows(comparison: &Comparison, leading: &[String], all: bool, out: &mut dyn Write) -> Done {
    let (first, others): (Vec<_>, Vec<_>) =
        comparison.differences.iter().partition(|row| leading.contains(&row.metric));
    let mut line = |[name, before, after, difference, interval, words]: [&str; 6]| {
        writeln!(out, "{name:<36}{before:>10}{after:>10}{difference:>12}{interval:>24}  {words}")
    };
    line(["metric", "before", "after", "difference", "95% interval", "verdict"])?;
    for row in first.iter().chain(others.iter().filter(|row| all || is_clear(row))) {
        let name = format!("{}{}", row.metric, if row.share_of_runs { " (share of runs)" } else { "" });
        let [before, after, difference] = [row.before, row.after, row.difference].map(short);
        line([&name, &before, &after, &difference, &span(row.interval), row.verdict.words()])?;
    }
    let moved = others.iter().filter(|row| row.verdict != Change::Same).count();
    if moved > 0 {
        let clear = others.iter().filter(|row| is_clear(row)).count();
        let chance = moved.div_ceil(20);
        writeln!(
            out,
            "\n{clear} of {moved} other figures differ clearly; chance alone gives up to {chance}. --all lists them all."
        )?;
    }
    Ok(())
}

fn verdict(comparison: &Comparison, leading: &[String]) -> String {
    let Comparison { runs, changed_runs, differences } = comparison;
    if *changed_runs == 0 && differences.iter().all(|row| row.verdict == Change::Same) {
        return format!("No difference: all {runs} games ended exactly as before.");
    }
    let clear = differences.iter().filter(|row| leading.contains(&row.metric) && is_clear(row));
    let found: Vec<String> = clear
        .map(|row| format!("{} is {} by {}", row.metric, row.verdict.words(), short(row.difference.abs())))
        .collect();
    if found.is_empty() {
        format!("No clear difference in {}. Four times the runs halve the intervals.", leading.join(" or "))
    } else {
        format!("After the change, {}.", found.join(", and "))
    }
}
