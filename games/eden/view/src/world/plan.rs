//! A map as the scenery asks about it: with no edge, since its last tiles go on for ever.

use eden_rules::map::{Ground, Placed, Terrain};
use eden_rules::{Tile, tile};
use madang_core::{Vec2, vec2};

use super::TILE;
use super::land::{MARGIN, corner};

pub struct Plan<'a> {
    pub ground: &'a Ground,
    pub size: [i32; 2],
}

impl<'a> Plan<'a> {
    pub fn of(ground: &'a Ground) -> Self {
        Self { ground, size: [ground.width.into(), ground.height.into()] }
    }

    fn nearest(&self, x: i32, y: i32) -> Tile {
        tile(x.min(self.size[0] - 1).max(0) as i16, y.min(self.size[1] - 1).max(0) as i16)
    }

    pub fn at(&self, x: i32, y: i32) -> Terrain {
        self.ground.terrain(self.nearest(x, y))
    }

    pub fn is_hazy(&self, x: i32, y: i32) -> bool {
        self.ground.is_hazy(self.nearest(x, y))
    }

    pub fn is_wall(&self, x: i32, y: i32) -> bool {
        matches!(self.at(x, y), Terrain::Wall | Terrain::Window)
    }

    /// Water, or planks with water beside them.
    pub fn is_wet(&self, x: i32, y: i32) -> bool {
        let water = |(dx, dy)| matches!(self.at(x + dx, y + dy), Terrain::Water | Terrain::Shallows);
        let beside = [(0, 1), (0, -1), (1, 0), (-1, 0), (0, 2), (0, -2)];
        water((0, 0)) || self.at(x, y) == Terrain::Planks && beside.into_iter().any(water)
    }

    /// A cliff shows its face on its two southmost rows, and grass behind them.
    pub fn is_cliff_top(&self, x: i32, y: i32) -> bool {
        (0..3).all(|down| self.at(x, y + down) == Terrain::Cliff)
    }

    pub fn tiles_with_margin(&self) -> impl Iterator<Item = (i32, i32)> {
        let [columns, rows] = self.size.map(|side| -MARGIN..side + MARGIN);
        rows.flat_map(move |y| columns.clone().map(move |x| (x, y)))
    }
}

/// Where a prop's picture stands.
pub fn feet_of(prop: &Placed) -> Vec2 {
    let size = vec2(prop.size[0].into(), prop.size[1].into()) * TILE;
    corner(prop.at.x.into(), prop.at.y.into()) + vec2(size.x / 2.0, size.y - if prop.size[1] > 1 { 1.0 } else { 4.0 })
}
