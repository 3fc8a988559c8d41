//! A few words over the player's head: what was just picked up, and what a burst caught.

use madang_core::Vec2;
use madang_stage::motion::{ease_out, overshoot};
use madang_stage::ui::Rect;
use survivors_rules::Run;
use survivors_rules::content::Id;

use crate::Frame;
use crate::effects::{Effects, Notice};
use crate::palette::{self, HANJI, INK, PALE_GOLD, VIOLET, over_world};
use crate::words::Words;

/// Under the banners, and clear of the player.
const ABOVE: f32 = 42.0;

pub fn draw(frame: &mut Frame<'_, '_>, run: &Run, effects: &Effects) {
    let (content, ui) = (frame.content, &mut *frame.ui);
    let Some((notice, age)) = effects.notice else { return };
    let shown = ease_out(age / 0.1).min((notice.seconds() - age) * 3.0).clamp(0.0, 1.0);
    let at = ui.screen.center() - Vec2::Y * (ABOVE + 6.0 * overshoot(age / 0.25));
    let (text, style) = match notice {
        Notice::Item(item) => {
            let slots = [("name", ui.name(item.name(content)).into()), ("gift", ui.gift(&content[item].gift).into())];
            (ui.fill("notice-item", &slots), over_world(HANJI))
        }
        Notice::Gear => (ui.say("notice-gear"), over_world(VIOLET)),
        Notice::Post => (ui.say("notice-post"), over_world(PALE_GOLD)),
        Notice::Burst { victims, taegeuk } => (
            ui.counted(if taegeuk { "notice-taegeuk" } else { "notice-burst" }, victims),
            over_world(palette::of_soul(&content[run.soul]).mix(HANJI, 0.3)).bold().scaled(2.0),
        ),
    };
    let place = Rect::around(at, ui.measure(&text, style, f32::INFINITY)).padded(-5.0, 0.0);
    ui.block(place, INK.faded(0.55 * shown));
    ui.text(place, &text, style.centered().faded(shown));
}
