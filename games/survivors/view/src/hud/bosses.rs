use madang_core::{Vec2, vec2};
use madang_stage::Color;
use madang_stage::ui::{Rect, rect};
use survivors_rules::Run;
use survivors_rules::content::Id;
use survivors_rules::run::{Answer, Role};

use crate::Frame;
use crate::art::Art;
use crate::palette::{BLOOD, DANGER, DIM, GOLD, HANJI, INK, over_world};
use crate::words::Words;
use crate::world::px;

const BEATS_IN_A_BAR: u32 = 4;

/// Cuts each boss's bar, and any question, off the top of `column`.
pub fn draw(frame: &mut Frame<'_, '_>, run: &Run, art: &Art, column: &mut Rect) {
    let (content, ui) = (frame.content, &mut *frame.ui);
    for boss in run.bosses.iter().filter(|boss| boss.role == Role::Boss) {
        let mut row = column.cut_top(22.0);
        ui.image(art.boss(boss.kind).icon, row.cut_left(20.0).center() + vec2(-1.0, 1.0));
        let mut caption = row.cut_top(12.0);
        let beats = run.beats(content);
        for beat in (0..BEATS_IN_A_BAR).rev() {
            let now = beats as u32 % BEATS_IN_A_BAR == beat;
            let pip = caption.cut_right(9.0).centered(Vec2::splat(if now && beats.fract() < 0.4 {
                7.0
            } else {
                3.0 + 2.0 * f32::from(now)
            }));
            ui.block(pip.inset(-1.0), INK);
            ui.block(pip, if now { GOLD } else { DIM });
        }
        ui.text(caption, &ui.name(boss.kind.name(content)), over_world(HANJI).bold());
        let bar = row.cut_top(9.0);
        ui.meter(bar, boss.body.hp / boss.body.max_hp, BLOOD);
        let phases = content[boss.kind].phases.len();
        for notch in (1..phases).map(|phase| phase as f32 / phases as f32) {
            ui.block(
                rect((bar.corner.x + 2.0 + (bar.size.x - 4.0) * notch).round(), bar.corner.y + 1.0, 1.0, 7.0),
                HANJI,
            );
        }
    }

    let question = match &run.quiz {
        Some(quiz) => ui.say(&format!("quiz-{}", quiz.question)),
        None if run.doom_impends() => ui.say("hud-doom"),
        None => return,
    };
    let style = over_world(HANJI).bold().centered();
    let place = column.cut_top(26.0).centered(vec2(ui.text_width(&question, style) + 44.0, 22.0));
    ui.block(place, INK.faded(0.9));
    ui.border(place, DANGER);
    ui.text(place, &question, style);
    if let Some(doom) = run.hazards.iter().find(|hazard| hazard.is_lethal()) {
        let fuse = rect(place.corner.x, place.end().y, place.size.x, 4.0);
        ui.block(fuse, INK);
        ui.block(fuse.inset(1.0).cut_left(((fuse.size.x - 2.0) * (1.0 - doom.warning(run.clock))).ceil()), HANJI);
    }
    for x in [place.corner.x + 11.0, place.end().x - 11.0] {
        ui.image(ui.sprite("ui.skull"), vec2(x, place.center().y));
    }
    for circle in run.quiz.iter().flat_map(|quiz| &quiz.circles) {
        let at = ui.from_world(frame.canvas, px(circle.center));
        match &circle.answer {
            Answer::Number(number) => ui.floating_text(at, &number.to_string(), over_world(HANJI).digits().scaled(2.0)),
            Answer::Icon(id) => {
                let name = match id.split_once('.') {
                    Some(("enemy", _)) => format!("{id}.walk"),
                    Some(_) => id.clone(),
                    None => format!("icon.{id}"),
                };
                let sprite = ui.sprite(&name).centered();
                ui.image_scaled(sprite, at, if sprite.size.y > 20.0 { 1.0 } else { 2.0 }, Color::WHITE);
            }
        }
    }
}
