use egui::Key;

use super::{Device, Input, PadButton, Switch};

/// One of a game's own actions: any of these keys, by their place on the board, or this button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub keys: &'static [Key],
    pub pad: Option<PadButton>,
}

impl Binding {
    /// What is printed on it.
    pub fn label(self, device: Device) -> &'static str {
        match (self.pad.filter(|_| device == Device::Pad), self.keys) {
            (Some(PadButton::South), _) => "A",
            (Some(PadButton::East), _) => "B",
            (Some(PadButton::West), _) => "X",
            (Some(PadButton::North), _) => "Y",
            (Some(PadButton::LeftTrigger), _) => "LB",
            (Some(PadButton::RightTrigger), _) => "RB",
            (Some(PadButton::LeftTrigger2), _) => "LT",
            (Some(PadButton::RightTrigger2), _) => "RT",
            (Some(PadButton::Start), _) => "Start",
            (Some(PadButton::Select), _) => "Select",
            (_, [Key::Escape, ..]) => "Esc",
            (_, [Key::ShiftLeft, ..]) => "Shift",
            (_, [key, ..]) => key.name(),
            (_, []) => "",
        }
    }

    fn is_among(self, switches: &[Switch]) -> bool {
        let mut own = self.keys.iter().map(|&key| Switch::Key(key)).chain(self.pad.map(Switch::Pad));
        own.any(|switch| switches.contains(&switch))
    }
}

impl Input {
    /// It went down in this frame.
    pub fn hit(&self, binding: Binding) -> bool {
        binding.is_among(&self.pressed)
    }

    /// It is down, or has been since the last tick.
    pub fn holds(&self, binding: Binding) -> bool {
        binding.is_among(&self.held) || binding.is_among(&self.tapped)
    }
}
