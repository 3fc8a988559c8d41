//! Figures for cards and previews.

use serde::{Deserialize, Serialize};

use crate::content::SpellId;
use crate::input::Refusal;
use crate::run::Item;

/// An actor's figures with its gear.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub max_hp: i32,
    pub hd: i32,
    pub ac: i32,
    pub ev: i32,
    /// `None` is immunity.
    pub mr: Option<i32>,
    pub block: i32,
    pub stealth: i32,
    pub power: i32,
    /// Mean damage a turn in tenths, against a plain monster of its own hit dice: in melee, by launcher and by spell.
    pub melee: i32,
    pub shot: i32,
    pub magic: i32,
    pub spells: Vec<SpellId>,
}

impl Sheet {
    /// The best of `melee`, `shot` and `magic`.
    pub fn damage(&self) -> i32 {
        self.melee.max(self.shot).max(self.magic)
    }
}

/// What a gift, or putting something on, would change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub before: Sheet,
    pub after: Sheet,
    pub fee: i32,
    /// What would be taken off.
    pub replaced: Option<Item>,
    /// A two-handed weapon would leave the shield idle.
    pub shield_idle: bool,
    /// Why it cannot be done just now: the distance or the fee.
    pub obstacle: Option<Refusal>,
}

/// What one actor can do to another as they stand.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    /// The chance in per cent that a blow lands, shields included; `None` for one that never melees.
    pub melee: Option<i32>,
    pub shot: Option<i32>,
    /// The chance that a hex works; `None` for one that has none. The employer's are those of wands.
    pub hex: Option<i32>,
    /// The most that one action can deal, by blow, shot or spell.
    pub top_damage: i32,
    /// The mean damage of its best attack, in tenths a turn.
    pub mean_damage: i32,
    /// What a stab would multiply by; 1 for none.
    pub stab: i32,
}
