//! The pause menu, with the controls beside it.

use madang_core::vec2;
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Button, Device, Request};

use super::desk::Desk;
use super::style::{self, DAWN, HEADING, SMALL};
use super::{Page, Turn};
use crate::controls::keys;

const ENTRIES: [(&str, Turn); 8] = [
    ("menu-resume", Turn::Play),
    ("tab-codex", Turn::To(Page::Codex)),
    ("tab-album", Turn::To(Page::Album)),
    ("tab-backlog", Turn::To(Page::Backlog)),
    ("invitation", Turn::To(Page::Invitation)),
    ("menu-settings", Turn::Host(Request::Settings)),
    ("pause-title", Turn::Title),
    ("menu-games", Turn::Host(Request::Leave)),
];

pub(super) fn draw(desk: &mut Desk<'_, '_>) -> Option<Turn> {
    let ui = &mut *desk.ui;
    ui.cover();
    ui.veil(0.55);
    let mut inside = ui.panel(ui.screen.centered(vec2(470.0, 270.0))).padded(4.0, 0.0);
    ui.text(style::row(&mut inside, 24.0), &ui.say("menu-paused"), HEADING.centered());
    ui.text(inside.cut_bottom(16.0), &ui.say("pause-saved"), style::FAINT.centered());
    let mut column = inside.cut_left(150.0);
    let mut turn = (ui.pressed(Button::Pause) || ui.pressed(Button::Back)).then_some(Turn::Play);
    for (key, leads) in ENTRIES {
        turn = style::button(ui, style::row(&mut column, 22.0), key, true).then_some(leads).or(turn);
        if leads == Turn::Play {
            ui.prefer_last();
        }
    }
    inside.cut_left(20.0);
    draw_controls(ui, inside);
    turn
}

fn draw_controls(ui: &mut Ui<'_>, mut column: Rect) {
    let said = |rows: &[(&str, &'static str)]| rows.iter().map(|&(how, key)| (ui.say(how), key)).collect();
    let rows: Vec<(String, &str)> = match ui.input.device {
        _ if ui.input.by_touch() => {
            said(&[("touch-tap", "control-walk"), ("touch-drag", "control-walk"), ("touch-tap", "control-act")])
        }
        Device::Mouse => said(&[
            ("mouse-click", "control-walk"),
            ("mouse-click", "control-act"),
            ("mouse-right", "hud-hum"),
            ("mouse-wheel", "control-cycle"),
        ]),
        device => {
            let walk = if device == Device::Pad { ui.say("pad-stick") } else { keys::walking(ui.input) };
            let bound = keys::CONTROLS.iter().map(|control| (ui.input.label(control.binding).to_owned(), control.word));
            [(walk, "control-walk")].into_iter().chain(bound.filter(|(how, _)| !how.is_empty())).collect()
        }
    };
    for (how, key) in rows {
        let mut row = column.cut_top(17.0);
        ui.text(row.cut_left(72.0), &how, Style { color: DAWN, ..SMALL }.bold());
        ui.text(row, &ui.say(key), SMALL);
    }
}
