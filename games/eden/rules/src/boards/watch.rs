//! Act 5: a guard can rest once every watch point is in somebody's sight.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Around, Mechanic, Out, Pieces, Post, Upshot};
use crate::content::{Content, GARDENER};
use crate::map::Ground;
use crate::{Area, Dir, Event, Id, Move, Tile, Verb};

/// How long all must stay in sight.
pub const SETTLING_TICKS: u16 = 90;
/// How long an uneasy guard looks each way.
const GLANCE_TICKS: u32 = 70;

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct WatchPlan {
    pub guard: Id,
    /// Where the guard stands. The player watches from a tile beside it.
    pub at: Tile,
    #[schemars(length(min = 1))]
    pub points: Vec<Tile>,
    #[serde(default)]
    pub posts: Vec<Tile>,
    /// The friends who take posts, in this order.
    #[serde(default)]
    pub crew: Vec<Id>,
    /// The two tiles that a swinging gate blocks by turns. Sight must hold with either.
    pub gate: Option<[Tile; 2]>,
    /// Every watcher must also be in another's sight.
    #[serde(default)]
    pub mutual: bool,
    /// For the help: the player's stand, then the friends'.
    #[schemars(length(min = 1))]
    pub solution: Vec<Stand>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Stand {
    pub at: Tile,
    pub facing: Dir,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Watch {
    #[serde(skip)]
    pub plan: WatchPlan,
    /// The friends at their posts, and the player while beside the guard.
    pub watchers: Vec<(Id, Stand)>,
    /// The points and the watchers that are in sight, wherever the gate is.
    pub seen: Vec<Tile>,
    pub clock: u32,
    /// Which of the gate's tiles it blocks now.
    pub swung: bool,
    /// The ticks for which the player has stood still with all in sight.
    pub held: u16,
}

impl WatchPlan {
    pub(super) fn lay(&self, _: Area) -> Pieces {
        Pieces::Watch(Watch { plan: self.clone(), ..Watch::default() })
    }

    pub(super) fn people(&self) -> Vec<Id> {
        self.crew.iter().copied().chain([self.guard]).collect()
    }

    pub(super) fn fault(&self, _: &Content) -> Option<&'static str> {
        let fits = self.solution.len() <= self.crew.len() + 1 && self.solution[0].at.steps_to(self.at) == 1;
        let posted = self.solution[1..].iter().all(|stand| self.posts.contains(&stand.at));
        (!fits || !posted).then_some("the solution must start beside the guard, and go on with the crew at posts")
    }
}

impl Stand {
    fn sees(self, content: &Content, ground: &Ground, gate: Option<Tile>, at: Tile) -> bool {
        let way = at.centre() - self.at.centre();
        let ahead = way.dot(self.facing.vector());
        let in_cone =
            ahead > 0.0 && way.perp_dot(self.facing.vector()).abs() <= ahead && way.length() <= content.feel.cone_reach;
        in_cone && ground.in_sight(self.at, at) && self.at.between(at).all(|between| Some(between) != gate)
    }
}

impl Watch {
    /// The tile that the gate blocks now.
    pub fn gate(&self) -> Option<Tile> {
        self.plan.gate.map(|gate| gate[usize::from(self.swung)])
    }

    /// The tiles in a watcher's sight now.
    pub fn cone<'a>(
        &self,
        content: &'a Content,
        ground: &'a Ground,
        stand: Stand,
    ) -> impl Iterator<Item = Tile> + use<'a> {
        let (gate, near) = (self.gate(), Area::around(stand.at, content.feel.cone_reach as i16));
        near.tiles().filter(move |&at| !ground.terrain(at).is_opaque() && stand.sees(content, ground, gate, at))
    }

    /// Whether the guard has nothing left to turn for.
    pub fn is_covered(&self) -> bool {
        let watchers = self.watchers.iter().map(|(_, stand)| &stand.at).filter(|_| self.plan.mutual);
        self.own_stand().is_some() && self.plan.points.iter().chain(watchers).all(|at| self.seen.contains(at))
    }

    fn own_stand(&self) -> Option<Stand> {
        self.watchers.iter().find(|(who, _)| *who == GARDENER).map(|&(_, stand)| stand)
    }

    fn friend_at(&self, at: Tile) -> Option<usize> {
        self.watchers.iter().position(|(who, stand)| *who != GARDENER && stand.at == at)
    }

    fn next_friend(&self) -> Option<Id> {
        self.plan.crew.iter().copied().find(|&friend| self.watchers.iter().all(|&(who, _)| who != friend))
    }

    fn is_seen(&self, around: &Around<'_>, at: Tile) -> bool {
        let with = |gate| self.watchers.iter().any(|(_, stand)| stand.sees(around.content, around.ground, gate, at));
        self.plan.gate.map_or_else(|| with(None), |gate| gate.into_iter().all(|side| with(Some(side))))
    }
}

impl Mechanic for Watch {
    fn offer(&self, _: &Around<'_>, at: Tile) -> Option<Verb> {
        match self.friend_at(at).map(|index| self.watchers[index].1.facing) {
            Some(Dir::West) => Some(Verb::Recall),
            Some(_) => Some(Verb::Turn),
            None => (self.plan.posts.contains(&at) && self.next_friend().is_some()).then_some(Verb::Post),
        }
    }

    fn act(&mut self, around: &Around<'_>, at: Tile, out: &mut Out) {
        match (self.offer(around, at), self.friend_at(at)) {
            (Some(Verb::Turn), _) => drop(self.turn(around, at, out)),
            (_, Some(index)) => {
                self.watchers.remove(index);
                out.extend([Upshot::Event(Event::Lifted(at)), Upshot::Recast]);
            }
            (_, None) => {
                self.watchers.extend(self.next_friend().map(|who| (who, Stand { at, facing: Dir::North })));
                out.extend([Upshot::Event(Event::Placed(at)), Upshot::Recast]);
            }
        }
    }

    fn turn(&mut self, _: &Around<'_>, at: Tile, out: &mut Out) -> bool {
        let Some(index) = self.friend_at(at) else { return false };
        self.watchers[index].1.facing = self.watchers[index].1.facing.right();
        out.extend([Upshot::Event(Event::Turned(at)), Upshot::Recast]);
        true
    }

    fn settle(&mut self, around: &Around<'_>, out: &mut Out) {
        let places = self.plan.points.iter().copied().chain(self.watchers.iter().map(|(_, stand)| stand.at));
        let seen: Vec<Tile> = places.filter(|&at| self.is_seen(around, at)).collect();
        let new = seen.iter().filter(|at| !self.seen.contains(at) && self.plan.points.contains(at));
        out.extend(new.map(|&at| Upshot::Event(Event::Lit(at))));
        self.seen = seen;
    }

    fn tick(&mut self, around: &Around<'_>, out: &mut Out) {
        self.clock = self.clock.wrapping_add(1);
        self.swung ^= self.clock.is_multiple_of(around.content.feel.swing_ticks.into());
        let player = around.player;
        let stand =
            (player.tile().steps_to(self.plan.at) <= 1).then_some(Stand { at: player.tile(), facing: player.facing });
        if stand != self.own_stand() {
            self.watchers.retain(|(who, _)| *who != GARDENER);
            self.watchers.extend(stand.map(|stand| (GARDENER.into(), stand)));
            self.settle(around, out);
        }
        self.held = if !player.moving && self.is_covered() { self.held + 1 } else { 0 };
        if self.clock.is_multiple_of(GLANCE_TICKS) || self.held == 1 {
            out.push(Upshot::Recast);
        }
    }

    fn is_solved(&self) -> bool {
        self.held >= SETTLING_TICKS
    }

    fn posts(&self, _: &Content) -> Vec<Post> {
        let glance = Dir::ALL[(self.clock / GLANCE_TICKS % 4) as usize];
        let facing = self.own_stand().filter(|_| self.is_covered()).map_or(glance, |stand| stand.facing);
        let friends = self.watchers.iter().filter(|(who, _)| *who != GARDENER);
        let posts = friends.map(|&(who, stand)| Post::standing(who, stand.at, stand.facing));
        posts.chain([Post::standing(self.plan.guard, self.plan.at, facing)]).collect()
    }

    fn lights(&self, around: &Around<'_>, at: Tile) -> bool {
        self.is_seen(around, at)
    }

    fn advise(&self, _: &Around<'_>) -> Move {
        let (own, wanted) = (self.plan.solution[0], &self.plan.solution[1..]);
        let mut stands = self.watchers.iter().filter(|(who, _)| *who != GARDENER).map(|(_, stand)| stand);
        let wrong = stands.find(|stand| !wanted.contains(stand));
        let missing = || wanted.iter().find(|stand| self.friend_at(stand.at).is_none());
        wrong.or_else(missing).map_or(Move::Stay { at: own.at, facing: Some(own.facing) }, |stand| Move::act(stand.at))
    }
}
