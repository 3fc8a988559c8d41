//! Saves: a versioned snapshot of the state, and the files that keep it safe.

use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::json::{at_most_values, to_json, to_raw};
use crate::platform::{self, Background, Lock};
use crate::{Game, Hash};

const FORMAT: u32 = 1;
pub const LARGEST_SAVE: u64 = 32 << 20;
const MOST_VALUES: usize = 4_000_000;

#[derive(Serialize, Deserialize)]
struct Envelope<'a> {
    format: u32,
    game: String,
    version: u32,
    hash: Hash,
    #[serde(borrow)]
    state: &'a RawValue,
}

/// What every format version will keep, so that a newer save is told from a damaged one.
#[derive(Deserialize)]
struct Versions {
    format: u32,
    #[serde(default)]
    version: u32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum SaveError {
    #[error("the save is damaged: {0}")]
    Damaged(String),
    #[error("the save (format {format}, version {version}) was written by a newer Madang")]
    Newer { format: u32, version: u32 },
    #[error("the save does not fit this content: {0}")]
    Unfit(String),
    #[error("the save cannot be read: {0}")]
    Unreadable(String),
}

pub fn encode<G: Game>(state: &G::State) -> String {
    let state = to_raw(state);
    let hash = Hash::of_json(state.get());
    to_json(&Envelope { format: FORMAT, game: G::ID.to_owned(), version: G::SAVE_VERSION, hash, state: &state })
}

pub fn decode<G: Game>(content: &G::Content, bytes: &[u8]) -> Result<G::State, SaveError> {
    let damaged = |cause: serde_json::Error| SaveError::Damaged(cause.to_string());
    let Versions { format, version } = serde_json::from_slice(bytes).map_err(damaged)?;
    if format > FORMAT || version > G::SAVE_VERSION {
        return Err(SaveError::Newer { format, version });
    }
    let envelope: Envelope = serde_json::from_slice(bytes).map_err(damaged)?;
    if envelope.game != G::ID {
        return Err(SaveError::Unfit(format!("it is a save of `{}`", envelope.game)));
    }
    if Hash::of_json(envelope.state.get()) != envelope.hash {
        return Err(SaveError::Damaged("its checksum is wrong".to_owned()));
    }
    at_most_values(MOST_VALUES, bytes).map_err(SaveError::Damaged)?;
    let mut state = serde_json::from_str(envelope.state.get()).map_err(damaged)?;
    G::restore(content, &mut state).map_err(SaveError::Unfit)?;
    Ok(state)
}

/// One game's save file, held against other copies of the program.
#[derive(Debug)]
pub struct Slot {
    path: PathBuf,
    backup: PathBuf,
    writing: Option<Background<io::Result<()>>>,
    lock: io::Result<Lock>,
}

pub struct Loaded<G: Game> {
    /// `None` for a new player.
    pub state: Option<G::State>,
    /// Where damaged files were moved to.
    pub set_aside: Vec<PathBuf>,
}

impl Slot {
    pub fn open(folder: &Path, game: &str) -> Self {
        let path = Self::path(folder, game);
        let lock = platform::lock(&path.with_extension("lock"));
        Self { backup: path.with_added_extension("bak"), path, writing: None, lock }
    }

    /// Why this slot may only be read: `WouldBlock` if another copy of the program has it.
    pub fn lock_failure(&self) -> Option<&io::Error> {
        self.lock.as_ref().err()
    }

    pub fn path(folder: &Path, game: &str) -> PathBuf {
        folder.join(format!("{game}.save"))
    }

    /// The newest good save. After an error nothing may be written, or the refused save would be lost.
    pub fn load<G: Game>(&self, content: &G::Content) -> Result<Loaded<G>, SaveError> {
        let unreadable = |cause: io::Error| SaveError::Unreadable(cause.to_string());
        let mut set_aside = Vec::new();
        for path in [&self.path, &self.backup].into_iter().filter(|path| platform::exists(path)) {
            match decode::<G>(content, &platform::read(path, LARGEST_SAVE).map_err(unreadable)?) {
                Ok(state) => return Ok(Loaded { state: Some(state), set_aside }),
                Err(SaveError::Damaged(_)) if self.lock.is_err() => {}
                Err(SaveError::Damaged(_)) => set_aside.push(move_aside(path).map_err(unreadable)?),
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(Loaded { state: None, set_aside })
    }

    /// Starts writing beside the game, since a sync can take longer than a frame. `finish` tells how it went.
    pub fn write<G: Game>(&mut self, state: &G::State) {
        // This write supersedes the last one, whatever came of it.
        self.finish();
        let (path, backup, text) = (self.path.clone(), self.backup.clone(), encode::<G>(state));
        self.writing = Some(Background::start(move || platform::replace(&path, text.as_bytes(), Some(&backup))));
    }

    pub fn is_writing(&self) -> bool {
        self.writing.is_some()
    }

    /// The result of a write that has ended since the last call.
    pub fn poll(&mut self) -> Option<io::Result<()>> {
        self.writing.take_if(|writing| writing.is_done()).map(Background::wait)
    }

    /// Waits for the write under way, if any.
    pub fn finish(&mut self) -> Option<io::Result<()>> {
        self.writing.take().map(Background::wait)
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        self.finish();
    }
}

/// Renames a damaged file to a name that is not yet taken.
pub(crate) fn move_aside(path: &Path) -> io::Result<PathBuf> {
    let mut names = (1..u32::MAX).map(|number| path.with_added_extension(format!("damaged-{number}")));
    let aside = names.find(|name| !platform::exists(name)).ok_or(io::ErrorKind::AlreadyExists)?;
    platform::rename(path, &aside).map(|()| aside)
}
