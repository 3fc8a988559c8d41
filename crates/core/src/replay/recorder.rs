use super::{COMMANDS_PER_SNAPSHOT, Entry, Replay, TICKS_PER_SNAPSHOT, snapshot};
use crate::content::Overlay;
use crate::json::to_raw;
use crate::{Game, Hash, TICKS_PER_SECOND};

const TICKS_PER_HASH: u32 = 2 * TICKS_PER_SECOND;
/// A game that never ticks is checked by its commands.
const COMMANDS_PER_HASH: u32 = 20;

pub(crate) struct Recorder<G: Game> {
    replay: Replay,
    /// The stretch of ticks that is not yet in the log.
    holding: (G::Held, u16),
    ticks: u32,
    commands: u32,
}

impl<G: Game> Recorder<G> {
    pub fn new(content: &G::Content, overlay: &Overlay, state: &G::State) -> Self {
        let replay = Replay::starting::<G>(content, overlay, state);
        Self { replay, holding: Default::default(), ticks: 0, commands: 0 }
    }

    pub fn command(&mut self, command: &G::Command, state: &G::State) {
        self.end_hold();
        self.replay.log.push(Entry::Command(to_raw(command)));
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

    pub fn reload(&mut self, content: &G::Content, overlay: &Overlay, state: &G::State) {
        self.end_hold();
        let reload = Entry::Reload { overlay: to_raw(overlay), content_hash: Hash::of(content) };
        self.replay.log.extend([reload, snapshot::<G>(state)]);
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
        (ticks > 0).then(|| Entry::Hold(to_raw(&held), ticks))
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
