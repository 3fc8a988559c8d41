//! The whole game: the profile, perhaps a run, and the commands that begin and end one.

use madang_core::{Rng, Setup};
use serde::{Deserialize, Serialize};

use crate::content::{Content, Id, Line};
use crate::run::{Actor, Fate, Run};
use crate::scene::Scene;
use crate::sim::World;
use crate::{Command, Event, Profile, Refusal, Score, trial};

/// The longest name of a hint, and the most that a profile keeps.
const HINT_LIMIT: usize = 64;

/// On the title and hiring screens there is no run. An ended run stays until it is left, for the morgue.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub profile: Profile,
    pub run: Option<Run>,
    /// The seed of the next run, unless the player enters one.
    pub next_seed: u64,
}

impl State {
    pub(crate) fn start(content: &Content, profile: Profile, setup: &Setup, seed: u64) -> Result<Self, String> {
        let run = if setup.is_empty() { None } else { Some(trial::start(content, setup, seed)?) };
        Ok(Self { profile, next_seed: if run.is_some() { seed_after(seed) } else { seed }, run })
    }

    /// Whether `command` would be accepted.
    pub fn check(&self, content: &Content, command: &Command) -> Result<(), Refusal> {
        match (command, &self.run) {
            (Command::Hinted(hint), _) if hint.len() <= HINT_LIMIT && self.profile.hints.len() < HINT_LIMIT => Ok(()),
            (Command::Hinted(_), _) => Err(Refusal::Unknown),
            (_, Some(run)) if run.ending.is_none() => Scene { content, run }.check(command),
            (Command::Begin { line, staff: Some(staff), .. }, _) if content.starting_staves(*line).next().is_some() => {
                trial::starting_staff(content, *line, staff).map(drop).map_err(|_| Refusal::Unknown)
            }
            (Command::Begin { .. }, _) | (Command::Leave, Some(_)) => Ok(()),
            _ => Err(Refusal::NoRun),
        }
    }

    pub(crate) fn command(
        &mut self,
        content: &Content,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(content, command)?;
        match command {
            Command::Hinted(hint) => drop(self.profile.hints.insert(hint.clone())),
            Command::Begin { line, staff, seed } => self.begin(content, *line, staff.as_deref(), *seed, events),
            Command::Leave => self.run = None,
            _ => self.play(content, events, |world| world.obey(command)),
        }
        Ok(())
    }

    pub(crate) fn tick(&mut self, content: &Content, events: &mut Vec<Event>) {
        self.play(content, events, |world| world.tick());
    }

    fn begin(
        &mut self,
        content: &Content,
        line: Line,
        staff: Option<&str>,
        seed: Option<u64>,
        events: &mut Vec<Event>,
    ) {
        let run = self.run.insert(Run::begin(content, seed.unwrap_or(self.next_seed), line, 1, events));
        self.next_seed = seed_after(self.next_seed);
        let staff = staff.and_then(|name| trial::starting_staff(content, line, name).ok());
        let mut world = World::new(content, run, Some(events));
        world.start_with(Actor::recruit(content, line, content[content.line(line).first.id].hd, staff));
        world.settle();
    }

    fn play(&mut self, content: &Content, events: &mut Vec<Event>, change: impl FnOnce(&mut World)) {
        let Some(run) = self.run.as_mut().filter(|run| run.ending.is_none()) else { return };
        change(&mut World::new(content, run, Some(events)));
        if run.ending.is_some() && run.duel.is_none() {
            self.profile.enter(content, run);
        }
    }
}

/// At most nine digits, so that a player can type it again.
fn seed_after(seed: u64) -> u64 {
    Rng::stream(seed, "next run").below(1_000_000_000).into()
}

impl Profile {
    /// Enters an ended run in the score table and the codex.
    fn enter(&mut self, content: &Content, run: &mut Run) {
        let Some(ending) = &mut run.ending else { return };
        let (buyer, killer) = match ending.fate {
            Fate::Sold(buyer) => (Some(buyer), None),
            Fate::Died(death) => (None, death.killer.map(|kind| kind.name(content).to_owned())),
            _ => (None, None),
        };
        *self.runs.entry(run.line).or_default() += 1;
        *self.wins.entry(run.line).or_default() += u32::from(buyer.is_some());
        self.creatures.extend(run.record.met.iter().map(|kind| kind.name(content).to_owned()));
        self.items.extend(run.record.found.iter().map(|item| item.name(content).to_owned()));
        let score = Score {
            score: ending.score,
            seed: run.seed,
            line: run.line,
            fate: ending.fate.name().to_owned(),
            buyer,
            killer,
            depth: run.floor.depth,
            deepest: run.record.deepest,
            turns: run.turn,
            level: run.employer.level,
        };
        let place = self.scores.iter().take_while(|better| better.score >= score.score).count();
        self.scores.insert(place, score);
        self.scores.truncate(content.economy.scores_kept as usize);
        ending.place = (place < self.scores.len()).then_some(place as u32);
    }
}
