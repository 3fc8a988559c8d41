//! The signs that all puzzles share, so that a player learns them once.

use std::f32::consts::{FRAC_PI_2, PI};

use eden_rules::content::Content;
use eden_rules::map::Ground;
use eden_rules::story::Offer;
use eden_rules::{Area, Tile};
use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::{Color, Figure, Layer, Paint, Quad, Sprite};

use super::art::Art;
use super::{TILE, feet};
use crate::effects::Brush;
use crate::effects::colors::{CREAM, GOLD, LAMPLIGHT, SHADE};

/// Where the pieces are drawn, and what they may know.
pub struct Table<'a, 'brush> {
    pub brush: &'a mut Brush<'brush>,
    pub content: &'a Content,
    pub ground: &'a Ground,
    pub art: &'a Art,
    /// The player's feet.
    pub player: Vec2,
    /// What the player would act on.
    pub focus: Option<Offer>,
    /// The board being drawn is in play.
    pub open: bool,
    /// It is in play, or has been.
    pub begun: bool,
    /// Where light has reached a house, whose windows then answer.
    pub kindled: Vec<Vec2>,
}

impl Table<'_, '_> {
    /// From 0 to 3 pixels, slowly.
    pub fn bob(&self, at: Vec2) -> f32 {
        pulse(self.brush.seconds + at.x * 0.01, 0.7) * 3.0
    }

    /// A breathing circle: something is wanted here.
    pub fn beckon(&mut self, at: Vec2, color: Color) {
        let (breath, at) = (pulse(self.brush.seconds, 0.7), at - vec2(0.0, 6.0));
        let radii = vec2(14.0, 9.0) * (1.0 + 0.14 * breath);
        self.brush.circle(Layer::Floor, at + Vec2::Y, radii, 2.0, SHADE.faded(0.35));
        self.brush.circle(Layer::Floor, at, radii, 2.0, color.faded(0.95 - 0.35 * breath));
        self.brush.light(at, 30.0, LAMPLIGHT.faded(0.85));
    }

    /// A bubble with a picture of what is wanted.
    pub fn want(&mut self, at: Vec2, picture: Sprite) {
        let at = at - vec2(0.0, self.bob(at));
        self.brush.shine(Layer::Danger, self.art.bubble, at, Color::WHITE);
        self.brush.shine(Layer::Danger, picture.centered(), at - vec2(0.0, 12.0), Color::WHITE);
    }

    /// A picture at the edge of the screen, on the way to a place beyond it.
    pub fn point_to(&mut self, place: Vec2, picture: Sprite) {
        let (center, room) = (self.brush.canvas.center(), self.brush.canvas.size() / 2.0 - vec2(26.0, 58.0));
        if self.brush.canvas.shows(place, -8.0) {
            return;
        }
        let way = place - center;
        let (at, way) = (center + way / (way.abs() / room).max_element(), way.normalize_or_zero());
        let disc = Quad::figure(Figure::disc(13.0), at, Paint::Solid, SHADE.faded(0.75));
        self.brush.canvas.add(Layer::Top, disc.rimmed(GOLD, 1.0));
        self.brush.shine(Layer::Top, picture.centered(), at, Color::WHITE);
        let arrow = Quad::sprite(self.brush.shapes.chevron, at + way * (16.0 + self.bob(Vec2::ZERO))).facing(way);
        self.brush.canvas.add(Layer::Top, arrow.tinted(GOLD).unlit());
    }

    /// A lamp's pool of colour, and its glow.
    pub fn shine(&mut self, at: Vec2, reach: f32, color: Color) {
        self.brush.light(at, reach, LAMPLIGHT.mix(color, 0.25));
        self.brush.glow(at, 10.0 + reach * 0.3, color.faded(0.22));
    }

    pub fn wisp(&mut self, at: Vec2, color: Color) {
        self.brush.shine(Layer::Danger, self.brush.shapes.wisp.looped(self.brush.seconds + at.x.abs()), at, color);
        self.brush.glow(at, 18.0, color.faded(0.35));
    }

    pub fn piece(&mut self, sprite: Sprite, at: Tile) {
        self.brush.stand(sprite, feet(at));
    }

    /// A row of beads, of which `filled` are full.
    pub fn pips(&mut self, at: Vec2, filled: usize, count: usize, color: Color) {
        for pip in 0..count {
            let corner = at + vec2(pip as f32 * 6.0 - count as f32 * 3.0, -3.0);
            self.brush.canvas.add(Layer::Top, Quad::rectangle(corner, Vec2::splat(6.0), SHADE.faded(0.85)));
            let color = if pip < filled { color } else { color.faded(0.25) };
            self.brush.canvas.add(Layer::Top, Quad::rectangle(corner + 1.0, Vec2::splat(4.0), color));
        }
    }

    /// A ring on the ground that fills clockwise.
    pub fn dial(&mut self, at: Vec2, radius: f32, share: f32) {
        self.brush.circle(Layer::Floor, at, Vec2::splat(radius + 1.0), 4.0, SHADE.faded(0.35));
        let half_arc = PI * share.clamp(0.0, 1.0);
        let arc = Quad::figure(Figure::Round { inner: radius - 2.0, outer: radius, half_arc }, at, Paint::Solid, GOLD);
        self.brush.canvas.add(Layer::Floor, arc.aimed(half_arc - FRAC_PI_2));
    }

    /// Dots at the corners of the tiles about the player, where a piece can be set down.
    pub fn grid(&mut self, area: Area) {
        let near = Area::around(Tile::of(self.player / TILE), 5);
        for tile in near.tiles().filter(|&tile| area.contains(tile) && self.ground.is_clear(tile)) {
            let corner = tile.centre() * TILE - TILE / 2.0;
            let color = CREAM.faded(0.6 - corner.distance(self.player) / 220.0);
            self.brush.canvas.add(Layer::Ground, Quad::rectangle(corner - 1.0, Vec2::splat(2.0), color));
        }
    }

    pub fn outline(&mut self, area: Area, color: Color) {
        let (low, high) = (area.from.centre() * TILE - TILE / 2.0, area.to.centre() * TILE + TILE / 2.0);
        let corners = [low, vec2(high.x, low.y), high, vec2(low.x, high.y), low];
        corners.windows(2).for_each(|side| self.brush.dotted(Layer::Floor, side[0], side[1], color.faded(0.7)));
    }
}
