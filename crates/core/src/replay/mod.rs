//! Replays: the ordered log of a session's inputs, with hashes that prove them and snapshots that outlive the rules.

mod playback;
mod recorder;
mod trail;

use std::borrow::Cow;
use std::io::{Read, Write};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use serde::de::{Error, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::RawValue;

pub use playback::{Drift, Playback};
pub(crate) use recorder::Recorder;
pub use trail::Trail;

use crate::content::Overlay;
use crate::json::to_json;
use crate::{Game, Hash, TICKS_PER_SECOND, platform, save};

const FORMAT: u32 = 1;
const LARGEST_FILE: u64 = 64 << 20;
/// Seven hours of an input that changes at every tick.
const MOST_ENTRIES: usize = 1_500_000;
const MOST_HOURS: u64 = 100;
const TICKS_PER_SNAPSHOT: u32 = 60 * TICKS_PER_SECOND;
const COMMANDS_PER_SNAPSHOT: u32 = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Replay {
    pub format: u32,
    pub game: String,
    pub rules_version: u32,
    /// Of the rules' content, not of text or art.
    pub content_hash: Hash,
    #[serde(deserialize_with = "overlay")]
    pub overlay: Overlay,
    /// Starts with a snapshot, and ends with a hash or a fault.
    pub log: Vec<Entry>,
}

/// Inputs stay as JSON, so that a replay opens even where later rules no longer know one.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// What was held, and for how many ticks.
    Hold(Box<RawValue>, u16),
    Command(Box<RawValue>),
    Hash(Hash),
    /// A save, deflated, in base 64.
    Snapshot(String),
    /// The content was edited during play. A snapshot follows.
    Reload {
        overlay: Box<RawValue>,
        content_hash: Hash,
    },
    /// The program panicked here, with this message.
    Fault(String),
}

fn overlay<'de, D: Deserializer<'de>>(json: D) -> Result<Overlay, D::Error> {
    Overlay::parse(<&RawValue>::deserialize(json)?.get()).map_err(D::Error::custom)
}

impl Replay {
    fn starting<G: Game>(content: &G::Content, overlay: &Overlay, state: &G::State) -> Self {
        Self {
            format: FORMAT,
            game: G::ID.to_owned(),
            rules_version: G::RULES_VERSION,
            content_hash: Hash::of(content),
            overlay: overlay.clone(),
            log: vec![snapshot::<G>(state)],
        }
    }

    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes = platform::read(path, LARGEST_FILE).map_err(|cause| cause.to_string());
        bytes.and_then(|bytes| Self::parse(&bytes)).map_err(|cause| format!("{}: {cause}", path.display()))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        #[derive(Deserialize)]
        struct Length {
            log: Vec<IgnoredAny>,
        }
        let not_a_replay = |cause| format!("this is not a whole replay: {cause}");
        let Version { format } = serde_json::from_slice(bytes).map_err(not_a_replay)?;
        if format > FORMAT {
            return Err(format!("replay format {format} needs a newer Madang; this one reads up to {FORMAT}"));
        }
        let Length { log } = serde_json::from_slice(bytes).map_err(not_a_replay)?;
        check_entries(log.len())?;
        let replay: Self = serde_json::from_slice(bytes).map_err(not_a_replay)?;
        replay.check_hours().map(|()| replay)
    }

    fn check_hours(&self) -> Result<(), String> {
        let ticks = self.log.iter().map(|entry| if let Entry::Hold(_, ticks) = entry { u64::from(*ticks) } else { 0 });
        match ticks.sum::<u64>() > MOST_HOURS * 3600 * u64::from(TICKS_PER_SECOND) {
            true => Err(format!("the replay is over {MOST_HOURS} hours long")),
            false => Ok(()),
        }
    }

    /// A replay that would be too large to read back loses every other snapshot until it fits.
    /// One that never fits leaves the file as it was.
    pub fn write(&self, path: &Path) -> Result<(), String> {
        let mut replay = Cow::Borrowed(self);
        let mut text = to_json(&replay);
        while text.len() as u64 > LARGEST_FILE && replay.to_mut().thin_out() {
            text = to_json(&replay);
        }
        let written = match text.len() as u64 > LARGEST_FILE {
            true => Err(format!("the replay is over {} MB", LARGEST_FILE >> 20)),
            false => check_entries(replay.log.len()).and(self.check_hours()),
        };
        let write = |()| platform::replace(path, text.as_bytes(), None).map_err(|cause| cause.to_string());
        written.and_then(write).map_err(|cause| format!("{}: {cause}", path.display()))
    }

    /// False if only the first snapshot was left.
    fn thin_out(&mut self) -> bool {
        let mut snapshots = 0;
        self.log.retain(|entry| {
            let is_snapshot = matches!(entry, Entry::Snapshot(_));
            snapshots += u32::from(is_snapshot);
            !is_snapshot || snapshots % 2 == 1
        });
        snapshots > 1
    }
}

fn check_entries(count: usize) -> Result<(), String> {
    if count > MOST_ENTRIES { Err(format!("the replay has more than {MOST_ENTRIES} entries")) } else { Ok(()) }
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
