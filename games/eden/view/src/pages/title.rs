//! The title, and the three slots.

use eden_rules::content::GARDENER;
use eden_rules::story::{LionStage, Look};
use eden_rules::{Command, SLOTS, Story};
use madang_core::text::Language;
use madang_core::vec2;
use madang_stage::ui::{Rect, Style, rect};
use madang_stage::{Button, Request};

use super::desk::plate;
use super::style::{self, BODY, CREAM, FAINT, HEADING};
use super::{Page, Turn, figures, maker};
use crate::Frame;

#[derive(Default)]
pub struct Title {
    in_slots: bool,
    /// The slot that the player is being asked about erasing.
    erasing: Option<u8>,
    /// The slot that a new story will take, and its gardener.
    slot: u8,
    look: Look,
}

impl Title {
    pub(super) fn draw(&mut self, frame: &mut Frame<'_, '_>, is_making: bool) -> Option<Turn> {
        if is_making {
            if !maker::draw(frame.ui, &mut self.look, "maker-begin")? {
                return Some(Turn::Title);
            }
            frame.wishes.commands.push(Command::New { slot: self.slot, look: self.look });
            *self = Self::default();
            return Some(Turn::Play);
        }
        if self.in_slots { self.draw_slots(frame) } else { self.draw_menu(frame) }
    }

    fn begin(&mut self, slot: u8) -> Turn {
        self.slot = slot;
        Turn::To(Page::Maker)
    }

    fn draw_menu(&mut self, frame: &mut Frame<'_, '_>) -> Option<Turn> {
        let (ui, state) = (&mut *frame.ui, frame.state);
        // To the left, so that the far village stays in sight.
        let center = ui.screen.center() - vec2(180.0, 0.0);
        ui.image(ui.sprite("title.logo"), center - vec2(0.0, 92.0 + (ui.seconds() * 0.9).sin() * 1.5));
        let tagline = ui.say("game-tagline");
        if ui.language == Language::English {
            ui.text(
                Rect::around(center - vec2(0.0, 36.0), vec2(270.0, 18.0)),
                &ui.say("title-reading"),
                HEADING.centered(),
            );
        }
        ui.text(Rect::around(center - vec2(0.0, 14.0), vec2(270.0, 18.0)), &tagline, BODY.centered());

        let (is_open, any_saved) = (state.story().is_some(), state.slots.iter().any(Option::is_some));
        let empty = state.slots.iter().position(Option::is_none);
        let entries = [
            ("title-continue", is_open),
            ("title-new", empty.is_some()),
            ("title-slots", any_saved),
            ("invitation", is_open),
            ("menu-settings", true),
            ("menu-games", true),
        ];
        let mut column = rect(center.x - 66.0, center.y + 8.0, 132.0, 0.0);
        let mut chosen = None;
        for (key, _) in entries.into_iter().filter(|&(_, is_shown)| is_shown) {
            let place = style::row(&mut column, 22.0);
            let touch = ui.touch(("title", key), place);
            if touch.focused {
                ui.nine_slice(ui.sprite("ui.button").frame(2), place);
            } else {
                style::pill(ui, place);
            }
            ui.text(place, &ui.say(key), BODY.centered());
            if style::is_chosen(ui, touch) {
                ui.cues.sound("ui.confirm");
                chosen = Some(key);
            }
        }
        match chosen? {
            "title-continue" => Some(Turn::Play),
            "title-new" => empty.map(|slot| self.begin(slot as u8)),
            "invitation" => Some(Turn::To(Page::Invitation)),
            "menu-settings" => Some(Turn::Host(Request::Settings)),
            "menu-games" => Some(Turn::Host(Request::Leave)),
            _ => {
                self.in_slots = true;
                None
            }
        }
    }

    fn draw_slots(&mut self, frame: &mut Frame<'_, '_>) -> Option<Turn> {
        frame.ui.cover();
        frame.ui.veil(0.4);
        let mut column = frame.ui.panel(frame.ui.screen.centered(vec2(440.0, 236.0)));
        frame.ui.text(style::row(&mut column, 24.0), &frame.ui.say("title-slots"), HEADING.centered());
        let mut turn = None;
        for slot in 0..SLOTS as u8 {
            let mut row = style::row(&mut column, 50.0);
            let Some(story) = &frame.state.slots[usize::from(slot)] else {
                let touch = frame.ui.button_face(("slot", slot), row, true);
                frame.ui.text(row, &frame.ui.say("slot-empty"), Style { color: style::MIST, ..BODY }.centered());
                turn = turn.or(style::is_chosen(frame.ui, touch).then(|| self.begin(slot)));
                continue;
            };
            if self.erasing == Some(slot) {
                self.draw_erasing(frame, row, slot);
                continue;
            }
            let erase = row.cut_right(62.0);
            row.cut_right(3.0);
            let touch = frame.ui.button_face(("slot", slot), row, true);
            draw_summary(frame, row, story);
            if style::is_chosen(frame.ui, touch) {
                frame.wishes.commands.push(Command::Continue(slot));
                (self.in_slots, self.erasing, turn) = (false, None, Some(Turn::Play));
            }
            let touch = frame.ui.button_face(("erase", slot), erase, true);
            frame.ui.text(erase, &frame.ui.say("slot-erase"), FAINT.centered());
            self.erasing = style::is_chosen(frame.ui, touch).then_some(slot).or(self.erasing);
        }
        let back = column.cut_bottom(22.0).centered(vec2(110.0, 22.0));
        if style::button(frame.ui, back, "menu-back", true) || frame.ui.pressed(Button::Back) {
            self.in_slots = self.erasing.take().is_some();
        }
        turn
    }

    fn draw_erasing(&mut self, frame: &mut Frame<'_, '_>, mut row: Rect, slot: u8) {
        let ui = &mut *frame.ui;
        let buttons: Vec<Rect> = row.cut_right(170.0).padded(0.0, 10.0).columns(2, 3.0).collect();
        ui.text(row.padded(8.0, 0.0), &ui.say("slot-erase-ask"), BODY);
        let erases = style::button(ui, buttons[0], "slot-erase-yes", true);
        let keeps = style::button(ui, buttons[1], "slot-keep", true);
        ui.prefer_last();
        frame.wishes.commands.extend(erases.then_some(Command::Erase(slot)));
        self.erasing = self.erasing.filter(|_| !erases && !keeps);
    }
}

fn draw_summary(frame: &mut Frame<'_, '_>, mut row: Rect, story: &Story) {
    let (ui, content) = (&mut *frame.ui, frame.content);
    let figure = row.cut_left(46.0);
    figures::person(
        ui,
        GARDENER.into(),
        story.look,
        ("down", figures::STANDING),
        figure.center() + vec2(0.0, 17.0),
        1.0,
    );
    row = row.padded(2.0, 7.0);
    let region = content.region(story.region).or(content.regions.get(usize::from(story.act))).map(|region| region.id);
    let name = plate(region.and_then(|id| content.names(id)).unwrap_or_default(), ui.language);
    ui.text(row.cut_top(20.0), &name, Style::of(CREAM).bold());
    let lions = story.lions.iter().filter(|lion| lion.stage == LionStage::Awake).count();
    let minutes = story.record.ticks / 3600;
    let slots = [("friends", story.party.len().into()), ("lions", lions.into()), ("minutes", minutes.into())];
    ui.text(row, &ui.fill("slot-summary", &slots), FAINT);
}
