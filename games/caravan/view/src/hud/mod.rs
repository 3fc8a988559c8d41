//! What lies over the dungeon: the side panel, the log, and words that float.

pub mod cards;
mod inspect;
pub mod minimap;
mod panel;
mod toolbar;

use caravan_rules::run::Intent;
use madang_core::{Vec2, vec2};
use madang_stage::motion::ease_out;
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Canvas, Color};

pub use self::inspect::inspect;
use crate::controls::Act;
use crate::effects::{BANNER_SECONDS, Effects, Label, NUMBER_SECONDS, Show};
use crate::palette::{CREAM, GOLD, INK, NIGHT, ORANGE, SMALL, over_world};
use crate::play::Deed;
use crate::play::acts::underfoot;
use crate::widgets::{LINE, chip, tooltip};
use crate::words::log;
use crate::{Frame, Now};

/// A message on a line of the log, and how far along it starts.
type Piece = (f32, String, Color);

const PANEL: f32 = 172.0;
const LOG_LINES: usize = 4;
const FADE_IN_SECONDS: f32 = 0.3;

/// The part of the screen that the side panel leaves to the dungeon.
pub fn field(ui: &Ui<'_>) -> Rect {
    let mut screen = ui.screen;
    screen.cut_right(PANEL);
    screen.cut_left(toolbar::width(ui));
    screen
}

/// `free` is false while a cursor or a page has the player's hands.
pub fn draw(frame: &mut Frame<'_, '_>, now: Now<'_>, effects: &Effects, free: bool) -> Option<Deed> {
    let ui = &mut *frame.ui;
    ui.block(field(ui), NIGHT.faded(1.0 - effects.since_arrival / FADE_IN_SECONDS));
    floaters(ui, frame.canvas, now, effects);
    messages(ui, now);
    let enabled = ui.enabled;
    ui.enabled &= free;
    let mut deed = None;
    if free {
        banner(ui, now, effects.since_arrival);
        speech(ui, frame.canvas, now, effects);
        deed = prompts(ui, now);
    }
    deed = panel::draw(ui, now, ui.screen.moved(0.0, 0.0).cut_right(PANEL)).or(deed);
    ui.enabled = enabled;
    deed
}

/// Says why a command was refused.
pub fn toast(ui: &mut Ui<'_>, text: &str, over_page: bool) {
    let room = if over_page { ui.screen } else { field(ui) };
    let style = over_world(ORANGE).centered();
    let size = ui.measure(text, style, 380.0) + vec2(18.0, 10.0);
    let place = Rect::around(vec2(room.center().x, room.end().y - 100.0), size);
    ui.nine_slice(ui.sprite("ui.card").frame(1), place);
    ui.text(place.padded(8.0, 0.0), text, style);
}

fn floaters(ui: &Ui<'_>, canvas: &Canvas, now: Now<'_>, effects: &Effects) {
    for (show, age) in effects.shows.iter().filter(|(_, age)| *age >= 0.0) {
        let Show::Float { at, label, color } = show else { continue };
        let share = age / NUMBER_SECONDS;
        let at = ui.from_world(canvas, *at) - vec2(0.0, 12.0 + 12.0 * ease_out(share));
        let (text, style) = match label {
            Label::Figure(figure) => (figure.clone(), Style::of(*color).digits().outlined(INK)),
            Label::Word(key) => (now.words.text.get(key), over_world(*color)),
        };
        ui.floating_text(at.round(), &text, style.faded((1.0 - share) * 4.0));
    }
}

fn speech(ui: &mut Ui<'_>, canvas: &Canvas, now: Now<'_>, effects: &Effects) {
    let stumped = now.sight.actors().find(|actor| actor.intent() == Some(Intent::Stumped));
    let spoken = effects.speech.and_then(|(who, occasion, _)| Some((now.sight.actor(who.id)?, occasion)));
    if let Some((speaker, occasion)) = spoken.or(stumped.map(|witch| (witch, "stumped"))) {
        let over_head = ui.from_world(canvas, effects.puppet(speaker).at - vec2(0.0, 24.0));
        if field(ui).inset(20.0).contains(over_head) {
            tooltip(ui, over_head, &now.words.remark(speaker.kind, occasion));
        }
    }
}

fn banner(ui: &mut Ui<'_>, now: Now<'_>, age: f32) {
    if age >= BANNER_SECONDS || now.run.duel.is_some() || now.sight.is_pressed() {
        return;
    }
    let (shown, field) = (((BANNER_SECONDS - age) * 2.5).min(1.0), field(ui));
    let mut place = Rect::around(vec2(field.center().x, 66.0), vec2(360.0, 48.0));
    let theme = now.words.of("theme", now.run.floor.theme.name());
    let floor = say!(now.words, "floor", depth = now.run.floor.depth);
    ui.text(place.cut_top(16.0), &floor, Style::of(CREAM).outlined(INK).centered().faded(shown));
    ui.text(place, &theme, Style::of(GOLD).bold().scaled(2.0).outlined(INK).centered().faded(shown));
}

/// The buttons for what can be done on this very tile.
fn prompts(ui: &mut Ui<'_>, now: Now<'_>) -> Option<Deed> {
    let mut row = field(ui).padded(4.0, 0.0).moved(0.0, -(LOG_LINES as f32 * LINE + 6.0)).cut_bottom(20.0);
    let offers = match (&now.run.duel, now.run.activity) {
        (Some(_), activity) => vec![
            (Act::Wait, say!(now.words, "duel-step")),
            (Act::Interact, say!(now.words, if activity.is_some() { "duel-pause" } else { "duel-resume" })),
        ],
        (None, None) => Vec::from_iter(underfoot(now).map(|(label, _)| (Act::Interact, label))),
        (None, Some(_)) => Vec::new(),
    };
    let mut pressed = None;
    for (act, label) in offers {
        pressed = pressed.or(chip(ui, &mut row, &act.label(ui), &label).then_some(Deed::Act(act)));
    }
    pressed
}

/// The latest messages. Those of one turn share lines, and those of earlier turns are dimmed.
fn messages(ui: &mut Ui<'_>, now: Now<'_>) {
    const GAP: f32 = 5.0;
    let mut room = field(ui).cut_bottom(LOG_LINES as f32 * LINE + 4.0);
    let (clear, dark) = (NIGHT.faded(0.0), NIGHT.faded(0.8));
    ui.gradient(
        Rect { corner: room.corner - vec2(0.0, 8.0), size: room.size + 8.0 * Vec2::Y },
        [clear, clear, dark, dark],
    );
    room = room.padded(5.0, 2.0);
    let told = now.run.log.iter().rev().filter_map(|(turn, event)| Some((*turn, log::message(now.words, event)?)));
    let told: Vec<_> = told.take(5 * LOG_LINES).collect();
    let repeats = told.chunk_by(|a, b| a == b).map(|same| (same[0].clone(), same.len()));
    let latest: Vec<_> = repeats
        .map(|((turn, (text, color)), count)| {
            (turn, (if count > 1 { format!("{text} ×{count}") } else { text }, color))
        })
        .collect();
    // Each with its turn, the width used, and its pieces.
    let mut lines: Vec<(u32, f32, Vec<Piece>)> = Vec::new();
    for (turn, (text, color)) in latest.into_iter().rev() {
        for piece in wrapped(ui, &text, room.size.x) {
            let width = ui.text_width(&piece, SMALL);
            match lines.last_mut().filter(|(last, used, _)| *last == turn && used + width <= room.size.x) {
                Some((_, used, pieces)) => pieces.push((std::mem::replace(used, *used + width + GAP), piece, color)),
                None => lines.push((turn, width + GAP, vec![(0.0, piece, color)])),
            }
        }
    }
    for (turn, _, pieces) in lines.iter().rev().take(LOG_LINES) {
        let line = room.cut_bottom(LINE);
        let staleness = if turn + 1 >= now.run.turn { 0.0 } else { 0.25 };
        for (x, text, color) in pieces {
            ui.text(line.moved(*x, 0.0), text, over_world(color.mix(INK, staleness)));
        }
    }
}

/// `text` in the small font, broken at spaces into lines no wider than `width`.
pub fn wrapped(ui: &Ui<'_>, text: &str, width: f32) -> Vec<String> {
    if ui.text_width(text, SMALL) <= width {
        return vec![text.to_owned()];
    }
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| ui.text_width(&format!("{line} {word}"), SMALL) <= width) {
            Some(line) => *line = format!("{line} {word}"),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
