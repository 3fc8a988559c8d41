//! What lies over the dungeon: the side panel, the log, and words that float.

pub mod cards;
mod crowd;
mod inspect;
mod messages;
pub mod minimap;
mod notices;
mod panel;
mod toolbar;

use madang_stage::ui::{Rect, Ui};

pub use self::crowd::{Crowd, Edge};
pub use self::inspect::inspect;
pub use self::messages::wrapped;
pub use self::notices::Toast;
use crate::controls::Act;
use crate::effects::Effects;
use crate::palette::NIGHT;
use crate::play::Deed;
use crate::play::acts::underfoot;
use crate::widgets::chip;
use crate::{Frame, Now};

const PANEL: f32 = 172.0;
const FADE_IN_SECONDS: f32 = 0.3;

/// The part of the screen that the side panel leaves to the dungeon.
pub fn field(ui: &Ui<'_>) -> Rect {
    let mut screen = ui.screen;
    screen.cut_right(PANEL);
    screen.cut_left(toolbar::width(ui));
    screen
}

/// `free` is false while a cursor or a page has the player's hands.
pub fn draw(frame: &mut Frame<'_, '_>, now: Now<'_>, effects: &Effects, crowd: &mut Crowd, free: bool) -> Option<Deed> {
    let ui = &mut *frame.ui;
    ui.block(field(ui), NIGHT.faded(1.0 - effects.since_arrival / FADE_IN_SECONDS));
    notices::floaters(ui, frame.canvas, now, effects);
    messages::draw(ui, now);
    let enabled = ui.enabled;
    ui.enabled &= free;
    let mut deed = panel::draw(ui, now, ui.screen.moved(0.0, 0.0).cut_right(PANEL), crowd);
    if free {
        deed = deed.or(prompts(ui, now, crowd));
        if effects.herald.is_none() {
            notices::banner(ui, now, effects.since_arrival, crowd);
        }
        notices::herald(ui, now, effects, crowd);
        notices::speech(ui, frame.canvas, now, effects, crowd);
    }
    ui.enabled = enabled;
    deed
}

/// The buttons for what can be done on this very tile.
fn prompts(ui: &mut Ui<'_>, now: Now<'_>, crowd: &mut Crowd) -> Option<Deed> {
    let mut row = field(ui).padded(4.0, 0.0).moved(0.0, -(messages::HEIGHT + 2.0)).cut_bottom(20.0);
    let mut whole = row;
    let offers = match (&now.run.duel, now.run.activity) {
        (Some(_), activity) => vec![
            (Act::Wait, say!(now.words, "duel-step")),
            (Act::Interact, say!(now.words, if activity.is_some() { "duel-pause" } else { "duel-resume" })),
        ],
        (None, None) => Vec::from_iter(underfoot(now).map(|(label, _)| (Act::Interact, label))),
        (None, Some(_)) => Vec::new(),
    };
    let mut pressed = None;
    for (act, label) in offers {
        pressed = pressed.or(chip(ui, &mut row, &act.label(ui), &label).then_some(Deed::Act(act)));
    }
    crowd.claim(whole.cut_right(whole.size.x - row.size.x));
    pressed
}
