//! The puzzles. Each kind has a plan, which is content, and a board, which is its state in a story.

pub mod beacons;
pub mod beams;
pub mod boat;
pub mod circle;
pub mod echo;
pub mod gifts;
pub mod homes;
pub mod mural;
pub mod rhythm;
pub mod watch;

use std::collections::BTreeSet;

use madang_core::{Hash, Vec2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::content::{Content, Puzzle};
use crate::map::Ground;
use crate::story::Player;
use crate::{Dir, Event, Id, Move, Tile, Tool, Verb};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Plan {
    Echo(echo::EchoPlan),
    Beams(beams::BeamsPlan),
    Rhythm(rhythm::RhythmPlan),
    Gifts(gifts::GiftsPlan),
    Mural(mural::MuralPlan),
    Beacons(beacons::BeaconsPlan),
    Circle(circle::CirclePlan),
    Watch(watch::WatchPlan),
    Boat(boat::BoatPlan),
    Homes(homes::HomesPlan),
}

/// Each has its `plan` in it, for the view's sake.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pieces {
    Echo(echo::Echo),
    Beams(beams::Beams),
    Rhythm(rhythm::Rhythm),
    Gifts(gifts::Gifts),
    Mural(mural::Mural),
    Beacons(beacons::Beacons),
    Circle(circle::Circle),
    Watch(watch::Watch),
    Boat(boat::Boat),
    Homes(homes::Homes),
}

/// Runs `$body` on the board inside `$pieces`, whichever kind it is.
macro_rules! each_kind {
    ($kinds:ident, $pieces:expr, $board:ident => $body:expr) => {
        each_kind!(@ $kinds, $pieces, $board, $body, Echo Beams Rhythm Gifts Mural Beacons Circle Watch Boat Homes)
    };
    (@ $kinds:ident, $pieces:expr, $board:ident, $body:expr, $($kind:ident)*) => {
        match $pieces { $($kinds::$kind($board) => $body,)* }
    };
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    /// The story has not come to it.
    Shut,
    Open,
    Solved,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Board {
    pub id: Id,
    pub status: Status,
    pub pieces: Pieces,
    /// The plan that the pieces were laid on. Under another plan they start afresh.
    shape: Hash,
}

impl Board {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let pieces = each_kind!(Plan, &puzzle.plan, plan => plan.lay(puzzle.area));
        Self { id: puzzle.id, status: Status::Shut, pieces, shape: Hash::of(&puzzle.plan) }
    }

    /// Takes over what a save held of this board.
    pub(crate) fn resume(&mut self, saved: Board) {
        self.status = saved.status;
        macro_rules! keep_plan {
            ($($kind:ident)*) => {
                match (&mut self.pieces, saved.pieces) {
                    $((Pieces::$kind(fresh), Pieces::$kind(mut saved)) => {
                        saved.plan = std::mem::take(&mut fresh.plan);
                        *fresh = saved;
                    })*
                    _ => {}
                }
            };
        }
        if saved.shape == self.shape {
            keep_plan!(Echo Beams Rhythm Gifts Mural Beacons Circle Watch Boat Homes);
        }
    }

    pub(crate) fn rules(&self) -> &dyn Mechanic {
        each_kind!(Pieces, &self.pieces, board => board)
    }

    pub(crate) fn rules_mut(&mut self) -> &mut dyn Mechanic {
        each_kind!(Pieces, &mut self.pieces, board => board)
    }
}

impl Plan {
    /// The people that it names, and the first thing wrong with it.
    pub(crate) fn check(&self, content: &Content) -> (Vec<Id>, Option<&'static str>) {
        each_kind!(Plan, self, plan => (plan.people(), plan.fault(content)))
    }
}

/// What a board may know of the world.
pub(crate) struct Around<'a> {
    pub id: Id,
    pub content: &'a Content,
    pub ground: &'a Ground,
    pub player: &'a Player,
    pub done: &'a BTreeSet<Id>,
    pub lanterns: &'a BTreeSet<Tile>,
    /// What is picked in the tray.
    pub tool: Tool,
    /// Differs from story to story, so that the help does not make every free choice alike.
    pub whim: usize,
}

/// What a board asks of the world.
pub(crate) enum Upshot {
    Event(Event),
    Scene(Id),
    Aside(Id),
    /// The player is carried here.
    Put(Vec2),
    /// Another puzzle opens.
    Open(Id),
    /// The lanterns between two doors are lit.
    Kindle(Tile, Tile),
    /// Someone's place has changed.
    Recast,
    /// A real step forward, which puts off the help.
    Progress,
}

pub(crate) type Out = Vec<Upshot>;

/// Where a board wants someone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub who: Id,
    pub at: Vec2,
    pub facing: Dir,
    pub seated: bool,
}

impl Post {
    pub(crate) fn standing(who: Id, at: Tile, facing: Dir) -> Self {
        Self { who, at: at.centre(), facing, seated: false }
    }
}

pub(crate) trait Mechanic {
    /// What acting on this tile would do.
    fn offer(&self, around: &Around<'_>, at: Tile) -> Option<Verb>;
    /// Called only where `offer` gave something.
    fn act(&mut self, around: &Around<'_>, at: Tile, out: &mut Out);
    fn is_solved(&self) -> bool;
    /// The next move towards a solution, from any state.
    fn advise(&self, around: &Around<'_>) -> Move;

    fn tray(&self) -> Vec<Tool> {
        Vec::new()
    }
    /// Turns the piece on this tile or takes a step back; false if there is nothing to turn.
    fn turn(&mut self, _around: &Around<'_>, _at: Tile, _out: &mut Out) -> bool {
        false
    }
    fn hum(&mut self, _around: &Around<'_>, _note: u8, _out: &mut Out) {}
    fn tick(&mut self, _around: &Around<'_>, _out: &mut Out) {}
    /// Works out what follows from the pieces, after any move.
    fn settle(&mut self, _around: &Around<'_>, _out: &mut Out) {}
    fn posts(&self, _content: &Content) -> Vec<Post> {
        Vec::new()
    }
    /// Whether its light falls on this tile, and would reveal a wisp there.
    fn lights(&self, _around: &Around<'_>, _at: Tile) -> bool {
        false
    }
}

/// The crew who have no place yet, as a tray.
fn waiting(crew: &[Id], is_placed: impl Fn(Id) -> bool) -> Vec<Tool> {
    crew.iter().copied().filter(|&who| !is_placed(who)).map(Tool::Friend).collect()
}
