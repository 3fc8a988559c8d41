//! The results of a batch: what `sim --json` prints, and `report` merges.

use std::collections::{BTreeMap, BTreeSet};

use madang_core::{Game, Hash, Outcome};
use serde::{Deserialize, Serialize};

use crate::batch::Played;
use crate::sim::{Failure, Mishap, Run, Trial, values};
use crate::stats::Summary;
use crate::targets::{Band, Verdict};

#[derive(Debug, Serialize, Deserialize)]
pub struct Report {
    pub game: String,
    #[serde(flatten)]
    pub trial: Trial,
    pub rules_version: u32,
    pub content_hash: Hash,
    pub changes: Changes,
    /// Stopped before the last seed.
    pub interrupted: bool,
    pub runs: Vec<Run>,
    pub failures: Vec<Failure>,
    #[serde(skip_deserializing)]
    pub summary: Totals,
    pub targets: Vec<Verdict>,
}

/// `--content` and `--set`, as they were typed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Changes {
    pub content: Option<String>,
    pub set: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct Totals {
    pub runs: usize,
    pub won: usize,
    pub lost: usize,
    pub timeout: usize,
    pub metrics: BTreeMap<String, Summary>,
}

pub fn metric_names(runs: &[Run]) -> BTreeSet<&str> {
    runs.iter().flat_map(|run| run.metrics.keys()).map(String::as_str).collect()
}

impl Totals {
    fn of(runs: &[Run]) -> Self {
        let count = |outcome| runs.iter().filter(|run| run.outcome == outcome).count();
        let summary = |name: &str| Some((name.to_owned(), Summary::of(values(runs, name).into_iter())?));
        Self {
            runs: runs.len(),
            won: count(Outcome::Won),
            lost: count(Outcome::Lost),
            timeout: count(Outcome::Timeout),
            metrics: metric_names(runs).into_iter().filter_map(summary).collect(),
        }
    }
}

impl Report {
    pub fn new<G: Game>(content: &G::Content, changes: Changes, trial: Trial, played: Played, bands: &[Band]) -> Self {
        let applying = bands.iter().filter(|band| band.trial() == trial && band.minus.is_none());
        Self {
            game: G::ID.to_owned(),
            targets: applying.map(|band| band.judge(&played.runs, None)).collect(),
            trial,
            rules_version: G::RULES_VERSION,
            content_hash: Hash::of(content),
            changes,
            interrupted: played.interrupted,
            summary: Totals::of(&played.runs),
            runs: played.runs,
            failures: played.failures,
        }
    }

    /// The report that one run over all the parts' seeds would give. Each part comes with the name of its file.
    pub fn merge(parts: Vec<(String, Self)>) -> Result<Self, String> {
        let mut seen = BTreeMap::new();
        for (name, part) in &parts {
            let (first_name, first) = &parts[0];
            let mut facts = part.making().into_iter().zip(first.making());
            if let Some(((what, own), (_, other))) = facts.find(|(own, other)| own != other) {
                return Err(format!("{name}: its {what} is {own}, but that of {first_name} is {other}"));
            }
            if let Some((seed, other)) = part.seeds().find_map(|seed| Some((seed, seen.insert(seed, name)?))) {
                return Err(format!("{name}: seed {seed} is in {other} too, and would count twice"));
            }
        }
        let mut parts = parts.into_iter().map(|(_, part)| part);
        let mut whole = parts.next().ok_or("there is nothing to merge")?;
        for part in parts {
            whole.runs.extend(part.runs);
            whole.failures.extend(part.failures);
            whole.interrupted |= part.interrupted;
        }
        whole.runs.sort_by_key(|run| run.seed);
        whole.failures.sort_by_key(|failure| failure.seed);
        whole.summary = Totals::of(&whole.runs);
        whole.targets.iter_mut().for_each(|verdict| verdict.judge(&whole.runs, None));
        Ok(whole)
    }

    /// All that must agree between parts of one run.
    fn making(&self) -> [(&'static str, String); 6] {
        let limits = self.targets.iter().map(|it| (&it.name, &it.metric, it.statistic, it.min, it.max));
        [
            ("game", format!("`{}`", self.game)),
            ("rules version", self.rules_version.to_string()),
            ("content", self.content_hash.to_string()),
            ("bot", format!("`{}`", self.trial.bot)),
            ("set-up", format!("`{}`", self.trial.setup)),
            ("targets.json", Hash::of(&limits.collect::<Vec<_>>()).to_string()),
        ]
    }

    fn seeds(&self) -> impl Iterator<Item = u64> {
        self.runs.iter().map(|run| run.seed).chain(self.crashes().map(|failure| failure.seed))
    }

    /// The failures that left no run.
    pub fn crashes(&self) -> impl Iterator<Item = &Failure> {
        self.failures.iter().filter(|failure| failure.kind != Mishap::Timeout)
    }

    pub fn title(&self) -> String {
        format!("{}, {} {}", self.game, self.trial.bot, self.trial.setup).trim_end().to_owned()
    }

    pub fn outcomes(&self) -> String {
        let Totals { runs, won, lost, timeout, .. } = self.summary;
        let stopped = if self.interrupted { " (interrupted)" } else { "" };
        format!("{runs} runs{stopped}, {won} won, {lost} lost, {timeout} timed out")
    }

    /// The command that shows this seed's game in a window.
    pub fn watch_command(&self, seed: u64) -> String {
        let mut words = ["madang", "play", &self.game, "--bot", &self.trial.bot].map(str::to_owned).to_vec();
        let setup = self.trial.setup.0.iter().map(|(key, value)| ("--setup", format!("{key}={value}")));
        let content = self.changes.content.iter().map(|folder| ("--content", folder.clone()));
        let sets = self.changes.set.iter().map(|set| ("--set", set.clone()));
        for (flag, value) in [("--seed", seed.to_string())].into_iter().chain(setup).chain(content).chain(sets) {
            words.extend([flag.to_owned(), value]);
        }
        command_line(&words)
    }

    /// A row for each run, and a column for each metric.
    pub fn csv(&self) -> Result<Vec<u8>, csv::Error> {
        let mut table = csv::Writer::from_writer(Vec::new());
        let names = || self.summary.metrics.keys();
        let heads = ["seed", "outcome", "ticks", "hash"].into_iter().chain(names().map(String::as_str));
        table.write_record(heads.map(as_text))?;
        for run in &self.runs {
            let outcome = format!("{:?}", run.outcome).to_lowercase();
            // Without the `0x` a spreadsheet would take some hashes for numbers.
            let facts = [run.seed.to_string(), outcome, run.ticks.to_string(), format!("0x{}", run.hash)];
            let figures = names().map(|name| run.metrics.get(name).map(f64::to_string).unwrap_or_default());
            table.write_record(facts.into_iter().chain(figures))?;
        }
        table.into_inner().map_err(|cause| cause.into_error().into())
    }
}

/// Keeps a spreadsheet from running a name as a formula.
fn as_text(cell: &str) -> String {
    if cell.starts_with(['=', '+', '-', '@', '\t', '\r']) { format!("'{cell}") } else { cell.to_owned() }
}

/// The words as a POSIX shell would need them typed.
pub fn command_line(words: &[String]) -> String {
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_./=:,+".contains(letter);
    let typed = |word: &String| {
        if !word.is_empty() && word.chars().all(is_plain) {
            word.clone()
        } else {
            format!("'{}'", word.replace('\'', r"'\''"))
        }
    };
    words.iter().map(typed).collect::<Vec<_>>().join(" ")
}
