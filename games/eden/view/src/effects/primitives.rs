//! The ten letters of the light language, and the flame. Each is a function of time, so a still frame holds it too.
//! The tenth, `ascend`, moves a body: see `Bearing`.

use std::f32::consts::TAU;

use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, ease_out, pulse};
use madang_stage::{Color, Layer, Quad};

use super::brush::{Brush, FLATTENED, chance};
use super::colors::{CREAM, EMBER, GOLD, SONG, WATER};

/// The wind runs from the lower left to the upper right.
pub const WIND: Vec2 = vec2(0.94, -0.34);
const SPARK_SECONDS: f32 = 2.0;
const WAVE_SECONDS: f32 = 2.0;

/// Rises over `edge` seconds, holds, and falls over as many at the end of `length`.
pub fn swell(seconds: f32, length: f32, edge: f32) -> f32 {
    smooth((seconds / edge).min((length - seconds) / edge))
}

pub fn smooth(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Sparks for `gold_rise`.
#[derive(Clone, Copy)]
pub struct Sparks<'a> {
    pub count: u32,
    /// How far they drift to each side.
    pub spread: f32,
    pub colors: &'a [Color],
}

impl Brush<'_> {
    /// One grid cell that breathes; `breaths` counts them. Returns its opacity.
    pub fn ember(&mut self, at: Vec2, breaths: f32, strength: f32) -> f32 {
        let ([low, high], breath) = (self.numbers.ember_alpha, pulse(breaths, 1.0));
        let alpha = (low + (high - low) * breath) * strength;
        if self.tally.embers < self.numbers.most_embers && self.canvas.shows(at, 4.0) {
            self.tally.embers += 1;
            let color = EMBER[0].mix(EMBER[1], breath);
            self.canvas.add(Layer::Effects, Quad::rectangle(at, Vec2::splat(2.0), color.faded(alpha)));
        }
        alpha
    }

    /// Sparks that gain speed and fade as they climb. They are born for as long as `seconds` is below `until`.
    pub fn gold_rise(&mut self, at: Vec2, seconds: f32, until: f32, Sparks { count, spread, colors }: Sparks<'_>) {
        for spark in 0..count {
            let turns = seconds / SPARK_SECONDS - spark as f32 / count as f32;
            let (share, seed) = (turns.fract(), spark + 97 * turns as u32);
            let age = share * SPARK_SECONDS;
            if turns < 0.0 || seconds - age > until {
                continue;
            }
            let across = (chance(seed, 1) * 2.0 - 1.0) * spread * (0.2 + 0.8 * ease_out(share));
            let up = (8.0 + 14.0 * chance(seed, 2)) * age + self.numbers.rise_acceleration * age * age / 2.0;
            let (place, color) = (at + vec2(across, -up), colors[spark as usize % colors.len()]);
            match spark % 3 {
                0 => self.sparkle(place, share, color),
                _ => self.speck(place, if share < 0.6 { 2.0 } else { 1.0 }, color.faded(2.5 - 2.5 * share)),
            }
        }
    }

    /// A column from `foot` to `tip`, which is out of the picture. Peaks only.
    pub fn pillar(&mut self, foot: Vec2, tip: Vec2, width: f32, color: Color) {
        if self.peak && color.0[3] > 0 {
            self.tally.peak_lights += 1;
            let strength = f32::from(color.0[3]) / 255.0;
            // Behind the one who stands in it, so that a body is never washed out.
            self.shaft(Layer::Floor, foot, tip, width * 2.4, color.faded(0.5));
            let above = foot + (tip - foot).normalize_or_zero() * width.min(foot.distance(tip) / 4.0);
            self.shaft(Layer::Effects, above, tip, width * 1.2, color.faded(0.55));
            self.shaft(Layer::Effects, above, tip, width * 0.4, CREAM.faded(strength * 0.9));
            self.light(foot, 30.0 + width * 2.0, CREAM.faded(strength));
        }
    }

    /// One thin halo that widens and fades.
    pub fn halo_pulse(&mut self, at: Vec2, share: f32, radius: f32, color: Color) {
        if (0.0..1.0).contains(&share) {
            let (reach, color) = (radius * (0.25 + 0.75 * ease_out(share)), color.faded(swell(share, 1.0, 0.3)));
            self.circle(Layer::Effects, at, Vec2::splat(reach), 1.0 + radius / 250.0, color.faded(0.6));
            self.glow(at, reach * 1.2, color.faded(0.22));
        }
    }

    /// One beat of song: rings along the ground, and more of them for more companions.
    pub fn praise_wave(&mut self, at: Vec2, seconds: f32, radius: f32, color: Color) {
        let rings = 1 + self.companions / self.numbers.companions_a_ring + u32::from(self.muted);
        for ring in 0..rings {
            self.wave(at, seconds / WAVE_SECONDS - ring as f32 * 0.14, radius, color);
        }
    }

    /// A single ring, `share` of the way out.
    pub fn wave(&mut self, at: Vec2, share: f32, radius: f32, color: Color) {
        if (0.0..1.0).contains(&share) {
            let strength = (1.0 - share) * smooth(share * 10.0) * if self.muted { 0.75 } else { 0.55 };
            let reach = radius * (1.0 - (1.0 - share).powi(2));
            self.ring(at, FLATTENED * reach, (4.0 + reach * 0.1).min(14.0), color.faded(strength));
        }
    }

    /// A curl of wind with a petal on it, and nobody who blows it.
    pub fn wind_streak(&mut self, at: Vec2, share: f32, color: Color) {
        if (0.0..1.0).contains(&share) {
            let at = at + WIND * (share - 0.5) * if self.muted { 70.0 } else { 40.0 };
            self.particle(self.shapes.streak.through(share), at, color);
            let petal = at + WIND * (share - 0.5) * 80.0 + vec2(0.0, 7.0 + (share * 9.0).sin() * 3.0);
            self.particle(self.shapes.petal.looped(self.seconds), petal, color.faded(arch(share) * 2.0));
        }
    }

    /// A glow that spills past its owner's outline. Peaks only.
    pub fn bloom(&mut self, at: Vec2, color: Color) {
        if self.peak && color.0[3] > 0 {
            self.tally.peak_lights += 1;
            self.glow(at, self.numbers.bloom_radius, color.faded(0.6));
            self.light(at, self.numbers.bloom_radius * 2.0, color);
        }
    }

    /// Rays from behind, wider than the picture, round a core left blank. Peaks only.
    pub fn backlit(&mut self, at: Vec2, strength: f32, colors: &[Color]) {
        if self.peak && strength > 0.0 {
            self.tally.peak_lights += 1;
            for ray in 0..18 {
                let angle = (ray as f32 + chance(ray, 3) * 0.6) / 18.0 * TAU + self.seconds * 0.03;
                let (way, color) = (Vec2::from_angle(angle), colors[ray as usize % colors.len()].faded(strength * 0.3));
                for (from, width) in [(6.0, 9.0), (60.0, 26.0), (150.0, 56.0)] {
                    self.shaft(Layer::Floor, at + way * from, at + way * 520.0, width, color);
                }
            }
            self.glow(at, 150.0, colors[0].faded(strength * 0.25));
            self.canvas.add(Layer::Danger, Quad::rectangle(at - 1.0, Vec2::splat(2.0), Color::WHITE.faded(strength)));
        }
    }

    /// A band of moving light, whose colour slides between water and song.
    pub fn flow(&mut self, layer: Layer, at: Vec2, phase: f32, strength: f32) {
        let color = WATER.mix(SONG, pulse(self.seconds * 0.12 + phase, 1.0));
        self.shine(layer, self.shapes.ribbon.looped(self.seconds + phase * 9.0), at, color.faded(strength));
    }

    /// The upright `flow`: incense, and the steam of tea and rice.
    pub fn steam(&mut self, at: Vec2, color: Color) {
        self.shine(Layer::Effects, self.shapes.steam.looped(self.seconds + at.x.abs()), at, color);
    }

    /// Three steps of fire, whose tip turns into sparks.
    pub fn flame(&mut self, foot: Vec2, great: bool, strength: f32) {
        let sprite = if great { self.shapes.blaze } else { self.shapes.flame };
        self.shine(Layer::Effects, sprite.looped(self.seconds + foot.x.abs()), foot, Color::WHITE.faded(strength));
        let sparks = Sparks { count: 5, spread: sprite.size.x / 2.0, colors: &[GOLD.faded(strength)] };
        self.gold_rise(foot - vec2(0.0, sprite.size.y * 0.7), self.seconds + 2.0, f32::MAX, sparks);
    }

    /// Dust that sinks: the mirror of `gold_rise`.
    pub fn dust_fall(&mut self, at: Vec2, count: u32, spread: f32, color: Color) {
        for grain in 0..count {
            let turns = self.seconds * 0.35 + grain as f32 / count as f32;
            let (share, seed) = (turns.fract(), grain + 31 * turns as u32);
            let across = (chance(seed, 4) * 2.0 - 1.0) * spread + (share * 7.0).sin() * 2.0;
            self.sparkle(at + vec2(across, share * (14.0 + spread)), share, color);
        }
    }

    /// Twinkles thrown out from a point.
    pub fn burst(&mut self, at: Vec2, share: f32, radius: f32, colors: &[Color]) {
        if (0.0..1.0).contains(&share) {
            let count = 5 + radius as u32 / 4;
            for spark in 0..count {
                let way = Vec2::from_angle((spark as f32 + chance(spark, 5)) / count as f32 * TAU);
                let place = at + way * radius * (0.55 + 0.45 * chance(spark, 6)) * ease_out(share);
                self.sparkle(place, share, colors[spark as usize % colors.len()]);
            }
        }
    }

    /// Beads of light that arc from one chest to another.
    pub fn stream(&mut self, from: Vec2, to: Vec2, count: u32, color: Color) {
        for bead in 0..count {
            let share = (self.seconds * 0.55 + bead as f32 / count as f32 + from.x * 0.013).rem_euclid(1.0);
            let rise = arch(share) * (5.0 + from.distance(to) * 0.22 * (0.4 + chance(bead, 7)));
            self.sparkle(from.lerp(to, smooth(share)) - vec2(0.0, rise), share, color);
        }
    }
}
