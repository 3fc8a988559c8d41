//! A canvas in a page. web/loader.js calls these.

use std::cell::RefCell;
use std::rc::Rc;

use eframe::WebRunner;
use madang_core::replay::Replay;
use wasm_bindgen::prelude::*;

use super::App;
use super::shell::{self, Shell};
use crate::{Done, Options};

#[wasm_bindgen]
pub struct Madang {
    app: Rc<RefCell<App<'static>>>,
    _runner: WebRunner,
}

#[wasm_bindgen]
impl Madang {
    /// Opens the courtyard.
    pub async fn start(canvas: web_sys::HtmlCanvasElement) -> Result<Madang, JsValue> {
        let app = App::new(crate::games().leak(), &Options::default(), None).map_err(|cause| cause.to_string())?;
        let options = eframe::WebOptions { wgpu_options: shell::graphics(), dithering: false, ..Default::default() };
        let (runner, app) = (WebRunner::new(), Rc::new(RefCell::new(app)));
        let shown = app.clone();
        runner.start(canvas, options, Box::new(|creation| Ok(Box::new(Shell::new(shown, creation)?)))).await?;
        Ok(Self { app, _runner: runner })
    }

    /// Pauses and saves at once: no frame may follow when the page is hidden or closed.
    pub fn interrupt(&self) {
        self.with_app(App::interrupt);
    }

    /// The texts on the screen, as JSON: each one with the x and y of its middle on the page.
    pub fn labels(&self) -> String {
        let placed = |(text, place): &(String, egui::Rect)| (text.clone(), place.center().x, place.center().y);
        let labels = self.with_app(|app| app.memory.labels.iter().map(placed).collect::<Vec<_>>());
        serde_json::json!(labels.unwrap_or_default()).to_string()
    }

    /// As `madang replay --verify`, of a replay's text.
    pub fn verify(&self, replay: &str) -> Result<String, String> {
        let verify = || -> Done<String> {
            let replay = Replay::parse(replay.as_bytes())?;
            crate::registry::find(&crate::games(), &replay.game)?.verify(replay, &Options::default())
        };
        verify().map_err(|cause| cause.to_string())
    }

    fn with_app<T>(&self, work: impl FnOnce(&mut App<'static>) -> T) -> Option<T> {
        // A panic in a frame leaves it borrowed, and nothing more should then be saved.
        self.app.try_borrow_mut().ok().map(|mut app| work(&mut app))
    }
}

pub(super) fn set_fullscreen(on: bool) {
    let Some(document) = web_sys::window().and_then(|window| window.document()) else { return };
    match document.document_element() {
        // Where a page may not fill the screen, as on an iPhone, it stays as it is.
        Some(page) if on => drop(page.request_fullscreen()),
        _ if document.fullscreen_element().is_some() => document.exit_fullscreen(),
        _ => {}
    }
}
