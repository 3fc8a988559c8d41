use madang_core::Rng;

use super::{Deed, Mind};
use crate::content::{Id, SkillId};
use crate::shop::RACK_SLOTS;
use crate::{Command, Seen};

/// Never aims. Does any one thing that the rack allows, and calls the courier only when it is stuck.
pub(super) struct Novice(pub Rng);

impl Mind for Novice {
    fn work(&mut self, seen: &Seen) -> Option<Deed> {
        let (shop, top) = (seen.shop(), seen.build().top_tier());
        let mut choices = Vec::new();
        for (slot, bagel) in shop.rack.bagels() {
            if bagel.tier < top && shop.rack.bagels().any(|(other, like)| other != slot && like.tier == bagel.tier) {
                choices.push(Command::QuickMerge(slot));
            }
            let takers = shop.guests().filter(|(_, guest)| guest.tier <= bagel.tier);
            choices.extend(takers.map(|(seat, _)| Command::Serve { slot, seat }));
        }
        if choices.is_empty() && shop.rack.count() == seen.shelves().count() {
            choices.extend(shop.rack.bagels().map(|(slot, _)| Command::Courier(slot)));
        }
        if seen.build().has_robots() && shop.robots.are_ready() && self.0.chance(0.1) {
            return Some(Deed::Do(Command::Robots));
        }
        self.0.pick(&choices).cloned().map(Deed::Do)
    }

    fn shop(&mut self, seen: &Seen) -> Option<Command> {
        let affordable: Vec<SkillId> = seen.affordable().collect();
        self.0.pick(&affordable).map(|skill| Command::Buy(skill.name(seen.content).to_owned()))
    }
}

/// Presses anything, whether or not it can work.
pub(super) struct Random(pub Rng);

impl Mind for Random {
    fn work(&mut self, seen: &Seen) -> Option<Deed> {
        let slots = if self.0.chance(0.9) { seen.shelves().plain } else { RACK_SLOTS + 2 };
        let [from, to] = [(); 2].map(|()| self.0.below(slots.into()) as u8);
        Some(Deed::Do(match self.0.below(12) {
            0 => return Some(Deed::Aim(self.0.between(0.0, seen.content.oven.width))),
            1 => Command::Hold(self.0.chance(0.5).then_some(from)),
            2 => Command::Move { from, to },
            3 => Command::Courier(from),
            4 => Command::Shut(self.0.chance(0.2)),
            5 => Command::Robots,
            6 => Command::Merge { from, to },
            7 | 8 => Command::Serve { slot: from, seat: self.0.below(6) as u8 },
            _ => Command::QuickMerge(from),
        }))
    }

    fn shop(&mut self, seen: &Seen) -> Option<Command> {
        let skill = self.0.pick(&seen.content.skills).filter(|_| self.0.chance(0.99))?;
        Some(Command::Buy(skill.id.clone()))
    }
}
