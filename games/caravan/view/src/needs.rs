//! Asks once for every sprite and message that the content's ids lead to, so that `check` hears of the missing.

use caravan_rules::content::{
    Buyer, Class, CloudKind, Ego, Id, ItemId, KindId, Skill, SpellId, Stat, Status, Theme, Tile, Trait, Trick,
};
use caravan_rules::run::Account;
use caravan_rules::{Act, Content, Why};
use madang_core::text::Language;
use madang_stage::Assets;

use crate::controls::SHORTCUTS;
use crate::world::Tileset;

pub fn look_up(content: &Content, assets: &Assets) {
    let kinds: Vec<&str> = content.ids::<KindId>().map(|id| id.name(content)).collect();
    let items: Vec<&str> = content.ids::<ItemId>().map(|id| id.name(content)).collect();
    let spells: Vec<&str> = content.spells.iter().map(|spell| spell.id.as_str()).collect();
    let castable: Vec<&str> = content.ids::<SpellId>().map(|id| id.name(content)).collect();
    let statuses = Status::ALL.map(Status::name);

    for (prefix, ids) in [("unit", &kinds[..]), ("item", &items), ("spell", &spells), ("status", &statuses)] {
        for id in ids {
            assets.atlas.get(&format!("{prefix}.{id}"));
        }
    }
    for gear in &content.gear {
        assets.atlas.get(&format!("{}.{}", if gear.class == Class::Armour { "worn" } else { "held" }, gear.id));
    }
    for theme in Theme::ALL {
        Tileset::of(&assets.atlas, theme);
    }

    let named: [(&str, &[&str]); 13] = [
        ("item", &items),
        ("spell", &castable),
        ("status", &statuses),
        ("log-gained", &statuses),
        ("log-did", &Act::ALL.map(Act::name)),
        ("why", &Why::ALL.map(Why::name)),
        ("ego", &Ego::ALL.map(Ego::name)),
        ("class", &Class::ALL.map(Class::name)),
        ("cloud", &CloudKind::ALL.map(CloudKind::name)),
        ("theme", &Theme::ALL.map(Theme::name)),
        ("tile", &Tile::ALL.map(Tile::name)),
        ("account", &Account::ALL.map(Account::name)),
        ("trait", &Trait::ALL.map(Trait::name)),
    ];
    let described: [(&str, &[&str]); 7] = [
        ("unit", &kinds),
        ("spell", &spells),
        ("skill", &Skill::ALL.map(Skill::name)),
        ("stat", &Stat::ALL.map(Stat::name)),
        ("trick", &Trick::ALL.map(Trick::name)),
        ("buyer", &Buyer::ALL.map(Buyer::name)),
        ("act", &SHORTCUTS.map(|shortcut| shortcut.id)),
    ];
    let keys = |(prefix, ids): &(&str, &[&str])| ids.iter().map(|id| format!("{prefix}-{id}")).collect::<Vec<_>>();
    let people =
        content.lines.iter().flat_map(|line| (0..line.names).map(|nth| format!("person-{}-{nth}", line.id.name())));
    let keys = (named.iter().chain(&described).flat_map(keys))
        .chain(described.iter().flat_map(keys).map(|key| key + "-about"))
        .chain(people);
    for key in keys {
        for text in Language::ALL.map(|language| assets.text(language)).into_iter().filter(|text| !text.has(&key)) {
            text.get(&key);
        }
    }
}
