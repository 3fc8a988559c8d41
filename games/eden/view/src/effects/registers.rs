//! The eight registers, and the primitives as a script calls for them. Each register has one sign that no other has.

use eden_rules::script::Fx;
use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, ease_out, pulse};
use madang_stage::{Color, Layer};

use super::brush::{Brush, FLATTENED, chance};
use super::colors::{AMBER, CLAY, CREAM, DAWN, DEEP_GOLD, GOLD, HALO, RAINBOW, SONG, STILL};
use super::primitives::{Sparks, WIND, smooth, swell};
use super::{Bearing, Subject};

/// How far above their feet the pillars meet.
const MEETING: f32 = 130.0;
const BEAT_SECONDS: f32 = 1.2;
const STILL_REACH: f32 = 46.0;

pub fn seconds(fx: Fx) -> f32 {
    match fx {
        Fx::R4 | Fx::R8 | Fx::Backlit => 7.5,
        Fx::R5 | Fx::Flow => 6.5,
        Fx::R1 | Fx::R6 | Fx::R7 | Fx::GoldRise | Fx::Ember => 5.0,
        Fx::R2 | Fx::R3 | Fx::Ascend | Fx::Bloom | Fx::Pillar | Fx::FlameTex | Fx::WindStreak => 4.0,
        Fx::PraiseWave | Fx::HaloPulse => 3.0,
        Fx::JoyFlash | Fx::Vista => 0.0,
    }
}

/// What it does to the body of one whom it is played on.
pub(super) fn bear(fx: Fx, age: f32, bearing: &mut Bearing) {
    let share = age / seconds(fx);
    match fx {
        Fx::R1 => {
            bearing.lift += 6.0 * smooth(share * 5.0) + 420.0 * share.powi(3);
            bearing.scale *= 1.0 + 0.5 * smooth(share * 1.5 - 0.3);
            bearing.shine = GOLD.mix(Color::WHITE, share).faded(share * 1.5);
            bearing.trail = share;
        }
        Fx::R2 => bearing.lift += (age * 7.0).sin().abs() * 5.0 * swell(share, 1.0, 0.1),
        Fx::R3 => {
            (bearing.quickened, bearing.tear) = (true, share > 0.25);
            bearing.lift += 7.0 * smooth(share * 5.0 - 2.2) * smooth((1.0 - share) * 8.0);
        }
        Fx::Ascend => {
            let height = swell(share, 1.0, 0.35);
            bearing.lift += 16.0 * height;
            bearing.shine = HALO.faded(0.3 * height);
            bearing.trail = 0.3 * height;
        }
        _ => {}
    }
}

/// The circle that it keeps free of particles.
pub fn clearing(fx: Fx) -> Option<f32> {
    (fx == Fx::R6).then_some(STILL_REACH * 1.6)
}

/// `subjects` is never empty: with nobody named, it is the player.
pub fn draw(brush: &mut Brush<'_>, fx: Fx, age: f32, subjects: &[Subject]) {
    let (length, center) = (seconds(fx), brush.canvas.center());
    let strength = swell(age, length, 0.8);
    match fx {
        Fx::R4 => converge(brush, age, strength, subjects),
        Fx::R8 | Fx::Backlit => brush.backlit(center - vec2(0.0, 110.0), strength, &[HALO, DAWN, SONG]),
        Fx::WindStreak => gust(brush, center, vec2(300.0, 150.0), age, strength),
        Fx::Flow => {
            for band in 0..26 {
                let life = (age * 0.3 + chance(band, 70)).fract();
                let offset = (vec2(chance(band, 71), chance(band, 72)) - 0.5) * brush.canvas.size();
                brush.flow(
                    Layer::Floor,
                    center + offset + vec2(life * 70.0, 0.0),
                    chance(band, 73),
                    arch(life) * strength,
                );
            }
        }
        _ => {}
    }
    for (subject, index) in subjects.iter().zip(0..) {
        let Subject { feet, chest, light } = *subject;
        match fx {
            Fx::R1 => brush.glow(chest, 26.0 + age * 9.0, GOLD.mix(CREAM, age / length).faded(0.5 * smooth(age))),
            Fx::R2 => brush.gold_rise(chest, age, length - 2.0, Sparks { count: 44, spread: 90.0, colors: &RAINBOW }),
            Fx::R3 => tremble(brush, chest, age / length, strength),
            Fx::R5 => {
                for beat in 0..((length - 2.5) / BEAT_SECONDS).ceil() as u32 {
                    let since = age - beat as f32 * BEAT_SECONDS - index as f32 * 0.1;
                    brush.praise_wave(feet, since, 170.0, SONG);
                }
            }
            Fx::R6 => {
                let reach = STILL_REACH + pulse(age, 0.15) * 2.0 + if brush.muted { 10.0 } else { 0.0 };
                brush.circle(Layer::Effects, chest, Vec2::splat(reach), 1.0, STILL.faded(0.8 * strength));
                brush.circle(Layer::Floor, feet, FLATTENED * reach * 0.45, 1.0, STILL.faded(0.6 * strength));
                brush.glow(chest, reach, STILL.faded(0.2 * strength));
            }
            Fx::R7 => {
                gust(brush, chest, vec2(60.0, 30.0), age + index as f32, strength);
                // The warmth is carried downwind, and stays with whoever is there.
                let carried = chest - WIND * 46.0 * (1.0 - ease_out(age / 2.5));
                brush.glow(carried, 30.0, CLAY.faded(0.36 * strength));
            }
            Fx::Ember => {
                let breath = brush.ember(chest - 1.0, brush.seconds * brush.numbers.ember_hertz, strength);
                brush.glow(chest, 12.0, AMBER.faded(0.35 * breath));
            }
            Fx::GoldRise => {
                brush.gold_rise(
                    chest,
                    age,
                    length - 2.0,
                    Sparks { count: 10, spread: 9.0, colors: &[GOLD, DEEP_GOLD] },
                );
            }
            Fx::Pillar => brush.pillar(feet, feet - vec2(0.0, 480.0), 18.0 * strength, light.faded(strength)),
            Fx::HaloPulse => brush.halo_pulse(chest, age / length, 60.0, light.mix(HALO, 0.4)),
            Fx::PraiseWave => brush.praise_wave(feet, age - index as f32 * 0.15, 190.0, light.mix(SONG, 0.6)),
            Fx::Ascend => brush.glow(chest, 30.0, light.faded(0.3 * strength)),
            Fx::Bloom => brush.bloom(chest, light.faded(strength)),
            Fx::FlameTex => {
                brush.flame(chest + vec2(11.0, -10.0), true, strength);
                brush.glow(chest + vec2(11.0, -26.0), 60.0, DEEP_GOLD.faded(0.35 * strength));
                brush.light(chest, 150.0 * strength, CREAM);
            }
            _ => {}
        }
    }
}

/// R3: one amber point that climbs straight up, and stops.
pub(super) fn tremble(brush: &mut Brush<'_>, chest: Vec2, share: f32, strength: f32) {
    let point = chest - vec2(0.0, 34.0 * smooth(share * 1.6));
    brush.shaft(Layer::Effects, chest, point - Vec2::Y, 3.0, AMBER.faded(0.7 * strength));
    brush.shine(Layer::Effects, brush.shapes.sparkle.frame(3), point, AMBER.mix(CREAM, 0.3).faded(strength));
    brush.glow(point, 20.0, AMBER.faded(0.45 * strength));
}

/// R4: a pillar for each, which lean together into one that has no end.
fn converge(brush: &mut Brush<'_>, age: f32, strength: f32, subjects: &[Subject]) {
    let count = subjects.len() as f32;
    let meeting = subjects.iter().map(|subject| subject.feet).sum::<Vec2>() / count - vec2(0.0, MEETING);
    let (leaning, joined) = (smooth((age - 1.4) / 1.6), smooth((age - 2.7) / 0.9));
    for (subject, index) in subjects.iter().zip(0..) {
        let grown = smooth(age * 1.2 - index as f32 / count * 0.8);
        let tip = (subject.feet - vec2(0.0, 300.0 * grown + 2.0)).lerp(meeting, leaning);
        let width = (26.0 / count.sqrt()).max(6.0);
        brush.pillar(subject.feet, tip, width, subject.light.faded(strength * grown));
    }
    let whole = strength * joined;
    brush.pillar(meeting + vec2(0.0, 50.0), meeting - vec2(0.0, 420.0), 22.0 + count * 1.3, GOLD.faded(whole));
    brush.glow(meeting, 90.0, HALO.faded(0.6 * whole));
    brush.halo_pulse(meeting, (age - 3.0) / 3.5, 190.0, HALO);
    brush.shine(Layer::Danger, brush.shapes.sparkle.frame(2), meeting, Color::WHITE.faded(whole));
}

/// Wind over a patch with these half-sides.
pub fn gust(brush: &mut Brush<'_>, at: Vec2, reach: Vec2, seconds: f32, strength: f32) {
    for streak in 0..4 + reach.x as u32 / 16 {
        let turns = seconds * 0.7 + chance(streak, 74);
        let seed = streak + 41 * turns as u32;
        let offset = (vec2(chance(seed, 75), chance(seed, 76)) * 2.0 - 1.0) * reach;
        brush.wind_streak(at + offset, turns.fract(), SONG.faded(strength));
    }
}
