//! The next move from any state. The help gives it to the player, and the bots follow it as a walkthrough.

use super::{LionStage, Story, WispState};
use crate::boards::{Pieces, Status};
use crate::content::{Content, GameKind, GiftKind, ROAD, Task, Trigger};
use crate::map::ThingKind;
use crate::{Area, Id, Move, Tile, Tool};

impl Story {
    /// The next move of the story.
    pub fn advise(&self, content: &Content) -> Move {
        let Some(step) = self.current_step(content) else { return Move::Wait };
        let region = match step.task {
            Some(Task::Road) if self.opened => {
                content.regions.get(usize::from(step.act) + 1).map_or(self.region, |next| next.id)
            }
            _ => content.region_of(step),
        };
        if let Some(first) = self.before_all(content, region) {
            return first;
        }
        let lacks_soil = self.soil_gate(content).is_some_and(|gate| self.soil / 1000 < gate);
        let Some(task) = self.task(content) else {
            let place = self.step_place(content).map(|at| Move::Walk(self.ground.clearing(at)));
            return if lacks_soil { self.advise_gathering() } else { place.unwrap_or(Move::Wait) };
        };
        match *task {
            Task::Puzzle => {
                let pressing = self.open_boards(content).max_by_key(|&index| self.precedence(content, index));
                pressing.map_or(Move::Wait, |index| self.advise_board(content, index))
            }
            Task::Reach { to } => Move::Walk(self.ground.clearing(to)),
            Task::Hum { .. } | Task::Lift { .. } => {
                self.hum_spot(content).map_or(Move::Wait, |at| Move::hum(self.ground.clearing(at)))
            }
            Task::Sit { who, .. } | Task::Wake { who, .. } | Task::Count { who } => self.advise_company(content, who),
            Task::Wisps { who } => {
                let adrift =
                    self.wisps_here(content, WispState::Adrift).filter(|&(whose, _)| whose == who).map(|(_, at)| at);
                self.nearest(adrift).map_or(Move::Wait, |at| self.walk_into(at))
            }
            Task::Lion { lion } => self.advise_lion(content, lion),
            Task::Care { lion, .. } => self.position(lion).map_or(Move::Wait, |at| Move::act(Tile::of(at))),
            Task::Garden { .. } => {
                let flowers = content.gifts.iter().filter(|gift| gift.kind == GiftKind::Flower);
                let flower = flowers.cycle().nth(self.garden.len()).map_or(Tool::Hand, |gift| Tool::Garden(gift.id));
                let is_roomy = |at: Tile| {
                    Area::around(at, 1)
                        .tiles()
                        .all(|near| self.ground.is_clear(near) && self.board_at(content, near).is_none())
                };
                let plots = Area::around(self.step_place(content).unwrap_or(self.player.tile()), 12).tiles();
                let plots = plots.filter(|&at| {
                    self.ground.terrain(at) == crate::map::Terrain::Soil && self.is_plot(content, at) && is_roomy(at)
                });
                let free =
                    plots.filter(|&at| self.actors.iter().all(|actor| !actor.is_posted() || Tile::of(actor.at) != at));
                free.min_by_key(|&at| (at.x * 5 + at.y * 3 + self.tag as i16 % 7) % 11)
                    .map_or(Move::Wait, |at| Move::with(flower, at))
            }
            Task::Road => Move::Wait,
        }
    }

    /// What must be seen to before anything in `region`: a game, a voyage, or the way there.
    fn before_all(&self, content: &Content, region: Id) -> Option<Move> {
        if let Some(game) = &self.game {
            let note = game.pattern.get(game.answered).filter(|_| game.sung() == game.pattern.len());
            return Some(if game.kind == GameKind::Echo {
                note.map_or(Move::Wait, |&note| Move::Answer(note))
            } else {
                Move::Walk(game.at)
            });
        }
        if self.boat().is_some() {
            return self.active_index(content).map(|index| self.advise_board(content, index));
        }
        let via = if self.region == ROAD { region } else { ROAD.into() };
        let ways = self.ground.ways.iter().filter(|way| way.map == via).map(|way| way.at);
        (self.region != region).then(|| self.nearest(ways).map_or(Move::Wait, |at| self.walk_into(at)))
    }

    fn nearest(&self, places: impl Iterator<Item = Tile>) -> Option<Tile> {
        places.min_by_key(|at| at.distance(self.player.tile()).to_bits())
    }

    /// A walk that ends by stepping into the tile, even for one who stands on it.
    fn walk_into(&self, at: Tile) -> Move {
        let aside = at.neighbours().into_iter().find(|&near| self.ground.is_open(near) && !self.ground.is_murky(near));
        Move::Walk(aside.filter(|_| at == self.player.tile()).unwrap_or(at))
    }

    fn advise_board(&self, content: &Content, index: usize) -> Move {
        self.boards[index].rules().advise(&self.around(content, index))
    }

    /// `wanted`, unless a line of beacons has left the player where it cannot be walked to.
    pub(crate) fn reachable(&self, content: &Content, wanted: Move) -> Move {
        let in_line = self
            .active_board(content)
            .is_some_and(|board| matches!(&board.pieces, Pieces::Beacons(line) if !line.beacons.is_empty()));
        let is_cut_off = |(at, beside)| self.ground.path(self.player.tile(), at, beside, false).is_none();
        if in_line && wanted.place().is_some_and(is_cut_off) {
            Move::Undo(self.player.tile().step(self.player.facing.right().right()))
        } else {
            wanted
        }
    }

    fn advise_company(&self, content: &Content, who: Id) -> Move {
        if self.is_beside(content, who) {
            return Move::stay(self.player.tile());
        }
        let at = self.destination(who).map(Tile::of).unwrap_or_default();
        let sides = [at.shifted(-1, 0), at.shifted(1, 0), at.shifted(0, 1), at.shifted(0, -1)];
        sides.into_iter().find(|&side| self.ground.is_clear(side)).map_or(Move::Wait, Move::stay)
    }

    /// Dew, for when the content has been set to want more soil than the story gives.
    fn advise_gathering(&self) -> Move {
        let of_kind = |kind| {
            self.ground
                .things
                .iter()
                .filter(move |&&thing| thing.kind == kind && !self.is_spent(thing) && !self.ground.is_hazy(thing.at))
        };
        let camp = || of_kind(ThingKind::Camp).next().map_or(Move::Wait, |camp| Move::act(camp.at));
        self.nearest(of_kind(ThingKind::Dew).map(|dew| dew.at)).map_or_else(camp, |at| self.walk_into(at))
    }

    /// The next move towards waking a lion.
    pub(crate) fn advise_lion(&self, content: &Content, id: Id) -> Move {
        let (Some(lion), Some(state)) = (content.lion(id), self.lion(id)) else { return Move::Wait };
        if let Some(first) = self.before_all(content, lion.region) {
            return first;
        }
        let near = |at: Tile| self.ground.clearing(at);
        let spot = state.spots_left(lion).next().map_or(lion.home, |(_, at)| at);
        match (state.stage, lion.trigger) {
            (LionStage::Unmet, _) => self.walk_into(near(lion.home)),
            (LionStage::Stirring, _) => Move::hum(near(self.destination(id).map_or(lion.home, Tile::of))),
            (LionStage::Awake, _) | (_, Trigger::Soil { .. }) => Move::Wait,
            (_, Trigger::Follow) => self.walk_into(near(spot)),
            (_, Trigger::Fetch) if self.holding.is_some_and(|(whose, _)| whose == id) => Move::act(lion.home),
            (_, Trigger::Touch | Trigger::Fetch) => Move::act(spot),
            (_, Trigger::Hum) => Move::hum(near(spot)),
            (_, Trigger::Rest { .. }) => Move::stay(near(spot)),
            (_, Trigger::Find { .. }) => Move::act(state.hideout(lion)),
            (_, Trigger::Game { .. }) => Move::act(lion.home),
            (_, Trigger::Answer { .. }) if lion.home.steps_to(self.player.tile()) > 3 => Move::Walk(near(lion.home)),
            (_, Trigger::Answer { .. }) => {
                if self.is_rumbling(state) {
                    Move::Answer(0)
                } else {
                    Move::Wait
                }
            }
            (_, Trigger::Ride) => {
                let lane = self.ground.winds.iter().find(|wind| wind.area.grown(2).contains(spot));
                let ends = lane.map(|wind| [wind.area.from, wind.area.to]).unwrap_or_default();
                let [start, end] = if ends[0].distance(lion.spots[0]) < ends[1].distance(lion.spots[0]) {
                    ends
                } else {
                    [ends[1], ends[0]]
                };
                Move::Walk(if self.player.tile() == start || self.player.riding.is_some() && state.has_spot(0) {
                    end
                } else {
                    start
                })
            }
        }
    }

    /// The next move of a favour.
    pub(crate) fn advise_favour(&self, content: &Content, id: Id) -> Move {
        let Some(index) = self.boards.iter().position(|board| board.id == id) else { return Move::Wait };
        let puzzle = &content.puzzles[index];
        let is_followed = self.boards[index].status == Status::Open && self.favour == Some(id);
        self.before_all(content, puzzle.region)
            .unwrap_or_else(|| if is_followed { self.advise_board(content, index) } else { Move::act(puzzle.at) })
    }

    /// The next move towards a tile of any region.
    pub(crate) fn advise_visit(&self, content: &Content, region: Id, at: Tile) -> Move {
        self.before_all(content, region).unwrap_or_else(|| self.walk_into(at))
    }
}
