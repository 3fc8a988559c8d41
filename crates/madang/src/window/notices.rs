//! Short messages over whatever is on the screen, one at a time.

use std::fmt::Display;

use madang_core::vec2;
use madang_stage::ui::{Style, Ui};

pub const RELOADED: &str = "notice-reloaded";
const SECONDS: f32 = 6.0;
const BRIEF_SECONDS: f32 = 1.5;

#[derive(Default)]
pub struct Notices {
    /// Message keys; the first is shown, and has been for `age`.
    keys: Vec<&'static str>,
    age: f32,
}

impl Notices {
    /// True unless it is waiting already.
    pub fn tell(&mut self, key: &'static str) -> bool {
        let is_new = !self.keys.contains(&key);
        self.keys.extend(is_new.then_some(key));
        is_new
    }

    /// Ahead of the others: the answer to something that the player just did.
    pub fn answer(&mut self, key: &'static str) {
        self.keys.retain(|&other| other != key);
        self.keys.insert(0, key);
        self.age = 0.0;
    }

    /// The player gets the message, and the terminal the details.
    pub fn warn(&mut self, key: &'static str, cause: &dyn Display) {
        if self.tell(key) {
            eprintln!("warning: {cause}");
        }
    }

    pub fn take_over(&mut self, other: &mut Self) {
        other.keys.drain(..).for_each(|key| _ = self.tell(key));
    }

    pub fn any(&self) -> bool {
        !self.keys.is_empty()
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, seconds: f32) {
        let Some(&key) = self.keys.first() else { return };
        let (text, style) = (ui.say(key), Style::of(ui.theme.text).centered());
        let size = ui.measure(&text, style, 420.0) + vec2(24.0, 16.0);
        let place = ui.screen.moved(0.0, -44.0).cut_bottom(size.y).centered(size);
        ui.panel(place);
        ui.text(place.padded(10.0, 8.0), &text, style);
        self.age += seconds;
        if self.age > if key == RELOADED { BRIEF_SECONDS } else { SECONDS } {
            self.keys.remove(0);
            self.age = 0.0;
        }
    }
}
