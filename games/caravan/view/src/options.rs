//! This game's rows on the settings screen.

use caravan_rules::Caravan;
use madang_core::{Game, Settings};
use madang_stage::Choice;

const ZOOM: Choice = Choice { id: "zoom", values: &["near", "far"], default: 0 };
const HINTS: Choice = Choice { id: "hints", values: &["on", "off"], default: 0 };
pub const CHOICES: &[Choice] = &[ZOOM, HINTS];

pub fn far(settings: &Settings) -> bool {
    ZOOM.index(Caravan::ID, settings) == 1
}

pub fn hints(settings: &Settings) -> bool {
    HINTS.index(Caravan::ID, settings) == 0
}
