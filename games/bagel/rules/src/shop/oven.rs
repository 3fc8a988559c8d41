use madang_core::Vec2;
use serde::{Deserialize, Serialize};

use crate::content::FlavourId;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Oven {
    /// One for each of the planet's `board.places`.
    pub nodes: Vec<Node>,
    pub doughs: Vec<Dough>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    pub at: Vec2,
    pub kind: NodeKind,
    /// Hits before its glow moves on; 0 if it has none.
    pub glow: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum NodeKind {
    Normal,
    Flavour(FlavourId),
    Clone,
    Time,
    /// With the hits taken since it last froze.
    Iced(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dough {
    pub id: u32,
    pub at: Vec2,
    /// Where it was a tick ago, for drawing between ticks. A jump to the top or across the sides moves this too.
    pub was: Vec2,
    pub velocity: Vec2,
    pub value: f64,
    /// What its hit gain is a share of.
    pub worth: f64,
    pub flavour: Option<FlavourId>,
    /// At 0 it is a bagel, falling through the nodes.
    pub hits_left: u16,
    pub hits: u16,
    pub golden: bool,
    pub is_copy: bool,
    /// Ticks since it was dropped.
    pub age: u16,
    pub(crate) has_copy: bool,
    pub(crate) swallowed: bool,
    pub(crate) still: u16,
    /// What it last hit, and at what age.
    pub(crate) last_hit: Option<(Touched, u16)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Touched {
    Node(u16),
    Wall,
}

impl Dough {
    pub(crate) fn new(id: u32, at: Vec2, value: f64, hits: u16) -> Self {
        Self {
            id,
            at,
            was: at,
            velocity: Vec2::ZERO,
            value,
            worth: value,
            flavour: None,
            hits_left: hits,
            hits: 0,
            golden: false,
            is_copy: false,
            age: 0,
            has_copy: false,
            swallowed: false,
            still: 0,
            last_hit: None,
        }
    }

    pub fn is_baked(&self) -> bool {
        self.hits_left == 0
    }

    /// From 0 when raw to 1 when baked.
    pub fn browned(&self) -> f32 {
        f32::from(self.hits) / (f32::from(self.hits) + f32::from(self.hits_left)).max(1.0)
    }

    /// Multiplies its value and every gain to come.
    pub(crate) fn enrich(&mut self, factor: f64) {
        self.value *= factor;
        self.worth *= factor;
    }
}
