//! Short messages over whatever is on the screen, one at a time.

use std::fmt::Display;

use madang_core::vec2;
use madang_stage::ui::{Style, Ui};

pub const RELOADED: &str = "notice-reloaded";
const SECONDS: f32 = 6.0;
const BRIEF_SECONDS: f32 = 1.5;
/// Time to note down a path or an id.
const DETAIL_SECONDS: f32 = 20.0;
const LONGEST_DETAIL: usize = 300;

#[derive(Default)]
pub struct Notices {
    /// Message keys, each with what it shows as `$detail`. The first is shown, and has been for `age`.
    queue: Vec<(&'static str, String)>,
    age: f32,
}

impl Notices {
    /// True unless it is waiting already.
    pub fn tell(&mut self, key: &'static str) -> bool {
        self.tell_with(key, "")
    }

    pub fn tell_with(&mut self, key: &'static str, detail: &str) -> bool {
        let is_new = self.queue.iter().all(|waiting| waiting.0 != key);
        self.queue.extend(is_new.then(|| (key, detail.chars().take(LONGEST_DETAIL).collect())));
        is_new
    }

    /// Ahead of the others: the answer to something that the player just did.
    pub fn answer(&mut self, key: &'static str) {
        self.queue.retain(|waiting| waiting.0 != key);
        self.queue.insert(0, (key, String::new()));
        self.age = 0.0;
    }

    /// The player gets the message, and the terminal the details.
    pub fn warn(&mut self, key: &'static str, cause: &dyn Display) {
        if self.tell(key) {
            eprintln!("warning: {cause}");
        }
    }

    pub fn take_over(&mut self, other: &mut Self) {
        other.queue.drain(..).for_each(|(key, detail)| _ = self.tell_with(key, &detail));
    }

    pub fn any(&self) -> bool {
        !self.queue.is_empty()
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, seconds: f32) {
        let Some((key, detail)) = self.queue.first() else { return };
        let (text, style) = (ui.fill(key, &[("detail", detail.as_str().into())]), Style::of(ui.theme.text).centered());
        let size = ui.measure(&text, style, 420.0) + vec2(24.0, 16.0);
        let place = ui.screen.moved(0.0, -44.0).cut_bottom(size.y).centered(size);
        ui.panel(place);
        ui.text(place.padded(10.0, 8.0), &text, style);
        self.age += seconds;
        let lasts = match *key {
            RELOADED => BRIEF_SECONDS,
            _ if detail.is_empty() => SECONDS,
            _ => DETAIL_SECONDS,
        };
        if self.age > lasts {
            self.queue.remove(0);
            self.age = 0.0;
        }
    }
}
