//! One journey. `Story` is what is saved, with the questions that a view may ask; `Play` is what changes it.

mod actors;
mod asides;
mod bonds;
mod camp;
mod commands;
mod effects;
mod games;
mod garden;
mod guide;
mod help;
mod hurry;
mod invitation;
mod keepsakes;
mod light;
mod lions;
mod offers;
mod puzzles;
mod restore;
mod room;
mod scenes;
mod sleepers;
mod steps;
mod triggers;
mod walk;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use madang_core::Rng;
use serde::{Deserialize, Serialize};

pub use actors::{Actor, Pose};
pub use bonds::Bond;
pub use camp::Menu;
pub use games::Game;
pub use garden::Grown;
pub use help::Help;
pub use invitation::{Card, Look, PICTURES, Visitor};
pub use keepsakes::Keepsakes;
pub use lions::{LionStage, LionState, Size};
pub use offers::Offer;
pub use scenes::{Aside, Cursor, Said, Show, Stage};
pub use sleepers::{Friend, WispState};
pub use steps::Record;
pub use walk::Player;

pub(crate) use hurry::Stop;

use crate::boards::{Board, Post};
use crate::content::Content;
use crate::map::Ground;
use crate::{Event, Held, Id, Tile};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Story {
    pub look: Look,
    /// The avatar as act 0 began: what the photograph shows, bowed and dim.
    pub dim0: Look,
    /// Tells this save's invitation card from others.
    tag: u16,
    dice: Rng,

    pub act: u8,
    /// `None` in free roam.
    pub step: Option<Id>,
    /// The step's scene has begun, and its task counts.
    pub opened: bool,
    /// The task's progress: ticks sat, or spots hummed at.
    pub count: u32,
    /// The steps and puzzles that are done, and the flags that are set.
    pub done: BTreeSet<Id>,
    pub stage: Stage,
    cues: VecDeque<scenes::Cue>,
    pub aside: Option<Aside>,
    /// The latest lines, oldest first.
    pub backlog: VecDeque<Said>,
    pub menu: Option<Menu>,
    pub game: Option<Game>,
    pub help: Help,
    /// Ticks of play since anyone last spoke.
    quiet: u32,

    /// The id of the map.
    pub region: Id,
    pub visited: BTreeSet<Id>,
    pub player: Player,
    errand: Option<walk::Errand>,
    /// Where the player has walked, latest first.
    trail: VecDeque<madang_core::Vec2>,
    /// The people and lions on this map.
    pub actors: Vec<Actor>,
    /// Where the scene has sent people.
    staged: Vec<Post>,

    /// In the order of people.json.
    pub friends: Vec<Friend>,
    /// The companions. The first four walk close.
    pub party: Vec<Id>,
    /// In the order of lions.json.
    pub lions: Vec<LionState>,
    pub active_lion: Option<Id>,
    /// The lion for which the player carries something, and the spot that it came from.
    pub holding: Option<(Id, u8)>,

    /// In the order of puzzles.json.
    pub boards: Vec<Board>,
    /// The favour that was asked last.
    pub favour: Option<Id>,
    /// The puzzle that the player stands in.
    board_here: Option<Id>,
    pick: u8,

    /// In the lantern, in thousandths.
    pub light: u32,
    /// In thousandths.
    pub soil: u32,
    pub mam: u32,
    pub day: u32,
    /// Gifts and ornaments, by id.
    pub bag: BTreeMap<Id, u32>,
    /// The dew gathered today, by map.
    gathered: BTreeMap<Id, BTreeSet<Tile>>,
    /// The buds opened and nooks found, by map.
    found: BTreeMap<Id, BTreeSet<Tile>>,
    /// The street lanterns that are lit.
    pub lanterns: BTreeSet<Tile>,
    pub garden: Vec<Grown>,
    pub visitors: Vec<Visitor>,
    pub record: Record,

    #[serde(skip)]
    pub ground: Ground,
    /// The step's place in story.json.
    #[serde(skip)]
    step_index: usize,
}

impl Story {
    /// Whether a step or a puzzle is done, or a flag is set.
    pub fn is_done(&self, id: impl Into<Id>) -> bool {
        self.done.contains(&id.into())
    }

    /// Whether the player has the controls.
    pub fn is_free(&self) -> bool {
        matches!(self.stage, Stage::Free) && self.menu.is_none()
    }
}

/// A story, with all that changing it takes.
pub(crate) struct Play<'a> {
    pub content: &'a Content,
    pub story: &'a mut Story,
    pub events: &'a mut Vec<Event>,
}

impl Play<'_> {
    pub fn tick(&mut self, held: Held) {
        self.keep_time();
        self.story.player.cooldown = self.story.player.cooldown.saturating_sub(1);
        if self.story.is_free() {
            self.steer(held);
            self.tick_board();
            self.keep_company();
            self.tick_lions();
            self.tick_game();
            self.tick_asides();
            self.tick_help();
        } else {
            self.tick_stage();
        }
        self.move_actors();
        self.go_on();
    }
}
