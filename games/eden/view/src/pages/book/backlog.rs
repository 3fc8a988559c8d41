//! What has been said lately, the latest at the bottom.

use madang_core::vec2;
use madang_stage::ui::{Rect, Style};

use crate::pages::desk::Desk;
use crate::pages::style::{self, CREAM, DAWN, FAINT, MIST, SMALL};

pub(super) fn draw(desk: &mut Desk<'_, '_>, mut page: Rect, scroll: &mut usize) {
    let lines = &desk.story.backlog;
    if lines.is_empty() {
        desk.ui.text(page, &desk.ui.say("backlog-empty"), FAINT.centered());
        return;
    }
    let mut bar = page.cut_right(18.0);
    let mut step = desk.ui.input.wheel() + desk.ui.input.focus_step().map_or(0, |way| way.y as i32);
    for (place, arrow, way) in [(bar.cut_top(18.0), "▲", -3), (bar.cut_bottom(18.0), "▼", 3)] {
        desk.ui.nine_slice(desk.ui.sprite("ui.button"), place);
        desk.ui.text(place, arrow, SMALL.centered());
        step += way * i32::from(desk.ui.pressed_on(place));
    }
    *scroll = scroll.saturating_add_signed(-step as isize).min(lines.len() - 1);
    let share = 1.0 - *scroll as f32 / (lines.len() - 1).max(1) as f32;
    desk.ui.block(bar.centered(vec2(1.0, bar.size.y - 8.0)), MIST.faded(0.4));
    desk.ui.image(desk.ui.sprite("ui.spark"), vec2(bar.center().x, bar.corner.y + 8.0 + share * (bar.size.y - 16.0)));

    page = page.padded(6.0, 0.0);
    for &said in lines.iter().rev().skip(*scroll) {
        let Some((line, words)) = desk.line(said) else { continue };
        let style = Style::of(if line.speaker.is_some() { CREAM } else { MIST }).scaled(desk.options.size * 0.86).top();
        let height = desk.ui.measure(&words, style, page.size.x - 140.0).y + 6.0;
        if height > page.size.y {
            break;
        }
        let mut row = page.cut_bottom(height);
        let name = row.cut_left(140.0).padded(6.0, 0.0).moved(-4.0, 1.0);
        if let Some(speaker) = line.speaker {
            desk.ui.text(name, &desk.plate(speaker), Style { color: DAWN, ..style::SMALL }.bold().right().top());
        }
        desk.ui.text(row, &words, style);
    }
}
