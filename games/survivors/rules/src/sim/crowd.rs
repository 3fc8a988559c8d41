//! Moves the horde: each enemy's own way, the press of its neighbours, and the ground.

use madang_core::Vec2;

use super::World;
use super::behavior::{Deed, Scene};
use crate::content::{STEP, Stat, Terrain};
use crate::run::{Act, Body, Hold};
use crate::shape::heading;

/// A crowd of this many is kept in the grid's order, so that neighbours lie together in memory.
const SORTED_CROWD: usize = 2000;
const SORT_EVERY: u32 = 64;

impl Body {
    /// The share of its speed that slows leave; `chill` is that of the player's aura where it stands.
    #[inline]
    pub(super) fn briskness(&self, clock: u32, chill: f32, slow_share: f32) -> f32 {
        let slow = if clock < self.status.slowed_until { self.status.slow } else { 0.0 };
        (1.0 - slow * slow_share) * (1.0 - chill * slow_share)
    }

    /// Goes by `stride` and `drift`, and round what is in the way by the side that is nearer to `goal`.
    #[inline(always)]
    pub(super) fn walk(&mut self, stride: Vec2, drift: Vec2, goal: Vec2, terrain: &Terrain, arena: f32) {
        let inside = |point: Vec2| point.min(Vec2::splat(arena - self.radius)).max(Vec2::splat(self.radius));
        // Asked from where it stands, the ground answers while the stride is still being worked out.
        let leeway = terrain.clearance(self.position) - self.radius;
        let mut position = inside(self.position + stride + drift);
        if (position - self.position).abs().element_sum() >= leeway
            && let Some(bump) = terrain.bump(position, self.radius)
        {
            let side = (position - bump.blocker_center).perp_dot(goal - bump.blocker_center).signum();
            let tangent = bump.normal.perp() * side;
            let slide = if stride.dot(bump.normal) < 0.0 { stride.length() - stride.dot(tangent) } else { 0.0 };
            position = inside(bump.position + tangent * slide);
        }
        self.position = position;
    }
}

impl World<'_> {
    pub(super) fn index_enemies(&mut self) {
        let run = &mut *self.run;
        let scratch = &mut run.scratch;
        scratch.grid.rebuild(&run.enemies);
        if run.enemies.len() >= SORTED_CROWD && run.clock % SORT_EVERY == 1 {
            scratch.sorted.clear();
            scratch.sorted.extend(scratch.grid.order().map(|index| run.enemies[index]));
            scratch.sorted.extend(run.enemies.iter().filter(|enemy| enemy.act == Act::Submerged));
            std::mem::swap(&mut run.enemies, &mut scratch.sorted);
            scratch.grid.rebuild(&run.enemies);
        }
    }

    pub(super) fn chill(&self) -> f32 {
        self.run.stats().bonuses[Stat::Chill].clamp(0.0, 1.0)
    }

    pub(super) fn move_crowd(&mut self) {
        let (content, scene, chill, leash) = (self.content, Scene::of(self), self.chill(), self.leash());
        let (rules, terrain, clock) = (&content.horde, self.run.terrain(content), self.run.clock);
        let (has_water, parting, stop) = (terrain.shallows.is_some(), rules.separation / 2.0, 2.0 * rules.stop_overlap);
        let run = &mut *self.run;
        let scratch = &mut run.scratch;
        scratch.grid.press(&run.enemies, scene.player, &mut scratch.pressures);

        for (index, (enemy, pressure)) in run.enemies.iter_mut().zip(&scratch.pressures).enumerate() {
            enemy.body.previous = enemy.body.position;
            if enemy.body.hp <= 0.0 {
                scratch.slain.push(index);
                continue;
            }
            let species = &content[enemy.species];
            let offset = scene.player - enemy.body.position;
            let distance = offset.length() + 1e-6;
            let toward = offset * (1.0 / distance);
            let mut deed = (distance > leash).then_some(Deed::Reenter);
            let mut speed = match enemy.body.status.hold(clock) {
                None => {
                    // Held up by the one ahead, a crowd queues instead of heaping up.
                    let room = 1.0 - pressure.blocked / (stop * enemy.body.radius);
                    enemy.think(species, &scene, toward, distance, if room > 0.0 { room } else { 0.0 }, &mut deed)
                }
                Some(Hold::Lured) => species.speed,
                Some(Hold::Afraid) => {
                    enemy.body.facing = -toward;
                    species.speed
                }
                Some(_) => 0.0,
            };
            if let Some(deed) = deed {
                scratch.deeds.push((index, deed));
            }
            let body = &mut enemy.body;
            let is_near = distance <= content.gauge.chill_radius;
            // Most of a great horde has nothing on it, and skips the sums that would change nothing.
            let is_altered = is_near || has_water || clock < body.status.hasted_until.max(body.status.slowed_until);
            if is_altered && enemy.act == Act::Walking {
                let haste = if clock < body.status.hasted_until { 1.0 + body.status.haste } else { 1.0 };
                let chill = if is_near { chill } else { 0.0 };
                speed *= haste * body.briskness(clock, chill, 1.0) * terrain.footing(body.position);
            }
            let mut drift = pressure.push * parting;
            if enemy.shove != Vec2::ZERO {
                std::hint::cold_path();
                let shoved = enemy.shove * rules.knockback_rate;
                enemy.shove = if shoved.length_squared() < 0.01 { Vec2::ZERO } else { enemy.shove - shoved };
                drift += shoved;
            }
            // One that has marked a lane keeps to it.
            if enemy.act != Act::Walking {
                std::hint::cold_path();
                drift = Vec2::ZERO;
            }
            let goal = body.position + body.facing * distance;
            body.walk(body.facing * (speed * STEP), drift, goal, terrain, run.arena);
        }

        let mut deeds = std::mem::take(&mut scratch.deeds);
        deeds.drain(..).for_each(|(index, deed)| self.carry_out(index, deed));
        self.run.scratch.deeds = deeds;
        self.remove_slain();
    }

    fn remove_slain(&mut self) {
        while let Some(index) = self.run.scratch.slain.pop() {
            let enemy = self.run.enemies.swap_remove(index);
            if enemy.act != Act::Walking {
                self.run.hazards.retain(|hazard| hazard.owner != enemy.body.uid);
            }
        }
    }

    pub(super) fn face_player(&self, from: Vec2) -> Vec2 {
        heading(from, self.run.player.position)
    }
}
