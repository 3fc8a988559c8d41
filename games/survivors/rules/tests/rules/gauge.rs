use madang_core::vec2;
use survivors_rules::content::{Band, Stat};
use survivors_rules::run::{HitStopCause, Hold};
use survivors_rules::{Event, HitStyle};

use crate::night::*;

/// A crowd that stays within every weapon's reach.
fn in_a_crowd(pairs: &str) -> Night {
    let sets = ["enemies.japgwi.hp=1000000", "enemies.japgwi.solid=true", "gauge.burst.resonance=10000"];
    Night::with(&sets, &format!("calm=true invincible=true enemies=japgwi:60 {pairs}"))
}

#[test]
fn an_activation_counts_three_enemies_at_most_and_a_kill_counts_one() {
    for (enemies, gauge) in [(1, -3.0), (2, -6.0), (5, -9.0)] {
        let mut night = Night::range("bell", &vec![(50.0, 0.0); enemies]);
        night.jog(1);
        assert_near(night.run().gauge.value, gauge, 0.01);
    }
    let mut night = Night::plain(&["gauge.decay=0"], "enemies=japgwi");
    night.jog(60);
    assert_near(night.run().gauge.value, 2.0 + 1.0, 0.01);
}

#[test]
fn a_band_is_left_three_points_past_its_edge() {
    use Band::*;
    let band_at = |value, band| SHIPPED.gauge.band_at(value, band);
    assert_eq!(
        [29.9, 30.0, 70.0, -30.0, -70.0].map(|value| band_at(value, Harmony)),
        [Harmony, Yang, ExtremeYang, Yin, ExtremeYin]
    );
    assert_eq!([27.5, 26.5].map(|value| band_at(value, Yang)), [Yang, Harmony]);
    assert_eq!([-67.5, -66.5].map(|value| band_at(value, ExtremeYin)), [ExtremeYin, Yin]);
}

#[test]
fn two_yin_weapons_hold_extreme_yin_which_drains_but_never_kills() {
    let mut night = in_a_crowd("build=bell:8,ginseng:8");
    night.jog(1800);
    assert_eq!(night.run().gauge.band, Band::ExtremeYin);
    let mut night = Night::with(&["gauge.decay=0"], "calm=true gauge=-100");
    night.run_mut().player.hp = 5.0;
    night.jog(1200);
    assert_eq!(night.run().player.hp, 1.0);
}

#[test]
fn the_hottest_and_coldest_builds_settle_within_twelve_seconds() {
    let builds = [
        (100, "twin_blades:8,club:8,talisman:8,torch:8,leather_strap:5,ink:5"),
        (100, "swallow_flurry,moon_glaive,chain_talisman,wisp_dance,leather_strap:5"),
        (-100, "bell:8,ginseng:8,haegeum:8,horn:8"),
        (-100, "gut_ritual,poison_jar,hell_song,typhoon"),
    ];
    for (gauge, build) in builds {
        in_a_crowd(&format!("gauge={gauge} build={build}"))
            .wait_until(720, |night| night.run().gauge.band == Band::Harmony);
    }
}

#[test]
fn the_burst_waits_for_stillness_and_harmony() {
    let mut night = Night::new("calm=true resonance=100 gauge=80");
    night.jog(60);
    assert!(night.run().gauge.armed && night.run().record.bursts == 0);
    night.wait_until(400, |night| night.run().record.bursts == 1);
    assert!(night.run().gauge.value < 27.0 && night.run().gauge.resonance < 1.0);
}

#[test]
fn a_burst_stops_time_for_five_to_eight_ticks() {
    for (enemies, ticks) in [(1, 5), (20, 6), (200, 8)] {
        let mut night = Night::plain(&POSTS, &format!("build=none level=4 resonance=100 enemies=japgwi:{enemies}"));
        night.wait(12);
        assert_eq!(night.run().hit_stop.map(|stop| stop.cause), Some(HitStopCause::Burst));
        assert_eq!(night.wait_until(20, |night| night.run().clock > 12), ticks + 1);
        assert_eq!(night.hits(0, HitStyle::Normal), [night.content.gauge.burst.damage.at(4)]);
    }
}

#[test]
fn two_weapons_of_each_side_make_a_taegeuk_burst() {
    let mut night = Night::plain(&POSTS, "build=bell,horn,club,twin_blades resonance=100 enemies=japgwi");
    night.place(&[(300.0, 0.0)]);
    night.wait(12);
    let doubled = 2.0 * night.content.gauge.burst.damage.at(1);
    assert_eq!((night.hits(0, HitStyle::Normal), night.run().record.taegeuk_bursts), (vec![doubled], 1));
}

fn cast(pairs: &str, ticks: u32) -> Night {
    let sets = [&POSTS[..], &["gauge.burst.knockback=0"]].concat();
    let mut night = Night::plain(&sets, &format!("build=none resonance=100 enemies=japgwi:8 {pairs}"));
    night.place(&[(100.0, 0.0)]);
    night.run_mut().player.hp = 50.0;
    night.wait(ticks);
    night
}

#[test]
fn each_soul_casts_its_skill() {
    const POWER: f32 = 20.0 + 4.0;
    let soul_hits = |night: &Night| night.count(|event| matches!(event, Event::Hit { style: HitStyle::Soul, .. }));
    let tiger = cast("soul=sangun", 30);
    assert_eq!((soul_hits(&tiger), tiger.hits(0, HitStyle::Soul)), (5, vec![2.0 * POWER]));
    assert_near(cast("soul=sangun:3", 30).hits(0, HitStyle::Soul)[0], 2.0 * POWER * 1.6, 1e-3);
    assert_eq!(soul_hits(&cast("soul=sangun set=exorcist_kit", 90)), 10);

    let dancing = cast("soul=cheoyong", 150);
    assert_eq!((dancing.enemy(0).status.hold(dancing.run().clock), soul_hits(&dancing)), (Some(Hold::Dancing), 0));
    assert_eq!(cast("soul=cheoyong", 210).hits(0, HitStyle::Soul), [POWER]);

    let flowers = cast("soul=bari", 400);
    assert_near(flowers.run().player.hp - cast("soul=sangun", 400).run().player.hp, 18.0, 0.2);
    assert_near(flowers.hits(0, HitStyle::Soul).iter().sum(), 2.0 * POWER, 0.1);

    assert_eq!(cast("soul=janggun", 20).run().shots.len(), 6);
    let riders = cast("soul=janggun", 150).hits(0, HitStyle::Soul);
    assert!(matches!(riders[..], [POWER] | [POWER, POWER]), "one between two riders is hit by both");

    let volleys = |soul| cast(&format!("soul={soul} build=talisman"), 375).run().build.weapons[0].activations;
    assert_eq!((volleys("sangun"), volleys("yeongdeung")), (7, 10));
}

#[test]
fn still_traits_count_only_while_still() {
    let mut night = Night::new("character=scholar calm=true");
    night.wait(11);
    assert_eq!(night.run().stats().bonuses[Stat::Xp], 0.0);
    night.wait(1);
    assert_eq!(night.run().stats().bonuses[Stat::Xp], 0.2);
}

#[test]
fn posts_water_and_braziers_move_the_meters() {
    let beside = |stage: &str, prop: &str| {
        let mut night = Night::with(&["gauge.decay=0"], &format!("stage={stage} calm=true"));
        let terrain = night.run().terrain(&night.content);
        let place = terrain.props.iter().find(|placed| night.content[placed.prop].id == prop).unwrap().position;
        night.run_mut().player.position = place + vec2(0.0, 30.0);
        night
    };
    let mut post = beside("village", "jangseung");
    post.jog(1200);
    assert_near(post.run().gauge.resonance, 20.0 + 2.0 * 10.0, 0.2);
    let mut brazier = beside("palace", "brazier");
    brazier.jog(120);
    assert_near(brazier.run().gauge.value, 12.0, 0.1);
    let mut water = beside("river", "pagoda");
    water.run_mut().player.position = vec2(1300.0, 1360.0);
    water.hold(RIGHT, 30);
    assert_near(water.run().gauge.value, -2.0, 0.1);
    assert_near(water.run().player.position.x, 1300.0 + 45.0, 0.5);
}

#[test]
fn a_crowd_charges_resonance_faster_up_to_a_limit() {
    let sets = [POSTS.as_slice(), &["gauge.crowd_bonus=3", "gauge.full_crowd=400"]].concat();
    for (enemies, resonance) in [(200, 2.5), (400, 4.0), (800, 4.0)] {
        let mut night = Night::plain(&sets, &format!("invincible=true build=none enemies=japgwi:{enemies}"));
        night.jog(60);
        assert_near(night.run().gauge.resonance, resonance, 0.05);
    }
}
