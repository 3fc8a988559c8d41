//! A person's waking, and a lion's rising and growth. The rules time them, so a save in the middle loses nothing.

use eden_rules::story::{Show, Size, Stage};
use eden_rules::{Content, Id, Story};
use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, overshoot};
use madang_stage::{Cue, Cues, Layer};

use super::brush::Brush;
use super::colors::{AMBER, CREAM, DEEP_GOLD, GOLD, HALO, LAMPLIGHT, SONG};
use super::primitives::{Sparks, smooth, swell};
use super::{Bearing, Subject, TICK, registers};
use crate::world::Troupe;

/// The share of a waking at which the head lifts.
const LIFTS_HEAD: f32 = 0.55;
/// The shares of a growth at which the pillar rises, and at which the lion does.
const PILLAR: f32 = 0.2;
const SWELLS: f32 = 0.36;
const HEIGHTS: [f32; 3] = [32.0, 48.0, 80.0];

/// The spectacle on stage, its tick and its length.
fn showing(story: &Story) -> Option<(&Show, f32, f32)> {
    let Stage::Show { show, tick, ticks } = &story.stage else { return None };
    Some((show, *tick as f32, (*ticks).max(1) as f32))
}

/// How far each of a rising's three stages has come: below 0 before it, and above 1 after.
fn stages(content: &Content, tick: f32) -> [f32; 3] {
    let mut start = 0.0;
    content.feel.rising_ticks.map(|ticks| {
        start += f32::from(ticks);
        1.0 + (tick - start) / f32::from(ticks.max(1))
    })
}

pub fn sound(content: &Content, story: &Story, cues: &mut Cues) {
    let Some((show, tick, ticks)) = showing(story) else { return };
    let [kindling, climbing, _] = content.feel.rising_ticks.map(f32::from);
    let score: &[(f32, &str)] = match show {
        Show::Waking(_) => &[(1.0, "wake.stir"), (ticks * LIFTS_HEAD - 30.0, ""), (ticks * LIFTS_HEAD, "wake")],
        Show::Rising { .. } => {
            &[(1.0, "summon.ignite"), (kindling, "summon.rise"), (kindling + climbing + 20.0, "summon.form")]
        }
        Show::Growth { .. } => &[(1.0, ""), (ticks * PILLAR, "pillar"), (ticks * SWELLS + 20.0, "choir")],
    };
    match score.iter().find(|(at, _)| at.floor() == tick) {
        Some((_, "")) => cues.list.push(Cue::Hush { seconds: 0.5 }),
        Some((_, id)) => cues.sound(id),
        None => {}
    }
}

pub fn bear(content: &Content, story: &Story, who: Id, bearing: &mut Bearing) {
    let Some((show, tick, ticks)) = showing(story) else { return };
    let share = tick / ticks;
    match *show {
        Show::Waking(ref people) if people.contains(&who) => {
            bearing.woken = smooth((share - LIFTS_HEAD) * 8.0 + 0.5);
            (bearing.quickened, bearing.tear) = (true, share > LIFTS_HEAD);
            bearing.lift += 8.0 * swell(share - LIFTS_HEAD, 1.0 - LIFTS_HEAD, 0.18);
        }
        Show::Rising { lion, from } if lion == who => {
            let [kindling, _, forming] = stages(content, tick);
            let lying = if from.is_some() { 0.0 } else { 1.0 - smooth(kindling * 2.0 - 1.0) };
            bearing.opacity = lying.max(smooth(forming * 5.0 - 0.7));
            bearing.shine = GOLD.faded(if forming > 0.0 { 1.0 - smooth(forming * 3.0 - 0.7) } else { kindling });
        }
        Show::Growth { lion, to } if lion == who => {
            let before = if to == Size::Great { Size::Grown } else { Size::Small };
            let grown = overshoot((share - SWELLS) / 0.3);
            if share < SWELLS {
                (bearing.size, bearing.squash) = (Some(before), 1.0 - 0.18 * smooth(share * 8.0));
            } else {
                let least = HEIGHTS[before as usize] / HEIGHTS[to as usize];
                bearing.scale = least + (1.0 - least) * grown;
            }
            bearing.shine = HALO.faded(0.55 * swell(share - SWELLS + 0.12, 0.34, 0.12));
            bearing.lift += 14.0 * swell(share - SWELLS, 1.0 - SWELLS, 0.25);
        }
        _ => {}
    }
}

pub fn draw(brush: &mut Brush<'_>, content: &Content, story: &Story, troupe: &Troupe) {
    let Some((show, tick, ticks)) = showing(story) else { return };
    match show {
        Show::Waking(people) => {
            people
                .iter()
                .filter_map(|who| troupe.subject(who))
                .for_each(|who| waking(brush, who, tick / ticks, ticks * TICK));
        }
        Show::Rising { lion, from } => {
            let Some(lion) = troupe.subject(lion) else { return };
            rising(brush, from.and_then(|who| troupe.subject(&who)).unwrap_or(lion), lion, stages(content, tick));
        }
        Show::Growth { lion, to } => {
            if let Some(lion) = troupe.subject(lion) {
                growth(brush, lion, HEIGHTS[*to as usize], tick / ticks, ticks * TICK);
            }
        }
    }
}

/// The three memories settle into the chest, the ember quickens, and after a beat the colour spreads.
fn waking(brush: &mut Brush<'_>, who: Subject, share: f32, seconds: f32) {
    let (settling, since) = (smooth(share / (LIFTS_HEAD - 0.12)), (share - LIFTS_HEAD) * seconds);
    for wisp in (0..3).filter(|_| settling < 1.0) {
        let orbit = Vec2::from_angle(share * 9.0 + wisp as f32 * 2.09)
            * vec2(1.0, 0.6)
            * (17.0 + 60.0 * settling)
            * (1.0 - settling);
        brush.shine(
            Layer::Danger,
            brush.shapes.wisp.looped(brush.seconds),
            who.chest + orbit,
            who.light.faded(4.0 - 4.0 * settling),
        );
    }
    registers::tremble(brush, who.chest, share / LIFTS_HEAD * 0.6, swell(share, LIFTS_HEAD + 0.2, 0.15));
    let spread = smooth(since / 1.2) * smooth((1.0 - share) * 9.0);
    brush.glow(
        who.chest,
        14.0 + 16.0 * settling + 26.0 * spread,
        AMBER.mix(who.light, spread).faded(0.4 * swell(share, 1.0, 0.15)),
    );
    brush.light(who.chest, 50.0 + 170.0 * spread, LAMPLIGHT);
    brush.wave(who.feet, since / 1.8, 210.0, SONG);
    brush.burst(who.chest, since / 1.3, 44.0, &[who.light, GOLD]);
    brush.gold_rise(who.chest, since, 0.6, Sparks { count: 8, spread: 10.0, colors: &[GOLD] });
}

/// The chest kindles, the fire climbs out of the picture, and comes down as a lion.
fn rising(brush: &mut Brush<'_>, source: Subject, lion: Subject, [kindling, climbing, forming]: [f32; 3]) {
    let height = |share: f32| vec2(0.0, 260.0 * share.clamp(0.0, 1.0).powi(2));
    if climbing < 0.3 {
        let swelling = smooth(kindling) * (1.0 - smooth(climbing / 0.3));
        brush.glow(source.chest, 10.0 + 26.0 * swelling, AMBER.mix(CREAM, swelling).faded(0.7 * swelling));
        brush.shine(
            Layer::Danger,
            brush.shapes.wisp.looped(brush.seconds),
            source.chest - vec2(0.0, 12.0 * smooth(kindling)),
            CREAM.faded(swelling),
        );
        registers::gust(brush, source.chest, vec2(40.0, 20.0), kindling, swelling);
    }
    let column = swell(climbing + forming.max(0.0) * 0.5, 2.1, 0.5);
    brush.pillar(source.feet, source.feet - vec2(0.0, 340.0), 16.0 * column, DEEP_GOLD.faded(column));
    brush.gold_rise(
        source.chest,
        climbing * 1.6,
        1.6,
        Sparks { count: 40, spread: 16.0, colors: &[GOLD, DEEP_GOLD, lion.light] },
    );
    if (0.0..1.0).contains(&climbing) {
        brush.flame(source.chest - height(climbing), true, smooth(climbing * 6.0));
    } else if (0.0..0.4).contains(&forming) {
        brush.flame(lion.chest + vec2(0.0, 12.0) - height(1.0 - forming / 0.22), true, smooth((0.4 - forming) * 6.0));
    }
    let formed = (forming - 0.22) / 0.78;
    brush.bloom(lion.chest, lion.light.faded(arch(formed) * 0.6));
    brush.halo_pulse(lion.chest, formed, 70.0, HALO);
    brush.burst(lion.chest, formed, 50.0, &[lion.light, GOLD]);
    brush.wave(lion.feet, formed, 170.0, SONG);
    brush.light(source.chest, 60.0 + 90.0 * swell(kindling, 3.5, 0.8), LAMPLIGHT);
}

/// A crouch, a pillar with one great halo, the swelling under a mane of fire, and the choir's rings.
fn growth(brush: &mut Brush<'_>, lion: Subject, height: f32, share: f32, seconds: f32) {
    let column = swell(share - PILLAR, 0.55, 0.14);
    brush.pillar(
        lion.feet - vec2(0.0, 4.0),
        lion.feet - vec2(0.0, 380.0),
        height * 0.5 * column,
        lion.light.faded(column * 0.8),
    );
    brush.halo_pulse(lion.chest - vec2(0.0, 90.0), (share - PILLAR - 0.05) / 0.5, 150.0, HALO);
    let (since, mane) = ((share - SWELLS) * seconds, swell(share - SWELLS - 0.08, 0.54, 0.12));
    for tongue in -2..=2 {
        let way = Vec2::from_angle(tongue as f32 * 0.55 - std::f32::consts::FRAC_PI_2);
        brush.flame(lion.chest + way * height * 0.42, false, mane);
    }
    brush.bloom(lion.chest - vec2(0.0, height * 0.5), lion.light.faded(mane * 0.5));
    brush.gold_rise(lion.feet, since, 1.2, Sparks { count: 40, spread: height, colors: &[GOLD, lion.light, CREAM] });
    (0..2).for_each(|beat| brush.praise_wave(lion.feet, since - 0.3 - beat as f32 * 0.7, 240.0, SONG));
}
