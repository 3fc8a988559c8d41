//! The pause screen, with the controls of each device.

use madang_core::vec2;
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Button, Request};

use crate::palette::{BODY, GREY, HEADING, QUIET};
use crate::{Frame, Look};

const IN_THE_SHOP: [&str; 7] = ["aim", "choose", "carry", "quick", "hand", "shut", "robots"];
const ON_THE_TREE: [&str; 7] = ["node", "buy", "pan", "zoom", "next", "page", "open"];

/// False if the player leaves for the title.
pub fn draw(frame: &mut Frame<'_, '_>, look: &Look<'_>) -> bool {
    let ui = &mut *frame.ui;
    ui.veil(0.7);
    let mut page = ui.panel(ui.screen.centered(vec2(604.0, 226.0))).inset(2.0);
    let mut menu = page.cut_left(124.0);
    page.cut_left(14.0);
    controls(ui, page, if look.state.phase.is_shift() { IN_THE_SHOP } else { ON_THE_TREE });

    ui.text(menu.cut_top(24.0), &ui.say("menu-paused"), HEADING);
    let mut row = || menu.cut_top(28.0).padded(0.0, 2.0);
    if ui.button(row(), "menu-resume") || ui.pressed(Button::Pause) || ui.pressed(Button::Back) {
        frame.wishes.request = Some(Request::Resume);
    }
    ui.prefer_last();
    if ui.button(row(), "menu-settings") {
        frame.wishes.request = Some(Request::Settings);
    }
    let stays = !ui.button(row(), "pause-title");
    ui.text(menu.cut_bottom(40.0), &ui.say("pause-saved"), QUIET.small());
    stays
}

/// A message `control-ACTION` has four cells, parted by bars: the action, the mouse, the keys and the pad.
fn controls(ui: &mut Ui<'_>, mut table: Rect, actions: [&str; 7]) {
    for action in ["heading"].into_iter().chain(actions) {
        let (mut row, text) = (table.cut_top(25.0), ui.say(&format!("control-{action}")));
        ui.block(row.cut_bottom(1.0), GREY.faded(0.4));
        for (index, cell) in text.split('|').enumerate() {
            let style = if action == "heading" {
                HEADING
            } else if index == 0 {
                BODY.small()
            } else {
                QUIET.small()
            };
            ui.text(row.cut_left(if index < 2 { 122.0 } else { 99.0 }), cell.trim(), style);
        }
    }
}
