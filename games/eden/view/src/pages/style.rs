//! The pages' colours and the small pieces that they share.

use madang_core::{Vec2, vec2};
use madang_stage::ui::{Rect, Style, Theme, Touch, Ui};
use madang_stage::{Binding, Color, Device, Sprite};

use crate::controls::keys;

pub const CREAM: Color = Color::hex(0xf6ecd8);
pub const MIST: Color = Color::hex(0xb4accf);
pub const DAWN: Color = Color::hex(0xffd9a0);
pub const NIGHT: Color = Color::hex(0x14102a);
pub const WATER: Color = Color::hex(0x7fd8c8);
pub const ROSE: Color = Color::hex(0xf08a96);
/// Ink on the album's paper.
pub const SEPIA: Color = Color::hex(0x54384a);
pub const THEME: Theme = Theme { text: CREAM, dim: MIST, accent: DAWN, ink: NIGHT };

pub const BODY: Style = Style::of(CREAM).scaled(0.92);
pub const SMALL: Style = Style::of(CREAM).scaled(0.75);
pub const FAINT: Style = Style::of(MIST).scaled(0.75);
pub const HEADING: Style = Style::of(DAWN).bold().scaled(1.1);

/// Opaque for `lasts` seconds, save for easing in and out.
pub fn presence(age: f32, lasts: f32) -> f32 {
    (age / 0.25).min((lasts - age) / 0.5).clamp(0.0, 1.0)
}

/// A soft dark ground for words over the world.
pub fn pill(ui: &Ui<'_>, place: Rect) {
    ui.nine_slice(ui.sprite("ui.pill"), place);
}

/// A sprite in the middle of `place`, halved for as long as it is much too large.
pub fn picture(ui: &Ui<'_>, sprite: Sprite, place: Rect, tint: Color) {
    let fits = (sprite.size - 6.0).cmple(place.size).all();
    ui.stretch(sprite, place.centered(sprite.size * if fits { 1.0 } else { 0.5 }), tint);
}

pub fn icon(ui: &Ui<'_>, name: &str, place: Rect) {
    picture(ui, ui.sprite(name), place, Color::WHITE);
}

/// A rule that fades at both ends.
pub fn flourish(ui: &Ui<'_>, center: Vec2, width: f32) {
    let (mut line, clear) = (Rect::around(center, vec2(width, 0.5)), DAWN.faded(0.0));
    ui.gradient(line.cut_left(width / 2.0), [clear, DAWN, clear, DAWN]);
    ui.gradient(line, [DAWN, clear, DAWN, clear]);
}

/// Darkens a strip that fades upward and downward, so that large words read on any scenery.
pub fn haze(ui: &Ui<'_>, mut strip: Rect, share: f32) {
    let (clear, dark) = (NIGHT.faded(0.0), NIGHT.faded(share));
    let edge = strip.size.y / 3.0;
    ui.gradient(strip.cut_top(edge), [clear, clear, dark, dark]);
    ui.gradient(strip.cut_bottom(edge), [dark, dark, clear, clear]);
    ui.block(strip, dark);
}

const CAP: Style = Style::of(NIGHT).bold().scaled(0.66).centered();

/// The room that `keycap` takes: none for a player at the mouse.
pub fn keycap_width(ui: &Ui<'_>, binding: Binding) -> f32 {
    match ui.input.device {
        Device::Mouse => 0.0,
        _ if ui.input.label(binding).is_empty() => 0.0,
        _ => (ui.text_width(ui.input.label(binding), CAP) + 8.0).max(13.0) + 3.0,
    }
}

/// Cuts a small picture of a key off the left of `row`.
pub fn keycap(ui: &mut Ui<'_>, row: &mut Rect, binding: Binding) {
    let width = keycap_width(ui, binding);
    if width > 0.0 {
        let cap = row.cut_left(width - 3.0).centered(vec2(width - 3.0, 13.0));
        ui.nine_slice(ui.sprite("ui.key"), cap);
        ui.text(cap, ui.input.label(binding), CAP);
        row.cut_left(3.0);
    }
}

/// Where the mouse is, while a hand is on it.
pub fn hovering(ui: &Ui<'_>) -> Option<Vec2> {
    ui.pointer().filter(|_| ui.input.device == Device::Mouse && !ui.input.by_touch())
}

/// `side`, or a fingertip's if that is larger and a finger is in use.
pub fn reachable(ui: &Ui<'_>, side: f32) -> f32 {
    if ui.input.by_touch() { side.max(ui.finger()) } else { side }
}

pub fn chip_width(ui: &Ui<'_>, binding: Binding, label: &str) -> f32 {
    keycap_width(ui, binding) + ui.text_width(label, SMALL) + 11.0
}

/// A key and what it does, outside the focus. True when it is clicked.
pub fn chip(ui: &mut Ui<'_>, place: Rect, binding: Binding, label: &str, lit: bool) -> bool {
    let hovered = hovering(ui).is_some_and(|at| place.contains(at));
    if lit || hovered {
        ui.nine_slice(ui.sprite("ui.button").frame(if lit { 2 } else { 1 }), place);
    } else {
        pill(ui, place);
    }
    let mut row = place.padded(4.0, 0.0);
    keycap(ui, &mut row, binding);
    ui.text(row, label, SMALL.centered());
    ui.pressed_on(place)
}

/// A button in the pages' smaller type. True when it is activated.
pub fn button(ui: &mut Ui<'_>, place: Rect, key: &str, available: bool) -> bool {
    let touch = ui.button_face(key, place, available);
    let style = Style { color: if available { CREAM } else { MIST }, ..BODY };
    ui.text(place.padded(3.0, 0.0), &ui.say(key), style.centered());
    available && is_chosen(ui, touch)
}

/// Outside the book, the key that acts in the world also confirms.
pub fn is_chosen(ui: &Ui<'_>, touch: Touch) -> bool {
    touch.activated || touch.focused && ui.input.hit(keys::ACT)
}

/// Cuts a row, and the gap under it, off the top of `column`.
pub fn row(column: &mut Rect, height: f32) -> Rect {
    let row = column.cut_top(height);
    column.cut_top(3.0);
    row
}

/// An icon and a figure, at the right end of `row`.
pub fn purse(ui: &mut Ui<'_>, mut row: Rect, mam: u32) {
    let text = ui.fill("mam-count", &[("count", mam.into())]);
    let place = row.cut_right(ui.text_width(&text, BODY) + 2.0);
    ui.text(place, &text, BODY);
    icon(ui, "icon.mam", row.cut_right(22.0));
}
