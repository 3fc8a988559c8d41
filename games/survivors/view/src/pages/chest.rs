//! An opened chest gives up its prizes one by one.

use std::f32::consts::TAU;

use madang_core::{Vec2, vec2};
use madang_stage::motion::{ease_out, overshoot, pulse};
use madang_stage::ui::{Rect, Style};
use madang_stage::{Button, Color};
use survivors_rules::Command;
use survivors_rules::content::Id;
use survivors_rules::run::{Chest, Prize};

use crate::Frame;
use crate::art::Art;
use crate::palette::{BODY, GOLD, HANJI, HEADING, JADE, PALE_GOLD, WELL};
use crate::words::Words;

const OPENING_SECONDS: f32 = 0.6;
const PRIZE_SECONDS: f32 = 0.35;
const ROW: f32 = 24.0;
const EVOLUTION_ROW: f32 = 44.0;

#[derive(Default)]
pub struct Reveal {
    age: f32,
    /// How many prizes have had their sound.
    sounded: usize,
}

impl Reveal {
    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, chest: &Chest, art: &Art) {
        let (content, ui) = (frame.content, &mut *frame.ui);
        self.age += frame.seconds;
        ui.veil(0.6 * ease_out(self.age / 0.15));
        let height_of = |prize: &Prize| if matches!(prize, Prize::Evolution { .. }) { EVOLUTION_ROW } else { ROW };
        let height = 160.0 + chest.prizes.iter().map(height_of).sum::<f32>();
        let mut page = ui.panel(ui.screen.centered(vec2(280.0, height.min(ui.screen.size.y))));
        ui.text(page.cut_top(18.0), &ui.say("chest-heading"), HEADING.centered());

        let opened = self.age / OPENING_SECONDS;
        let middle = page.cut_top(92.0).center();
        for index in (0..24u8).map(f32::from).filter(|_| opened >= 1.0) {
            let flight = (ui.seconds() * 0.6 + index * 0.37).fract();
            let at = middle + Vec2::from_angle(index * TAU / 24.0) * vec2(120.0, 44.0) * ease_out(flight);
            ui.block(
                Rect::around(at, Vec2::splat(if flight < 0.5 { 2.0 } else { 1.0 })),
                PALE_GOLD.faded(2.0 - 2.0 * flight),
            );
        }
        let rattle = if opened < 1.0 { (pulse(self.age, 12.0) - 0.5) * 4.0 } else { 0.0 };
        ui.image_scaled(
            ui.sprite("ui.chest").frame((opened * 2.0).min(2.0) as u32),
            middle + vec2(rattle, 0.0),
            2.0,
            Color::WHITE,
        );

        let button = page.cut_bottom(22.0).centered(vec2(140.0, 22.0));
        let due = |index: usize| OPENING_SECONDS + index as f32 * PRIZE_SECONDS;
        for (index, prize) in chest.prizes.iter().enumerate().filter(|&(index, _)| self.age >= due(index)) {
            if self.sounded <= index {
                self.sounded = index + 1;
                ui.cues.play("prize", 2.0 * index as f32, 1.0, 0.0);
            }
            let (icon, name, note, color) = match *prize {
                Prize::Evolution { from, to } => (
                    art.weapon(to).icon,
                    ui.name(to.name(content)),
                    ui.naming("chest-evolved", from.name(content)),
                    GOLD,
                ),
                Prize::Coins(coins) => (ui.sprite("icon.coins"), ui.say("coins"), format!("+{coins}"), HANJI),
                Prize::Level { weapon, level } => {
                    (art.weapon(weapon).icon, ui.name(weapon.name(content)), ui.counted("hud-level", level), HANJI)
                }
            };
            let landed = overshoot((self.age - due(index)) / 0.2);
            let mut row = page.cut_top(height_of(prize)).padded(8.0, 1.0).moved(0.0, (landed - 1.0) * 12.0);
            ui.block(row, WELL);
            if color == GOLD {
                ui.border(row, GOLD);
                ui.image_scaled(icon, row.cut_left(44.0).center(), 2.0, Color::WHITE);
                ui.text(row.cut_top(22.0).moved(0.0, 3.0), &name, HEADING);
                ui.text(row.moved(0.0, -2.0), &note, BODY);
            } else {
                ui.image(icon, row.cut_left(26.0).center());
                ui.text(row, &name, BODY);
                ui.text(row.padded(6.0, 0.0), &note, Style::of(JADE).right());
            }
        }

        let all_shown = due(chest.prizes.len().saturating_sub(1)) + 0.2;
        let done = self.age >= all_shown;
        let label = ui.say(if done { "chest-take" } else { "cards-skip" });
        if ui.labelled_button("chest", button, &label, true) || ui.pressed(Button::Back) {
            self.age = all_shown;
            frame.wishes.commands.extend(done.then_some(Command::CloseChest));
        }
    }
}
