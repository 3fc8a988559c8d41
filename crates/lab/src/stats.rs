use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Summary {
    /// How many runs had this metric.
    pub count: usize,
    pub mean: f64,
    /// Of the mean, at 95%.
    pub interval: Option<[f64; 2]>,
    pub median: f64,
    pub min: f64,
    pub max: f64,
}

impl Summary {
    pub fn of(values: impl Iterator<Item = f64>) -> Option<Self> {
        let sorted = sorted(values);
        let (&min, &max) = (sorted.first()?, sorted.last()?);
        let Estimate { value: mean, interval } = Estimate::mean(&sorted);
        Some(Self { count: sorted.len(), mean, interval, median: quantile(&sorted, 0.5), min, max })
    }
}

pub fn sorted(values: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    values
}

/// Interpolates between the two nearest of `sorted`, which is not empty.
pub fn quantile(sorted: &[f64], share: f64) -> f64 {
    let rank = share * (sorted.len() - 1) as f64;
    let (below, above) = (sorted[rank.floor() as usize], sorted[rank.ceil() as usize]);
    below + (above - below) * rank.fract()
}

/// A figure with its 95% interval, which a single run does not have.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Estimate {
    pub value: f64,
    pub interval: Option<[f64; 2]>,
}

const Z: f64 = 1.959_964;

impl Estimate {
    /// Wilson's interval where every value is 0 or 1, and Student's otherwise.
    pub fn mean(values: &[f64]) -> Self {
        let (count, value) = (values.len() as f64, mean(values));
        if !values.iter().all(|&value| value == 0.0 || value == 1.0) {
            return Self::around(value, &values.iter().map(|each| each - value).collect::<Vec<_>>());
        }
        let pull = Z * Z / count;
        let middle = (value + pull / 2.0) / (1.0 + pull);
        let reach = Z * ((value * (1.0 - value) + pull / 4.0) / count).sqrt() / (1.0 + pull);
        Self { value, interval: Some([(middle - reach).clamp(0.0, value), (middle + reach).clamp(value, 1.0)]) }
    }

    /// Student's interval for a figure that is off by the mean of `errors`.
    pub fn around(value: f64, errors: &[f64]) -> Self {
        let count = errors.len() as f64;
        let standard_error = (errors.iter().map(|error| error * error).sum::<f64>() / (count - 1.0) / count).sqrt();
        let reach = (errors.len() > 1).then(|| student(errors.len() - 1) * standard_error);
        Self { value, interval: reach.map(|reach| [value - reach, value + reach]) }
    }

    /// The interval lies between the two ranks that hold the true median 95% of the time.
    pub fn median(sorted: &[f64]) -> Self {
        let count = sorted.len() as f64;
        let rank = ((count - Z * count.sqrt()) / 2.0).round().max(1.0) as usize;
        let interval = (sorted.len() > 1).then(|| [sorted[rank - 1], sorted[sorted.len() - rank]]);
        Self { value: quantile(sorted, 0.5), interval }
    }
}

pub fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The 97.5th percentile of Student's t; past the table, by the Cornish-Fisher expansion.
fn student(freedom: usize) -> f64 {
    const FEW: [f64; 9] = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262];
    let inverse = 1.0 / freedom as f64;
    FEW.get(freedom - 1).copied().unwrap_or(Z + inverse * (2.372_27 + inverse * (2.822_5 + inverse * 2.555_8)))
}

/// About four significant digits, for people.
pub fn short(value: f64) -> String {
    let size = value.abs();
    match size {
        0.0 => "0".to_owned(),
        _ if !(0.001..1e7).contains(&size) => format!("{value:.2e}"),
        _ if size >= 1000.0 || value.fract() == 0.0 => format!("{value:.0}"),
        _ if size >= 100.0 => format!("{value:.1}"),
        _ if size >= 1.0 => format!("{value:.2}"),
        _ => format!("{value:.3}"),
    }
}

pub fn span(interval: Option<[f64; 2]>) -> String {
    interval.map_or_else(String::new, |[low, high]| format!("{} to {}", short(low), short(high)))
}
