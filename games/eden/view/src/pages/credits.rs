//! The credits: everyone walks by once more.

use eden_rules::content::GARDENER;
use eden_rules::story::Size;
use eden_rules::{Command, Id};
use madang_core::text::Language;
use madang_core::vec2;
use madang_stage::Color;
use madang_stage::motion::ease_out;
use madang_stage::ui::{Rect, Style, rect};

use super::desk::Desk;
use super::figures;
use super::style::{self, CREAM, DAWN, NIGHT, SMALL};
use crate::controls::keys;

const CARDS: [&str; 5] = ["credits-thanks", "credits-friends", "credits-source", "credits-font", "credits-last"];
const CARD_SECONDS: f32 = 8.0;
const PARADE_SECONDS: f32 = CARD_SECONDS * CARDS.len() as f32;
/// The player cannot leave before this, so that a last press on the closing words does not end it.
const SHORTEST: f32 = 3.0;

pub fn draw(desk: &mut Desk<'_, '_>, seconds: f32) {
    let (screen, story) = (desk.ui.screen, desk.story);
    desk.ui.set_opacity(ease_out(seconds / 2.0));
    let (dusk, dawn) = (NIGHT.faded(0.9), Color::hex(0x8a6084).faded(0.92));
    desk.ui.gradient(screen.inset(-1.0), [dusk, dusk, dawn, dawn]);
    desk.ui.image(desk.ui.sprite("title.logo"), vec2(screen.center().x, 58.0));
    let ground = screen.end().y - 58.0;
    desk.ui.block(rect(0.0, ground, screen.size.x, 59.0), NIGHT.faded(0.6));
    style::flourish(desk.ui, vec2(screen.center().x, ground), screen.size.x);

    // Each line has its last member reach the middle as the last card ends.
    let share = (seconds / PARADE_SECONDS).min(1.0);
    let place =
        |index: usize, count: usize, gap: f32| screen.center().x + gap * (share * (count as f32 - 1.0) - index as f32);
    let people: Vec<Id> = story.party.iter().copied().chain([GARDENER.into()]).collect();
    for (index, &who) in people.iter().enumerate() {
        let feet = vec2(place(index, people.len(), 88.0), ground + 2.0);
        let pose = if share < 1.0 {
            ("side", figures::walking(seconds + index as f32 * 0.16))
        } else {
            ("down", figures::STANDING)
        };
        figures::person(desk.ui, who, story.look, pose, feet, 2.0);
        draw_name(desk, who, feet.x, ground + 12.0);
    }
    for (index, lion) in desk.content.lions.iter().enumerate() {
        let bob = (seconds * 1.6 + index as f32 * 1.3).sin() * 3.0;
        let paws = vec2(place(index, desk.content.lions.len(), 76.0), ground - 104.0 + bob);
        desk.ui.image(figures::lion(desk.ui, lion.id, Size::Grown).looped(seconds), paws);
        draw_name(desk, lion.id, paws.x, ground - 94.0);
    }

    let card = ((seconds / CARD_SECONDS) as usize).min(CARDS.len() - 1);
    let lasts = if card + 1 == CARDS.len() { f32::MAX } else { CARD_SECONDS / 3.0 };
    desk.ui.set_opacity(style::presence((seconds - card as f32 * CARD_SECONDS) / 3.0, lasts));
    let text = desk
        .ui
        .fill(CARDS[card], &[("count", story.party.len().into()), ("minutes", (story.record.ticks / 3600).into())]);
    desk.ui.text(
        Rect::around(vec2(screen.center().x, 122.0), vec2(560.0, 36.0)),
        &text,
        Style::of(CREAM).scaled(1.1).centered(),
    );
    desk.ui.set_opacity(1.0);
    if seconds > SHORTEST {
        let label = desk.ui.say("credits-on");
        let place = screen.inset(6.0).cut_bottom(19.0).cut_right(style::chip_width(desk.ui, keys::ACT, &label));
        if style::chip(desk.ui, place, keys::ACT, &label, share >= 1.0) || desk.hit(keys::ACT) {
            desk.ask(Command::Advance);
        }
    }
}

fn draw_name(desk: &Desk<'_, '_>, who: Id, x: f32, y: f32) {
    let [name, reading] = desk.story.names(desk.content, who);
    if (-40.0..desk.ui.screen.size.x + 40.0).contains(&x) {
        desk.ui.floating_text(vec2(x.floor(), y), name, Style { color: DAWN, ..SMALL });
        if desk.ui.language == Language::English {
            desk.ui.floating_text(vec2(x.floor(), y + 11.0), reading, style::FAINT);
        }
    }
}
