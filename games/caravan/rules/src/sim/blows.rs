//! Melee and launchers.

use super::{Dice, World, YOU};
use crate::content::{Class, Ego, Element, Inflict, Status, Trait};
use crate::run::{Arm, Cause, Side, TURN, Thing};
use crate::scene::is_hidden_from;
use crate::{Act, Blow, Event, Gait, Landing};

impl World<'_> {
    /// One melee action. Returns its time.
    pub(super) fn melee(&mut self, by: usize, on: usize) -> i32 {
        let Some(arm) = self[by].stats.melee else { return TURN as i32 };
        self.reveal(by, on, false);
        let (from, place) = (self[by].pos, self[on].pos);
        for attack in arm.attacks.into_iter().filter(|&attack| attack > 0) {
            if !self[by].gone && !self[on].gone && self[on].pos == place {
                let stab = self.scene().stab(&self[by], &self[on]);
                self.blow(by, on, &arm, attack, if stab > 1 { Blow::Stab(stab) } else { Blow::Melee });
            }
        }
        if arm.class == Some(Class::Axe) || self[by].is(Trait::Cleaves) {
            let side = self[by].side;
            for other in self.indices(|it| it.side != side && it.is_solid() && it.pos.distance(from) == 1) {
                if other != on && !self[by].gone && !self[other].gone {
                    self.blow(by, other, &arm, arm.attacks[0], Blow::Cleave);
                }
            }
        }
        // A sleeper killed by a stab makes no sound.
        if !(self[on].gone && !self[on].aware && self[by].is(Trait::Stabs)) {
            self.noise(place, self.content.combat.fight_noise);
        }
        if self[by].is(Trait::Flits) && !self[by].gone {
            let away = self.scene().side_steps(&self[by]).filter(move |step| step.distance(place) > 1);
            if let Some(step) = self.run.dice.among(away) {
                self.relocate(by, step, Gait::Walk);
            }
        }
        arm.time
    }

    pub(super) fn shoot(&mut self, by: usize, at: usize) -> i32 {
        let Some(arm) = self[by].stats.shot else { return TURN as i32 };
        let place = self.scene().landfall(&self[by], self[at].pos);
        let on = self.run.floor.index_at(place).unwrap_or(at);
        self.reveal(by, on, true);
        self.blow(by, on, &arm, arm.attacks[0], Blow::Shot);
        self.noise(place, self.content.combat.fight_noise);
        arm.time
    }

    /// An attack gives away where an unseen attacker stands.
    pub(super) fn reveal(&mut self, by: usize, on: usize, shooting: bool) {
        let (place, target) = (self[by].pos, self[on].id);
        let mind = &mut self[by].mind;
        (mind.struck_from, mind.shooting, mind.target) = (Some(place), shooting, Some(target));
        if self[by].side == Side::Foe && is_hidden_from(&self[YOU], &self[by]) && self.run.floor.visible.has(place) {
            self.run.floor.markers.retain(|&(marked, _)| marked != place);
            self.run.floor.markers.push((place, self.run.turn));
        }
    }

    /// Rolls to hit, then for repelled missiles, then for shields.
    pub(super) fn roll_landing(
        &mut self,
        by: usize,
        on: usize,
        accuracy: i32,
        missile: bool,
        blockable: bool,
    ) -> Landing {
        let scene = self.scene();
        let defence = scene.defence(&self[on]);
        let chance = defence.hit_chance(&self.content.combat, accuracy, scene.is_unsighted(&self[by], &self[on]));
        if !self.run.dice.percent(chance) {
            Landing::Missed
        } else if missile && self.run.dice.percent(defence.repel) {
            Landing::Repelled
        } else if blockable && (self.run.dice.percent(defence.block) || self.is_covered(on)) {
            Landing::Blocked
        } else {
            Landing::Hit
        }
    }

    /// Whether a neighbour takes the blow on its shield.
    fn is_covered(&mut self, on: usize) -> bool {
        let mut neighbours = self[on].pos.neighbours().filter_map(|place| self.run.floor.index_at(place));
        let is_warden = |&it: &usize| self[it].is(Trait::Covers) && self[it].side == self[on].side && self[it].aware;
        let Some(warden) = neighbours.find(is_warden) else { return false };
        let covers = self.run.dice.percent(self.content.bestiary.cover);
        if covers {
            self.did(warden, Act::Covers);
        }
        covers
    }

    fn blow(&mut self, by: usize, on: usize, arm: &Arm, attack: i32, blow: Blow) {
        let rules = &self.content.combat;
        let stab = if let Blow::Stab(times) = blow { times } else { 1 };
        let helpless = stab > 1 && (self[on].has(Status::Asleep) || self[on].has(Status::Paralysed));
        let landing =
            if helpless { Landing::Hit } else { self.roll_landing(by, on, arm.accuracy, blow == Blow::Shot, true) };
        let defence = self.scene().defence(&self[on]);
        let mut damage = 0;
        if landing == Landing::Hit {
            let scale = self.scene().damage_scale(&self[by], &self[on], true);
            let scale = if blow == Blow::Cleave { scale * rules.cleave / 100 } else { scale };
            let ac = if arm.class == Some(Class::Mace) { defence.ac * rules.mace_ac / 100 } else { defence.ac };
            let dice = &mut self.run.dice;
            damage = (dice.roll(1, attack) + dice.roll(1, arm.weapon)) * stab * scale / 100;
            damage = (damage - if helpless { 0 } else { dice.range(0, ac) }).max(0);
            damage += damage * defence.brand_bonus(rules, arm) / 100;
        }
        let element = match arm {
            _ if arm.has(Ego::Flaming) => Element::Fire,
            _ if arm.has(Ego::Freezing) => Element::Cold,
            _ => Element::Physical,
        };
        let damage = self.report(by, on, blow, landing, damage, element);
        let drained = damage.min(self[on].hp) / rules.vampiric_over;
        self.wound(on, damage, element, Some(by), Cause::Blow);
        if damage > 0 && arm.has(Ego::Vampiric) && defence.traits.is_living() {
            self.heal(by, drained, false);
        }
        if self[on].gone || self[by].gone {
            return;
        }
        self.rouse(on, self[by].pos);
        if landing == Landing::Hit {
            self.follow_through(by, on, arm, damage);
        } else if landing == Landing::Missed && matches!(blow, Blow::Melee | Blow::Stab(_)) {
            self.riposte(on, by);
        }
    }

    /// Tells of an attack, and gives the damage that it deals after death's door.
    pub(super) fn report(
        &mut self,
        by: usize,
        on: usize,
        blow: Blow,
        landing: Landing,
        damage: i32,
        element: Element,
    ) -> i32 {
        let damage = if self[on].has(Status::DeathsDoor) { 0 } else { damage };
        if self.shows(by) || self.shows(on) {
            let stats = &self[by].stats;
            let arm = match blow {
                Blow::Spell(_) => None,
                Blow::Shot => stats.shot,
                _ => stats.melee,
            };
            let weapon = arm.and_then(|arm| arm.item);
            self.emit(Event::Struck { by: self.who(by), on: self.who(on), blow, weapon, landing, damage, element });
        }
        damage
    }

    /// What a blow that lands does besides its damage.
    fn follow_through(&mut self, by: usize, on: usize, arm: &Arm, damage: i32) {
        if damage > 0 {
            if arm.has(Ego::Venom) {
                self.poison(on, self.content.combat.venom_ego, by, None);
            }
            let inflicts: Option<Inflict> = self.content[self[by].kind].monster.as_ref().and_then(|it| it.inflicts);
            inflicts.into_iter().for_each(|inflict| self.inflict(on, inflict, 0, by));
        }
        if self[by].is(Trait::Drags) {
            self.drag(by, on);
        }
        if on == YOU && !self[by].mind.spent {
            self.steal(by);
        }
    }

    fn riposte(&mut self, by: usize, on: usize) {
        let Some(arm) = self[by].stats.melee.filter(|arm| arm.class == Some(Class::LongBlade)) else { return };
        let can = self.scene().can_strike(&self[by], &self[on]) && !self[by].has(Status::Paralysed);
        if can && self.run.dice.percent(self.content.combat.riposte) {
            self.blow(by, on, &arm, arm.attacks[0], Blow::Riposte);
        }
    }

    fn steal(&mut self, thief: usize) {
        let thing = if self[thief].is(Trait::StealsGold) {
            let gold = self.run.employer.gold.min(self.content.bestiary.theft * self[thief].hd);
            self.book(crate::run::Account::Stolen, gold);
            self[thief].mind.gold += gold;
            (gold > 0).then_some(Thing::Gold(gold))
        } else if self[thief].is(Trait::StealsPotion) {
            let potions = self.run.employer.pack.iter().filter(|item| self.content[item.kind].class == Class::Potion);
            let potion = self.run.dice.among(potions.map(|potion| potion.uid)).and_then(|uid| self.take_one(uid));
            self[thief].mind.carried.extend(potion);
            potion.map(Thing::Item)
        } else {
            None
        };
        if let Some(thing) = thing {
            self[thief].mind.spent = true;
            self.emit(Event::Stole { by: self.who(thief), thing });
            if matches!(thing, Thing::Item(_)) {
                self.blink(thief);
            }
        }
    }
}
