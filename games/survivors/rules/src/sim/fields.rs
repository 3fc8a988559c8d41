//! What stays on the ground: pools, vortices and jars, and the poison that walks away from them.

use madang_core::Vec2;

use super::World;
use super::targets::Target;
use crate::Event;
use crate::content::{Form, STEP, WeaponStat::*, steps};
use crate::run::{Body, Field, FieldKind, Hold, Source};
use crate::shape::{Shape, heading, turned_toward};

/// A hold that is renewed every step lasts this long.
const GRIP: u32 = 2;
/// The steps between a vortex's looks for more to carry, and the radians that it then turns at most.
const VORTEX_LOOKS_EVERY: u32 = 10;
const VORTEX_TURN: f32 = 0.5;

impl World<'_> {
    pub(super) fn lay_field(
        &mut self,
        source: Source,
        kind: FieldKind,
        position: Vec2,
        radius: f32,
        life: u32,
    ) -> &mut Field {
        let own = |field: &Field| field.source == source;
        if self.run.fields.iter().filter(|field| own(field)).count() >= self.content.combat.most_fields as usize
            && let Some(oldest) = self.run.fields.iter().position(own)
        {
            self.run.fields.remove(oldest);
        }
        let (uid, previous, direction) = (self.run.new_uid(), position, Vec2::X);
        self.run.fields.push_mut(Field {
            uid,
            source,
            kind,
            position,
            previous,
            direction,
            radius,
            age: 0,
            life,
            generation: 0,
        })
    }

    /// Does nothing for a weapon without a duration.
    pub(super) fn leave_pool(&mut self, slot: usize, at: Vec2, generation: u8) {
        let (source, life) = (Source::Weapon(self.run.armed()[slot].id), steps(self.figure(slot, Duration)));
        if life > 0 {
            self.lay_field(source, FieldKind::Pool, at, self.figure(slot, Radius), life).generation = generation;
        }
    }

    /// One who dies toward the rim of a spreading fire starts the next generation of it.
    pub(super) fn spread_fire(&mut self, at: Vec2) {
        for slot in 0..self.run.build.weapons.len() {
            let weapon = self.run.build.weapons[slot].id;
            let Form::Lob { generations: generations @ 1.., .. } = self.content[weapon].form else { continue };
            let pools = self.run.fields.iter().filter(|field| field.source == Source::Weapon(weapon));
            let depth = |pool: &Field| pool.position.distance(at) / pool.radius.max(1.0);
            let parent = pools.clone().filter(|pool| depth(pool) <= 1.25).map(|pool| pool.generation).min();
            let has_room = pools.clone().count() < self.content.combat.most_fields as usize;
            if let Some(parent) = parent.filter(|&parent| parent < generations)
                && has_room
                && pools.clone().all(|pool| depth(pool) > 0.5)
            {
                self.leave_pool(slot, at, parent + 1);
            }
        }
    }

    pub(super) fn work_fields(&mut self) {
        for slot in 0..self.run.build.weapons.len() {
            let interval = steps(self.figure(slot, TickInterval));
            if self.run.clock.is_multiple_of(interval) {
                self.tick_damage(slot, interval);
            }
        }
        // Kills may add fields on the way; those wait for the next step.
        for index in 0..self.run.fields.len() {
            let mut field = self.run.fields[index];
            field.age += 1;
            field.previous = field.position;
            match (field.kind, self.slot_of(field.source)) {
                (FieldKind::Vortex, Some(slot)) => self.whirl(&mut field, slot),
                (FieldKind::Jar, Some(slot)) => self.ferment(&field, slot),
                (FieldKind::Flowers | FieldKind::Dance, _) => self.work_soul_field(&field),
                _ => {}
            }
            self.run.fields[index] = field;
        }
        self.run.fields.retain(|field| field.age < field.life);
    }

    /// All of a weapon's fields tick together and hit an enemy once, so overlapping ones do not stack.
    fn tick_damage(&mut self, slot: usize, interval: u32) {
        let (weapon, clock) = (self.run.armed()[slot].id, self.run.clock);
        let arm = &self.content[weapon];
        let mut victims = match arm.form {
            Form::Jar { .. } => {
                self.everyone(|body| body.status.venom == Some(weapon) && clock <= body.status.poisoned_until)
            }
            _ => self.list(),
        };
        let hurts = |field: &&Field| field.source == Source::Weapon(weapon) && field.kind != FieldKind::Jar;
        for field in self.run.fields.iter().filter(hurts) {
            self.run.visit(field.position, field.radius, |target, _| victims.push(target));
        }
        victims.sort_unstable();
        victims.dedup();
        let (burns, poisons) = (arm.answers_to("fire"), arm.answers_to("poison"));
        self.for_each(victims, |world, target| {
            let status = &mut world.run.body_mut(target).status;
            if burns {
                status.burning_until = clock + interval;
            }
            if poisons && status.venom != Some(weapon) {
                status.poisoned_until = clock + interval;
            }
            world.sear(slot, target);
        });
    }

    fn whirl(&mut self, vortex: &mut Field, slot: usize) {
        let Form::Vortex { pull } = self.content[self.run.armed()[slot].id].form else { return };
        let (clock, player, range) = (self.run.clock, self.run.player.position, self.figure(slot, Range));
        if vortex.age.is_multiple_of(VORTEX_LOOKS_EVERY) {
            let is_free = |body: &Body| body.status.hold(clock) != Some(Hold::Carried);
            let prey =
                self.run.nearest(vortex.position, range, is_free).filter(|_| vortex.position.distance(player) < range);
            let goal = prey.map_or(player, |target| self.run.body(target).position);
            vortex.direction = turned_toward(vortex.direction, heading(vortex.position, goal), VORTEX_TURN);
        }
        let velocity = vortex.direction * self.figure(slot, Speed);
        vortex.position += velocity * STEP;
        let (center, radius) = (vortex.position, vortex.radius);
        if vortex.age >= vortex.life {
            self.events.push(Event::Blast { source: vortex.source, at: center, radius });
            return self.hit_all(slot, Shape::Circle { center, radius });
        }
        let load = self.within(center, radius);
        self.for_each(load, |world, target| {
            let Target::Enemy(index) = target else { return };
            if !world.content[world.run.enemies[index].species].solid && world.hold(target, Hold::Carried, GRIP) {
                let enemy = &mut world.run.enemies[index];
                let inward = (center - enemy.body.position) / radius.max(1.0);
                enemy.shove =
                    (velocity + (inward + inward.perp() * 2.0) * pull) * STEP / world.content.horde.knockback_rate;
            }
        });
    }

    fn ferment(&mut self, jar: &Field, slot: usize) {
        let center = jar.position;
        if jar.age < jar.life {
            let lured = self.within(center, jar.radius);
            self.for_each(lured, |world, target| {
                if world.hold(target, Hold::Lured, GRIP) {
                    let body = world.run.body_mut(target);
                    body.facing = heading(body.position, center);
                }
            });
            return;
        }
        let (weapon, radius) = (self.run.armed()[slot].id, self.figure(slot, Blast));
        let until = self.run.clock + steps(self.figure(slot, Duration));
        self.events.push(Event::Blast { source: jar.source, at: center, radius });
        let victims = self.sweep(Shape::Circle { center, radius });
        self.for_each(victims, |world, target| {
            let status = &mut world.run.body_mut(target).status;
            (status.venom, status.poisoned_until) = (Some(weapon), until);
            world.hit(slot, target, world.figure(slot, Damage), center);
        });
    }
}
