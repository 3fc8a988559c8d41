use egui::Key;

use super::{Button, Device, Input, PadButton, Switch};

/// One of a game's own actions: any of these keys, by their place on the board, or this button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub keys: &'static [Key],
    pub pad: Option<PadButton>,
}

/// An action that the player may move to another key or button. `word` is the key of its name in the text.
#[derive(Clone, Copy, Debug)]
pub struct Control {
    pub word: &'static str,
    pub binding: Binding,
}

/// What every game's menus use. The settings list these before a game's own.
pub const MENU_CONTROLS: &[Control] = &[
    Control { word: "control-up", binding: Binding { keys: &[Key::W], pad: Some(PadButton::DPadUp) } },
    Control { word: "control-down", binding: Binding { keys: &[Key::S], pad: Some(PadButton::DPadDown) } },
    Control { word: "control-left", binding: Binding { keys: &[Key::A], pad: Some(PadButton::DPadLeft) } },
    Control { word: "control-right", binding: Binding { keys: &[Key::D], pad: Some(PadButton::DPadRight) } },
    Control { word: "control-confirm", binding: Button::Confirm.binding() },
    Control { word: "control-back", binding: Button::Back.binding() },
    Control { word: "control-pause", binding: Binding { keys: &[Key::P], pad: Some(PadButton::Start) } },
];

impl Binding {
    fn switch_on(self, device: Device) -> Option<Switch> {
        self.pad.filter(|_| device == Device::Pad).map(Switch::Pad).or(self.keys.first().copied().map(Switch::Key))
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

    /// What is printed on the key or button that does it now, on the device in hand.
    pub fn label(&self, binding: Binding) -> &'static str {
        binding.switch_on(self.device).map_or("", |switch| self.remap.place_of(switch).label())
    }

    /// For an action that lasts, such as running: as `holds`, unless the player has chosen toggles.
    pub fn sustains(&self, binding: Binding) -> bool {
        if self.toggles { binding.is_among(&self.latched) } else { self.holds(binding) }
    }

    /// It is down, or has been since the last tick.
    pub fn holds(&self, binding: Binding) -> bool {
        binding.is_among(&self.held) || binding.is_among(&self.tapped)
    }
}
