//! The rules, played through the same door as the game. Expected figures come from the design, not from the output.

mod bosses;
mod camp;
mod cards;
mod content;
mod enemies;
mod gauge;
mod night;
mod saves;
mod source;
mod weapons;
