//! The light behind a reward.

use std::f32::consts::TAU;

use madang_core::Vec2;
use madang_stage::Color;
use madang_stage::motion::ease_out;
use madang_stage::ui::{Rect, Ui};

const RAYS: u8 = 16;
const BEADS: u8 = 9;

/// Strings of sparks that shoot out to `reach`, then wheel and stream.
pub fn rays(ui: &Ui<'_>, center: Vec2, reach: f32, color: Color, age: f32) {
    for ray in 0..RAYS {
        let way = Vec2::from_angle(TAU * f32::from(ray) / f32::from(RAYS) + age * 0.3);
        let length = reach * ease_out(age / 0.3) * if ray % 2 == 0 { 1.0 } else { 0.72 };
        for bead in 0..BEADS {
            let along = (f32::from(bead) / f32::from(BEADS) + age * 0.35).fract();
            let place =
                Rect::around(center + way * length * (0.3 + 0.7 * along), Vec2::splat((4.0 - 3.0 * along).ceil()));
            ui.block(place, color.faded((along * 5.0).min(1.0 - along)));
        }
    }
}
