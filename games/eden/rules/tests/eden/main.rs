mod economy;
mod files;
mod journey;
mod mechanics;
mod party;
mod random;
mod saves;
mod words;

use std::sync::LazyLock;

use eden_rules::story::Stage;
use eden_rules::{Command, Content, Eden, Event, Held, Refusal, State, Story, Tile};
use madang_core::content::Source;
use madang_core::{Action, Bot, Game, Setup};

static SOURCE: LazyLock<Source> =
    LazyLock::new(|| Source::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../content")).unwrap());
static CONTENT: LazyLock<Content> =
    LazyLock::new(|| SOURCE.load::<Eden>().unwrap_or_else(|problems| panic!("{problems}")));

fn content_with(sets: &[&str]) -> &'static Content {
    Box::leak(Box::new(SOURCE.with_sets(sets).unwrap().load::<Eden>().unwrap()))
}

/// A game in hand, with what its last input caused.
#[derive(Clone)]
struct Run {
    content: &'static Content,
    state: State,
    events: Vec<Event>,
}

impl Run {
    fn of(content: &'static Content, setup: &[(&str, &str)], seed: u64) -> Self {
        Self { content, state: Eden::start(content, (), &Setup::of(setup), seed).unwrap(), events: Vec::new() }
    }

    fn title(seed: u64) -> Self {
        Self::of(&CONTENT, &[], seed)
    }

    /// At a step that has opened, with its scene over.
    fn at(step: &str) -> Self {
        let mut run = Self::of(&CONTENT, &[("step", step)], 1);
        run.play_until("story", 1, |story| story.opened && story.is_free());
        assert!(run.story().step.is_some_and(|now| now == step));
        run
    }

    fn story(&self) -> &Story {
        self.state.story().expect("a story is open")
    }

    fn story_mut(&mut self) -> &mut Story {
        self.state.slots[0].as_mut().unwrap()
    }

    fn command(&mut self, command: Command) -> Result<(), Refusal> {
        self.events.clear();
        Eden::command(self.content, &mut self.state, &command, &mut self.events)
    }

    fn tick(&mut self, held: Held) {
        self.events.clear();
        Eden::tick(self.content, &mut self.state, held, &mut self.events);
        assert!(self.state.story().is_none_or(|story| story.record.this_step < 300_000), "a test waits for ever");
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.tick(Held::default()));
    }

    /// Reads through whatever scene or spectacle is on.
    fn read_on(&mut self) {
        while self.story().stage != Stage::Free {
            if self.command(Command::Advance).or_else(|_| self.command(Command::Choose(0))).is_err() {
                self.wait(1);
            }
        }
    }

    /// Taps a tile, and waits for the walk and the act.
    fn tap(&mut self, at: Tile) {
        self.command(Command::Tap(at)).unwrap();
        while self.story().is_on_errand() {
            self.wait(1);
        }
    }

    fn step(&mut self, bot: &mut dyn Bot<Eden>) {
        match bot.act(&Eden::see(self.content, &self.state)) {
            Action::Command(command) => self.command(command).unwrap_or_default(),
            Action::Hold(held) => self.tick(held),
        }
    }

    /// Lets a bot play, showing `watch` the game after every input until it says stop.
    fn watch(&mut self, bot: &str, seed: u64, mut watch: impl FnMut(&Self) -> bool) {
        let mut player = Eden::bot(bot, seed).unwrap();
        // A quarter of an hour with nothing achieved is a stall.
        let mut idle = 0;
        while idle < 54_000 && self.state.story().is_none_or(|story| story.record.ticks < Eden::STEP_CAP) {
            let is_news = |event: &Event| {
                matches!(
                    event,
                    Event::StepDone(_) | Event::Solved(_) | Event::Woke(_) | Event::Cared { .. } | Event::Overflow(_)
                )
            };
            idle = if self.events.iter().any(is_news) { 0 } else { idle + 1 };
            if self.state.story().is_some() && watch(self) {
                return;
            }
            self.step(player.as_mut());
        }
        let (story, seen) = (self.story(), Eden::see(self.content, &self.state));
        let (advice, side) = (story.advise(self.content), seen.screen().unwrap().side_move());
        let (step, region, at, focus) = (story.step, story.region, story.player.at, story.focus(self.content));
        panic!(
            "{bot} {seed} sticks at {step:?} in {region} at {at}: {advice:?}, {side:?}, {focus:?}, {:?}",
            story.stage
        );
    }

    fn play_until(&mut self, bot: &str, seed: u64, until: impl Fn(&Story) -> bool) {
        self.watch(bot, seed, |run| until(run.story()));
    }

    fn finish(&mut self, bot: &str, seed: u64) {
        self.play_until(bot, seed, |story| story.step.is_none());
    }
}
