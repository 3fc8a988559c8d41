//! Stairs, Recall, traps, travel, the Orb run and the endings.

use crate::stage::*;

const PARTY: &str = "unit=soldier party=skald,witch";

fn here(stage: &Stage) -> usize {
    stage.run().mercenaries().filter(|&(depth, _)| depth == stage.run().floor.depth).count()
}

#[test]
fn stairs_bring_every_mercenary_however_far_and_adjacent_foes() {
    let mut stage = Stage::hall(PARTY);
    stage.put(YOU, 24, 0);
    let (near, far) = (stage.foe("rat", 23, 0), stage.foe("rat", 21, 0));
    stage.act(Command::Stairs);
    assert_eq!((stage.run().floor.depth, here(&stage), stage.is_here(near), stage.is_here(far)), (2, 3, true, false));
    // The floor above is frozen.
    stage.wait(5);
    assert_eq!(stage.actor(far).pos, at(21, 0));
}

#[test]
fn nobody_is_lost_on_a_crowded_landing() {
    let mut stage = Stage::hall(PARTY);
    stage.put(YOU, 24, 0);
    stage.act(Command::Stairs);
    let mut crowd = loadout::group(&SHIPPED, "gazer").unwrap().actor;
    (crowd.side, crowd.aware) = (Side::Foe, false);
    let above = &mut stage.run_mut().others[0];
    for (place, nth) in above.map.safe().iter().zip(500_000..) {
        (crowd.id, crowd.pos) = (ActorId(nth), place);
        above.actors.push(crowd.clone());
    }
    stage.rebuild();
    stage.act(Command::Stairs);
    assert_eq!((stage.run().floor.depth, here(&stage), stage.actor(YOU).pos), (1, 3, at(24, 0)));
}

#[test]
fn one_on_hold_is_left_after_a_prompt_and_recall_fetches_it_with_the_pipe() {
    let mut stage = Stage::hall(PARTY);
    let holder = stage.ally();
    stage.act(Command::Order { to: Some(holder), order: Order::Hold(at(1, 0)) });
    stage.put(YOU, 24, 0);
    assert!(matches!(stage.refusal(Command::Stairs), Refusal::Confirm(Confirm::Leaves(who)) if who.id == holder));
    stage.act(Command::Confirmed(Command::Stairs.into()));
    assert_eq!(here(&stage), 2);
    let recall = Command::Use { item: stage.item("pipe").uid, target: Target::None };
    stage.act(Command::Drop(stage.item("pipe").uid));
    assert_eq!(stage.refusal(recall.clone()), Refusal::Unknown);
    stage.act(Command::PickUp(None));
    stage.act(recall.clone());
    assert!(here(&stage) == 3 && stage.apart(holder, YOU) <= 2 && stage.run().others[0].actors.is_empty());
    assert_eq!(stage.refusal(recall), Refusal::NoMp(2));
}

fn step_on(pairs: &str, trap: Tile) -> Stage {
    let mut stage = Stage::hall(pairs);
    stage.sleeper("orc", -10, 0);
    stage.lay(trap, (-1, 0), (-1, 0));
    assert_eq!(stage.refusal(Command::Step(Dir::W)), Refusal::Confirm(Confirm::Hazard(trap)));
    stage.act(Command::Confirmed(Command::Step(Dir::W).into()));
    stage
}

#[test]
fn traps_net_ring_teleport_and_drop_the_employer_alone() {
    assert_eq!(step_on(PARTY, Tile::NetTrap).refusal(Command::Step(Dir::W)), Refusal::Netted);
    assert!(step_on(PARTY, Tile::AlarmTrap).all("orc")[0].aware);
    assert!(step_on(PARTY, Tile::TeleportTrap).actor(YOU).pos.distance(HOME) > 6);
    let mut stage = step_on(PARTY, Tile::Shaft);
    assert_eq!((stage.run().floor.depth, here(&stage)), (2, 0));
    stage.apply("pipe", Target::None);
    assert_eq!(here(&stage), 3);
    for trap in [Tile::Shaft, Tile::TeleportTrap] {
        assert_eq!(step_on("orb=true", trap).actor(YOU).pos, at(-1, 0));
    }
    let mut stage = step_on("level=15", Tile::Vent);
    while !stage.sight().marks().has(at(-1, 0)) {
        stage.wait(1);
    }
    assert!(
        stage.wait(1).iter().any(|event| matches!(event, Event::Hurt { cause: Cause::Cloud(CloudKind::Flame), .. }))
    );
}

#[test]
fn coffins_open_on_those_who_pass() {
    let mut stage = Stage::start("unit=paladin floor=7 level=15 mapped=true", 1);
    stage.run_mut().floor.actors.retain(|actor| actor.side == Side::Party);
    stage.rebuild();
    for coffin in Pos::all().filter(|&place| stage.run().floor.tile(place) == Tile::Coffin).collect::<Vec<_>>() {
        let Some(to) = coffin.neighbours().find(|&to| stage.sight().path_to(to).is_some_and(|path| !path.is_empty()))
        else {
            continue;
        };
        if stage.go(Activity::Travel { depth: 7, to }) == Halt::Foe {
            break;
        }
    }
    assert!(
        stage
            .events
            .iter()
            .any(|event| matches!(event, Event::Did(who, Act::Emerges) if SHIPPED[who.kind].traits.has(Trait::Undead)))
    );
}

#[test]
fn exploring_sees_the_whole_floor_gathers_avoids_traps_and_keeps_the_party_together() {
    for depth in [1, 5, 8, 11] {
        let mut stage = Stage::start(&format!("unit=soldier floor={depth} empty=true"), 5);
        stage.content.dungeon.wanderer_every = 100_000;
        while stage.sight().check(&Command::Start(Activity::Explore)).is_ok() {
            assert!(
                matches!(stage.go(Activity::Explore), Halt::Find | Halt::Explored)
                    && stage.apart(YOU, stage.ally()) <= 6
            );
        }
        assert_eq!(stage.refusal(Command::Start(Activity::Explore)), Refusal::Explored);
        let floor = &stage.run().floor;
        assert_eq!((floor.known & floor.map.safe(), stage.gold()), (floor.map.safe(), 150 + SHIPPED.floor(depth).gold));
        assert!(
            floor
                .loot
                .iter()
                .all(|loot| matches!(loot.thing, Thing::Item(item) if SHIPPED[item.kind].class.slot().is_some()))
        );
        assert!(!stage.events.iter().any(|event| matches!(event, Event::Trap { .. } | Event::Hurt { .. })));
    }
}

#[test]
fn rest_and_travel_stop_for_a_new_foe_or_a_wound() {
    let mut stage = Stage::hall("unit=soldier hurt=20");
    assert_eq!(stage.go(Activity::Rest), Halt::Rested);
    // 1% in 2 turns, four times as fast with no foe near.
    assert!((38..=42).contains(&stage.run().turn) && stage.actor(stage.ally()).hp == 35);
    assert_eq!(stage.refusal(Command::Start(Activity::Rest)), Refusal::Rested);
    stage.actor_mut(stage.ally()).poison = 1;
    assert_eq!((stage.go(Activity::Descend), stage.actor(YOU).pos), (Halt::Hurt, at(1, 0)));
    stage.sleeper("orc", 15, 3);
    assert_eq!((stage.go(Activity::Descend), stage.actor(YOU).pos.x), (Halt::Foe, at(8, 0).x));
    stage.foe("orc", 12, 0);
    assert_eq!(stage.refusal(Command::Start(Activity::Explore)), Refusal::FoeInSight);
}

#[test]
fn travel_crosses_floors() {
    let mut stage = Stage::hall(PARTY);
    assert_eq!((stage.go(Activity::Descend), stage.run().floor.depth), (Halt::Arrived, 2));
    assert_eq!(stage.go(Activity::Travel { depth: 1, to: at(-17, 0) }), Halt::Arrived);
    assert_eq!((stage.run().floor.depth, stage.actor(YOU).pos, here(&stage)), (1, at(-17, 0), 3));
}

#[test]
fn the_orb_forbids_teleport_draws_pursuers_and_loses_value() {
    let mut stage = Stage::start("unit=paladin floor=12 at=orb empty=true pack=scroll_of_teleport", 1);
    stage.act(Command::PickUp(None));
    let read = Command::Use { item: stage.item("scroll_of_teleport").uid, target: Target::None };
    assert_eq!(stage.refusal(read), Refusal::OrbForbids);
    [YOU, stage.ally()].into_iter().for_each(|actor| stage.toughen(actor));
    let (xp, every) = (stage.run().employer.xp, SHIPPED.dungeon.pursuer_every as u32);
    assert_eq!(stage.wait(4 * every - 1).iter().filter(|event| **event == Event::Pursuer).count(), 4);
    assert_eq!(stage.sight().orb_price(), 10_000 - 2 * 4 * every as i32);
    stage.wait(200);
    assert!(stage.run().record.kills > 0 && stage.run().employer.xp == xp);
    stage.run_mut().turn += 9000;
    assert_eq!(stage.sight().orb_price(), 5000);
}

#[test]
fn rivals_wait_on_floors_8_and_3_and_quit_when_their_employer_dies() {
    for (depth, waits) in [(9, true), (4, true), (6, false)] {
        let mut stage = Stage::start(&format!("unit=paladin floor={depth} orb=true empty=true"), 2);
        stage.act(Command::Stairs);
        let hirelings = |stage: &Stage| {
            stage.run().floor.actors.iter().filter(|it| it.side == Side::Foe && it.contract.is_some()).count()
        };
        assert_eq!((stage.all("rival").len(), hirelings(&stage)), if waits { (1, 2) } else { (0, 0) });
        if waits {
            let rival = stage.all("rival")[0].id;
            (stage.actor_mut(rival).hp, stage.actor_mut(rival).poison) = (1, 5);
            stage.wait(1);
            assert_eq!(hirelings(&stage), 0);
        }
    }
}

#[test]
fn each_buyer_pays_by_its_own_rule_and_the_score_adds_up() {
    for (buyer, sale) in [(Buyer::Collector, 10_000), (Buyer::Guild, 7000 + 3 * 1500), (Buyer::Temple, 7000 + 2 * 600)]
    {
        let mut stage = Stage::start(&format!("{PARTY} orb=true"), 1);
        stage.run_mut().record.uniques_slain = 2;
        stage.act(Command::Stairs);
        assert_eq!((stage.run().prompt(), stage.sight().bid(buyer)), (Some(Prompt::Buyer), sale));
        stage.act(Command::SellOrb(buyer));
        assert_eq!(stage.run().ending.unwrap().score, 150 + sale + 100 + 50 * 15);
        assert_eq!(
            (Caravan::outcome(&stage.state), stage.state.profile.wins[&Line::Soldier]),
            (Some(madang_core::Outcome::Won), 1)
        );
    }
}

#[test]
fn an_ending_is_entered_once_and_scores_and_codex_outlast_the_run() {
    let mut stage = Stage::start("", 11);
    for (seed, line) in [(None, Line::Witch), (Some(11), Line::Shaman)] {
        stage.act(Command::Begin { line, staff: Some("staff_of_air".into()), seed });
        assert!(stage.run().seed == 11 && Caravan::idle_profile(&stage.state).is_none());
        assert_eq!(stage.refusal(Command::Leave), Refusal::RunUnderWay);
        assert_eq!(stage.refusal(Command::Stairs), Refusal::Confirm(Confirm::Retire));
        stage.run_mut().employer.gold += seed.unwrap_or(0) as i32;
        stage.act(Command::Confirmed(Command::Stairs.into()));
        assert_eq!((stage.run().ending.unwrap().fate, stage.run().ending.unwrap().place), (Fate::Retired, Some(0)));
        assert_eq!(stage.refusal(Command::Wait), Refusal::NoRun);
        stage.act(Command::Leave);
    }
    let profile = &stage.state.profile;
    assert_eq!(profile.scores.iter().map(|score| score.line).collect::<Vec<_>>(), [Line::Shaman, Line::Witch]);
    assert!(stage.state.run.is_none() && profile.creatures.contains("witch") && profile.items.contains("staff_of_air"));
}
