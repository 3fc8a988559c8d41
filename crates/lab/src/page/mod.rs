//! A report as one HTML page that needs no other file and runs no script.

pub mod charts;
mod plot;

use std::error::Error;

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::report::Report;
use crate::stats::{short, span};
use crate::targets::Band;
use charts::{Chart, Charts, Figures, Kind, shown};

/// `command` is the command line that made the page.
pub fn page(report: &Report, charts: &Charts, bands: &[Band], command: &str) -> Result<String, Box<dyn Error>> {
    // Another bot's band still shows what the design asks for, but this bot's own comes first.
    let mut bands: Vec<_> =
        bands.iter().filter(|band| band.minus.is_none() && band.setup == report.trial.setup).collect();
    bands.sort_by_key(|band| band.bot != report.trial.bot);
    let figures: Vec<Markup> =
        charts.list.iter().map(|chart| figure(chart, report, &bands)).collect::<Result<_, _>>()?;
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { "Madang: " (report.title()) }
            style { (PreEscaped(include_str!("style.css"))) }
            h1 { (report.title()) }
            p { (report.outcomes()) ". These are a bot's games. Rules version " (report.rules_version) ", content " (report.content_hash) "." }
            section { h2 { "Made by" } code { (command) } }
            (runs_to_watch(report, charts))
            div.charts { @for figure in figures { (figure) } }
            (targets(report))
            (metrics(report))
        }
    };
    Ok(page.into_string())
}

fn table<const N: usize>(heads: [&str; N], rows: impl Iterator<Item = [String; N]>) -> Markup {
    html! {
        table {
            tr { @for head in heads { th { (head) } } }
            @for row in rows { tr { @for cell in row { td { (cell) } } } }
        }
    }
}

fn runs_to_watch(report: &Report, charts: &Charts) -> Markup {
    html! {
        section {
            h2 { "Runs to watch" }
            table {
                @for (name, run) in charts.notable(&report.runs) {
                    tr {
                        th { (name) }
                        td { "seed " (run.seed) }
                        td { (charts.merits(run)) }
                        td { code { (report.watch_command(run.seed)) } }
                    }
                }
            }
            @for failure in &report.failures { p.missed { (failure) } }
        }
    }
}

fn targets(report: &Report) -> Markup {
    html! {
        @if !report.targets.is_empty() {
            section {
                h2 { "Bands of targets.json" }
                table {
                    tr { th { "band" } th { "figure" } th { "limits" } th {} }
                    @for verdict in &report.targets {
                        tr.missed[!verdict.ok] {
                            td { (verdict.name) }
                            td { (verdict.value.map_or_else(|| "none".to_owned(), short)) }
                            td { (limits(verdict.min, verdict.max)) }
                            td { @if verdict.ok { "met" } @else { "missed" } }
                        }
                    }
                }
            }
        }
    }
}

fn limits(min: Option<f64>, max: Option<f64>) -> String {
    match (min, max) {
        (Some(min), Some(max)) => span(Some([min, max])),
        (Some(min), None) => format!("{} or more", short(min)),
        (None, max) => max.map_or_else(String::new, |max| format!("{} or less", short(max))),
    }
}

fn metrics(report: &Report) -> Markup {
    let rows = report.summary.metrics.iter().map(|(name, it)| {
        let [mean, median, min, max] = [it.mean, it.median, it.min, it.max].map(short);
        [name.clone(), it.count.to_string(), mean, span(it.interval), median, min, max]
    });
    let table = table(["metric", "runs", "mean", "95% interval", "median", "min", "max"], rows);
    html! { section { h2 { "Every metric" } (table) } }
}

fn figure(chart: &Chart, report: &Report, bands: &[&Band]) -> Result<Markup, Box<dyn Error>> {
    let Some(figures) = chart.figures(&report.runs, bands) else {
        return Ok(html! { figure { h2 { (chart.title) } p.note { "No run has `" (chart.metric) "`." } } });
    };
    // Plotters escapes the names that it draws.
    let svg = PreEscaped(plot::svg(chart, &figures)?);
    Ok(html! {
        figure {
            h2 { (chart.title) }
            div role="img" aria-label=(chart.title) { (svg) }
            figcaption.note { (caption(chart, &figures)) }
            details { summary { "Figures" } (listed(chart, &figures)) }
        }
    })
}

fn caption(chart: &Chart, figures: &Figures) -> String {
    let what = match chart.kind {
        Kind::Curve => "The median, with the middle half of the runs in blue.",
        Kind::Means => "The mean of the runs that have it, with its 95% interval.",
        Kind::Shares => "The share of all runs, with its 95% interval.",
        Kind::WinRates => "Among the runs that have it, with the 95% interval. This shows company, not cause.",
        Kind::Histogram => "The number of runs.",
        Kind::Survival => "The share of runs that get this far; in brackets, how many were played.",
    };
    match figures {
        Figures::Curve(points) if let Some(band) = points.iter().find_map(|point| point.band.as_ref()) => {
            format!("{what} Green: the bands set for the bot `{}`.", band.bot)
        }
        Figures::Bars(bars) if shown(bars).len() < bars.len() => {
            format!("{what} The highest and the lowest of {} are drawn.", bars.len())
        }
        _ => what.to_owned(),
    }
}

fn listed(chart: &Chart, figures: &Figures) -> Markup {
    let written = plot::notation(chart);
    match figures {
        Figures::Curve(points) => {
            let rows = points.iter().map(|point| {
                let ([from, to], [lower, median, upper]) = (point.span, point.quartiles);
                let band = point.band.as_ref().map(|band| limits(band.min, band.max)).unwrap_or_default();
                let at = if from == to { short(from) } else { span(Some(point.span)) };
                [at, short(median), span(Some([lower, upper])), band]
            });
            table([&chart.axis, "median", "middle half", "band"], rows)
        }
        Figures::Bars(bars) => {
            let rows = bars.iter().map(|bar| {
                let interval = bar.estimate.interval.map(|ends| ends.map(written).join(" to ")).unwrap_or_default();
                [bar.label.clone(), written(bar.estimate.value), interval, bar.runs.to_string()]
            });
            table(["", "figure", "95% interval", "runs"], rows)
        }
        Figures::Bins(bins) => {
            table([&chart.axis, "runs"], bins.iter().map(|&(edges, runs)| [span(Some(edges)), runs.to_string()]))
        }
        Figures::Lines(lines) => {
            let shares =
                |points: &[(f64, f64)]| points.iter().map(|point| written(point.1)).collect::<Vec<_>>().join(" ");
            table(["", &chart.axis], lines.iter().map(|line| [line.label.clone(), shares(&line.points)]))
        }
    }
}
