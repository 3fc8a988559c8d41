use madang_core::Vec2;
use serde::{Deserialize, Serialize};

use super::share;
use crate::content::{BossId, SpeciesId, WeaponId};

/// What enemies and bosses have in common.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Body {
    pub uid: u32,
    pub position: Vec2,
    pub previous: Vec2,
    pub facing: Vec2,
    pub radius: f32,
    pub hp: f32,
    pub max_hp: f32,
    pub born_at: u32,
    /// 0 if it has never been hit.
    pub hit_at: u32,
    pub status: Status,
}

impl Body {
    pub fn steps_since_hit(&self, clock: u32) -> Option<u32> {
        (self.hit_at > 0).then(|| clock.saturating_sub(self.hit_at))
    }
}

/// Each holds while the clock is before its time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Status {
    pub slowed_until: u32,
    pub frail_until: u32,
    pub burning_until: u32,
    pub poisoned_until: u32,
    pub hasted_until: u32,
    pub held_until: u32,
    pub(crate) hold: Hold,
    pub(crate) slow: f32,
    pub(crate) frailty: f32,
    pub(crate) haste: f32,
    /// The weapon whose poison it carries with it.
    pub(crate) venom: Option<WeaponId>,
}

impl Status {
    #[inline]
    pub fn hold(&self, clock: u32) -> Option<Hold> {
        (clock < self.held_until).then_some(self.hold)
    }
}

/// What keeps an enemy from its own will. A later one in this list overrides an earlier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Hold {
    #[default]
    Lured,
    Afraid,
    Rooted,
    Stunned,
    Carried,
    Dancing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Act {
    Walking,
    /// Marking a lane or a spot, or about to shoot.
    WindingUp,
    Dashing,
    /// Under its ripple: not to be drawn or hit.
    Submerged,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Enemy {
    pub body: Body,
    pub species: SpeciesId,
    pub elite: bool,
    pub swollen: bool,
    pub risen: bool,
    pub act: Act,
    /// When its act ends; while it walks, when it may act again.
    pub act_until: u32,
    /// Where its dash or its blink ends.
    pub(crate) mark: Vec2,
    /// The way that a knockback has yet to carry it.
    pub(crate) shove: Vec2,
}

impl Enemy {
    /// Its size against the species' own.
    pub fn scale(&self, content: &crate::Content) -> f32 {
        self.body.radius / content[self.species].radius
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Boss,
    /// Looks like its boss, and casts no shadow.
    Clone,
    /// Stands and takes hits, to measure DPS.
    Dummy,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Boss {
    pub body: Body,
    pub kind: BossId,
    pub role: Role,
    /// Counted from 0.
    pub phase: u8,
    /// It is harmless until then, as a phase opens.
    pub opening_until: u32,
    /// It winds up until then.
    pub strikes_at: u32,
    pub struck_at: Option<u32>,
    pub travel: Option<Travel>,
    /// The radius of its aura; 0 if it has none.
    pub aura: f32,
    /// It keeps its place until then, since warnings start from it.
    pub(crate) rooted_until: u32,
    /// A dash or a leap has it until then.
    pub(crate) moving_until: u32,
    /// When each attack of this phase is next due.
    pub(crate) due: Vec<u32>,
}

impl Boss {
    pub fn is_winding_up(&self, clock: u32) -> bool {
        clock < self.strikes_at
    }
}

/// A dash or a leap.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Travel {
    pub from: Vec2,
    pub to: Vec2,
    pub starts_at: u32,
    pub ends_at: u32,
    /// Through the air.
    pub leap: bool,
}

impl Travel {
    pub fn progress(&self, clock: u32) -> f32 {
        share(clock.saturating_sub(self.starts_at), self.ends_at.saturating_sub(self.starts_at))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grave {
    pub species: SpeciesId,
    pub position: Vec2,
    pub rises_at: u32,
    pub elite: bool,
    pub(crate) hp: f32,
}
