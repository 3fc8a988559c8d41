//! What a run leaves behind: the morgue's facts, and the figures that sims report.

use madang_core::words;
use serde::{Deserialize, Serialize};

use super::{ActorId, Gear, Item, Side};
use crate::content::{Buyer, CloudKind, ItemId, KindId, SpellId};
use crate::grid::Pos;

/// An actor as it was at some moment: enough to name it and to draw it after it has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Who {
    pub id: ActorId,
    pub kind: KindId,
    pub side: Side,
    pub pos: Pos,
    /// A mercenary's personal name, among those of its line.
    pub name: Option<u8>,
    /// False for what the player cannot see, which is only "something".
    pub seen: bool,
}

/// What did some damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// A blow or a shot.
    Blow,
    Spell(SpellId),
    Poison,
    Cloud(CloudKind),
    /// Injury mirror.
    Mirror,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Death {
    pub cause: Cause,
    /// `None` for a vent.
    pub killer: Option<KindId>,
    pub depth: i32,
    pub turn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Fate {
    Sold(Buyer),
    /// Left the dungeon without the Orb.
    Retired,
    Died(Death),
    Abandoned,
    /// The end of a duel; with no winner, a draw.
    Duel(Option<Side>),
}

impl Fate {
    pub fn name(self) -> &'static str {
        match self {
            Self::Sold(_) => "sold",
            Self::Retired => "retired",
            Self::Died(_) => "died",
            Self::Abandoned => "abandoned",
            Self::Duel(_) => "duel",
        }
    }
}

/// `score` is `gold + sale - debt + depth_bonus + party_bonus`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub fate: Fate,
    pub gold: i32,
    pub sale: i32,
    pub debt: i32,
    pub depth_bonus: i32,
    pub party_bonus: i32,
    pub score: i32,
    /// Its row in the score table, from 0.
    pub place: Option<u32>,
}

words! {
    /// A row of the gold ledger. The first three are income.
    pub enum Account {
        Found = "found", Sold = "sold", Recovered = "recovered",
        Bought = "bought", Gifts = "gifts", Hires = "hires", Smith = "smith", Tricks = "tricks", Toll = "toll",
        Stolen = "stolen",
    }
}

impl Account {
    pub fn is_income(self) -> bool {
        self <= Self::Recovered
    }
}

/// One who has served, living or dead.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Companion {
    pub id: ActorId,
    pub name: u8,
    /// With `hd` and `gear`: as at its death, or at the end of the run.
    pub kind: KindId,
    pub hd: i32,
    pub gear: Gear,
    pub joined_on: i32,
    pub kills: i32,
    pub damage: i32,
    pub gifts: Vec<Item>,
    /// The deepest floor reached at each promotion.
    pub promoted_on: Vec<i32>,
    pub death: Option<Death>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Deed {
    /// A new deepest floor.
    Reached,
    Hired(Who),
    Promoted(Who),
    Lost(Who),
    /// A unique or a rival employer.
    Slew(KindId),
    FoundArtefact(ItemId),
    LiftedOrb,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Milestone {
    pub turn: u32,
    pub depth: i32,
    pub deed: Deed,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub deepest: i32,
    /// Index it with `Account as usize`. Every amount is positive.
    pub ledger: [i32; Account::ALL.len()],
    pub companions: Vec<Companion>,
    pub milestones: Vec<Milestone>,
    pub kills: i32,
    pub uniques_slain: i32,
    pub employer_damage: i32,
    /// Damage to the party by its mercenaries and their summons, which the rules never allow.
    pub friendly_damage: i32,
    /// Shown intents that were carried out, and those that were not.
    pub intents_kept: i32,
    pub intents_changed: i32,
    pub rivals_met: i32,
    /// The kinds of creature that the player has seen.
    pub met: Vec<KindId>,
    /// The kinds of item that the player has seen.
    pub found: Vec<ItemId>,
}
