//! A map as its file gives it. `Ground` is what it has become in one story.

mod ground;
mod parse;

use std::collections::BTreeSet;

use serde::Serialize;

pub use ground::Ground;
pub(crate) use parse::parse;

use crate::{Area, Dir, Id, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Terrain {
    Grass,
    Meadow,
    Path,
    Soil,
    Stone,
    Floor,
    Planks,
    Stairs,
    Water,
    Wall,
    /// A wall that lets a hum and a look through.
    Window,
    Cliff,
    Thicket,
    /// Water that a great lion crosses.
    Shallows,
    /// A drop that a great lion crosses.
    Gap,
}

impl Terrain {
    /// Each kind's character in a map file.
    pub const KEYS: [(char, Self); 15] = [
        ('.', Self::Grass),
        (',', Self::Meadow),
        ('=', Self::Path),
        (':', Self::Soil),
        ('+', Self::Stone),
        ('_', Self::Floor),
        ('H', Self::Planks),
        ('s', Self::Stairs),
        ('~', Self::Water),
        ('W', Self::Wall),
        ('o', Self::Window),
        ('^', Self::Cliff),
        ('T', Self::Thicket),
        ('-', Self::Shallows),
        ('%', Self::Gap),
    ];

    pub fn is_walkable(self) -> bool {
        use Terrain::*;
        matches!(self, Grass | Meadow | Path | Soil | Stone | Floor | Planks | Stairs)
    }

    pub fn is_rideable(self) -> bool {
        matches!(self, Self::Shallows | Self::Gap)
    }

    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Wall | Self::Cliff | Self::Thicket)
    }
}

/// The part of the story in which something is on a map. Each end is a step, a puzzle or a flag.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct When {
    pub after: Option<Id>,
    pub until: Option<Id>,
}

impl When {
    pub fn holds(&self, done: &BTreeSet<Id>) -> bool {
        self.after.is_none_or(|id| done.contains(&id)) && self.until.is_none_or(|id| !done.contains(&id))
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Map {
    pub id: Id,
    pub width: i16,
    pub height: i16,
    /// The terrain, a character a tile.
    pub rows: Vec<String>,
    pub entries: Vec<(Entry, When)>,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    Prop(Placed),
    Thing(Thing),
    Mark(Mark),
    Way(Way),
    Wind(Wind),
    Haze(Area),
    Change(Area, Terrain),
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Placed {
    pub id: Id,
    /// Its north-west tile.
    pub at: Tile,
    pub size: [i16; 2],
    pub solid: bool,
}

impl Placed {
    pub fn area(&self) -> Area {
        Area { from: self.at, to: self.at.shifted(self.size[0] - 1, self.size[1] - 1) }
    }
}

/// Something that answers the player. None blocks the way.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Thing {
    pub kind: ThingKind,
    pub at: Tile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum ThingKind {
    Dew,
    Bud,
    Camp,
    Signpost,
    Nook,
    /// A street lantern, which a handover lights.
    Lantern,
    /// Always lit: it rewarms what is carried.
    Stove,
}

/// A named place: where a way comes out, or where the person or lion of that id stays.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Mark {
    pub id: Id,
    pub at: Tile,
    pub facing: Dir,
    pub seated: bool,
}

/// A tile that leads to a mark on another map.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Way {
    pub at: Tile,
    pub map: Id,
    pub mark: Id,
}

/// A straight lane of wind.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Wind {
    pub area: Area,
    pub dir: Dir,
}
