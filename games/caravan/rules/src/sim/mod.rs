//! Everything that changes a run.

mod act;
mod begin;
mod blows;
mod commands;
mod death;
mod ending;
mod items;
mod moves;
mod party;
mod spells;
mod stairs;
mod trade;
mod turn;
mod upkeep;
mod wounds;

use std::ops::{Index, IndexMut};

use madang_core::Rng;

use crate::content::{Content, Status, Tile, Trait};
use crate::grid::{Mask, Pos};
use crate::rays::field_of_view;
use crate::run::{Actor, ActorId, LOG_LENGTH, Run, Side, Thing, Who};
use crate::scene::Scene;
use crate::{Act, Event, Gait, Halt};

/// The employer's index among the actors of the current floor.
pub(crate) const YOU: usize = 0;

/// Index it with an actor's place in the floor's list, which holds until the turn ends.
pub(crate) struct World<'a> {
    pub content: &'a Content,
    pub run: &'a mut Run,
    /// `None` in a duel that nobody watches.
    pub events: Option<&'a mut Vec<Event>>,
    /// Something has happened that ends the employer's activity.
    halt: Option<Halt>,
}

impl Index<usize> for World<'_> {
    type Output = Actor;

    #[inline]
    fn index(&self, index: usize) -> &Actor {
        &self.run.floor.actors[index]
    }
}

impl IndexMut<usize> for World<'_> {
    #[inline]
    fn index_mut(&mut self, index: usize) -> &mut Actor {
        &mut self.run.floor.actors[index]
    }
}

pub(crate) trait Dice {
    /// From `least` to `most`.
    fn range(&mut self, least: i32, most: i32) -> i32;

    fn percent(&mut self, chance: i32) -> bool {
        self.range(0, 99) < chance
    }

    /// With no dice, `sides` as it is.
    fn roll(&mut self, dice: i32, sides: i32) -> i32 {
        if dice == 0 || sides <= 0 { sides.max(0) } else { (0..dice).map(|_| self.range(1, sides)).sum() }
    }

    fn among<T>(&mut self, mut items: impl Iterator<Item = T> + Clone) -> Option<T> {
        let count = items.clone().count() as i32;
        items.nth(self.range(0, count - 1) as usize)
    }
}

impl Dice for Rng {
    #[inline]
    fn range(&mut self, least: i32, most: i32) -> i32 {
        least + self.below((most - least + 1).max(0) as u32) as i32
    }
}

impl<'a> World<'a> {
    pub fn new(content: &'a Content, run: &'a mut Run, events: Option<&'a mut Vec<Event>>) -> Self {
        Self { content, run, events, halt: None }
    }

    #[inline]
    pub fn scene(&self) -> Scene<'_> {
        Scene { content: self.content, run: self.run }
    }

    #[inline]
    fn count(&self) -> usize {
        self.run.floor.actors.len()
    }

    #[inline]
    fn find(&self, id: ActorId) -> Option<usize> {
        self.run.floor.index_of(id)
    }

    fn indices(&self, wanted: impl Fn(&Actor) -> bool) -> Vec<usize> {
        (0..self.count()).filter(|&index| !self[index].gone && wanted(&self[index])).collect()
    }

    fn who(&self, index: usize) -> Who {
        self.scene().who(&self[index])
    }

    pub fn emit(&mut self, event: Event) {
        let Some(events) = &mut self.events else { return };
        let is_slight = matches!(
            event,
            Event::Moved { gait: Gait::Walk | Gait::Swap, .. } | Event::Healed { quiet: true, .. } | Event::Halted(_)
        );
        if !is_slight {
            if self.run.log.len() >= LOG_LENGTH {
                self.run.log.pop_front();
            }
            self.run.log.push_back((self.run.turn, event.clone()));
        }
        events.push(event);
    }

    #[inline]
    fn shows(&self, index: usize) -> bool {
        self.events.is_some() && self.scene().is_shown(&self[index])
    }

    /// Reports something about one actor, if the player can see it.
    #[inline]
    fn tell(&mut self, index: usize, event: impl FnOnce(Who) -> Event) {
        if self.shows(index) {
            self.emit(event(self.who(index)));
        }
    }

    fn did(&mut self, index: usize, act: Act) {
        self.tell(index, |who| Event::Did(who, act));
    }

    /// A foe outranks a wound, and a wound a find.
    fn interrupt(&mut self, why: Halt) {
        self.halt = Some(self.halt.map_or(why, |before| before.min(why)));
    }

    fn refresh(&mut self, index: usize) {
        let run = &mut *self.run;
        let actor = &mut run.floor.actors[index];
        let is_employer = actor.kind == self.content.employer_kind;
        actor.refresh(self.content, is_employer.then_some(&run.employer));
        if index == YOU {
            run.employer.mp = run.employer.mp.min(actor.stats.max_mp);
        }
    }

    fn set_tile(&mut self, place: Pos, to: Tile) {
        let from = self.run.floor.tile(place);
        self.run.floor.map.set(place, to);
        if self.run.floor.visible.has(place) && !to.is_water() && !from.is_water() {
            self.emit(Event::Changed { pos: place, from, to });
        }
        if from.is_opaque() != to.is_opaque() {
            self.run.floor.reshade();
            self.look();
        }
    }

    /// Works out what the employer sees, and notes what is new in it.
    pub fn look(&mut self) {
        let floor = &mut self.run.floor;
        if self.run.duel.is_some() {
            floor.visible = floor.map.walkable.grown() | floor.map.water;
            floor.known = floor.visible;
            return;
        }
        floor.visible = field_of_view(floor.actors[YOU].pos, &floor.opaque);
        let fresh = floor.visible & !floor.known;
        floor.known = floor.known | floor.visible;
        let sights = [floor.shop.as_ref().map(|shop| shop.pos), floor.captive.as_ref().map(|captive| captive.pos)];
        for place in sights.into_iter().flatten().filter(|&place| fresh.has(place)) {
            self.interrupt(Halt::Find);
            self.emit(Event::Noticed { pos: place, thing: None });
        }
        self.notice_loot();
        self.notice_foes();
    }

    fn notice_loot(&mut self) {
        for index in 0..self.run.floor.loot.len() {
            let loot = self.run.floor.loot[index];
            if loot.seen || !self.run.floor.visible.has(loot.pos) {
                continue;
            }
            self.run.floor.loot[index].seen = true;
            if let Thing::Item(item) = loot.thing {
                note(&mut self.run.record.found, item.kind);
            }
            if !self.scene().is_gathered(&loot) {
                self.interrupt(Halt::Find);
                self.emit(Event::Noticed { pos: loot.pos, thing: Some(loot.thing) });
            }
        }
    }

    fn notice_foes(&mut self) {
        for index in 1..self.count() {
            let actor = &self[index];
            if actor.mind.met || actor.gone || !self.scene().is_shown(actor) {
                continue;
            }
            let (kind, is_foe) = (actor.kind, actor.side == Side::Foe);
            self[index].mind.met = true;
            note(&mut self.run.record.met, kind);
            if is_foe {
                self.interrupt(Halt::Foe);
                self.tell(index, Event::Sighted);
                if self[index].is(Trait::Toll) && !self[index].aware {
                    self.did(index, Act::Demands);
                }
            }
        }
    }

    /// Wakes the foes within `radius`, who come to see.
    fn noise(&mut self, place: Pos, radius: i32) {
        for index in 1..self.count() {
            let actor = &self[index];
            if !actor.aware
                && !actor.gone
                && actor.pos.distance(place) <= radius
                && actor.disguise.is_none()
                && !actor.is(Trait::Toll)
            {
                self.rouse(index, place);
            }
        }
    }

    /// Makes an actor aware of a foe at `place`.
    fn rouse(&mut self, index: usize, place: Pos) {
        let turn = self.run.turn;
        let actor = &mut self[index];
        actor.mind.lead = Some((place, turn));
        if actor.aware {
            return;
        }
        actor.aware = true;
        actor.statuses.remove(Status::Asleep);
        if actor.disguise.take().is_some() {
            self.did(index, Act::Unmasks);
        } else {
            self.did(index, Act::Notices);
        }
        let band = self[index].mind.leader.unwrap_or(self[index].id);
        for fellow in self.indices(|it| !it.aware && (it.id == band || it.mind.leader == Some(band))) {
            self.rouse(fellow, place);
        }
        if self[index].is(Trait::Barks) {
            self.did(index, Act::Barks);
            self.noise(self[index].pos, self.content.combat.loud_noise);
        }
    }

    /// A random free tile that can be walked on, outside `shunned` if there is one.
    fn random_spot(&mut self, shunned: Mask) -> Option<Pos> {
        let floor = &self.run.floor;
        let reachable = Mask::of(floor.up).flooded(&floor.map.safe());
        let shop = floor.shop.as_ref().map_or(Mask::EMPTY, |shop| Mask::around(shop.pos, 3));
        let free = reachable & !floor.occupied & !floor.map.doors & !shop;
        let wanted = free & !shunned;
        self.run.dice.among(if wanted.is_empty() { free } else { wanted }.iter())
    }
}

pub(crate) fn note<T: PartialEq>(list: &mut Vec<T>, entry: T) {
    if !list.contains(&entry) {
        list.push(entry);
    }
}
