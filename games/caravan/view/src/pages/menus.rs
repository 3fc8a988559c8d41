//! Short lists of things to do: as a page, or on the pad's shoulder buttons as a wheel.

use caravan_rules::grid::Pos;
use caravan_rules::run::{Actor, Uid};
use madang_core::vec2;
use madang_stage::PadButton;
use madang_stage::ui::{Rect, Ui};

use super::Page;
use super::entries::{self, Entry};
use crate::controls::{Act, backed};
use crate::palette::{CREAM, NOTE, PEN, RED_INK, over_world, small};
use crate::play::Deed;
use crate::widgets::list::{List, Row, row_height};
use crate::widgets::{FULL_PAGE, LINE, tabs, titled_book, wheel};
use crate::words::capital;
use crate::{Now, hud};

const WIDTH: f32 = 330.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    /// Every command, and the ways out of the game.
    Commands,
    Orders,
    Tricks,
    /// The flask, wands and whatever else can be used.
    Tools,
    Potions,
    Scrolls,
    Travel,
    /// What lies elsewhere on the floor.
    Finds,
    Underfoot,
    /// What can be done about a tile.
    Tile(Pos),
    /// What can be done with an item.
    Item(Uid),
    /// Whom to use an item on.
    Friends(Uid),
    /// What to use a scroll on.
    Improve(Uid),
}

pub struct Menu {
    topic: Topic,
    list: List,
    /// Whom orders are for: 0 is everyone.
    addressee: usize,
}

impl Topic {
    pub fn page(self) -> Page {
        Page::Menu(Menu { topic: self, list: List::default(), addressee: 0 })
    }

    pub fn open(self) -> Deed {
        Deed::Open(self.page())
    }
}

impl Menu {
    pub fn draw(&mut self, ui: &mut Ui<'_>, now: Now<'_>) -> Option<Deed> {
        let hired: Vec<&Actor> = now.sight.actors().filter(|actor| actor.is_hired()).collect();
        let to = self.addressee.checked_sub(1).and_then(|nth| hired.get(nth)).map(|actor| actor.id);
        let (title, entries) = entries::of(ui, now, self.topic, to);
        let rows: Vec<Row> = entries.iter().map(|entry| entry.row.clone()).collect();
        let mut names = vec![capital(&say!(now.words, "name-everyone"))];
        names.extend(hired.iter().map(|actor| now.words.actor(actor)));
        names.retain(|_| self.topic == Topic::Orders && hired.len() > 1);
        let (chosen, closed) = if ui.by_pad() && matches!(self.topic, Topic::Orders | Topic::Tools) && rows.len() <= 16
        {
            self.as_wheel(ui, now, (&entries, &rows), &names)
        } else {
            self.as_page(ui, now, &title, (&entries, &rows), &names)
        };
        // The keys that the menu of commands shows work in it too.
        let keyed = Act::pressed(ui).filter(|_| self.topic == Topic::Commands && !ui.by_pad());
        chosen
            .and_then(|index| entries.into_iter().nth(index))
            .map(|entry| entry.deed)
            .or(keyed.filter(|act| !matches!(act, Act::Menu | Act::Interact)).map(Deed::Act))
            .or(closed.then_some(Deed::Close))
    }

    fn as_page(
        &mut self,
        ui: &mut Ui<'_>,
        now: Now<'_>,
        title: &str,
        (entries, rows): (&[Entry], &[Row]),
        names: &[String],
    ) -> (Option<usize>, bool) {
        let inside = WIDTH - 30.0;
        let notes = entries.iter().map(|entry| ui.measure(&entry.about, PEN, inside).y).fold(LINE, f32::max) + 6.0;
        let tab_row = if names.is_empty() { 0.0 } else { 20.0 };
        let height = (49.0 + tab_row + rows.len().max(1) as f32 * row_height(ui) + notes).min(FULL_PAGE.y);
        self.list.prompt = true;
        let title = crate::widgets::shortened(ui, &capital(title), crate::palette::HEADING, inside - 76.0);
        // It lies over the dungeon alone, so that the party's cards can still be read.
        let field = hud::field(ui);
        let screen = std::mem::replace(&mut ui.screen, field);
        let (mut page, _, closed) = titled_book(ui, vec2(WIDTH, height), &title);
        ui.screen = screen;
        if !names.is_empty() {
            tabs(ui, page.cut_top(tab_row), names, &mut self.addressee);
        }
        let foot = page.cut_bottom(notes).moved(0.0, 5.0);
        let chosen = self.list.draw(ui, page, rows);
        match entries.get(self.list.cursor) {
            Some(entry) => ui.text(foot, &entry.about, if entry.row.barred { small(RED_INK) } else { PEN }.top()),
            None => ui.text(page, &say!(now.words, "menu-empty"), NOTE),
        };
        (chosen, closed)
    }

    fn as_wheel(
        &mut self,
        ui: &mut Ui<'_>,
        now: Now<'_>,
        (entries, rows): (&[Entry], &[Row]),
        names: &[String],
    ) -> (Option<usize>, bool) {
        ui.veil(0.6);
        let center = hud::field(ui).center();
        let chosen = wheel::draw(ui, center, &mut self.list, rows);
        let caption = |y: f32| Rect::around(center + vec2(0.0, y), vec2(380.0, 36.0));
        if let Some(entry) = entries.get(self.list.cursor) {
            ui.text(caption(126.0), &entry.about, over_world(CREAM).centered());
        }
        if !names.is_empty() {
            let turned = ui.enabled && ui.input.pad_pressed(PadButton::RightTrigger);
            self.addressee = (self.addressee + usize::from(turned)) % names.len();
            let text = say!(now.words, "orders-for", who = names[self.addressee].as_str(), key = Act::Tools.label(ui));
            ui.text(caption(-116.0), &text, over_world(CREAM).centered());
        }
        (chosen, backed(ui))
    }
}
