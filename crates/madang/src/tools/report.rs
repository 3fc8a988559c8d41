//! Prints and writes a report, whether it was just played or is merged from files.

use std::io::Write;
use std::path::{Path, PathBuf};

use madang_core::platform;
use madang_lab::page::{self, charts::Charts};
use madang_lab::report::Report;
use madang_lab::stats::{short, span};
use madang_lab::targets::Band;

use super::{print_json, write_file};
use crate::{Done, Options, cli};

const LARGEST_REPORT: u64 = 4 << 30;

pub fn merge(files: &[PathBuf]) -> Done<Report> {
    let read = |path: &Path| -> Done<Report> {
        let parsed = serde_json::from_slice(&platform::read(path, LARGEST_REPORT)?);
        Ok(parsed.map_err(|cause| format!("this is not the whole output of `madang sim --json`: {cause}"))?)
    };
    let part = |path: &PathBuf| {
        let name = path.display().to_string();
        read(path).map_err(|cause| format!("{name}: {cause}")).map(|part| (name, part))
    };
    Ok(Report::merge(files.iter().map(part).collect::<Result<_, _>>()?)?)
}

impl cli::Outputs {
    /// A path that cannot be written is better known before the games than after.
    pub(super) fn reserve(&self) -> Done {
        let mut paths = self.html.iter().chain(&self.csv);
        paths.try_for_each(|path| if platform::exists(path) { Ok(()) } else { write_file(path, b"") })
    }
}

pub fn publish(
    report: &Report,
    (charts, bands): (&Charts, &[Band]),
    outputs: &cli::Outputs,
    options: &Options,
    out: &mut dyn Write,
) -> Done {
    // Each output is tried whatever became of the others, so that a long batch is not lost to one bad path.
    let csv = outputs.csv.iter().try_for_each(|path| write_file(path, &report.csv()?));
    let page = || page::page(report, charts, bands, &options.command_line);
    let html = outputs.html.iter().try_for_each(|path| write_file(path, page()?.as_bytes()));
    let printed = if outputs.json { print_json(report, out) } else { print(report, charts, out) };
    csv.and(html).and(printed)?;

    let (crashes, missed) = (report.crashes().count(), report.targets.iter().filter(|band| !band.ok).count());
    if crashes > 0 {
        return Err(format!("{crashes} of the games panicked or hung").into());
    }
    if outputs.strict && missed > 0 {
        return Err(format!("{missed} of {} bands missed", report.targets.len()).into());
    }
    Ok(())
}

fn print(report: &Report, charts: &Charts, out: &mut dyn Write) -> Done {
    writeln!(out, "{}: {}\n", report.title(), report.outcomes())?;
    let mut row = |[name, runs, mean, interval, median, min, max]: [&str; 7]| {
        writeln!(out, "{name:<30}{runs:>6}{mean:>10}{interval:>22}{median:>10}{min:>10}{max:>10}")
    };
    row(["metric", "runs", "mean", "95% interval", "median", "min", "max"])?;
    for (name, it) in &report.summary.metrics {
        let [mean, median, min, max] = [it.mean, it.median, it.min, it.max].map(short);
        row([name, &it.count.to_string(), &mean, &span(it.interval), &median, &min, &max])?;
    }
    let notable = charts.notable(&report.runs).into_iter();
    let paragraphs: [Vec<String>; 3] = [
        notable
            .map(|(name, run)| format!("{name:<7}{}   # {}", report.watch_command(run.seed), charts.merits(run)))
            .collect(),
        report.targets.iter().map(ToString::to_string).collect(),
        report.failures.iter().map(ToString::to_string).collect(),
    ];
    for lines in paragraphs.iter().filter(|lines| !lines.is_empty()) {
        writeln!(out, "\n{}", lines.join("\n"))?;
    }
    Ok(())
}
