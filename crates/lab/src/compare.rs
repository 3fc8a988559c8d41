//! What a change does: the same seeds before and after it.

use serde::Serialize;

use crate::report::metric_names;
use crate::sim::Run;
use crate::stats::{Estimate, mean};

#[derive(Debug, Serialize)]
pub struct Comparison {
    pub runs: usize,
    /// Pairs of games that ended in different states.
    pub changed_runs: usize,
    pub differences: Vec<Difference>,
}

#[derive(Debug, Serialize)]
pub struct Difference {
    pub metric: String,
    /// The metric only marks some runs, as a cause of death does, so the figures are shares of all runs.
    pub share_of_runs: bool,
    pub before: f64,
    pub after: f64,
    pub difference: f64,
    pub interval: Option<[f64; 2]>,
    pub verdict: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Higher,
    Lower,
    Unclear,
    /// Equal on every seed.
    Same,
}

/// Fewer runs than this show too little of a figure's spread for an interval.
const FEWEST: usize = 5;

impl Comparison {
    /// Run `i` of one side is paired with run `i` of the other.
    pub fn of(before: &[Run], after: &[Run]) -> Self {
        let names = &metric_names(before) | &metric_names(after);
        Self {
            runs: before.len(),
            changed_runs: before.iter().zip(after).filter(|(before, after)| before.hash != after.hash).count(),
            differences: names.into_iter().filter_map(|name| Difference::of(name, before, after)).collect(),
        }
    }
}

impl Difference {
    fn of(metric: &str, before: &[Run], after: &[Run]) -> Option<Self> {
        let column = |runs: &[Run]| runs.iter().map(|run| run.metrics.get(metric).copied()).collect::<Vec<_>>();
        let mut sides = [column(before), column(after)];
        let cells = || sides.iter().flatten();
        let share_of_runs = cells().any(Option::is_none) && cells().flatten().all(|&value| value == 1.0);
        if share_of_runs {
            sides.iter_mut().flatten().for_each(|cell| _ = cell.get_or_insert(0.0));
        }
        let (before, after) = (Side::of(&sides[0])?, Side::of(&sides[1])?);
        // Pairing cancels the luck that a seed gives to both sides.
        let errors: Vec<f64> = after.errors.iter().zip(&before.errors).map(|(after, before)| after - before).collect();
        let (difference, count) = (after.mean - before.mean, before.count.min(after.count));
        let interval = Estimate::around(difference, &errors).interval.filter(|_| count >= FEWEST);
        let verdict = match interval {
            _ if sides[0] == sides[1] => Change::Same,
            Some([low, _]) if low > 0.0 => Change::Higher,
            Some([_, high]) if high < 0.0 => Change::Lower,
            _ => Change::Unclear,
        };
        let (metric, before, after) = (metric.to_owned(), before.mean, after.mean);
        Some(Self { metric, share_of_runs, before, after, difference, interval, verdict })
    }
}

struct Side {
    mean: f64,
    count: usize,
    /// How far each run pulls the mean; 0 for one that lacks the metric.
    errors: Vec<f64>,
}

impl Side {
    fn of(cells: &[Option<f64>]) -> Option<Self> {
        let values: Vec<f64> = cells.iter().flatten().copied().collect();
        let (mean, weight) = (mean(&values), cells.len() as f64 / values.len() as f64);
        let errors = cells.iter().map(|cell| cell.map_or(0.0, |value| (value - mean) * weight)).collect();
        (!values.is_empty()).then_some(Self { mean, count: values.len(), errors })
    }
}

impl Change {
    pub fn words(self) -> &'static str {
        match self {
            Self::Higher => "higher",
            Self::Lower => "lower",
            Self::Unclear => "no clear difference",
            Self::Same => "no difference",
        }
    }
}
