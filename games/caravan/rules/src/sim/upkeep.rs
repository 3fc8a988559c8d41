//! What each turn does by itself: clouds, poison, healing, the running out of things, and newcomers.

use super::{Dice, World, YOU};
use crate::Event;
use crate::content::{CloudKind, Element, Family, KindId, Status, Tile, Trait};
use crate::grid::Mask;
use crate::rays::SIGHT;
use crate::run::{Cause, Cloud, Side};
use crate::scene::harms;

/// Turns for which an unseen attacker's marker stays.
const MARKER_TURNS: u32 = 3;

impl World<'_> {
    pub(super) fn upkeep(&mut self) {
        self.run.turn += 1;
        self.flare_vents();
        self.drift_clouds();
        let you = self[YOU].pos;
        let is_near =
            |actor: &crate::run::Actor| actor.side == Side::Foe && actor.aware && actor.pos.distance(you) <= SIGHT;
        let calm = self.run.duel.is_none() && !self.scene().actors().any(is_near);
        for index in 0..self.count() {
            if !self[index].gone && !self.is_over() {
                self.tend(index, if self[index].side == Side::Party { calm } else { !self[index].aware });
            }
        }
        self.dry_puddles();
        let turn = self.run.turn;
        self.run.floor.markers.retain(|&(_, since)| turn < since + MARKER_TURNS);
        if self.run.duel.is_none() && !self.is_over() {
            self.regain_mp(calm);
            self.admit_newcomers();
        }
    }

    fn flare_vents(&mut self) {
        if self.run.floor.map.vents.is_empty() {
            return;
        }
        for pos in self.run.floor.map.vents.iter() {
            if self.scene().vent_flares(pos, 0) {
                // It burns now, and is still to be seen for the turn after.
                let amount = self.content.dungeon.vent_damage;
                self.run.floor.clouds.push(Cloud {
                    pos,
                    kind: CloudKind::Flame,
                    turns: 2,
                    spares: None,
                    maker: None,
                    dice: 2,
                    amount,
                });
            }
        }
    }

    fn drift_clouds(&mut self) {
        if self.run.floor.clouds.is_empty() {
            return;
        }
        // A death can bring a new cloud, which waits for the next turn.
        for cloud in self.run.floor.clouds.clone() {
            if let Some(index) = self.run.floor.index_at(cloud.pos).filter(|_| cloud.maker.is_some() || cloud.turns > 1)
            {
                self.breathe(index, &cloud);
            }
        }
        let clouds = &mut self.run.floor.clouds;
        clouds.iter_mut().for_each(|cloud| cloud.turns -= 1);
        let fog_lifts = clouds.iter().any(|cloud| cloud.turns <= 0 && cloud.kind == CloudKind::Fog);
        clouds.retain(|cloud| cloud.turns > 0);
        if fog_lifts {
            self.run.floor.reshade();
            self.look();
        }
    }

    fn breathe(&mut self, index: usize, cloud: &Cloud) {
        let rules = &self.content.combat;
        match cloud.kind {
            CloudKind::Healing => {
                let share = if index == YOU { self.content.employer.mist_heals_employer } else { cloud.amount };
                self.heal(index, (self[index].stats.max_hp * share + 99) / 100, true);
            }
            _ if !harms(cloud, &self[index]) => {}
            CloudKind::Mephitic => {
                if self.run.dice.percent(cloud.amount) {
                    self.afflict(index, Status::Confused, rules.mephitic_turns, 0);
                }
            }
            kind => {
                let element = if kind == CloudKind::Flame { Element::Fire } else { Element::Cold };
                let taken = self.scene().defence(&self[index]).takes(rules, element);
                let damage = self.run.dice.roll(cloud.dice, cloud.amount) * taken / 100;
                let blame =
                    self.blame(cloud.maker.map(|(id, kind, _)| (id, kind)), cloud.maker.map(|(.., spell)| spell));
                self.hurt(index, damage, element, blame, Cause::Cloud(kind));
            }
        }
    }

    fn tend(&mut self, index: usize, calm: bool) {
        let content = self.content;
        self[index].spells.iter_mut().for_each(|known| known.wait = (known.wait - 1).max(0));
        if self[index].has(Status::Radiant) {
            let (scene, source) = (self.scene(), &self[index]);
            let dose = source.statuses.strength(Status::Radiant);
            for foe in
                self.indices(|it| it.side != source.side && it.is_solid() && scene.ray(source.pos, it.pos).is_some())
            {
                self.poison(foe, dose, index, self.spell_behind(index, Status::Radiant));
            }
        }
        if self[index].poison > 0 {
            let damage = content.combat.poison_damage.at(self[index].poison);
            self[index].poison -= 1;
            self.hurt(
                index,
                damage,
                Element::Poison,
                self.blame(self[index].mind.poisoner, self[index].mind.venom),
                Cause::Poison,
            );
        }
        if self[index].hp < self[index].stats.max_hp && !self[index].gone {
            self.mend(index, calm);
        }
        for status in self[index].statuses.age() {
            self.cure(index, status);
        }
        if let Some(turns) = self[index].summoned.as_mut().and_then(|called| called.turns.as_mut()) {
            *turns -= 1;
            if *turns <= 0 {
                self.depart(index);
            }
        }
    }

    fn mend(&mut self, index: usize, calm: bool) {
        let (rules, actor) = (&self.content.combat, &mut self.run.floor.actors[index]);
        let max_hp = actor.stats.max_hp;
        let mut rate =
            if calm { max_hp * rules.rest_speed } else { max_hp } << u32::from(actor.stats.grants.regeneration);
        if actor.has(Status::Festering) {
            rate /= 2;
        }
        actor.mind.mending += rate;
        let whole = actor.mind.mending / (100 * rules.heal_every);
        actor.mind.mending %= 100 * rules.heal_every;
        if !actor.has(Status::DeathsDoor) {
            actor.hp = (actor.hp + whole).min(max_hp);
        }
        let regrows = actor.is(Trait::Regenerates) && !actor.has(Status::Burnt);
        let regrown = if regrows { (max_hp * self.content.bestiary.regeneration + 99) / 100 } else { 0 };
        let amount = regrown + actor.statuses.strength(Status::Regenerating);
        self.heal(index, amount, true);
    }

    fn dry_puddles(&mut self) {
        for nth in (0..self.run.floor.puddles.len()).rev() {
            let (place, turns) = &mut self.run.floor.puddles[nth];
            *turns -= 1;
            let (place, is_due) = (*place, *turns <= 0);
            if is_due && self.scene().actor_at(place).is_none_or(|actor| !actor.is(Trait::WaterOnly)) {
                self.run.floor.puddles.remove(nth);
                self.set_tile(place, Tile::Floor);
            }
        }
    }

    fn regain_mp(&mut self, calm: bool) {
        let (most, every) = (self[YOU].stats.max_mp, self.content.employer.mp_every);
        let employer = &mut self.run.employer;
        if employer.mp < most {
            employer.musing += if calm { self.content.combat.rest_speed } else { 1 };
            employer.mp = (employer.mp + employer.musing / every).min(most);
            employer.musing %= every;
        }
    }

    fn admit_newcomers(&mut self) {
        let (content, rules, turn) = (self.content, &self.content.dungeon, self.run.turn);
        let pursues = self.run.orb_lifted.is_some();
        let (since, every) =
            self.run.orb_lifted.map_or((0, rules.wanderer_every), |lifted| (lifted, rules.pursuer_every));
        if turn <= since || !(turn - since).is_multiple_of(every as u32) {
            return;
        }
        if self.scene().actors().filter(|actor| actor.mind.worthless).count() as i32 >= rules.most_entrants {
            return;
        }
        let depth = self.run.floor.depth;
        let fits = |&kind: &KindId| {
            let (row, [first, last]) = (&content[kind], content[kind].monster.as_ref().map_or([0; 2], |it| it.floors));
            let roams = ![Trait::WaterOnly, Trait::Immobile, Trait::Mimics].into_iter().any(|it| row.traits.has(it));
            let belongs = if pursues {
                last >= rules.pursuer_floor
            } else {
                (first..=last).contains(&depth) && row.hd <= depth + rules.hd_above_depth
            };
            row.family == Family::Monster && roams && belongs
        };
        let Some(kind) = self.run.dice.among(content.ids().filter(fits)) else { return };
        let you = self[YOU].pos;
        let Some(spot) =
            self.random_spot(Mask::around(you, SIGHT + 1)).filter(|&spot| !self.run.floor.visible.has(spot))
        else {
            return;
        };
        let Some(index) = self.spawn(kind, spot) else { return };
        (self[index].mind.worthless, self[index].mind.errand) = (true, Some(you));
        if pursues {
            self.emit(Event::Pursuer);
            // The Orb draws them all: each learns anew where it is.
            for pursuer in self.indices(|it| it.mind.worthless && it.side == Side::Foe) {
                (self[pursuer].aware, self[pursuer].mind.lead) = (true, Some((you, turn)));
            }
        }
    }
}
