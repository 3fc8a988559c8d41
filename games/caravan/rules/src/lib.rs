//! The rules of Caravan: a roguelike in which you hire the hero.
//!
//! `run` is the state, `scene` answers questions about it, `ai` chooses what allies and monsters do, and `sim` alone
//! changes it. `dungeon` makes floors.

mod ai;
pub mod arena;
mod bots;
pub mod content;
mod dungeon;
mod event;
mod game;
pub mod grid;
mod input;
pub mod loadout;
mod metrics;
mod profile;
pub mod rays;
pub mod run;
mod scene;
mod seen;
mod sheet;
mod sim;
mod state;
mod trial;

pub use content::Content;
pub use event::{Act, Blow, Event, Gait, Halt, Landing, Why};
pub use game::Caravan;
pub use input::{Command, Confirm, Limit, Refusal, Target, Wants};
pub use profile::{Profile, Score};
pub use seen::{Seen, Sight};
pub use sheet::{Odds, Preview, Sheet};
pub use state::State;
