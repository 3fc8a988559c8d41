//! The commands of the camp: what each costs, why it may be refused, and what it does.

use madang_core::Rng;

use super::gear::roll_affixes;
use super::{Gear, Profile, Unlockable};
use crate::content::{Content, ShrineTrack};
use crate::{Command, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Price {
    Coins(u32),
    Spirit(u32),
}

impl ShrineTrack {
    pub fn price_of(&self, rank: u8) -> u32 {
        self.price.saturating_mul(u32::from(rank).pow(2))
    }
}

impl Profile {
    /// What `command` costs, affordable or not; `None` if it is no purchase, or there is nothing left to buy.
    pub fn price(&self, content: &Content, command: &Command) -> Option<Price> {
        self.quote(content, command).ok().flatten()
    }

    /// The coins that `Command::RefundShrine` returns.
    pub fn shrine_refund(&self, content: &Content) -> u32 {
        let prices =
            content.shrine.iter().flat_map(|track| (1..=self.shrine_rank(&track.id)).map(|rank| track.price_of(rank)));
        prices.fold(0, u32::saturating_add)
    }

    /// The coins that every rank still missing would cost.
    pub fn cost_of_full_shrine(&self, content: &Content) -> u32 {
        let missing = |track: &ShrineTrack| self.shrine_rank(&track.id).saturating_add(1)..=track.ranks;
        content
            .shrine
            .iter()
            .flat_map(|track| missing(track).map(|rank| track.price_of(rank)))
            .fold(0, u32::saturating_add)
    }

    pub fn shrine_is_full(&self, content: &Content) -> bool {
        content.shrine.iter().all(|track| self.shrine_rank(&track.id) >= track.ranks)
    }

    fn owned(&self, uid: u32) -> Result<&Gear, Refusal> {
        self.gear(uid).ok_or(Refusal::Unknown)
    }

    fn quote(&self, content: &Content, command: &Command) -> Result<Option<Price>, Refusal> {
        let next = |rank: u8, top: u8| if rank < top { Ok(rank + 1) } else { Err(Refusal::Maxed) };
        Ok(Some(match command {
            Command::BuyShrine(id) => {
                let track = content.shrine.iter().find(|track| track.id == *id).ok_or(Refusal::Unknown)?;
                Price::Coins(track.price_of(next(self.shrine_rank(id), track.ranks)?))
            }
            Command::BuySoul(id) => {
                let soul = content.souls.iter().find(|soul| soul.id == *id).ok_or(Refusal::Unknown)?;
                Price::Spirit(match usize::from(self.soul_rank(content, id)) {
                    0 => soul.price,
                    rank => *content.camp.soul_rank_prices.get(rank - 1).ok_or(Refusal::Maxed)?,
                })
            }
            Command::BuyRevival if self.revival => return Err(Refusal::Maxed),
            Command::BuyRevival => Price::Spirit(content.camp.revival_price),
            Command::Forge(uid) => {
                let level = next(self.owned(*uid)?.level, content.gear.max_level)?;
                Price::Coins(content.gear.forge_price * u32::from(level))
            }
            Command::RerollAffixes(uid) if self.owned(*uid)?.affixes.is_empty() => return Err(Refusal::NoAffixes),
            Command::RerollAffixes(_) => Price::Spirit(content.gear.reroll_price),
            _ => return Ok(None),
        }))
    }

    pub(crate) fn check(&self, content: &Content, command: &Command) -> Result<(), Refusal> {
        let require = |holds: bool, refusal| if holds { Ok(()) } else { Err(refusal) };
        let open = |thing: Unlockable| {
            content.unlock_of(&thing).ok_or(Refusal::Unknown)?;
            require(self.is_open(content, &thing), Refusal::Locked)
        };
        match command {
            Command::ChooseCharacter(id) => open(Unlockable::Character(id.clone())),
            Command::ChooseStage(id) => open(Unlockable::Stage(id.clone())),
            Command::SetCurse { curse, on: false } if self.choice.curses.contains(curse) => Ok(()),
            Command::SetCurse { curse, .. } => open(Unlockable::Curse(curse.clone())),
            Command::ChooseSoul(id) => {
                require(content.souls.iter().any(|soul| soul.id == *id), Refusal::Unknown)?;
                require(self.soul_rank(content, id) > 0, Refusal::Locked)
            }
            Command::ChooseSummon(Some(id)) => {
                content.creature(id).ok_or(Refusal::Unknown)?;
                require(self.entry(id).stock > 0, Refusal::OutOfStock)
            }
            Command::Wear(uid) | Command::Lock { gear: uid, .. } => self.owned(*uid).map(drop),
            Command::Sell(uid) => {
                require(!self.owned(*uid)?.locked, Refusal::GearLocked)?;
                require(!self.is_worn(*uid), Refusal::GearWorn)
            }
            Command::RefundShrine => require(self.shrine.values().any(|&rank| rank > 0), Refusal::NothingToRefund),
            _ => match self.quote(content, command)? {
                Some(Price::Coins(price)) => require(self.coins >= price, Refusal::NeedsCoins { price }),
                Some(Price::Spirit(price)) => require(self.spirit >= price, Refusal::NeedsSpirit { price }),
                None => Ok(()),
            },
        }
    }

    /// Carries out a command that `check` has passed.
    pub(crate) fn apply(&mut self, content: &Content, command: &Command, dice: &mut Rng) {
        match self.price(content, command) {
            Some(Price::Coins(price)) => self.coins -= price,
            Some(Price::Spirit(price)) => self.spirit -= price,
            None => {}
        }
        match command {
            Command::ChooseCharacter(id) => self.choice.character.clone_from(id),
            Command::ChooseSoul(id) => self.choice.soul.clone_from(id),
            Command::ChooseStage(id) => self.choice.stage.clone_from(id),
            Command::ChooseSummon(id) => self.choice.summon.clone_from(id),
            Command::SetCurse { curse, on: true } => drop(self.choice.curses.insert(curse.clone())),
            Command::SetCurse { curse, on: false } => drop(self.choice.curses.remove(curse)),
            Command::Wear(uid) => self.worn.extend(self.gear(*uid).map(|gear| (gear.slot, gear.uid))),
            Command::TakeOff(slot) => drop(self.worn.remove(slot)),
            Command::Lock { gear, locked } => self.alter(*gear, |gear| gear.locked = *locked),
            Command::Forge(uid) => self.alter(*uid, |gear| gear.level += 1),
            Command::RerollAffixes(uid) => {
                self.alter(*uid, |gear| gear.affixes = roll_affixes(content, gear.grade(), dice))
            }
            Command::Sell(uid) => {
                self.coins = self.coins.saturating_add(self.gear(*uid).map_or(0, |gear| gear.sell_price(content)));
                self.bag.retain(|gear| gear.uid != *uid);
            }
            Command::BuyShrine(id) => *self.shrine.entry(id.clone()).or_default() += 1,
            Command::RefundShrine => {
                self.coins = self.coins.saturating_add(self.shrine_refund(content));
                self.shrine.clear();
            }
            Command::BuySoul(id) => drop(self.souls.insert(id.clone(), self.soul_rank(content, id) + 1)),
            Command::BuyRevival => self.revival = true,
            Command::SkipTutorial => self.tutorial_seen = true,
            _ => {}
        }
    }

    fn alter(&mut self, uid: u32, change: impl FnOnce(&mut Gear)) {
        if let Some(gear) = self.bag.iter_mut().find(|gear| gear.uid == uid) {
            change(gear);
        }
    }
}
