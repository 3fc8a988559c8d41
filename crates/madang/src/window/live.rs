//! Watches a designer's folder while the game runs.

use std::path::PathBuf;

use madang_core::content::Source;
use madang_core::platform::{self, Stamp};
use madang_stage::Color;
use madang_stage::ui::{Style, Ui};

use crate::registry::Files;
use crate::{Done, Options};

const LOOK_EVERY: f32 = 0.2;
const MOST_FILES: usize = 2000;
const MOST_LINES: usize = 4;
const LONGEST_LINE: usize = 180;
const ALARM: Color = Color::hex(0x6b1f2a);

pub struct Live {
    files: Files,
    options: Options,
    folder: PathBuf,
    stamp: Stamp,
    /// The folder changed at the last look. An editor may still be writing, so it is read once it stays the same.
    unsettled: bool,
    wait: f32,
    /// Why the folder as it stands is not in play.
    pub error: Option<String>,
}

impl Live {
    /// To be made before the folder is first read, so that no save falls between the two.
    pub fn new(files: Files, options: &Options) -> Option<Self> {
        let folder = options.content.clone()?;
        let stamp = platform::stamp(&folder, MOST_FILES);
        Some(Self { files, options: options.clone(), folder, stamp, unsettled: false, wait: 0.0, error: None })
    }

    /// The files, once after each save.
    pub fn poll(&mut self, seconds: f32) -> Option<Done<Source>> {
        self.wait -= seconds;
        if self.wait > 0.0 {
            return None;
        }
        self.wait = LOOK_EVERY;
        let stamp = platform::stamp(&self.folder, MOST_FILES);
        let changed = stamp != self.stamp;
        self.stamp = stamp;
        (std::mem::replace(&mut self.unsettled, changed) && !changed).then(|| self.files.source(&self.options))
    }

    pub fn draw(&self, ui: &mut Ui<'_>) {
        let Some(error) = &self.error else { return };
        let lines = error.lines().take(MOST_LINES).map(|line| line.chars().take(LONGEST_LINE).collect());
        let text = [ui.say("lab-broken")].into_iter().chain(lines).collect::<Vec<String>>().join("\n");
        let (style, mut screen) = (Style::of(Color::WHITE).top(), ui.screen);
        let place = screen.cut_top(ui.measure(&text, style, screen.size.x - 12.0).y + 12.0);
        ui.block(place, ALARM.faded(0.92));
        ui.text(place.inset(6.0), &text, style);
    }
}
