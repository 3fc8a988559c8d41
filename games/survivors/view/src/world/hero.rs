use std::f32::consts::{FRAC_PI_2, PI, TAU};

use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::{Color, Figure, Layer, Paint, Quad};
use survivors_rules::content::STEP;
use survivors_rules::run::{Act, Fate};
use survivors_rules::{Content, Run};

use super::{Picture, px};
use crate::palette::{self, BLOOD, CYAN, HANJI, INK, ORANGE, PALE_GOLD};

const FEET: Vec2 = vec2(0.0, 6.0);
const RING: f32 = 16.0;
/// The ring lies on the ground, so it is seen flattened.
const FLAT: Vec2 = vec2(1.0, 0.62);
const HURT_STEPS: u32 = 8;
/// Enemies within this many units crowd the player, the more the nearer; so many at arm's length are a full crowd.
const ELBOW_ROOM: f32 = 110.0;
const FULL_CROWD: f32 = 9.0;

/// From 0 in the open to 1 in the thick of a horde.
pub(super) fn crowding(run: &Run) -> f32 {
    let gaps = run.enemies.iter().map(|enemy| enemy.body.position.distance(run.player.position));
    (gaps.map(|gap| (1.0 - gap / ELBOW_ROOM).max(0.0)).sum::<f32>() / FULL_CROWD).min(1.0)
}

/// How many a burst would catch now.
pub fn in_reach(run: &Run) -> usize {
    let above_ground = run.enemies.iter().filter(|enemy| enemy.act != Act::Submerged).map(|enemy| &enemy.body);
    let bodies = above_ground.chain(run.bosses.iter().map(|boss| &boss.body));
    bodies.filter(|body| body.position.distance(run.player.position) < run.stats().burst_radius + body.radius).count()
}

/// The share that is left of the immunity which an offer gives while the world runs on.
pub fn shelter_left(content: &Content, run: &Run) -> Option<f32> {
    let offer = run.offer.as_ref().filter(|offer| !offer.pauses && offer.ticks < content.cards.immune_ticks)?;
    Some(1.0 - offer.ticks as f32 / content.cards.immune_ticks as f32)
}

impl Picture<'_> {
    /// Dims the horde and the weapons just behind the player. Warnings are drawn over it.
    pub(super) fn clearing(&mut self, crowding: f32) {
        for (radius, paint, strength) in [(54.0, Paint::Soft, 0.85), (21.0, Paint::Solid, 0.3)] {
            let shade = Quad::figure(
                Figure::disc(radius),
                self.player() - Vec2::Y * 2.0,
                paint,
                INK.faded(strength * crowding),
            );
            self.canvas.add(Layer::Danger, shade);
        }
    }

    pub(super) fn hero(&mut self, crowding: f32) {
        let (player, art, seconds) = (&self.run.player, self.art.hero(self.run.character), self.seconds());
        let feet = self.player() + FEET;
        self.shadow(feet, 8.0);
        let sprite = match self.run.ending {
            Some(ending) if matches!(ending.fate, Fate::Died(_)) => art.fall.through(ending.progress() * 3.0),
            Some(ending) => art.idle.looped(ending.ticks as f32 * STEP),
            None if player.still => art.still.looped(seconds),
            None if player.idle > 0 => art.idle.looped(seconds),
            None => art.walk.looped(seconds),
        };
        let alive = self.run.ending.is_none();
        if alive {
            self.taegeuk_ring(feet - Vec2::Y);
        }
        let hurt = alive && player.hurt_at.is_some_and(|at| self.run.clock.saturating_sub(at) < HURT_STEPS);
        let figure = |at: Vec2| Quad::sprite(sprite, at).mirrored(player.facing.x < 0.0).unlit();
        // Nothing else has a pale outline, and a black hat needs one at night.
        for side in [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y] {
            self.canvas.add(Layer::Top, figure(feet + side).flashed(Color::WHITE).faded(0.25 + 0.75 * crowding));
        }
        self.canvas.add(Layer::Top, figure(feet).flashed(BLOOD.faded(if hurt { 0.75 } else { 0.0 })));
        if let Some(left) = shelter_left(self.content, self.run) {
            let at = self.player() - Vec2::Y * 4.0;
            let shield = Figure::Round { inner: 23.0, outer: 25.0, half_arc: PI * left };
            self.canvas.add(Layer::Top, Quad::figure(Figure::disc(24.0), at, Paint::Edged, PALE_GOLD.faded(0.3)));
            self.canvas.add(Layer::Top, Quad::figure(shield, at, Paint::Solid, PALE_GOLD).facing(-Vec2::Y));
        }
        if alive {
            self.health_bar(
                Layer::Top,
                feet + Vec2::Y * 16.0,
                vec2(30.0, 3.0),
                player.hp / self.run.stats().max_hp,
                Color::hex(0xf05a50),
            );
        }
    }

    /// Yin on the left and yang on the right; the needle swings from the front, and resonance closes a circle round it.
    fn taegeuk_ring(&mut self, at: Vec2) {
        let (gauge, rules, seconds) = (&self.run.gauge, &self.content.gauge, self.seconds());
        let arc = |outer: f32, width: f32, middle: f32, half_arc: f32, color: Color| {
            let figure = Figure::Round { inner: outer - width, outer, half_arc };
            Quad::figure(figure, at, Paint::Solid, color).aimed(middle).scaled(FLAT)
        };
        let lean = gauge.value / rules.limit;
        let charge = (gauge.resonance / rules.burst.resonance).min(1.0);
        let soul = palette::of_soul(&self.content[self.run.soul]);
        let beat = if gauge.armed { pulse(seconds, 2.0) } else { 0.0 };
        for quad in [
            arc(RING + 1.0, 5.0, 0.0, PI, INK.faded(0.6)),
            arc(RING, 3.0, PI, FRAC_PI_2, CYAN.faded(0.65 - 0.35 * lean)),
            arc(RING, 3.0, 0.0, FRAC_PI_2, ORANGE.faded(0.65 + 0.35 * lean)),
            arc(
                RING + 3.5 + beat,
                2.0 + beat,
                FRAC_PI_2,
                PI * charge,
                if gauge.armed { soul.mix(HANJI, beat) } else { HANJI.faded(0.8) },
            ),
        ] {
            self.canvas.add(Layer::Top, quad);
        }

        let on_ring = |lean: f32| at + Vec2::from_angle(FRAC_PI_2 - lean * TAU * 0.36) * (RING - 1.5) * FLAT;
        if gauge.drift.abs() > 1.0 {
            for (ahead, size) in [(0.16, 2.0), (0.28, 1.0)] {
                let mark = on_ring(lean + ahead * gauge.drift.signum());
                self.canvas.add(Layer::Top, Quad::rectangle(mark - size / 2.0, Vec2::splat(size), Color::WHITE));
            }
        }
        let needle = Quad::figure(Figure::disc(3.2), on_ring(lean), Paint::Solid, Color::WHITE);
        self.canvas.add(Layer::Top, needle.rimmed(INK, 1.0));

        if self.run.player.still {
            let spread = (self.run.player.idle as f32 * STEP * 0.8).fract();
            self.canvas
                .add(Layer::Floor, arc(RING + 4.0 + 22.0 * spread, 1.5, 0.0, PI, HANJI.faded(0.7 * (1.0 - spread))));
        }
        if gauge.armed {
            let blast = Figure::disc(px(self.run.stats().burst_radius));
            let outline = Quad::figure(blast, self.player(), Paint::Edged, soul.faded(0.05 + 0.04 * beat));
            self.canvas.add(Layer::Floor, outline.rimmed(soul.faded(0.55 + 0.3 * beat), 1.0));
            self.canvas.glow(at - Vec2::Y * 8.0, 34.0, soul.faded(0.25 + 0.15 * beat));
        }
    }
}
