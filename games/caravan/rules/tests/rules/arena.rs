use std::collections::BTreeSet;

use caravan_rules::arena::{Report, Terrain, arena};

use crate::stage::*;

fn duel(left: &str, right: &str, count: u32) -> Report {
    arena(&SHIPPED, [left, right], Terrain::Open, 1, count).unwrap()
}

/// Every form, and every witch with every staff.
fn everyone() -> Vec<String> {
    let fighters = SHIPPED.mercenaries.iter().filter(|form| !form.limits.staves).map(|form| form.id.clone());
    fighters.chain(SHIPPED.staves.iter().map(|list| format!("{}+{}", list.mercenary.name, list.staff.name))).collect()
}

const OPPONENTS: [&str; 4] = ["4 orc,centaur", "necromancer,2 zombie,troll", "dragon,2 ogre", "4 reaver"];

#[test]
fn the_ai_casts_all_53_spells_in_the_arena() {
    let mut cast = BTreeSet::new();
    for (unit, foes) in everyone().iter().flat_map(|unit| OPPONENTS.map(|foes| (unit, foes))) {
        let [ours, _] = duel(&format!("{unit},soldier"), foes, 3).sides;
        cast.extend(ours.spells.into_iter().filter(|(_, tally)| tally.casts > 0).map(|(spell, _)| spell));
    }
    let missing: Vec<&String> = SHIPPED.spells.iter().map(|spell| &spell.id).filter(|id| !cast.contains(*id)).collect();
    assert!(missing.is_empty() && SHIPPED.spells.len() == 53, "{missing:?}");
}

#[test]
fn no_condition_of_use_is_ever_broken_and_witches_never_melee() {
    let (mut crises, mut far) = (0, 0);
    for (unit, (foes, seed)) in
        everyone().iter().flat_map(|unit| OPPONENTS.into_iter().zip(0..).map(move |it| (unit, it)))
    {
        let mut stage = Stage::start(&format!("arena={unit},{unit} versus={}", foes.replace(' ', "_")), seed);
        while stage.run().ending.is_none() {
            let mut before = stage.run().floor.actors.clone();
            for event in stage.wait(1) {
                let (hurt, damage) = match event {
                    Event::Struck { by, blow, .. }
                        if SHIPPED[by.kind].line == Some(Line::Witch) && !matches!(blow, Blow::Spell(_)) =>
                    {
                        panic!("{unit} struck a blow")
                    }
                    Event::Struck { on: who, damage, .. } | Event::Hurt { who, damage, .. } => (who.id, *damage),
                    Event::Cast { by, spell, aim, .. } if SHIPPED[by.kind].line.is_some() => {
                        let caster = before.iter().find(|actor| actor.id == by.id).unwrap();
                        let name = spell.name(&SHIPPED);
                        let is_gnoll = SHIPPED[by.kind].line == Some(Line::Shaman);
                        if ["injury_mirror", "blink_range", "deaths_door"].contains(&name)
                            || (name == "minor_healing" && is_gnoll)
                        {
                            assert!(caster.is_below(35), "{unit} cast {name} at {} HP", caster.hp);
                            crises += 1;
                        }
                        if ["primal_wave", "blink_close"].contains(&name) {
                            assert!(by.pos.distance(*aim) >= 4);
                            far += 1;
                        }
                        continue;
                    }
                    _ => continue,
                };
                before.iter_mut().filter(|actor| actor.id == hurt).for_each(|actor| actor.hp -= damage);
            }
        }
        assert_eq!(stage.run().record.friendly_damage, 0);
    }
    assert!(crises > 5 && far > 5, "{crises} and {far}");
}

#[test]
fn each_starter_beats_the_starting_player_in_90_per_cent_of_duels() {
    let witches = SHIPPED.starting_staves(Line::Witch).map(|staff| format!("witch+{}", staff.name(&SHIPPED)));
    for starter in ["soldier", "skald", "brigand", "shaman"].map(String::from).into_iter().chain(witches) {
        let wins = duel(&starter, "player", 200).sides[0].wins;
        assert!(wins >= 180, "{starter} won {wins} of 200");
    }
}

#[test]
fn each_rank_beats_the_one_below_in_equal_gear_in_85_per_cent_of_duels() {
    for lower in &SHIPPED.mercenaries {
        for higher in &lower.promotes_to {
            let staves: Vec<String> =
                SHIPPED.starting_staves(lower.line).map(|it| format!("+{}", it.name(&SHIPPED))).collect();
            let kits = if staves.is_empty() { vec![String::new()] } else { staves };
            let wins =
                |kit: &String| duel(&format!("{}{kit}", higher.name), &format!("{}{kit}", lower.id), 200).sides[0].wins;
            let each: Vec<u32> = kits.iter().map(wins).collect();
            assert!(each.iter().sum::<u32>() >= 170 * each.len() as u32, "{} won {each:?} of 200", higher.name);
        }
    }
}

#[test]
fn a_report_adds_up_is_fair_to_both_sides_and_matches_the_watched_fight() {
    let report = duel("soldier", "soldier", 1000);
    let [left, right] = &report.sides;
    assert_eq!((left.wins + right.wins + report.draws, left.hp), (1000, 35));
    assert!(left.wins.abs_diff(right.wins) < 120 && left.hp_left > 0.0 && left.damage > 17.0);
    for seed in 1..6 {
        let report = arena(&SHIPPED, ["sorceress+staff_of_olgreb+robe", "3 orc"], Terrain::Water, seed, 1).unwrap();
        let mut stage = Stage::start("arena=sorceress+staff_of_olgreb+robe versus=3_orc terrain=water", seed);
        while Caravan::outcome(&stage.state).is_none() {
            Caravan::tick(&SHIPPED, &mut stage.state, (), &mut stage.events);
        }
        let dealt = stage.run().duel.as_ref().unwrap().damage.map(f64::from);
        assert_eq!((f64::from(stage.run().turn), dealt), (report.turns, report.sides.map(|side| side.damage)));
        assert_eq!(stage.state.profile, Profile::default());
    }
}

#[test]
fn poison_counts_towards_the_spell_that_dealt_it() {
    let [witch, _] = duel("witch+staff_of_olgreb", "3 orc", 50).sides;
    let by_spell: u64 = witch.spells.values().map(|tally| tally.damage).sum();
    assert!(witch.spells["toxic_radiance"].damage > 0 && by_spell == (witch.damage * 50.0).round() as u64);
}

#[test]
fn terrain_matters() {
    let wins = |left, right, terrain| arena(&SHIPPED, [left, right], terrain, 1, 300).unwrap().sides[0].wins;
    assert!(wins("skald", "soldier", Terrain::Water) > wins("skald", "soldier", Terrain::Open) + 20);
    assert!(wins("knight", "10 orc", Terrain::Corridor) > wins("knight", "10 orc", Terrain::Open) + 20);
}

#[test]
fn a_wrong_side_is_refused_with_its_cause_and_the_nearest_name() {
    let table = [
        ("sorcress", "did you mean `sorceress`"),
        ("witch+staff_of_olgrebb", "did you mean `staff_of_olgreb`"),
        ("soldier+great_sword", "tier 3, and the limit is 2; `knight` can"),
        ("witch+dagger", "only staves"),
        ("0 orc", "from 1 to 200"),
        ("99999999999 orc", "from 1 to 200"),
        ("150 orc,150 rat", "more than 200"),
        ("", "names no creature"),
        ("knight+3", "must follow a weapon"),
        ("knight+flail+7", "from 0 to 6"),
        ("knight+robe+flaming", "cannot have the ego"),
        ("orc+level3", "the player has a `level`"),
        ("orc+bomb", "not gear"),
        ("eel", "needs `water`"),
        ("battlesphere", "cannot stand"),
    ];
    for (side, told) in table {
        let error = arena(&SHIPPED, [side, "orc"], Terrain::Open, 1, 1).unwrap_err();
        assert!(error.contains(told), "{side}: {error}");
    }
}
