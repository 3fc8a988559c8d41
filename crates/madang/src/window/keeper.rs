//! Opens a player's save, and keeps it and the recording up to date.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use madang_core::save::{SaveError, Slot};
use madang_core::{Game, Session, platform};

use super::notices::Notices;
use crate::Done;

const AUTOSAVE_SECONDS: f32 = 5.0;

#[derive(Default)]
pub struct Keeper {
    /// `None` for a game whose progress is not kept.
    slot: Option<(Slot, PathBuf)>,
    pub recording: Option<PathBuf>,
    /// For the player; the details go to standard error.
    pub notices: Notices,
    changed: bool,
    /// Seconds until a change is saved.
    wait: f32,
    /// Told once, and again only after a write has worked.
    failing: bool,
}

impl Keeper {
    /// The saved state, if there is one. Whatever goes wrong, the game can be played and the file is not harmed.
    pub fn open<G: Game>(&mut self, folder: &Path, content: &G::Content) -> Option<G::State> {
        let path = Slot::path(folder, G::ID);
        let mut tell = |notice, cause: &dyn Display| self.notices.warn(notice, &format!("{}: {cause}", path.display()));
        let slot = Slot::open(folder, G::ID);
        match slot.lock_failure() {
            Some(cause) if cause.kind() == std::io::ErrorKind::WouldBlock => {
                tell("notice-second-copy", &"it is in use")
            }
            Some(cause) => tell("notice-write-failed", cause),
            None => {}
        }
        match slot.load::<G>(content) {
            Ok(loaded) => {
                for aside in &loaded.set_aside {
                    tell("notice-set-aside", &format!("a damaged save was moved to {}", aside.display()));
                }
                self.slot = slot.lock_failure().is_none().then_some((slot, path));
                loaded.state
            }
            Err(cause) => {
                eprintln!("warning: {}: {cause}", path.display());
                match cause {
                    SaveError::Newer { .. } => self.notices.tell("notice-save-newer"),
                    SaveError::Unfit(missing) => self.notices.tell_with("notice-save-unfit", &missing),
                    _ => self.notices.tell("notice-save-refused"),
                };
                None
            }
        }
    }

    /// Writes a file in the save's folder, unless progress is not kept. A browser downloads it.
    pub fn write_beside(&mut self, name: &str, text: &str) {
        let Some(path) = self.slot.as_ref().map(|(_, save)| save.with_file_name(name)) else { return };
        if let Err(cause) = platform::leave(&path, text.as_bytes()) {
            self.notices.warn("notice-write-failed", &format!("{}: {cause}", path.display()));
        }
    }

    pub fn note_change(&mut self) {
        self.changed = true;
    }

    /// Saves at the next chance: after a purchase, or on pausing.
    pub fn hurry(&mut self) {
        self.wait = 0.0;
    }

    pub fn tend<G: Game>(&mut self, session: &Session<G>, seconds: f32) {
        self.wait -= seconds;
        let mut written = None;
        if let Some((slot, path)) = &mut self.slot {
            written = slot.poll().map(|result| result.map_err(|cause| format!("{}: {cause}", path.display())));
            if slot.is_writing() {
                return;
            }
        }
        match written {
            Some(Ok(())) => self.failing = false,
            Some(Err(cause)) => self.fail(&cause),
            None => {}
        }
        if self.changed && self.wait <= 0.0 {
            (self.changed, self.wait) = (false, AUTOSAVE_SECONDS);
            if let Err(cause) = self.write(session) {
                self.fail(&cause);
            }
        }
    }

    fn fail(&mut self, cause: &str) {
        self.changed = true;
        if !std::mem::replace(&mut self.failing, true) {
            self.notices.warn("notice-write-failed", &cause);
        }
    }

    /// Starts the save, and writes the recording.
    fn write<G: Game>(&mut self, session: &Session<G>) -> Result<(), String> {
        if let Some((slot, _)) = &mut self.slot {
            slot.write::<G>(session.state());
        }
        self.write_recording(session)
    }

    pub fn write_recording<G: Game>(&self, session: &Session<G>) -> Result<(), String> {
        self.recording.as_ref().zip(session.replay()).map_or(Ok(()), |(path, replay)| replay.write(path))
    }

    /// Waits until it is written.
    pub fn save_now<G: Game>(&mut self, session: &Session<G>) -> Done {
        let recorded = self.write(session);
        if let Some((slot, path)) = &mut self.slot {
            slot.finish().transpose().map_err(|cause| format!("{}: {cause}", path.display()))?;
        }
        Ok(recorded?)
    }
}
