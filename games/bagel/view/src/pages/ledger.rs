//! What the receipt makes of the day: how it compares with those before, and what to try tomorrow.

use bagel_rules::content::{Stat, Unit, seconds};
use madang_stage::motion::ease_out;
use madang_stage::ui::{Rect, Style, Ui};

use crate::Look;
use crate::palette::{COCOA, COPPER, PINE};

const DAYS_SHOWN: usize = 12;
/// Less than these is not worth a word.
const IDLE_SECONDS: f64 = 12.0;
const GUESTS_LOST: u64 = 3;

/// A bar for each of the last days. Today's grows for the first half of a second of its `age`.
pub fn chart(ui: &mut Ui<'_>, look: &Look<'_>, mut place: Rect, age: f32) {
    let shifts = &look.state.record.shifts;
    if let [.., yesterday, today] = &shifts[..]
        && yesterday.coins > 0
    {
        let ratio = today.coins as f64 / yesterday.coins as f64;
        let change = look.words.amount(((ratio - 1.0).abs() * 100.0).round() / 100.0, Unit::Share);
        let (key, amount, color) = match ratio {
            2.0.. => ("receipt-times", look.words.numbers.fine((ratio * 10.0).floor() / 10.0), PINE),
            1.0.. => ("receipt-up", change, PINE),
            _ => ("receipt-down", change, COCOA),
        };
        ui.text(place.cut_top(14.0), &look.words.counted(key, amount), Style::of(color).small().centered());
    } else {
        ui.text(place.cut_top(14.0), &ui.say("receipt-days"), Style::of(COCOA).small().centered());
    }
    place.cut_top(2.0);
    ui.block(place.cut_bottom(1.0), COCOA.faded(0.4));
    let days = &shifts[shifts.len().saturating_sub(DAYS_SHOWN)..];
    let most = days.iter().map(|day| day.coins).max().unwrap_or(0).max(1) as f32;
    for (index, mut column) in place.columns(DAYS_SHOWN, 3.0).enumerate() {
        ui.block(column, COPPER.faded(0.1));
        let Some(day) = days.get(index) else { continue };
        let (grown, color) = if index + 1 == days.len() { (ease_out(age * 2.0), PINE) } else { (1.0, COPPER) };
        let height = (column.size.y * grown * day.coins as f32 / most).ceil();
        ui.block(column.cut_bottom(height), color);
    }
}

/// One sentence, on the first of these that cost the day much.
pub fn advice(look: &Look<'_>) -> String {
    let (tally, words) = (&look.state.receipt.tally, &look.words);
    let idle = seconds(tally.jammed_ticks as u32);
    if look.seen.build().has(Stat::Merger) && tally.robot_merges == 0 {
        words.with_rules("advice-robots")
    } else if idle >= IDLE_SECONDS {
        words.counted("advice-idle", idle.round())
    } else if 2 * tally.exact_orders < tally.orders {
        words.with_rules("advice-exact")
    } else if tally.guests_lost >= GUESTS_LOST {
        words.with_rules("advice-lost")
    } else {
        words.with_rules("advice-ripe")
    }
}
