//! The map as it stands now: what blocks a step, a beam or a look, and the way from tile to tile.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap};

use super::{Entry, Map, Mark, Placed, Terrain, Thing, Way, Wind, parse};
use crate::{Area, Id, Tile, tile};

#[derive(Clone, Copy, Debug)]
struct Cell {
    terrain: Terrain,
    solid_prop: bool,
    haze: bool,
    /// Fog that no linked light reaches.
    murk: bool,
}

const OUTSIDE: Cell = Cell { terrain: Terrain::Thicket, solid_prop: false, haze: false, murk: false };

#[derive(Clone, Debug, Default)]
pub struct Ground {
    pub width: i16,
    pub height: i16,
    cells: Vec<Cell>,
    pub props: Vec<Placed>,
    pub things: Vec<Thing>,
    pub marks: Vec<Mark>,
    pub ways: Vec<Way>,
    pub winds: Vec<Wind>,
    /// How many of the map's entries hold, as a fingerprint: it changes when the terrain or the props do.
    pub version: u64,
    /// Whether a great lion is there to cross shallows and gaps.
    pub(crate) ridden: bool,
}

impl Ground {
    /// `map` once the steps, puzzles and flags in `done` have changed it.
    pub fn new(map: &Map, done: &BTreeSet<Id>) -> Self {
        let keys = map.rows.iter().flat_map(|row| row.chars());
        let cells = keys.map(|key| Cell { terrain: parse::terrain(key).unwrap_or(OUTSIDE.terrain), ..OUTSIDE });
        let mut ground = Self { width: map.width, height: map.height, cells: cells.collect(), ..Self::default() };
        for ((entry, _), index) in map.entries.iter().zip(1..).filter(|((_, when), _)| when.holds(done)) {
            ground.version = ground.version.wrapping_mul(31).wrapping_add(index);
            match *entry {
                Entry::Prop(prop) => {
                    ground.paint(prop.area(), |cell| cell.solid_prop |= prop.solid);
                    ground.props.push(prop);
                }
                Entry::Thing(thing) => ground.things.push(thing),
                Entry::Mark(mark) => ground.marks.push(mark),
                Entry::Way(way) => ground.ways.push(way),
                Entry::Wind(wind) => ground.winds.push(wind),
                Entry::Haze(area) => ground.paint(area, |cell| cell.haze = true),
                Entry::Change(area, terrain) => ground.paint(area, |cell| cell.terrain = terrain),
            }
        }
        ground
    }

    fn index(&self, at: Tile) -> Option<usize> {
        self.area().contains(at).then(|| at.y as usize * self.width as usize + at.x as usize)
    }

    fn cell(&self, at: Tile) -> Cell {
        self.index(at).and_then(|index| self.cells.get(index)).copied().unwrap_or(OUTSIDE)
    }

    fn paint(&mut self, area: Area, change: impl Fn(&mut Cell)) {
        for at in area.tiles() {
            if let Some(cell) = self.index(at).and_then(|index| self.cells.get_mut(index)) {
                change(cell);
            }
        }
    }

    pub(crate) fn darken(&mut self, is_lit: impl Fn(Tile) -> bool) {
        for (at, cell) in self.area().tiles().zip(&mut self.cells) {
            cell.murk = cell.haze && !is_lit(at);
        }
    }

    pub fn area(&self) -> Area {
        Area { from: tile(0, 0), to: tile(self.width - 1, self.height - 1) }
    }

    /// Thicket, outside the map.
    pub fn terrain(&self, at: Tile) -> Terrain {
        self.cell(at).terrain
    }

    pub fn is_hazy(&self, at: Tile) -> bool {
        self.cell(at).haze
    }

    /// Fog that turns a walker back.
    pub fn is_murky(&self, at: Tile) -> bool {
        self.cell(at).murk
    }

    /// Bare ground that anyone can stand on.
    pub fn is_clear(&self, at: Tile) -> bool {
        let cell = self.cell(at);
        cell.terrain.is_walkable() && !cell.solid_prop
    }

    /// Where the player can go.
    pub fn is_open(&self, at: Tile) -> bool {
        let cell = self.cell(at);
        !cell.solid_prop && (cell.terrain.is_walkable() || self.ridden && cell.terrain.is_rideable())
    }

    pub fn stops_beams(&self, at: Tile) -> bool {
        let cell = self.cell(at);
        cell.solid_prop || cell.terrain.is_opaque()
    }

    /// Whether a hum or a look passes from one tile to the other.
    pub fn in_sight(&self, from: Tile, to: Tile) -> bool {
        from.between(to).all(|at| !self.terrain(at).is_opaque())
    }

    /// The last mark of this name that holds.
    pub fn mark(&self, id: impl Into<Id>) -> Option<&Mark> {
        let id = id.into();
        self.marks.iter().rfind(|mark| mark.id == id)
    }

    pub fn wind(&self, at: Tile) -> Option<&Wind> {
        self.winds.iter().find(|wind| wind.area.contains(at))
    }

    /// The clear tile nearest to `at`.
    pub fn clearing(&self, at: Tile) -> Tile {
        let ring = |reach| Area::around(at, reach).tiles().filter(|&near| self.is_clear(near) && !self.is_murky(near));
        let nearest = |reach| ring(reach).min_by(|a, b| a.distance(at).total_cmp(&b.distance(at)));
        (0..12).find_map(nearest).unwrap_or(at)
    }

    /// The tiles from `from` to `to`, or with `beside` to one of its four sides. It takes no way out of the map but
    /// the one asked for, and enters murk only if `lost`.
    pub fn path(&self, from: Tile, to: Tile, beside: bool, lost: bool) -> Option<Vec<Tile>> {
        let open = |at: Tile| {
            self.is_open(at) && (lost || !self.is_murky(at)) && (at == to || self.ways.iter().all(|way| way.at != at))
        };
        let steps = |&at: &Tile| {
            let fits = move |next: &Tile| open(*next) && open(tile(next.x, at.y)) && open(tile(at.x, next.y));
            let straight = move |next: Tile| next.x == at.x || next.y == at.y;
            let next =
                at.neighbours().into_iter().filter(move |next| if straight(*next) { open(*next) } else { fits(next) });
            next.map(move |next| (next, if straight(next) { 10 } else { 14 }))
        };
        let apart = |at: &Tile| (u32::from(at.x.abs_diff(to.x)), u32::from(at.y.abs_diff(to.y)));
        let guess = |at: &Tile| {
            let (x, y) = apart(at);
            (10 * x.max(y) + 4 * x.min(y)).saturating_sub(14)
        };
        let arrived = |at: &Tile| apart(at).0 + apart(at).1 == u32::from(beside);
        // A* over the grid's own indices: each tile's cost, and the tile that it is reached from.
        let mut best = vec![(u32::MAX, from); self.cells.len()];
        best[self.index(from)?].0 = 0;
        let mut queue = BinaryHeap::from([Reverse((0, 0, from))]);
        while let Some(Reverse((_, cost, at))) = queue.pop() {
            if arrived(&at) {
                let back = |&at: &Tile| self.index(at).filter(|_| at != from).map(|index| best[index].1);
                let mut path: Vec<Tile> = std::iter::successors(Some(at), back).collect();
                path.reverse();
                return Some(path);
            }
            for (next, step) in steps(&at) {
                let known = &mut best[self.index(next)?];
                if cost + step < known.0 {
                    *known = (cost + step, at);
                    queue.push(Reverse((cost + step + guess(&next), cost + step, next)));
                }
            }
        }
        None
    }
}
