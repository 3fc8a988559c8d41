//! Makes a floor one piece, and gives it stairs.

use std::collections::VecDeque;

use madang_core::Rng;

use super::fill;
use crate::content::Tile;
use crate::grid::{Mask, Pos, TILES};
use crate::run::Map;
use crate::sim::Dice;

/// A pocket of fewer tiles is filled in rather than tunnelled to.
const LEAST_POCKET: u32 = 6;

/// Afterwards every tile that can be walked on can be walked to, without swimming or crossing a trap.
pub(super) fn connect(map: &mut Map, fixed: &Mask) {
    let (mut pieces, mut rest) = (Vec::new(), map.safe());
    while let Some(start) = rest.iter().next() {
        let piece = Mask::of(start).flooded(&rest);
        rest = rest & !piece;
        if piece.count() < LEAST_POCKET && (piece & (*fixed | map.water)).is_empty() {
            fill(map, piece, Tile::Wall);
        } else {
            pieces.push(piece);
        }
    }
    let Some(mut main) = pieces.into_iter().max_by_key(Mask::count) else { return };
    loop {
        main = main.flooded(&map.safe());
        let apart = map.safe() & !main;
        if apart.is_empty() {
            break;
        }
        if !tunnel(map, &main, &apart, fixed) {
            fill(map, apart, Tile::Wall);
        }
    }
    tidy(map, fixed);
}

/// Digs the shortest straight-sided way from `main` to any of `apart`.
fn tunnel(map: &mut Map, main: &Mask, apart: &Mask, fixed: &Mask) -> bool {
    let (mut came_from, mut reached) = (vec![Pos::default(); TILES], *main);
    let mut queue: VecDeque<Pos> = main.iter().collect();
    while let Some(here) = queue.pop_front() {
        for next in here.neighbours().take(4) {
            if apart.has(next) {
                let mut dug = here;
                while !main.has(dug) {
                    map.set(dug, if map.tile(dug) == Tile::Deep { Tile::Bridge } else { Tile::Floor });
                    dug = came_from[dug.index()];
                }
                return true;
            }
            if next.is_inside() && !reached.has(next) && !fixed.has(next) {
                reached.set(next, true);
                came_from[next.index()] = here;
                queue.push_back(next);
            }
        }
    }
    false
}

/// Walls up passages and doors that lead nowhere, and doors that stand in no wall.
fn tidy(map: &mut Map, fixed: &Mask) {
    for door in map.doors.iter() {
        let is_framed = |step: Pos| !map.tile(door + step).is_walkable() && !map.tile(door - step).is_walkable();
        if !is_framed(Pos { x: 1, y: 0 }) && !is_framed(Pos { x: 0, y: 1 }) {
            map.set(door, Tile::Floor);
        }
    }
    let mut suspects: Vec<Pos> = ((map.walkable & !*fixed) | map.doors).iter().collect();
    while let Some(place) = suspects.pop() {
        let open = || place.neighbours().filter(|&next| map.walkable.has(next) || map.water.has(next));
        let exits = open().count();
        // The ways on from a door that leads nowhere all touch one another's middle.
        let is_blind_door = map.doors.has(place)
            && exits <= 3
            && open().any(|a| map.safe().has(a) && open().all(|b| a.distance(b) <= 1));
        if map.walkable.has(place) && (exits <= 1 || is_blind_door) {
            suspects.extend(open().filter(|&next| !fixed.has(next) || map.doors.has(next)));
            map.set(place, Tile::Wall);
        }
    }
}

/// The plain tiles that have walkable ground all round, so that nothing put there bars a way.
pub(super) fn clearings(map: &Map) -> Mask {
    (!(!map.safe() | map.doors).grown()).iter().filter(|&place| map.tile(place) == Tile::Floor).collect()
}

/// Puts the stairs far apart. With an Orb there are none down, and those up are far from it.
pub(super) fn stairs(map: &mut Map, fixed: &Mask, orb: Option<Pos>, dice: &mut Rng) -> (Pos, Option<Pos>) {
    let safe = map.safe();
    let choices =
        [clearings(map) & !fixed.grown().grown().grown(), clearings(map) & !*fixed, safe & !*fixed & !map.doors, safe];
    let spots = choices.into_iter().find(|spots| spots.count() >= 12).unwrap_or(safe);
    let first = orb.or_else(|| dice.among(spots.iter())).unwrap_or_default();
    let mut near = Mask::of(first);
    loop {
        let next = near | (near.grown() & safe);
        if next == near || (spots & !next).count() * 5 < spots.count() {
            break;
        }
        near = next;
    }
    let second = dice.among((spots & !near).iter()).unwrap_or(first);
    let (up, down) = if orb.is_some() { (second, None) } else { (first, Some(second)) };
    map.set(up, Tile::StairsUp);
    down.into_iter().for_each(|down| map.set(down, Tile::StairsDown));
    (up, down)
}
