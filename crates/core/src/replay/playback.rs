use std::sync::Arc;

use serde_json::value::RawValue;

use super::{Entry, Replay, open_snapshot};
use crate::content::{Overlay, Source};
use crate::{Game, Hash, Session};

/// Why a replay does not play exactly.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Drift {
    #[error("recorded under rules version {recorded}; this is rules version {current}")]
    Rules { recorded: u32, current: u32 },
    #[error("recorded with content {recorded}; this is content {current}")]
    Content { recorded: Hash, current: Hash },
    #[error("the state differs at tick {tick}; it last agreed at tick {agreed}")]
    State { tick: u64, agreed: u64 },
    #[error("at tick {tick}: {cause}")]
    Input { tick: u64, cause: String },
}

/// A place in the log.
#[derive(Clone, Copy, Default)]
struct Mark {
    /// The entry that comes next.
    entry: usize,
    /// Ticks and commands before it.
    steps: u64,
    ticks: u64,
    /// The last reload before it.
    reload: Option<usize>,
}

/// Feeds a replay's log to a session. After a drift it plays on from each snapshot.
pub struct Playback<G: Game> {
    log: Vec<Entry>,
    snapshots: Vec<Mark>,
    end: Mark,
    at: Mark,
    holding: (G::Held, u16),
    agreed: u64,
    drift: Option<Drift>,
    first_content: Arc<G::Content>,
    source: Source,
}

impl<G: Game> Playback<G> {
    pub fn open(replay: Replay, content: Arc<G::Content>) -> Result<(Self, Session<G>), String> {
        let log = replay.log;
        if !matches!(log.last(), Some(Entry::Hash(_) | Entry::Fault(_))) {
            return Err("the log does not end with a hash".to_owned());
        }
        let Some(Entry::Snapshot(first)) = log.first() else {
            return Err("the log does not start with a snapshot".to_owned());
        };
        let state = open_snapshot::<G>(&content, first).map_err(|cause| format!("its first snapshot: {cause}"))?;
        let current = Hash::of(&*content);
        let drift = if replay.rules_version != G::RULES_VERSION {
            Some(Drift::Rules { recorded: replay.rules_version, current: G::RULES_VERSION })
        } else {
            (replay.content_hash != current).then_some(Drift::Content { recorded: replay.content_hash, current })
        };
        let (snapshots, end) = index(&log);
        let (at, holding, source) = (snapshots[0], Default::default(), Source::default());
        let first_content = content.clone();
        let playback = Self { log, snapshots, end, at, holding, agreed: 0, drift, first_content, source };
        Ok((playback, Session::resume(content, state)))
    }

    /// The files that the content came from, which a replay with a live reload in it needs.
    #[must_use]
    pub fn with_source(self, source: Source) -> Self {
        Self { source, ..self }
    }

    /// The files as they stood at this moment of the recording.
    pub fn source(&self) -> Result<Source, String> {
        match self.at.reload.map(|entry| &self.log[entry]) {
            Some(Entry::Reload { overlay, .. }) => self.under(overlay),
            _ => Ok(self.source.clone()),
        }
    }

    fn under(&self, overlay: &RawValue) -> Result<Source, String> {
        self.source.clone().with_overlay(Overlay::parse(overlay.get())?).map_err(|problems| problems.to_string())
    }

    /// The first thing that went otherwise than recorded.
    pub fn drift(&self) -> Option<&Drift> {
        self.drift.as_ref()
    }

    pub fn tick(&self) -> u64 {
        self.at.ticks
    }

    pub fn last_tick(&self) -> u64 {
        self.end.ticks
    }

    /// The ticks and commands played so far.
    pub fn position(&self) -> u64 {
        self.at.steps
    }

    pub fn length(&self) -> u64 {
        self.end.steps
    }

    /// Plays one tick or one command. False at the end of the log.
    pub fn step(&mut self, session: &mut Session<G>) -> bool {
        while self.holding.1 == 0 {
            let Some(entry) = self.log.get(self.at.entry) else { return false };
            let was_command = matches!(entry, Entry::Command(_));
            if let Err(cause) = self.apply(session) {
                self.drift.get_or_insert(Drift::Input { tick: self.at.ticks, cause });
            }
            self.at.entry += 1;
            if was_command {
                self.at.steps += 1;
                return true;
            }
        }
        session.tick(self.holding.0);
        self.holding.1 -= 1;
        self.at.ticks += 1;
        self.at.steps += 1;
        true
    }

    /// Goes to a `position`, by way of the last snapshot before it.
    pub fn seek(&mut self, position: u64, session: &mut Session<G>) -> Result<(), String> {
        let mark = self.snapshots[self.snapshots.partition_point(|mark| mark.steps <= position) - 1];
        if position < self.at.steps || mark.steps > self.at.steps {
            let content = match mark.reload.map(|entry| &self.log[entry]) {
                _ if mark.reload == self.at.reload => session.content().clone(),
                Some(Entry::Reload { overlay, .. }) => self.load(overlay)?,
                _ => self.first_content.clone(),
            };
            if let Entry::Snapshot(text) = &self.log[mark.entry - 1] {
                let state = open_snapshot::<G>(&content, text)?;
                *session = Session::resume(content, state);
            }
            (self.at, self.holding) = (mark, Default::default());
        }
        while self.at.steps < position && self.step(session) {
            session.events.clear();
        }
        Ok(())
    }

    fn load(&self, overlay: &RawValue) -> Result<Arc<G::Content>, String> {
        self.under(overlay)?.load::<G>().map(Arc::new).map_err(|problems| problems.to_string())
    }

    fn apply(&mut self, session: &mut Session<G>) -> Result<(), String> {
        let unknown = |cause| format!("an input is not known: {cause}");
        let tick = self.at.ticks;
        match &self.log[self.at.entry] {
            Entry::Hold(held, ticks) => self.holding = (serde_json::from_str(held.get()).map_err(unknown)?, *ticks),
            Entry::Command(command) => {
                let command = serde_json::from_str(command.get()).map_err(unknown)?;
                session.command(&command).map_err(|refusal| format!("{command:?} was refused: {refusal}"))?;
            }
            Entry::Hash(hash) if *hash == session.hash() => self.agreed = tick,
            Entry::Hash(_) => drop(self.drift.get_or_insert(Drift::State { tick, agreed: self.agreed })),
            Entry::Snapshot(text) if self.drift.is_some() => {
                session.replace_state(open_snapshot::<G>(session.content(), text)?);
            }
            Entry::Snapshot(_) | Entry::Fault(_) => {}
            Entry::Reload { overlay, content_hash } => {
                let content = self.load(overlay)?;
                let (recorded, current) = (*content_hash, Hash::of(&*content));
                session.reload(content, &Overlay::parse(overlay.get())?)?;
                self.at.reload = Some(self.at.entry);
                if recorded != current {
                    self.drift.get_or_insert(Drift::Content { recorded, current });
                }
            }
        }
        Ok(())
    }

    /// Plays until the end or the first drift, and gives the number of ticks.
    pub fn verify(&mut self, session: &mut Session<G>) -> Result<u64, Drift> {
        while self.drift.is_none() && self.step(session) {
            session.events.clear();
        }
        self.drift.clone().map_or(Ok(self.at.ticks), Err)
    }
}

/// The place after each snapshot, and the end.
fn index(log: &[Entry]) -> (Vec<Mark>, Mark) {
    let (mut snapshots, mut at) = (Vec::new(), Mark::default());
    for entry in log {
        at.entry += 1;
        match *entry {
            Entry::Hold(_, ticks) => (at.steps, at.ticks) = (at.steps + u64::from(ticks), at.ticks + u64::from(ticks)),
            Entry::Command(_) => at.steps += 1,
            Entry::Hash(_) | Entry::Fault(_) => {}
            Entry::Snapshot(_) => snapshots.push(at),
            Entry::Reload { .. } => at.reload = Some(at.entry - 1),
        }
    }
    (snapshots, at)
}
