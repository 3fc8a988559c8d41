//! The history of a run, for the settlement and the metrics.

use serde::{Deserialize, Serialize};

use super::{Carried, Source};
use crate::camp::Gear;
use crate::content::{Band, BossId, Creature, WeaponId};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    pub kills: u32,
    /// Collected so far, with bonuses.
    pub coins: f32,
    /// HP really taken, by source, in the order of the first hit.
    pub damage: Vec<(Source, f64)>,
    pub damage_taken: f32,
    /// One for each `content.player.sample_every`.
    pub samples: Vec<Sample>,
    /// Steps in each band, in the order of `Band::ALL`.
    pub band_steps: [u32; Band::ALL.len()],
    /// The longest unbroken stay in each.
    pub longest_stay: [u32; Band::ALL.len()],
    pub bursts: u32,
    pub taegeuk_bursts: u32,
    pub chests: u32,
    /// The clock at each evolution.
    pub evolved_at: Vec<u32>,
    pub fights: Vec<Fight>,
    pub tallies: Vec<Tally>,
    pub gear: Vec<Gear>,
    pub most_alive: u32,
    pub walked: f32,
    pub(crate) band_since: u32,
    /// Dealt since the last sample.
    pub(crate) unsampled_damage: f64,
    /// The clock at each level-up.
    pub(crate) leveled_at: Vec<u32>,
    /// When each band had first been held for ten seconds on end.
    pub(crate) held_at: [Option<u32>; Band::ALL.len()],
    /// What was carried, from each change on.
    pub(crate) builds: Vec<PastBuild>,
}

impl Record {
    pub fn steps_in(&self, band: Band) -> u32 {
        self.band_steps[band as usize]
    }

    pub fn total_damage(&self) -> f64 {
        self.damage.iter().map(|(_, amount)| amount).sum()
    }

    pub fn bosses_slain(&self) -> impl Iterator<Item = BossId> + Clone {
        self.fights.iter().filter(|fight| fight.slain_at.is_some()).map(|fight| fight.boss)
    }

    pub(crate) fn add_damage(&mut self, source: Source, amount: f32) {
        self.unsampled_damage += f64::from(amount);
        match self.damage.iter_mut().find(|(known, _)| *known == source) {
            Some((_, total)) => *total += f64::from(amount),
            None => self.damage.push((source, amount.into())),
        }
    }

    pub(crate) fn tally(&mut self, who: Creature) -> &mut Tally {
        let index = self.tallies.iter().position(|tally| tally.who == who).unwrap_or_else(|| {
            self.tallies.push(Tally { who, kills: 0, captures: 0, escapes: 0 });
            self.tallies.len() - 1
        });
        &mut self.tallies[index]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    pub clock: u32,
    /// Dealt to all enemies since the last sample.
    pub dps: f32,
    pub gauge: f32,
    pub hp: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fight {
    pub boss: BossId,
    pub began_at: u32,
    pub slain_at: Option<u32>,
    /// The last phase seen, counted from 0.
    pub phase: u8,
    pub(crate) uid: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub who: Creature,
    pub kills: u32,
    pub captures: u32,
    /// Failed captures of a boss.
    pub escapes: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PastBuild {
    pub from: u32,
    pub weapons: Vec<(WeaponId, u8)>,
    pub passives: Vec<Carried>,
}
