//! What outlasts a run: scores, the codex and the hints already shown.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::content::{Buyer, Line};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// Best first.
    pub scores: Vec<Score>,
    pub runs: BTreeMap<Line, u32>,
    pub wins: BTreeMap<Line, u32>,
    /// The codex: the ids of the creatures and items seen in ended runs. `Run::record` has those of this run.
    pub creatures: BTreeSet<String>,
    pub items: BTreeSet<String>,
    pub hints: BTreeSet<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    pub score: i32,
    pub seed: u64,
    pub line: Line,
    /// `Fate::name`.
    pub fate: String,
    pub buyer: Option<Buyer>,
    /// The id of the creature that killed the employer.
    pub killer: Option<String>,
    /// The floor on which it ended.
    pub depth: i32,
    pub deepest: i32,
    pub turns: u32,
    pub level: i32,
}
