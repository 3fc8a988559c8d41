//! The rows of a list set in a ring, for the stick.

use std::f32::consts::{FRAC_PI_2, TAU};

use madang_core::{Vec2, vec2};
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Button, Color};

use super::hovered;
use super::list::{List, Row};
use crate::palette::{GOLD, INK, over_world};

const STICK_LEAN: f32 = 0.6;
const SPOKE: f32 = 32.0;

/// Returns the row that was chosen in this frame.
pub fn draw(ui: &mut Ui<'_>, center: Vec2, list: &mut List, rows: &[Row]) -> Option<usize> {
    let (count, before, stick) = (rows.len() as i32, list.cursor, ui.input.stick());
    let slice = TAU / count.max(1) as f32;
    let pointed = match ui.input.focus_step() {
        _ if stick.length() > STICK_LEAN => ((stick.to_angle() + FRAC_PI_2) / slice).round() as i32,
        step => list.cursor as i32 + step.map_or(0, |step| (step.x + step.y) as i32),
    };
    list.cursor = pointed.checked_rem_euclid(count)? as usize;
    let mut chosen = ui.pressed(Button::Confirm).then_some(list.cursor);
    let radius = (count as f32 * (SPOKE + 6.0) / TAU).max(84.0);
    for (index, row) in rows.iter().enumerate() {
        let at = center + Vec2::from_angle(index as f32 * slice - FRAC_PI_2) * radius;
        let place = Rect::around(at, Vec2::splat(SPOKE + if index == list.cursor { 6.0 } else { 0.0 }));
        if hovered(ui, place) && ui.input.mouse_moved() {
            list.cursor = index;
        }
        chosen = chosen.or(ui.clicked(place).then_some(index));
        ui.nine_slice(ui.sprite("ui.button").frame(if index == list.cursor { 2 } else { 0 }), place);
        ui.image_scaled(ui.sprite(&row.icon).centered(), place.center().floor(), 2.0, Color::WHITE);
        if row.barred {
            ui.block(place.inset(1.0), INK.faded(0.6));
        }
    }
    let row = &rows[list.cursor];
    let words = format!("{}\n{}", row.label, row.note);
    ui.nine_slice(ui.sprite("ui.card"), Rect::around(center, vec2(112.0, 52.0)));
    ui.text(Rect::around(center, vec2(104.0, 60.0)), words.trim_end(), over_world(GOLD).centered());
    match chosen {
        Some(index) => ui.cues.sound(if rows[index].barred { "ui.refuse" } else { "ui.confirm" }),
        None if list.cursor != before => ui.cues.sound("ui.move"),
        None => {}
    }
    chosen.filter(|&index| !rows[index].barred)
}
