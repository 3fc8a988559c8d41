//! A scrolling list of ledger lines, with a cursor of its own.

use madang_core::vec2;
use madang_stage::ui::{Rect, Ui, rect};
use madang_stage::{Binding, Button, Color, Key};

use super::{chip, hovered, icon, key, shortened};
use crate::controls::label;
use crate::palette::{BRASS, FADED, GOLD, NOTE, RED_INK, RULE, SEPIA, small};

const ROW: f32 = 18.0;
const TOUCH_ROW: f32 = 28.0;
/// Every letter but those that move the cursor.
pub const LETTERS: [&str; 22] =
    ["a", "b", "c", "d", "e", "f", "g", "i", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z"];

#[derive(Clone, Default)]
pub struct Row {
    pub icon: String,
    pub label: String,
    /// At the right end.
    pub note: String,
    pub ink: Option<Color>,
    /// It is greyed, and choosing it is refused.
    pub barred: bool,
    pub hotkey: Option<&'static str>,
}

impl Row {
    pub fn new(icon: impl Into<String>, label: String) -> Self {
        Self { icon: icon.into(), label, ..Self::default() }
    }

    pub fn noted(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }
}

#[derive(Clone, Debug, Default)]
pub struct List {
    pub cursor: usize,
    top: usize,
    /// A finger chooses a row at once. Otherwise its first tap only shows the row, as hovering would.
    pub prompt: bool,
}

pub fn row_height(ui: &Ui<'_>) -> f32 {
    if ui.input.by_touch() { TOUCH_ROW } else { ROW }
}

fn binding(hotkey: &str) -> Option<Binding> {
    let key = Key::ALL.iter().find(|&&key| Some(key) == Key::from_name(hotkey))?;
    Some(Binding { keys: std::slice::from_ref(key), pad: None })
}

impl List {
    pub fn at(cursor: usize) -> Self {
        Self { cursor, ..Self::default() }
    }

    /// Returns the row that was chosen in this frame.
    pub fn draw(&mut self, ui: &mut Ui<'_>, mut place: Rect, rows: &[Row]) -> Option<usize> {
        let last = rows.len().checked_sub(1)?;
        let height = row_height(ui);
        let scrolls = rows.len() as f32 * height > place.size.y;
        let mut foot = place.cut_bottom(if scrolls { height + 2.0 } else { 0.0 });
        let shown = ((place.size.y / height) as usize).max(1);
        let before = self.cursor;
        let step = ui.input.focus_step().filter(|_| ui.enabled).map_or(0, |step| step.y as i32);
        self.cursor = (self.cursor.min(last) as i32 + step).rem_euclid(rows.len() as i32) as usize;
        if scrolls {
            let pressed = |key| ui.enabled && ui.input.key_pressed(key);
            let (down, up) = (pressed(Key::PageDown), pressed(Key::PageUp));
            let pages = i32::from(chip(ui, &mut foot, "", "   ▼   ") || down)
                - i32::from(chip(ui, &mut foot, "", "   ▲   ") || up);
            let turn = (pages * shown as i32 + 3 * ui.input.wheel() * i32::from(ui.enabled)) as isize;
            self.cursor = self.cursor.saturating_add_signed(turn).min(last);
            self.top = self.top.saturating_add_signed(turn);
            ui.text(foot, &format!("{}/{}", self.cursor + 1, rows.len()), NOTE);
        }
        self.top = self.top.clamp((self.cursor + 1).saturating_sub(shown), self.cursor);
        self.top = self.top.min(rows.len().saturating_sub(shown));

        let by_hotkey = |row: &Row| row.hotkey.and_then(Key::from_name).is_some_and(|key| ui.input.key_pressed(key));
        let mut chosen = rows.iter().position(by_hotkey).filter(|_| ui.enabled);
        chosen = chosen.or(ui.pressed(Button::Confirm).then_some(self.cursor));
        for (index, row) in rows.iter().enumerate().skip(self.top).take(shown) {
            let line = place.cut_top(height);
            if hovered(ui, line) && ui.input.mouse_moved() {
                self.cursor = index;
            }
            match ui.pressed_on(line) {
                true if ui.input.by_touch() && !self.prompt && self.cursor != index => self.cursor = index,
                true => chosen = Some(index),
                false => {}
            }
            draw_row(ui, line, row, index == self.cursor);
        }
        self.cursor = chosen.unwrap_or(self.cursor);
        match chosen {
            Some(index) => ui.cues.sound(if rows[index].barred { "ui.refuse" } else { "ui.confirm" }),
            None if self.cursor != before => ui.cues.sound("ui.move"),
            None => {}
        }
        chosen.filter(|&index| !rows[index].barred)
    }
}

fn draw_row(ui: &mut Ui<'_>, mut line: Rect, row: &Row, current: bool) {
    ui.block(rect(line.corner.x, line.end().y - 1.0, line.size.x, 1.0), RULE);
    if current {
        ui.block(line, GOLD.faded(0.4));
        ui.border(line, BRASS);
        ui.block(Rect { size: vec2(2.0, line.size.y), ..line }, RED_INK);
    }
    line = line.padded(4.0, 0.0);
    if let Some(hotkey) = row.hotkey.and_then(binding).filter(|_| !ui.by_pad() && !ui.input.by_touch()) {
        let mut cap = line.cut_left(15.0);
        key(ui, &mut cap, &label(ui, hotkey));
    }
    if !row.icon.is_empty() {
        let cell = line.cut_left(20.0).moved(-1.0, 0.0);
        let sprite = ui.sprite(&row.icon);
        // A creature is taller than a line, and shows its head and shoulders.
        if sprite.size.max_element() > ROW {
            let size = sprite.size.min(vec2(ROW, ROW - 1.0));
            ui.image(sprite.part(vec2(sprite.size.x - size.x, 0.0), size).centered(), cell.center().floor());
        } else {
            icon(ui, &row.icon, cell.center());
        }
    }
    if !row.note.is_empty() {
        let style = small(row.ink.unwrap_or(FADED)).right();
        let taken = ui.text(line, &row.note, style);
        line.cut_right(taken.size.x + 4.0);
    }
    let style = small(if row.barred { FADED.faded(0.75) } else { SEPIA });
    ui.text(line, &shortened(ui, &row.label, style, line.size.x), style);
}
