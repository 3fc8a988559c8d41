//! Where on the screen the fight is, so that what lies over the dungeon can keep off it.

use caravan_rules::run::Side;
use madang_core::{Vec2, vec2};
use madang_stage::Canvas;
use madang_stage::ui::{Rect, Ui};

use super::{field, messages};
use crate::Now;
use crate::world::{TILE, corner};

/// Between the rows in which a slip may lie.
const ROW: f32 = 12.0;
const MARGIN: f32 = 4.0;

pub struct Crowd {
    /// What should stay in view, and how much it matters.
    taken: Vec<(Rect, f32)>,
    /// The dungeon above the log.
    room: Rect,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Edge {
    Top,
    Bottom,
}

impl Crowd {
    pub fn of(ui: &Ui<'_>, canvas: &Canvas, now: Now<'_>) -> Self {
        // Heads and their badges stand above the tile.
        let shown = |place, head: f32| {
            let from = ui.from_world(canvas, corner(place) - vec2(0.0, head));
            Rect { corner: from, size: ui.from_world(canvas, corner(place) + TILE) - from }
        };
        let actors = now.sight.actors().map(|it| (shown(it.pos, 6.0), if it.side == Side::Foe { 3.0 } else { 2.0 }));
        let marks = now.sight.marks();
        let signs = marks.iter().chain(now.sight.markers()).map(|place| (shown(place, 0.0), 1.0));
        let mut room = field(ui);
        room.cut_bottom(messages::HEIGHT);
        Self { taken: actors.chain(signs).collect(), room: room.inset(MARGIN) }
    }

    fn hidden_by(&self, place: Rect) -> f32 {
        self.taken.iter().map(|&(taken, weight)| taken.overlap(place) * weight).sum()
    }

    pub fn is_clear(&self, place: Rect) -> bool {
        self.hidden_by(place) == 0.0
    }

    /// Keeps later slips off `place`.
    pub fn claim(&mut self, place: Rect) -> Rect {
        self.taken.push((place, 4.0));
        place
    }

    /// Claims the first of `places` that hides least, moved into the dungeon's room.
    pub fn choose(&mut self, places: impl IntoIterator<Item = Rect>) -> Rect {
        let room = self.room;
        let inside = |it: Rect| Rect { corner: it.corner.min(room.end() - it.size).max(room.corner).floor(), ..it };
        let best = places.into_iter().map(inside).min_by_key(|&place| self.hidden_by(place) as i32);
        self.claim(best.unwrap_or(room))
    }

    /// Claims a place of `size` as near to the middle of `edge` as is clear. It stays where it `was` while it can.
    pub fn near(&mut self, edge: Edge, size: Vec2, was: Option<Rect>) -> Rect {
        let (first, slack) = (self.room.corner, (self.room.size - size).max(Vec2::ZERO));
        let rows = (0..=(slack.y / ROW) as i32).map(|row| row as f32 * ROW);
        let rows = rows.map(|y| if edge == Edge::Top { y } else { slack.y - y });
        let places = rows.flat_map(|y| [0.5, 0.0, 1.0].map(|x| Rect { corner: first + vec2(x * slack.x, y), size }));
        self.choose(was.filter(|was| was.size == size).into_iter().chain(places))
    }
}
