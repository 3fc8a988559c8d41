//! Players that see only `Seen` and send only commands. All but `random` are one careful player, less some habits.

mod fight;
mod journey;
mod memory;
mod outfit;
mod plan;
mod random;
mod risk;
mod shopping;
mod supplies;

use madang_core::{Action, Bot, Rng};

use self::memory::Memory;
use self::plan::Plan;
use crate::content::{Id, Line};
use crate::sim::Dice;
use crate::{Caravan, Command, Seen};

pub(crate) const NAMES: &[&str] = &["random", "novice", "expert", "grim", "miser", "loner"];

#[derive(Clone, Copy)]
struct Habits {
    /// Gives orders, uses items and plays tricks.
    manages: bool,
    gifts: bool,
    /// Hires, and opens cages.
    hires: bool,
    /// Makes a knight a death knight rather than a paladin.
    grim: bool,
}

const EXPERT: Habits = Habits { manages: true, gifts: true, hires: true, grim: false };

pub(crate) fn named(name: &str, seed: u64) -> Option<Box<dyn Bot<Caravan>>> {
    let habits = match name {
        "random" => None,
        "novice" => Some(Habits { manages: false, ..EXPERT }),
        "expert" => Some(EXPERT),
        "grim" => Some(Habits { grim: true, ..EXPERT }),
        "miser" => Some(Habits { gifts: false, ..EXPERT }),
        "loner" => Some(Habits { hires: false, ..EXPERT }),
        _ => return None,
    };
    Some(Box::new(Player { habits, memory: Memory::default(), dice: Rng::stream(seed, "bot") }))
}

struct Player {
    /// `None` presses anything.
    habits: Option<Habits>,
    memory: Memory,
    dice: Rng,
}

impl Bot<Caravan> for Player {
    fn act(&mut self, seen: &Seen) -> Action<Caravan> {
        let Some(sight) = seen.run() else {
            let line = self.dice.among(Line::ALL.into_iter()).unwrap_or(Line::Soldier);
            let staff = self.dice.among(seen.content.starting_staves(line)).map(|it| it.name(seen.content).to_owned());
            self.memory = Memory::default();
            return Action::Command(Command::Begin { line, staff, seed: None });
        };
        match self.habits {
            None if sight.activity().is_some() => Action::Hold(()),
            None => Action::Command(random::choose(&sight, &mut self.dice)),
            Some(_) if self.memory.lets_go_on(&sight) => Action::Hold(()),
            Some(habits) => {
                self.memory.observe(&sight);
                Action::Command(Plan::new(sight, habits).choose(&mut self.memory, &mut self.dice))
            }
        }
    }
}
