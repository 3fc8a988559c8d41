//! What a view draws for fingers. None of it shows to a mouse, a keyboard or a pad.

use madang_core::{Vec2, vec2};

use super::{Rect, Style, Ui};
use crate::input::{FINGER, STICK_RADIUS};
use crate::{Binding, Color};

impl Ui<'_> {
    /// The side of a fingertip's target, in UI pixels.
    pub fn finger(&self) -> f32 {
        (FINGER / self.unit).ceil()
    }

    /// The games are too wide to play so.
    pub fn is_upright_phone(&self) -> bool {
        self.screen.size.y > self.screen.size.x * 1.3 && self.screen.size.x * self.unit <= super::PHONE
    }

    /// A click, or a finger's touch that neither moved nor became a long press. Widgets' own are left out.
    pub fn tap(&self) -> Option<Vec2> {
        let on_a_widget = |at: egui::Pos2| self.input.fingers.surface.widgets.iter().any(|place| place.contains(at));
        self.input.tap.filter(|&at| self.enabled && !on_a_widget(at)).map(|at| self.pixel(at))
    }

    /// The finger's tap in this frame is the second of two.
    pub fn double_tapped(&self) -> bool {
        self.enabled && self.input.double_tap
    }

    /// In this frame, a finger that rests is a right click.
    pub fn allow_long_press(&mut self) {
        self.memory.long_presses |= self.enabled;
    }

    /// A button that holds `binding` down while a finger is on it. Returns the room inside, for an icon, if it shows.
    pub fn touch_key(&mut self, place: Rect, label: &str, binding: Binding) -> Option<Rect> {
        let &key = binding.keys.first().filter(|_| self.input.by_touch() && self.enabled)?;
        let points = self.points(place);
        self.memory.surface.keys.push((points, key));
        self.nine_slice(self.sprite("ui.button").frame(if self.input.key_held(key) { 3 } else { 0 }), place);
        if !label.is_empty() {
            self.text(place.padded(2.0, 0.0), label, Style::of(self.theme.text).centered());
        }
        Some(place.inset(4.0))
    }

    /// In this frame, a finger that drags from `area` is a floating stick, which `Input::steering` reads.
    pub fn touch_stick(&mut self, area: Rect) {
        self.memory.surface.stick = self.enabled.then(|| self.points(area));
        let Some((center, lean)) = self.input.fingers.stick() else { return };
        let (center, radius) = (self.pixel(center), STICK_RADIUS / self.unit);
        for (at, radius, share) in [(center, radius, 0.18), (center + lean * radius, radius * 0.4, 0.45)] {
            // Rows of whole pixels, like everything else in the UI.
            for row in -(radius as i32)..radius as i32 {
                let half = (radius * radius - (row as f32 + 0.5).powi(2)).max(0.0).sqrt().round();
                let strip = Rect { corner: at.round() + vec2(-half, row as f32), size: vec2(half * 2.0, 1.0) };
                self.block(strip, Color::WHITE.faded(share));
            }
        }
    }
}
