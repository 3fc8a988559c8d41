//! The two bots that do not look.

use madang_core::{Action, Bot, Rng};

use super::camp::between_runs;
use crate::{Command, Held, Seen, Survivors};

/// Gives no input, and presses only what the game waits for.
pub(super) struct Idle {
    pub seed: u64,
}

impl Bot<Survivors> for Idle {
    fn act(&mut self, seen: &Seen) -> Action<Survivors> {
        match seen.sight() {
            None => Action::Command(between_runs(seen, self.seed)),
            Some(sight) if sight.chest_is_open() => Action::Command(Command::CloseChest),
            Some(_) if seen.allows(&Command::Skip) => Action::Command(Command::Skip),
            Some(_) => Action::Hold(Held::NONE),
        }
    }
}

/// Wiggles the stick and presses any button of a run but retreat.
pub(super) struct Random {
    seed: u64,
    dice: Rng,
    held: Held,
}

impl Random {
    const CHANGE: f32 = 0.05;

    pub fn new(seed: u64, dice: Rng) -> Self {
        Self { seed, dice, held: Held::NONE }
    }
}

impl Bot<Survivors> for Random {
    fn act(&mut self, seen: &Seen) -> Action<Survivors> {
        if seen.sight().is_none() {
            return Action::Command(between_runs(seen, self.seed));
        }
        if self.dice.chance(Self::CHANGE) {
            let (card, slot) = (self.dice.below(5) as u8, self.dice.below(5) as u8);
            return Action::Command(match self.dice.below(8) {
                0 => Command::Skip,
                1 => Command::Reroll,
                2 => Command::CloseChest,
                3 => Command::Swap { card, slot },
                _ => Command::Pick(card),
            });
        }
        if self.dice.chance(Self::CHANGE) {
            self.held = Held::DIRECTIONS.get(self.dice.below(9) as usize).copied().unwrap_or_default();
        }
        Action::Hold(self.held)
    }
}
