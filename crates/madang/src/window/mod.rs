//! Everything with a picture: the window, the loop that hosts a game, and the same drawn to a file.

mod app;
mod bar;
mod headless;
mod host;
mod keeper;
mod launcher;
mod live;
mod native;
mod screens;
mod settings_page;

use madang_core::replay::Replay;

pub use app::App;
pub use headless::Headless;
pub(crate) use native::open;
pub(crate) use screens::{GameScreens, Screens};

pub use crate::cli::How;

/// How a game is opened.
pub enum Start {
    Play(How),
    Replay(Replay),
}
