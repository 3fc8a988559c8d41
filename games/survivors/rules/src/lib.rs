//! The rules of Till Cockcrow.
//!
//! `content` is what the JSON files say, `camp` what lasts between runs and `run` what one night holds. `sim` moves
//! a run on; `bots` play it through `Seen`.

mod bots;
pub mod camp;
pub mod content;
mod event;
mod game;
mod input;
mod metrics;
mod rows;
pub mod run;
mod seen;
mod shape;
mod sim;
mod state;
mod trial;

pub use camp::Profile;
pub use content::Content;
pub use event::{Event, HitStyle};
pub use game::Survivors;
pub use input::{Command, Held, Refusal};
pub use metrics::measured_dps;
pub use rows::{Figure, Row};
pub use run::Run;
pub use seen::{Glimpse, Seen, Sight};
pub use shape::Shape;
pub use state::State;
