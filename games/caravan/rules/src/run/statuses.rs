//! The statuses of one actor.

use serde::{Deserialize, Serialize};

use crate::content::Status;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Affected {
    pub status: Status,
    /// `Statuses::LASTING` never runs out.
    pub turns: i32,
    /// Points of AC, healing or poison, or a chance, where the status has one.
    pub strength: i32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "Vec<Affected>", into = "Vec<Affected>")]
pub struct Statuses {
    bits: u32,
    list: Vec<Affected>,
}

impl Statuses {
    pub const LASTING: i32 = 1000;

    #[inline]
    pub fn has(&self, status: Status) -> bool {
        self.bits >> status as u32 & 1 == 1
    }

    pub fn iter(&self) -> impl Iterator<Item = &Affected> {
        self.list.iter()
    }

    pub fn get(&self, status: Status) -> Option<&Affected> {
        self.list.iter().find(|each| each.status == status)
    }

    /// 0 without the status.
    #[inline]
    pub fn strength(&self, status: Status) -> i32 {
        if self.has(status) { self.get(status).map_or(0, |each| each.strength) } else { 0 }
    }

    /// A status that it has already lasts for the longer of the two times.
    pub fn add(&mut self, status: Status, turns: i32, strength: i32) {
        let turns = turns.max(self.get(status).map_or(0, |each| each.turns));
        self.remove(status);
        self.bits |= 1 << status as u32;
        self.list.push(Affected { status, turns, strength });
    }

    pub fn remove(&mut self, status: Status) -> bool {
        let had = self.has(status);
        if had {
            self.bits &= !(1 << status as u32);
            self.list.retain(|each| each.status != status);
        }
        had
    }

    /// Lets a turn pass, and gives those that have run out.
    pub(crate) fn age(&mut self) -> Vec<Status> {
        self.list.iter_mut().filter(|each| each.turns < Self::LASTING).for_each(|each| each.turns -= 1);
        self.list.iter().filter(|each| each.turns <= 0).map(|each| each.status).collect()
    }
}

impl From<Vec<Affected>> for Statuses {
    fn from(list: Vec<Affected>) -> Self {
        Self { bits: list.iter().fold(0, |bits, each| bits | 1 << each.status as u32), list }
    }
}

impl From<Statuses> for Vec<Affected> {
    fn from(statuses: Statuses) -> Self {
        statuses.list
    }
}
