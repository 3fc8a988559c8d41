//! targets.json: the bands in which a game's figures should lie.

use std::sync::Arc;

use madang_core::content::{Faults, Source};
use madang_core::{Game, Problems, Session, Setup};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::sim::{self, Run, Trial};
use crate::stats::{Estimate, sorted};

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Targets {
    pub targets: Vec<Band>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Band {
    pub id: String,
    pub bot: String,
    #[serde(default)]
    pub setup: Setup,
    /// How many games `balance` plays.
    #[schemars(range(min = 1, max = 100_000))]
    pub seeds: u32,
    /// A name from `sim`'s metrics. Runs that lack it are left out.
    pub metric: String,
    #[serde(default)]
    pub statistic: Statistic,
    /// Makes the figure a difference: the same statistic of these games, on the same seeds, is subtracted.
    pub minus: Option<Baseline>,
    pub min: Option<f64>,
    pub max: Option<f64>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Baseline {
    pub bot: String,
    #[serde(default)]
    pub setup: Setup,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Statistic {
    /// Of a metric that is 0 or 1, such as `won`, this is the rate.
    #[default]
    Mean,
    Median,
    Min,
    Max,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Verdict {
    pub name: String,
    pub metric: String,
    pub statistic: Statistic,
    /// `None`, and a miss, where no run had the metric.
    pub value: Option<f64>,
    pub min: Option<f64>,
    pub max: Option<f64>,
    pub ok: bool,
}

impl Targets {
    pub fn load<G: Game>(source: &Source) -> Result<Vec<Band>, Problems> {
        let check = |file: &mut Self, faults: &mut Faults| file.targets.iter().for_each(|band| band.check::<G>(faults));
        source.tables("", check).map(|file| file.targets)
    }

    /// Also starts each band's set-up. That is for `check` alone: dropping a weapon that one band names
    /// should not stop a designer's `sim`.
    pub fn check<G: Game>(source: &Source, content: &Arc<G::Content>) -> Result<(), Problems> {
        let check = |file: &mut Self, faults: &mut Faults| {
            for band in &file.targets {
                band.check::<G>(faults);
                for trial in band.trials() {
                    if let Err(cause) = Session::<G>::start(content.clone(), Default::default(), &trial.setup, 0) {
                        faults.add(format!("targets.{}.setup", band.id), cause);
                    }
                }
            }
        };
        source.tables("", check).map(drop)
    }
}

impl Band {
    fn check<G: Game>(&self, faults: &mut Faults) {
        for trial in self.trials() {
            faults.find(format!("targets.{}.bot", self.id), "bot", &trial.bot, G::BOTS.iter().copied());
        }
        match (self.min, self.max) {
            (None, None) => faults.add(format!("targets.{}", self.id), "a band needs `min`, `max` or both"),
            (Some(min), Some(max)) if min > max => faults.add(format!("targets.{}.min", self.id), "it is above `max`"),
            _ => {}
        }
    }

    pub fn trial(&self) -> Trial {
        Trial { bot: self.bot.clone(), setup: self.setup.clone() }
    }

    pub fn baseline(&self) -> Option<Trial> {
        self.minus.clone().map(|Baseline { bot, setup }| Trial { bot, setup })
    }

    pub fn trials(&self) -> impl Iterator<Item = Trial> {
        std::iter::once(self.trial()).chain(self.baseline())
    }

    pub fn judge(&self, runs: &[Run], baseline: Option<&[Run]>) -> Verdict {
        let Self { id: name, metric, statistic, min, max, .. } = self.clone();
        let mut verdict = Verdict { name, metric, statistic, value: None, min, max, ok: false };
        verdict.judge(runs, baseline);
        verdict
    }
}

impl Statistic {
    /// `None` where no run has the metric.
    pub fn of(self, runs: &[Run], metric: &str) -> Option<Estimate> {
        let values = sorted(sim::values(runs, metric).into_iter());
        let (&least, &most) = (values.first()?, values.last()?);
        Some(match self {
            Self::Mean => Estimate::mean(&values),
            Self::Median => Estimate::median(&values),
            Self::Min => Estimate { value: least, interval: None },
            Self::Max => Estimate { value: most, interval: None },
        })
    }
}

impl Verdict {
    pub(crate) fn judge(&mut self, runs: &[Run], baseline: Option<&[Run]>) {
        let figure = |runs| self.statistic.of(runs, &self.metric).map(|estimate| estimate.value);
        // Rounded, so that 0.65 - 0.5 meets a limit of 0.15.
        let difference = |(own, base): (f64, f64)| ((own - base) * 1e9).round() / 1e9;
        self.value = figure(runs).zip(baseline.map_or(Some(0.0), figure)).map(difference);
        let within = |value| self.min.is_none_or(|min| value >= min) && self.max.is_none_or(|max| value <= max);
        self.ok = self.value.is_some_and(within);
    }
}

impl std::fmt::Display for Verdict {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let value = self.value.map_or_else(|| "none".to_owned(), |value| format!("{value:.3}"));
        let limit = |limit: Option<f64>| limit.map(|limit| limit.to_string()).unwrap_or_default();
        let word = if self.ok { "met" } else { "MISSED" };
        write!(f, "{word:<7}{:<34}{value:>10}   {}..{}", self.name, limit(self.min), limit(self.max))
    }
}
