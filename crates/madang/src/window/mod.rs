//! Everything with a picture: the window, the loop that hosts a game, and the same drawn to a file.

mod app;
mod bar;
#[cfg(target_family = "wasm")]
mod browser;
mod courtyard;
mod crash;
mod headless;
mod host;
mod keeper;
mod live;
#[cfg(not(target_family = "wasm"))]
mod native;
mod notices;
mod screens;
mod settings;
mod shell;

use madang_core::replay::Replay;

pub use app::App;
pub use headless::Headless;
#[cfg(not(target_family = "wasm"))]
pub(crate) use native::open;
pub(crate) use screens::{GameScreens, Screens};

pub use crate::cli::How;

/// How a game is opened.
pub enum Start {
    Play(How),
    Replay(Replay),
}
