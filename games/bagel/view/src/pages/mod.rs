//! The screens around a shift.

mod book;
pub mod deck;
pub mod door;
pub mod ending;
mod map;
pub mod pause;
pub mod receipt;
pub mod title;
