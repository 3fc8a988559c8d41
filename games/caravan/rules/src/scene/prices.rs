//! What things cost, and what the Orb fetches.

use super::Scene;
use crate::Refusal;
use crate::content::{Buyer, Skill, Trick, TrickRules};
use crate::run::{Actor, Item, Shop};

impl<'a> Scene<'a> {
    pub fn afford(&self, gold: i32) -> Result<(), Refusal> {
        if self.run.employer.gold >= gold { Ok(()) } else { Err(Refusal::NoGold(gold)) }
    }

    /// The shop that the employer stands in.
    pub fn shop(&self) -> Option<&'a Shop> {
        self.run.floor.shop.as_ref().filter(|shop| shop.pos == self.you().pos)
    }

    fn haggling(&self) -> i32 {
        self.run.employer.skill(Skill::Haggling) * self.content.employer.haggling_skill
    }

    fn haggled(&self, price: i32) -> i32 {
        (i64::from(price) * i64::from(100 - self.haggling()) / 100) as i32
    }

    pub fn price(&self, item: &Item) -> i32 {
        self.haggled(item.value(self.content)).max(1)
    }

    pub fn sale_price(&self, item: &Item) -> i32 {
        (i64::from(item.value(self.content)) * i64::from(self.content.economy.sell * (100 + self.haggling())) / 10_000)
            as i32
    }

    /// `None` for what the smith cannot better.
    pub fn smith_price(&self, item: &Item) -> Option<i32> {
        let can_rise = self.content[item.kind].class.is_gift() && item.plus < self.content.economy.top_plus;
        can_rise.then(|| self.haggled(self.content.economy.smith * (item.plus + 1)))
    }

    pub fn living_mercenaries(&self) -> i32 {
        self.run.record.companions.iter().filter(|companion| companion.death.is_none()).count() as i32
    }

    pub fn hire_price(&self, offer: &Actor) -> i32 {
        self.haggled(self.content.economy.hire_price * offer.hd * (1 + self.living_mercenaries()))
    }

    pub fn trick(&self, trick: Trick) -> &'a TrickRules {
        let tricks = &self.content.employer.tricks;
        tricks.iter().find(|rules| rules.id == trick).unwrap_or(&tricks[0])
    }

    pub fn trick_gold(&self, trick: Trick, on: Option<&Actor>) -> i32 {
        self.trick(trick).gold * if trick == Trick::Bribe { on.map_or(0, |foe| foe.hd) } else { self.run.floor.depth }
    }

    pub fn orb_price(&self) -> i32 {
        let economy = &self.content.economy;
        let carried =
            self.run.orb_lifted.map_or(0, |lifted| self.run.turn.saturating_sub(lifted)).min(1_000_000) as i32;
        (economy.orb_price - economy.orb_decay * carried).max(economy.orb_least)
    }

    pub fn bid(&self, buyer: Buyer) -> i32 {
        self.content.economy.buyers.iter().find(|rules| rules.id == buyer).map_or(0, |rules| {
            self.orb_price() * rules.share / 100
                + rules.a_mercenary * self.living_mercenaries()
                + rules.a_unique * self.run.record.uniques_slain
        })
    }
}
