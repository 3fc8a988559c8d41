//! Gold: the ledger, shops and the toll.

use madang_core::Rng;

use super::{World, YOU, note};
use crate::Event;
use crate::dungeon::Maker;
use crate::run::{Account, ActorId, Uid};

impl World<'_> {
    /// Moves gold in or out of the purse.
    pub(super) fn book(&mut self, account: Account, gold: i32) {
        self.run.record.ledger[account as usize] += gold;
        self.run.employer.gold += if account.is_income() { gold } else { -gold };
    }

    pub fn enter_shop(&mut self) {
        if self.run.floor.shop.as_ref().is_some_and(|shop| !shop.visited) {
            let depth = self.run.floor.depth;
            let mut forms: Vec<_> = self.run.mercenaries().map(|(_, ally)| ally.kind).collect();
            if forms.is_empty() {
                forms.push(self.content.form_for(self.run.line, depth + self.content.economy.hire_hd));
            }
            let dice = Rng::stream(self.run.seed, &format!("shop {depth}"));
            let mut maker = Maker { content: self.content, depth, dice, serial: &mut self.run.serial };
            let (stock, offers) = (maker.stock(&forms), maker.offers());
            stock.iter().for_each(|item| note(&mut self.run.record.found, item.kind));
            offers.iter().for_each(|offer| note(&mut self.run.record.met, offer.kind));
            if let Some(shop) = &mut self.run.floor.shop {
                (shop.stock, shop.offers, shop.visited) = (stock, offers, true);
            }
        }
        self.emit(Event::EnteredShop);
    }

    pub(super) fn buy(&mut self, uid: Uid) {
        let Some(stock) = self.run.floor.shop.as_mut().map(|shop| &mut shop.stock) else { return };
        let Some(item) = stock.iter().position(|item| item.uid == uid).map(|place| stock.remove(place)) else { return };
        let price = self.scene().price(&item);
        self.book(Account::Bought, price);
        self.stow(item);
        self.emit(Event::Bought { item, price });
    }

    pub(super) fn sell(&mut self, uid: Uid) {
        if let Some(item) = self.take_one(uid) {
            let price = self.scene().sale_price(&item);
            self.book(Account::Sold, price);
            self.emit(Event::Sold { item, price });
        }
    }

    pub(super) fn hire(&mut self, id: ActorId, on_credit: bool) {
        let Some(offers) = self.run.floor.shop.as_mut().map(|shop| &mut shop.offers) else { return };
        let Some(offer) = offers.iter().position(|offer| offer.id == id).map(|place| offers.remove(place)) else {
            return;
        };
        let price = self.scene().hire_price(&offer);
        if on_credit {
            self.run.employer.debt += price * self.content.economy.credit;
        } else {
            self.book(Account::Hires, price);
        }
        self.enlist(offer, self[YOU].pos, price, on_credit);
    }

    pub(super) fn smith(&mut self, uid: Uid) {
        let scene = self.scene();
        if let Some(price) = scene.belonging(uid).and_then(|item| scene.smith_price(item)) {
            self.book(Account::Smith, price);
            self.improve(uid, |item| item.plus += 1);
        }
    }

    pub(super) fn pay_toll(&mut self) {
        if let Some(keeper) = self.scene().toll_keeper().and_then(|keeper| self.find(keeper.id)) {
            let toll = self.content.bestiary.toll;
            self.book(Account::Toll, toll);
            self.emit(Event::PaidToll(toll));
            self.depart(keeper);
        }
    }
}
