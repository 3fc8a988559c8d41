//! The puzzles in the world: which one the player is in, and what follows a move on one.

use super::scenes::Cue;
use super::{Play, Story};
use crate::boards::boat::{Boat, Call};
use crate::boards::{Around, Board, Out, Pieces, Plan, Status, Upshot};
use crate::content::{Content, Puzzle};
use crate::id::id;
use crate::map::ThingKind;
use crate::{Event, Id, Tile, Tool};

impl Story {
    pub fn board(&self, id: impl Into<Id>) -> Option<&Board> {
        let id = id.into();
        self.boards.iter().find(|board| board.id == id)
    }

    /// The boards to draw on this map. Of those that share one ring of stones, only the latest is.
    pub fn boards_here<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (&'a Puzzle, &'a Board)> {
        let all = || content.puzzles.iter().zip(&self.boards);
        let follows = |puzzle: &Puzzle| if let Plan::Rhythm(plan) = &puzzle.plan { plan.follows } else { None };
        all().filter(|(puzzle, _)| puzzle.region == self.region).filter(move |(puzzle, board)| {
            let is_followed =
                || all().any(|(next, begun)| follows(next) == Some(board.id) && begun.status != Status::Shut);
            if board.status == Status::Shut {
                follows(puzzle).is_none()
            } else {
                !matches!(puzzle.plan, Plan::Rhythm(_)) || !is_followed()
            }
        })
    }

    /// The open puzzle that the player stands in.
    pub fn active_board(&self, content: &Content) -> Option<&Board> {
        self.active_index(content).map(|index| &self.boards[index])
    }

    /// The boat that the player is afloat in.
    pub fn boat(&self) -> Option<&Boat> {
        self.boards.iter().find_map(|board| match &board.pieces {
            Pieces::Boat(boat) if boat.afloat => Some(boat),
            _ => None,
        })
    }

    /// The favours whose markers stand on this map: ready to be asked, or asked and not yet done.
    pub fn favours_here<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Puzzle> {
        self.favours(content).filter(|puzzle| puzzle.region == self.region)
    }

    pub(crate) fn favours<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Puzzle> {
        let is_ready = |puzzle: &Puzzle| puzzle.favour.as_ref().is_some_and(|favour| self.is_done(favour.after));
        content
            .puzzles
            .iter()
            .zip(&self.boards)
            .filter(move |(puzzle, board)| board.status != Status::Solved && is_ready(puzzle))
            .map(|(puzzle, _)| puzzle)
    }

    pub(super) fn open_boards<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = usize> {
        (0..self.boards.len())
            .filter(|&index| self.boards[index].status == Status::Open && content.puzzles[index].region == self.region)
    }

    /// Where open puzzles overlap, the highest has the tile: a door's puzzle, the story's, the last favour, the rest.
    pub(super) fn precedence(&self, content: &Content, index: usize) -> u8 {
        let puzzle = &content.puzzles[index];
        match (&puzzle.favour, Some(puzzle.id)) {
            (Some(_), id) => u8::from(self.favour == id),
            (None, id) => 2 + u8::from(self.step != id),
        }
    }

    pub(super) fn board_at(&self, content: &Content, at: Tile) -> Option<usize> {
        let over = self.open_boards(content).filter(|&index| content.puzzles[index].area.grown(1).contains(at));
        over.max_by_key(|&index| self.precedence(content, index))
    }

    pub(super) fn active_index(&self, content: &Content) -> Option<usize> {
        let afloat = self.boards.iter().position(|board| matches!(&board.pieces, Pieces::Boat(boat) if boat.afloat));
        afloat.or_else(|| self.board_at(content, self.player.tile()))
    }

    pub(super) fn around<'a>(&'a self, content: &'a Content, index: usize) -> Around<'a> {
        let (ground, player, done, lanterns) = (&self.ground, &self.player, &self.done, &self.lanterns);
        Around {
            id: self.boards[index].id,
            content,
            ground,
            player,
            done,
            lanterns,
            tool: self.tool_on(index),
            whim: self.tag.into(),
        }
    }

    fn tool_on(&self, index: usize) -> Tool {
        let tray = self.boards[index].rules().tray();
        tray.get(usize::from(self.pick) % tray.len().max(1)).copied().unwrap_or(Tool::Hand)
    }
}

impl Play<'_> {
    /// Lets `change` work on a board, and carries out what that asks of the world.
    fn on_board<T>(
        &mut self,
        index: usize,
        tool: Tool,
        change: impl FnOnce(&mut Board, &Around<'_>, &mut Out) -> T,
    ) -> T {
        let Story { boards, ground, player, done, lanterns, tag, .. } = &mut *self.story;
        let around = Around {
            id: boards[index].id,
            content: self.content,
            ground,
            player,
            done,
            lanterns,
            tool,
            whim: (*tag).into(),
        };
        let mut out = Vec::new();
        let answer = change(&mut boards[index], &around, &mut out);
        for upshot in out {
            match upshot {
                Upshot::Event(event) => self.events.push(event),
                Upshot::Scene(scene) => self.cue_scene(scene),
                Upshot::Aside(scene) => self.say_aside(scene, None),
                Upshot::Put(at) => self.put(at),
                Upshot::Open(id) => self.open_board(id),
                Upshot::Kindle(from, to) => self.kindle(from, to),
                Upshot::Recast => self.recast(),
                Upshot::Progress => self.made_progress(),
            }
        }
        let board = &self.story.boards[index];
        if board.status == Status::Open && board.rules().is_solved() {
            self.solve(index);
        }
        answer
    }

    /// A move on a board, and all that follows from it.
    pub(super) fn make_move<T>(
        &mut self,
        index: usize,
        change: impl FnOnce(&mut Board, &Around<'_>, &mut Out) -> T,
    ) -> T {
        let answer = self.on_board(index, self.story.tool_on(index), |board, around, out| {
            let answer = change(board, around, out);
            board.rules_mut().settle(around, out);
            answer
        });
        self.spread_fog();
        self.reveal_wisps();
        self.carry_crew();
        answer
    }

    pub(super) fn tick_board(&mut self) {
        if let Some(index) = self.story.active_index(self.content) {
            self.on_board(index, Tool::Hand, |board, around, out| board.rules_mut().tick(around, out));
            self.carry_crew();
        }
    }

    pub(super) fn call(&mut self, call: Call) {
        let ready = self.story.boat().is_some_and(|boat| boat.stroke.is_none());
        if let Some(index) = self.story.active_index(self.content).filter(|_| ready) {
            self.make_move(index, |board, around, out| {
                if let Pieces::Boat(boat) = &mut board.pieces {
                    boat.call(around, call, out);
                }
            });
        }
    }

    /// Notices that the player has walked into a puzzle or out of one.
    pub(super) fn follow_board(&mut self) {
        let here = self.story.active_board(self.content).map(|board| board.id);
        if here != self.story.board_here {
            (self.story.board_here, self.story.pick) = (here, 0);
            self.recast();
        }
    }

    /// Works out the beams and the links of every puzzle on this map, so that they can be seen from afar.
    pub(super) fn settle_boards(&mut self) {
        for (index, puzzle) in self.content.puzzles.iter().enumerate() {
            if puzzle.region == self.story.region && self.story.boards[index].status != Status::Solved {
                self.on_board(index, Tool::Hand, |board, around, out| board.rules_mut().settle(around, out));
            }
        }
    }

    pub(super) fn open_board(&mut self, id: Id) {
        let boards = &mut self.story.boards;
        let Some(index) = boards.iter().position(|board| board.id == id && board.status == Status::Shut) else {
            return;
        };
        boards[index].status = Status::Open;
        if let Plan::Rhythm(plan) = &self.content.puzzles[index].plan
            && let Some(Pieces::Rhythm(earlier)) =
                boards.iter().find(|board| Some(board.id) == plan.follows).map(|board| board.pieces.clone())
            && let Pieces::Rhythm(rhythm) = &mut boards[index].pieces
        {
            rhythm.take_over(&earlier);
        }
        self.make_move(index, |_, _, _| ());
        self.recast();
    }

    pub(super) fn ask(&mut self, favour: Id) {
        self.story.favour = Some(favour);
        self.story.cues.push_back(Cue::Gathering(favour));
        self.open_board(favour);
    }

    fn solve(&mut self, index: usize) {
        let (content, puzzle) = (self.content, &self.content.puzzles[index]);
        if puzzle.favour.is_some() {
            self.earn_light(content.economy.favour);
            self.story.cues.push_back(Cue::Gathering(id!("{}_done", puzzle.id)));
        } else if self.story.step != Some(puzzle.id) {
            self.cue_scene(puzzle.id);
        }
        self.story.boards[index].status = Status::Solved;
        self.story.done.insert(puzzle.id);
        self.events.push(Event::Solved(puzzle.id));
        self.earn_mam(content.economy.mam_solved);
        self.made_progress();
        self.lay_ground();
        self.settle_boards();
        self.reveal_wisps();
        self.recast();
    }

    /// Lights the street lanterns along the way from one door to the next.
    fn kindle(&mut self, from: Tile, to: Tile) {
        let story = &mut *self.story;
        let path = story.ground.path(from, to, false, true).unwrap_or_default();
        for lantern in story.ground.things.iter().filter(|thing| thing.kind == ThingKind::Lantern) {
            let passed = path.iter().position(|at| at.steps_to(lantern.at) <= 3);
            if let Some(steps) = passed.filter(|_| story.lanterns.insert(lantern.at)) {
                self.events.push(Event::Kindled { at: lantern.at, delay: 3 * steps as u16 });
            }
        }
    }
}
