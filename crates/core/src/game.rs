use std::collections::BTreeMap;
use std::fmt::Debug;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::{Faults, Source};
use crate::{Problems, Setup};

pub const TICKS_PER_SECOND: u32 = 60;

/// A game's rules: a pure state machine that people, bots and replays drive alike.
pub trait Game: Sized + 'static {
    const ID: &'static str;
    /// Raised when the same content and inputs may give another state.
    const RULES_VERSION: u32;
    /// Raised when `State` changes its stored shape.
    const SAVE_VERSION: u32;
    /// A bot's game times out after this many actions.
    const STEP_CAP: u64;
    /// The names that `bot` knows, with `random`, `novice` and `expert` among them.
    const BOTS: &'static [&'static str];
    /// The keys of `--setup`, each with a line of help.
    const SETUP_KEYS: &'static [(&'static str, &'static str)];
    const BENCHES: &'static [Bench];

    /// One field for each JSON file at the top of the content folder.
    type Content: Serialize + DeserializeOwned + JsonSchema + Send + Sync;
    /// Lasting progress.
    type Profile: Default;
    /// The profile and perhaps a run. What it serialises is what is saved and hashed.
    type State: Serialize + DeserializeOwned + Send;
    type Command: Clone + Debug + Serialize + DeserializeOwned;
    /// What is held down during a tick.
    type Held: Copy + Default + PartialEq + Serialize + DeserializeOwned;
    type Event;
    type Refusal: std::error::Error;
    /// What the screen shows: all that a bot may know.
    type Seen<'a>;

    /// Checks what a schema cannot, such as references between tables, and builds lookups.
    fn prepare(content: &mut Self::Content, faults: &mut Faults);
    /// Reads the game's own text files (`Source::texts`), once its tables are sound. What the content serialises of
    /// them is part of its hash.
    fn read_texts(_content: &mut Self::Content, _source: &Source, _problems: &mut Problems) {}
    fn start(content: &Self::Content, profile: Self::Profile, setup: &Setup, seed: u64) -> Result<Self::State, String>;
    /// Readies a state that was just read: rebuilds what is not stored, and refuses what the content lacks.
    fn restore(content: &Self::Content, state: &mut Self::State) -> Result<(), String>;
    /// The profile to start afresh from, or `None` while a run is under way that this would lose.
    fn idle_profile(state: &Self::State) -> Option<Self::Profile>;

    /// Takes no time. A refusal changes nothing, dice included.
    fn command(
        content: &Self::Content,
        state: &mut Self::State,
        command: &Self::Command,
        events: &mut Vec<Self::Event>,
    ) -> Result<(), Self::Refusal>;
    /// Advances 1/60 s.
    fn tick(content: &Self::Content, state: &mut Self::State, held: Self::Held, events: &mut Vec<Self::Event>);
    fn pace(state: &Self::State) -> Pace;
    /// `Some` once the game that a bot was asked to play is over.
    fn outcome(state: &Self::State) -> Option<Outcome>;
    /// A figure that does not apply to this game (the time of a kill that never came) is left out.
    fn metrics(content: &Self::Content, state: &Self::State) -> Metrics;

    fn see<'a>(content: &'a Self::Content, state: &'a Self::State) -> Self::Seen<'a>;
    fn bot(name: &str, seed: u64) -> Option<Box<dyn Bot<Self>>>;
}

/// Whether time passes, or the game waits for a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Tick,
    Wait,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Timeout,
}

pub type Metrics = BTreeMap<String, f64>;

pub trait Bot<G: Game> {
    fn act(&mut self, seen: &G::Seen<'_>) -> Action<G>;
}

pub enum Action<G: Game> {
    Command(G::Command),
    /// Lets one tick pass.
    Hold(G::Held),
}

/// A worst case to time: the state that `setup` starts, ticked with nothing held.
#[derive(Clone, Copy, Debug)]
pub struct Bench {
    pub size: u32,
    pub setup: &'static [(&'static str, &'static str)],
}
