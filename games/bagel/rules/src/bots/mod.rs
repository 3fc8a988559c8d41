//! Players that see only `Seen`, and whose hands are no faster than a person's.

mod careless;
mod counter;
mod expert;
mod shopping;

use madang_core::{Action, Bot, Rng, TICKS_PER_SECOND};

use self::careless::{Novice, Random};
use self::expert::Expert;
use crate::content::Id;
use crate::{Bagel, Command, Held, Phase, Seen};

pub(crate) const NAMES: &[&str] = &["random", "novice", "expert", "courier"];
/// A drag, a double tap, a press of a button and a stroke of aiming are one action each.
pub(crate) const ACTIONS_A_SECOND: f64 = 1.2;
const ACTION_TICKS: u32 = (TICKS_PER_SECOND as f64 / ACTIONS_A_SECOND + 0.5) as u32;
/// With nothing to do, a bot looks again after this many ticks.
const GLANCE_TICKS: u32 = 12;

pub(crate) fn named(name: &str, seed: u64) -> Option<Box<dyn Bot<Bagel>>> {
    let dice = Rng::stream(seed, "bot");
    Some(match name {
        "random" => Box::new(Hands { mind: Random(dice), rest: 0 }),
        "novice" => Box::new(Hands { mind: Novice(dice), rest: 0 }),
        "expert" => Box::new(Hands { mind: Expert::serving(true), rest: 0 }),
        "courier" => Box::new(Hands { mind: Expert::serving(false), rest: 0 }),
        _ => return None,
    })
}

enum Deed {
    Do(Command),
    /// At this x.
    Aim(f32),
}

trait Mind {
    /// The next thing to do in a shift.
    fn work(&mut self, seen: &Seen) -> Option<Deed>;
    /// The next thing to do at the tree; with `None` the shop opens.
    fn shop(&mut self, seen: &Seen) -> Option<Command>;
}

struct Hands<M> {
    mind: M,
    rest: u32,
}

impl<M: Mind> Bot<Bagel> for Hands<M> {
    fn act(&mut self, seen: &Seen) -> Action<Bagel> {
        match seen.phase() {
            Phase::Receipt | Phase::Ending => Action::Command(Command::Continue),
            Phase::Tree => {
                self.rest = ACTION_TICKS;
                let onward = seen.next_planet().filter(|&next| seen.route(next).is_ok() && !seen.profile().finished);
                let travel = onward.map(|next| Command::Travel(next.name(seen.content).to_owned()));
                Action::Command(travel.or_else(|| self.mind.shop(seen)).unwrap_or(Command::Open))
            }
            _ if self.rest > 0 => {
                self.rest -= 1;
                Action::Hold(Held::default())
            }
            _ => {
                let deed = self.mind.work(seen);
                self.rest = if deed.is_some() { ACTION_TICKS } else { GLANCE_TICKS };
                match deed {
                    Some(Deed::Do(command)) => Action::Command(command),
                    Some(Deed::Aim(x)) => Action::Hold(Held::aiming(x, seen.content.oven.width)),
                    None => Action::Hold(Held::default()),
                }
            }
        }
    }
}
