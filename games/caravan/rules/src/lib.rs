//! The rules of Caravan: a roguelike in which you hire the hero.
#![allow(dead_code)]

pub mod content;
mod event;
mod game;
pub mod grid;
mod input;
mod profile;
pub mod rays;
pub mod run;
mod seen;
mod sheet;
mod state;
mod words;

pub use content::Content;
pub use event::{Act, Blow, Event, Gait, Halt, Landing, Why};
pub use game::Caravan;
pub use input::{Command, Confirm, Limit, Refusal, Target, Wants};
pub use profile::{Profile, Score};
pub use seen::{Seen, Sight};
pub use sheet::{Odds, Preview, Sheet};
pub use state::State;
