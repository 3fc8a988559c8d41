use madang_core::Rng;
use serde::{Deserialize, Serialize};

use crate::restore::Names;
use crate::shop::Shop;
use crate::trial::Trial;
use crate::{Build, Content, Profile, Receipt, Record};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    /// The untimed tree and star map, where a new game begins.
    Tree,
    /// Until the bell.
    Open,
    /// After the bell, while dough is in flight.
    Finishing,
    /// The last seconds for serving.
    LastCall,
    Receipt,
    Ending,
}

impl Phase {
    pub fn is_shift(self) -> bool {
        matches!(self, Self::Open | Self::Finishing | Self::LastCall)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub phase: Phase,
    pub profile: Profile,
    pub shop: Shop,
    pub receipt: Receipt,
    pub record: Record,
    /// Rebuilt from the profile's skills.
    #[serde(skip)]
    pub build: Build,
    pub(crate) trial: Trial,
    pub(crate) dice: Dice,
    pub(crate) names: Names,
}

/// Separate streams, so that two builds on one seed meet the same ovens and the same guests.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Dice {
    pub nodes: Rng,
    pub dough: Rng,
    pub guests: Rng,
    pub luck: Rng,
}

impl State {
    pub(crate) fn new(content: &Content, seed: u64) -> Self {
        let profile = Profile::new(content);
        let stream = |name| Rng::stream(seed, name);
        Self {
            phase: Phase::Tree,
            build: Build::new(content, profile.levels(content)),
            profile,
            shop: Shop::new(content),
            receipt: Receipt::default(),
            record: Record::default(),
            trial: Trial::default(),
            dice: Dice {
                nodes: stream("nodes"),
                dough: stream("dough"),
                guests: stream("guests"),
                luck: stream("luck"),
            },
            names: Names::of(content),
        }
    }

    /// Ticks played in all shifts, this one included.
    pub fn ticks_played(&self) -> u64 {
        self.record.total.ticks + if self.phase.is_shift() { self.receipt.tally.ticks } else { 0 }
    }
}
