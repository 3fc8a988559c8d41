//! Blows, weapons, stealth and terrain.

use crate::stage::*;

/// The hits of a mercenary on a foe beside it that has `ac`.
fn pummel(unit: &str, foe: &str, ac: i32) -> Vec<(ActorId, i32)> {
    let mut stage = Stage::hall(&format!("line=none party={unit}")).sure();
    let (me, foe) = (stage.ally(), stage.dummy(foe, 2, 0));
    stage.toughen(me);
    stage.actor_mut(me).spells.clear();
    stage.actor_mut(foe).stats.ac = ac;
    stage.give(foe, Status::Paralysed);
    hits(stage.wait(290), me)
}

#[test]
fn blows_land_as_often_as_the_odds_say_both_ways() {
    let mut stage = Stage::hall("unit=soldier");
    let (me, foe) = (stage.ally(), stage.foe("harpy+hd8", 2, 0));
    stage.put(YOU, -9, 0);
    stage.order(Order::Hold(at(1, 0)));
    stage.content.dungeon.wanderer_every = 100_000;
    [me, foe].into_iter().for_each(|actor| stage.toughen(actor));
    // Accuracy 5 + 0 for a flail, against the harpy's EV.
    let wanted = 75 + 3 * (5 - stage.actor(foe).stats.ev);
    assert_eq!(stage.sight().odds(stage.actor(me), stage.actor(foe)).melee, Some(wanted));
    let events = stage.wait(1000).to_vec();
    for (by, on) in [(me, foe), (foe, me)] {
        let odds = stage.sight().odds(stage.actor(by), stage.actor(on));
        assert_near(
            100.0 * hits(&events, by).len() as f64 / attacks(&events, by) as f64,
            odds.melee.unwrap().into(),
            0.1,
        );
        assert_eq!(
            hits(&events, by).iter().map(|&(_, damage)| damage).max().map(|top| top <= odds.top_damage),
            Some(true)
        );
    }
}

#[test]
fn damage_and_time_follow_the_formulas() {
    // A knight's 1d16, and a flail's 1d((10 + 2) x 20 / 15), in 50 + 5 x 14 of time.
    let blows = pummel("knight+flail+2", "gazer", 0);
    assert_near(mean(&blows), 8.5 + 8.5, 0.06);
    assert_eq!(blows.len(), 29_000_usize.div_ceil(120));
    assert_eq!(pummel("knight+flail+speed", "gazer", 0).len(), 29_000_usize.div_ceil(96));
    // A mace meets half of the AC that a sword does.
    assert_near(mean(&pummel("paladin+morningstar", "gazer", 16)), 14.5 + 11.0 - 4.0, 0.08);
    assert_near(mean(&pummel("paladin+eudemon_blade", "gazer", 16)), 14.5 + 11.0 - 7.7, 0.08);
}

#[test]
fn brands_add_to_those_who_fear_them() {
    let plain = mean(&pummel("knight", "gazer", 0));
    assert_near(mean(&pummel("knight+flail+holy", "zombie", 0)), plain * 1.72, 0.08);
    assert_near(mean(&pummel("knight+flail+holy", "gazer", 0)), plain, 0.08);
    assert_near(mean(&pummel("knight+flail+flaming", "gazer", 0)), plain * 1.22, 0.08);
    assert_near(mean(&pummel("paladin", "imp+hd3", 0)) / mean(&pummel("paladin", "gazer", 0)), 1.72, 0.15);
    for (foe, feeds) in [("gazer", true), ("zombie", false)] {
        let mut stage = Stage::hall("unit=death_knight").sure();
        stage.dummy(foe, 2, 0);
        stage.wound(stage.ally(), 70);
        assert_eq!(stage.wait(3).iter().any(|event| matches!(event, Event::Healed { .. })), feeds);
    }
}

#[test]
fn axes_cleave_polearms_reach_over_friends_and_long_blades_riposte() {
    let is = |wanted: Blow| move |event: &Event| matches!(event, Event::Struck { blow, .. } if *blow == wanted);
    let mut stage = Stage::hall("unit=knight gear=war_axe");
    [(2, 0), (2, 1)].into_iter().for_each(|(x, y)| assert!(stage.dummy("gazer", x, y) != YOU));
    assert!(stage.wait(1).iter().any(is(Blow::Cleave)));

    let mut stage = Stage::hall("unit=knight gear=glaive").sure();
    let (me, foe) = (stage.ally(), stage.dummy("gazer", -1, 0));
    assert_eq!((hits(stage.wait(1), me)[0].0, stage.actor(me).pos), (foe, at(1, 0)));

    let mut stage = Stage::hall("unit=knight gear=long_sword");
    let rat = stage.foe("rat", 2, 0);
    [rat, stage.ally()].into_iter().for_each(|actor| stage.toughen(actor));
    stage.until(is(Blow::Riposte));
}

#[test]
fn a_shield_is_idle_beside_a_two_handed_weapon_or_after_a_two_handed_shot() {
    let block = |text: &str| loadout::group(&SHIPPED, text).unwrap().actor.stats.block;
    assert_eq!(["knight+kite_shield", "knight+kite_shield+great_sword", "knight+lajatang"].map(block), [22, 0, 10]);
    let mut stage = Stage::hall("unit=chieftain gear=longbow,tower_shield");
    let (me, foe) = (stage.ally(), stage.dummy("troll", 6, 0));
    stage.actor_mut(me).spells.clear();
    let chance = |stage: &Stage| stage.sight().odds(stage.actor(foe), stage.actor(me)).melee.unwrap();
    let before = chance(&stage);
    stage.until(|event| matches!(event, Event::Struck { blow: Blow::Shot, .. }));
    assert!(chance(&stage) > before + 15);
}

#[test]
fn kobolds_stab_sleepers_fourfold_and_the_distracted_twofold_and_the_cleaner_strikes_twice() {
    let first_blows = |unit: &str, scene: &dyn Fn(&mut Stage) -> ActorId| {
        let mut stage = Stage::hall(&format!("unit={unit}"));
        let me = stage.ally();
        stage.actor_mut(me).spells.clear();
        stage.toughen(YOU);
        let foe = scene(&mut stage);
        stage.toughen(foe);
        stage.order(Order::Attack(foe));
        let mine = |event: &Event| {
            if let Event::Struck { by, blow, .. } = event { (by.id == me).then_some(*blow) } else { None }
        };
        stage.until(|event| mine(event).is_some()).iter().filter_map(mine).collect::<Vec<_>>()
    };
    let at_employer = |stage: &mut Stage| {
        stage.put(stage.ally(), 3, 0);
        stage.foe("orc", -1, 0)
    };
    let asleep = |stage: &mut Stage| stage.sleeper("orc", 2, 0);
    assert_eq!(first_blows("brigand", &asleep), [Blow::Stab(4)]);
    assert_eq!(first_blows("soldier", &asleep), [Blow::Melee]);
    assert_eq!(first_blows("brigand", &at_employer), [Blow::Stab(2)]);
    assert_eq!(first_blows("cleaner", &|stage| stage.foe("orc", 2, 0)), [Blow::Melee; 2]);
}

#[test]
fn sleepers_notice_the_near_and_the_heavy_sooner() {
    let noticed = |pairs: &str, x: i32| {
        let wakes = |&seed: &u64| {
            let mut stage = Stage::hall_of(pairs, seed);
            stage.put(YOU, -12, 0);
            stage.order(Order::Hold(at(1, 0)));
            let foe = stage.sleeper("orc", 1 + x, 0);
            stage.wait(1);
            stage.actor(foe).aware
        };
        (0..200).filter(wakes).count() as f64 / 2.0
    };
    // 45 - 3 x stealth - 3 x distance, where armour takes ER/4 off stealth.
    assert_near(noticed("unit=soldier", 2), 39.0, 0.25);
    assert_near(noticed("unit=soldier", 7), 24.0, 0.3);
    assert!(noticed("unit=cleaner", 4) < 8.0 && noticed("unit=soldier", 8) == 0.0);
}

#[test]
fn shallows_slow_walkers_and_speed_merfolk_and_the_deep_bars_walkers() {
    let covered = |unit: &str, tile| {
        let mut stage = Stage::hall(&format!("unit={unit}"));
        stage.lay(tile, (2, -10), (19, 10));
        stage.order(Order::Hold(at(22, 0)));
        stage.wait(6);
        stage.actor(stage.ally()).pos.x - at(1, 0).x
    };
    assert_eq!(
        [covered("soldier", Tile::Floor), covered("soldier", Tile::Shallows), covered("soldier", Tile::Deep)],
        [6, 4, 0]
    );
    assert_eq!([covered("skald", Tile::Shallows), covered("skald", Tile::Deep)], [10, 10]);
    let mut stage = Stage::hall("unit=skald");
    stage.lay(Tile::Deep, (1, -1), (3, 1));
    assert_eq!(stage.refusal(Command::Step(Dir::E)), Refusal::DeepWater);
    let me = stage.ally();
    stage.order(Order::Hold(at(1, 0)));
    (stage.actor_mut(me).hp, stage.actor_mut(me).poison) = (1, 9);
    stage.wait(1);
    let floor = &stage.run().floor;
    assert!(floor.loot.len() == 2 && floor.loot.iter().all(|loot| floor.tile(loot.pos) == Tile::Floor));
}

#[test]
fn poison_runs_down_and_paralysis_is_short_and_followed_by_immunity() {
    let mut stage = Stage::hall("line=none").sure();
    stage.toughen(YOU);
    stage.actor_mut(YOU).poison = 5;
    let toll = |event: &Event| if let Event::Hurt { damage, .. } = event { Some(*damage) } else { None };
    assert_eq!(stage.wait(8).iter().filter_map(toll).collect::<Vec<_>>(), [3, 3, 2, 2, 1]);
    [-3, 0, 3].into_iter().for_each(|y| assert!(stage.foe("gazer", 4, y) != YOU));
    stage.wait(40);
    let turns_of = |wanted: fn(&Event) -> bool| {
        stage.run().log.iter().filter(move |(_, event)| wanted(event)).map(|&(turn, _)| turn)
    };
    let gained = turns_of(|event| matches!(event, Event::Gained { .. }));
    let lost: Vec<u32> = turns_of(|event| matches!(event, Event::Lost { status: Status::Paralysed, .. })).collect();
    assert!(lost.len() >= 2);
    for turn in gained {
        assert!(
            lost.iter().any(|&end| (turn..=turn + 3).contains(&end))
                && !lost.iter().any(|&end| (end..end + 10).contains(&turn))
        );
    }
}
