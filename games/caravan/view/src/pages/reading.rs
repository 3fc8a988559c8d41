//! Pages that are only read: the log, the record of a run, and the help.

use madang_stage::ui::{Rect, Ui};
use madang_stage::{Color, Key};

use crate::controls::{Act, SHORTCUTS};
use crate::palette::{GREEN, GREEN_INK, HEADING, NOTE, ORANGE, PEN, RED, RED_INK, SEPIA, small};
use crate::widgets::{FULL_PAGE, LINE, chip, icon, key, tabs, titled_book};
use crate::words::{Words, log::message};
use crate::{Now, hud};

/// Each tab of the help after the keys, with the icons of its paragraphs.
const CHAPTERS: [(&str, [&str; 6]); 3] = [
    ("venture", ["item.orb", "icon.skull", "icon.coin", "icon.smith", "icon.descend", "icon.star"]),
    ("party", ["icon.attack", "icon.orders", "icon.gift", "icon.up", "item.healing_flask", "item.pipe"]),
    ("fights", ["icon.alert", "icon.guard", "icon.sneak", "spell.primal_wave", "spell.confuse", "icon.look"]),
];

#[derive(Default)]
pub struct Scroll {
    top: usize,
}

pub fn log(now: Now<'_>) -> Vec<(String, Color)> {
    let line = |(turn, event): &(u32, _)| {
        let (text, color) = message(now.words, event)?;
        let ink = if color == RED || color == ORANGE {
            RED_INK
        } else if color == GREEN {
            GREEN_INK
        } else {
            SEPIA
        };
        Some((format!("{turn}  {text}"), ink))
    };
    now.run.log.iter().filter_map(line).collect()
}

impl Scroll {
    pub fn at_end() -> Self {
        Self { top: usize::MAX }
    }

    /// True once it is closed.
    pub fn draw(&mut self, ui: &mut Ui<'_>, title: &str, paragraphs: Vec<(String, Color)>) -> bool {
        let (mut page, mut beside, closed) = titled_book(ui, FULL_PAGE, title);
        let broken = |(text, ink): &(String, Color)| {
            hud::wrapped(ui, text, page.size.x).into_iter().zip(std::iter::repeat(*ink))
        };
        let lines: Vec<(String, Color)> = paragraphs.iter().flat_map(broken).collect();
        let shown = (page.size.y / LINE) as usize;
        let (down, up) = (chip(ui, &mut beside, "", "   ▼   "), chip(ui, &mut beside, "", "   ▲   "));
        let pages =
            i32::from(down || ui.input.key_pressed(Key::PageDown)) - i32::from(up || ui.input.key_pressed(Key::PageUp));
        let steps = ui.input.focus_step().map_or(0, |step| step.y as i32) + ui.input.wheel();
        let turn = (pages * shown as i32 + 3 * steps) * i32::from(ui.enabled);
        let last = lines.len().saturating_sub(shown);
        self.top = self.top.min(last).saturating_add_signed(turn as isize).min(last);
        for (text, ink) in lines.iter().skip(self.top).take(shown) {
            ui.text(page.cut_top(LINE), text, small(*ink));
        }
        closed
    }
}

/// True once it is closed.
pub fn help(ui: &mut Ui<'_>, words: Words<'_>, tab: &mut usize) -> bool {
    let (page, beside, closed) = titled_book(ui, FULL_PAGE, &words.of("act", "help"));
    let names = std::iter::once("controls").chain(CHAPTERS.map(|chapter| chapter.0));
    tabs(ui, beside, &names.map(|name| words.of("help", name)).collect::<Vec<_>>(), tab);
    let Some((chapter, icons)) = tab.checked_sub(1).map(|nth| CHAPTERS[nth]) else {
        controls(ui, words, page);
        return closed;
    };
    let height = (page.size.y / 3.0).floor();
    let cells = page.columns(2, 14.0).flat_map(|mut column| [(); 3].map(|()| column.cut_top(height)));
    for ((mut cell, picture), nth) in cells.zip(icons).zip(1..) {
        let niche = cell.cut_left(24.0).moved(0.0, 2.0).cut_top(24.0);
        ui.nine_slice(ui.sprite("ui.slot"), niche);
        icon(ui, picture, niche.center());
        cell.cut_left(6.0);
        let id = format!("{chapter}-{nth}");
        ui.paragraph(&mut cell, &words.of("help", &id), HEADING);
        ui.paragraph(&mut cell, &words.about("help", &id).unwrap_or_default(), PEN);
    }
    closed
}

fn controls(ui: &mut Ui<'_>, words: Words<'_>, mut page: Rect) {
    let keys = page.cut_top(9.0 * 18.0 + 6.0);
    let cells = keys.columns(3, 8.0).flat_map(|mut column| [(); 9].map(|()| column.cut_top(18.0)));
    for (mut row, shortcut) in cells.zip(&SHORTCUTS) {
        icon(ui, shortcut.icon, row.cut_left(18.0).center());
        let (mut cap, label) = (row.cut_left(42.0), Act::label(shortcut.act, ui));
        key(ui, &mut cap, &label);
        ui.text(row, &words.of("act", shortcut.id), PEN);
    }
    let devices: &[&str] = if ui.input.by_touch() { &["touch"] } else { &["keyboard", "mouse", "pad"] };
    for device in devices {
        let mut block = page;
        ui.text(block.cut_left(62.0).cut_top(LINE), &words.of("help", device), NOTE);
        let top = block.corner.y;
        ui.paragraph(&mut block, &words.about("help", device).unwrap_or_default(), PEN);
        page.cut_top(block.corner.y - top + 6.0);
    }
}
