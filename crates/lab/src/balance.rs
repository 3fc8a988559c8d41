//! Measures bands in full, playing each distinct trial once.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use madang_core::{Game, Hash, platform};
use serde::Serialize;

use crate::batch::Batch;
use crate::sim::{Run, Seeds, Trial};
use crate::targets::{Band, Verdict};

/// Runs are played, and kept on disk, this many at a time.
const BATCH: u64 = 20;
const LARGEST_CACHE: u64 = 1 << 30;

/// The figures of one game, as docs/balance keeps them.
#[derive(Debug, Serialize)]
pub struct Figures {
    pub game: &'static str,
    pub rules_version: u32,
    pub content_hash: Hash,
    pub first_seed: u64,
    pub bands: Vec<Figure>,
}

#[derive(Debug, Serialize)]
pub struct Figure {
    #[serde(flatten)]
    pub verdict: Verdict,
    pub seeds: u32,
}

pub struct Balance<G: Game> {
    content: Arc<G::Content>,
    first_seed: u64,
    jobs: Option<usize>,
    /// Where finished runs wait for a later call. The caller gives each build of the program its own folder.
    cache: Option<PathBuf>,
    played: BTreeMap<Trial, Vec<Run>>,
}

impl<G: Game> Balance<G> {
    pub fn new(content: Arc<G::Content>, first_seed: u64, jobs: Option<usize>, cache: Option<PathBuf>) -> Self {
        Self { content, first_seed, jobs, cache, played: BTreeMap::new() }
    }

    pub fn measure(&mut self, band: &Band) -> Result<Figure, String> {
        for trial in band.trials() {
            self.play(trial, band.seeds.into())?;
        }
        let runs = |trial: Trial| &self.played[&trial][..band.seeds as usize];
        Ok(Figure { verdict: band.judge(runs(band.trial()), band.baseline().map(runs)), seeds: band.seeds })
    }

    pub fn figures(&self, bands: Vec<Figure>) -> Figures {
        let content_hash = Hash::of(&*self.content);
        Figures { game: G::ID, rules_version: G::RULES_VERSION, content_hash, first_seed: self.first_seed, bands }
    }

    fn play(&mut self, trial: Trial, count: u64) -> Result<(), String> {
        let key = Hash::of(&(G::ID, G::RULES_VERSION, &*self.content, &trial, self.first_seed));
        let file = self.cache.as_ref().map(|folder| folder.join(format!("{key}.json")));
        let cached = || serde_json::from_slice(&platform::read(file.as_ref()?, LARGEST_CACHE).ok()?).ok();
        let runs = self.played.entry(trial.clone()).or_insert_with(|| cached().unwrap_or_default());
        while (runs.len() as u64) < count {
            let done = runs.len() as u64;
            let seeds = Seeds { first: self.first_seed.wrapping_add(done), count: BATCH.min(count - done) };
            runs.extend(Batch { jobs: self.jobs, ..Batch::default() }.play_all::<G>(&trial, &self.content, seeds)?);
            if let Some(file) = &file {
                let stored = serde_json::to_vec(runs).map_err(std::io::Error::from);
                stored
                    .and_then(|bytes| platform::replace(file, &bytes, None))
                    .map_err(|cause| format!("{}: {cause}", file.display()))?;
            }
        }
        Ok(())
    }
}
