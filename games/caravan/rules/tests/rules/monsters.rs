//! What each monster and unique does that others do not.

use crate::stage::*;

/// A stout employer alone with a foe, and sure hits.
fn facing(foe: &str, x: i32) -> (Stage, ActorId) {
    let mut stage = Stage::hall("line=none pack=potion_of_healing,bomb,wand_of_flame,wand_of_slow").sure();
    stage.toughen(YOU);
    let foe = stage.foe(foe, x, 0);
    (stage, foe)
}

/// A knight fights a foe, with the employer out of the way.
fn against_knight(foe: &str) -> (Stage, ActorId, ActorId) {
    let mut stage = Stage::hall("unit=knight").sure();
    let (knight, foe) = (stage.ally(), stage.foe(foe, 2, 0));
    stage.put(YOU, -2, 0);
    [YOU, knight].into_iter().for_each(|actor| stage.toughen(actor));
    (stage, knight, foe)
}

fn gains(victim: ActorId, wanted: Status) -> impl Fn(&Event) -> bool {
    move |event| matches!(event, Event::Gained { who, status } if who.id == victim && *status == wanted)
}

fn moves(mover: ActorId, wanted: Gait) -> impl Fn(&Event) -> bool {
    move |event| matches!(event, Event::Moved { who, gait, .. } if who.id == mover && *gait == wanted)
}

fn dies(victim: ActorId) -> impl Fn(&Event) -> bool {
    move |event| matches!(event, Event::Died { who, .. } if who.id == victim)
}

#[test]
fn casters_and_shooters_use_what_they_know() {
    let table = [
        ("goblin", "throw_stone"),
        ("hedge_mage", "throw_flame corona"),
        ("netter", "cast_net"),
        ("centaur", "arrow"),
        ("vampire", "invisibility"),
        ("necromancer", "pain raise_zombies"),
        ("gargoyle", "stone_arrow"),
        ("summoner", "summon_demon"),
        ("sphinx", "confuse slow"),
        ("sister_ash", "freezing_cloud"),
        ("creditor", "agony"),
    ];
    for (foe, spell) in table.into_iter().flat_map(|(foe, spells)| spells.split(' ').map(move |spell| (foe, spell))) {
        facing(foe, 6).0.until_cast(spell);
    }
}

#[test]
fn some_leave_a_status() {
    let table = [
        ("netter", Status::Netted),
        ("ghoul", Status::Festering),
        ("wraith", Status::Slow),
        ("banshee", Status::Hushed),
        ("gazer", Status::Paralysed),
        ("bloat", Status::Confused),
    ];
    table.into_iter().for_each(|(foe, status)| drop(facing(foe, 4).0.until(gains(YOU, status))));
    facing("adder", 1).0.until(|event| matches!(event, Event::Hurt { cause: Cause::Poison, .. }));
    facing("ice_beast", 1).0.until(|event| matches!(event, Event::Struck { element: Element::Cold, .. }));
}

#[test]
fn marked_attacks_fall_a_turn_later_on_their_tiles_and_can_be_stepped_out_of() {
    for (name, x) in [
        ("ogre", 1),
        ("golem", 1),
        ("barm", 1),
        ("arbalester", 5),
        ("pyromancer", 5),
        ("dragon", 1),
        ("assayer", 4),
        ("gazer", 4),
    ] {
        let (mut stage, foe) = facing(name, x);
        stage.until(|event| matches!(event, Event::Marked { .. }));
        assert!(stage.sight().marks().has(HOME), "{name}");
        let mut dodging = stage.clone();
        assert_eq!(attacks(stage.wait(1), foe), 1, "{name}");
        // A fireball's 3x3 is too wide to leave in one step.
        let way_out =
            Dir::ALL.into_iter().find(|dir| !dodging.sight().marks().has(HOME + dir.step()) && *dir != Dir::E);
        assert_eq!(way_out.is_none(), name == "pyromancer", "{name}");
        if let Some(dir) = way_out {
            let from = dodging.events.len();
            dodging.act(Command::Step(dir));
            assert_eq!(attacks(&dodging.events[from..], foe), 0, "{name}");
        }
    }
}

#[test]
fn the_fast_the_slow_and_the_rooted_cover_different_ground() {
    let covered = |name: &str| {
        let (mut stage, foe) = facing(name, 7);
        stage.actor_mut(foe).spells.clear();
        stage.wait(4);
        7 - stage.apart(YOU, foe)
    };
    assert_eq!(["jackal", "hound", "orc", "zombie", "gazer"].map(covered), [6, 6, 4, 3, 0]);
}

#[test]
fn rats_jackals_and_zombies_come_in_packs() {
    for (name, floor) in [("rat", 1), ("jackal", 1), ("zombie", 7)] {
        let has_pack = |seed| {
            let stage = Stage::start(&format!("floor={floor}"), seed);
            let all = stage.all(name);
            all.iter().any(|one| all.iter().filter(|other| other.pos.distance(one.pos) <= 1).count() >= 3)
        };
        assert!((0..10).any(has_pack), "{name}");
    }
}

#[test]
fn a_bat_hits_and_flits_and_jackals_circle() {
    let (mut stage, bat) = facing("bat", 1);
    assert_eq!((attacks(stage.wait(1), bat), stage.apart(YOU, bat)), (1, 2));
    let (mut stage, one) = facing("jackal", 1);
    let other = stage.foe("jackal", 1, 1);
    stage.wait(2);
    assert_eq!((stage.apart(one, other), stage.apart(one, YOU), stage.apart(other, YOU)), (2, 1, 1));
}

#[test]
fn thieves_steal_run_and_drop_their_takings() {
    for name in ["cutpurse", "pim"] {
        let (mut stage, thief) = facing(name, 1);
        let Event::Stole { thing, .. } = stage.until(|event| matches!(event, Event::Stole { .. }))[0] else {
            unreachable!()
        };
        match thing {
            Thing::Gold(gold) => assert_eq!((name, stage.gold()), ("cutpurse", 150 - gold)),
            _ => assert!(stage.events.iter().any(moves(thief, Gait::Blink)) && stage.run().employer.pack.len() == 6),
        }
        stage.wait(2);
        assert!(stage.apart(YOU, thief) >= 3);
        (stage.actor_mut(thief).hp, stage.actor_mut(thief).poison) = (1, 5);
        stage.wait(1);
        assert!(stage.run().floor.loot.iter().any(|loot| loot.thing == thing));
    }
}

#[test]
fn an_orc_drops_its_gear_and_its_priest_heals_it() {
    let (mut stage, _, orc) = against_knight("orc");
    let gear = stage.actor(orc).gear.iter().count();
    stage.until(dies(orc));
    assert!(gear > 0 && stage.run().floor.loot.len() == gear);
    let (mut stage, orc) = facing("orc", 3);
    stage.wound(orc, 20);
    stage.foe("orc_priest", 5, 0);
    stage.until(|event| matches!(event, Event::Healed { who, .. } if who.id == orc));
}

#[test]
fn a_hound_barks_the_far_off_awake() {
    let (mut stage, hound) = facing("hound", 2);
    let far = stage.sleeper("orc", 11, 0);
    stage.actor_mut(hound).aware = false;
    stage.until_did(Act::Barks);
    assert!(stage.actor(far).aware);
}

#[test]
fn blows_make_an_imp_blink_a_slime_split_once_and_a_skeleton_rise_once() {
    let (mut stage, _, imp) = against_knight("imp");
    stage.toughen(imp);
    stage.until(moves(imp, Gait::Blink));
    for (name, act, deaths) in [("slime+hd12", Act::Splits, 2), ("skeleton", Act::Rises, 1)] {
        let (mut stage, ..) = against_knight(name);
        let events = stage.wait(60);
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Did(_, did) if *did == act)).count(), 1);
        assert_eq!(events.iter().filter(|event| matches!(event, Event::Died { .. })).count(), deaths);
    }
}

#[test]
fn water_and_walls_stop_some_and_not_others() {
    let crosses = |name: &str, tile| {
        let (mut stage, foe) = facing(name, 6);
        stage.actor_mut(foe).spells.clear();
        stage.wait(1);
        stage.lay(tile, (2, -10), (3, 10));
        attacks(stage.wait(12), foe) > 0
    };
    assert!(["adder", "crab", "bat", "harpy", "crocodile"].into_iter().all(|name| crosses(name, Tile::Deep)));
    assert!(!crosses("orc", Tile::Deep) && !crosses("bat", Tile::Wall) && crosses("wraith", Tile::Wall));
    assert!(crosses("orc", Tile::Door) && !crosses("rat", Tile::Door));

    let (mut stage, eel) = facing("eel", 6);
    stage.lay(Tile::Deep, (4, -1), (7, 1));
    assert!(casts(stage.wait(12), "shock") > 2 && stage.actor(eel).pos.x >= at(4, 0).x);
}

#[test]
fn a_frog_leaps_a_shade_blinks_close_a_siren_pulls_and_a_crocodile_drags() {
    let (mut stage, frog) = facing("frog", 4);
    assert!(stage.wait(1).iter().any(moves(frog, Gait::Leap)) && stage.apart(YOU, frog) == 1);
    let (mut stage, shade) = facing("shade", 6);
    stage.wait(1);
    assert!(stage.apart(YOU, shade) == 1 && stage.sight().actor(shade).is_none());
    let (mut stage, _) = facing("siren", 5);
    stage.until(moves(YOU, Gait::Pulled));
    assert_eq!(stage.actor(YOU).pos, at(2, 0));
    let (mut stage, _) = facing("crocodile", 1);
    stage.lay(Tile::Shallows, (1, -1), (3, 1));
    stage.until(moves(YOU, Gait::Pulled));
    assert_eq!(stage.run().floor.tile(stage.actor(YOU).pos), Tile::Shallows);
    let (mut stage, _) = facing("siren", 5);
    stage.lay(Tile::Deep, (1, -10), (6, 10));
    assert!(casts(stage.wait(10), "siren_song") > 0 && stage.actor(YOU).pos == HOME);
}

#[test]
fn hunters_pass_a_nearer_mercenary_and_a_centaur_keeps_its_distance() {
    for (name, hunts) in [("harpy", true), ("centaur", true), ("troll", false)] {
        let (mut stage, knight, foe) = against_knight(name);
        stage.toughen(foe);
        stage.put(knight, 2, 2);
        stage.give(knight, Status::Paralysed);
        assert_eq!(hits(stage.wait(8), foe)[0].0, if hunts { YOU } else { knight }, "{name}");
    }
    let (mut stage, centaur) = facing("centaur", 1);
    stage.wait(12);
    assert!(stage.apart(YOU, centaur) >= 3);
}

#[test]
fn a_mimic_passes_for_loot_until_one_is_beside_it() {
    let (mut stage, mimic) = facing("mimic", 3);
    (stage.actor_mut(mimic).disguise, stage.actor_mut(mimic).aware) = (Some(id("plate_armour")), false);
    stage.wait(20);
    assert_eq!((stage.sight().foes().len(), stage.sight().loot().count()), (0, 1));
    (0..2).for_each(|_| stage.act(Command::Step(Dir::E)));
    assert_eq!((stage.sight().foes().len(), stage.sight().loot().count()), (1, 0));
}

#[test]
fn a_troll_regrows_unless_burnt_and_a_vampire_feeds() {
    let regrows = |events: &[Event]| events.iter().any(|event| matches!(event, Event::Healed { .. }));
    let (mut stage, troll) = facing("troll", 5);
    stage.wound(troll, 70);
    assert!(regrows(stage.wait(1)));
    stage.apply("wand_of_flame", Target::Tile(stage.actor(troll).pos));
    assert!(stage.actor(troll).has(Status::Burnt) && !regrows(stage.wait(3)));
    let (mut stage, vampire) = facing("vampire", 1);
    stage.actor_mut(vampire).spells.clear();
    stage.wound(vampire, 20);
    assert!(regrows(stage.wait(5)));
}

#[test]
fn a_mummys_death_terrifies_its_killer() {
    let (mut stage, knight, mummy) = against_knight("mummy");
    assert!(stage.until(dies(mummy)).iter().any(gains(knight, Status::Afraid)));
    stage.foe("rat", 2, 0);
    assert_eq!(attacks(stage.wait(1), knight), 0);
}

#[test]
fn a_stalker_is_never_seen_but_leaves_a_marker_where_it_struck() {
    let (mut stage, _) = facing("stalker", 1);
    stage.wait(1);
    assert!(stage.sight().foes().is_empty() && stage.sight().markers().eq([at(1, 0)]));
    assert!(stage.events.iter().any(|event| matches!(event, Event::Struck { by, .. } if !by.seen)));
    let (mut stage, _, stalker) = against_knight("stalker");
    stage.wait(40);
    assert!(!stage.is_here(stalker));
}

#[test]
fn a_warden_blocks_for_its_neighbours() {
    let (mut stage, _, orc) = against_knight("orc");
    stage.toughen(orc);
    let warden = stage.dummy("warden", 3, 0);
    assert!(
        matches!(stage.until_did(Act::Covers)[..], [Event::Did(who, _), Event::Struck { landing: Landing::Blocked, .. }, ..] if who.id == warden)
    );
}

#[test]
fn a_manticore_volleys_at_three_and_a_reaver_cleaves() {
    let mut stage = Stage::hall("unit=knight party=knight,knight").sure();
    stage.order(Order::Hold(HOME));
    let manticore = stage.foe("manticore", 6, 0);
    assert_eq!(attacks(&stage.until_cast("volley"), manticore), 3);
    let (mut stage, _, _) = against_knight("reaver");
    stage.put(YOU, 1, 1);
    stage.until(|event| matches!(event, Event::Struck { blow: Blow::Cleave, .. }));
}

#[test]
fn a_templar_smites_the_unholy_and_heals_itself() {
    let top = |unit: &str| {
        let mut stage = Stage::hall(&format!("unit={unit}"));
        let templar = stage.foe("templar", 2, 0);
        stage.sight().odds(stage.actor(templar), stage.actor(stage.ally())).top_damage
    };
    assert_eq!(top("death_knight"), top("paladin") * (100 + SHIPPED.combat.holy) / 100);
    let (mut stage, templar) = facing("templar", 3);
    stage.wound(templar, 40);
    stage.until_cast("minor_healing");
}

#[test]
fn a_golem_shrugs_off_hexes_and_a_crab_has_a_shell() {
    let (mut stage, golem) = facing("golem", 5);
    stage.apply("wand_of_slow", Target::Tile(at(5, 0)));
    assert!(
        stage.events.iter().any(|event| matches!(event, Event::Struck { landing: Landing::Immune, .. }))
            && !stage.actor(golem).has(Status::Slow)
    );
    let (crab, netter) = (stage.foe("crab", 4, 4), stage.foe("netter", 4, -4));
    assert_eq!(stage.actor(crab).stats.ac, stage.actor(netter).stats.ac + SHIPPED.bestiary.armoured_ac);
}

#[test]
fn barm_stands_on_the_stairs_until_paid_or_crossed() {
    let mut stage = Stage::start("line=soldier floor=3", 1);
    let (barm, stairs) = (stage.all("barm")[0].id, stage.run().floor.down.unwrap());
    assert_eq!(stage.actor(barm).pos, stairs);
    stage.run_mut().floor.actors.retain(|actor| actor.side == Side::Party || actor.id == barm);
    stage.actor_mut(YOU).pos = stairs + pos(1, 0);
    stage.rebuild();
    assert_eq!(attacks(stage.wait(40), barm), 0);
    assert!(stage.events.iter().any(|event| matches!(event, Event::Did(_, Act::Demands))));
    let mut crossed = stage.clone();
    crossed.act(Command::Attack(barm));
    assert!(crossed.actor(barm).aware);
    stage.act(Command::PayToll);
    assert_eq!((stage.gold(), stage.is_here(barm)), (150 - SHIPPED.bestiary.toll, false));
}

#[test]
fn mother_brine_sends_waves_and_calls_eels() {
    let (mut stage, _) = facing("mother_brine", 7);
    stage.lay(Tile::Shallows, (4, -2), (8, 2));
    stage.until_cast("primal_wave");
    assert!(!stage.all("eel").is_empty());
}

#[test]
fn the_creditor_opens_coffins() {
    let (mut stage, _) = facing("creditor", 6);
    stage.lay(Tile::Coffin, (4, 3), (4, 3));
    stage.until_did(Act::Emerges);
    assert_eq!((stage.run().floor.tile(at(4, 3)), stage.all("skeleton").len()), (Tile::OpenCoffin, 1));
}

#[test]
fn the_assayer_wakes_two_golems_at_half_once() {
    let (mut stage, _, assayer) = against_knight("assayer");
    stage.actor_mut(assayer).spells.clear();
    stage.until_cast("wake_golems");
    assert!(stage.actor(assayer).is_below(51) && stage.all("golem").len() == 2);
    assert_eq!(casts(stage.wait(30), "wake_golems"), 0);
}

#[test]
fn the_surviving_twin_hastes_and_oll_mirrors_in_a_crisis() {
    let (mut stage, _, one) = against_knight("twin_fangs");
    let other = stage.dummy("twin_fangs", 5, 4);
    assert!(stage.until(dies(one)).iter().any(gains(other, Status::Haste)));
    let (mut stage, knight, oll) = against_knight("deserter_oll");
    stage.toughen(oll);
    assert_eq!(casts(stage.wait(5), "injury_mirror"), 0);
    stage.wound(oll, 30);
    stage.until(|event| matches!(event, Event::Hurt { who, cause: Cause::Mirror, .. } if who.id == knight));
}

#[test]
fn every_monster_is_named_in_a_test_here() {
    let is_tested = |row: &&Monster| {
        ["\"", "+"].iter().any(|end| include_str!("monsters.rs").contains(&format!("\"{}{end}", row.id)))
    };
    assert_eq!([&SHIPPED.monsters, &SHIPPED.uniques].map(|rows| rows.iter().filter(is_tested).count()), [47, 8]);
}
