//! Instant kills, and the safe ground that each must leave.

use std::f32::consts::FRAC_PI_2;

use madang_core::{Vec2, vec2};

use super::World;
use crate::Held;
use crate::content::{Drum, HazardLook};
use crate::run::{Cause, Harm};
use crate::shape::Shape;

/// Farther than anyone can run during a warning.
const DOOM_RADIUS: f32 = 1500.0;
/// The stride at which a way is tried for obstacles.
const PROBE: f32 = 5.0;

impl World<'_> {
    /// For each of the stick's directions, how far the player can walk straight, up to the refuge distance.
    /// The longest come first, and equals in random order.
    pub(super) fn escape_routes(&mut self) -> [(Vec2, f32); 8] {
        let (terrain, from) = (self.run.terrain(self.content), self.run.player.position);
        let (radius, limit) = (self.content.player.radius - 0.5, self.content.boss_fights.refuge_distance);
        let mut routes = Held::DIRECTIONS.map(|held| {
            let is_clear = |point: Vec2| terrain.settle(point, radius, self.run.arena) == point;
            let strides = (1..=(limit / PROBE) as u32)
                .take_while(|&stride| is_clear(from + held.direction() * stride as f32 * PROBE));
            (held.direction(), strides.count() as f32 * PROBE)
        });
        for place in 0..routes.len() {
            routes.swap(place, self.run.dice.bosses.below(place as u32 + 1) as usize);
        }
        routes.sort_by(|a, b| b.1.total_cmp(&a.1));
        routes
    }

    /// Nothing else that a boss does may stand between the player and safe ground.
    pub(super) fn clear_the_way(&mut self) {
        self.call_off_attacks(|_| true);
        self.run.player.drag = Vec2::ZERO;
    }

    pub(super) fn warn_of_doom(&mut self, index: usize, quarters: u32, beats: u32) {
        self.clear_the_way();
        let [(direction, distance), ..] = self.escape_routes();
        let refuge = self.run.player.position + direction * distance;
        let heads = self.run.dice.bosses.chance(0.5);
        let sign = |part: f32| if part > 0.0 || (part == 0.0 && heads) { 1.0 } else { -1.0 };
        let toward_safety = match quarters {
            3.. => vec2(sign(direction.x), sign(direction.y)),
            _ if direction.y == 0.0 || (direction.x != 0.0 && heads) => vec2(sign(direction.x), 0.0),
            _ => vec2(0.0, sign(direction.y)),
        };
        let shape = Shape::Arc {
            center: refuge - toward_safety * self.content.boss_fights.refuge_radius,
            radius: DOOM_RADIUS,
            direction: -toward_safety.normalize(),
            angle: quarters as f32 * FRAC_PI_2,
        };
        let (lands_at, cause) = (self.run.clock + self.beats(beats), Cause::Doom(self.run.bosses[index].kind));
        self.run.bosses[index].rooted_until = lands_at;
        let hazard = self.warn(index, Drum::Jing, 0, HazardLook::Doom, shape);
        (hazard.harm, hazard.cause, hazard.lands_at, hazard.ends_at) = (Harm::Doom, cause, lands_at, lands_at);
    }
}
