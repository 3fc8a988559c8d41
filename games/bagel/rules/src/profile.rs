//! The voyage so far.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::Content;
use crate::content::{FlavourId, Id, PlanetId, RegularId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Profile {
    #[serde(with = "digits")]
    pub coins: u64,
    /// The level of each skill owned.
    pub skills: BTreeMap<String, u32>,
    /// Where the shop is.
    pub planet: PlanetId,
    /// The furthest planet reached, which decides the skills and regulars.
    pub reached: PlanetId,
    /// One for each planet.
    pub progress: Vec<Progress>,
    /// One for each regular.
    pub bonds: Vec<f64>,
    /// Whether the last order has been served, so that play is free.
    pub finished: bool,
}

/// What has been done on one planet.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Progress {
    #[serde(with = "digits")]
    pub earned: u64,
    /// Orders that counted toward the side goal.
    pub orders: u32,
    /// Flavours that counted toward it.
    pub flavours: Vec<FlavourId>,
    pub coins_met: bool,
    pub side_met: bool,
}

impl Progress {
    pub fn is_cleared(&self) -> bool {
        self.coins_met && self.side_met
    }
}

impl Profile {
    pub(crate) fn new(content: &Content) -> Self {
        let progress = vec![Progress::default(); content.planets.len()];
        Self { progress, bonds: vec![0.0; content.regulars.len()], ..Self::default() }
    }

    /// The progress on the planet that the shop is on.
    pub fn here(&self) -> &Progress {
        &self.progress[self.planet.index()]
    }

    pub(crate) fn here_mut(&mut self) -> &mut Progress {
        &mut self.progress[self.planet.index()]
    }

    pub fn bond(&self, regular: RegularId) -> f64 {
        self.bonds[regular.index()]
    }

    pub(crate) fn levels(&self, content: &Content) -> Vec<u32> {
        content.skills.iter().map(|skill| self.skills.get(&skill.id).copied().unwrap_or(0)).collect()
    }
}

/// Stores coins as a string, since a browser's numbers lose digits above 2^53.
pub(crate) mod digits {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(coins: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(coins)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
