//! Replays: the ordered log of a session's inputs, with hashes that prove them and snapshots that outlive the rules.

mod playback;
mod recorder;

use std::borrow::Cow;
use std::io::{Read, Write};
use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use flate2::{Compression, read::DeflateDecoder, write::DeflateEncoder};
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use playback::{Drift, Playback};
pub(crate) use recorder::Recorder;

use crate::content::Overlay;
use crate::hash::to_json;
use crate::{Game, Hash, platform, save};

const FORMAT: u32 = 1;
const LARGEST_FILE: u64 = 64 << 20;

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
    /// The content was edited during play. A snapshot follows.
    Reload {
        overlay: Overlay,
        content_hash: Hash,
    },
}

impl Replay {
    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes = platform::read(path, LARGEST_FILE).map_err(|cause| cause.to_string());
        bytes.and_then(|bytes| Self::parse(&bytes)).map_err(|cause| format!("{}: {cause}", path.display()))
    }

    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct Version {
            format: u32,
        }
        let not_a_replay = |cause| format!("this is not a whole replay: {cause}");
        let Version { format } = serde_json::from_slice(bytes).map_err(not_a_replay)?;
        if format > FORMAT {
            return Err(format!("replay format {format} needs a newer Madang; this one reads up to {FORMAT}"));
        }
        serde_json::from_slice(bytes).map_err(not_a_replay)
    }

    /// A replay that would be too large to read back loses every other snapshot until it fits.
    pub fn write(&self, path: &Path) -> Result<(), String> {
        let mut replay = Cow::Borrowed(self);
        let mut text = to_json(&replay);
        while text.len() as u64 > LARGEST_FILE && replay.to_mut().thin_out() {
            text = to_json(&replay);
        }
        platform::replace(path, text.as_bytes(), None).map_err(|cause| format!("{}: {cause}", path.display()))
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
