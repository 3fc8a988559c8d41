//! A uniform grid over the crowd, rebuilt each step by a counting sort.

use std::ops::Range;

use madang_core::{Vec2, Vec4, vec2};

use crate::run::{Act, Enemy};

/// The least side of a cell. Two bodies of half this radius or less can touch only from neighbouring cells.
const CELL: f32 = 32.0;
/// Cells grow when a thin crowd is spread wide, so that clearing them costs no more than filling them.
const CELLS_PER_ENEMY: f32 = 4.0;
/// Neighbours are tested this many at a time.
const LANES: usize = 8;
/// As a radius, it overlaps nothing.
const NO_RADIUS: f32 = -1e6;
const UNLISTED: u32 = u32::MAX;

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
    cell_of: Vec<u32>,
    /// Places that touch.
    pairs: Vec<[u32; 2]>,
    large: Vec<u32>,
    largest_radius: f32,
}

impl Grid {
    pub fn rebuild(&mut self, enemies: &[Enemy]) {
        self.enemy.clear();
        self.large.clear();
        if enemies.is_empty() {
            return;
        }
        self.fit(enemies);
        self.starts.clear();
        // An empty row at the end spares `find_pairs` a test for the edge.
        self.starts.resize(self.columns * (self.rows + 1) + 3, 0);
        self.cell_of.clear();
        for enemy in enemies {
            let cell = self.row(enemy.body.position.y) * self.columns + self.column(enemy.body.position.x);
            let listed = enemy.act != Act::Submerged;
            self.starts[cell + 2] += u32::from(listed);
            self.cell_of.push(if listed { cell as u32 } else { UNLISTED });
        }
        let mut total = 0u32;
        for start in &mut self.starts {
            total = total.wrapping_add(*start);
            *start = total;
        }
        self.enemy.resize(total as usize, 0);
        self.cell_at.resize(total as usize, 0);
        for array in [&mut self.x, &mut self.y, &mut self.radius] {
            array.resize(total as usize + LANES, 0.0);
        }
        for (index, (enemy, &cell)) in enemies.iter().zip(&self.cell_of).enumerate() {
            if cell == UNLISTED {
                continue;
            }
            let next = &mut self.starts[cell as usize + 1];
            let place = *next as usize;
            *next += 1;
            let is_large = enemy.body.radius > CELL / 2.0;
            // The nudge parts two enemies on the very same spot.
            self.x[place] = enemy.body.position.x + (index % 8) as f32 * 0.004;
            self.y[place] = enemy.body.position.y;
            self.radius[place] = if is_large { NO_RADIUS } else { enemy.body.radius };
            (self.enemy[place], self.cell_at[place]) = (index as u32, cell);
            if is_large {
                self.large.push(index as u32);
            }
        }
    }

    fn fit(&mut self, enemies: &[Enemy]) {
        let (mut min, mut max, mut largest) = (Vec2::MAX, Vec2::MIN, 0.0);
        for body in enemies.iter().map(|enemy| &enemy.body) {
            (min, max) = (min.min(body.position), max.max(body.position));
            largest = if body.radius > largest { body.radius } else { largest };
        }
        let size = max - min + CELL;
        let cell = (size.x * size.y / (CELLS_PER_ENEMY * enemies.len() as f32)).sqrt().max(CELL);
        (self.origin, self.per_unit, self.largest_radius) = (min, 1.0 / cell, largest);
        // Two empty columns keep a row's spans from reaching into the next row's.
        (self.columns, self.rows) = ((size.x / cell) as usize + 3, (size.y / cell) as usize + 1);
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
        self.find_pairs();
        for &[one, other] in &self.pairs {
            let at = |place: u32| vec2(self.x[place as usize], self.y[place as usize]);
            let away = at(one) - at(other);
            let distance = (away.length_squared() + 1e-8).sqrt();
            let overlap = self.radius[one as usize] + self.radius[other as usize] - distance;
            let weight = overlap / distance;
            pressures[self.enemy[one as usize] as usize].add(away, weight, overlap, goal - at(one));
            pressures[self.enemy[other as usize] as usize].add(-away, weight, overlap, goal - at(other));
        }
        for &index in &self.large {
            self.press_large(index as usize, enemies, goal, pressures);
        }
    }

    /// Lists the small bodies that touch. Each looks only ahead in its own row and at the row below, so finds a pair once.
    fn find_pairs(&mut self) {
        let mut pairs = std::mem::take(&mut self.pairs);
        pairs.clear();
        for (place, &cell) in self.cell_at.iter().enumerate() {
            let (cell, below) = (cell as usize, cell as usize + self.columns);
            let ahead = place + 1..self.starts[cell + 2] as usize;
            let under = self.starts[below - 1] as usize..self.starts[below + 2] as usize;
            let mut offset = 0;
            loop {
                let firsts = [ahead.start + offset, under.start + offset];
                let mut touching =
                    self.touching(place, firsts[0], ahead.end) | self.touching(place, firsts[1], under.end) << LANES;
                while touching != 0 {
                    let bit = touching.trailing_zeros() as usize;
                    pairs.push([place as u32, (firsts[bit / LANES % 2] + bit % LANES) as u32]);
                    touching &= touching - 1;
                }
                offset += LANES;
                if offset >= ahead.len().max(under.len()) {
                    break;
                }
            }
        }
        self.pairs = pairs;
    }

    /// A bit for each of the next `LANES` places from `first`, short of `end`, that touches the one at `place`.
    #[inline(always)]
    fn touching(&self, place: usize, first: usize, end: usize) -> u32 {
        let first = first.min(end);
        let four = |from: usize| {
            let lanes = |values: &[f32]| Vec4::from_slice(&values[first + from..]);
            let (across, down) = (lanes(&self.x) - self.x[place], lanes(&self.y) - self.y[place]);
            let reach = lanes(&self.radius) + self.radius[place];
            (across * across + down * down).cmplt(reach * reach.abs()).bitmask()
        };
        (four(0) | four(4) << 4) & ((1 << (end - first).min(LANES)) - 1)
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
