use std::hash::Hash;

use madang_core::vec2;

use super::{Rect, Style, Touch, Ui};
use crate::{Button, Color, Device};

impl Ui<'_> {
    /// Draws a panel and returns the room inside it.
    pub fn panel(&self, place: Rect) -> Rect {
        self.nine_slice(self.sprite("ui.panel"), place);
        place.inset(10.0)
    }

    /// The face of a button, for widgets that draw their own contents.
    pub fn button_face(&mut self, id: impl Hash, place: Rect, available: bool) -> Touch {
        let mut touch = self.touch(id, place);
        // The frames of `ui.button`: rest, hover, focus, pressed, disabled.
        let frame = match touch {
            _ if !available => 4,
            Touch { down: true, .. } => 3,
            Touch { focused: true, .. } => 2,
            Touch { hovered: true, .. } => 1,
            _ => 0,
        };
        self.nine_slice(self.sprite("ui.button").frame(frame), place);
        if touch.focused && !available {
            self.border(place, self.theme.accent);
        }
        if touch.activated {
            self.cues.sound(if available { "ui.confirm" } else { "ui.refuse" });
        }
        touch.activated &= available;
        touch
    }

    /// A button that says the message `key`. True when it is activated.
    pub fn button(&mut self, place: Rect, key: &str) -> bool {
        self.labelled_button(key, place, &self.say(key), true)
    }

    pub fn labelled_button(&mut self, id: impl Hash, place: Rect, label: &str, available: bool) -> bool {
        let touch = self.button_face(id, place, available);
        let color = if available { self.theme.text } else { self.theme.dim };
        self.text(place.padded(4.0, 0.0).moved(0.0, f32::from(touch.down)), label, Style::of(color).centered());
        touch.activated
    }

    /// A button that `shortcut` also activates, and that shows it.
    pub fn shortcut_button(
        &mut self,
        id: impl Hash,
        mut place: Rect,
        label: &str,
        shortcut: Button,
        available: bool,
    ) -> bool {
        let touch = self.button_face(id, place, available);
        place = place.padded(4.0, 0.0);
        self.keycap(&mut place, self.input.label(shortcut.binding()));
        let color = if available { self.theme.text } else { self.theme.dim };
        self.text(place, label, Style::of(color).centered());
        let by_shortcut = self.pressed(shortcut);
        if by_shortcut {
            self.cues.sound(if !available {
                "ui.refuse"
            } else if shortcut == Button::Back {
                "ui.back"
            } else {
                "ui.confirm"
            });
        }
        touch.activated || (by_shortcut && available)
    }

    /// The way back from a page.
    pub fn back_button(&mut self, place: Rect) -> bool {
        self.shortcut_button("back", place, &self.say("menu-back"), Button::Back, true)
    }

    /// Cuts a picture of a key off the left of `row`. A finger has no use for one.
    pub fn keycap(&mut self, row: &mut Rect, label: &str) {
        if self.input.by_touch() {
            return;
        }
        let style = Style::of(self.theme.ink).centered();
        let width = (self.text_width(label, style) + 7.0).max(14.0);
        let cap = row.cut_left(width).centered(vec2(width, 16.0));
        self.nine_slice(self.sprite("ui.key"), cap);
        self.text(cap.moved(1.0, 0.0), label, style);
        row.cut_left(3.0);
    }

    pub fn by_pad(&self) -> bool {
        self.input.device == Device::Pad
    }

    pub fn meter(&self, place: Rect, share: f32, color: Color) {
        self.nine_slice(self.sprite("ui.bar"), place);
        let mut inside = place.inset(2.0);
        let mut filled = inside.cut_left((inside.size.x * share.clamp(0.0, 1.0)).ceil());
        self.block(filled, color);
        self.block(filled.cut_top(1.0), color.mix(Color::WHITE, 0.45));
    }

    /// A row that steps through values: by left and right, by its arrows, or forward by confirming.
    /// Returns the step, the touch, and the room for showing the value.
    pub fn stepper(&mut self, id: impl Hash, place: Rect, label: &str) -> (i32, Touch, Rect) {
        let touch = self.button_face(id, place, true);
        let mut row = place.padded(6.0, 0.0);
        let mut value = row.cut_right(170.0);
        self.text(row, label, Style::of(self.theme.text));
        let on_the_left = self.pointer().is_some_and(|at| (value.corner.x - 8.0..value.center().x).contains(&at.x));
        let arrows = Style::of(if touch.focused { self.theme.text } else { self.theme.dim }).centered();
        self.text(value.cut_left(14.0), "◀", arrows);
        self.text(value.cut_right(14.0), "▶", arrows);
        let step = match touch {
            Touch { clicked: true, .. } if on_the_left => -1,
            Touch { activated: true, .. } => 1,
            Touch { focused: true, .. } => self.take_sideways(),
            _ => 0,
        };
        if step != 0 && !touch.activated {
            self.cues.sound("ui.move");
        }
        (step, touch, value)
    }
}
