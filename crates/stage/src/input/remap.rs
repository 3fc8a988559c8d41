//! A player's own places for keys and pad buttons.

use std::collections::BTreeMap;

use egui::Key;

use super::{PadButton, Switch};

const PAD_NAMES: [(PadButton, &str); 16] = [
    (PadButton::South, "A"),
    (PadButton::East, "B"),
    (PadButton::West, "X"),
    (PadButton::North, "Y"),
    (PadButton::LeftTrigger, "LB"),
    (PadButton::RightTrigger, "RB"),
    (PadButton::LeftTrigger2, "LT"),
    (PadButton::RightTrigger2, "RT"),
    (PadButton::Start, "Start"),
    (PadButton::Select, "Select"),
    (PadButton::LeftThumb, "LS"),
    (PadButton::RightThumb, "RS"),
    (PadButton::DPadUp, "↑"),
    (PadButton::DPadDown, "↓"),
    (PadButton::DPadLeft, "←"),
    (PadButton::DPadRight, "→"),
];

impl Switch {
    /// What is printed on it.
    pub fn label(self) -> &'static str {
        match self {
            Self::Pad(button) => PAD_NAMES.iter().find(|named| named.0 == button).map_or("?", |named| named.1),
            Self::Key(Key::Escape) => "Esc",
            Self::Key(Key::ShiftLeft) => "Shift",
            Self::Key(Key::ArrowUp) => "↑",
            Self::Key(Key::ArrowDown) => "↓",
            Self::Key(Key::ArrowLeft) => "←",
            Self::Key(Key::ArrowRight) => "→",
            Self::Key(key) if key.symbol_or_name().is_ascii() => key.symbol_or_name(),
            Self::Key(key) => key.name(),
        }
    }

    fn stored(self) -> String {
        match self {
            Self::Key(key) => key.name().to_owned(),
            Self::Pad(_) => format!("pad:{}", self.label()),
        }
    }

    fn from_stored(name: &str) -> Option<Self> {
        match name.strip_prefix("pad:") {
            Some(label) => PAD_NAMES.iter().find(|named| named.1 == label).map(|named| Self::Pad(named.0)),
            None => Key::from_name(name).map(Self::Key),
        }
    }
}

/// Switches only ever trade places, so no action can be left without one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Remap {
    /// The switch that is pressed, and the one that it stands for.
    moved: Vec<(Switch, Switch)>,
}

impl Remap {
    /// From the settings. A name that is not known is passed over.
    pub fn of(stored: &BTreeMap<String, String>) -> Self {
        let mut remap = Self::default();
        for (pressed, meant) in stored {
            if let (Some(pressed), Some(meant)) = (Switch::from_stored(pressed), Switch::from_stored(meant)) {
                remap.assign(meant, pressed);
            }
        }
        remap
    }

    pub fn stored(&self) -> BTreeMap<String, String> {
        self.moved.iter().map(|(pressed, meant)| (pressed.stored(), meant.stored())).collect()
    }

    pub(super) fn meaning(&self, pressed: Switch) -> Switch {
        self.moved.iter().find(|pair| pair.0 == pressed).map_or(pressed, |pair| pair.1)
    }

    /// The switch that now does what `meant` does by default.
    pub fn place_of(&self, meant: Switch) -> Switch {
        self.moved.iter().find(|pair| pair.1 == meant).map_or(meant, |pair| pair.0)
    }

    /// What `pressed` did before moves to where `meant` was.
    pub fn assign(&mut self, meant: Switch, pressed: Switch) {
        let (freed, displaced) = (self.place_of(meant), self.meaning(pressed));
        if freed != pressed {
            self.moved.retain(|pair| pair.0 != freed && pair.0 != pressed);
            self.moved.extend([(pressed, meant), (freed, displaced)].into_iter().filter(|pair| pair.0 != pair.1));
        }
    }
}
