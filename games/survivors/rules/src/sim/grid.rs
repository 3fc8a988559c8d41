//! A uniform grid over the crowd, rebuilt each step by a counting sort.

use std::ops::Range;

use madang_core::{Vec2, Vec4, vec2};

use crate::run::{Act, Enemy};
use crate::shape::floor;

/// The least side of a cell. Two bodies of half this radius or less can touch only from neighbouring cells.
const CELL: f32 = 32.0;
/// Cells grow when a thin crowd is spread wide, so that clearing them costs no more than filling them.
const CELLS_PER_ENEMY: f32 = 4.0;
/// Neighbours are tested this many at a time.
const LANES: usize = 8;
/// As a radius, it overlaps nothing.
const NO_RADIUS: f32 = -1e6;
/// This many of a body's pairs are written whether it has them or not, which is quicker than asking.
const USUAL_PAIRS: usize = 3;

/// The little of an enemy that the grid needs, so that a rebuild reads the whole horde only once.
#[derive(Clone, Copy, Debug, Default)]
struct Entry {
    position: Vec2,
    radius: f32,
    is_listed: bool,
}

/// What its neighbours do to one enemy.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pressure {
    /// The sum of its overlaps, pointing away from them.
    pub push: Vec2,
    /// Its deepest overlap with one that is nearer the player, in world units.
    pub blocked: f32,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Grid {
    origin: Vec2,
    per_unit: f32,
    columns: usize,
    rows: usize,
    /// Where each cell begins in the arrays below, which are sorted by cell.
    starts: Vec<u32>,
    x: Vec<f32>,
    y: Vec<f32>,
    /// `NO_RADIUS` for the large.
    radius: Vec<f32>,
    enemy: Vec<u32>,
    cell_at: Vec<u32>,
    /// By enemy.
    entries: Vec<Entry>,
    cell_of: Vec<u32>,
    /// Places that touch, and spare room after them.
    pairs: Vec<[u32; 2]>,
    large: Vec<u32>,
    largest_radius: f32,
}

impl Grid {
    pub fn rebuild(&mut self, enemies: &[Enemy]) {
        self.large.clear();
        if enemies.is_empty() {
            self.enemy.clear();
            return;
        }
        self.fit(enemies);
        self.count();
        self.scatter();
    }

    fn fit(&mut self, enemies: &[Enemy]) {
        let (mut min, mut max) = (Vec4::MAX, Vec4::MIN);
        self.entries.resize(enemies.len(), Entry::default());
        // Backward: a great horde outgrows the cache, and its end is what moved last.
        for (entry, Enemy { body, act, .. }) in self.entries.iter_mut().zip(enemies).rev() {
            let extent = Vec4::new(body.position.x, body.position.y, body.radius, 0.0);
            (min, max) = (min.min(extent), max.max(extent));
            *entry = Entry { position: body.position, radius: body.radius, is_listed: *act != Act::Submerged };
        }
        let origin = vec2(min.x, min.y);
        let size = vec2(max.x, max.y) - origin + CELL;
        let cell = (size.x * size.y / (CELLS_PER_ENEMY * enemies.len() as f32)).sqrt().max(CELL);
        (self.origin, self.per_unit, self.largest_radius) = (origin, 1.0 / cell, max.z);
        // Two empty columns keep a row's spans from reaching into the next row's.
        (self.columns, self.rows) = ((size.x / cell) as usize + 3, (size.y / cell) as usize + 1);
    }

    /// Leaves where each cell begins one place on in `starts`, for `scatter` to count up.
    fn count(&mut self) {
        let (origin, per_unit, columns) = (self.origin, self.per_unit, self.columns as u32);
        let last = vec2((self.columns - 1) as f32, (self.rows - 1) as f32);
        self.cell_of.clear();
        self.cell_of.extend(self.entries.iter().map(|entry| {
            let at = ((entry.position - origin) * per_unit).min(last).max(Vec2::ZERO);
            floor(at.y) * columns + floor(at.x)
        }));
        self.starts.clear();
        // An empty row at the end spares `find_pairs` a test for the edge.
        self.starts.resize(self.columns * (self.rows + 1) + 3, 0);
        let starts = &mut self.starts[..];
        for (entry, &cell) in self.entries.iter().zip(&self.cell_of) {
            starts[cell as usize + 2] += u32::from(entry.is_listed);
        }
        let mut total = 0u32;
        for start in starts {
            total = total.wrapping_add(*start);
            *start = total;
        }
    }

    fn scatter(&mut self) {
        let total = self.starts.last().map_or(0, |&total| total as usize);
        self.enemy.resize(total, 0);
        self.cell_at.resize(total, 0);
        let [x, y, radius] = [&mut self.x, &mut self.y, &mut self.radius].map(|array| {
            array.resize(total + LANES, 0.0);
            &mut array[..total]
        });
        let (starts, enemy, cell_at) = (&mut self.starts[1..], &mut self.enemy[..total], &mut self.cell_at[..total]);
        for (index, (entry, &cell)) in (0u32..).zip(self.entries.iter().zip(&self.cell_of)) {
            if !entry.is_listed {
                continue;
            }
            let next = &mut starts[cell as usize];
            let place = *next as usize;
            *next += 1;
            // The nudge parts two enemies on the very same spot.
            (x[place], y[place]) = (entry.position.x + (index % 8) as f32 * 0.004, entry.position.y);
            (radius[place], enemy[place], cell_at[place]) = (entry.radius, index, cell);
            if entry.radius > CELL / 2.0 {
                radius[place] = NO_RADIUS;
                self.large.push(index);
            }
        }
    }

    #[inline]
    fn column(&self, x: f32) -> usize {
        (((x - self.origin.x) * self.per_unit) as u32 as usize).min(self.columns - 1)
    }

    #[inline]
    fn row(&self, y: f32) -> usize {
        (((y - self.origin.y) * self.per_unit) as u32 as usize).min(self.rows - 1)
    }

    #[inline]
    fn span(&self, row: usize, first_column: usize, last_column: usize) -> Range<usize> {
        let row = row * self.columns;
        self.starts[row + first_column] as usize..self.starts[row + last_column + 1] as usize
    }

    /// The listed enemies, cell by cell.
    pub fn order(&self) -> impl Iterator<Item = usize> {
        self.enemy.iter().map(|&index| index as usize)
    }

    /// Visits every enemy whose edge may lie within `reach` of `center`, and a few more.
    #[inline]
    pub fn visit(&self, center: Vec2, reach: f32, mut visitor: impl FnMut(usize)) {
        if self.enemy.is_empty() {
            return;
        }
        let reach = reach + self.largest_radius + 0.1;
        let (first, last) = (self.column(center.x - reach), self.column(center.x + reach));
        for row in self.row(center.y - reach)..self.row(center.y + reach) + 1 {
            for place in self.span(row, first, last) {
                if center.distance_squared(vec2(self.x[place], self.y[place])) <= reach * reach {
                    visitor(self.enemy[place] as usize);
                }
            }
        }
    }

    /// Fills `pressures`, by enemy, for a crowd that presses toward `goal`.
    pub fn press(&mut self, enemies: &[Enemy], goal: Vec2, pressures: &mut Vec<Pressure>) {
        pressures.clear();
        pressures.resize(enemies.len(), Pressure::default());
        if self.enemy.is_empty() {
            return;
        }
        let found = self.find_pairs();
        let total = self.enemy.len();
        let (x, y, radius, enemy) = (&self.x[..total], &self.y[..total], &self.radius[..total], &self.enemy[..]);
        let pressures = &mut pressures[..];
        for &[one, other] in &self.pairs[..found] {
            let (one, other) = (one as usize, other as usize);
            let (here, there) = (vec2(x[one], y[one]), vec2(x[other], y[other]));
            let away = here - there;
            let distance = (away.length_squared() + 1e-8).sqrt();
            let overlap = radius[one] + radius[other] - distance;
            let weight = overlap / distance;
            pressures[enemy[one] as usize].add(away, weight, overlap, goal - here);
            pressures[enemy[other] as usize].add(-away, weight, overlap, goal - there);
        }
        for &index in &self.large {
            self.press_large(index as usize, enemies, goal, pressures);
        }
    }

    /// Lists the small bodies that touch, and returns how many pairs there are. Each looks only ahead in its own row and
    /// at the row below, so finds a pair once.
    #[inline(never)]
    fn find_pairs(&mut self) -> usize {
        let padded = self.cell_at.len() + LANES;
        let (x, y, radius) = (&self.x[..padded], &self.y[..padded], &self.radius[..padded]);
        let (starts, columns, pairs, mut found) = (&self.starts[..], self.columns, &mut self.pairs, 0);
        for (place, &cell) in self.cell_at.iter().enumerate() {
            let (own_x, own_y, own_radius) = (x[place], y[place], radius[place]);
            // A bit for each of the next `LANES` places from `first`, short of `end`, that touches this one.
            let touching = |first: usize, end: usize| {
                let (x, y, radius) = (&x[first..][..LANES], &y[first..][..LANES], &radius[first..][..LANES]);
                let four = |from: usize| {
                    let lanes = |values: &[f32]| Vec4::from_slice(&values[from..]);
                    let (across, down, reach) = (lanes(x) - own_x, lanes(y) - own_y, lanes(radius) + own_radius);
                    (across * across + down * down).cmplt(reach * reach.abs()).bitmask()
                };
                (four(0) | four(4) << 4) & ((1 << (end - first).min(LANES)) - 1)
            };
            let (cell, below) = (cell as usize, cell as usize + columns);
            let ends = [starts[cell + 2] as usize, starts[below + 2] as usize];
            let mut firsts = [place + 1, starts[below - 1] as usize];
            loop {
                let mut bits = touching(firsts[0], ends[0]) | touching(firsts[1], ends[1]) << LANES;
                if pairs.len() < found + 2 * LANES {
                    pairs.resize(2 * (found + LANES), [0; 2]);
                }
                let (room, mut used) = (&mut pairs[found..found + 2 * LANES], 0);
                let bases = [firsts[0] as u32, (firsts[1] as u32).wrapping_sub(LANES as u32)];
                let mut take = |bits: &mut u32| {
                    let bit = (*bits | 1 << (2 * LANES)).trailing_zeros();
                    let base = std::hint::select_unpredictable(bit < LANES as u32, bases[0], bases[1]);
                    room[used % (2 * LANES)] = [place as u32, base.wrapping_add(bit)];
                    used += usize::from(*bits != 0);
                    *bits &= bits.wrapping_sub(1);
                };
                (0..USUAL_PAIRS).for_each(|_| take(&mut bits));
                while bits != 0 {
                    take(&mut bits);
                }
                found += used;
                if (ends[0] - firsts[0]).max(ends[1] - firsts[1]) <= LANES {
                    break;
                }
                firsts = [0, 1].map(|span| (firsts[span] + LANES).min(ends[span]));
            }
        }
        found
    }

    /// The few large bodies take a slower way, which also pushes the small ones that they touch.
    fn press_large(&self, index: usize, enemies: &[Enemy], goal: Vec2, pressures: &mut [Pressure]) {
        let own = &enemies[index].body;
        self.visit(own.position, own.radius, |other_index| {
            let other = &enemies[other_index].body;
            let (away, touching) = (own.position - other.position, own.radius + other.radius);
            if other_index == index || away.length_squared() >= touching * touching {
                return;
            }
            let distance = away.length().max(0.01);
            let overlap = touching - distance;
            let mut press = |index: usize, position: Vec2, away: Vec2| {
                pressures[index].add(away, overlap / distance, overlap, goal - position)
            };
            press(index, own.position, away);
            if other.radius <= CELL / 2.0 {
                press(other_index, other.position, -away);
            }
        });
    }
}

impl Pressure {
    /// `weight` is the overlap over the length of `away`; `ahead` points to the crowd's goal.
    #[inline(always)]
    fn add(&mut self, away: Vec2, weight: f32, overlap: f32, ahead: Vec2) {
        self.push += away * weight;
        let blocked = overlap * f32::from(away.dot(ahead) < 0.0);
        self.blocked = if blocked > self.blocked { blocked } else { self.blocked };
    }
}
