//! The flags of the commands in which bots play.

use std::path::PathBuf;

use clap::{Args, value_parser};

use super::pair;

#[derive(Debug, Args)]
pub struct Sim {
    pub game: String,
    #[arg(long, value_name = "NAME", default_value = "expert")]
    pub bot: String,
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub runs: u64,
    #[command(flatten)]
    pub batch: Batch,
    #[command(flatten)]
    pub outputs: Outputs,
    /// Writes the first run's replay
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Gives a game up as hung when one action takes this long
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u64).range(1..))]
    pub patience: u64,
}

#[derive(Debug, Args)]
pub struct Batch {
    /// The first run's seed; run i uses this plus i
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    /// Threads [default: one a core]
    #[arg(long, value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..=1024))]
    pub jobs: Option<usize>,
}

#[derive(Debug, Args)]
pub struct Outputs {
    #[arg(long)]
    pub json: bool,
    /// Writes a page of charts
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    /// Writes a row for each run
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    /// Exits 1 if a band of targets.json is missed
    #[arg(long)]
    pub strict: bool,
}

#[derive(Debug, Args)]
pub struct Merge {
    /// Outputs of `madang sim --json`
    #[arg(required = true, value_name = "FILE")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Debug, Args)]
pub struct Compare {
    pub game: String,
    #[arg(long, value_name = "NAME", default_value = "expert")]
    pub bot: String,
    /// Games on each side
    #[arg(long, default_value_t = 50, value_parser = value_parser!(u64).range(1..=1_000_000))]
    pub runs: u64,
    #[command(flatten)]
    pub batch: Batch,
    /// The content to compare with [default: --content if there is a --set, or else the built-in content]
    #[arg(long, value_name = "DIR")]
    pub before: Option<PathBuf>,
    /// Plays the changed side from this seed, to see how much chance alone moves the figures
    #[arg(long, value_name = "SEED")]
    pub after_seed: Option<u64>,
    /// Judges by this metric alone; may be repeated
    #[arg(long, value_name = "NAME")]
    pub metric: Vec<String>,
    /// Lists the metrics with no clear difference too
    #[arg(long)]
    pub all: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Tune {
    pub game: String,
    /// The value to search, and its range, as in weapons.talisman.damage=5..40
    #[arg(long, value_name = "PATH=LO..HI", value_parser = range)]
    pub vary: (String, [f64; 2]),
    /// The mean that a metric should have, as in won=0.5
    #[arg(long, value_name = "METRIC=VALUE", value_parser = target)]
    pub target: (String, f64),
    /// Aims the metric's median, not its mean
    #[arg(long)]
    pub median: bool,
    #[arg(long, value_name = "NAME", default_value = "expert")]
    pub bot: String,
    /// Games for each value tried
    #[arg(long, default_value_t = 30, value_parser = value_parser!(u64).range(2..=1_000_000))]
    pub runs: u64,
    /// How often the range is halved
    #[arg(long, default_value_t = 5, value_parser = value_parser!(u32).range(0..=30))]
    pub steps: u32,
    #[command(flatten)]
    pub batch: Batch,
    /// Puts a confirmed value into its file in the --content folder
    #[arg(long)]
    pub write: bool,
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, Args)]
pub struct Arena {
    /// Units with their gear, as in sorceress+staff_of_olgreb or "3 orc, ogre"
    pub one: String,
    pub other: String,
    /// open, corridor or water
    #[arg(long, default_value = "open")]
    pub terrain: String,
    #[arg(long, default_value_t = 100, value_parser = value_parser!(u32).range(1..=10_000_000))]
    pub runs: u32,
    /// The first fight's seed; fight i uses this plus i
    #[arg(long, default_value_t = 1)]
    pub seed: u64,
    #[arg(long)]
    pub json: bool,
    /// Shows the first fight in a window
    #[arg(long, conflicts_with = "json")]
    pub watch: bool,
}

#[derive(Debug, Args)]
pub struct Balance {
    pub game: String,
    /// Only the bands whose ids start with this
    pub band: Option<String>,
    /// Plays at most this many games a band, for a quick look
    #[arg(long, value_parser = value_parser!(u32).range(1..))]
    pub runs: Option<u32>,
    #[command(flatten)]
    pub batch: Batch,
    /// Keeps finished runs here, and resumes from them. Use one folder for each build
    #[arg(long, value_name = "DIR")]
    pub cache: Option<PathBuf>,
    /// Writes the figures as JSON
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

fn number(written: &str) -> Option<f64> {
    written.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn range(written: &str) -> Result<(String, [f64; 2]), &'static str> {
    let (path, ends) = pair(written)?;
    let ends = ends.split_once("..").and_then(|(low, high)| Some([number(low)?, number(high)?]));
    Ok((path, ends.filter(|[low, high]| low < high).ok_or("expected two numbers, the lower first, as in 5..40")?))
}

fn target(written: &str) -> Result<(String, f64), &'static str> {
    let (metric, value) = pair(written)?;
    Ok((metric, number(&value).ok_or("expected a number after `=`")?))
}
