//! The pictures that a scene holds up: a memory, and the photograph.

use eden_rules::story::{Cursor, Look};
use madang_core::{Vec2, vec2};
use madang_stage::Color;
use madang_stage::motion::{ease_out, pulse};
use madang_stage::ui::{Rect, Ui, rect};

use super::desk::Desk;
use super::{avatar, figures, style};

const SCENE: &str = "a7_photo";
/// The chest's cell on a bowed figure, from its feet.
const CHEST: Vec2 = vec2(-2.0, -11.0);
const EMBER: Color = Color::hex(0xffb860);
const DIM: Color = Color::hex(0xa8a2c8);
const FOG: Color = Color::hex(0x8a86b4);

pub fn of_scene(desk: &mut Desk<'_, '_>, cursor: &Cursor) {
    let (ui, seconds) = (&mut *desk.ui, cursor.age as f32 / 60.0);
    let center = ui.screen.center() - vec2(0.0, 52.0);
    if cursor.root == SCENE {
        ui.veil(0.72 * ease_out(seconds));
        ui.set_opacity(seconds / 0.6);
        let place = Rect::around(center, vec2(264.0, 176.0));
        ui.nine_slice(ui.sprite("ui.photo"), place.inset(-9.0));
        draw(ui, place, desk.story.dim0, 3.0);
        // It comes up slowly, as a print does in its bath.
        ui.block(place, Color::hex(0xe8dcc8).faded(1.0 - ease_out((seconds - 0.3) / 2.6)));
        ui.set_opacity(1.0);
    } else if let Some((who, number)) = cursor.root.strip_prefix("wisp_").and_then(|rest| rest.rsplit_once('_')) {
        let index = number.parse::<u32>().unwrap_or(1).saturating_sub(1);
        let Some(sprite) = ui.assets.atlas.find(&format!("memory.{who}.{index}")) else { return };
        let place = Rect::around(center + vec2(0.0, 8.0 * (1.0 - ease_out(seconds * 2.0))), sprite.size * 4.0);
        ui.veil(0.35 * ease_out(seconds * 2.0));
        ui.set_opacity(seconds / 0.3);
        ui.nine_slice(ui.sprite("ui.photo"), Rect { size: place.size + vec2(14.0, 26.0), ..place.moved(-7.0, -7.0) });
        ui.stretch(sprite, place, Color::WHITE);
        for step in 0..3 {
            let dot =
                Rect::around(vec2(place.center().x + 9.0 * (step as f32 - 1.0), place.end().y + 9.0), Vec2::splat(4.0));
            ui.block(dot, style::SEPIA.faded(if step <= index { 1.0 } else { 0.2 }));
        }
        ui.set_opacity(1.0);
    }
}

/// The schoolyard, and the gardener as act 0 began: bowed, dim, with no lantern and one ember.
pub fn draw(ui: &Ui<'_>, place: Rect, dim0: Look, scale: f32) {
    let (mut ground, sky, far, near) = (place, Color::hex(0x2a2650), Color::hex(0x56507e), Color::hex(0x38345c));
    let above = ground.cut_top((place.size.y * 0.56).round());
    ui.gradient(above, [sky, sky, far, far]);
    ui.gradient(ground, [far, far, near, near]);
    if let Some(school) = ui.assets.atlas.find("prop.school") {
        let size = school.size.min(above.size);
        let part = school.part(vec2(((school.size.x - size.x) / 2.0).floor(), school.size.y - size.y), size);
        ui.stretch(
            part,
            rect(place.center().x - size.x / 2.0, above.end().y - size.y, size.x, size.y),
            FOG.faded(0.55),
        );
    }
    let clear = FOG.faded(0.0);
    let mut fog = rect(place.corner.x, above.end().y - place.size.y * 0.3, place.size.x, place.size.y * 0.6);
    ui.gradient(fog.cut_top(fog.size.y / 2.0), [clear, clear, FOG.faded(0.7), FOG.faded(0.7)]);
    ui.gradient(fog, [FOG.faded(0.7), FOG.faded(0.7), clear, clear]);

    // In the album's small frame the figure stands lower, to keep its head in the picture.
    let row = (place.end().y - place.size.y * 0.12).max(place.corner.y + 32.0 * scale);
    let feet = vec2(place.center().x, row).floor();
    ui.block(Rect::around(feet, vec2(14.0, 2.0) * scale), sky.faded(0.6));
    let mut layers = avatar::layers(&ui.assets.atlas, figures::choices(dim0), "down");
    layers[0].0 = ui.sprite("cast.avatar.bare.down");
    for (sprite, tint) in layers {
        ui.image_scaled(sprite.frame(figures::BOWED), feet, scale, figures::times(tint, DIM));
    }
    let ember = Rect { corner: feet + CHEST * scale, size: Vec2::splat(2.0 * scale) };
    let breath = pulse(ui.seconds(), 0.4);
    for radius in [3.0, 5.0, 7.0_f32] {
        for row in -radius as i32..radius as i32 {
            let half = (radius * radius - (row as f32 + 0.5).powi(2)).sqrt().round();
            let strip =
                Rect { corner: ember.center() + vec2(-half, row as f32) * scale, size: vec2(2.0 * half, 1.0) * scale };
            ui.block(strip, EMBER.faded(0.05 + 0.09 * breath));
        }
    }
    ui.block(ember, Color::hex(0xffe08a));
}
