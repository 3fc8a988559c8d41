//! A keypad for the seed, which any device can work.

use madang_core::vec2;
use madang_stage::ui::{Style, Ui};
use madang_stage::{Button, Key};

use crate::palette::{GOLD, NOTE};
use crate::widgets::{book, heading};
use crate::words::Words;

/// True once the player is done. No digits leaves the seed to chance.
pub fn draw(ui: &mut Ui<'_>, words: Words<'_>, digits: &mut String) -> bool {
    let mut page = book(ui, vec2(300.0, 196.0));
    heading(ui, &mut page, &say!(words, "seed-title"));
    let window = page.cut_top(24.0);
    ui.nine_slice(ui.sprite("ui.slot"), window);
    ui.text(window, &format!("{digits}_"), Style::of(GOLD).digits().centered());
    ui.text(page.cut_top(32.0), &say!(words, "seed-about"), NOTE.centered());
    let typed = |ui: &Ui<'_>, key: Option<Key>| ui.enabled && key.is_some_and(|key| ui.input.key_pressed(key));
    for row in ["12345", "67890"] {
        for (place, digit) in page.cut_top(28.0).padded(0.0, 2.0).columns(row.len(), 4.0).zip(row.chars()) {
            let (label, longer) = (digit.to_string(), format!("{digits}{digit}"));
            let pressed = ui.labelled_button(digit, place, &label, true) || typed(ui, Key::from_name(&label));
            if pressed && longer.parse::<u64>().is_ok() && longer.len() <= u64::MAX.to_string().len() {
                *digits = longer;
            }
        }
    }
    let mut foot = page.cut_bottom(24.0);
    let erasing = typed(ui, Some(Key::Backspace));
    if ui.button(foot.cut_left(133.0), "seed-erase") || erasing {
        digits.pop();
    }
    let done = ui.button(foot.cut_right(133.0), "seed-done");
    ui.prefer_last();
    done || (ui.pressed(Button::Back) && !erasing)
}
