//! The player on foot: steering, errands, wind, and going from map to map.

use std::collections::VecDeque;

use madang_core::{TICKS_PER_SECOND, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Play, Size, Story};
use crate::boards::boat::Call;
use crate::boards::{Pieces, Status};
use crate::content::Haze;
use crate::map::Ground;
use crate::{Dir, Event, Held, Id, Move, Refusal, Tile};

/// Half the width of the player's feet.
const RADIUS: f32 = 0.3;
const TRAIL: usize = 32;
pub(super) const TRAIL_SPACING: f32 = 0.5;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Player {
    pub at: Vec2,
    pub facing: Dir,
    pub moving: bool,
    pub sitting: bool,
    /// The wind that carries the player.
    pub riding: Option<Dir>,
    /// Ticks until the next hum.
    pub cooldown: u16,
}

impl Player {
    pub fn tile(&self) -> Tile {
        Tile::of(self.at)
    }
}

/// A walk that a tap or a friend has begun, and the move to make at its end.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Errand {
    path: VecDeque<Tile>,
    then: Option<Move>,
}

impl Story {
    /// Whether a great lion is carrying the player over water or a gap.
    pub fn is_mounted(&self) -> bool {
        self.ground.terrain(self.player.tile()).is_rideable() && self.boat().is_none()
    }

    /// The tile that a tap or a friend is leading the player to.
    pub fn errand_end(&self) -> Option<Tile> {
        self.errand.as_ref().and_then(|errand| errand.path.back().copied())
    }

    pub fn is_on_errand(&self) -> bool {
        self.errand.is_some()
    }

    fn fits(&self, at: Vec2) -> bool {
        let corners = [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)];
        corners.into_iter().all(|corner| self.ground.is_open(Tile::of(at + corner * RADIUS)))
    }

    /// One axis of a step. A shoulder that catches a corner slides round it.
    fn slide(&self, from: Vec2, step: Vec2) -> Vec2 {
        if step == Vec2::ZERO || self.fits(from + step) {
            return from + step;
        }
        let here = Tile::of(from);
        let inward = (here.centre() - from) * vec2(f32::from(step.x == 0.0), f32::from(step.y == 0.0));
        let slid = from + inward.clamp_length_max(step.length());
        if self.ground.is_open(here.step(Dir::of(step))) && self.fits(slid) { slid } else { from }
    }
}

impl Play<'_> {
    pub(super) fn enter(&mut self, map: Id, mark: Id) {
        let story = &mut *self.story;
        story.region = map;
        story.visited.insert(map);
        (story.game, story.errand, story.help.spot) = (None, None, None);
        story.actors.clear();
        self.lay_ground();
        let ground = &self.story.ground;
        let (at, facing) =
            ground.mark(mark).or(ground.mark("start")).map(|mark| (mark.at, mark.facing)).unwrap_or_default();
        self.story.player.facing = facing;
        self.put(at.centre());
        self.events.push(Event::Entered(map));
        self.settle_boards();
        self.recast();
    }

    /// Sets the player down somewhere, with the party round about.
    pub(super) fn put(&mut self, at: Vec2) {
        let story = &mut *self.story;
        story.player = Player { at, facing: story.player.facing, ..Player::default() };
        story.errand = None;
        let spaced = story.standing_room().into_iter().filter(|at| (at.x + at.y) % 2 == 0);
        story.trail = spaced.take(TRAIL).map(Tile::centre).collect();
    }

    /// Rebuilds the ground from the map and all that has been done.
    pub(super) fn lay_ground(&mut self) {
        let story = &mut *self.story;
        let Some(map) = self.content.map(story.region) else { return };
        story.ground = Ground::new(map, &story.done);
        story.ground.ridden = story.lions.iter().any(|lion| lion.size == Size::Great);
        self.spread_fog();
        if !self.story.fits(self.story.player.at) && self.story.boat().is_none() {
            self.story.player.at = self.story.ground.clearing(self.story.player.tile()).centre();
        }
    }

    pub(super) fn spread_fog(&mut self) {
        let (content, story) = (self.content, &mut *self.story);
        if content.region(story.region).is_some_and(|region| region.haze == Haze::Fog) {
            let here = story
                .boards
                .iter()
                .zip(&content.puzzles)
                .filter(|(board, puzzle)| board.status != Status::Solved && puzzle.region == story.region);
            let lines: Vec<_> =
                here.filter_map(|(board, puzzle)| {
                    if let Pieces::Beacons(line) = &board.pieces { Some((line, puzzle.area)) } else { None }
                })
                .collect();
            story.ground.darken(|at| lines.iter().any(|(line, area)| area.contains(at) && line.opens(content, at)));
        }
    }

    pub(super) fn steer(&mut self, held: Held) {
        let stick = (vec2(held.x.into(), held.y.into()) / 100.0).clamp_length_max(1.0);
        self.story.player.moving = false;
        if self.story.boat().is_some() {
            match (stick.length() > 0.5).then(|| Dir::of(stick)) {
                Some(Dir::North) => self.call(Call::Left),
                Some(Dir::East) => self.call(Call::Both),
                Some(Dir::South) => self.call(Call::Right),
                Some(Dir::West) | None => {}
            }
        } else if stick != Vec2::ZERO {
            self.story.errand = None;
            self.stride(stick, held.run, f32::MAX);
        } else if self.story.errand.is_some() {
            self.run_errand(held.run);
        } else if let Some(wind) = self.story.player.riding {
            self.stride(wind.vector(), false, f32::MAX);
        }
    }

    /// One tick's step along `way`, of at most `most` tiles.
    fn stride(&mut self, way: Vec2, run: bool, most: f32) {
        let (feel, story) = (&self.content.feel, &mut *self.story);
        let before = story.player;
        let wind = story
            .ground
            .wind(before.tile())
            .map(|wind| wind.dir)
            .filter(|wind| wind.vector().dot(way) > 0.8 * way.length());
        let speed = if wind.is_some() {
            feel.wind
        } else if run {
            feel.run
        } else {
            feel.walk
        };
        let step = (way * speed / TICKS_PER_SECOND as f32).clamp_length_max(most);
        let at = story.slide(story.slide(before.at, vec2(step.x, 0.0)), vec2(0.0, step.y));
        let keeps_facing = before.facing.vector().dot(way) > 0.6 * way.length();
        let facing = if keeps_facing { before.facing } else { Dir::of(way) };
        story.player =
            Player { at, facing, moving: true, sitting: false, riding: wind.filter(|_| at != before.at), ..before };
        if story.trail.front().is_none_or(|last| last.distance(at) >= TRAIL_SPACING) {
            story.trail.push_front(at);
            story.trail.truncate(TRAIL);
        }
        if Tile::of(at) != before.tile() {
            self.arrive(before.tile());
        }
    }

    /// What happens on stepping into a tile.
    pub(super) fn arrive(&mut self, from: Tile) {
        let here = self.story.player.tile();
        let way = self.story.ground.ways.iter().find(|way| way.at == here).copied();
        if let Some(way) = way.filter(|_| self.story.is_free()) {
            return self.enter(way.map, way.mark);
        }
        if self.story.ground.is_murky(here) {
            return self.lead_back(from);
        }
        if self.story.is_mounted() {
            self.mount();
        }
        self.gather();
        self.take_wisps();
        self.pass_lions();
    }

    /// Out of the fog, to the nearest light of the puzzle here, or else the way that the player came.
    fn lead_back(&mut self, from: Tile) {
        let story = &*self.story;
        let here = story.player.tile();
        let nearest = match story.active_board(self.content).map(|board| &board.pieces) {
            Some(Pieces::Beacons(line)) => line.sources().min_by(|a, b| a.distance(here).total_cmp(&b.distance(here))),
            _ => None,
        };
        let back = story.ground.clearing(nearest.unwrap_or(from));
        self.events.push(Event::Returned(story.player.at));
        self.put(back.centre());
        self.say_aside("fog_return".into(), None);
    }

    /// Starts the walk to a tile, or to its side.
    pub(super) fn set_errand(&mut self, to: Tile, beside: bool, then: Option<Move>) -> Result<(), Refusal> {
        let (ground, here) = (&self.story.ground, self.story.player.tile());
        let path = ground
            .path(here, to, beside, false)
            .or_else(|| ground.path(here, to, beside, true))
            .ok_or(Refusal::NoWay)?;
        // From the second tile on, unless the first step would catch a corner.
        let skips = path.get(1).is_some_and(|next| self.story.fits(self.story.player.at.midpoint(next.centre())));
        self.story.errand = Some(Errand { path: path.into_iter().skip(skips.into()).collect(), then });
        Ok(())
    }

    pub(super) fn run_errand(&mut self, run: bool) {
        let at = self.story.player.at;
        let Some(errand) = &mut self.story.errand else { return };
        while errand.path.front().is_some_and(|next| next.centre().distance(at) < 0.02) {
            errand.path.pop_front();
        }
        let Some(way) = errand.path.front().map(|next| next.centre() - at) else {
            let then = errand.then;
            (self.story.errand, self.story.player.riding, self.story.player.moving) = (None, None, false);
            if let Some(then) = then {
                self.perform(then);
            }
            return;
        };
        self.stride(way.normalize(), run, way.length());
        if self.story.player.at == at {
            self.story.errand = None;
        }
    }
}
