//! Flames that circle the player.

use std::f32::consts::TAU;

use madang_core::vec2;

use super::World;
use crate::content::{STEP, WeaponStat::*, steps};
use crate::run::Orbiter;
use crate::shape::{Shape, unit};

impl World<'_> {
    pub(super) fn turn_orbit(&mut self, slot: usize, rings: u32) {
        let (flames, turn) = (self.figure(slot, Shots) as u32, self.figure(slot, Speed).to_radians() * STEP);
        let wielded = &mut self.run.build.weapons[slot];
        wielded.angle = (wielded.angle + turn) % TAU;
        let (weapon, angle, radius, center) = (wielded.id, wielded.angle, wielded.ring, self.run.player.position);

        let mut orbiters = std::mem::take(&mut self.run.orbiters);
        if orbiters.iter().filter(|orbiter| orbiter.weapon == weapon).count() != (flames * rings) as usize {
            orbiters.retain(|orbiter| orbiter.weapon != weapon);
            orbiters.extend((0..flames * rings).map(|_| Orbiter { weapon, position: center, ..Orbiter::default() }));
        }
        for (number, orbiter) in (0..).zip(orbiters.iter_mut().filter(|orbiter| orbiter.weapon == weapon)) {
            let sense = if (number / flames).is_multiple_of(2) { 1.0 } else { -1.0 };
            let outward = unit(angle + (number % flames) as f32 / flames as f32 * TAU) * vec2(1.0, sense);
            (orbiter.previous, orbiter.position) = (orbiter.position, center + outward * radius);
            (orbiter.direction, orbiter.radius) = (outward.perp() * sense, self.figure(slot, Size));
            self.scorch(slot, orbiter);
        }
        self.run.orbiters = orbiters;
    }

    fn scorch(&mut self, slot: usize, orbiter: &mut Orbiter) {
        let clock = self.run.clock;
        orbiter.spared.retain(|&(_, until)| clock < until);
        let touched = self.sweep(Shape::Circle { center: orbiter.position, radius: orbiter.radius });
        self.for_each(touched, |world, target| {
            let uid = world.run.body(target).uid;
            if orbiter.spared.iter().all(|&(spared, _)| spared != uid) {
                orbiter.spared.push((uid, clock + steps(world.figure(slot, Cooldown) / world.cooldown_rate())));
                world.hit(slot, target, world.figure(slot, Damage), world.run.player.position);
            }
        });
    }
}
