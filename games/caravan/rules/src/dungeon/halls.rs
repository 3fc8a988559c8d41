//! The Debtors' Crypt: one block, partitioned into halls with pillars and coffins.

use madang_core::Rng;

use super::rooms::{is_doorway, pillars};
use super::{Rect, fill};
use crate::content::Tile;
use crate::grid::{HEIGHT, Mask, WIDTH, pos};
use crate::run::Map;
use crate::sim::Dice;

const LEAST_SIDE: i32 = 5;

pub(super) fn crypt(fixed: &Mask, dice: &mut Rng) -> Map {
    let (mut map, mut halls) = (Map::rock(), Vec::new());
    partition(Rect { least: pos(3, 3), most: pos(WIDTH - 4, HEIGHT - 4) }, dice, &mut halls);
    // Some halls stay solid, so that the floor is no plain grid.
    halls.retain(|hall| hall.touches(fixed) || dice.percent(78));
    halls.iter().for_each(|hall| fill(&mut map, hall.mask(), Tile::Floor));
    for &hall in &halls {
        let east = Mask::rect(pos(hall.most.x + 1, hall.least.y), hall.most + pos(1, 0));
        let south = Mask::rect(pos(hall.least.x, hall.most.y + 1), hall.most + pos(0, 1));
        for wall in [east, south] {
            let Some(gap) = dice.among(wall.iter()).filter(|_| dice.percent(85)) else { continue };
            map.set(gap, Tile::Floor);
            let tile = if !is_doorway(&map, gap) {
                Tile::Wall
            } else if dice.percent(60) {
                Tile::Door
            } else {
                Tile::Floor
            };
            map.set(gap, tile);
        }
    }
    for &hall in halls.iter().filter(|hall| !hall.touches(fixed)) {
        if hall.width() >= 7 && hall.height() >= 7 {
            pillars(&mut map, hall);
            map.set(hall.centre(), Tile::Coffin);
        } else if dice.percent(70) {
            let inner = hall.grown(-1);
            let rows = inner
                .mask()
                .iter()
                .filter(|place| (place.x - inner.least.x) % 2 == 0 && (place.y - inner.least.y) % 2 == 0);
            rows.filter(|place| place.y == inner.least.y || place.y >= inner.most.y - 1)
                .for_each(|place| map.set(place, Tile::Coffin));
        }
    }
    map
}

fn partition(block: Rect, dice: &mut Rng, halls: &mut Vec<Rect>) {
    let upright = block.width() * 4 > block.height() * 5;
    let side = if upright { block.width() } else { block.height() };
    if side <= 2 * LEAST_SIDE || (block.width() * block.height() < 90 && dice.percent(50)) {
        return halls.push(block);
    }
    let cut = dice.range(LEAST_SIDE, side - LEAST_SIDE - 1);
    let (first, second) = match upright {
        true => (pos(block.least.x + cut - 1, block.most.y), block.least + pos(cut + 1, 0)),
        false => (pos(block.most.x, block.least.y + cut - 1), block.least + pos(0, cut + 1)),
    };
    partition(Rect { most: first, ..block }, dice, halls);
    partition(Rect { least: second, ..block }, dice, halls);
}
