//! The stall: buying, selling, hiring and the smith.

use caravan_rules::content::Id;
use caravan_rules::run::{Actor, Item};
use caravan_rules::{Command, Event};
use madang_core::vec2;
use madang_stage::ui::{Rect, Ui};
use madang_stage::{Button, Color};

use super::{figures, pack};
use crate::Now;
use crate::controls::label;
use crate::palette::{BLUE_INK, GREEN_INK, HEADING, NOTE, PEN, RED_INK, SEPIA, small};
use crate::play::Deed;
use crate::widgets::list::{List, Row};
use crate::widgets::{FULL_PAGE, chip, fold, icon, tabs, titled_book};

const TABS: [&str; 4] = ["buy", "sell", "hire", "smith"];

#[derive(Default)]
pub struct Shop {
    pub tab: usize,
    list: List,
    /// It opened by itself and nothing has been picked yet, so the key that opens a shop must not buy.
    unasked: bool,
    /// A deal has been made on this tab.
    dealt: bool,
}

enum Ware<'a> {
    Item(Item),
    /// As the smith would leave it.
    Work(Item),
    Hand(&'a Actor),
}

struct Offer<'a> {
    row: Row,
    ware: Ware<'a>,
    price: i32,
    command: Command,
}

fn offers(now: Now<'_>, tab: usize) -> Vec<Offer<'_>> {
    let (sight, words) = (now.sight, now.words);
    let Some(shop) = sight.shop() else { return Vec::new() };
    let traded = |item: &Item, price, command| Offer {
        row: pack::marked_row(now, item),
        ware: Ware::Item(*item),
        price,
        command,
    };
    match TABS[tab] {
        "buy" => shop.stock.iter().map(|item| traded(item, sight.price(item), Command::Buy(item.uid))).collect(),
        "sell" => {
            let all = pack::sorted(now).into_iter().map(|it| traded(&it, sight.sale_price(&it), Command::Sell(it.uid)));
            all.filter(|offer| offer.price > 0).collect()
        }
        "hire" => Vec::from_iter(shop.offers.iter().map(|hand| {
            let price = sight.hire_price(hand);
            let on_credit = price > now.run.employer.gold && now.run.mercenaries().next().is_none();
            let name = say!(words, "name-with-form", name = words.actor(hand), form = words.kind(hand.kind));
            let row = Row::new(format!("unit.{}", hand.kind.name(now.content)), name).noted(format!("HD {}", hand.hd));
            Offer { row, ware: Ware::Hand(hand), price, command: Command::Hire { offer: hand.id, on_credit } }
        })),
        _ => Vec::from_iter(sight.smithable().into_iter().filter_map(|(owner, item)| {
            let (row, ware) = (
                figures::row(words, item).noted(words.actor(owner)),
                Ware::Work(Item { plus: item.plus + 1, ..*item }),
            );
            Some(Offer { row, ware, price: sight.smith_price(item)?, command: Command::Smith(item.uid) })
        })),
    }
}

/// The last deal, as the log tells it, and what to do with gear that would help.
fn receipt(now: Now<'_>) -> Option<String> {
    let is_deal = |it: &&Event| {
        matches!(it, Event::Bought { .. } | Event::Sold { .. } | Event::Hired { .. } | Event::Improved(_))
    };
    let deal = now.run.log.iter().rev().map(|(_, event)| event).find(is_deal)?;
    let (told, _) = crate::words::log::message(now.words, deal)?;
    let taker = if let Event::Bought { item, .. } = deal { figures::betters(now, item) } else { None };
    let advice = taker.map(|taker| say!(now.words, "shop-hand-over", who = now.words.actor(taker)));
    Some(format!("{told} {}", advice.unwrap_or_default()))
}

impl Shop {
    pub fn walked_into() -> Self {
        Self { unasked: true, ..Self::default() }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, now: Now<'_>) -> Option<Deed> {
        let words = now.words;
        let (mut page, mut beside, closed) = titled_book(ui, FULL_PAGE, &say!(words, "shop-title"));
        let purse = ui.text(beside.padded(8.0, 0.0), &now.run.employer.gold.to_string(), HEADING.right());
        beside.cut_right(purse.size.x + 8.0);
        icon(ui, "icon.coin", beside.cut_right(16.0).center());
        if tabs(ui, beside, &TABS.map(|tab| words.of("shop", tab)), &mut self.tab) {
            *self = Self { tab: self.tab, ..Self::default() };
        }
        let offers = offers(now, self.tab);
        let row = |offer: &Offer<'_>| {
            let barred = now.sight.check(&offer.command).is_err();
            let note = format!("{}  {}", offer.row.note, words.gold(offer.price));
            Row {
                barred,
                note,
                ink: if barred { Some(RED_INK) } else { offer.row.ink.or(Some(SEPIA)) },
                ..offer.row.clone()
            }
        };
        let mut left = fold(ui, &mut page, 290.0);
        let mut counter = left.cut_bottom(48.0);
        ui.image_scaled(
            ui.sprite("prop.shop").centered(),
            counter.cut_left(46.0).center() + vec2(-2.0, 3.0),
            2.0,
            Color::WHITE,
        );
        match self.dealt.then(|| receipt(now)).flatten() {
            Some(receipt) => ui.text(counter, &receipt, small(GREEN_INK)),
            None => ui.text(counter, &words.about("shop", TABS[self.tab]).unwrap_or_default(), NOTE),
        };
        let chosen = self.list.draw(ui, left, &offers.iter().map(row).collect::<Vec<_>>());
        self.unasked &= self.list.cursor == 0 && !ui.input.mouse_moved() && !ui.input.by_touch();
        let Some(offer) = offers.into_iter().nth(self.list.cursor) else {
            ui.paragraph(&mut left, &say!(words, "menu-empty"), NOTE);
            return closed.then_some(Deed::Close);
        };
        let mut foot = page.cut_bottom(22.0);
        match offer.ware {
            Ware::Item(item) => figures::appraisal(ui, now, &mut page, &item),
            Ware::Work(item) => {
                ui.paragraph(&mut page, &say!(words, "shop-becomes"), small(GREEN_INK));
                page.cut_top(4.0);
                figures::item_card(ui, words, &mut page, &item);
            }
            Ware::Hand(hand) => candidate(ui, now, page, hand),
        }
        if self.unasked {
            let begun = chip(ui, &mut foot, &label(ui, Button::Confirm.binding()), &say!(words, "prompt-shop"));
            self.unasked = !(begun || chosen.is_some() || ui.pressed(Button::Confirm));
            return closed.then_some(Deed::Close);
        }
        let deal = match offer.command {
            Command::Hire { on_credit: true, .. } => {
                say!(words, "shop-credit", n = offer.price * now.content.economy.credit)
            }
            _ => say!(words, format!("shop-{}-for", TABS[self.tab]), n = offer.price),
        };
        let clicked = match now.sight.check(&offer.command) {
            Ok(()) => chip(ui, &mut foot, &label(ui, Button::Confirm.binding()), &deal),
            Err(refusal) => {
                ui.text(foot, &words.refusal(refusal), small(RED_INK).right());
                false
            }
        };
        self.dealt |= clicked || chosen.is_some();
        (clicked || chosen.is_some()).then_some(Deed::Keep(offer.command)).or(closed.then_some(Deed::Close))
    }
}

fn candidate(ui: &mut Ui<'_>, now: Now<'_>, mut page: Rect, hand: &Actor) {
    let (words, sheet) = (now.words, now.sight.sheet(hand));
    let under = format!("{}\n“{}”", words.title(hand.kind), words.remark(hand.kind, "hire"));
    figures::portrait(ui, words, &mut page, hand, (&words.actor(hand), &under));
    figures::table(ui, words, &mut page, &sheet);
    page.cut_top(3.0);
    ui.paragraph(&mut page, &crate::words::capital(&words.list(hand.gear.iter().map(|item| words.item(item)))), PEN);
    if !sheet.spells.is_empty() {
        ui.paragraph(&mut page, &words.list(sheet.spells.iter().map(|&spell| words.spell(spell))), small(BLUE_INK));
    }
}
