use madang_core::Rng;
use serde::{Deserialize, Serialize};

use super::Profile;
use crate::content::{Content, Effect, Slot};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gear {
    /// 0 until a settlement puts it in the bag.
    pub uid: u32,
    pub set: String,
    pub slot: Slot,
    pub level: u8,
    /// Ids in affixes.json. Their number is the piece's grade.
    pub affixes: Vec<String>,
    /// It cannot be sold, by hand or by a full bag.
    pub locked: bool,
}

impl Gear {
    pub(crate) fn roll(content: &Content, level: u32, dice: &mut Rng) -> Self {
        let set = content.sets[dice.below(content.sets.len() as u32) as usize].id.clone();
        let slot = Slot::ALL[dice.below(Slot::ALL.len() as u32) as usize];
        let grade = dice.weighted(content.gear.grades.iter().copied()).unwrap_or(0);
        let level = level.clamp(1, content.gear.max_level.into()) as u8;
        Self { uid: 0, set, slot, level, affixes: roll_affixes(content, grade, dice), locked: false }
    }

    pub fn grade(&self) -> usize {
        self.affixes.len()
    }

    /// What its slot and level give, then its affixes.
    pub fn effects(&self, content: &Content) -> Vec<Effect> {
        let own = content.gear.slots.get(&self.slot).map(|effect| effect.times(self.level.into()));
        let affixes = self.affixes.iter().filter_map(|id| content.affixes.iter().find(|affix| affix.id == *id));
        own.into_iter().chain(affixes.map(|affix| affix.effect.clone())).collect()
    }

    /// In coins.
    pub fn sell_price(&self, content: &Content) -> u32 {
        content.gear.sell_price * u32::from(self.level)
    }
}

/// `count` different affixes.
pub(super) fn roll_affixes(content: &Content, count: usize, dice: &mut Rng) -> Vec<String> {
    let mut left: Vec<&str> = content.affixes.iter().map(|affix| affix.id.as_str()).collect();
    (0..count.min(left.len())).map(|_| left.remove(dice.below(left.len() as u32) as usize).to_owned()).collect()
}

impl Profile {
    pub fn gear(&self, uid: u32) -> Option<&Gear> {
        self.bag.iter().find(|gear| gear.uid == uid)
    }

    pub fn worn_in(&self, slot: Slot) -> Option<&Gear> {
        self.gear(*self.worn.get(&slot)?)
    }

    pub fn is_worn(&self, uid: u32) -> bool {
        self.worn.values().any(|&worn| worn == uid)
    }

    pub fn worn_gear(&self) -> impl Iterator<Item = &Gear> {
        Slot::ALL.into_iter().filter_map(|slot| self.worn_in(slot))
    }

    pub fn pieces_worn(&self, set: &str) -> u32 {
        self.worn_gear().filter(|gear| gear.set == set).count() as u32
    }

    /// Gives `gear` its uid and bags it. It is put on if its slot is empty.
    pub(crate) fn stow(&mut self, gear: &mut Gear) {
        self.last_gear_uid = self.last_gear_uid.wrapping_add(1);
        gear.uid = self.last_gear_uid;
        self.worn.entry(gear.slot).or_insert(gear.uid);
        self.bag.push(gear.clone());
    }

    /// Takes the poorest pieces that are neither worn nor locked out of a bag that is too full.
    pub(super) fn take_overflow(&mut self, content: &Content) -> Vec<Gear> {
        let mut overflow = Vec::new();
        while self.bag.len() > content.gear.bag as usize {
            let spare = self.bag.iter().enumerate().filter(|(_, gear)| !gear.locked && !self.is_worn(gear.uid));
            let Some((poorest, _)) = spare.min_by_key(|(_, gear)| (gear.level, gear.grade(), gear.uid)) else { break };
            overflow.push(self.bag.remove(poorest));
        }
        overflow
    }
}
