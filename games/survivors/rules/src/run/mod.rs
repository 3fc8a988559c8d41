//! One night, as it is saved and as the view reads it.
//!
//! Times are steps of `Run::clock` unless they are called ticks. `previous` is a position one step ago: draw a thing
//! at `previous.lerp(position, run.blend(..))`.

mod attacks;
mod build;
mod foes;
mod hazards;
mod loot;
mod player;
mod record;
mod remap;
mod stats;

use madang_core::{Rng, Vec2, words};
use serde::{Deserialize, Serialize};

pub use self::{attacks::*, build::*, foes::*, hazards::*, loot::*, player::*, record::*, stats::*};
use crate::content::{
    CharacterId, Content, Creature, CurseId, Formation, MINUTE, Mode, Placed, SoulId, StageId, Terrain,
};
use crate::sim::Scratch;
use crate::trial::Aids;

/// What the accumulator must reach for the world to take a step.
pub const FULL_RATE: u8 = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub stage: StageId,
    pub character: CharacterId,
    pub soul: SoulId,
    pub curses: Vec<CurseId>,
    /// The side of the walled square, whose top left corner is the origin.
    pub arena: f32,

    pub clock: u32,
    /// Tenths of a step that have passed since the last one.
    pub accumulator: u8,
    pub hit_stop: Option<HitStop>,
    pub ending: Option<Ending>,
    /// The tutorial's prompt.
    pub lesson: Option<Lesson>,

    pub player: Player,
    pub gauge: Gauge,
    pub build: Build,
    pub offer: Option<Offer>,
    /// Level-ups that have not had their offer yet.
    pub offers_due: u32,
    pub rerolls: u32,
    /// While one is open the game waits for `Command::CloseChest`.
    pub chest: Option<Chest>,

    pub shots: Vec<Shot>,
    pub lobs: Vec<Lob>,
    pub fields: Vec<Field>,
    pub orbiters: Vec<Orbiter>,
    /// The captive that has yet to appear.
    pub summon: Option<Creature>,
    pub ally: Option<Ally>,

    /// In no lasting order: follow one by its `uid`.
    pub enemies: Vec<Enemy>,
    /// With their clones.
    pub bosses: Vec<Boss>,
    pub enemy_shots: Vec<EnemyShot>,
    pub hazards: Vec<Hazard>,
    pub quiz: Option<Quiz>,
    pub current: Option<Current>,
    /// Slain enemies that will rise.
    pub graves: Vec<Grave>,
    /// Announced, and yet to arrive.
    pub formation: Option<Muster>,

    pub orbs: Vec<Orb>,
    pub pickups: Vec<Pickup>,
    pub lanterns: Vec<Lantern>,
    /// The posts that are lit or dark. All others are ready.
    pub posts: Vec<Post>,

    pub record: Record,

    pub(crate) aids: Aids,
    /// The cards of the last offer, which the next may not repeat.
    pub(crate) barred: Vec<Card>,
    /// Enemies owed to the waves; a pack leaves it below zero.
    pub(crate) spawn_credit: f32,
    /// When the soul's skill is cast again.
    pub(crate) recasts: Vec<u32>,
    pub(crate) last_uid: u32,
    pub(crate) dice: Dice,
    pub(crate) ids: remap::IdTables,
    #[serde(skip)]
    pub(crate) derived: Derived,
    #[serde(skip)]
    pub(crate) scratch: Scratch,
}

pub(crate) use remap::IdTables;

/// Separate streams, so that a change to one part of the game leaves the luck of the others alone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Dice {
    pub spawns: Rng,
    pub combat: Rng,
    pub cards: Rng,
    pub loot: Rng,
    pub bosses: Rng,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HitStop {
    pub cause: HitStopCause,
    pub ticks: u32,
    pub ticks_left: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum HitStopCause {
    Burst,
    Evolution(crate::content::WeaponId),
}

/// The coda between the end of a run and its settlement. The world stands still.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ending {
    pub fate: Fate,
    pub ticks: u32,
    pub length: u32,
}

impl Ending {
    pub fn progress(&self) -> f32 {
        share(self.ticks, self.length)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Fate {
    Cleared,
    Died(Cause),
    Retreated,
}

words! {
    /// The tutorial's prompts, in order.
    pub enum Lesson {
        /// Walk; the weapon fires by itself.
        Move = "move",
        /// Gather orbs and take a card.
        Gather = "gather",
        /// Keep moving and fighting until the gauge leans.
        Lean = "lean",
        /// Leaning charges resonance.
        Charge = "charge",
        /// Stand still until the burst goes off.
        Stop = "stop",
        /// Do it again, unprompted, until the boss comes.
        Practice = "practice",
        Boss = "boss",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Muster {
    pub formation: Formation,
    /// To where a wall or a jaw comes from, or to a ring's gap.
    pub direction: Vec2,
    pub arrives_at: u32,
    pub(crate) species: crate::content::SpeciesId,
}

/// `part` of `whole`, from 0 to 1.
pub(crate) fn share(part: u32, whole: u32) -> f32 {
    if part >= whole { 1.0 } else { part as f32 / whole as f32 }
}

impl Run {
    /// What the next tick adds to the accumulator.
    pub fn rate(&self, content: &Content) -> u8 {
        match &self.offer {
            _ if self.hit_stop.is_some() || self.ending.is_some() || self.chest.is_some() => 0,
            Some(offer) if offer.pauses => 0,
            Some(_) => content.cards.slow_tenths,
            None => FULL_RATE,
        }
    }

    /// How far from `previous` to `position` things are, `tick_fraction` of the way to the next tick.
    pub fn blend(&self, content: &Content, tick_fraction: f32) -> f32 {
        ((f32::from(self.accumulator) + f32::from(self.rate(content)) * tick_fraction) / f32::from(FULL_RATE)).min(1.0)
    }

    pub fn minutes(&self) -> f32 {
        self.clock as f32 / MINUTE as f32
    }

    /// Beats of the rules' clock, with their fraction. Boss attacks land on whole ones.
    pub fn beats(&self, content: &Content) -> f32 {
        self.clock as f32 / content.boss_fights.beat_ticks as f32
    }

    /// From 0 at the time limit to 1 at cockcrow.
    pub fn dawn(&self, content: &Content) -> Option<f32> {
        let Mode::Night { limit, dawn, .. } = content[self.stage].mode else { return None };
        self.clock.checked_sub(limit.steps()).map(|since| share(since, dawn.steps()))
    }

    /// The size of the world on screen, which has the player at its centre.
    pub fn view(&self, content: &Content) -> Vec2 {
        Vec2::from(content.player.view) * if self.bosses.is_empty() { 1.0 } else { content.boss_fights.zoom }
    }

    /// Whether an instant kill is being warned of.
    pub fn doom_impends(&self) -> bool {
        self.quiz.is_some() || self.hazards.iter().any(Hazard::is_lethal)
    }

    /// Whether ordinary harm would do nothing now.
    pub fn is_immune(&self, content: &Content) -> bool {
        self.clock < self.player.immune_until || self.is_sheltered_by_offer(content)
    }

    pub(crate) fn is_sheltered_by_offer(&self, content: &Content) -> bool {
        self.player.grace_ticks > 0 || self.offer.as_ref().is_some_and(|offer| offer.ticks < content.cards.immune_ticks)
    }

    pub fn terrain<'a>(&self, content: &'a Content) -> &'a Terrain {
        content.terrain(self.stage)
    }

    /// The props whose centres lie between two corners, wherever in the arena the map repeats.
    pub fn props_in<'a>(&self, content: &'a Content, min: Vec2, max: Vec2) -> impl Iterator<Item = Placed> + use<'a> {
        self.terrain(content).props_in(min.max(Vec2::ZERO), max.min(Vec2::splat(self.arena)))
    }

    pub fn post_state(&self, at: Vec2) -> PostState {
        match self.posts.iter().find(|post| post.position == at) {
            Some(post) if self.clock < post.lit_until => PostState::Lit,
            Some(_) => PostState::Dark,
            None => PostState::Ready,
        }
    }

    pub(crate) fn new_uid(&mut self) -> u32 {
        self.last_uid = self.last_uid.wrapping_add(1).max(1);
        self.last_uid
    }
}
