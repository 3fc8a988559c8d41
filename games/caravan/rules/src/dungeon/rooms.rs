//! Floors of rooms: the Old Toll Road, and the mirrored chambers of the Orb Treasury.

use madang_core::Rng;

use super::{Rect, fill};
use crate::content::Tile;
use crate::grid::{HEIGHT, Mask, Pos, WIDTH, pos};
use crate::run::Map;
use crate::sim::Dice;

/// Rooms on a loose grid, joined in a tree with some loops, with doors and puddles.
pub(super) fn toll_road(fixed: &Mask, dice: &mut Rng) -> Map {
    let (mut map, mut rooms) = (Map::rock(), Vec::new());
    for cell in (0..3).flat_map(|row| (0..4).map(move |column| pos(2 + column * 11, 2 + row * 11))) {
        let room = (0..4).find_map(|_| {
            let (width, height) = (dice.range(4, 9), dice.range(4, 8));
            let room = Rect::sized(cell + pos(dice.range(0, 9 - width), dice.range(0, 9 - height)), width, height);
            (!room.grown(1).touches(fixed)).then_some(room)
        });
        rooms.extend(room);
    }
    let inside = rooms.iter().fold(Mask::EMPTY, |all, room| all | room.mask());
    fill(&mut map, inside, Tile::Floor);
    for (from, to) in links(&rooms, 3, dice) {
        corridor(&mut map, from, to, 1, dice);
    }
    for &room in &rooms {
        for place in (room.grown(1).mask() & !room.mask()).iter() {
            let beside_door = place.neighbours().any(|next| map.tile(next) == Tile::Door);
            if is_doorway(&map, place) && !beside_door && dice.percent(45) {
                map.set(place, Tile::Door);
            }
        }
        if room.width() >= 7 && room.height() >= 6 && dice.percent(50) {
            pillars(&mut map, room);
        } else if dice.percent(45) {
            let spring = room.least + pos(dice.range(0, room.width() - 1), dice.range(0, room.height() - 1));
            let wet = spring.within(2).filter(|&place| room.mask().has(place) && place.gap(spring) <= dice.range(1, 4));
            wet.collect::<Vec<_>>().into_iter().for_each(|place| map.set(place, Tile::Shallows));
        }
    }
    map
}

/// The pairs of centres to join: a shortest tree, and `loops` more between neighbours.
fn links(rooms: &[Rect], loops: usize, dice: &mut Rng) -> Vec<(Pos, Pos)> {
    let mut apart: Vec<Pos> = rooms.iter().map(|room| room.centre()).collect();
    let (mut joined, mut links) = (Vec::from_iter(apart.pop()), Vec::new());
    let pairs = |joined: &[Pos], apart: &[Pos]| -> Vec<(Pos, Pos)> {
        joined.iter().flat_map(|&from| apart.iter().map(move |&to| (from, to))).collect()
    };
    while let Some((from, to)) = pairs(&joined, &apart).into_iter().min_by_key(|(from, to)| from.gap(*to)) {
        apart.retain(|&centre| centre != to);
        joined.push(to);
        links.push((from, to));
    }
    for _ in 0..loops {
        let is_new =
            |&(from, to): &(Pos, Pos)| from < to && !links.contains(&(from, to)) && !links.contains(&(to, from));
        let near = pairs(&joined, &joined).into_iter().filter(|pair| is_new(pair) && pair.0.gap(pair.1) < 220);
        let link = dice.among(near);
        links.extend(link);
    }
    links
}

/// A passage with one bend.
fn corridor(map: &mut Map, from: Pos, to: Pos, width: i32, dice: &mut Rng) {
    let bend = if dice.percent(50) { pos(to.x, from.y) } else { pos(from.x, to.y) };
    for end in [from, to] {
        let (least, most) = (pos(end.x.min(bend.x), end.y.min(bend.y)), pos(end.x.max(bend.x), end.y.max(bend.y)));
        fill(map, Mask::rect(least, most + pos(width - 1, width - 1)), Tile::Floor);
    }
}

/// Whether `place` is a gap of one tile in a wall.
pub(super) fn is_doorway(map: &Map, place: Pos) -> bool {
    let both = |step: Pos, tile| map.tile(place + step) == tile && map.tile(place - step) == tile;
    let across = |step: Pos| both(step, Tile::Wall) && both(pos(step.y, step.x), Tile::Floor);
    map.tile(place) == Tile::Floor && (across(pos(1, 0)) || across(pos(0, 1)))
}

/// One inside each corner.
pub(super) fn pillars(map: &mut Map, room: Rect) {
    let Rect { least, most } = room.grown(-1);
    [least, most, pos(least.x, most.y), pos(most.x, least.y)]
        .into_iter()
        .for_each(|place| map.set(place, Tile::Pillar));
}

/// Chambers down a nave and on its left, then the same again on the right.
pub(super) fn treasury(dice: &mut Rng) -> Map {
    let (mut map, mut rooms) = (Map::rock(), Vec::new());
    let middle = WIDTH / 2 - 1;
    for top in [2, 13, 24] {
        let (half, height) = (dice.range(4, 6), dice.range(6, 9));
        rooms.push(Rect::sized(pos(middle - half + 1, top + dice.range(0, 9 - height)), half, height));
        let (width, height) = (dice.range(7, 11), dice.range(6, 9));
        rooms.push(Rect::sized(pos(dice.range(3, 15 - width), top + dice.range(0, 9 - height)), width, height));
    }
    rooms.iter().for_each(|room| fill(&mut map, room.mask(), Tile::Floor));
    fill(&mut map, Mask::rect(pos(middle, rooms[0].centre().y), pos(middle, rooms[4].centre().y)), Tile::Floor);
    for row in [0, 2, 4] {
        corridor(&mut map, rooms[row + 1].centre(), rooms[row].centre(), dice.range(1, 2), dice);
        if row < 4 && dice.percent(65) {
            corridor(&mut map, rooms[row + 1].centre(), rooms[row + 3].centre(), 1, dice);
        }
    }
    let first = dice.range(0, 2);
    for (&room, style) in rooms.iter().skip(1).step_by(2).zip(first..) {
        let centre = room.centre();
        match style % 3 {
            0 => {
                fill(&mut map, Mask::rect(pos(room.least.x, centre.y), pos(room.most.x - 1, centre.y)), Tile::Deep);
                map.set(centre, Tile::Bridge);
            }
            1 => [pos(-2, -1), pos(2, -1), pos(0, 0), pos(-2, 1), pos(2, 1)]
                .into_iter()
                .for_each(|at| map.set(centre + at, Tile::Vent)),
            _ => pillars(&mut map, room),
        }
    }
    for room in rooms.iter().step_by(2) {
        let tile = if dice.percent(50) { Tile::Pillar } else { Tile::Deep };
        let rows = (room.least.y + 1..room.most.y).step_by(if tile == Tile::Pillar { 2 } else { 1 });
        rows.for_each(|y| map.set(pos(room.least.x + 1, y), tile));
    }
    for place in Mask::rect(pos(0, 0), pos(middle, HEIGHT)).iter() {
        map.set(pos(WIDTH - 1 - place.x, place.y), map.tile(place));
    }
    map
}
