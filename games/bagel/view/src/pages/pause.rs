//! The pause screen, with the controls of the pointer and of the keys or pad in hand.

use madang_core::vec2;
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Binding, Button, Request};

use crate::palette::{BODY, GREY, HEADING, QUIET};
use crate::{Frame, Look, keys, widgets};

/// False if the player leaves for the title.
pub fn draw(frame: &mut Frame<'_, '_>, look: &Look<'_>) -> bool {
    let ui = &mut *frame.ui;
    ui.cover();
    ui.veil(0.7);
    let mut page = ui.panel(ui.screen.centered(vec2(580.0, 262.0))).inset(2.0);
    let mut menu = page.cut_left(130.0);
    page.cut_left(16.0);
    let rows = if look.state.phase.is_shift() { in_the_shop(ui) } else { on_the_tree(ui) };
    guide(ui, page, rows);

    ui.text(menu.cut_top(24.0), &ui.say("menu-paused"), HEADING);
    let height = widgets::row_height(ui, 30.0);
    let mut row = || menu.cut_top(height).padded(0.0, 2.0);
    if ui.button(row(), "menu-resume") || ui.pressed(Button::Pause) || ui.pressed(Button::Back) {
        frame.wishes.request = Some(Request::Resume);
    }
    ui.prefer_last();
    if ui.button(row(), "menu-settings") {
        frame.wishes.request = Some(Request::Settings);
    }
    let stays = !ui.button(row(), "pause-title");
    if ui.button(row(), "menu-games") {
        frame.wishes.request = Some(Request::Leave);
    }
    if menu.size.y >= 40.0 {
        ui.text(menu.cut_bottom(40.0), &ui.say("pause-saved"), QUIET.small());
    }
    stays
}

/// An action's `control-` word, the pointer's `guide-` word, and the buttons.
type Row = (&'static str, &'static str, String);

fn named(ui: &Ui<'_>, bindings: &[Binding]) -> String {
    bindings.iter().map(|&binding| ui.input.label(binding)).collect::<Vec<_>>().join(", ")
}

fn in_the_shop(ui: &Ui<'_>) -> [Row; 8] {
    let aim = named(ui, &[keys::AIM_LEFT, keys::AIM_RIGHT]);
    let (aim, serve) = if ui.by_pad() { (format!("{}, {aim}", ui.say("guide-stick")), "-") } else { (aim, "1-5") };
    [
        ("aim", "aim", aim),
        ("pick", "pick", format!("{}, {}", widgets::for_device(ui, "guide-steps", &[]), named(ui, &[keys::PICK]))),
        ("quick", "quick", named(ui, &[keys::QUICK_MERGE])),
        ("serve", "carry", serve.to_owned()),
        ("fetch", "fetch", named(ui, &[keys::PICK])),
        ("courier", "carry", named(ui, &[keys::COURIER])),
        ("shut", "button", named(ui, &[keys::SHUT])),
        ("start-robots", "button", named(ui, &[keys::ROBOTS])),
    ]
}

fn on_the_tree(ui: &Ui<'_>) -> [Row; 8] {
    [
        ("buy", "buy", named(ui, &[Button::Confirm.binding()])),
        ("buy-most", "buy-most", named(ui, &[keys::BUY_MOST])),
        ("pan", "pan", widgets::for_device(ui, "guide-steps", &[])),
        ("zoom", "zoom", named(ui, &[keys::ZOOM_OUT, keys::ZOOM_IN])),
        ("fit", "button", named(ui, &[keys::FIT])),
        ("next", "button", named(ui, &[keys::NEXT_AFFORDABLE])),
        ("page", "button", named(ui, &[Button::PreviousPage.binding(), Button::NextPage.binding()])),
        ("open", "button", named(ui, &[keys::OPEN_SHOP])),
    ]
}

fn guide(ui: &mut Ui<'_>, mut table: Rect, rows: [Row; 8]) {
    let heading = ["guide", "guide-pointer", "guide-buttons"].map(|key| (widgets::for_device(ui, key, &[]), HEADING));
    let rows = rows.map(|(action, pointer, buttons)| {
        let pointer = widgets::for_device(ui, &format!("guide-{pointer}"), &[]);
        [(ui.say(&format!("control-{action}")), BODY), (pointer, QUIET.small()), (buttons, QUIET.small())]
    });
    let columns = if ui.input.by_touch() { 2 } else { 3 };
    for cells in [heading].into_iter().chain(rows) {
        let mut row = table.cut_top(26.0);
        ui.block(row.cut_bottom(1.0), GREY.faded(0.4));
        for ((text, style), width) in cells.into_iter().zip([160.0, 128.0, 122.0]).take(columns) {
            ui.text(row.cut_left(width), &text, style);
        }
    }
}
