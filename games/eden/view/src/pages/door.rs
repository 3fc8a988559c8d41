//! The game's door on the courtyard: the gardener sits by someone until the dawn comes, and a lion with it.

use eden_rules::content::GARDENER;
use eden_rules::story::{Look, Size};
use eden_rules::{Content, State};
use madang_core::text::Language;
use madang_core::{Vec2, vec2};
use madang_stage::Color;
use madang_stage::motion::{arch, ease_out, pulse};
use madang_stage::ui::{Rect, Ui, rect};

use super::figures;
use super::style::{CREAM, DAWN};

const LOOP_SECONDS: f32 = 12.0;
const SITTING: u32 = 4;
const SITTING_BOWED: u32 = 8;

pub fn door(ui: &mut Ui<'_>) {
    let (screen, seconds) = (ui.screen, ui.seconds());
    let time = (seconds + 4.0) % LOOP_SECONDS;
    let dawn = ease_out((time - 2.0) / 3.0).min((LOOP_SECONDS - time) / 1.5);
    let shade = |night: u32, day: u32| Color::hex(night).mix(Color::hex(day), dawn);
    let (high, low, horizon) = (shade(0x1a1430, 0x5a5aa0), shade(0x4a4078, 0xffc89a), screen.end().y - 34.0);
    ui.gradient(Rect { size: screen.size.with_y(horizon - screen.corner.y), ..screen }, [high, high, low, low]);
    for star in 0..14 {
        let share = (vec2(0.618, 0.377) * star as f32 + 0.1).fract() * vec2(1.0, 0.5);
        let shine = pulse(seconds + star as f32, 0.3) * (1.0 - 0.6 * dawn);
        ui.block(Rect { corner: (screen.corner + share * screen.size).floor(), size: Vec2::ONE }, CREAM.faded(shine));
    }
    for (rise, wave, color) in [(12.0, 0.07, shade(0x2e2a58, 0x9a7aa0)), (1.0, 0.04, shade(0x26304e, 0x5e8a6a))] {
        for x in (0..screen.size.x as i32).step_by(2) {
            let top = (horizon - rise - 5.0 * (x as f32 * wave + rise).sin()).round();
            ui.block(rect(screen.corner.x + x as f32, top, 2.0, screen.end().y - top), color);
        }
    }
    let feet = vec2(screen.center().x, screen.end().y - 13.0).floor();
    let is_awake = dawn > 0.6;
    let friend = ui.sprite("cast.on.down").frame(if is_awake { SITTING } else { SITTING_BOWED });
    ui.image_scaled(friend, feet + vec2(15.0, 0.0), 1.0, figures::ASLEEP.mix(Color::WHITE, dawn));
    figures::person(ui, GARDENER.into(), Look::default(), ("side", SITTING), feet - vec2(14.0, 0.0), 1.0);
    let chest = feet + vec2(13.0, -8.0);
    ui.block(Rect { corner: chest, size: Vec2::splat(2.0) }, DAWN.faded(0.3 + 0.55 * pulse(seconds, 0.4)));
    for spark in 0..10 {
        let life = (seconds * 0.25 + spark as f32 * 0.1).fract();
        let at = chest + vec2((spark as f32 * 2.4 + life * 3.0).sin() * 34.0 * life, -96.0 * life);
        ui.block(Rect { corner: at.floor(), size: Vec2::ONE }, DAWN.faded(arch(life) * dawn));
    }
    let paws = feet + vec2(0.0, -26.0 - 16.0 * dawn + (seconds * 1.8).sin() * 2.0);
    let lion = figures::lion(ui, "daumi".into(), Size::Grown).looped(seconds * 0.6);
    ui.image_scaled(lion, paws, 1.0, Color::WHITE.faded(2.0 * dawn - 0.8));
}

pub fn progress(content: &Content, state: &State, ui: &Ui<'_>) -> Option<String> {
    let story = state.story().or_else(|| state.slots.iter().flatten().next())?;
    let region = content.regions.get(usize::from(story.act))?;
    let name = if ui.language == Language::Korean { &region.name } else { &region.reading };
    Some(ui.fill("progress", &[("name", name.as_str().into()), ("count", story.party.len().into())]))
}
