use madang_core::{Game, Vec2, vec2};
use survivors_rules::run::{Act, Loot};
use survivors_rules::{Command, Event, Held, HitStyle, Survivors};

use crate::night::*;

fn alone(enemies: &str) -> Night {
    Night::plain(&[], &format!("build=none enemies={enemies}"))
}

#[test]
fn a_ghost_chases_and_its_touch_hurts_twice_a_second() {
    let mut night = alone("japgwi");
    night.wait(60);
    assert_near(night.offset(0).x, 150.0, 0.1);
    night.wait_until(300, |night| night.run().player.hp < 100.0);
    night.wait(59);
    assert_eq!(night.run().player.hp, 90.0);
}

#[test]
fn eggs_and_patrols_go_straight_past() {
    for species in ["egg_ghost", "patrol"] {
        let mut night = alone(species);
        let lane = night.enemy(0).position.y;
        night.hold(Held { x: 0, y: 1 }, 30);
        night.wait(240);
        assert!(night.offset(0).x < -100.0 && (night.enemy(0).position.y - lane).abs() < 0.1, "{species}");
    }
}

#[test]
fn a_dokkaebi_marks_its_lane_then_dashes_down_it() {
    let mut night = alone("dokkaebi");
    night.wait_until(200, |night| !night.run().hazards.is_empty());
    let from = night.offset(0).x;
    assert_eq!(night.wait_until(60, |night| night.run().enemies[0].act == Act::Dashing), 45);
    night.wait_until(60, |night| night.run().enemies[0].act == Act::Walking);
    assert_near(from - night.offset(0).x, 160.0, 1.0);
}

#[test]
fn a_maiden_keeps_her_distance_and_shoots_every_four_seconds() {
    let mut night = alone("maiden");
    night.wait(720);
    assert_near(night.offset(0).x, 200.0, 1.0);
    assert_eq!(night.count(|event| matches!(event, Event::ShotLaunched { .. })), 3);
}

#[test]
fn an_eoduksini_swells_while_the_gauge_is_yang() {
    let mut night = Night::new("calm=true build=none gauge=35 enemies=eoduksini");
    let small = night.run().enemies[0];
    night.wait(1);
    let swollen = night.run().enemies[0];
    assert_eq!(
        (swollen.body.radius, swollen.damage(&SHIPPED)),
        (2.0 * small.body.radius, 2.0 * small.damage(&SHIPPED))
    );
    night.wait(90);
    assert_eq!(night.enemy(0).radius, small.body.radius);
}

#[test]
fn a_fox_cuts_off_the_path_and_a_thrall_hastes_its_neighbours() {
    let mut night = alone("fox");
    night.hold(Held { x: 0, y: 1 }, 2);
    assert!(night.enemy(0).facing.y > 0.4);
    let mut night = alone("japgwi,changgwi");
    night.place(&[(300.0, 0.0), (300.0, 50.0)]);
    night.wait(30);
    assert_near(night.enemy(0).position.distance(night.enemy(0).previous) * 60.0, 65.0, 0.5);
}

#[test]
fn the_drowned_surface_and_reapers_blink_where_they_marked() {
    for (species, offset) in [("drowned", 0.0), ("reaper", 80.0)] {
        let mut night = alone(species);
        night.wait(1);
        let mark = night.run().hazards[0].shape.center();
        night.wait_until(78, |night| night.run().enemies[0].act == Act::Walking);
        assert_eq!(night.enemy(0).position, mark);
        assert_near(night.offset(0).x, offset, 2.0);
    }
}

#[test]
fn a_haetae_takes_half_from_the_front_and_iron_is_not_knocked_back() {
    for (facing, damage) in [(-1.0, 3.0), (1.0, 6.0)] {
        let mut night = Night::plain(&["enemies.*.speed=0"], "build=horn enemies=haetae,bulgasari");
        night.place(&[(80.0, 0.0), (-80.0, 0.0)]);
        night.run_mut().enemies[0].body.facing = vec2(facing, 0.0);
        night.wait(30);
        assert_eq!((night.hits(0, HitStyle::Normal), night.offset(1).x), (vec![damage], -80.0));
    }
}

#[test]
fn elites_and_formations_keep_their_times() {
    let mut night = Night::new("minute=2.5 build=none");
    night.wait(1);
    let elite = night.run().enemies.iter().find(|enemy| enemy.elite).unwrap();
    assert_eq!((elite.body.hp, elite.scale(&SHIPPED)), (2.5 * SHIPPED.horde.elite.hp_per_minute, 2.0));
    let mut night = Night::with(&["waves.night.most_alive=0"], "minute=6.5");
    night.wait(1);
    assert!(night.run().formation.is_some());
    night.wait(120);
    assert_eq!(night.run().enemies.len(), 39);
}

#[test]
fn under_the_grudge_three_in_ten_rise_once_and_give_nothing() {
    let mut night = Night::plain(&["enemies.japgwi.hp=10"], "curses=grudge build=none enemies=japgwi:1000");
    let beans = Loot::Item(night.id("red_beans"));
    night.drop_underfoot(beans.clone());
    night.wait(125);
    assert_near(night.run().enemies.len() as f32, 300.0, 45.0);
    assert!(night.run().enemies.iter().all(|enemy| enemy.risen && enemy.body.hp == 10.0 * SHIPPED.horde.risen_hp));
    night.drop_underfoot(beans);
    night.wait(125);
    assert_eq!((night.run().enemies.len(), night.run().orbs.iter().map(|orb| orb.xp).sum::<f32>()), (0, 1000.0));
}

#[test]
fn every_species_comes_and_spawns_out_of_view() {
    let mut met = std::collections::BTreeSet::new();
    for stage in ["village", "river", "palace"] {
        let mut night = Night::new(&format!("stage={stage} minute=12.1 build=none invincible=true"));
        for _ in 0..900 {
            night.jog(1);
            for enemy in night.run().enemies.iter().filter(|enemy| enemy.body.born_at == night.run().clock) {
                let offset = (enemy.body.position - night.run().player.position).abs();
                assert!(offset.x > 480.0 || offset.y > 270.0, "{offset}");
                met.insert(enemy.species);
            }
        }
    }
    assert_eq!(met.len(), 12);
}

#[test]
fn chasers_find_their_way_round_every_map() {
    for stage in ["village", "river", "palace"] {
        for spot in 0..64 {
            let mut night =
                Night::new(&format!("stage={stage} calm=true build=none invincible=true enemies=bulgasari"));
            night.run_mut().player.position =
                vec2(400.0 + 340.0 * (spot % 8) as f32, 430.0 + 330.0 * (spot / 8) as f32);
            night.place(&[(if spot % 2 == 0 { 350.0 } else { -350.0 }, if spot % 3 == 0 { 380.0 } else { -380.0 })]);
            night.run_mut().enemies[0].body.hp = 1e6;
            night.wait_until(3000, |night| night.offset(0).length() < 45.0);
        }
    }
}

#[test]
fn ten_thousand_stay_a_crowd() {
    let mut night = Night::new("horde=10000");
    for _ in 0..900 {
        night.wait(1);
        night.events.clear();
    }
    let mut bodies: Vec<_> = night.run().enemies.iter().map(|enemy| enemy.body).collect();
    bodies.sort_by(|a, b| a.position.x.total_cmp(&b.position.x));
    let deepest = bodies.iter().map(|own| {
        let near = &bodies[bodies.partition_point(|other| other.position.x < own.position.x - 50.0)..];
        let others = near
            .iter()
            .take_while(|other| other.position.x < own.position.x + 50.0)
            .filter(|other| other.uid != own.uid);
        others.map(|other| own.radius + other.radius - own.position.distance(other.position)).fold(0.0, f32::max)
            / (2.0 * own.radius)
    });
    let mean = deepest.sum::<f32>() / bodies.len() as f32;
    println!("mean deepest overlap: {mean}");
    assert!(bodies.len() == 10_000 && mean <= 0.15, "{mean}");
}

#[test]
fn the_parade_passes_ten_thousand_and_pays_nothing() {
    let mut night = Night::new("stage=parade minute=15 build=none invincible=true");
    while night.run().enemies.len() <= 10_000 {
        night.jog(60);
        assert!(night.run().minutes() < 17.0);
    }
    night.command(Command::Retreat).unwrap();
    assert_eq!(
        (night.state.profile.coins, night.state.profile.stage_record("parade").best_steps),
        (0, night.run().clock)
    );
}

#[test]
fn the_first_minute_rewards_and_does_not_kill() {
    for seed in 0..20 {
        let (mut night, mut bot) =
            (Night::start(&SHIPPED, Default::default(), "", seed), Survivors::bot("novice", seed).unwrap());
        let mut play_to = |second: u32| {
            while night.state.run.as_ref().is_none_or(|run| run.clock < second * 60 && run.ending.is_none()) {
                night.act(&mut *bot);
            }
            (night.count(|event| matches!(event, Event::OrbTaken { .. })), night.run().player.level, night.run().ending)
        };
        assert!(play_to(15).0 > 0 && play_to(45).1 > 1 && play_to(60).2.is_none(), "seed {seed}");
    }
}

#[test]
fn the_night_opens_on_a_crowd() {
    for (bot, character) in [("novice", "exorcist"), ("average", "exorcist"), ("average", "shaman")] {
        let mut in_view: Vec<usize> = Vec::new();
        for seed in 0..6 {
            let mut night = Night::start(&SHIPPED, Default::default(), &format!("character={character}"), seed);
            let mut player = Survivors::bot(bot, seed).unwrap();
            for second in 5..180 {
                while night.state.run.as_ref().is_none_or(|run| run.clock < second * 60 && run.ending.is_none()) {
                    night.act(&mut *player);
                }
                let half = Vec2::from(night.content.player.view) / 2.0;
                let shows = |index: &usize| night.offset(*index).abs().cmple(half).all();
                in_view.push((0..night.run().enemies.len()).filter(shows).count());
            }
        }
        in_view.sort_unstable();
        let (sparse, usual) = (in_view[in_view.len() / 20], in_view[in_view.len() / 2]);
        assert!(sparse >= 2 && usual >= 10, "{bot} {character}: {sparse} in view at the sparsest, {usual} as a rule");
    }
}

#[test]
fn hp_and_damage_grow_on_two_slopes() {
    let sets = ["horde.late_from=10", "horde.hp_growth=0.1", "horde.late_hp_growth=1", "enemies.japgwi.hp=10"];
    let sets = [sets.as_slice(), &["horde.damage_growth=0.2", "horde.late_damage_growth=0.5"]].concat();
    for (minute, hp, damage) in [(5, 15.0, 10.0), (12, 40.0, 20.0)] {
        let night = Night::plain(&sets, &format!("minute={minute} build=none enemies=japgwi"));
        assert_near(night.enemy(0).hp, hp, 0.01);
        assert_near(night.run().enemies[0].damage(&night.content), damage, 0.01);
    }
}
