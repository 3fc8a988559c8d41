//! What is thrown or falls: torches, stones, stamps, rockets and jars.

use madang_core::Vec2;

use super::World;
use super::weapons::Volley;
use crate::content::{Form, Period, Seconds, Stamp, WeaponStat::*};
use crate::run::{FieldKind, Hold, Lob, LobKind, Source};
use crate::shape::{Shape, random_direction};
use crate::{Event, HitStyle};

/// The share of the way to a stamp's centre that it pulls.
const STAMP_PULL: f32 = 0.8;
/// Rockets stray sideways by up to this share of their blast.
const ROCKET_STRAY: f32 = 0.4;

impl World<'_> {
    fn loft(&mut self, volley: &Volley, kind: LobKind, target: Vec2, radius: f32, delay: u32, flight: Period) {
        let (uid, weapon, start) = (self.run.new_uid(), volley.weapon, volley.from);
        self.run.lobs.push(Lob { uid, weapon, kind, start, target, radius, delay, age: 0, life: flight.steps() });
    }

    pub(super) fn throw(&mut self, volley: &Volley, flight: Period, from_sky: bool) {
        let kind = if from_sky { LobKind::Falling } else { LobKind::Thrown };
        let radius = self.figure(volley.slot, Radius);
        for shot in 0..volley.shots {
            let (target, turn) = volley.target(shot);
            let spot = target.map_or(volley.mark, |target| {
                // Ahead of a walker, but never so far that it misses one who stops.
                let body = self.run.body(target);
                body.position + ((body.position - body.previous) * flight.steps() as f32).clamp_length_max(radius)
            });
            // Stones that outnumber the enemies come down about them, as rain does.
            let stray = if from_sky && turn > 0 {
                self.content.combat.leap_range * self.run.dice.combat.unit().sqrt()
            } else {
                0.0
            };
            let spot = spot + random_direction(&mut self.run.dice.combat) * stray;
            self.loft(volley, kind, spot, radius, turn * self.content.combat.volley_gap.steps(), flight);
        }
    }

    pub(super) fn raise_stamps(&mut self, volley: &Volley, interval: Period) {
        for stamp in 0..volley.shots {
            let (kind, radius) = (LobKind::Stamp(stamp as u8), self.figure(volley.slot, Radius));
            self.loft(volley, kind, volley.mark, radius, stamp * interval.steps(), interval);
        }
    }

    pub(super) fn fire_barrage(&mut self, volley: &Volley, flight: Period, interval: Seconds) {
        let (range, blast) = (self.figure(volley.slot, Range), self.figure(volley.slot, Blast));
        for rocket in 0..volley.shots {
            let along = (rocket as f32 + 0.5) / volley.shots as f32 * range;
            let across = self.run.dice.combat.between(-ROCKET_STRAY, ROCKET_STRAY) * blast;
            let spot = volley.from + volley.direction() * along + volley.direction().perp() * across;
            self.loft(volley, LobKind::Rocket, spot, blast, rocket * interval.steps(), flight);
        }
    }

    /// Never at the player's feet, where it would lure the horde to them.
    pub(super) fn throw_jar(&mut self, volley: &Volley, flight: Period) {
        let blast = self.figure(volley.slot, Blast);
        let spot = volley.from + volley.direction() * volley.from.distance(volley.mark).max(blast);
        self.loft(volley, LobKind::Jar, spot, blast, 0, flight);
    }

    pub(super) fn fly_lobs(&mut self) {
        let mut lobs = std::mem::take(&mut self.run.lobs);
        lobs.retain_mut(|lob| {
            if lob.delay > 0 {
                lob.delay -= 1;
                lob.start = self.run.player.position;
                return true;
            }
            lob.age += 1;
            self.follow_with_stamp(lob);
            if lob.age >= lob.life {
                self.come_down(lob);
            }
            lob.age < lob.life
        });
        self.run.lobs = lobs;
    }

    /// A falling stamp follows the enemies that the one before it has moved.
    fn follow_with_stamp(&self, lob: &mut Lob) {
        if let LobKind::Stamp(_) = lob.kind
            && let Some(target) = self.run.nearest(lob.target, self.content.combat.leap_range + lob.radius, |_| true)
        {
            lob.target = self.run.body(target).position;
        }
    }

    fn come_down(&mut self, lob: &Lob) {
        let Some(slot) = self.run.build.slot_of(lob.weapon) else { return };
        let (source, at, radius) = (Source::Weapon(lob.weapon), lob.target, lob.radius);
        let shape = Shape::Circle { center: at, radius };
        match (&self.content[lob.weapon].form, lob.kind) {
            (Form::Stamps { stamps, .. }, LobKind::Stamp(number)) => {
                let index = usize::from(number) % stamps.len();
                self.events.push(Event::Stamp { source, at, radius, index: index as u8, stamp: stamps[index] });
                self.stamp(slot, shape, stamps[index]);
            }
            (Form::Jar { lure, .. }, _) => {
                self.lay_field(source, FieldKind::Jar, at, self.figure(slot, Radius), lure.steps());
            }
            (Form::Barrage { most_hits, .. }, _) => {
                self.events.push(Event::Blast { source, at, radius });
                let victims = self.sweep(shape);
                self.for_each(victims, |world, target| {
                    let uid = world.run.body(target).uid;
                    let struck = &mut world.run.build.weapons[slot].struck;
                    if struck.iter().filter(|&&earlier| earlier == uid).count() < usize::from(*most_hits) {
                        struck.push(uid);
                        world.hit(slot, target, world.figure(slot, Damage), at);
                    }
                });
            }
            _ => {
                self.events.push(Event::Blast { source, at, radius });
                self.leave_pool(slot, at, 0);
                self.hit_all(slot, shape);
            }
        }
    }

    fn stamp(&mut self, slot: usize, shape: Shape, stamp: Stamp) {
        let (victims, center) = (self.sweep(shape), shape.center());
        self.for_each(victims, |world, target| {
            world.hit(slot, target, world.figure(slot, Damage), center);
            let body = *world.run.body(target);
            match stamp {
                Stamp::Pull => world.shove(target, (center - body.position) * STAMP_PULL),
                Stamp::Root { time } => {
                    world.hold(target, Hold::Rooted, time.steps());
                }
                Stamp::Hurl { distance } => world.knock(target, world.run.player.position, distance),
                Stamp::Execute { below } => {
                    if matches!(target, super::targets::Target::Enemy(_)) && body.hp < body.max_hp * below {
                        world.wound(target, body.hp, HitStyle::Crit, Source::Weapon(world.run.armed()[slot].id));
                    }
                }
            }
        });
    }
}
