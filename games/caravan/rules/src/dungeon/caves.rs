//! The Drowned Market: caves grown by a cellular automaton, with a river through them.

use madang_core::Rng;

use super::fill;
use crate::content::Tile;
use crate::grid::{HEIGHT, Mask, Pos, WIDTH, pos};
use crate::run::Map;
use crate::sim::Dice;

pub(super) fn drowned_market(dice: &mut Rng) -> Map {
    let inside = Mask::rect(pos(2, 2), pos(WIDTH - 3, HEIGHT - 3));
    let mut open: Mask = inside.iter().filter(|_| dice.percent(50)).collect();
    for _ in 0..4 {
        let crowd = |place: Pos| place.neighbours().chain([place]).filter(|&near| open.has(near)).count();
        open = inside.iter().filter(|&place| crowd(place) >= 5).collect();
    }
    let mut map = Map::rock();
    fill(&mut map, open, Tile::Floor);

    let (mut y, mut drift) = (dice.range(12, HEIGHT - 13), 0);
    let bridges = [dice.range(6, 18), dice.range(WIDTH - 19, WIDTH - 7)];
    for x in 2..WIDTH - 2 {
        let is_bridge = bridges.contains(&x);
        for (across, tile) in [(-1, Tile::Shallows), (0, Tile::Deep), (1, Tile::Deep), (2, Tile::Shallows)] {
            map.set(pos(x, y + across), if is_bridge { Tile::Bridge } else { tile });
        }
        if is_bridge {
            [-2, 3].into_iter().for_each(|across| {
                fill(&mut map, Mask::rect(pos(x - 1, y + across), pos(x + 1, y + across)), Tile::Floor)
            });
        } else if !bridges.contains(&(x + 1)) {
            drift = if dice.percent(35) { dice.range(-1, 1) } else { drift };
            y = (y + drift * i32::from(dice.percent(60))).clamp(6, HEIGHT - 8);
        }
    }
    map
}

/// Spreads or dries shallows, which never changes what can be reached, until `share` per cent of the open is water.
pub(super) fn level_water(map: &mut Map, fixed: &Mask, share: i32, dice: &mut Rng) {
    let wanted = (map.walkable | map.water).count() * share as u32 / 100;
    let of = |map: &Map, tile| -> Mask {
        (map.walkable & !*fixed).iter().filter(|&place| map.tile(place) == tile).collect()
    };
    while map.water.count() < wanted {
        let dry = of(map, Tile::Floor);
        let Some(spring) = dice.among(dry.iter()) else { return };
        let size = dice.range(2, 9);
        let pool = spring.within(3).filter(|&place| dry.has(place) && place.gap(spring) <= size);
        pool.take((wanted - map.water.count()) as usize).for_each(|place| map.set(place, Tile::Shallows));
    }
    let excess = map.water.count() - wanted;
    let mut shallows: Vec<Pos> = of(map, Tile::Shallows).iter().collect();
    for _ in 0..(excess as usize).min(shallows.len()) {
        map.set(shallows.swap_remove(dice.below(shallows.len() as u32) as usize), Tile::Floor);
    }
}
