//! Shifts, goals, the ending, and whole games.

use bagel_rules::content::{PlanetId, RegularId};
use bagel_rules::{Bagel, Command, Event, GoalKind, Held, Phase, Refusal};
use madang_core::{Game, Hash, Outcome, Pace};
use proptest::prelude::*;

use crate::{Bakery, CONTENT, changed};

fn travel(bakery: &mut Bakery, to: &str) -> Result<(), Refusal> {
    bakery.command(Command::Travel(to.to_owned()))
}

#[test]
fn a_shift_runs_to_the_bell_lets_dough_land_and_leaves_five_seconds() {
    let mut bakery = Bakery::new("skills=dough_hits1 phase=shift");
    let mut phases = Vec::new();
    while bakery.state.phase.is_shift() {
        phases.push(bakery.state.phase);
        assert!(bakery.state.phase != Phase::LastCall || bakery.state.shop.oven.doughs.is_empty());
        bakery.state.shop.rack.chute.clear();
        bakery.tick(Held::default());
    }
    let ticks = |phase| phases.iter().filter(|&&other| other == phase).count();
    assert_eq!((ticks(Phase::Open), ticks(Phase::LastCall)), (90 * 60, 5 * 60));
    assert!(ticks(Phase::Finishing) > 30);
    let mut after_bell = bakery.events.iter().skip_while(|event| **event != Event::Bell);
    assert!(!after_bell.any(|event| matches!(event, Event::Dropped { .. } | Event::GuestArrived { .. })));

    let closed = Hash::of(&bakery.state);
    bakery.wait(60.0);
    assert_eq!(
        (bakery.state.phase, Bagel::pace(&bakery.state), Hash::of(&bakery.state)),
        (Phase::Receipt, Pace::Wait, closed)
    );
}

#[test]
fn rack_ripeness_and_tray_follow_the_shop() {
    let mut bakery = Bakery::quiet("goals=met rack=3:onion");
    bakery.finish_shift();
    let bagel = *bakery.bagel(0);
    bakery.command(Command::Continue).unwrap();
    travel(&mut bakery, "salt_moon").unwrap();
    bakery.command(Command::Open).unwrap();
    assert_eq!((*bakery.bagel(0), bakery.state.shop.tray.morning), (bagel, 8));
}

/// Serves these bagels to guests who ordered their tiers, and says after each whether the side goal is met.
fn side_goal_after(bakery: &mut Bakery, slots: std::ops::Range<u8>) -> Vec<bool> {
    let serve = |slot| {
        let tier = bakery.bagel(slot).tier;
        bakery.seat(0, tier, None);
        bakery.command(Command::Serve { slot, seat: 0 }).unwrap();
        bakery.state.profile.here().side_met
    };
    slots.map(serve).collect()
}

#[test]
fn each_side_goal_counts_what_it_names() {
    let mut first = Bakery::quiet("skills=all rack=4,5,5");
    first.command(Command::Courier(2)).unwrap();
    assert_eq!(side_goal_after(&mut first, 0..2), [false, true]);

    let mut second = Bakery::quiet("planet=2 hearts=2 rack=1,1,1");
    second.state.profile.bonds[0] = CONTENT.orders.hearts[2];
    assert_eq!(side_goal_after(&mut second, 0..1), [false]);
    second.state.profile.bonds[1] = CONTENT.orders.hearts[2];
    assert_eq!(side_goal_after(&mut second, 1..2), [true]);

    let mut third = Bakery::quiet("planet=3 rack=1,1,2");
    third.state.profile.progress[2].orders = 78;
    third.seat(0, 1, None);
    third.command(Command::Serve { slot: 2, seat: 0 }).unwrap();
    assert_eq!(side_goal_after(&mut third, 0..2), [false, true]);

    let mut fourth = Bakery::quiet("planet=4 rack=4:plain:1,5:plain:0.99,6:plain:1");
    fourth.state.profile.progress[3].orders = 14;
    assert_eq!(side_goal_after(&mut fourth, 0..3), [false, false, true]);

    let mut fifth =
        Bakery::quiet("planet=5 skills=all rack=7:blueberry,7:blueberry,7:salt,6:cheese,7:cinnamon,7:cheese");
    assert_eq!(side_goal_after(&mut fifth, 0..6), [false, false, false, false, false, true]);

    let mut sixth = Bakery::new("planet=6 skills=all,oven_nova:0,robot_crew:0 coins=9000000000000000000");
    sixth.buy("oven_nova").unwrap();
    assert!(!sixth.state.profile.here().side_met);
    sixth.buy("robot_crew").unwrap();
    assert_eq!(sixth.count(|event| *event == Event::GoalMet(GoalKind::Side)), 1);
}

#[test]
fn either_goal_alone_does_not_let_the_ship_fly() {
    for (index, pair) in CONTENT.planets.windows(2).enumerate() {
        let mut bakery = Bakery::new(&format!("planet={}", pair[0].id));
        for (coins, side) in [(false, false), (true, false), (false, true)] {
            let progress = &mut bakery.state.profile.progress[index];
            (progress.coins_met, progress.side_met) = (coins, side);
            assert_eq!(travel(&mut bakery, &pair[1].id), Err(Refusal::GoalsUnmet));
        }
        bakery.state.profile.progress[index].coins_met = true;
        travel(&mut bakery, &pair[1].id).unwrap();
        assert_eq!(travel(&mut bakery, &pair[0].id), Err(Refusal::NoRoute));
    }
    assert_eq!(travel(&mut Bakery::new("goals=met"), "berry_nebula"), Err(Refusal::NoRoute));
}

#[test]
fn the_coin_goal_counts_coins_earned_there_and_not_those_in_hand() {
    let mut bakery = Bakery::quiet("planet=2 skills=none hearts=0 coins=9000000000 rack=1,1");
    bakery.bagel(0).value = (CONTENT.planets[1].coin_goal - 1.0) / 0.4;
    bakery.command(Command::Courier(0)).unwrap();
    assert!(!bakery.state.profile.here().coins_met);
    bakery.command(Command::Courier(1)).unwrap();
    assert!(bakery.state.profile.here().coins_met);
}

#[test]
fn the_whale_comes_last_waits_without_limit_and_ends_the_voyage() {
    let has_whale = |bakery: &Bakery| bakery.state.shop.guests().any(|(_, guest)| guest.is_finale());
    assert!(!has_whale(&Bakery::new("planet=6 skills=all phase=shift")));
    assert!(!has_whale(&Bakery::new("planet=5 skills=all goals=met phase=shift")));

    let mut bakery = Bakery::new("planet=6 skills=all goals=met phase=shift rack=7,8");
    bakery.wait(89.0);
    assert_eq!(bakery.state.shop.seats[0].unwrap().regular, CONTENT.find::<RegularId>("whale"));
    bakery.finish_shift();
    bakery.command(Command::Continue).and_then(|()| bakery.command(Command::Open)).unwrap();
    assert_eq!(bakery.command(Command::Serve { slot: 0, seat: 0 }), Err(Refusal::TierTooLow));
    assert_eq!((bakery.state.profile.finished, Bagel::outcome(&bakery.state)), (false, None));
    bakery.command(Command::Serve { slot: 1, seat: 0 }).unwrap();
    assert_eq!((bakery.state.phase, Bagel::outcome(&bakery.state)), (Phase::Ending, Some(Outcome::Won)));

    bakery.command(Command::Continue).unwrap();
    for planet in ["wheatfield", "cheese_glacier", "great_hole"] {
        travel(&mut bakery, planet).unwrap();
        assert_eq!(
            (Some(bakery.state.profile.planet), bakery.seen().planet_factor()),
            (CONTENT.find::<PlanetId>(planet), 243.0)
        );
    }
    bakery.command(Command::Open).unwrap();
    assert!(bakery.state.profile.finished && !has_whale(&bakery));
    bakery.command(Command::Restart).unwrap();
    assert!(!bakery.state.profile.finished && bakery.state.profile.skills.is_empty() && bakery.tiers().is_empty());
}

#[test]
fn both_bots_clear_six_planets_and_the_expert_is_much_sooner() {
    let mut bakery = Bakery::new("");
    let (expert, novice) = (bakery.play("expert"), Bakery::new("").play("novice"));
    assert!(bakery.state.profile.progress.iter().all(|progress| progress.is_cleared()));
    assert!((140.0..=200.0).contains(&expert["minutes"]), "{}", expert["minutes"]);
    assert!((1.4..=4.0).contains(&(novice["minutes"] / expert["minutes"])), "{}", novice["minutes"]);
    assert_eq!((expert["skills_owned"], expert["hearts"]), (103.0, 12.0 * 5.0));
    assert!(expert["actions_per_second"] <= 1.2 && novice["actions_per_second"] <= 1.2);
    assert!(expert.values().chain(novice.values()).all(|value| value.is_finite() && *value >= 0.0));
    assert!(expert.keys().filter(|name| name.starts_with("repays.")).count() > 95);
}

#[test]
fn the_shopping_metrics_count_the_visits_between_shifts() {
    let mut bakery = Bakery::new("coins=100000");
    for levels in [0, 2, 0, 0, 5] {
        bakery.buy("start").unwrap_or_default();
        (0..levels).for_each(|_| bakery.buy("dough_value1").unwrap());
        bakery.command(Command::Open).unwrap();
        bakery.finish_shift();
        bakery.command(Command::Continue).unwrap();
    }
    let metrics = Bagel::metrics(&CONTENT, &bakery.state);
    let named = ["first_purchase_shift", "longest_wait_shifts", "buying_visits", "levels_per_visit", "levels_bought.4"];
    assert_eq!(named.map(|name| metrics[name]), [1.0, 3.0, 0.5, 1.0, 5.0]);
    crate::assert_near(metrics["minutes"], metrics["ticks"] / 3600.0 + 5.0 / 3.0);
}

#[test]
fn a_skill_repays_its_cost_by_the_coins_that_it_adds() {
    let earned = |buys: bool| {
        let mut bakery = Bakery::new("coins=1000 skills=start");
        let mut expert = Bagel::bot("expert", 1).unwrap();
        if buys {
            bakery.buy("dough_value1").unwrap();
        }
        bakery.command(Command::Open).unwrap();
        while bakery.state.phase.is_shift() {
            bakery.step(expert.as_mut());
        }
        Bagel::metrics(&CONTENT, &bakery.state)
    };
    let (without, with) = (earned(false), earned(true));
    let measured = CONTENT[crate::skill("dough_value1")].costs[0] as f64 / (with["coins"] - without["coins"]);
    assert!((with["repays.dough_value1"] / measured - 1.0).abs() < 0.03);
}

#[test]
fn coins_saturate_instead_of_wrapping() {
    let content = changed(&["planets.great_hole.factor=1e12", "stats.dough_value.base=1e9", "stats.price.base=1e9"]);
    let mut bakery = Bakery::with(&content, "planet=6 skills=all shifts=2 buy=no", 1);
    assert!(bakery.play("expert").values().all(|value| value.is_finite() && *value >= 0.0));
    assert_eq!((bakery.state.profile.coins, bakery.state.record.total.coins()), (u64::MAX, u64::MAX));
}

fn any_command() -> impl Strategy<Value = Command> {
    let slot = || prop_oneof![9 => 0..12_u8, 1 => any::<u8>()];
    prop_oneof![
        (slot(), slot()).prop_map(|(from, to)| Command::Merge { from, to }),
        (slot(), slot()).prop_map(|(from, to)| Command::Move { from, to }),
        (slot(), 0..7_u8).prop_map(|(slot, seat)| Command::Serve { slot, seat }),
        slot().prop_map(Command::QuickMerge),
        slot().prop_map(Command::Courier),
        proptest::option::of(slot()).prop_map(Command::Hold),
        any::<bool>().prop_map(Command::Shut),
        proptest::sample::select(vec![
            Command::Robots,
            Command::Open,
            Command::Continue,
            Command::Buy("oven_gain1".to_owned())
        ]),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        failure_persistence: None,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        ..ProptestConfig::default()
    })]

    #[test]
    fn no_play_leads_to_a_dead_end_and_a_refusal_changes_nothing(
        planet in 1..=6,
        inputs in proptest::collection::vec((any_command(), any::<Option<u16>>(), 0..200), 60),
    ) {
        let mut bakery = Bakery::new(&format!("planet={planet} skills=midway phase=shift"));
        for (command, aim, ticks) in inputs {
            let (before, events) = (Hash::of(&bakery.state), bakery.events.len());
            if bakery.command(command).is_err() {
                prop_assert_eq!((Hash::of(&bakery.state), bakery.events.len()), (before, events));
            }
            (0..ticks).for_each(|_| bakery.tick(Held { aim }));
        }
        let (mut expert, served) = (Bagel::bot("expert", 1).unwrap(), bakery.state.record.total.exact_orders + bakery.state.receipt.tally.exact_orders);
        (0..15_000).for_each(|_| bakery.step(expert.as_mut()));
        prop_assert!(bakery.state.record.total.exact_orders > served);
    }
}
