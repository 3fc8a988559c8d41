//! The screens around a shift.

mod arrival;
mod book;
pub mod deck;
pub mod door;
pub mod ending;
mod ledger;
mod map;
pub mod pause;
pub mod receipt;
pub mod title;
