//! Runs an [`App`] with no window, on a clock of its own: for screenshots, benchmarks and tests.

use egui::{ClippedPrimitive, Event, Pos2, RawInput, TexturesDelta};
use madang_stage::gpu::{Offscreen, Picture};
use madang_stage::{Cues, PadState, ui};

use super::App;
use super::host::TICK;
use crate::Done;

pub struct Headless<'a> {
    pub app: App<'a>,
    /// Input for the next frame.
    pub events: Vec<Event>,
    pub pad: PadState,
    /// The length of a frame.
    pub seconds: f32,
    /// Outlives a panic as the window does. Otherwise a test would not see one.
    pub guarded: bool,
    pub context: egui::Context,
    pub size: [u32; 2],
    /// What a screen reader was told in the last frame, once the context has AccessKit enabled.
    pub reader: Option<egui::accesskit::TreeUpdate>,
    primitives: Vec<ClippedPrimitive>,
    textures: TexturesDelta,
    gpu: Option<Offscreen>,
}

impl<'a> Headless<'a> {
    pub fn new(app: App<'a>, size: [u32; 2]) -> Self {
        let context = egui::Context::default();
        ui::install_fonts(&context);
        let (events, pad, primitives, textures) = Default::default();
        Self {
            app,
            events,
            pad,
            seconds: TICK,
            guarded: false,
            context,
            size,
            reader: None,
            primitives,
            textures,
            gpu: None,
        }
    }

    /// Does all of a frame's work short of the GPU's.
    pub fn frame(&mut self) -> Cues {
        let input = RawInput {
            screen_rect: Some(egui::Rect::from_min_size(Pos2::ZERO, self.size.map(|side| side as f32).into())),
            max_texture_side: Some(2048),
            events: std::mem::take(&mut self.events),
            ..Default::default()
        };
        let mut cues = Cues::default();
        let frame = if self.guarded { App::guarded_frame } else { App::frame };
        let mut output =
            self.context.run_ui(input, |ui| cues = frame(&mut self.app, ui.ctx(), &self.pad, self.seconds));
        self.pad.changes.clear();
        self.reader = output.platform_output.accesskit_update.take();
        self.textures.append(std::mem::take(&mut output.textures_delta));
        self.primitives = self.context.tessellate(std::mem::take(&mut output.shapes), 1.0);
        cues
    }

    /// The last frame.
    pub fn picture(&mut self) -> Done<Picture> {
        let gpu = match &mut self.gpu {
            Some(gpu) => gpu,
            none => none.insert(Offscreen::new()?),
        };
        gpu.draw(&mut self.textures, &self.primitives, self.size)
    }

    /// Each text of the last frame, and where it stands in the window.
    pub fn labels(&self) -> &[(String, egui::Rect)] {
        &self.app.memory.labels
    }

    /// The last frame's texts that did not fit their place.
    pub fn clipped(&self) -> &[String] {
        &self.app.memory.clipped
    }
}

impl Drop for Headless<'_> {
    /// egui insists that changes to textures are used or dropped on purpose.
    fn drop(&mut self) {
        self.textures.clear();
    }
}
