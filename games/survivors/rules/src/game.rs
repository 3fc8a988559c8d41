use madang_core::content::Faults;
use madang_core::{Bench, Bot, Game, Metrics, Outcome, Pace, Setup};

use crate::{Command, Content, Event, Held, Profile, Refusal, Seen, State, bots, metrics, trial};

#[derive(Debug)]
pub struct Survivors;

impl Game for Survivors {
    const ID: &'static str = "survivors";
    const RULES_VERSION: u32 = 1;
    const SAVE_VERSION: u32 = 1;
    /// Room for a campaign of some eighty runs.
    const STEP_CAP: u64 = 5_000_000;
    const BOTS: &'static [&'static str] = bots::NAMES;
    const SETUP_KEYS: &'static [(&'static str, &'static str)] = trial::KEYS;
    const BENCHES: &'static [Bench] = &[
        Bench { size: 1000, setup: &[("horde", "1000")] },
        Bench { size: 10_000, setup: &[("horde", "10000")] },
        Bench { size: 100_000, setup: &[("horde", "100000")] },
    ];

    type Content = Content;
    type Profile = Profile;
    type State = State;
    type Command = Command;
    type Held = Held;
    type Event = Event;
    type Refusal = Refusal;
    type Seen<'a> = Seen<'a>;

    fn prepare(content: &mut Content, faults: &mut Faults) {
        content.prepare(faults);
    }

    fn start(content: &Content, profile: Profile, setup: &Setup, seed: u64) -> Result<State, String> {
        State::start(content, profile, setup, seed)
    }

    fn restore(content: &Content, state: &mut State) -> Result<(), String> {
        state.profile.mend_choice(content);
        match (&mut state.run, &state.settlement) {
            (Some(run), _) => run.restore(content, &state.profile),
            (None, Some(_)) => Err("it has a settlement without a run".to_owned()),
            (None, None) => Ok(()),
        }
    }

    fn idle_profile(state: &State) -> Option<Profile> {
        (state.run.is_none() || state.settlement.is_some()).then(|| state.profile.clone())
    }

    fn command(
        content: &Content,
        state: &mut State,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        state.command(content, command, events)
    }

    fn tick(content: &Content, state: &mut State, held: Held, events: &mut Vec<Event>) {
        state.tick(content, held, events);
    }

    fn pace(state: &State) -> Pace {
        let Some(run) = state.run.as_ref().filter(|_| state.settlement.is_none()) else { return Pace::Wait };
        let is_choosing = run.offer.as_ref().is_some_and(|offer| offer.pauses && offer.ready);
        if run.chest.is_some() || is_choosing { Pace::Wait } else { Pace::Tick }
    }

    fn outcome(state: &State) -> Option<Outcome> {
        if state.trial.campaign {
            return state.trial.campaign_is_over.then_some(Outcome::Won);
        }
        state.settlement.as_ref().map(|settlement| if settlement.won { Outcome::Won } else { Outcome::Lost })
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
