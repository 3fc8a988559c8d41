//! Steers a walker round the edge of whatever they have only clipped.

use eden_rules::{Dir, Story, Tile};
use madang_core::Vec2;

/// How far past a tile's middle the feet are, in tiles, when they touch the next.
const TOUCHING: f32 = 0.08;
/// Nearer than this to the middle of what is ahead, the player means to face it.
const SQUARELY: f32 = 0.2;

/// `way`, bent aside if it runs straight into a corner that has open ground next to it.
pub fn round(story: &Story, way: Vec2) -> Vec2 {
    let (player, ground) = (story.player, &story.ground);
    let (forward, here) = (player.facing.vector(), player.tile());
    let (ahead, offset) = (here.step(player.facing), player.at - here.centre());
    let is_stopped = way.dot(forward) > 0.95 * way.length() && offset.dot(forward) > TOUCHING && !ground.is_open(ahead);
    let aside = offset - forward * offset.dot(forward);
    if !is_stopped || aside.length() < SQUARELY || story.boat().is_some() {
        return way;
    }
    let side = Dir::of(aside);
    let is_passable = |at: Tile| ground.is_open(at.step(side)) && !ground.is_murky(at.step(side));
    if is_passable(here) && is_passable(ahead) { (forward + side.vector()).normalize() * way.length() } else { way }
}
