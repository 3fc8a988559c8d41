//! Where the people and the lions on this map are: at a post, or in the procession. Nobody blocks anybody.

use madang_core::{TICKS_PER_SECOND, Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::walk::TRAIL_SPACING;
use super::{LionStage, Play, Show, Stage, Story};
use crate::boards::{Pieces, Post, Status};
use crate::content::{GARDENER, GameKind};
use crate::{Dir, Id, Tile};

/// Those who walk close.
pub const CLOSE: usize = 4;
/// Anyone farther than this from where they belong is simply there.
const OUT_OF_SIGHT: f32 = 24.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    Stand,
    Walk,
    Sit,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Actor {
    pub id: Id,
    pub is_lion: bool,
    /// The feet. The view lifts a lion off the ground.
    pub at: Vec2,
    pub facing: Dir,
    pub pose: Pose,
    /// Not to be drawn: unfound in the school, or hiding in a game.
    pub hidden: bool,
    station: Station,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Station {
    Post {
        at: Vec2,
        facing: Dir,
        seated: bool,
    },
    /// This place in the procession.
    Follow(u8),
    /// The active lion.
    Side,
    /// By the actor of this index.
    Shoulder(u8),
}

/// How far down the player's trail this place in the procession is.
fn steps_behind(rank: usize) -> usize {
    if rank < CLOSE { 4 + 5 * rank / 2 } else { 9 + rank }
}

impl From<Post> for Station {
    fn from(Post { at, facing, seated, .. }: Post) -> Self {
        Self::Post { at, facing, seated }
    }
}

impl Actor {
    /// Whether they keep to one place, rather than follow someone.
    pub fn is_posted(&self) -> bool {
        matches!(self.station, Station::Post { .. })
    }
}

impl Story {
    pub fn actor(&self, id: impl Into<Id>) -> Option<&Actor> {
        let id = id.into();
        self.actors.iter().find(|actor| actor.id == id)
    }

    /// Where the player, a person or a lion is, if on this map.
    pub fn position(&self, id: Id) -> Option<Vec2> {
        if id == GARDENER { Some(self.player.at) } else { self.actor(id).map(|actor| actor.at) }
    }

    /// Where they will be once they have reached their post.
    pub(super) fn destination(&self, id: Id) -> Option<Vec2> {
        match self.actor(id).map(|actor| actor.station) {
            Some(Station::Post { at, .. }) => Some(at),
            _ => self.position(id),
        }
    }
}

impl Play<'_> {
    /// Each person's and lion's post, the most pressing last.
    fn posts(&self) -> Vec<Post> {
        let (content, story) = (self.content, &*self.story);
        let marks = story.ground.marks.iter().filter(|mark| story.friend(mark.id).is_some());
        let mut posts: Vec<Post> = marks
            .map(|mark| Post { who: mark.id, at: mark.at.centre(), facing: mark.facing, seated: mark.seated })
            .collect();
        let mut open: Vec<usize> = story.open_boards(content).collect();
        open.sort_by_key(|&index| story.precedence(content, index));
        for index in open {
            // A favour that the player has walked away from lets the friends go.
            if content.puzzles[index].favour.is_none() || story.board_here == Some(story.boards[index].id) {
                posts.extend(story.boards[index].rules().posts(content));
            }
        }
        posts.extend(story.lion_posts(content));
        posts.extend(story.game.as_ref().map(|game| Post::standing(game.who, game.at, Dir::South)));
        if let Stage::Show { show, .. } = &story.stage {
            let stays = |who: Id| {
                story.actor(who).map(|actor| Post {
                    who,
                    at: actor.at,
                    facing: Dir::South,
                    seated: actor.pose == Pose::Sit,
                })
            };
            match *show {
                Show::Waking(ref people) => posts.extend(people.iter().filter_map(|&who| stays(who))),
                Show::Rising { from: Some(who), .. } => posts.extend(stays(who)),
                Show::Rising { lion, .. } | Show::Growth { lion, .. } => {
                    let near = stays(lion).filter(|post| post.at.distance(story.player.at) < 5.0);
                    posts.push(near.unwrap_or(Post::standing(lion, story.player.tile().shifted(2, 0), Dir::West)));
                }
            }
        }
        posts.extend(&story.staged);
        posts
    }

    /// Gives everyone their station, after anything that may have changed one.
    pub(super) fn recast(&mut self) {
        let (content, story, posts) = (self.content, &*self.story, self.posts());
        let post = |id: Id| posts.iter().rfind(|post| post.who == id).map(|&post| Station::from(post));
        let alone = story.current_step(content).is_some_and(|step| step.alone);
        let gathered = story.cursor().is_some_and(|cursor| cursor.gathered);
        let unposted: Vec<Id> = story.party.iter().copied().filter(|&id| post(id).is_none()).collect();
        let room = if gathered { story.gathering(content, &unposted, &posts) } else { story.sidelines(content) };
        let mut cast: Vec<(Id, bool, Station)> = Vec::new();
        let mut rank = 0;
        for &id in story.party.iter().filter(|_| !alone) {
            let round = room
                .get(usize::from(rank))
                .map(|&at| Post::standing(id, at, Dir::of(story.player.at - at.centre())).into());
            cast.push((id, false, post(id).or(round).unwrap_or(Station::Follow(rank))));
            rank += u8::from(post(id).is_none());
        }
        let others = story.friends.iter().filter(|friend| friend.id != GARDENER && !story.party.contains(&friend.id));
        cast.extend(others.filter_map(|friend| Some((friend.id, false, post(friend.id)?))));
        let wanted = story.wanted_lion(content);
        for lion in story.lions.iter().filter(|_| !alone) {
            let beside = (story.active_lion == Some(lion.id) || wanted == Some(lion.id)).then_some(Station::Side);
            let person = content.person_of(lion.id).filter(|_| lion.stage != LionStage::Unmet);
            let shoulder = || cast.iter().position(|member| Some(member.0) == person.map(|person| person.id));
            let station = post(lion.id).or(beside).or_else(|| shoulder().map(|index| Station::Shoulder(index as u8)));
            cast.extend(station.map(|station| (lion.id, true, station)));
        }

        let mut actors: Vec<Actor> = Vec::new();
        for (id, is_lion, station) in cast {
            let start = self.target(id, station, &actors);
            let (at, facing, pose) =
                story.actor(id).map_or((start, Dir::South, Pose::Stand), |old| (old.at, old.facing, old.pose));
            actors.push(Actor { id, is_lion, at, facing, pose, hidden: self.is_hidden(id), station });
        }
        self.story.actors = actors;
    }

    fn is_hidden(&self, id: Id) -> bool {
        let story = &*self.story;
        let unfound = story.boards.iter().filter(|board| board.status != Status::Solved);
        let mut echoes =
            unfound.filter_map(|board| if let Pieces::Echo(echo) = &board.pieces { Some(echo) } else { None });
        echoes.any(|echo| echo.hides(id))
            || story.game.as_ref().is_some_and(|game| game.who == id && game.kind == GameKind::Hide)
    }

    fn target(&self, who: Id, station: Station, actors: &[Actor]) -> Vec2 {
        let story = &*self.story;
        let behind = |steps: usize| story.trail.get(steps).or(story.trail.back()).copied().unwrap_or(story.player.at);
        match station {
            Station::Post { at, .. } => at,
            Station::Side => behind(2),
            Station::Shoulder(index) => {
                let shoulder = story.lion(who).map_or(Vec2::ZERO, |lion| lion.size.shoulder());
                actors.get(usize::from(index)).map_or(story.player.at, |actor| actor.at + shoulder)
            }
            Station::Follow(rank) => {
                let rank = usize::from(rank);
                let on_trail = behind(steps_behind(rank));
                let aside = on_trail
                    + [vec2(0.5, 0.6), vec2(-0.5, -0.6), vec2(0.0, 0.0)][rank % 3]
                        * if rank < CLOSE { 1.0 } else { 2.2 };
                if story.is_standable(Tile::of(aside)) { aside } else { on_trail }
            }
        }
    }

    pub(super) fn move_actors(&mut self) {
        let afloat = self.story.boat().is_some();
        let (player, feel) = (self.story.player, &self.content.feel);
        let mounted = self.story.is_mounted();
        for index in 0..self.story.actors.len() {
            let mut actor = self.story.actors[index];
            let is_mount = mounted && actor.station == Station::Side;
            let way =
                if is_mount { player.at } else { self.target(actor.id, actor.station, &self.story.actors) } - actor.at;
            let slack = match actor.station {
                Station::Follow(rank) => steps_behind(rank.into()) as f32 * TRAIL_SPACING * 1.15 + 0.6,
                Station::Side if !mounted => 1.8,
                _ => -1.0,
            };
            let rests = slack > 0.0 && (afloat || actor.at.distance(player.at) <= slack);
            let distance = way.length();
            let shuffles = rests && !afloat && !actor.is_lion;
            if let Some(at) = shuffles.then(|| self.story.elbow_room(self.content, index, slack)).flatten() {
                (actor.at, actor.pose) = (at, Pose::Walk);
            } else if rests || distance < 0.01 {
                (actor.facing, actor.pose) = match actor.station {
                    Station::Post { facing, seated, .. } => (facing, if seated { Pose::Sit } else { Pose::Stand }),
                    _ => (actor.facing, if player.sitting { Pose::Sit } else { Pose::Stand }),
                };
            } else {
                let stride = (feel.walk + (distance - 1.0).clamp(0.0, 6.0)) / TICKS_PER_SECOND as f32;
                let jumps = distance <= stride || distance > OUT_OF_SIGHT || is_mount || actor.hidden;
                actor.at += if jumps { way } else { way * (stride / distance) };
                (actor.facing, actor.pose) = (Dir::of(way), Pose::Walk);
            }
            self.story.actors[index] = actor;
        }
    }

    /// Keeps the crew, the player too, in their seats as the boat moves.
    pub(super) fn carry_crew(&mut self) {
        let Some(posts) = self.story.boat().map(|boat| crate::boards::Mechanic::posts(boat, self.content)) else {
            return;
        };
        for post in posts {
            if post.who == GARDENER {
                (self.story.player.at, self.story.player.facing) = (post.at, post.facing);
            } else if let Some(actor) = self.story.actors.iter_mut().find(|actor| actor.id == post.who) {
                (actor.at, actor.station) = (post.at, post.into());
            }
        }
    }
}
