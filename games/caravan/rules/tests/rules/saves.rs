use serde_json::Value;

use crate::stage::*;

fn reload(content: &Content, state: &State) -> Result<State, String> {
    let mut state = serde_json::from_str(&serde_json::to_string(state).unwrap()).unwrap();
    Caravan::restore(content, &mut state).map(|()| state)
}

#[test]
fn saving_and_loading_at_any_turn_changes_nothing() {
    let deep = "unit=archmage gear=staff_of_battle party=tidehunter,cleaner floor=10 level=15 pack=scroll_of_fog,bomb";
    for (bot, pairs, seed) in [
        ("expert", "line=witch", 1),
        ("random", deep, 2),
        ("expert", deep, 3),
        ("random", "arena=infuser versus=pim,slime", 4),
    ] {
        let mut plain = Stage::start(pairs, seed);
        let (mut reloaded, mut player) = (plain.clone(), Caravan::bot(bot, seed).unwrap());
        for step in 0..1500 {
            let action = player.act(&Caravan::see(&SHIPPED, &plain.state));
            for stage in [&mut plain, &mut reloaded] {
                match &action {
                    Action::Command(command) => _ = stage.try_to(command.clone()),
                    Action::Hold(()) => Caravan::tick(&SHIPPED, &mut stage.state, (), &mut stage.events),
                }
            }
            if step % 3 == 0 {
                reloaded.state = reload(&SHIPPED, &reloaded.state).unwrap();
            }
            if step % 100 == 99 {
                assert_eq!(Hash::of(&plain.state), Hash::of(&reloaded.state), "{bot} {pairs}, step {step}");
            }
            if Caravan::outcome(&plain.state).is_some() {
                break;
            }
        }
        assert!(plain.events == reloaded.events && plain.run().turn > 3);
    }
}

fn edited(change: impl Fn(&mut Value)) -> Content {
    let mut tables = serde_json::to_value(&*SHIPPED).unwrap();
    change(&mut tables);
    let (mut content, mut faults) = (serde_json::from_value(tables).unwrap(), Default::default());
    Caravan::prepare(&mut content, &mut faults);
    assert!(faults.is_empty(), "{faults:?}");
    content
}

#[test]
fn a_save_survives_reordered_tables_and_is_refused_when_something_in_it_is_gone() {
    let mut stage = Stage::start("unit=sorceress gear=staff_of_olgreb floor=4 at=shop foes=harpy pack=flare", 3);
    stage.wait(2);
    let reversed = edited(|tables| {
        ["mercenaries", "monsters", "spells", "gear", "supplies", "vaults"]
            .into_iter()
            .for_each(|it| tables[it].as_array_mut().unwrap().reverse());
    });
    let names = |content: &Content, state: &State| {
        let run = state.run.as_ref().unwrap();
        let actors = || run.floor.actors.iter().chain(&run.floor.shop.as_ref().unwrap().offers);
        let items = actors().flat_map(|it| it.gear.iter()).chain(&run.employer.pack).map(|it| it.kind.name(content));
        let spells = actors().flat_map(|it| &it.spells).map(|it| it.spell.name(content));
        actors().map(|it| it.kind.name(content)).chain(items).chain(spells).map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(names(&reversed, &reload(&reversed, &stage.state).unwrap()), names(&SHIPPED, &stage.state));
    let without = edited(|tables| tables["supplies"].as_array_mut().unwrap().retain(|item| item["id"] != "flare"));
    assert!(reload(&without, &stage.state).unwrap_err().contains("`flare`"));
}

#[test]
fn a_damaged_save_gives_a_message() {
    let state = serde_json::to_value(&Stage::start("line=soldier", 1).state).unwrap();
    let table = [
        ("/run/floor/actors", serde_json::json!([])),
        ("/run/floor/actors/1/kind", 9999.into()),
        ("/run/floor/actors/1/pos", serde_json::json!([500, -3])),
        ("/run/floor/map/3", "###".into()),
        ("/run/floor/known", serde_json::json!([1, 2])),
        ("/run/floor/depth", 99.into()),
        ("/run/employer/pack/0/kind", 9999.into()),
        ("/run/legend/0", serde_json::json!([])),
    ];
    for (path, value) in table {
        let mut damaged = state.clone();
        *damaged.pointer_mut(path).unwrap() = value;
        let loaded = serde_json::from_value(damaged).map_err(|cause| cause.to_string());
        assert!(loaded.and_then(|mut state| Caravan::restore(&SHIPPED, &mut state)).is_err(), "{path}");
    }
}

#[test]
fn content_that_would_hang_or_dangle_is_refused_by_its_path() {
    let table = [
        ("staves.witch_fire.spells=[\"throw_flam\"]", "did you mean `throw_flame`"),
        ("mercenaries.knight.promotes_to=[\"soldier\"]", "more hit dice"),
        ("spells.haste.time=0", "spells.haste.time"),
        ("spells.call_imp.cap=0", "needs `cap`"),
        ("combat.heal_every=0", "combat.heal_every"),
        ("combat.hit_least=99", "above the most"),
        ("party.xp=[5,4]", "rise"),
        ("lines.witch.first=orc", "no mercenary of this line"),
        ("vaults.gaol.rows=[\"#####\",\"#$#K.\",\"#####\"]", "row 2, column 2 cannot be walked to"),
        ("vaults.gaol.rows=[\"###\",\"#Q#\",\"###\"]", "`Q` has no meaning"),
        ("vaults.orb_chamber.floors=[1,2]", "no vault of kind `orb`"),
    ];
    for (set, told) in table {
        let problems = SOURCE.with_sets([set]).and_then(|source| source.load::<Caravan>()).map(drop).unwrap_err();
        assert!(problems.to_string().contains(told), "{set}: {problems}");
    }
}

#[test]
fn a_wrong_setup_is_refused_with_its_cause() {
    let table = [
        ("line=wich", "did you mean `witch`"),
        ("floor=13", "from 1 to 12"),
        ("rank=4", "from 1 to 3"),
        ("line=soldier gear=plate_armour", "`death_knight` can"),
        ("line=soldier staff=staff_of_air", "takes no staff"),
        ("staff=majin_bo", "unknown first staff"),
        ("party=3_knight", "at most 3"),
        ("party=orc", "no monsters"),
        ("floor=1 at=shop", "floor 1 has none"),
        ("arena=orc", "needs `arena` and `versus`"),
        ("arena=orc versus=rat floor=3", "no meaning in a duel"),
        ("orb=yes", "orb=yes"),
    ];
    for (pairs, told) in table {
        let error = Caravan::start(&SHIPPED, Profile::default(), &setup(pairs), 0).map(drop).unwrap_err();
        assert!(error.contains(told), "{pairs}: {error}");
    }
}
