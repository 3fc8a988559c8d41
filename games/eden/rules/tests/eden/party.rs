//! The party stands so that each of them can be seen.

use eden_rules::map::ThingKind;
use eden_rules::story::{Actor, Pose};

use super::*;

/// A person is about a tile wide.
fn hidden_pairs(story: &Story) -> usize {
    let people: Vec<&Actor> = story.actors.iter().filter(|actor| !actor.is_lion).collect();
    let hides = |index: usize| people[..index].iter().filter(|it| it.at.distance(people[index].at) < 1.2).count();
    (0..people.len()).map(hides).sum()
}

#[test]
fn a_gathering_hides_no_person_behind_another_or_behind_a_lion() {
    for act in ["3", "4", "5"] {
        let mut run = Run::of(&CONTENT, &[("act", act)], 1);
        run.play_until("story", 1, |story| {
            story.cursor().is_some() && story.actors.iter().all(|it| it.is_lion || it.is_posted())
        });
        run.wait(300);
        let story = run.story();
        assert!(story.party.len() >= 5 && hidden_pairs(story) == 0, "act {act}");
        for lion in story.actors.iter().filter(|actor| actor.is_lion) {
            let mut people = story.actors.iter().filter(|actor| story.party.contains(&actor.id));
            assert!(people.all(|person| person.at.distance(lion.at) > 0.8), "{} in act {act}", lion.id);
        }
    }
}

#[test]
fn a_party_that_halts_spreads_out_and_comes_to_rest() {
    let mut run = Run::of(&CONTENT, &[("act", "8")], 1);
    run.read_on();
    for _ in 0..2 {
        let (ground, wanted) = (&run.story().ground, run.story().player.tile().shifted(-10, -2));
        let clear = ground.area().tiles().filter(|&at| ground.is_clear(at));
        run.tap(clear.min_by_key(|at| at.distance(wanted).to_bits()).unwrap());
        run.wait(600);
        let story = run.story();
        assert!(story.party.len() > 15 && hidden_pairs(story) <= 2, "{} pairs overlap", hidden_pairs(story));
        assert!(story.actors.iter().all(|actor| actor.pose != Pose::Walk));
    }
}

#[test]
fn a_friend_steps_out_of_the_campfire() {
    let mut run = Run::at("a3_gift");
    let fire = run.story().ground.things.iter().find(|thing| thing.kind == ThingKind::Camp).unwrap().at;
    run.story_mut().player.at = fire.shifted(0, 1).centre();
    run.wait(600);
    let friend = run.story().actors.iter().position(|actor| !actor.is_lion && !actor.is_posted()).unwrap();
    run.story_mut().actors[friend].at = fire.centre();
    run.wait(120);
    assert_ne!(Tile::of(run.story().actors[friend].at), fire);
}
