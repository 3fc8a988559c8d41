//! The real window, pads and sound device around an [`App`].

use std::sync::Arc;
use std::time::Duration;

use eframe::egui_wgpu::{WgpuConfiguration, WgpuSetup, WgpuSetupCreateNew};
use egui::ViewportCommand;
use madang_core::platform::{self, Instant};
use madang_stage::{Gamepads, Speaker, gpu, ui};

use super::{App, Start};
use crate::{Done, Entry, Options};

const UNFOCUSED_FRAME: Duration = Duration::from_millis(100);

pub fn open(games: &[Entry], options: &Options, first: Option<(&Entry, Start)>) -> Done {
    if !platform::has_display() {
        return Err("there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are not set)".into());
    }
    let mut app = App::new(games, options, first)?;
    let setup = WgpuSetupCreateNew {
        device_descriptor: Arc::new(gpu::device_descriptor),
        ..WgpuSetupCreateNew::without_display_handle()
    };
    let native = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_app_id("madang")
            .with_inner_size([1280.0, 720.0])
            .with_min_inner_size([640.0, 360.0]),
        wgpu_options: WgpuConfiguration { wgpu_setup: WgpuSetup::CreateNew(setup), ..Default::default() },
        dithering: false,
        centered: true,
        ..Default::default()
    };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        let state = creation.wgpu_render_state.as_ref().ok_or("no graphics driver was found")?;
        gpu::install(&mut state.renderer.write(), &state.device, state.target_format);
        ui::install_fonts(&creation.egui_ctx);
        let (pads, last_frame) = (Gamepads::open(), Instant::now());
        Ok(Box::new(Window { app: &mut app, pads, speaker: None, last_frame, fullscreen: false }))
    });
    let ran = eframe::run_native("Madang", native, create);
    let closed = app.close();
    ran.map_err(|cause| format!("the window could not be opened: {}", cause.to_string().replace('\n', " ")))?;
    closed
}

struct Window<'a, 'games> {
    app: &'a mut App<'games>,
    pads: Gamepads,
    speaker: Option<Speaker>,
    last_frame: Instant,
    fullscreen: bool,
}

impl eframe::App for Window<'_, '_> {
    /// Unlike `ui`, this runs while the window is hidden.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        if context.input(|input| input.viewport().visible() == Some(false)) {
            self.app.interrupt();
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let context = ui.ctx();
        let now = Instant::now();
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32();
        let cues = self.app.frame(context, &self.pads.poll(), seconds);
        if cues.rumble > 0.0 {
            self.pads.rumble(cues.rumble);
        }
        let score = self.app.score();
        if !self.speaker.as_ref().zip(score).is_some_and(|(speaker, score)| speaker.plays(score)) {
            self.speaker = score.cloned().map(Speaker::open);
        }
        if let Some(speaker) = &mut self.speaker {
            speaker.play(cues.list, seconds);
        }

        if std::mem::replace(&mut self.fullscreen, self.app.settings().fullscreen) != self.fullscreen {
            context.send_viewport_cmd(ViewportCommand::Fullscreen(self.fullscreen));
        }
        if self.app.wants_to_quit() {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
        // Pads are polled, so frames must keep coming even when nothing moves.
        if self.app.is_running() || context.input(|input| input.focused) {
            context.request_repaint();
        } else {
            context.request_repaint_after(UNFOCUSED_FRAME);
        }
    }
}
