//! The Game trait, random streams, content, text, saves and replays. No window, no sound.

pub mod content;
mod game;
mod hash;
mod json;
pub mod platform;
mod problem;
pub mod replay;
mod rng;
pub mod save;
mod session;
mod settings;
mod setup;
pub mod sprites;
pub mod text;

pub use game::{Action, Bench, Bot, Game, Metrics, Outcome, Pace, TICKS_PER_SECOND};
pub use glam::{Vec2, Vec4, vec2};
pub use hash::Hash;
pub use json::at_most_values;
pub use problem::{Place, Problem, Problems, unknown};
pub use rng::Rng;
pub use session::Session;
pub use settings::{Settings, UiSize};
pub use setup::Setup;
