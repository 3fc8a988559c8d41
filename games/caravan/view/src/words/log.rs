//! The message log: a sentence for each event that is worth one.

use caravan_rules::content::{Family, Tile};
use caravan_rules::run::{ActorId, Cause, Side, Thing, Who};
use caravan_rules::{Act, Blow, Event, Gait, Halt, Landing};
use madang_stage::Color;

use super::{Words, capital};
use crate::palette::{CREAM, DIM, GOLD, GREEN, ORANGE, RED, TEAL, VIOLET};

type Message = (String, Color);

pub fn message(words: Words<'_>, event: &Event) -> Option<Message> {
    let (text, color) = of_creatures(words, event).or_else(|| of_things(words, event))?;
    Some((capital(&text), color))
}

/// The colour of something bad that happens to `who`.
fn harm(who: Who) -> Color {
    match who.side {
        _ if who.id == ActorId::EMPLOYER => RED,
        Side::Party => ORANGE,
        Side::Foe => CREAM,
    }
}

fn quote(words: Words<'_>, who: Who, occasion: &str) -> String {
    say!(words, "log-says", who = words.who(who), remark = words.remark(who.kind, occasion))
}

fn struck(words: Words<'_>, (by, on): (Who, Who), blow: Blow, landing: Landing, damage: i32) -> Message {
    let key = match (landing, blow) {
        (Landing::Hit, Blow::Spell(_)) if damage == 0 => "touched",
        (Landing::Hit, _) if damage == 0 => "glanced",
        (Landing::Hit, Blow::Melee) => "hit",
        (Landing::Hit, Blow::Stab(_)) => "stabbed",
        (Landing::Hit, Blow::Cleave) => "cleaved",
        (Landing::Hit, Blow::Riposte) => "riposted",
        (Landing::Hit, Blow::Shot) => "shot",
        (Landing::Hit, Blow::Spell(_)) => "took",
        (landing, _) => landing.name(),
    };
    let text = say!(words, format!("log-{key}"), by = words.who(by), on = words.who(on), n = damage);
    (text, if damage > 0 { harm(on) } else { DIM })
}

fn of_creatures(words: Words<'_>, event: &Event) -> Option<Message> {
    let name = |who| words.who(who);
    let of = |key: &str, who| say!(words, key, who = name(who));
    Some(match *event {
        Event::Moved { gait: Gait::Walk | Gait::Swap, .. } => return None,
        Event::Moved { who, gait, .. } => (of(&format!("log-moved-{}", gait.name()), who), CREAM),
        Event::Sighted(who) if words.content[who.kind].family == Family::Unique => (of("log-unique", who), VIOLET),
        Event::Did(who, Act::Crisis) => (format!("{} {}", of("log-did-crisis", who), quote(words, who, "crisis")), RED),
        Event::Did(who, act) => (of(&format!("log-did-{}", act.name()), who), CREAM),
        // What a hex did is told by the status that follows.
        Event::Struck { blow: Blow::Spell(spell), landing: Landing::Hit, damage: 0, .. }
            if words.content[spell].dice == 0 =>
        {
            return None;
        }
        Event::Struck { by, on, blow, landing, damage, .. } => struck(words, (by, on), blow, landing, damage),
        Event::Hurt { who, cause: Cause::Poison, .. } if who.side == Side::Foe => return None,
        Event::Hurt { who, damage, cause } => {
            (say!(words, "log-hurt", who = name(who), cause = words.cause(cause), n = damage), harm(who))
        }
        Event::Healed { who, amount, quiet: false } => (say!(words, "log-healed", who = name(who), n = amount), GREEN),
        Event::Cast { by, spell, item: None, .. } => {
            let color = if by.side == Side::Party { TEAL } else { VIOLET };
            (say!(words, "log-cast", who = name(by), spell = words.spell(spell)), color)
        }
        Event::Marked { by, spell } => (say!(words, "log-marked", who = name(by), spell = words.spell(spell)), RED),
        Event::Gained { who, status } => {
            (of(&format!("log-gained-{}", status.name()), who), if status.is_harmful() { harm(who) } else { CREAM })
        }
        Event::Lost { who, status } if who.side == Side::Party => {
            (say!(words, "log-lost", who = name(who), status = words.status(status)), DIM)
        }
        Event::Summoned { who, .. } => (of("log-summoned", who), CREAM),
        Event::Died { who, .. } if who.side == Side::Party && who.name.is_some() => {
            (format!("{} {}", quote(words, who, "death"), of("log-died", who)), RED)
        }
        Event::Died { who, .. } => (of("log-died", who), if who.side == Side::Foe { GREEN } else { harm(who) }),
        Event::Trap { who, trap } => (of(&format!("log-{}", trap.name()), who), ORANGE),
        Event::Stole { by, thing } => (say!(words, "log-stole", who = name(by), thing = words.thing(&thing)), ORANGE),
        Event::Ordered { to, order } => {
            let who = to.map_or_else(|| words.text.get("name-everyone"), name);
            (say!(words, format!("log-order-{}", order.name()), who = who), TEAL)
        }
        Event::IntentChanged { who, shown, why, .. } => {
            let (shown, why) = (words.intent(shown, None), words.of("why", why.name()));
            (say!(words, "log-intent", who = name(who), shown = shown, why = why), DIM)
        }
        Event::Tricked { trick, on, gold } => {
            let who = on.map(name).unwrap_or_default();
            (say!(words, format!("log-trick-{}", trick.name()), who = who, n = gold), TEAL)
        }
        Event::Hired { who, .. } => (format!("{} {}", of("log-hired", who), quote(words, who, "hire")), TEAL),
        Event::Grew { who, hd } => (say!(words, "log-grew", who = name(who), n = hd), GOLD),
        Event::Promoted { who, .. } => {
            (say!(words, "log-promoted", who = name(who), form = words.kind(who.kind)), GOLD)
        }
        _ => return None,
    })
}

fn of_things(words: Words<'_>, event: &Event) -> Option<Message> {
    let the = |item| words.thing(&Thing::Item(item));
    let of = |key: &str, item| (say!(words, key, item = the(item)), CREAM);
    let plain = |key: &str, color| (words.text.get(key), color);
    Some(match *event {
        Event::Began => plain("log-began", GOLD),
        Event::Arrived { depth, .. } => (say!(words, "log-arrived", place = words.place(depth)), GOLD),
        Event::Changed { to: Tile::OpenCage, .. } => plain("log-cage", CREAM),
        Event::Changed { to: Tile::OpenCoffin, .. } => plain("log-coffin", ORANGE),
        Event::Rivals => plain("log-rivals", RED),
        Event::Pursuer => plain("log-pursuer", VIOLET),
        Event::Noticed { thing: Some(thing), .. } => (say!(words, "log-noticed", item = words.thing(&thing)), CREAM),
        Event::Noticed { thing: None, .. } => plain("log-noticed-place", CREAM),
        Event::PickedUp(Thing::Orb) => plain("log-orb", VIOLET),
        Event::PickedUp(thing) => (say!(words, "log-picked-up", item = words.thing(&thing)), GOLD),
        Event::NoRoom(item) => of("log-no-room", item),
        Event::Dropped(item) => of("log-dropped", item),
        Event::Equipped(item) => of("log-equipped", item),
        Event::Unequipped(item) => of("log-unequipped", item),
        Event::Used { item, on: Some(on) } => {
            (say!(words, "log-used-on", item = the(item), who = words.who(on)), CREAM)
        }
        Event::Used { item, on: None } => {
            let key = format!("log-used-{}", words.content[item.kind].class.name());
            of(if words.text.has(&key) { &key } else { "log-used" }, item)
        }
        Event::Improved(item) => of("log-improved", item),
        Event::FlaskRefilled => plain("log-flask", GREEN),
        Event::Gifted { to, item, fee, .. } => {
            (say!(words, "log-gifted", who = words.who(to), item = the(item), n = fee), TEAL)
        }
        Event::PaidToll(gold) => (say!(words, "log-toll", n = gold), GOLD),
        Event::Bought { item, price } => (say!(words, "log-bought", item = the(item), n = price), GOLD),
        Event::Sold { item, price } => (say!(words, "log-sold", item = the(item), n = price), GOLD),
        Event::LevelUp(level) => (say!(words, "log-level", n = level), GOLD),
        Event::Halted(Halt::Explored) => plain("refusal-explored", DIM),
        Event::Halted(Halt::Rested) => plain("refusal-rested", DIM),
        Event::Halted(Halt::Blocked) => plain("refusal-blocked", DIM),
        _ => return None,
    })
}
