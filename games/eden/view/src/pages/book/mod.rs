//! The book: 마음, friends, the album, the ledger, the backlog and the map, under one row of tabs.

mod album;
mod backlog;
mod codex;
mod friends;
mod ledger;
mod map;

use std::hash::Hash;

use eden_rules::Id;
use eden_rules::story::Stage;
use madang_core::text::Language;
use madang_core::vec2;
use madang_stage::ui::{Rect, Style, Touch, Ui};
use madang_stage::{Binding, Button, Device};

use super::desk::Desk;
use super::style::{self, BODY, DAWN, MIST};
use super::{Page, Turn};
use crate::controls::keys;

const TABS: [(Page, &str); 6] = [
    (Page::Codex, "tab-codex"),
    (Page::Friends, "tab-friends"),
    (Page::Album, "tab-album"),
    (Page::Ledger, "tab-ledger"),
    (Page::Backlog, "tab-backlog"),
    (Page::Map, "tab-map"),
];
pub const SHORTCUTS: [(Binding, Page); 3] =
    [(keys::CODEX, Page::Codex), (keys::ALBUM, Page::Album), (keys::MAP, Page::Map)];

/// What is picked on each page.
#[derive(Default)]
pub struct Book {
    lion: Option<usize>,
    friend: usize,
    frame: usize,
    /// Lines back from the latest.
    scroll: usize,
}

impl Book {
    pub fn rewind(&mut self) {
        (self.scroll, self.lion) = (0, None);
    }

    pub(super) fn draw(&mut self, desk: &mut Desk<'_, '_>, page: Page) -> Option<Turn> {
        desk.ui.cover();
        desk.ui.veil(0.65);
        let mut place = desk.ui.screen.centered(vec2(624.0, 350.0));
        let tabbed = draw_tabs(desk.ui, place.cut_top(24.0), page);
        desk.ui.nine_slice(
            desk.ui.sprite(if matches!(page, Page::Album | Page::Map) { "ui.paper" } else { "ui.panel" }),
            place,
        );
        let inside = place.inset(10.0);
        let mut turn = None;
        match page {
            Page::Codex => turn = codex::draw(desk, inside, &mut self.lion),
            Page::Friends => turn = friends::draw(desk, inside, &mut self.friend),
            Page::Album => album::draw(desk, inside, &mut self.frame),
            Page::Ledger => ledger::draw(desk, inside),
            Page::Map => map::draw(desk, inside),
            _ => backlog::draw(desk, inside, &mut self.scroll),
        }
        let shortcut = SHORTCUTS.into_iter().find(|&(key, _)| desk.hit(key));
        turn.or(tabbed).or(shortcut.map(|(_, to)| if to == page { Turn::Play } else { Turn::To(to) }))
    }
}

fn draw_tabs(ui: &mut Ui<'_>, row: Rect, page: Page) -> Option<Turn> {
    let mut row = row.padded(4.0, 1.0);
    let (back, label) = (Button::Back.binding(), ui.say("book-close"));
    let close = row.cut_right(style::chip_width(ui, back, &label));
    let closes = style::chip(ui, close, back, &label, false) || ui.pressed(Button::Back) || ui.pressed(Button::Pause);
    let index = TABS.iter().position(|&(tab, _)| tab == page).unwrap_or(0);
    let step =
        usize::from(ui.pressed(Button::NextPage)) + usize::from(ui.pressed(Button::PreviousPage)) * (TABS.len() - 1);
    let mut to = (step > 0).then(|| TABS[(index + step) % TABS.len()].0);
    style::keycap(ui, &mut row, Button::PreviousPage.binding());
    for (tab, key) in TABS {
        let place = row.cut_left(82.0);
        row.cut_left(3.0);
        ui.nine_slice(if tab == page { ui.sprite("ui.plate") } else { ui.sprite("ui.button") }, place);
        ui.text(place, &ui.say(key), Style { color: if tab == page { DAWN } else { MIST }, ..BODY }.centered());
        to = to.or((ui.pressed_on(place) && tab != page).then_some(tab));
    }
    style::keycap(ui, &mut row, Button::NextPage.binding());
    if closes {
        ui.cues.sound("ui.back");
    }
    closes.then_some(Turn::Play).or(to.map(Turn::To))
}

/// Whether a card becomes the picked one. The mouse must click, or it would pick all that it crossed on its way to a button.
fn picks(ui: &Ui<'_>, touch: Touch) -> bool {
    touch.clicked || touch.focused && ui.input.device != Device::Mouse
}

/// Cuts a name off the foot of a card. In English its reading goes under it.
fn name(desk: &mut Desk<'_, '_>, cell: &mut Rect, id: Id, style: Style) {
    let [name, reading] = desk.story.names(desk.content, id);
    if desk.ui.language == Language::Korean {
        desk.ui.text(cell.cut_bottom(15.0), name, style.centered());
    } else {
        cell.cut_bottom(2.0);
        for line in [reading, name] {
            desk.ui.text(cell.cut_bottom(9.0).inset(-1.0), line, style.scaled(0.6).centered());
        }
    }
}

/// One of a grid of cards, of which the picked one is framed. True if the player picks it.
fn card(ui: &mut Ui<'_>, id: impl Hash, place: Rect, is_picked: bool) -> bool {
    let touch = ui.touch(id, place);
    ui.nine_slice(ui.sprite("ui.button").frame(if is_picked { 2 } else { u32::from(touch.hovered) }), place);
    if is_picked {
        ui.prefer_last();
    }
    picks(ui, touch)
}

/// Cuts a button for the picked card off the right of `row`. Friends and lions answer only while the player is free on land.
fn action(desk: &mut Desk<'_, '_>, row: &mut Rect, button: Button, key: &str) -> bool {
    let story = desk.story;
    if story.stage != Stage::Free || story.boat().is_some() || story.game.is_some() {
        return false;
    }
    let (binding, label): (Binding, _) = (button.binding(), desk.ui.say(key));
    let place = row.cut_right(style::chip_width(desk.ui, binding, &label) + 10.0);
    row.cut_right(4.0);
    style::chip(desk.ui, place, binding, &label, true) || desk.hit(binding)
}
