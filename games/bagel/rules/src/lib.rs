//! The rules of the Cosmic Bagel Shop.
//!
//! `content` is what the JSON files say, and `tree` lays the skills out. `Profile` is the voyage so far and `shop`
//! what stands in the bakery. `play` changes them; `Seen` answers the questions of screens and bots.

mod bots;
mod build;
pub mod content;
mod event;
mod forecast;
mod game;
mod input;
mod metrics;
mod play;
mod profile;
mod record;
mod restore;
mod seen;
pub mod shop;
mod state;
pub mod tree;
mod trial;

pub use build::{Build, Facts};
pub use content::Content;
pub use event::{Event, GoalKind, Origin};
pub use game::Bagel;
pub use input::{Command, Held, Refusal};
pub use profile::{Profile, Progress};
pub use record::{Receipt, Record, Tally};
pub use seen::{EffectLine, Fit, Goal, Lock, MergeQuote, Quote, Seen, Standing};
pub use state::{Phase, State};
