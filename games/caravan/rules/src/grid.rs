//! Places, directions and sets of places. A row of a floor fits one word, so a search moves a whole row at a time.

use std::ops::{Add, BitAnd, BitOr, Not, Sub};

use madang_core::words;
use serde::{Deserialize, Serialize};

pub const WIDTH: i32 = 48;
pub const HEIGHT: i32 = 36;
pub const TILES: usize = (WIDTH * HEIGHT) as usize;
const ROWS: usize = HEIGHT as usize;
const FULL_ROW: u64 = (1 << WIDTH) - 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "(i32, i32)", into = "(i32, i32)")]
pub struct Pos {
    pub x: i32,
    pub y: i32,
}

pub const fn pos(x: i32, y: i32) -> Pos {
    Pos { x, y }
}

impl Pos {
    /// In steps: a diagonal counts as one.
    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The square of the straight distance, which tells apart places that are as many steps away.
    #[inline]
    pub fn gap(self, other: Self) -> i32 {
        let apart = self - other;
        apart.x * apart.x + apart.y * apart.y
    }

    #[inline]
    pub fn is_on_map(self) -> bool {
        (0..WIDTH).contains(&self.x) && (0..HEIGHT).contains(&self.y)
    }

    /// On the map and off its rim, which is always wall.
    #[inline]
    pub fn is_inside(self) -> bool {
        (1..WIDTH - 1).contains(&self.x) && (1..HEIGHT - 1).contains(&self.y)
    }

    #[inline]
    pub fn index(self) -> usize {
        (self.y * WIDTH + self.x) as usize
    }

    #[inline]
    pub fn neighbours(self) -> impl Iterator<Item = Self> + Clone {
        STEPS.iter().map(move |&step| self + step)
    }

    /// The square around this place, itself included, as far as it is on the map.
    pub fn within(self, radius: i32) -> impl Iterator<Item = Self> + Clone {
        let columns = (self.x - radius).max(0)..=(self.x + radius).min(WIDTH - 1);
        let rows = (self.y - radius).max(0)..=(self.y + radius).min(HEIGHT - 1);
        rows.flat_map(move |y| columns.clone().map(move |x| pos(x, y)))
    }

    pub fn signum(self) -> Self {
        pos(self.x.signum(), self.y.signum())
    }

    /// Every place of the map, row by row.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| pos(x, y)))
    }
}

impl Add for Pos {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        pos(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Pos {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        pos(self.x - other.x, self.y - other.y)
    }
}

impl From<(i32, i32)> for Pos {
    fn from((x, y): (i32, i32)) -> Self {
        pos(x, y)
    }
}

impl From<Pos> for (i32, i32) {
    fn from(place: Pos) -> Self {
        (place.x, place.y)
    }
}

words! {
    /// North is up, towards smaller `y`.
    pub enum Dir {
        N = "n", E = "e", S = "s", W = "w", NE = "ne", SE = "se", SW = "sw", NW = "nw",
    }
}

const STEPS: [Pos; 8] = [pos(0, -1), pos(1, 0), pos(0, 1), pos(-1, 0), pos(1, -1), pos(1, 1), pos(-1, 1), pos(-1, -1)];

impl Dir {
    pub fn step(self) -> Pos {
        STEPS[self as usize]
    }

    /// The direction with the signs of `offset`.
    pub fn of(offset: Pos) -> Option<Self> {
        Self::ALL.into_iter().find(|dir| dir.step() == offset.signum())
    }
}

/// A set of places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "Vec<u64>", try_from = "Vec<u64>")]
pub struct Mask([u64; ROWS]);

impl Default for Mask {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Mask {
    pub const EMPTY: Self = Self([0; ROWS]);
    pub const FULL: Self = Self([FULL_ROW; ROWS]);

    pub fn of(place: Pos) -> Self {
        let mut mask = Self::EMPTY;
        mask.set(place, true);
        mask
    }

    /// The rectangle from `least` to `most`, as far as it is on the map.
    pub fn rect(least: Pos, most: Pos) -> Self {
        let mut mask = Self::EMPTY;
        let (left, right) = (least.x.max(0), most.x.min(WIDTH - 1));
        if left <= right {
            for y in least.y.max(0)..=most.y.min(HEIGHT - 1) {
                mask.0[y as usize] = ((1 << (right - left + 1)) - 1) << left;
            }
        }
        mask
    }

    pub fn around(place: Pos, radius: i32) -> Self {
        Self::rect(place - pos(radius, radius), place + pos(radius, radius))
    }

    #[inline]
    pub fn has(&self, place: Pos) -> bool {
        place.is_on_map() && self.0[place.y as usize] >> place.x & 1 == 1
    }

    #[inline]
    pub fn set(&mut self, place: Pos, on: bool) {
        if place.is_on_map() {
            let row = &mut self.0[place.y as usize];
            *row = *row & !(1 << place.x) | u64::from(on) << place.x;
        }
    }

    #[inline]
    pub(crate) fn row(&self, y: i32) -> u64 {
        self.0.get(y as usize).copied().unwrap_or(0)
    }

    #[inline]
    pub(crate) fn add_to_row(&mut self, y: i32, bits: u64) {
        if let Some(row) = self.0.get_mut(y as usize) {
            *row |= bits & FULL_ROW;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |all, row| all | row) == 0
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    /// These places and their neighbours.
    #[inline]
    pub fn grown(&self) -> Self {
        let mut wide = [0; ROWS + 2];
        for (wide, row) in wide[1..].iter_mut().zip(&self.0) {
            *wide = (row | row << 1 | row >> 1) & FULL_ROW;
        }
        Self(std::array::from_fn(|y| wide[y] | wide[y + 1] | wide[y + 2]))
    }

    /// These places and all that can be reached from them through `open`.
    pub fn flooded(&self, open: &Self) -> Self {
        let mut reached = *self;
        loop {
            let next = reached | (reached.grown() & *open);
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }

    /// The neighbours of `from` that begin a shortest way through `open` to one of these places, and that way's
    /// length. Gives up beyond `limit` steps.
    pub fn ways_from(&self, from: Pos, open: &Self, limit: i32) -> Option<(impl Iterator<Item = Pos> + use<>, i32)> {
        let mut reached = *self;
        reached.set(from, false);
        let near = |reached: &Self| (from.y - 1..=from.y + 1).any(|y| reached.row(y) << 1 >> from.x & 7 != 0);
        for steps in 1..=limit {
            if near(&reached) {
                return Some((from.neighbours().filter(move |&place| reached.has(place)), steps));
            }
            let next = reached | (reached.grown() & *open);
            if next == reached {
                break;
            }
            reached = next;
        }
        None
    }

    pub fn iter(&self) -> impl Iterator<Item = Pos> + Clone + use<> {
        self.0.into_iter().zip(0..).flat_map(|(row, y)| {
            let rests =
                std::iter::successors((row != 0).then_some(row), |row| Some(row & (row - 1)).filter(|&row| row != 0));
            rests.map(move |rest| pos(rest.trailing_zeros() as i32, y))
        })
    }
}

impl FromIterator<Pos> for Mask {
    fn from_iter<I: IntoIterator<Item = Pos>>(places: I) -> Self {
        let mut mask = Self::EMPTY;
        places.into_iter().for_each(|place| mask.set(place, true));
        mask
    }
}

impl BitOr for Mask {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] | other.0[y]))
    }
}

impl BitAnd for Mask {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(std::array::from_fn(|y| self.0[y] & other.0[y]))
    }
}

impl Not for Mask {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0.map(|row| !row & FULL_ROW))
    }
}

impl From<Mask> for Vec<u64> {
    fn from(mask: Mask) -> Self {
        mask.0.to_vec()
    }
}

impl TryFrom<Vec<u64>> for Mask {
    type Error = &'static str;

    fn try_from(rows: Vec<u64>) -> Result<Self, Self::Error> {
        Ok(Self(rows.try_into().map_err(|_| "a set of places has the wrong number of rows")?) & Self::FULL)
    }
}
