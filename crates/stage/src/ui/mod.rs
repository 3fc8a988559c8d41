//! A small immediate-mode UI in whole pixels, drawn by egui in each game's own skin.

mod focus;
mod fonts;
mod label;
mod paint;
mod reader;
mod rect;
mod touch;
mod widgets;

use madang_core::text::{Language, Slot};
use madang_core::{UiSize, Vec2, vec2};

pub use focus::Touch;
pub use fonts::{Coverage, Font, Typeface, install_fonts};
pub use label::{Align, Style};
pub use rect::{Rect, rect};

use crate::input::Surface;
use crate::{Assets, Button, CANVAS, Canvas, Color, Cues, Input, Sprite, gpu};

/// A game's colours for the shared widgets. Their pictures are its `ui.*` sprites.
#[derive(Clone, Copy, Debug)]
pub struct Theme {
    pub text: Color,
    pub dim: Color,
    pub accent: Color,
    /// The darkest colour: outlines, and text on paper.
    pub ink: Color,
}

/// A window no higher than this, in egui's points, is a phone's, where the UI needs all the size that it can get.
const PHONE: f32 = 500.0;

/// What the UI keeps between frames.
#[derive(Debug, Default)]
pub struct Memory {
    focus: focus::Focus,
    /// Every text of the last frame, and where it stood in egui's points.
    pub labels: Vec<(String, egui::Rect)>,
    /// Texts of the last frame that were too large for their place.
    pub clipped: Vec<String>,
    seconds: f32,
    surface: Surface,
    long_presses: bool,
    /// How many of the labels lie under a page that covers them.
    covered_labels: usize,
    /// The player's setting.
    pub size: UiSize,
}

pub struct Ui<'a> {
    painter: egui::Painter,
    texture: egui::TextureId,
    /// egui's points in a UI pixel.
    unit: f32,
    /// The window in UI pixels: at least the canvas's size.
    pub screen: Rect,
    pub assets: &'a Assets,
    pub language: Language,
    pub theme: Theme,
    pub typeface: Typeface,
    pub input: &'a mut Input,
    pub cues: &'a mut Cues,
    memory: &'a mut Memory,
    /// While false, widgets are drawn but take no input: something else is on top, or a bot plays.
    pub enabled: bool,
    /// While true, the stick and the keys that were steering go on doing so, and leave the focus alone.
    pub steering: bool,
}

impl<'a> Ui<'a> {
    pub fn new(
        context: &egui::Context,
        assets: &'a Assets,
        (language, theme): (Language, Theme),
        input: &'a mut Input,
        cues: &'a mut Cues,
        memory: &'a mut Memory,
    ) -> Self {
        let points = context.content_rect().size();
        let pixels = vec2(points.x, points.y) * context.pixels_per_point();
        // A whole scale keeps the font crisp; below twice the canvas, being large enough matters more.
        let fit = ((pixels + 0.5) / CANVAS).min_element().max(0.1);
        let crisp = if fit >= 2.0 || (1.0..1.25).contains(&fit) { fit.floor() } else { fit };
        let scale = match memory.size {
            UiSize::Small => (crisp * 0.75).floor().max(crisp.min(1.5)),
            UiSize::Normal if points.min_elem() > PHONE => crisp,
            UiSize::Normal | UiSize::Large => fit,
        };
        Self {
            painter: context.layer_painter(egui::LayerId::background()),
            texture: assets.texture(context),
            unit: scale / context.pixels_per_point(),
            screen: Rect { corner: Vec2::ZERO, size: (pixels / scale).round() },
            assets,
            language,
            theme,
            typeface: Typeface::Pixel,
            input,
            cues,
            memory,
            enabled: true,
            steering: false,
        }
    }

    pub fn begin_frame(&mut self, seconds: f32) {
        // Wrapped hourly, or an `f32` would coarsen until animations stutter.
        self.memory.seconds = (self.memory.seconds + seconds) % 3600.0;
        self.memory.labels.clear();
        self.memory.clipped.clear();
        self.memory.covered_labels = 0;
    }

    /// What was drawn so far lies under a page, and a screen reader should not read it.
    pub fn cover(&mut self) {
        self.memory.covered_labels = self.memory.labels.len();
    }

    /// Draws inside `place` alone, with another game's sprites and words.
    pub fn as_guest<T>(&mut self, assets: &Assets, place: Rect, draw: impl FnOnce(&mut Ui<'_>) -> T) -> T {
        draw(&mut Ui {
            painter: self.painter.with_clip_rect(self.points(place)),
            texture: assets.texture(self.painter.ctx()),
            screen: place,
            assets,
            input: self.input,
            cues: self.cues,
            memory: self.memory,
            enabled: false,
            ..*self
        })
    }

    /// A clock for idle animation.
    pub fn seconds(&self) -> f32 {
        self.memory.seconds
    }

    pub fn say(&self, key: &str) -> String {
        self.assets.text(self.language).get(key)
    }

    pub fn fill(&self, key: &str, slots: &[(&str, Slot<'_>)]) -> String {
        self.assets.text(self.language).fill(key, slots)
    }

    pub fn sprite(&self, name: &str) -> Sprite {
        self.assets.atlas.get(name)
    }

    pub fn pressed(&self, button: Button) -> bool {
        self.enabled && self.input.pressed(button)
    }

    pub fn digit(&self) -> Option<usize> {
        self.input.digit().filter(|_| self.enabled)
    }

    /// The largest part of the window that has the canvas's shape.
    pub fn world_rect(&self) -> Rect {
        self.screen.centered((CANVAS * (self.screen.size / CANVAS).min_element()).round())
    }

    /// Where a point of the canvas shows.
    pub fn from_world(&self, canvas: &Canvas, at: Vec2) -> Vec2 {
        let shown = self.world_rect();
        shown.corner + (at - canvas.corner()) / canvas.size() * shown.size
    }

    /// The point of the canvas that shows at `at`.
    pub fn to_world(&self, canvas: &Canvas, at: Vec2) -> Vec2 {
        let shown = self.world_rect();
        canvas.corner() + (at - shown.corner) / shown.size * canvas.size()
    }

    /// The screen's pixels in a UI pixel.
    pub fn scale(&self) -> f32 {
        self.unit * self.painter.pixels_per_point()
    }

    /// Shows the canvas, under whatever is drawn after this. Once a frame.
    pub fn world(&self, canvas: &Canvas) {
        if self.world_rect() != self.screen {
            self.block(self.screen.inset(-1.0), canvas.backdrop);
        }
        self.painter.add(gpu::shape(canvas, &self.assets.atlas, self.points(self.world_rect())));
    }

    fn points(&self, rect: Rect) -> egui::Rect {
        let point = |at: Vec2| egui::pos2(at.x, at.y) * self.unit;
        egui::Rect::from_min_max(point(rect.corner), point(rect.corner + rect.size))
    }

    fn pixel(&self, point: egui::Pos2) -> Vec2 {
        vec2(point.x, point.y) / self.unit
    }
}
