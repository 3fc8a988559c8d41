//! The Cosmic Bagel Shop through its real screens.

mod feedback;
mod hands;
mod hosted;
mod numbers;
mod pictures;
mod progress;
mod rig;
mod shop;
mod tree;
mod voyage;
