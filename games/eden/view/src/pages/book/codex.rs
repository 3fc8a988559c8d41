//! 마음: a card for each lion. A lock until it is met, a shape until it wakes.

use eden_rules::Command;
use eden_rules::content::{Lion, Trigger};
use eden_rules::story::{LionStage, LionState, Size};
use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::ui::{Rect, Style};
use madang_stage::{Button, Color};

use super::{action, card, name};
use crate::pages::desk::Desk;
use crate::pages::style::{self, BODY, DAWN, FAINT, HEADING, SMALL, WATER};
use crate::pages::{Turn, care, figures};

const PHASES: [&str; 4] = ["ti", "om", "ta", "eum"];

pub(super) fn draw(desk: &mut Desk<'_, '_>, mut page: Rect, picked: &mut Option<usize>) -> Option<Turn> {
    let (content, story) = (desk.content, desk.story);
    let stirring = || story.lions.iter().position(|lion| lion.stage == LionStage::Stirring);
    let active = || story.lions.iter().position(|lion| Some(lion.id) == story.active_lion);
    let is_fresh = picked.is_none();
    let shown = *picked.get_or_insert_with(|| stirring().or_else(active).unwrap_or(0));
    if is_fresh {
        desk.ui.drop_focus();
    }
    let cells = page.cut_top(165.0).moved(2.0, 0.0).grid(vec2(64.0, 52.0), 3.0);
    for (index, ((lion, state), mut cell)) in content.lions.iter().zip(&story.lions).zip(cells).enumerate() {
        if card(desk.ui, &*lion.id, cell, index == shown) {
            *picked = Some(index);
        }
        if state.stage == LionStage::Unmet {
            style::picture(desk.ui, desk.ui.sprite("icon.lock"), cell, Color::WHITE.faded(0.5));
            continue;
        }
        if state.stage == LionStage::Stirring {
            desk.ui.block(cell.inset(2.0), DAWN.faded(0.1 + 0.2 * pulse(desk.ui.seconds(), 0.6)));
        }
        if story.active_lion == Some(lion.id) {
            desk.ui.image(desk.ui.sprite("ui.spark"), cell.corner + 8.0);
        }
        name(desk, &mut cell, lion.id, if state.stage == LionStage::Met { FAINT } else { SMALL });
        draw_lion(desk, state, Size::Small, vec2(cell.center().x, cell.end().y), index == shown);
    }
    draw_card(desk, page, content.lions.get(shown)?, story.lions.get(shown)?)
}

fn draw_lion(desk: &Desk<'_, '_>, state: &LionState, size: Size, paws: Vec2, moves: bool) {
    let (sprite, is_awake) = (figures::lion(desk.ui, state.id, size), state.stage == LionStage::Awake);
    let frame = u32::from(moves && is_awake && desk.ui.seconds() % 0.8 < 0.4);
    desk.ui.image_scaled(sprite.frame(frame), paws, 1.0, if is_awake { Color::WHITE } else { figures::SHAPE });
}

fn draw_card(desk: &mut Desk<'_, '_>, mut page: Rect, lion: &Lion, state: &LionState) -> Option<Turn> {
    let stage = page.cut_left(150.0).padded(2.0, 2.0);
    let (sky, glow) = (Color::hex(0x3a3468), Color::hex(0x8a6c94));
    desk.ui.gradient(stage, [sky, sky, glow, glow]);
    desk.ui.border(stage, DAWN.faded(0.35));
    page = page.padded(10.0, 2.0);
    let mut buttons = page.cut_bottom(20.0);
    let count = |stage| desk.story.lions.iter().filter(|lion| lion.stage >= stage).count();
    let slots = [
        ("met", count(LionStage::Met).into()),
        ("awake", count(LionStage::Awake).into()),
        ("most", desk.story.lions.len().into()),
    ];
    desk.ui.text(buttons, &desk.ui.fill("codex-count", &slots), FAINT);
    if state.stage == LionStage::Unmet {
        style::icon(desk.ui, "icon.lock", stage);
        let key = if desk.story.visited.contains(&lion.region) { "codex-near" } else { "codex-far" };
        desk.ui.text(page, &desk.about(key, lion.region), Style { color: style::MIST, ..BODY });
        return None;
    }
    let is_awake = state.stage == LionStage::Awake;
    let lift = (desk.ui.seconds() * 1.8).sin() * 2.0 + 42.0;
    draw_lion(desk, state, Size::Great, stage.center() + vec2(0.0, lift), true);
    let mut top = style::row(&mut page, 20.0);
    if is_awake {
        care::draw_bond(desk, top.cut_right(110.0), lion.id);
        for (kind, _, icon) in care::CARES.into_iter().rev() {
            let tint = Color::WHITE.faded(if state.bond.has_had(kind) { 1.0 } else { 0.2 });
            style::picture(desk.ui, desk.ui.sprite(icon), top.cut_right(22.0).moved(-8.0, 0.0), tint);
        }
    }
    desk.ui.text(top, &desk.plate(lion.id), HEADING);
    let phase = desk.ui.say(&format!("phase-{}", PHASES[lion.phase as usize]));
    desk.ui.text(style::row(&mut page, 13.0), &phase, Style { color: WATER, ..SMALL });
    let (story, note) = match state.stage {
        LionStage::Awake => {
            let key = ["size-small", "size-grown", "size-great"][state.size as usize];
            let level = desk.content.economy.growth_levels.get(state.size as usize).copied().unwrap_or(0);
            (desk.opening(&format!("lion_{}_lore", lion.id)), desk.ui.fill(key, &[("count", level.into())]))
        }
        LionStage::Stirring => (desk.ui.say("codex-stirs"), String::new()),
        _ => (format!("“{}”", desk.opening(&format!("lion_{}_hint", lion.id))), whereabouts(desk, lion)),
    };
    desk.ui.paragraph(&mut page, &story, BODY);
    desk.ui.paragraph(&mut page.moved(0.0, 4.0), &note, FAINT);

    let is_active = desk.story.active_lion == Some(lion.id);
    let command = match state.stage {
        LionStage::Stirring => {
            action(desk, &mut buttons, Button::Confirm, "codex-hum").then_some(Command::HumTo(lion.id))
        }
        LionStage::Awake => {
            let calls =
                action(desk, &mut buttons, Button::Confirm, if is_active { "codex-dismiss" } else { "codex-summon" });
            let visits = action(desk, &mut buttons, Button::Second, "book-visit");
            calls
                .then_some(Command::Summon((!is_active).then_some(lion.id)))
                .or(visits.then_some(Command::Greet(lion.id)))
        }
        _ => None,
    }?;
    desk.ask(command);
    Some(Turn::Play)
}

fn whereabouts(desk: &Desk<'_, '_>, lion: &Lion) -> String {
    match lion.trigger {
        Trigger::Soil { soil } => {
            desk.ui.fill("codex-soil", &[("count", (desk.story.soil / 1000).into()), ("most", soil.into())])
        }
        _ => desk.about("codex-where", lion.region),
    }
}
