use bagel_rules::{Command, Event, Held, Refusal};

use crate::{Bakery, assert_near, flavour};

#[test]
fn robots_run_ten_seconds_and_recharge_thirty() {
    assert_eq!(Bakery::quiet("").command(Command::Robots), Err(Refusal::NoRobots));
    let mut bakery = Bakery::quiet("skills=robot_merger");
    bakery.command(Command::Robots).unwrap();
    bakery.wait(9.9);
    assert!(bakery.state.shop.robots.running > 0);
    bakery.wait(30.0);
    assert_eq!((bakery.state.shop.robots.running, bakery.command(Command::Robots)), (0, Err(Refusal::RobotsBusy)));
    bakery.wait(0.1);
    bakery.command(Command::Robots).unwrap();
}

#[test]
fn the_merger_takes_the_lowest_like_pair_and_spares_what_is_held_or_ordered() {
    let mut bakery = Bakery::quiet("skills=robot_merger rack=2,2,1:sesame,1:onion,1:sesame,1:onion,1:salt,3,3");
    bakery.command(Command::Hold(Some(3))).unwrap();
    bakery.seat(0, 1, Some("salt"));
    bakery.command(Command::Robots).unwrap();
    bakery.wait(1.0);
    assert_eq!((bakery.bagel(2).tier, bakery.bagel(2).flavour), (2, Some(flavour("sesame"))));
    bakery.wait(6.0);
    assert_eq!(bakery.tiers(), [3, 2, 1, 1, 1, 3, 3]);
    bakery.command(Command::Hold(None)).unwrap();
    bakery.wait(2.5);
    assert_eq!(bakery.tiers(), [3, 3, 1, 3, 3]);
}

#[test]
fn with_room_to_spare_the_merger_waits_a_moment_for_like_flavours() {
    let mut bakery = Bakery::quiet("skills=robot_merger rack=1:sesame,1:onion");
    bakery.command(Command::Robots).unwrap();
    bakery.wait(2.5);
    assert_eq!(bakery.tiers(), [1, 1]);
    bakery.wait(1.0);
    assert_eq!(bakery.tiers(), [2]);
}

#[test]
fn teamwork_cuts_the_recharge_to_half_at_most() {
    let recharge = |pairs: usize| {
        let rack = vec!["2"; 2 * pairs].join(",");
        let mut bakery =
            Bakery::quiet(&format!("skills=robot_merger,robot_team,robot_fast1,robot_fast2,robot_crew rack={rack}"));
        bakery.command(Command::Robots).unwrap();
        while bakery.state.shop.robots.running > 0 {
            bakery.state.shop.seats.fill(None);
            bakery.state.shop.rack.slots.iter_mut().for_each(|slot| *slot = slot.filter(|bagel| bagel.tier < 3));
            bakery.tick(Held::default());
        }
        bakery.state.shop.robots.recharging
    };
    assert_eq!((recharge(0), recharge(100)), (30 * 60, 15 * 60));
    assert!((15 * 60 + 1..30 * 60).contains(&recharge(5)));
}

#[test]
fn the_aimer_steers_to_the_wanted_flavour_unless_the_player_aims() {
    let mut bakery = Bakery::quiet("skills=robot_aimer,oven_flavour");
    bakery.seat(0, 4, Some("onion"));
    bakery.command(Command::Robots).unwrap();
    bakery.tick(Held { aim: Some(0) });
    bakery.wait(2.0);
    assert_eq!(bakery.state.shop.dropper.aim, 0.34);
    bakery.wait(3.0);
    let node = bakery.state.shop.oven.nodes[bakery.seen().flavour_node(flavour("onion")).unwrap()];
    assert!((bakery.state.shop.dropper.aim - node.at.x).abs() < 0.01);
}

#[test]
fn the_fan_triples_ageing_while_it_runs() {
    let mut bakery = Bakery::quiet("skills=robot_fan rack=1");
    bakery.command(Command::Robots).unwrap();
    bakery.wait(9.0);
    assert_near(bakery.bagel(0).ripeness, 0.6);
}

#[test]
fn with_every_skill_and_no_hand_nothing_is_sold_or_lost() {
    let mut bakery = Bakery::new("planet=6 skills=all phase=shift");
    for _ in 0..2 {
        while bakery.state.phase.is_shift() {
            bakery.command(Command::Robots).unwrap_or_default();
            bakery.tick(Held::default());
        }
        bakery.command(Command::Continue).and_then(|()| bakery.command(Command::Open)).unwrap();
    }
    let (rack, total) = (&bakery.state.shop.rack, &bakery.state.record.total);
    let doughs: u64 = rack.slots.iter().flatten().chain(&rack.chute).map(|bagel| 1 << (bagel.tier - 1)).sum();
    assert!(total.robot_merges > 200 && total.guests_lost > 0);
    assert_eq!((doughs, bakery.state.profile.coins, bakery.state.profile.here().earned), (total.baked, 0, 0));
    assert_eq!(bakery.count(|event| matches!(event, Event::Served { .. } | Event::Couriered { .. })), 0);
}
