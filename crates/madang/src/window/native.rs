//! A window on the desktop.

use std::cell::RefCell;
use std::rc::Rc;

use madang_core::platform;

use super::shell::{self, Shell};
use super::{App, Start};
use crate::{Done, Entry, Options};

const ICON: &[u8] = include_bytes!("../../icon.png");

pub fn open(games: &[Entry], options: &Options, first: Option<(&Entry, Start)>) -> Done {
    if !platform::has_display() {
        return Err("there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are not set)".into());
    }
    let app = Rc::new(RefCell::new(App::new(games, options, first)?));
    let native = eframe::NativeOptions {
        viewport: egui::ViewportBuilder::default()
            .with_app_id("madang")
            .with_icon(eframe::icon_data::from_png_bytes(ICON)?)
            .with_inner_size([1280.0, 720.0])
            .with_min_inner_size([640.0, 360.0]),
        wgpu_options: shell::graphics(),
        dithering: false,
        centered: true,
        ..Default::default()
    };
    let ran =
        eframe::run_native("Madang", native, Box::new(|creation| Ok(Box::new(Shell::new(app.clone(), creation)?))));
    let closed = app.borrow_mut().close();
    ran.map_err(|cause| format!("the window could not be opened: {}", cause.to_string().replace('\n', " ")))?;
    closed
}
