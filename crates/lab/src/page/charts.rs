//! charts.json: what a game's report page draws, and the figures that each chart takes from the runs.

use std::cmp::Ordering;

use madang_core::Problems;
use madang_core::content::{Faults, Source};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::report::metric_names;
use crate::sim::{Run, values};
use crate::stats::{Estimate, quantile, short, sorted};
use crate::targets::Band;

const MOST_BARS: usize = 32;
const BINS: usize = 12;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct ChartsFile {
    pub charts: Charts,
}

#[derive(Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Charts {
    /// Orders runs of one outcome, to name the best, the median and the worst. `compare` leads with these too.
    pub rank: Vec<Rank>,
    pub list: Vec<Chart>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Rank {
    pub metric: String,
    #[serde(default)]
    pub lower_is_better: bool,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chart {
    pub id: String,
    pub title: String,
    pub kind: Kind,
    /// A metric's name, for `histogram` and `survival`; for the others, how the metrics' names start.
    pub metric: String,
    /// What the horizontal axis counts.
    #[serde(default)]
    pub axis: String,
    /// For `survival`: how the names of the metrics that group the runs start.
    pub by: Option<String>,
    /// For `curve`: a logarithmic scale.
    #[serde(default)]
    pub log: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// The median of metrics whose names end in a number (`level_3`) or a span (`dps_3_8`), over their bands.
    Curve,
    /// A bar for each metric's mean.
    Means,
    /// A bar for the share of runs that have each metric.
    Shares,
    /// A bar for the win rate of the runs that have each metric.
    WinRates,
    Histogram,
    /// The share of runs in which the metric reaches each whole number.
    Survival,
}

pub struct Bar {
    pub label: String,
    pub estimate: Estimate,
    pub runs: usize,
}

pub struct Point {
    pub span: [f64; 2],
    /// The lower quartile, the median and the upper quartile.
    pub quartiles: [f64; 3],
    pub band: Option<Band>,
}

pub struct Line {
    pub label: String,
    pub points: Vec<(f64, f64)>,
}

pub enum Figures {
    Curve(Vec<Point>),
    Bars(Vec<Bar>),
    /// Each bin's edges, and its runs.
    Bins(Vec<([f64; 2], usize)>),
    Lines(Vec<Line>),
}

impl Charts {
    /// A game without charts.json has a page of tables alone.
    pub fn load(source: &Source) -> Result<Self, Problems> {
        if !source.built_in().contains_key("charts.json") {
            return Ok(Self::default());
        }
        source.tables("", |_: &mut ChartsFile, _: &mut Faults| {}).map(|file| file.charts)
    }

    /// The outcome and the figures that a run is ranked by.
    pub fn merits(&self, run: &Run) -> String {
        let figure = |rank: &Rank| Some(format!(", {} {}", rank.metric, short(*run.metrics.get(&rank.metric)?)));
        format!("{:?}", run.outcome).to_lowercase() + &self.rank.iter().filter_map(figure).collect::<String>()
    }

    /// The best, the median and the worst run.
    pub fn notable<'a>(&self, runs: &'a [Run]) -> Vec<(&'static str, &'a Run)> {
        let merits = |run: &Run| -> Vec<Option<f64>> {
            let merit =
                |rank: &Rank| run.metrics.get(&rank.metric).map(|&it| if rank.lower_is_better { -it } else { it });
            [run.metrics.get("won").copied()].into_iter().chain(self.rank.iter().map(merit)).collect()
        };
        let mut runs: Vec<_> = runs.iter().map(|run| (merits(run), run)).collect();
        runs.sort_by(|a, b| a.0.partial_cmp(&b.0).unwrap_or(Ordering::Equal));
        let picks = [("best", runs.last()), ("median", runs.get(runs.len() / 2)), ("worst", runs.first())];
        picks.into_iter().filter_map(|(name, pick)| Some((name, pick?.1))).collect()
    }
}

/// The metrics whose names start so, each with the rest of its name.
fn family<'a>(runs: &'a [Run], start: &str) -> Vec<(&'a str, &'a str)> {
    metric_names(runs).into_iter().filter_map(|name| Some((name, name.strip_prefix(start)?))).collect()
}

impl Chart {
    /// `None` where no run has the metric.
    pub fn figures(&self, runs: &[Run], bands: &[&Band]) -> Option<Figures> {
        match self.kind {
            Kind::Curve => self.curve(runs, bands),
            Kind::Means | Kind::Shares | Kind::WinRates => self.bars(runs),
            Kind::Histogram => self.bins(runs),
            Kind::Survival => self.survival(runs),
        }
    }

    fn curve(&self, runs: &[Run], bands: &[&Band]) -> Option<Figures> {
        let point = |(name, rest): (&str, &str)| {
            let (from, to) = rest.split_once('_').unwrap_or((rest, rest));
            let number = |digits: &str| digits.parse::<u32>().ok().map(f64::from);
            let values = sorted(values(runs, name).into_iter());
            Some(Point {
                span: [number(from)?, number(to)?],
                quartiles: [0.25, 0.5, 0.75].map(|share| quantile(&values, share)),
                band: bands.iter().find(|band| band.metric == name).map(|&band| band.clone()),
            })
        };
        let mut points: Vec<Point> = family(runs, &self.metric).into_iter().filter_map(point).collect();
        points.sort_by(|a, b| a.span[0].total_cmp(&b.span[0]));
        (!points.is_empty()).then_some(Figures::Curve(points))
    }

    fn bars(&self, runs: &[Run]) -> Option<Figures> {
        let bar = |(name, label): (&str, &str)| {
            let has = |run: &Run| run.metrics.get(name).is_some_and(|&value| value != 0.0);
            let values: Vec<f64> = match self.kind {
                Kind::Shares => runs.iter().map(|run| has(run).into()).collect(),
                Kind::WinRates => {
                    runs.iter().filter(|run| has(run)).filter_map(|run| run.metrics.get("won").copied()).collect()
                }
                _ => values(runs, name),
            };
            let count =
                if self.kind == Kind::Shares { runs.iter().filter(|run| has(run)).count() } else { values.len() };
            (count > 0).then(|| Bar { label: label.to_owned(), estimate: Estimate::mean(&values), runs: count })
        };
        let mut bars: Vec<Bar> = family(runs, &self.metric).into_iter().filter_map(bar).collect();
        bars.sort_by(|a, b| b.estimate.value.total_cmp(&a.estimate.value));
        // Numbered things, such as acts, keep their own order.
        bars.sort_by_key(|bar| bar.label.parse::<u32>().unwrap_or(u32::MAX));
        (!bars.is_empty()).then_some(Figures::Bars(bars))
    }

    fn bins(&self, runs: &[Run]) -> Option<Figures> {
        let values = sorted(values(runs, &self.metric).into_iter());
        let (&least, &most) = (values.first()?, values.last()?);
        let width = (most - least) / BINS as f64;
        let whole = width == 0.0 || values.iter().all(|value| value.fract() == 0.0);
        let (start, width) = if whole { (least - 0.5, width.floor() + 1.0) } else { (least, width) };
        let bin = |value: f64| (((value - start) / width) as usize).min(BINS - usize::from(!whole));
        let edge = |index: usize| start + width * index as f64;
        let count = |index| values.iter().filter(|&&value| bin(value) == index).count();
        Some(Figures::Bins((0..=bin(most)).map(|index| ([edge(index), edge(index + 1)], count(index))).collect()))
    }

    fn survival(&self, runs: &[Run]) -> Option<Figures> {
        let furthest = values(runs, &self.metric).into_iter().reduce(f64::max)?.clamp(1.0, 1000.0) as u32;
        let groups = self.by.as_ref().map_or_else(|| vec![("won", "all")], |start| family(runs, start));
        let line = |(name, label): (&str, &str)| {
            let members = runs.iter().filter(|run| run.metrics.contains_key(name));
            let reached: Vec<f64> = members.filter_map(|run| run.metrics.get(&self.metric).copied()).collect();
            let share =
                |step| reached.iter().filter(|&&value| value >= step).count() as f64 / reached.len().max(1) as f64;
            let points = (1..=furthest).map(f64::from).map(|step| (step, share(step))).collect();
            Line { label: format!("{label} ({})", reached.len()), points }
        };
        Some(Figures::Lines(groups.into_iter().map(line).collect()))
    }
}

/// The bars that a chart has room for: the longest and the shortest.
pub fn shown(bars: &[Bar]) -> Vec<&Bar> {
    let left_out = MOST_BARS / 2..bars.len().saturating_sub(MOST_BARS / 2);
    bars.iter().enumerate().filter(|(index, _)| !left_out.contains(index)).map(|(_, bar)| bar).collect()
}
