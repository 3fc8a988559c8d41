//! The buttons to hum, sit and turn, in the bottom right corner.

use eden_rules::Command;
use eden_rules::boards::{Pieces, Status};
use madang_stage::Binding;
use madang_stage::ui::Rect;

use super::Click;
use crate::controls::{company, keys};
use crate::pages::desk::Desk;
use crate::pages::style;

pub struct VerbButton {
    pub place: Rect,
    binding: Binding,
    label: String,
    /// The story is waiting for this one.
    is_lit: bool,
    asks: Click,
}

pub fn lay_out(desk: &Desk<'_, '_>, mut column: Rect) -> Vec<VerbButton> {
    let (content, story) = (desk.content, desk.story);
    let board = story.active_board(content).filter(|board| board.status == Status::Open).map(|board| &board.pieces);
    let wants_sitting = company::is_beside(content, story);
    let wants_humming = story.hum_spot(content).is_some() || story.step.is_some_and(|step| step == "a0_first");
    let turn = match board {
        Some(Pieces::Boat(boat)) if boat.afloat && !boat.is_becalmed() => Some("hud-reseat"),
        Some(Pieces::Gifts(gifts)) if !gifts.path.is_empty() => Some("hud-undo"),
        Some(Pieces::Beacons(line)) if !line.beacons.is_empty() => Some("hud-undo"),
        Some(Pieces::Beams(_) | Pieces::Watch(_)) => Some("hud-turn"),
        _ => None,
    };
    let by_mouse = style::hovering(desk.ui).is_some();
    let on_land = story.boat().is_none();
    let sit = if story.player.sitting { "hud-stand" } else { "hud-sit" };
    let verbs: [(Option<&str>, Binding, bool, Click); 3] = [
        (
            on_land.then_some(if by_mouse { "hud-hum-mouse" } else { "hud-hum" }),
            keys::HUM,
            wants_humming,
            Click::Hum(0),
        ),
        (on_land.then_some(sit), keys::SIT, wants_sitting && !story.player.sitting, Click::Sit),
        (turn, keys::TURN, false, Click::Command(Command::Turn)),
    ];
    let buttons = verbs.into_iter().filter_map(|(key, binding, is_lit, asks)| {
        let label = desk.ui.say(key?);
        let place = column
            .cut_bottom(style::reachable(desk.ui, 19.0))
            .cut_right(style::reachable(desk.ui, style::chip_width(desk.ui, binding, &label)));
        column.cut_bottom(2.0);
        Some(VerbButton { place, binding, label, is_lit, asks })
    });
    buttons.collect()
}

pub fn draw(desk: &mut Desk<'_, '_>, buttons: &[VerbButton]) -> Option<Click> {
    let mut click = None;
    for button in buttons {
        let is_pressed = style::chip(desk.ui, button.place, button.binding, &button.label, button.is_lit);
        click = click.or(is_pressed.then_some(button.asks));
    }
    click
}
