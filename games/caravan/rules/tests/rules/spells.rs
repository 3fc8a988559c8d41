//! The effect of each of the 53 spells, cast by the AI.

use crate::stage::*;

/// A mercenary east of the employer that knows one spell, with sure hits and hexes. Both outlast the scene.
fn caster(unit: &str, spell: &str) -> (Stage, ActorId) {
    let mut stage = Stage::hall(&format!("unit={unit}")).sure();
    let (me, spell) = (stage.ally(), id::<SpellId>(spell));
    let own = stage.actor(me).spells.iter().find(|known| known.spell == spell).copied();
    let Spell { crisis, cooldown, .. } = SHIPPED[spell];
    let taught = Known { spell, school: School::Wizard, crisis, marked: false, cooldown, wait: 0, enabled: true };
    stage.actor_mut(me).spells = vec![own.unwrap_or(taught)];
    stage.order(Order::Hold(at(1, 0)));
    [YOU, me].into_iter().for_each(|actor| stage.toughen(actor));
    (stage, me)
}

/// The hits of 150 turns of a sorceress's `spell` on one foe three tiles off.
fn barrage(spell: &str, foe: &str) -> Vec<(ActorId, i32)> {
    let (mut stage, me) = caster("sorceress", spell);
    let foe = stage.dummy(foe, 4, 0);
    stage.actor_mut(me).spells[0].cooldown = 0;
    stage.actor_mut(foe).stats.ac = 0;
    hits(stage.wait(150), me)
}

fn struck(events: &[Event], by: ActorId) -> Vec<ActorId> {
    hits(events, by).into_iter().map(|(target, _)| target).collect()
}

#[test]
fn each_damaging_spell_rolls_its_dice_and_its_element_is_resisted() {
    let table = [
        ("throw_flame bolt_of_fire fireball", "dragon", 0.25),
        ("throw_frost bolt_of_cold", "ice_beast", 0.25),
        ("shock lightning_bolt chain_lightning", "eel", 0.25),
        ("poison_arrow", "adder", 0.6),
        ("sandblast stone_arrow iron_shot sting magic_dart dazzling_spray pain", "orc", 1.0),
    ];
    for (spells, resister, share) in table {
        for name in spells.split(' ') {
            let spell = &SHIPPED[id::<SpellId>(name)];
            let (sides, plain) = (spell.amount.at(10), barrage(name, "hound"));
            assert!(plain.iter().all(|&(_, damage)| (spell.dice..=spell.dice * sides).contains(&damage)), "{name}");
            let wanted = f64::from(spell.dice * (sides + 1)) / 2.0;
            assert_near(mean(&plain), wanted, 0.15);
            assert_near(mean(&barrage(name, resister)) + 0.4, wanted * share, 0.2);
        }
    }
    assert!(mean(&barrage("throw_flame", "mummy")) > 1.3 * mean(&barrage("throw_flame", "hound")));
}

#[test]
fn no_spell_is_wasted_on_the_immune_and_the_witch_says_so() {
    for (spell, foe) in
        [("pain", "zombie"), ("agony", "zombie"), ("dispel_undead", "orc"), ("venom_bolt", "adder"), ("slow", "golem")]
    {
        let (mut stage, me) = caster("sorceress", spell);
        stage.order(Order::Follow);
        stage.dummy(foe, 4, 0);
        assert_eq!(casts(stage.wait(10), spell), 0);
        assert_eq!(stage.actor(me).intent(), Some(Intent::Stumped));
        assert_eq!(stage.events.iter().filter(|event| matches!(event, Event::Did(_, Act::Stumped))).count(), 1);
    }
    assert!(mean(&barrage("dispel_undead", "zombie")) > 10.0);
}

#[test]
fn ac_counts_twice_against_sand_half_against_lightning_and_not_against_hexes() {
    for (name, counted) in [("sandblast", 2.0), ("stone_arrow", 1.0), ("lightning_bolt", 0.5), ("pain", 0.0)] {
        let (mut stage, me) = caster("archmage", name);
        let foe = stage.dummy("hound", 4, 0);
        stage.actor_mut(foe).stats.ac = 6;
        let spell = &SHIPPED[id::<SpellId>(name)];
        let wanted = f64::from(spell.dice * (spell.amount.at(15) + 1)) / 2.0 - 3.0 * counted;
        assert_near(mean(&hits(stage.wait(290), me)), wanted, 0.08);
    }
}

#[test]
fn bolts_pierce_every_foe_in_line_and_pass_through_friends() {
    for name in ["bolt_of_fire", "bolt_of_cold", "shock", "lightning_bolt", "venom_bolt"] {
        let (mut stage, me) = caster("sorceress", name);
        stage.put(YOU, 2, 0);
        let foes = [stage.dummy("orc", 4, 0), stage.dummy("orc", 6, 0)];
        assert_eq!(struck(&stage.until_cast(name), me), foes, "{name}");
    }
}

#[test]
fn lightning_rebounds_once_from_a_wall_and_wakes_the_far_off() {
    let (mut stage, me) = caster("sorceress", "lightning_bolt");
    stage.lay(Tile::Wall, (5, -1), (5, 1));
    let (foe, far) = (stage.dummy("orc", 4, 0), stage.sleeper("orc", 13, 0));
    assert_eq!(struck(&stage.until_cast("lightning_bolt"), me), [foe, foe]);
    assert!(stage.actor(far).aware);
}

#[test]
fn blasts_chains_and_sprays_strike_whom_their_shapes_hold() {
    let scene = |name: &str, places: &[(i32, i32)]| {
        let (mut stage, me) = caster("archmage", name);
        places.iter().for_each(|&(x, y)| assert!(stage.dummy("orc", x, y) != me));
        let events = stage.until_cast(name);
        (struck(&events, me).len(), stage)
    };
    assert_eq!(scene("fireball", &[(4, -1), (5, 0), (6, 1), (5, 4)]).0, 3);
    assert_eq!(scene("chain_lightning", &[(7, 0), (10, 0), (13, 0), (16, 0), (19, 0), (22, 0)]).0, 5);
    assert_eq!(scene("chain_lightning", &[(7, 0), (11, 0)]).0, 1);
    assert_eq!(scene("dazzling_spray", &[(4, -3), (5, 0), (4, 3), (-4, 0)]).0, 3);
    let (count, stage) = scene("mystic_blast", &[(3, 0), (1, 2), (5, 4)]);
    assert_eq!((count, stage.run().record.friendly_damage), (2, 0));
}

#[test]
fn force_knocks_back_all_but_the_stone_skinned() {
    for (name, tiles) in [("force_lance", 1), ("mystic_blast", 2)] {
        for is_stone in [false, true] {
            let (mut stage, _) = caster("archmage", name);
            let foe = stage.foe("troll", 3, 0);
            stage.toughen(foe);
            stage.give(foe, Status::Paralysed);
            is_stone.then(|| stage.give(foe, Status::Stoneskin));
            stage.until_cast(name);
            assert_eq!(stage.actor(foe).pos, at(if is_stone { 3 } else { 3 + tiles }, 0));
        }
    }
}

#[test]
fn hexes_and_riders_leave_their_statuses() {
    let table = [
        ("corona", Status::Corona),
        ("slow", Status::Slow),
        ("confuse", Status::Confused),
        ("throw_frost", Status::Chilled),
        ("bolt_of_cold", Status::Chilled),
        ("dazzling_spray", Status::Blind),
        ("mephitic_cloud", Status::Confused),
    ];
    for (name, wanted) in table {
        let (mut stage, _) = caster("sorceress", name);
        let foe = stage.dummy("orc", 4, 0);
        stage.until(|event| matches!(event, Event::Gained { who, status } if who.id == foe && *status == wanted));
    }
    for name in ["sting", "venom_bolt", "poison_arrow", "toxic_radiance"] {
        let (mut stage, _) = caster("sorceress", name);
        let foe = stage.dummy("orc", 4, 0);
        stage.until(|event| matches!(event, Event::Hurt { who, cause: Cause::Poison, .. } if who.id == foe));
        assert_eq!(stage.actor(YOU).poison, 0);
    }
}

#[test]
fn corona_lights_up_the_unseen_and_lowers_ev() {
    let (mut stage, me) = caster("shaman", "corona");
    stage.content = PINNED.clone();
    stage.content.combat.hex_least = 95;
    let foe = stage.foe("stalker", 2, 0);
    stage.toughen(foe);
    assert!(stage.sight().actor(foe).is_none());
    let chance = |stage: &Stage| stage.sight().odds(stage.actor(me), stage.actor(foe)).melee.unwrap();
    let before = chance(&stage);
    stage.until(|event| matches!(event, Event::Gained { status: Status::Corona, .. }));
    assert!(stage.sight().actor(foe).is_some() && chance(&stage) > before + SHIPPED.combat.unseen_penalty);
}

#[test]
fn strip_resistance_halves_mr() {
    let mut stage = Stage::hall("unit=ritualist");
    let (me, foe) = (stage.ally(), stage.dummy("dragon", 5, 0));
    let (mr, plain) = (stage.actor(foe).stats.mr.unwrap(), SHIPPED.combat.hex.at(10));
    stage.act(Command::Allow { mercenary: me, spell: id("heal_other"), on: false });
    stage.actor_mut(me).spells[0].wait = 9;
    stage.act(Command::Stop);
    assert_eq!(stage.sight().odds(stage.actor(me), stage.actor(foe)).hex, Some(plain - mr));
    stage.until_cast("strip_resistance");
    assert_eq!(stage.sight().odds(stage.actor(me), stage.actor(foe)).hex, Some(plain - mr / 2));
}

#[test]
fn haste_makes_actions_take_66_per_cent_and_slow_150() {
    let blows = |status: Option<Status>| {
        let mut stage = Stage::hall("line=none");
        let foe = stage.foe("orc+bare", 1, 0);
        stage.toughen(YOU);
        status.into_iter().for_each(|status| stage.give(foe, status));
        attacks(stage.wait(66), foe)
    };
    assert_eq!([None, Some(Status::Haste), Some(Status::Slow)].map(blows), [66, 100, 44]);
    let (mut stage, me) = caster("chieftain", "haste");
    stage.dummy("orc", 4, 0);
    stage.until_cast("haste");
    assert!(stage.actor(me).has(Status::Haste));
    let (mut stage, me) = caster("chieftain", "haste_other");
    stage.dummy("orc", 4, 0);
    stage.until_cast("haste_other");
    assert!(stage.actor(YOU).has(Status::Haste) && !stage.actor(me).has(Status::Haste));
}

#[test]
fn healing_goes_to_another_or_to_oneself_and_a_gnoll_waits_for_a_crisis() {
    let healed = |unit: &str, spell: &str, patient: Option<ActorId>, share: i32| {
        let (mut stage, me) = caster(unit, spell);
        let patient = patient.unwrap_or(me);
        stage.wound(patient, share);
        stage.wait(1).iter().any(
            |event| matches!(event, Event::Healed { who, amount, quiet: false } if who.id == patient && *amount >= 2),
        )
    };
    assert!(healed("shaman", "heal_other", Some(YOU), 50) && !healed("shaman", "heal_other", None, 10));
    assert!(healed("shaman", "minor_healing", None, 34) && !healed("shaman", "minor_healing", None, 35));
    assert!(healed("paladin", "minor_healing", None, 60) && !healed("paladin", "minor_healing", Some(YOU), 10));

    let (mut stage, me) = caster("skald", "regeneration");
    stage.dummy("orc", 4, 0);
    stage.wound(me, 40);
    stage.until_cast("regeneration");
    assert!(stage.wait(5).iter().filter(|event| matches!(event, Event::Healed { quiet: true, .. })).count() == 5);
}

#[test]
fn injury_mirror_deals_all_damage_taken_to_its_source_and_only_in_a_crisis() {
    let (mut stage, me) = caster("death_knight", "injury_mirror");
    stage.put(YOU, -5, 0);
    let foe = stage.foe("golem", 2, 0);
    stage.actor_mut(foe).spells.clear();
    stage.toughen(foe);
    assert_eq!(casts(stage.wait(10), "injury_mirror"), 0);
    stage.wound(me, 30);
    stage.until_cast("injury_mirror");
    stage.give(foe, Status::Mirror);
    let events = stage.wait(4).to_vec();
    let mirrored = |victim| -> i32 {
        let each = |event: &Event| match event {
            Event::Hurt { who, damage, cause: Cause::Mirror } if who.id == victim => *damage,
            _ => 0,
        };
        events.iter().map(each).sum()
    };
    let dealt = |by| hits(&events, by).iter().map(|&(_, damage)| damage).sum::<i32>();
    assert!(dealt(foe) > 0);
    // With a mirror on each side, neither mirrors the other's.
    assert_eq!((mirrored(foe), mirrored(me)), (dealt(foe), dealt(me)));
}

#[test]
fn deaths_door_stops_all_damage_and_healing() {
    let (mut stage, me) = caster("archmage", "deaths_door");
    stage.put(YOU, -2, 0);
    stage.foe("troll", 2, 0);
    assert_eq!(casts(stage.wait(5), "deaths_door"), 0);
    stage.wound(me, 20);
    stage.until_cast("deaths_door");
    let hp = stage.actor(me).hp;
    stage.apply("wand_of_heal_wounds", Target::Tile(at(1, 0)));
    stage.wait(4);
    assert_eq!(stage.actor(me).hp, hp);
}

#[test]
fn repel_and_deflect_turn_some_and_most_aimed_shots() {
    let turned = |unit: &str, name: &str| {
        let (mut stage, me) = caster(unit, name);
        stage.put(YOU, -6, 0);
        let foe = stage.foe("centaur", 6, 0);
        stage.toughen(foe);
        stage.actor_mut(me).spells[0].cooldown = 0;
        let events = stage.wait(280);
        events.iter().filter(|event| matches!(event, Event::Struck { landing: Landing::Repelled, .. })).count() as f64
            / attacks(events, foe) as f64
    };
    assert_near(turned("skald", "repel_missiles"), 0.30, 0.3);
    assert_near(turned("tidehunter", "deflect_missiles"), 0.65, 0.2);
}

#[test]
fn ice_armour_and_stoneskin_add_ac_and_fire_melts_the_ice() {
    for (unit, name) in [("sorceress", "stoneskin"), ("infuser", "ozocubus_armour")] {
        let (mut stage, me) = caster(unit, name);
        let foe = stage.dummy("troll", 5, 0);
        let taken = |stage: &Stage| stage.sight().odds(stage.actor(foe), stage.actor(me)).mean_damage;
        let before = taken(&stage);
        stage.until_cast(name);
        assert!(taken(&stage) < before - 15, "{name}");
        if name == "ozocubus_armour" {
            stage.foe("hedge_mage", 4, 3);
            stage.until_did(Act::Melts);
            assert!(!stage.actor(me).has(Status::IceArmour));
        }
    }
}

#[test]
fn the_primal_wave_needs_four_tiles_floods_3x3_and_does_less_to_the_aquatic_and_the_unbreathing() {
    let wave = |foe: &str, x: i32| {
        let (mut stage, me) = caster("tidehunter", "primal_wave");
        let foe = stage.dummy(foe, x, 0);
        (stage.actor_mut(me).spells[0].cooldown, stage.actor_mut(foe).stats.ac) = (0, 0);
        (hits(stage.wait(100), me), stage)
    };
    assert!(wave("orc", 4).0.is_empty());
    let (plain, mut stage) = wave("orc", 5);
    ["crocodile", "zombie"].into_iter().for_each(|foe| assert_near(mean(&wave(foe, 5).0), mean(&plain) / 2.0, 0.15));
    let flooded = |stage: &Stage| Pos::all().filter(|&place| stage.run().floor.tile(place) == Tile::Shallows).count();
    assert_eq!(flooded(&stage), 9);
    stage.act(Command::Allow { mercenary: stage.ally(), spell: id("primal_wave"), on: false });
    stage.wait(11);
    assert_eq!(flooded(&stage), 0);
}

#[test]
fn a_freezing_cloud_fills_3x3_and_spares_the_party() {
    let (mut stage, _) = caster("archmage", "freezing_cloud");
    let foe = stage.dummy("orc", 4, 0);
    stage.put(YOU, 3, 0);
    stage.until_cast("freezing_cloud");
    assert_eq!(stage.run().floor.clouds.len(), 9);
    let chilled =
        |event: &Event| if let Event::Hurt { who, cause: Cause::Cloud(_), .. } = event { Some(who.id) } else { None };
    assert_eq!(stage.wait(3).iter().filter_map(chilled).collect::<Vec<_>>(), [foe; 3]);
}

#[test]
fn agony_halves_within_its_bounds_and_pain_costs_a_point_that_never_kills() {
    for (hp, wanted) in [(40, 20), (12, 10), (500, 30)] {
        let (mut stage, me) = caster("sorceress", "agony");
        let foe = stage.dummy("orc", 4, 0);
        stage.actor_mut(foe).hp = hp;
        assert_eq!(hits(&stage.until_cast("agony"), me), [(foe, wanted)]);
    }
    let (mut stage, me) = caster("witch", "pain");
    stage.dummy("orc", 4, 0);
    (stage.actor_mut(me).stats.max_hp, stage.actor_mut(me).hp) = (10, 3);
    assert_eq!((casts(stage.wait(5), "pain"), stage.actor(me).hp), (5, 1));
}

#[test]
fn invisibility_hides_from_all_who_cannot_see_through_it() {
    let (mut stage, me) = caster("assassin", "invisibility");
    let (orc, hound) = (stage.dummy("orc", 4, 0), stage.dummy("hound", 4, 2));
    let chances =
        |stage: &Stage| [orc, hound].map(|foe| stage.sight().odds(stage.actor(foe), stage.actor(me)).melee.unwrap());
    stage.content = PINNED.clone();
    stage.actor_mut(me).stats.block = 0;
    let before = chances(&stage);
    stage.until_cast("invisibility");
    assert_eq!(chances(&stage), [(before[0] - 30).max(1), before[1]]);
}

#[test]
fn blinks_close_from_four_tiles_open_in_a_crisis_and_escape_a_threat() {
    for (x, blinks) in [(4, 0), (5, 1)] {
        let (mut stage, me) = caster("cleaner", "blink_close");
        let foe = stage.dummy("orc", x, 0);
        stage.order(Order::Follow);
        assert_eq!((casts(stage.wait(1), "blink_close"), stage.apart(me, foe) == 1), (blinks, blinks == 1));
    }
    let (mut stage, me) = caster("cleaner", "blink_range");
    let foe = stage.dummy("orc", 2, 0);
    assert_eq!(casts(stage.wait(5), "blink_range"), 0);
    stage.wound(me, 30);
    stage.until_cast("blink_range");
    assert!((5..=7).contains(&stage.apart(me, foe)));

    let (mut stage, me) = caster("archmage", "controlled_blink");
    let foe = stage.dummy("orc", 5, 0);
    assert_eq!(casts(stage.wait(5), "controlled_blink"), 0);
    stage.put(foe, 2, 0);
    stage.until_cast("controlled_blink");
    assert!(stage.apart(me, foe) >= 5);
}

#[test]
fn summons_come_up_to_their_caps_fight_and_end_in_time_or_with_their_caster() {
    let table = [
        ("call_canine", "hound", 2),
        ("summon_ice_beast", "ice_beast", 2),
        ("monstrous_menagerie", "manticore sphinx harpy", 3),
        ("call_imp", "imp", 1),
        ("summon_minor_demon", "imp", 2),
        ("summon_demon", "reaver", 1),
    ];
    for (name, kinds, cap) in table {
        let (mut stage, me) = caster("archmage", name);
        let foe = stage.dummy("gazer", 5, 0);
        stage.actor_mut(me).spells[0].cooldown = 0;
        stage.wait(12);
        let called = |stage: &Stage| -> Vec<Actor> {
            stage.run().floor.actors.iter().filter(|it| it.summoned.is_some()).cloned().collect()
        };
        assert_eq!(called(&stage).len(), cap, "{name}");
        assert!(called(&stage).iter().all(|it| kinds.contains(it.kind.name(&SHIPPED)) && it.side == Side::Party));
        assert_eq!(called(&stage)[0].hd == 6, name == "summon_minor_demon");
        assert!(called(&stage).iter().any(|it| struck(&stage.events, it.id).contains(&foe)), "{name}");
        let mut orphaned = stage.clone();
        (orphaned.actor_mut(me).stats.max_hp, orphaned.actor_mut(me).hp, orphaned.actor_mut(me).poison) = (1, 1, 5);
        orphaned.wait(1);
        stage.act(Command::Allow { mercenary: me, spell: id(name), on: false });
        stage.wait(25);
        assert!(called(&stage).is_empty() && called(&orphaned).is_empty());
    }
}

#[test]
fn the_spectral_weapon_copies_the_one_in_hand() {
    let (mut stage, me) = caster("infuser", "spectral_weapon");
    stage.dummy("gazer", 3, 0);
    stage.until_cast("spectral_weapon");
    let copy = stage.all("spectral_weapon")[0].clone();
    let called = &SHIPPED[id::<SpellId>("spectral_weapon")].summons[0];
    assert_eq!((copy.gear[Slot::Weapon].unwrap().kind, copy.hp), (id("trident"), called.hp.unwrap().at(10)));
    // Its share is taken before AC, and rounded down.
    let share = f64::from(called.copies_weapon.unwrap() - 5) / 100.0;
    let events = stage.wait(280).to_vec();
    let spectral = |event: &Event| match event {
        Event::Struck { by, on, landing: Landing::Hit, damage, .. } if by.kind == copy.kind => Some((on.id, *damage)),
        _ => None,
    };
    assert_near(mean(&events.iter().filter_map(spectral).collect::<Vec<_>>()), share * mean(&hits(&events, me)), 0.15);
    assert!(stage.run().floor.loot.is_empty());
}

#[test]
fn a_battlesphere_joins_in_her_next_eight_attacks() {
    let mut stage = Stage::hall("unit=witch gear=staff_of_battle");
    let me = stage.ally();
    stage.dummy("gazer", 5, 0);
    stage.until_cast("battlesphere");
    let sphere = stage.all("battlesphere")[0].id;
    let events = stage.wait(10).to_vec();
    assert_eq!((attacks(&events, me), attacks(&events, sphere), stage.is_here(sphere)), (10, 8, false));
}

#[test]
fn abjuration_sends_hostile_summons_away() {
    let (mut stage, _) = caster("archmage", "abjuration");
    stage.foe("summoner", 6, 0);
    let events = stage.until_cast("abjuration");
    assert!(events.iter().any(|event| matches!(event, Event::Did(who, Act::Fades) if who.kind == id("reaver"))));
}

#[test]
fn hushing_stops_wizard_spells_and_not_powers() {
    for (unit, works) in [("assassin", 0), ("cleaner", 1)] {
        let (mut stage, me) = caster(unit, "invisibility");
        stage.give(me, Status::Hushed);
        stage.dummy("orc", 4, 0);
        assert_eq!(casts(stage.wait(3), "invisibility"), works);
    }
}

#[test]
fn every_spell_is_named_in_a_test_here() {
    let quoted = |name: &str| [format!("\"{name}\""), format!("\"{name} "), format!(" {name} "), format!(" {name}\"")];
    let tested = |spell: &&Spell| quoted(&spell.id).iter().any(|name| include_str!("spells.rs").contains(name));
    assert_eq!(SHIPPED.spells.iter().filter(tested).count(), 53);
}
