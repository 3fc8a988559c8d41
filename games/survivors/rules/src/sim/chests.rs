//! Chests, and the evolutions that only they can give.

use madang_core::Vec2;

use super::World;
use crate::Event;
use crate::run::{Chest, HitStopCause, Loot, Prize, Wielded};

impl World<'_> {
    /// `born_at` is when its bearer appeared.
    pub(super) fn drop_chest(&mut self, at: Vec2, born_at: u32) {
        let row = self.content.drops.chest_levels.iter().rfind(|row| row.from.steps() <= born_at);
        self.drop_loot(at, Loot::Chest { levels: row.map_or(0, |row| row.levels) });
        self.events.push(Event::ChestDropped { at });
    }

    pub(super) fn open_chest(&mut self, levels: u8, at: Vec2) {
        let rules = &self.content.drops;
        let mut prizes: Vec<Prize> = self.evolve().into_iter().chain([Prize::Coins(rules.chest_coins)]).collect();
        prizes.extend((0..levels).map(|_| self.raise_highest().unwrap_or(Prize::Coins(rules.spare_level_coins))));
        for prize in &prizes {
            if let Prize::Coins(coins) = *prize {
                self.earn(coins);
            }
        }
        self.run.rebuild(self.content);
        self.run.record.chests += 1;
        self.run.chest = Some(Chest { prizes });
        self.events.push(Event::ChestOpened { at });
    }

    fn evolve(&mut self) -> Option<Prize> {
        let build = &self.run.build;
        let (slot, from, to) = build.weapons.iter().enumerate().find_map(|(slot, weapon)| {
            let readiness = build.readiness(self.content, weapon.id).filter(|readiness| readiness.is_ready())?;
            Some((slot, weapon.id, readiness.recipe.evolution))
        })?;
        self.replace_weapon(slot, Wielded::new(to, 1));
        self.run.record.evolved_at.push(self.run.clock);
        Some(Prize::Evolution { from, to })
    }

    fn raise_highest(&mut self) -> Option<Prize> {
        let unfinished =
            self.run.build.weapons.iter_mut().filter(|weapon| weapon.level < self.content[weapon.id].max_level());
        let weapon = unfinished.min_by_key(|weapon| std::cmp::Reverse(weapon.level))?;
        weapon.level += 1;
        Some(Prize::Level { weapon: weapon.id, level: weapon.level })
    }

    pub(super) fn close_chest(&mut self) {
        for prize in self.run.chest.take().into_iter().flat_map(|chest| chest.prizes) {
            if let Prize::Evolution { from, to } = prize {
                self.events.push(Event::Evolved { from, to });
                self.stop_time(HitStopCause::Evolution(to), self.content.combat.evolution_hit_stop_ticks);
            }
        }
        self.run.player.grace_ticks = self.content.cards.grace_ticks;
    }
}
