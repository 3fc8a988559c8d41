//! The companions: their bonds, and who walks close.

use eden_rules::content::Role;
use eden_rules::script::Mood;
use eden_rules::{Command, Id};
use madang_core::vec2;
use madang_stage::ui::Rect;
use madang_stage::{Button, Color};

use super::{action, card, name};
use crate::pages::desk::Desk;
use crate::pages::style::{self, FAINT, HEADING, SMALL};
use crate::pages::{Turn, care, figures};

/// How many walk close.
const CLOSE: usize = 4;

pub(super) fn draw(desk: &mut Desk<'_, '_>, mut page: Rect, picked: &mut usize) -> Option<Turn> {
    let (content, story) = (desk.content, desk.story);
    let people = content.people.iter().filter(|person| person.role != Role::Gardener);
    let party: Vec<Id> = people.map(|person| person.id).filter(|id| story.party.contains(id)).collect();
    let Some(&who) = party.get(*picked).or(party.first()) else {
        desk.ui.text(page, &desk.ui.say("friends-none"), FAINT.centered());
        return None;
    };
    let is_close = |who: Id| story.party.iter().take(CLOSE).any(|&close| close == who);
    let mut side = page.cut_right(220.0);
    for (index, (&friend, mut cell)) in party.iter().zip(page.grid(vec2(72.0, 73.0), 3.0)).enumerate() {
        if card(desk.ui, &*friend, cell, friend == who) {
            *picked = index;
        }
        if is_close(friend) {
            desk.ui.image(desk.ui.sprite("icon.steps"), cell.corner + 12.0);
        }
        if story.bond_scene(content, friend).is_some() {
            desk.ui.image(desk.ui.sprite("ui.spark"), vec2(cell.end().x - 10.0, cell.corner.y + 10.0));
        }
        let level = desk.ui.fill("level", &[("count", story.level(content, friend).into())]);
        desk.ui.text(cell.cut_bottom(15.0), &level, FAINT.centered());
        name(desk, &mut cell, friend, SMALL);
        desk.figure(friend, cell);
    }

    let face = side.cut_top(134.0);
    desk.speaker(who, vec2(face.center().x, face.end().y), Mood::Flat, false);
    style::flourish(desk.ui, vec2(face.center().x, face.end().y), 220.0);
    desk.ui.text(style::row(&mut side, 26.0), &desk.plate(who), HEADING.centered());
    care::draw_bond(desk, style::row(&mut side, 14.0).padded(30.0, 0.0), who);
    for (cell, (kind, _, icon)) in
        style::row(&mut side, 24.0).centered(vec2(78.0, 24.0)).columns(3, 0.0).zip(care::CARES)
    {
        let had = story.bond(who).is_some_and(|bond| bond.has_had_on(kind, story.day));
        style::picture(desk.ui, desk.ui.sprite(icon), cell, Color::WHITE.faded(if had { 1.0 } else { 0.2 }));
    }
    // A close friend lets on what they like best.
    let favourite = content.person(who).and_then(|person| person.favourite).filter(|_| story.level(content, who) >= 3);
    if let Some(gift) = favourite.and_then(|id| content.gift(id)) {
        let text = desk.ui.fill("friends-favourite", &[("name", gift.named(desk.ui.language).into())]);
        let mut row = style::row(&mut side, 20.0).centered(vec2(desk.ui.text_width(&text, SMALL) + 26.0, 20.0));
        style::picture(
            desk.ui,
            figures::gift(&desk.ui.assets.atlas, content, gift.id),
            row.cut_left(24.0),
            Color::WHITE,
        );
        desk.ui.text(row, &text, SMALL);
    }
    if story.bond_scene(content, who).is_some() {
        desk.ui.paragraph(&mut side, &desk.ui.say("care-news"), FAINT.centered());
    }
    let mut buttons = side.cut_bottom(20.0);
    if action(desk, &mut buttons, Button::Confirm, "book-visit") {
        desk.ask(Command::Greet(who));
        return Some(Turn::Play);
    }
    if !is_close(who) && action(desk, &mut buttons, Button::Second, "friends-walk") {
        desk.ask(Command::WalkWith(who));
    }
    None
}
