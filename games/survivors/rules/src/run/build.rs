//! What the player carries, and the cards and chests that add to it.

use serde::{Deserialize, Serialize};

use crate::content::{Content, ItemId, PassiveId, Recipe, Side, WeaponId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Build {
    pub weapons: Vec<Wielded>,
    pub passives: Vec<Carried>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wielded {
    pub id: WeaponId,
    /// An evolution stays at 1.
    pub level: u8,
    /// Steps until it is ready.
    pub cooldown: f32,
    /// The radius that a standing ring or an orbit has now; 0 for other forms.
    pub ring: f32,
    pub activations: u32,
    /// An orbit's angle, in radians.
    pub(crate) angle: f32,
    /// The fractions of a shot, a pierce and a bounce that earlier volleys left over.
    pub(crate) spare: [f32; 3],
    /// The enemies that have moved the gauge in this activation.
    pub(crate) counted: Vec<u32>,
    /// The enemy of each hit of a barrage.
    pub(crate) struck: Vec<u32>,
}

impl Wielded {
    pub fn new(id: WeaponId, level: u8) -> Self {
        Self { id, level, ..Self::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Carried {
    pub id: PassiveId,
    pub level: u8,
}

/// How near a weapon is to its evolution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Readiness {
    pub recipe: Recipe,
    pub levels_missing: u8,
    pub has_passive: bool,
}

impl Readiness {
    /// Only a chest is missing.
    pub fn is_ready(self) -> bool {
        self.levels_missing == 0 && self.has_passive
    }
}

impl Build {
    pub fn slot_of(&self, weapon: WeaponId) -> Option<usize> {
        self.weapons.iter().position(|wielded| wielded.id == weapon)
    }

    /// 0 if it is not carried.
    pub fn weapon_level(&self, weapon: WeaponId) -> u8 {
        self.slot_of(weapon).map_or(0, |slot| self.weapons[slot].level)
    }

    /// 0 if it is not carried.
    pub fn passive_level(&self, passive: PassiveId) -> u8 {
        self.passives.iter().find(|carried| carried.id == passive).map_or(0, |carried| carried.level)
    }

    /// Whether a base weapon, or what it became, is carried.
    pub fn has_line(&self, content: &Content, base: WeaponId) -> bool {
        self.weapons.iter().any(|wielded| content[wielded.id].base == base)
    }

    /// `None` for a weapon that has no evolution, or is one.
    pub fn readiness(&self, content: &Content, weapon: WeaponId) -> Option<Readiness> {
        let recipe = content[weapon].recipe?;
        let levels_missing = content[weapon].max_level().saturating_sub(self.weapon_level(weapon));
        Some(Readiness { recipe, levels_missing, has_passive: self.passive_level(recipe.passive) > 0 })
    }

    pub fn weapons_of(&self, content: &Content, side: Side) -> u32 {
        self.weapons.iter().filter(|wielded| content[wielded.id].side() == side).count() as u32
    }

    pub fn evolutions(&self, content: &Content) -> u32 {
        self.weapons.iter().filter(|wielded| content[wielded.id].evolved).count() as u32
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Card {
    /// A new weapon, or the next level of one that is carried.
    Weapon(WeaponId),
    /// A new weapon when the slots are full: take it with `Command::Swap`.
    Swap(WeaponId),
    Passive(PassiveId),
    /// Fills a gap.
    Item(ItemId),
}

/// The level at which a swapped-in weapon starts: half that of the one it replaces, rounded up.
pub fn swap_level(replaced: u8) -> u8 {
    replaced.div_ceil(2)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub cards: Vec<Card>,
    /// Since it opened. Picks are refused before `content.cards.guard_ticks`.
    pub ticks: u32,
    /// The world stops for it, by the player's option.
    pub pauses: bool,
    /// The guard has passed.
    pub ready: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chest {
    /// Already granted, in the order to reveal them.
    pub prizes: Vec<Prize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    Evolution {
        from: WeaponId,
        to: WeaponId,
    },
    Coins(u32),
    /// The level that the weapon has reached.
    Level {
        weapon: WeaponId,
        level: u8,
    },
}
