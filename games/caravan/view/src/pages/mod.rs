//! The pages of the ledger that open over a run.

pub mod codex;
mod ending;
mod entries;
pub mod figures;
pub mod gifts;
pub mod map;
pub mod menus;
pub mod pack;
pub mod reading;
pub mod rites;
pub mod sheets;
pub mod shop;
mod travel;

use caravan_rules::run::ActorId;
use caravan_rules::{Command, Confirm};
use madang_core::vec2;
use madang_stage::Key;
use madang_stage::ui::{Style, Ui};

use crate::Now;
use crate::controls::backed;
use crate::palette::SEPIA;
use crate::play::Deed;
use crate::widgets::book;
use crate::words::{capital, morgue};

pub enum Page {
    Menu(menus::Menu),
    Pack(pack::Pack),
    Gifts(gifts::Gifts),
    Shop(shop::Shop),
    Sheets(sheets::Sheets),
    Map(map::Map),
    Log(reading::Scroll),
    Morgue(reading::Scroll),
    /// With its tab.
    Help(usize),
    Codex(codex::Codex),
    Ask(Confirm, Command),
    Ceremony(Box<rites::Ceremony>),
    Mourning(ActorId),
    Ending,
}

impl Page {
    pub fn draw(&mut self, ui: &mut Ui<'_>, now: Now<'_>, seconds: f32) -> Option<Deed> {
        let closed = match self {
            Self::Menu(menu) => return menu.draw(ui, now),
            Self::Pack(pack) => return pack.draw(ui, now),
            Self::Gifts(gifts) => return gifts.draw(ui, now),
            Self::Shop(shop) => return shop.draw(ui, now),
            Self::Sheets(sheets) => return sheets.draw(ui, now),
            Self::Map(map) => return map.draw(ui, now, seconds),
            Self::Ask(question, command) => return ask(ui, now, *question, command),
            Self::Ending => return ending::draw(ui, now),
            Self::Log(scroll) => scroll.draw(ui, &now.words.of("act", "log"), reading::log(now)),
            Self::Morgue(scroll) => {
                // The map needs letters of one width, so it is left to the file.
                let mut lines = morgue::lines(now);
                lines.truncate(lines.len() - now.run.map_text().len() - 2);
                scroll.draw(ui, &say!(now.words, "ending-record"), lines.into_iter().map(|it| (it, SEPIA)).collect())
            }
            Self::Help(tab) => reading::help(ui, now.words, tab),
            Self::Codex(codex) => codex.draw(ui, now.words, now.profile, Some(now.run)),
            Self::Ceremony(ceremony) => ceremony.draw(ui, now, seconds),
            Self::Mourning(id) => rites::mourn(ui, now, *id),
        };
        closed.then_some(Deed::Close)
    }

    /// Whether the side panel and the log would only show round its edges.
    pub fn fills_screen(&self) -> bool {
        !matches!(self, Self::Menu(_) | Self::Ask(..) | Self::Mourning(_))
    }
}

fn ask(ui: &mut Ui<'_>, now: Now<'_>, question: Confirm, command: &Command) -> Option<Deed> {
    let mut page = book(ui, vec2(320.0, 112.0));
    let mut buttons = page.cut_bottom(22.0).columns(2, 8.0);
    ui.text(page, &capital(&now.words.question(question)), Style::of(SEPIA).centered());
    let key = |ui: &Ui<'_>, key| ui.enabled && ui.input.key_pressed(key);
    let yes = ui.button(buttons.next()?, "ask-yes") || key(ui, Key::Y);
    let no = ui.button(buttons.next()?, "ask-no") || key(ui, Key::N) || backed(ui);
    ui.prefer_last();
    if yes || no {
        ui.drop_focus();
    }
    if yes { Some(Deed::Send(Command::Confirmed(Box::new(command.clone())))) } else { no.then_some(Deed::Close) }
}
