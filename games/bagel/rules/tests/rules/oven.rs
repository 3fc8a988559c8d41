//! Dough in flight, the nodes, and the planets' twists.

use std::collections::BTreeSet;

use bagel_rules::shop::NodeKind;
use bagel_rules::tree::distance_to_line;
use bagel_rules::{Command, Event, Held, Origin, Phase};
use madang_core::Vec2;

use crate::{Bakery, CONTENT, assert_near, changed, flavour};

/// Plays a shift with a rack that never fills.
fn pour(bakery: &mut Bakery, mut each_tick: impl FnMut(&Bakery) -> Held) {
    while bakery.state.phase.is_shift() {
        let held = each_tick(bakery);
        bakery.tick(held);
        bakery.state.shop.rack.chute.clear();
    }
}

fn poured(mut bakery: Bakery) -> Bakery {
    pour(&mut bakery, |_| Held::default());
    bakery
}

fn assert_sound_physics(drops: u64) {
    let content = changed(&["stats.drop_rate.base=5"]);
    for planet in 1..=6 {
        let mut bakery = Bakery::with(&content, &format!("planet={planet} skills=all phase=shift"), planet);
        while bakery.state.record.total.doughs < drops {
            pour(&mut bakery, |bakery| {
                let oven = &bakery.state.shop.oven;
                for dough in &oven.doughs {
                    assert!((0.0..=12.0).contains(&dough.at.x) && (0.0..16.0).contains(&dough.at.y), "{dough:?}");
                    assert!(dough.value.is_finite() && dough.value > 0.0);
                    assert!(dough.age <= if dough.is_baked() { 23 * 60 } else { 20 * 60 }, "{dough:?}");
                    let mut near = oven.nodes.iter().filter(|node| (node.at - dough.at).abs().max_element() < 1.0);
                    assert!(
                        dough.is_baked() || near.all(|node| distance_to_line(node.at, [dough.was, dough.at]) > 0.34),
                        "{dough:?}"
                    );
                }
                Held { aim: Some((bakery.state.shop.clock.ticks * 7 % 1001) as u16) }
            });
            bakery.events.clear();
            bakery.command(Command::Continue).and_then(|()| bakery.command(Command::Open)).unwrap();
        }
        let total = &bakery.state.record.total;
        assert_eq!(total.doughs + total.clones, total.baked, "planet {planet}");
        assert!(total.clones > 0 && total.overdue * 20 < total.baked, "planet {planet}: {total:?}");
    }
}

#[test]
fn no_dough_escapes_tunnels_or_sticks() {
    assert_sound_physics(1000);
}

#[test]
#[ignore = "100,000 drops on each planet"]
fn no_dough_escapes_tunnels_or_sticks_in_100_000_drops() {
    assert_sound_physics(100_000);
}

#[test]
fn the_oven_has_nine_rows_and_its_special_nodes_are_in_the_top_two() {
    let mut bakery = Bakery::new("planet=2 skills=all phase=shift");
    let nodes = bakery.state.shop.oven.nodes.clone();
    assert_eq!(nodes.len(), 5 * 7 + 4 * (6 + 2));
    let count = |kind| nodes.iter().filter(|node| node.kind == kind).count();
    assert_eq!([NodeKind::Clone, NodeKind::Time, NodeKind::Flavour(flavour("salt"))].map(count), [2, 2, 1]);
    assert_eq!(nodes.iter().filter(|node| node.glow > 0).count(), 1);
    assert!(nodes.iter().filter(|node| node.kind != NodeKind::Normal || node.glow > 0).all(|node| node.at.y < 4.5));
    bakery.finish_shift();
    bakery.command(Command::Continue).and_then(|()| bakery.command(Command::Open)).unwrap();
    assert!(nodes.iter().zip(&bakery.state.shop.oven.nodes).any(|(old, new)| old.kind != new.kind));
}

#[test]
fn a_first_dough_is_worth_ten_and_gains_two_on_each_of_five_hits() {
    let mut bakery = Bakery::new("phase=shift");
    let glowing = |bakery: &Bakery| bakery.state.shop.oven.nodes.iter().find(|node| node.glow > 0).unwrap().at.x;
    pour(&mut bakery, |bakery| Held::aiming(glowing(bakery), 12.0));
    let tally = &bakery.state.receipt.tally;
    assert_eq!((tally.doughs, tally.baked, tally.hits), (45 + 4, 49, 49 * 5));
    let mut glows = 0;
    for event in &bakery.events {
        if let &Event::Hit { gain, glowing, count, value, .. } = event {
            assert_near(gain, if glowing { 6.0 } else { 2.0 });
            assert!(count > 1 || value == 10.0 + gain);
            glows += usize::from(glowing);
        }
    }
    assert!(glows > 35);
    assert_eq!(bakery.count(|event| matches!(event, Event::GlowMoved { .. })), glows / 10);
}

#[test]
fn dough_with_hits_left_is_blown_back_until_all_are_used() {
    let bakery = poured(Bakery::new("skills=dough_hits1,dough_hits2 phase=shift"));
    assert!(bakery.count(|event| matches!(event, Event::BlownBack { .. })) > 20);
    assert_eq!(bakery.count(|event| matches!(event, Event::Hit { .. })), 20 * 49);
}

#[test]
fn dough_that_cannot_move_on_is_nudged_and_at_last_bakes_with_full_credit() {
    let balanced = changed(&["oven.jitter=0", "oven.bounce=0", "oven.rehit_ticks=600", "oven.glow_gain=1"]);
    let bakery = poured(Bakery::with(&balanced, "phase=shift", 1));
    assert_eq!((bakery.state.receipt.tally.baked, bakery.state.receipt.tally.overdue), (49, 0));

    let bakery = poured(Bakery::with(&changed(&["stats.hits.base=400", "oven.glow_gain=1"]), "phase=shift", 1));
    assert_eq!(bakery.state.receipt.tally.overdue, 49);
    assert_eq!(
        bakery.count(|event| matches!(event, Event::Landed { bagel, .. } if bagel.value == 10.0 + 400.0 * 2.0)),
        49
    );
}

#[test]
fn aiming_at_a_flavour_node_at_least_doubles_its_share() {
    for planet in 1..=6 {
        let wanted = CONTENT.planets[planet - 1].menu[0];
        let share = |aims: bool| -> usize {
            let landed = |seed| {
                let mut bakery =
                    Bakery::with(&CONTENT, &format!("planet={planet} skills=none,oven_flavour phase=shift"), seed);
                pour(&mut bakery, |bakery| {
                    let seen = bakery.seen();
                    let sweep = Held { aim: Some((bakery.state.shop.clock.ticks * 7 % 1001) as u16) };
                    if aims { Held::aiming(seen.aim_for(seen.flavour_node(wanted).unwrap()), 12.0) } else { sweep }
                });
                bakery.count(|event| matches!(event, Event::Landed { bagel, .. } if bagel.flavour == Some(wanted)))
            };
            (1..=6).map(landed).sum()
        };
        let (aimed, unaimed) = (share(true), share(false));
        assert!(unaimed > 0 && aimed >= 2 * unaimed, "planet {planet}: {aimed} against {unaimed}");
    }
}

#[test]
fn time_stops_at_its_cap_and_copies_never_clone() {
    let content = changed(&["stats.clone_chance.base=1", "stats.clone_nodes.base=10", "stats.time_gain.base=0.7"]);
    let mut bakery = Bakery::with(&content, "skills=oven_time,oven_echo,dough_hits1 phase=shift", 1);
    let (mut copies, mut bell) = (BTreeSet::new(), 0);
    pour(&mut bakery, |bakery| {
        let shop = &bakery.state.shop;
        assert!(shop.clock.extra_s <= 5.0);
        copies.extend(shop.oven.doughs.iter().filter(|dough| dough.is_copy).map(|dough| dough.id));
        bell += u32::from(bakery.state.phase == Phase::Open);
        Held::default()
    });
    assert_eq!(bell, 95 * 60);
    // Every dough meets a clone node at once, and goes on meeting them, as its copy does.
    let tally = &bakery.state.receipt.tally;
    assert_eq!((tally.clones, copies.len() as u64), (tally.doughs, tally.doughs));
}

/// The same seed on one planet, with its twist and without.
fn with_and_without_twist(planet: &str) -> [Bakery; 2] {
    let calm = changed(&[&format!("planets.{planet}.twist={{}}")]);
    [&CONTENT, &calm].map(|content| {
        poured(Bakery::with(content, &format!("planet={planet} skills=none,dough_hits1 phase=shift"), 1))
    })
}

fn hit_places(bakery: &Bakery) -> Vec<(Vec2, Option<u16>)> {
    bakery
        .events
        .iter()
        .filter_map(|event| if let &Event::Hit { at, node, .. } = event { Some((at, node)) } else { None })
        .collect()
}

#[test]
fn only_the_first_planet_shows_the_first_bounce() {
    let line = Bakery::new("phase=shift").seen().aim_line();
    assert!(line.len() > 10 && line[0].y == 1.0 && line.windows(2).any(|step| step[1].y < step[0].y));
    assert!(Bakery::new("planet=2 phase=shift").seen().aim_line().is_empty());
}

#[test]
fn on_the_salt_moon_dough_falls_slowly_and_walls_are_nodes() {
    let fallen = |planet| {
        let mut bakery = Bakery::new(&format!("planet={planet} phase=shift"));
        bakery.wait(0.25);
        f64::from(bakery.state.shop.oven.doughs[0].at.y - 1.0)
    };
    assert!((fallen(2) / fallen(1) - 0.6).abs() < 0.001);
    let walls = with_and_without_twist("salt_moon")
        .map(|bakery| hit_places(&bakery).iter().filter(|(_, node)| node.is_none()).count());
    assert!(walls[0] > 10 && walls[1] == 0, "{walls:?}");
}

#[test]
fn the_nebulas_wind_carries_dough_and_turns_every_ten_seconds() {
    let mut bakery = Bakery::new("planet=3 skills=none,dough_hits1 phase=shift");
    let mut drift = [0.0; 2];
    pour(&mut bakery, |bakery| {
        let shop = &bakery.state.shop;
        let sideways: f32 = shop.oven.doughs.iter().map(|dough| dough.at.x - dough.was.x).sum();
        drift[shop.clock.ticks as usize / 600 % 2] += sideways;
        Held::default()
    });
    assert!(drift[0] > 30.0 && drift[1] < -30.0, "{drift:?}");
    assert_eq!(bakery.count(|event| *event == Event::WindTurned) as u64, bakery.state.receipt.tally.ticks / 600);
}

#[test]
fn on_the_rings_rows_slide_apart_and_the_sides_wrap() {
    let mut bakery = Bakery::new("planet=4 phase=shift");
    let before = bakery.state.shop.oven.nodes.clone();
    bakery.wait(1.0);
    let moved = |node: usize| bakery.state.shop.oven.nodes[node].at.x - before[node].at.x;
    assert!((moved(3) - 0.8).abs() < 0.001 && (moved(10) + 0.8).abs() < 0.001);
    let beyond_walls = |bakery: Bakery| hit_places(&bakery).iter().any(|(at, _)| !(0.2..11.8).contains(&at.x));
    assert_eq!(with_and_without_twist("cinnamon_rings").map(beyond_walls), [true, false]);
}

#[test]
fn ice_cracks_on_every_fifth_hit_for_twenty_times_the_gain() {
    let [glacier, calm] = with_and_without_twist("cheese_glacier");
    let nodes = &glacier.state.shop.oven.nodes;
    let iced: Vec<u16> =
        (0..nodes.len() as u16).filter(|&node| matches!(nodes[usize::from(node)].kind, NodeKind::Iced(_))).collect();
    assert_eq!(iced.len(), 8);
    let fifths: usize =
        iced.iter().map(|&iced| hit_places(&glacier).iter().filter(|(_, node)| *node == Some(iced)).count() / 5).sum();
    let cracks = |bakery: &Bakery| {
        bakery.count(|event| matches!(event, Event::IceCracked { gain, .. } if *gain == 810.0 * 0.2 * 20.0))
    };
    assert!(fifths > 5);
    assert_eq!((cracks(&glacier), cracks(&calm)), (fifths, 0));
}

#[test]
fn the_well_returns_dough_with_three_more_hits_once() {
    let [hole, calm] = with_and_without_twist("great_hole");
    let swallowed = |gained| {
        hole.count(|event| matches!(event, Event::Swallowed { hits, to, .. } if *hits == gained && to.y == 1.0))
    };
    assert!(swallowed(3) > 10 && swallowed(0) > 0);
    assert_eq!(hole.state.receipt.tally.hits, calm.state.receipt.tally.hits + 3 * swallowed(3) as u64);
}

#[test]
fn morning_dough_and_dough_earned_in_play_are_kept_apart() {
    let dough = |skills: &str| {
        let mut bakery = Bakery::new(&format!("planet=6 skills=none,robot_merger,{skills} shifts=1 buy=no"));
        let metrics = bakery.play("expert");
        (metrics["morning_doughs"], metrics["extra_doughs"])
    };
    assert_eq!(dough(""), (4.0, 0.0));
    assert_eq!(dough("dough_start1"), (14.0, 0.0));
    assert!(matches!(dough("dough_start2"), (15.0.., 0.0)));
    for skill in ["dough_extra", "merge_offcut", "robot_kneader"] {
        assert!(matches!(dough(skill), (4.0, 1.0..)), "{skill}");
        let idle = poured(Bakery::new(&format!("skills={skill} phase=shift")));
        let from = |wanted| idle.count(|event| matches!(event, Event::Dropped { origin, .. } if *origin == wanted));
        assert_eq!((from(Origin::Morning), from(Origin::Extra)), (4, 0), "{skill}");
    }
}

#[test]
fn a_full_rack_stops_the_dropper_and_loses_nothing() {
    let mut bakery = Bakery::new("phase=shift");
    bakery.wait(60.0);
    let shop = &bakery.state.shop;
    assert!(
        shop.dropper.jammed && shop.oven.doughs.is_empty() && shop.rack.count() == 10 && shop.rack.chute.len() >= 4
    );
    let dropped = bakery.state.receipt.tally.doughs;
    assert_eq!(dropped, 10 + shop.rack.chute.len() as u64);
    (0..5).for_each(|slot| bakery.command(Command::Courier(slot)).unwrap());
    bakery.wait(1.0);
    assert_eq!(bakery.state.receipt.tally.doughs, dropped + 1);
    bakery.command(Command::Shut(true)).unwrap();
    bakery.wait(10.0);
    assert_eq!(bakery.state.receipt.tally.doughs, dropped + 1);
}
