//! Creatures and gear as text: `sorceress+staff_of_olgreb+robe`, `3 orc, ogre`, `knight+great_sword+2+flaming`.

use madang_core::unknown;

use crate::Limit;
use crate::content::{Content, Ego, Id, ItemId, KindId, Slot};
use crate::run::{Actor, ActorId, Item, Side};

/// The most creatures that one side may name.
const MOST: i32 = 200;

/// Some like creatures.
#[derive(Clone, Debug)]
pub struct Group {
    pub count: i32,
    /// With no id or place yet.
    pub actor: Actor,
    /// The experience level of a `player`.
    pub level: i32,
}

/// Groups with commas between them.
pub fn side(content: &Content, text: &str) -> Result<Vec<Group>, String> {
    let groups: Vec<Group> = text.split(',').map(|text| group(content, text.trim())).collect::<Result<_, _>>()?;
    if groups.iter().map(|group| group.count).sum::<i32>() > MOST {
        return Err(format!("more than {MOST} creatures"));
    }
    Ok(groups)
}

/// `[COUNT] CREATURE[+PART]...`. A part is an item, a number or an ego for the item before it, `hdN`, `levelN`, or
/// `bare`. A mercenary has its line's kit, and the player its armour, in each slot that is not named, unless `bare`.
pub fn group(content: &Content, text: &str) -> Result<Group, String> {
    let digits = text.chars().take_while(char::is_ascii_digit).count();
    let count = if digits == 0 { Ok(1) } else { number("the count", &text[..digits], 1, MOST) }?;
    let words = text[digits..].trim_start_matches([' ', '_', '*']).split('+');
    let mut parts: Vec<String> = words.map(|word| word.trim().to_lowercase().replace([' ', '-'], "_")).collect();
    let kind = match parts.remove(0).as_str() {
        "" => return Err(format!("`{text}` names no creature; write something like `3 orc` or `knight+great_sword`")),
        "player" => content.employer_kind,
        name => content.require::<KindId>(name)?,
    };
    let is_player = kind == content.employer_kind;
    let (mut hd, mut level, mut bare, mut gear) = (content[kind].hd, 1, false, Vec::new());
    for part in &parts {
        let after =
            |prefix| part.strip_prefix(prefix).filter(|rest: &&str| rest.starts_with(|it: char| it.is_ascii_digit()));
        match (after("hd"), after("level")) {
            (Some(value), _) if !is_player => hd = number("hd", value, content[kind].line.map_or(1, |_| hd), 50)?,
            (_, Some(value)) if is_player => level = number("level", value, 1, content.employer.top_level)?,
            (Some(_), _) | (_, Some(_)) => {
                return Err(format!("`{part}`: the player has a `level`, and all others `hd`"));
            }
            _ if part == "bare" => bare = true,
            _ => add_part(content, part, &mut gear)?,
        }
    }
    gear.iter().try_for_each(|item| check_fit(content, kind, item.kind))?;
    let kit: Vec<ItemId> = match content[kind].line {
        _ if bare => Vec::new(),
        Some(line) => {
            content.line(line).kit.iter().map(|it| it.id).chain(content.starting_staves(line).take(1)).collect()
        }
        None if is_player => content.employer.kit.iter().map(|it| it.id.id).collect(),
        None => content[kind].monster.iter().flat_map(|row| row.gear.iter().rev()).map(|it| it.id).collect(),
    };
    let mut actor = Actor::new(content, ActorId(u32::MAX), kind, Side::Party, hd);
    actor.outfit(content, kit.into_iter().map(|kind| Item::plain(content, kind)).chain(gear));
    Ok(Group { count, actor, level })
}

/// Items with commas between them, each perhaps with `+N` and `+EGO`.
pub fn items(content: &Content, text: &str) -> Result<Vec<Item>, String> {
    let mut items = Vec::new();
    for part in text.split([',', '+']).map(str::trim).filter(|part| !part.is_empty()) {
        add_part(content, part, &mut items)?;
    }
    Ok(items)
}

fn add_part(content: &Content, part: &str, items: &mut Vec<Item>) -> Result<(), String> {
    if let Some(kind) = content.find::<ItemId>(part) {
        items.push(Item::plain(content, kind));
        return Ok(());
    }
    let (is_plus, ego) = (part.starts_with(|it: char| it.is_ascii_digit()), Ego::named(part));
    if !is_plus && ego.is_none() {
        let items = content.ids::<ItemId>().map(|id| id.name(content));
        return Err(unknown("item", part, items.chain(Ego::ALL.map(Ego::name))));
    }
    let last = items.last_mut().filter(|item| content[item.kind].class.is_gift());
    let item = last.ok_or_else(|| format!("`{part}` must follow a weapon, armour or a shield"))?;
    let is_weapon = matches!(content[item.kind].class.slot(), Some(Slot::Weapon | Slot::Launcher));
    match ego {
        Some(ego) if ego.is_for_weapons() != is_weapon => {
            return Err(format!("`{}` cannot have the ego `{part}`", item.kind.name(content)));
        }
        Some(ego) => item.ego = Some(ego),
        None => item.plus = number("the plus", part, 0, content.economy.top_plus)?,
    }
    Ok(())
}

pub(crate) fn number(what: &str, text: &str, least: i32, most: i32) -> Result<i32, String> {
    let value = text.parse().ok().filter(|value| (least..=most).contains(value));
    value.ok_or_else(|| format!("{what} must be a whole number from {least} to {most}, not `{text}`"))
}

pub(crate) fn check_fit(content: &Content, kind: KindId, item: ItemId) -> Result<(), String> {
    let limit = match content[kind].line {
        Some(_) => content.accepts(kind, item).err(),
        None => content[item].class.slot().is_none().then_some(Limit::NotGear),
    };
    let reason = match limit {
        None => return Ok(()),
        Some(Limit::NotGear) => "it is not gear that this creature wears".to_owned(),
        Some(Limit::Tier { tier, most }) => format!("it is of tier {tier}, and the limit is {most}"),
        Some(Limit::Encumbrance { er, most }) => format!("its ER is {er}, and the limit is {most}"),
        Some(Limit::OnlyStaves) => "a witch uses only staves".to_owned(),
        Some(Limit::NoStaves) => "only witches use staves".to_owned(),
        Some(Limit::EmptyStaff) => "this staff holds no spells".to_owned(),
        Some(_) => "it is not on this mercenary's list".to_owned(),
    };
    let later = content.lifted_by(kind, item).map(|form| format!("; `{}` can", form.name(content)));
    Err(format!("`{}` cannot use `{}`: {reason}{}", kind.name(content), item.name(content), later.unwrap_or_default()))
}
