//! The one screen of the smallest game.
