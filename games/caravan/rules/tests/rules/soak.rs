//! Whole games, with what must always hold checked after every step.

use std::collections::{BTreeMap, BTreeSet};

use crate::stage::*;

/// Every item that exists for the party, a shop or a floor.
fn items(run: &Run) -> Vec<Item> {
    let mut items = run.employer.pack.clone();
    for floor in run.floors() {
        items.extend(
            floor.loot.iter().filter_map(|loot| if let Thing::Item(item) = loot.thing { Some(item) } else { None }),
        );
        items.extend(
            floor
                .actors
                .iter()
                .filter(|it| it.side == Side::Party && it.summoned.is_none())
                .flat_map(|it| it.gear.iter()),
        );
        items.extend(floor.shop.iter().flat_map(|shop| &shop.stock));
    }
    items
}

#[derive(Default)]
struct Watch {
    gear: BTreeSet<Uid>,
    /// Where each ally stood in the latest turns in which the employer stood still and nobody fought.
    trails: BTreeMap<ActorId, Vec<Pos>>,
    turn: u32,
    changes_logged: i32,
    kept: i32,
    shown: i32,
    rivals: BTreeSet<i32>,
}

impl Watch {
    fn check(&mut self, run: &Run, events: &[Event], place: &str) {
        let hired: Vec<ActorId> =
            run.floors().flat_map(|floor| &floor.actors).filter(|it| it.is_hired()).map(|it| it.id).collect();
        let living = run.record.companions.iter().filter(|it| it.death.is_none());
        assert!(
            hired.len() == living.clone().count() && living.clone().all(|it| hired.contains(&it.id)),
            "{place}: lost or doubled"
        );
        assert_eq!(run.record.friendly_damage, 0, "{place}");
        let solid = || run.floor.actors.iter().filter(|actor| actor.is_solid());
        assert_eq!(
            solid().map(|actor| actor.pos).collect::<Mask>().count() as usize,
            solid().count(),
            "{place}: two on a tile"
        );
        assert!(
            run.floor.tile(run.you().pos).is_walkable() && run.employer.gold >= 0 && run.employer.pack.len() <= 26,
            "{place}"
        );

        for event in events {
            match event {
                Event::Sold { item, .. } => assert!(self.gear.remove(&item.uid) || !SHIPPED[item.kind].class.is_gift()),
                Event::IntentChanged { .. } => self.changes_logged += 1,
                Event::Rivals => self.rivals.extend([run.floor.depth]),
                Event::Struck { by, on, blow, .. } if by.side == Side::Party && by.id != YOU => {
                    assert_eq!(on.side, Side::Foe, "{place}");
                    assert!(SHIPPED[by.kind].line != Some(Line::Witch) || matches!(blow, Blow::Spell(_)), "{place}");
                }
                _ => {}
            }
        }
        assert_eq!(self.changes_logged, run.record.intents_changed, "{place}");
        if events
            .iter()
            .any(|event| !matches!(event, Event::Moved { gait: Gait::Walk | Gait::Swap, .. } | Event::Struck { .. }))
        {
            let all = items(run);
            assert_eq!(
                all.iter().map(|item| item.uid).collect::<BTreeSet<_>>().len(),
                all.len(),
                "{place}: an item is doubled"
            );
            let gear: BTreeSet<Uid> =
                all.iter().filter(|item| SHIPPED[item.kind].class.is_gift()).map(|item| item.uid).collect();
            assert!(run.ending.is_some() || self.gear.is_subset(&gear), "{place}: gear is lost");
            self.gear = gear;
        }
        self.check_dithering(run, events, place);
    }

    fn check_dithering(&mut self, run: &Run, events: &[Event], place: &str) {
        if events
            .iter()
            .any(|event| !matches!(event, Event::Moved { who, .. } if who.side == Side::Party && who.id != YOU))
        {
            self.trails.clear();
        }
        if std::mem::replace(&mut self.turn, run.turn) == run.turn {
            return;
        }
        for ally in run.floor.actors.iter().filter(|actor| actor.is_hired() && !actor.has(Status::Confused)) {
            let trail = self.trails.entry(ally.id).or_default();
            trail.push(ally.pos);
            let swings = matches!(trail[..], [.., a, b, c, d, e, f] if a != b && [a, b] == [c, d] && [a, b] == [e, f]);
            assert!(
                !swings,
                "{place}: {} swings on turn {} with {:?}: {trail:?}\n{}",
                ally.kind.name(&SHIPPED),
                run.turn,
                ally.intent(),
                run.map_text().join("\n")
            );
        }
    }
}

/// Plays to the end, or for `steps`.
fn play(bot: &str, pairs: &str, seed: u64, steps: u32, watch: &mut Watch) -> State {
    let mut state = Caravan::start(&SHIPPED, Profile::default(), &setup(pairs), seed).unwrap();
    let (mut player, mut events, place) =
        (Caravan::bot(bot, seed).unwrap(), Vec::new(), format!("{bot} {pairs} seed {seed}"));
    *watch = Watch { kept: watch.kept, shown: watch.shown, rivals: watch.rivals.clone(), ..Watch::default() };
    for _ in 0..steps {
        events.clear();
        match player.act(&Caravan::see(&SHIPPED, &state)) {
            Action::Command(command) if Caravan::command(&SHIPPED, &mut state, &command, &mut events).is_err() => {
                continue;
            }
            Action::Command(_) => {}
            Action::Hold(held) => Caravan::tick(&SHIPPED, &mut state, held, &mut events),
        }
        let Some(run) = &state.run else { continue };
        watch.check(run, &events, &place);
        if let Some(ending) = run.ending {
            assert!(events.contains(&Event::Ended) && run.map_text().concat().contains('@'), "{place}");
            assert_eq!((state.profile.scores.len(), state.profile.scores[0].score), (1, ending.score), "{place}");
            break;
        }
    }
    let record = &state.run.as_ref().unwrap().record;
    (watch.kept, watch.shown) =
        (watch.kept + record.intents_kept, watch.shown + record.intents_kept + record.intents_changed);
    state
}

fn random_runs(count: u64) {
    const PARTIES: [&str; 4] = [
        "unit=archmage gear=elemental_staff party=tidehunter,cleaner",
        "unit=death_knight party=chieftain+longbow,archmage+staff_of_summoning",
        "unit=sorceress gear=staff_of_olgreb party=infuser,witch+staff_of_battle",
        "unit=knight hd=14 gear=battleaxe party=archmage+staff_of_air",
    ];
    let supplies = SHIPPED.supplies.iter().map(|item| item.id.as_str());
    for seed in 0..count {
        let pack = supplies.clone().cycle().skip(seed as usize).take(20).collect::<Vec<_>>().join(",");
        let place = if seed % 6 == 1 && seed % 12 < 11 { "at=shop" } else { "" };
        let deep = format!(
            "{} floor={} {place} pack={pack} gold=3000 level=12 orb={}",
            PARTIES[seed as usize / 12 % 4],
            seed % 12 + 1,
            seed % 5 == 0
        );
        play("random", if seed % 4 == 0 { "" } else { &deep }, seed, 6000, &mut Watch::default());
    }
}

fn careful_runs(count: u64) -> Watch {
    let mut watch = Watch::default();
    for (seed, line) in (0..count).zip(Line::ALL.into_iter().cycle()) {
        play("expert", &format!("line={}", line.name()), seed, 40_000, &mut watch);
    }
    assert!(watch.kept >= watch.shown / 10 * 9, "{} of {} intents were kept", watch.kept, watch.shown);
    watch
}

#[test]
fn random_inputs_break_nothing() {
    random_runs(60);
}

#[test]
fn careful_play_breaks_nothing_and_allies_do_as_they_show() {
    careful_runs(10);
}

#[test]
#[ignore = "1,000 games"]
fn a_thousand_runs_of_random_inputs_break_nothing() {
    random_runs(1000);
}

#[test]
#[ignore = "1,000 games"]
fn a_thousand_careful_runs_break_nothing_and_meet_both_rival_caravans() {
    assert_eq!(careful_runs(1000).rivals, BTreeSet::from([3, 8]));
}
