//! The bots. All but `random` follow the walkthrough at a person's pace, by the inputs that a player has.

mod hands;
mod player;
mod random;

use madang_core::{Bot, Rng};

use crate::Eden;
use player::{Habits, Player};

pub const NAMES: &[&str] = &["random", "novice", "expert", "story", "pointer"];

pub fn named(name: &str, seed: u64) -> Option<Box<dyn Bot<Eden>>> {
    let dice = Rng::stream(seed, "bot");
    let habits = match name {
        "random" => return Some(Box::new(random::Random::new(dice))),
        "novice" => Habits { fumbles: true, ..Habits::default() },
        "expert" => Habits { thorough: true, ..Habits::default() },
        "story" => Habits::default(),
        "pointer" => Habits { taps: true, ..Habits::default() },
        _ => return None,
    };
    Some(Box::new(Player::new(habits, dice)))
}
