//! Under any input nothing is lost, and the story can still be finished.

use eden_rules::story::LionStage;
use eden_rules::{Command, Eden, Id, Story};
use madang_core::{Action, Game, Hash, Rng};

use crate::{CONTENT, Run};

/// Everything that may only grow.
fn holdings(story: &Story) -> Vec<u32> {
    let friends = story
        .friends
        .iter()
        .flat_map(|friend| [friend.bond.points, friend.awake.into(), story.wisps_of(friend.id) as u32]);
    let lions = story.lions.iter().flat_map(|lion| [lion.bond.points, lion.stage as u32, lion.size as u32]);
    let album = story.album(&CONTENT).map(|(_, filled)| filled.into());
    friends
        .chain(lions)
        .chain(album)
        .chain([story.soil, story.gathered_light(&CONTENT), story.party.len() as u32])
        .collect()
}

fn scramble(run: &mut Run, seed: u64, inputs: u32) {
    let mut bot = Eden::bot("random", seed).unwrap();
    let mut before = holdings(run.story());
    for _ in 0..inputs {
        let mam = run.story().mam;
        match bot.act(&Eden::see(run.content, &run.state)) {
            Action::Hold(held) => run.tick(held),
            Action::Command(command) => {
                let done = run.command(command);
                assert!(done.is_ok() || run.events.is_empty(), "{command:?} was refused, yet did something");
                if let (Command::Buy(gift), Ok(())) = (command, done) {
                    assert_eq!(run.story().mam, mam - CONTENT.gift(gift).unwrap().price);
                    continue;
                }
            }
        }
        assert!(run.story().mam >= mam);
        if !run.events.is_empty() {
            let now = holdings(run.story());
            assert!(
                before.iter().zip(&now).all(|(before, now)| now >= before),
                "something fell at {:?}",
                run.story().step
            );
            assert!(
                run.story().active_lion.is_none_or(|lion| run.story().lion(lion).unwrap().stage == LionStage::Awake)
            );
            before = now;
        }
    }
}

/// A state that random input has reached from a step of the story, by way of a little real play.
fn scrambled(step: Id, seed: u64) -> Run {
    let mut run = Run::of(&CONTENT, &[("step", &step)], seed);
    let ticks = u64::from(Rng::stream(seed, "lead").below(6000));
    run.play_until("story", seed, |story| story.step != Some(step) || story.opened && story.record.ticks > ticks);
    scramble(&mut run, seed, 6000);
    run
}

fn tasks() -> Vec<Id> {
    CONTENT.story.iter().filter(|step| step.task.is_some()).map(|step| step.id).collect()
}

#[test]
fn from_random_input_in_each_act_the_act_can_be_finished() {
    for (step, seed) in tasks().into_iter().zip(1..).step_by(5) {
        let mut run = scrambled(step, seed);
        let act = run.story().act;
        run.play_until("story", seed, |story| story.act > act || story.step.is_none());
    }
}

#[test]
#[ignore = "several minutes"]
fn from_200_random_states_the_expert_finishes() {
    for (step, seed) in tasks().into_iter().cycle().zip(1000..1200) {
        scrambled(step, seed).finish("expert", seed);
    }
}

#[test]
fn a_refusal_changes_nothing() {
    let mut run = Run::of(&CONTENT, &[("act", "4")], 1);
    let mut bot = Eden::bot("random", 1).unwrap();
    let mut refusals = 0;
    while refusals < 400 {
        match bot.act(&Eden::see(run.content, &run.state)) {
            Action::Hold(held) => run.tick(held),
            Action::Command(command) => {
                let before = Hash::of(&run.state);
                if run.command(command).is_err() {
                    assert_eq!(Hash::of(&run.state), before, "{command:?}");
                    refusals += 1;
                }
            }
        }
    }
}

#[test]
fn a_friend_s_help_alone_solves_every_step() {
    let mut run = Run::of(crate::content_with(&["feel.help_ticks=[1,2,3]"]), &[("act", "0")], 1);
    for _ in 0..600_000 {
        run.read_on();
        if run.story().step.is_none() {
            return;
        }
        let answer = Eden::see(run.content, &run.state).screen().unwrap().menu_answer();
        if !run.story().is_on_errand() {
            run.command(answer.unwrap_or(Command::Help)).ok();
        }
        run.wait(5);
    }
    panic!("the help sticks at {:?}: {:?}", run.story().step, run.story().advise(run.content));
}

#[test]
fn the_expert_settles_beside_a_guard_from_the_edge_of_the_tile() {
    scrambled("a7_homes".into(), 1199).finish("expert", 1199);
}
