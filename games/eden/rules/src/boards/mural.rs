//! Act 3: petals laid on a bed make the picture on the wall above it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Around, Mechanic, Out, Pieces, Post, Upshot};
use crate::content::Content;
use crate::{Area, Dir, Event, Id, Move, Tile, Tool, Verb};

pub const WIDTH: i16 = 12;
pub const HEIGHT: i16 = 6;
pub const PIGMENTS: u8 = 3;
/// What the help draws: a flower.
const FLOWER: [(i16, i16); 12] =
    [(5, 0), (6, 0), (4, 1), (5, 1), (6, 1), (7, 1), (5, 2), (6, 2), (5, 3), (5, 4), (4, 4), (5, 5)];

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct MuralPlan {
    /// The north-west tile of the bed, which is 12 by 6.
    pub corner: Tile,
    pub painter: Id,
    /// Where the painter waits to be shown.
    pub easel: Tile,
    /// The fewest petals that make a picture.
    #[schemars(range(max = 72))]
    pub petals: u8,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Mural {
    #[serde(skip)]
    pub plan: MuralPlan,
    /// The pigment in each cell, row by row.
    pub cells: Vec<Option<u8>>,
    pub shown: bool,
}

impl MuralPlan {
    pub(super) fn lay(&self, _: Area) -> Pieces {
        Pieces::Mural(Mural { plan: self.clone(), cells: vec![None; (WIDTH * HEIGHT) as usize], shown: false })
    }

    pub(super) fn people(&self) -> Vec<Id> {
        vec![self.painter]
    }

    pub(super) fn fault(&self, _: &Content) -> Option<&'static str> {
        self.bed().contains(self.easel).then_some("the easel must stand off the bed")
    }

    pub fn bed(&self) -> Area {
        Area { from: self.corner, to: self.corner.shifted(WIDTH - 1, HEIGHT - 1) }
    }
}

impl Mural {
    fn cell(&self, at: Tile) -> Option<usize> {
        let corner = self.plan.corner;
        self.plan.bed().contains(at).then(|| ((at.y - corner.y) * WIDTH + at.x - corner.x) as usize)
    }

    pub fn is_enough(&self) -> bool {
        self.cells.iter().flatten().count() >= self.plan.petals.into()
    }
}

impl Mechanic for Mural {
    fn tray(&self) -> Vec<Tool> {
        (0..PIGMENTS).map(Tool::Pigment).chain([Tool::Hand]).collect()
    }

    fn offer(&self, around: &Around<'_>, at: Tile) -> Option<Verb> {
        if at == self.plan.easel && self.is_enough() {
            return Some(Verb::Show);
        }
        let (cell, Tool::Pigment(pigment)) = (self.cell(at)?, around.tool) else { return None };
        Some(if self.cells[cell] == Some(pigment) { Verb::Lift } else { Verb::Paint })
    }

    fn act(&mut self, around: &Around<'_>, at: Tile, out: &mut Out) {
        let (Some(cell), Tool::Pigment(pigment)) = (self.cell(at), around.tool) else {
            self.shown = true;
            return;
        };
        self.cells[cell] = Some(pigment).filter(|_| self.cells[cell] != Some(pigment));
        let event = if self.cells[cell].is_some() { Event::Placed(at) } else { Event::Lifted(at) };
        out.extend([Upshot::Event(event), Upshot::Progress]);
    }

    fn is_solved(&self) -> bool {
        self.shown
    }

    fn posts(&self, _: &Content) -> Vec<Post> {
        vec![Post::standing(self.plan.painter, self.plan.easel, Dir::North)]
    }

    fn advise(&self, around: &Around<'_>) -> Move {
        let flower = FLOWER.into_iter().map(|(x, y)| self.plan.corner.shifted(x + (around.whim % 7) as i16 - 3, y));
        let is_bare = |&at: &Tile| self.cell(at).is_some_and(|cell| self.cells[cell].is_none());
        match flower.chain(self.plan.bed().tiles()).find(is_bare).filter(|_| !self.is_enough()) {
            Some(at) => Move::with(Tool::Pigment([0, 1, 0, 2, 2, 2][(at.y - self.plan.corner.y) as usize]), at),
            None => Move::act(self.plan.easel),
        }
    }
}
