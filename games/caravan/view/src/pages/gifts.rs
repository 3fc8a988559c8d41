//! Handing gear to a mercenary, with what it would change shown first.

use caravan_rules::Command;
use caravan_rules::run::{Actor, ActorId, Item};
use madang_core::vec2;
use madang_stage::Button;
use madang_stage::ui::{Rect, Style, Ui};

use super::{figures, pack};
use crate::Now;
use crate::controls::label;
use crate::doll::Doll;
use crate::palette::{FADED, GREEN_INK, NOTE, PEN, RED_INK, SEPIA, small};
use crate::play::Deed;
use crate::widgets::list::{LETTERS, List, Row};
use crate::widgets::{FULL_PAGE, chip, fold, tabs, titled_book};
use crate::words::capital;

#[derive(Default)]
pub struct Gifts {
    tab: usize,
    /// `None` until it has been put on the likeliest gift.
    list: Option<List>,
}

fn giftable(now: Now<'_>) -> Vec<Item> {
    pack::sorted(now).into_iter().filter(|item| now.content[item.kind].class.is_gift()).collect()
}

fn hired(now: Now<'_>) -> Vec<&Actor> {
    now.sight.actors().filter(|actor| actor.is_hired()).collect()
}

impl Gifts {
    /// Opened on `item`, for `to` or else for whomever it helps most.
    pub fn of(now: Now<'_>, item: &Item, to: Option<ActorId>) -> Self {
        let to = to.or(figures::betters(now, item).map(|actor| actor.id));
        Self {
            tab: hired(now).iter().position(|actor| Some(actor.id) == to).unwrap_or(0),
            list: giftable(now).iter().position(|each| each.uid == item.uid).map(List::at),
        }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, now: Now<'_>) -> Option<Deed> {
        let (words, hired, items) = (now.words, hired(now), giftable(now));
        let likeliest = || items.iter().find(|item| figures::betters(now, item).is_some());
        if let Some(item) = self.list.is_none().then(likeliest).flatten() {
            *self = Self::of(now, item, None);
        }
        let (mut page, beside, closed) = titled_book(ui, FULL_PAGE, &words.of("act", "gift"));
        ui.text(beside.padded(6.0, 0.0), &words.gold(now.run.employer.gold), PEN.right());
        tabs(ui, beside, &hired.iter().map(|actor| words.actor(actor)).collect::<Vec<_>>(), &mut self.tab);
        let Some(&to) = hired.get(self.tab) else { return Some(Deed::Close) };

        let mut left = fold(ui, &mut page, 270.0);
        let takes = figures::limits(words, to.kind);
        let foot = left.cut_bottom(ui.measure(&takes, NOTE, left.size.x).y);
        ui.text(foot, &takes, NOTE);
        let row = |(index, item): (usize, &Item)| {
            let (note, ink, barred) = match now.sight.preview_gift(item, to) {
                Ok(preview) => {
                    let verdict = (figures::gain(&preview).signum() + 1) as usize;
                    let (mark, ink) = [("▼", RED_INK), ("=", FADED), ("▲", GREEN_INK)][verdict];
                    (format!("{mark} {}", words.gold(preview.fee)), ink, false)
                }
                Err(_) => ("×".to_owned(), FADED, true),
            };
            Row { ink: Some(ink), barred, hotkey: LETTERS.get(index).copied(), ..figures::row(words, item).noted(note) }
        };
        let list = self.list.get_or_insert_default();
        let chosen = list.draw(ui, left, &items.iter().enumerate().map(row).collect::<Vec<_>>());
        let Some(item) = items.get(list.cursor) else {
            ui.paragraph(&mut left, &say!(words, "gift-nothing"), PEN);
            figures::portrait(ui, words, &mut page, to, (&words.actor(to), &words.title(to.kind)));
            figures::table(ui, words, &mut page, &now.sight.sheet(to));
            page.cut_top(4.0);
            let worn = words.list(to.gear.iter().map(|item| words.item(item)));
            ui.paragraph(&mut page, &say!(words, "morgue-gear", list = worn), PEN);
            return closed.then_some(Deed::Close);
        };
        let given = preview(ui, now, page, item, to) || chosen.is_some();
        given.then_some(Deed::Send(Command::Gift { item: item.uid, to: to.id })).or(closed.then_some(Deed::Close))
    }
}

/// True if the mouse hands the gift over.
fn preview(ui: &mut Ui<'_>, now: Now<'_>, mut page: Rect, item: &Item, to: &Actor) -> bool {
    let words = now.words;
    let preview = match now.sight.preview_gift(item, to) {
        Ok(preview) => preview,
        Err(refusal) => {
            figures::portrait(
                ui,
                words,
                &mut page,
                to,
                (&words.actor(to), &format!("“{}”", words.remark(to.kind, "refuse"))),
            );
            ui.paragraph(&mut page, &words.refusal(refusal), Style::of(RED_INK));
            page.cut_top(10.0);
            figures::item_card(ui, words, &mut page, item);
            return false;
        }
    };
    let stage = page.cut_top(88.0);
    let mut dressed = Doll::of(to);
    dressed.gear.wear(now.content, *item);
    let feet = stage.center() + vec2(0.0, 35.0);
    Doll::of(to).pose(ui, now.content, feet - vec2(68.0, 0.0), 4.0);
    dressed.pose(ui, now.content, feet + vec2(68.0, 0.0), 4.0);
    ui.text(stage, "→", Style::of(SEPIA).scaled(2.0).centered());
    let mut foot = page.cut_bottom(20.0);
    figures::changes(ui, words, &mut page, &preview.before, &preview.after);
    let notes = [
        preview.replaced.map(|old| (capital(&say!(words, "gift-replaces", item = words.item(&old))), NOTE)),
        preview.shield_idle.then(|| (say!(words, "gift-shield-idle"), small(RED_INK))),
        item.ego.and_then(|ego| words.about("ego", ego.name())).map(|about| (about, NOTE)),
    ];
    notes.into_iter().flatten().for_each(|(text, style)| ui.paragraph(&mut page, &text, style));
    if let Some(obstacle) = preview.obstacle {
        let reason = match obstacle {
            caravan_rules::Refusal::OutOfRange => say!(words, "gift-too-far", n = now.content.party.gift_range),
            other => words.refusal(other),
        };
        ui.text(foot, &reason, small(RED_INK).right());
        return false;
    }
    chip(ui, &mut foot, &label(ui, Button::Confirm.binding()), &say!(words, "gift-give", n = preview.fee))
}
