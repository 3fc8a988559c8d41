use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::{Color, Figure, Layer, Paint, Quad, Sprite};
use survivors_rules::content::{Feature, Footprint, Placed};
use survivors_rules::run::PostState;

use super::{Picture, UNITS_PER_PIXEL, px};
use crate::palette::{GOLD, ORANGE, PALE_GOLD};

/// The tallest prop rises this far above its place.
const PROP_REACH: f32 = 120.0;
const LAMPLIGHT: Color = Color::hex(0xffe2b0);

impl Picture<'_> {
    pub(super) fn scenery(&mut self) {
        let (low, high) = (self.canvas.corner() - PROP_REACH, self.canvas.corner() + self.canvas.size() + PROP_REACH);
        for placed in self.run.props_in(self.content, low * UNITS_PER_PIXEL, high * UNITS_PER_PIXEL) {
            let (at, prop) = (px(placed.position), &self.content[placed.prop]);
            let sprite = match prop.feature {
                Some(feature) => self.feature(placed, feature),
                None => self.art.prop(placed.prop),
            };
            if matches!(prop.footprint, Some(Footprint::Box { .. })) && sprite.glows {
                self.canvas.light(at + vec2(0.0, 16.0), 76.0, LAMPLIGHT);
            }
            self.canvas.add(Layer::Actors, Quad::sprite(sprite, at).faded(self.see_through(sprite, at)));
        }
        for lantern in &self.run.lanterns {
            let at = px(lantern.position);
            let risen = ((self.run.clock - lantern.born_at.min(self.run.clock)) as f32 / 20.0).min(1.0);
            self.canvas.add(Layer::Actors, Quad::sprite(self.art.lantern.looped(self.seconds()), at).faded(risen));
            self.canvas.light(at, 56.0 * risen, LAMPLIGHT);
            self.canvas.glow(at - vec2(0.0, 13.0), 16.0 + 2.0 * pulse(self.seconds(), 1.3), ORANGE.faded(0.35 * risen));
        }
    }

    /// A prop thins out as the player nears its far side, where it would hide them and what chases them.
    fn see_through(&self, sprite: Sprite, at: Vec2) -> f32 {
        let hidden = self.player() - (at - sprite.origin + vec2(sprite.size.x, sprite.origin.y) / 2.0);
        let gap = (hidden.abs() - vec2(sprite.size.x, sprite.origin.y) / 2.0).max_element();
        let behind = ((at.y - self.player().y) / 8.0).clamp(0.0, 1.0);
        1.0 - 0.55 * behind * (1.0 - gap / 14.0).clamp(0.0, 1.0) * f32::from(sprite.origin.y > 30.0)
    }

    fn feature(&mut self, placed: Placed, feature: Feature) -> Sprite {
        let (at, radius, sprite) = (px(placed.position), px(feature.radius()), self.art.prop(placed.prop));
        let mut reach = |color: Color, fill: f32| {
            let ring = Quad::figure(Figure::disc(radius), at, Paint::Edged, color.faded(fill));
            self.canvas.add(Layer::Floor, ring.rimmed(color.faded(fill * 2.0), 1.0));
        };
        match (feature, self.run.post_state(placed.position)) {
            (Feature::Brazier { .. }, _) => {
                reach(GOLD, 0.06);
                self.canvas.light(at, radius * 1.6, LAMPLIGHT);
                self.canvas.glow(at - vec2(0.0, 16.0), 26.0, ORANGE.faded(0.4));
                sprite.looped(self.seconds())
            }
            (Feature::Post { .. }, PostState::Lit) => {
                reach(GOLD, 0.26);
                self.canvas.light(at, radius * 1.6, LAMPLIGHT);
                self.canvas.glow(at - vec2(0.0, 28.0), 30.0, PALE_GOLD.faded(0.3));
                sprite.frame(1)
            }
            (Feature::Post { .. }, PostState::Ready) => {
                reach(PALE_GOLD, 0.07);
                sprite.frame(1)
            }
            (Feature::Post { .. }, PostState::Dark) => sprite,
        }
    }
}
