//! Players that see only `Seen` and send only commands.

mod careful;
mod random;

use madang_core::{Action, Bot, Rng};

use crate::content::{Id, Line};
use crate::sim::Dice;
use crate::{Caravan, Command, Seen, Sight};

pub(crate) const NAMES: &[&str] = &["random", "novice", "expert"];

pub(crate) fn named(name: &str, seed: u64) -> Option<Box<dyn Bot<Caravan>>> {
    let choose: Choose = match name {
        "random" => random::choose,
        "novice" => |sight, dice| careful::choose(sight, dice, false),
        "expert" => |sight, dice| careful::choose(sight, dice, true),
        _ => return None,
    };
    Some(Box::new(Player { choose, dice: Rng::stream(seed, "bot") }))
}

type Choose = fn(&Sight, &mut Rng) -> Command;

struct Player {
    choose: Choose,
    dice: Rng,
}

impl Bot<Caravan> for Player {
    fn act(&mut self, seen: &Seen) -> Action<Caravan> {
        match seen.run() {
            Some(sight) if sight.activity().is_some() => Action::Hold(()),
            Some(sight) => Action::Command((self.choose)(&sight, &mut self.dice)),
            None => {
                let line = self.dice.among(Line::ALL.into_iter()).unwrap_or(Line::Soldier);
                let staff =
                    self.dice.among(seen.content.starting_staves(line)).map(|it| it.name(seen.content).to_owned());
                Action::Command(Command::Begin { line, staff, seed: None })
            }
        }
    }
}
