//! The rules, played through the same door as the game. Expected figures come from the design, not from the output.

mod arena;
mod combat;
mod dungeon;
mod items;
mod journey;
mod monsters;
mod orders;
mod party;
mod saves;
mod soak;
mod source;
mod spells;
mod stage;
