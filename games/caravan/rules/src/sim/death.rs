//! Dying and leaving, and what they pay.

use super::{World, YOU};
use crate::content::{Class, KindId, Status, Trait};
use crate::grid::Pos;
use crate::run::{Cause, Death, Deed, Fate, Item, Loot, Milestone, Side, Statuses, TURN, Thing};
use crate::{Act, Event};

impl World<'_> {
    pub(super) fn die(&mut self, index: usize, by: Option<usize>, killer: Option<KindId>, cause: Cause) {
        let content = self.content;
        if self[index].is(Trait::Rises) && !self[index].mind.spent {
            let next = self.run.clock + 2 * TURN;
            let actor = &mut self[index];
            actor.hp = (actor.stats.max_hp * content.bestiary.rise_hp / 100).max(1);
            (actor.mind.spent, actor.mind.next, actor.poison) = (true, next, 0);
            self.rouse(index, self[by.unwrap_or(index)].pos);
            return self.did(index, Act::Rises);
        }
        self[index].hp = 0;
        let slayer = by.map(|by| self.who(by));
        self.tell(index, |who| Event::Died { who, by: slayer, cause });
        self.remove(index);
        let death = Death { cause, killer, depth: self.run.floor.depth, turn: self.run.turn };
        if let Some(monster) = &content[self[index].kind].monster {
            if let Some(spell) = &monster.on_death {
                self.cast(index, spell.id, self[index].pos, self[index].stats.power, None);
            }
            if let Some((curse, by)) = monster.curse.zip(by.filter(|&by| !self[by].gone)) {
                self.inflict(by, curse, 0, index);
            }
        }
        if self[index].is(Trait::Twin) {
            let (kind, side) = (self[index].kind, self[index].side);
            for twin in self.indices(|it| it.kind == kind && it.side == side) {
                self.did(twin, Act::Rages);
                self.afflict(twin, Status::Haste, Statuses::LASTING, 0);
            }
        }
        match self[index].side {
            _ if self.run.duel.is_some() || self[index].summoned.is_some() => {}
            Side::Party if index == YOU => self.end(Fate::Died(death)),
            Side::Party => self.mourn(index, death),
            Side::Foe => self.reward(index, by),
        }
    }

    /// Takes an actor off the floor, and with it its summons and those in its pay.
    pub(super) fn remove(&mut self, index: usize) {
        let (id, place) = (self[index].id, self[index].pos);
        if self.run.floor.index_at(place) == Some(index) {
            self.run.floor.stand(place, None);
        }
        (self[index].gone, self[index].windup) = (true, None);
        self.run.floor.markers.retain(|&(marked, _)| marked != place);
        for follower in
            self.indices(|it| it.mind.leader == Some(id) || it.summoned.is_some_and(|called| called.by == id))
        {
            self.depart(follower);
        }
    }

    /// An actor leaves the dungeon alive, or a summons ends. What it stole stays behind.
    pub(super) fn depart(&mut self, index: usize) {
        if !self[index].gone {
            self.did(index, if self[index].summoned.is_some() { Act::Fades } else { Act::Departs });
            self.remove(index);
            self.drop_takings(index);
        }
    }

    pub(super) fn milestone(&mut self, deed: Deed) {
        self.run.record.milestones.push(Milestone { turn: self.run.turn, depth: self.run.floor.depth, deed });
    }

    fn mourn(&mut self, index: usize, death: Death) {
        self.note_companion(index);
        self.companion(index).into_iter().for_each(|companion| companion.death = Some(death));
        let who = self.who(index);
        self.milestone(Deed::Lost(who));
        self.run.floor.graves.push(crate::run::Who { pos: self.ashore(who.pos), ..who });
        self.drop_gear(index);
    }

    fn drop_gear(&mut self, index: usize) {
        let gear = std::mem::take(&mut self[index].gear);
        let carried = std::mem::take(&mut self[index].mind.carried);
        gear.iter().chain(&carried).for_each(|&item| self.put_down(self[index].pos, Thing::Item(item), false));
    }

    fn drop_takings(&mut self, index: usize) {
        let gold = std::mem::take(&mut self[index].mind.gold);
        if gold > 0 {
            self.put_down(self[index].pos, Thing::Gold(gold), false);
            self.run.floor.loot.last_mut().into_iter().for_each(|loot| loot.stolen = true);
        }
    }

    /// The nearest tile to `place` that can be walked to.
    fn ashore(&self, place: Pos) -> Pos {
        let floor = &self.run.floor;
        let ground = crate::grid::Mask::of(floor.up).flooded(&floor.map.safe()) & !floor.map.doors;
        if ground.has(place) { place } else { ground.iter().min_by_key(|spot| spot.gap(place)).unwrap_or(floor.up) }
    }

    pub(super) fn put_down(&mut self, place: Pos, thing: Thing, discarded: bool) {
        let pos = self.ashore(place);
        self.run.floor.loot.push(Loot { pos, thing, seen: discarded, discarded, stolen: false });
    }

    pub(super) fn discard(&mut self, place: Pos, item: Item) {
        self.put_down(place, Thing::Item(item), true);
    }

    fn reward(&mut self, foe: usize, by: Option<usize>) {
        let (kind, rules) = (self[foe].kind, &self.content.bestiary);
        let slayer = by.map(|by| self.master(by));
        self.run.record.kills += 1;
        if let Some(companion) = slayer.and_then(|slayer| self.companion(slayer)) {
            companion.kills += 1;
        }
        self.fill_flask();
        self.drop_takings(foe);
        let is_last = !self.run.floor.actors.iter().any(|it| it.kind == kind && !it.gone);
        if (self[foe].is(Trait::Unique) || kind == self.content.rival_kind) && is_last {
            self.run.record.uniques_slain += i32::from(self[foe].is(Trait::Unique));
            self.milestone(Deed::Slew(kind));
        }
        if self[foe].mind.worthless {
            return;
        }
        self.drop_gear(foe);
        let (hd, [own, allies]) = (self[foe].hd, self[foe].mind.wounds.map(i64::from));
        let worth = (hd * hd * rules.xp / 100).max(1) * if self[foe].is(Trait::Unique) { rules.unique_xp } else { 1 };
        let whole = (own + allies) * 100;
        if whole > 0 {
            let share = own * 100 + allies * i64::from(self.content.employer.ally_xp);
            self.educate(((i64::from(worth) * share + whole / 2) / whole) as i32);
        }
        for ally in self.indices(|it| it.is_hired()) {
            if Some(ally) == slayer {
                self.season(ally, worth);
            } else if self.scene().ray(self[ally].pos, self[foe].pos).is_some() {
                self.season(ally, worth * self.content.party.witness_xp / 100);
            }
        }
    }

    fn fill_flask(&mut self) {
        let content = self.content;
        let employer = &mut self.run.employer;
        let is_empty_flask =
            |item: &&mut Item| content[item.kind].class == Class::Flask && item.charges < content[item.kind].charges;
        let Some(flask) = employer.pack.iter_mut().find(is_empty_flask) else { return };
        employer.flask_kills += 1;
        if employer.flask_kills >= content.employer.flask_kills {
            (flask.charges, employer.flask_kills) = (flask.charges + 1, 0);
            self.emit(Event::FlaskRefilled);
        }
    }
}
