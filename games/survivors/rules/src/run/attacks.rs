//! The things that fight for the player.

use madang_core::Vec2;
use serde::{Deserialize, Serialize};

use super::share;
use crate::content::{Content, Creature, Id, SoulId, WeaponId};

/// What dealt damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Weapon(WeaponId),
    Burst,
    Soul(SoulId),
    Ally(Creature),
    /// An item that hits the screen.
    Item(crate::content::ItemId),
    Brazier,
}

impl Source {
    /// The id of the weapon, soul, creature or item; or `burst`, or `brazier`.
    pub fn name(self, content: &Content) -> &str {
        match self {
            Self::Weapon(weapon) => weapon.name(content),
            Self::Burst => "burst",
            Self::Soul(soul) => soul.name(content),
            Self::Ally(creature) => creature.name(content),
            Self::Item(item) => item.name(content),
            Self::Brazier => "brazier",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ShotKind {
    /// Stops at what it hits, unless it pierces.
    Bolt,
    /// Cuts all in its way, as wide as twice its radius.
    Crescent,
    /// A soul's rider; as a crescent.
    Rider,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shot {
    pub uid: u32,
    pub source: Source,
    pub kind: ShotKind,
    pub position: Vec2,
    pub previous: Vec2,
    pub direction: Vec2,
    pub speed: f32,
    pub radius: f32,
    /// Steps before it leaves the player's hand; do not draw it until this is 0.
    pub delay: u32,
    pub age: u32,
    pub life: u32,
    /// Before bonuses.
    pub(crate) damage: f32,
    pub(crate) pierce: u8,
    pub(crate) bounces: u8,
    /// The last enemies that it hit, newest first.
    pub(crate) struck: [u32; 12],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum LobKind {
    /// Arcs from `start`.
    Thrown,
    /// Drops on `target` from above.
    Falling,
    Rocket,
    Jar,
    /// The stamp of this number, from 0; it drops from above.
    Stamp(u8),
}

/// Something in the air, which does nothing until it lands.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lob {
    pub uid: u32,
    pub weapon: WeaponId,
    pub kind: LobKind,
    pub start: Vec2,
    pub target: Vec2,
    /// Of what it hits.
    pub radius: f32,
    /// Steps before it sets off; do not draw it until this is 0.
    pub delay: u32,
    pub age: u32,
    pub life: u32,
}

impl Lob {
    pub fn progress(&self) -> f32 {
        share(self.age, self.life)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FieldKind {
    /// Fire or mist, which hurts by the tick.
    Pool,
    Vortex,
    /// A jar that lures all within its radius, and breaks at the end of its life.
    Jar,
    Flowers,
    /// The ground of a dance, which ends in a blow.
    Dance,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    pub uid: u32,
    pub source: Source,
    pub kind: FieldKind,
    pub position: Vec2,
    pub previous: Vec2,
    pub direction: Vec2,
    pub radius: f32,
    pub age: u32,
    pub life: u32,
    /// How many deaths lie between it and a thrown fire.
    pub generation: u8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Orbiter {
    pub weapon: WeaponId,
    pub position: Vec2,
    pub previous: Vec2,
    /// Along its orbit.
    pub direction: Vec2,
    pub radius: f32,
    /// The enemies that it may not hit yet, and until when.
    pub(crate) spared: Vec<(u32, u32)>,
}

/// A captive fighting for the player.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ally {
    pub who: Creature,
    pub position: Vec2,
    pub previous: Vec2,
    pub facing: Vec2,
    pub age: u32,
    pub life: u32,
    pub struck_at: Option<u32>,
}
