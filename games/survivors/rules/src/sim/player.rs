//! Walking, being hurt and being healed.

use madang_core::Vec2;

use super::World;
use super::targets::Target;
use crate::content::{Behavior, MINUTE, SECOND, STEP, Stat};
use crate::run::{Cause, Enemy, Fate, Hold};
use crate::shape::heading;
use crate::{Content, Event, Held};

/// The longest move made in one piece, so that nothing drags the player through a fence.
const LONGEST_STRIDE: f32 = 8.0;

impl Enemy {
    /// What its touch or its shot deals, before the stage's factor.
    pub fn damage(&self, content: &Content) -> f32 {
        let (species, minutes) = (&content[self.species], self.body.born_at as f32 / MINUTE as f32);
        let grown = species.damage * content.horde.damage_factor(minutes);
        match species.behavior {
            Behavior::Swell { scale, .. } if self.swollen => grown * scale,
            _ => grown,
        }
    }
}

impl World<'_> {
    pub(super) fn move_player(&mut self, held: Held) {
        let (terrain, direction) = (self.run.terrain(self.content), held.direction());
        let stride = direction * self.run.stats().speed * terrain.footing(self.run.player.position) * STEP;
        let player = &mut self.run.player;
        player.previous = player.position;
        if direction == Vec2::ZERO {
            player.idle = player.idle.saturating_add(1);
        } else {
            (player.idle, player.facing) = (0, direction);
            self.run.record.walked += stride.length();
        }
        let dragged = player.drag * self.content.horde.knockback_rate;
        player.drag = if player.drag.length_squared() < 1.0 { Vec2::ZERO } else { player.drag - dragged };
        let current = self.run.current.map_or(Vec2::ZERO, |current| current.velocity * STEP);
        self.push_player(stride + dragged + current);

        let player = &mut self.run.player;
        player.in_water = terrain.is_wet(player.position);
        let still = player.idle >= self.content.gauge.still_ticks;
        if still != player.still {
            player.still = still;
            self.events.push(Event::StanceChanged { still });
            self.run.refresh(self.content);
        }
    }

    pub(super) fn push_player(&mut self, way: Vec2) {
        let terrain = self.run.terrain(self.content);
        let pieces = (way.length() / LONGEST_STRIDE) as u32 + 1;
        for _ in 0..pieces {
            let wanted = self.run.player.position + way / pieces as f32;
            self.run.player.position = terrain.settle(wanted, self.content.player.radius, self.run.arena);
        }
    }

    /// The worst of the bodies that touch the player hurts them.
    pub(super) fn suffer_contact(&mut self) {
        let (content, run) = (self.content, &*self.run);
        if run.is_immune(content) {
            return;
        }
        let mut worst = (0.0, Vec2::ZERO, None);
        run.visit(run.player.position, content.player.radius, |target, body| {
            let (damage, cause) = match target {
                Target::Enemy(_) if body.status.hold(run.clock) >= Some(Hold::Stunned) => return,
                Target::Enemy(index) => (run.enemies[index].damage(content), Cause::Enemy(run.enemies[index].species)),
                Target::Boss(index) if run.quiz.is_some() || !run.bosses[index].hurts_to_touch(content, run.clock) => {
                    return;
                }
                Target::Boss(index) => (content.boss_fights.contact_damage, Cause::Boss(run.bosses[index].kind)),
            };
            if damage > worst.0 {
                worst = (damage, body.position, Some(cause));
            }
        });
        if let (damage, from, Some(cause)) = worst {
            self.hurt(damage, from, cause);
        }
    }

    /// A hit of `damage` before the factors of the stage and of a boss. False if the player was immune.
    pub(super) fn hurt(&mut self, damage: f32, from: Vec2, cause: Cause) -> bool {
        if self.run.is_immune(self.content) {
            return false;
        }
        let factor = self.content[self.run.stage].enemy_damage * self.run.stats().bonuses.factor(Stat::DamageTaken);
        let might = if let Cause::Boss(boss) = cause { self.content[boss].damage } else { 1.0 };
        self.run.player.immune_until = self.run.clock + self.content.player.immune_ticks;
        self.maim(damage * might * factor, heading(self.run.player.position, from), cause);
        true
    }

    /// Takes exactly `amount`, whatever the player's immunity and armour.
    pub(super) fn maim(&mut self, amount: f32, from: Vec2, cause: Cause) {
        if !self.run.aids.invincible && self.run.ending.is_none() {
            self.run.player.hurt_at = Some(self.run.clock);
            self.events.push(Event::Hurt { amount, at: self.run.player.position, from, cause });
        }
        self.lose_hp(amount, cause);
    }

    /// One step of a loss of `rate` HP a second. The immunity after a hit does not stop it.
    pub(super) fn drain(&mut self, rate: f32, cause: Cause) {
        if self.run.is_sheltered_by_offer(self.content) {
            return;
        }
        let amount = rate * STEP * self.run.stats().bonuses.factor(Stat::DamageTaken);
        let player = &mut self.run.player;
        player.untold_drain += amount;
        if self.run.clock.is_multiple_of(SECOND / 2) && !self.run.aids.invincible {
            let amount = std::mem::take(&mut player.untold_drain);
            self.events.push(Event::Hurt { amount, at: player.position, from: Vec2::ZERO, cause });
        }
        self.lose_hp(amount, cause);
    }

    fn lose_hp(&mut self, amount: f32, cause: Cause) {
        if self.run.ending.is_some() {
            return;
        }
        self.run.record.damage_taken += amount.min(self.run.player.hp);
        if self.run.aids.invincible {
            return;
        }
        let (max_hp, camp) = (self.run.stats().max_hp, &self.content.camp);
        let player = &mut self.run.player;
        player.hp = (player.hp - amount).max(0.0);
        if player.hp > 0.0 {
            return;
        }
        if player.revivals > 0 {
            player.revivals -= 1;
            player.hp = max_hp * camp.revival_hp;
            player.immune_until = self.run.clock + camp.revival_immunity.steps();
            self.events.push(Event::Revived { at: player.position });
        } else {
            self.events.push(Event::Died { cause, at: player.position });
            self.end(Fate::Died(cause));
        }
    }

    pub(super) fn heal(&mut self, amount: f32) {
        let amount = self.restore_hp(amount);
        if amount > 0.0 {
            self.events.push(Event::Healed { amount, at: self.run.player.position });
        }
    }

    pub(super) fn heal_slowly(&mut self, amount: f32) {
        let restored = self.restore_hp(amount);
        let player = &mut self.run.player;
        player.untold_healing += restored;
        if player.untold_healing >= 1.0 {
            let amount = player.untold_healing.floor();
            player.untold_healing -= amount;
            self.events.push(Event::Healed { amount, at: player.position });
        }
    }

    fn restore_hp(&mut self, amount: f32) -> f32 {
        let stats = self.run.stats();
        let missing = if self.run.ending.is_some() { 0.0 } else { stats.max_hp - self.run.player.hp };
        let restored = (amount * stats.bonuses.factor(Stat::Healing)).min(missing).max(0.0);
        self.run.player.hp += restored;
        restored
    }

    pub(super) fn mend_player(&mut self) {
        let bonuses = &self.run.stats().bonuses;
        let (regen, drain) = (bonuses[Stat::Regen], bonuses[Stat::Drain]);
        self.heal_slowly(regen * STEP);
        let player = &mut self.run.player;
        if drain > 0.0 && player.hp > 1.0 && !self.run.aids.invincible {
            player.hp = (player.hp - drain * STEP).max(1.0);
        }
    }
}
