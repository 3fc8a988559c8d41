//! What threatens the player, besides bodies.

use madang_core::Vec2;
use serde::{Deserialize, Serialize};

use super::{Cause, share};
use crate::content::{BossId, BossShot, Drum, Embers, HazardLook, Pool, ShotLook, SpeciesId};
use crate::shape::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct EnemyShot {
    pub uid: u32,
    pub look: ShotLook,
    pub cause: Cause,
    pub position: Vec2,
    pub previous: Vec2,
    pub direction: Vec2,
    pub speed: f32,
    pub radius: f32,
    pub age: u32,
    pub life: u32,
    pub(crate) damage: f32,
    pub(crate) homing: f32,
    pub(crate) drag: f32,
}

/// A warning until `lands_at`, then active until `ends_at`. It harms a player whose centre is inside its shape.
/// Most end as they land, which `Event::HazardLanded` tells.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hazard {
    pub uid: u32,
    /// The uid of the boss or the enemy that made it.
    pub owner: u32,
    pub cause: Cause,
    pub look: HazardLook,
    pub shape: Shape,
    /// How far the shape moved in the last step.
    pub moved: Vec2,
    /// Its speed and direction once it has landed.
    pub velocity: Vec2,
    /// It is not to be drawn before this.
    pub warned_at: u32,
    pub lands_at: u32,
    pub ends_at: u32,
    pub harm: Harm,
    pub(crate) drum: Drum,
}

impl Hazard {
    pub fn is_shown(&self, clock: u32) -> bool {
        clock >= self.warned_at
    }

    pub fn is_active(&self, clock: u32) -> bool {
        clock >= self.lands_at
    }

    /// From 0 as it appears to 1 as it lands.
    pub fn warning(&self, clock: u32) -> f32 {
        share(clock.saturating_sub(self.warned_at), self.lands_at.saturating_sub(self.warned_at))
    }

    pub fn is_lethal(&self) -> bool {
        self.harm == Harm::Doom
    }
}

/// What a hazard does when it lands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Harm {
    /// Nothing: it shows where an enemy is about to be.
    Mark,
    Strike,
    /// A strike down which its owner dashes, with this many more to follow.
    Dash {
        repeats: u32,
    },
    Chain {
        pull: f32,
    },
    /// A strike that leaves fires.
    Scorch(Embers),
    /// Strikes for as long as it is active.
    Wave,
    Pool(Pool),
    /// A shot sets off down the lane.
    Launch(BossShot),
    Summon(SpeciesId),
    Clone {
        hp: f32,
    },
    Doom,
}

/// Pushes the player for as long as its boss lives.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Current {
    pub boss: BossId,
    pub velocity: Vec2,
    /// What it becomes at `turns_at`.
    pub next: Vec2,
    pub turns_at: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Quiz {
    pub boss: BossId,
    /// An id in quiz.json.
    pub question: String,
    pub circles: Vec<AnswerCircle>,
    pub asked_at: u32,
    pub judged_at: u32,
    pub(crate) owner: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct AnswerCircle {
    pub center: Vec2,
    pub radius: f32,
    pub answer: Answer,
    pub correct: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The id of a weapon, passive, boss, soul or curse; or `enemy.ID`, or `portrait.ID`.
    Icon(String),
    Number(u32),
}
