//! The card of eight pictures: this story's own, and a friend's to enter.

use eden_rules::Command;
use eden_rules::story::{Card, PICTURES};
use madang_core::vec2;
use madang_stage::Button;
use madang_stage::ui::{Rect, Style, Ui};

use super::Turn;
use super::desk::Desk;
use super::style::{self, BODY, DAWN, FAINT, HEADING};

#[derive(Default)]
pub struct Invitation {
    entered: Vec<u8>,
    /// The message that answered the last card, and the 맘 that came with it.
    answer: Option<(&'static str, u32)>,
}

fn draw_card(ui: &Ui<'_>, row: Rect, pictures: &[u8]) {
    for (index, cell) in row.centered(vec2(280.0, row.size.y)).columns(8, 3.0).enumerate() {
        ui.nine_slice(ui.sprite("ui.photo"), cell);
        if let Some(picture) = pictures.get(index) {
            style::icon(ui, &format!("invite.{picture}"), cell);
        }
    }
}

impl Invitation {
    pub fn welcome(&mut self, mam: u32) {
        if self.answer.is_some() {
            *self =
                Self { entered: Vec::new(), answer: Some((if mam > 0 { "invite-gift" } else { "invite-guest" }, mam)) };
        }
    }

    pub(super) fn draw(&mut self, desk: &mut Desk<'_, '_>, back: Turn) -> Option<Turn> {
        let (ui, own) = (&mut *desk.ui, desk.story.card());
        ui.cover();
        ui.veil(0.55);
        let mut column = ui.panel(ui.screen.centered(vec2(460.0, 320.0)));
        ui.text(style::row(&mut column, 20.0), &ui.say("invitation"), HEADING.centered());
        ui.text(style::row(&mut column, 16.0), &ui.say("invite-own"), BODY.centered());
        draw_card(ui, style::row(&mut column, 30.0), &own.0);
        ui.text(style::row(&mut column, 14.0), &ui.say("invite-own-note"), FAINT.centered());
        style::flourish(ui, column.cut_top(8.0).center(), 400.0);
        ui.text(style::row(&mut column, 16.0), &ui.say("invite-enter"), BODY.centered());
        draw_card(ui, style::row(&mut column, 30.0), &self.entered);
        column.cut_top(4.0);
        let keypad = style::row(&mut column, 62.0).centered(vec2(280.0, 62.0));
        for (picture, cell) in (0..PICTURES).zip(keypad.grid(vec2(32.0, 29.0), 3.0)) {
            let touch = ui.button_face(("picture", picture), cell, true);
            style::icon(ui, &format!("invite.{picture}"), cell);
            if style::is_chosen(ui, touch) && self.entered.len() < own.0.len() {
                self.entered.push(picture);
                self.answer = None;
            }
        }
        let buttons: Vec<Rect> = column.cut_bottom(22.0).centered(vec2(330.0, 22.0)).columns(3, 3.0).collect();
        if let Some((key, mam)) = self.answer {
            ui.text(column, &ui.fill(key, &[("count", mam.into())]), Style { color: DAWN, ..BODY }.centered());
        }
        if style::button(ui, buttons[0], "invite-undo", !self.entered.is_empty()) {
            (_, self.answer) = (self.entered.pop(), None);
        }
        let card = self.entered[..].try_into().ok().map(Card);
        if style::button(ui, buttons[1], "invite-open", card.is_some()) {
            // This stands unless the rules answer with a welcome.
            self.answer = Some((if card == Some(own) { "invite-is-own" } else { "invite-declined" }, 0));
            desk.commands.extend(card.map(Command::Invite));
        }
        let leaves = style::button(ui, buttons[2], "menu-back", true) || ui.pressed(Button::Back);
        leaves.then(|| *self = Self::default()).map(|()| back)
    }
}
