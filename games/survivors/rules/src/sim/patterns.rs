//! Turns a boss's attack into the warnings that will carry it out.

use std::f32::consts::{FRAC_PI_2, TAU};

use madang_core::Vec2;

use super::World;
use crate::Event;
use crate::content::{BossShot, Drum, HazardLook, Pattern, steps};
use crate::run::{Cause, Current, Harm, Hazard, Role, Travel};
use crate::shape::{Shape, heading, random_direction, unit};

/// The direction of the one of this number among `count` that are `spread` radians apart.
fn fanned(aim: Vec2, number: u32, count: u32, spread: f32) -> Vec2 {
    aim.rotate(unit((number as f32 - (count - 1) as f32 / 2.0) * spread))
}

impl World<'_> {
    /// A strike of the boss at `index`, shown `delay` beats from now.
    pub(super) fn warn(&mut self, index: usize, drum: Drum, delay: u32, look: HazardLook, shape: Shape) -> &mut Hazard {
        let warned_at = self.run.clock + self.beats(delay);
        let lands_at = warned_at + self.beats(self.content.boss_fights.warning_beats);
        let (uid, boss) = (self.run.new_uid(), &self.run.bosses[index]);
        let hazard = Hazard::new(uid, boss.body.uid, Cause::Boss(boss.kind), warned_at, lands_at);
        self.run.hazards.push_mut(Hazard { look, shape, drum, ..hazard })
    }

    /// Returns when the last part of it lands.
    pub(super) fn announce(&mut self, index: usize, pattern: &Pattern) -> u32 {
        let (drum, player, earlier) = (pattern.drum(), self.run.player.position, self.run.last_uid);
        let body = &mut self.run.bosses[index].body;
        let (from, aim) = (body.position, heading(body.position, player));
        body.facing = aim;
        let lane =
            |direction: Vec2, length: f32, width: f32| Shape::Lane { from, to: from + direction * length, width };
        match *pattern {
            Pattern::Ring { shot, shots, gap, repeats, turn } => {
                let first = aim.rotate(unit(self.run.dice.bosses.between(-FRAC_PI_2, FRAC_PI_2)));
                for (ring, number) in (0..=repeats).flat_map(|ring| (0..shots).map(move |number| (ring, number))) {
                    let angle = number as f32 / (shots + gap) as f32 * TAU + ring as f32 * turn.to_radians();
                    self.warn_of_shot(index, ring, shot, first.rotate(unit(angle)));
                }
            }
            Pattern::Fan { shot, shots, spread } => {
                (0..shots).for_each(|number| {
                    self.warn_of_shot(index, 0, shot, fanned(aim, number, shots, spread.to_radians()))
                });
            }
            Pattern::Summon { ref enemy, count, distance } => {
                self.warn_of_arrivals(
                    index,
                    drum,
                    count,
                    distance,
                    self.content[enemy.id].radius,
                    Harm::Summon(enemy.id),
                );
            }
            Pattern::Clones { count, hp, distance } => {
                let missing = count.saturating_sub(self.clones_of(index).count() as u32);
                self.warn_of_arrivals(
                    index,
                    drum,
                    missing,
                    distance,
                    self.run.bosses[index].body.radius,
                    Harm::Clone { hp },
                );
            }
            Pattern::Leap { radius } => {
                let ends_at =
                    self.warn(index, drum, 0, HazardLook::Slam, Shape::Circle { center: player, radius }).lands_at;
                let travel = Travel { from, to: player, starts_at: ends_at - self.beats(1), ends_at, leap: true };
                (self.run.bosses[index].travel, self.run.bosses[index].moving_until) = (Some(travel), ends_at + 1);
            }
            Pattern::Dash { look, length, width, repeats, cross } => {
                let clones: Vec<usize> = self.clones_of(index).collect();
                self.warn_of_dash(index, look, length, width, repeats);
                for (number, &clone) in (1..).zip(&clones) {
                    if cross {
                        // Each comes from another side, the boss's own among them.
                        let side = (-aim).rotate(unit(number as f32 / (clones.len() + 1) as f32 * TAU));
                        let body = &mut self.run.bosses[clone].body;
                        (body.position, body.previous) = (player + side * length / 2.0, player + side * length / 2.0);
                    }
                    self.warn_of_dash(clone, look, length, width, repeats);
                }
            }
            Pattern::Beams { count, length, width } => {
                for number in 0..count {
                    let direction = aim.rotate(unit(number as f32 / count as f32 * TAU));
                    self.warn(index, drum, number, HazardLook::Beam, lane(direction, length, width));
                }
            }
            Pattern::Chains { count, spread, length, width, pull } => {
                for number in 0..count {
                    let shape = lane(fanned(aim, number, count, spread.to_radians()), length, width);
                    self.warn(index, drum, 0, HazardLook::Chain, shape).harm = Harm::Chain { pull };
                }
            }
            Pattern::Sweep { look, arc, radius, leaves } => {
                let shape = match arc {
                    360.0.. => Shape::Circle { center: from, radius },
                    _ => Shape::Arc { center: from, radius, direction: aim, angle: arc.to_radians() },
                };
                self.warn(index, drum, 0, look, shape).harm = leaves.map_or(Harm::Strike, Harm::Scorch);
            }
            Pattern::Strikes { look, count, radius, scatter } => {
                for number in 0..count {
                    let center = self.about_player(number, scatter);
                    self.warn(index, drum, 0, look, Shape::Circle { center, radius });
                }
            }
            Pattern::Pools { look, count, radius, scatter, pool } => {
                for number in 0..count {
                    let center = self.about_player(number, scatter);
                    let velocity = random_direction(&mut self.run.dice.bosses) * pool.drift;
                    let hazard = self.warn(index, drum, 0, look, Shape::Circle { center, radius });
                    (hazard.harm, hazard.velocity, hazard.ends_at) =
                        (Harm::Pool(pool), velocity, hazard.lands_at + pool.lasts.steps());
                }
            }
            Pattern::Current { speed } => self.turn_current(index, drum, aim, speed),
            Pattern::Wave { length, width, gap, distance, speed } => {
                let across = aim.perp();
                let opening = player - aim * distance + across * self.run.dice.bosses.between(-1.0, 1.0) * gap * 1.5;
                for side in [across, -across] {
                    let shape = Shape::Lane {
                        from: opening + side * gap / 2.0,
                        to: opening + side * (gap + length) / 2.0,
                        width,
                    };
                    let hazard = self.warn(index, drum, 0, HazardLook::Wave, shape);
                    (hazard.harm, hazard.velocity) = (Harm::Wave, aim * speed);
                    hazard.ends_at += steps(2.0 * distance / speed);
                }
            }
            Pattern::Doom { quarters, beats } => self.warn_of_doom(index, quarters, beats),
            Pattern::Quiz { circles, beats } => self.ask_quiz(index, circles, beats),
        }
        self.run.hazards.iter().filter(|hazard| hazard.uid > earlier).map(|hazard| hazard.lands_at).max().unwrap_or(0)
    }

    fn clones_of(&self, index: usize) -> impl Iterator<Item = usize> {
        let bosses = &self.run.bosses;
        (0..bosses.len())
            .filter(move |&other| bosses[other].role == Role::Clone && bosses[other].kind == bosses[index].kind)
    }

    /// The first is on the player, the others round them.
    fn about_player(&mut self, number: u32, scatter: f32) -> Vec2 {
        let dice = &mut self.run.dice.bosses;
        let offset = if number == 0 { Vec2::ZERO } else { random_direction(dice) * scatter * dice.between(0.5, 1.0) };
        self.run.player.position + offset
    }

    fn warn_of_shot(&mut self, index: usize, delay: u32, shot: BossShot, direction: Vec2) {
        let (rules, from) = (&self.content.boss_fights, self.run.bosses[index].body.position);
        let width = 2.0 * (rules.shot_radius + self.content.player.radius);
        let path = Shape::Lane { from, to: from + direction * rules.shot_range, width };
        self.warn(index, Drum::Kkwaenggwari, delay, HazardLook::Path, path).harm = Harm::Launch(shot);
    }

    fn warn_of_arrivals(&mut self, index: usize, drum: Drum, count: u32, distance: f32, radius: f32, harm: Harm) {
        let body = self.run.bosses[index].body;
        for number in 0..count {
            let wanted =
                body.position + body.facing.rotate(unit((number as f32 + 0.5) / count as f32 * TAU)) * distance;
            let center = self.run.terrain(self.content).settle(wanted, radius, self.run.arena);
            self.warn(index, drum, 0, HazardLook::Arrival, Shape::Circle { center, radius }).harm = harm;
        }
    }

    /// From where the boss stands, or from where its present dash will leave it.
    pub(super) fn warn_of_dash(&mut self, index: usize, look: HazardLook, length: f32, width: f32, repeats: u32) {
        let boss = &self.run.bosses[index];
        let from = boss.travel.map_or(boss.body.position, |travel| travel.to);
        let direction = self.face_player(from);
        let hazard =
            self.warn(index, Drum::Janggu, 0, look, Shape::Lane { from, to: from + direction * length, width });
        hazard.harm = Harm::Dash { repeats };
        let until = hazard.lands_at + self.content.boss_fights.dash_time.steps() + 1;
        let boss = &mut self.run.bosses[index];
        (boss.moving_until, boss.body.facing) = (until, direction);
    }

    fn turn_current(&mut self, index: usize, drum: Drum, aim: Vec2, speed: f32) {
        let velocity = self.run.current.map_or(Vec2::ZERO, |current| current.next);
        let along_axis = if aim.x.abs() > aim.y.abs() { Vec2::X * aim.x.signum() } else { Vec2::Y * aim.y.signum() };
        let next = if velocity == Vec2::ZERO { along_axis * speed } else { velocity.perp() };
        let turns_at = self.run.clock + self.beats(self.content.boss_fights.warning_beats);
        let boss = &mut self.run.bosses[index];
        boss.strikes_at = boss.strikes_at.max(turns_at);
        self.run.current = Some(Current { boss: boss.kind, velocity, next, turns_at });
        self.events.push(Event::AttackAnnounced { boss: boss.kind, drum, at: boss.body.position });
    }
}
