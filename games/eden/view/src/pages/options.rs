//! This game's rows on the settings screen.

use eden_rules::Eden;
use madang_core::{Game, Settings};
use madang_stage::Choice;

const SPEED: Choice = Choice { id: "speed", values: &["slow", "normal", "fast", "instant"], default: 1 };
const SIZE: Choice = Choice { id: "size", values: &["small", "medium", "large"], default: 1 };
const AUTO: Choice = Choice { id: "auto", values: &["off", "on"], default: 0 };
const VOICES: Choice = Choice { id: "voices", values: &["off", "soft", "full"], default: 2 };
const CAPTIONS: Choice = Choice { id: "captions", values: &["muted", "always"], default: 0 };
const GENTLE: Choice = Choice { id: "gentle", values: &["off", "on"], default: 0 };
pub const OPTIONS: &[Choice] = &[SPEED, SIZE, AUTO, VOICES, CAPTIONS, GENTLE];

fn index(choice: Choice, settings: &Settings) -> usize {
    choice.index(Eden::ID, settings).into()
}

/// The player has asked for less light.
pub fn gentle(settings: &Settings) -> bool {
    index(GENTLE, settings) == 1 || settings.flash == 0
}

#[derive(Clone, Copy)]
pub struct Options {
    /// English letters a second. A Korean syllable counts as two.
    pub speed: f32,
    /// The scale of the story's text.
    pub size: f32,
    pub auto: bool,
    pub voices: f32,
    pub captions: bool,
}

impl Options {
    pub fn of(settings: &Settings) -> Self {
        Self {
            speed: [28.0, 56.0, 120.0, 1e6][index(SPEED, settings)],
            size: [0.92, 1.08, 1.34][index(SIZE, settings)],
            auto: index(AUTO, settings) == 1,
            voices: [0.0, 0.45, 1.0][index(VOICES, settings)],
            captions: index(CAPTIONS, settings) == 1 || settings.music == 0 || settings.effects == 0,
        }
    }
}
