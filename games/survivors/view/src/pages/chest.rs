//! An opened chest: a reel spins up a shaft of light and stops on the best prize, then all are listed.

use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, ease_out, overshoot, pulse};
use madang_stage::ui::{Rect, Style, Ui, rect};
use madang_stage::{Button, Color, Dice, Sprite};
use survivors_rules::content::{Id, WeaponId};
use survivors_rules::run::{Chest, Prize};
use survivors_rules::{Command, Content};

use super::fanfare;
use crate::Frame;
use crate::art::Art;
use crate::palette::{BODY, GOLD, HEADING, JADE, PALE_GOLD, QUIET, WELL};
use crate::words::Words;

const OPENING_SECONDS: f32 = 0.45;
const SPIN_SECONDS: f32 = 1.2;
const STOPS_AT: f32 = OPENING_SECONDS + SPIN_SECONDS;
const PRIZE_SECONDS: f32 = 0.25;
const REEL_ICONS: usize = 12;
const REEL_STEP: f32 = 46.0;
const COINS: i32 = 18;

/// A row of the list: prizes of one kind are told together.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Haul {
    Evolution { from: WeaponId, to: WeaponId },
    Levels { weapon: WeaponId, from: u8, to: u8 },
    Coins(u32),
}

/// The best first, and the coins last.
fn hauls(prizes: &[Prize]) -> Vec<Haul> {
    let (mut hauls, mut coins) = (Vec::new(), 0u32);
    for prize in prizes {
        match (prize, hauls.last_mut()) {
            (&Prize::Coins(more), _) => coins = coins.saturating_add(more),
            (&Prize::Evolution { from, to }, _) => hauls.push(Haul::Evolution { from, to }),
            (&Prize::Level { weapon, level }, Some(Haul::Levels { weapon: last, to, .. })) if weapon == *last => {
                *to = level
            }
            (&Prize::Level { weapon, level }, _) => hauls.push(Haul::Levels { weapon, from: level - 1, to: level }),
        }
    }
    hauls.push(Haul::Coins(coins));
    hauls
}

impl Haul {
    fn height(self) -> f32 {
        match self {
            Self::Evolution { .. } => 74.0,
            Self::Levels { .. } => 40.0,
            Self::Coins(_) => 26.0,
        }
    }

    fn icon(self, ui: &Ui<'_>, art: &Art) -> Sprite {
        match self {
            Self::Evolution { to: weapon, .. } | Self::Levels { weapon, .. } => art.weapon(weapon).icon,
            Self::Coins(_) => ui.sprite("icon.coins"),
        }
    }

    fn draw(self, ui: &mut Ui<'_>, content: &Content, art: &Art, mut row: Rect, age: f32) {
        ui.block(row, WELL.mix(PALE_GOLD, 0.5 * (1.0 - ease_out(age / 0.4))));
        if matches!(self, Self::Evolution { .. }) {
            ui.border(row, GOLD);
        }
        let scale = if matches!(self, Self::Coins(_)) { 1.0 } else { 2.0 };
        ui.image_scaled(self.icon(ui, art), row.cut_left(44.0).center(), scale, Color::WHITE);
        row.cut_right(6.0);
        let mut row = row.padded(0.0, 3.0);
        let (head, figure) = (row.cut_top(17.0), Style::of(JADE).right());
        match self {
            Self::Evolution { from, to } => {
                ui.text(head, &ui.name(to.name(content)), HEADING);
                ui.text(row.cut_top(16.0), &ui.naming("chest-evolved", from.name(content)), BODY);
                ui.text(row, &ui.about(to.name(content)), QUIET.top());
            }
            Self::Levels { weapon, from, to } => {
                ui.text(head, &ui.name(weapon.name(content)), BODY.bold());
                ui.text(head, &ui.fill("cards-level", &[("from", from.into()), ("to", to.into())]), figure);
                ui.text(row, &ui.rows_within(&content.weapon_rows(weapon, from, to), row.size.x), QUIET);
            }
            Self::Coins(coins) => {
                ui.text(head, &ui.say("coins"), BODY);
                ui.text(head, &format!("+{:.0}", coins as f32 * ease_out(age / 0.2)), figure);
            }
        }
    }
}

#[derive(Default)]
pub struct Reveal {
    age: f32,
    /// How many icons of the reel, and how many rows, have had their sound.
    passed: usize,
    sounded: usize,
}

impl Reveal {
    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, chest: &Chest, art: &Art) {
        let (content, ui) = (frame.content, &mut *frame.ui);
        self.age += frame.seconds;
        ui.veil(0.6 * ease_out(self.age / 0.15));
        let hauls = hauls(&chest.prizes);
        let mut page = ui.panel(ui.screen.centered(vec2(540.0, 300.0)));
        self.shaft(ui, content, art, page.cut_left(190.0), hauls[0]);
        page.cut_left(6.0);
        ui.text(page.cut_top(30.0), &ui.say("chest-heading"), HEADING.scaled(2.0).centered());

        let button = page.cut_bottom(22.0).centered(vec2(150.0, 22.0));
        let mut list = page.centered(page.size.with_y(hauls.iter().map(|haul| haul.height()).sum()));
        let due = |index: usize| STOPS_AT + index as f32 * PRIZE_SECONDS;
        for (index, haul) in hauls.iter().enumerate() {
            let (row, age) = (list.cut_top(haul.height()).padded(0.0, 1.0), self.age - due(index));
            if age < 0.0 {
                ui.block(row, WELL.faded(0.6));
                ui.text(row, "?", QUIET.bold().centered());
                continue;
            }
            if self.sounded <= index {
                self.sounded = index + 1;
                ui.cues.play("prize", 2.0 * index as f32, 1.0, 0.0);
            }
            haul.draw(ui, content, art, row.moved((overshoot(age / 0.2) - 1.0) * 16.0, 0.0), age);
        }

        let all_shown = due(hauls.len() - 1) + 0.2;
        let done = self.age >= all_shown;
        let label = ui.say(if done { "chest-take" } else { "cards-skip" });
        if ui.shortcut_button("chest", button, &label, Button::Confirm, true) || ui.pressed(Button::Back) {
            self.age = self.age.max(all_shown);
            frame.wishes.commands.extend(done.then_some(Command::CloseChest));
        }
    }

    /// The chest, and all that rises from it.
    fn shaft(&mut self, ui: &mut Ui<'_>, content: &Content, art: &Art, place: Rect, best: Haul) {
        let mouth = vec2(place.center().x, place.end().y - 46.0);
        let window = vec2(mouth.x, place.corner.y + 92.0);
        let (open_for, stopped_for) = (self.age - OPENING_SECONDS, self.age - STOPS_AT);
        let evolves = matches!(best, Haul::Evolution { .. }) && stopped_for >= 0.0;
        let light = if evolves { GOLD } else { PALE_GOLD };
        if open_for >= 0.0 {
            let height = (mouth.y - place.corner.y) * ease_out(open_for / 0.25);
            for (width, strength) in [(76.0, 0.14), (56.0, 0.2), (40.0, 0.26)] {
                let [top, foot] = [light.faded(0.0), light.faded(strength * (1.0 + 0.3 * pulse(self.age, 1.5)))];
                ui.gradient(rect(mouth.x - width / 2.0, mouth.y - height, width, height), [top, top, foot, foot]);
            }
            fountain(ui, art, mouth, open_for);
        }
        if stopped_for >= 0.0 {
            fanfare::rays(ui, window, if evolves { 90.0 } else { 62.0 }, light, stopped_for);
            let scale = 2.0 + f32::from(1 + u8::from(evolves)) * overshoot(stopped_for / 0.25);
            ui.image_scaled(best.icon(ui, art), window, scale, Color::WHITE);
        } else if open_for >= 0.0 {
            let turned = (1.0 - (1.0 - open_for / SPIN_SECONDS).powi(2)) * (REEL_ICONS + 3) as f32 - 3.0;
            let blanks: Vec<WeaponId> = content.ids().collect();
            for index in 0..=REEL_ICONS {
                let offset = index as f32 - turned;
                let blank = art.weapon(blanks[index * 5 % blanks.len()]).icon;
                let icon = if index == REEL_ICONS { best.icon(ui, art) } else { blank };
                let shown = (offset + 1.6).min(3.0 - offset).clamp(0.0, 1.0);
                ui.image_scaled(icon, window + Vec2::Y * offset * REEL_STEP, 2.0, Color::WHITE.faded(shown));
            }
            if std::mem::replace(&mut self.passed, turned as usize) != turned as usize {
                ui.cues.play("orb", self.passed as f32 - 5.0, 1.0, 0.0);
            }
        }
        let opened = self.age / OPENING_SECONDS;
        let rattle = if opened < 1.0 { (pulse(self.age, 12.0) - 0.5) * 4.0 } else { 0.0 };
        let lid = ui.sprite("ui.chest").frame((opened * 2.0).min(2.0) as u32);
        ui.image_scaled(lid, mouth + vec2(rattle, 0.0), 2.0, Color::WHITE);
    }
}

/// Coins that leap out of the chest and fall to both sides.
fn fountain(ui: &Ui<'_>, art: &Art, mouth: Vec2, age: f32) {
    for index in 0..COINS {
        let time = age * 0.9 - index as f32 / COINS as f32;
        if time < 0.0 {
            continue;
        }
        let [far, high] = [0, 1].map(|salt| (Dice::of_cell(index, time as i32, salt) % 100) as f32 / 100.0);
        let (flown, side) = (time.fract(), if index % 2 == 0 { 1.0 } else { -1.0 });
        let at = mouth + vec2(side * (48.0 + 40.0 * far) * flown, 34.0 * flown - arch(flown) * (40.0 + 70.0 * high));
        ui.image_scaled(art.pickups.coin.looped(age + far), at, 1.0, Color::WHITE.faded((1.0 - flown) * 6.0));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prizes_of_one_kind_are_told_together() {
        let [from, to, club, bell] = [0, 1, 2, 3].map(WeaponId::new);
        let prizes = [
            Prize::Evolution { from, to },
            Prize::Coins(10),
            Prize::Level { weapon: club, level: 7 },
            Prize::Level { weapon: club, level: 8 },
            Prize::Level { weapon: bell, level: 8 },
            Prize::Coins(10),
        ];
        let told = [
            Haul::Evolution { from, to },
            Haul::Levels { weapon: club, from: 6, to: 8 },
            Haul::Levels { weapon: bell, from: 7, to: 8 },
            Haul::Coins(20),
        ];
        assert_eq!(hauls(&prizes), told);
    }
}
