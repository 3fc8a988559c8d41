//! Sends the horde: the steady waves, elites, formations and the risen.

use std::f32::consts::{FRAC_PI_3, FRAC_PI_4, PI, TAU};

use madang_core::{Vec2, vec2};

use super::World;
use crate::content::{Behavior, Formation, MINUTE, Mode, STEP, SpeciesId, Stat};
use crate::run::{Act, Body, Enemy, Muster};
use crate::shape::{random_direction, unit};
use crate::{Event, Held};

/// The turn between neighbours of a sunflower spiral, which fills a disc evenly.
const GOLDEN_ANGLE: f32 = 2.399_963;
/// Between the centres of a pack's members, in radii.
const PACK_SPACING: f32 = 2.4;
/// Draws of a species before a step gives up, when those drawn are at their limit.
const DRAWS: u32 = 8;
const LEASH_IN_CROWD_RADII: f32 = 1.5;

/// The point of this number in a spiral that gives each point `room` of ground.
pub(super) fn sunflower(number: u32, room: f32) -> Vec2 {
    let angle = (f64::from(number) * f64::from(GOLDEN_ANGLE) % std::f64::consts::TAU) as f32;
    unit(angle) * ((number as f32 + 0.5) * room / PI).sqrt()
}

impl World<'_> {
    pub(super) fn send_waves(&mut self) {
        self.raise_the_slain();
        if self.run.aids.horde > 0 {
            self.top_up_horde(|world| world.spawn_point_anywhere());
        } else if !self.run.aids.calm {
            self.send_steady_wave();
            self.send_scheduled();
        }
        self.run.record.most_alive = self.run.record.most_alive.max(self.run.enemies.len() as u32);
    }

    /// Spawns a second, and the most alive.
    pub(crate) fn pressure(&self) -> (f32, u32) {
        let stage = &self.content[self.run.stage];
        let waves = &self.content[stage.waves.id];
        let (_, rate) = waves.at_minute(self.run.clock / MINUTE);
        match stage.mode {
            Mode::Night { limit, dawn_density, dawn_most_alive, .. } if self.run.clock >= limit.steps() => {
                (waves.at_minute((limit.steps() - 1) / MINUTE).1 * dawn_density, dawn_most_alive)
            }
            Mode::Parade { rate_growth, alive_growth, most_alive } => {
                let listed: usize = waves.rows.iter().map(|row| row.rates.len()).sum();
                let beyond = (self.run.minutes() - listed as f32).max(0.0);
                (
                    rate + rate_growth * beyond,
                    ((waves.most_alive as f32 + alive_growth as f32 * beyond) as u32).min(most_alive),
                )
            }
            _ => (rate, waves.most_alive),
        }
    }

    fn send_steady_wave(&mut self) {
        let (rate, most_alive) = self.pressure();
        self.run.spawn_credit += rate * STEP;
        while self.run.spawn_credit >= 1.0 {
            let room = most_alive.saturating_sub(self.run.enemies.len() as u32);
            let Some(species) = (room > 0).then(|| self.draw_species(|_| true)).flatten() else {
                self.run.spawn_credit = 0.0;
                return;
            };
            let (count, at) = (self.content[species].pack.unwrap_or(1).min(room), self.spawn_point_anywhere());
            self.spawn_pack(species, at, count);
            self.run.spawn_credit -= count as f32;
        }
    }

    /// Holds the count that `--setup horde` asked for.
    pub(super) fn top_up_horde(&mut self, mut place: impl FnMut(&mut Self) -> Vec2) {
        while (self.run.enemies.len() as u32) < self.run.aids.horde {
            let Some(species) = self.draw_species(|_| true) else { return };
            let pack = self.content[species].pack.unwrap_or(1).min(self.run.aids.horde - self.run.enemies.len() as u32);
            for _ in 0..pack {
                let at = place(self);
                self.spawn(species, at);
            }
        }
    }

    fn draw_species(&mut self, allowed: impl Fn(SpeciesId) -> bool) -> Option<SpeciesId> {
        let stage = &self.content[self.run.stage];
        let mix = &stage.mixes[self.content[stage.waves.id].at_minute(self.run.clock / MINUTE).0];
        (0..DRAWS).find_map(|_| {
            let weights = mix.iter().map(|&(species, weight)| if allowed(species) { weight } else { 0.0 });
            let (species, _) = mix[self.run.dice.spawns.weighted(weights)?];
            let alive = |most: u32| {
                self.run.enemies.iter().filter(|enemy| enemy.species == species).take(most as usize).count()
            };
            self.content[species].most_alive.is_none_or(|most| alive(most) < most as usize).then_some(species)
        })
    }

    fn spawn_pack(&mut self, species: SpeciesId, at: Vec2, count: u32) {
        let (kind, facing) = (&self.content[species], self.face_player(at));
        let spacing = kind.radius * PACK_SPACING;
        let offset = |member: u32| match kind.behavior {
            _ if count == 1 => Vec2::ZERO,
            Behavior::March => facing.perp() * (member as f32 - (count - 1) as f32 / 2.0) * spacing,
            _ => sunflower(member, spacing * spacing),
        };
        // It steps back until the last of it is out of view.
        let (player, half) =
            (self.run.player.position, self.run.view(self.content) / 2.0 + self.content.horde.spawn_margin - 1.0);
        let is_hidden =
            |center: &Vec2| (0..count).all(|member| (*center + offset(member) - player).abs().cmpge(half).any());
        let center = (0..2 * count).map(|back| at - facing * spacing * back as f32).find(is_hidden).unwrap_or(at);
        for member in 0..count {
            self.spawn(species, center + offset(member)).body.facing = facing;
        }
    }

    pub(super) fn spawn(&mut self, species: SpeciesId, at: Vec2) -> &mut Enemy {
        let (kind, growth) = (&self.content[species], self.content.horde.hp_factor(self.run.minutes()));
        let body = self.new_body(at, kind.radius, kind.hp * growth * self.hp_factor());
        let (act, mark, shove) = (Act::Walking, body.position, Vec2::ZERO);
        let enemy = Enemy { body, species, elite: false, swollen: false, risen: false, act, act_until: 0, mark, shove };
        self.run.enemies.push_mut(enemy)
    }

    pub(super) fn new_body(&mut self, at: Vec2, radius: f32, hp: f32) -> Body {
        let position = self.run.terrain(self.content).settle(at, radius, self.run.arena);
        let (uid, facing, hp) = (self.run.new_uid(), self.face_player(position), hp.max(1.0));
        Body {
            uid,
            position,
            previous: position,
            facing,
            radius,
            hp,
            max_hp: hp,
            born_at: self.run.clock,
            ..Body::default()
        }
    }

    fn hp_factor(&self) -> f32 {
        self.content[self.run.stage].enemy_hp * self.run.stats().bonuses.factor(Stat::EnemyHp)
    }

    fn crowd_radius(&self) -> f32 {
        (self.run.enemies.len() as f32 * self.content.horde.room / PI).sqrt()
    }

    pub(super) fn leash(&self) -> f32 {
        let beyond_view = self.run.view(self.content).length() / 2.0 + 2.0 * self.content.horde.spawn_margin;
        self.content.horde.leash.max(beyond_view).max(self.crowd_radius() * LEASH_IN_CROWD_RADII)
    }

    /// The point in `direction` that is out of view and clear of a great crowd, inside the arena or not.
    fn beyond_view(&self, direction: Vec2) -> Vec2 {
        let half = self.run.view(self.content) / 2.0 + self.content.horde.spawn_margin;
        let to_edge = (half / direction.abs().max(Vec2::splat(1e-3))).min_element();
        self.run.player.position + direction * to_edge.max(self.crowd_radius())
    }

    fn is_inside(&self, point: Vec2) -> bool {
        point.min_element() > 0.0 && point.max_element() < self.run.arena
    }

    /// `direction`, turned as little as will keep its spawn point inside the arena.
    fn open_direction(&self, direction: Vec2) -> Vec2 {
        let turns = [0.0, 1.0, -1.0, 2.0, -2.0, 3.0, -3.0, 4.0]
            .into_iter()
            .map(|eighths| direction.rotate(unit(eighths * FRAC_PI_4)));
        turns.into_iter().find(|&direction| self.is_inside(self.beyond_view(direction))).unwrap_or(direction)
    }

    fn spawn_point_anywhere(&mut self) -> Vec2 {
        let direction = random_direction(&mut self.run.dice.spawns);
        self.beyond_view(self.open_direction(direction))
    }

    pub(super) fn reenter(&mut self, enemy: &mut Enemy) {
        let ahead = self.run.player.facing.rotate(unit(self.run.dice.spawns.between(-FRAC_PI_3, FRAC_PI_3)));
        let body = &mut enemy.body;
        let at = self.beyond_view(self.open_direction(ahead));
        body.position = self.run.terrain(self.content).settle(at, body.radius, self.run.arena);
        (body.previous, body.facing, enemy.act) = (body.position, self.face_player(body.position), Act::Walking);
    }

    fn send_scheduled(&mut self) {
        let (content, clock) = (self.content, self.run.clock);
        let waves = &content[content[self.run.stage].waves.id];
        for _ in waves.elites.iter().filter(|at| at.steps().max(1) == clock) {
            if let Some(species) = self.draw_species(|species| content[species].pack.is_none()) {
                let at = self.spawn_point_anywhere();
                self.spawn_elite(species, at);
            }
        }
        if let Some(call) = waves.formations.iter().find(|call| call.at.steps().max(1) == clock) {
            let wanted = Held::DIRECTIONS[2 * self.run.dice.spawns.below(4) as usize].direction();
            let (formation, direction) = (call.shape, self.open_direction(wanted));
            let arrives_at = clock + content.horde.formation.warning.steps();
            self.run.formation = Some(Muster { formation, direction, arrives_at, species: call.enemy.id });
            self.events.push(Event::FormationAnnounced { formation, direction });
        }
        if let Some(muster) = self.run.formation.take_if(|muster| clock >= muster.arrives_at) {
            self.spawn_formation(muster);
        }
    }

    pub(super) fn spawn_elite(&mut self, species: SpeciesId, at: Vec2) {
        let rules = &self.content.horde.elite;
        let hp = (rules.hp_per_minute * self.run.minutes().max(1.0) * self.hp_factor()).max(1.0);
        let enemy = self.spawn(species, at);
        (enemy.elite, enemy.body.hp, enemy.body.max_hp) = (true, hp, hp);
        enemy.body.radius *= rules.scale;
        self.events.push(Event::EliteArrived { species, at });
    }

    fn spawn_formation(&mut self, Muster { formation, direction, species, .. }: Muster) {
        let rules = &self.content.horde.formation;
        let count = (rules.per_minute * self.run.minutes()) as u32;
        let ranked = |world: &Self, direction: Vec2, number: u32, width: u32| {
            let place = vec2((number / width) as f32, (number % width) as f32 - (width - 1) as f32 / 2.0);
            world.beyond_view(direction) + direction.rotate(place * rules.spacing)
        };
        for number in 0..count {
            let at = match formation {
                Formation::Ring => {
                    let gap = rules.gap.to_radians();
                    let angle = gap / 2.0 + (TAU - gap) * (number as f32 + 0.5) / count as f32;
                    let radius = self.run.view(self.content).length() / 2.0 + self.content[species].radius;
                    self.run.player.position + direction.rotate(unit(angle)) * radius
                }
                Formation::Wall => ranked(self, direction, number, rules.wall_width.min(count)),
                Formation::Pincer => {
                    let jaw = if number % 2 == 0 { direction } else { -direction };
                    ranked(self, jaw, number / 2, rules.pincer_width)
                }
            };
            let at = if self.is_inside(at) { at } else { self.spawn_point_anywhere() };
            self.spawn(species, at);
        }
    }

    fn raise_the_slain(&mut self) {
        // Graves are in the order of their times.
        let due = self.run.graves.iter().take_while(|grave| grave.rises_at <= self.run.clock).count();
        for index in 0..due {
            let grave = self.run.graves[index];
            let scale = if grave.elite { self.content.horde.elite.scale } else { 1.0 };
            let enemy = self.spawn(grave.species, grave.position);
            (enemy.risen, enemy.elite, enemy.body.hp, enemy.body.max_hp) = (true, grave.elite, grave.hp, grave.hp);
            enemy.body.radius *= scale;
            self.events.push(Event::EnemyRose { species: grave.species, at: grave.position });
        }
        self.run.graves.drain(..due);
    }
}
