//! What moves on the ground: ripples, the river of stars, haze, and the forest's embers.

use eden_rules::map::Terrain;
use madang_core::{Vec2, vec2};
use madang_stage::motion::arch;
use madang_stage::{Color, Dice, Layer, Quad};

use super::TILE;
use super::climate::{Air, Climate};
use super::land::{corner, noise, scatter};
use super::plan::Plan;
use crate::effects::Brush;
use crate::effects::colors::{CRYSTAL, SONG, WATER};

/// `sight` is where the player stands, and how far embers breathe from there.
pub fn draw(brush: &mut Brush<'_>, plan: &Plan, climate: &Climate, dawn: f32, sight: (Vec2, f32)) {
    let first = (brush.canvas.corner() / TILE).floor().as_ivec2() - 2;
    let last = first + (brush.canvas.size() / TILE).as_ivec2() + 5;
    for (x, y) in (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| (x, y))) {
        let roll = Dice::of_cell(x, y, 20);
        let phase = (roll >> 8 & 1023) as f32 / 1024.0;
        if plan.is_hazy(x, y) && (x + y) % 2 == 0 {
            let sway = vec2((brush.seconds * 0.4 + phase * 9.0).sin() * 7.0, 0.0);
            let puff = Quad::sprite(brush.shapes.mist.frame(roll), corner(x, y) + scatter(x, y, 21) + sway);
            let color = Color(climate.mist[0].0.map(|channel| channel.max(0x68))).mix(SONG.faded(0.4), 0.2);
            let puff = puff.scaled(vec2(0.6, 1.0)).tinted(color).unlit();
            brush.canvas.add(
                Layer::Effects,
                if climate.is_forest() { puff.faded(0.5).parted_by_light() } else { puff.faded(0.6) },
            );
        }
        match plan.at(x, y) {
            Terrain::Water | Terrain::Shallows => water(brush, plan, climate, dawn, (x, y), roll),
            Terrain::Thicket if climate.is_forest() && roll.is_multiple_of(2) => {
                let at = corner(x, y) + scatter(x, y, 11) - vec2(0.0, 8.0);
                if at.distance(sight.0) < sight.1 {
                    brush.ember(at, brush.seconds * brush.numbers.ember_hertz + phase, 1.0);
                }
            }
            _ => {}
        }
    }
}

fn water(brush: &mut Brush<'_>, plan: &Plan, climate: &Climate, dawn: f32, (x, y): (i32, i32), roll: u32) {
    let (at, phase) = (corner(x, y) + scatter(x, y, 21), (roll >> 8 & 1023) as f32 / 1024.0);
    let life = (brush.seconds * 0.25 + phase).fract();
    let open = |reach: i32| (-reach..=reach).all(|dx| matches!(plan.at(x + dx, y), Terrain::Water | Terrain::Shallows));
    let (inland, stars) = (open(1) && plan.is_wet(x, y - 1), climate.air == Air::Stars);
    if roll.is_multiple_of(3) && inland && !stars {
        let ripple = Quad::sprite(brush.shapes.ripple.through(life), at + vec2(life * 5.0, 0.0));
        brush.canvas.add(Layer::Ground, ripple.tinted(CRYSTAL.faded(0.75)));
    }
    if climate.is_forest() {
        brush.light(at, 30.0, WATER.faded(0.55 + 0.3 * dawn));
    }
    if !inland {
        return;
    }
    let shining = stars || climate.is_forest();
    if roll % if stars { 3 } else { 5 } == 1 && open(2) {
        let strength = arch(life) * if shining { 0.45 + 0.3 * dawn } else { 0.3 };
        brush.flow(Layer::Ground, at + vec2(life - 0.5, 0.0) * 24.0, phase, strength);
    }
    if stars {
        // The stars crowd into drifts, as in the Milky Way.
        let thick = noise(x, y * 2, 22);
        if thick > 0.5 && roll.is_multiple_of(2) && open(2) {
            let color = Color::hex(0x8c70d8).mix(WATER, noise(x, y, 23) * 1.6 - 0.5).faded((thick - 0.4) * 0.7);
            brush.shine(Layer::Ground, brush.shapes.mist.frame(roll), at, color);
        }
        for star in 0..1 + (thick * thick * 5.0) as u32 {
            let life = (life + star as f32 * 0.37).fract();
            let place = corner(x, y) + scatter(x, y, 24 + star) + vec2(life - 0.5, 0.0) * 22.0;
            let color = climate.motes[(roll + star) as usize % climate.motes.len()].faded(arch(life) * 1.3);
            let twinkle =
                if (roll >> 3) % 5 == star + 1 { brush.shapes.sparkle.through(life) } else { brush.shapes.pixel };
            brush.shine(Layer::Ground, twinkle, place, color);
        }
    } else if roll % 9 == 2 && dawn > 0.3 {
        brush.shine(Layer::Ground, brush.shapes.sparkle.through((life * 2.0).fract()), at, CRYSTAL.faded(dawn));
    }
}
