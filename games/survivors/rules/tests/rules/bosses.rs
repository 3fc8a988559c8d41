use std::collections::BTreeSet;

use madang_core::{Vec2, vec2};
use survivors_rules::run::{Cause, Fate, Harm, Quiz, Role};
use survivors_rules::{Event, Held};

use crate::night::*;

fn against(boss: &str, phase: usize) -> Night {
    Night::new(&format!("calm=true build=none invincible=true boss={boss} phase={phase}"))
}

#[test]
fn every_phase_shows_its_attacks_on_the_beat_and_inside_their_warnings() {
    let table: [(&str, &[&str]); 9] = [
        ("ghost_king", &["ghostfire", "arrival", "slam"]),
        ("gumiho", &["charm", "dash", "beam"]),
        ("gatekeeper", &["chain", "doom", "doom"]),
        ("river_lord", &["wave", "whirlpool"]),
        ("yeomra", &["tablet quiz", "tablet quiz"]),
        ("underworld_gate", &["hand arrival"]),
        ("kings_shadow", &["slash arrival", "slash"]),
        ("deposed_king", &["curse path", "curse"]),
        ("dragon", &["dash lightning", "slam slash", "fire", "fire"]),
    ];
    for (boss, phases) in table {
        for phase in 1..=phases.len() {
            let (mut night, mut seen) = (against(boss, phase), BTreeSet::new());
            for tick in 0..2400 {
                let warned = night.run().hazards.clone();
                night.hold(Held::DIRECTIONS[tick / 40 % 8], 1);
                let clock = night.run().clock;
                for event in std::mem::take(&mut night.events) {
                    seen.insert(match event {
                        Event::HazardLanded { look, shape } => {
                            assert!(
                                warned.iter().any(|hazard| hazard.shape == shape && clock >= hazard.warned_at + 60),
                                "{boss}"
                            );
                            look.name()
                        }
                        Event::ShotLaunched { look, .. } => look.name(),
                        Event::QuizJudged { .. } => "quiz",
                        Event::AttackAnnounced { .. } | Event::BossStruck { .. } => "drum",
                        _ => continue,
                    });
                    assert_eq!(clock % 30, 0, "{boss} is off the beat");
                }
            }
            let missing: Vec<_> =
                phases[..phase].iter().flat_map(|looks| looks.split(' ')).filter(|look| !seen.contains(look)).collect();
            assert!(missing.is_empty(), "{boss} in phase {phase} lacks {missing:?}");
        }
    }
}

#[test]
fn a_chain_hurts_and_pulls_inside_its_lane_alone() {
    // A strike of 25, from a boss that hits twice as hard.
    let sets = ["bosses.gatekeeper.damage=2", "bosses.gatekeeper.phases.0.attacks.0.pattern.count=1"];
    for (held, hp) in [(Held::NONE, 50.0), (Held { x: 0, y: 1 }, 100.0)] {
        let mut night = Night::plain(&sets, "build=none boss=gatekeeper");
        let player = night.run().player.position;
        night.run_mut().bosses[0].body.position = player + vec2(300.0, 0.0);
        night.wait_until(100, |night| !night.run().hazards.is_empty());
        night.hold(held, 60);
        assert_eq!(night.run().player.hp, hp);
        night.wait(30);
        assert_near(night.run().player.position.x - player.x, if hp < 100.0 { 120.0 } else { 0.0 }, 3.0);
    }
}

#[test]
fn phases_split_the_hp_evenly_and_open_harmless() {
    let mut night = against("ghost_king", 1);
    night.wait(100);
    for (hp, phase) in [(2001.0, 0), (1999.0, 1), (999.0, 2)] {
        night.run_mut().bosses[0].body.hp = hp;
        night.wait(1);
        assert_eq!(night.run().bosses[0].phase, phase);
    }
    night.wait(60);
    assert!(night.run().hazards.is_empty() && night.run().enemy_shots.is_empty());
}

/// Whether walking one way for some time, then standing, survives the instant kill that is being warned of.
fn can_escape(night: &Night) -> bool {
    let is_safe = |night: &Night| {
        let (run, player) = (night.run(), night.run().player.position);
        let in_circle =
            |quiz: &Quiz| quiz.circles.iter().any(|it| it.correct && it.center.distance(player) < it.radius);
        run.quiz.as_ref().is_none_or(in_circle)
            && !run.hazards.iter().any(|it| it.is_lethal() && it.shape.contains(player))
    };
    Held::DIRECTIONS.into_iter().any(|held| {
        let (mut night, start) = (night.clone(), night.run().player.position);
        while night.run().doom_impends() && night.run().ending.is_none() {
            night.hold(if is_safe(&night) { Held::NONE } else { held }, 1);
        }
        night.run().player.hp > 100.0 && night.run().player.position.distance(start) <= 150.0
    })
}

#[test]
fn every_instant_kill_can_be_escaped_by_the_slowest_from_walls_corners_and_props() {
    let content = load(&["boss_fights.contact_damage=0", "boss_fights.strike_damage=0", "boss_fights.shot_damage=0"]);
    let edges = [10.0, 1500.0, 3190.0];
    for (stage, boss, phase) in
        [("village", "gatekeeper", 2), ("palace", "gatekeeper", 3), ("river", "yeomra", 1), ("river", "yeomra", 2)]
    {
        let props = content
            .terrain(content.require(stage).unwrap())
            .props
            .iter()
            .step_by(7)
            .map(|placed| placed.position + 1.0);
        let spots: Vec<Vec2> = edges.iter().flat_map(|&x| edges.map(|y| vec2(x, y))).chain(props).collect();
        for (seed, spot) in (0..).zip(spots) {
            let pairs = format!("stage={stage} character=constable calm=true build=none boss={boss} phase={phase}");
            let mut night = Night::start(&content, Default::default(), &pairs, seed);
            night.run_mut().player.position = spot;
            night.wait_until(600, |night| night.run().doom_impends());
            assert!(can_escape(&night), "{boss} {phase} at {spot}");
        }
    }
}

#[test]
fn doom_warns_six_beats_holds_back_offers_and_kills() {
    let mut night = Night::new("calm=true build=none boss=gatekeeper phase=2");
    night.wait_until(600, |night| night.run().doom_impends());
    night.run_mut().offers_due = 1;
    night.wait(179);
    assert!(night.run().offer.is_none() && night.run().hazards.iter().all(|hazard| hazard.harm == Harm::Doom));
    night.wait(200);
    assert_eq!(night.state.fate(), Some(Fate::Died(Cause::Doom(night.id("gatekeeper")))));
}

#[test]
fn a_wrong_answer_kills_and_none_costs_half() {
    for (answer, hp) in [(Some(true), 100.0), (Some(false), 0.0), (None, 50.0)] {
        let mut night = Night::plain(&["boss_fights.contact_damage=0"], "build=none boss=yeomra phase=2");
        night.wait_until(600, |night| night.run().quiz.is_some());
        let circles = night.run().quiz.clone().unwrap().circles;
        assert_eq!((circles.len(), circles.iter().filter(|circle| circle.correct).count()), (3, 1));
        if let Some(circle) = circles.iter().find(|circle| Some(circle.correct) == answer) {
            night.run_mut().player.position = circle.center;
        }
        night.wait(300);
        assert_eq!(night.run().player.hp, hp);
    }
}

#[test]
fn the_gate_stands_is_fed_and_fills_the_arena_at_dawn() {
    let mut night = against("underworld_gate", 1);
    let place = night.run().bosses[0].body.position;
    night.run_mut().bosses[0].body.hp = 1000.0;
    night.jog(800);
    assert_eq!((night.run().bosses[0].body.position, night.run().bosses[0].body.hp), (place, 1600.0));
    let sets = ["bosses.underworld_gate.phases.0.attacks=[]", "bosses.underworld_gate.aura.dawn_every=15"];
    let mut night = Night::plain(&sets, "minute=15 build=none boss=underworld_gate");
    night.jog(1800);
    assert_near(night.run().player.hp, 100.0 - 14.0 - 30.0, 0.5);
}

#[test]
fn the_shadow_has_two_clones_then_four_which_die_with_it() {
    for (phase, count) in [(1, 2), (2, 4)] {
        let mut night = against("kings_shadow", phase);
        night.jog(300);
        let clones = night.run().bosses.iter().filter(|boss| boss.role == Role::Clone && boss.body.hp == 60.0);
        assert_eq!(clones.count(), count);
        night.run_mut().bosses[0].body.hp = 0.0;
        night.jog(1);
        assert!(night.run().bosses.is_empty() && night.run().hazards.is_empty());
    }
}

#[test]
fn the_river_lord_pushes_and_curse_pools_drain_resonance() {
    let mut night = against("river_lord", 1);
    night.wait(160);
    assert_near(night.run().player.position.distance(night.run().player.previous), 40.0 / 60.0, 0.01);
    let mut night = Night::plain(&["boss_fights.shot_damage=0"], "build=none resonance=50 boss=deposed_king");
    night.jog(270);
    assert!(night.run().gauge.resonance < 46.0 && night.run().player.hp < 91.0);
}

#[test]
fn a_level_waits_until_the_quiz_is_judged() {
    let mut night = Night::plain(&[], "build=none invincible=true boss=yeomra");
    night.wait_until(600, |night| night.run().quiz.is_some());
    night.run_mut().player.xp = 10.0;
    night.wait(200);
    assert_eq!(night.run().player.level, 1);
    night.wait(110);
    assert_eq!(night.run().player.level, 2);
}

#[test]
fn no_instant_kill_starts_under_an_offer() {
    for boss in ["boss=yeomra", "boss=gatekeeper phase=2"] {
        let mut night = Night::plain(&[], &format!("build=none invincible=true offers=1 {boss}"));
        for _ in 0..2000 {
            night.wait(1);
            assert!(night.run().offer.is_some() && !night.run().doom_impends());
        }
    }
}

#[test]
fn a_curse_pool_does_not_make_a_full_meter_arm_again_and_again() {
    let sets = ["boss_fights.shot_damage=0", "gauge.harmony.resonance=6"];
    let mut night = Night::plain(&sets, "build=none resonance=100 boss=deposed_king");
    night.jog(270);
    assert!(night.run().player.hp < 91.0, "the player stood in a pool");
    assert_eq!(night.count(|event| matches!(event, Event::Armed)), 1);
}
