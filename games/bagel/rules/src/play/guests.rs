//! Guests, their orders, and the courier.

use madang_core::Rng;

use super::dropper::charge;
use super::{Play, credit};
use crate::build::whole;
use crate::content::{Condition, Id, RegularId, SideGoal, Stat, ticks};
use crate::shop::{Baked, Guest};
use crate::{Event, Fit, Phase, Refusal};

impl Play<'_> {
    pub(super) fn tend_guests(&mut self) {
        let rate = self.stat(Stat::ArrivalRate) / 60.0;
        let shop = &mut self.state.shop;
        shop.turnover = shop.turnover.saturating_sub(1);
        for (seat, place) in shop.seats.iter_mut().enumerate() {
            let is_fed_up = |guest: &mut Guest| {
                guest.waited += 1;
                guest.patience.is_some_and(|patience| guest.waited >= patience)
            };
            if let Some(guest) = place.take_if(is_fed_up) {
                shop.turnover = ticks(self.content.orders.turnover_s);
                self.state.receipt.tally.guests_lost += 1;
                self.events.push(Event::GuestLeft { seat: seat as u8, guest });
            }
        }
        let free = shop.seats.iter().position(Option::is_none).filter(|_| shop.turnover == 0);
        if self.state.phase == Phase::Open
            && charge(&mut shop.arrival, rate, free.is_some())
            && let Some(seat) = free
        {
            self.seat_guest(seat as u8);
        }
    }

    pub(super) fn seat_guest(&mut self, seat: u8) {
        // One roll a guest, so that what this guest needs moves no later one.
        let mut dice = Rng::stream(self.state.dice.guests.next_u64(), "guest");
        let (id, look) = (self.state.shop.next_id(), dice.next_u32() as u16);
        let (orders, seen) = (&self.content.orders, self.seen());
        let finale = &orders.finale;
        let guest = if seen.finale_is_due() && !self.is_seated(finale.regular_id) {
            Guest {
                id,
                regular: Some(finale.regular_id),
                look,
                tier: finale.tier,
                flavour: None,
                patience: None,
                waited: 0,
            }
        } else {
            let below_top = dice.weighted(orders.tier_weights.iter().rev().copied()).unwrap_or(0) as u8;
            let tier = self.state.build.top_tier().saturating_sub(below_top).max(1);
            let names_flavour = dice.chance(orders.flavour_chance);
            let named = dice.pick(seen.menu()).copied().filter(|_| names_flavour);
            let regular = self.pick_regular(&mut dice);
            let favourite = regular.map(|regular| self.content[regular].favourite_id);
            let flavour = favourite.filter(|favourite| seen.menu().contains(favourite)).or(named);
            let facts =
                self.facts.with(Condition::Regular, regular.is_some()).with(Condition::Stranger, regular.is_none());
            let patience = Some(ticks(self.state.build.when(Stat::Patience, facts)));
            Guest { id, regular, look, tier, flavour, patience, waited: 0 }
        };
        self.state.shop.seats[usize::from(seat)] = Some(guest);
        self.events.push(Event::GuestArrived { seat });
    }

    fn is_seated(&self, regular: RegularId) -> bool {
        self.state.shop.guests().any(|(_, guest)| guest.regular == Some(regular))
    }

    fn pick_regular(&self, dice: &mut Rng) -> Option<RegularId> {
        if !dice.chance(self.stat(Stat::RegularChance) as f32) {
            return None;
        }
        let free = self.content.ids().filter(|&regular| self.seen().has_joined(regular) && !self.is_seated(regular));
        let (locals, followers): (Vec<RegularId>, Vec<RegularId>) =
            free.partition(|&regular| self.content[regular].home() == self.state.profile.planet);
        let is_local = dice.chance(self.content.orders.local_share);
        dice.pick(if (is_local && !locals.is_empty()) || followers.is_empty() { &locals } else { &followers }).copied()
    }

    pub(super) fn serve(&mut self, slot: u8, seat: u8) -> Result<(), Refusal> {
        let quote = self.seen().quote(slot, seat)?;
        let bagel = *self.state.shop.rack.get(slot).ok_or(Refusal::EmptySlot)?;
        let guest = self.state.shop.seats[usize::from(seat)].ok_or(Refusal::EmptySeat)?;
        let facts = self.seen().sale_facts(&bagel, Some(&guest));
        let gift_chance = self.state.build.when(Stat::GiftChance, facts) as f32;
        let gives = guest.regular.is_some() && self.state.dice.luck.chance(gift_chance);
        let gift = if gives { (quote.total() as f64 * (self.content.orders.gift_value - 1.0)) as u64 } else { 0 };
        let is_exact = quote.fit == Fit::Exact;

        self.state.shop.seats[usize::from(seat)] = None;
        self.state.shop.turnover = ticks(self.content.orders.turnover_s);
        let tally = &mut self.state.receipt.tally;
        tally.orders += 1;
        tally.exact_orders += u64::from(is_exact);
        credit(&mut tally.order_coins, quote.coins);
        credit(&mut tally.tip_coins, quote.tip.saturating_add(gift));
        let now = self.state.ticks_played();
        self.state.record.first_serve.get_or_insert(now);
        self.sell(slot, quote.total().saturating_add(gift));
        self.events.push(Event::Served { slot, seat, guest, bagel, quote, gift });

        if let Some(regular) = guest.regular {
            self.bond_with(regular, quote.bond, seat);
        }
        if is_exact {
            self.fill_tray(whole(self.state.build.when(Stat::ExactDough, facts)), Some(seat), None);
        }
        self.count_for_side_goal(&bagel, is_exact);
        if guest.is_finale() {
            self.state.phase = Phase::Ending;
        }
        Ok(())
    }

    pub(super) fn send_by_courier(&mut self, slot: u8) -> Result<(), Refusal> {
        let coins = self.seen().courier_quote(slot)?.coins;
        let bagel = *self.state.shop.rack.get(slot).ok_or(Refusal::EmptySlot)?;
        self.state.receipt.tally.courier_sales += 1;
        credit(&mut self.state.receipt.tally.courier_coins, coins);
        self.sell(slot, coins);
        self.events.push(Event::Couriered { slot, bagel, coins });
        Ok(())
    }

    fn sell(&mut self, slot: u8, coins: u64) {
        let (bagel, receipt) = (self.state.shop.rack.take(slot), &mut self.state.receipt);
        if coins > receipt.best_coins {
            (receipt.best, receipt.best_coins) = (bagel, coins);
        }
        self.earn(coins);
    }

    fn bond_with(&mut self, regular: RegularId, bond: f64, seat: u8) {
        let before = self.seen().hearts(regular);
        self.state.profile.bonds[regular.index()] += bond;
        self.state.record.bond_gained += bond;
        for hearts in before + 1..=self.seen().hearts(regular) {
            self.state.receipt.hearts.push(regular);
            self.events.push(Event::Heart { seat, regular, hearts });
        }
    }

    fn count_for_side_goal(&mut self, bagel: &Baked, is_exact: bool) {
        let planet = self.planet();
        let progress = self.state.profile.here_mut();
        let counts = match planet.side_goal {
            SideGoal::ServeTier { tier } => bagel.tier >= tier,
            SideGoal::ExactOrders { .. } => is_exact,
            SideGoal::RipeServed { tier, .. } => bagel.tier >= tier && bagel.is_ripe(),
            SideGoal::EachFlavour { tier } => {
                let is_new = |flavour: &_| planet.menu.contains(flavour) && !progress.flavours.contains(flavour);
                let flavour = bagel.flavour.filter(is_new).filter(|_| bagel.tier >= tier);
                progress.flavours.extend(flavour);
                false
            }
            SideGoal::Hearts { .. } | SideGoal::Finals {} => false,
        };
        progress.orders = progress.orders.saturating_add(counts.into());
    }
}
