//! One floor and all that is on it.

use serde::{Deserialize, Serialize};

use super::{Actor, ActorId, Item, Loot, Side, Who};
use crate::content::{CloudKind, KindId, SpellId, Theme, Tile, VaultId};
use crate::grid::{Mask, Pos, TILES, WIDTH};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Floor {
    /// From 1.
    pub depth: i32,
    pub theme: Theme,
    pub map: Map,
    /// What the player has seen or mapped.
    pub known: Mask,
    /// On the current floor the employer comes first.
    pub actors: Vec<Actor>,
    pub loot: Vec<Loot>,
    pub clouds: Vec<Cloud>,
    pub up: Pos,
    pub down: Option<Pos>,
    pub shop: Option<Shop>,
    /// The mercenary in this floor's cage.
    pub captive: Option<Actor>,
    pub graves: Vec<Who>,
    /// Where unseen attackers lately struck from, with the turn.
    pub markers: Vec<(Pos, u32)>,
    pub vaults: Vec<Placed>,
    /// Coffins that hold something.
    pub(crate) buried: Vec<(Pos, KindId)>,
    /// Shallows that a wave left, with the turns until each dries.
    pub(crate) puddles: Vec<(Pos, i32)>,
    /// For each tile, one more than the index of the actor on it.
    #[serde(skip)]
    pub(crate) standing: Vec<u16>,
    /// The tiles of actors.
    #[serde(skip)]
    pub(crate) occupied: Mask,
    /// What stops sight: the map's, and fog.
    #[serde(skip)]
    pub(crate) opaque: Mask,
    /// What the employer sees now.
    #[serde(skip)]
    pub visible: Mask,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Placed {
    pub vault: VaultId,
    pub least: Pos,
    pub most: Pos,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Cloud {
    pub pos: Pos,
    pub kind: CloudKind,
    pub turns: i32,
    /// The side that it spares: a caster's cloud never harms its friends.
    pub spares: Option<Side>,
    pub(crate) maker: Option<(ActorId, KindId, SpellId)>,
    pub(crate) dice: i32,
    pub(crate) amount: i32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Shop {
    pub pos: Pos,
    /// Filled on the first visit, to suit the party of that day.
    pub stock: Vec<Item>,
    /// Mercenaries for hire.
    pub offers: Vec<Actor>,
    pub visited: bool,
}

/// The tiles, with the sets that searches use.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(into = "Vec<String>", try_from = "Vec<String>")]
pub struct Map {
    tiles: Vec<Tile>,
    pub(crate) opaque: Mask,
    pub(crate) walkable: Mask,
    pub(crate) water: Mask,
    pub(crate) hazards: Mask,
    pub(crate) doors: Mask,
    pub(crate) vents: Mask,
}

impl Map {
    /// Solid rock.
    pub fn rock() -> Self {
        let none = Mask::EMPTY;
        let tiles = vec![Tile::Wall; TILES];
        Self { tiles, opaque: Mask::FULL, walkable: none, water: none, hazards: none, doors: none, vents: none }
    }

    /// Off the map there is wall.
    #[inline]
    pub fn tile(&self, place: Pos) -> Tile {
        if place.is_on_map() { self.tiles[place.index()] } else { Tile::Wall }
    }

    /// The rim stays wall.
    pub fn set(&mut self, place: Pos, tile: Tile) {
        if place.is_inside() {
            self.tiles[place.index()] = tile;
            self.opaque.set(place, tile.is_opaque());
            self.walkable.set(place, tile.is_walkable());
            self.water.set(place, tile.is_water());
            self.hazards.set(place, tile.is_hazard());
            self.doors.set(place, tile == Tile::Door);
            self.vents.set(place, tile == Tile::Vent);
        }
    }

    /// Where one can walk without swimming, digging or crossing a trap.
    pub fn safe(&self) -> Mask {
        self.walkable & !self.hazards
    }
}

impl From<Map> for Vec<String> {
    fn from(map: Map) -> Self {
        map.tiles.chunks(WIDTH as usize).map(|row| row.iter().map(|tile| tile.glyph()).collect()).collect()
    }
}

impl TryFrom<Vec<String>> for Map {
    type Error = &'static str;

    fn try_from(rows: Vec<String>) -> Result<Self, Self::Error> {
        let tiles: Option<Vec<Tile>> = rows.iter().flat_map(|row| row.chars()).map(Tile::of_glyph).collect();
        let tiles = tiles.filter(|tiles| tiles.len() == TILES).ok_or("a map is damaged")?;
        let mut map = Self::rock();
        Pos::all().zip(tiles).for_each(|(place, tile)| map.set(place, tile));
        Ok(map)
    }
}

impl Floor {
    pub(crate) fn new(depth: i32, theme: Theme, map: Map, up: Pos) -> Self {
        Self {
            depth,
            theme,
            opaque: map.opaque,
            map,
            known: Mask::EMPTY,
            actors: Vec::new(),
            loot: Vec::new(),
            clouds: Vec::new(),
            up,
            down: None,
            shop: None,
            captive: None,
            graves: Vec::new(),
            markers: Vec::new(),
            vaults: Vec::new(),
            buried: Vec::new(),
            puddles: Vec::new(),
            standing: vec![0; TILES],
            occupied: Mask::EMPTY,
            visible: Mask::EMPTY,
        }
    }

    #[inline]
    pub fn tile(&self, place: Pos) -> Tile {
        self.map.tile(place)
    }

    /// The index of the actor that stands at `place`.
    #[inline]
    pub(crate) fn index_at(&self, place: Pos) -> Option<usize> {
        self.occupied.has(place).then(|| usize::from(self.standing[place.index()]) - 1)
    }

    #[inline]
    pub(crate) fn index_of(&self, id: ActorId) -> Option<usize> {
        self.actors.iter().position(|actor| actor.id == id && !actor.gone)
    }

    pub fn actor(&self, id: ActorId) -> Option<&Actor> {
        self.index_of(id).map(|index| &self.actors[index])
    }

    pub(crate) fn stand(&mut self, place: Pos, index: Option<usize>) {
        self.standing[place.index()] = index.map_or(0, |index| index as u16 + 1);
        self.occupied.set(place, index.is_some());
    }

    pub(crate) fn add(&mut self, actor: Actor) -> usize {
        let index = self.actors.len();
        if actor.is_solid() {
            self.stand(actor.pos, Some(index));
        }
        self.actors.push(actor);
        index
    }

    /// Notes anew who stands where, after the list of actors has changed.
    pub(crate) fn restand(&mut self) {
        self.standing.resize(TILES, 0);
        self.occupied = Mask::EMPTY;
        for index in 0..self.actors.len() {
            if self.actors[index].is_solid() {
                self.stand(self.actors[index].pos, Some(index));
            }
        }
    }

    /// Notes anew what stops sight, after a tile or fog has changed.
    pub(crate) fn reshade(&mut self) {
        let fog = self.clouds.iter().filter(|cloud| cloud.kind == CloudKind::Fog);
        self.opaque = self.map.opaque | fog.map(|cloud| cloud.pos).collect();
    }
}
