use madang_core::Game;
use survivors_rules::run::{FieldKind, Hold, Orbiter, ShotKind, Source};
use survivors_rules::{Event, Held, HitStyle::*, Survivors};

use crate::night::*;

const ROW: [(f32, f32); 5] = [(60.0, 0.0), (100.0, 0.0), (140.0, 0.0), (180.0, 0.0), (220.0, 0.0)];

fn after(ticks: u32, build: &str, offsets: &[(f32, f32)]) -> Night {
    let mut night = Night::range(build, offsets);
    night.jog(ticks);
    night
}

fn hold(night: &Night, index: usize) -> Option<Hold> {
    night.enemy(index).status.hold(night.run().clock)
}

#[test]
fn shots_take_the_nearest_then_the_next() {
    let ring = [(200.0, 0.0), (0.0, 100.0), (-150.0, 0.0)];
    assert_eq!(after(45, "talisman", &ring).wounded(), [false, true, false]);
    assert_eq!(after(45, "talisman:3", &ring).wounded(), [false, true, true]);
    assert_eq!(after(45, "talisman:3", &ring[..1]).hits(0, Normal).len(), 2);
}

#[test]
fn a_fraction_of_a_shot_adds_up() {
    assert_eq!(after(299, "talisman,ink:1", &ROW[..1]).hits(0, Normal).len(), 5 + 2);
}

#[test]
fn pierce_two_hits_three_and_iron_stops_it() {
    assert_eq!(after(60, "crossbow", &ROW).wounded(), [true, true, true, false, false]);
    assert_eq!(after(60, "brush", &ROW).wounded(), [true, true, true, true, false]);
    let mut night = Night::plain(&POSTS, "build=crossbow enemies=bulgasari,japgwi");
    night.place(&ROW);
    night.wait(30);
    assert_eq!(night.wounded(), [true, false]);
}

#[test]
fn pulses_hit_all_inside_and_push_or_slow() {
    assert_eq!(after(1, "bell", &[(79.0, 0.0), (-50.0, 0.0), (85.0, 0.0)]).wounded(), [true, true, false]);
    assert_near(after(60, "horn", &ROW[..1]).offset(0).x, 160.0, 2.0);
    let mut night = Night::plain(&[], "build=haegeum enemies=japgwi");
    night.place(&[(150.0, 0.0)]);
    night.wait(60);
    assert_near(night.offset(0).x, 150.0 - 50.0 * 0.8, 1.0);
}

#[test]
fn melee_cuts_a_front_arc_and_later_the_rear() {
    let pair = [(30.0, 0.0), (-35.0, 0.0)];
    assert_eq!(after(1, "club", &pair).wounded(), [true, false]);
    assert_near(after(40, "club", &pair).offset(0).x, 60.0, 2.0);
    assert_eq!(hold(&after(1, "club:7", &pair), 0), Some(Hold::Stunned));
    assert_eq!(after(1, "twin_blades", &pair).wounded(), [true, false]);
    assert_eq!(after(1, "twin_blades:3", &pair).wounded(), [true, true]);
}

#[test]
fn fire_and_poison_tick_without_stacking_or_crits() {
    for (weapon, ticks, count, amount) in [("torch", 216, 6, 4.0), ("ginseng", 300, 5, 3.0)] {
        let mut night =
            Night::plain(&[&POSTS[..], &["combat.crit=0.5"]].concat(), &format!("build={weapon} enemies=japgwi"));
        night.place(&ROW);
        night.wait(ticks);
        assert_eq!(night.hits(0, Dot), vec![amount; count]);
    }
}

#[test]
fn a_wisp_hits_once_a_lap_and_a_sling_scatters() {
    assert_eq!(after(360, "wisp", &[(-55.0, 0.0)]).hits(0, Normal), [12.0; 4]);
    let night = after(1, "sling", &ROW[4..]);
    let shots = &night.run().shots;
    assert!(shots.len() == 3 && shots[0].direction != shots[1].direction);
}

#[test]
fn a_pouch_bounces_a_spent_shot() {
    let night = after(40, "talisman,pouch:5", &[(60.0, 0.0), (60.0, 90.0), (0.0, -70.0), (-75.0, 0.0)]);
    assert_eq!(night.count(|event| matches!(event, Event::Hit { .. })), 3 * 2);
}

#[test]
fn chain_talisman_leaps_three_times_losing_a_quarter() {
    let sets =
        [&POSTS[..], &["evolutions.chain_talisman.stats.shots=1", "evolutions.chain_talisman.damage=64"]].concat();
    let mut night = Night::plain(&sets, "build=chain_talisman enemies=japgwi:5");
    night.place(&ROW);
    night.wait(30);
    assert_eq!((0..5).flat_map(|index| night.hits(index, Normal)).collect::<Vec<_>>(), [64.0, 48.0, 36.0, 27.0]);
}

#[test]
fn gut_ritual_swells_while_still_and_eats_shots() {
    let mut night = after(120, "gut_ritual", &[(170.0, 0.0)]);
    assert_eq!(night.wounded(), [false]);
    night.wait(120);
    assert_eq!(night.wounded(), [true]);
    let mut night = Night::plain(&[], "build=gut_ritual enemies=maiden");
    night.jog(240);
    assert!(
        night.count(|event| matches!(event, Event::ShotErased { .. })) == 1 && night.run().player.hurt_at.is_none()
    );
}

#[test]
fn moon_glaive_cuts_all_round_and_throws_every_third_swing() {
    let mut night =
        Night::plain(&[&POSTS[..], &["enemies.japgwi.solid=true"]].concat(), "build=moon_glaive enemies=japgwi:3");
    night.place(&[(50.0, 0.0), (-100.0, 0.0), (400.0, 0.0)]);
    night.wait(140);
    assert_eq!(night.wounded(), [true, true, false]);
    night.wait(10);
    assert_eq!(night.run().shots[0].kind, ShotKind::Crescent);
    night.wait(60);
    assert_eq!(night.hits(2, Normal).len(), 1);
}

#[test]
fn four_idioms_pull_root_hurl_and_execute() {
    let mut night = after(34, "four_idioms", &[(100.0, 0.0), (100.0, 55.0)]);
    assert!(night.offset(1).y < 20.0);
    night.jog(6);
    assert_eq!(hold(&night, 0), Some(Hold::Rooted));
    night.run_mut().enemies[1].body.hp = 19_000.0;
    night.jog(40);
    assert!(night.offset(0).x > 180.0 && night.run().enemies.len() == 1);
}

#[test]
fn wildfire_spreads_from_the_dead_for_three_generations() {
    let mut night = Night::plain(
        &[POSTS[0], "evolutions.wildfire.stats.shots=1", "evolutions.wildfire.cooldown=60"],
        "build=wildfire enemies=japgwi:6",
    );
    night.place(&[0.0, 1.0, 2.0, 3.0, 4.0, 5.0].map(|step| (60.0 + 60.0 * step, 0.0)));
    night.wait(200);
    assert_eq!(night.run().fields.iter().map(|field| field.generation).max(), Some(3));
    assert_eq!(night.run().enemies.len(), 1);
}

#[test]
fn singijeon_walks_a_lane_and_hits_one_enemy_three_times_at_most() {
    let night = after(90, "singijeon", &[(60.0, 0.0), (460.0, 0.0), (0.0, 200.0)]);
    assert_eq!(
        (night.count(|event| matches!(event, Event::Blast { .. })), night.wounded()),
        (12, vec![true, true, false])
    );
    let mut night = Night::plain(
        &[&POSTS[..], &["evolutions.singijeon.stats.blast=300"]].concat(),
        "build=singijeon enemies=japgwi",
    );
    night.wait(90);
    assert_eq!(night.hits(0, Normal).len(), 3);
}

#[test]
fn typhoon_carries_then_flings() {
    let mut night = after(60, "typhoon", &ROW[2..3]);
    assert!(hold(&night, 0) == Some(Hold::Carried) && night.offset(0).distance(ROW[2].into()) > 20.0);
    assert!(night.hits(0, Normal).is_empty() && night.hits(0, Dot).len() == 2);
    night.jog(181);
    assert_eq!(night.hits(0, Normal).len(), 1);
}

#[test]
fn poison_jar_lures_breaks_and_poisons() {
    let mut night = Night::plain(&POSTS[1..], "build=poison_jar enemies=japgwi");
    night.wait(100);
    assert!(night.run().fields[0].kind == FieldKind::Jar && hold(&night, 0) == Some(Hold::Lured));
    night.wait(160);
    assert_eq!((night.hits(0, Normal).len(), night.hits(0, Dot).len()), (1, 2));
}

#[test]
fn wisp_dance_has_two_opposed_rings_that_close_while_still() {
    let mut night = after(120, "wisp_dance", &[(400.0, 0.0)]);
    let rings = |night: &Night| {
        let outward = |orbiter: &Orbiter| orbiter.position - night.run().player.position;
        let clockwise =
            night.run().orbiters.iter().filter(|orbiter| outward(orbiter).perp_dot(orbiter.direction) > 0.0);
        (night.run().orbiters.len(), clockwise.count(), outward(&night.run().orbiters[0]).length().round())
    };
    assert_eq!(rings(&night), (8, 4, 170.0));
    night.wait(120);
    assert_eq!(rings(&night), (8, 4, 50.0));
}

#[test]
fn swallow_flurry_darts_through_the_crowd_to_the_strongest() {
    let mut night = Night::range("swallow_flurry", &[(-100.0, 0.0), (60.0, 0.0), (140.0, 0.0)]);
    night.run_mut().enemies[2].body.hp = 200_000.0;
    night.wait(14);
    assert_eq!([0, 1, 2].map(|index| night.hits(index, Normal).len()), [0, 1, 1]);
}

#[test]
fn hell_song_routs_survivors_and_weakens_bosses() {
    let mut night = Night::plain(
        &[&POSTS[1..], &["evolutions.hell_song.stats.radius=220", "evolutions.hell_song.stats.fear=1.5"]].concat(),
        "build=hell_song enemies=japgwi boss=ghost_king",
    );
    night.wait(60);
    assert!(hold(&night, 0) == Some(Hold::Afraid) && night.offset(0).x > 240.0);
    night.wait(260);
    let boss = night.run().bosses[0].body;
    assert!(boss.status.hold(night.run().clock).is_none() && boss.status.frail_until > night.run().clock);
}

#[test]
fn stone_rain_stuns_only_those_on_screen() {
    let night = after(30, "stone_rain", &[(400.0, 0.0), (0.0, 500.0)]);
    assert_eq!((night.wounded(), hold(&night, 0)), (vec![true, false], Some(Hold::Stunned)));
}

#[test]
fn each_evolution_deals_at_least_1_8_times_its_weapon_in_a_crowd() {
    let content = load(&[&PLAIN[..], &["enemies.japgwi.hp=100000"]].concat());
    let damage = |build: String| {
        let mut night = Night::start(
            &content,
            Default::default(),
            &format!("calm=true invincible=true enemies=japgwi:60 build={build}"),
            1,
        );
        // Round a square, as a player who keeps a crowd in tow does.
        for side in 0..16 {
            night.hold(Held::DIRECTIONS[side % 4 * 2], 90);
            night.wait(30);
        }
        let by_weapon = night.run().record.damage.iter().filter(|(source, _)| matches!(source, Source::Weapon(_)));
        by_weapon.map(|(_, amount)| amount).sum::<f64>()
    };
    let ratios =
        content.evolutions.iter().map(|it| (&it.id, damage(it.id.clone()) / damage(format!("{}:8", it.from.name))));
    let ratios: Vec<_> = ratios.collect();
    assert!(ratios.iter().all(|&(_, ratio)| ratio >= 1.8), "{ratios:.1?}");
}

#[test]
fn measured_dps_is_what_the_tick_deals() {
    let night = Night::plain(&[], "build=talisman");
    assert_near(Survivors::metrics(&night.content, &night.state)["dps"] as f32, 10.0, 0.4);
}

#[test]
fn nothing_is_aimed_at_in_the_dark() {
    for (curses, is_hit) in [("", true), ("curses=ghost_eye", false)] {
        let sets = [POSTS.as_slice(), &["curses.ghost_eye.effects.0.amount=100"]].concat();
        let mut night = Night::plain(&sets, &format!("build=crossbow enemies=japgwi {curses}"));
        night.place(&[(200.0, 0.0)]);
        night.wait(180);
        assert_eq!(night.enemy(0).hp < night.enemy(0).max_hp, is_hit);
    }
}
