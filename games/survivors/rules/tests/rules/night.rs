//! A game under test.

use std::sync::{Arc, LazyLock};

use madang_core::content::Source;
use madang_core::{Action, Game, Pace, Setup, Vec2, vec2};
use survivors_rules::content::Id;
use survivors_rules::run::{Body, Loot, Pickup};
use survivors_rules::{Command, Content, Event, Held, HitStyle, Profile, Refusal, Run, State, Survivors};

pub const RIGHT: Held = Held { x: 1, y: 0 };

/// Takes out luck, bands, traits and obstacles, so that a figure can be checked on paper.
pub const PLAIN: [&str; 10] = [
    "combat.crit=0",
    "characters.exorcist.effects=[]",
    "gauge.harmony.effects=[]",
    "gauge.crowd_bonus=0",
    "gauge.lean_at=1000",
    "gauge.extreme_at=1000",
    "horde.first_damage=1",
    "horde.damage_growth=0",
    "horde.late_damage_growth=0",
    "stages.village.map.props={}",
];
/// Stray ghosts that stand and take it.
pub const POSTS: [&str; 3] = ["enemies.japgwi.speed=0", "enemies.japgwi.hp=100000", "horde.separation=0"];

pub static SOURCE: LazyLock<Source> =
    LazyLock::new(|| Source::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../content")).unwrap());
pub static SHIPPED: LazyLock<Arc<Content>> = LazyLock::new(|| load(&[]));

pub fn load(sets: &[&str]) -> Arc<Content> {
    Arc::new(
        SOURCE
            .with_sets(sets)
            .and_then(|source| source.load::<Survivors>())
            .unwrap_or_else(|problems| panic!("{problems}")),
    )
}

/// From `key=value key=value`.
pub fn setup(pairs: &str) -> Setup {
    Setup::of(&pairs.split_whitespace().map(|pair| pair.split_once('=').unwrap()).collect::<Vec<_>>())
}

#[track_caller]
pub fn assert_near(actual: f32, expected: f32, tolerance: f32) {
    assert!((actual - expected).abs() <= tolerance, "{actual} is not within {tolerance} of {expected}");
}

#[derive(Clone)]
pub struct Night {
    pub content: Arc<Content>,
    pub state: State,
    pub events: Vec<Event>,
}

impl Night {
    pub fn start(content: &Arc<Content>, profile: Profile, pairs: &str, seed: u64) -> Self {
        let state = Survivors::start(content, profile, &setup(pairs), seed).unwrap();
        Self { content: content.clone(), state, events: Vec::new() }
    }

    pub fn new(pairs: &str) -> Self {
        Self::start(&SHIPPED, Profile::default(), pairs, 1)
    }

    pub fn with(sets: &[&str], pairs: &str) -> Self {
        Self::start(&load(sets), Profile::default(), pairs, 1)
    }

    /// A calm run under `PLAIN` and `sets`.
    pub fn plain(sets: &[&str], pairs: &str) -> Self {
        Self::with(&[&PLAIN, sets].concat(), &format!("calm=true {pairs}"))
    }

    /// `build` against standing ghosts at these offsets from the player.
    pub fn range(build: &str, offsets: &[(f32, f32)]) -> Self {
        let mut night = Self::plain(&POSTS, &format!("invincible=true build={build} enemies=japgwi:{}", offsets.len()));
        night.place(offsets);
        night
    }

    pub fn run(&self) -> &Run {
        self.state.run.as_ref().unwrap()
    }

    pub fn run_mut(&mut self) -> &mut Run {
        self.state.run.as_mut().unwrap()
    }

    pub fn id<I: Id<Content = Content>>(&self, name: &str) -> I {
        self.content.require(name).unwrap()
    }

    pub fn place(&mut self, offsets: &[(f32, f32)]) {
        let player = self.run().player.position;
        for (enemy, &(x, y)) in self.run_mut().enemies.iter_mut().zip(offsets) {
            (enemy.body.position, enemy.body.previous) = (player + vec2(x, y), player + vec2(x, y));
        }
    }

    pub fn enemy(&self, index: usize) -> Body {
        self.run().enemies[index].body
    }

    pub fn offset(&self, index: usize) -> Vec2 {
        self.enemy(index).position - self.run().player.position
    }

    pub fn drop_underfoot(&mut self, loot: Loot) {
        let position = self.run().player.position;
        self.run_mut().pickups.push(Pickup { uid: 0, loot, position, previous: position, speed: 0.0, dropped_at: 0 });
    }

    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        Survivors::command(&self.content, &mut self.state, &command, &mut self.events)
    }

    pub fn hold(&mut self, held: Held, ticks: u32) {
        for _ in 0..ticks {
            if Survivors::pace(&self.state) == Pace::Tick {
                Survivors::tick(&self.content, &mut self.state, held, &mut self.events);
            }
        }
    }

    pub fn wait(&mut self, ticks: u32) {
        self.hold(Held::NONE, ticks);
    }

    /// Moving on the spot.
    pub fn jog(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.hold(Held { x: 0, y: if self.run().clock.is_multiple_of(2) { 1 } else { -1 } }, 1);
        }
    }

    /// Returns the ticks that it took.
    #[track_caller]
    pub fn wait_until(&mut self, most: u32, is_done: impl Fn(&Self) -> bool) -> u32 {
        for ticks in 0..=most {
            if is_done(self) {
                return ticks;
            }
            self.wait(1);
        }
        panic!("it did not happen in {most} ticks");
    }

    pub fn act(&mut self, bot: &mut dyn madang_core::Bot<Survivors>) {
        match bot.act(&Survivors::see(&self.content, &self.state)) {
            Action::Command(command) => _ = self.command(command),
            Action::Hold(held) => self.hold(held, 1),
        }
    }

    pub fn count(&self, is_meant: impl Fn(&Event) -> bool) -> usize {
        self.events.iter().filter(|event| is_meant(event)).count()
    }

    /// The amounts of the hits of one style on the enemy at `index`.
    pub fn hits(&self, index: usize, wanted: HitStyle) -> Vec<f32> {
        let amount = |event: &Event| match *event {
            Event::Hit { uid, amount, style, .. } if uid == self.enemy(index).uid && style == wanted => Some(amount),
            _ => None,
        };
        self.events.iter().filter_map(amount).collect()
    }

    pub fn wounded(&self) -> Vec<bool> {
        self.run().enemies.iter().map(|enemy| enemy.body.hp < enemy.body.max_hp).collect()
    }
}
