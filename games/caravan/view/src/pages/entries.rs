//! What each menu offers.

use caravan_rules::content::{Class, Id, Slot, Trait, Trick};
use caravan_rules::grid::Pos;
use caravan_rules::run::{Actor, ActorId, Item, Order, Side, Thing, Uid};
use caravan_rules::{Command, Refusal, Target};
use madang_stage::Request;
use madang_stage::ui::Ui;

use super::gifts::Gifts;
use super::menus::Topic;
use super::sheets::Sheets;
use super::{Page, figures, travel};
use crate::Now;
use crate::controls::{Act, SHORTCUTS};
use crate::front::Front;
use crate::play::Deed;
use crate::play::acts::walk_to;
use crate::play::aim::Purpose;
use crate::widgets::list::{LETTERS, Row};
use crate::words::capital;

pub struct Entry {
    pub row: Row,
    /// What it does, or why it cannot be done.
    pub about: String,
    pub deed: Deed,
}

impl Entry {
    pub fn new(now: Now<'_>, row: Row, about: Option<String>, deed: Deed) -> Self {
        let refusal = match &deed {
            Deed::Send(command) | Deed::Keep(command) => now.sight.check(command).err(),
            _ => None,
        };
        Self { row, about: about.unwrap_or_default(), deed }.unless(now, refusal)
    }

    /// With the words `PREFIX-ID`.
    pub fn named(now: Now<'_>, icon: &str, (prefix, id): (&str, &str), deed: Deed) -> Self {
        Self::new(now, Row::new(icon, now.words.of(prefix, id)), now.words.about(prefix, id), deed)
    }

    fn unless(mut self, now: Now<'_>, refusal: Option<Refusal>) -> Self {
        if let Some(refusal) = refusal.filter(|refusal| !matches!(refusal, Refusal::Confirm(_))) {
            (self.row.barred, self.about) = (true, now.words.refusal(refusal));
        }
        self
    }

    fn on(mut self, hotkey: &'static str) -> Self {
        self.row.hotkey = Some(hotkey);
        self
    }
}

/// The menu's title and entries. `to` is whom orders are for.
pub fn of(ui: &Ui<'_>, now: Now<'_>, topic: Topic, to: Option<ActorId>) -> (String, Vec<Entry>) {
    let words = now.words;
    let carried = |uid: Uid| now.run.employer.item(uid).or(now.run.you().gear.iter().find(|item| item.uid == uid));
    let (title, mut entries) = match topic {
        Topic::Commands => return (words.of("act", "menu"), commands(ui, now)),
        Topic::Orders => (words.of("act", "orders"), orders(now, to)),
        Topic::Tricks => (words.of("act", "tricks"), tricks(now)),
        Topic::Tools => {
            let classes = [Class::Flask, Class::Wand, Class::Potion, Class::Thrown, Class::Scroll, Class::Pipe];
            (words.of("act", "tools"), supplies(now, &classes, Deed::Use))
        }
        Topic::Potions => {
            let drink = |item| Deed::Send(Command::Use { item, target: Target::None });
            (words.of("act", "drink"), supplies(now, &[Class::Potion], drink))
        }
        Topic::Scrolls => (words.of("act", "read"), supplies(now, &[Class::Scroll], Deed::Use)),
        Topic::Travel => (words.of("act", "travel"), travel::places(now)),
        Topic::Finds => (say!(words, "travel-finds"), travel::finds(now)),
        Topic::Underfoot => (words.of("act", "get"), underfoot(now)),
        Topic::Tile(place) => tile(now, place),
        Topic::Item(uid) | Topic::Friends(uid) | Topic::Improve(uid) => {
            let Some(item) = carried(uid) else { return Default::default() };
            let entries = match topic {
                Topic::Friends(_) => friends(now, item),
                Topic::Improve(_) => improvable(now, item),
                _ => uses(now, item),
            };
            (words.item(item), entries)
        }
    };
    for (entry, letter) in entries.iter_mut().zip(LETTERS) {
        entry.row.hotkey.get_or_insert(letter);
    }
    (title, entries)
}

fn commands(ui: &Ui<'_>, now: Now<'_>) -> Vec<Entry> {
    let mut entries = vec![
        Entry::named(now, "icon.check", ("menu", "resume"), Deed::Close),
        Entry::named(now, "icon.smith", ("menu", "settings"), Deed::Request(Request::Settings)),
        Entry::named(now, "icon.codex", ("menu", "title"), Deed::Front(Front::Title)),
    ];
    for shortcut in SHORTCUTS.iter().filter(|shortcut| !matches!(shortcut.act, Act::Menu | Act::Interact)) {
        let mut entry = Entry::named(now, shortcut.icon, ("act", shortcut.id), Deed::Act(shortcut.act));
        entry.row.note = Some(shortcut.act.label(ui)).filter(|label| *label != Act::Menu.label(ui)).unwrap_or_default();
        entries.push(entry);
    }
    entries.push(Entry::named(now, "icon.map", ("menu", "games"), Deed::Request(Request::Leave)));
    entries.push(Entry::named(now, "icon.skull", ("menu", "abandon"), Deed::Send(Command::Abandon)));
    entries
}

fn orders(now: Now<'_>, to: Option<ActorId>) -> Vec<Entry> {
    let give = |order| Deed::Send(Command::Order { to, order });
    let all = [
        ("follow", "f", give(Order::Follow)),
        ("attack", "a", Deed::Aim(Purpose::Attack(to))),
        ("guard", "g", give(Order::Guard)),
        ("hold", "s", Deed::Aim(Purpose::Hold(to))),
        ("fall_back", "r", give(Order::FallBack)),
        ("sneak", "n", give(Order::Sneak)),
    ];
    let entry = |(id, hotkey, deed): (&str, _, _)| {
        let mut entry = Entry::named(now, &format!("icon.{id}"), ("order", id), deed).on(hotkey);
        let obeying = now.sight.actors().filter(|actor| actor.is_hired() && actor.order().name() == id);
        entry.row.note = obeying.map(|actor| now.words.actor(actor)).collect::<Vec<_>>().join(", ");
        entry.unless(now, (id == "attack" && now.sight.foes().is_empty()).then_some(Refusal::NoTarget))
    };
    let nth = now.run.mercenaries().position(|(_, actor)| to.is_none_or(|id| id == actor.id)).unwrap_or(0);
    let spells = Entry::named(now, "icon.tricks", ("order", "spells"), Deed::Open(Page::Sheets(Sheets::of(nth + 1))));
    all.into_iter().map(entry).chain([spells.on("z")]).collect()
}

fn trick(now: Now<'_>, trick: Trick, on: Option<&Actor>, deed: Deed) -> Entry {
    let mut entry = Entry::named(now, &format!("icon.{}", trick.name()), ("trick", trick.name()), deed);
    if let Some(rules) = now.content.employer.tricks.iter().find(|rules| rules.id == trick) {
        entry.row.note = match now.sight.trick_gold(trick, on) {
            _ if rules.mp > 0 => format!("{} MP", rules.mp),
            0 => say!(now.words, "trick-a-die", n = rules.gold),
            gold => now.words.gold(gold),
        };
        // One that is still to come says what it will do, and when.
        if now.run.employer.level < rules.level {
            (entry.row.barred, entry.row.note) = (true, say!(now.words, "level", n = rules.level));
            entry.about = now.words.about("trick", trick.name()).unwrap_or_default();
        }
        entry.about.extend(now.words.measure_trick(rules).map(|measures| format!("\n{measures}")));
    }
    entry
}

fn tricks(now: Now<'_>) -> Vec<Entry> {
    let entry = |each| match each {
        Trick::Spot | Trick::Bribe => trick(now, each, None, Deed::Aim(Purpose::Trick(each))),
        _ => trick(now, each, None, Deed::Send(Command::Trick { trick: each, on: None })),
    };
    Trick::ALL.map(entry).into()
}

fn supplies(now: Now<'_>, classes: &[Class], deed: fn(Uid) -> Deed) -> Vec<Entry> {
    let of_class = |&class| now.run.employer.pack.iter().filter(move |item| now.content[item.kind].class == class);
    let entry = |item: &Item| {
        let spent = now.content[item.kind].charges > 0 && item.charges == 0;
        let about = figures::supply_about(now, item);
        Entry::new(now, figures::row(now.words, item), about, deed(item.uid))
            .unless(now, spent.then_some(Refusal::NoCharges))
    };
    classes.iter().flat_map(of_class).map(entry).collect()
}

fn friends(now: Now<'_>, item: &Item) -> Vec<Entry> {
    let entry = |friend: &Actor| {
        let target = if friend.is_employer() { Target::None } else { Target::Tile(friend.pos) };
        let row = Row::new(format!("unit.{}", friend.kind.name(now.content)), now.words.actor(friend));
        let row = row.noted(format!("HP {}/{}", friend.hp, friend.stats.max_hp));
        let about = figures::supply_about(now, item);
        Entry::new(now, row, about, Deed::Send(Command::Use { item: item.uid, target }))
    };
    now.sight.actors().filter(|actor| actor.is_employer() || actor.is_hired()).map(entry).collect()
}

fn improvable(now: Now<'_>, scroll: &Item) -> Vec<Entry> {
    let entry = |(owner, item): (&Actor, &Item)| {
        let command = Command::Use { item: scroll.uid, target: Target::Item(item.uid) };
        let mut row = figures::row(now.words, item);
        row.note = format!("{} {}", row.note, now.words.actor(owner));
        Entry::new(now, row, now.words.about("item", scroll.kind.name(now.content)), Deed::Send(command))
    };
    now.sight.item_targets(scroll).into_iter().map(entry).collect()
}

fn uses(now: Now<'_>, item: &Item) -> Vec<Entry> {
    let (uid, class) = (item.uid, now.content[item.kind].class);
    let entry = |icon, id, deed| Entry::named(now, icon, ("use", id), deed);
    if let Some(slot) = Slot::ALL.into_iter().find(|&slot| now.run.you().gear[slot].is_some_and(|it| it.uid == uid)) {
        return vec![entry("icon.pack", "unequip", Deed::Send(Command::Unequip(slot))).on("t")];
    }
    let giftable = class.is_gift() && now.sight.actors().any(Actor::is_hired);
    let offered = [
        now.sight.wants(item).map(|_| entry("icon.star", "use", Deed::Use(uid)).on("a")),
        giftable.then(|| entry("icon.gift", "gift", Deed::Open(Page::Gifts(Gifts::of(now, item, None)))).on("e")),
        class.slot().map(|_| entry("icon.guard", "equip", Deed::Send(Command::Equip(uid))).on("w")),
        Some(entry("icon.descend", "drop", Deed::Send(Command::Drop(uid))).on("d")),
    ];
    offered.into_iter().flatten().collect()
}

fn underfoot(now: Now<'_>) -> Vec<Entry> {
    let here = now.sight.loot().filter(|loot| loot.pos == now.run.you().pos);
    let items = here.filter_map(|loot| if let Thing::Item(item) = loot.thing { Some(item) } else { None });
    let entry = |item: Item| {
        let about = figures::facts(now.words, &item).into_iter().next();
        Entry::new(now, figures::row(now.words, &item), about, Deed::Send(Command::PickUp(Some(item.uid))))
    };
    let all = Entry::named(now, "icon.get", ("use", "take-all"), Deed::Send(Command::PickUp(None)));
    std::iter::once(all).chain(items.map(entry)).collect()
}

fn tile(now: Now<'_>, place: Pos) -> (String, Vec<Entry>) {
    let words = now.words;
    let send = |icon, name, command| Entry::named(now, icon, name, Deed::Send(command));
    let act = |act: Act| Entry::named(now, act.shortcut().icon, ("act", act.shortcut().id), Deed::Act(act));
    let order = |order: Order| {
        let deed = Deed::Send(Command::Order { to: None, order });
        Entry::named(now, &format!("icon.{}", order.name()), ("order", order.name()), deed)
    };
    let walk = send("icon.move", ("use", "walk"), walk_to(now, place));
    let Some(actor) = now.sight.actor_at(place) else {
        let title = now.sight.tile(place).map_or_else(|| say!(words, "tile-unknown"), |it| words.of("tile", it.name()));
        return (capital(&title), vec![walk, order(Order::Hold(place))]);
    };
    let entries = match actor.side {
        _ if actor.is_employer() => {
            [Act::Wait, Act::Rest, Act::Get, Act::Tools, Act::Pack, Act::Sheets].map(act).into()
        }
        Side::Party => [Act::Orders, Act::Gift, Act::Tools, Act::Sheets].map(act).into_iter().chain([walk]).collect(),
        Side::Foe => {
            let on_it =
                |each| trick(now, each, Some(actor), Deed::Send(Command::Trick { trick: each, on: Some(actor.id) }));
            let toll = actor.is(Trait::Toll).then(|| {
                let mut entry = send("icon.coin", ("use", "toll"), Command::PayToll);
                entry.row.note = words.gold(now.content.bestiary.toll);
                entry
            });
            let strike = send("icon.attack", ("use", "strike"), Command::Attack(actor.id));
            let fire = send("icon.fire", ("act", "fire"), Command::Fire(actor.id));
            let blows = [order(Order::Attack(actor.id)), strike, fire, on_it(Trick::Spot), on_it(Trick::Bribe), walk];
            toll.into_iter().chain(blows).collect()
        }
    };
    (words.actor(actor), entries)
}
