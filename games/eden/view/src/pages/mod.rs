//! Everything laid over the world: the title, the HUD, dialogue, menus and the book.

pub mod avatar;
mod book;
mod care;
mod check;
mod credits;
mod desk;
mod dialogue;
mod door;
mod figures;
mod hud;
mod invitation;
mod maker;
mod notices;
mod options;
mod pause;
mod photo;
mod style;
mod title;
mod wayside;

use eden_rules::story::{Menu, Stage};
use eden_rules::{Content, Eden, Event, Held, State};
use madang_stage::ui::Ui;
use madang_stage::{Assets, Button, Cues, News, Request};

pub use check::check;
pub use door::{door, progress};
pub use options::{OPTIONS, gentle};
pub use style::THEME;

use crate::Frame;
use crate::controls::{Controls, company};
use crate::world::Lens;
use desk::Desk;

/// What can be open while time stands still.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Codex,
    Friends,
    Album,
    Ledger,
    Backlog,
    Map,
    Pause,
    Invitation,
    Maker,
}

/// Where a page sends the player.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Turn {
    To(Page),
    Play,
    Title,
    Host(Request),
}

#[derive(Default)]
pub struct Pages {
    past_title: bool,
    page: Option<Page>,
    title: title::Title,
    book: book::Book,
    invitation: invitation::Invitation,
    controls: Controls,
    hud: hud::Hud,
    notices: notices::Notices,
    dialogue: dialogue::Dialogue,
    care: care::CareMenu,
    camp: wayside::Camp,
    /// Seconds since the credits began.
    credits: f32,
}

impl Pages {
    pub fn new(content: &Content, assets: &Assets) -> Self {
        figures::look_up(content, &assets.atlas);
        Self::default()
    }

    pub fn skip_title(&mut self) {
        self.past_title = true;
    }

    pub fn on_title(&self) -> bool {
        !self.past_title
    }

    pub fn open(&mut self, page: Page) {
        (self.page, self.past_title) = (Some(page), page != Page::Maker);
    }

    pub fn held(&self, state: &State, ui: &Ui<'_>, lens: &Lens) -> Held {
        state.story().map(|story| self.controls.held(story, ui, lens)).unwrap_or_default()
    }

    pub fn observe(&mut self, news: &News<'_, Eden>, cues: &mut Cues) {
        let Some(story) = news.state.story() else { return };
        if news.ticked {
            self.notices.tick(story);
        }
        for event in news.events {
            self.notices.note(news.content, story, event, cues);
            match event {
                Event::Welcomed { mam, .. } => self.invitation.welcome(*mam),
                Event::SceneBegan { .. } => self.dialogue.forget(),
                _ => {}
            }
        }
    }

    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, lens: &Lens) {
        let turn = match Desk::of(frame) {
            Some(mut desk) if self.past_title => self.draw_story(&mut desk, lens),
            Some(mut desk) if self.page == Some(Page::Invitation) => self.invitation.draw(&mut desk, Turn::Title),
            _ => self.title.draw(frame, self.page == Some(Page::Maker)),
        };
        let request = match turn {
            Some(Turn::To(page)) => {
                frame.ui.cues.sound(if self.page.is_some() { "ui.page" } else { "ui.open" });
                self.page = Some(page);
                self.book.rewind();
                Some(Request::Pause)
            }
            Some(Turn::Play) => {
                (self.page, self.past_title) = (None, true);
                Some(Request::Resume)
            }
            Some(Turn::Title) => {
                (self.page, self.past_title) = (None, false);
                self.notices = notices::Notices::default();
                Some(Request::Pause)
            }
            Some(Turn::Host(request)) => Some(request),
            None => {
                // The host pauses by itself when the window loses the keyboard.
                self.page = self.page.or((frame.paused && self.past_title).then_some(Page::Pause));
                None
            }
        };
        frame.wishes.request = request.or(frame.wishes.request);
    }

    fn draw_story(&mut self, desk: &mut Desk<'_, '_>, lens: &Lens) -> Option<Turn> {
        let story = desk.story;
        if self.page.is_some() || !story.is_free() {
            self.controls.release();
        }
        match self.page {
            Some(Page::Pause) => return pause::draw(desk),
            Some(Page::Invitation) => return self.invitation.draw(desk, Turn::To(Page::Pause)),
            Some(page) => return self.book.draw(desk, page),
            None => {}
        }
        self.credits = if story.stage == Stage::Credits { self.credits + desk.seconds } else { 0.0 };
        if story.menu.is_none() {
            (self.care, self.camp) = Default::default();
        }
        self.dialogue.frame_the_scene(desk);
        self.notices.draw(desk);
        let mut turn = None;
        match (&story.stage, story.menu) {
            (Stage::Free, Some(Menu::Care(who))) => self.care.draw(desk, who),
            (Stage::Free, Some(Menu::Camp)) => self.camp.draw(desk),
            (Stage::Free, Some(Menu::Signpost)) => wayside::signpost(desk),
            (Stage::Free, None) => turn = self.draw_on_foot(desk, lens),
            (Stage::Scene(cursor), _) => turn = self.dialogue.draw(desk, cursor),
            (Stage::Show { .. }, _) => {}
            (Stage::Credits, _) => credits::draw(desk, self.credits),
        }
        let mut shortcuts = book::SHORTCUTS.into_iter().chain([(Button::Pause.binding(), Page::Pause)]);
        let asked = shortcuts.find(|&(binding, _)| desk.hit(binding) && story.menu.is_none());
        turn.or(asked.map(|(_, page)| Turn::To(page)))
    }

    fn draw_on_foot(&mut self, desk: &mut Desk<'_, '_>, lens: &Lens) -> Option<Turn> {
        let click = self.hud.draw(desk, lens);
        self.dialogue.aside(desk, self.hud.floor);
        match click {
            Some(hud::Click::Page(page)) => return Some(Turn::To(page)),
            Some(hud::Click::Sit) => desk.ask(self.controls.sit(desk.content, desk.story, company::FEW_STEPS)),
            Some(hud::Click::Command(command)) => desk.ask(command),
            Some(hud::Click::Hum(note)) => self.controls.hum(note),
            None => {}
        }

        let command = self.controls.read((desk.content, desk.story), desk.ui, lens, click.is_some(), desk.seconds);
        desk.commands.extend(command);
        None
    }
}
