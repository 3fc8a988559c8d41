//! The resonance burst and the souls' skills.

use super::World;
use super::damage::Blow;
use super::targets::Target;
use crate::content::{Band, Id, SECOND, STEP, Skill, Stat, steps};
use crate::run::{Field, FieldKind, HitStop, HitStopCause, Hold, Role, Shot, ShotKind, Source};
use crate::shape::Shape;
use crate::{Event, HitStyle};

const MOST_RECASTS: f32 = 8.0;

impl World<'_> {
    pub(super) fn release_burst(&mut self) {
        let clock = self.run.clock;
        if self.run.recasts.iter().any(|&at| at <= clock) {
            self.run.recasts.retain(|&at| at > clock);
            self.cast_skill();
        }
        let gauge = &self.run.gauge;
        if gauge.armed && gauge.band == Band::Harmony && self.run.player.still && self.run.offer.is_none() {
            self.burst();
        }
    }

    fn burst(&mut self) {
        let (rules, stats, at) = (&self.content.gauge.burst, *self.run.stats(), self.run.player.position);
        let (radius, taegeuk) = (stats.burst_radius, stats.taegeuk);
        let factor = if taegeuk { rules.taegeuk_damage } else { 1.0 };
        let damage = rules.damage.at(self.run.player.level) * factor;
        let caught = self.sweep(Shape::Circle { center: at, radius });
        let victims = caught.len() as u32;
        self.events.push(Event::Burst { at, radius, taegeuk, victims });
        self.for_each(caught, |world, target| {
            let mut blow = Blow { source: Source::Burst, damage, style: HitStyle::Normal, from: at };
            if let Target::Boss(index) = target
                && world.run.bosses[index].role == Role::Boss
            {
                blow.damage += world.run.body(target).max_hp * rules.boss_share * factor;
            }
            world.strike(target, blow);
            world.knock(target, at, rules.knockback);
        });
        self.erase_enemy_shots(|_| true);

        let run = &mut *self.run;
        (run.gauge.resonance, run.gauge.armed) = (0.0, false);
        run.player.immune_until = run.player.immune_until.max(run.clock + rules.immune_ticks);
        run.record.bursts += 1;
        run.record.taegeuk_bursts += u32::from(taegeuk);
        let recasts = 1..=stats.bonuses[Stat::SoulCasts].min(MOST_RECASTS) as u32;
        run.recasts.extend(recasts.map(|cast| run.clock + cast * self.content.gauge.soul.recast.steps()));
        let ticks = (rules.hit_stop_ticks + victims / rules.victims_per_tick).min(rules.most_hit_stop_ticks);
        self.stop_time(HitStopCause::Burst, ticks);
        self.cast_skill();
    }

    pub(super) fn stop_time(&mut self, cause: HitStopCause, ticks: u32) {
        self.run.hit_stop = (ticks > 0).then_some(HitStop { cause, ticks, ticks_left: ticks });
    }

    fn rank_factor(&self) -> f32 {
        let rank = self.profile.soul_rank(self.content, self.run.soul.name(self.content));
        1.0 + self.content.gauge.soul.per_rank * f32::from(rank.saturating_sub(1))
    }

    fn soul_blow(&self, power: f32) -> Blow {
        let damage = self.content.gauge.soul.power.at(self.run.player.level) * self.rank_factor() * power;
        Blow { source: Source::Soul(self.run.soul), damage, style: HitStyle::Soul, from: self.run.player.position }
    }

    fn soul_strike(&mut self, target: Target, power: f32) {
        self.events.push(Event::SoulStrike { soul: self.run.soul, at: self.run.body(target).position });
        self.strike(target, self.soul_blow(power));
    }

    fn cast_skill(&mut self) {
        let (soul, at, direction) = (self.run.soul, self.run.player.position, self.run.player.facing);
        let source = Source::Soul(soul);
        self.events.push(Event::SoulCast { soul, at, direction });
        match self.content[soul].skill {
            Skill::Pounce { targets, power } => {
                let mut prey = self.on_screen();
                self.keep_least(&mut prey, targets as usize, |body| -body.hp);
                self.for_each(prey, |world, target| world.soul_strike(target, power));
            }
            Skill::Dance { radius, time, .. } => {
                let dancers = self.within(at, radius);
                self.for_each(dancers, |world, target| {
                    world.hold(target, Hold::Dancing, time.steps() + 1);
                });
                self.lay_field(source, FieldKind::Dance, at, radius, time.steps());
            }
            Skill::Flowers { radius, time, .. } => {
                self.lay_field(source, FieldKind::Flowers, at, radius, time.steps());
            }
            Skill::Riders { count, speed, power } => {
                let view = self.run.view(self.content);
                let (length, width) = (view.dot(direction.abs()), view.dot(direction.perp().abs()));
                let radius = width / count as f32 / 2.0;
                for rider in 0..count {
                    let across = (2 * rider + 1) as f32 * radius - width / 2.0;
                    let position = at - direction * length / 2.0 + direction.perp() * across;
                    let shot = Shot::new(self.run.new_uid(), source, position, direction, speed, radius, length);
                    self.run.shots.push(Shot { kind: ShotKind::Rider, damage: self.soul_blow(power).damage, ..shot });
                }
            }
            Skill::Gale { time, .. } => {
                self.draw_all_orbs();
                self.run.player.gale_until = self.run.clock + steps(time.0 * self.rank_factor());
            }
        }
    }

    /// How much faster than the clock cooldowns run.
    pub(super) fn cooldown_rate(&self) -> f32 {
        match self.content[self.run.soul].skill {
            Skill::Gale { cooldown, .. } if self.run.clock < self.run.player.gale_until => 1.0 / (1.0 - cooldown),
            _ => 1.0,
        }
    }

    pub(super) fn work_soul_field(&mut self, field: &Field) {
        match self.content[self.run.soul].skill {
            Skill::Flowers { heal, power, .. } => {
                if self.run.player.position.distance(field.position) <= field.radius {
                    self.heal_slowly(heal * self.rank_factor() * STEP);
                }
                if field.age.is_multiple_of(SECOND) {
                    let (victims, blow) = (self.within(field.position, field.radius), self.soul_blow(power));
                    self.for_each(victims, |world, target| world.strike(target, blow));
                }
            }
            Skill::Dance { power, .. } if field.age >= field.life => {
                let clock = self.run.clock;
                let mut dancers = self.everyone(|body| body.status.hold(clock) == Some(Hold::Dancing));
                // Bosses do not dance, but take the blow.
                self.run.visit(field.position, field.radius, |target, _| {
                    dancers.extend(matches!(target, Target::Boss(_)).then_some(target));
                });
                self.for_each(dancers, |world, target| world.soul_strike(target, power));
            }
            _ => {}
        }
    }
}
