//! The recipe book: every weapon, its partner and what the two become.

use madang_stage::ui::{Style, Ui};
use survivors_rules::content::{Id, Side, WeaponId};

use super::Page;
use crate::pages::sheet::{Line, Sheet};
use crate::palette::{self, BODY, DIM, GOLD, HANJI, JADE, QUIET};
use crate::words::{Words, number};

const TALLEST_ROW: f32 = 37.0;

impl Page<'_, '_, '_> {
    pub(super) fn arms(&mut self) {
        let content = self.frame.content;
        let sides = [Side::Yang, Side::Yin].map(|side| {
            let of_side = content.ids::<WeaponId>().filter(|&weapon| content[weapon].side() == side);
            (side, of_side.filter_map(|weapon| Some((weapon, content[weapon].recipe?))).collect::<Vec<_>>())
        });
        let longest = sides.iter().map(|(_, recipes)| recipes.len()).fold(1, usize::max);
        let height = ((self.list.size.y - 20.0) / longest as f32).floor().min(TALLEST_ROW);
        for ((side, recipes), mut column) in sides.into_iter().zip(self.list.columns(2, 3.0)) {
            let ui = &mut *self.frame.ui;
            let mut head = column.cut_top(20.0);
            ui.image(ui.sprite(&format!("ui.{}", side.name())), head.cut_left(18.0).center());
            ui.text(head, &ui.say(&format!("side-{}", side.name())), Style::of(palette::of_side(side)[0]).bold());
            for (weapon, recipe) in recipes {
                let (id, first) = (weapon.name(content), self.sheet.is_none());
                let (partner, ui) = (self.icon(recipe.passive.name(content)), &mut *self.frame.ui);
                let place = column.cut_top(height).padded(0.0, 1.0);
                let focused = ui.button_face(("arm", id), place, true).focused;
                if first {
                    ui.prefer_last();
                }
                let mut row = place.padded(3.0, 0.0);
                ui.image(self.art.weapon(weapon).icon, row.cut_left(20.0).center());
                ui.image(self.art.weapon(recipe.evolution).icon, row.cut_right(20.0).center());
                ui.text(row.cut_right(13.0), "→", QUIET);
                ui.image(partner, row.cut_right(18.0).center());
                ui.text(row.cut_right(8.0), "+", QUIET);
                ui.text(row.moved(2.0, 0.0), &ui.name(id), BODY);
                if focused || first {
                    self.sheet = Some(self.arm_sheet(weapon));
                }
            }
        }
    }

    fn arm_sheet(&self, weapon: WeaponId) -> Sheet {
        let (content, ui): (_, &Ui<'_>) = (self.frame.content, self.frame.ui);
        let arm = &content[weapon];
        let mut lines = vec![Line::Text(ui.about(&arm.id), HANJI), Line::Gap];
        let growth = content.weapon_rows(weapon, 1, arm.max_level());
        lines.extend(growth.iter().map(|row| Line::pair(ui.row(row), [DIM, JADE])));
        if let Some(recipe) = arm.recipe {
            let (partner, evolution) = (recipe.passive.name(content), recipe.evolution.name(content));
            let slots = [("level", arm.max_level().into()), ("name", ui.name(partner).into())];
            lines.extend([
                Line::Gap,
                Line::Icon(self.icon(partner), ui.fill("camp-recipe", &slots), HANJI),
                Line::Gap,
                Line::Icon(self.art.weapon(recipe.evolution).icon, ui.name(evolution), GOLD),
                Line::Text(ui.about(evolution), DIM),
            ]);
        }
        let pull = ui.counted(&format!("camp-pulls-{}", arm.side().name()), number(arm.gauge.abs()));
        Sheet::new(self.art.weapon(weapon).icon, ui.name(&arm.id), pull, lines)
    }
}
