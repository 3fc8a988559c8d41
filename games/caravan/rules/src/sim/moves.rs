//! Steps, swaps, shoves, blinks and traps.

use super::{Dice, World, YOU};
use crate::content::{Status, Tile, Trait};
use crate::grid::{Dir, Mask, Pos};
use crate::rays::SIGHT;
use crate::run::{Side, TURN};
use crate::{Act, Event, Gait};

/// How far a blink that is not aimed goes.
const BLINK_RANGE: i32 = 4;

impl World<'_> {
    /// The employer's step, which may be an attack or the opening of a cage. Returns its time.
    pub(super) fn step(&mut self, dir: Dir) -> i32 {
        let mut to = self[YOU].pos + dir.step();
        if self[YOU].has(Status::Confused) && self.run.dice.percent(self.content.combat.confused_moves) {
            let steps = self.scene().side_steps(&self[YOU]);
            let Some(astray) = self.run.dice.among(steps) else { return TURN as i32 };
            to = astray;
        }
        match self.run.floor.index_at(to) {
            Some(foe) if self[foe].side == Side::Foe => self.melee(YOU, foe),
            _ if self.run.floor.tile(to) == Tile::Cage => {
                self.free_captive(to);
                TURN as i32
            }
            _ => self.walk(YOU, to),
        }
    }

    /// Opens the door at `to`, or goes there, changing places with a friend. Returns the time.
    pub(super) fn walk(&mut self, me: usize, to: Pos) -> i32 {
        let (rules, tile, from) = (&self.content.combat, self.run.floor.tile(to), self[me].pos);
        if tile == Tile::Door && !self[me].is(Trait::Phases) {
            self.set_tile(to, Tile::OpenDoor);
            return TURN as i32;
        }
        let actor = &mut self[me];
        let mut time = match tile.is_water() {
            true if actor.is(Trait::Merfolk) => rules.merfolk_time,
            true if !actor.stats.traits.is_aquatic() && !actor.is(Trait::Flies) => {
                actor.stats.move_time * rules.shallows_time / 100
            }
            _ => actor.stats.move_time,
        };
        if actor.statuses.remove(Status::Chilled) {
            time += rules.chill_time;
        }
        let other = self.run.floor.index_at(to);
        self.place(me, to, Gait::Walk);
        if let Some(other) = other {
            self.place(other, from, Gait::Swap);
        }
        self.land(me);
        time
    }

    fn place(&mut self, index: usize, to: Pos, gait: Gait) {
        let (from, was_shown) = (self[index].pos, self.shows(index));
        let floor = &mut self.run.floor;
        if floor.index_at(from) == Some(index) {
            floor.stand(from, None);
        }
        floor.stand(to, Some(index));
        let actor = &mut floor.actors[index];
        (actor.pos, actor.mind.struck_from) = (to, None);
        if gait != Gait::Walk {
            actor.windup = None;
        }
        if !actor.spells.is_empty() {
            let id = actor.id;
            let orbiters =
                floor.actors.iter_mut().filter(|it| it.is(Trait::Orbits) && it.summoned.is_some_and(|it| it.by == id));
            orbiters.for_each(|orbiter| orbiter.pos = to);
        }
        if was_shown || self.shows(index) {
            self.emit(Event::Moved { who: crate::run::Who { seen: true, ..self.who(index) }, from, gait });
        }
        if index == YOU {
            self.look();
        }
    }

    /// Moves an actor to a free tile, other than by a step.
    pub(super) fn relocate(&mut self, index: usize, to: Pos, gait: Gait) {
        if matches!(gait, Gait::Blink | Gait::Teleport | Gait::Recall) {
            self.cure(index, Status::Netted);
        }
        self.place(index, to, gait);
        self.land(index);
    }

    /// What comes of standing on a new tile.
    fn land(&mut self, index: usize) {
        let (place, tile) = (self[index].pos, self.run.floor.tile(self[index].pos));
        if self[index].side == Side::Party {
            self.disturb_coffins(place);
        }
        if index == YOU {
            self.gather();
            if tile == Tile::Shop {
                self.enter_shop();
            }
        }
        let has_orb = self.run.orb_lifted.is_some();
        let springs = match tile {
            Tile::NetTrap => true,
            Tile::AlarmTrap => self[index].side == Side::Party,
            Tile::TeleportTrap => !has_orb && !self[index].is_hired(),
            Tile::Shaft => index == YOU && !has_orb && self.run.floor.depth < self.content.deepest(),
            _ => false,
        };
        if !springs || self[index].is(Trait::Flies) {
            return;
        }
        self.tell(index, |who| Event::Trap { who, trap: tile });
        match tile {
            Tile::NetTrap => self.afflict(index, Status::Netted, self.content.dungeon.net_turns, 0),
            Tile::AlarmTrap => self.noise(place, self.content.combat.loud_noise),
            Tile::TeleportTrap => self.teleport(index),
            _ => self[YOU].mind.spent = true,
        }
        if matches!(tile, Tile::NetTrap | Tile::AlarmTrap) {
            self.set_tile(place, Tile::Floor);
        }
    }

    pub(super) fn teleport(&mut self, index: usize) {
        if let Some(to) = self.random_spot(Mask::around(self[index].pos, SIGHT)) {
            self.relocate(index, to, Gait::Teleport);
        }
    }

    /// A short jump to a random tile in sight.
    pub(super) fn blink(&mut self, index: usize) {
        let (scene, actor) = (self.scene(), &self[index]);
        let free =
            scene.footing(actor) & self.run.floor.map.safe() & !self.run.floor.map.doors & !self.run.floor.occupied;
        let fits =
            |&place: &Pos| free.has(place) && place.distance(actor.pos) > 1 && scene.ray(actor.pos, place).is_some();
        let spots: Vec<Pos> = actor.pos.within(BLINK_RANGE).filter(fits).collect();
        if let Some(to) = self.run.dice.among(spots.into_iter()) {
            self.relocate(index, to, Gait::Blink);
        }
    }

    /// Pushes an actor `tiles` away from `from`, or below 0 pulls it.
    pub(super) fn shove(&mut self, index: usize, from: Pos, tiles: i32) {
        let (scene, actor) = (self.scene(), &self[index]);
        if actor.gone || actor.has(Status::Stoneskin) || !scene.can_move(actor) {
            return;
        }
        let mut to = actor.pos;
        for _ in 0..tiles.abs() {
            let next = to + if tiles > 0 { actor.pos - from } else { from - to }.signum();
            if !scene.can_be_put(actor, next) || scene.actor_at(next).is_some() || scene.tile(next) == Tile::Shaft {
                break;
            }
            to = next;
        }
        if to != actor.pos {
            self.relocate(index, to, if tiles > 0 { Gait::Pushed } else { Gait::Pulled });
        }
    }

    /// A crocodile hauls its victim from dry land into the shallows.
    pub(super) fn drag(&mut self, by: usize, victim: usize) {
        let (scene, lair, shore) = (self.scene(), self[by].pos, self[victim].pos);
        if scene.tile(shore).is_water() || self[victim].has(Status::Stoneskin) || !scene.can_move(&self[victim]) {
            return;
        }
        let is_wet = |place: Pos| scene.tile(place) == Tile::Shallows;
        let beside = shore
            .neighbours()
            .find(|&place| is_wet(place) && place.distance(lair) == 1 && scene.actor_at(place).is_none());
        let back = scene.side_steps(&self[by]).filter(|_| is_wet(lair)).max_by_key(|place| place.gap(shore));
        match (back, beside) {
            (Some(back), _) => {
                self.relocate(by, back, Gait::Walk);
                self.relocate(victim, lair, Gait::Pulled);
            }
            (None, Some(beside)) => self.relocate(victim, beside, Gait::Pulled),
            _ => {}
        }
    }

    fn disturb_coffins(&mut self, place: Pos) {
        let reach = self.content.dungeon.coffin_reach;
        let is_near =
            |world: &Self, coffin: Pos| coffin.distance(place) <= reach && world.scene().ray(place, coffin).is_some();
        while let Some(&(coffin, _)) = self.run.floor.buried.iter().find(|&&(coffin, _)| is_near(self, coffin)) {
            self.open_coffin(coffin, place);
        }
    }

    /// Opens a coffin, and lets out what is in it. Gives that one's index.
    pub(super) fn open_coffin(&mut self, coffin: Pos, towards: Pos) -> Option<usize> {
        self.set_tile(coffin, Tile::OpenCoffin);
        let buried = self.run.floor.buried.iter().position(|&(place, _)| place == coffin)?;
        let (_, kind) = self.run.floor.buried.remove(buried);
        let index = self.spawn(kind, coffin)?;
        self[index].aware = true;
        self.rouse(index, towards);
        self.did(index, Act::Emerges);
        Some(index)
    }
}
