//! Saving, the slots, and the same state from the same inputs.

use eden_rules::story::{Look, Stage};
use eden_rules::{Command, Content, Eden, Refusal, State};
use madang_core::content::Source;
use madang_core::{Action, Game, Hash};

use crate::{CONTENT, Run, SOURCE};

fn reloaded(content: &Content, state: &State) -> Result<State, String> {
    let mut state: State = serde_json::from_str(&serde_json::to_string(state).unwrap()).unwrap();
    Eden::restore(content, &mut state).map(|()| state)
}

/// The content with one file's text changed.
fn edited(file: &str, edit: impl Fn(&str) -> String) -> Content {
    let files = SOURCE
        .built_in()
        .iter()
        .map(|(name, text)| (name.clone(), if name == file { edit(text) } else { text.clone() }));
    Source::new(files).load::<Eden>().unwrap()
}

#[test]
fn a_story_that_is_saved_and_loaded_all_the_way_ends_as_one_that_is_not() {
    let (mut whole, mut broken) = (Run::title(1), Run::title(1));
    let mut bot = Eden::bot("novice", 1).unwrap();
    let (mut inputs, mut in_scenes) = (0u32, 0);
    while Eden::outcome(&whole.state).is_none() {
        match bot.act(&Eden::see(&CONTENT, &whole.state)) {
            Action::Command(command) => assert_eq!(whole.command(command), broken.command(command)),
            Action::Hold(held) => [&mut whole, &mut broken].into_iter().for_each(|run| run.tick(held)),
        }
        assert_eq!(whole.events, broken.events, "at {:?}", whole.story().step);
        inputs += 1;
        assert!(inputs < 1_000_000);
        let has_spoken =
            whole.events.iter().any(|event| matches!(event, eden_rules::Event::Line(_) | eden_rules::Event::Fx(..)));
        if inputs.is_multiple_of(1999) || has_spoken && inputs.is_multiple_of(3) {
            in_scenes += u32::from(whole.story().stage != Stage::Free);
            broken.state = reloaded(&CONTENT, &broken.state).unwrap();
        }
    }
    assert!(in_scenes > 200);
    assert_eq!(Hash::of(&whole.state), Hash::of(&broken.state));
}

#[test]
fn the_same_inputs_give_the_same_state_whatever_the_words() {
    let reworded: &Content =
        Box::leak(Box::new(edited("script/act0.script", |text| text.replace("the", "a").replace("니?", "나?"))));
    let hash = |content, seed| {
        let mut run = Run::of(content, &[], seed);
        run.play_until("novice", seed, |story| story.act == 2);
        Hash::of(&run.state)
    };
    assert_eq!(hash(&CONTENT, 1), hash(reworded, 1));
    assert_ne!(hash(&CONTENT, 1), hash(&CONTENT, 2));
    assert_eq!(Hash::of(&*CONTENT), Hash::of(reworded));
}

#[test]
fn a_save_finds_its_line_in_an_edited_script_and_refuses_what_is_gone() {
    let mut run = Run::of(&CONTENT, &[("scene", "a0_open")], 1);
    run.play_until("story", 1, |story| story.said().is_some());
    let longer = edited("script/act0.script", |text| {
        text.replace("== a0_open\n", "== a0_open\nnew_line - | 새 줄 | A new line\n")
    });
    let mut moved = Run { content: Box::leak(Box::new(longer)), state: run.state.clone(), events: Vec::new() };
    let saved = run.state.clone();
    moved.state = reloaded(moved.content, &saved).unwrap();
    [&mut run, &mut moved].into_iter().for_each(|run| run.command(Command::Advance).unwrap());
    assert_eq!(moved.story().said(), run.story().said());

    let renamed = edited("script/act0.script", |text| text.replace("== a0_open\n", "== a0_other\n"));
    assert_eq!(reloaded(&renamed, &saved).err().unwrap(), "the script has no scene `a0_open`");
}

#[test]
fn three_slots_hold_three_stories() {
    let mut run = Run::title(1);
    for slot in 0..3 {
        run.command(Command::New { slot, look: Look { hair: slot, ..Look::default() } }).unwrap();
        run.wait(10 * u32::from(slot));
    }
    assert_eq!(run.command(Command::New { slot: 1, look: Look::default() }), Err(Refusal::SlotTaken));
    assert_eq!(run.command(Command::New { slot: 3, look: Look::default() }), Err(Refusal::Nothing));
    run.command(Command::Title).unwrap();
    run.command(Command::Erase(0)).unwrap();
    assert_eq!(run.command(Command::Continue(0)), Err(Refusal::Nothing));
    run.command(Command::Continue(1)).unwrap();
    assert_eq!((run.story().look.hair, run.story().record.ticks), (1, 10));
}
