//! The parts that the ledger's pages are made of.

pub mod list;
pub mod wheel;

use madang_core::{Vec2, vec2};
use madang_stage::ui::{Rect, Style, Ui, rect};
use madang_stage::{Button, Color, PadButton};

use crate::controls::{backed, label};
use crate::palette::{CREAM, DIM, HEADING, INK, NOTE, PEN, RED_INK, RULE, SEPIA, SMALL, small};

pub const LINE: f32 = 12.0;
pub const FULL_PAGE: Vec2 = vec2(600.0, 344.0);

pub fn hovered(ui: &Ui<'_>, place: Rect) -> bool {
    ui.enabled && !ui.by_pad() && !ui.input.by_touch() && ui.pointer().is_some_and(|at| place.contains(at))
}

pub fn icon(ui: &Ui<'_>, name: &str, center: Vec2) {
    ui.image(ui.sprite(name).centered(), center.floor());
}

/// Opens the ledger over the screen, and returns the room on its paper.
pub fn book(ui: &mut Ui<'_>, size: Vec2) -> Rect {
    ui.cover();
    ui.veil(0.55);
    let place = ui.screen.centered(size);
    ui.block(place.moved(3.0, 4.0), INK.faded(0.5));
    ui.nine_slice(ui.sprite("ui.book"), place);
    place.padded(15.0, 11.0)
}

/// Cuts a title, ruled twice in red, off the top of `page`. Returns the room beside it.
pub fn heading(ui: &mut Ui<'_>, page: &mut Rect, title: &str) -> Rect {
    let mut row = page.cut_top(20.0);
    let taken = ui.text(row, title, HEADING);
    row.cut_left(taken.size.x + 10.0);
    ui.block(page.cut_top(1.0), RED_INK);
    ui.block(page.cut_top(6.0).moved(0.0, 1.0).cut_top(1.0), RED_INK.faded(0.45));
    row
}

/// A titled page that can be closed. Returns its room, the room beside the title, and whether it was closed.
pub fn titled_book(ui: &mut Ui<'_>, size: Vec2, title: &str) -> (Rect, Rect, bool) {
    let mut page = book(ui, size);
    let mut beside = heading(ui, &mut page, title);
    let back = &label(ui, Button::Back.binding());
    let closed = chip(ui, &mut beside, back, &ui.say("menu-back")) || backed(ui);
    if closed {
        ui.cues.sound("ui.back");
    }
    (page, beside, closed)
}

/// Cuts the left leaf off `page`, and draws the fold.
pub fn fold(ui: &Ui<'_>, page: &mut Rect, width: f32) -> Rect {
    let left = page.cut_left(width);
    let gutter = page.cut_left(17.0);
    ui.block(gutter.padded(6.0, 0.0), RULE.faded(0.4));
    ui.block(gutter.padded(8.0, 0.0), RULE);
    left
}

/// Cuts a small key off the left of `row`.
pub fn key(ui: &mut Ui<'_>, row: &mut Rect, label: &str) {
    if label.is_empty() {
        return;
    }
    let width = (ui.text_width(label, PEN) + 6.0).max(12.0);
    let cap = row.cut_left(width).centered(vec2(width, 14.0));
    ui.nine_slice(ui.sprite("ui.key"), cap);
    ui.text(cap.moved(1.0, 0.0).padded(-2.0, 0.0), label, PEN.centered());
    row.cut_left(3.0);
}

/// Cuts a button off the right of `row` that takes no focus: it is for the mouse, and shows the key for the rest.
pub fn chip(ui: &mut Ui<'_>, row: &mut Rect, shortcut: &str, label: &str) -> bool {
    let cap = if shortcut.is_empty() { 0.0 } else { (ui.text_width(shortcut, PEN) + 6.0).max(12.0) + 3.0 };
    let width = cap + ui.text_width(label, SMALL) + 10.0;
    let place = row.cut_right(width).centered(vec2(width, 18.0));
    row.cut_right(4.0);
    ui.nine_slice(ui.sprite("ui.button").frame(hovered(ui, place).into()), place);
    let mut inside = place.padded(3.0, 0.0);
    if !shortcut.is_empty() {
        key(ui, &mut inside, shortcut);
    }
    ui.text(inside, label, SMALL.centered());
    ui.pressed_on(place)
}

/// A row of tabs, turned by left and right, the shoulder buttons or the mouse. True if it changed.
pub fn tabs(ui: &mut Ui<'_>, mut row: Rect, labels: &[String], current: &mut usize) -> bool {
    let before = *current;
    let shoulder = |button| i32::from(ui.input.pad_pressed(button));
    let step = ui.input.focus_step().map_or(0, |step| step.x as i32) + shoulder(PadButton::RightTrigger)
        - shoulder(PadButton::LeftTrigger);
    *current = (*current as i32 + step * i32::from(ui.enabled)).rem_euclid(labels.len().max(1) as i32) as usize;
    ui.text(row.cut_left(11.0), "◀", NOTE);
    for (index, label) in labels.iter().enumerate() {
        let place = row.cut_left(ui.text_width(label, PEN) + 12.0).padded(0.0, ((row.size.y - 16.0) / 2.0).floor());
        if index == *current {
            ui.block(place, RED_INK);
        } else if hovered(ui, place) {
            ui.block(place, RULE);
        }
        ui.text(place, label, small(if index == *current { CREAM } else { SEPIA }).centered());
        if ui.pressed_on(place) {
            *current = index;
        }
    }
    ui.text(row.cut_left(13.0), "▶", NOTE.right());
    if *current != before {
        ui.cues.sound("ui.page");
    }
    *current != before
}

/// A ruled line of the ledger: what it is on the left, the figure on the right.
pub fn entry(ui: &mut Ui<'_>, column: &mut Rect, label: &str, value: &str, color: Color) {
    let mut row = column.cut_top(LINE + 1.0);
    ui.block(rect(row.corner.x, row.end().y - 1.0, row.size.x, 1.0), RULE.faded(0.7));
    let taken = ui.text(row, label, NOTE);
    row.cut_left(taken.size.x + 4.0);
    ui.text(row, value, small(color).right());
}

/// As much of `text` as fits on one line. Only for names that are also shown whole somewhere.
pub fn shortened(ui: &Ui<'_>, text: &str, style: Style, width: f32) -> String {
    let (mut kept, mut shown) = (text.to_owned(), text.to_owned());
    while ui.text_width(&shown, style) > width && kept.pop().is_some() {
        shown = format!("{}…", kept.trim_end());
    }
    shown
}

/// A bar with its figures written on it.
pub fn gauge(ui: &mut Ui<'_>, place: Rect, share: f32, color: Color, label: &str) {
    ui.block(place, INK);
    let mut inside = place.inset(1.0);
    ui.block(inside, DIM.faded(0.16));
    let mut filled = inside.cut_left((inside.size.x * share.clamp(0.0, 1.0)).ceil());
    ui.block(filled, color);
    ui.block(filled.cut_top(1.0), color.mix(Color::WHITE, 0.35));
    if !label.is_empty() {
        ui.text(place, label, SMALL.outlined(INK).centered());
    }
}

/// A slip of paper with a few words, ending just above `foot` and kept on the screen.
pub fn tooltip(ui: &mut Ui<'_>, foot: Vec2, text: &str) {
    let size = ui.measure(text, PEN, 200.0) + vec2(12.0, 8.0);
    let corner = (foot - vec2(size.x / 2.0, size.y)).floor().min(ui.screen.size - size - 2.0).max(Vec2::splat(2.0));
    let place = Rect { corner, size };
    ui.nine_slice(ui.sprite("ui.paper"), place);
    ui.text(place.padded(5.0, 4.0), text, PEN);
}
