//! Time with a friend or a lion: talk, play, or give.

use eden_rules::content::{Care, GiftKind, Task};
use eden_rules::script::Mood;
use eden_rules::{Command, Id};
use madang_core::{Vec2, vec2};
use madang_stage::ui::{Rect, rect};
use madang_stage::{Button, Color};

use super::desk::Desk;
use super::figures;
use super::style::{self, BODY, FAINT, HEADING, ROSE, SMALL};

pub const CARES: [(Care, &str, &str); 3] = [
    (Care::Talk, "care-talk", "icon.talk"),
    (Care::Play, "care-play", "icon.play"),
    (Care::Gift, "care-gift", "icon.gift"),
];

#[derive(Default)]
pub struct CareMenu {
    in_bag: bool,
}

/// Someone's level, and the way to the next.
pub fn draw_bond(desk: &mut Desk<'_, '_>, mut row: Rect, who: Id) {
    let (levels, level) = (&desk.content.economy.levels, desk.story.level(desk.content, who));
    let points = desk.story.bond(who).map_or(0, |bond| bond.points);
    let from = levels.get((level as usize).saturating_sub(1)).copied().unwrap_or(0);
    let share = levels
        .get(level as usize)
        .map_or(1.0, |&to| points.saturating_sub(from) as f32 / to.saturating_sub(from).max(1) as f32);
    desk.ui.text(row.cut_left(32.0), &desk.ui.fill("level", &[("count", level.into())]), SMALL);
    desk.ui.meter(row.centered(vec2(row.size.x, 8.0)), share, ROSE);
}

impl CareMenu {
    pub fn draw(&mut self, desk: &mut Desk<'_, '_>, who: Id) {
        let place = desk.ui.screen.inset(8.0).cut_bottom(92.0).centered(vec2(540.0, 92.0));
        let mut inside = desk.ui.panel(place);
        desk.speaker(who, vec2(place.corner.x + 66.0, place.end().y - 2.0), Mood::Flat, false);
        inside.cut_left(122.0);
        let mut top = style::row(&mut inside, 18.0);
        draw_bond(desk, top.cut_right(110.0), who);
        desk.ui.text(top, &desk.plate(who), HEADING);
        let (note, mut row) = (inside.cut_bottom(14.0), inside.padded(0.0, 2.0));
        let back = row.cut_right(58.0);
        if self.in_bag {
            draw_bag(desk, row, note)
        } else {
            self.draw_cares(desk, who, row, note)
        }
        let leaves = desk.ui.clicked(rect(0.0, 0.0, desk.ui.screen.size.x, place.corner.y - 30.0));
        if style::button(desk.ui, back, "menu-back", true) || desk.ui.pressed(Button::Back) || leaves {
            desk.ui.cues.sound("ui.back");
            if !std::mem::take(&mut self.in_bag) {
                desk.ask(Command::Close);
            }
        }
    }

    fn draw_cares(&mut self, desk: &mut Desk<'_, '_>, who: Id, row: Rect, note: Rect) {
        let (content, story) = (desk.content, desk.story);
        let has_gift = story.held(content, GiftKind::Gift).next().is_some();
        for (mut place, (care, key, icon)) in row.padded(2.0, 0.0).columns(3, 3.0).zip(CARES) {
            let available = care != Care::Gift || has_gift;
            let touch = desk.ui.button_face(key, place, available);
            if matches!(story.task(content), Some(&Task::Care { lion, care: wanted }) if lion == who && wanted == care)
            {
                desk.ui.prefer_last();
            }
            let had = story.bond(who).is_some_and(|bond| bond.has_had_on(care, story.day));
            let has_news = care == Care::Talk && story.bond_scene(content, who).is_some();
            style::icon(desk.ui, icon, place.cut_left(30.0).moved(3.0, 0.0));
            if has_news || had {
                style::icon(
                    desk.ui,
                    if has_news { "ui.spark" } else { "icon.heart" },
                    place.cut_right(22.0).moved(-2.0, 0.0),
                );
            }
            desk.ui.text(place, &desk.ui.say(key), BODY.centered());
            if touch.focused {
                let notes =
                    [(has_news, "care-news"), (!available, "care-no-gift"), (had, "care-had"), (true, "care-fresh")];
                let key = notes.into_iter().find(|&(holds, _)| holds).map_or("", |(_, key)| key);
                desk.ui.text(note, &desk.ui.say(key), FAINT);
            }
            match care {
                _ if !available || !style::is_chosen(desk.ui, touch) => {}
                Care::Talk => desk.ask(Command::Talk),
                Care::Play => desk.ask(Command::Play),
                Care::Gift => self.in_bag = true,
            }
        }
    }
}

fn draw_bag(desk: &mut Desk<'_, '_>, row: Rect, note: Rect) {
    let cells = row.grid(Vec2::new(27.0, row.size.y), 0.0);
    for ((gift, count), cell) in desk.story.held(desk.content, GiftKind::Gift).zip(cells) {
        let touch = desk.ui.button_face(&*gift.id, cell, true);
        style::picture(desk.ui, figures::gift(&desk.ui.assets.atlas, desk.content, gift.id), cell, Color::WHITE);
        if touch.focused {
            let slots = [("name", gift.named(desk.ui.language).into()), ("count", count.into())];
            desk.ui.text(note, &desk.ui.fill("bag-item", &slots), SMALL);
        }
        if style::is_chosen(desk.ui, touch) {
            desk.ask(Command::Give(gift.id));
        }
    }
}
