//! Cooldowns, aiming, and what each form of weapon does as it goes off.

use madang_core::Vec2;

use super::World;
use super::targets::Target;
use crate::Event;
use crate::content::{Aim, Form, SECOND, WeaponId, WeaponStat, WeaponStat::*, steps};
use crate::run::{Cause, FieldKind, Shot, ShotKind, Source};
use crate::shape::{Shape, heading, random_direction};

/// A ready weapon with nothing in range looks again after this many steps.
const LOOK_AGAIN: f32 = 4.0;

/// One activation.
pub(super) struct Volley<'a> {
    pub slot: usize,
    pub weapon: WeaponId,
    pub from: Vec2,
    pub shots: u32,
    /// Whom to aim at, best first. Empty if there is only a lantern.
    pub targets: &'a [Target],
    /// The place of the first target, or of the lantern.
    pub mark: Vec2,
}

impl Volley<'_> {
    pub fn direction(&self) -> Vec2 {
        heading(self.from, self.mark)
    }

    /// The target of a shot, and how many shots before it had the same one.
    pub fn target(&self, shot: u32) -> (Option<Target>, u32) {
        let count = self.targets.len().max(1) as u32;
        (self.targets.get((shot % count) as usize).copied(), shot / count)
    }
}

impl World<'_> {
    #[inline]
    pub(super) fn figure(&self, slot: usize, stat: WeaponStat) -> f32 {
        self.run.armed()[slot].stats[stat]
    }

    pub(super) fn use_weapons(&mut self) {
        let rate = self.cooldown_rate();
        for slot in 0..self.run.build.weapons.len() {
            let form = &self.content[self.run.build.weapons[slot].id].form;
            match *form {
                Form::Orbit { rings, still_scale } => {
                    self.swell(slot, still_scale);
                    self.turn_orbit(slot, rings);
                    continue;
                }
                Form::Ring { still_scale } => {
                    let (radius, center) = (self.swell(slot, still_scale), self.run.player.position);
                    self.erase_enemy_shots(|shot| {
                        matches!(shot.cause, Cause::Enemy(_)) && shot.position.distance(center) <= radius
                    });
                }
                _ => {}
            }
            self.run.build.weapons[slot].cooldown -= rate;
            if self.run.build.weapons[slot].cooldown <= 0.0 {
                let wait =
                    if self.activate(slot, form) { self.figure(slot, Cooldown) * SECOND as f32 } else { LOOK_AGAIN };
                self.run.build.weapons[slot].cooldown += wait;
            }
        }
    }

    /// Eases a ring or an orbit toward the radius of the stance, and returns its radius.
    fn swell(&mut self, slot: usize, still_scale: f32) -> f32 {
        let wanted = self.figure(slot, Radius) * if self.run.player.still { still_scale } else { 1.0 };
        let ring = &mut self.run.build.weapons[slot].ring;
        *ring += (wanted - *ring) * self.content.combat.swell_rate;
        *ring
    }

    /// False if there was nothing to use it on.
    fn activate(&mut self, slot: usize, form: &Form) -> bool {
        let (weapon, from) = (self.run.build.weapons[slot].id, self.run.player.position);
        let range = match form {
            Form::Pulse | Form::Swing { .. } => self.figure(slot, Radius),
            Form::Ring { .. } => self.run.build.weapons[slot].ring,
            _ => self.figure(slot, Range),
        };
        let targets = self.aim(self.content[weapon].aim, range, self.figure(slot, Shots).ceil() as usize);
        let mark = targets.first().map(|&target| self.run.body(target).position).or_else(|| self.lantern_within(range));
        if let Some(mark) = mark {
            let wielded = &mut self.run.build.weapons[slot];
            wielded.activations += 1;
            wielded.counted.clear();
            wielded.struck.clear();
            let shots = self.whole(slot, Shots);
            self.release(form, &Volley { slot, weapon, from, shots, targets: &targets, mark });
        }
        self.recycle(targets);
        mark.is_some()
    }

    fn aim(&mut self, aim: Aim, range: f32, count: usize) -> Vec<Target> {
        let from = self.run.player.position;
        // Nothing is aimed at in the dark.
        let range = self.run.stats().sight.map_or(range, |sight| sight.min(range));
        match aim {
            Aim::Nearest => self.nearest_few(from, range, count),
            Aim::RandomDirection => self.nearest_few(from, range, 1),
            Aim::Strongest => {
                let mut targets = self.within(from, range);
                self.keep_least(&mut targets, count, |body| -body.hp);
                targets
            }
            Aim::RandomEnemy => {
                let mut targets = self.on_screen();
                targets.retain(|&target| super::targets::gap(self.run.body(target), from) <= range);
                for place in 0..count.min(targets.len()) {
                    let drawn = place + self.run.dice.combat.below((targets.len() - place) as u32) as usize;
                    targets.swap(place, drawn);
                }
                targets.truncate(count);
                targets
            }
        }
    }

    /// The whole part of a count for this volley. Its fraction is kept for the next.
    fn whole(&mut self, slot: usize, stat: WeaponStat) -> u32 {
        /// Lets five fifths make a whole in spite of rounding.
        const SLACK: f32 = 1e-4;
        let figure = self.figure(slot, stat);
        let [shots, pierce, bounces] = &mut self.run.build.weapons[slot].spare;
        let spare = match stat {
            Shots => shots,
            Pierce => pierce,
            _ => bounces,
        };
        let whole = (figure + *spare + SLACK).floor();
        *spare = (figure + *spare - whole).max(0.0);
        whole as u32
    }

    fn release(&mut self, form: &Form, volley: &Volley) {
        let (source, at) = (Source::Weapon(volley.weapon), volley.from);
        if !matches!(form, Form::Pulse | Form::Ring { .. } | Form::Swing { .. }) {
            self.events.push(Event::Fired { source, at, direction: volley.direction() });
        }
        match *form {
            Form::Shot { .. } => self.shoot(volley),
            Form::Pulse => {
                self.leave_pool(volley.slot, at, 0);
                self.pulse(volley, self.figure(volley.slot, Radius));
            }
            Form::Ring { .. } => self.pulse(volley, self.run.build.weapons[volley.slot].ring),
            Form::Swing { crescent_every } => self.swing(volley, crescent_every),
            Form::Lob { flight, from_sky, .. } => self.throw(volley, flight, from_sky),
            Form::Stamps { interval, .. } => self.raise_stamps(volley, interval),
            Form::Barrage { flight, interval, .. } => self.fire_barrage(volley, flight, interval),
            Form::Jar { flight, .. } => self.throw_jar(volley, flight),
            Form::Vortex { .. } => {
                let (radius, life) = (self.figure(volley.slot, Radius), steps(self.figure(volley.slot, Duration)));
                self.lay_field(source, FieldKind::Vortex, volley.mark, radius, life).direction = volley.direction();
            }
            Form::Orbit { .. } => {}
        }
    }

    /// The weapon's full damage to all in `shape`.
    pub(super) fn hit_all(&mut self, slot: usize, shape: Shape) {
        let (victims, damage) = (self.sweep(shape), self.figure(slot, Damage));
        self.for_each(victims, |world, target| world.hit(slot, target, damage, shape.center()));
    }

    fn pulse(&mut self, volley: &Volley, radius: f32) {
        self.events.push(Event::Pulse { source: Source::Weapon(volley.weapon), at: volley.from, radius });
        self.hit_all(volley.slot, Shape::Circle { center: volley.from, radius });
    }

    fn swing(&mut self, volley: &Volley, crescent_every: u32) {
        let (slot, source, at) = (volley.slot, Source::Weapon(volley.weapon), volley.from);
        let (arc, reach) = (self.figure(slot, Arc).to_radians(), self.figure(slot, Radius));
        let rear = (self.figure(slot, RearCuts) >= 1.0).then(|| -volley.direction());
        for direction in [volley.direction()].into_iter().chain(rear) {
            self.events.push(Event::Swing { source, at, direction, arc, reach });
            self.hit_all(slot, Shape::Arc { center: at, radius: reach, direction, angle: arc });
        }
        if self.run.build.weapons[slot].activations.is_multiple_of(crescent_every) {
            self.events.push(Event::Fired { source, at, direction: volley.direction() });
            let crescent = Shot { kind: ShotKind::Crescent, ..self.weapon_shot(volley, volley.direction()) };
            self.run.shots.push(crescent);
        }
    }

    fn weapon_shot(&mut self, volley: &Volley, direction: Vec2) -> Shot {
        let [speed, size, range, damage] = [Speed, Size, Range, Damage].map(|stat| self.figure(volley.slot, stat));
        let source = Source::Weapon(volley.weapon);
        Shot { damage, ..Shot::new(self.run.new_uid(), source, volley.from, direction, speed, size, range) }
    }

    fn shoot(&mut self, volley: &Volley) {
        let (pierce, bounces) = (self.whole(volley.slot, Pierce) as u8, self.whole(volley.slot, Bounces) as u8);
        for shot in 0..volley.shots {
            let (direction, turn) = match (self.content[volley.weapon].aim, volley.target(shot)) {
                (Aim::RandomDirection, _) => (random_direction(&mut self.run.dice.combat), 0),
                (_, (Some(target), turn)) => (heading(volley.from, self.run.body(target).position), turn),
                (_, (None, turn)) => (volley.direction(), turn),
            };
            let delay = turn * self.content.combat.volley_gap.steps();
            let shot = Shot { pierce, bounces, delay, ..self.weapon_shot(volley, direction) };
            self.run.shots.push(shot);
        }
    }

    /// Clears away what a weapon that is being replaced has out in the world.
    pub(super) fn withdraw(&mut self, weapon: WeaponId) {
        self.run.shots.retain(|shot| shot.source != Source::Weapon(weapon));
        self.run.fields.retain(|field| field.source != Source::Weapon(weapon));
        self.run.lobs.retain(|lob| lob.weapon != weapon);
        self.run.orbiters.retain(|orbiter| orbiter.weapon != weapon);
    }

    pub(super) fn slot_of(&self, source: Source) -> Option<usize> {
        let Source::Weapon(weapon) = source else { return None };
        self.run.build.slot_of(weapon)
    }
}
