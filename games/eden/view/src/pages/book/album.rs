//! The album: a frame for each who is woken, one more at the end, and a paw for each lion met.

use eden_rules::Id;
use eden_rules::content::GARDENER;
use eden_rules::script::Mood;
use eden_rules::story::LionStage;
use madang_core::vec2;
use madang_stage::Color;
use madang_stage::ui::{Rect, Style};

use super::{name, picks};
use crate::pages::desk::Desk;
use crate::pages::figures::{self, Sitting};
use crate::pages::photo;
use crate::pages::style::{self, BODY, SEPIA, SMALL};

const INK: Style = Style { color: SEPIA, ..SMALL };
const BLANK: Color = Color::hex(0xdccab0);
const STAMP: Color = Color::hex(0xd87860);

pub(super) fn draw(desk: &mut Desk<'_, '_>, page: Rect, picked: &mut usize) {
    let mut page = page.padded(4.0, 0.0);
    let frames: Vec<Option<Id>> =
        desk.story.album(desk.content).map(|(who, _)| (who != GARDENER).then_some(who)).collect();
    let cells = page.cut_top(188.0).moved(3.0, 2.0).grid(vec2(80.0, 89.0), 5.0);
    for (index, (&who, cell)) in frames.iter().zip(cells).enumerate() {
        // The second row is one short, and sits in the middle.
        let cell = cell.moved(if index >= 7 { 42.0 } else { 0.0 }, 0.0);
        let touch = desk.ui.touch(("frame", index), cell);
        if index == *picked {
            desk.ui.prefer_last();
            desk.ui.block(cell.inset(-2.0), STAMP);
        }
        if picks(desk.ui, touch) {
            *picked = index;
        }
        draw_frame(desk, cell, who);
    }
    let paws = page.cut_bottom(22.0);
    for (lion, cell) in desk.story.lions.iter().zip(paws.columns(desk.story.lions.len(), 0.0)) {
        let tint = if lion.stage == LionStage::Unmet { BLANK } else { STAMP };
        style::picture(desk.ui, desk.ui.sprite("lion.paw"), cell.moved(0.0, (lion.id.len() % 3) as f32 - 1.0), tint);
    }
    match frames.get(*picked).copied().flatten() {
        Some(who) => draw_memories(desk, page, who),
        None => {
            let key = if desk.story.has_seen_photo() { "album-last" } else { "album-empty" };
            desk.ui.text(page, &desk.ui.say(key), Style { color: SEPIA, ..BODY }.centered());
        }
    }
}

fn draw_frame(desk: &mut Desk<'_, '_>, mut cell: Rect, who: Option<Id>) {
    let story = desk.story;
    desk.ui.nine_slice(desk.ui.sprite("ui.photo"), cell);
    let (mut label, window) = (cell.cut_bottom(20.0), cell.padded(4.0, 1.5).moved(0.0, 1.5));
    desk.ui.block(window, BLANK);
    let base = vec2(window.center().x, window.end().y);
    let named = match who {
        Some(who) if story.is_awake(who) => {
            let light =
                desk.content.person(who).and_then(|person| madang_core::sprites::parse_color(&person.light).ok());
            let (sky, light) = (Color::hex(0x8a86c0), Color::hex(0xf6dcb8).mix(light.map_or(BLANK, Color), 0.5));
            desk.ui.gradient(window, [sky, sky, light, light]);
            figures::portrait(desk.ui, who, story.look, base, Sitting { mood: Mood::Glad, ..Sitting::at(1.0) });
            who
        }
        Some(who) => {
            let shape = desk.ui.sprite(&format!("face.{who}"));
            return desk.ui.image_scaled(shape, base.floor(), 1.0, figures::SHAPE.faded(0.35));
        }
        None if story.has_seen_photo() => {
            photo::draw(desk.ui, window, story.dim0, 2.0);
            GARDENER.into()
        }
        None => return,
    };
    name(desk, &mut label, named, INK.bold());
}

fn draw_memories(desk: &mut Desk<'_, '_>, mut page: Rect, who: Id) {
    let found = desk.story.wisps_of(who);
    let heading = if desk.story.is_awake(who) || found > 0 { desk.plate(who) } else { desk.ui.say("album-waiting") };
    desk.ui.text(page.cut_top(20.0), &heading, Style { color: SEPIA, ..BODY }.bold().centered());
    for (index, mut cell) in page.columns(3, 6.0).enumerate() {
        let place = cell.cut_left(72.0).centered(vec2(70.0, 70.0));
        desk.ui.nine_slice(desk.ui.sprite("ui.photo"), place);
        desk.ui.block(place.inset(3.0), BLANK);
        if index < found {
            desk.ui.stretch(desk.ui.sprite(&format!("memory.{who}.{index}")), place.inset(3.0), Color::WHITE);
            desk.ui.text(cell.padded(4.0, 0.0), &desk.opening(&format!("wisp_{who}_{}", index + 1)), INK);
        }
    }
}
