//! Gifts, growth, hiring and shops.

use crate::stage::*;

#[test]
fn a_gifts_preview_is_its_result() {
    for form in &SHIPPED.mercenaries {
        let mut stage = Stage::hall(&format!("unit={} gold=100000", form.id));
        let to = stage.ally();
        for kind in SHIPPED.ids::<ItemId>().filter(|&kind| SHIPPED.accepts(id(&form.id), kind).is_ok()) {
            let item = Item { uid: Uid(900_000 + kind.index() as u32), plus: 3, ..Item::plain(&SHIPPED, kind) };
            stage.run_mut().employer.pack = vec![item];
            let (preview, gold) = (stage.sight().preview_gift(&item, stage.actor(to)).unwrap(), stage.gold());
            assert_eq!(preview.before, stage.sight().sheet(stage.actor(to)));
            assert_eq!(
                preview.fee,
                SHIPPED.party.gift_fee_a_rank * form.rank + item.value(&PINNED) / SHIPPED.party.gift_value_over
            );
            stage.run_mut().floor.loot.clear();
            stage.act(Command::Gift { item: item.uid, to });
            assert_eq!((stage.sight().sheet(stage.actor(to)), gold - stage.gold()), (preview.after, preview.fee));
            let dropped: Vec<Thing> = stage.run().floor.loot.iter().map(|loot| loot.thing).collect();
            assert_eq!(dropped, Vec::from_iter(preview.replaced.map(Thing::Item)));
        }
    }
}

#[test]
fn a_previews_damage_is_what_the_gift_then_deals() {
    for unit in ["knight+great_sword+2", "sorceress+staff_of_fire"] {
        let mut stage = Stage::hall(&format!("line=none party={unit}"));
        let (me, foe) = (stage.ally(), stage.foe("slime+hd10", if unit.starts_with('k') { 2 } else { 5 }, 0));
        stage.actor_mut(foe).kind = id("gazer");
        stage.content.dungeon.wanderer_every = 100_000;
        stage.rebuild();
        stage.content.combat.heal_every = 1;
        stage.toughen(foe);
        let dealt: i32 = hits(stage.wait(800), me).iter().map(|&(_, damage)| damage).sum();
        assert_near(f64::from(dealt) / 80.0, stage.sight().sheet(stage.actor(me)).damage().into(), 0.08);
    }
}

#[test]
fn a_refusal_is_free_and_names_the_limit_and_the_rank_that_lifts_it() {
    let table = [
        ("soldier", "great_sword", Limit::Tier { tier: 3, most: 2 }, Some("knight")),
        ("soldier", "plate_armour", Limit::Encumbrance { er: 18, most: 15 }, Some("death_knight")),
        ("soldier", "tower_shield", Limit::Shield, Some("knight")),
        ("soldier", "shortbow", Limit::NoLaunchers, None),
        ("soldier", "staff_of_fire", Limit::NoStaves, None),
        ("skald", "bardiche", Limit::Weapon, Some("tidehunter")),
        ("witch", "staff_of_power", Limit::EmptyStaff, None),
        ("witch", "dagger", Limit::OnlyStaves, None),
        ("witch", "buckler", Limit::NoShields, None),
        ("shaman", "longbow", Limit::Launcher, Some("chieftain")),
        ("shaman", "ring_of_fire", Limit::NotGear, None),
    ];
    for (unit, item, limit, lifted_by) in table {
        let mut stage = Stage::hall(&format!("unit={unit} pack={item}"));
        let refusal = stage.refusal(Command::Gift { item: stage.item(item).uid, to: stage.ally() });
        assert_eq!(refusal, Refusal::Gift { limit, lifted_by: lifted_by.map(id) });
    }
    let mut stage = Stage::hall("unit=soldier pack=club gold=0");
    let gift = Command::Gift { item: stage.item("club").uid, to: stage.ally() };
    assert!(matches!(stage.refusal(gift.clone()), Refusal::NoGold(_)));
    stage.put(stage.ally(), 3, 0);
    assert_eq!(stage.refusal(gift), Refusal::OutOfRange);
}

/// A mercenary one kill short of `hd`, and that kill.
fn grown(pairs: &str, hd: i32) -> Stage {
    let mut stage = Stage::hall(&format!("{pairs} hd={} xp={}", hd - 1, SHIPPED.xp_for_hd(hd).unwrap() - 1));
    stage.wound(stage.ally(), 65);
    stage.foe("rat", 2, 0);
    stage.until(|event| matches!(event, Event::Grew { .. }));
    stage
}

#[test]
fn promotion_keeps_name_and_gear_heals_fully_and_replaces_spells() {
    let stage = grown("line=shaman", 10);
    let (me, record) = (stage.actor(stage.ally()), &stage.run().record.companions[0]);
    assert_eq!((me.kind, me.hp, me.gear.iter().count()), (id("ritualist"), 50, 4));
    assert!(
        me.contract.as_ref().unwrap().name == record.name && me.spells.iter().all(|known| known.spell != id("corona"))
    );
    // A chieftain keeps a hand crossbow that it would refuse as a gift.
    let stage = grown("unit=ritualist gear=hand_crossbow", 15);
    assert_eq!(stage.actor(stage.ally()).stats.shot.unwrap().item, Some(id("hand_crossbow")));
    // Each hit die adds a fifth of the gap to the next form, and 5 after the last.
    let hp = |text: &str| loadout::group(&SHIPPED, text).unwrap().actor.hp;
    assert_eq!(["soldier+hd7", "knight+hd14", "paladin+hd18"].map(hp), [35 + 14, 70 + 16, 90 + 15]);
}

#[test]
fn the_player_chooses_death_knight_or_paladin() {
    for form in ["death_knight", "paladin"] {
        let mut stage = grown("unit=knight", 15);
        assert_eq!(stage.run().prompt(), Some(Prompt::Promotion(stage.ally())));
        assert_eq!(stage.refusal(Command::Promote(id("cleaner"))), Refusal::Unknown);
        stage.act(Command::Promote(id(form)));
        assert_eq!(
            (stage.actor(stage.ally()).kind, stage.actor(stage.ally()).hp, stage.run().prompt()),
            (id(form), 90, None)
        );
    }
}

#[test]
fn the_killer_gets_all_the_xp_witnesses_half_and_the_employer_half_of_the_allies_share() {
    let mut stage = Stage::hall("unit=paladin party=knight");
    let xp = |stage: &Stage| {
        stage.run().mercenaries().map(|(_, ally)| ally.contract.as_ref().unwrap().xp).collect::<Vec<_>>()
    };
    let (before, witness) = (xp(&stage), stage.run().record.companions[1].id);
    stage.act(Command::Order { to: Some(witness), order: Order::Hold(at(-2, -2)) });
    stage.foe("gazer+hd10", 2, 1);
    stage.until(|event| matches!(event, Event::Died { .. }));
    let worth = SHIPPED.bestiary.xp;
    assert_eq!(
        (xp(&stage), stage.run().employer.xp),
        (vec![before[0] + worth, before[1] + worth / 2], (worth + 1) / 2)
    );
}

#[test]
fn levels_bring_points_and_points_bring_figures() {
    let mut stage = Stage::hall("line=none level=3");
    assert_eq!((stage.run().employer.skill_points, stage.run().employer.stat_points), (4, 1));
    let before = stage.actor(YOU).stats;
    [Skill::Fighting, Skill::Dodging, Skill::Stealth, Skill::Evocations]
        .into_iter()
        .for_each(|it| stage.act(Command::Train(it)));
    let after = stage.actor(YOU).stats;
    assert!(after.max_hp > before.max_hp && stage.run().turn == 0);
    assert_eq!([after.ev, after.stealth, after.power], [before.ev + 1, before.stealth + 1, before.power + 1]);
    assert_eq!(stage.refusal(Command::Train(Skill::Armour)), Refusal::NoPoints);
}

fn in_shop(pairs: &str, seed: u64) -> Stage {
    Stage::start(&format!("at=shop empty=true {pairs}"), seed)
}

#[test]
fn a_shop_suits_the_party_hires_three_lines_and_never_restocks() {
    for seed in 0..10 {
        let mut stage = in_shop("line=brigand floor=8 gold=100000", seed);
        let (shop, rules) = (stage.sight().shop().unwrap().clone(), &SHIPPED.economy);
        let fitting = shop.stock.iter().filter(|item| SHIPPED.accepts(id("brigand"), item.kind).is_ok()).count();
        assert!(shop.stock.len() == 10 && fitting >= 3);
        assert!(
            ["potion_of_healing", "scroll_of_recharge"]
                .iter()
                .all(|name| shop.stock.iter().any(|it| it.kind == id(name)))
        );
        let lines: std::collections::BTreeSet<_> = shop.offers.iter().map(|offer| SHIPPED[offer.kind].line).collect();
        assert!(
            lines.len() == 3
                && shop.offers.iter().all(|offer| offer.hd == 8 + rules.hire_hd && SHIPPED[offer.kind].rank == 2)
        );
        let hire = |nth: usize| Command::Hire { offer: shop.offers[nth].id, on_credit: false };
        stage.act(hire(0));
        stage.act(hire(1));
        assert_eq!(100_000 - stage.gold(), rules.hire_price * shop.offers[0].hd * (2 + 3));
        assert_eq!(stage.refusal(hire(2)), Refusal::PartyFull);
        stage.act(Command::Buy(shop.stock[0].uid));
        stage.wait(50);
        assert_eq!(stage.refusal(Command::Buy(shop.stock[0].uid)), Refusal::Unknown);
    }
}

#[test]
fn credit_is_for_those_with_nobody_left_and_is_repaid_double() {
    let mut stage = in_shop("line=none floor=2 gold=0", 1);
    let offers = stage.sight().shop().unwrap().offers.clone();
    let price = stage.sight().hire_price(&offers[0]);
    stage.act(Command::Hire { offer: offers[0].id, on_credit: true });
    assert_eq!(stage.refusal(Command::Hire { offer: offers[1].id, on_credit: true }), Refusal::NoCredit);
    stage.act(Command::Confirmed(Command::Abandon.into()));
    assert_eq!(stage.run().ending.unwrap().score, -2 * price + 100 * 2 + 50 * offers[0].hd);
}

#[test]
fn no_trade_yields_a_profit_even_at_the_top_of_haggling() {
    let mut stage = in_shop("line=soldier floor=10 gold=100000 pack=dagger,wand_of_flame", 2);
    stage.run_mut().employer.skills[Skill::Haggling as usize] = SHIPPED.employer.top_skill;
    let sight = stage.sight();
    let price = |name: &str| sight.price(&Item::plain(&SHIPPED, id(name)));
    for item in SHIPPED.ids::<ItemId>().map(|kind| Item::plain(&SHIPPED, kind)) {
        let gain = |better: Item| sight.sale_price(&better) - sight.sale_price(&item);
        assert!(sight.sale_price(&item) < sight.price(&item));
        if let Some(smith) = sight.smith_price(&item) {
            assert!(gain(Item { plus: item.plus + 1, ..item }) < smith.min(price("scroll_of_enchant_weapon")));
        }
        assert!(
            sight.sale_price(&Item { charges: 3, ..item }) - sight.sale_price(&Item { charges: 0, ..item })
                < price("scroll_of_recharge")
        );
    }
    let flail = stage.actor(stage.ally()).gear[Slot::Weapon].unwrap().uid;
    (0..6).for_each(|_| stage.act(Command::Smith(flail)));
    assert_eq!(
        (stage.refusal(Command::Smith(flail)), stage.actor(stage.ally()).stats.melee.unwrap().accuracy),
        (Refusal::AtTop, 5 + 6)
    );
    assert_eq!(stage.refusal(Command::Sell(stage.item("pipe").uid)), Refusal::Unusable);
}

#[test]
fn waiting_yields_no_xp_and_no_loot() {
    let mut stage = Stage::start("unit=paladin floor=3 empty=true", 4);
    stage.toughen(YOU);
    let wealth = |stage: &Stage| {
        (
            stage.run().employer.xp,
            stage.actor(stage.ally()).contract.as_ref().unwrap().xp,
            stage.run().floor.loot.iter().filter(|it| matches!(it.thing, Thing::Item(_))).count(),
        )
    };
    let before = wealth(&stage);
    stage.wait(4000);
    assert!(stage.run().record.kills >= 5 && stage.gold() <= 150);
    assert_eq!(wealth(&stage), before);
}

#[test]
fn a_caged_mercenary_joins_for_nothing() {
    let start = |seed, depth| {
        Caravan::start(
            &SHIPPED,
            Profile::default(),
            &setup(&format!("line=soldier empty=true at=cage floor={depth}")),
            seed,
        )
    };
    let state = (0..20).flat_map(|seed| (2..10).map(move |depth| start(seed, depth))).find_map(Result::ok).unwrap();
    let mut stage = Stage { state, ..Stage::start("", 0) };
    let cage = stage.run().floor.captive.as_ref().unwrap().pos;
    stage.act(Command::Step(Dir::of(cage - stage.actor(YOU).pos).unwrap()));
    assert_eq!(
        (stage.run().mercenaries().count(), stage.gold(), stage.run().floor.tile(cage)),
        (2, 150, Tile::OpenCage)
    );
}

#[test]
fn a_death_is_for_good_and_leaves_a_grave_and_the_gear() {
    let mut stage = Stage::hall("unit=soldier");
    let me = stage.ally();
    (stage.actor_mut(me).hp, stage.actor_mut(me).poison) = (1, 5);
    stage.wait(1);
    let run = stage.run();
    assert_eq!((run.mercenaries().count(), run.floor.graves.len(), run.floor.loot.len()), (0, 1, 3));
    assert_eq!(run.record.companions[0].death.unwrap().cause, Cause::Poison);
    assert_eq!(
        stage.refusal(Command::Use { item: stage.item("pipe").uid, target: Target::None }),
        Refusal::NoMercenary
    );
}
