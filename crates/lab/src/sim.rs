//! Whole games, played by a bot.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use madang_core::content::Overlay;
use madang_core::replay::Replay;
use madang_core::{Bot, Game, Hash, Metrics, Outcome, Session, Setup, platform, unknown};
use serde::{Deserialize, Serialize};

use crate::stats::Summary;
use crate::targets::{Band, Verdict};

/// Who plays, and from what start.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Trial {
    pub bot: String,
    pub setup: Setup,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    pub outcome: Outcome,
    pub ticks: u64,
    pub hash: Hash,
    pub metrics: Metrics,
}

/// Run `i` of `count` uses seed `first + i`.
#[derive(Clone, Copy, Debug)]
pub struct Seeds {
    pub first: u64,
    pub count: u64,
}

pub fn bot<G: Game>(name: &str, seed: u64) -> Result<Box<dyn Bot<G>>, String> {
    G::bot(name, seed).ok_or_else(|| unknown("bot", name, G::BOTS))
}

impl Trial {
    /// Plays one game; with an overlay to note in it, keeps its replay too.
    pub fn play<G: Game>(
        &self,
        content: &Arc<G::Content>,
        seed: u64,
        record: Option<&Overlay>,
    ) -> Result<(Run, Option<Replay>), String> {
        let mut bot = bot::<G>(&self.bot, seed)?;
        let mut session = Session::<G>::start(content.clone(), G::Profile::default(), &self.setup, seed)?;
        if let Some(overlay) = record {
            session.record(overlay);
        }
        let outcome = session.play_out(bot.as_mut());
        let mut metrics = G::metrics(content, session.state());
        metrics.insert("won".to_owned(), f64::from(outcome == Outcome::Won));
        Ok((Run { seed, outcome, ticks: session.ticks(), hash: session.hash(), metrics }, session.replay()))
    }

    /// Plays every seed on `jobs` threads, calling `done` after each. The results do not depend on `jobs`.
    pub fn play_all<G: Game>(
        &self,
        content: &Arc<G::Content>,
        seeds: Seeds,
        jobs: Option<usize>,
        done: &(dyn Fn() + Sync),
    ) -> Result<Vec<Run>, String> {
        let play = |index: u64| {
            let played = self.play::<G>(content, seeds.first.wrapping_add(index), None);
            done();
            played.map(|(run, _)| run)
        };
        platform::in_parallel(seeds.count, jobs, play).into_iter().collect()
    }
}

/// What `sim --json` prints.
#[derive(Debug, Serialize)]
pub struct Report {
    pub game: &'static str,
    #[serde(flatten)]
    pub trial: Trial,
    pub rules_version: u32,
    pub content_hash: Hash,
    pub runs: Vec<Run>,
    pub summary: Totals,
    pub targets: Vec<Verdict>,
}

#[derive(Debug, Serialize)]
pub struct Totals {
    pub runs: usize,
    pub won: usize,
    pub lost: usize,
    pub timeout: usize,
    pub metrics: BTreeMap<String, Summary>,
}

impl Report {
    pub fn new<G: Game>(content: &G::Content, trial: Trial, runs: Vec<Run>, bands: &[Band]) -> Self {
        let count = |outcome| runs.iter().filter(|run| run.outcome == outcome).count();
        let names: BTreeSet<&String> = runs.iter().flat_map(|run| run.metrics.keys()).collect();
        let metrics = names.into_iter().filter_map(|name| Some((name.clone(), summarise(&runs, name)?))).collect();
        let summary = Totals {
            runs: runs.len(),
            won: count(Outcome::Won),
            lost: count(Outcome::Lost),
            timeout: count(Outcome::Timeout),
            metrics,
        };
        let applying = bands.iter().filter(|band| band.trial() == trial && band.minus.is_none());
        let targets = applying.map(|band| band.judge(&runs, None)).collect();
        Self {
            game: G::ID,
            trial,
            rules_version: G::RULES_VERSION,
            content_hash: Hash::of(content),
            runs,
            summary,
            targets,
        }
    }
}

pub fn summarise(runs: &[Run], metric: &str) -> Option<Summary> {
    Summary::of(runs.iter().filter_map(|run| run.metrics.get(metric).copied()))
}
