use std::collections::BTreeSet;

use caravan_rules::rays::{Ray, field_of_view};
use madang_core::Rng;

use crate::stage::*;

fn floor(seed: u64, depth: i32, line: &str) -> Run {
    Caravan::start(&SHIPPED, Profile::default(), &setup(&format!("floor={depth} line={line}")), seed)
        .unwrap()
        .run
        .unwrap()
}

/// A search of the test's own, tile by tile: no swimming, no digging, no traps.
fn reachable(floor: &Floor) -> Mask {
    use Tile::*;
    let (mut reached, mut rim) = (Mask::of(floor.up), vec![floor.up]);
    while let Some(here) = rim.pop() {
        for next in here.neighbours() {
            let is_open = matches!(
                floor.tile(next),
                Floor | Door | Shallows | Bridge | StairsDown | Shop | Pedestal | OpenCoffin
            );
            if is_open && !reached.has(next) {
                reached.set(next, true);
                rim.push(next);
            }
        }
    }
    reached
}

fn check_floors(seeds: std::ops::Range<u64>) {
    for (seed, depth) in seeds.flat_map(|seed| (1..=12).map(move |depth| (seed, depth))) {
        let run = floor(seed, depth, Line::ALL[seed as usize % 5].name());
        let (floor, rules) = (&run.floor, SHIPPED.floor(depth));
        let (reached, place) = (reachable(floor), format!("seed {seed}, floor {depth}"));
        let count = |wanted: &dyn Fn(Tile) -> bool| Pos::all().filter(|&place| wanted(floor.tile(place))).count();
        assert_eq!(reached, floor.map.safe(), "{place}");
        assert_eq!((count(&|it| it == Tile::StairsUp), floor.tile(floor.up)), (1, Tile::StairsUp), "{place}");
        assert_eq!(floor.down.map(|down| floor.tile(down)), (depth < 12).then_some(Tile::StairsDown), "{place}");
        assert_eq!(
            floor.shop.as_ref().is_some_and(|shop| reached.has(shop.pos)),
            [2, 4, 6, 8, 10].contains(&depth),
            "{place}"
        );
        assert!(floor.loot.iter().all(|loot| reached.has(loot.pos)), "{place}");
        assert!(floor.captive.iter().all(|captive| reached.grown().has(captive.pos)), "{place}");
        assert_eq!(floor.loot.iter().any(|loot| loot.thing == Thing::Orb), depth == 12, "{place}");
        assert!(depth < 12 || count(&|it| it == Tile::Shaft) == 0, "{place}");
        if (4..=6).contains(&depth) {
            let share = count(&Tile::is_water) * 100 / count(&|it| it.is_walkable() || it.is_water());
            assert!(count(&|it| it == Tile::Deep) > 0 && (25..=35).contains(&share), "{place}: {share}% water");
        }
        let gold: i32 = floor.loot.iter().map(|loot| if let Thing::Gold(gold) = loot.thing { gold } else { 0 }).sum();
        assert_eq!(gold, rules.gold, "{place}");
        let monsters = || floor.actors.iter().filter(|actor| SHIPPED[actor.kind].family == Family::Monster);
        let buried = if floor.theme == Theme::Crypt { SHIPPED.dungeon.filled_coffins } else { 0 };
        assert!((rules.monsters - buried..=rules.monsters).contains(&(monsters().count() as i32)), "{place}");
        assert!(monsters().all(|monster| monster.hd <= depth + 1), "{place}");
        assert_eq!(
            floor.actors.iter().map(|actor| actor.pos).collect::<BTreeSet<_>>().len(),
            floor.actors.len(),
            "{place}"
        );
        assert!(floor.vaults.iter().any(|placed| SHIPPED[placed.vault].kind <= VaultKind::Cage), "{place}");
    }
}

#[test]
fn floors_are_whole_and_hold_what_they_should() {
    check_floors(0..100);
}

#[test]
#[ignore = "60,000 floors"]
fn floors_are_whole_on_5000_seeds() {
    check_floors(0..5000);
}

#[test]
fn every_monster_unique_and_vault_turns_up_and_nothing_single_comes_twice() {
    let (mut kinds, mut vaults) = (BTreeSet::new(), BTreeSet::new());
    for seed in 0..40 {
        let line = if seed % 2 == 0 { "witch" } else { "soldier" };
        let floors: Vec<Floor> = (1..=12).map(|depth| floor(seed, depth, line).floor).collect();
        let foes = || floors.iter().flat_map(|floor| &floor.actors).filter(|actor| actor.side == Side::Foe);
        kinds.extend(foes().map(|foe| foe.kind));
        vaults.extend(floors.iter().flat_map(|floor| &floor.vaults).map(|placed| placed.vault));
        assert_eq!(
            foes().filter(|foe| foe.is(Trait::Unique)).map(|foe| foe.kind).collect::<BTreeSet<_>>().len(),
            4 + 2
        );
        assert!(floors.iter().filter(|floor| floor.captive.is_some()).count() <= 1);
        let artefact = |depth, loot: &Loot| match loot.thing {
            Thing::Item(item) if SHIPPED[item.kind].artefact => Some((depth, item.kind)),
            _ => None,
        };
        let artefacts: Vec<_> =
            floors.iter().flat_map(|it| it.loot.iter().filter_map(|loot| artefact(it.depth, loot))).collect();
        match artefacts[..] {
            [(5, one), (8, other)] => assert!(line == "witch" && one != other),
            _ => assert_eq!((line, artefacts.len()), ("soldier", 1)),
        }
    }
    assert_eq!(kinds.len(), 47 + 8);
    assert_eq!(vaults.len(), SHIPPED.vaults.len());
    assert!(SHIPPED.vaults.iter().filter(|vault| vault.kind < VaultKind::Cage).count() >= 24);
}

#[test]
fn the_first_floor_holds_an_upgrade_for_the_first_mercenary() {
    for (seed, line) in (0..100).zip(Line::ALL.into_iter().cycle()) {
        let stage = Stage::start(&format!("line={}", line.name()), seed);
        let (sight, ally) = (stage.sight(), stage.actor(stage.ally()));
        let is_upgrade = |loot: &Loot| {
            let Thing::Item(item) = loot.thing else { return false };
            sight.preview_gift(&item, ally).is_ok_and(|Preview { before, after, .. }| {
                after.damage() > before.damage()
                    || after.ac + after.ev > before.ac + before.ev
                    || after.block > before.block
            })
        };
        assert!(stage.run().floor.loot.iter().any(is_upgrade), "seed {seed}");
    }
}

#[test]
fn a_floor_is_the_same_however_it_is_reached() {
    let mut stage = Stage::start("line=skald floor=4 at=down empty=true", 9);
    stage.wait(30);
    stage.act(Command::Stairs);
    let direct = floor(9, 5, "skald").floor;
    let loot = |floor: &Floor| floor.loot.iter().map(|loot| loot.pos).collect::<Vec<_>>();
    assert_eq!((stage.run().floor.map.safe(), loot(&stage.run().floor)), (direct.map.safe(), loot(&direct)));
}

#[test]
fn sight_is_symmetric_reaches_seven_and_is_the_line_of_fire() {
    let mut dice = Rng::stream(1, "walls");
    for density in [0.0, 0.1, 0.25] {
        let walls: Mask = Pos::all().filter(|_| dice.chance(density)).collect();
        for from in Pos::all().step_by(23) {
            let seen = field_of_view(from, &walls);
            for to in from.within(9) {
                let is_clear = |a: Pos, b: Pos| a.distance(b) <= 7 && Ray::clear(a, b, &walls).is_some();
                assert_eq!([is_clear(from, to), is_clear(to, from)], [seen.has(to); 2], "{from:?} and {to:?}");
                assert!(density > 0.0 || seen.has(to) == (from.distance(to) <= 7));
            }
        }
    }
    assert!(!field_of_view(HOME, &Mask::of(at(1, 0))).has(at(2, 0)));
}
