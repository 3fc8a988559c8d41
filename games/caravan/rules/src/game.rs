#![allow(unused_variables)]
use crate::*;
use madang_core::content::Faults;
use madang_core::{Bench, Bot, Game, Metrics, Outcome, Pace, Setup};
#[derive(Debug)]
pub struct Caravan;
impl Game for Caravan {
    const ID: &'static str = "caravan";
    const RULES_VERSION: u32 = 1;
    const SAVE_VERSION: u32 = 1;
    const STEP_CAP: u64 = 1;
    const BOTS: &'static [&'static str] = &[];
    const SETUP_KEYS: &'static [(&'static str, &'static str)] = &[];
    const BENCHES: &'static [Bench] = &[];
    type Content = Content;
    type Profile = Profile;
    type State = State;
    type Command = Command;
    type Held = ();
    type Event = Event;
    type Refusal = Refusal;
    type Seen<'a> = Seen<'a>;
    fn prepare(content: &mut Content, faults: &mut Faults) {
        content.prepare(faults)
    }
    fn start(content: &Content, profile: Profile, setup: &Setup, seed: u64) -> Result<State, String> {
        Ok(State { profile, run: None })
    }
    fn restore(content: &Content, state: &mut State) -> Result<(), String> {
        Ok(())
    }
    fn idle_profile(state: &State) -> Option<Profile> {
        None
    }
    fn command(
        content: &Content,
        state: &mut State,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        Err(Refusal::NoRun)
    }
    fn tick(content: &Content, state: &mut State, (): (), events: &mut Vec<Event>) {}
    fn pace(state: &State) -> Pace {
        Pace::Wait
    }
    fn outcome(state: &State) -> Option<Outcome> {
        None
    }
    fn metrics(content: &Content, state: &State) -> Metrics {
        Metrics::new()
    }
    fn see<'a>(content: &'a Content, state: &'a State) -> Seen<'a> {
        Seen::new(content, state)
    }
    fn bot(name: &str, seed: u64) -> Option<Box<dyn Bot<Self>>> {
        None
    }
}
