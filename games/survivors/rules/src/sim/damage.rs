//! The damage formula, what a weapon's hit does besides, and what a kill gives.

use madang_core::Vec2;

use super::World;
use super::targets::Target;
use crate::content::{Behavior, Class, Creature, Id, Stat, WeaponStat, steps};
use crate::run::{Enemy, Grave, Hold, Loot, Might, Source};
use crate::shape::{heading, unit};
use crate::{Event, HitStyle};

#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub source: Source,
    /// Before the formula.
    pub damage: f32,
    /// `Normal` may turn out critical.
    pub style: HitStyle,
    /// Where it comes from, for shields and knockback.
    pub from: Vec2,
}

impl World<'_> {
    /// A blow that comes from no weapon.
    pub(super) fn strike(&mut self, target: Target, blow: Blow) {
        self.strike_with(self.run.stats().might, target, blow);
    }

    fn strike_with(&mut self, might: Might, target: Target, blow: Blow) {
        let body = self.run.body(target);
        if body.hp <= 0.0 {
            return;
        }
        let mut amount = blow.damage * if blow.style == HitStyle::Dot { might.dot } else { might.hit };
        if self.run.clock < body.status.frail_until {
            amount *= 1.0 + body.status.frailty;
        }
        if let Target::Enemy(index) = target {
            let enemy = &self.run.enemies[index];
            amount *= self.run.derived.lore[enemy.species.index()] * self.shielding(enemy, blow);
        }
        let mut style = blow.style;
        if style == HitStyle::Normal && self.run.dice.combat.chance(might.crit) {
            (amount, style) = (amount * might.crit_multiplier, HitStyle::Crit);
        }
        self.wound(target, amount, style, blow.source);
    }

    fn shielding(&self, enemy: &Enemy, blow: Blow) -> f32 {
        let Behavior::Shield { front, arc, .. } = self.content[enemy.species].behavior else { return 1.0 };
        let frontal = heading(enemy.body.position, blow.from).dot(enemy.body.facing) >= unit(arc.to_radians() / 2.0).x;
        if frontal && blow.style != HitStyle::Dot { front } else { 1.0 }
    }

    /// Takes exactly `amount`, past the formula.
    pub(super) fn wound(&mut self, target: Target, amount: f32, style: HitStyle, source: Source) {
        let clock = self.run.clock;
        let body = self.run.body_mut(target);
        if body.hp <= 0.0 || amount <= 0.0 {
            return;
        }
        let taken = amount.min(body.hp);
        body.hp -= taken;
        body.hit_at = clock;
        let is_dead = body.hp <= 0.0;
        self.events.push(Event::Hit { uid: body.uid, at: body.position, amount, style, source });
        self.run.record.add_damage(source, taken);
        if let (true, Target::Enemy(index)) = (is_dead, target) {
            self.slay(self.run.enemies[index]);
        }
    }

    /// A direct hit of the weapon in `slot`.
    pub(super) fn hit(&mut self, slot: usize, target: Target, damage: f32, from: Vec2) {
        if !self.touch(slot, target, damage, HitStyle::Normal, from) {
            return;
        }
        let stats = &self.run.armed()[slot].stats;
        let (knockback, stun, fear) = (stats[WeaponStat::Knockback], stats[WeaponStat::Stun], stats[WeaponStat::Fear]);
        self.knock(target, from, knockback);
        self.hold(target, Hold::Stunned, steps(stun));
        self.hold(target, Hold::Afraid, steps(fear));
    }

    /// One tick of the damage over time of the weapon in `slot`.
    pub(super) fn sear(&mut self, slot: usize, target: Target) {
        let damage = self.run.armed()[slot].stats[WeaponStat::TickDamage];
        self.touch(slot, target, damage, HitStyle::Dot, self.run.body(target).position);
    }

    /// What hits and ticks share. False if the target was dead already.
    fn touch(&mut self, slot: usize, target: Target, damage: f32, style: HitStyle, from: Vec2) -> bool {
        if self.run.body(target).hp <= 0.0 {
            return false;
        }
        let armed = &self.run.armed()[slot];
        let (slow, slow_time) = (armed.stats[WeaponStat::Slow], armed.stats[WeaponStat::SlowTime]);
        let mut frailty = armed.stats[WeaponStat::Frailty];
        let mut blow = Blow { source: Source::Weapon(armed.id), damage, style, from };
        if let Target::Boss(_) = target {
            blow.damage *= 1.0 + armed.stats[WeaponStat::BossBonus];
            frailty += armed.stats[WeaponStat::BossFrailty];
        }
        self.strike_with(armed.might, target, blow);
        self.count_hit(slot, self.run.body(target).uid);

        let clock = self.run.clock;
        let status = &mut self.run.body_mut(target).status;
        if slow > 0.0 && (clock >= status.slowed_until || slow >= status.slow) {
            (status.slow, status.slowed_until) = (slow, clock + steps(slow_time));
        }
        if frailty > 0.0 && (clock >= status.frail_until || frailty >= status.frailty) {
            (status.frailty, status.frail_until) = (frailty, clock + self.content.combat.frailty_time.steps());
        }
        true
    }

    /// The first few enemies that an activation hits move the gauge, and the very first heals.
    fn count_hit(&mut self, slot: usize, uid: u32) {
        let weapon = &mut self.run.build.weapons[slot];
        let arm = &self.content[weapon.id];
        if arm.class == Class::Orbit {
            return self.tip_gauge_sparingly(arm.gauge);
        }
        if weapon.counted.len() >= self.content.gauge.hits_counted as usize || weapon.counted.contains(&uid) {
            return;
        }
        weapon.counted.push(uid);
        self.run.gauge.gain += arm.gauge_per_hit;
        if weapon.counted.len() == 1 {
            self.heal_slowly(self.run.armed()[slot].stats[WeaponStat::Heal]);
        }
    }

    pub(super) fn knock(&mut self, target: Target, from: Vec2, distance: f32) {
        if distance > 0.0 {
            self.shove(target, heading(from, self.run.body(target).position) * distance);
        }
    }

    /// The longer of two shoves wins, so that quick weapons do not add up to a launch.
    pub(super) fn shove(&mut self, target: Target, way: Vec2) {
        let Target::Enemy(index) = target else { return };
        let enemy = &mut self.run.enemies[index];
        if !self.content[enemy.species].solid && way.length_squared() >= enemy.shove.length_squared() {
            enemy.shove = way;
        }
    }

    /// Whether the hold took. Bosses are never held.
    pub(super) fn hold(&mut self, target: Target, hold: Hold, time: u32) -> bool {
        let (Target::Enemy(index), 1..) = (target, time) else { return false };
        let (status, until) = (&mut self.run.enemies[index].body.status, self.run.clock + time);
        match status.hold(self.run.clock) {
            Some(old) if old > hold => return false,
            Some(old) if old == hold => status.held_until = status.held_until.max(until),
            _ => (status.hold, status.held_until) = (hold, until),
        }
        true
    }

    fn slay(&mut self, enemy: Enemy) {
        let Enemy { body, species, elite, .. } = enemy;
        let (content, at) = (self.content, body.position);
        let scale = enemy.scale(content);
        self.events.push(Event::Killed { uid: body.uid, species, at, facing: body.facing, scale, elite });
        self.run.record.kills += 1;
        self.tip_gauge_sparingly(content.gauge.per_kill);
        self.spread_fire(at);
        if enemy.risen {
            return;
        }
        self.drop_orb(at, if elite { content.horde.elite.xp } else { content[species].xp });
        if elite {
            self.drop_chest(at, body.born_at);
        }
        if content.is_minion(species) {
            return;
        }
        if self.run.dice.loot.chance(content.drops.coin_chance) {
            self.drop_loot(at, Loot::Coins(1));
        }
        let bonuses = &self.run.stats().bonuses;
        let (capture, rising) = (bonuses[Stat::Capture], bonuses[Stat::Rising]);
        let who = Creature::Enemy(species);
        self.run.record.tally(who).kills += 1;
        if capture > 0.0 && self.run.dice.loot.chance(capture) {
            self.run.record.tally(who).captures += 1;
            self.events.push(Event::Captured { who, at });
        } else if rising > 0.0 && self.run.dice.spawns.chance(rising) {
            let (rises_at, hp) =
                (self.run.clock + content.horde.rise_after.steps(), body.max_hp * content.horde.risen_hp);
            self.run.graves.push(Grave { species, position: at, rises_at, elite, hp });
        }
    }
}
