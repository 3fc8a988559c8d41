//! This game's rows on the settings screen.

use madang_core::{Game, Settings};
use madang_stage::{Button, Choice, Control};
use survivors_rules::Survivors;

use crate::effects::Shown;

const NUMBERS: Choice = Choice { id: "numbers", values: &["all", "notable", "none"], default: 0 };
const OPACITY: Choice = Choice { id: "opacity", values: &["full", "soft", "faint"], default: 0 };
const OFFERS: Choice = Choice { id: "offers", values: &["slow", "pause"], default: 0 };
pub const CHOICES: &[Choice] = &[NUMBERS, OPACITY, OFFERS];

#[derive(Clone, Copy)]
pub struct Options {
    pub numbers: Shown,
    pub opacity: f32,
    pub pause_on_offer: bool,
}

impl Options {
    pub fn of(settings: &Settings) -> Self {
        let index = |choice: Choice| usize::from(choice.index(Survivors::ID, settings));
        Self {
            numbers: [Shown::All, Shown::Notable, Shown::None][index(NUMBERS)],
            opacity: [1.0, 0.6, 0.3][index(OPACITY)],
            pause_on_offer: index(OFFERS) == 1,
        }
    }
}

pub const CONTROLS: &[Control] = &[
    Control { word: "control-reroll", binding: Button::Second.binding() },
    Control { word: "control-skip", binding: Button::Third.binding() },
    Control { word: "control-previous-page", binding: Button::PreviousPage.binding() },
    Control { word: "control-next-page", binding: Button::NextPage.binding() },
];
