//! Orders, intents and how each line fights.

use crate::stage::*;

fn with_foe(pairs: &str, foe: &str, x: i32) -> (Stage, ActorId, ActorId) {
    let mut stage = Stage::hall(pairs);
    let (me, foe) = (stage.ally(), stage.dummy(foe, x, 0));
    [YOU, me].into_iter().for_each(|actor| stage.toughen(actor));
    (stage, me, foe)
}

#[test]
fn each_order_gives_another_answer_to_the_same_foe_and_takes_no_time() {
    let outcome = |order: &dyn Fn(ActorId) -> Order, x: i32| {
        let (mut stage, me, foe) = with_foe("unit=soldier", "gazer", x);
        stage.order(order(foe));
        assert_eq!(stage.run().turn, 0);
        (attacks(stage.wait(12), me) > 0, stage.apart(me, YOU))
    };
    assert_eq!([5, 7].map(|x| outcome(&|_| Order::Follow, x)), [(true, 4), (false, 1)]);
    assert_eq!(outcome(&Order::Attack, 7), (true, 6));
    assert_eq!([2, 4].map(|x| outcome(&|_| Order::Guard, x)), [(true, 1), (false, 1)]);
    assert_eq!(outcome(&|_| Order::Hold(at(-4, 3)), 3), (false, 4));
    assert_eq!(outcome(&|_| Order::FallBack, 2), (false, 1));
}

#[test]
fn sleepers_lie_unless_it_is_told_to_attack_or_to_sneak() {
    for (order, stabs) in [(Order::Follow, false), (Order::Guard, false), (Order::Sneak, true)] {
        let mut stage = Stage::hall("unit=assassin");
        (stage.content.combat.notice_base, stage.content.combat.notice_least) = (0, 0);
        stage.sleeper("orc", 2 + 5 * i32::from(stabs), 0);
        stage.order(order);
        assert_eq!(stage.wait(9).iter().any(|event| matches!(event, Event::Struck { blow: Blow::Stab(4), .. })), stabs);
        assert_eq!(stage.events.iter().any(|event| matches!(event, Event::Struck { .. })), stabs);
    }
}

#[test]
fn the_badly_hurt_fall_back_unless_told_to_attack_or_hold() {
    let orders: [fn(ActorId) -> Order; 3] = [|_| Order::Follow, Order::Attack, |_| Order::Hold(at(1, 0))];
    let fights = orders.map(|order| {
        let (mut stage, me, foe) = with_foe("unit=soldier", "gazer", 2);
        stage.wound(me, 10);
        stage.order(order(foe));
        attacks(stage.wait(5), me) > 0
    });
    assert_eq!(fights, [false, true, true]);
}

#[test]
fn an_intent_is_shown_and_done_and_a_change_is_logged_with_its_reason() {
    let (mut stage, me, foe) = with_foe("staff=staff_of_air pack=wand_of_flame", "orc", 5);
    assert_eq!(stage.actor(me).intent(), Some(Intent::Cast(id("shock"), foe)));
    let area = stage.sight().intent_area(stage.actor(me));
    assert!(matches!(&stage.wait(1)[0], Event::Cast { area: cast, .. } if *cast == area && area.contains(&at(5, 0))));
    stage.actor_mut(foe).hp = 1;
    stage.actor_mut(foe).stats.ac = 0;
    let mut stage = stage.sure();
    stage.apply("wand_of_flame", Target::Tile(at(5, 0)));
    assert!(stage.events.iter().any(|event| matches!(event, Event::IntentChanged { why: Why::TargetGone, .. })));
}

#[test]
fn allies_step_out_of_marks_and_clouds_and_round_traps() {
    for foe in ["ogre", "sister_ash"] {
        // With a slower weapon it may still be in its swing when the mark falls.
        let mut stage = Stage::hall("unit=knight gear=dagger");
        stage.put(YOU, -3, 0);
        let (me, foe) = (stage.ally(), stage.foe(foe, 2, 0));
        [YOU, me, foe].into_iter().for_each(|actor| stage.toughen(actor));
        stage.until(|event| matches!(event, Event::Marked { .. } | Event::Cast { .. }));
        assert!(matches!(stage.actor(me).intent(), Some(Intent::Evade(_))));
        assert!(!stage.wait(2).iter().any(|event| matches!(event, Event::Struck { blow: Blow::Spell(_), .. })));
    }
    let mut stage = Stage::hall("unit=soldier");
    stage.lay(Tile::NetTrap, (3, -4), (3, 4));
    stage.order(Order::Hold(at(6, 0)));
    assert!(!stage.wait(14).iter().any(|event| matches!(event, Event::Trap { .. })));
    assert_eq!(stage.actor(stage.ally()).pos, at(6, 0));
}

#[test]
fn a_fighter_gains_ground_on_one_who_marks_a_line_every_turn() {
    let mut stage = Stage::hall("unit=knight gear=dagger");
    let (me, foe) = (stage.ally(), stage.foe("arbalester", 7, 0));
    stage.actor_mut(foe).spells[0].cooldown = 1;
    [YOU, me, foe].into_iter().for_each(|actor| stage.toughen(actor));
    assert!(attacks(stage.wait(9), me) > 0);
}

#[test]
fn a_foe_that_has_no_way_to_the_party_does_not_forbid_rest() {
    let mut stage = Stage::hall("unit=soldier hurt=50");
    stage.foe("orc", 6, 0);
    assert!(stage.sight().is_pressed());
    stage.lay(Tile::Deep, (3, -10), (4, 10));
    assert_eq!(stage.go(Activity::Rest), Halt::Rested);
}

#[test]
fn the_employer_swaps_with_an_ally_and_a_fighter_swaps_past_in_a_corridor() {
    let mut stage = Stage::hall("unit=soldier");
    let me = stage.ally();
    [-1, 1].into_iter().for_each(|y| stage.lay(Tile::Wall, (-10, y), (10, y)));
    stage.act(Command::Step(Dir::E));
    assert_eq!((stage.actor(YOU).pos, stage.actor(me).pos), (at(1, 0), HOME));
    stage.foe("orc", 3, 0);
    stage.wait(1);
    assert_eq!((stage.actor(YOU).pos, stage.actor(me).pos), (HOME, at(1, 0)));
}

#[test]
fn a_soldier_plugs_a_corridor_and_turns_on_whoever_attacks_the_employer() {
    let mut stage = Stage::hall("unit=knight");
    let me = stage.ally();
    [-1, 1].into_iter().for_each(|y| stage.lay(Tile::Wall, (-10, y * 10), (1, y * 10)));
    stage.lay(Tile::Wall, (-3, -10), (1, -1));
    stage.lay(Tile::Wall, (-3, 1), (1, 10));
    [0, 1, -1].into_iter().for_each(|y| assert!(stage.foe("orc", 5, y) != me));
    stage.order(Order::Guard);
    stage.wait(1);
    stage.order(Order::Follow);
    assert!(attacks(stage.wait(4), me) > 0 && stage.actor(me).pos == at(1, 0));

    let (mut stage, me, _) = with_foe("unit=knight", "gazer", 2);
    let mugger = stage.dummy("cutpurse", 0, 1);
    stage.wait(2);
    assert_eq!(stage.actor(me).intent(), Some(Intent::Melee(mugger)));
}

#[test]
fn a_witch_keeps_three_to_five_away_and_a_gnoll_hexes_shoots_then_closes() {
    let (mut stage, me, foe) = with_foe("staff=staff_of_fire", "gazer", 2);
    stage.wait(8);
    assert!((3..=5).contains(&stage.apart(me, foe)) && casts(&stage.events, "throw_flame") >= 4);

    let mut stage = Stage::hall("unit=shaman").sure();
    let (me, foe) = (stage.ally(), stage.foe("zombie", 7, 0));
    [me, foe].into_iter().for_each(|actor| stage.toughen(actor));
    let mine =
        |event: &Event| if let Event::Struck { by, blow, .. } = event { (by.id == me).then_some(*blow) } else { None };
    let mut blows: Vec<Blow> = stage.wait(11).iter().filter_map(mine).collect();
    blows.dedup();
    assert_eq!(blows, [Blow::Spell(id("corona")), Blow::Shot, Blow::Melee]);
}

#[test]
fn fight_sends_the_party_at_the_nearest_foe() {
    let mut stage = Stage::hall("unit=soldier party=skald");
    assert_eq!(stage.refusal(Command::Fight), Refusal::NoTarget);
    let (near, _) = (stage.sleeper("orc", 6, 0), stage.sleeper("orc", -7, 0));
    stage.act(Command::Fight);
    assert!(stage.run().mercenaries().all(|(_, ally)| ally.order() == Order::Attack(near)) && stage.run().turn == 1);
}

#[test]
fn followers_cross_any_floor_without_stalling() {
    for (seed, depth) in (0..48).map(|seed| (seed, seed % 11 + 1)) {
        let mut stage = Stage::start(&format!("unit=soldier party=skald,witch floor={depth} empty=true"), seed);
        stage.actor_mut(YOU).pos = stage.run().floor.down.unwrap();
        stage.rebuild();
        let places = |stage: &Stage| stage.run().mercenaries().map(|(_, ally)| ally.pos).collect::<Vec<_>>();
        let mut trail = vec![places(&stage)];
        while places(&stage).iter().any(|place| place.distance(stage.actor(YOU).pos) > 1) {
            stage.wait(1);
            trail.push(places(&stage));
            let [.., long_ago, _, _, _, _, now] = &trail[..] else { continue };
            let is_stalled = |(then, now): (&Pos, &Pos)| then == now && now.distance(stage.actor(YOU).pos) > 1;
            assert!(trail.len() < 200 && !long_ago.iter().zip(now).any(is_stalled), "seed {seed}");
        }
    }
}
