//! Each kind of puzzle, drawn so that its state reads without words.

mod beams;
mod boat;
mod forest;
mod lanes;
mod rhythm;
mod watch;

use eden_rules::Story;
use eden_rules::boards::echo::Echo;
use eden_rules::boards::homes::Homes;
use eden_rules::boards::{Pieces, Status};
use madang_core::{Vec2, vec2};
use madang_stage::{Color, Layer, Quad};

use super::table::Table;
use super::{TILE, feet};
use crate::effects::colors::{GOLD, ROSE, WATER};

impl Table<'_, '_> {
    pub(super) fn boards(&mut self, story: &Story) {
        for (puzzle, board) in story.boards_here(self.content) {
            let [low, high] = [puzzle.area.from, puzzle.area.to].map(feet);
            let is_active = story.active_board(self.content).is_some_and(|active| active.id == board.id);
            if !is_active && !self.brush.canvas.shows(low.midpoint(high), (high - low).max_element() / 2.0 + 220.0) {
                continue;
            }
            // A favour lies quiet while the player is elsewhere.
            self.open = board.status == Status::Open && (puzzle.favour.is_none() || is_active);
            self.begun = board.status != Status::Shut;
            match &board.pieces {
                Pieces::Echo(board) => self.echo(board),
                Pieces::Beams(board) => self.beams(board),
                Pieces::Rhythm(board) => self.rhythm(board),
                Pieces::Gifts(board) => self.gifts(board),
                Pieces::Mural(board) => self.mural(board),
                Pieces::Beacons(board) => self.beacons(board),
                Pieces::Circle(board) => self.circle(board),
                Pieces::Watch(board) => self.watch(board),
                Pieces::Boat(board) => self.boat(board),
                Pieces::Homes(board) => self.homes(board),
            }
        }
    }

    fn echo(&mut self, board: &Echo) {
        let reach = self.content.feel.hum_reach;
        for &desk in &board.plan.desks {
            let (at, watered) = (feet(desk), board.watered.contains(&desk));
            self.piece(self.art.pieces.desk.frame(watered.into()), desk);
            if watered {
                self.shine(at - vec2(0.0, 20.0), 62.0, ROSE);
            } else if self.open {
                self.beckon(at + vec2(0.0, 4.0), WATER);
            }
            if watered && self.open {
                let heard = board.plan.desks.iter().filter(|&&other| other != desk && desk.distance(other) <= reach);
                for &other in heard.filter(|&&other| self.ground.in_sight(desk, other)) {
                    let color = if board.watered.contains(&other) { GOLD } else { WATER.faded(0.3) };
                    self.brush.dotted(Layer::Effects, at - vec2(0.0, 12.0), feet(other) - vec2(0.0, 12.0), color);
                }
            }
        }
        if self.open
            && board.plan.solution.len() > 1
            && board.plan.desks.iter().any(|&desk| feet(desk).distance(self.player) < 3.0 * TILE)
        {
            let water = board.plan.solution.len();
            self.pips(self.player + vec2(0.0, 9.0), water.saturating_sub(board.watered.len()), water, WATER);
        }
    }

    fn homes(&mut self, board: &Homes) {
        for door in &board.plan.doors {
            let at = feet(door.at);
            self.brush.canvas.add(Layer::Floor, Quad::sprite(self.art.pieces.mat, at + vec2(0.0, 4.0)));
            if board.home.contains(&door.who) {
                self.brush.shine(Layer::Effects, self.brush.shapes.heart, at - vec2(0.0, 44.0 + self.bob(at)), ROSE);
            } else if self.open && !board.matched.contains(&door.who) {
                self.beckon(at + vec2(0.0, 3.0), GOLD);
                let at = at - vec2(0.0, 34.0 + self.bob(at));
                if let Some(memory) = self.art.memory(door.who) {
                    self.brush.canvas.add(
                        Layer::Danger,
                        Quad::rectangle(at - memory.size / 2.0 - 1.0, memory.size + Vec2::splat(2.0), GOLD),
                    );
                    self.brush.shine(Layer::Danger, memory.centered(), at, Color::WHITE);
                }
            }
        }
    }
}
