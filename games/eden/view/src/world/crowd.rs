//! Keeps the player, and whoever speaks, easy to find among twenty friends and their lions.

use eden_rules::script::Emote;
use eden_rules::{Content, Id, Story};
use madang_core::{Vec2, vec2};
use madang_stage::{Color, Layer};

use super::TILE;
use super::table::Table;
use super::troupe::{Member, Troupe};

/// Feet nearer than this, across and down, belong to bodies that overlap.
const OVERLAP: Vec2 = vec2(30.0, 36.0);

/// From 0 for someone with a friend or two near, to 1 in a throng.
pub fn press(members: &[Member], at: Vec2) -> f32 {
    let near: f32 = members.iter().map(|member| (4.0 - member.feet.distance(at) / TILE).clamp(0.0, 1.0)).sum();
    ((near - 4.0) / 2.0).clamp(0.0, 1.0)
}

fn speaker(content: &Content, story: &Story) -> Option<Id> {
    content.script.lines.get(&story.said()?.line)?.speaker
}

/// Sorts whoever would hide the speaker or the player behind them.
pub fn make_way(content: &Content, story: &Story, members: &mut [Member]) {
    let speaker = speaker(content, story).and_then(|who| members.iter().position(|member| member.id == who));
    for index in speaker.into_iter().chain([0]) {
        let Member { id, feet, row, .. } = members[index];
        let yields =
            |other: &&mut Member| other.id != id && other.gives_way && (other.feet - feet).abs().cmplt(OVERLAP).all();
        members.iter_mut().filter(yields).for_each(|other| other.row = other.row.min(row - 1.0));
    }
}

impl Table<'_, '_> {
    /// A bubble over the one who speaks, if they stand in a crowd.
    pub(super) fn speaker(&mut self, story: &Story, troupe: &Troupe) {
        let Some(member) = speaker(self.content, story).and_then(|who| troupe.find(&who)) else { return };
        let strength = if story.is_peak() { 0.0 } else { press(&troupe.members, member.feet) * member.bearing.opacity };
        let at = member.chest() - vec2(0.0, 18.0 + self.bob(Vec2::ZERO));
        self.brush.shine(Layer::Top, self.art.emotes[Emote::Dots as usize], at, Color::WHITE.faded(strength));
    }
}
