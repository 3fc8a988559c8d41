//! The pause screen: the build, how near each evolution is, and the player's figures.

use madang_core::vec2;
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Button, Request};
use survivors_rules::content::{Content, Id, Stat, Unit};
use survivors_rules::{Command, Run};

use super::sheet::Line;
use crate::Frame;
use crate::art::Art;
use crate::hud::slot;
use crate::palette::{BODY, DIM, GOLD, HANJI, HEADING, JADE, QUIET, WELL};
use crate::words::{Words, clock, number};

#[derive(Default)]
pub struct Pause {
    /// Retreat has been pressed once, and must be again.
    doubting: bool,
}

impl Pause {
    /// False if the player leaves for the title.
    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, run: &Run, art: &Art) -> bool {
        let (content, ui) = (frame.content, &mut *frame.ui);
        ui.veil(0.6);
        let mut page = ui.panel(ui.screen.centered(vec2(616.0, 340.0)));
        let mut menu = page.cut_left(164.0);
        page.cut_left(10.0);
        weapons(ui, content, run, art, page.cut_top(186.0));
        passives(ui, content, run, page);

        ui.text(menu.cut_top(18.0), &ui.say("menu-paused"), HEADING);
        let slots = [("name", ui.name(run.stage.name(content)).into()), ("time", clock(run.clock).into())];
        ui.text(menu.cut_top(18.0), &ui.fill("pause-where", &slots), QUIET);
        let mut row = || menu.cut_top(25.0).padded(0.0, 1.0);
        let resumed = ui.button(row(), "menu-resume") || ui.pressed(Button::Pause) || ui.pressed(Button::Back);
        ui.prefer_last();
        if ui.button(row(), "menu-settings") {
            frame.wishes.request = Some(Request::Settings);
        }
        let to_title = ui.button(row(), "pause-title");
        if ui.labelled_button(
            "retreat",
            row(),
            &ui.say(if self.doubting { "pause-retreat-sure" } else { "pause-retreat" }),
            true,
        ) {
            if self.doubting {
                frame.wishes.commands.push(Command::Retreat);
                frame.wishes.request = Some(Request::Resume);
            }
            self.doubting = !self.doubting;
        }
        if resumed {
            frame.wishes.request = Some(Request::Resume);
        }
        self.doubting &= !resumed && !to_title;
        menu.cut_top(6.0);
        figures(ui, content, run).iter().for_each(|line| line.draw(ui, &mut menu));
        !to_title
    }
}

fn figures(ui: &Ui<'_>, content: &Content, run: &Run) -> Vec<Line> {
    let stats = run.stats();
    let share = |value: f32, signed| ui.amount(value, Unit::Share, signed);
    vec![
        Line::fact(ui, "health", format!("{:.0}/{:.0}", run.player.hp.ceil(), stats.max_hp)),
        Line::fact(ui, "stat-attack", share(stats.might.hit - 1.0, true)),
        Line::fact(ui, "stat-crit", share(stats.might.crit, false)),
        Line::fact(ui, "stat-crit_multiplier", format!("×{}", number(stats.might.crit_multiplier))),
        Line::fact(ui, "stat-damage_taken", share(stats.bonuses[Stat::DamageTaken], true)),
        Line::fact(ui, "stat-speed", number(stats.speed)),
        Line::fact(ui, "stat-magnet", number(stats.magnet)),
        Line::fact(ui, "stat-resonance", ui.amount(run.resonance_rate(content), Unit::PerSecond, false)),
        Line::fact(ui, "stat-burst_radius", number(stats.burst_radius)),
        Line::fact(ui, "stat-xp", share(stats.bonuses[Stat::Xp], true)),
    ]
}

fn weapons(ui: &mut Ui<'_>, content: &Content, run: &Run, art: &Art, mut column: Rect) {
    let head = column.cut_top(18.0);
    ui.text(head, &ui.say("pause-weapons"), HEADING);
    let each_side = content.gauge.burst.taegeuk_weapons;
    if run.stats().weapon_slots >= 2 * each_side {
        let text =
            if run.stats().taegeuk { ui.say("pause-taegeuk") } else { ui.counted("pause-no-taegeuk", each_side) };
        ui.text(head, &text, QUIET.right());
    }
    let height = (column.size.y / run.build.weapons.len().max(4) as f32).floor();
    for wielded in &run.build.weapons {
        let arm = &content[wielded.id];
        let mut row = column.cut_top(height).padded(0.0, 1.0);
        ui.block(row, WELL);
        slot(ui, row.cut_left(32.0).centered(vec2(24.0, 24.0)), Some(art.weapon(wielded.id).icon), None, arm.evolved);
        let mut row = row.padded(0.0, ((row.size.y - 32.0) / 2.0).floor());
        row.cut_right(6.0);
        let Some(ready) = run.build.readiness(content, wielded.id) else {
            ui.text(row.cut_top(16.0), &ui.name(&arm.id), HEADING);
            ui.text(row, &ui.about(&arm.id), QUIET);
            continue;
        };
        let mut own = row.cut_left(130.0);
        ui.text(own.cut_top(16.0), &ui.name(&arm.id), BODY.bold());
        let level = ui.fill("pause-level", &[("level", wielded.level.into()), ("most", arm.max_level().into())]);
        ui.text(own, &level, Style::of(if ready.levels_missing == 0 { JADE } else { DIM }));

        let passive = ready.recipe.passive.name(content);
        let held = madang_stage::Color::WHITE.faded(if ready.has_passive { 1.0 } else { 0.4 });
        ui.text(row.cut_left(10.0), "+", QUIET);
        ui.image_scaled(ui.sprite(&format!("icon.{passive}")), row.cut_left(20.0).center(), 1.0, held);
        ui.text(row.cut_left(14.0), "→", QUIET);
        ui.image(art.weapon(ready.recipe.evolution).icon, row.cut_left(22.0).center());
        let (key, color) = match (ready.levels_missing, ready.has_passive) {
            (0, true) => ("pause-needs-chest", GOLD),
            (0, false) => ("pause-needs-passive", HANJI),
            (_, true) => ("pause-needs-levels", HANJI),
            (_, false) => ("pause-needs-both", DIM),
        };
        ui.text(row.cut_top(16.0), &ui.name(ready.recipe.evolution.name(content)), BODY);
        ui.text(
            row,
            &ui.fill(key, &[("name", ui.name(passive).into()), ("n", ready.levels_missing.into())]),
            Style::of(color),
        );
    }
}

fn passives(ui: &mut Ui<'_>, content: &Content, run: &Run, mut column: Rect) {
    ui.text(column.cut_top(20.0), &ui.say("pause-passives"), HEADING);
    if run.build.passives.is_empty() {
        ui.text(column.cut_top(16.0), &ui.say("pause-no-passives"), QUIET);
    }
    for carried in &run.build.passives {
        let id = carried.id.name(content);
        let mut row = column.cut_top(19.0);
        ui.image(ui.sprite(&format!("icon.{id}")), row.cut_left(20.0).center());
        ui.text(row.cut_left(12.0), &carried.level.to_string(), Style::of(GOLD).digits());
        let name = ui.text(row, &ui.name(id), BODY);
        row.cut_left(name.size.x + 8.0);
        let effects = content.passive_rows(carried.id, 0, carried.level);
        ui.text(row, &ui.rows_within(&effects, row.size.x), QUIET.right());
    }
}
