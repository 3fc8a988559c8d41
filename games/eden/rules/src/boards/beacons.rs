//! Act 4: friends on stumps hand a spring's light on through the fog.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Around, Mechanic, Out, Pieces, Post, Upshot, waiting};
use crate::content::Content;
use crate::map::Terrain;
use crate::{Area, Dir, Event, Id, Move, Tile, Tool, Verb};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BeaconsPlan {
    /// The first is awake. Light that reaches the next wakes it for good, and goes on from there.
    #[schemars(length(min = 1))]
    pub springs: Vec<Tile>,
    pub stumps: Vec<Tile>,
    /// Lamp trees, which must all be lit at once.
    #[schemars(length(min = 1))]
    pub goals: Vec<Tile>,
    pub crew: Vec<Id>,
    /// Whose light also carries far along a row or a column.
    pub throws: Option<Id>,
    /// Whose light passes through trees.
    pub pierces: Option<Id>,
    /// Whose light feeds two. Any other feeds one: a tree or a spring if it can, else the nearest friend.
    pub forks: Option<Id>,
    /// For the help: the beacons from each spring, in order.
    pub solution: Vec<Vec<Beacon>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Beacon {
    pub who: Id,
    pub at: Tile,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Beacons {
    #[serde(skip)]
    pub plan: BeaconsPlan,
    pub beacons: Vec<Beacon>,
    /// The index of the last spring to wake.
    pub spring: usize,
    /// The light now passing, each from one tile to another.
    pub links: Vec<[Tile; 2]>,
    /// The links that woke springs, which stay lit.
    pub trail: Vec<[Tile; 2]>,
}

impl BeaconsPlan {
    pub(super) fn lay(&self, _: Area) -> Pieces {
        Pieces::Beacons(Beacons { plan: self.clone(), ..Beacons::default() })
    }

    pub(super) fn people(&self) -> Vec<Id> {
        self.crew.iter().copied().chain([self.throws, self.pierces, self.forks].into_iter().flatten()).collect()
    }

    pub(super) fn fault(&self, _: &Content) -> Option<&'static str> {
        let fits = |beacon: &Beacon| self.crew.contains(&beacon.who) && self.stumps.contains(&beacon.at);
        let whole = self.solution.len() == self.springs.len() && self.solution.iter().flatten().all(fits);
        (!whole).then_some("the solution needs a list for each spring, of the crew on the stumps")
    }
}

impl Beacons {
    /// Whether light reaches a spring, a beacon or a lamp tree.
    pub fn is_lit(&self, at: Tile) -> bool {
        self.plan.springs[..=self.spring].contains(&at) || self.links.iter().any(|link| link[1] == at)
    }

    /// Every place that light comes from or has come from.
    pub fn sources(&self) -> impl Iterator<Item = Tile> {
        [self.plan.springs[0]].into_iter().chain(self.links.iter().chain(&self.trail).map(|link| link[1]))
    }

    /// Whether the fog can be walked here.
    pub fn opens(&self, content: &Content, at: Tile) -> bool {
        let feel = &content.feel;
        let thrower = self.beacons.iter().find(|beacon| Some(beacon.who) == self.plan.throws && self.is_lit(beacon.at));
        let thrown = |from: Tile| {
            (from.x.abs_diff(at.x) <= 1 || from.y.abs_diff(at.y) <= 1) && from.distance(at) <= feel.throw_reach + 1.0
        };
        self.sources().any(|source| source.distance(at) <= feel.link_reach + 1.0)
            || thrower.is_some_and(|beacon| thrown(beacon.at))
    }

    /// Whether the light of `who`, or with `None` of a spring, gets from one tile to the other.
    pub fn carries(
        &self,
        content: &Content,
        ground: &crate::map::Ground,
        who: Option<Id>,
        from: Tile,
        to: Tile,
    ) -> bool {
        let is = |gifted: Option<Id>| who.is_some() && who == gifted;
        let straight = is(self.plan.throws) && (from.x == to.x || from.y == to.y);
        let reach = if straight { content.feel.throw_reach } else { content.feel.link_reach };
        let passes = |terrain: Terrain| !terrain.is_opaque() || terrain == Terrain::Thicket && is(self.plan.pierces);
        from.distance(to) <= reach && from.between(to).all(|at| passes(ground.terrain(at)))
    }

    fn link(&mut self, around: &Around<'_>) {
        self.links.clear();
        let ends = self.plan.springs.get(self.spring + 1).map_or(self.plan.goals.clone(), |&next| vec![next]);
        let mut givers = vec![(None, self.plan.springs[self.spring])];
        let mut next = 0;
        while let Some(&(who, from)) = givers.get(next) {
            for _ in 0..1 + usize::from(who.is_some() && who == self.plan.forks) {
                let friends = self.beacons.iter().map(|beacon| (Some(beacon.who), beacon.at));
                let takers = ends.iter().map(|&end| (None, end)).chain(friends);
                let open = takers
                    .filter(|&(_, to)| !self.is_lit(to) && self.carries(around.content, around.ground, who, from, to));
                let Some(taker) = open.min_by_key(|&(who, to)| (who.is_some(), from.distance(to).to_bits())) else {
                    break;
                };
                self.links.push([from, taker.1]);
                givers.extend(taker.0.map(|_| taker));
            }
            next += 1;
        }
    }

    fn recall(&mut self, stays: impl Fn(&Self, &Beacon) -> bool, out: &mut Out) {
        let (staying, leaving): (Vec<_>, Vec<_>) = self.beacons.iter().partition(|beacon| stays(self, beacon));
        out.extend(leaving.iter().map(|beacon: &Beacon| Upshot::Event(Event::Lifted(beacon.at))));
        out.push(Upshot::Recast);
        self.beacons = staying;
    }
}

impl Mechanic for Beacons {
    fn tray(&self) -> Vec<Tool> {
        waiting(&self.plan.crew, |who| self.beacons.iter().any(|beacon| beacon.who == who))
    }

    fn offer(&self, around: &Around<'_>, at: Tile) -> Option<Verb> {
        if self.beacons.iter().any(|beacon| beacon.at == at) {
            return Some(Verb::Recall);
        }
        (self.plan.stumps.contains(&at) && matches!(around.tool, Tool::Friend(_))).then_some(Verb::Post)
    }

    fn act(&mut self, around: &Around<'_>, at: Tile, out: &mut Out) {
        match (self.offer(around, at), around.tool) {
            (Some(Verb::Post), Tool::Friend(who)) => {
                self.beacons.push(Beacon { who, at });
                out.extend([Upshot::Event(Event::Placed(at)), Upshot::Recast]);
            }
            _ => self.recall(|_, beacon| beacon.at != at, out),
        }
    }

    fn turn(&mut self, around: &Around<'_>, _: Tile, out: &mut Out) -> bool {
        self.recall(|_, _| false, out);
        if around.ground.path(around.player.tile(), self.plan.springs[self.spring], true, false).is_none() {
            out.push(Upshot::Put(self.plan.springs[self.spring].centre()));
        }
        true
    }

    fn hum(&mut self, _: &Around<'_>, _: u8, out: &mut Out) {
        self.recall(|board, beacon| board.is_lit(beacon.at), out);
    }

    fn settle(&mut self, around: &Around<'_>, out: &mut Out) {
        let before = self.links.clone();
        self.link(around);
        out.extend(
            self.links.iter().filter(|link| !before.contains(link)).map(|link| Upshot::Event(Event::Lit(link[1]))),
        );
        if self.plan.springs.get(self.spring + 1).is_some_and(|&next| self.is_lit(next)) {
            self.spring += 1;
            self.trail.append(&mut self.links);
            out.push(Upshot::Progress);
            self.settle(around, out);
        }
    }

    fn is_solved(&self) -> bool {
        self.plan.goals.iter().all(|&goal| self.is_lit(goal))
    }

    fn posts(&self, _: &Content) -> Vec<Post> {
        self.beacons.iter().map(|beacon| Post::standing(beacon.who, beacon.at, Dir::South)).collect()
    }

    fn lights(&self, _: &Around<'_>, at: Tile) -> bool {
        self.sources().any(|source| source.steps_to(at) <= 3)
    }

    fn advise(&self, around: &Around<'_>) -> Move {
        let wanted = &self.plan.solution[self.spring];
        match self.beacons.iter().find(|beacon| !wanted.contains(beacon)) {
            Some(wrong) if self.is_lit(wrong.at) => Move::act(wrong.at),
            Some(_) => Move::hum(around.ground.clearing(self.plan.springs[self.spring])),
            None => {
                let missing = wanted.iter().find(|beacon| !self.beacons.contains(beacon));
                missing.map_or(Move::Wait, |beacon| Move::with(Tool::Friend(beacon.who), beacon.at))
            }
        }
    }
}
