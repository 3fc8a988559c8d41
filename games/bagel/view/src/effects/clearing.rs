//! Keeps the numbers of one frame from being written over each other.

use madang_core::Vec2;
use madang_stage::Canvas;
use madang_stage::ui::{Rect, Style, Ui};

/// The places on the canvas that are written on already.
#[derive(Default)]
pub struct Clearing(Vec<Rect>);

impl Clearing {
    /// For what is there whether or not it overlaps.
    pub fn reserve(&mut self, place: Rect) {
        self.0.push(place);
    }

    /// False, and nothing is taken, if part of `place` is in use.
    pub fn claim(&mut self, place: Rect) -> bool {
        let is_free = self.0.iter().all(|other| other.overlap(place) == 0.0);
        self.0.extend(is_free.then_some(place));
        is_free
    }
}

/// A text that floats over a point of the canvas.
pub struct Label {
    pub at: Vec2,
    pub text: String,
    pub style: Style,
}

impl Label {
    /// What its letters cover, without the air above and below a line.
    pub fn place(&self, ui: &Ui<'_>) -> Rect {
        Rect::around(self.at, ui.measure(&self.text, self.style, f32::INFINITY) * Vec2::new(1.0, 0.7))
    }

    pub fn write(&self, canvas: &Canvas, ui: &Ui<'_>) {
        let margin = Vec2::new(ui.text_width(&self.text, self.style) / 2.0 + 2.0, 10.0).min(ui.screen.center());
        ui.floating_text(ui.from_world(canvas, self.at).clamp(margin, ui.screen.size - margin), &self.text, self.style);
    }
}
