//! The small, short answers of the world. Every sound has one of these for its visible twin.

use eden_rules::map::Ground;
use eden_rules::{Area, Id, Tile};
use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, ease_out, overshoot};
use madang_stage::{Color, Figure, Layer, Paint, Quad, Sprite};

use super::brush::{Brush, FLATTENED, chance};
use super::colors::{AMBER, CREAM, CRYSTAL, DEEP_GOLD, GOLD, LAMPLIGHT, NIGHT, SONG, WATER};
use super::primitives::{Sparks, smooth, swell};
use super::{Subject, registers};
use crate::world::{TILE, Troupe};

#[derive(Clone, Copy)]
pub enum Anchor {
    Who(Id),
    /// A point on the ground, in pixels.
    At(Vec2),
}

#[derive(Clone, Copy)]
pub enum Sign {
    /// A ring out to this reach, which brings the colours back for two seconds.
    Hum(f32),
    /// A hum from this tile, which fills the tiles that hear it out to this many away.
    Echo(Tile, f32),
    /// One of the five notes floats up.
    Note(u8),
    Ripple(f32),
    /// Arcs that come towards the player from someone unseen.
    Answer,
    Burst(f32),
    Dust,
    Rain,
    Sparks(u32),
    Halo(f32),
    Hearts,
    Emote(Sprite),
    /// A flower opens in a footprint.
    Footprint(u32),
    /// A light flies to the anchor from this point.
    Arrival(Vec2),
    /// The lantern runs over into the ground.
    Overflow,
    Heartbeat,
    Bell,
    Choir,
    Gust,
    /// The picture clears from darkness over this many seconds.
    Dusk(f32),
}

impl Sign {
    pub fn seconds(self) -> f32 {
        match self {
            Self::Dust => 0.45,
            Self::Burst(_) | Self::Rain => 0.8,
            Self::Ripple(_) | Self::Arrival(_) => 1.0,
            Self::Note(_) | Self::Hearts | Self::Overflow | Self::Halo(_) => 1.6,
            Self::Hum(_) | Self::Echo(..) | Self::Answer | Self::Emote(_) | Self::Heartbeat => 2.2,
            Self::Sparks(_) | Self::Gust => 3.0,
            Self::Bell | Self::Choir => 5.0,
            Self::Footprint(_) => 7.0,
            Self::Dusk(seconds) => seconds,
        }
    }
}

pub struct Mark {
    pub sign: Sign,
    pub anchor: Anchor,
    pub color: Color,
    /// In seconds; below zero while it waits its turn.
    pub age: f32,
}

impl Mark {
    pub fn draw(&self, brush: &mut Brush<'_>, ground: &Ground, troupe: &Troupe) {
        let subject = match self.anchor {
            Anchor::Who(who) => troupe.subject(&who),
            Anchor::At(feet) => Some(Subject { feet, chest: feet - vec2(0.0, 10.0), light: self.color }),
        };
        let Some(Subject { feet, chest, .. }) = subject.filter(|_| self.age >= 0.0) else { return };
        let (age, share, color) = (self.age, self.age / self.sign.seconds(), self.color);
        let fading = color.faded(3.0 - 3.0 * share);
        match self.sign {
            Sign::Hum(reach) => {
                let out = ease_out(age / 0.9);
                brush.light(chest, 30.0 + reach * 1.1 * out, LAMPLIGHT.mix(color, 0.2).faded(0.9 * smooth(2.2 - age)));
                brush.ring(chest, Vec2::splat(reach * out), 5.0 + 7.0 * out, color.faded(0.55 * smooth(1.3 - age)));
            }
            Sign::Echo(from, reach) => echo(brush, ground, (from, reach), age, color),
            Sign::Note(note) => {
                let at = chest + vec2(9.0 + (age * 5.0).sin() * 3.0, -16.0 - 22.0 * ease_out(share));
                brush.shine(Layer::Danger, brush.shapes.note.frame(note.into()), at, fading);
            }
            Sign::Ripple(reach) => {
                brush.circle(Layer::Effects, feet, FLATTENED * reach * ease_out(share), 1.0, color.faded(1.0 - share));
            }
            Sign::Answer => answer(brush, chest, troupe.player().map_or(chest, |player| player.chest), share, color),
            Sign::Burst(radius) => {
                brush.burst(chest, share, radius, &[color, CREAM]);
                brush.glow(chest, radius * 1.2, color.faded(0.3 * arch(share)));
            }
            Sign::Dust => {
                for grain in 0..6 {
                    let way = Vec2::from_angle(grain as f32 * 1.05) * vec2(13.0, 6.0);
                    brush.speck(feet + way * ease_out(share) - vec2(0.0, 4.0 * arch(share)), 2.0, fading);
                }
            }
            Sign::Rain => {
                for drop in 0..9 {
                    let fallen = (share * 2.0 + chance(drop, 90)).fract();
                    brush.speck(
                        chest + vec2(chance(drop, 91) * 16.0 - 8.0, fallen * 18.0 - 26.0),
                        2.0,
                        WATER.faded(3.0 - 3.0 * share),
                    );
                }
            }
            Sign::Sparks(count) => {
                brush.gold_rise(chest, age * 1.4, 2.0, Sparks { count, spread: count as f32, colors: &[color, GOLD] });
            }
            Sign::Halo(radius) => brush.halo_pulse(chest, share, radius, color),
            Sign::Hearts => {
                for heart in [-1.0, 0.0, 1.0] {
                    let at = chest + vec2(heart * 13.0, -26.0 + heart * heart * 6.0) * (0.5 + 0.7 * ease_out(share));
                    brush.shine(Layer::Danger, brush.shapes.heart, at, fading);
                }
            }
            Sign::Emote(sprite) => {
                let at = chest - vec2(0.0, 14.0 + 7.0 * overshoot(age * 5.0));
                brush.shine(Layer::Top, sprite, at, Color::WHITE.faded(8.0 - 8.0 * share));
            }
            Sign::Footprint(kind) => {
                let quad = Quad::sprite(brush.shapes.flower.frame(kind), feet).faded(swell(age, 7.0, 0.4));
                brush.canvas.add(Layer::Floor, quad);
            }
            Sign::Arrival(from) => {
                let place = |share: f32| from.lerp(chest, smooth(share)) - vec2(0.0, 26.0 * arch(share));
                brush.shine(Layer::Danger, brush.shapes.wisp.looped(age), place(share), color.faded(8.0 - 8.0 * share));
                brush.glow(place(share), 18.0, color.faded(0.4));
                (1..5)
                    .for_each(|tail| brush.sparkle(place(share - tail as f32 * 0.05), 0.4 + tail as f32 * 0.12, color));
            }
            Sign::Overflow => {
                for bead in 0..7 {
                    let fallen = (share * 1.6 - bead as f32 * 0.09).clamp(0.0, 1.0);
                    let landing = feet + vec2(chance(bead, 92) * 44.0 - 22.0, chance(bead, 93) * 12.0);
                    let at = (chest + vec2(8.0, 3.0)).lerp(landing, fallen) - vec2(0.0, 12.0 * arch(fallen));
                    brush.speck(at, 2.0, DEEP_GOLD.faded(arch(fallen) * 4.0));
                }
                brush.long_glow(feet, vec2(34.0, 16.0), DEEP_GOLD.faded(0.3 * arch(share)));
            }
            Sign::Heartbeat => {
                for sleeper in troupe.sleepers() {
                    brush.glow(sleeper.chest, 16.0, AMBER.faded(0.3 * swell(share, 1.0, 0.4)));
                }
                brush.canvas.wash(Layer::Effects, Paint::Edged, NIGHT.faded(0.3 * swell(share, 1.0, 0.4)));
            }
            Sign::Bell => brush.wave(brush.canvas.center() - vec2(120.0, 170.0), share, 640.0, CRYSTAL),
            Sign::Choir => (0..2).for_each(|beat| brush.praise_wave(feet, age - beat as f32 * 1.4, 230.0, SONG)),
            Sign::Gust => registers::gust(brush, chest, vec2(150.0, 80.0), age, swell(age, 3.0, 0.5)),
            Sign::Dusk(_) => brush.canvas.wash(Layer::Top, Paint::Solid, color.faded(1.0 - smooth(share))),
        }
    }
}

/// A wave of beads that only the tiles in earshot let through, and the light that it leaves on them.
fn echo(brush: &mut Brush<'_>, ground: &Ground, (from, reach): (Tile, f32), age: f32, color: Color) {
    const BEADS: u32 = 120;
    let hears = |at: Tile| from.distance(at) <= reach && !ground.terrain(at).is_opaque() && ground.in_sight(from, at);
    let out = reach * ease_out(age / 1.1);
    for at in Area::around(from, reach as i16).tiles().filter(|&at| from.distance(at) <= out && hears(at)) {
        brush.light(at.centre() * TILE, 34.0, LAMPLIGHT.mix(color, 0.2).faded(0.9 * smooth(2.2 - age)));
    }
    for (radius, strength) in [(out, 1.0), (out * 0.8, 0.4)] {
        let beads = (0..BEADS)
            .map(|bead| from.centre() + Vec2::from_angle(bead as f32 / BEADS as f32 * std::f32::consts::TAU) * radius);
        for at in beads.filter(|&at| hears(Tile::of(at))) {
            let color = color.mix(CREAM, 0.5).faded(strength * smooth(1.5 - age));
            brush.canvas.add(Layer::Effects, Quad::rectangle(at * TILE - 1.0, Vec2::splat(2.0), color));
        }
    }
}

/// Three arcs that travel from `source` towards `listener`, near enough to be seen.
fn answer(brush: &mut Brush<'_>, source: Vec2, listener: Vec2, share: f32, color: Color) {
    let apart = (source - listener).clamp_length_max(150.0);
    brush.glow(listener + apart, 26.0, color.faded(0.45 * arch(share)));
    for arc in 0..3 {
        let out = (share * 1.4 - arc as f32 * 0.16).clamp(0.0, 1.0);
        let outer = 8.0 + apart.length() * 0.7 * out;
        let figure = Figure::Round { inner: outer - 3.0, outer, half_arc: 0.5 };
        let quad = Quad::figure(figure, listener + apart, Paint::Solid, color.mix(CREAM, 0.4).faded(arch(out) * 2.2));
        brush.canvas.add(Layer::Danger, quad.aimed((-apart).to_angle()));
    }
}
