//! Choosing the gardener's look.

use eden_rules::content::GARDENER;
use eden_rules::script::Mood;
use eden_rules::story::Look;
use madang_core::vec2;
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Button, Color};

use super::avatar;
use super::figures::{self, Sitting};
use super::style::{self, BODY, DAWN, HEADING};

/// `Some(true)` when the player accepts with the button `accept`, and `Some(false)` when they go back.
pub fn draw(ui: &mut Ui<'_>, look: &mut Look, accept: &str) -> Option<bool> {
    ui.cover();
    ui.veil(0.45);
    let mut inside = ui.panel(ui.screen.centered(vec2(520.0, 270.0))).inset(4.0);
    ui.text(style::row(&mut inside, 24.0), &ui.say("maker-title"), HEADING.centered());
    draw_mirror(ui, inside.cut_left(190.0), *look);
    inside.cut_left(12.0);
    let buttons: Vec<Rect> = inside.cut_bottom(26.0).columns(2, 4.0).collect();
    let mut choices = figures::choices(*look);
    for (part, key) in ["maker-hair", "maker-clothes", "maker-accessory"].into_iter().enumerate() {
        ui.text(inside.cut_top(18.0), &ui.say(key), BODY);
        let row = inside.cut_top(if part == 2 { 44.0 } else { 30.0 });
        inside.cut_top(6.0);
        for (choice, cell) in (0..).zip(row.columns(Look::CHOICES[part].into(), 3.0)) {
            let touch = ui.button_face((key, choice), cell, true);
            if style::is_chosen(ui, touch) {
                choices[part] = choice;
            }
            if part == 2 {
                let feet = vec2(cell.center().x, cell.end().y - 4.0);
                figures::person(
                    ui,
                    GARDENER.into(),
                    Look { accessory: choice, ..*look },
                    ("down", figures::STANDING),
                    feet,
                    1.0,
                );
            } else {
                ui.block(
                    cell.inset(6.0),
                    figures::times([avatar::HAIR, avatar::CLOTHES][part][usize::from(choice)], Color::hex(0xe0dde4)),
                );
            }
            if choices[part] == choice {
                ui.nine_slice(ui.sprite("ui.bracket"), cell);
            }
        }
    }
    *look = Look { hair: choices[0], clothes: choices[1], accessory: choices[2] };
    let accepts = style::button(ui, buttons[0], accept, true);
    ui.prefer_last();
    let leaves = style::button(ui, buttons[1], "menu-back", true) || ui.pressed(Button::Back);
    (accepts || leaves).then_some(accepts)
}

fn draw_mirror(ui: &Ui<'_>, mut place: Rect, look: Look) {
    let (dusk, dawn) = (Color::hex(0x3a3468), Color::hex(0x9a7494));
    ui.gradient(place, [dusk, dusk, dawn, dawn]);
    ui.border(place, DAWN.faded(0.4));
    let ground = place.cut_bottom(80.0).inset(1.0);
    ui.block(ground, Color::hex(0x2e2852));
    let sitting = Sitting { mood: if ui.seconds() % 6.0 < 4.5 { Mood::Flat } else { Mood::Glad }, ..Sitting::at(2.0) };
    figures::portrait(ui, GARDENER.into(), look, vec2(place.center().x, ground.corner.y), sitting);
    for (cell, facing) in ground.columns(3, 0.0).zip(["side", "down", "up"]) {
        let feet = vec2(cell.center().x, cell.end().y - 4.0);
        figures::person(ui, GARDENER.into(), look, (facing, figures::walking(ui.seconds())), feet, 2.0);
    }
}
