//! Offers: the pool, the draw, and taking a card.

use super::World;
use crate::content::{ItemId, PassiveId, Side, Stat, WeaponId};
use crate::run::{Card, Carried, Offer, PastBuild, Run, Wielded, swap_level};
use crate::trial::Lean;
use crate::{Content, Event};

impl Card {
    /// A weapon is the same card whether or not it needs a swap.
    fn repeats(self, other: Self) -> bool {
        match (self, other) {
            (Self::Weapon(own) | Self::Swap(own), Self::Weapon(other) | Self::Swap(other)) => own == other,
            _ => self == other,
        }
    }
}

impl Run {
    /// To be called after any change of the build.
    pub(crate) fn rebuild(&mut self, content: &Content) {
        let old_max_hp = self.stats().max_hp;
        self.refresh(content);
        let max_hp = self.stats().max_hp;
        self.player.hp = (self.player.hp + (max_hp - old_max_hp).max(0.0)).min(max_hp);
        let weapons = self.build.weapons.iter().map(|weapon| (weapon.id, weapon.level)).collect();
        self.record.builds.pop_if(|last| last.from == self.clock);
        self.record.builds.push(PastBuild { from: self.clock, weapons, passives: self.build.passives.clone() });
    }

    fn weapon_card(&self, content: &Content, weapon: WeaponId) -> Option<(Card, f32)> {
        let (arm, build, weights) = (&content[weapon], &self.build, &content.cards.weights);
        if build.slot_of(weapon).is_some() {
            return (build.weapon_level(weapon) < arm.max_level())
                .then_some((Card::Weapon(weapon), weights.owned_weapon));
        }
        if arm.evolved || build.has_line(content, weapon) || !self.suits_lean(content, arm.side()) {
            return None;
        }
        if build.weapons.len() < self.stats().weapon_slots as usize {
            return Some((Card::Weapon(weapon), weights.new_weapon));
        }
        build.weapons.iter().any(|owned| !content[owned.id].evolved).then_some((Card::Swap(weapon), weights.swap))
    }

    fn suits_lean(&self, content: &Content, side: Side) -> bool {
        match self.aids.lean {
            None => true,
            Some(Lean::Yang) => side == Side::Yang,
            Some(Lean::Yin) => side == Side::Yin,
            Some(Lean::Mixed) => self.build.weapons_of(content, side) < self.stats().weapon_slots.div_ceil(2),
        }
    }

    fn passive_card(&self, content: &Content, passive: PassiveId) -> Option<(Card, f32)> {
        let (build, weights) = (&self.build, &content.cards.weights);
        let is_partner = |weapon: WeaponId| content[weapon].recipe.is_some_and(|recipe| recipe.passive == passive);
        let is_for_spoils = content[passive].effects.iter().all(|it| matches!(it.stat, Stat::Capture | Stat::Coins));
        let weight = match build.passive_level(passive) {
            0 if is_for_spoils && !content[self.stage].keeps_spoils() => return None,
            0 if build.passives.len() >= content.player.passive_slots as usize => return None,
            0 if build.weapons.iter().any(|weapon| is_partner(weapon.id)) => weights.partner_passive,
            0 if content.ids().any(is_partner) => weights.other_passive,
            0 => weights.utility_passive,
            level if level >= content[passive].max_level => return None,
            _ => weights.owned_passive,
        };
        Some((Card::Passive(passive), weight))
    }

    fn draw_cards(&mut self, content: &Content) -> Vec<Card> {
        let forced = self.aids.forced.take().and_then(|weapon| self.weapon_card(content, weapon));
        if let Some((card, _)) = forced {
            return vec![card];
        }
        let is_fresh = |card: Card| !self.barred.iter().any(|&barred| card.repeats(barred));
        let weapons = content.ids().filter_map(|weapon| self.weapon_card(content, weapon));
        let passives = content.ids().filter_map(|passive| self.passive_card(content, passive));
        let pool = weapons.chain(passives).filter(|&(card, _)| is_fresh(card)).collect();
        // Fillers repeat only when there is nothing else.
        let fillers = content.ids::<ItemId>().filter(|&item| content[item].filler).map(|item| (Card::Item(item), 1.0));
        let (fresh_fillers, stale_fillers): (Vec<_>, Vec<_>) = fillers.partition(|&(card, _)| is_fresh(card));

        let mut cards = Vec::new();
        for mut pile in [pool, fresh_fillers, stale_fillers] {
            while cards.len() < self.stats().cards as usize
                && let Some(drawn) = self.dice.cards.weighted(pile.iter().map(|&(_, weight)| weight))
            {
                cards.push(pile.remove(drawn).0);
            }
        }
        cards
    }
}

impl World<'_> {
    pub(super) fn open_offer(&mut self) {
        let run = &mut *self.run;
        if run.offers_due > 0
            && run.offer.is_none()
            && run.chest.is_none()
            && run.ending.is_none()
            && !run.doom_impends()
        {
            run.offers_due -= 1;
            self.deal(0);
        }
    }

    fn deal(&mut self, ticks: u32) {
        let cards = self.run.draw_cards(self.content);
        self.run.barred.clone_from(&cards);
        let ready = ticks >= self.content.cards.guard_ticks;
        self.run.offer =
            (!cards.is_empty()).then_some(Offer { cards, ticks, pauses: self.profile.pause_on_offer, ready });
        self.events.extend(self.run.offer.as_ref().map(|_| Event::Offered));
    }

    pub(super) fn age_offer(&mut self) {
        self.run.player.grace_ticks = self.run.player.grace_ticks.saturating_sub(1);
        if let Some(offer) = &mut self.run.offer {
            offer.ticks = offer.ticks.saturating_add(1);
            offer.ready = offer.ticks >= self.content.cards.guard_ticks;
        }
    }

    pub(super) fn reroll_offer(&mut self) {
        self.run.rerolls -= 1;
        self.deal(0);
    }

    pub(super) fn skip_offer(&mut self) {
        self.events.push(Event::Skipped);
        self.close_offer();
    }

    fn close_offer(&mut self) {
        self.run.offer = None;
        self.run.player.grace_ticks = self.content.cards.grace_ticks;
        self.open_offer();
    }

    /// `slot` matters for a swap alone.
    pub(super) fn take_card(&mut self, place: u8, slot: u8) {
        let Some(&card) = self.run.offer.as_ref().and_then(|offer| offer.cards.get(usize::from(place))) else { return };
        self.events.push(Event::Picked(card));
        let (content, build) = (self.content, &mut self.run.build);
        let raise = |level: &mut u8, top: u8| *level = level.saturating_add(1).min(top);
        match card {
            Card::Weapon(id) => match build.slot_of(id) {
                Some(slot) => raise(&mut build.weapons[slot].level, content[id].max_level()),
                None => build.weapons.push(Wielded::new(id, 1)),
            },
            Card::Swap(id) => {
                let level = swap_level(build.weapons[usize::from(slot)].level).min(content[id].max_level());
                self.replace_weapon(slot.into(), Wielded::new(id, level));
            }
            Card::Passive(id) => match build.passives.iter_mut().find(|carried| carried.id == id) {
                Some(carried) => raise(&mut carried.level, content[id].max_level),
                None => build.passives.push(Carried { id, level: 1 }),
            },
            Card::Item(item) => self.receive(item),
        }
        if !matches!(card, Card::Item(_)) {
            self.run.rebuild(content);
        }
        self.close_offer();
    }

    pub(super) fn replace_weapon(&mut self, slot: usize, new: Wielded) {
        let old = std::mem::replace(&mut self.run.build.weapons[slot], new);
        self.withdraw(old.id);
    }
}
