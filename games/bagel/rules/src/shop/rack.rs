use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::Build;
use crate::content::{FlavourId, Id, Stat};

pub const RACK_COLUMNS: u8 = 6;
pub const RACK_SLOTS: u8 = 36;

/// A bagel.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Baked {
    /// That of its dough. A merge keeps the target's.
    pub id: u32,
    pub tier: u8,
    pub flavour: Option<FlavourId>,
    pub value: f64,
    /// 1 is fully ripe.
    pub ripeness: f64,
    /// Whether golden dough went into it.
    pub golden: bool,
}

impl Baked {
    pub fn is_ripe(&self) -> bool {
        self.ripeness >= 1.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlotKind {
    /// Not bought yet.
    Closed,
    Plain,
    Cellar,
}

/// Which slots are open: plain ones from the first on, and cellar ones up to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shelves {
    pub plain: u8,
    pub cellar: u8,
}

impl Shelves {
    #[inline]
    pub fn of(build: &Build) -> Self {
        let cellar = build.count(Stat::CellarSlots) as u8;
        Self { plain: (build.count(Stat::RackSlots) as u8).min(RACK_SLOTS - cellar), cellar }
    }

    pub fn count(self) -> u8 {
        self.plain + self.cellar
    }

    pub fn kind(self, slot: u8) -> SlotKind {
        if slot < self.plain {
            SlotKind::Plain
        } else if (RACK_SLOTS - self.cellar..RACK_SLOTS).contains(&slot) {
            SlotKind::Cellar
        } else {
            SlotKind::Closed
        }
    }

    /// In the order in which the chute fills them.
    pub fn open(self) -> impl Iterator<Item = u8> + Clone {
        (0..self.plain).chain(RACK_SLOTS - self.cellar..RACK_SLOTS)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rack {
    /// Always `RACK_SLOTS` long.
    pub slots: Vec<Option<Baked>>,
    /// The next to be racked is in front. Bagels that were in flight when it filled make it longer than its size.
    pub chute: VecDeque<Baked>,
    /// The slot whose bagel the player has picked up.
    pub held: Option<u8>,
    /// Ticks before the chute lets another bagel out.
    pub(crate) feed: u32,
}

impl Default for Rack {
    fn default() -> Self {
        Self { slots: vec![None; RACK_SLOTS.into()], chute: VecDeque::new(), held: None, feed: 0 }
    }
}

impl Rack {
    pub fn get(&self, slot: u8) -> Option<&Baked> {
        self.slots.get(usize::from(slot))?.as_ref()
    }

    /// Each bagel with its slot.
    pub fn bagels(&self) -> impl Iterator<Item = (u8, &Baked)> + Clone {
        self.slots.iter().enumerate().filter_map(|(slot, bagel)| Some((slot as u8, bagel.as_ref()?)))
    }

    #[inline]
    pub fn count(&self) -> u8 {
        self.slots.iter().filter(|slot| slot.is_some()).count() as u8
    }

    /// How many different flavours lie on it.
    pub fn flavours(&self) -> u8 {
        let flavours = self.slots.iter().flatten().filter_map(|bagel| bagel.flavour);
        flavours.fold(0_u32, |seen, flavour| seen | 1 << flavour.index()).count_ones() as u8
    }

    pub(crate) fn take(&mut self, slot: u8) -> Option<Baked> {
        self.held.take_if(|held| *held == slot);
        self.slots.get_mut(usize::from(slot))?.take()
    }
}
