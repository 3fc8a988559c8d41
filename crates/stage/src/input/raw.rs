//! Single keys and buttons, for a game with more commands than [`Button`](super::Button) has.

use egui::Key;
use madang_core::Vec2;

use super::{Hand, Input, Nudge, PadButton, Switch};

impl Input {
    /// Whether the key at this place on the board went down in this frame.
    pub fn key_pressed(&self, key: Key) -> bool {
        self.pressed.contains(&Switch::Key(key))
    }

    pub fn key_held(&self, key: Key) -> bool {
        self.held.contains(&Switch::Key(key))
    }

    pub fn pad_pressed(&self, button: PadButton) -> bool {
        self.pressed.contains(&Switch::Pad(button))
    }

    pub fn pad_held(&self, button: PadButton) -> bool {
        self.held.contains(&Switch::Pad(button))
    }

    /// Whether any key or button went down in this frame.
    pub fn any_pressed(&self) -> bool {
        !self.pressed.is_empty() || self.pointer_press.is_some() || self.secondary_press.is_some()
    }

    /// Whether Shift was held when the last key went down.
    pub fn shifted(&self) -> bool {
        self.shifted
    }

    pub fn stick(&self) -> Vec2 {
        self.stick
    }

    /// Zero while it rests near the middle.
    pub fn right_stick(&self) -> Vec2 {
        if self.right_stick.length() > super::STICK_DEAD_ZONE { self.right_stick } else { Vec2::ZERO }
    }

    /// The last input was a finger's. `device` is then the mouse, which a finger stands in for.
    pub fn by_touch(&self) -> bool {
        self.by_touch
    }

    pub fn mouse_moved(&self) -> bool {
        self.pointer_moved
    }

    pub fn mouse_held(&self) -> bool {
        self.pointer_down
    }

    /// The wheel's turn in this frame: 1 towards the player, -1 away, or 0.
    pub fn wheel(&self) -> i32 {
        self.wheel
    }

    /// The step that a menu's focus is about to take.
    pub fn focus_step(&self) -> Option<Vec2> {
        self.nudge.map(|nudge| nudge.direction)
    }

    /// Gives a menu's focus another step in this frame, or none.
    pub fn set_focus_step(&mut self, direction: Option<Vec2>) {
        self.nudge = direction.map(|direction| Nudge { direction, by: Hand::Dpad });
    }
}
