//! The engine on small scores of its own, and every game's music against the standards.

mod effects;
mod fixture;
mod games;
mod loading;
mod measuring;
mod music;
mod sync;
mod tones;
