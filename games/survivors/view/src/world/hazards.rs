//! Warnings and hostile shots. A warning is drawn from the very shape that the rules will test.

use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::{Color, Figure, Layer, Paint, Quad, Sprite};
use survivors_rules::Shape;
use survivors_rules::content::HazardLook;
use survivors_rules::run::{Harm, Hazard};

use super::{Picture, UNITS_PER_PIXEL, presence, px, scattered};
use crate::palette::{DANGER, GOLD, HANJI, INK, MAGENTA};

const SKULL_SPACING: f32 = 48.0;
/// Shots' paths are drawn from this many units out, or together they would blot out the boss.
const UNDER_A_BOSS: f32 = 50.0;
const SAFE: Color = Color::hex(0xc4eca0);
/// Between the arrows that lead to safe ground, in pixels.
const STRIDE: f32 = 14.0;
const WATER: Color = Color::hex(0x5f8fd8);

/// A quad that covers exactly `shape`.
pub fn figure_of(shape: Shape, paint: Paint, color: Color) -> Quad {
    match shape {
        Shape::Circle { center, radius } => Quad::figure(Figure::disc(px(radius)), px(center), paint, color),
        Shape::Lane { from, to, width } => {
            let bar = Figure::Bar { size: px(vec2(from.distance(to), width)) };
            Quad::figure(bar, px(from.midpoint(to)), paint, color).facing(to - from)
        }
        Shape::Arc { center, radius, direction, angle } => {
            let sector = Figure::Round { inner: 0.0, outer: px(radius), half_arc: angle / 2.0 };
            Quad::figure(sector, px(center), paint, color).facing(direction)
        }
    }
}

impl Picture<'_> {
    pub(super) fn hazards(&mut self) {
        let run = self.run;
        if run.ending.is_some() {
            return;
        }
        for hazard in run.hazards.iter().filter(|hazard| hazard.is_shown(run.clock)) {
            let shape = hazard.shape.moved(hazard.moved * (self.blend - 1.0));
            if !self.canvas.shows(px(shape.center()), px(shape.extent())) {
                continue;
            }
            if hazard.is_active(run.clock) { self.active(hazard, shape) } else { self.warning(hazard, shape) }
        }
        self.quiz();
        self.current();
    }

    fn warning(&mut self, hazard: &Hazard, shape: Shape) {
        let due = hazard.warning(self.run.clock);
        // Many shots' paths at once would wall the screen off, and a common enemy's mark is a lesser danger.
        let (strength, rim) = match (hazard.look, hazard.harm) {
            (HazardLook::Path, _) => (0.2 + 0.3 * due, 0.0),
            (HazardLook::Arrival, _) | (_, Harm::Mark) => (0.55, 0.6),
            (_, Harm::Doom) => (0.45 + 0.3 * due, 1.0),
            _ => (0.75, 1.0),
        };
        let width = if hazard.is_lethal() { 3.0 } else { f32::ceil(rim) };
        let filled = if hazard.is_lethal() { 0.0 } else { due };
        let shape = match (hazard.look, shape) {
            (HazardLook::Path, Shape::Lane { from, to, width }) => {
                Shape::Lane { from: from.move_towards(to, UNDER_A_BOSS), to, width }
            }
            _ => shape,
        };
        let quad = figure_of(shape, Paint::Hatched(filled), DANGER.faded(strength));
        self.canvas.add(Layer::Danger, quad.rimmed(DANGER.mix(HANJI, (due - 0.8) * 4.0).faded(rim), width));
        if hazard.is_lethal() {
            self.skulls(shape);
            self.way_out(shape);
        }
    }

    /// A trail from a player on killing ground to the spot that the rules keep clear of it.
    fn way_out(&mut self, shape: Shape) {
        let Shape::Arc { center, direction, .. } = shape else { return };
        if shape.distance(self.run.player.position) > self.content.player.radius {
            return;
        }
        let refuge = px(center - direction.round() * self.content.boss_fights.refuge_radius);
        let (from, seconds) = (self.player(), self.seconds());
        let way = (refuge - from).normalize_or(Vec2::X);
        let spot = Figure::disc(11.0 + 3.0 * pulse(seconds, 2.0));
        self.canvas.add(Layer::Top, Quad::figure(spot, refuge, Paint::Solid, INK.faded(0.6)).rimmed(SAFE, 2.0));
        let strides = ((from.distance(refuge) - 40.0) / STRIDE).ceil().clamp(0.0, 12.0) as u8;
        for (width, color) in [(5.0, INK), (3.0, SAFE)] {
            for stride in (0..strides).map(f32::from) {
                let tip = from + way * (22.0 + STRIDE * (stride + (seconds * 3.0).fract()));
                for side in [way.perp(), -way.perp()] {
                    self.canvas.add(Layer::Top, Quad::line(tip + way, tip + (side - way) * 6.0, width, color));
                }
            }
        }
    }

    fn skulls(&mut self, shape: Shape) {
        let first = (self.canvas.corner() / SKULL_SPACING).floor();
        let count = (self.canvas.size() / SKULL_SPACING).ceil().as_uvec2() + 1;
        for (x, y) in (0..count.y).flat_map(|y| (0..count.x).map(move |x| (x as f32, y as f32))) {
            let cell = first + vec2(x, y);
            let at = (cell + vec2(cell.y.rem_euclid(2.0) / 2.0, 0.0)) * SKULL_SPACING;
            if shape.distance(at * UNITS_PER_PIXEL) < -16.0 {
                self.canvas.add(Layer::Danger, Quad::sprite(self.art.skull, at).unlit());
            }
        }
    }

    fn active(&mut self, hazard: &Hazard, shape: Shape) {
        let (fx, seconds, clock) = (&self.art.fx, self.seconds(), self.run.clock);
        let shown = presence(clock - hazard.lands_at + 3, hazard.ends_at.saturating_sub(hazard.lands_at) + 12);
        let (at, radius) = (px(shape.center()), px(shape.extent()));
        let color = match hazard.look {
            HazardLook::Wave | HazardLook::Whirlpool => WATER,
            HazardLook::Fire => Color::hex(0x962a36),
            _ => Color::hex(0x5c1446),
        };
        self.canvas.add(Layer::Floor, figure_of(shape, Paint::Solid, color.faded(0.6 * shown)));
        let mut strew = |sprite: Sprite, tint: Color| {
            let count = ((radius * radius * 2.0 / sprite.size.element_product().max(1.0)) as u32).clamp(3, 20);
            for index in 0..count {
                let spot = at + scattered(index, count, hazard.uid) * radius * 0.8;
                let quad = Quad::sprite(sprite.looped(seconds + index as f32 * 0.17), spot);
                self.canvas.add(Layer::Floor, quad.unlit().flashed(tint).faded(shown));
            }
        };
        match (hazard.look, shape) {
            (HazardLook::Wave, Shape::Lane { from, to, .. }) => {
                let crests = (px(from.distance(to)) / 13.0).ceil().max(1.0);
                for index in (0..crests as u32).map(|index| index as f32) {
                    let crest =
                        Quad::sprite(fx.wave.looped(seconds + index * 0.1), px(from.lerp(to, (index + 0.5) / crests)));
                    self.canvas.add(Layer::Danger, crest.unlit().mirrored(hazard.velocity.x < 0.0));
                }
            }
            (HazardLook::Whirlpool, _) => {
                let scale = Vec2::splat(radius * 2.0 / fx.whirlpool.size.x);
                self.canvas.add(
                    Layer::Floor,
                    Quad::sprite(fx.whirlpool.looped(seconds), at).unlit().scaled(scale).faded(shown),
                );
            }
            (HazardLook::Fire, _) => strew(fx.flame, DANGER.faded(0.55)),
            _ => strew(fx.mist, MAGENTA.faded(0.7)),
        }
        self.canvas.add(
            Layer::Danger,
            figure_of(shape, Paint::Hatched(0.0), DANGER.faded(0.2 * shown)).rimmed(DANGER.faded(shown), 1.0),
        );
    }

    /// The circles; the HUD puts the answers in them.
    fn quiz(&mut self) {
        let Some(quiz) = &self.run.quiz else { return };
        let left =
            quiz.judged_at.saturating_sub(self.run.clock) as f32 / (quiz.judged_at - quiz.asked_at).max(1) as f32;
        for circle in &quiz.circles {
            let (at, radius) = (px(circle.center), px(circle.radius));
            self.canvas.add(
                Layer::Danger,
                Quad::figure(Figure::disc(radius), at, Paint::Solid, INK.faded(0.45)).rimmed(HANJI, 2.0),
            );
            let clock =
                Figure::Round { inner: radius + 1.0, outer: radius + 4.0, half_arc: std::f32::consts::PI * left };
            self.canvas.add(Layer::Danger, Quad::figure(clock, at, Paint::Solid, GOLD).facing(-Vec2::Y));
        }
    }

    /// Streaks that show which way the water pushes, and arrows for the way it is about to.
    fn current(&mut self) {
        const STREAKS: u32 = 46;
        let Some(current) = self.run.current else { return };
        let (size, direction) = (self.canvas.size(), current.velocity.normalize_or_zero());
        for index in 0..STREAKS {
            let drifted = scattered(index, STREAKS, 0) * size * 1.3 + px(current.velocity) * self.seconds() * 2.5;
            let at = self.canvas.corner() + (drifted - self.canvas.corner()).rem_euclid(size);
            let color = Color::hex(0xa4ccf4).faded(0.25 + 0.3 * pulse(self.seconds() + index as f32 * 0.3, 0.7));
            self.canvas.add(Layer::Floor, Quad::line(at, at + direction * 18.0, 1.0, color));
        }
        if self.run.clock < current.turns_at {
            let next = current.next.normalize_or_zero();
            for step in (0..3u8).map(f32::from) {
                let tip = self.player() + next * (36.0 + 9.0 * step);
                let color = DANGER.faded(0.4 + 0.6 * pulse(self.seconds() - step * 0.12, 2.0));
                for side in [next.perp(), -next.perp()] {
                    self.canvas.add(Layer::Danger, Quad::line(tip, tip + (side - next) * 7.0, 2.0, color));
                }
            }
        }
    }

    pub(super) fn enemy_shots(&mut self) {
        for shot in &self.run.enemy_shots {
            let at = self.between(shot.previous, shot.position);
            let sprite = self.art.shot(shot.look).looped(self.seconds());
            self.canvas.add(
                Layer::Top,
                Quad::figure(Figure::disc(sprite.size.y / 2.0 + 2.0), at, Paint::Solid, DANGER.faded(0.55)),
            );
            self.canvas.add(Layer::Top, Quad::sprite(sprite, at).facing(shot.direction).unlit());
        }
    }
}
