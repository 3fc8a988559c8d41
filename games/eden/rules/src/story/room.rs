//! Where the party stands so that nobody hides anybody: in a gathering, at rest, and beside a puzzle.

use madang_core::{Vec2, vec2};

use super::{LionStage, Size, Story};
use crate::boards::{Plan, Post};
use crate::content::{Content, Puzzle};
use crate::map::ThingKind;
use crate::{Area, Dir, Id, Tile};

/// Half a person's width, with a little air.
const PERSON: f32 = 0.75;
/// Nobody shies from the player sooner than this, or they could not be spoken to.
const PLAYERS_ELBOW: f32 = 0.95;
/// The sum of squared overlaps that nobody moves for.
const BEARABLE: f32 = 0.04;
/// Tiles a tick.
const SHUFFLE: f32 = 0.04;
/// How far from the player a gathering may spread.
const SPREAD: i16 = 9;
/// How much a step of one's own counts against a step nearer the player, in choosing a place.
const INERTIA: f32 = 0.4;

/// The ground that someone takes up, with the lion at their shoulder.
#[derive(Clone, Copy)]
struct Berth {
    centre: Vec2,
    radius: f32,
}

impl Berth {
    fn moved(self, by: Vec2) -> Self {
        Self { centre: self.centre + by, ..self }
    }

    fn overlap(self, other: Self) -> f32 {
        (self.radius + other.radius - self.centre.distance(other.centre)).max(0.0)
    }
}

impl Size {
    fn half_width(self) -> f32 {
        match self {
            Self::Small => 0.55,
            Self::Grown => 0.85,
            Self::Great => 1.45,
        }
    }

    /// From a person's feet to those of their lion.
    pub(super) fn shoulder(self) -> Vec2 {
        vec2(0.3 + self.half_width(), -0.15)
    }
}

impl Story {
    /// Of a person or a lion whose feet are at the origin.
    fn berth(&self, content: &Content, who: Id) -> Berth {
        if let Some(lion) = self.lion(who) {
            return Berth { centre: Vec2::ZERO, radius: lion.size.half_width() };
        }
        let own = content.person(who).and_then(|person| self.lion(person.lion?));
        let at_shoulder = own.filter(|lion| lion.stage != LionStage::Unmet && self.active_lion != Some(lion.id));
        let right = at_shoulder.map_or(PERSON, |lion| lion.size.shoulder().x + lion.size.half_width());
        Berth { centre: vec2((right - PERSON) / 2.0, 0.0), radius: (right + PERSON) / 2.0 }
    }

    /// The fires and signposts, which block nobody's way but are no place to stand.
    fn fixtures(&self) -> impl Iterator<Item = Tile> {
        let is_tall = |kind| matches!(kind, ThingKind::Camp | ThingKind::Stove | ThingKind::Signpost);
        self.ground.things.iter().filter(move |thing| is_tall(thing.kind)).map(|thing| thing.at)
    }

    /// Clear ground that is not in, or just behind, a fixture.
    pub(super) fn is_standable(&self, at: Tile) -> bool {
        self.ground.is_clear(at) && !self.fixtures().any(|fixture| fixture == at || fixture == at.shifted(0, 1))
    }

    /// A small step, within `slack` of the player, for someone at rest who stands on the player, on the player's lion,
    /// on a person earlier in the cast, or in a fixture. Each step lessens the crush, so the shuffling ends.
    pub(super) fn elbow_room(&self, content: &Content, index: usize, slack: f32) -> Option<Vec2> {
        let (at, own) = (self.actors[index].at, self.berth(content, self.actors[index].id));
        let people = self.actors[..index].iter().filter(|other| !other.is_lion);
        let others = people.chain(self.active_lion.and_then(|lion| self.actor(lion)));
        let near = others.filter(|other| other.at.distance(at) < 2.0 * Size::Great.half_width() + own.radius);
        let fixtures = self.fixtures().map(|fixture| Berth { centre: fixture.centre(), radius: PERSON });
        let taken: Vec<Berth> = near.map(|it| self.berth(content, it.id).moved(it.at)).chain(fixtures).collect();
        let crush = |at: Vec2| {
            let overlaps = taken.iter().map(|&other| own.moved(at).overlap(other));
            let on_player = 2.0 * (PLAYERS_ELBOW - at.distance(self.player.at)).max(0.0);
            overlaps.chain([on_player]).map(|overlap| overlap * overlap).sum::<f32>()
        };
        let now = Some(crush(at)).filter(|&crush| crush > BEARABLE)?;
        let ways = Dir::ALL.into_iter().map(Dir::vector).flat_map(|way| [way, (way + way.perp()).normalize()]);
        let steps = ways.filter(|&way| self.ground.is_clear(Tile::of(at + way * 0.3))).map(|way| at + way * SHUFFLE);
        let steps = steps.filter(|step| step.distance(self.player.at) <= slack);
        steps.min_by_key(|&step| crush(step).to_bits()).filter(|&step| crush(step) < now - 1e-4)
    }

    /// Where the party waits, out of the way, while the player arranges a puzzle's pieces.
    pub(super) fn sidelines(&self, content: &Content) -> Vec<Tile> {
        let is_arranged = |puzzle: &&Puzzle| {
            matches!(puzzle.plan, Plan::Beams(_) | Plan::Rhythm(_) | Plan::Mural(_) | Plan::Watch(_) | Plan::Boat(_))
        };
        let Some(puzzle) = self.board_here.and_then(|id| content.puzzle(id)).filter(is_arranged) else {
            return Vec::new();
        };
        let is_aside = |at: &Tile| !puzzle.area.contains(*at) && (at.x + at.y) % 2 == 0 && self.is_standable(*at);
        let mut room: Vec<Tile> = puzzle.area.grown(3).tiles().filter(is_aside).collect();
        room.sort_by_key(|at| at.distance(puzzle.at).to_bits());
        room
    }

    /// The screen is wide, and words cover its foot.
    fn remoteness(&self, at: Tile) -> f32 {
        let offset = at.centre() - self.player.tile().centre();
        (offset * vec2(1.0, if offset.y > 0.0 { 2.0 } else { 1.4 })).length()
    }

    /// The ground in sight of the player, nearest first.
    pub(super) fn standing_room(&self) -> Vec<Tile> {
        let here = self.player.tile();
        let near = Area::around(here, SPREAD).tiles().filter(|&at| at.distance(here) > 1.5 && self.is_standable(at));
        let mut room: Vec<Tile> =
            near.filter(|&at| here.between(at).all(|way| self.ground.terrain(way).is_walkable())).collect();
        room.sort_by_key(|&at| self.remoteness(at).to_bits());
        room
    }

    /// A place round the player for each of `who`, clear of `posts` and of one another as far as the ground allows.
    pub(super) fn gathering(&self, content: &Content, who: &[Id], posts: &[Post]) -> Vec<Tile> {
        let lion = self.active_lion.and_then(|lion| Some((lion, self.position(lion)?)));
        let present = posts.iter().map(|post| (post.who, post.at)).chain(lion);
        let mut taken: Vec<Berth> = present.map(|(id, at)| self.berth(content, id).moved(at)).collect();
        taken.push(Berth { centre: self.player.at, radius: PERSON });
        let room = self.standing_room();
        let place = |&id: &Id| {
            let (berth, from) = (self.berth(content, id), self.position(id));
            let cost = |&at: &Tile| {
                let crush: f32 = taken.iter().map(|&other| berth.moved(at.centre()).overlap(other)).sum();
                // Each keeps to their own side, so that a gathering does not run through itself.
                let walk = from.map_or(0.0, |from| from.distance(at.centre()));
                (f32::from(SPREAD) * crush + self.remoteness(at) + INERTIA * walk).to_bits()
            };
            let at = room.iter().copied().min_by_key(cost)?;
            taken.push(berth.moved(at.centre()));
            Some(at)
        };
        who.iter().map_while(place).collect()
    }
}
