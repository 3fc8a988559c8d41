//! The pages before the dungeon: the title, the hiring and the books.

pub mod door;
mod hiring;
mod scores;
mod seed;

use caravan_rules::Content;
use caravan_rules::content::Line;
use caravan_rules::run::Actor;
use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Color, Dice, Request};

pub use self::hiring::Hiring;
use crate::Frame;
use crate::controls::steer_menus;
use crate::doll::Doll;
use crate::pages::codex::Codex;
use crate::pages::reading;
use crate::palette::{CREAM, INK, NIGHT, VIOLET};
use crate::widgets::list::List;
use crate::words::Words;

pub enum Front {
    Title,
    Hiring(Hiring),
    /// The hiring to go back to, and the digits so far.
    Seed(Hiring, String),
    Scores(List),
    Codex(Codex),
    Help(usize),
}

impl Front {
    /// Returns the page for the next frame; `None` goes back to the run.
    pub fn draw(mut self, frame: &mut Frame<'_, '_>, words: Words<'_>) -> Option<Self> {
        let (state, ui) = (frame.state, &mut *frame.ui);
        let profile = &state.profile;
        backdrop(ui, "scene.title");
        if !matches!(self, Self::Seed(..)) {
            steer_menus(ui);
        }
        let closed = match &mut self {
            Self::Title => return title(frame, words),
            Self::Hiring(hiring) => return Some(std::mem::take(hiring).draw(frame, words)),
            Self::Seed(hiring, digits) => {
                if seed::draw(ui, words, digits) {
                    hiring.seed = digits.parse().ok();
                    return Some(Self::Hiring(std::mem::take(hiring)));
                }
                false
            }
            Self::Scores(list) => scores::draw(ui, words, profile, list),
            Self::Codex(codex) => codex.draw(ui, words, profile, state.run.as_ref()),
            Self::Help(tab) => reading::help(ui, words, tab),
        };
        Some(if closed { Self::Title } else { self })
    }
}

pub fn backdrop(ui: &Ui<'_>, name: &str) {
    ui.block(ui.screen.inset(-1.0), NIGHT);
    ui.stretch(ui.sprite(name), ui.world_rect(), Color::WHITE);
}

/// A line of travellers on the picture's road, the first nearest the gate.
pub fn procession(ui: &Ui<'_>, content: &Content, dolls: impl Iterator<Item = Doll>) {
    let world = ui.world_rect();
    for (index, doll) in dolls.enumerate() {
        let feet = world.corner + world.size * vec2(0.62 - 0.065 * index as f32, 0.895 + 0.012 * (index % 2) as f32);
        doll.pose(ui, content, feet, 2.0);
    }
}

fn title(frame: &mut Frame<'_, '_>, words: Words<'_>) -> Option<Front> {
    let (content, ui) = (frame.content, &mut *frame.ui);
    let world = ui.world_rect();
    for index in 0..18 {
        let [x, pace] = [0, 1].map(|salt| (Dice::of_cell(index, 0, salt) % 1000) as f32 / 1000.0);
        let rise = (ui.seconds() * (0.05 + 0.08 * pace) + pace * 7.0).fract();
        let at = world.corner + world.size * vec2(0.76 + 0.12 * x, 0.84 - 0.34 * rise);
        ui.block(Rect::around(at, Vec2::splat(2.0)), VIOLET.faded(pulse(rise - 0.25, 1.0)));
    }
    let recruits = Line::ALL.map(|line| Doll::of(&recruit(content, line, 0)));
    procession(ui, content, recruits.into_iter().chain([Doll::bare(content.employer_kind)]));

    let middle = world.corner + world.size * vec2(0.25, 0.15);
    ui.image_scaled(ui.sprite(&format!("scene.logo.{}", ui.language.code())), middle, 2.0, Color::WHITE);
    let tagline = Rect::around(middle + vec2(0.0, 38.0), vec2(310.0, 16.0));
    ui.text(tagline, &say!(words, "game-tagline"), Style::of(CREAM).outlined(INK).centered());
    let mut column = Rect { corner: (middle + vec2(-70.0, 56.0)).floor(), size: vec2(140.0, 200.0) };
    let mut row = || column.cut_top(25.0).padded(0.0, 1.0);
    let (first, mut next) = match &frame.state.run {
        Some(run) => (say!(words, "title-continue", depth = run.floor.depth), None),
        None => (say!(words, "menu-play"), Some(Front::Hiring(Hiring::default()))),
    };
    if !ui.labelled_button("play", row(), &first, true) {
        next = Some(Front::Title);
    }
    let books = [
        ("title-scores", Front::Scores(List::default())),
        ("act-codex", Front::Codex(Codex::default())),
        ("act-help", Front::Help(0)),
    ];
    for (key, book) in books {
        if ui.button(row(), key) {
            next = Some(book);
        }
    }
    for (key, request) in [("menu-settings", Request::Settings), ("menu-games", Request::Leave)] {
        if ui.button(row(), key) {
            frame.wishes.request = Some(request);
        }
    }
    next
}

/// A line's first mercenary as it would be hired, with the `staff`th of its staves if it has any.
fn recruit(content: &Content, line: Line, staff: usize) -> Actor {
    Actor::recruit(content, line, content[content.line(line).first.id].hd, content.starting_staves(line).nth(staff))
}
