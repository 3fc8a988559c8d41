//! The figures that the game's design document fixes.

use survivors_rules::content::{Class::*, Stat, WeaponId, WeaponStat, WeaponStat::*};
use survivors_rules::run::Loot;
use survivors_rules::{Command, Event, HitStyle};

use crate::night::*;

#[test]
fn the_tables_are_whole() {
    let content = &*SHIPPED;
    let counts = [content.weapons.len(), content.evolutions.len(), content.passives.len(), content.characters.len()];
    assert_eq!(counts, [12, 12, 20, 6]);
    assert_eq!([content.souls.len(), content.enemies.len(), content.bosses.len(), content.curses.len()], [5, 12, 9, 6]);
    assert_eq!(content.creatures().count(), 21);
    assert!(content.quiz.len() >= 12 && content.passives.iter().all(|passive| passive.max_level == 5));
    assert_eq!((content.player.weapon_slots, content.cards.cards, content.boss_fights.zoom), (4, 3, 1.2));
}

#[test]
fn weapons_have_their_classes_gauge_values_and_recipes() {
    let table = [
        ("talisman", Projectile, 2.0, "ink", "chain_talisman"),
        ("bell", Area, -3.0, "salt", "gut_ritual"),
        ("club", Melee, 5.0, "chain", "moon_glaive"),
        ("brush", Projectile, -1.0, "paper", "four_idioms"),
        ("torch", Projectile, 3.0, "oil", "wildfire"),
        ("crossbow", Projectile, 2.0, "gunpowder", "singijeon"),
        ("horn", Area, -2.0, "wind_chime", "typhoon"),
        ("ginseng", Area, -4.0, "viper", "poison_jar"),
        ("wisp", Orbit, 1.0, "flint", "wisp_dance"),
        ("twin_blades", Melee, 4.0, "leather_strap", "swallow_flurry"),
        ("haegeum", Area, -3.0, "rosin", "hell_song"),
        ("sling", Projectile, 1.0, "pouch", "stone_rain"),
    ];
    for (id, class, gauge, passive, evolution) in table {
        let arm = &SHIPPED[SHIPPED.require::<WeaponId>(id).unwrap()];
        let recipe = arm.recipe.unwrap();
        assert_eq!((arm.class, arm.gauge, arm.max_level()), (class, gauge, 8), "{id}");
        assert_eq!((SHIPPED[recipe.passive].id.as_str(), SHIPPED[recipe.evolution].id.as_str()), (passive, evolution));
    }
}

#[test]
fn eight_weapons_have_their_first_levels() {
    let check = |id: &str, figures: &[(WeaponStat, f32)]| {
        let stats = SHIPPED[SHIPPED.require::<WeaponId>(id).unwrap()].at_level(1);
        figures.iter().for_each(|&(stat, value)| assert_eq!(stats[stat], value, "{id} {stat:?}"));
    };
    check("torch", &[(Damage, 8.0), (Cooldown, 2.0), (Duration, 3.0), (TickDamage, 4.0), (TickInterval, 0.5)]);
    check("crossbow", &[(Damage, 18.0), (Cooldown, 2.5), (Pierce, 2.0)]);
    check("horn", &[(Damage, 6.0), (Cooldown, 3.0), (Knockback, 100.0), (Radius, 100.0)]);
    check("ginseng", &[(Damage, 5.0), (Cooldown, 4.0), (Duration, 5.0), (TickDamage, 3.0), (TickInterval, 1.0)]);
    check("wisp", &[(Damage, 12.0)]);
    check("twin_blades", &[(Damage, 9.0), (Cooldown, 0.8), (Radius, 30.0)]);
    check("haegeum", &[(Damage, 4.0), (Cooldown, 5.0), (Radius, 150.0), (Slow, 0.2), (SlowTime, 3.0)]);
    check("sling", &[(Damage, 6.0), (Cooldown, 1.0)]);
}

#[test]
fn recipe_passives_reach_their_weapons() {
    let content = load(&PLAIN);
    let armed = |build: &str| Night::start(&content, Default::default(), &format!("build={build}"), 1).run().armed()[0];
    let table = [
        ("talisman", "ink", Shots, 3.0),
        ("bell", "salt", Radius, 70.0 * 1.25),
        ("bell", "salt", Heal, 0.5),
        ("club", "chain", Radius, 60.0 * 1.2),
        ("crossbow", "paper", Pierce, 4.0),
        ("brush", "paper", Size, 14.0 * 1.2),
        ("torch", "oil", Radius, 45.0 * 1.25),
        ("singijeon", "gunpowder", Blast, 70.0 * 1.3),
        ("crossbow", "gunpowder", Speed, 720.0 * 1.2),
        ("horn", "wind_chime", Knockback, 140.0),
        ("horn", "wind_chime", Radius, 115.0),
        ("ginseng", "viper", Duration, 8.0),
        ("wisp", "flint", Shots, 2.0),
        ("wisp", "flint", Speed, 300.0),
        ("twin_blades", "leather_strap", Cooldown, 0.8 / 1.2),
        ("twin_blades", "leather_strap", Radius, 30.0 * 1.15),
        ("haegeum", "rosin", SlowTime, 5.0),
        ("haegeum", "rosin", Radius, 180.0),
        ("sling", "pouch", Shots, 5.0),
        ("sling", "pouch", Bounces, 1.0),
        ("crossbow", "ink", Shots, 1.0),
    ];
    for (weapon, passive, stat, expected) in table {
        assert_near(armed(&format!("{weapon},{passive}:5")).stats[stat], expected, 1e-3);
    }
    assert_near(armed("club,chain:5").might.hit, 1.15, 1e-5);
    assert_near(armed("torch,oil:5").might.hit, 1.3, 1e-5);
    assert_near(armed("ginseng,viper:5").might.dot, 1.35, 1e-5);
    assert_eq!([2, 3].map(|level| armed(&format!("wisp,flint:{level}")).stats[Shots]), [1.0, 2.0]);
}

#[test]
fn utility_passives_give_their_figures() {
    let build = "build=seal_charm:3,coin_purse:5,straw_shoes:5,tonic:5,compass:5,mirror:5,brigandine:5,taegeuk_fan:5";
    let stats = *Night::plain(&[], build).run().stats();
    let bonuses =
        [Stat::Capture, Stat::Coins, Stat::Regen, Stat::Xp, Stat::DamageTaken].map(|stat| stats.bonuses[stat]);
    let figures = [stats.speed, stats.max_hp, stats.magnet, stats.might.crit, stats.resonance, stats.burst_radius];
    let expected = [0.06, 0.2, 0.4, 0.1, -0.25, 144.0, 140.0, 120.0, 0.2, 1.4, 1.2 * SHIPPED.gauge.burst.radius];
    bonuses.into_iter().chain(figures).zip(expected).for_each(|(actual, expected)| assert_near(actual, expected, 1e-3));
}

#[test]
fn the_damage_formula_gives_29_7() {
    let traits = r#"characters.exorcist.effects=[{"stat":"attack","amount":0.2}]"#;
    let sets = [&POSTS[..], &[traits, "combat.crit=1", "combat.most_crit=1"]].concat();
    let mut night = Night::with(&sets, "calm=true set=exorcist_kit ilv=5 gauge=100 enemies=japgwi");
    night.jog(45);
    assert_near(night.hits(0, HitStyle::Crit)[0], 29.7, 1e-3);
    assert_near(Night::new("character=shaman gauge=50").run().stats().might.hit, 1.1, 1e-5);
}

#[test]
fn criticals_start_low_and_are_capped() {
    let might = Night::new("calm=true").run().stats().might;
    assert_eq!((might.crit, might.crit_multiplier), (0.05, 1.5));
    let gifted = r#"characters.exorcist.effects=[{"stat":"crit","amount":9},{"stat":"crit_multiplier","amount":9}]"#;
    let might = Night::with(&[gifted], "calm=true").run().stats().might;
    assert_eq!((might.crit, might.crit_multiplier), (0.5, 3.0));
}

#[test]
fn bosses_have_their_hp_phases_drops_and_times() {
    let table = [
        ("ghost_king", 3000.0, 3, 6, 1),
        ("gumiho", 5000.0, 3, 6, 1),
        ("gatekeeper", 8000.0, 3, 6, 2),
        ("river_lord", 5000.0, 2, 5, 1),
        ("yeomra", 8000.0, 2, 6, 2),
        ("underworld_gate", 12000.0, 1, 8, 2),
        ("kings_shadow", 6000.0, 2, 5, 1),
        ("deposed_king", 10000.0, 2, 6, 2),
        ("dragon", 20000.0, 4, 10, 3),
    ];
    for (number, (id, hp, phases, rolls, item_level)) in table.into_iter().enumerate() {
        let stage = ["village", "river", "palace"][number / 3];
        let mut night = Night::new(&format!("stage={stage} minute={}", [5, 10, 14][number % 3]));
        assert!(night.run().bosses.is_empty());
        night.wait(1);
        let boss = &night.run().bosses[0];
        let kind = &night.content[boss.kind];
        assert_eq!((kind.id.as_str(), boss.body.max_hp, kind.phases.len()), (id, hp, phases));

        night.run_mut().bosses[0].body.hp = 0.0;
        night.wait(1);
        let loot = || night.run().pickups.iter().map(|pickup| &pickup.loot);
        assert_eq!(loot().filter(|loot| matches!(loot, Loot::Gear(_) | Loot::Coins(_))).count(), rolls, "{id}");
        let level = [1, 3, 5][number / 3] + item_level;
        assert!(loot().any(|loot| matches!(loot, Loot::Gear(gear) if gear.level == level)), "{id}");
    }
    let mut tutorial = Night::new("stage=tutorial minute=2.5");
    tutorial.wait(1);
    assert_eq!(tutorial.run().bosses[0].body.max_hp, 500.0);
}

#[test]
fn curses_do_what_they_say_and_all_six_pay_fourfold() {
    let bonuses: Vec<_> = SHIPPED.curses.iter().map(|curse| (curse.id.as_str(), curse.spirit_bonus)).collect();
    let expected = [
        ("blood_moon", 0.5),
        ("ghost_eye", 0.3),
        ("sealed", 0.5),
        ("regress", 0.4),
        ("transience", 0.3),
        ("grudge", 1.0),
    ];
    assert_eq!(bonuses, expected);
    let mut night = Night::with(&["enemies.japgwi.hp=10"], "curses=all boss=ghost_king enemies=japgwi");
    let stats = *night.run().stats();
    assert_eq!((night.enemy(0).hp, night.run().bosses[0].body.hp), (15.0, 4500.0));
    assert_eq!((stats.sight, stats.weapon_slots, stats.cards), (Some(105.0), 3, 2));
    assert_eq!((stats.bonuses[Stat::Xp], stats.bonuses[Stat::Rising]), (-0.3, 0.3));
    night.run_mut().clock = 36_000;
    night.command(Command::Retreat).unwrap();
    assert_eq!(night.state.profile.spirit, 2 * 10 * 4);
}

#[test]
fn dawn_lasts_a_minute_at_double_spawns_and_clears_with_a_boss_alive() {
    let spawned = |minute: f32| {
        let mut night = Night::new(&format!("minute={minute} build=none invincible=true"));
        night.jog(600);
        night.run().enemies.len() as f32
    };
    assert_near(spawned(15.0) / spawned(14.5), 2.0, 0.1);

    let mut night = Night::new("minute=15 calm=true build=none invincible=true boss=ghost_king");
    night.jog(1);
    assert_eq!(night.count(|event| *event == Event::Dawn), 1);
    night.jog(3599);
    assert!(night.run().ending.is_none() && !night.run().bosses.is_empty());
    night.jog(1);
    assert_eq!(night.count(|event| *event == Event::Cockcrow), 1);
    night.wait_until(600, |night| night.state.settlement.is_some());
    let settlement = night.state.settlement.as_ref().unwrap();
    assert!(settlement.won && !settlement.seal && night.run().bosses.is_empty());
}
