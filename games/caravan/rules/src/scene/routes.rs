//! Where an actor can stand, and its next step towards somewhere.

use super::{Scene, is_wary};
use crate::content::{Line, Status, Tile, Trait};
use crate::grid::{HEIGHT, Mask, Pos, WIDTH, pos};
use crate::run::{Actor, Order, Side};

/// How many more steps an actor takes to go round a crowd rather than wait behind it.
const DETOUR: i32 = 4;
/// No way on a floor is longer.
pub(crate) const ANY_LENGTH: i32 = 400;

impl Scene<'_> {
    /// The tiles that `actor` would set foot on, other actors aside.
    pub fn footing(&self, actor: &Actor) -> Mask {
        let map = &self.run.floor.map;
        if actor.is(Trait::WaterOnly) {
            return map.water;
        }
        if actor.is(Trait::Phases) {
            return Mask::rect(pos(1, 1), pos(WIDTH - 2, HEIGHT - 2));
        }
        let mut ground = map.walkable;
        if actor.is(Trait::Flies) || actor.stats.traits.is_aquatic() {
            ground = ground | map.water;
        }
        if is_wary(actor) {
            ground = ground & !map.hazards;
        }
        if actor.is(Trait::Humanoid) { ground } else { ground & !map.doors }
    }

    /// Whether `actor` can be put on `place` against its will. Nobody is forced into deep water.
    pub fn can_be_put(&self, actor: &Actor, place: Pos) -> bool {
        match self.tile(place) {
            tile if actor.is(Trait::WaterOnly) => tile.is_water(),
            Tile::Deep => actor.is(Trait::Flies) || actor.stats.traits.is_aquatic(),
            tile => tile.is_walkable() && tile != Tile::Door,
        }
    }

    pub fn can_move(&self, actor: &Actor) -> bool {
        !actor.is(Trait::Immobile) && !actor.has(Status::Netted)
    }

    /// Whether `other` gives way to `actor`, who is on its way to a fight or else to its employer.
    pub fn gives_way(&self, other: &Actor, actor: &Actor, to_fight: bool) -> bool {
        let fights = |it: &Actor| it.stats.melee.is_some() && !it.is_employer() && it.order() != Order::FallBack;
        let spent = |it: &Actor| it.is_hired() && it.is_below(self.content.party.fall_back_below);
        let holds = |it: &Actor| matches!(it.order(), Order::Hold(_));
        let yields = match to_fight {
            true => fights(actor) && !holds(other) && (!fights(other) || (spent(other) && !spent(actor))),
            false if holds(actor) => actor.order() == Order::Hold(other.pos) || !(other.is_employer() || holds(other)),
            false => actor.is_hired() && (holds(other) || other.summoned.is_some()) && other.mind.target.is_none(),
        };
        yields
            && actor.side == Side::Party
            && other.side == Side::Party
            && self.can_move(other)
            && self.can_be_put(other, actor.pos)
            && !self.tile(actor.pos).is_hazard()
    }

    /// The next step of `actor` towards `goal`, by a way of at most `limit` steps. `aim` settles ties.
    pub fn step_towards(&self, actor: &Actor, goal: Mask, aim: Pos, limit: i32, to_fight: bool) -> Option<Pos> {
        if !self.can_move(actor) {
            return None;
        }
        let (occupied, dangers) = (self.run.floor.occupied, self.dangers(actor));
        let footing = self.footing(actor);
        let open = if dangers.has(actor.pos) { footing } else { footing & !dangers };
        let line = self.content[actor.kind].line;
        let liking = |&place: &Pos| {
            let wet = self.tile(place).is_water();
            let slowed = if line == Some(Line::Skald) { !wet } else { wet && !actor.stats.traits.is_aquatic() };
            // A soldier takes the way that keeps it between the foe and its employer.
            let off_post = if to_fight && line == Some(Line::Soldier) { place.gap(self.you().pos) } else { 0 };
            (slowed, place.gap(aim) + off_post)
        };
        let (steps, length) = (goal & open).ways_from(actor.pos, &open, limit)?;
        let (free, taken): (Vec<Pos>, Vec<Pos>) = steps.partition(|&place| !occupied.has(place));
        let clear = open & !occupied;
        if let Some((around, _)) = (goal & clear).ways_from(actor.pos, &clear, length + DETOUR) {
            return around.min_by_key(liking);
        }
        let gives_way = |place: &Pos| self.actor_at(*place).is_some_and(|other| self.gives_way(other, actor, to_fight));
        free.into_iter().min_by_key(liking).or_else(|| taken.into_iter().filter(gives_way).min_by_key(liking))
    }

    /// The next step of `actor` towards where it could attack `foe`.
    pub fn step_to_attack(&self, actor: &Actor, foe: &Actor, limit: i32) -> Option<Pos> {
        let range = match actor.stats.melee {
            Some(arm) => arm.range,
            None => actor.spells.iter().map(|known| self.content[known.spell].range).min().unwrap_or(1).clamp(2, 4),
        };
        let goal = match range {
            1 => Mask::around(foe.pos, 1),
            _ => foe.pos.within(range).filter(|&place| self.ray(place, foe.pos).is_some()).collect(),
        };
        self.step_towards(actor, goal & !Mask::of(foe.pos), foe.pos, limit, true)
    }

    /// The next step of `actor` towards the side of `place`; `None` once there.
    pub fn step_beside(&self, actor: &Actor, place: Pos) -> Option<Pos> {
        let goal = Mask::around(place, 1);
        if goal.has(actor.pos) {
            None
        } else {
            self.step_towards(actor, goal & !Mask::of(place), place, ANY_LENGTH, false)
        }
    }

    /// The free neighbouring tiles that `actor` could step to.
    pub fn side_steps(&self, actor: &Actor) -> impl Iterator<Item = Pos> + Clone + use<> {
        let floor = &self.run.floor;
        let free = self.footing(actor) & !floor.occupied & !floor.map.doors & !self.dangers(actor);
        let can_move = self.can_move(actor);
        actor.pos.neighbours().filter(move |&place| can_move && free.has(place))
    }

    /// The free tile nearest to `place` by foot on which `actor` can be put, or failing that the nearest of all.
    pub fn nearest_room(&self, actor: &Actor, place: Pos) -> Option<Pos> {
        let floor = &self.run.floor;
        let ground = if actor.is(Trait::WaterOnly) { floor.map.water } else { floor.map.safe() & !floor.map.doors };
        let free = ground & !floor.occupied;
        let mut reached = Mask::of(place);
        loop {
            let next = reached | (reached.grown() & floor.map.walkable);
            let found = (reached & free).iter().min_by_key(|spot| spot.gap(place));
            if found.is_some() || next == reached {
                return found.or_else(|| free.iter().min_by_key(|spot| spot.gap(place)));
            }
            reached = next;
        }
    }
}
