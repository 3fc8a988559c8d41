//! The rules of the smallest game, which tests the host and the lab: take turns lifting pebbles from a heap,
//! and win by taking the last. It never ticks. A new game can start as a copy of it.

use madang_core::content::Faults;
use madang_core::{Action, Bench, Bot, Game, Metrics, Outcome, Pace, Rng, Setup};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub struct Pebbles;

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Content {
    pub heaps: Vec<Heap>,
}

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Heap {
    pub id: String,
    #[schemars(range(min = 1, max = 1000))]
    pub pebbles: u32,
    /// The most that one turn may take.
    #[schemars(range(min = 1, max = 5))]
    pub handful: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Profile {
    pub wins: u32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct State {
    pub profile: Profile,
    heap: String,
    pub left: u32,
    pub turns: u32,
    pub outcome: Option<Outcome>,
    rival: Rng,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    Take(u32),
    Again,
}

#[derive(Debug, PartialEq, Eq)]
pub struct RivalTook(pub u32);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that many cannot be taken")]
    Count,
    #[error("the game is still on")]
    NotOver,
}

pub struct Seen {
    pub left: u32,
    pub handful: u32,
}

impl Content {
    fn heap(&self, id: &str) -> Result<&Heap, String> {
        let found = self.heaps.iter().find(|heap| heap.id == id);
        found.ok_or_else(|| madang_core::unknown("heap", id, self.heaps.iter().map(|heap| &heap.id)))
    }
}

impl Game for Pebbles {
    const ID: &'static str = "pebbles";
    const RULES_VERSION: u32 = 1;
    const SAVE_VERSION: u32 = 1;
    const STEP_CAP: u64 = 300;
    const BOTS: &'static [&'static str] = &["random", "novice", "expert", "faulty"];
    const SETUP_KEYS: &'static [(&'static str, &'static str)] = &[("heap", "an id from heaps.json")];
    const BENCHES: &'static [Bench] = &[Bench { size: 1, setup: &[] }];

    type Content = Content;
    type Profile = Profile;
    type State = State;
    type Command = Command;
    type Held = ();
    type Event = RivalTook;
    type Refusal = Refusal;
    type Seen<'a> = Seen;

    fn prepare(content: &mut Content, faults: &mut Faults) {
        if content.heaps.is_empty() {
            faults.add("heaps", "there must be a heap");
        }
    }

    fn start(content: &Content, profile: Profile, setup: &Setup, seed: u64) -> Result<State, String> {
        let heap = content.heap(setup.get("heap").unwrap_or(&content.heaps[0].id))?;
        let rival = Rng::stream(seed, "rival");
        Ok(State { profile, heap: heap.id.clone(), left: heap.pebbles, turns: 0, outcome: None, rival })
    }

    fn restore(content: &Content, state: &mut State) -> Result<(), String> {
        content.heap(&state.heap).map(drop)
    }

    fn idle_profile(state: &State) -> Option<Profile> {
        (state.turns == 0 || state.outcome.is_some()).then(|| state.profile.clone())
    }

    fn command(
        content: &Content,
        state: &mut State,
        command: &Command,
        events: &mut Vec<RivalTook>,
    ) -> Result<(), Refusal> {
        let handful = Self::see(content, state).handful;
        match *command {
            Command::Again if state.outcome.is_none() => return Err(Refusal::NotOver),
            Command::Again => {
                state.left = content.heap(&state.heap).map_or(0, |heap| heap.pebbles);
                (state.turns, state.outcome) = (0, None);
            }
            Command::Take(count) if count == 0 || count > handful.min(state.left) => return Err(Refusal::Count),
            Command::Take(count) => {
                state.left -= count;
                state.turns += 1;
                if state.left == 0 {
                    state.profile.wins += 1;
                    state.outcome = Some(Outcome::Won);
                    return Ok(());
                }
                let taken = if state.left <= handful { state.left } else { 1 + state.rival.below(handful) };
                state.left -= taken;
                state.outcome = (state.left == 0).then_some(Outcome::Lost);
                events.push(RivalTook(taken));
            }
        }
        Ok(())
    }

    fn tick(_: &Content, _: &mut State, (): (), _: &mut Vec<RivalTook>) {}

    fn pace(_: &State) -> Pace {
        Pace::Wait
    }

    fn outcome(state: &State) -> Option<Outcome> {
        state.outcome
    }

    fn metrics(_: &Content, state: &State) -> Metrics {
        Metrics::from([("turns".to_owned(), state.turns.into()), (format!("heap.{}", state.heap), 1.0)])
    }

    fn see<'a>(content: &'a Content, state: &'a State) -> Seen {
        Seen { left: state.left, handful: content.heap(&state.heap).map_or(1, |heap| heap.handful) }
    }

    fn bot(name: &str, seed: u64) -> Option<Box<dyn Bot<Self>>> {
        let choose: Choose = match name {
            "random" => |seen, dice| dice.below(seen.handful + 2),
            "novice" => |seen, _| seen.handful.min(seen.left),
            "expert" => |seen, _| (seen.left % (seen.handful + 1)).max(1),
            // For the lab's tests: after some turns it panics with seed 3, and never answers with seed 5.
            "faulty" if seed == 3 => |seen, _| if seen.left < 14 { panic!("dropped the pebbles") } else { 3 },
            "faulty" if seed == 5 => |seen, _| {
                if seen.left < 14 {
                    loop {
                        std::thread::park();
                    }
                }
                3
            },
            "faulty" => |_, _| 1,
            _ => return None,
        };
        Some(Box::new(Taker { choose, dice: Rng::stream(seed, "bot") }))
    }
}

type Choose = fn(&Seen, &mut Rng) -> u32;

struct Taker {
    choose: Choose,
    dice: Rng,
}

impl Bot<Pebbles> for Taker {
    fn act(&mut self, seen: &Seen) -> Action<Pebbles> {
        Action::Command(Command::Take((self.choose)(seen, &mut self.dice)))
    }
}
