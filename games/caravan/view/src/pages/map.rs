//! The whole of any visited floor, with a cursor to travel to.

use caravan_rules::Command;
use caravan_rules::grid::{HEIGHT, Pos, WIDTH, pos};
use caravan_rules::run::{Activity, Thing};
use madang_core::vec2;
use madang_stage::Button;
use madang_stage::ui::Ui;

use crate::Now;
use crate::controls::{Act, Walker, label};
use crate::hud::minimap;
use crate::palette::{GOLD, NOTE, PEN};
use crate::play::Deed;
use crate::widgets::{FULL_PAGE, chip, icon, titled_book};
use crate::words::capital;

const DOT: f32 = 8.0;

pub struct Map {
    depth: i32,
    cursor: Pos,
    walker: Walker,
}

impl Map {
    pub fn new(now: Now<'_>) -> Self {
        Self { depth: now.run.floor.depth, cursor: now.run.you().pos, walker: Walker::default() }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, now: Now<'_>, seconds: f32) -> Option<Deed> {
        let words = now.words;
        let (mut page, _, closed) = titled_book(ui, FULL_PAGE, &words.place(self.depth));
        let floor = now.run.floor_at(self.depth).unwrap_or(&now.run.floor);
        let size = vec2(WIDTH as f32, HEIGHT as f32) * DOT;
        let map = page.cut_left(size.x + 4.0).centered(size);
        ui.nine_slice(ui.sprite("ui.slot"), map.inset(-2.0));
        minimap::draw(ui, now, floor, map);

        let stepped = self.walker.step(ui, seconds, true).map(|step| self.cursor + pos(step.way.0, step.way.1));
        let pointer = ui.pointer().filter(|&at| map.contains(at) && (ui.input.mouse_moved() || ui.clicked(map)));
        let pointed = pointer.map(|at| (at - map.corner) / DOT).map(|at| pos(at.x as i32, at.y as i32));
        self.cursor = pointed.or(stepped).filter(|place| place.is_on_map()).unwrap_or(self.cursor);
        ui.border(minimap::cell(map, self.cursor).inset(-2.0), GOLD);

        page.cut_left(10.0);
        let legend = [
            ("icon.star", "name-you"),
            ("icon.guard", "map-allies"),
            ("icon.skull", "map-foes"),
            ("icon.ascend", "tile-stairs_up"),
            ("icon.descend", "tile-stairs_down"),
            ("icon.coin", "tile-shop"),
        ];
        for (picture, key) in legend {
            let mut row = page.cut_top(15.0);
            icon(ui, picture, row.cut_left(16.0).center());
            ui.text(row, &capital(&say!(words, key)), NOTE);
        }
        page.cut_top(8.0);
        let tile = floor.known.has(self.cursor).then(|| floor.tile(self.cursor).name());
        ui.paragraph(&mut page, &capital(&words.of("tile", tile.unwrap_or("unknown"))), PEN);
        for loot in floor.loot.iter().filter(|loot| loot.seen && loot.pos == self.cursor).take(3) {
            let name = if let Thing::Item(item) = loot.thing { words.item(&item) } else { words.thing(&loot.thing) };
            ui.paragraph(&mut page, &capital(&name), PEN);
        }

        let confirm = &label(ui, Button::Confirm.binding());
        let go = chip(ui, &mut page.cut_bottom(21.0), confirm, &say!(words, "use-walk"));
        for (turn, word, act, button) in
            [(1, "map-below", Act::Descend, Act::Tools), (-1, "map-above", Act::Ascend, Act::Orders)]
        {
            let Some(other) = now.run.floor_at(floor.depth + turn) else { continue };
            let act = if ui.by_pad() { button } else { act };
            if chip(ui, &mut page.cut_bottom(21.0), &act.label(ui), &say!(words, word)) || Act::pressed(ui) == Some(act)
            {
                (self.depth, self.cursor) =
                    (other.depth, if turn > 0 { other.up } else { other.down.unwrap_or(other.up) });
            }
        }
        let travel = Command::Start(Activity::Travel { depth: self.depth, to: self.cursor });
        (go || (ui.clicked(map) && !ui.input.by_touch()) || ui.pressed(Button::Confirm))
            .then_some(Deed::Send(travel))
            .or(closed.then_some(Deed::Close))
    }
}
