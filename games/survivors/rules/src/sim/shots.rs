//! The flight of friendly shots.

use madang_core::Vec2;

use super::World;
use super::damage::Blow;
use super::targets::Target;
use crate::content::{Form, STEP, WeaponStat, steps};
use crate::run::{Body, Shot, ShotKind, Source};
use crate::shape::{Shape, heading, turned_toward};
use crate::{Event, HitStyle};

/// A homing shot looks for its enemy once in this many steps.
const HOMING_EVERY: u32 = 6;
const LONGEST_FLIGHT: f32 = 30.0;
/// More than any enemy goes in a step.
const ENEMY_STRIDE: f32 = 40.0;

fn flight(range: f32, speed: f32) -> u32 {
    steps((range / speed.max(1.0)).min(LONGEST_FLIGHT)) + 1
}

impl Shot {
    pub(super) fn new(
        uid: u32,
        source: Source,
        position: Vec2,
        direction: Vec2,
        speed: f32,
        radius: f32,
        range: f32,
    ) -> Self {
        Self {
            uid,
            source,
            kind: ShotKind::Bolt,
            position,
            previous: position,
            direction,
            speed,
            radius,
            delay: 0,
            age: 0,
            life: flight(range, speed),
            damage: 0.0,
            pierce: 0,
            bounces: 0,
            struck: Default::default(),
        }
    }

    fn has_spared(&self, body: &Body) -> bool {
        !self.struck.contains(&body.uid)
    }

    fn remember(&mut self, uid: u32) {
        self.struck.rotate_right(1);
        self.struck[0] = uid;
    }
}

impl World<'_> {
    pub(super) fn fly_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.run.shots);
        shots.retain_mut(|shot| self.fly(shot));
        self.run.shots = shots;
    }

    /// False once the shot is spent.
    fn fly(&mut self, shot: &mut Shot) -> bool {
        if shot.delay > 0 {
            shot.delay -= 1;
            (shot.position, shot.previous) = (self.run.player.position, self.run.player.position);
            return true;
        }
        shot.age += 1;
        self.home(shot);
        shot.previous = shot.position;
        shot.position += shot.direction * (shot.speed * STEP);
        self.break_lanterns(|lantern, radius| {
            lantern.distance_squared(shot.position) <= (radius + shot.radius) * (radius + shot.radius)
        });
        let goes_on = match shot.kind {
            ShotKind::Bolt => self.pierce(shot),
            ShotKind::Crescent | ShotKind::Rider => {
                self.mow(shot);
                true
            }
        };
        goes_on && shot.age < shot.life
    }

    fn home(&self, shot: &mut Shot) {
        let Source::Weapon(weapon) = shot.source else { return };
        let Form::Shot { homing, .. } = self.content[weapon].form else { return };
        if homing == 0.0 || !shot.age.is_multiple_of(HOMING_EVERY) {
            return;
        }
        let is_ahead = |body: &Body| (body.position - shot.position).dot(shot.direction) > 0.0 && shot.has_spared(body);
        if let Some(target) = self.run.nearest(shot.position, self.content.combat.leap_range, is_ahead) {
            let wanted = heading(shot.position, self.run.body(target).position);
            shot.direction = turned_toward(shot.direction, wanted, homing.to_radians() * STEP * HOMING_EVERY as f32);
        }
    }

    fn land(&mut self, shot: &Shot, target: Target, damage: f32) {
        let from = self.run.body(target).position - shot.direction;
        let style = if let Source::Soul(_) = shot.source { HitStyle::Soul } else { HitStyle::Normal };
        match self.slot_of(shot.source) {
            Some(slot) => self.hit(slot, target, damage, from),
            None => self.strike(target, Blow { source: shot.source, damage, style, from }),
        }
    }

    /// Hits each enemy as the shot's front passes it, which takes no memory however many there are.
    fn mow(&mut self, shot: &Shot) {
        let mut victims = self.list();
        self.run.visit(shot.position, shot.radius + shot.speed * STEP + ENEMY_STRIDE, |target, body| {
            let offset = body.position - shot.position;
            let was_ahead = (body.previous - shot.previous).dot(shot.direction) > 0.0;
            let is_abreast = offset.perp_dot(shot.direction).abs() <= shot.radius + body.radius;
            if was_ahead && is_abreast && offset.dot(shot.direction) <= 0.0 {
                victims.push(target);
            }
        });
        self.for_each(victims, |world, target| world.land(shot, target, shot.damage));
    }

    /// Hits what lies along this step of a bolt's way, in order. False if that spends it.
    fn pierce(&mut self, shot: &mut Shot) -> bool {
        let stride = shot.speed * STEP;
        let along = |body: &Body| (body.position - shot.previous).dot(shot.direction);
        let mut met = self.list();
        self.run.visit(shot.previous.midpoint(shot.position), shot.radius + stride / 2.0, |target, body| {
            let closest = shot.previous + shot.direction * along(body).min(stride).max(0.0);
            if closest.distance(body.position) <= shot.radius + body.radius && shot.has_spared(body) {
                met.push(target);
            }
        });
        if met.len() > 1 {
            self.keep_least(&mut met, usize::MAX, along);
        }
        let stopper = met.iter().copied().find(|&target| !self.pass_through(shot, target));
        self.recycle(met);
        stopper.is_none_or(|target| self.glance_off(shot, target))
    }

    fn pass_through(&mut self, shot: &mut Shot, target: Target) -> bool {
        if self.run.body(target).hp <= 0.0 {
            return true;
        }
        shot.remember(self.run.body(target).uid);
        self.land(shot, target, shot.damage);
        let is_solid = matches!(target, Target::Enemy(index) if self.content[self.run.enemies[index].species].solid);
        shot.pierce = if is_solid { 0 } else { shot.pierce };
        shot.pierce.checked_sub(1).map(|left| shot.pierce = left).is_some()
    }

    /// A bolt has been stopped: it leaps, bursts and bounces, as far as it can. False if it is spent.
    fn glance_off(&mut self, shot: &mut Shot, stopper: Target) -> bool {
        let Some(slot) = self.slot_of(shot.source) else { return false };
        let (at, range) = (self.run.body(stopper).position, self.content.combat.leap_range);
        self.leap(shot, slot, at);
        let next = if shot.bounces > 0 { self.run.nearest(at, range, |body| shot.has_spared(body)) } else { None };
        if let Some(next) = next {
            shot.bounces -= 1;
            shot.direction = heading(shot.position, self.run.body(next).position);
            shot.life = shot.age + flight(2.0 * range, shot.speed);
            return true;
        }
        let radius = self.figure(slot, WeaponStat::Blast);
        if radius > 0.0 {
            self.events.push(Event::Blast { source: shot.source, at, radius });
            let mut others = self.sweep(Shape::Circle { center: at, radius });
            others.retain(|&target| target != stopper);
            self.for_each(others, |world, target| world.hit(slot, target, shot.damage, at));
        }
        false
    }

    fn leap(&mut self, shot: &mut Shot, slot: usize, mut from: Vec2) {
        let Form::Shot { leap_loss, .. } = self.content[self.run.armed()[slot].id].form else { return };
        let mut damage = shot.damage;
        for _ in 0..self.figure(slot, WeaponStat::Leaps) as u32 {
            let Some(next) = self.run.nearest(from, self.content.combat.leap_range, |body| shot.has_spared(body))
            else {
                return;
            };
            let Body { uid, position: to, .. } = *self.run.body(next);
            damage *= 1.0 - leap_loss;
            shot.remember(uid);
            self.events.push(Event::Leap { source: shot.source, from, to });
            self.hit(slot, next, damage, from);
            from = to;
        }
    }
}
