//! What the careful player does with its gold: another mercenary first, then whatever gains the most for its price.

use super::Plan;
use crate::Command;
use crate::content::Special;
use crate::run::{Actor, Item, Shop};

/// Gold that it keeps for gifts and tricks.
const RESERVE: i32 = 20;
/// What one more heal gains, in per cent of a mercenary, when it has none. It is less for each that it has.
const HEAL: f32 = 30.0;

impl Plan<'_> {
    pub fn has_vacancy(&self) -> bool {
        self.habits.hires && (self.sight.mercenaries().count() as i32) < self.sight.content.party.most_mercenaries
    }

    pub fn has_shop_ahead(&self) -> bool {
        let content = self.sight.content;
        !self.sight.has_orb() && (self.sight.depth() + 1..=content.deepest()).any(|depth| content.floor(depth).shop)
    }

    /// The depth of the nearest shop, on this floor or above, that has someone for hire.
    pub fn hiring_shop(&self) -> Option<(i32, &Shop)> {
        let shops =
            (1..=self.sight.depth()).rev().filter_map(|depth| Some((depth, self.sight.remembered_shop(depth)?)));
        shops.into_iter().find(|(_, shop)| !shop.offers.is_empty())
    }

    /// The next thing to do in `shop`, wherever the employer is now.
    pub fn errand(&self, shop: &Shop) -> Option<Command> {
        let sight = &self.sight;
        let sale = || {
            let mut pack = sight.employer().pack.iter();
            pack.find(|item| sight.sale_price(item) > 0 && self.is_spare(item)).map(|item| Command::Sell(item.uid))
        };
        self.hire(shop).or_else(sale).or_else(|| self.spend(shop))
    }

    /// Whether this floor's shop has, or may have, someone whom it could take on now.
    pub fn can_hire_here(&self) -> bool {
        self.has_vacancy() && self.sight.remembered_shop(self.sight.depth()).is_none_or(|it| self.hire(it).is_some())
    }

    fn hire(&self, shop: &Shop) -> Option<Command> {
        let sight = &self.sight;
        let offers = shop.offers.iter().filter(|_| self.has_vacancy());
        // One fights in front and the others over its shoulder, and two of a line would want the same gear.
        let is_front = |it: &Actor| it.stats.shot.is_none() && it.stats.melee.is_some_and(|arm| arm.range == 1);
        let has_front = self.allies.iter().any(|ally| is_front(ally));
        let line = |it: &Actor| sight.content[it.kind].line;
        let offer = offers.max_by_key(|offer| {
            let is_new = self.allies.iter().all(|ally| line(ally) != line(offer));
            (is_new, is_front(offer) != has_front, self.might(&sight.sheet(offer)) as i64)
        })?;
        let on_credit = sight.hire_price(offer) > sight.employer().gold;
        (!on_credit || sight.mercenaries().next().is_none()).then_some(Command::Hire { offer: offer.id, on_credit })
    }

    fn supply_gain(&self, item: &Item) -> f32 {
        let (content, held) = (self.sight.content, self.heals_held());
        let heals = |more: i32| (1..=more).map(|nth| HEAL / (held + nth) as f32).sum();
        match content[item.kind].special {
            _ if !self.habits.manages => 0.0,
            _ if self.heals(item) => heals(self.uses(item)),
            Some(Special::Recharge) => heals(content.employer.recharge),
            Some(Special::EnchantWeapon | Special::EnchantArmour) => 5.0,
            _ if self.is_spare(item) => 0.0,
            _ => 2.0,
        }
    }

    fn spend(&self, shop: &Shop) -> Option<Command> {
        let sight = &self.sight;
        let wares = shop.stock.iter().filter(|item| sight.has_room_for(item)).filter_map(|item| {
            let (gain, fee) = match self.best_wearer(item) {
                Some((wearer, gain)) if wearer.is_employer() => (gain, 0),
                Some((wearer, gain)) => (gain, sight.content.gift_fee(wearer.kind, item)),
                None if sight.content[item.kind].class.slot().is_some() => return None,
                None => (self.supply_gain(item), 0),
            };
            Some((Command::Buy(item.uid), gain, sight.price(item) + fee))
        });
        let smithing = sight.smithable().into_iter().filter_map(|(wearer, item)| {
            Some((Command::Smith(item.uid), self.plus_gain(wearer, item), sight.smith_price(item)?))
        });
        // The least gain for a gold piece that beats saving up: for a second mercenary, a third, or better wares.
        let least = match self.allies.len() {
            _ if !self.has_shop_ahead() => 0.01,
            0 | 1 if self.has_vacancy() => 0.2,
            _ if self.has_vacancy() => 0.11,
            _ => 0.04,
        };
        let affordable = wares.chain(smithing).filter(|&(_, _, price)| price + RESERVE <= sight.employer().gold);
        let bargains = affordable.map(|(command, gain, price)| (command, gain / price.max(1) as f32));
        bargains.filter(|&(_, ratio)| ratio >= least).max_by(|a, b| a.1.total_cmp(&b.1)).map(|(command, _)| command)
    }
}
