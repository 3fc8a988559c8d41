use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, pulse};
use madang_stage::{Color, Figure, Layer, Paint, Quad};
use survivors_rules::content::{Creature, STEP};
use survivors_rules::run::{Act, Body, Boss, Enemy, Fate, Hold, Role};

use super::{Picture, presence, px};
use crate::palette::{BLOOD, CYAN, GOLD, INK, JADE, ORANGE, POISON, VIOLET};

const FLASH_STEPS: u32 = 3;
/// More hits than this at once share their brightness, or a horde would strobe.
const FULL_FLASHES: f32 = 5.0;
const SQUASH_STEPS: u32 = 6;
/// How far a hit squeezes a body, in units, whatever its size.
const SQUASH: f32 = 2.0;
const STRIKE_STEPS: u32 = 14;
/// Bosses walk over houses, and are sorted this much nearer so that none hides them.
const IN_FRONT: f32 = 110.0;
const LEAP_HEIGHT: f32 = 70.0;
const FLYING_HEIGHT: f32 = 26.0;

impl Picture<'_> {
    pub(super) fn enemies(&mut self) {
        let (seconds, clock) = (self.seconds(), self.run.clock);
        let is_flashing = |enemy: &&Enemy| enemy.body.steps_since_hit(clock).is_some_and(|steps| steps < FLASH_STEPS);
        let flashing = self.run.enemies.iter().filter(is_flashing).count();
        let strength = (FULL_FLASHES / flashing as f32).clamp(0.12, 1.0);
        for enemy in &self.run.enemies {
            let at = self.between(enemy.body.previous, enemy.body.position);
            if self.canvas.shows(at, 48.0) && enemy.act != Act::Submerged {
                self.enemy(enemy, at, seconds, strength);
            }
        }
        for grave in &self.run.graves {
            let stirring = 0.3 + 0.3 * pulse(seconds, 2.0);
            let mound = Quad::figure(Figure::disc(8.0), px(grave.position), Paint::Edged, VIOLET.faded(stirring));
            self.canvas.add(Layer::Floor, mound.scaled(vec2(1.0, 0.5)));
        }
    }

    fn enemy(&mut self, enemy: &Enemy, at: Vec2, seconds: f32, flash: f32) {
        let (art, body, clock) = (self.art.enemy(enemy.species), &enemy.body, self.run.clock);
        let feet = at + vec2(0.0, px(body.radius) * 0.7);
        let hold = body.status.hold(clock);
        let own_time = seconds + (body.uid % 64) as f32 * 0.037;
        let mut scale = body.radius / art.radius;
        let sprite = match (enemy.act, art.attack, art.swollen) {
            (Act::WindingUp, Some(attack), _) => attack.frame(0),
            (Act::Dashing, Some(attack), _) => attack.frame(1),
            (.., Some((swollen, drawn_at))) if enemy.swollen => {
                scale /= drawn_at;
                swollen.looped(own_time)
            }
            _ if matches!(hold, Some(Hold::Stunned | Hold::Rooted)) => art.walk,
            _ => art.walk.looped(own_time),
        };
        let mut quad = match hold {
            Some(Hold::Dancing) => {
                Quad::sprite(sprite, feet - Vec2::Y * 5.0 * pulse(own_time, 4.0)).mirrored(pulse(seconds, 1.0) > 0.5)
            }
            Some(Hold::Carried) => Quad::sprite(sprite.centered(), feet - Vec2::Y * 18.0).turned(own_time * 9.0),
            _ => Quad::sprite(sprite, feet).mirrored(body.facing.x < 0.0),
        };
        if enemy.risen {
            quad = quad.tinted(VIOLET.faded(0.85));
        }
        self.shadow(feet, px(body.radius) + 1.0);
        self.canvas.stand(self.marked(quad.scaled(Vec2::splat(scale)), body, flash), feet.y);

        let height = sprite.origin.y * scale;
        if hold == Some(Hold::Stunned) {
            self.canvas
                .add(Layer::Effects, Quad::sprite(self.art.fx.stun.looped(own_time), feet - Vec2::Y * (height + 2.0)));
        }
        if enemy.elite {
            let ring = Quad::figure(Figure::ring(px(body.radius) + 7.0, 2.0), feet, Paint::Solid, GOLD);
            self.canvas.add(Layer::Floor, ring.scaled(vec2(1.0, 0.45)));
            self.canvas.light(at, 52.0, Color::WHITE);
            self.health_bar(Layer::Effects, feet + Vec2::Y * 9.0, vec2(26.0, 2.0), body.hp / body.max_hp, GOLD);
        }
    }

    /// Adds the flash and squash of a hit, or else the colour of what ails it.
    #[inline]
    fn marked(&self, quad: Quad, body: &Body, flash: f32) -> Quad {
        let (clock, status) = (self.run.clock, &body.status);
        // The clock stands still at the end, and a flash would stay with it.
        match body.steps_since_hit(clock).filter(|_| self.run.ending.is_none()) {
            Some(steps) if steps < SQUASH_STEPS => {
                let squash = (SQUASH / body.radius).min(0.25) * (1.0 - steps as f32 / SQUASH_STEPS as f32);
                let flash = Color::WHITE.faded(if steps < FLASH_STEPS { flash * self.flash } else { 0.0 });
                quad.scaled(vec2(1.0 + squash, 1.0 - squash)).flashed(flash)
            }
            _ if clock < status.burning_until => quad.flashed(ORANGE.faded(0.2)),
            _ if clock < status.poisoned_until => quad.flashed(POISON.faded(0.18)),
            _ if clock < status.slowed_until => quad.flashed(CYAN.faded(0.18)),
            _ if clock < status.hasted_until => quad.flashed(BLOOD.faded(0.15)),
            _ => quad,
        }
    }

    pub(super) fn health_bar(&mut self, layer: Layer, center: Vec2, size: Vec2, share: f32, color: Color) {
        let corner = (center + 0.5).floor() - vec2(size.x / 2.0, 1.0);
        self.canvas.add(layer, Quad::rectangle(corner - 1.0, size + 2.0, INK));
        self.canvas.add(layer, Quad::rectangle(corner, size.with_x((size.x * share.clamp(0.0, 1.0)).ceil()), color));
    }

    pub(super) fn bosses(&mut self) {
        for boss in &self.run.bosses {
            self.boss(boss);
        }
    }

    fn boss(&mut self, boss: &Boss) {
        let (body, clock) = (&boss.body, self.run.clock);
        let at = self.between(body.previous, body.position);
        let feet = at + vec2(0.0, px(body.radius) * 0.8);
        let (idle, attack) = self.art.boss(boss.kind).phases[usize::from(boss.phase)];
        let sprite = match boss.struck_at {
            Some(struck) if clock - struck.min(clock) < STRIKE_STEPS => attack.frame(1),
            _ if boss.is_winding_up(clock) => attack.frame(0),
            _ => idle.frame(self.run.beats(self.content) as u32),
        };
        let flying = self.content[boss.kind].phases[usize::from(boss.phase)].flying;
        let lift = match boss.travel {
            Some(travel) if travel.leap => arch(travel.progress(clock)) * LEAP_HEIGHT,
            _ if flying => FLYING_HEIGHT + 4.0 * pulse(self.seconds(), 0.5),
            _ => 0.0,
        };
        if boss.role != Role::Clone {
            self.shadow(feet, sprite.size.x.min(80.0) * 0.42);
        }
        let arrival = presence(clock.saturating_sub(body.born_at) / 4, u32::MAX);
        let fixed = self.content[boss.kind].speed == 0.0;
        let quad = Quad::sprite(sprite, feet - Vec2::Y * lift).mirrored(!fixed && body.facing.x < 0.0).faded(arrival);
        // A boss is hit all the time, so its flash is faint: a full one would strobe.
        self.canvas.stand(self.marked(quad, body, 0.22), feet.y + IN_FRONT);
        self.canvas.light(at - Vec2::Y * (16.0 + lift), 110.0, Color::WHITE);
        if boss.aura > 0.0 && self.run.ending.is_none_or(|ending| ending.fate != Fate::Cleared) {
            let radius = px(boss.aura);
            let aura = Quad::figure(Figure::disc(radius), at, Paint::Edged, Color::hex(0x8662b8).faded(0.45));
            self.canvas.add(Layer::Floor, aura.rimmed(VIOLET, 1.0));
            let inward = (1.0 - (self.seconds() * 0.5).fract()) * radius.min(400.0);
            self.canvas.add(Layer::Floor, Quad::figure(Figure::ring(inward, 1.0), at, Paint::Solid, VIOLET.faded(0.4)));
        }
    }

    pub(super) fn ally(&mut self) {
        let Some(ally) = &self.run.ally else { return };
        let feet = self.between(ally.previous, ally.position) + vec2(0.0, 5.0);
        let since_strike = ally.struck_at.map_or(u32::MAX, |struck| self.run.clock.saturating_sub(struck));
        let striking = match ally.who {
            Creature::Enemy(species) => self.art.enemy(species).attack,
            Creature::Boss(boss) => Some(self.art.boss(boss).phases[0].1),
        };
        let walking = self.art.figure(ally.who).looped(ally.age as f32 * STEP);
        let sprite = striking.filter(|_| since_strike < STRIKE_STEPS).map_or(walking, |attack| attack.frame(1));
        let shown = presence(ally.age, ally.life);
        let ring = Quad::figure(Figure::ring(sprite.size.x * 0.55, 2.0), feet, Paint::Solid, JADE.faded(shown));
        self.canvas.add(Layer::Floor, ring.scaled(vec2(1.0, 0.45)));
        let quad = Quad::sprite(sprite, feet).mirrored(ally.facing.x < 0.0).unlit().flashed(JADE.faded(0.35));
        self.canvas.add(Layer::Actors, quad.faded(shown * 0.9));
        // The seal over its head tells it from its wild kin without colour.
        let seal = feet - Vec2::Y * (walking.origin.y + 8.0 + 2.0 * pulse(self.seconds(), 1.0));
        self.canvas.add(Layer::Effects, Quad::sprite(self.art.fx.seal, seal).faded(shown));
    }
}
