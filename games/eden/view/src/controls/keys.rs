//! The game's keys and buttons.

use madang_stage::{Binding, Control, Input, Key, MENU_CONTROLS, PadButton};

const fn binding(keys: &'static [Key], pad: PadButton) -> Binding {
    Binding { keys, pad: Some(pad) }
}

pub const ACT: Binding = binding(&[Key::E, Key::Enter], PadButton::South);
pub const HUM: Binding = binding(&[Key::Space], PadButton::West);
pub const SIT: Binding = binding(&[Key::C], PadButton::East);
pub const RUN: Binding = binding(&[Key::ShiftLeft, Key::ShiftRight], PadButton::RightTrigger2);
pub const CYCLE: Binding = binding(&[Key::Q], PadButton::LeftTrigger);
pub const TURN: Binding = binding(&[Key::R], PadButton::RightTrigger);
pub const HELP: Binding = binding(&[Key::F], PadButton::LeftTrigger2);
pub const CODEX: Binding = binding(&[Key::H], PadButton::North);
pub const ALBUM: Binding = binding(&[Key::J], PadButton::Select);
/// A pad has no button to spare, and turns the book's pages to it.
pub const MAP: Binding = Binding { keys: &[Key::M], pad: None };
/// Held, so that a stray press loses no scene.
pub const SKIP: Binding = binding(&[Key::Tab], PadButton::RightTrigger);

/// What the settings offer to remap.
pub const CONTROLS: &[Control] = &[
    Control { word: "control-act", binding: ACT },
    Control { word: "hud-hum", binding: HUM },
    Control { word: "control-sit", binding: SIT },
    Control { word: "control-run", binding: RUN },
    Control { word: "control-cycle", binding: CYCLE },
    Control { word: "control-turn", binding: TURN },
    Control { word: "control-help", binding: HELP },
    Control { word: "tab-codex", binding: CODEX },
    Control { word: "tab-album", binding: ALBUM },
    Control { word: "tab-map", binding: MAP },
    Control { word: "skip", binding: SKIP },
];

/// The keys that walk, as they are mapped now.
pub fn walking(input: &Input) -> String {
    [0, 2, 1, 3].map(|way| input.label(MENU_CONTROLS[way].binding)).join(" ")
}
