//! Supplies and the employer's tricks.

use crate::stage::*;

fn healing(events: &[Event], patient: ActorId) -> i32 {
    events
        .iter()
        .map(
            |event| {
                if let Event::Healed { who, amount, .. } = event { amount * i32::from(who.id == patient) } else { 0 }
            },
        )
        .sum()
}

#[test]
fn the_wand_heals_oneself_or_an_ally_three_times() {
    let mut stage = Stage::hall("unit=knight hurt=10");
    let wanted = SHIPPED[id::<SpellId>("heal_wounds")].amount.at(4);
    stage.apply("wand_of_heal_wounds", Target::Tile(at(1, 0)));
    assert_eq!(healing(&stage.events, stage.ally()), wanted);
    (0..2).for_each(|_| stage.apply("wand_of_heal_wounds", Target::None));
    assert!(healing(&stage.events, YOU) > 0);
    assert_eq!(
        stage.refusal(Command::Use { item: stage.item("wand_of_heal_wounds").uid, target: Target::None }),
        Refusal::NoCharges
    );
}

#[test]
fn the_flasks_mist_heals_foes_too_and_kills_refill_it() {
    let mut stage = Stage::hall("unit=knight");
    let (me, foe) = (stage.ally(), stage.dummy("gazer", 1, 1));
    for actor in [YOU, me, foe] {
        stage.toughen(actor);
        stage.wound(actor, 30);
    }
    stage.apply("healing_flask", Target::Tile(at(1, 0)));
    stage.wait(8);
    let each = SHIPPED[id::<SpellId>("healing_mist")].amount.at(0);
    let wanted = [SHIPPED.employer.mist_heals_employer, each, each].map(|share| 5 * share * STOUT / 100);
    assert_eq!([YOU, me, foe].map(|actor| healing(&stage.events, actor)), wanted);
    for kill in 1..=SHIPPED.employer.flask_kills {
        assert_eq!(stage.item("healing_flask").charges, 0, "{kill}");
        let rat = stage.foe("rat", -3, 0);
        (stage.actor_mut(rat).hp, stage.actor_mut(rat).poison) = (1, 5);
        stage.wait(1);
    }
    assert_eq!(stage.item("healing_flask").charges, 1);
}

#[test]
fn potions_are_drunk_or_thrown_to_an_ally() {
    let table = [
        ("haste", Status::Haste),
        ("might", Status::Might),
        ("invisibility", Status::Invisible),
        ("resistance", Status::Resistant),
    ];
    for (name, status) in table {
        let potion = format!("potion_of_{name}");
        let mut stage = Stage::hall(&format!("unit=soldier pack={potion},{potion}"));
        stage.apply(&potion, Target::Tile(at(1, 0)));
        assert!(
            stage.actor(stage.ally()).has(status) && !stage.actor(YOU).has(status) && stage.item(&potion).count == 1
        );
        stage.apply(&potion, Target::None);
        assert!(stage.actor(YOU).has(status) && stage.run().employer.pack.len() == 3);
    }
    let mut stage = Stage::hall("line=none level=10 hurt=10 pack=potion_of_curing,potion_of_healing");
    stage.give(YOU, Status::Slow);
    stage.actor_mut(YOU).poison = 9;
    stage.apply("potion_of_curing", Target::None);
    assert!(!stage.actor(YOU).has(Status::Slow) && stage.actor(YOU).poison == 0);
    stage.give(YOU, Status::Festering);
    stage.apply("potion_of_healing", Target::None);
    assert_eq!(healing(&stage.events, YOU), SHIPPED[id::<SpellId>("healing")].amount.at(0) / 2);
}

#[test]
fn scrolls_move_map_frighten_and_hide() {
    let mut stage =
        Stage::hall("line=none pack=scroll_of_blink,scroll_of_teleport,scroll_of_mapping,scroll_of_fear,scroll_of_fog");
    stage.apply("scroll_of_blink", Target::Tile(at(-5, 0)));
    assert_eq!(stage.actor(YOU).pos, at(-5, 0));
    let (orc, zombie) = (stage.foe("orc", -3, 0), stage.foe("zombie", 1, 0));
    stage.apply("scroll_of_fear", Target::None);
    assert!(stage.apart(YOU, orc) == 3 && !stage.actor(zombie).has(Status::Afraid));
    stage.apply("scroll_of_fog", Target::None);
    assert!(stage.sight().foes().is_empty());
    stage.run_mut().floor.known = Mask::EMPTY;
    stage.apply("scroll_of_mapping", Target::None);
    assert_eq!(stage.sight().landmark(1, Tile::StairsDown), Some(at(24, 0)));
    stage.apply("scroll_of_teleport", Target::None);
    assert!(stage.actor(YOU).pos.distance(at(-5, 0)) > 7);
}

#[test]
fn scrolls_better_an_allys_gear_and_a_wand() {
    let mut stage =
        Stage::hall("unit=soldier pack=scroll_of_enchant_weapon,scroll_of_enchant_armour,scroll_of_recharge");
    let before = stage.actor(stage.ally()).clone();
    let worn = |slot| Target::Item(before.gear[slot].unwrap().uid);
    let wrong = Command::Use { item: stage.item("scroll_of_enchant_weapon").uid, target: worn(Slot::Armour) };
    assert_eq!(stage.refusal(wrong), Refusal::NoTarget);
    stage.apply("scroll_of_enchant_weapon", worn(Slot::Weapon));
    stage.apply("scroll_of_enchant_armour", worn(Slot::Armour));
    stage.apply("scroll_of_recharge", Target::Item(stage.item("wand_of_heal_wounds").uid));
    let after = stage.actor(before.id).stats;
    assert_eq!(
        (after.ac - before.stats.ac, after.melee.unwrap().accuracy - before.stats.melee.unwrap().accuracy),
        (1, 1)
    );
    assert_eq!(stage.item("wand_of_heal_wounds").charges, 3 + SHIPPED.employer.recharge);
}

#[test]
fn wands_and_thrown_things_work_on_foes_and_pass_through_friends() {
    for (name, status) in [
        ("wand_of_slow", Status::Slow),
        ("wand_of_confuse", Status::Confused),
        ("net", Status::Netted),
        ("flare", Status::Corona),
    ] {
        let mut stage = Stage::hall(&format!("unit=soldier pack={name}")).sure();
        let foe = stage.foe("troll", 4, 0);
        assert_eq!(stage.sight().targets(&stage.item(name)), [at(4, 0)]);
        stage.apply(name, Target::Tile(at(4, 0)));
        assert!(stage.actor(foe).has(status) && !stage.actor(stage.ally()).has(status), "{name}");
    }
    let mut stage = Stage::hall("line=none pack=wand_of_digging");
    stage.lay(Tile::Wall, (1, -3), (9, 3));
    stage.apply("wand_of_digging", Target::Tile(at(1, 0)));
    assert!(stage.sight().is_visible(at(6, 0)) && stage.sight().tile(at(6, 0)) == Some(Tile::Floor));
}

#[test]
fn a_bomb_harms_an_ally_only_after_a_confirmation_that_names_it() {
    let mut stage = Stage::hall("unit=paladin pack=bomb");
    let (me, foe) = (stage.ally(), stage.dummy("gazer", 2, 0));
    stage.actor_mut(me).stats.ac = 0;
    let throw = Command::Use { item: stage.item("bomb").uid, target: Target::Tile(at(2, 0)) };
    assert!(matches!(stage.refusal(throw.clone()), Refusal::Confirm(Confirm::Harms(who)) if who.id == me));
    stage.act(Command::Confirmed(throw.into()));
    assert_eq!(hits(&stage.events, YOU).iter().map(|&(target, _)| target).collect::<Vec<_>>(), [me, foe]);
    assert_eq!(stage.actor(me).side, Side::Party);
}

#[test]
fn rings_and_the_three_plain_staves_serve_the_employer() {
    let mut stage = Stage::hall(
        "line=none pack=ring_of_protection,ring_of_evasion,staff_of_power,staff_of_energy,staff_of_wizardry",
    );
    let before = stage.actor(YOU).stats;
    ["ring_of_protection", "ring_of_evasion", "staff_of_power"]
        .into_iter()
        .for_each(|it| stage.act(Command::Equip(stage.item(it).uid)));
    let after = stage.actor(YOU).stats;
    assert_eq!([after.ac - before.ac, after.ev - before.ev, after.max_mp - before.max_mp], [3, 4, 4]);
    stage.act(Command::Equip(stage.item("staff_of_energy").uid));
    (0..3).for_each(|_| stage.apply("wand_of_heal_wounds", Target::None));
    assert_eq!(stage.item("wand_of_heal_wounds").charges, 1);
    stage.act(Command::Equip(stage.item("staff_of_wizardry").uid));
    stage.toughen(YOU);
    stage.wound(YOU, 10);
    stage.apply("wand_of_heal_wounds", Target::None);
    assert_eq!(healing(&stage.events, YOU), SHIPPED[id::<SpellId>("heal_wounds")].amount.at(4 + 3));
}

#[test]
fn the_pack_holds_26_things() {
    let mut stage = Stage::hall(&format!("line=none pack={}", ["dagger"; 23].join(",")));
    assert_eq!(stage.refusal(Command::Unequip(Slot::Armour)), Refusal::PackFull);
    stage.act(Command::Drop(stage.item("pipe").uid));
    stage.act(Command::Unequip(Slot::Armour));
    assert_eq!(stage.refusal(Command::PickUp(None)), Refusal::PackFull);
}

#[test]
fn tricks_come_with_levels_and_cost_mp_or_gold() {
    let trick = |trick, on| Command::Trick { trick, on };
    let mut stage = Stage::hall("unit=knight");
    assert_eq!(stage.refusal(trick(Trick::Rally, None)), Refusal::Level(4));

    let mut stage = Stage::hall("unit=knight level=10 gold=1000");
    let (me, troll, crab) = (stage.ally(), stage.dummy("troll", 7, 0), stage.dummy("crab", -7, 0));
    let top = |stage: &Stage| stage.sight().odds(stage.actor(me), stage.actor(troll)).top_damage;
    let (plain, mp) = (top(&stage), stage.run().employer.mp);
    stage.act(trick(Trick::Spot, Some(troll)));
    assert!(top(&stage) > plain && stage.run().employer.mp < mp);
    let spotted = top(&stage);
    stage.act(trick(Trick::HazardPay, None));
    assert!(top(&stage) > spotted && stage.gold() < 1000);
    stage.give(me, Status::Netted);
    stage.act(trick(Trick::Rally, None));
    assert!(!stage.actor(me).has(Status::Netted) && stage.actor(troll).has(Status::Netted));
    assert_eq!(stage.refusal(trick(Trick::Bribe, Some(crab))), Refusal::Unbribable);
    let (gold, price) = (stage.gold(), stage.sight().trick_gold(Trick::Bribe, Some(stage.actor(troll))));
    stage.act(trick(Trick::Bribe, Some(troll)));
    assert!(!stage.is_here(troll) && price > 0 && stage.gold() == gold - price);
}
