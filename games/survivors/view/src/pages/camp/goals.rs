//! What there is still to open, and the news of what has just opened.

use madang_core::{Vec2, vec2};
use madang_stage::motion::overshoot;
use madang_stage::ui::{Rect, Style};
use madang_stage::{Button, Color, Sprite};
use survivors_rules::camp::Unlockable;
use survivors_rules::content::{CharacterId, Content, Id, Unlock};

use super::Page;
use crate::pages::fanfare;
use crate::pages::sheet::Sheet;
use crate::palette::{BODY, GOLD, HANJI, HEADING, JADE, QUIET, over_world};
use crate::words::Words;

const TALLEST_ROW: f32 = 28.0;
const NAME_WIDTH: f32 = 92.0;
/// The press that left the settlement must not also dismiss the news.
const GUARD_SECONDS: f32 = 0.3;

/// What has opened and has not been shown yet.
#[derive(Default)]
pub struct Tidings {
    pub things: Vec<Unlockable>,
    age: f32,
}

pub fn id_of((Unlockable::Character(id) | Unlockable::Stage(id) | Unlockable::Curse(id)): &Unlockable) -> &str {
    id
}

fn goals(content: &Content) -> impl Iterator<Item = (Unlockable, &Unlock)> {
    content.unlockables().filter(|(_, unlock)| !matches!(unlock, Unlock::Start))
}

fn kind(thing: &Unlockable) -> &'static str {
    match thing {
        Unlockable::Character(_) => "character",
        Unlockable::Stage(_) => "stage",
        Unlockable::Curse(_) => "curse",
    }
}

impl Page<'_, '_, '_> {
    pub(super) fn goals(&mut self) {
        let (content, profile) = (self.frame.content, &self.frame.state.profile);
        let height = (self.list.size.y / goals(content).count().max(1) as f32).floor().min(TALLEST_ROW);
        for (thing, unlock) in goals(content) {
            let (done, first) = (profile.is_open(content, &thing), self.sheet.is_none());
            let (picture, ui) = (self.emblem(&thing), &mut *self.frame.ui);
            let place = self.list.cut_top(height).padded(0.0, 1.0);
            let focused = ui.button_face(("goal", kind(&thing), id_of(&thing)), place, true).focused;
            if first {
                ui.prefer_last();
            }
            let mut row = place.padded(4.0, 0.0);
            ui.image(picture, row.cut_left(24.0).center() - Vec2::X * 2.0);
            ui.text(row.cut_left(NAME_WIDTH), &ui.name(id_of(&thing)), BODY);
            ui.image(ui.sprite(if done { "ui.check" } else { "ui.lock" }), row.cut_right(12.0).center());
            let color = match (focused, done) {
                (true, _) => HANJI,
                (_, true) => JADE,
                _ => QUIET.color,
            };
            ui.text(row, &ui.goal(content, profile, unlock), Style::of(color));
            if focused || first {
                self.sheet = self.thing_sheet(&thing);
            }
        }
    }

    /// The first goal that is not met: a boss or a clear before any feat.
    pub(super) fn next_goal(&mut self, mut row: Rect) {
        let (content, profile) = (self.frame.content, &self.frame.state.profile);
        let open = goals(content).filter(|(thing, _)| !profile.is_open(content, thing));
        let is_feat = |unlock: &Unlock| !matches!(unlock, Unlock::Slay { .. } | Unlock::Clear { .. });
        let Some((thing, unlock)) = open.min_by_key(|(_, unlock)| is_feat(unlock)) else { return };
        let (picture, ui) = (self.emblem(&thing), &mut *self.frame.ui);
        let label = ui.text(row, &ui.say("camp-next-goal"), HEADING);
        row.cut_left(label.size.x + 8.0);
        ui.image(picture, row.cut_right(24.0).center());
        let slots = [("goal", ui.goal(content, profile, unlock).into()), ("name", ui.name(id_of(&thing)).into())];
        ui.text(row, &ui.fill("camp-goal-opens", &slots), QUIET);
    }

    /// Shows the first of `tidings` over the camp, until it is dismissed.
    pub(super) fn announce(&mut self, tidings: &mut Tidings) {
        let Some(thing) = tidings.things.first() else { return };
        let (sheet, picture, ui) = (self.thing_sheet(thing), self.emblem(thing), &mut *self.frame.ui);
        if tidings.age == 0.0 {
            ui.cues.sound("evolve");
        }
        tidings.age += self.frame.seconds;
        let mut page = ui.screen.centered(vec2(520.0, 340.0));
        let heading = ui.say(&format!("camp-new-{}", kind(thing)));
        ui.text(page.cut_top(40.0), &heading, over_world(GOLD).bold().scaled(2.0).centered());
        let button = page.cut_bottom(24.0).centered(vec2(150.0, 24.0));
        let stand = page.cut_left(260.0).center() - Vec2::Y * 16.0;
        fanfare::rays(ui, stand, 120.0, GOLD, tidings.age);
        ui.image_scaled(picture.looped(tidings.age), stand, 4.0 * overshoot(tidings.age / 0.3), Color::WHITE);
        if let Some(sheet) = sheet {
            sheet.draw(ui, page.padded(5.0, 6.0));
        }
        let label = ui.say("camp-news-seen");
        let dismissed = ui.shortcut_button("news", button, &label, Button::Confirm, true) || ui.pressed(Button::Back);
        if dismissed && tidings.age > GUARD_SECONDS {
            tidings.things.remove(0);
            tidings.age = 0.0;
        }
    }

    fn character(&self, id: &str) -> Option<CharacterId> {
        let content = self.frame.content;
        content.ids::<CharacterId>().find(|character| character.name(content) == id)
    }

    fn emblem(&self, thing: &Unlockable) -> Sprite {
        match (thing, self.character(id_of(thing))) {
            (Unlockable::Character(_), Some(character)) => self.art.hero(character).walk.centered(),
            _ => self.icon(id_of(thing)),
        }
    }

    fn thing_sheet(&self, thing: &Unlockable) -> Option<Sheet> {
        let content = self.frame.content;
        match thing {
            Unlockable::Character(id) => self.character(id).map(|character| self.character_sheet(character)),
            Unlockable::Stage(id) => content.stages.iter().find(|it| it.id == *id).map(|it| self.stage_sheet(it)),
            Unlockable::Curse(id) => content.curses.iter().find(|it| it.id == *id).map(|it| self.curse_sheet(it)),
        }
    }
}
