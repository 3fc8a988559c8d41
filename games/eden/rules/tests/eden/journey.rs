//! Whole stories, played by the bots.

use std::collections::BTreeSet;

use eden_rules::boards::Status;
use eden_rules::content::{GARDENER, Role};
use eden_rules::script::Fx;
use eden_rules::story::{LionStage, Look, Size, Stage};
use eden_rules::{Command, Eden, Event, Id, Story};
use madang_core::Game;

use crate::{CONTENT, Run, content_with};

fn figure(run: &Run, name: &str) -> f64 {
    Eden::metrics(run.content, &run.state)[name]
}

#[test]
fn the_story_alone_passes_every_gate_and_grows_a_great_lion_by_act_4() {
    let mut run = Run::title(1);
    let (mut companions, mut given, mut story_soil, mut lights) = (Vec::new(), 0, Vec::new(), Vec::new());
    let mut great_by_4 = false;
    run.watch("story", 1, |run| {
        let story = run.story();
        let told = |(id, _): &(Id, u32)| story.party.contains(id) || *id == "galbi" || *id == "daumi";
        for event in &run.events {
            match event {
                Event::Soil(amount) => given += amount,
                Event::StepOpened(step) if step.ends_with("_road") || *step == "a6_ferry" => {
                    companions.push(story.party.len());
                    story_soil.push(given);
                }
                Event::StepOpened(step)
                    if ["a4_arrive", "a4_lift", "a6_arrive", "a6_count"].contains(&step.as_str()) =>
                {
                    lights.push(story.lights(&CONTENT).filter(told).map(|(_, level)| level).sum::<u32>());
                }
                Event::Cared { who, .. } => assert_eq!(*who, "daumi", "only the care that the story asks for"),
                _ => {}
            }
        }
        great_by_4 |= story.act <= 4 && story.lions.iter().any(|lion| lion.size == Size::Great);
        story.step.is_none()
    });
    assert_eq!(companions, [1, 8, 11, 14, 15, 18, 19]);
    assert_eq!(story_soil, [40, 120, 320, 620, 1020, 1520, 2220]);
    assert!(
        lights.iter().zip([49, 50, 76, 83]).all(|(&light, least)| light >= least) && lights.len() == 4,
        "{lights:?}"
    );
    assert!(great_by_4 && run.story().has_ended());
    assert!(figure(&run, "longest_away_seconds") <= 90.0, "{}", figure(&run, "longest_away_seconds"));
}

#[test]
fn a_gate_holds_until_it_is_met() {
    let mut run = Run::of(content_with(&["gates.ferry=200"]), &[("step", "a6_count")], 1);
    run.play_until("story", 1, |story| story.record.ticks > 20_000);
    assert!(run.story().step.is_some_and(|step| step == "a6_count") && !run.story().is_awake("geusaram".into()));

    let mut run = Run::of(content_with(&["gates.soil.1=260"]), &[("step", "a1_horizon")], 1);
    run.play_until("story", 1, |story| story.is_done("a1_sprout"));
    assert!(run.story().soil >= 260_000, "the road opened at {}", run.story().soil);
}

#[test]
fn a_newcomer_takes_110_to_170_minutes_and_no_act_is_under_7() {
    let runs = [1, 2, 3].map(|seed| {
        let mut run = Run::title(seed);
        run.finish("novice", seed);
        run
    });
    let median = |name: &str| {
        let mut values = runs.each_ref().map(|run| figure(run, name));
        values.sort_by(f64::total_cmp);
        values[1]
    };
    let acts: Vec<f64> = (0..8).map(|act| median(&format!("act_minutes.{act}"))).collect();
    assert!((110.0..=170.0).contains(&median("minutes")) && acts.iter().all(|&act| act >= 7.0), "{acts:?}");
    assert!(median("help.questions") > 0.0 && median("favours") == 0.0);
}

#[test]
fn the_story_can_be_finished_by_tapping() {
    Run::title(2).finish("pointer", 2);
}

#[test]
fn a_thorough_player_wakes_all_27_and_does_every_favour_and_nook() {
    let mut run = Run::title(3);
    let mut scenes = BTreeSet::new();
    run.watch("expert", 3, |run| {
        let story = run.story();
        scenes.extend(story.scene());
        assert!(story.lion("kara").unwrap().stage <= LionStage::Met || story.soil >= 2_200_000);
        story.step.is_none()
    });
    assert_eq!(figure(&run, "lions_awake"), 27.0);
    assert_eq!(figure(&run, "favours"), 15.0);
    assert!(run.story().boards.iter().all(|board| board.status == Status::Solved));
    assert_eq!(scenes.iter().filter(|scene| scene.starts_with("nook_")).count(), 16);
    assert_eq!(scenes.iter().filter(|scene| scene.starts_with("wisp_")).count(), 36);
}

#[test]
fn each_beat_of_the_story_falls_where_the_source_puts_it() {
    let mut run = Run::title(4);
    let (mut scenes, mut wakings, mut flashes) = (Vec::new(), Vec::new(), Vec::new());
    let mut silent_ticks = 0;
    run.watch("story", 4, |run| {
        let story = run.story();
        let woke: Vec<Id> = run
            .events
            .iter()
            .filter_map(|event| if let Event::Woke(who) = event { Some(*who) } else { None })
            .collect();
        assert!(story.act > 0 || woke.is_empty(), "somebody woke in act 0");
        wakings.extend((!woke.is_empty()).then_some(woke));
        for event in &run.events {
            match event {
                Event::SceneBegan { scene, .. } => scenes.push(*scene),
                Event::Fx(Fx::JoyFlash, _) => flashes.push(story.act),
                Event::Fx(fx, _) => assert!(
                    !fx.needs_peak()
                        || story.is_peak()
                        || run.events.iter().any(|event| matches!(event, Event::SceneEnded(_)))
                ),
                _ => {}
            }
        }
        if story.step.is_some_and(|step| step == "a0_sit") && story.player.sitting {
            silent_ticks += 1;
            assert!(story.goal(&CONTENT).is_none() && story.aside.is_none() && story.said().is_none());
        }
        let has_seen = |scene: &str| scenes.iter().any(|seen| *seen == scene);
        if !run.events.is_empty() {
            assert_eq!(story.has_star(&CONTENT, "on".into()), has_seen("a7_lantern"));
            assert_eq!(story.is_pum_dim(), !has_seen("a6_relit"));
            assert_eq!(story.album(&CONTENT).last(), Some((GARDENER.into(), has_seen("a7_photo"))));
            assert!(
                story.has_star(&CONTENT, "meari".into())
                    && (has_seen("a7_photo") || !story.has_star(&CONTENT, GARDENER.into()))
            );
        }
        story.step.is_none()
    });
    assert!(silent_ticks >= 300);
    assert!(wakings.contains(&["hangieop", "igisul", "bakyeongu"].map(Id::new).to_vec()));
    assert_eq!(flashes, [6, 7]);
    // The source's thirteen cards, after the wordless first.
    let cards = "a1_invite_done a2_chord a3_river a4_fork_done a4_relight a5_wake_sinsuho_done a6_camp_done a6_relit a6_pillar a6_ferry a7_photo a7_bell";
    let mut played = scenes.iter();
    assert!(cards.split(' ').all(|card| played.any(|scene| *scene == card)), "{scenes:?}");
    assert_eq!(run.story().album(&CONTENT).filter(|&(_, filled)| filled).count(), 13);
    assert!(run.story().lions.iter().all(|lion| lion.stage != LionStage::Unmet));
}

#[test]
fn sitting_and_talking_alone_finish_no_act() {
    for act in 0..8 {
        let mut run = Run::of(&CONTENT, &[("act", &act.to_string())], 1);
        for round in 0..40 {
            run.read_on();
            let story = run.story();
            let people: Vec<_> =
                story.actors.iter().filter(|actor| !actor.is_lion).map(|actor| (actor.id, actor.at)).collect();
            let (who, at) = people[round % people.len()];
            let beside = story.ground.clearing(eden_rules::Tile::of(at).shifted(1, 0));
            if story.offer_at(&CONTENT, beside).is_none() && run.command(Command::Tap(beside)).is_ok() {
                run.wait(900);
            }
            run.read_on();
            run.command(Command::Sit).ok();
            run.wait(600);
            run.command(Command::Greet(who)).and_then(|()| run.command(Command::Talk)).ok();
        }
        let story = run.story();
        assert_eq!(story.act, act);
        let is_woken = |who: &&Id| CONTENT.person(*who).unwrap().role == Role::Woken;
        assert_eq!(story.party.iter().filter(is_woken).count(), [0, 0, 0, 3, 6, 7, 10, 11][usize::from(act)]);
    }
}

#[test]
fn the_photograph_keeps_the_first_look_through_a_change_of_clothes() {
    let (first, later) = (Look { hair: 7, clothes: 2, accessory: 5 }, Look { hair: 0, clothes: 6, accessory: 1 });
    let mut run = Run::title(5);
    run.command(Command::New { slot: 0, look: first }).unwrap();
    run.play_until("story", 5, |story| story.is_done("a1_camp") && story.is_free());
    let camp =
        run.story().ground.things.iter().find(|thing| thing.kind == eden_rules::map::ThingKind::Camp).unwrap().at;
    run.tap(camp);
    run.command(Command::Dress(later)).unwrap();
    run.play_until("story", 5, Story::has_seen_photo);
    assert_eq!((run.story().dim0, run.story().look), (first, later));
}

#[test]
fn two_plays_make_two_villages() {
    let village = |bot: &str, seed: u64| {
        let mut run = Run::title(seed);
        run.play_until(bot, seed, |story| story.act == 7 && story.stage == Stage::Free);
        let (story, made) = (run.story(), run.story().keepsakes(&CONTENT));
        let rhythm = made.rhythm.unwrap();
        let grown = |plants: &[eden_rules::story::Grown]| plants.iter().map(|grown| grown.id).collect::<Vec<_>>();
        assert_eq!(grown(&made.park), grown(&story.garden));
        assert_eq!((rhythm.notes.iter().flatten().count(), made.feast.len()), (4, 20));
        let mural = made.mural.unwrap().1;
        let (park, stars, flags, feast) = (made.park, made.stars, made.flags, made.feast);
        [
            format!("{park:?}"),
            format!("{:?}", (&rhythm.anvils, &rhythm.notes)),
            format!("{mural:?}"),
            format!("{stars:?}"),
            format!("{flags:?}"),
            format!("{feast:?}"),
        ]
    };
    let (one, other) = (village("novice", 6), village("expert", 7));
    for (part, name) in ["garden", "rhythm", "mural", "beacons", "posts", "seating"].into_iter().enumerate() {
        assert_ne!(one[part], other[part], "the {name} is the same");
    }
}
