use std::sync::Arc;

use madang_core::{Game, Rng, save};
use serde_json::Value;
use survivors_rules::content::{WeaponId, WeaponStat};
use survivors_rules::{Content, Survivors};

use crate::night::*;

#[test]
fn a_weapons_damage_moves_every_level() {
    let content = load(&["weapons.talisman.damage=20"]);
    let talisman = content.require::<WeaponId>("talisman").unwrap();
    for level in 1..=8 {
        assert_eq!(
            content[talisman].at_level(level)[WeaponStat::Damage],
            SHIPPED[talisman].at_level(level)[WeaponStat::Damage] + 10.0
        );
    }
}

#[test]
fn what_would_hang_or_dangle_is_refused_by_its_path() {
    let table = [
        ("weapons.bell.cooldown=0", "weapons.bell.cooldown"),
        ("weapons.bell.cooldown=0.1", "weapons.bell.levels.1.cooldown"),
        ("weapons.bell.stats.radios=9", "did you mean `radius`"),
        ("gear.slots.hut.amount=1", "did you mean `hat`"),
        ("weapons.sling.stats.shots=1000000", "weapons.sling.stats.shots"),
        ("evolutions.typhoon.from=hron", "evolutions.typhoon.from"),
        ("evolutions.typhoon.from=bell", "has an evolution already"),
        ("passives.oil.effects.0.only=fier", "passives.oil.effects.0.only"),
        ("waves.night.rows.0.mix.ghoul=5", "waves.night.rows.0.mix.ghoul"),
        ("drops.lantern_every=0", "drops.lantern_every"),
        ("stages.village.scenery=parade", "has no map"),
        ("stages.village.map.start=[-5,0]", "stages.village.map.start"),
    ];
    for (set, told) in table {
        let problems = SOURCE.with_sets([set]).and_then(|source| source.load::<Survivors>()).map(drop).unwrap_err();
        assert!(problems.to_string().contains(told), "{set}: {problems}");
    }
}

#[test]
fn a_wrong_setup_is_refused() {
    for pairs in
        ["build=talisman:9", "build=talismen", "minute=NaN", "phase=2", "boss=dragon phase=5", "horde=1e9", "lean=up"]
    {
        assert!(Survivors::start(&SHIPPED, Default::default(), &setup(pairs), 0).is_err(), "{pairs}");
    }
}

fn number_paths(value: &Value, path: String, paths: &mut Vec<String>) {
    match value {
        Value::Number(_) => paths.push(path),
        Value::Array(items) => {
            items.iter().enumerate().for_each(|(index, item)| number_paths(item, format!("{path}.{index}"), paths))
        }
        Value::Object(fields) => {
            let tuned = fields.iter().filter(|(key, _)| !["map", "levels"].contains(&key.as_str()));
            tuned.for_each(|(key, field)| number_paths(field, format!("{path}.{key}"), paths));
        }
        _ => {}
    }
}

/// The content with as many of `sets` as will load.
fn load_what_passes(sets: &mut Vec<String>) -> Arc<Content> {
    loop {
        let problems = match SOURCE.with_sets(&*sets).and_then(|source| source.load::<Survivors>()) {
            Ok(content) => return Arc::new(content),
            Err(problems) => problems.0,
        };
        let before = sets.len();
        sets.retain(|set| problems.iter().all(|problem| *problem.place.file != format!("--set {set}")));
        // A fault may be placed at a figure that only follows from the one that was set.
        if sets.len() == before {
            sets.retain(|set| !set.starts_with(problems[0].cause.split('.').next().unwrap()));
        }
        assert!(sets.len() < before, "{problems:?}");
    }
}

#[test]
fn any_numbers_that_load_can_be_played_and_saved() {
    let (mut paths, mut dice) = (Vec::new(), Rng::stream(1, "test"));
    for (name, text) in SOURCE.built_in().iter().filter(|(name, _)| !name.contains('/') && *name != "targets.json") {
        number_paths(&serde_json::from_str(text).unwrap(), name.trim_end_matches(".json").to_owned(), &mut paths);
    }
    let weapons: Vec<_> = SHIPPED.ids::<WeaponId>().map(|weapon| SHIPPED[weapon].id.as_str()).collect();
    for round in 0..18 {
        let sets = (0..500)
            .map(|_| format!("{}={}", dice.pick(&paths).unwrap(), dice.pick(&[-1000, 0, 0, 1, 64, 1000]).unwrap()));
        let mut sets = sets.collect();
        let content = load_what_passes(&mut sets);
        let (boss, soul) = (&content.bosses[round % 9], &content.souls[round % 5].id);
        let build = weapons.iter().skip(round % 3).step_by(3).copied().collect::<Vec<_>>().join(",");
        let fight = format!("soul={soul} build={build} boss={} phase={}", boss.id, boss.phases.len());
        let mut night = Night::start(
            &content,
            Default::default(),
            &format!("minute=11.9 invincible=true curses=all summon=fox {fight}"),
            1,
        );
        let mut bot = Survivors::bot("expert", 1).unwrap();
        (0..900).for_each(|_| night.act(&mut *bot));
        assert!(
            save::decode::<Survivors>(&content, save::encode::<Survivors>(&night.state).as_bytes()).is_ok(),
            "{sets:?}"
        );
    }
}
