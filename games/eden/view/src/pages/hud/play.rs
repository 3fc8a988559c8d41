//! The controls of the games with friends, and of the oars.

use eden_rules::boards::boat::Boat;
use eden_rules::content::GameKind;
use eden_rules::story::Game;
use eden_rules::{Command, Tile};
use madang_core::{Vec2, vec2};
use madang_stage::Device;
use madang_stage::ui::{Rect, Style, Ui};

use super::{Click, caption};
use crate::controls::{NOTE_WAYS, keys};
use crate::effects::colors::NOTES;
use crate::pages::desk::Desk;
use crate::pages::style::{self, BODY, NIGHT};

/// Each note's sign, which is the direction that sings it.
const SIGNS: [&str; 5] = ["●", "←", "↑", "→", "↓"];

/// A game's own goal line.
pub fn goal(desk: &Desk<'_, '_>) -> Option<String> {
    let game = desk.story.game.as_ref()?;
    Some(desk.about(["game-tag", "game-echo", "game-hide"][game.kind as usize], game.who))
}

fn note(ui: &mut Ui<'_>, place: Rect, note: usize, is_lit: bool) {
    ui.nine_slice(ui.sprite("ui.button").frame(if is_lit { 2 } else { 0 }), place);
    ui.text(place, SIGNS[note], Style::of(NOTES[note]).bold().centered());
}

pub fn game(desk: &mut Desk<'_, '_>, game: &Game, floor: &mut f32) -> Option<Click> {
    let (middle, mut click) = (desk.ui.screen.center().x, None);
    *floor = desk.ui.screen.end().y - 6.0;
    if game.kind == GameKind::Echo {
        let key = if desk.ui.input.device == Device::Mouse { "echo-mouse" } else { "echo-keys" };
        caption(desk, &desk.ui.fill(key, &[("key", desk.ui.input.label(keys::HUM).into())]), floor);
        let side = style::reachable(desk.ui, 22.0);
        let center = vec2(middle + 5.0 * side, *floor - 1.5 * side);
        for (index, way) in NOTE_WAYS.into_iter().enumerate() {
            let place =
                Rect::around(center + way.map_or(Vec2::ZERO, |dir| dir.vector() * side), Vec2::splat(side - 1.0));
            let is_sounding = game.sung().checked_sub(1).is_some_and(|last| usize::from(game.pattern[last]) == index);
            note(desk.ui, place, index, is_sounding && game.sung() < game.pattern.len());
            click = click.or(desk.ui.pressed_on(place).then_some(Click::Hum(index as u8)));
        }
        let row = Rect::around(vec2(middle, *floor - 16.0), vec2(game.pattern.len() as f32 * 30.0, 28.0));
        for (index, place) in row.columns(game.pattern.len(), 2.0).enumerate() {
            if index < game.sung() {
                note(desk.ui, place, game.pattern[index].into(), index < game.answered);
                click = click.or(desk.ui.pressed_on(place).then_some(Click::Hum(game.pattern[index])));
            } else {
                style::pill(desk.ui, place);
            }
        }
        *floor -= 32.0;
    }
    for heart in 0..game.score.min(9) {
        let offset = (f32::from(heart) - f32::from(game.score.min(9) - 1) / 2.0) * 18.0;
        desk.ui.image(desk.ui.sprite("icon.heart"), vec2(middle + offset, *floor - 10.0));
    }
    *floor -= 22.0;
    click
}

/// Three calls, laid out as they send the bow.
pub fn oars(desk: &mut Desk<'_, '_>, boat: &Boat, floor: &mut f32) -> Option<Click> {
    let height = style::reachable(desk.ui, 22.0);
    let row = desk.ui.screen.inset(6.0).cut_bottom(height).centered(vec2(300.0, height));
    let calls = [("oars-left", -3.0), ("oars-both", 0.0), ("oars-right", 3.0)];
    let mut click = None;
    for (place, (key, south)) in row.columns(3, 3.0).zip(calls) {
        desk.ui.nine_slice(desk.ui.sprite("ui.button").frame(if boat.stroke.is_some() { 4 } else { 1 }), place);
        desk.ui.text(place, &desk.ui.say(key), BODY.outlined(NIGHT).centered());
        let tap = Command::Tap(Tile::of(boat.bow + vec2(1.0, south)));
        click = click.or(desk.ui.pressed_on(place).then_some(Click::Command(tap)));
    }
    *floor = row.corner.y - 2.0;
    click
}
