use madang_core::Vec2;
use serde::{Deserialize, Serialize};

use crate::content::{Band, BossId, SpeciesId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub position: Vec2,
    pub previous: Vec2,
    /// The last direction held.
    pub facing: Vec2,
    /// Steps without input; 0 while walking.
    pub idle: u32,
    /// The stance: Still, or Moving.
    pub still: bool,
    pub hp: f32,
    pub level: u32,
    /// Toward `content.cards.xp_to_leave(level)`.
    pub xp: f32,
    pub hurt_at: Option<u32>,
    pub in_water: bool,
    pub revivals: u32,
    /// Cooldowns are shorter until then.
    pub gale_until: u32,
    pub(crate) immune_until: u32,
    /// Ticks of immunity left from the last offer.
    pub(crate) grace_ticks: u32,
    /// The way that a chain or a charm has yet to drag them.
    pub(crate) drag: Vec2,
    /// Slow healing and draining that no event has told of yet.
    pub(crate) untold_healing: f32,
    pub(crate) untold_drain: f32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Gauge {
    /// Yang is positive.
    pub value: f32,
    pub band: Band,
    /// The change of `value` in a second, smoothed.
    pub drift: f32,
    /// Up to `content.gauge.burst.resonance`.
    pub resonance: f32,
    /// The burst fires as soon as the player is Still in harmony.
    pub armed: bool,
    /// How many kills and contacts may still count.
    pub(crate) kill_allowance: f32,
    /// What this step has added so far.
    pub(crate) gain: f32,
}

/// What hurt the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Cause {
    Enemy(SpeciesId),
    Boss(BossId),
    /// An instant kill's ground.
    Doom(BossId),
    /// A wrong answer, or none.
    Quiz(BossId),
}

impl Cause {
    pub fn culprit(self) -> crate::content::Creature {
        match self {
            Self::Enemy(species) => crate::content::Creature::Enemy(species),
            Self::Boss(boss) | Self::Doom(boss) | Self::Quiz(boss) => crate::content::Creature::Boss(boss),
        }
    }
}
