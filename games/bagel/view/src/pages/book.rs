//! The regulars' book: who they are, what they like, and as much of each story as has been told.

use bagel_rules::content::{Id, RegularId, Stat, Unit};
use madang_core::{Vec2, vec2};
use madang_stage::Color;
use madang_stage::ui::{Rect, Style, Ui};

use super::deck::PAGE;
use crate::Look;
use crate::art::Mood;
use crate::palette::{BODY, GREY, HEADING, INK, QUIET, ROSE};
use crate::widgets::{self, on_screen};

const CELL: Vec2 = vec2(80.0, 64.0);
const ON_A_PAGE: usize = 12;

#[derive(Default)]
pub struct Book {
    chosen: RegularId,
}

impl Book {
    pub fn draw(&mut self, ui: &mut Ui<'_>, look: &Look<'_>) {
        let seen = look.seen;
        widgets::backdrop(ui, "scene.space");
        let mut page = on_screen(ui, PAGE).inset(4.0);
        let shelf = page.cut_top(2.0 * CELL.y + 6.0);
        // More regulars than the usual twelve stand closer together.
        let across = seen.content.regulars.len().max(ON_A_PAGE).div_ceil(2);
        let cells = [0.0, 1.0].into_iter().flat_map(|row| {
            Rect { size: shelf.size.with_y(CELL.y), ..shelf }.moved(0.0, row * (CELL.y + 2.0)).columns(across, 2.0)
        });
        for (regular, cell) in seen.content.ids::<RegularId>().zip(cells) {
            if ui.button_face(("regular", regular.index()), cell, true).focused {
                self.chosen = regular;
            }
            let mood = if self.chosen == regular { Mood::Delighted } else { Mood::Waiting };
            let (feet, tint) =
                (vec2(cell.center().x, cell.end().y - 13.0), if seen.has_joined(regular) { Color::WHITE } else { INK });
            ui.image_scaled(look.art.regular(regular, mood), feet, 1.0, tint);
            widgets::hearts(look, ui, feet + vec2(0.0, 6.0), seen.hearts(regular));
        }
        let inside = ui.panel(page);
        if self.chosen.index() < seen.content.regulars.len() {
            entry(ui, look, self.chosen, inside);
        }
    }
}

fn entry(ui: &mut Ui<'_>, look: &Look<'_>, regular: RegularId, mut column: Rect) {
    let (seen, words, content) = (look.seen, &look.words, look.seen.content);
    let bonus = words.amount(seen.build().get(Stat::HeartPrice) * f64::from(seen.total_hearts()), Unit::Share);
    let total = ui.fill("book-total", &[("hearts", seen.total_hearts().into()), ("bonus", bonus.into())]);
    ui.text(column.cut_bottom(12.0), &total, Style::of(ROSE).small().right());
    let home = words.planet(content[regular].home());
    if !seen.has_joined(regular) {
        ui.text(column, &words.about_name("book-unmet", home), QUIET.centered());
        return;
    }
    let mut head = column.cut_top(34.0);
    let (hearts, bond, favourite) =
        (seen.hearts(regular), seen.profile().bond(regular), Some(content[regular].favourite_id));
    let mut gauge = head.cut_right(150.0);
    match content.orders.hearts.get(hearts as usize) {
        Some(&need) => {
            let slots = [("have", words.numbers.value(bond).into()), ("need", words.numbers.value(need).into())];
            ui.text(gauge.cut_top(16.0), &ui.fill("book-bond", &slots), QUIET.small().right());
            ui.meter(gauge.cut_top(9.0), (bond / need) as f32, ROSE);
        }
        None => drop(ui.text(gauge, &ui.say("book-best-friend"), Style::of(ROSE).right().top())),
    }
    ui.image(look.art.order(3, favourite), head.cut_left(32.0).center() - vec2(3.0, 2.0));
    ui.text(head.cut_top(16.0), &words.regular(regular), HEADING);
    let about = ui.fill("book-about", &[("home", home.into()), ("flavour", words.flavour(favourite).into())]);
    ui.text(head.cut_top(13.0), &about, QUIET.small());

    let lines = content.orders.hearts.len() as u32;
    let height = (column.size.y / lines.max(1) as f32).floor();
    for line in 1..=lines {
        let mut row = column.cut_top(height);
        ui.block(row.cut_top(1.0), GREY.faded(0.35));
        ui.image(look.art.heart.frame((line > hearts).into()), row.cut_left(16.0).center() - vec2(2.0, 0.0));
        let (text, style) =
            if line <= hearts { (words.story(regular, line), BODY) } else { (ui.say("book-untold"), QUIET.small()) };
        ui.text(row, &text, style);
    }
}
