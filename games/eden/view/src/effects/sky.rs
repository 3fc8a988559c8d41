//! The far view that a peak lifts our eyes to: a sky, ridges and the village above the clouds. The sun never shows.

use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::{Color, Layer, Quad, Sprite};

use super::brush::{Brush, chance};
use super::colors::{CREAM, GOLD, HALO, RAINBOW, SHADE};

/// The rows that the whole sky takes.
pub const SKY_HEIGHT: f32 = 170.0;

#[derive(Clone, Copy)]
pub struct Sky {
    /// From the top down to the horizon.
    pub colors: [Color; 3],
    /// How much of it has come into the picture, from 0 to 1.
    pub shown: f32,
    /// How bright the rim along the ridges is.
    pub rim: f32,
    /// How clear the far village is.
    pub village: f32,
}

impl Sky {
    pub fn draw(self, brush: &mut Brush<'_>) {
        if self.shown <= 0.0 {
            return;
        }
        let ([top, middle, low], layer) = (self.colors, Layer::Danger);
        let (corner, width) = (brush.canvas.corner() - 2.0, brush.canvas.size().x + 4.0);
        let horizon = (corner.y + SKY_HEIGHT * self.shown - 30.0 * (1.0 - self.shown)).round();
        let (zenith, near) = (horizon - SKY_HEIGHT - 2.0, top.mix(SHADE, 0.55));
        brush.canvas.add(layer, Quad::rectangle(vec2(corner.x, zenith), vec2(width, SKY_HEIGHT), middle));
        brush.band(layer, zenith, zenith + 70.0, top);
        brush.band(layer, horizon - 40.0, zenith + 55.0, low);
        for star in 0..60 {
            let place = vec2(chance(star, 60), chance(star, 61).powi(2));
            let color = CREAM.faded(pulse(brush.seconds + star as f32, 0.3) * (1.0 - place.y));
            brush
                .canvas
                .add(layer, Quad::rectangle(vec2(corner.x, zenith) + place * vec2(width, 80.0), Vec2::ONE, color));
        }
        let source = vec2(corner.x + width * 0.72, horizon - 20.0);
        for ray in 0..9 {
            let way = Vec2::from_angle(-2.9 + ray as f32 * 0.32 + chance(ray, 62) * 0.15);
            let color = HALO.faded(self.rim * (0.1 + 0.14 * pulse(brush.seconds + ray as f32 * 3.0, 0.12)));
            brush.shaft(layer, source, source + way * 600.0, 22.0 + 30.0 * chance(ray, 63), color);
        }
        for cloud in 0..8 {
            let across = (chance(cloud, 64) * 900.0 + brush.seconds * (2.0 + cloud as f32 * 0.5)) % 900.0 - 110.0;
            let at = vec2(corner.x + across, zenith + 36.0 + cloud as f32 * 10.0);
            let quad = Quad::sprite(brush.shapes.mist.frame(cloud), at).scaled(vec2(1.5, 0.5));
            brush.canvas.add(layer, quad.tinted(low.mix(CREAM, 0.3).faded(0.55)).unlit());
        }
        self.far_village(brush, vec2(source.x, horizon - 92.0));
        for (rank, (rise, haze)) in [(40.0, 0.3), (22.0, 0.55), (6.0, 0.8)].into_iter().enumerate() {
            let (ridge, shift) =
                (brush.shapes.ridge.frame(rank as u32), rank as f32 * 130.0 + corner.x * 0.05 * rank as f32);
            let color = middle.mix(near, haze);
            row(brush, ridge, vec2(shift, horizon - rise - 1.0), GOLD.faded(self.rim * (1.2 - haze)));
            row(brush, ridge, vec2(shift, horizon - rise), color);
            brush.canvas.add(layer, Quad::rectangle(vec2(corner.x, horizon - rise), vec2(width, rise), color));
            brush.band(layer, horizon - rise + 6.0, horizon - rise - 20.0, low.mix(middle, 0.5).faded(0.4));
        }
        row(brush, brush.shapes.treeline, vec2(corner.x * 0.4, horizon + 4.0), near);
        brush.band(layer, horizon + 4.0, horizon + 30.0, near);
    }

    fn far_village(self, brush: &mut Brush<'_>, at: Vec2) {
        let (skyline, at) = (brush.shapes.skyline, at + vec2(0.0, (brush.seconds * 0.6).sin() * 1.5));
        for (index, color) in RAINBOW.into_iter().enumerate() {
            let radii = Vec2::splat(96.0 - index as f32 * 3.0);
            let quad = Quad::figure(
                madang_stage::Figure::Round { inner: radii.x - 3.0, outer: radii.x, half_arc: 1.5 },
                at + vec2(0.0, 22.0),
                madang_stage::Paint::Solid,
                color.faded(0.3 * self.village),
            );
            brush.canvas.add(Layer::Danger, quad.aimed(-std::f32::consts::FRAC_PI_2));
        }
        for offset in [Vec2::X, -Vec2::X, -Vec2::Y] {
            brush.shine(Layer::Danger, skyline, at + offset, CREAM.faded(self.village));
        }
        brush.shine(Layer::Danger, skyline, at, self.colors[0].mix(self.colors[1], 0.45).faded(self.village));
    }
}

/// Repeats a sprite across the picture, moved left by `place.x`, on the row `place.y`.
fn row(brush: &mut Brush<'_>, sprite: Sprite, place: Vec2, color: Color) {
    let left = brush.canvas.corner().x - 2.0 - place.x.rem_euclid(sprite.size.x.max(1.0));
    for index in 0..4 {
        brush.shine(Layer::Danger, sprite, vec2(left.floor() + index as f32 * sprite.size.x, place.y), color);
    }
}
