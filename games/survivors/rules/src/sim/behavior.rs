//! What each kind of enemy wants.

use madang_core::Vec2;

use super::World;
use super::targets::Target;
use crate::Event;
use crate::content::{Behavior, BossShot, HazardLook, STEP, Species};
use crate::run::{Act, Cause, Enemy, Harm, Hazard, Role};
use crate::shape::{Shape, heading, turned_toward};

/// How far into the player a chaser presses before it stops.
const BITE: f32 = 2.0;
/// A haste is renewed this often, and lasts twice as long.
const HASTE_EVERY: u32 = 16;

/// What an enemy does to the world besides moving. It is carried out after the crowd has moved.
#[derive(Clone, Copy, Debug)]
pub(super) enum Deed {
    Reenter,
    WindUp,
    Strike,
    Hasten,
    Feed,
}

/// What every enemy knows.
pub(super) struct Scene {
    pub player: Vec2,
    velocity: Vec2,
    player_radius: f32,
    clock: u32,
    gauge: f32,
    arena: f32,
    /// The boss that minions feed: one fixed in place before any other.
    master: Option<(Vec2, f32)>,
}

impl Scene {
    pub fn of(world: &World) -> Self {
        let (run, player) = (&*world.run, &world.run.player);
        Self {
            player: player.position,
            velocity: (player.position - player.previous) / STEP,
            player_radius: world.content.player.radius,
            clock: run.clock,
            gauge: run.gauge.value,
            arena: run.arena,
            master: world.master().map(|index| (run.bosses[index].body.position, run.bosses[index].body.radius)),
        }
    }
}

impl Enemy {
    /// Turns to where it wants to go and returns its speed. `room` is the share of it that the crowd allows.
    #[inline]
    pub(super) fn think(
        &mut self,
        species: &Species,
        scene: &Scene,
        toward: Vec2,
        distance: f32,
        room: f32,
        deed: &mut Option<Deed>,
    ) -> f32 {
        if self.act != Act::Walking {
            return self.go_on_acting(species, scene, deed);
        }
        let has_arrived = distance < self.body.radius + scene.player_radius - BITE;
        let chase = if has_arrived { 0.0 } else { species.speed * room };
        let is_rested = scene.clock >= self.act_until;
        let facing = std::mem::replace(&mut self.body.facing, toward);
        match species.behavior {
            Behavior::Chase => {}
            Behavior::Roll | Behavior::March => {
                let ahead = self.body.position + facing * (self.body.radius + 1.0);
                if ahead.min_element() > 0.0 && ahead.max_element() < scene.arena && facing != Vec2::ZERO {
                    self.body.facing = facing;
                }
                return species.speed * if facing.dot(toward) > 0.0 { room } else { 1.0 };
            }
            Behavior::Dash { within, .. } | Behavior::Surface { within, .. } => {
                if is_rested && distance <= within {
                    *deed = Some(Deed::WindUp);
                }
            }
            Behavior::Blink { within, distance: leap, .. } => {
                if is_rested && distance <= within && distance >= leap / 2.0 {
                    *deed = Some(Deed::WindUp);
                }
            }
            Behavior::Shoot { distance: kept, .. } if distance <= kept => {
                if is_rested {
                    *deed = Some(Deed::WindUp);
                }
                return 0.0;
            }
            Behavior::Shoot { .. } => {}
            Behavior::Swell { gauge, scale } => {
                let swollen = scene.gauge >= gauge;
                if swollen != self.swollen {
                    self.swollen = swollen;
                    self.body.radius *= if swollen { scale } else { 1.0 / scale };
                }
            }
            Behavior::Intercept { lead } => {
                let lead = (distance / (2.0 * species.speed).max(1.0)).min(lead);
                self.body.facing = heading(self.body.position, scene.player + scene.velocity * lead);
            }
            Behavior::Haste { .. } => {
                if scene.clock.wrapping_add(self.body.uid).is_multiple_of(HASTE_EVERY) {
                    deed.get_or_insert(Deed::Hasten);
                }
            }
            Behavior::Shield { turn, .. } => self.body.facing = turned_toward(facing, toward, turn.to_radians() * STEP),
            Behavior::Feed { .. } => {
                if let Some((master, radius)) = scene.master {
                    self.body.facing = heading(self.body.position, master);
                    *deed = (self.body.position.distance(master) <= radius).then_some(Deed::Feed);
                    return species.speed;
                }
            }
        }
        chase
    }

    fn go_on_acting(&mut self, species: &Species, scene: &Scene, deed: &mut Option<Deed>) -> f32 {
        let is_over = scene.clock >= self.act_until;
        match (self.act, species.behavior) {
            (Act::Dashing, Behavior::Dash { speed, .. }) if !is_over => return speed,
            (Act::Dashing, Behavior::Dash { rest, .. }) => {
                (self.act, self.act_until) = (Act::Walking, scene.clock + rest.steps())
            }
            _ if is_over => *deed = Some(Deed::Strike),
            _ => {}
        }
        0.0
    }
}

impl World<'_> {
    fn master(&self) -> Option<usize> {
        let bosses =
            self.run.bosses.iter().enumerate().filter(|(_, boss)| boss.role == Role::Boss && boss.body.hp > 0.0);
        bosses.min_by_key(|(_, boss)| self.content[boss.kind].speed > 0.0).map(|(index, _)| index)
    }

    pub(super) fn carry_out(&mut self, index: usize, deed: Deed) {
        let mut enemy = self.run.enemies[index];
        match (deed, self.content[enemy.species].behavior) {
            (Deed::Reenter, _) => self.reenter(&mut enemy),
            (Deed::WindUp, _) => self.wind_up(&mut enemy),
            (Deed::Strike, _) => self.act_out(&mut enemy),
            (Deed::Hasten, Behavior::Haste { radius, bonus }) => {
                let (neighbours, until) = (self.within(enemy.body.position, radius), self.run.clock + 2 * HASTE_EVERY);
                self.for_each(neighbours, |world, target| {
                    if matches!(target, Target::Enemy(other) if other != index) {
                        let status = &mut world.run.body_mut(target).status;
                        (status.haste, status.hasted_until) = (bonus, until);
                    }
                });
            }
            (Deed::Feed, Behavior::Feed { heal }) => {
                enemy.body.hp = 0.0;
                if let Some(master) = self.master() {
                    let body = &mut self.run.bosses[master].body;
                    let amount = heal.min(body.max_hp - body.hp);
                    body.hp += amount;
                    self.events.push(Event::BossHealed { uid: body.uid, amount, at: enemy.body.position });
                }
            }
            _ => {}
        }
        self.run.enemies[index] = enemy;
    }

    fn wind_up(&mut self, enemy: &mut Enemy) {
        let (from, player, radius) = (enemy.body.position, self.run.player.position, enemy.body.radius);
        let (terrain, reach) = (self.run.terrain(self.content), radius + self.content.player.radius);
        let spot = |center| Some((HazardLook::Arrival, Shape::Circle { center, radius: reach }));
        enemy.act = Act::WindingUp;
        let (time, warning) = match self.content[enemy.species].behavior {
            Behavior::Dash { wind_up, distance, .. } => {
                let to = from + enemy.body.facing * distance;
                (wind_up, Some((HazardLook::Dash, Shape::Lane { from, to, width: 2.0 * reach })))
            }
            Behavior::Blink { wind_up, distance, .. } => {
                let wanted = from + enemy.body.facing * distance.min(from.distance(player));
                enemy.mark = terrain.settle(wanted, radius, self.run.arena);
                (wind_up, spot(enemy.mark))
            }
            Behavior::Surface { ripple, .. } => {
                (enemy.act, enemy.mark) = (Act::Submerged, player);
                (ripple, spot(player))
            }
            Behavior::Shoot { wind_up, .. } => (wind_up, None),
            _ => return,
        };
        enemy.act_until = self.run.clock + time.steps();
        if let Some((look, shape)) = warning {
            let (uid, cause) = (self.run.new_uid(), Cause::Enemy(enemy.species));
            let hazard = Hazard::new(uid, enemy.body.uid, cause, self.run.clock, enemy.act_until);
            self.run.hazards.push(Hazard { look, shape, harm: Harm::Mark, ..hazard });
        }
    }

    fn act_out(&mut self, enemy: &mut Enemy) {
        // One that was held past its warning has lost its turn.
        let is_on_time = self.run.clock <= enemy.act_until || enemy.act == Act::Submerged;
        enemy.act = Act::Walking;
        if !is_on_time {
            return;
        }
        let wait = match self.content[enemy.species].behavior {
            Behavior::Dash { distance, speed, .. } => {
                enemy.act = Act::Dashing;
                crate::content::steps(distance / speed) + 1
            }
            Behavior::Shoot { wind_up, every, speed, look, .. } => {
                let (from, shot) = (enemy.body.position, BossShot { look, speed, homing: 0.0, drag: 0.0 });
                self.launch(
                    shot,
                    from,
                    self.face_player(from),
                    enemy.damage(self.content),
                    Cause::Enemy(enemy.species),
                );
                every.steps().saturating_sub(wind_up.steps())
            }
            Behavior::Surface { rest, .. } | Behavior::Blink { rest, .. } => {
                (enemy.body.position, enemy.body.previous) = (enemy.mark, enemy.mark);
                rest.steps()
            }
            _ => 0,
        };
        enemy.act_until = self.run.clock + wait;
        self.events.push(Event::EnemyStruck { species: enemy.species, at: enemy.body.position });
    }
}
