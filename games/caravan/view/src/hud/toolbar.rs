//! The buttons: two rows at the panel's foot, or for fingers a column of large ones down the left edge.

use caravan_rules::content::Class;
use madang_core::vec2;
use madang_stage::Color;
use madang_stage::ui::{Rect, Ui};

use crate::Now;
use crate::controls::Act;
use crate::pages::figures;
use crate::palette::{CREAM, TEAL, TINY, over_world};
use crate::play::Deed;
use crate::widgets::{LINE, gauge, hovered, icon, tooltip};

const ROWS: [[Act; 7]; 2] = [
    [Act::Explore, Act::Fight, Act::Wait, Act::Rest, Act::Descend, Act::Look, Act::Menu],
    [Act::Orders, Act::Gift, Act::Tools, Act::Pipe, Act::Tricks, Act::Pack, Act::Sheets],
];
const COLUMN: [Act; 8] =
    [Act::Menu, Act::Pack, Act::Gift, Act::Tools, Act::Orders, Act::Rest, Act::Fight, Act::Explore];
const BUTTON: f32 = 24.0;

/// What the column takes from the dungeon.
pub fn width(ui: &Ui<'_>) -> f32 {
    if ui.input.by_touch() { ui.finger().max(40.0) } else { 0.0 }
}

/// Cuts the rows off the foot of `panel`, if it is rows.
pub fn places(ui: &Ui<'_>, panel: &mut Rect) -> Vec<(Rect, Act)> {
    if ui.input.by_touch() {
        let mut column = Rect { size: vec2(width(ui), ui.screen.size.y), ..ui.screen };
        let height = (column.size.y / COLUMN.len() as f32).floor();
        return COLUMN.map(|act| (column.cut_top(height), act)).into();
    }
    let mut foot = panel.cut_bottom(2.0 * BUTTON);
    ROWS.into_iter().flat_map(|acts| foot.cut_top(BUTTON).columns(acts.len(), 0.0).zip(acts)).collect()
}

pub fn draw(ui: &mut Ui<'_>, now: Now<'_>, buttons: Vec<(Rect, Act)>) -> Option<Deed> {
    let (mut deed, mut tip) = (None, None);
    let (employer, top) = (&now.run.employer, buttons.first()?.0.corner.y);
    let refilling = employer.pack.iter().any(|it| now.content[it.kind].class == Class::Flask && it.charges == 0);
    for (place, act) in buttons {
        let act = if act == Act::Descend && now.run.orb_lifted.is_some() { Act::Ascend } else { act };
        if now.run.duel.is_some() && !matches!(act, Act::Wait | Act::Look | Act::Menu) {
            continue;
        }
        let (shortcut, over) = (act.shortcut(), hovered(ui, place));
        let has_upgrade = act == Act::Gift && employer.pack.iter().any(|item| figures::betters(now, item).is_some());
        let beckons = has_upgrade || (act == Act::Sheets && employer.skill_points + employer.stat_points > 0);
        ui.nine_slice(ui.sprite("ui.button").frame(if beckons { 2 } else { over.into() }), place);
        let (at, scale) = if ui.input.by_touch() { (vec2(0.0, -6.0), 2.0) } else { (vec2(-1.0, -2.0), 1.0) };
        ui.image_scaled(ui.sprite(shortcut.icon).centered(), (place.center() + at).floor(), scale, Color::WHITE);
        if has_upgrade {
            icon(ui, "icon.better", place.corner + vec2(place.size.x - 5.0, 5.0));
        }
        if act == Act::Tools && refilling {
            let share = employer.flask_kills as f32 / now.content.employer.flask_kills as f32;
            gauge(ui, place.inset(2.0).cut_top(4.0), share, TEAL, "");
        }
        let (foot, key) = (place.moved(-1.0, -1.0).cut_bottom(LINE), act.label(ui));
        if ui.input.by_touch() {
            ui.text(foot, &now.words.of("button", shortcut.id), over_world(CREAM).centered());
        } else if key.chars().count() <= 3 {
            ui.text(foot.padded(-4.0, 0.0).moved(-5.0, 2.0), &key, TINY.right());
        }
        tip = tip.or(over.then_some((place, shortcut.id)));
        deed = deed.or(ui.clicked(place).then_some(Deed::Act(act)));
    }
    if let Some((place, id)) = tip {
        let text = format!("{}\n{}", now.words.of("act", id), now.words.about("act", id).unwrap_or_default());
        tooltip(ui, vec2(place.center().x, top - 2.0), &text);
    }
    deed
}
