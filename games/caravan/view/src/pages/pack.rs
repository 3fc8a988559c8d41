//! What the employer wears and carries.

use caravan_rules::run::{Actor, Item};
use madang_core::{Vec2, vec2};
use madang_stage::ui::Ui;
use madang_stage::{Color, Device};

use super::gifts::Gifts;
use super::menus::Topic;
use super::{Page, figures};
use crate::Now;
use crate::doll::Doll;
use crate::palette::{BLUE_INK, GREEN_INK, NOTE, SMALL};
use crate::play::Deed;
use crate::widgets::list::{LETTERS, List, Row};
use crate::widgets::{FULL_PAGE, fold, hovered, icon, titled_book};

/// The mouse may slip this far in a click before it is a drag.
const SLIP: f32 = 6.0;

#[derive(Default)]
pub struct Pack {
    pub list: List,
    /// The item that the mouse went down on, and where.
    grabbed: Option<(Item, Vec2)>,
}

/// The pack in the order of its classes.
pub fn sorted(now: Now<'_>) -> Vec<Item> {
    let mut items = now.run.employer.pack.clone();
    items.sort_by_key(|item| (now.content[item.kind].class, item.kind, item.uid));
    items
}

/// An item's row, marked if it would help a mercenary.
pub fn marked_row(now: Now<'_>, item: &Item) -> Row {
    let row = figures::row(now.words, item);
    match figures::betters(now, item) {
        Some(actor) => Row { ink: Some(GREEN_INK), ..row.noted(format!("▲ {}", now.words.actor(actor))) },
        None => row,
    }
}

impl Pack {
    pub fn draw(&mut self, ui: &mut Ui<'_>, now: Now<'_>) -> Option<Deed> {
        let words = now.words;
        let (mut page, beside, closed) = titled_book(ui, FULL_PAGE, &words.of("act", "pack"));
        let (used, most) = (now.run.employer.pack.len(), now.content.employer.pack_size);
        ui.text(beside, &format!("{used}/{most} · {}", words.gold(now.run.employer.gold)), NOTE);
        let mut items = sorted(now);
        let mut rows: Vec<Row> = items.iter().map(|item| marked_row(now, item)).collect();
        for worn in now.run.you().gear.iter() {
            items.push(*worn);
            rows.push(Row { ink: Some(BLUE_INK), ..figures::row(words, worn).noted(say!(words, "pack-worn")) });
        }
        rows.iter_mut().zip(LETTERS).for_each(|(row, letter)| row.hotkey = Some(letter));

        let (left, held) = (fold(ui, &mut page, 270.0), self.list.cursor);
        let chosen = self.list.draw(ui, left, &rows).map(|index| items[index]);
        if self.grabbed.is_some() {
            self.list.cursor = held;
        }
        let mut shelf = page.cut_bottom(if ui.input.device == Device::Mouse { 48.0 } else { 0.0 });
        if let Some(item) = items.get(self.list.cursor) {
            figures::appraisal(ui, now, &mut page, item);
        }
        let hired: Vec<&Actor> = now.sight.actors().filter(|actor| actor.is_hired() && shelf.size.y > 0.0).collect();
        if !hired.is_empty() {
            ui.text(shelf.cut_top(14.0), &say!(words, "pack-drag"), NOTE);
        }
        let mut under_mouse = None;
        for (actor, mut place) in hired.into_iter().zip(shelf.columns(3, 4.0)) {
            under_mouse = under_mouse.or(hovered(ui, place).then_some(actor.id));
            ui.nine_slice(ui.sprite("ui.card").frame(hovered(ui, place).into()), place);
            Doll::of(actor).show(ui, now.content, place.cut_left(28.0).center() + vec2(0.0, 11.0), 1.0, Color::WHITE);
            ui.text(place, &words.actor(actor), SMALL);
        }

        match (chosen, self.grabbed, ui.pointer()) {
            (Some(item), _, Some(at)) if ui.input.mouse_held() => self.grabbed = Some((item, at)),
            (Some(item), ..) => return Some(Topic::Item(item.uid).open()),
            (None, Some((item, _)), Some(at)) if ui.input.mouse_held() => {
                icon(ui, &figures::row(words, &item).icon, at)
            }
            (None, Some((item, from)), at) => {
                self.grabbed = None;
                if under_mouse.is_some() && now.content[item.kind].class.is_gift() {
                    return Some(Deed::Open(Page::Gifts(Gifts::of(now, &item, under_mouse))));
                }
                return at.filter(|at| at.distance(from) < SLIP).map(|_| Topic::Item(item.uid).open());
            }
            (None, None, _) => {}
        }
        closed.then_some(Deed::Close)
    }
}
