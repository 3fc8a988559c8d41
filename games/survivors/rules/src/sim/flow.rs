//! The course of a run: its history, the tutorial's prompts, dawn and the end.

use super::World;
use crate::Event;
use crate::content::{Band, Creature, Mode, seconds};
use crate::run::{Ending, Fate, Lesson, Loot, Sample};

impl World<'_> {
    pub(super) fn keep_time(&mut self) {
        let (clock, stage, every) =
            (self.run.clock, &self.content[self.run.stage], self.content.player.sample_every.steps());
        if clock.is_multiple_of(every) {
            let dps = std::mem::take(&mut self.run.record.unsampled_damage) as f32 / seconds(every);
            self.run.record.samples.push(Sample { clock, dps, gauge: self.run.gauge.value, hp: self.run.player.hp });
        }
        match stage.mode {
            Mode::Night { limit, .. } if clock == limit.steps() => self.events.push(Event::Dawn),
            Mode::Night { limit, dawn, .. } if clock >= limit.steps() + dawn.steps() => self.end(Fate::Cleared),
            Mode::Tutorial { .. } if self.run.record.bosses_slain().count() >= stage.bosses.len().max(1) => {
                self.end(Fate::Cleared)
            }
            Mode::Tutorial { walk } => self.teach(walk),
            _ => {}
        }
    }

    fn teach(&mut self, walk: f32) {
        let run = &mut *self.run;
        let next = match run.lesson {
            Some(Lesson::Boss) | None => return,
            Some(_) if !run.bosses.is_empty() => Lesson::Boss,
            Some(Lesson::Move) if run.record.walked >= walk => Lesson::Gather,
            Some(Lesson::Gather) if run.player.level > 1 && run.offers_due == 0 && run.offer.is_none() => Lesson::Lean,
            Some(Lesson::Lean) if run.gauge.band != Band::Harmony || run.gauge.armed => Lesson::Charge,
            Some(Lesson::Charge) if run.gauge.armed => Lesson::Stop,
            Some(Lesson::Stop) if !run.gauge.armed => Lesson::Practice,
            Some(_) => return,
        };
        run.lesson = Some(next);
        self.events.push(Event::Lesson(next));
    }

    /// The first end stands.
    pub(super) fn end(&mut self, fate: Fate) {
        if self.run.ending.is_some() {
            return;
        }
        let length = match fate {
            Fate::Cleared => self.content.player.cockcrow_ticks,
            Fate::Died(_) => self.content.player.dying_ticks,
            Fate::Retreated => 0,
        };
        let run = &mut *self.run;
        (run.ending, run.offer, run.chest, run.hit_stop) = (Some(Ending { fate, ticks: 0, length }), None, None, None);
        if fate == Fate::Cleared {
            self.events.push(Event::Cockcrow);
            self.erase_enemy_shots(|_| true);
            self.run.hazards.clear();
            self.run.graves.clear();
            (self.run.quiz, self.run.current) = (None, None);
            self.collect_loose_loot();
        }
    }

    fn collect_loose_loot(&mut self) {
        let rules = &self.content.drops;
        for pickup in std::mem::take(&mut self.run.pickups) {
            match pickup.loot {
                Loot::Item(_) => {}
                Loot::Chest { levels } => {
                    let coins = rules.chest_coins + rules.spare_level_coins * u32::from(levels);
                    self.take(Loot::Coins(coins), pickup.position);
                }
                loot => self.take(loot, pickup.position),
            }
        }
    }

    /// At cockcrow the light spreads from the player over the first half of the coda, and burns all that it reaches.
    pub(super) fn play_coda(&mut self) {
        let run = &mut *self.run;
        let Some(ending) = &mut run.ending else { return };
        ending.ticks = ending.ticks.saturating_add(1);
        if ending.fate != Fate::Cleared {
            return;
        }
        let (progress, player) = (ending.progress(), run.player.position);
        let light = progress * run.view(self.content).length();
        let mut survives = |who, at: madang_core::Vec2| {
            let burns = at.distance(player) <= light;
            if burns {
                self.events.push(Event::BurntAway { who, at });
            }
            !burns && progress < 1.0
        };
        run.enemies.retain(|enemy| survives(Creature::Enemy(enemy.species), enemy.body.position));
        run.bosses.retain(|boss| survives(Creature::Boss(boss.kind), boss.body.position));
    }
}
