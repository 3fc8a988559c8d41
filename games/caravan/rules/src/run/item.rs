//! Particular items, and what is worn.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use crate::content::{Class, Content, Ego, ItemId, Slot};
use crate::grid::Pos;

/// Names one item, or one stack, for a whole run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Uid(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Item {
    pub uid: Uid,
    pub kind: ItemId,
    pub plus: i32,
    pub ego: Option<Ego>,
    /// How many are in the stack.
    pub count: i32,
    /// Of a wand or the flask.
    pub charges: i32,
}

impl Item {
    /// A plain one, which is no particular item yet.
    pub fn plain(content: &Content, kind: ItemId) -> Self {
        let row = &content[kind];
        let plus = if row.artefact { content.economy.artefact_plus } else { 0 };
        Self { uid: Uid(0), kind, plus, ego: row.ego, count: 1, charges: row.charges }
    }

    /// What one is worth, in gold.
    pub fn value(&self, content: &Content) -> i32 {
        let (row, economy) = (&content[self.kind], &content.economy);
        let plain = row.value.unwrap_or_else(|| {
            let worth =
                row.damage * economy.weapon_value + row.ac * economy.armour_value + row.block * economy.shield_value;
            if row.rare { worth * economy.rare_value } else { worth }
        });
        if row.class == Class::Wand {
            // An empty wand can still be recharged, so it keeps the worth of one charge.
            return plain * (self.charges.min(row.charges) + 1) / (row.charges + 1);
        }
        let plus = (self.plus - Self::plain(content, self.kind).plus) * economy.plus_value;
        plain + plus.max(0) + if self.ego == row.ego { 0 } else { economy.ego_value }
    }
}

/// Index it with a `Slot`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gear([Option<Item>; Slot::ALL.len()]);

impl Gear {
    pub fn iter(&self) -> impl Iterator<Item = &Item> + Clone {
        self.0.iter().flatten()
    }

    pub(crate) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Item> {
        self.0.iter_mut().flatten()
    }

    /// The slot that `item` would go to.
    pub fn slot_for(&self, content: &Content, item: &Item) -> Option<Slot> {
        let slot = content[item.kind].class.slot()?;
        let other_hand = slot == Slot::LeftRing && self[slot].is_some() && self[Slot::RightRing].is_none();
        Some(if other_hand { Slot::RightRing } else { slot })
    }

    /// Puts `item` on, and gives back what it replaces; or `item` itself if it cannot be worn.
    pub fn wear(&mut self, content: &Content, item: Item) -> Option<Item> {
        self.slot_for(content, &item).map_or(Some(item), |slot| self[slot].replace(item))
    }
}

impl Index<Slot> for Gear {
    type Output = Option<Item>;

    fn index(&self, slot: Slot) -> &Option<Item> {
        &self.0[slot as usize]
    }
}

impl IndexMut<Slot> for Gear {
    fn index_mut(&mut self, slot: Slot) -> &mut Option<Item> {
        &mut self.0[slot as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Thing {
    Gold(i32),
    Item(Item),
    Orb,
}

/// Something that lies on a floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Loot {
    pub pos: Pos,
    pub thing: Thing,
    /// The player has seen it.
    pub seen: bool,
    /// The party put it down, so walking over it does not pick it up.
    pub discarded: bool,
    /// It is gold that was stolen from the employer.
    pub(crate) stolen: bool,
}
