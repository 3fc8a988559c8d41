//! Every cell of the design's tables, from source.txt.

use std::collections::BTreeSet;

use crate::stage::*;

/// The rows that begin with `tag`: the name after it, then the other cells.
fn rows(tag: &str) -> Vec<Vec<&'static str>> {
    let lines = include_str!("source.txt").lines().filter_map(|line| line.strip_prefix(tag)?.strip_prefix(' '));
    lines.map(|line| line.split('|').map(str::trim).collect()).collect()
}

fn list(cell: &str) -> impl Iterator<Item = &str> {
    cell.split(',').map(str::trim).filter(|name| !name.is_empty())
}

fn english(name: &str) -> &str {
    let mut pairs = rows("ids").into_iter().flat_map(|row| list(row[1])).filter_map(|pair| pair.split_once('='));
    pairs.find(|&(korean, _)| korean == name).map_or(name, |(_, id)| id)
}

/// The items of a cell, with groups and cumulative tiers spelled out.
fn items(cell: &str) -> BTreeSet<ItemId> {
    let spell_out = |name: &str| match (name.strip_suffix("티어"), rows("group").into_iter().find(|row| row[0] == name))
    {
        (Some(top), _) => rows("tier").into_iter().filter(|row| row[0] <= top).flat_map(|row| items(row[1])).collect(),
        (_, Some(group)) => items(group[1]),
        _ => BTreeSet::from([id(english(name))]),
    };
    list(cell).flat_map(spell_out).collect()
}

fn spells_of(actor: &Actor) -> Vec<&str> {
    actor.spells.iter().map(|known| known.spell.name(&SHIPPED)).collect()
}

#[test]
fn all_16_units_have_the_sources_figures() {
    assert_eq!((rows("unit").len(), SHIPPED.mercenaries.len()), (16, 16));
    for row in rows("unit") {
        let actor = loadout::group(&SHIPPED, &format!("{}+bare", english(row[0]))).unwrap().actor;
        let (form, stats) = (SHIPPED.mercenary(actor.kind).unwrap(), actor.stats);
        let mr = stats.mr.map_or("면역".to_owned(), |mr| mr.to_string());
        assert_eq!(format!("{} {} {mr} {} {}", actor.hp, actor.hd, stats.ac, stats.ev), row[1], "{}", form.id);
        assert_eq!([form.size.name(), form.habitat.name()], [english(row[2]), english(row[3])], "{}", form.id);
        let attacks: Vec<_> = list(row[4])
            .map(|it| it.split_once(' ').unwrap())
            .map(|(n, kind)| (n.parse().unwrap(), english(kind)))
            .collect();
        assert_eq!(form.attacks.iter().map(|it| (it.damage, it.kind.name())).collect::<Vec<_>>(), attacks);
        assert_eq!(stats.melee.is_none(), attacks.is_empty());
        assert_eq!(stats.traits.fears_holy(), row[5] == "약점 신성", "{}", form.id);
        assert_eq!(actor.is(Trait::SeesInvisible), row[5] == "+SInv", "{}", form.id);
        assert_eq!(actor.is(Trait::Kites), row[5] == "거리 유지", "{}", form.id);
        let faster: f64 = row[5].split_once('%').map_or(0.0, |(share, _)| share.parse().unwrap());
        assert_eq!(f64::from(stats.cast_time), (10_000.0 / (100.0 + faster)).round(), "{}", form.id);
        assert!(actor.is(Trait::Humanoid));

        let describe = |known: &Known| {
            let far = if SHIPPED[known.spell].min_range == 4 { "4칸" } else { "" };
            (known.spell.name(&SHIPPED), known.school.name(), if known.crisis { "위기" } else { far })
        };
        let casts = rows("casts").into_iter().filter(|casts| casts[0] == row[0]).flat_map(|casts| {
            let split = |spell: &'static str| spell.trim_end_matches(')').split_once(" (").unwrap_or((spell, ""));
            list(casts[2]).map(split).map(move |(spell, condition)| (english(spell), english(casts[1]), condition))
        });
        assert_eq!(actor.spells.iter().map(describe).collect::<Vec<_>>(), casts.collect::<Vec<_>>());
    }
}

#[test]
fn the_caravan_starts_as_the_source_says() {
    for line in Line::ALL {
        let mut stage = Stage::start("", 7);
        stage.act(Command::Begin { line, staff: None, seed: None });
        let (run, employer) = (stage.run(), &stage.run().employer);
        assert_eq!((employer.gold, employer.stats, employer.skills), (150, [8 + 4; 3], [0, 2, 2, 2, 0, 0, 0]));
        let worn: Vec<ItemId> = run.you().gear.iter().map(|item| item.kind).collect();
        assert_eq!(worn, [id("leather_armour")]);
        let pack: Vec<_> = employer.pack.iter().map(|item| (item.kind.name(&SHIPPED), item.charges)).collect();
        assert_eq!(pack, [("wand_of_heal_wounds", 3), ("pipe", 0), ("healing_flask", 1)]);
        let party: Vec<_> = run.mercenaries().map(|(_, ally)| (ally.kind.name(&SHIPPED), ally.hd)).collect();
        assert_eq!(party, [(line.name(), 5)]);
        assert!(stage.actor(stage.ally()).gear.iter().all(|item| SHIPPED.accepts(id(line.name()), item.kind).is_ok()));
    }
}

#[test]
fn every_unit_takes_or_refuses_every_item_as_the_source_says() {
    assert_eq!(rows("uses").len(), 16);
    for row in rows("uses") {
        let (allowed, mut stage) = (items(row[1]), Stage::hall(&format!("unit={} gold=100000", english(row[0]))));
        let to = stage.ally();
        for kind in SHIPPED.ids::<ItemId>() {
            let item = Item { uid: Uid(900_000 + kind.index() as u32), ..Item::plain(&SHIPPED, kind) };
            stage.run_mut().employer.pack = vec![item];
            let before = (stage.gold(), stage.run().turn, stage.actor(to).gear);
            let given = stage.try_to(Command::Gift { item: item.uid, to });
            assert_eq!(given.is_ok(), allowed.contains(&kind), "{} and {}", row[0], kind.name(&SHIPPED));
            if given.is_ok() {
                // It uses the latest gift, even a worse one.
                assert!(stage.actor(to).gear.iter().any(|worn| worn.uid == item.uid) && stage.gold() < before.0);
            } else {
                assert!(matches!(given, Err(Refusal::Gift { .. })));
                assert_eq!((stage.gold(), stage.run().turn, stage.actor(to).gear), before);
                assert_eq!(stage.run().employer.pack, [item]);
            }
        }
    }
}

#[test]
fn each_of_the_39_lists_comes_with_a_real_gift_and_each_spell_of_it_is_cast() {
    assert_eq!((rows("staff").len(), SHIPPED.staves.len()), (39, 39));
    for row in rows("staff") {
        let (staff, spells) = (english(row[1]), list(row[2]).map(english).collect::<Vec<_>>());
        let other = if staff == "staff_of_fire" { "staff_of_cold" } else { "staff_of_fire" };
        let mut given = Stage::hall(&format!("unit={} staff={other} pack={staff}", english(row[0])));
        let witch = given.ally();
        given.act(Command::Gift { item: given.item(staff).uid, to: witch });
        assert_eq!(spells_of(given.actor(witch)), spells);
        for &wanted in &spells {
            let mut stage = given.clone();
            for spell in spells.iter().filter(|&&spell| spell != wanted) {
                stage.act(Command::Allow { mercenary: witch, spell: id(spell), on: false });
            }
            let foes = [stage.foe("necromancer+hd4", 5, 0), stage.foe("zombie", 3, 0), stage.foe("orc", 2, 1)];
            [YOU, witch].into_iter().chain(foes).for_each(|actor| stage.toughen(actor));
            stage.wound(witch, 30);
            stage.until_cast(wanted);
        }
    }
}

#[test]
fn a_promoted_witch_keeps_her_old_list_until_she_is_handed_a_staff() {
    let needed = SHIPPED.xp_for_hd(10).unwrap();
    let promoted = || {
        let mut stage = Stage::hall(&format!("staff=staff_of_air hd=9 xp={} pack=robe+1,staff_of_fire", needed - 1));
        stage.foe("orc", 5, 0);
        stage.until(|event| matches!(event, Event::Promoted { .. }));
        assert_eq!(stage.run().prompt(), Some(Prompt::Rehand(stage.ally())));
        assert_eq!(stage.refusal(Command::Wait), Refusal::Prompt);
        stage
    };
    let mut stage = promoted();
    let witch = stage.ally();
    stage.act(Command::Rehand(false));
    stage.put(witch, 1, 0);
    stage.act(Command::Gift { item: stage.item("robe").uid, to: witch });
    assert_eq!((stage.actor(witch).kind, spells_of(stage.actor(witch))), (id("sorceress"), vec!["shock"]));
    stage.act(Command::Gift { item: stage.item("staff_of_fire").uid, to: witch });
    assert_eq!(spells_of(stage.actor(witch)), ["throw_flame", "bolt_of_fire"]);

    let mut stage = promoted();
    let gold = stage.gold();
    stage.act(Command::Rehand(true));
    assert_eq!((spells_of(stage.actor(witch)), stage.gold()), (vec!["lightning_bolt"], gold));
}
