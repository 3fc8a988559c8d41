use madang_core::content::Faults;
use madang_core::{Bench, Bot, Game, Metrics, Outcome, Pace, Setup};

use crate::run::{Fate, Side};
use crate::{Command, Content, Event, Profile, Refusal, Seen, State, bots, metrics, trial};

#[derive(Debug)]
pub struct Caravan;

const PARTY: (&str, &str) = ("party", "archmage+elemental_staff,tidehunter,chieftain+longbow");
const CROWD: &str = "5 orc,3 jackal,2 centaur,2 necromancer,2 harpy,2 warden,ogre,pyromancer,sphinx,manticore";
const HORDE: &str =
    "25 orc,15 jackal,10 centaur,10 necromancer,10 harpy,10 warden,5 ogre,5 pyromancer,5 sphinx,5 manticore";

impl Game for Caravan {
    const ID: &'static str = "caravan";
    const RULES_VERSION: u32 = 1;
    const SAVE_VERSION: u32 = 1;
    /// A win takes under 10,000 turns, and a step of travel is two ticks.
    const STEP_CAP: u64 = 100_000;
    const BOTS: &'static [&'static str] = bots::NAMES;
    const SETUP_KEYS: &'static [(&'static str, &'static str)] = trial::KEYS;
    /// Size 1 is one new floor. The others are a turn, with so many waking foes besides the floor's own.
    const BENCHES: &'static [Bench] = &[
        Bench { size: 1, setup: &[("bench", "floors")] },
        Bench { size: 20, setup: &[("bench", "turns"), ("floor", "11"), ("line", "none"), PARTY, ("foes", CROWD)] },
        Bench { size: 100, setup: &[("bench", "turns"), ("floor", "11"), ("line", "none"), PARTY, ("foes", HORDE)] },
    ];

    type Content = Content;
    type Profile = Profile;
    type State = State;
    type Command = Command;
    type Held = ();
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
        state.run.as_mut().map_or(Ok(()), |run| run.restore(content))
    }

    fn idle_profile(state: &State) -> Option<Profile> {
        state.run.as_ref().is_none_or(|run| run.ending.is_some() || run.duel.is_some()).then(|| state.profile.clone())
    }

    fn command(
        content: &Content,
        state: &mut State,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        state.command(content, command, events)
    }

    fn tick(content: &Content, state: &mut State, (): (), events: &mut Vec<Event>) {
        state.tick(content, events);
    }

    fn pace(state: &State) -> Pace {
        if state.run.as_ref().is_some_and(|run| run.activity.is_some()) { Pace::Tick } else { Pace::Wait }
    }

    fn outcome(state: &State) -> Option<Outcome> {
        let is_won = matches!(state.run.as_ref()?.ending?.fate, Fate::Sold(_) | Fate::Duel(Some(Side::Party)));
        Some(if is_won { Outcome::Won } else { Outcome::Lost })
    }

    fn metrics(content: &Content, state: &State) -> Metrics {
        state.run.as_ref().map(|run| metrics::metrics(content, run)).unwrap_or_default()
    }

    fn see<'a>(content: &'a Content, state: &'a State) -> Seen<'a> {
        Seen::new(content, state)
    }

    fn bot(name: &str, seed: u64) -> Option<Box<dyn Bot<Self>>> {
        bots::named(name, seed)
    }
}
