//! The three slots, and the `Game` trait.

use madang_core::content::{Faults, Source};
use madang_core::{Bench, Bot, Game, Metrics, Outcome, Pace, Problems, Rng, Setup, unknown};
use serde::{Deserialize, Serialize};

use crate::story::{Look, Play, Stop};
use crate::{Command, Content, Event, Held, Id, Refusal, Seen, Story, bots, content, metrics};

pub const SLOTS: usize = 3;

pub struct Eden;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub slots: [Option<Story>; SLOTS],
    /// The slot that is being played; `None` on the title.
    pub open: Option<u8>,
    /// Deals each new story its own dice.
    dice: Rng,
}

impl State {
    /// The story that is being played.
    pub fn story(&self) -> Option<&Story> {
        self.slots.get(usize::from(self.open?))?.as_ref()
    }

    fn play<'a>(&'a mut self, content: &'a Content, events: &'a mut Vec<Event>) -> Option<Play<'a>> {
        Some(Play { content, story: self.slots.get_mut(usize::from(self.open?))?.as_mut()?, events })
    }

    fn slot(&mut self, slot: u8) -> Result<&mut Option<Story>, Refusal> {
        self.slots.get_mut(usize::from(slot)).ok_or(Refusal::Nothing)
    }

    fn begin(&mut self, content: &Content, slot: u8, look: Look, events: &mut Vec<Event>) -> Result<(), Refusal> {
        if self.slot(slot)?.is_some() || !look.is_valid() {
            return Err(if look.is_valid() { Refusal::SlotTaken } else { Refusal::Nothing });
        }
        let dice = Rng::stream(self.dice.next_u64(), "story");
        *self.slot(slot)? = Some(Story::new(content, look, dice, events));
        self.open = Some(slot);
        Ok(())
    }
}

/// Where `--setup` asks to begin.
fn stop(content: &Content, setup: &Setup) -> Result<Option<Stop>, String> {
    let named = |what: &str, known: Vec<Id>| {
        let find = |name: &str| known.iter().copied().find(|id| *id == name).ok_or_else(|| unknown(what, name, &known));
        setup.get(what).map(find).transpose()
    };
    let scene = named("scene", content.script.scenes.keys().copied().collect())?.map(Stop::Scene);
    let step = named("step", content.story.iter().map(|step| step.id).collect())?.map(Stop::Step);
    let act = match setup.parse::<u8>("act")? {
        Some(8) => Some(Stop::Roam),
        Some(act @ 9..) => return Err(format!("act={act}: the acts are 0 to 7, and 8 is free roam")),
        act => act.map(Stop::Act),
    };
    match [scene, step, act].into_iter().flatten().collect::<Vec<_>>()[..] {
        [] => Ok(None),
        [stop] => Ok(Some(stop)),
        _ => Err("give only one of `act`, `step` and `scene`".to_owned()),
    }
}

impl Game for Eden {
    const ID: &'static str = "eden";
    const RULES_VERSION: u32 = 1;
    const SAVE_VERSION: u32 = 1;
    /// About eight hours.
    const STEP_CAP: u64 = 1_750_000;
    const BOTS: &'static [&'static str] = bots::NAMES;
    const SETUP_KEYS: &'static [(&'static str, &'static str)] = &[
        ("act", "0 to 7 starts at that act, and 8 in free roam"),
        ("step", "starts at a step of story.json"),
        ("scene", "starts in a scene of the script"),
    ];
    /// By the size of the party: the forest's ring, the pillar on the pier, and the arrival with every lion.
    const BENCHES: &'static [Bench] = &[
        Bench { size: 14, setup: &[("scene", "a4_bloom")] },
        Bench { size: 19, setup: &[("scene", "a6_pillar")] },
        Bench { size: 46, setup: &[("scene", "a7_arrive")] },
    ];

    type Content = Content;
    type Profile = ();
    type State = State;
    type Command = Command;
    type Held = Held;
    type Event = Event;
    type Refusal = Refusal;
    type Seen<'a> = Seen<'a>;

    fn prepare(content: &mut Content, faults: &mut Faults) {
        content::prepare(content, faults);
    }

    fn read_texts(content: &mut Content, source: &Source, problems: &mut Problems) {
        content::read_texts(content, source, problems);
    }

    fn start(content: &Content, (): (), setup: &Setup, seed: u64) -> Result<State, String> {
        let mut state = State { slots: Default::default(), open: None, dice: Rng::stream(seed, "slots") };
        let Some(stop) = stop(content, setup)? else { return Ok(state) };
        let events = &mut Vec::new();
        state.begin(content, 0, Look::default(), events).map_err(|cause| cause.to_string())?;
        let mut play = state.play(content, events).ok_or("the story did not open")?;
        match (play.hurry(stop), stop) {
            (true, _) => {}
            (false, Stop::Scene(scene)) if play.story.step.is_none() => play.show_scene(scene),
            (false, _) => return Err(format!("the story sticks at `{}`", play.story.step.unwrap_or_default())),
        }
        Ok(state)
    }

    fn restore(content: &Content, state: &mut State) -> Result<(), String> {
        state.open = state.open.filter(|_| state.story().is_some());
        state.slots.iter_mut().flatten().try_for_each(|story| story.restore(content))
    }

    fn idle_profile(state: &State) -> Option<()> {
        state.slots.iter().all(Option::is_none).then_some(())
    }

    fn command(
        content: &Content,
        state: &mut State,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        match *command {
            Command::New { slot, look } => state.begin(content, slot, look, events)?,
            Command::Continue(slot) => {
                events.push(Event::Entered(state.slot(slot)?.as_ref().ok_or(Refusal::Nothing)?.region));
                state.open = Some(slot);
            }
            Command::Erase(slot) => {
                state.slot(slot)?.take().ok_or(Refusal::Nothing)?;
                state.open = state.open.filter(|&open| open != slot);
            }
            Command::Title => drop(state.open.take().ok_or(Refusal::NotNow)?),
            command => state.play(content, events).ok_or(Refusal::NotNow)?.command(command)?,
        }
        Ok(())
    }

    fn tick(content: &Content, state: &mut State, held: Held, events: &mut Vec<Event>) {
        if let Some(mut play) = state.play(content, events) {
            play.tick(held);
        }
    }

    fn pace(state: &State) -> Pace {
        if state.story().is_some() { Pace::Tick } else { Pace::Wait }
    }

    fn outcome(state: &State) -> Option<Outcome> {
        state.story().filter(|story| story.step.is_none()).map(|_| Outcome::Won)
    }

    fn metrics(content: &Content, state: &State) -> Metrics {
        state.story().map(|story| metrics::of(content, story)).unwrap_or_default()
    }

    fn see<'a>(content: &'a Content, state: &'a State) -> Seen<'a> {
        Seen::new(content, state)
    }

    fn bot(name: &str, seed: u64) -> Option<Box<dyn Bot<Self>>> {
        bots::named(name, seed)
    }
}
