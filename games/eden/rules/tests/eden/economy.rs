//! Light, bonds, lions and invitations, against the source's numbers.

use eden_rules::content::{Phase, Role, Trigger};
use eden_rules::map::ThingKind;
use eden_rules::story::{Card, LionStage, Look};
use eden_rules::{Command, Event, Id, Refusal};

use crate::{CONTENT, Run, content_with};

fn roaming() -> Run {
    let mut run = Run::of(&CONTENT, &[("act", "8")], 1);
    run.wait(1);
    run
}

/// Walks to the nearest dew, and counts the drops of the first tick that gathers any.
fn gather_dew(run: &mut Run) -> u32 {
    let story = run.story();
    let dew = story.ground.things.iter().filter(|&&thing| thing.kind == ThingKind::Dew && !story.is_spent(thing));
    let dew = dew.map(|dew| dew.at).min_by_key(|at| at.steps_to(story.player.tile())).unwrap();
    run.command(Command::Tap(dew)).unwrap();
    let mut drops = 0;
    while drops == 0 {
        run.wait(1);
        drops = run.events.iter().filter(|event| matches!(event, Event::Dew(_))).count() as u32;
    }
    drops
}

#[test]
fn cooperation_counts_the_woken_and_never_lions_or_eden_people() {
    assert_eq!([1, 2, 3, 4, 5].map(|workers| CONTENT.cooperation(workers)), [1000, 1025, 1025, 1500, 1500]);
    let mut start = roaming();
    start.story_mut().light = 0;
    let of_role = |role| CONTENT.people.iter().filter(move |person| person.role == role).map(|person| person.id);
    for (woken, expected) in [(0, 2000), (1, 2050), (2, 2050), (3, 3000), (4, 3000)] {
        let mut run = start.clone();
        of_role(Role::Eden)
            .chain(of_role(Role::Woken).take(woken))
            .for_each(|who| run.command(Command::WalkWith(who)).unwrap());
        let drops = gather_dew(&mut run);
        assert!(run.story().active_lion.is_some());
        assert_eq!(run.story().light, expected * drops, "with {woken} woken");
    }
}

#[test]
fn no_gate_reads_cooperation() {
    let content = content_with(&["economy.cooperation=[9000]", "gates.ferry=200"]);
    let mut run = Run::of(content, &[("step", "a6_count")], 1);
    run.play_until("story", 1, |story| story.counted(content).is_some_and(|(_, all)| all));
    run.wait(600);
    let story = run.story();
    let lions = story.lions.iter().filter(|lion| lion.stage == LionStage::Awake).map(|lion| lion.id);
    let levels: u32 = story.party.iter().copied().chain(lions).map(|who| story.level(content, who)).sum();
    assert_eq!(story.counted(content), Some((levels, true)));
    assert!(levels > 200 / 9 && !story.is_awake("geusaram".into()));
}

#[test]
fn light_beyond_the_lantern_becomes_soil() {
    let mut run = Run::at("a0_sit");
    (run.story_mut().light, run.story_mut().active_lion) = (99_000, None);
    let (soil, drops) = (run.story().soil, gather_dew(&mut run));
    assert_eq!((run.story().light, run.story().soil - soil), (100_000, 2000 * drops - 1000));
}

#[test]
fn the_lions_are_8_7_6_6_and_the_six_of_the_soil_wake_at_its_steps() {
    let count = |phase| CONTENT.lions.iter().filter(|lion| lion.phase == phase).count();
    assert_eq!([Phase::Ti, Phase::Om, Phase::Ta, Phase::Eum].map(count), [8, 7, 6, 6]);
    let soil =
        |lion: &eden_rules::content::Lion| if let Trigger::Soil { soil } = lion.trigger { Some(soil) } else { None };
    let steps: Vec<_> = CONTENT.lions.iter().filter(|lion| lion.phase == Phase::Eum).filter_map(soil).collect();
    assert_eq!(steps, [100, 300, 600, 1000, 1500, 2200]);
}

#[test]
fn a_lion_that_is_only_met_cannot_be_summoned_and_kara_waits_for_2200() {
    let mut run = Run::at("a4_lift");
    for lion in run.story().lions.clone().iter().filter(|lion| lion.stage != LionStage::Awake) {
        assert_eq!(run.command(Command::Summon(Some(lion.id))), Err(Refusal::Asleep));
    }
    let kara = Id::new("kara");
    for (soil, answer) in [(2_199_999, Err(Refusal::Asleep)), (2_200_000, Ok(()))] {
        run.story_mut().soil = soil;
        run.wait(60);
        run.read_on();
        assert_eq!(run.command(Command::HumTo(kara)), answer);
    }
    run.read_on();
    run.command(Command::Summon(Some(kara))).unwrap();
}

#[test]
fn each_care_pays_once_a_day_and_lions_share_in_it() {
    let mut run = roaming();
    let points = |run: &Run, who: &str| run.story().bond(who.into()).unwrap().points;
    let care = |run: &mut Run, who: &str, command: Command| {
        let before = ["on", "daumi", "galbi"].map(|who| points(run, who));
        run.read_on();
        run.command(Command::Greet(who.into())).unwrap();
        run.command(command).or_else(|_| run.command(Command::Close)).unwrap();
        run.read_on();
        let began = run.story().record.ticks;
        run.play_until("story", 1, |story| story.game.is_none());
        assert!(command != Command::Play || (900..=1500).contains(&(run.story().record.ticks - began)));
        [0, 1, 2].map(|index| points(run, ["on", "daumi", "galbi"][index]) - before[index])
    };
    run.command(Command::Summon(Some("galbi".into()))).unwrap();
    run.story_mut().bag.insert("pebble".into(), 3);
    run.story_mut().day += 1;
    assert_eq!(care(&mut run, "on", Command::Talk), [8, 8, 0]);
    assert_eq!(care(&mut run, "on", Command::Talk), [0, 0, 0]);
    assert_eq!(care(&mut run, "on", Command::Play), [15, 15, 0]);
    assert_eq!(care(&mut run, "on", Command::Give("pebble".into())), [15, 15, 0]);
    assert!(run.story().backlog.iter().any(|said| CONTENT.script.lines_of("fav_on").any(|line| line.id == said.line)));
    assert_eq!(care(&mut run, "on", Command::Give("pebble".into())), [0, 0, 0]);
    assert_eq!(run.story().bag[&Id::new("pebble")], 2);
    assert_eq!(care(&mut run, "galbi", Command::Play), [0, 3, 12]);
    assert_eq!([0, 19, 20, 139, 140, 540, 9999].map(|points| CONTENT.level(points)), [1, 1, 2, 4, 5, 10, 10]);
}

#[test]
fn an_invitation_gives_120_once_and_its_maker_nothing() {
    let mut run = Run::title(1);
    let look = Look { hair: 3, clothes: 7, accessory: 5 };
    let cards = [(2, Look::default()), (1, look), (0, Look::default())].map(|(slot, look)| {
        run.command(Command::New { slot, look }).unwrap();
        run.story().card()
    });
    let [third, guest, own] = cards;
    assert_eq!(run.command(Command::Invite(own)), Err(Refusal::OwnCard));
    for place in 0..8 {
        for picture in (0..=16).filter(|&picture| picture != guest.0[place]) {
            let mut mistyped: Card = guest;
            mistyped.0[place] = picture;
            assert_eq!(run.command(Command::Invite(mistyped)), Err(Refusal::Mistyped));
        }
    }
    assert_eq!(run.story().mam, 0);
    run.command(Command::Invite(guest)).unwrap();
    assert_eq!(run.command(Command::Invite(guest)), Err(Refusal::AlreadyCame));
    assert_eq!((run.story().mam, run.story().visitors[0].look), (120, look));
    run.command(Command::Invite(third)).unwrap();
    assert_eq!(run.state.slots.each_ref().map(|slot| slot.as_ref().unwrap().mam), [120, 0, 0]);
}
