//! The tray: plants, friends, pigments and flowers to pick from, and what the picked one does.

use eden_rules::boards::Pieces;
use eden_rules::boards::beams::Plant;
use eden_rules::content::GiftKind;
use eden_rules::{Command, Id, Tool};
use madang_core::vec2;
use madang_stage::ui::{Rect, Style, rect};
use madang_stage::{Color, Device};

use super::{Click, caption};
use crate::controls::keys;
use crate::pages::desk::Desk;
use crate::pages::figures;
use crate::pages::style::{self, NIGHT, SMALL};

const CELL: f32 = 30.0;
const WIDEST: f32 = 330.0;

fn plant_name(plant: Plant) -> &'static str {
    ["mirror", "reed", "gourd", "bellflower"][plant as usize]
}

pub fn draw(desk: &mut Desk<'_, '_>, floor: &mut f32) -> Option<Click> {
    let (content, story) = (desk.content, desk.story);
    let (tray, picked) = (story.tray(content), story.picked(content));
    let pieces = story.active_board(content).map(|board| &board.pieces);
    let &tool = tray.get(picked)?;
    let width = style::reachable(desk.ui, CELL);
    let shown = tray.len().min((WIDEST / width) as usize).max(1);
    let first = picked.saturating_sub(shown / 2).min(tray.len() - shown);
    let key = if tray.len() > 1 { style::keycap_width(desk.ui, keys::CYCLE) } else { 0.0 };
    let size = vec2(shown as f32 * width + key + 8.0, 36.0);
    let place = desk.ui.screen.inset(4.0).cut_bottom(size.y).centered(size);
    style::pill(desk.ui, place);
    let (mut row, mut click) = (place.padded(4.0, 2.0), None);
    if tray.len() > 1 {
        style::keycap(desk.ui, &mut row, keys::CYCLE);
    }
    for (index, &item) in tray.iter().enumerate().skip(first).take(shown) {
        let cell = row.cut_left(width);
        if index == picked {
            desk.ui.nine_slice(desk.ui.sprite("ui.button").frame(2), cell);
        }
        draw_item(desk, item, pieces, cell);
        click = click.or(desk.ui.pressed_on(cell).then_some(Click::Command(Command::Pick(index as u8))));
    }
    for (is_more, x, arrow) in
        [(first > 0, place.corner.x - 12.0, "◀"), (first + shown < tray.len(), place.end().x, "▶")]
    {
        if is_more {
            desk.ui.text(rect(x, place.corner.y, 12.0, size.y), arrow, SMALL.outlined(NIGHT).centered());
        }
    }
    *floor = place.corner.y - 2.0;
    let text = describe(desk, tool, pieces);
    caption(desk, &text, floor);
    if let (Tool::Friend(who), Some(Pieces::Homes(_))) = (tool, pieces) {
        draw_memories(desk, who, floor);
    }
    if story.boat().is_some() {
        let key = if desk.ui.input.device == Device::Mouse { "calm-mouse" } else { "calm-keys" };
        caption(desk, &desk.ui.fill(key, &[("key", desk.ui.input.label(keys::ACT).into())]), floor);
    }
    click
}

fn draw_item(desk: &mut Desk<'_, '_>, tool: Tool, pieces: Option<&Pieces>, cell: Rect) {
    let (content, ui) = (desk.content, &*desk.ui);
    let (sprite, count) = match (tool, pieces) {
        (Tool::Friend(who), _) => {
            desk.figure(who, cell);
            (
                None,
                content
                    .person(who)
                    .filter(|_| matches!(pieces, Some(Pieces::Boat(boat)) if !boat.afloat))
                    .map(|it| it.pull.into()),
            )
        }
        (Tool::Plant(plant), pieces) => {
            let stock = if let Some(Pieces::Beams(beams)) = pieces { Some(beams.stock(plant) as u32) } else { None };
            (Some(ui.sprite(&format!("plant.{}", plant_name(plant)))), stock)
        }
        (Tool::Pigment(pigment), _) => (Some(ui.sprite(&format!("icon.pigment{pigment}"))), None),
        (Tool::Garden(id), _) => (Some(figures::gift(&ui.assets.atlas, content, id)), desk.story.bag.get(&id).copied()),
        (Tool::Hand, _) => (Some(ui.sprite("icon.steps")), None),
    };
    if let Some(sprite) = sprite {
        style::picture(ui, sprite, cell, if count == Some(0) { figures::ASLEEP } else { Color::WHITE });
    }
    if let Some(count) = count {
        let style = Style { color: style::DAWN, ..SMALL }.bold().outlined(NIGHT).right();
        desk.ui.text(cell.inset(2.0).cut_bottom(10.0), &count.to_string(), style);
    }
}

fn describe(desk: &Desk<'_, '_>, tool: Tool, pieces: Option<&Pieces>) -> String {
    let (content, ui) = (desk.content, &*desk.ui);
    match (tool, pieces) {
        (Tool::Hand, _) => ui.say(if pieces.is_some() { "tool-hand" } else { "tool-hand-garden" }),
        (Tool::Plant(plant), _) => ui.say(&format!("plant-{}", plant_name(plant))),
        (Tool::Pigment(pigment), _) => ui.say(&format!("pigment-{pigment}")),
        (Tool::Garden(id), _) => content.gift(id).map_or(String::new(), |gift| {
            let name = gift.named(ui.language);
            match gift.kind {
                GiftKind::Flower => {
                    let held = desk.story.light / 1000;
                    ui.fill(
                        "tool-flower",
                        &[("name", name.into()), ("count", gift.price.into()), ("held", held.into())],
                    )
                }
                _ => name.to_owned(),
            }
        }),
        (Tool::Friend(who), Some(Pieces::Beacons(line))) => {
            let knacks = [
                (line.plan.throws, "knack-throws"),
                (line.plan.pierces, "knack-pierces"),
                (line.plan.forks, "knack-forks"),
            ];
            knacks
                .into_iter()
                .find(|&(has, _)| has == Some(who))
                .map_or_else(|| desk.plate(who), |(_, key)| desk.about(key, who))
        }
        (Tool::Friend(who), Some(Pieces::Boat(boat))) if !boat.afloat => {
            let person = content.person(who);
            let mate = person.and_then(|person| person.bench_mate).filter(|mate| boat.plan.crew.contains(mate));
            let (pull, mate_name) = (person.map_or(0, |person| person.pull), mate.map_or("", |mate| desk.name(mate)));
            let slots = [("name", desk.name(who).into()), ("count", pull.into()), ("mate", mate_name.into())];
            ui.fill(if mate.is_some() { "rower-wishes" } else { "rower" }, &slots)
        }
        (Tool::Friend(who), _) => desk.plate(who),
    }
}

/// The clue to a friend's door is in their memories.
fn draw_memories(desk: &Desk<'_, '_>, who: Id, floor: &mut f32) {
    let row = Rect::around(vec2(desk.ui.screen.center().x, *floor - 18.0), vec2(114.0, 36.0));
    for (index, place) in row.columns(3, 3.0).enumerate() {
        if let Some(sprite) = desk.ui.assets.atlas.find(&format!("memory.{who}.{index}")) {
            desk.ui.nine_slice(desk.ui.sprite("ui.photo"), place);
            style::picture(desk.ui, sprite, place, Color::WHITE);
        }
    }
    *floor -= 38.0;
}
