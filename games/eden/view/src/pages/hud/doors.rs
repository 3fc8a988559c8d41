//! In the gift ring: what each door takes and gives, since most of them are out of sight.

use eden_rules::Command;
use eden_rules::boards::gifts::Gifts;
use eden_rules::content::Good;
use madang_core::vec2;
use madang_stage::Color;
use madang_stage::ui::Rect;

use super::Click;
use crate::pages::desk::Desk;
use crate::pages::style::{self, FAINT};

const CELL: f32 = 47.0;
/// A chain this short needs no planning.
const SHORT: u8 = 1;

fn good(desk: &Desk<'_, '_>, good: Good, place: Rect) {
    style::picture(desk.ui, desk.ui.sprite(&format!("item.{}", good.name())), place, Color::WHITE);
}

/// Doors that would take what is carried are lit, and those already in the chain are faint. A click walks to one.
pub fn draw(desk: &mut Desk<'_, '_>, gifts: &Gifts, floor: &mut f32) -> Option<Click> {
    let chain = gifts.chain().filter(|chain| chain.length > SHORT)?;
    let doors: Vec<_> = gifts.plan.doors(desk.content).collect();
    let size = vec2(doors.len() as f32 * CELL + 44.0, 54.0);
    let mut row = desk.ui.screen.inset(4.0).cut_bottom(size.y).centered(size).moved(-50.0, 0.0);
    style::pill(desk.ui, row);
    *floor = row.corner.y - 2.0;
    let mut legend = row.cut_left(42.0).padded(0.0, 2.0);
    desk.ui.text(legend.cut_top(18.0), &desk.ui.say("doors-takes"), FAINT.centered());
    desk.ui.text(legend, &desk.ui.say("doors-gives"), FAINT.centered());
    let mut click = None;
    for (who, at, door) in doors {
        let mut cell = row.cut_left(CELL).inset(1.0);
        let is_spent = gifts.path.contains(&who) && who != chain.to;
        let is_wanted = gifts.carried.is_some_and(|carried| door.accepts.contains(&carried)) && !is_spent;
        click = click.or(desk.ui.pressed_on(cell).then_some(Click::Command(Command::Tap(at))));
        desk.ui.set_opacity(if is_spent { 0.35 } else { 1.0 });
        desk.ui.nine_slice(desk.ui.sprite("ui.button").frame(if is_wanted { 2 } else { 4 }), cell);
        for (place, wanted) in cell.cut_top(20.0).padded(3.0, 0.0).moved(0.0, 1.0).columns(2, 0.0).zip(door.accepts) {
            good(desk, wanted, place);
        }
        desk.figure(who, cell.moved(-9.0, -1.0));
        good(desk, door.gives, cell.moved(12.0, 3.0));
    }
    desk.ui.set_opacity(1.0);
    click
}
