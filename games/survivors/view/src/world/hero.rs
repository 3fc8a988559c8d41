use std::f32::consts::{FRAC_PI_2, PI, TAU};

use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::{Color, Figure, Layer, Paint, Quad};
use survivors_rules::content::STEP;
use survivors_rules::run::Fate;

use super::{Picture, px};
use crate::palette::{self, BLOOD, CYAN, HANJI, INK, ORANGE};

const FEET: Vec2 = vec2(0.0, 6.0);
const RING: f32 = 16.0;
/// The ring lies on the ground, so it is seen flattened.
const FLAT: Vec2 = vec2(1.0, 0.62);
const HURT_STEPS: u32 = 8;

impl Picture<'_> {
    pub(super) fn hero(&mut self) {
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
        let quad = Quad::sprite(sprite, feet).mirrored(player.facing.x < 0.0).unlit();
        self.canvas.add(Layer::Top, quad.flashed(BLOOD.faded(if hurt { 0.75 } else { 0.0 })));
        if alive {
            self.health_bar(
                Layer::Top,
                feet + Vec2::Y * 15.0,
                24.0,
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
