//! The tiles that a spell covers, and where blinks and summons land.

use super::Scene;
use crate::content::{Aim, Effect, KindId, Shape, Spell, Tile, Trait};
use crate::grid::{Mask, Pos};
use crate::rays::{Ray, SIGHT, field_of_view};
use crate::run::Actor;

impl<'a> Scene<'a> {
    /// The tiles from `from` to `aim`, or to the first thing in the way; `from` left out.
    pub fn line(&self, from: Pos, aim: Pos) -> Vec<Pos> {
        let ray = self.ray(from, aim).unwrap_or(Ray::straight(from, aim));
        let tiles = (1..=from.distance(aim)).map(|step| ray.at(step));
        tiles.take_while(|&place| place == aim || !self.tile(place).is_opaque()).collect()
    }

    /// Where a shot at `aim` ends: on the first foe in its line. It passes through friends.
    pub fn landfall(&self, by: &Actor, aim: Pos) -> Pos {
        let Some(ray) = self.ray(by.pos, aim) else { return aim };
        let mut passed = (1..by.pos.distance(aim)).map(|step| ray.at(step));
        passed.find(|&place| self.actor_at(place).is_some_and(|other| other.side != by.side)).unwrap_or(aim)
    }

    /// The tiles of `spell`, in the order in which it reaches them.
    pub fn area(&self, by: &Actor, spell: &Spell, aim: Pos) -> Vec<Pos> {
        let open_to = |centre: Pos, place: Pos| {
            (!self.tile(place).is_opaque() || self.actor_at(place).is_some()) && self.ray(centre, place).is_some()
        };
        match spell.shape {
            Shape::Single if spell.aim == Aim::Aimed && spell.is_hostile() => vec![self.landfall(by, aim)],
            Shape::Single => vec![aim],
            Shape::Bolt => self.bolt(by.pos, spell, aim),
            Shape::Blast => aim.within(spell.radius).filter(|&place| open_to(aim, place)).collect(),
            Shape::Burst => by.pos.within(spell.radius).filter(|&place| open_to(by.pos, place)).collect(),
            Shape::Spray | Shape::Chain => self.hops(by, spell, aim),
            Shape::Arc => {
                let beside = |place: &Pos| place.distance(by.pos) == 1 && place.gap(aim) <= 1;
                aim.within(1).filter(|&place| beside(&place) && open_to(by.pos, place)).collect()
            }
            Shape::Cone => {
                let towards = aim - by.pos;
                // Within about 33 degrees of the aim.
                let is_ahead = |offset: Pos| {
                    let along = offset.x * towards.x + offset.y * towards.y;
                    along > 0 && 10 * along * along >= 7 * offset.gap(Pos::default()) * by.pos.gap(aim)
                };
                by.pos.within(spell.range).filter(|&place| is_ahead(place - by.pos) && open_to(by.pos, place)).collect()
            }
        }
    }

    fn bolt(&self, from: Pos, spell: &Spell, aim: Pos) -> Vec<Pos> {
        let ray = self.ray(from, aim).unwrap_or(Ray::straight(from, aim));
        let tiles = (1..=spell.range).map(|step| ray.at(step));
        let mut tiles: Vec<Pos> = tiles.take_while(|&place| place == aim || !self.tile(place).is_opaque()).collect();
        if spell.rebounds {
            let left = spell.range as usize - tiles.len();
            let back: Vec<Pos> = tiles.iter().rev().take(left).copied().collect();
            tiles.extend(back);
        }
        tiles
    }

    /// The target, and then the nearest foes not yet struck: near the last one for a chain, in range for a spray.
    fn hops(&self, by: &Actor, spell: &Spell, aim: Pos) -> Vec<Pos> {
        let mut struck = vec![aim];
        while struck.len() < spell.targets as usize {
            let last = struck[struck.len() - 1];
            let (from, range) = if spell.shape == Shape::Chain { (last, spell.radius) } else { (by.pos, spell.range) };
            let foes = self.actors().filter(|foe| foe.side != by.side && foe.pos.distance(from) <= range);
            let fresh = foes.filter(|foe| foe.aware && !struck.contains(&foe.pos) && self.ray(from, foe.pos).is_some());
            let Some(next) = fresh.min_by_key(|foe| foe.pos.gap(last)) else { break };
            struck.push(next.pos);
        }
        struck
    }

    /// Whether `spell` by `by` touches `other`. Only the employer's own blasts catch friends.
    pub fn catches(&self, by: &Actor, spell: &Spell, other: &Actor) -> bool {
        let careless = by.is_employer() && spell.effect == Effect::Harm && spell.shape != Shape::Single;
        other.side != by.side || careless
    }

    /// Where a blink of `spell` takes `by`, with `foe` the one that it closes with or gets away from.
    pub fn blink_spot(&self, by: &Actor, spell: &Spell, foe: &Actor) -> Option<Pos> {
        let free = self.footing(by) & !self.run.floor.occupied & !self.dangers(by) & !self.run.floor.map.doors;
        if spell.effect == Effect::BlinkClose {
            return foe.pos.neighbours().filter(|&place| free.has(place)).max_by_key(|place| place.gap(by.pos));
        }
        let eyes = if spell.effect == Effect::BlinkRange { foe.pos } else { by.pos };
        let foes: Vec<Pos> = self.actors().filter(|it| it.side != by.side && it.aware).map(|it| it.pos).collect();
        let room = |place: Pos| foes.iter().map(|foe| foe.distance(place)).min().unwrap_or(SIGHT).min(SIGHT - 1);
        let friend = if by.is_hired() { self.you().pos } else { by.pos };
        let spots = (field_of_view(eyes, &self.run.floor.opaque) & free).iter();
        spots.max_by_key(|&place| (room(place), -place.gap(friend))).filter(|&place| room(place) > room(by.pos))
    }

    /// A free tile near `by` where a creature of `kind` could stand.
    pub fn summon_spot(&self, by: &Actor, kind: KindId, towards: Pos) -> Option<Pos> {
        let traits = self.content[kind].traits;
        let radius = if traits.has(Trait::WaterOnly) { 4 } else { 2 };
        let map = &self.run.floor.map;
        let ground = if traits.has(Trait::WaterOnly) { map.water } else { map.safe() & !map.doors };
        let free = ground & Mask::around(by.pos, radius) & !self.run.floor.occupied;
        let open = free.iter().filter(|&place| self.ray(by.pos, place).is_some());
        open.min_by_key(|place| (place.distance(by.pos), place.gap(towards)))
    }

    /// The closed coffins within `range` of `centre`.
    pub fn coffins(&self, centre: Pos, range: i32) -> impl Iterator<Item = Pos> + use<'a> {
        let floor = &self.run.floor;
        centre.within(range).filter(|&place| floor.tile(place) == Tile::Coffin)
    }
}
