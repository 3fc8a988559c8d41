//! Act 1: dawn comes in as beams, and plants lead it where it is wanted.

use std::collections::BTreeSet;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Around, Mechanic, Out, Pieces, Upshot};
use crate::content::Content;
use crate::{Area, Dir, Event, Id, Move, Tile, Tool, Verb};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BeamsPlan {
    /// The tile that the beam leaves.
    pub source: Tile,
    pub dir: Dir,
    pub targets: Vec<Target>,
    /// Someone who shrinks from a beam on or beside this tile.
    pub shy: Option<Tile>,
    /// One solution, for the help. The player has as many plants of each kind as it uses.
    #[schemars(length(min = 1, max = 40))]
    pub solution: Vec<Planted>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Target {
    pub at: Tile,
    pub kind: TargetKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum TargetKind {
    /// A beam passes on through it.
    Bed,
    /// A beam passes on through it.
    Pool,
    /// It takes the beam in.
    House,
    /// It takes the beam in.
    Gate,
    /// A bed that wants a gourd's glow, and no beam.
    Seedling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Plant {
    /// Turns a beam by 90 degrees.
    Mirror,
    /// Splits it to both sides.
    Reed,
    /// Ends it in a glow.
    Gourd,
    /// Renews it against the haze.
    Bellflower,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Planted {
    pub at: Tile,
    pub plant: Plant,
    /// A mirror leans like `/`, or when turned like `\`.
    #[serde(default)]
    pub turned: bool,
}

/// A beam's passage from the centre of one tile to the centre of the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ray {
    pub from: Tile,
    pub dir: Dir,
    /// The haze tiles crossed since it was last renewed.
    pub faded: u8,
    /// It gets only as far as the edge of the next tile.
    pub stopped: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Beams {
    #[serde(skip)]
    pub plan: BeamsPlan,
    pub area: Area,
    pub plants: Vec<Planted>,
    pub rays: Vec<Ray>,
    /// The gourds that glow.
    pub glows: Vec<Tile>,
    /// The targets that have what they want.
    pub lit: Vec<Tile>,
    pub shrinking: bool,
}

impl BeamsPlan {
    pub(super) fn lay(&self, area: Area) -> Pieces {
        Pieces::Beams(Beams { plan: self.clone(), area, ..Beams::default() })
    }

    pub(super) fn people(&self) -> Vec<Id> {
        Vec::new()
    }

    pub(super) fn fault(&self, _: &Content) -> Option<&'static str> {
        self.targets.is_empty().then_some("there must be a target")
    }
}

impl Beams {
    /// How many of a kind are still in hand.
    pub fn stock(&self, plant: Plant) -> usize {
        let count = |plants: &[Planted]| plants.iter().filter(|planted| planted.plant == plant).count();
        count(&self.plan.solution).saturating_sub(count(&self.plants))
    }

    fn plant_at(&self, at: Tile) -> Option<usize> {
        self.plants.iter().position(|planted| planted.at == at)
    }

    fn target_at(&self, at: Tile) -> Option<TargetKind> {
        self.plan.targets.iter().find(|target| target.at == at).map(|target| target.kind)
    }

    fn is_struck(&self, at: Tile) -> bool {
        self.rays.iter().any(|ray| !ray.stopped && ray.from.step(ray.dir) == at)
    }

    fn glows_on(&self, around: &Around<'_>, at: Tile) -> bool {
        self.glows.iter().any(|gourd| gourd.steps_to(at) <= around.content.feel.glow_tiles.into())
    }

    fn trace(&mut self, around: &Around<'_>) {
        (self.rays, self.glows) = (Vec::new(), Vec::new());
        let mut open = vec![(self.plan.source, self.plan.dir, 0u8)];
        let mut seen = BTreeSet::new();
        while let Some((from, dir, before)) = open.pop() {
            if !seen.insert((from, dir, before)) {
                continue;
            }
            let at = from.step(dir);
            let faded = before.saturating_add(around.ground.is_hazy(at).into());
            let eaten = faded > around.content.feel.haze_tiles;
            let stopped = eaten || !self.area.contains(at) || around.ground.stops_beams(at);
            self.rays.push(Ray { from, dir, faded, stopped });
            if stopped || matches!(self.target_at(at), Some(TargetKind::House | TargetKind::Gate)) {
                continue;
            }
            let Some(planted) = self.plant_at(at).map(|index| self.plants[index]) else {
                open.push((at, dir, faded));
                continue;
            };
            match planted.plant {
                Plant::Mirror if matches!(dir, Dir::East | Dir::West) == planted.turned => {
                    open.push((at, dir.right(), faded))
                }
                Plant::Mirror => open.push((at, dir.left(), faded)),
                Plant::Reed => open.extend([(at, dir.left(), faded), (at, dir.right(), faded)]),
                Plant::Gourd => self.glows.push(at),
                Plant::Bellflower => open.push((at, dir, 0)),
            }
        }
    }
}

impl Mechanic for Beams {
    fn tray(&self) -> Vec<Tool> {
        let kinds = [Plant::Mirror, Plant::Reed, Plant::Gourd, Plant::Bellflower].into_iter();
        let used = kinds.filter(|&plant| self.plan.solution.iter().any(|planted| planted.plant == plant));
        used.map(Tool::Plant).chain([Tool::Hand]).collect()
    }

    fn offer(&self, around: &Around<'_>, at: Tile) -> Option<Verb> {
        if let Some(planted) = self.plant_at(at).map(|index| self.plants[index]) {
            return Some(if planted.plant == Plant::Mirror && !planted.turned { Verb::Turn } else { Verb::Lift });
        }
        let free = self.area.contains(at) && around.ground.is_clear(at) && self.target_at(at).is_none();
        let in_hand = matches!(around.tool, Tool::Plant(plant) if self.stock(plant) > 0);
        (free && in_hand && at != self.plan.source && Some(at) != self.plan.shy).then_some(Verb::Plant)
    }

    fn act(&mut self, around: &Around<'_>, at: Tile, out: &mut Out) {
        match (self.offer(around, at), around.tool) {
            (Some(Verb::Turn), _) => drop(self.turn(around, at, out)),
            (Some(Verb::Plant), Tool::Plant(plant)) => {
                self.plants.push(Planted { at, plant, turned: false });
                out.push(Upshot::Event(Event::Placed(at)));
            }
            _ => {
                self.plants.retain(|planted| planted.at != at);
                out.push(Upshot::Event(Event::Lifted(at)));
            }
        }
    }

    fn turn(&mut self, _: &Around<'_>, at: Tile, out: &mut Out) -> bool {
        let mirror = self.plants.iter_mut().find(|planted| planted.at == at && planted.plant == Plant::Mirror);
        let Some(mirror) = mirror else { return false };
        mirror.turned ^= true;
        out.push(Upshot::Event(Event::Turned(at)));
        true
    }

    fn settle(&mut self, around: &Around<'_>, out: &mut Out) {
        self.trace(around);
        let is_content = |target: &&Target| match target.kind {
            TargetKind::Seedling => self.glows_on(around, target.at) && !self.is_struck(target.at),
            _ => self.is_struck(target.at),
        };
        let lit: Vec<Tile> = self.plan.targets.iter().filter(is_content).map(|target| target.at).collect();
        for &at in lit.iter().filter(|at| !self.lit.contains(at)) {
            out.extend([Upshot::Event(Event::Lit(at)), Upshot::Progress]);
        }
        let shrinking = self.plan.shy.is_some_and(|shy| Area::around(shy, 1).tiles().any(|at| self.is_struck(at)));
        if shrinking && !self.shrinking {
            out.push(Upshot::Aside("on_shrinks".into()));
        }
        (self.lit, self.shrinking) = (lit, shrinking);
    }

    fn is_solved(&self) -> bool {
        self.lit.len() == self.plan.targets.len() && !self.shrinking
    }

    fn lights(&self, around: &Around<'_>, at: Tile) -> bool {
        self.is_struck(at) || self.glows_on(around, at)
    }

    fn advise(&self, _: &Around<'_>) -> Move {
        if let Some(wrong) = self.plants.iter().find(|planted| !self.plan.solution.contains(planted)) {
            return Move::act(wrong.at);
        }
        let missing = self.plan.solution.iter().find(|wanted| !self.plants.contains(wanted));
        missing.map_or(Move::Wait, |wanted| Move::with(Tool::Plant(wanted.plant), wanted.at))
    }
}
