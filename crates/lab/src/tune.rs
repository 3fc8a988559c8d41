//! Searches a range for the value at which a figure meets its target.

use serde::Serialize;

use crate::stats::Estimate;

#[derive(Clone, Copy, Debug)]
pub struct Search {
    pub range: [f64; 2],
    /// The field takes whole numbers alone.
    pub whole: bool,
    pub target: f64,
    /// How often the range is halved, at most.
    pub steps: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Try {
    pub value: f64,
    pub figure: f64,
    pub interval: Option<[f64; 2]>,
}

/// Which seeds a value is tried on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Search,
    Confirm,
}

#[derive(Debug, Serialize)]
pub struct Tuning {
    pub verdict: Finding,
    /// The value found, or the nearest that the range offers.
    pub value: f64,
    pub tries: Vec<Try>,
    /// On fresh seeds.
    pub confirmation: Option<Try>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Finding {
    Confirmed,
    Unconfirmed,
    OutOfRange,
}

/// A figure this near its target, as a share of all that the range moves it, has met it whatever the noise.
const NEAR_ENOUGH: f64 = 0.02;

impl Search {
    pub fn run<E>(&self, mut measure: impl FnMut(f64, Phase) -> Result<Estimate, E>) -> Result<Tuning, E> {
        let mut attempt = |value, phase| {
            measure(value, phase).map(|Estimate { value: figure, interval }| Try { value, figure, interval })
        };
        let [low, high] = self.range;
        let mut tries: Vec<Try> = Vec::new();
        // The inner values are for a figure that rises and then falls.
        for share in [0.0, 1.0, 0.5, 0.25, 0.75] {
            let value = self.rounded(low + (high - low) * share);
            if self.bracket(&tries).is_none() && tries.iter().all(|tried| tried.value != value) {
                tries.push(attempt(value, Phase::Search)?);
            }
        }
        for _ in 0..self.steps {
            let Some([below, above]) = self.bracket(&tries) else { break };
            let value = self.rounded(below.value.midpoint(above.value));
            if [below, above].iter().any(|end| end.value == value || end.figure == self.target) {
                break;
            }
            tries.push(attempt(value, Phase::Search)?);
        }

        let Some([below, above]) = self.bracket(&tries) else {
            let miss = |tried: &Try| (tried.figure - self.target).abs();
            let value = tries.iter().min_by(|a, b| miss(a).total_cmp(&miss(b))).map_or(low, |nearest| nearest.value);
            return Ok(Tuning { verdict: Finding::OutOfRange, value, tries, confirmation: None });
        };
        let rise = above.figure - below.figure;
        let share = if rise == 0.0 { 0.5 } else { (self.target - below.figure) / rise };
        let value = self.rounded(below.value + (above.value - below.value) * share);
        let fresh = attempt(value, Phase::Confirm)?;
        let verdict = if self.is_met(fresh, &tries) { Finding::Confirmed } else { Finding::Unconfirmed };
        Ok(Tuning { verdict, value, tries, confirmation: Some(fresh) })
    }

    /// Two neighbouring values between which the figure crosses the target.
    fn bracket(&self, tries: &[Try]) -> Option<[Try; 2]> {
        let mut tries = tries.to_vec();
        tries.sort_by(|a, b| a.value.total_cmp(&b.value));
        let crosses = |pair: &[Try; 2]| (pair[0].figure - self.target) * (pair[1].figure - self.target) <= 0.0;
        tries.windows(2).map(|pair| [pair[0], pair[1]]).find(crosses)
    }

    fn is_met(&self, fresh: Try, tries: &[Try]) -> bool {
        let [low, high] = fresh.interval.unwrap_or([fresh.figure; 2]);
        let reach = if self.target > fresh.figure { high - fresh.figure } else { fresh.figure - low };
        let moved = tries.iter().map(|tried| (tried.figure - tries[0].figure).abs()).fold(0.0, f64::max);
        // The search had as much noise of its own as the confirmation.
        (fresh.figure - self.target).abs() <= (reach * std::f64::consts::SQRT_2).max(moved * NEAR_ENOUGH)
    }

    /// To about a thousandth of the range, so that a designer's file gets a short number.
    fn rounded(&self, value: f64) -> f64 {
        let [low, high] = self.range;
        let decimals = if self.whole { 0 } else { (2.0 - (high - low).log10().floor()).max(0.0) as usize };
        format!("{value:.decimals$}").parse().unwrap_or(value).clamp(low, high)
    }
}
