//! The program: the list of games, the command line, and the window that hosts a game.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports, reason = "a page has no command line"))]

mod cli;
mod games;
mod registry;
#[cfg(not(target_family = "wasm"))]
mod run;
mod saves;
#[cfg(not(target_family = "wasm"))]
mod tools;
#[cfg(feature = "window")]
pub mod window;

pub use cli::Options;
pub use games::games;
pub use registry::Entry;
#[cfg(not(target_family = "wasm"))]
pub use run::run;

/// A failure's text is ready for the user.
pub type Done<T = ()> = Result<T, Box<dyn std::error::Error>>;
