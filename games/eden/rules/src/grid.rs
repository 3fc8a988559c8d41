//! Tiles, directions and rectangles. x runs east and y south; a position is in tiles, from the map's corner.

use std::borrow::Cow;

use madang_core::{Vec2, vec2};
use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::{Deserialize, Serialize};

/// The widest and tallest that a map may be.
pub const LARGEST_MAP: i16 = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "[i16; 2]", into = "[i16; 2]")]
pub struct Tile {
    pub x: i16,
    pub y: i16,
}

pub const fn tile(x: i16, y: i16) -> Tile {
    Tile { x, y }
}

impl Tile {
    pub fn of(position: Vec2) -> Self {
        tile(position.x.floor() as i16, position.y.floor() as i16)
    }

    pub fn centre(self) -> Vec2 {
        vec2(f32::from(self.x) + 0.5, f32::from(self.y) + 0.5)
    }

    pub fn shifted(self, x: i16, y: i16) -> Self {
        tile(self.x.saturating_add(x), self.y.saturating_add(y))
    }

    pub fn step(self, dir: Dir) -> Self {
        let (x, y) = dir.offset();
        self.shifted(x, y)
    }

    pub fn distance(self, other: Self) -> f32 {
        self.centre().distance(other.centre())
    }

    /// The distance in king's moves.
    pub fn steps_to(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The four sides, then the four corners.
    pub fn neighbours(self) -> [Self; 8] {
        [(0, 1), (-1, 0), (1, 0), (0, -1), (-1, 1), (1, 1), (-1, -1), (1, -1)].map(|(x, y)| self.shifted(x, y))
    }

    /// The tiles that a straight line crosses on its way to `other`, without either end.
    pub fn between(self, other: Self) -> impl Iterator<Item = Self> {
        let count = i32::from(self.steps_to(other));
        let part = move |from: i16, to: i16, step: i32| {
            (2 * (i32::from(to) - i32::from(from)) * step + count).div_euclid(2 * count) as i16
        };
        (1..count).map(move |step| self.shifted(part(self.x, other.x, step), part(self.y, other.y, step)))
    }
}

impl From<[i16; 2]> for Tile {
    fn from([x, y]: [i16; 2]) -> Self {
        Self { x, y }
    }
}

impl From<Tile> for [i16; 2] {
    fn from(tile: Tile) -> Self {
        [tile.x, tile.y]
    }
}

impl JsonSchema for Tile {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        "Tile".into()
    }

    fn json_schema(_: &mut SchemaGenerator) -> Schema {
        let coordinate = json_schema!({ "type": "integer", "minimum": 0, "maximum": LARGEST_MAP });
        json_schema!({ "type": "array", "items": coordinate, "minItems": 2, "maxItems": 2 })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Dir {
    North,
    East,
    #[default]
    South,
    West,
}

impl Dir {
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub fn named(name: &str) -> Option<Self> {
        ["north", "east", "south", "west"].iter().position(|&known| known == name).map(|index| Self::ALL[index])
    }

    /// The direction nearest to `way`.
    pub fn of(way: Vec2) -> Self {
        match (way.x.abs() > way.y.abs(), way.x > 0.0, way.y < 0.0) {
            (true, true, _) => Self::East,
            (true, false, _) => Self::West,
            (false, _, true) => Self::North,
            (false, _, false) => Self::South,
        }
    }

    pub fn offset(self) -> (i16, i16) {
        [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize]
    }

    pub fn vector(self) -> Vec2 {
        let (x, y) = self.offset();
        vec2(x.into(), y.into())
    }

    pub fn right(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn left(self) -> Self {
        Self::ALL[(self as usize + 3) % 4]
    }
}

/// A rectangle of tiles, with both corners.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Area {
    /// The north-west corner.
    pub from: Tile,
    /// The south-east corner.
    pub to: Tile,
}

impl Area {
    pub fn contains(self, at: Tile) -> bool {
        (self.from.x..=self.to.x).contains(&at.x) && (self.from.y..=self.to.y).contains(&at.y)
    }

    pub fn grown(self, by: i16) -> Self {
        Self { from: self.from.shifted(-by, -by), to: self.to.shifted(by, by) }
    }

    pub fn around(centre: Tile, reach: i16) -> Self {
        Self { from: centre, to: centre }.grown(reach)
    }

    pub fn tiles(self) -> impl Iterator<Item = Tile> + Clone {
        (self.from.y..=self.to.y).flat_map(move |y| (self.from.x..=self.to.x).map(move |x| tile(x, y)))
    }
}
