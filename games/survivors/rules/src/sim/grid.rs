//! A uniform grid over the crowd, rebuilt each step by a counting sort.

use std::ops::Range;

use madang_core::{Vec2, vec2};

use crate::run::{Act, Enemy};

/// The least side of a cell. Two bodies of half this radius or less can touch only from neighbouring cells.
const CELL: f32 = 32.0;
/// Cells grow when a thin crowd is spread wide, so that clearing them costs no more than filling them.
const CELLS_PER_ENEMY: f32 = 4.0;
/// Neighbours are tested this many at a time, in loops that the compiler turns into vector instructions.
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
    cell_of: Vec<u32>,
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
        self.starts.resize(self.columns * self.rows + 2, 0);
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
            self.enemy[place] = index as u32;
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
        (self.columns, self.rows) = ((size.x / cell) as usize + 1, (size.y / cell) as usize + 1);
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
    pub fn press(&self, enemies: &[Enemy], goal: Vec2, pressures: &mut Vec<Pressure>) {
        pressures.clear();
        pressures.resize(enemies.len(), Pressure::default());
        for (place, &index) in self.enemy.iter().enumerate() {
            if self.radius[place] > 0.0 {
                pressures[index as usize] = self.press_small(place, self.cell_of[index as usize], goal);
            }
        }
        for &index in &self.large {
            self.press_large(index as usize, enemies, goal, pressures);
        }
    }

    #[inline]
    fn press_small(&self, place: usize, cell: u32, goal: Vec2) -> Pressure {
        let (row, column) = ((cell / self.columns as u32) as usize, (cell % self.columns as u32) as usize);
        let (first, last) = (column.saturating_sub(1), (column + 1).min(self.columns - 1));
        let own = vec2(self.x[place], self.y[place]);
        let mut sums = LaneSums::default();
        for row in row.saturating_sub(1)..(row + 2).min(self.rows) {
            let Range { mut start, end } = self.span(row, first, last);
            while start < end {
                let neighbours = [lanes(&self.x, start), lanes(&self.y, start), lanes(&self.radius, start)];
                sums.add(own, self.radius[place], goal - own, neighbours, (end - start) as i32);
                start += LANES;
            }
        }
        sums.total()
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
                let pressure = &mut pressures[index];
                pressure.push += away * (overlap / distance);
                if away.dot(goal - position) < 0.0 {
                    pressure.blocked = pressure.blocked.max(overlap);
                }
            };
            press(index, own.position, away);
            if other.radius <= CELL / 2.0 {
                press(other_index, other.position, -away);
            }
        });
    }
}

#[inline(always)]
fn lanes(array: &[f32], start: usize) -> &[f32; LANES] {
    array[start..].first_chunk().unwrap_or(&[NO_RADIUS; LANES])
}

#[derive(Default)]
struct LaneSums {
    x: [f32; LANES],
    y: [f32; LANES],
    blocked: [f32; LANES],
}

impl LaneSums {
    /// Without a branch: lanes past `count`, and neighbours that do not touch, add zero.
    #[inline(always)]
    fn add(&mut self, own: Vec2, own_radius: f32, ahead: Vec2, [x, y, radius]: [&[f32; LANES]; 3], count: i32) {
        for lane in 0..LANES {
            let (away_x, away_y) = (own.x - x[lane], own.y - y[lane]);
            let distance = (away_x * away_x + away_y * away_y + 1e-8).sqrt();
            let overlap = own_radius + radius[lane] - distance;
            let overlap = if (overlap > 0.0) & ((lane as i32) < count) { overlap } else { 0.0 };
            let weight = overlap / distance;
            self.x[lane] += away_x * weight;
            self.y[lane] += away_y * weight;
            let blocked = if away_x * ahead.x + away_y * ahead.y < 0.0 { overlap } else { 0.0 };
            self.blocked[lane] = if blocked > self.blocked[lane] { blocked } else { self.blocked[lane] };
        }
    }

    #[inline(always)]
    fn total(&self) -> Pressure {
        let larger = |a: f32, b: f32| if a > b { a } else { b };
        let push = vec2(fold(self.x, |a, b| a + b), fold(self.y, |a, b| a + b));
        Pressure { push, blocked: fold(self.blocked, larger) }
    }
}

#[inline(always)]
fn fold([a, b, c, d, e, f, g, h]: [f32; LANES], join: impl Fn(f32, f32) -> f32) -> f32 {
    join(join(join(a, e), join(c, g)), join(join(b, f), join(d, h)))
}
