//! How items, creatures and changes are described, wherever they are shown.

use caravan_rules::content::{Class, Element, Id, KindId, Resists, Trait, Traits};
use caravan_rules::run::{Actor, Item, Statuses};
use caravan_rules::{Preview, Sheet};
use madang_core::vec2;
use madang_stage::Color;
use madang_stage::ui::{Rect, Ui};

use crate::Now;
use crate::doll::Doll;
use crate::palette::{BLUE_INK, FADED, GREEN_INK, HEADING, NOTE, PEN, RED_INK, SEPIA, small};
use crate::widgets::entry;
use crate::widgets::list::Row;
use crate::words::{Words, capital, tenths};

pub fn row(words: Words<'_>, item: &Item) -> Row {
    Row::new(format!("item.{}", item.kind.name(words.content)), capital(&words.item(item))).noted(words.amount(item))
}

/// Each figure's label, its value for comparing, and as written.
fn compared(words: Words<'_>, sheet: &Sheet) -> [(String, i32, String); 9] {
    let plain = |id, value: i32| (words.of("figure", id), value, value.to_string());
    let a_turn = |id, value| (words.of("figure", id), value, tenths(value));
    [
        plain("hp", sheet.max_hp),
        a_turn("melee", sheet.melee),
        a_turn("shot", sheet.shot),
        a_turn("magic", sheet.magic),
        plain("ac", sheet.ac),
        plain("ev", sheet.ev),
        (words.of("figure", "block"), sheet.block, format!("{}%", sheet.block)),
        (words.of("figure", "mr"), sheet.mr.unwrap_or(i32::MAX), words.mr(sheet.mr)),
        plain("stealth", sheet.stealth),
    ]
}

/// The ways of attacking are left out where there is none.
fn matters(index: usize, value: i32) -> bool {
    value != 0 || !(1..=3).contains(&index)
}

pub fn rows(words: Words<'_>, sheet: &Sheet) -> Vec<(String, String)> {
    let kept = compared(words, sheet).into_iter().enumerate().filter(|(index, row)| matters(*index, row.1));
    kept.map(|(_, (label, _, written))| (label, written)).collect()
}

pub fn table(ui: &mut Ui<'_>, words: Words<'_>, column: &mut Rect, sheet: &Sheet) {
    rows(words, sheet).iter().for_each(|(label, value)| entry(ui, column, label, value, SEPIA));
}

/// Before and after, with an arrow on each figure that moves, and the spells gained and lost.
pub fn changes(ui: &mut Ui<'_>, words: Words<'_>, column: &mut Rect, before: &Sheet, after: &Sheet) {
    for (index, (was, is)) in compared(words, before).into_iter().zip(compared(words, after)).enumerate() {
        let (value, ink) = match is.1.cmp(&was.1) {
            std::cmp::Ordering::Equal if !matters(index, is.1) => continue,
            std::cmp::Ordering::Equal => (is.2, FADED),
            std::cmp::Ordering::Greater => (format!("{} → {} ▲", was.2, is.2), GREEN_INK),
            std::cmp::Ordering::Less => (format!("{} → {} ▼", was.2, is.2), RED_INK),
        };
        entry(ui, column, &is.0, &value, ink);
    }
    column.cut_top(3.0);
    for (key, has, lacks, ink) in [("spells-gained", after, before, GREEN_INK), ("spells-lost", before, after, RED_INK)]
    {
        let spells: Vec<_> = has.spells.iter().filter(|spell| !lacks.spells.contains(spell)).collect();
        if !spells.is_empty() {
            let list = words.list(spells.into_iter().map(|&spell| words.spell(spell)));
            ui.paragraph(column, &say!(words, key, list = list), small(ink));
        }
    }
}

/// A rough sum of what a change is worth, only for pointing out likely upgrades.
pub fn gain(Preview { before, after, .. }: &Preview) -> i32 {
    let worth = |sheet: &Sheet| 8 * sheet.ac + 4 * sheet.ev + 2 * sheet.block + sheet.mr.unwrap_or(0) / 8;
    100 * (after.damage() - before.damage()) / before.damage().max(1) + worth(after) - worth(before)
}

/// The mercenary on this floor whom `item` would help most, if it helps any.
pub fn betters<'a>(now: Now<'a>, item: &Item) -> Option<&'a Actor> {
    let hired = now.sight.actors().filter(|actor| actor.is_hired() && now.content[item.kind].class.is_gift());
    let gains = hired.filter_map(|actor| Some((gain(&now.sight.preview_gift(item, actor).ok()?), actor)));
    gains.filter(|(gain, _)| *gain > 0).max_by_key(|(gain, _)| *gain).map(|(_, actor)| actor)
}

/// Each figure that differs, as "AC 2→4".
pub fn moved(words: Words<'_>, before: &Sheet, after: &Sheet) -> Vec<String> {
    let pairs = compared(words, before).into_iter().zip(compared(words, after));
    pairs.filter(|(was, is)| was.1 != is.1).map(|(was, is)| format!("{} {}→{}", is.0, was.2, is.2)).collect()
}

/// The figures of a supply in the employer's hands.
pub fn measured(now: Now<'_>, item: &Item) -> Option<String> {
    let stats = &now.run.you().stats;
    let bonus = if now.content[item.kind].class == Class::Wand { stats.grants.wand_power } else { 0 };
    now.words.measure_item(item.kind, stats.power + bonus)
}

/// What a supply does, and under that its figures.
pub fn supply_about(now: Now<'_>, item: &Item) -> Option<String> {
    let about = now.words.about("item", item.kind.name(now.content));
    about.into_iter().chain(measured(now, item)).reduce(|about, measures| format!("{about}\n{measures}"))
}

/// A line for each of the party on what `item` would change, with its ink.
pub fn verdicts(now: Now<'_>, item: &Item) -> Vec<(String, Color)> {
    let words = now.words;
    let told = |actor: &Actor, preview: &Preview| {
        let moved = moved(words, &preview.before, &preview.after);
        let text = if moved.is_empty() { say!(words, "verdict-same") } else { moved.join(", ") };
        let (mark, ink) = [("▼", RED_INK), ("=", SEPIA), ("▲", GREEN_INK)][(gain(preview).signum() + 1) as usize];
        (format!("{mark} {}: {text}", words.actor(actor)), ink)
    };
    let hired = now.sight.actors().filter(|actor| actor.is_hired() && now.content[item.kind].class.is_gift());
    let gifts = hired.map(|actor| match now.sight.preview_gift(item, actor) {
        Ok(preview) => told(actor, &preview),
        Err(refusal) => (format!("× {}: {}", words.actor(actor), words.refusal(refusal)), FADED),
    });
    let worn = now.run.you().gear.iter().any(|worn| worn.uid == item.uid);
    let own = now.sight.preview_equip(item).filter(|_| !worn).map(|preview| told(now.run.you(), &preview));
    gifts.chain(own).collect()
}

fn resistances(words: Words<'_>, resists: Resists) -> impl Iterator<Item = String> {
    Element::ALL.into_iter().filter(move |&element| resists.of(element) != 0).map(move |element| {
        let key = ["resist-weak", "resist-some", "resist-much"][resists.of(element).clamp(0, 2) as usize];
        say!(words, key, element = words.of("element", element.name()))
    })
}

pub fn nature(words: Words<'_>, traits: Traits, resists: Resists) -> Vec<String> {
    let told = traits.iter().filter(|each| !matches!(each, Trait::Humanoid | Trait::Unique | Trait::Orbits));
    told.map(|each| words.of("trait", each.name())).chain(resistances(words, resists)).collect()
}

pub fn statuses(words: Words<'_>, actor: &Actor) -> Vec<String> {
    let poison = (actor.poison > 0).then(|| say!(words, "status-poison", n = actor.poison));
    let timed = actor.statuses.iter().map(|each| match each.turns {
        Statuses::LASTING.. => words.status(each.status),
        turns => format!("{} ({})", words.status(each.status), turns.max(1)),
    });
    poison.into_iter().chain(timed).collect()
}

/// An item's figures, then what it does.
pub fn facts(words: Words<'_>, item: &Item) -> Vec<String> {
    let (kind, plus) = (&words.content[item.kind], item.plus);
    let grants = kind.grants;
    let granted = |id, value: i32| (value != 0).then(|| format!("{} {value:+}", words.of("figure", id)));
    let figures = [
        (kind.tier > 0).then(|| say!(words, "fact-tier", n = kind.tier)),
        (kind.damage > 0).then(|| {
            say!(words, "fact-weapon", damage = kind.damage + plus, accuracy = kind.accuracy + plus, delay = kind.delay)
        }),
        kind.two_handed.then(|| say!(words, "fact-two-handed")),
        (kind.class == Class::Armour).then(|| say!(words, "fact-armour", ac = kind.ac + plus, er = kind.er)),
        (kind.class == Class::Shield).then(|| say!(words, "fact-block", n = kind.block)),
        granted("ac", grants.ac),
        granted("ev", grants.ev),
        granted("mr", grants.mr),
        grants.sees_invisible.then(|| words.of("trait", Trait::SeesInvisible.name())),
        grants.regeneration.then(|| say!(words, "fact-regeneration")),
    ];
    let figures: Vec<_> = figures.into_iter().flatten().chain(resistances(words, grants.resists)).collect();
    let lines = [
        (!figures.is_empty()).then(|| capital(&figures.join(", "))),
        words.about("item", &kind.id).or_else(|| words.about("class", kind.class.name())),
        item.ego.and_then(|ego| words.about("ego", ego.name())),
    ];
    lines.into_iter().flatten().collect()
}

/// Cuts a large picture, a name and a line under it off the top of `column`.
pub fn headline(ui: &mut Ui<'_>, column: &mut Rect, sprite: &str, name: &str, under: &str) {
    let width = column.size.x - 46.0;
    let height = ui.measure(name, HEADING, width).y + ui.measure(under, NOTE, width).y;
    let mut row = column.cut_top(height.max(40.0) + 4.0);
    let niche = row.cut_left(40.0).cut_top(40.0);
    ui.nine_slice(ui.sprite("ui.slot"), niche);
    ui.image_scaled(ui.sprite(sprite).centered(), niche.center(), 2.0, Color::WHITE);
    row.cut_left(6.0);
    row.cut_top(((40.0 - height) / 2.0).max(0.0).floor());
    ui.paragraph(&mut row, name, HEADING);
    ui.paragraph(&mut row, under, NOTE);
}

pub fn item_card(ui: &mut Ui<'_>, words: Words<'_>, column: &mut Rect, item: &Item) {
    let class = words.of("class", words.content[item.kind].class.name());
    let under = format!("{} {}", capital(&class), words.amount(item));
    headline(ui, column, &format!("item.{}", item.kind.name(words.content)), &capital(&words.item(item)), &under);
    facts(words, item).iter().for_each(|fact| ui.paragraph(column, fact, PEN));
    column.cut_top(5.0);
}

/// The card, and what the item would do for each of the party.
pub fn appraisal(ui: &mut Ui<'_>, now: Now<'_>, column: &mut Rect, item: &Item) {
    item_card(ui, now.words, column, item);
    measured(now, item).into_iter().for_each(|measures| ui.paragraph(column, &measures, small(BLUE_INK)));
    for (text, ink) in verdicts(now, item) {
        ui.paragraph(column, &text, small(ink));
        column.cut_top(2.0);
    }
    // Those who would take it try it on, if there is room.
    let takers = now.sight.actors().filter(|actor| actor.is_hired() && now.sight.preview_gift(item, actor).is_ok());
    let takers: Vec<&Actor> = takers.filter(|_| column.size.y >= 88.0).collect();
    for (actor, mut place) in takers.iter().zip(column.cut_bottom(84.0).columns(takers.len().max(1), 0.0)) {
        ui.text(place.cut_bottom(16.0), &now.words.actor(actor), NOTE.centered());
        let mut dressed = Doll::of(actor);
        dressed.gear.wear(now.content, *item);
        dressed.pose(ui, now.content, place.center() + vec2(0.0, 28.0), 3.0);
    }
}

/// What a form takes as gifts.
pub fn limits(words: Words<'_>, form: KindId) -> String {
    let Some(limits) = words.content.mercenary(form).map(|form| &form.limits) else { return String::new() };
    let named = limits.weapons.iter().chain(&limits.launchers).chain(&limits.shields);
    let parts = (limits.melee_tier > 0).then(|| say!(words, "takes-tier", n = limits.melee_tier)).into_iter();
    let parts = parts
        .chain(limits.staves.then(|| say!(words, "takes-staves")))
        .chain(limits.classes.iter().map(|class| say!(words, "takes-class", class = words.of("class", class.name()))))
        .chain(named.map(|item| words.item_kind(item.id)))
        .chain([limits
            .armour_er
            .map_or_else(|| say!(words, "takes-any-armour"), |er| say!(words, "takes-armour", n = er))]);
    say!(words, "takes", list = words.list(parts))
}

/// A mercenary at three times its size, with its name and a line beside it.
pub fn portrait(ui: &mut Ui<'_>, words: Words<'_>, column: &mut Rect, actor: &Actor, (name, under): (&str, &str)) {
    let mut row = column.cut_top(70.0);
    let feet = row.cut_left(70.0).center() + vec2(0.0, 28.0);
    Doll::of(actor).pose(ui, words.content, feet, 3.0);
    row.cut_top(4.0);
    ui.paragraph(&mut row, name, HEADING);
    ui.paragraph(&mut row, under, NOTE);
}
