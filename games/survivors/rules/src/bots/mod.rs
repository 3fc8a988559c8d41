//! Players made of code. They differ in their `Temper`, and act through the same inputs as a person.

mod camp;
mod cards;
mod danger;
mod desire;
mod pilot;
mod simple;

use madang_core::{Bot, Rng};

use crate::Survivors;
use pilot::Pilot;

pub(crate) const NAMES: &[&str] = &["idle", "random", "novice", "average", "expert", "restless"];

#[derive(Clone, Copy, PartialEq)]
enum Taste {
    Random,
    /// Raises its best weapon and looks for its partner.
    Recipes,
    /// Also judges weapons and passives by their worth, and rerolls.
    Planned,
}

#[derive(Clone, Copy, PartialEq)]
enum Stance {
    /// Ignores the gauge.
    Heedless,
    /// Stops as soon as the burst is armed.
    Eager,
    /// Runs hot, and stops when there is something worth blowing apart.
    Patient,
    /// Never lets go of the stick.
    Restless,
}

#[derive(Clone, Copy)]
struct Temper {
    /// Ticks between looks at the screen.
    reaction: u32,
    /// Seconds of walking that it imagines.
    foresight: f32,
    /// The room that it likes between itself and a body.
    margin: f32,
    /// How much it wants what it walks toward, in HP that it would risk.
    greed: f32,
    /// How much more it minds danger when nearly dead.
    fear: f32,
    /// The size of its misjudgments, in the same unit.
    noise: f32,
    /// The chance of overlooking an ordinary warning, and of mistaking a quiz's answer.
    oversight: f32,
    mistake: f32,
    /// Keeps enemies within its weapons' reach.
    hunts: bool,
    taste: Taste,
    stance: Stance,
}

const NOVICE: Temper = Temper {
    reaction: 24,
    foresight: 0.6,
    margin: 45.0,
    greed: 3.0,
    fear: 1.0,
    noise: 1.3,
    oversight: 0.3,
    mistake: 0.15,
    hunts: false,
    taste: Taste::Random,
    stance: Stance::Heedless,
};

const AVERAGE: Temper = Temper {
    reaction: 15,
    foresight: 0.7,
    margin: 30.0,
    greed: 3.0,
    fear: 1.0,
    noise: 1.6,
    oversight: 0.15,
    mistake: 0.04,
    hunts: true,
    taste: Taste::Recipes,
    stance: Stance::Eager,
};

const EXPERT: Temper = Temper {
    reaction: 8,
    foresight: 0.55,
    margin: 16.0,
    greed: 3.0,
    fear: 3.0,
    noise: 0.1,
    oversight: 0.0,
    mistake: 0.0,
    hunts: true,
    taste: Taste::Planned,
    stance: Stance::Patient,
};

pub(crate) fn named(name: &str, seed: u64) -> Option<Box<dyn Bot<Survivors>>> {
    let dice = Rng::stream(seed, "bot");
    let temper = match name {
        "idle" => return Some(Box::new(simple::Idle { seed })),
        "random" => return Some(Box::new(simple::Random::new(seed, dice))),
        "novice" => NOVICE,
        "average" => AVERAGE,
        "expert" => EXPERT,
        "restless" => Temper { stance: Stance::Restless, ..EXPERT },
        _ => return None,
    };
    Some(Box::new(Pilot::new(temper, seed, dice)))
}
