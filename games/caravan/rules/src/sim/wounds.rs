//! Damage, healing and statuses.

use super::{Dice, World, YOU};
use crate::content::{Element, Inflict, KindId, SpellId, Status, Trait};
use crate::run::{Activity, ActorId, Cause, Order, Side, SpellTally};
use crate::{Act, Event, Halt};

/// Who is behind some damage. It may have left the floor or died since.
#[derive(Clone, Copy, Debug)]
pub(super) struct Blame {
    pub index: Option<usize>,
    pub kind: Option<KindId>,
    /// The spell that the damage is counted towards.
    pub spell: Option<SpellId>,
}

impl World<'_> {
    pub(super) fn blame(&self, maker: Option<(ActorId, KindId)>, spell: Option<SpellId>) -> Blame {
        Blame { index: maker.and_then(|(id, _)| self.find(id)), kind: maker.map(|(_, kind)| kind), spell }
    }

    /// The one who answers for an actor: its caster if it was summoned.
    pub(super) fn master(&self, index: usize) -> usize {
        self[index].summoned.and_then(|called| self.find(called.by)).unwrap_or(index)
    }

    /// Damage from an attack that has been reported.
    pub(super) fn wound(&mut self, on: usize, damage: i32, element: Element, by: Option<usize>, cause: Cause) {
        let spell = if let Cause::Spell(spell) = cause { Some(spell) } else { None };
        self.take(on, damage, element, Blame { index: by, kind: by.map(|by| self[by].kind), spell }, cause);
    }

    /// Damage that no attack deals.
    pub(super) fn hurt(&mut self, on: usize, damage: i32, element: Element, blame: Blame, cause: Cause) {
        if damage > 0 && !self[on].gone && !self[on].has(Status::DeathsDoor) {
            self.tell(on, |who| Event::Hurt { who, damage, cause });
            self.take(on, damage, element, blame, cause);
        }
    }

    fn take(&mut self, on: usize, damage: i32, element: Element, blame: Blame, cause: Cause) {
        if damage <= 0 || self[on].gone {
            return;
        }
        let rules = &self.content.party;
        let was = (self[on].is_below(rules.crisis), self[on].is_below(rules.fall_back_below));
        self.tally(on, damage.min(self[on].hp), blame);
        self[on].hp -= damage;
        let mirrors = self[on].has(Status::Mirror) && cause != Cause::Mirror;
        let mirror = Blame { index: Some(on), kind: Some(self[on].kind), spell: self.spell_behind(on, Status::Mirror) };
        if self[on].hp <= 0 {
            self.die(on, blame.index, blame.kind, cause);
        } else {
            self.flinch(on, element, blame, cause, was);
        }
        if let Some(source) = blame.index.filter(|&source| mirrors && self[source].side != self[on].side) {
            self.hurt(source, damage, Element::Physical, mirror, Cause::Mirror);
        }
    }

    /// The spell of its own that gives an actor `status`.
    pub(super) fn spell_behind(&self, index: usize, status: Status) -> Option<SpellId> {
        let mut spells = self[index].spells.iter().map(|known| known.spell);
        spells.find(|&spell| self.content[spell].inflicts.is_some_and(|it| it.status == status))
    }

    fn tally(&mut self, on: usize, damage: i32, blame: Blame) {
        let Some(by) = blame.index else { return };
        let (side, master) = (self[by].side, self.master(by));
        if side == self[on].side {
            self.run.record.friendly_damage += if side == Side::Party && by != YOU { damage } else { 0 };
            return;
        }
        let spell = self[by].summoned.map(|called| called.spell).or(blame.spell);
        if let Some(duel) = &mut self.run.duel {
            duel.damage[side as usize] += damage;
            spell.into_iter().for_each(|spell| self.spell_tally(side, spell, 0, damage));
        } else if side == Side::Party {
            self[on].mind.wounds[usize::from(master != YOU)] += damage;
            match self.companion(master) {
                Some(companion) => companion.damage += damage,
                None => self.run.record.employer_damage += damage,
            }
        }
    }

    pub(super) fn spell_tally(&mut self, side: Side, spell: SpellId, casts: i32, damage: i32) {
        let Some(tallies) = self.run.duel.as_mut().map(|duel| &mut duel.spells[side as usize]) else { return };
        match tallies.iter_mut().find(|tally| tally.spell == spell) {
            Some(tally) => (tally.casts, tally.damage) = (tally.casts + casts, tally.damage + damage),
            None => tallies.push(SpellTally { spell, casts, damage }),
        }
    }

    /// What damage that does not kill sets off. `was` tells whether it was in crisis, and falling back, before.
    fn flinch(&mut self, on: usize, element: Element, blame: Blame, cause: Cause, was: (bool, bool)) {
        let (content, struck) = (self.content, matches!(cause, Cause::Blow | Cause::Spell(_)));
        let sleeps_it_off =
            cause == Cause::Poison && self.run.activity == Some(Activity::Rest) && !self[on].is_below(50);
        if self[on].side == Side::Party && !sleeps_it_off {
            self.interrupt(Halt::Hurt);
        }
        self.rouse(on, self[blame.index.unwrap_or(on)].pos);
        if self[on].is_hired() {
            let stands_fast = matches!(self[on].order(), Order::Attack(_) | Order::Hold(_)) || self.run.duel.is_some();
            if !was.1 && !stands_fast && self[on].is_below(content.party.fall_back_below) {
                self.did(on, Act::FallsBack);
            } else if !was.0 && self[on].is_below(content.party.crisis) {
                self.did(on, Act::Crisis);
            }
        }
        if element == Element::Fire {
            if self[on].statuses.remove(Status::IceArmour) {
                self.did(on, Act::Melts);
            }
            if self[on].is(Trait::Regenerates) {
                self.afflict(on, Status::Burnt, content.bestiary.burnt_turns, 0);
            }
        }
        if struck && self[on].is(Trait::Blinks) && self.run.dice.percent(content.bestiary.blink) {
            self.blink(on);
        }
        if self[on].mind.spent {
            return;
        }
        if struck && self[on].is(Trait::Splits) {
            self.split(on);
        }
        if let Some(spell) = content[self[on].kind].monster.as_ref().and_then(|it| it.at_half.as_ref())
            && self[on].hp * 2 <= self[on].stats.max_hp
        {
            self[on].mind.spent = true;
            self.cast(on, spell.id, self[on].pos, self[on].stats.power, None);
        }
    }

    fn split(&mut self, parent: usize) {
        let spot = self.scene().side_steps(&self[parent]).next();
        let Some(spot) = spot.filter(|_| self[parent].hp > 1) else { return };
        self[parent].mind.spent = true;
        let mut half = self[parent].clone();
        half.hp /= 2;
        self[parent].hp -= half.hp;
        (half.id, half.pos) = (ActorId(self.run.next_serial()), spot);
        (half.mind.worthless, half.mind.next) = (true, self.run.clock + crate::run::TURN);
        half.mind.carried.clear();
        let half = self.run.floor.add(half);
        self.did(parent, Act::Splits);
        let by = self.who(parent);
        self.tell(half, |who| Event::Summoned { who, by });
    }

    pub(super) fn heal(&mut self, index: usize, amount: i32, quiet: bool) {
        let actor = &mut self[index];
        if actor.gone || actor.has(Status::DeathsDoor) {
            return;
        }
        let amount = if actor.has(Status::Festering) { amount / 2 } else { amount }.min(actor.stats.max_hp - actor.hp);
        if amount > 0 {
            actor.hp += amount;
            self.tell(index, |who| Event::Healed { who, amount, quiet });
        }
    }

    pub(super) fn poison(&mut self, on: usize, dose: i32, by: usize, spell: Option<SpellId>) {
        if dose <= 0 || self[on].gone || self.scene().defence(&self[on]).resists.poison > 0 {
            return;
        }
        if self[on].poison == 0 {
            self.did(on, Act::Poisoned);
        }
        let master = self.master(by);
        self[on].poison = (self[on].poison + dose).min(self.content.combat.poison_cap);
        self[on].mind.venom = spell;
        self[on].mind.poisoner = Some((self[master].id, self[master].kind));
    }

    pub(super) fn inflict(&mut self, on: usize, inflict: Inflict, strength: i32, by: usize) {
        let eyeless = inflict.status == Status::Blind && !self[on].stats.traits.is_living();
        if !eyeless && self.run.dice.percent(inflict.chance) {
            if inflict.status == Status::Afraid {
                self[on].mind.feared = Some(self[by].id);
            }
            self.afflict(on, inflict.status, inflict.turns, strength);
        }
    }

    pub(super) fn afflict(&mut self, on: usize, status: Status, mut turns: i32, strength: i32) {
        let actor = &mut self.run.floor.actors[on];
        if status == Status::Paralysed {
            if actor.has(Status::Steeled) || actor.has(Status::Paralysed) {
                return;
            }
            turns = turns.min(self.content.combat.longest_paralysis);
        }
        if matches!(status, Status::Paralysed | Status::Confused | Status::Afraid) {
            actor.windup = None;
        }
        let is_new = !actor.has(status);
        actor.statuses.add(status, turns, strength);
        if is_new && !actor.gone {
            self.tell(on, |who| Event::Gained { who, status });
        }
    }

    pub(super) fn cure(&mut self, index: usize, status: Status) {
        if self[index].statuses.remove(status) {
            self.tell(index, |who| Event::Lost { who, status });
            if status == Status::Paralysed {
                let turns = self.content.combat.paralysis_immunity;
                self[index].statuses.add(Status::Steeled, turns, 0);
            }
        }
    }
}
