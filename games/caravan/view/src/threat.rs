//! How dangerous a foe is to this party, from the odds that looking at it gives.

use caravan_rules::run::Actor;
use madang_stage::Color;

use crate::Now;
use crate::palette::{CREAM, DIM, FADED, ORANGE, RED, RED_INK, SEPIA};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    Slight,
    Fair,
    Dangerous,
    Deadly,
}

/// The per cent of the sturdiest fighter's health that beating a foe costs, from which each grade begins.
const GRADES: [(i32, Threat); 3] = [(75, Threat::Deadly), (30, Threat::Dangerous), (8, Threat::Fair)];

impl Threat {
    pub fn of(now: Now<'_>, foe: &Actor) -> Self {
        let mut fighters: Vec<&Actor> = now.sight.actors().filter(|actor| actor.is_hired()).collect();
        let front = fighters.iter().copied().max_by_key(|actor| actor.stats.max_hp).unwrap_or(now.run.you());
        if fighters.is_empty() {
            fighters.push(front);
        }
        // Mercenaries step off a marked blow.
        let mut unmarked = foe.clone();
        unmarked.spells.retain(|known| !known.marked);
        // A stab comes once, so it does not count towards a whole fight.
        let rate = |by, on| {
            let odds = now.sight.odds(by, on);
            odds.mean_damage / odds.stab.max(1)
        };
        let dealt: i32 = fighters.iter().map(|&fighter| rate(fighter, foe)).sum();
        let lost = i64::from(rate(&unmarked, front)) * i64::from(foe.hp) / i64::from(dealt.max(1));
        let cost = 100 * lost / i64::from(front.stats.max_hp);
        let grade = GRADES.into_iter().find(|&(from, _)| cost >= from.into()).map_or(Self::Slight, |(_, it)| it);
        if can_fell_you(now, foe) { grade.max(Self::Dangerous) } else { grade }
    }

    pub fn name(self) -> &'static str {
        ["slight", "fair", "dangerous", "deadly"][self as usize]
    }

    /// So that the grade is not told by colour alone.
    pub fn skulls(self) -> usize {
        (self as usize).saturating_sub(1)
    }

    /// On leather.
    pub fn color(self) -> Color {
        [DIM, CREAM, ORANGE, RED][self as usize]
    }

    /// On paper.
    pub fn ink(self) -> Color {
        [FADED, SEPIA, RED_INK, RED_INK][self as usize]
    }
}

/// Whether one action of `foe` could end the venture.
pub fn can_fell_you(now: Now<'_>, foe: &Actor) -> bool {
    now.sight.odds(foe, now.run.you()).top_damage >= now.run.you().hp
}
