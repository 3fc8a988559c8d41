use madang_core::content::Faults;
use madang_core::{Bench, Bot, Game, Metrics, Outcome, Pace, Setup};

use crate::play::Play;
use crate::{Command, Content, Event, Held, Phase, Refusal, Seen, State, bots, metrics, trial};

#[derive(Debug)]
pub struct Bagel;

impl Game for Bagel {
    const ID: &'static str = "bagel";
    const RULES_VERSION: u32 = 1;
    const SAVE_VERSION: u32 = 1;
    /// Some eighteen hours of play.
    const STEP_CAP: u64 = 4_000_000;
    const BOTS: &'static [&'static str] = bots::NAMES;
    const SETUP_KEYS: &'static [(&'static str, &'static str)] = trial::KEYS;
    const BENCHES: &'static [Bench] = &[
        Bench { size: 2000, setup: &[("planet", "6"), ("skills", "all"), ("doughs", "2000")] },
        Bench { size: 20_000, setup: &[("planet", "6"), ("skills", "all"), ("doughs", "20000")] },
    ];

    type Content = Content;
    /// The whole voyage is one run, so nothing outlasts it.
    type Profile = ();
    type State = State;
    type Command = Command;
    type Held = Held;
    type Event = Event;
    type Refusal = Refusal;
    type Seen<'a> = Seen<'a>;

    fn prepare(content: &mut Content, faults: &mut Faults) {
        content.prepare(faults);
    }

    fn start(content: &Content, (): (), setup: &Setup, seed: u64) -> Result<State, String> {
        State::start(content, setup, seed)
    }

    fn restore(content: &Content, state: &mut State) -> Result<(), String> {
        state.restore(content)
    }

    fn idle_profile(state: &State) -> Option<()> {
        (state.phase == Phase::Tree && state.record.shifts.is_empty()).then_some(())
    }

    fn command(
        content: &Content,
        state: &mut State,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        Play::new(content, state, events).command(command)
    }

    fn tick(content: &Content, state: &mut State, held: Held, events: &mut Vec<Event>) {
        Play::new(content, state, events).tick(held);
    }

    fn pace(state: &State) -> Pace {
        if state.phase.is_shift() { Pace::Tick } else { Pace::Wait }
    }

    fn outcome(state: &State) -> Option<Outcome> {
        let is_won = match state.trial.shifts {
            _ if state.phase.is_shift() => false,
            Some(shifts) => state.record.shifts.len() >= shifts as usize,
            None if state.trial.first_scope => state.profile.skills.len() >= state.trial.skills_in_tree as usize,
            None => state.profile.finished,
        };
        is_won.then_some(Outcome::Won)
    }

    fn metrics(content: &Content, state: &State) -> Metrics {
        metrics::metrics(content, state)
    }

    fn see<'a>(content: &'a Content, state: &'a State) -> Seen<'a> {
        Seen::new(content, state)
    }

    fn bot(name: &str, seed: u64) -> Option<Box<dyn Bot<Self>>> {
        bots::named(name, seed)
    }
}
