use std::cell::RefCell;
use std::rc::Rc;

use super::{COMMANDS_PER_SNAPSHOT, Entry, Replay, TICKS_PER_SNAPSHOT, snapshot};
use crate::Game;
use crate::content::Overlay;
use crate::json::to_raw;

/// The last minute or two of a session, for the report of a panic. Each input is logged before the rules see it, and
/// a clone reads the same log, so it can be had while the session is broken.
#[derive(Clone)]
pub struct Trail(Rc<RefCell<Log>>);

struct Log {
    replay: Replay,
    /// Where the newest snapshot is, and the ticks and commands since.
    newest: usize,
    since: (u32, u32),
}

impl Trail {
    pub(crate) fn new<G: Game>(content: &G::Content, overlay: &Overlay, state: &G::State) -> Self {
        let replay = Replay::starting::<G>(content, overlay, state);
        Self(Rc::new(RefCell::new(Log { replay, newest: 0, since: (0, 0) })))
    }

    pub(crate) fn command<G: Game>(&self, command: &G::Command, before: &G::State) {
        let mut log = self.0.borrow_mut();
        log.forget_the_old::<G>(before);
        log.since.1 += 1;
        log.replay.log.push(Entry::Command(to_raw(command)));
    }

    /// The last command was refused.
    pub(crate) fn take_back(&self) {
        self.0.borrow_mut().replay.log.pop();
    }

    pub(crate) fn tick<G: Game>(&self, held: G::Held, before: &G::State) {
        let (mut log, held) = (self.0.borrow_mut(), to_raw(&held));
        log.forget_the_old::<G>(before);
        log.since.0 += 1;
        match log.replay.log.last_mut() {
            Some(Entry::Hold(last, ticks)) if last.get() == held.get() => *ticks += 1,
            _ => log.replay.log.push(Entry::Hold(held, 1)),
        }
    }

    /// `None` if the panic came from the trail's own work.
    pub fn ending_in(&self, fault: &str) -> Option<Replay> {
        let mut replay = self.0.try_borrow().ok()?.replay.clone();
        replay.log.push(Entry::Fault(fault.to_owned()));
        Some(replay)
    }
}

impl Log {
    fn forget_the_old<G: Game>(&mut self, state: &G::State) {
        if self.since.0 >= TICKS_PER_SNAPSHOT || self.since.1 >= COMMANDS_PER_SNAPSHOT {
            self.replay.log.drain(..self.newest);
            (self.newest, self.since) = (self.replay.log.len(), (0, 0));
            self.replay.log.push(snapshot::<G>(state));
        }
    }
}
