//! The rules of 에덴고: a walk through eight regions with no enemy, no loss and no way to get stuck.
//!
//! `State` holds three slots, each perhaps a `Story`. A story follows the steps of story.json; a step's task is often
//! a puzzle (`boards`), and its words are scenes of the `script`.

pub mod boards;
mod bots;
pub mod content;
mod event;
mod game;
mod grid;
mod id;
mod input;
pub mod map;
mod metrics;
pub mod script;
mod seen;
pub mod story;

pub use content::Content;
pub use event::Event;
pub use game::{Eden, SLOTS, State};
pub use grid::{Area, Dir, Tile, tile};
pub use id::Id;
pub use input::{Command, Held, Move, NOTES, Refusal, Tool, Verb};
pub use seen::{Screen, Seen};
pub use story::Story;
