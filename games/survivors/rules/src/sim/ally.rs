//! The summoned captive.

use madang_core::Vec2;

use super::World;
use super::damage::Blow;
use crate::content::{Behavior, Creature, Pattern, STEP};
use crate::run::{Ally, Shot, Source};
use crate::shape::{Shape, heading, unit};
use crate::{Content, Event, HitStyle};

/// How a captive fights: as its species does, or as a boss's first attack.
#[derive(Clone, Copy)]
enum Way {
    /// Walks up and strikes round itself.
    Maul,
    /// Appears on its enemy and strikes round itself.
    Ambush,
    /// Strikes a lane, and goes down it if it `runs`.
    Lane { runs: bool },
    /// So many shots, so many radians apart.
    Shoot(u32, f32),
}

fn way_of(content: &Content, who: Creature) -> Way {
    match who {
        Creature::Enemy(species) => match content[species].behavior {
            Behavior::Dash { .. } | Behavior::Roll | Behavior::March | Behavior::Intercept { .. } => {
                Way::Lane { runs: true }
            }
            Behavior::Surface { .. } | Behavior::Blink { .. } => Way::Ambush,
            Behavior::Shoot { .. } => Way::Shoot(1, 0.0),
            _ => Way::Maul,
        },
        Creature::Boss(boss) => match content[boss].attacks(0).next().map(|attack| &attack.pattern) {
            Some(&Pattern::Ring { shots, .. }) => Way::Shoot(shots, std::f32::consts::TAU / shots as f32),
            Some(&Pattern::Fan { shots, spread, .. }) => Way::Shoot(shots, spread.to_radians()),
            Some(Pattern::Dash { .. }) => Way::Lane { runs: true },
            Some(Pattern::Chains { .. } | Pattern::Beams { .. } | Pattern::Wave { .. } | Pattern::Current { .. }) => {
                Way::Lane { runs: false }
            }
            Some(Pattern::Leap { .. } | Pattern::Strikes { .. } | Pattern::Pools { .. }) => Way::Ambush,
            _ => Way::Maul,
        },
    }
}

impl World<'_> {
    pub(super) fn lead_ally(&mut self) {
        let (rules, player) = (&self.content.capture.summon, self.run.player.position);
        let is_needed = !self.run.bosses.is_empty() || self.run.player.hp < self.run.stats().max_hp * rules.below_hp;
        if let Some(who) = self.run.summon.take_if(|_| is_needed) {
            self.profile.spend_captive(who.name(self.content));
            let (facing, life) = (self.run.player.facing, rules.lasts.steps());
            self.run.ally =
                Some(Ally { who, position: player, previous: player, facing, age: 0, life, struck_at: None });
            self.events.push(Event::AllyArrived { who, at: player });
        }
        let Some(mut ally) = self.run.ally.take() else { return };
        ally.age += 1;
        if ally.age >= ally.life {
            return self.events.push(Event::AllyLeft { who: ally.who, at: ally.position });
        }
        self.fight_beside(&mut ally);
        self.run.ally = Some(ally);
    }

    fn fight_beside(&mut self, ally: &mut Ally) {
        let (rules, player, way) =
            (&self.content.capture.summon, self.run.player.position, way_of(self.content, ally.who));
        let prey = self.run.nearest(player, rules.range, |_| true).map(|target| *self.run.body(target));
        let (goal, girth) = prey.map_or((player, 0.0), |body| (body.position, body.radius));
        let striking_distance = girth
            + match (way, prey) {
                (Way::Maul, _) | (_, None) => rules.reach,
                (Way::Lane { .. }, _) => rules.dash,
                (Way::Ambush | Way::Shoot(..), _) => rules.range,
            };
        let distance = ally.position.distance(goal);
        (ally.previous, ally.facing) = (ally.position, heading(ally.position, goal));
        ally.position += ally.facing * (distance - 0.7 * striking_distance).min(rules.speed * STEP).max(0.0);
        let is_rested = ally.struck_at.is_none_or(|at| self.run.clock >= at + rules.strike_every.steps());
        if prey.is_some() && is_rested && distance <= striking_distance {
            ally.struck_at = Some(self.run.clock);
            self.strike_as(way, ally, goal);
        }
    }

    fn strike_as(&mut self, way: Way, ally: &mut Ally, goal: Vec2) {
        let (rules, source, from) = (&self.content.capture.summon, Source::Ally(ally.who), ally.position);
        let factor = if let Creature::Boss(_) = ally.who { rules.boss_factor } else { 1.0 };
        let damage = rules.dps.at(self.run.player.level) * rules.strike_every.0 * factor;
        let shape = match way {
            Way::Shoot(shots, spread) => {
                self.events.push(Event::Fired { source, at: from, direction: ally.facing });
                for shot in 0..shots {
                    let direction = ally.facing.rotate(unit((shot as f32 - (shots / 2) as f32) * spread));
                    let (uid, radius) = (self.run.new_uid(), self.content.boss_fights.shot_radius);
                    let shot = Shot::new(uid, source, from, direction, rules.shot_speed, radius, 2.0 * rules.range);
                    self.run.shots.push(Shot { damage, ..shot });
                }
                return;
            }
            Way::Lane { runs } => {
                let to = from + ally.facing * rules.dash;
                self.events.push(Event::Leap { source, from, to });
                ally.position = if runs { to } else { from };
                Shape::Lane { from, to, width: rules.reach }
            }
            Way::Maul | Way::Ambush => {
                ally.position = if let Way::Ambush = way { goal } else { from };
                self.events.push(Event::Blast { source, at: ally.position, radius: rules.reach });
                Shape::Circle { center: ally.position, radius: rules.reach }
            }
        };
        let victims = self.sweep(shape);
        self.for_each(victims, |world, target| {
            world.strike(target, Blow { source, damage, style: HitStyle::Normal, from })
        });
    }
}
