//! Casting, and each effect that a spell can have.

use super::{Dice, World};
use crate::content::*;
use crate::grid::Pos;
use crate::run::{Actor, ActorId, Cause, Cloud, Item, Summoned, TURN, Windup};
use crate::{Act, Blow, Event, Gait, Landing};

impl World<'_> {
    /// Casts, or marks, one of an actor's own spells. Returns the time.
    pub(super) fn cast_known(&mut self, by: usize, id: SpellId, target: usize) -> i32 {
        let (spell, aim) = (&self.content[id], self[target].pos);
        let Some(known) = self[by].spells.iter_mut().find(|known| known.spell == id) else { return TURN as i32 };
        known.wait = known.cooldown;
        if known.marked {
            let tiles = self.scene().area(&self[by], spell, aim);
            let is_seen = tiles.iter().any(|&place| self.run.floor.visible.has(place));
            self[by].windup = Some(Windup { spell: id, aim, tiles, since: self.run.actions });
            if is_seen {
                self.emit(Event::Marked { by: self.who(by), spell: id });
            }
            return TURN as i32;
        }
        let cost = spell.hp_cost + self[by].stats.grants.hp_cost;
        self[by].hp = (self[by].hp - cost).max(1);
        if spell.is_hostile() {
            self.reveal(by, target, false);
        }
        self.cast(by, id, aim, self[by].stats.power, None);
        if matches!(spell.effect, Effect::Harm | Effect::Halve) {
            self.fire_sphere(by, target);
        }
        spell.time * self[by].stats.cast_time / 100
    }

    /// Makes the attack that an actor marked.
    pub(super) fn release(&mut self, by: usize) {
        if let Some(windup) = self[by].windup.take() {
            self.cast_on(by, windup.spell, windup.aim, windup.tiles, self[by].stats.power, None);
        }
    }

    pub(super) fn cast(&mut self, by: usize, id: SpellId, aim: Pos, power: i32, item: Option<ItemId>) {
        let area = self.scene().area(&self[by], &self.content[id], aim);
        self.cast_on(by, id, aim, area, power, item);
    }

    fn cast_on(&mut self, by: usize, id: SpellId, aim: Pos, area: Vec<Pos>, power: i32, item: Option<ItemId>) {
        let spell = &self.content[id];
        self.spell_tally(self[by].side, id, 1, 0);
        if self.shows(by) || (self.events.is_some() && area.iter().any(|&place| self.run.floor.visible.has(place))) {
            self.emit(Event::Cast { by: self.who(by), spell: id, aim, area: area.clone(), item });
        }
        let sides = spell.sides(&self[by].stats, power);
        match (spell.effect, self.run.floor.index_at(aim)) {
            (Effect::Harm | Effect::Halve | Effect::Afflict, _) => self.strike_area(by, id, &area, power),
            (Effect::Buff | Effect::BuffOther, Some(on)) => {
                spell.inflicts.into_iter().for_each(|it| self.inflict(on, it, sides, by))
            }
            (Effect::Heal | Effect::HealOther, Some(on)) => {
                let amount = self.run.dice.roll(spell.dice, sides) + spell.bonus;
                self.heal(on, amount, false);
            }
            (Effect::Cure, Some(on)) => {
                self[on].poison = 0;
                self.did(on, Act::Cured);
                Status::ALL.into_iter().filter(|status| status.is_harmful()).for_each(|status| self.cure(on, status));
            }
            (Effect::Cloud, _) => self.spread_cloud(by, id, &area, sides),
            (Effect::Summon, _) => self.summon(by, id, power),
            (Effect::Abjure, _) => self.abjure(by, spell, sides),
            (Effect::BlinkClose | Effect::BlinkRange | Effect::BlinkSafe, Some(foe)) => {
                if let Some(to) = self.scene().blink_spot(&self[by], spell, &self[foe]) {
                    self.relocate(by, to, Gait::Blink);
                }
            }
            (Effect::OpenCoffins, _) => self.raise_from_coffins(by, id),
            _ => {}
        }
        if spell.wave {
            area.iter().for_each(|&place| self.flood(place, spell.turns));
        }
        if spell.is_hostile() {
            let rules = &self.content.combat;
            self.noise(aim, if spell.loud { rules.loud_noise } else { rules.fight_noise });
        }
    }

    /// Leaves shallows on dry floor, or keeps an earlier wave's from drying.
    fn flood(&mut self, place: Pos, turns: i32) {
        if let Some((_, left)) = self.run.floor.puddles.iter_mut().find(|(puddle, _)| *puddle == place) {
            *left = turns;
        } else if self.run.floor.tile(place) == Tile::Floor {
            self.set_tile(place, Tile::Shallows);
            self.run.floor.puddles.push((place, turns));
        }
    }

    fn strike_area(&mut self, by: usize, id: SpellId, area: &[Pos], power: i32) {
        let (scene, spell) = (self.scene(), &self.content[id]);
        let there = area.iter().filter_map(|&place| self.run.floor.index_at(place));
        let victims: Vec<usize> = there.filter(|&on| scene.catches(&self[by], spell, &self[on])).collect();
        let mut scale = 100;
        for on in victims {
            if !self[on].gone {
                self.strike_with(by, on, id, power, scale);
                scale = scale * (100 - spell.falloff) / 100;
            }
        }
    }

    fn strike_with(&mut self, by: usize, on: usize, id: SpellId, power: i32, scale: i32) {
        let (spell, rules) = (&self.content[id], &self.content.combat);
        let defence = self.scene().defence(&self[on]);
        let landing = match spell.aim {
            _ if defence.is_immune_to(rules, spell) => Landing::Immune,
            Aim::Aimed => self.roll_landing(by, on, power + rules.spell_accuracy, true, spell.is_missile()),
            Aim::Hex if !self.run.dice.percent(defence.hex_chance(rules, power, self[by].stats.grants.hex)) => {
                Landing::Resisted
            }
            Aim::Hex | Aim::Sure => Landing::Hit,
        };
        let sides = spell.sides(&self[by].stats, power);
        let damage = match spell.effect {
            _ if landing != Landing::Hit => 0,
            Effect::Halve => (defence.hp / 2).max(power).min(sides),
            Effect::Afflict => 0,
            _ => {
                let scale = self.scene().damage_scale(&self[by], &self[on], false) * scale / 100;
                let rolled = (self.run.dice.roll(spell.dice, sides) + spell.bonus) * scale / 100;
                let ac = if spell.aim == Aim::Hex { 0 } else { self.run.dice.range(0, defence.ac * spell.ac / 100) };
                (rolled - ac).max(0) * defence.takes_spell(rules, spell) / 100
            }
        };
        let damage = self.report(by, on, Blow::Spell(id), landing, damage, spell.element);
        self.wound(on, damage, spell.element, Some(by), Cause::Spell(id));
        if self[on].gone {
            return;
        }
        self.rouse(on, self[by].pos);
        if landing == Landing::Hit {
            self.poison(on, spell.poison, by, Some(id));
            spell.inflicts.into_iter().for_each(|inflict| self.inflict(on, inflict, 0, by));
            self.shove(on, self[by].pos, spell.knockback);
        }
    }

    /// A battlesphere joins in its maker's attack.
    fn fire_sphere(&mut self, by: usize, target: usize) {
        let maker = self[by].id;
        let is_sphere =
            |it: &Actor| !it.gone && it.is(Trait::Orbits) && it.summoned.is_some_and(|called| called.by == maker);
        let Some(sphere) = self.run.floor.actors.iter().position(is_sphere).filter(|_| !self[target].gone) else {
            return;
        };
        let Some(called) = &mut self[sphere].summoned else { return };
        called.charges -= 1;
        let Summoned { spell: id, power, charges, .. } = *called;
        let (spell, ac) = (&self.content[id], self.scene().defence(&self[target]).ac);
        let damage = (self.run.dice.roll(spell.dice, spell.amount.at(power)) - self.run.dice.range(0, ac)).max(0);
        let damage = self.report(sphere, target, Blow::Spell(id), Landing::Hit, damage, spell.element);
        self.wound(target, damage, spell.element, Some(by), Cause::Spell(id));
        if charges <= 0 {
            self.depart(sphere);
        }
    }

    fn spread_cloud(&mut self, by: usize, id: SpellId, area: &[Pos], amount: i32) {
        let spell = &self.content[id];
        let Some(kind) = spell.cloud else { return };
        let (maker, spares) = (Some((self[by].id, self[by].kind, id)), spell.is_hostile().then_some(self[by].side));
        let floor = &mut self.run.floor;
        floor.clouds.retain(|cloud| !area.contains(&cloud.pos));
        let cloud = |&pos: &Pos| Cloud { pos, kind, turns: spell.turns, spares, maker, dice: spell.dice, amount };
        floor.clouds.extend(area.iter().map(cloud));
        floor.reshade();
        self.look();
    }

    fn summon(&mut self, by: usize, id: SpellId, power: i32) {
        let (content, spell) = (self.content, &self.content[id]);
        let Some(called) = self.run.dice.among(spell.summons.iter()) else { return };
        let towards = self[by].mind.lead.map_or(self[by].pos, |(place, _)| place);
        let room = spell.cap - self.scene().summons_of(&self[by], id);
        for _ in 0..called.count.min(room) {
            let kind = called.id.id;
            let orbits = content[kind].traits.has(Trait::Orbits);
            let spot = if orbits { Some(self[by].pos) } else { self.scene().summon_spot(&self[by], kind, towards) };
            let Some(spot) = spot else { return };
            let copied = called.copies_weapon.zip(self[by].stats.melee).map(|(share, arm)| (arm.attacks[0], share));
            let hd = called.hd.unwrap_or(if copied.is_some() { self[by].hd } else { content[kind].hd });
            let mut actor = Actor::new(content, ActorId(self.run.next_serial()), kind, self[by].side, hd);
            actor.summoned = Some(Summoned {
                max_hp: called.hp.map(|hp| hp.at(power)),
                copy: copied,
                ..self.summons(by, id, power)
            });
            let weapon = self[by].gear[Slot::Weapon].filter(|_| copied.is_some());
            actor.outfit(content, weapon.map(|weapon| Item { uid: Default::default(), ..weapon }));
            (actor.pos, actor.aware) = (spot, true);
            (actor.mind.next, actor.mind.lead) = (self.run.clock + TURN, Some((towards, self.run.turn)));
            let (index, by) = (self.run.floor.add(actor), self.who(by));
            self.tell(index, |who| Event::Summoned { who, by });
        }
    }

    fn summons(&self, by: usize, spell: SpellId, power: i32) -> Summoned {
        let turns = Some(self.content[spell].turns).filter(|&turns| turns > 0);
        Summoned {
            by: self[by].id,
            spell,
            turns,
            charges: self.content.combat.sphere_charges,
            power,
            max_hp: None,
            copy: None,
        }
    }

    fn abjure(&mut self, by: usize, spell: &Spell, turns: i32) {
        let (scene, caster) = (self.scene(), &self[by]);
        for index in self.indices(|it| it.side != caster.side && scene.is_in_range(caster, spell, it.pos)) {
            if let Some(left) = self[index].summoned.as_mut().and_then(|called| called.turns.as_mut()) {
                *left -= turns;
                if *left <= 0 {
                    self.depart(index);
                }
            }
        }
    }

    /// Opens the nearest coffin. An empty one yields a summons, if the spell has one.
    fn raise_from_coffins(&mut self, by: usize, id: SpellId) {
        let (spell, here) = (&self.content[id], self[by].pos);
        let towards = self[by].mind.lead.map_or(here, |(place, _)| place);
        let Some(coffin) = self.scene().coffins(here, spell.range).min_by_key(|coffin| coffin.gap(towards)) else {
            return;
        };
        let is_empty = !self.run.floor.buried.iter().any(|&(place, _)| place == coffin);
        if let Some(called) = spell.summons.first().filter(|_| is_empty) {
            self.run.floor.buried.push((coffin, called.id.id));
        }
        if let Some(risen) = self.open_coffin(coffin, towards).filter(|_| is_empty) {
            self[risen].side = self[by].side;
            self[risen].summoned = Some(self.summons(by, id, 0));
        }
    }
}
