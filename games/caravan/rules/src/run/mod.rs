//! The state of one run. Anyone may read it; only `sim` changes it.

mod actor;
mod floor;
mod item;
mod record;
mod restore;
mod stats;
mod statuses;

use std::collections::VecDeque;

use madang_core::Rng;
use serde::{Deserialize, Serialize};

pub use self::{actor::*, floor::*, item::*, record::*, stats::*, statuses::*};
use crate::Event;
use crate::content::{Content, ItemId, KindId, Line, Skill, SpellId, Stat, VaultId};
use crate::grid::{HEIGHT, Pos, WIDTH};

/// The time of a plain action.
pub const TURN: u32 = 100;
/// How many events `Run::log` keeps.
pub const LOG_LENGTH: usize = 100;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub seed: u64,
    /// That of the first mercenary.
    pub line: Line,
    pub turn: u32,
    /// The floor that the employer is on.
    pub floor: Floor,
    /// The other floors that have been made. They are frozen.
    pub others: Vec<Floor>,
    pub employer: Employer,
    /// The turn in which the Orb was lifted.
    pub orb_lifted: Option<u32>,
    /// What the employer goes on doing, a step every few ticks, until it is done or a command comes.
    pub activity: Option<Activity>,
    /// The employer has left the dungeon with the Orb, and must choose a buyer.
    pub surfaced: bool,
    pub ending: Option<Ending>,
    pub record: Record,
    /// The latest events but plain steps, each with its turn, oldest first.
    pub log: VecDeque<(u32, Event)>,
    /// In a duel the employer only looks on, and sees everything.
    pub duel: Option<Duel>,
    pub(crate) clock: u32,
    /// How many actions the employer has taken.
    pub(crate) actions: u32,
    /// Ticks until the activity's next step.
    pub(crate) pause: i32,
    pub(crate) plan: Plan,
    pub(crate) dice: Rng,
    /// The last `ActorId` or `Uid` given out.
    pub(crate) serial: u32,
    /// The string ids behind this run's numbered ones: creatures, spells, items and vaults.
    pub(crate) legend: [Vec<String>; 4],
}

/// What the player's character has beyond its `Actor`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Employer {
    pub level: i32,
    pub xp: i32,
    pub mp: i32,
    pub gold: i32,
    /// Repaid from the sale.
    pub debt: i32,
    /// Index it with `Stat as usize`.
    pub stats: [i32; Stat::ALL.len()],
    /// Index it with `Skill as usize`.
    pub skills: [i32; Skill::ALL.len()],
    pub skill_points: i32,
    pub stat_points: i32,
    /// What is not worn.
    pub pack: Vec<Item>,
    /// Kills since the flask was emptied.
    pub flask_kills: i32,
    /// MP short of a whole point.
    pub(crate) musing: i32,
    /// Zaps made with a staff of energy.
    pub(crate) zaps: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Activity {
    /// Walks to what is unseen, gathering gold and supplies.
    Explore,
    /// Waits until the party is healed.
    Rest,
    /// Walks to a known tile of any visited floor.
    Travel { depth: i32, to: Pos },
    /// Walks to this floor's stairs down, and takes them.
    Descend,
    /// Walks to this floor's stairs up, and takes them unless they leave the dungeon.
    Ascend,
    /// Lets a duel go on.
    Watch,
    /// For `madang bench`: a turn a tick, with everyone healed.
    BenchTurns,
    /// For `madang bench`: a new floor a tick.
    BenchFloors,
}

/// What was decided for the whole dungeon when the run began.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Plan {
    pub uniques: Vec<(i32, KindId)>,
    pub artefacts: Vec<(i32, ItemId)>,
    pub vaults: Vec<(i32, VaultId)>,
    /// Floors whose rival caravan has yet to appear.
    pub rivals: Vec<i32>,
}

/// What each side of a duel has done. Index the arrays with `Side as usize`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Duel {
    pub damage: [i32; 2],
    pub spells: [Vec<SpellTally>; 2],
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SpellTally {
    pub spell: SpellId,
    pub casts: i32,
    pub damage: i32,
}

/// A question that must be answered before anything else is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    /// Which of `Content::promotions` this mercenary becomes: `Command::Promote`.
    Promotion(ActorId),
    /// Whether this witch is handed her staff again, for nothing: `Command::Rehand`.
    Rehand(ActorId),
    /// Who gets the Orb: `Command::SellOrb`.
    Buyer,
}

impl Run {
    /// The player's character.
    pub fn you(&self) -> &Actor {
        &self.floor.actors[0]
    }

    /// Every floor that has been made, the current one first.
    pub fn floors(&self) -> impl Iterator<Item = &Floor> + Clone {
        std::iter::once(&self.floor).chain(&self.others)
    }

    pub fn floor_at(&self, depth: i32) -> Option<&Floor> {
        self.floors().find(|floor| floor.depth == depth)
    }

    /// The living mercenaries in the order of their hiring, each with the depth of its floor.
    pub fn mercenaries(&self) -> impl Iterator<Item = (i32, &Actor)> + Clone {
        let living = self.record.companions.iter().filter(|companion| companion.death.is_none());
        living.filter_map(|companion| self.floors().find_map(|floor| Some((floor.depth, floor.actor(companion.id)?))))
    }

    pub fn prompt(&self) -> Option<Prompt> {
        if self.ending.is_some() {
            return None;
        }
        let asked = self.floor.actors.iter().filter(|actor| actor.is_hired()).find_map(|actor| {
            let contract = actor.contract.as_ref().filter(|contract| contract.asks)?;
            Some(if contract.stale_staff { Prompt::Rehand(actor.id) } else { Prompt::Promotion(actor.id) })
        });
        self.surfaced.then_some(Prompt::Buyer).or(asked)
    }

    /// The known part of the current floor, for the morgue: tiles by their letters, `@` the employer, `&` its allies,
    /// `m` foes in sight, `$` gold, `*` items and `0` the Orb.
    pub fn map_text(&self) -> Vec<String> {
        let floor = &self.floor;
        let glyph = |place: Pos| {
            let actor = floor.index_at(place).map(|index| &floor.actors[index]);
            let loot = floor.loot.iter().rfind(|loot| loot.seen && loot.pos == place);
            match (actor, loot.map(|loot| loot.thing)) {
                _ if place == self.you().pos && self.duel.is_none() => '@',
                (Some(actor), _) if actor.side == Side::Party => '&',
                (Some(actor), _) if floor.visible.has(place) && actor.disguise.is_none() => 'm',
                _ if !floor.known.has(place) => ' ',
                (_, Some(Thing::Gold(_))) => '$',
                (_, Some(Thing::Item(_))) => '*',
                (_, Some(Thing::Orb)) => '0',
                _ => floor.tile(place).glyph(),
            }
        };
        let rows =
            (0..HEIGHT).map(|y| (0..WIDTH).map(|x| glyph(Pos { x, y })).collect::<String>().trim_end().to_owned());
        rows.filter(|row| !row.is_empty()).collect()
    }

    pub(crate) fn next_serial(&mut self) -> u32 {
        self.serial += 1;
        self.serial
    }
}

impl Employer {
    pub fn skill(&self, skill: Skill) -> i32 {
        self.skills[skill as usize]
    }

    pub fn stat(&self, stat: Stat) -> i32 {
        self.stats[stat as usize]
    }

    pub fn item(&self, uid: Uid) -> Option<&Item> {
        self.pack.iter().find(|item| item.uid == uid)
    }
}

impl Content {
    /// The total XP that the employer needs for `level`.
    pub fn xp_for_level(&self, level: i32) -> i32 {
        self.employer.xp_step * (level - 1).pow(3)
    }

    /// The total XP that a mercenary needs for `hd` hit dice; `None` beyond the last.
    pub fn xp_for_hd(&self, hd: i32) -> Option<i32> {
        usize::try_from(hd - self.party.xp_from_hd - 1).map_or(Some(0), |step| self.party.xp.get(step).copied())
    }
}
