//! The air of a region: mist, motes, wind, rays and the forest's fog.

use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, pulse};
use madang_stage::{Color, Layer, Paint, Quad};

use super::climate::{Air, Climate};
use crate::effects::colors::{CREAM, DAWN, NIGHT, SHADE, SONG};
use crate::effects::{Brush, WIND, chance};

/// Drifting things wrap round in a field a little larger than the picture.
const FIELD: Vec2 = vec2(960.0, 560.0);
const FOG: Color = Color::hex(0x34486c);

pub struct Weather<'a> {
    pub climate: &'a Climate,
    /// How far the region has woken, from 0 to 1.
    pub dawn: f32,
    /// A gust, from 0 to 1.
    pub gust: f32,
}

/// Where the drifting thing `index` is, once it has come this far.
fn adrift(brush: &Brush<'_>, index: u32, salt: u32, travel: Vec2) -> Vec2 {
    let corner = brush.canvas.center() - FIELD / 2.0;
    corner + (vec2(chance(index, salt), chance(index, salt + 1)) * FIELD + travel - corner).rem_euclid(FIELD)
}

impl Weather<'_> {
    fn now(&self, [before, after]: [Color; 2]) -> Color {
        before.mix(after, self.dawn)
    }

    /// Sets the light by which everything else is drawn.
    pub fn grade(&self, brush: &mut Brush<'_>) {
        brush.canvas.ambient = self.now(self.climate.ambient);
        brush.canvas.backdrop = NIGHT;
        brush.canvas.range = [NIGHT, if self.climate.is_forest() { Color::hex(0xfff0dc) } else { Color::WHITE }];
    }

    /// Goes under the effects, over the actors.
    pub fn veil(&self, brush: &mut Brush<'_>) {
        let (seconds, mist) = (brush.seconds, self.now(self.climate.mist));
        for index in 0..14 {
            let pace = 3.0 + 5.0 * chance(index, 12);
            let way = if self.climate.air == Air::Incense { vec2(0.3, -0.8) } else { vec2(1.0, -0.1) };
            let at = adrift(brush, index, 10, way * pace * seconds);
            let quad = Quad::sprite(brush.shapes.mist.frame(index), at).scaled(vec2(2.0, 2.0 - (index % 2) as f32));
            let quad = quad.tinted(mist).unlit();
            // In a region that stays dark, mist over a lantern would grey out whoever holds it.
            let is_dark = self.climate.ambient[1].0[3] < 0xe0;
            brush.canvas.add(Layer::Effects, if is_dark { quad.parted_by_light() } else { quad });
        }
        if self.climate.is_forest() {
            fog(brush, 1.0 - (self.dawn * 2.0 - 1.0).max(0.0));
        }
        if !matches!(self.climate.air, Air::Ash | Air::Stars | Air::Steam) {
            self.rays(brush);
        }
        let (top, height) = (brush.canvas.corner().y - 2.0, brush.canvas.size().y);
        brush.band(Layer::Effects, top, top + height * 0.6, self.now(self.climate.glare));
        brush.canvas.wash(Layer::Effects, Paint::Edged, SHADE.faded(0.34 - 0.22 * self.dawn));
    }

    fn rays(&self, brush: &mut Brush<'_>) {
        let color = if self.climate.air == Air::Crystal { SONG } else { DAWN };
        let (corner, size) = (brush.canvas.corner(), brush.canvas.size());
        for ray in 0..5 {
            let across = (chance(ray, 20) * 1100.0 - corner.x * 0.6).rem_euclid(1100.0) - 360.0;
            let strength = pulse(brush.seconds + ray as f32 * 7.0, 0.06) * 0.16 * self.dawn;
            let (top, width) = (corner + vec2(across, -40.0), 40.0 + 60.0 * chance(ray, 21));
            brush.shaft(Layer::Effects, top, top + vec2(0.6, 1.0) * (size.y + 90.0), width, color.faded(strength));
        }
    }

    /// Goes last, since it is the first to give way when particles run short.
    pub fn drift(&self, brush: &mut Brush<'_>) {
        let (seconds, air) = (brush.seconds, self.climate.air);
        let (few, many, velocity) = match air {
            Air::Ash => (7.0, 16.0, vec2(1.0, -4.0)),
            Air::Incense => (24.0, 60.0, vec2(3.0, -6.0)),
            Air::Chaff => (20.0, 110.0, WIND * 22.0),
            Air::Steam => (16.0, 70.0, vec2(4.0, -8.0)),
            Air::Fireflies => (40.0, 130.0, vec2(2.0, -1.0)),
            Air::Crystal => (80.0, 150.0, vec2(3.0, 11.0)),
            Air::Stars => (60.0, 130.0, vec2(5.0, 5.0)),
            Air::Petals => (20.0, 130.0, WIND * 20.0),
        };
        for index in 0..(few + (many - few) * self.dawn) as u32 {
            let (own, color) = (chance(index, 32), self.climate.motes[index as usize % self.climate.motes.len()]);
            let wander = vec2((seconds * 0.7 + own * 40.0).sin(), (seconds * 0.9 + own * 70.0).cos()) * 7.0;
            let blown = WIND * self.gust * (30.0 + 60.0 * own);
            let at = adrift(brush, index, 30, velocity * (0.5 + own) * seconds + wander + blown);
            let life = (seconds * 0.22 + own * 13.0).fract();
            match (air, index % 4) {
                (Air::Petals, 0..3) | (Air::Steam | Air::Chaff, 0) => {
                    brush.particle(brush.shapes.petal.looped(seconds + own * 9.0), at, color.faded(arch(life) * 3.0));
                }
                (Air::Crystal | Air::Stars, 0 | 1) | (Air::Petals, _) => brush.sparkle(at, life, color),
                (_, kind) => brush.speck(at, if kind == 1 { 2.0 } else { 1.0 }, color.faded(arch(life))),
            }
        }
        if matches!(air, Air::Incense | Air::Chaff | Air::Petals) {
            for index in 0..(self.dawn * 9.0) as u32 {
                let flutter =
                    vec2((seconds * 0.4 + index as f32).sin() * 50.0, (seconds * 2.3 + index as f32).sin() * 6.0);
                let (at, wings) = (adrift(brush, index, 40, flutter), brush.shapes.butterfly);
                brush.particle(wings.looped(seconds + index as f32 * 0.07), at, CREAM);
            }
        }
        if air != Air::Ash {
            self.wind(brush);
        }
    }

    fn wind(&self, brush: &mut Brush<'_>) {
        for index in 0..16 {
            let turns = brush.seconds * 0.5 + chance(index, 50);
            let at = adrift(brush, index + 16 * turns as u32, 51, Vec2::ZERO);
            brush.wind_streak(at, turns.fract(), SONG.faded(if index < 2 { 0.5 } else { self.gust }));
        }
    }
}

/// Two sheets that slide over each other, and part wherever a light reaches.
fn fog(brush: &mut Brush<'_>, strength: f32) {
    let (sheet, corner, size) = (brush.shapes.fog, brush.canvas.corner(), brush.canvas.size());
    for (velocity, opacity) in [(vec2(5.0, -1.0), 0.66), (vec2(-3.0, -2.0), 0.4)] {
        let start = (corner - (corner - velocity * brush.seconds).rem_euclid(sheet.size)).floor();
        let count = (size / sheet.size).ceil().as_uvec2() + 1;
        for (x, y) in (0..count.y).flat_map(|y| (0..count.x).map(move |x| (x, y))) {
            let quad = Quad::sprite(sheet, start + vec2(x as f32, y as f32) * sheet.size);
            brush.canvas.add(Layer::Effects, quad.tinted(FOG.faded(opacity * strength)).unlit().parted_by_light());
        }
    }
}
