//! Replays: the ordered log of a session's inputs, with hashes that prove them and snapshots that outlive the rules.

use std::io::{Read, Write};
use std::path::Path;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::content::Overlay;
use crate::{Game, Hash, Session, TICKS_PER_SECOND, platform, save};

const FORMAT: u32 = 1;
const LARGEST_FILE: u64 = 64 << 20;
const TICKS_PER_HASH: u32 = 2 * TICKS_PER_SECOND;
const TICKS_PER_SNAPSHOT: u32 = 60 * TICKS_PER_SECOND;
/// A game that never ticks is checked by its commands.
const COMMANDS_PER_HASH: u32 = 20;
const COMMANDS_PER_SNAPSHOT: u32 = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub format: u32,
    pub game: String,
    pub rules_version: u32,
    /// Of the rules' content, not of text or art.
    pub content_hash: Hash,
    pub overlay: Overlay,
    /// Starts with a snapshot and ends with a hash.
    pub log: Vec<Entry>,
}

/// Inputs stay as JSON, so that a replay opens even where later rules no longer know one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// What was held, and for how many ticks.
    Hold(Value, u16),
    Command(Value),
    Hash(Hash),
    /// A save, deflated, in base 64.
    Snapshot(String),
}

impl Replay {
    pub fn read(path: &Path) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let read = || {
            let bytes = platform::read(path, LARGEST_FILE).map_err(|cause| cause.to_string())?;
            let not_a_replay = |cause| format!("this is not a whole replay: {cause}");
            let Version { format } = serde_json::from_slice(&bytes).map_err(not_a_replay)?;
            if format > FORMAT {
                return Err(format!("replay format {format} needs a newer Madang; this one reads up to {FORMAT}"));
            }
            serde_json::from_slice(&bytes).map_err(not_a_replay)
        };
        read().map_err(|cause| format!("{}: {cause}", path.display()))
    }

    pub fn write(&self, path: &Path) -> Result<(), String> {
        platform::replace(path, crate::hash::to_json(self).as_bytes(), None)
            .map_err(|cause| format!("{}: {cause}", path.display()))
    }
}

pub(crate) struct Recorder<G: Game> {
    replay: Replay,
    /// The stretch of ticks that is not yet in the log.
    holding: (G::Held, u16),
    ticks: u32,
    commands: u32,
}

impl<G: Game> Recorder<G> {
    pub fn new(content: &G::Content, overlay: &Overlay, state: &G::State) -> Self {
        let replay = Replay {
            format: FORMAT,
            game: G::ID.to_owned(),
            rules_version: G::RULES_VERSION,
            content_hash: Hash::of(content),
            overlay: overlay.clone(),
            log: vec![snapshot::<G>(state)],
        };
        Self { replay, holding: Default::default(), ticks: 0, commands: 0 }
    }

    pub fn command(&mut self, command: &G::Command, state: &G::State) {
        self.end_hold();
        self.replay.log.push(Entry::Command(to_value(command)));
        self.commands += 1;
        self.checkpoint(self.commands, COMMANDS_PER_HASH, COMMANDS_PER_SNAPSHOT, state);
    }

    pub fn tick(&mut self, held: G::Held, state: &G::State) {
        if held != self.holding.0 {
            self.end_hold();
        }
        self.holding = (held, self.holding.1 + 1);
        self.ticks += 1;
        self.checkpoint(self.ticks, TICKS_PER_HASH, TICKS_PER_SNAPSHOT, state);
    }

    fn checkpoint(&mut self, count: u32, per_hash: u32, per_snapshot: u32, state: &G::State) {
        if count.is_multiple_of(per_hash) {
            self.end_hold();
            self.replay.log.push(Entry::Hash(Hash::of(state)));
        }
        if count.is_multiple_of(per_snapshot) {
            self.replay.log.push(snapshot::<G>(state));
        }
    }

    fn open_hold(&self) -> Option<Entry> {
        let (held, ticks) = self.holding;
        (ticks > 0).then(|| Entry::Hold(to_value(&held), ticks))
    }

    fn end_hold(&mut self) {
        self.replay.log.extend(self.open_hold());
        self.holding.1 = 0;
    }

    pub fn finish(&self, state: &G::State) -> Replay {
        let mut replay = self.replay.clone();
        replay.log.extend(self.open_hold());
        replay.log.push(Entry::Hash(Hash::of(state)));
        replay
    }
}

fn to_value(input: &impl Serialize) -> Value {
    serde_json::to_value(input).expect("inputs have string keys")
}

fn snapshot<G: Game>(state: &G::State) -> Entry {
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
    let packed = encoder.write_all(save::encode::<G>(state).as_bytes()).and_then(|()| encoder.finish());
    Entry::Snapshot(BASE64_STANDARD.encode(packed.expect("writing to memory cannot fail")))
}

fn open_snapshot<G: Game>(content: &G::Content, text: &str) -> Result<G::State, String> {
    let packed = BASE64_STANDARD.decode(text).map_err(|cause| cause.to_string())?;
    let mut bytes = Vec::new();
    DeflateDecoder::new(&packed[..])
        .take(save::LARGEST_SAVE)
        .read_to_end(&mut bytes)
        .map_err(|cause| cause.to_string())?;
    save::decode::<G>(content, &bytes).map_err(|cause| cause.to_string())
}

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

/// Feeds a replay's log to a session. After a drift it plays on from each snapshot.
pub struct Playback<G: Game> {
    log: std::vec::IntoIter<Entry>,
    holding: (G::Held, u16),
    tick: u64,
    agreed: u64,
    drift: Option<Drift>,
}

impl<G: Game> Playback<G> {
    pub fn open(replay: Replay, content: Arc<G::Content>) -> Result<(Self, Session<G>), String> {
        if !matches!(replay.log.last(), Some(Entry::Hash(_))) {
            return Err("the log does not end with a hash".to_owned());
        }
        let mut log = replay.log.into_iter();
        let Some(Entry::Snapshot(first)) = log.next() else {
            return Err("the log does not start with a snapshot".to_owned());
        };
        let state = open_snapshot::<G>(&content, &first).map_err(|cause| format!("its first snapshot: {cause}"))?;
        let current = Hash::of(&*content);
        let drift = if replay.rules_version != G::RULES_VERSION {
            Some(Drift::Rules { recorded: replay.rules_version, current: G::RULES_VERSION })
        } else {
            (replay.content_hash != current).then_some(Drift::Content { recorded: replay.content_hash, current })
        };
        Ok((Self { log, holding: Default::default(), tick: 0, agreed: 0, drift }, Session::resume(content, state)))
    }

    /// The first thing that went otherwise than recorded.
    pub fn drift(&self) -> Option<&Drift> {
        self.drift.as_ref()
    }

    pub fn tick(&self) -> u64 {
        self.tick
    }

    /// Plays one tick or one command. False at the end of the log.
    pub fn step(&mut self, session: &mut Session<G>) -> bool {
        while self.holding.1 == 0 {
            let Some(entry) = self.log.next() else { return false };
            let was_command = matches!(entry, Entry::Command(_));
            if let Err(cause) = self.apply(entry, session) {
                self.drift.get_or_insert(Drift::Input { tick: self.tick, cause });
            }
            if was_command {
                return true;
            }
        }
        session.tick(self.holding.0);
        self.holding.1 -= 1;
        self.tick += 1;
        true
    }

    fn apply(&mut self, entry: Entry, session: &mut Session<G>) -> Result<(), String> {
        let unknown = |cause| format!("an input is not known: {cause}");
        match entry {
            Entry::Hold(held, ticks) => self.holding = (serde_json::from_value(held).map_err(unknown)?, ticks),
            Entry::Command(command) => {
                let command = serde_json::from_value(command).map_err(unknown)?;
                session.command(&command).map_err(|refusal| format!("{command:?} was refused: {refusal}"))?;
            }
            Entry::Hash(hash) if hash == session.hash() => self.agreed = self.tick,
            Entry::Hash(_) => drop(self.drift.get_or_insert(Drift::State { tick: self.tick, agreed: self.agreed })),
            Entry::Snapshot(text) if self.drift.is_some() => {
                session.replace_state(open_snapshot::<G>(session.content(), &text)?);
            }
            Entry::Snapshot(_) => {}
        }
        Ok(())
    }

    /// Plays until the end or the first drift, and gives the number of ticks.
    pub fn verify(&mut self, session: &mut Session<G>) -> Result<u64, Drift> {
        while self.drift.is_none() && self.step(session) {
            session.events.clear();
        }
        self.drift.clone().map_or(Ok(self.tick), Err)
    }
}
