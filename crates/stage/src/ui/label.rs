use std::sync::Arc;

use egui::text::{LayoutJob, TextFormat};
use madang_core::{Vec2, vec2};

use super::{Font, Rect, Typeface, Ui};
use crate::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Start,
    Center,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub font: Font,
    pub scale: f32,
    pub color: Color,
    pub outline: Option<Color>,
    pub across: Align,
    pub down: Align,
}

impl Style {
    /// At the left, halfway down.
    pub const fn of(color: Color) -> Self {
        Self { font: Font::Body, scale: 1.0, color, outline: None, across: Align::Start, down: Align::Center }
    }

    pub const fn bold(self) -> Self {
        Self { font: Font::Bold, ..self }
    }

    pub const fn digits(self) -> Self {
        Self { font: Font::Digits, ..self }
    }

    pub const fn small(self) -> Self {
        Self { font: Font::Small, ..self }
    }

    pub const fn scaled(self, scale: f32) -> Self {
        Self { scale, ..self }
    }

    /// For text over the world, whatever is behind it.
    pub const fn outlined(self, color: Color) -> Self {
        Self { outline: Some(color), ..self }
    }

    pub const fn centered(self) -> Self {
        Self { across: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { across: Align::End, ..self }
    }

    pub const fn top(self) -> Self {
        Self { down: Align::Start, ..self }
    }

    pub fn faded(self, share: f32) -> Self {
        Self {
            color: self.color.faded(share),
            outline: self.outline.map(|outline| outline.faded(share * share)),
            ..self
        }
    }
}

impl Align {
    fn share(self) -> f32 {
        self as u8 as f32 / 2.0
    }
}

impl Ui<'_> {
    fn layout(&self, text: &str, style: Style, width: f32) -> Arc<egui::Galley> {
        let (size, line) = style.font.metrics();
        // A whole number of screen pixels to each dot of the font, wherever the UI itself has that.
        let screen_scale = self.unit * self.painter.pixels_per_point();
        let snapped = if self.typeface == Typeface::Pixel && screen_scale.fract() < 0.01 {
            (style.scale * screen_scale).round().max(1.0) / screen_scale
        } else {
            style.scale
        };
        let unit = snapped * self.unit;
        let format = TextFormat {
            font_id: style.font.id(self.typeface, size * unit),
            line_height: Some(line * unit),
            color: egui::Color32::PLACEHOLDER,
            ..Default::default()
        };
        let mut job = LayoutJob::single_section(text.to_owned(), format);
        job.wrap.max_width = (width + 0.5) * self.unit;
        job.halign = [egui::Align::Min, egui::Align::Center, egui::Align::Max][style.across as usize];
        self.painter.layout_job(job)
    }

    /// The size of `text` when wrapped at `width`.
    pub fn measure(&self, text: &str, style: Style, width: f32) -> Vec2 {
        // Only a flush layout counts the space that ends a row, which needs room for the text to wrap alike again.
        let flush = Style { across: Align::Start, ..style };
        self.pixel(self.layout(text, flush, width).size().to_pos2()).round()
    }

    pub fn text_width(&self, text: &str, style: Style) -> f32 {
        self.measure(text, style, f32::INFINITY).x
    }

    /// Wraps `text` inside `place` and returns the room it took. Korean breaks at spaces.
    pub fn text(&mut self, place: Rect, text: &str, style: Style) -> Rect {
        self.typed(place, text, style, usize::MAX)
    }

    /// Like `text`, but only its first `letters` show. It is wrapped whole, so no word jumps as it is typed.
    pub fn typed(&mut self, place: Rect, text: &str, style: Style, mut letters: usize) -> Rect {
        let galley = self.layout(text, style, place.size.x);
        let size = self.pixel(galley.size().to_pos2()).round();
        let shares = vec2(style.across.share(), style.down.share());
        let taken = Rect { corner: (place.corner + (place.size - size) * shares).floor(), size };
        let broke_a_word =
            galley.rows.iter().rev().skip(1).any(|row| {
                !row.ends_with_newline && row.glyphs.last().is_some_and(|glyph| glyph.chr.is_alphanumeric())
            });
        // A line has two pixels of air above and below it.
        if size.y > place.size.y + 4.0 || broke_a_word {
            self.memory.clipped.push(text.to_owned());
        }
        self.memory.labels.push((text.to_owned(), self.points(taken)));
        let origin = self.points(taken).min - galley.rect.min.to_vec2();
        if letters >= text.chars().count() {
            self.paint_galley(origin, &galley, style);
            return taken;
        }
        let flush = Style { across: Align::Start, ..style };
        for row in &galley.rows {
            let shown: String = row.glyphs.iter().take(letters).map(|glyph| glyph.chr).collect();
            letters = letters.saturating_sub(row.glyphs.len());
            self.paint_galley(origin + row.pos.to_vec2(), &self.layout(&shown, flush, f32::INFINITY), style);
        }
        taken
    }

    /// Cuts as much off the top of `column` as `text` needs.
    pub fn paragraph(&mut self, column: &mut Rect, text: &str, style: Style) {
        let height = self.measure(text, style, column.size.x).y;
        self.text(*column, text, style.top());
        column.cut_top(height);
    }

    /// One line, centred on a point and free of the pixel grid: for numbers that fly.
    pub fn floating_text(&self, center: Vec2, text: &str, style: Style) {
        let galley = self.layout(text, style, f32::INFINITY);
        self.paint_galley(egui::pos2(center.x, center.y) * self.unit - galley.rect.center().to_vec2(), &galley, style);
    }

    fn paint_galley(&self, at: egui::Pos2, galley: &Arc<egui::Galley>, style: Style) {
        const AROUND: [(f32, f32); 8] =
            [(-1., -1.), (0., -1.), (1., -1.), (-1., 0.), (1., 0.), (-1., 1.), (0., 1.), (1., 1.)];
        if let Some(outline) = style.outline {
            let width = if self.typeface == Typeface::Pixel { self.unit } else { self.unit / 2.0 };
            for offset in AROUND {
                self.painter.galley(at + egui::Vec2::from(offset) * width, galley.clone(), outline.into());
            }
        }
        self.painter.galley(at, galley.clone(), style.color.into());
    }
}
