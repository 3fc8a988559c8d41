//! Sitting down by a sleeper. A press made a few steps short of them first walks those steps.

use eden_rules::content::Task;
use eden_rules::story::{Actor, Pose};
use eden_rules::{Content, Story, Tile};

/// The most steps that the sit key walks.
pub const FEW_STEPS: usize = 5;

/// The one whom the story wants sat by, once they have settled.
pub fn sleeper<'a>(content: &Content, story: &'a Story) -> Option<&'a Actor> {
    let stands = matches!(story.task(content), Some(Task::Wake { standing: true, .. }));
    story.actor(story.awaited(content)?).filter(|actor| !stands && !actor.hidden && actor.pose != Pose::Walk)
}

/// The best place beside the sleeper that is at most `steps` away. It is free of anything that a tap would act on.
pub fn seat(content: &Content, story: &Story, steps: usize) -> Option<Tile> {
    let (sleeper, here) = (sleeper(content, story)?.at, story.player.tile());
    let is_seat = |&at: &Tile| {
        usize::from(at.steps_to(here)) <= steps
            && at.centre().distance(sleeper) <= content.feel.beside
            && story.ground.is_clear(at)
            && story.offer_at(content, at).is_none()
    };
    let walk = |at: Tile| Some((at, story.ground.path(here, at, false, false)?.len() - 1));
    let seats = Tile::of(sleeper).neighbours().into_iter().filter(is_seat).filter_map(walk);
    // Side by side, neither hides the other.
    let cost = |&(at, length): &(Tile, usize)| length + if at.y == Tile::of(sleeper).y { 0 } else { 3 };
    seats.filter(|&(_, length)| length <= steps).min_by_key(cost).map(|(at, _)| at)
}

pub fn is_beside(content: &Content, story: &Story) -> bool {
    story.awaited(content).is_some_and(|who| story.is_beside(content, who))
}
