//! The frame loop, pads and sound device around an [`App`], alike on the desktop and in the browser.

use std::cell::{RefCell, RefMut};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use eframe::egui_wgpu::{WgpuConfiguration, WgpuSetup, WgpuSetupCreateNew};
use egui::{Event, ViewportCommand};
use madang_core::platform::{self, Instant};
use madang_stage::{Gamepads, Speaker, gpu, ui};

use super::App;

/// While the game waits for a player who does nothing, frames come seldom: after this many seconds, one every so often.
const RESTS: [(f32, Duration); 2] = [(20.0, Duration::from_secs(1)), (4.0, POLL)];
/// Pads and a designer's folder wake nothing, so they are looked at this often.
const POLL: Duration = Duration::from_millis(100);

pub struct Shell<'games> {
    /// Whoever opened the window needs it too, to save when the window is gone.
    app: Rc<RefCell<App<'games>>>,
    pads: Gamepads,
    speaker: Option<Speaker>,
    /// A browser allows no sound before the first click or key.
    may_sound: bool,
    last_frame: Instant,
    last_busy: Instant,
    fullscreen: bool,
}

pub fn graphics() -> WgpuConfiguration {
    let setup = WgpuSetupCreateNew {
        device_descriptor: Arc::new(gpu::device_descriptor),
        ..WgpuSetupCreateNew::without_display_handle()
    };
    WgpuConfiguration { wgpu_setup: WgpuSetup::CreateNew(setup), ..Default::default() }
}

impl<'games> Shell<'games> {
    pub fn new(app: Rc<RefCell<App<'games>>>, creation: &eframe::CreationContext<'_>) -> Result<Self, &'static str> {
        let state = creation.wgpu_render_state.as_ref().ok_or("no graphics driver was found")?;
        gpu::install(&mut state.renderer.write(), &state.device, state.target_format);
        ui::install_fonts(&creation.egui_ctx);
        Ok(Self {
            app,
            pads: Gamepads::open(),
            speaker: None,
            may_sound: !platform::IN_BROWSER,
            last_frame: Instant::now(),
            last_busy: Instant::now(),
            fullscreen: false,
        })
    }

    fn app(&self) -> RefMut<'_, App<'games>> {
        self.app.borrow_mut()
    }

    fn sound(&mut self, cues: madang_stage::Cues, seconds: f32) {
        if cues.rumble > 0.0 {
            self.pads.rumble(cues.rumble);
        }
        let score = self.app().score().filter(|_| self.may_sound).cloned();
        if !self.speaker.as_ref().zip(score.as_ref()).is_some_and(|(speaker, score)| speaker.plays(score)) {
            self.speaker = score.map(Speaker::open);
        }
        if let Some(speaker) = &mut self.speaker {
            speaker.play(cues.list, seconds);
        }
    }

    fn ask_for_a_frame(&self, context: &egui::Context) {
        let idle = self.last_busy.elapsed().as_secs_f32();
        let rest = RESTS.into_iter().find(|rest| idle > rest.0).map_or(Duration::ZERO, |rest| rest.1);
        let must_poll = self.pads.any() || self.app().is_watching();
        context.request_repaint_after(if must_poll { rest.min(POLL) } else { rest });
    }
}

fn is_a_gesture(event: &Event) -> bool {
    matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: false, .. })
}

impl eframe::App for Shell<'_> {
    /// Unlike `ui`, this runs while the window is hidden.
    fn logic(&mut self, context: &egui::Context, _: &mut eframe::Frame) {
        if context.input(|input| input.viewport().visible() == Some(false)) {
            self.app().interrupt();
            // A hidden tab's timers are too slow to feed the sound, which would stutter.
            self.speaker.take_if(|_| platform::IN_BROWSER);
        }
    }

    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let (context, now, pad) = (ui.ctx(), Instant::now(), self.pads.poll());
        let seconds = (now - std::mem::replace(&mut self.last_frame, now)).as_secs_f32();
        self.may_sound |= context.input(|input| input.events.iter().any(is_a_gesture));
        #[cfg(not(target_family = "wasm"))]
        if let Some(file) =
            context.input(|input| input.raw.dropped_files.first().cloned()).filter(|_| self.app().takes_files())
        {
            self.app().import(platform::read(file.path(), crate::saves::LARGEST_FILE));
        }
        let cues = self.app().guarded_frame(context, &pad, seconds);
        self.sound(cues, seconds);

        let fullscreen = self.app().settings().fullscreen;
        // A browser refuses full screen too until then.
        if self.may_sound && std::mem::replace(&mut self.fullscreen, fullscreen) != fullscreen {
            #[cfg(target_family = "wasm")]
            super::browser::set_fullscreen(fullscreen);
            #[cfg(not(target_family = "wasm"))]
            context.send_viewport_cmd(ViewportCommand::Fullscreen(fullscreen));
        }
        if self.app().wants_to_quit() {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
        let handled =
            context.input(|input| !input.events.is_empty() || !input.keys_down.is_empty() || input.pointer.any_down());
        if handled || pad.is_in_use() || self.app().is_running() {
            self.last_busy = now;
        }
        self.ask_for_a_frame(context);
    }
}
