//! The choice of a first mercenary, and of a witch's staff.

use caravan_rules::content::{Id, Line};
use caravan_rules::run::Item;
use caravan_rules::{Command, Sheet};
use madang_core::vec2;
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Button, Color};

use super::{Front, recruit};
use crate::Frame;
use crate::controls::label;
use crate::doll::Doll;
use crate::pages::figures;
use crate::pages::sheets::spell_about;
use crate::palette::{BLUE_INK, CREAM, GOLD, NOTE, PEN, RED_INK, small};
use crate::widgets::list::{List, Row};
use crate::widgets::{FULL_PAGE, chip, fold, icon, titled_book};
use crate::words::{Words, capital};

#[derive(Default)]
pub struct Hiring {
    pub seed: Option<u64>,
    /// The line whose card was last in hand.
    shown: usize,
    tapped: Option<Line>,
    /// The list of staves, once a line that needs one is chosen.
    pub staves: Option<(Line, List)>,
}

impl Hiring {
    pub fn draw(mut self, frame: &mut Frame<'_, '_>, words: Words<'_>) -> Front {
        let (content, ui) = (frame.content, &mut *frame.ui);
        if let Some((line, list)) = &mut self.staves {
            let (chosen, closed) = staves(ui, words, *line, list);
            let staff =
                chosen.and_then(|nth| content.starting_staves(*line).nth(nth)).map(|it| it.name(content).to_owned());
            let begin = staff.map(|staff| Command::Begin { line: *line, staff: Some(staff), seed: self.seed });
            frame.wishes.commands.extend(begin);
            self.staves = self.staves.filter(|_| !closed);
            return Front::Hiring(self);
        }
        let (mut page, mut beside, closed) = titled_book(ui, FULL_PAGE, &say!(words, "hiring-title"));
        let seed = self
            .seed
            .map_or_else(|| say!(words, "hiring-any-seed"), |it| say!(words, "hiring-seed", seed = it.to_string()));
        let pressed = ui.pressed(Button::Third);
        let asks_for_seed = chip(ui, &mut beside, &label(ui, Button::Third.binding()), &seed) || pressed;

        let cards = page.cut_top(102.0).padded(2.0, 2.0).columns(Line::ALL.len(), 6.0);
        for (index, (mut place, line)) in cards.zip(Line::ALL).enumerate() {
            let (touch, hand) = (ui.touch(line.name(), place), recruit(content, line, 0));
            ui.nine_slice(ui.sprite("ui.card").frame(touch.focused.into()), place);
            // A finger has no hover, so its first tap on a card only shows the terms.
            let hired = touch.activated && (!ui.input.by_touch() || self.tapped.replace(line) == Some(line));
            if touch.focused {
                self.shown = index;
                ui.border(place.inset(-2.0), RED_INK);
            }
            let wins = frame.state.profile.wins.get(&line).copied().unwrap_or(0);
            if wins > 0 {
                icon(ui, "item.orb", place.corner + 11.0);
                ui.text(place.padded(20.0, 5.0).cut_top(12.0), &wins.to_string(), small(GOLD));
            }
            let name = place.cut_bottom(22.0);
            Doll::of(&hand).pose(ui, content, place.center() + vec2(0.0, 32.0), 3.0);
            ui.text(
                name,
                &words.kind(hand.kind),
                Style::of(if touch.focused { GOLD } else { CREAM }).bold().centered(),
            );
            if hired && content.starting_staves(line).next().is_some() {
                ui.cues.sound("ui.page");
                self.staves = Some((line, List::default()));
            } else if hired {
                frame.wishes.commands.push(Command::Begin { line, staff: None, seed: self.seed });
            }
        }
        if ui.input.by_touch() {
            ui.text(beside, &say!(words, "hiring-touch"), NOTE);
        }
        page.cut_top(6.0);
        terms(ui, words, page, Line::ALL[self.shown]);
        match (closed, asks_for_seed) {
            (true, _) => Front::Title,
            (_, true) => {
                let digits = self.seed.map(|seed| seed.to_string()).unwrap_or_default();
                Front::Seed(self, digits)
            }
            _ => Front::Hiring(self),
        }
    }
}

fn terms(ui: &mut Ui<'_>, words: Words<'_>, mut page: Rect, line: Line) {
    let (content, hand) = (words.content, recruit(words.content, line, 0));
    let mut left = fold(ui, &mut page, 370.0);
    figures::table(ui, words, &mut page, &Sheet::of(content, &hand));
    page.cut_top(4.0);
    ui.paragraph(&mut page, &capital(&words.list(hand.gear.iter().map(|item| words.item(item)))), NOTE);

    let mut ladder = left.cut_bottom(58.0);
    for form in content.forms(line) {
        let (name, rank) = (words.kind(form), content[form].rank);
        let rivals = content.forms(line).any(|other| other < form && content[other].rank == rank);
        if rank > 1 {
            ui.text(ladder.cut_left(18.0), if rivals { "/" } else { "→" }, NOTE.centered());
        }
        let mut step = ladder.cut_left(ui.text_width(&name, PEN).max(40.0) + 8.0);
        ui.text(step.cut_bottom(12.0), &name, PEN.centered());
        Doll::bare(form).show(ui, content, step.center() + vec2(0.0, 21.0), 2.0, Color::WHITE);
    }
    ui.paragraph(&mut left, &words.of("hiring", line.name()), Style::of(RED_INK));
    left.cut_top(3.0);
    ui.paragraph(&mut left, &words.about("unit", hand.kind.name(content)).unwrap_or_default(), PEN);
    left.cut_top(3.0);
    ui.paragraph(&mut left, &figures::limits(words, hand.kind), NOTE);
    if !hand.spells.is_empty() && content.starting_staves(line).next().is_none() {
        ui.paragraph(&mut left, &words.list(hand.spells.iter().map(|it| words.spell(it.spell))), small(BLUE_INK));
    }
}

/// Returns the staff chosen, and whether the page was closed.
fn staves(ui: &mut Ui<'_>, words: Words<'_>, line: Line, list: &mut List) -> (Option<usize>, bool) {
    let content = words.content;
    let (mut page, _, closed) = titled_book(ui, vec2(540.0, 290.0), &say!(words, "hiring-staff"));
    let staves: Vec<Item> = content.starting_staves(line).map(|staff| Item::plain(content, staff)).collect();
    let rows: Vec<Row> = staves.iter().map(|staff| figures::row(words, staff)).collect();
    let left = fold(ui, &mut page, 170.0);
    let chosen = list.draw(ui, left, &rows);
    let witch = recruit(content, line, list.cursor);
    figures::portrait(ui, words, &mut page, &witch, (&rows[list.cursor].label, &say!(words, "hiring-staff-about")));
    for known in &witch.spells {
        ui.paragraph(&mut page, &words.spell(known.spell), small(BLUE_INK));
        ui.paragraph(&mut page, &spell_about(words, known, witch.stats.power), PEN);
        page.cut_top(3.0);
    }
    page.cut_top(3.0);
    for later in content.forms(line).skip(1).filter_map(|form| content.staff_list(form, staves[list.cursor].kind)) {
        let spells = words.list(later.spells.iter().map(|spell| words.spell(spell.id)));
        ui.paragraph(&mut page, &format!("{}: {spells}", words.kind(later.mercenary.id)), NOTE);
    }
    (chosen, closed)
}
