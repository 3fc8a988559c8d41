//! Warnings coming due, lasting hazards, and hostile shots.

use madang_core::Vec2;

use super::World;
use crate::Event;
use crate::content::{BossShot, Drum, Embers, HazardLook, Pool, STEP, Stat, steps};
use crate::run::{Boss, Cause, EnemyShot, Harm, Hazard, Role, Travel};
use crate::shape::{Shape, heading, turned_toward, unit};

/// A shot homes for this share of its flight, and then can be left behind.
const HOMING_SHARE: f32 = 0.5;

impl Hazard {
    /// A strike that ends as it lands, and has yet to be given its look and shape.
    pub(super) fn new(uid: u32, owner: u32, cause: Cause, warned_at: u32, lands_at: u32) -> Self {
        Self {
            uid,
            owner,
            cause,
            look: HazardLook::Slam,
            shape: Shape::Circle { center: Vec2::ZERO, radius: 0.0 },
            moved: Vec2::ZERO,
            velocity: Vec2::ZERO,
            warned_at,
            lands_at,
            ends_at: lands_at,
            harm: Harm::Strike,
            drum: Drum::Buk,
        }
    }
}

impl World<'_> {
    pub(super) fn work_hazards(&mut self) {
        let clock = self.run.clock;
        if let Some(current) = self.run.current.as_mut().filter(|current| clock == current.turns_at) {
            current.velocity = current.next;
            let kind = current.boss;
            if let Some(index) = self.run.bosses.iter().position(|boss| boss.kind == kind) {
                self.show_strike(index, Drum::Janggu);
            }
        }
        // Landing may add hazards, which are then announced in this same step.
        let (mut index, mut announced, mut worst_pool) = (0, None, None);
        while let Some(&hazard) = self.run.hazards.get(index) {
            if clock == hazard.warned_at && clock < hazard.lands_at {
                self.show_warning(&hazard, &mut announced);
            }
            if clock == hazard.lands_at {
                self.land_hazard(&hazard);
            }
            if hazard.is_active(clock) && clock < hazard.ends_at {
                self.go_on(index, &mut worst_pool);
            }
            index += 1;
        }
        if let Some((pool, cause)) = worst_pool {
            self.drain(pool.drain * self.content[self.run.stage].enemy_damage, cause);
            if self.run.offer.is_none() {
                // The step's gain follows, and only the two together decide whether the burst stays armed.
                self.run.gauge.resonance = (self.run.gauge.resonance - pool.resonance * STEP).max(0.0);
            }
        }
        self.run.hazards.retain(|hazard| clock < hazard.ends_at);
    }

    pub(super) fn boss_index(&self, uid: u32) -> Option<usize> {
        self.run.bosses.iter().position(|boss| boss.body.uid == uid)
    }

    /// The hazards of one attack lie together, and have one event between them.
    fn show_warning(&mut self, hazard: &Hazard, announced: &mut Option<(u32, Drum)>) {
        let Some(index) = self.boss_index(hazard.owner) else { return };
        let boss = &mut self.run.bosses[index];
        boss.strikes_at = boss.strikes_at.max(hazard.lands_at);
        let attack = (hazard.owner, hazard.drum);
        if boss.role == Role::Boss && announced.replace(attack) != Some(attack) {
            self.events.push(Event::AttackAnnounced { boss: boss.kind, drum: hazard.drum, at: boss.body.position });
        }
    }

    pub(super) fn show_strike(&mut self, index: usize, drum: Drum) {
        let (boss, clock) = (&mut self.run.bosses[index], self.run.clock);
        if boss.struck_at.replace(clock) != Some(clock) && boss.role == Role::Boss {
            self.events.push(Event::BossStruck { boss: boss.kind, drum, at: boss.body.position });
        }
    }

    fn land_hazard(&mut self, hazard: &Hazard) {
        let Some(owner) = self.boss_index(hazard.owner) else { return };
        self.show_strike(owner, hazard.drum);
        self.events.push(Event::HazardLanded { look: hazard.look, shape: hazard.shape });
        let (rules, player) = (&self.content.boss_fights, self.run.player.position);
        let (boss, is_inside) = (self.run.bosses[owner].body.position, hazard.shape.contains(player));
        let strikes = matches!(hazard.harm, Harm::Strike | Harm::Dash { .. } | Harm::Chain { .. } | Harm::Scorch(_));
        let has_hit = strikes && is_inside && self.hurt(rules.strike_damage, boss, hazard.cause);
        match (hazard.harm, hazard.shape) {
            (Harm::Dash { repeats }, Shape::Lane { from, to, width }) => {
                let radius = self.run.bosses[owner].body.radius;
                let end = to.min(Vec2::splat(self.run.arena - radius)).max(Vec2::splat(radius));
                let (starts_at, ends_at) = (self.run.clock, self.run.clock + rules.dash_time.steps());
                self.run.bosses[owner].travel = Some(Travel { from, to: end, starts_at, ends_at, leap: false });
                if repeats > 0 {
                    self.warn_of_dash(owner, hazard.look, from.distance(to), width, repeats - 1);
                }
            }
            (Harm::Chain { pull }, _) if has_hit => self.drag_player(boss, pull),
            (Harm::Scorch(embers), _) => self.leave_embers(hazard, embers),
            (Harm::Launch(shot), Shape::Lane { from, to, .. }) => {
                self.launch(shot, from, heading(from, to), rules.shot_damage, hazard.cause);
            }
            // What was warned of comes even to a full field, within reason.
            (Harm::Summon(species), shape) if (self.run.enemies.len() as u32) < 2 * self.pressure().1 => {
                self.spawn(species, shape.center());
            }
            (Harm::Clone { hp }, shape) => {
                let Boss { kind, phase, body, .. } = self.run.bosses[owner];
                let body =
                    self.new_body(shape.center(), body.radius, hp * self.run.stats().bonuses.factor(Stat::EnemyHp));
                self.run.bosses.push(Boss { phase, ..Boss::new(body, kind, Role::Clone) });
            }
            (Harm::Doom, _) if is_inside => self.maim(self.run.player.hp, Vec2::ZERO, hazard.cause),
            _ => {}
        }
    }

    fn leave_embers(&mut self, sweep: &Hazard, embers: Embers) {
        let (center, reach) = (sweep.shape.center(), (sweep.shape.extent() - embers.radius).max(0.0));
        let (direction, angle) = match sweep.shape {
            Shape::Arc { direction, angle, .. } => (direction, angle),
            _ => (Vec2::X, std::f32::consts::TAU),
        };
        for number in 0..embers.count {
            let turn = unit(((number as f32 + 0.5) / embers.count as f32 - 0.5) * angle * 0.8);
            let at = center + direction.rotate(turn) * reach * self.run.dice.bosses.between(0.6, 1.0);
            let (shape, harm) = (Shape::Circle { center: at, radius: embers.radius }, Harm::Pool(embers.pool));
            // They have landed with their sweep.
            let (uid, lands_at, ends_at) =
                (self.run.new_uid(), sweep.lands_at - 1, sweep.lands_at + embers.pool.lasts.steps());
            self.run.hazards.push(Hazard { uid, look: HazardLook::Fire, shape, harm, lands_at, ends_at, ..*sweep });
        }
    }

    /// One step of a hazard that lasts. Pools do not stack: the worst of those underfoot is kept in `worst_pool`.
    fn go_on(&mut self, index: usize, worst_pool: &mut Option<(Pool, Cause)>) {
        let (player, hazard) = (self.run.player.position, &mut self.run.hazards[index]);
        let center = hazard.shape.center();
        let creep = if let Harm::Pool(pool) = hazard.harm { pool.creep } else { 0.0 };
        hazard.moved = (hazard.velocity + heading(center, player) * creep) * STEP;
        hazard.shape = hazard.shape.moved(hazard.moved);
        if !hazard.shape.contains(player) {
            return;
        }
        let Hazard { harm, cause, velocity, .. } = *hazard;
        match harm {
            Harm::Wave => {
                self.hurt(self.content.boss_fights.strike_damage, player - velocity, cause);
            }
            Harm::Pool(pool) if worst_pool.is_none_or(|(worst, _)| pool.drain > worst.drain) => {
                *worst_pool = Some((pool, cause));
                self.push_player((center - player).clamp_length_max(pool.pull * STEP));
            }
            _ => {}
        }
    }

    /// Never quite into the body of the one who pulls.
    fn drag_player(&mut self, toward: Vec2, distance: f32) {
        let nearest_boss = self.run.bosses.iter().map(|boss| super::targets::gap(&boss.body, self.run.player.position));
        let room = nearest_boss.fold(f32::MAX, f32::min) - 3.0 * self.content.player.radius;
        self.run.player.drag = heading(self.run.player.position, toward) * distance.min(room).max(0.0);
    }

    pub(super) fn launch(&mut self, shot: BossShot, from: Vec2, direction: Vec2, damage: f32, cause: Cause) {
        let (rules, uid, BossShot { look, speed, homing, drag }) =
            (&self.content.boss_fights, self.run.new_uid(), shot);
        let (radius, life) = (rules.shot_radius, steps(rules.shot_range / speed));
        let shot = EnemyShot {
            uid,
            look,
            cause,
            position: from,
            previous: from,
            direction,
            speed,
            radius,
            age: 0,
            life,
            damage,
            homing,
            drag,
        };
        self.run.enemy_shots.push(shot);
        self.events.push(Event::ShotLaunched { look, at: from });
    }

    pub(super) fn fly_enemy_shots(&mut self) {
        let mut shots = std::mem::take(&mut self.run.enemy_shots);
        shots.retain_mut(|shot| {
            let player = self.run.player.position;
            shot.age += 1;
            if shot.homing > 0.0 && (shot.age as f32) < shot.life as f32 * HOMING_SHARE {
                shot.direction =
                    turned_toward(shot.direction, heading(shot.position, player), shot.homing.to_radians() * STEP);
            }
            (shot.previous, shot.position) = (shot.position, shot.position + shot.direction * shot.speed * STEP);
            let touches = shot.position.distance(player) <= shot.radius + self.content.player.radius;
            let source = player - shot.direction;
            if touches && self.hurt(shot.damage, source, shot.cause) && shot.drag > 0.0 {
                self.drag_player(source, shot.drag);
            }
            !touches && shot.age < shot.life
        });
        self.run.enemy_shots = shots;
    }

    pub(super) fn erase_enemy_shots(&mut self, is_erased: impl Fn(&EnemyShot) -> bool) {
        let erased = self.run.enemy_shots.extract_if(.., |shot| is_erased(shot));
        self.events.extend(erased.map(|shot| Event::ShotErased { at: shot.position }));
    }
}
