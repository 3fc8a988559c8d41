use std::sync::Arc;

use crate::content::Overlay;
use crate::replay::{Recorder, Replay, Trail};
use crate::{Action, Bot, Game, Hash, Outcome, Pace, Setup, save};

/// A game being played: the one door through which people, bots and replays reach the rules.
pub struct Session<G: Game> {
    content: Arc<G::Content>,
    state: G::State,
    /// What has happened since the owner last emptied this list.
    pub events: Vec<G::Event>,
    ticks: u64,
    recorder: Option<Recorder<G>>,
    trail: Option<Trail>,
}

impl<G: Game> Session<G> {
    pub fn start(content: Arc<G::Content>, profile: G::Profile, setup: &Setup, seed: u64) -> Result<Self, String> {
        let state = setup.check_keys::<G>().and_then(|()| G::start(&content, profile, setup, seed));
        Ok(Self::resume(content, state.map_err(|cause| format!("--setup: {cause}"))?))
    }

    pub fn resume(content: Arc<G::Content>, state: G::State) -> Self {
        Self { content, state, events: Vec::new(), ticks: 0, recorder: None, trail: None }
    }

    pub fn content(&self) -> &Arc<G::Content> {
        &self.content
    }

    pub fn state(&self) -> &G::State {
        &self.state
    }

    /// Ticks since this session began.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    pub fn hash(&self) -> Hash {
        Hash::of(&self.state)
    }

    pub fn command(&mut self, command: &G::Command) -> Result<(), G::Refusal> {
        self.trail.iter().for_each(|trail| trail.command::<G>(command, &self.state));
        G::command(&self.content, &mut self.state, command, &mut self.events)
            .inspect_err(|_| self.trail.iter().for_each(Trail::take_back))?;
        if let Some(recorder) = &mut self.recorder {
            recorder.command(command, &self.state);
        }
        Ok(())
    }

    /// Does nothing while the game waits for a command.
    pub fn tick(&mut self, held: G::Held) {
        if G::pace(&self.state) == Pace::Wait {
            return;
        }
        self.trail.iter().for_each(|trail| trail.tick::<G>(held, &self.state));
        G::tick(&self.content, &mut self.state, held, &mut self.events);
        self.ticks += 1;
        if let Some(recorder) = &mut self.recorder {
            recorder.tick(held, &self.state);
        }
    }

    /// Lets `bot` take one action. As for a person, a refused command simply does nothing.
    pub fn step(&mut self, bot: &mut dyn Bot<G>) {
        let action = bot.act(&G::see(&self.content, &self.state));
        match action {
            Action::Command(command) => drop(self.command(&command)),
            Action::Hold(held) => self.tick(held),
        }
    }

    /// Lets `bot` play to the end or to the step cap, dropping the events.
    pub fn play_out(&mut self, bot: &mut dyn Bot<G>) -> Outcome {
        for _ in 0..G::STEP_CAP {
            if let Some(outcome) = G::outcome(&self.state) {
                return outcome;
            }
            self.step(bot);
            self.events.clear();
        }
        G::outcome(&self.state).unwrap_or(Outcome::Timeout)
    }

    /// Goes on under other content, as a save and a load would. A refusal changes nothing.
    pub fn reload(&mut self, content: Arc<G::Content>, overlay: &Overlay) -> Result<(), String> {
        let saved = save::encode::<G>(&self.state);
        self.state = save::decode::<G>(&content, saved.as_bytes()).map_err(|cause| cause.to_string())?;
        (self.content, self.trail) = (content, None);
        self.events.clear();
        if let Some(recorder) = &mut self.recorder {
            recorder.reload(&self.content, overlay, &self.state);
        }
        Ok(())
    }

    /// Logs every input from here on. `overlay` is what the content was loaded with.
    pub fn record(&mut self, overlay: &Overlay) {
        self.recorder = Some(Recorder::new(self.content.as_ref(), overlay, &self.state));
    }

    /// The recording so far.
    pub fn replay(&self) -> Option<Replay> {
        self.recorder.as_ref().map(|recorder| recorder.finish(&self.state))
    }

    /// Starts a trail unless there is one. A reload ends it.
    pub fn trail(&mut self, overlay: &Overlay) -> Trail {
        self.trail.get_or_insert_with(|| Trail::new::<G>(&self.content, overlay, &self.state)).clone()
    }

    pub(crate) fn replace_state(&mut self, state: G::State) {
        (self.state, self.trail) = (state, None);
    }
}
