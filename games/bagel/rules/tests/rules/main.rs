mod checks;
mod counter;
mod oven;
mod robots;
mod saves;
mod skills;
mod tree;
mod voyage;

use std::sync::{Arc, LazyLock};

use bagel_rules::content::{FlavourId, SkillId};
use bagel_rules::shop::{Baked, Guest};
use bagel_rules::{Bagel, Command, Content, Event, Held, Refusal, Seen, State};
use madang_core::content::Source;
use madang_core::{Action, Bot, Game, Metrics, Outcome, Setup};

static SOURCE: LazyLock<Source> =
    LazyLock::new(|| Source::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../content")).unwrap());
static CONTENT: LazyLock<Arc<Content>> = LazyLock::new(|| changed(&[]));

/// The content with these `--set` assignments, or what is wrong with it.
fn load(sets: &[&str]) -> Result<Content, String> {
    SOURCE.with_sets(sets).and_then(|source| source.load::<Bagel>()).map_err(|problems| problems.to_string())
}

fn changed(sets: &[&str]) -> Arc<Content> {
    Arc::new(load(sets).unwrap())
}

fn skill(name: &str) -> SkillId {
    CONTENT.require(name).unwrap()
}

fn flavour(name: &str) -> FlavourId {
    CONTENT.require(name).unwrap()
}

/// `--setup` pairs, written with spaces between them.
fn setup(pairs: &str) -> Setup {
    Setup::of(&pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap()).collect::<Vec<_>>())
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() <= 1e-6 * expected.abs().max(1.0), "expected {expected}, found {found}");
}

/// A game whose state a test may arrange.
#[derive(Clone)]
struct Bakery {
    content: Arc<Content>,
    state: State,
    events: Vec<Event>,
}

impl Bakery {
    fn new(pairs: &str) -> Self {
        Self::with(&CONTENT, pairs, 1)
    }

    fn with(content: &Arc<Content>, pairs: &str, seed: u64) -> Self {
        let state = Bagel::start(content, (), &setup(pairs), seed).unwrap();
        Self { content: content.clone(), state, events: Vec::new() }
    }

    /// A shift with the dropper shut and nobody seated.
    fn quiet(pairs: &str) -> Self {
        let mut bakery = Self::new(&format!("phase=shift {pairs}"));
        bakery.command(Command::Shut(true)).unwrap();
        bakery.state.shop.seats.fill(None);
        bakery
    }

    fn seen(&self) -> Seen<'_> {
        Seen::new(&self.content, &self.state)
    }

    fn command(&mut self, command: Command) -> Result<(), Refusal> {
        Bagel::command(&self.content, &mut self.state, &command, &mut self.events)
    }

    fn buy(&mut self, skill: &str) -> Result<(), Refusal> {
        self.command(Command::Buy(skill.to_owned()))
    }

    fn tick(&mut self, held: Held) {
        Bagel::tick(&self.content, &mut self.state, held, &mut self.events);
    }

    fn wait(&mut self, seconds: f64) {
        (0..(seconds * 60.0).round() as u32).for_each(|_| self.tick(Held::default()));
    }

    fn finish_shift(&mut self) {
        while self.state.phase.is_shift() {
            self.tick(Held::default());
        }
    }

    fn step(&mut self, bot: &mut dyn Bot<Bagel>) {
        match bot.act(&self.seen()) {
            Action::Command(command) => self.command(command).unwrap_or_default(),
            Action::Hold(held) => self.tick(held),
        }
    }

    /// Lets a bot play until it has won.
    fn play(&mut self, bot: &str) -> Metrics {
        let mut bot = Bagel::bot(bot, 1).unwrap();
        for _ in 0..Bagel::STEP_CAP {
            if Bagel::outcome(&self.state) == Some(Outcome::Won) {
                return Bagel::metrics(&self.content, &self.state);
            }
            self.events.clear();
            self.step(bot.as_mut());
        }
        panic!("the bot did not finish");
    }

    fn bagel(&mut self, slot: u8) -> &mut Baked {
        self.state.shop.rack.slots[usize::from(slot)].as_mut().unwrap()
    }

    /// Seats a stranger who will wait for an hour.
    fn seat(&mut self, seat: u8, tier: u8, wants: Option<&str>) -> &mut Guest {
        let guest = Guest {
            id: 0,
            regular: None,
            look: 0,
            tier,
            flavour: wants.map(flavour),
            patience: Some(216_000),
            waited: 0,
        };
        self.state.shop.seats[usize::from(seat)].insert(guest)
    }

    fn tiers(&self) -> Vec<u8> {
        self.state.shop.rack.bagels().map(|(_, bagel)| bagel.tier).collect()
    }

    fn count(&self, is_counted: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_counted(event)).count()
    }
}
