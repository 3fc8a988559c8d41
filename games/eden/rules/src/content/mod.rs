//! The content files as types, and lookups in them.

mod cast;
mod check;
pub mod effects;
mod numbers;
mod steps;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use cast::*;
pub(crate) use check::{prepare, read_texts};
pub use effects::Effects;
pub use numbers::*;
pub use steps::*;

use crate::Id;
use crate::map::Map;
use crate::script::Script;

/// The player's id among the people.
pub const GARDENER: &str = "jeongwonjigi";
/// The map that links the regions.
pub const ROAD: &str = "road";

#[derive(Debug, Serialize, Deserialize, JsonSchema)]
pub struct Content {
    pub people: Vec<Person>,
    /// In the codex's order.
    pub lions: Vec<Lion>,
    pub regions: Vec<Region>,
    pub story: Vec<Step>,
    pub puzzles: Vec<Puzzle>,
    pub props: Vec<Prop>,
    pub gifts: Vec<Gift>,
    pub economy: Economy,
    pub gates: Gates,
    pub feel: Feel,
    pub effects: Effects,
    pub forbidden: Forbidden,
    /// The regions' maps in order, then the road.
    #[serde(skip_deserializing)]
    #[schemars(skip)]
    pub maps: Vec<Map>,
    #[serde(skip_deserializing)]
    #[schemars(skip)]
    pub script: Script,
}

impl Content {
    pub fn person(&self, id: impl Into<Id>) -> Option<&Person> {
        let id = id.into();
        self.people.iter().find(|person| person.id == id)
    }

    pub fn lion(&self, id: impl Into<Id>) -> Option<&Lion> {
        let id = id.into();
        self.lions.iter().find(|lion| lion.id == id)
    }

    pub fn region(&self, id: impl Into<Id>) -> Option<&Region> {
        let id = id.into();
        self.regions.iter().find(|region| region.id == id)
    }

    pub fn puzzle(&self, id: impl Into<Id>) -> Option<&Puzzle> {
        let id = id.into();
        self.puzzles.iter().find(|puzzle| puzzle.id == id)
    }

    pub fn gift(&self, id: impl Into<Id>) -> Option<&Gift> {
        let id = id.into();
        self.gifts.iter().find(|gift| gift.id == id)
    }

    pub fn map(&self, id: impl Into<Id>) -> Option<&Map> {
        let id = id.into();
        self.maps.iter().find(|map| map.id == id)
    }

    /// The person whom a lion rises with.
    pub fn person_of(&self, lion: Id) -> Option<&Person> {
        self.people.iter().find(|person| person.lion == Some(lion))
    }

    /// The Hangul name and the reading of a person, a lion or a region.
    pub fn names(&self, id: impl Into<Id>) -> Option<[&str; 2]> {
        let id = id.into();
        let person = self.person(id).map(|person| [&person.name, &person.reading]);
        let lion = || self.lion(id).map(|lion| [&lion.name, &lion.reading]);
        let region = || self.region(id).map(|region| [&region.name, &region.reading]);
        person.or_else(lion).or_else(region).map(|names| names.map(String::as_str))
    }

    /// The map on which a step is played.
    pub fn region_of(&self, step: &Step) -> Id {
        step.region.unwrap_or(self.regions[usize::from(step.act)].id)
    }

    /// The level, from 1, that bond points make.
    pub fn level(&self, points: u32) -> u32 {
        self.economy.levels.iter().filter(|&&start| points >= start).count() as u32
    }

    /// The multiplier, in thousandths, for this many people at one task.
    pub fn cooperation(&self, workers: usize) -> u32 {
        let table = &self.economy.cooperation;
        table[workers.clamp(1, table.len()) - 1]
    }
}
