//! Each peak's own great picture, chosen by the id of its scene.

use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, pulse};
use madang_stage::{Color, Layer, Paint};

use super::brush::{Brush, FLATTENED, chance};
use super::colors::{CLAY, CREAM, CRYSTAL, DAWN, GOLD, HALO, LAMPLIGHT, RAINBOW, SHADE, SONG, WATER};
use super::primitives::{Sparks, WIND, smooth};
use super::sky::Sky;
use super::{Subject, registers};
use crate::world::Troupe;

const EASE_SECONDS: f32 = 2.0;
const MINT: Color = Color::hex(0xa8f0d0);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Stillness,
    Horizon,
    Chord,
    LanternRiver,
    /// Everyone's light goes to this person.
    Gathering(&'static str),
    ForestBloom,
    Bell,
    Pillar,
    Overflow,
    Rising,
    LastBell,
}

pub struct Vista {
    kind: Kind,
    age: f32,
    /// Rises to 1 while its scene plays, and falls afterwards.
    presence: f32,
}

impl Vista {
    fn kind(scene: &str) -> Kind {
        match scene {
            "a0_arrive" => Kind::Stillness,
            "a2_chord" => Kind::Chord,
            "a3_river" => Kind::LanternRiver,
            "a4_relight" => Kind::Gathering("dodum"),
            "a4_bloom" => Kind::ForestBloom,
            "a5_bell" => Kind::Bell,
            "a6_relit" => Kind::Gathering("pum"),
            "a6_pillar" => Kind::Pillar,
            "a7_arrive" => Kind::Overflow,
            "a7_rise" => Kind::Rising,
            "a7_bell" => Kind::LastBell,
            _ => Kind::Horizon,
        }
    }

    /// Whether the peak of this id is one that wakes its region.
    pub fn wakes(scene: &str) -> bool {
        !matches!(Self::kind(scene), Kind::Stillness | Kind::Gathering(_))
    }

    pub fn is_of(&self, scene: &str) -> bool {
        self.kind == Self::kind(scene)
    }

    pub fn of(scene: &str) -> Self {
        let kind = Self::kind(scene);
        Self { kind, age: 0.0, presence: if kind == Kind::Stillness { 1.0 } else { 0.0 } }
    }

    /// Returns whether any of it is left.
    pub fn advance(&mut self, seconds: f32, playing: bool) -> bool {
        self.age += seconds;
        self.presence = (self.presence + seconds / EASE_SECONDS * if playing { 1.0 } else { -1.0 }).min(1.0);
        self.presence > 0.0
    }

    fn strength(&self) -> f32 {
        smooth(self.presence)
    }

    /// How far above the player the camera looks.
    pub fn gaze(&self) -> f32 {
        self.strength()
            * match self.kind {
                Kind::Stillness => 190.0 * smooth(1.15 - self.age / 5.5),
                Kind::Horizon | Kind::Bell | Kind::LastBell => 84.0,
                Kind::Chord => 100.0,
                Kind::Pillar | Kind::Rising | Kind::Overflow => 44.0,
                _ => 0.0,
            }
    }

    /// The one on whom the camera rests, if not the player.
    pub fn focus(&self) -> Option<&'static str> {
        if let Kind::Gathering(who) = self.kind { Some(who) } else { None }
    }

    /// What is laid over the scenery, though never over a person or a lion.
    pub fn cover(&self) -> Color {
        match self.kind {
            Kind::Overflow => Color::hex(0xfff4ec).faded(0.72 - 0.4 * smooth((self.age - 7.0) / 4.0)),
            Kind::Horizon | Kind::LastBell | Kind::Rising => Color::hex(0x403060).faded(0.6),
            Kind::Chord | Kind::Pillar | Kind::Bell => Color::hex(0x383060).faded(0.4),
            _ => Color::CLEAR,
        }
        .faded(self.strength())
    }

    /// How far the region's light is held back, so that the peak's own stands out.
    pub fn dusk(&self) -> f32 {
        self.strength()
            * match self.kind {
                Kind::Stillness | Kind::ForestBloom | Kind::Overflow => 0.0,
                Kind::Horizon | Kind::Bell | Kind::LanternRiver | Kind::Gathering(_) => 0.45,
                Kind::Chord | Kind::Pillar | Kind::Rising | Kind::LastBell => 0.7,
            }
    }

    /// Whether the region wakes in the course of this peak.
    pub fn wakes_the_region(&self) -> bool {
        !matches!(self.kind, Kind::Stillness | Kind::Gathering(_)) && self.age > 2.0
    }

    pub fn draw(&self, brush: &mut Brush<'_>, troupe: &Troupe, colors: [Color; 3]) {
        let (strength, age, center) = (self.strength(), self.age, brush.canvas.center());
        let sky = Sky { colors, shown: strength, rim: smooth((age - 1.0) / 3.0), village: 0.0 };
        match self.kind {
            Kind::Stillness => {
                brush.canvas.wash(Layer::Effects, Paint::Solid, SHADE.faded(smooth(1.0 - age / 3.0) * 0.8))
            }
            Kind::Horizon => {
                sky.draw(brush);
                everywhere(brush, age, 4, &[DAWN.faded(strength)]);
            }
            Kind::Chord => everywhere(brush, age - 2.0, 14, &[GOLD, MINT, CREAM].map(|color| color.faded(strength))),
            Kind::LanternRiver => lantern_river(brush, age, strength),
            Kind::Gathering(who) => {
                let Some(taker) = troupe.subject(who) else { return };
                gather(brush, troupe, taker, strength * smooth(9.0 - age));
                brush.glow(taker.chest, 20.0 + 26.0 * smooth(age / 4.0), taker.light.faded(0.4 * strength));
                brush.light(taker.feet, 40.0 + 90.0 * smooth(age / 4.0), LAMPLIGHT.faded(strength));
            }
            Kind::ForestBloom => forest_bloom(brush, troupe, age, strength),
            Kind::Bell | Kind::LastBell => {
                let first = self.kind == Kind::Bell;
                Sky { village: if first { smooth((age - 4.0) / 3.0) } else { 0.0 }, ..sky }.draw(brush);
                // The tower is never seen: its rings come in from beyond the picture.
                for ring in 0..3 {
                    let share = (age / 4.5 - ring as f32 / 3.0).max(0.0).fract();
                    brush.wave(center - vec2(150.0, 190.0), share, 620.0, CRYSTAL.faded(strength));
                }
                brush.dust_fall(center - vec2(0.0, 150.0), 70, 320.0, CRYSTAL.faded(strength));
            }
            Kind::Pillar => everywhere(brush, age - 3.0, 12, &[GOLD, WATER, SONG].map(|color| color.faded(strength))),
            Kind::Overflow | Kind::Rising => {
                let source = center - vec2(0.0, 150.0);
                brush.backlit(source, strength, &RAINBOW);
                for (color, band) in RAINBOW.into_iter().zip(0..) {
                    let radius = 330.0 - band as f32 * 9.0 + pulse(age, 0.1) * 8.0;
                    brush.circle(Layer::Effects, source, Vec2::splat(radius), 9.0, color.faded(0.26 * strength));
                }
                if self.kind == Kind::Overflow {
                    let count = if brush.muted { 24 } else { 16 };
                    everywhere(brush, age, count, &RAINBOW.map(|color| color.faded(strength)));
                }
            }
        }
    }
}

/// Sparks that rise all over the picture.
fn everywhere(brush: &mut Brush<'_>, seconds: f32, count: u32, colors: &[Color]) {
    let (corner, size) = (brush.canvas.corner(), brush.canvas.size());
    for source in 0..15 {
        let place = vec2((source % 5) as f32 + chance(source, 80), (source / 5) as f32 + 1.0) / vec2(5.0, 2.8);
        let sparks = Sparks { count, spread: 70.0, colors };
        brush.gold_rise(
            corner + place * size,
            seconds + source as f32 * 2.13 * smooth(seconds * 99.0),
            f32::MAX,
            sparks,
        );
    }
}

fn gather(brush: &mut Brush<'_>, troupe: &Troupe, taker: Subject, strength: f32) {
    for giver in troupe.friends().filter(|giver| giver.feet != taker.feet) {
        brush.stream(giver.chest, taker.chest, 9, giver.light.faded(strength));
    }
}

/// Lanterns lift from the eaves and wind away up the lane, each lit by the one before it.
fn lantern_river(brush: &mut Brush<'_>, age: f32, strength: f32) {
    let center = brush.canvas.center() - vec2(0.0, 84.0);
    for lantern in 0..170 {
        let near = lantern % 3 == 0;
        let along = (chance(lantern, 81) * 800.0 + age * if near { 24.0 } else { 15.0 }) % 800.0 - 400.0;
        let across = (along * 0.011).sin() * 34.0 + (chance(lantern, 82) + chance(lantern, 83) - 1.0) * 74.0;
        let at = center + WIND * along + vec2(0.0, across + (age * 1.3 + lantern as f32).sin() * 2.0);
        let lit = strength * smooth(age - (along + 400.0) / 260.0);
        brush.particle(brush.shapes.lantern.frame(u32::from(!near) + 2 * (lantern % 2)), at, Color::WHITE.faded(lit));
        if lantern % 9 == 0 {
            brush.glow(at, 64.0, Color::hex(0xffa050).faded(0.38 * lit));
            brush.light(at + vec2(0.0, 30.0), 80.0, LAMPLIGHT.faded(lit));
        }
    }
    registers::gust(brush, center, vec2(200.0, 120.0), age, strength * 0.6);
    brush.dust_fall(center - vec2(0.0, 60.0), 40, 260.0, CLAY.mix(CREAM, 0.5).faded(strength));
}

/// The lifted lantern takes everyone's light, and the fog rolls back before a tide of flowers.
fn forest_bloom(brush: &mut Brush<'_>, troupe: &Troupe, age: f32, strength: f32) {
    let Some(lifter) = troupe.player() else { return };
    let lantern = Subject { chest: lifter.chest - vec2(0.0, 26.0), ..lifter };
    gather(brush, troupe, lantern, strength * smooth(5.0 - age));
    brush.bloom(lantern.chest, GOLD.faded(strength));
    let reach = 420.0 * smooth((age - 1.5) / 4.0);
    brush.light(lifter.feet, 60.0 + reach, Color::hex(0xe0f0d0).faded(strength));
    brush.ring(lifter.feet, FLATTENED * reach, 16.0, WATER.faded(arch(reach / 420.0) * 0.5));
    for flower in 0..170 {
        let distance = 30.0 + 330.0 * chance(flower, 84).sqrt();
        let at = lifter.feet + Vec2::from_angle(flower as f32 * 2.4) * FLATTENED * distance;
        if distance < reach {
            brush.shine(Layer::Floor, brush.shapes.flower.frame(flower), at, HALO.mix(SONG, 0.5).faded(strength));
            brush.sparkle(
                at - vec2(0.0, 8.0 + (reach - distance) * 0.1),
                ((reach - distance) / 90.0).min(1.0),
                MINT.faded(strength),
            );
        }
    }
    everywhere(brush, age - 3.0, 7, &[WATER, MINT, GOLD].map(|color| color.faded(strength)));
}
