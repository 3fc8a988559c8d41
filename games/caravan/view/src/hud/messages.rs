//! The last few lines of the log, at the foot of the dungeon.

use caravan_rules::{Event, Why};
use madang_core::{Vec2, vec2};
use madang_stage::Color;
use madang_stage::ui::{Rect, Ui};

use super::field;
use crate::Now;
use crate::palette::{DIM, INK, NIGHT, SMALL, over_world};
use crate::widgets::LINE;
use crate::words::log;

const LINES: usize = 4;
pub const HEIGHT: f32 = LINES as f32 * LINE + 4.0;
const GAP: f32 = 5.0;

/// A message with its turn.
type Told = (u32, (String, Color));

/// The messages of one turn that share a line.
struct Line {
    turn: u32,
    used: f32,
    /// Each with how far along it starts.
    pieces: Vec<(f32, String, Color)>,
}

/// A change of plan that the fight itself explains is left to the page of messages.
fn is_routine(event: &Event) -> bool {
    matches!(event, Event::IntentChanged { why, .. } if !matches!(why, Why::Hindered | Why::Crisis))
}

/// Those of earlier turns are dimmed.
pub fn draw(ui: &mut Ui<'_>, now: Now<'_>) {
    let mut room = field(ui).cut_bottom(HEIGHT);
    let (clear, dark) = (NIGHT.faded(0.0), NIGHT.faded(0.8));
    ui.gradient(
        Rect { corner: room.corner - vec2(0.0, 8.0), size: room.size + 8.0 * Vec2::Y },
        [clear, clear, dark, dark],
    );
    room = room.padded(5.0, 2.0);
    let events = now.run.log.iter().rev().filter(|(_, event)| !is_routine(event));
    let told = events.filter_map(|(turn, event)| Some((*turn, log::message(now.words, event)?)));
    let mut told: Vec<Told> = told.take(10 * LINES).collect();
    let is_fresh = |turn: u32| turn + 1 >= now.run.turn;
    let mut lines = lay_out(ui, &told, room.size.x);
    // In a busy turn the misses make way, so that no wound scrolls off unread.
    if lines.iter().filter(|line| is_fresh(line.turn)).count() > LINES {
        told.retain(|(_, (_, color))| *color != DIM);
        lines = lay_out(ui, &told, room.size.x);
    }
    for Line { turn, pieces, .. } in lines.iter().rev().take(LINES) {
        let line = room.cut_bottom(LINE);
        let staleness = if is_fresh(*turn) { 0.0 } else { 0.25 };
        for (x, text, color) in pieces {
            ui.text(line.moved(*x, 0.0), text, over_world(color.mix(INK, staleness)));
        }
    }
}

/// `told` is newest first, and the lines are oldest first.
fn lay_out(ui: &Ui<'_>, told: &[Told], room: f32) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for same in told.chunk_by(|a, b| a == b).rev() {
        let (turn, (text, color)) = same[0].clone();
        let text = if same.len() > 1 { format!("{text} ×{}", same.len()) } else { text };
        for piece in wrapped(ui, &text, room) {
            let width = ui.text_width(&piece, SMALL);
            match lines.last_mut().filter(|line| line.turn == turn && line.used + width <= room) {
                Some(line) => {
                    line.pieces.push((line.used, piece, color));
                    line.used += width + GAP;
                }
                None => lines.push(Line { turn, used: width + GAP, pieces: vec![(0.0, piece, color)] }),
            }
        }
    }
    lines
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
