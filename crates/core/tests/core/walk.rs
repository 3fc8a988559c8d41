//! A game that ticks: a stumbling walk along a line.

use std::sync::Arc;

use madang_core::content::Faults;
use madang_core::{Bench, Bot, Game, Metrics, Outcome, Pace, Rng, Session, Setup};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub struct Walk<const RULES: u32 = 1>;

#[derive(Serialize, Deserialize, JsonSchema)]
pub struct Content {
    pub stride: f32,
}

#[derive(Serialize, Deserialize)]
pub struct State {
    pub at: f32,
    dice: Rng,
}

#[derive(Debug, thiserror::Error)]
#[error("too far")]
pub struct TooFar;

pub fn content(stride: f32) -> Arc<Content> {
    Arc::new(Content { stride })
}

pub fn start() -> Session<Walk> {
    Session::start(content(0.1), (), &Setup::default(), 7).unwrap()
}

impl<const RULES: u32> Game for Walk<RULES> {
    const ID: &'static str = "walk";
    const RULES_VERSION: u32 = RULES;
    const SAVE_VERSION: u32 = 1;
    const STEP_CAP: u64 = 10;
    const BOTS: &'static [&'static str] = &[];
    const SETUP_KEYS: &'static [(&'static str, &'static str)] = &[];
    const BENCHES: &'static [Bench] = &[];

    type Content = Content;
    type Profile = ();
    type State = State;
    /// A jump.
    type Command = i8;
    type Held = i8;
    type Event = ();
    type Refusal = TooFar;
    type Seen<'a> = ();

    fn prepare(_: &mut Content, _: &mut Faults) {}

    fn start(_: &Content, (): (), _: &Setup, seed: u64) -> Result<State, String> {
        Ok(State { at: 0.0, dice: Rng::stream(seed, "stumble") })
    }

    fn restore(content: &Content, _: &mut State) -> Result<(), String> {
        if content.stride > 0.0 { Ok(()) } else { Err("no stride".to_owned()) }
    }

    fn idle_profile(_: &State) -> Option<()> {
        None
    }

    fn command(_: &Content, state: &mut State, &jump: &i8, _: &mut Vec<()>) -> Result<(), TooFar> {
        if jump > 9 {
            return Err(TooFar);
        }
        state.at += f32::from(jump);
        Ok(())
    }

    fn tick(content: &Content, state: &mut State, held: i8, _: &mut Vec<()>) {
        state.at += f32::from(held) * content.stride * state.dice.unit() * RULES as f32;
    }

    fn pace(_: &State) -> Pace {
        Pace::Tick
    }

    fn outcome(_: &State) -> Option<Outcome> {
        None
    }

    fn metrics(_: &Content, _: &State) -> Metrics {
        Metrics::new()
    }

    fn see<'a>(_: &'a Content, _: &'a State) {}

    fn bot(_: &str, _: u64) -> Option<Box<dyn Bot<Self>>> {
        None
    }
}
