//! The receipt that is printed after a shift.

use bagel_rules::Command;
use bagel_rules::content::RegularId;
use madang_core::vec2;
use madang_stage::Color;
use madang_stage::motion::{ease_out, overshoot};
use madang_stage::ui::{Rect, Style, Ui};

use super::ledger;
use crate::art::Mood;
use crate::palette::{BODY, BRICK, COCOA, GOLD, HEADING, LEAF, PINE, QUIET};
use crate::{Frame, Look, widgets};

const LINE_SECONDS: f32 = 0.11;
/// A hand that was still merging must not dismiss it unseen.
const GUARD_SECONDS: f32 = 1.0;
const MOST_FACES: usize = 4;

#[derive(Default)]
pub struct Receipt {
    age: f32,
}

impl Receipt {
    pub fn draw(&mut self, frame: &mut Frame<'_, '_>, look: &Look<'_>) {
        let (ui, before) = (&mut *frame.ui, self.age);
        self.age += frame.seconds;
        ui.cover();
        ui.veil(0.7 * ease_out(self.age * 5.0));
        let mut page = ui.screen.centered(vec2(452.0, 344.0));
        let lines = self.paper(ui, look, page.cut_left(208.0));
        let printed = |age: f32| ((age / LINE_SECONDS) as usize).min(lines);
        if printed(self.age) > printed(before) {
            ui.cues.sound(if printed(self.age) == lines { "till" } else { "receipt" });
        }
        page.cut_left(8.0);
        let mut column = ui.panel(page.moved(0.0, 300.0 * (1.0 - ease_out(self.age * 4.0))));
        let (button, affordable) = (column.cut_bottom(28.0), look.seen.affordable().count());
        if affordable > 0 {
            ui.text(
                column.cut_bottom(20.0),
                &look.words.counted("receipt-affordable", affordable),
                Style::of(LEAF).centered(),
            );
        }
        highlights(ui, look, column);
        if self.age > GUARD_SECONDS && ui.labelled_button("continue", button, &ui.say("receipt-continue"), true) {
            frame.wishes.commands.push(Command::Continue);
        }
    }

    /// Returns how many lines it has.
    fn paper(&self, ui: &mut Ui<'_>, look: &Look<'_>, place: Rect) -> usize {
        let (words, tally, shifts) = (&look.words, &look.state.receipt.tally, &look.state.record.shifts);
        let coins = |coins| words.numbers.coins(coins);
        let income = [
            ("receipt-orders", tally.orders, tally.order_coins),
            ("receipt-tips", tally.exact_orders, tally.tip_coins),
            ("receipt-merges", tally.hand_merges, tally.merge_coins),
            ("receipt-courier", tally.courier_sales, tally.courier_coins),
        ];
        let counts = [
            ("receipt-baked", 0, tally.baked),
            ("receipt-hits", 0, tally.hits),
            ("receipt-lost", 0, tally.guests_lost),
        ];
        // Orders are always listed, and the rest when they paid.
        let income: Vec<_> = income.into_iter().filter(|line| line.2 > 0 || line.0 == "receipt-orders").collect();
        let paid = income.len();
        let lines: Vec<_> =
            income.into_iter().chain(counts).map(|(key, count, sum)| (key, count, coins(sum))).collect();
        let length = (place.size.y * (0.25 + self.age / LINE_SECONDS / 10.0)).min(place.size.y).round();
        let paper = Rect { size: place.size.with_y(length), ..place };
        ui.block(paper.padded(0.0, 3.0), Color::hex(0xfff4dc));
        let tooth = ui.sprite("ui.tooth");
        for index in 0..(paper.size.x / tooth.size.x.max(1.0)) as u32 {
            ui.image(tooth, paper.corner + vec2(index as f32 * tooth.size.x, 0.0));
            ui.image(tooth, paper.corner + vec2(index as f32 * tooth.size.x, length - tooth.size.y));
        }
        let (mut column, ink) = (place.inset(12.0), Style::of(COCOA));
        ui.text(column.cut_top(20.0), &ui.say("game-title"), ink.bold().centered());
        let slots = [("name", words.planet(look.state.profile.planet).into()), ("n", shifts.len().into())];
        ui.text(column.cut_top(16.0), &ui.fill("receipt-where", &slots), ink.small().centered());
        let printed = (self.age / LINE_SECONDS) as usize;
        for (index, (key, count, amount)) in lines.iter().enumerate().take(printed) {
            if index == 0 || index == paid {
                dashes(ui, column.cut_top(11.0));
            }
            let (row, style) =
                if index < paid { (column.cut_top(18.0), ink) } else { (column.cut_top(14.0), ink.small()) };
            ui.text(row, &words.counted(key, *count), style);
            ui.text(row, amount, style.right());
        }
        if printed > lines.len() {
            dashes(ui, column.cut_top(11.0));
            let (row, since) = (column.cut_top(38.0), self.age - LINE_SECONDS * (lines.len() + 1) as f32);
            ui.text(row, &ui.say("receipt-total"), ink.bold());
            let counted = if since < 0.5 {
                (tally.coins() as f64 * f64::from(ease_out(since * 2.0))) as u64
            } else {
                tally.coins()
            };
            ui.text(row, &coins(counted), Style::of(PINE).bold().scaled(2.0).right());
            let best_before = shifts.iter().rev().skip(1).map(|shift| shift.coins).max();
            let (key, style) = match best_before {
                Some(best) if tally.coins() > best => ("receipt-record", Style::of(BRICK).bold()),
                _ => ("receipt-thanks", ink.small()),
            };
            let stamp = column.cut_bottom(18.0).moved(0.0, 10.0 * (1.0 - overshoot(since * 3.0)));
            ui.text(stamp, &ui.say(key), style.centered());
            ledger::chart(ui, look, column.padded(0.0, 2.0), since);
        }
        lines.len() + 1
    }
}

fn dashes(ui: &Ui<'_>, mut row: Rect) {
    while row.size.x >= 4.0 {
        ui.block(row.cut_left(6.0).padded(1.0, 5.0), COCOA.faded(0.4));
    }
}

fn highlights(ui: &mut Ui<'_>, look: &Look<'_>, mut column: Rect) {
    let (words, receipt) = (&look.words, &look.state.receipt);
    ui.text(column.cut_top(16.0), &ui.say("receipt-best"), HEADING);
    let mut row = column.cut_top(40.0);
    if let Some(best) = &receipt.best {
        ui.image(look.art.bagel(best), row.cut_left(44.0).center());
        ui.text(row.cut_top(20.0), &words.bagel(best.tier, best.flavour), BODY);
        ui.text(
            row.cut_top(16.0),
            &words.counted("tree-cost", words.numbers.coins(receipt.best_coins)),
            Style::of(GOLD).bold(),
        );
    } else {
        ui.text(row, &ui.say("receipt-no-sale"), QUIET.small());
    }

    ui.text(column.cut_top(16.0), &words.counted("receipt-hearts", receipt.hearts.len()), HEADING);
    let mut faces: Vec<RegularId> = receipt.hearts.clone();
    faces.sort();
    faces.dedup();
    let row = column.cut_top(62.0);
    if faces.is_empty() {
        ui.text(row, &ui.say("receipt-no-hearts"), QUIET.small());
    }
    for (cell, &regular) in row.columns(MOST_FACES, 2.0).zip(&faces) {
        let feet = vec2(cell.center().x, cell.corner.y + 49.0);
        ui.image(look.art.regular(regular, Mood::Delighted), feet);
        widgets::hearts(look, ui, feet + vec2(0.0, 6.0), look.seen.hearts(regular));
    }

    ui.text(column.cut_top(18.0), &ui.say("map-goals"), HEADING);
    for goal in &widgets::goals(look, ui, look.state.profile.planet) {
        widgets::goal_bar(ui, column.cut_top(20.0).padded(0.0, 1.0), goal);
    }

    column.cut_top(6.0);
    ui.text(column.cut_top(18.0), &ui.say("receipt-advice"), HEADING);
    ui.text(column, &ledger::advice(look), BODY.small().top());
}
