//! A map made ready for walking: what blocks, and what is wet.

use madang_core::{Vec2, vec2};

use super::{Content, Feature, Footprint, Map, Prop, PropId, Rect, Shallows, StageId};
use crate::shape::{heading, round};

/// The side of a cell of the lookup grid.
const CELL: f32 = 64.0;
/// A cell lists the blockers that a walker up to this radius may touch from it. Larger ones wade in a little.
const WALKER: f32 = 32.0;

/// The side of a cell of the finer grid, which tells most walkers at once that they are clear.
const FINE_CELL: f32 = 16.0;
/// Enough for an arena of 65,536 units. Walkers beyond that take the slower way.
const LISTED_FINE_LINES: u32 = 4096;

/// A prop in its place: the centre of its footprint.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placed {
    pub prop: PropId,
    pub position: Vec2,
}

/// A box with rounded corners, which is a circle when the box is a point.
#[derive(Clone, Copy, Debug)]
struct Blocker {
    center: Vec2,
    half: Vec2,
    rounding: f32,
}

#[derive(Clone, Debug, Default)]
struct Cell {
    features: Vec<(Vec2, Feature)>,
    touches_water: bool,
}

/// Where a walker ends up after walking into something.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Bump {
    pub position: Vec2,
    /// Out of the blocker.
    pub normal: Vec2,
    pub blocker_center: Vec2,
}

/// One map. An arena larger than `size` repeats it.
#[derive(Clone, Debug, Default)]
pub struct Terrain {
    pub size: f32,
    pub start: Vec2,
    /// From top to bottom.
    pub props: Vec<Placed>,
    pub shallows: Option<Shallows>,
    columns: usize,
    cells: Vec<Cell>,
    /// Those of each cell in turn, packed since a horde reads them all over the map each step.
    blockers: Vec<Blocker>,
    blocker_starts: Vec<u32>,
    fine_columns: usize,
    fine_per_unit: f32,
    /// The map's fine line under each of the arena's, looked up because a division for every walker is slow.
    fine_lines: Vec<u32>,
    /// For each fine cell, a radius that touches nothing from anywhere in it.
    clearance: Vec<u8>,
}

impl Content {
    pub fn terrain(&self, stage: StageId) -> &Terrain {
        &self[self[stage].scenery.id].terrain
    }

    /// The map that a stage is played on. Loading has made sure of one.
    pub fn map(&self, stage: StageId) -> Option<&Map> {
        self[self[stage].scenery.id].map.as_ref()
    }
}

impl Rect {
    pub fn min(&self) -> Vec2 {
        vec2(self.x, self.y)
    }

    pub fn max(&self) -> Vec2 {
        vec2(self.x + self.width, self.y + self.height)
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.min()).all() && point.cmplt(self.max()).all()
    }
}

impl Terrain {
    pub(super) fn new(map: &Map, mut props: Vec<Placed>, kinds: &[Prop]) -> Self {
        use super::Id;
        props.sort_by(|a, b| a.position.y.total_cmp(&b.position.y).then(a.position.x.total_cmp(&b.position.x)));
        let columns = (map.size / CELL) as usize + 1;
        let cells = vec![Cell::default(); columns * columns];
        let shallows = map.shallows.clone();
        let fine_columns = (map.size / FINE_CELL).ceil().max(1.0) as usize;
        let mut terrain =
            Self { size: map.size, start: map.start.into(), shallows, columns, cells, fine_columns, ..Self::default() };
        let mut blockers = Vec::new();
        for &Placed { prop, position } in &props {
            let kind = &kinds[prop.index()];
            match kind.footprint {
                Some(Footprint::Circle { radius }) => {
                    blockers.push(Blocker { center: position, half: Vec2::ZERO, rounding: radius });
                }
                Some(Footprint::Box { width, height }) => {
                    add_box(
                        &mut blockers,
                        Blocker { center: position, half: vec2(width, height) / 2.0, rounding: 0.0 },
                    );
                }
                None => {}
            }
            if let Some(feature) = kind.feature {
                let reach = Vec2::splat(feature.radius());
                terrain.mark(position - reach, position + reach, |cell| cell.features.push((position, feature)));
            }
        }
        let mut by_cell = vec![Vec::new(); terrain.cells.len()];
        for blocker in blockers {
            let reach = blocker.half + blocker.rounding + WALKER;
            terrain.under(blocker.center - reach, blocker.center + reach).for_each(|cell| by_cell[cell].push(blocker));
        }
        terrain.blocker_starts.push(0);
        for listed in by_cell {
            terrain.blockers.extend(listed);
            terrain.blocker_starts.push(terrain.blockers.len() as u32);
        }
        for water in map.shallows.iter().flat_map(|shallows| &shallows.water) {
            terrain.mark(water.min(), water.max(), |cell| cell.touches_water = true);
        }
        let clearance = (0..fine_columns * fine_columns).map(|index| terrain.clearance_of(index)).collect();
        let fine_lines = (0..LISTED_FINE_LINES).map(|line| line % fine_columns as u32).collect();
        Self { props, clearance, fine_per_unit: fine_columns as f32 / map.size, fine_lines, ..terrain }
    }

    fn clearance_of(&self, index: usize) -> u8 {
        let side = self.size / self.fine_columns as f32;
        let center = (vec2((index % self.fine_columns) as f32, (index / self.fine_columns) as f32) + 0.5) * side;
        let gap = |blocker: &Blocker| {
            ((center - blocker.center).abs() - blocker.half).max(Vec2::ZERO).length() - blocker.rounding
        };
        // Three quarters of a side reach past the cell's corners.
        (self.blockers_of(self.locate(center).0).iter().map(gap).fold(WALKER, f32::min) - side * 0.75) as u8
    }

    fn mark(&mut self, min: Vec2, max: Vec2, mut change: impl FnMut(&mut Cell)) {
        self.under(min, max).for_each(|cell| change(&mut self.cells[cell]));
    }

    /// The cells under a rectangle.
    fn under(&self, min: Vec2, max: Vec2) -> impl Iterator<Item = usize> + use<> {
        let (width, columns) = (self.columns, self.line(min.x)..=self.line(max.x));
        (self.line(min.y)..=self.line(max.y))
            .flat_map(move |row| columns.clone().map(move |column| row * width + column))
    }

    #[inline]
    fn blockers_of(&self, cell: usize) -> &[Blocker] {
        &self.blockers[self.blocker_starts[cell] as usize..self.blocker_starts[cell + 1] as usize]
    }

    #[inline]
    fn line(&self, coordinate: f32) -> usize {
        ((coordinate * (1.0 / CELL)) as u32 as usize).min(self.columns - 1)
    }

    /// The cell under a point of the arena, and the origin of the repeat of the map that holds it.
    #[inline]
    fn locate(&self, point: Vec2) -> (usize, Vec2) {
        let origin = if point.max_element() < self.size {
            Vec2::ZERO
        } else {
            vec2((point.x / self.size) as u32 as f32, (point.y / self.size) as u32 as f32) * self.size
        };
        let local = point - origin;
        (self.line(local.y) * self.columns + self.line(local.x), origin)
    }

    /// The props whose centres lie between two corners, with the map repeated without end.
    pub fn props_in(&self, min: Vec2, max: Vec2) -> impl Iterator<Item = Placed> {
        let span = |from: f32, to: f32| (from / self.size) as u32..=(to / self.size) as u32;
        let (columns, rows) = (span(min.x, max.x), span(min.y, max.y));
        let repeats = rows.flat_map(move |y| columns.clone().map(move |x| vec2(x as f32, y as f32)));
        let placed = repeats.flat_map(|repeat| {
            let origin = repeat * self.size;
            self.props.iter().map(move |placed| Placed { position: placed.position + origin, ..*placed })
        });
        placed.filter(move |placed| placed.position.cmpge(min).all() && placed.position.cmplt(max).all())
    }

    #[inline]
    pub fn is_wet(&self, point: Vec2) -> bool {
        let Some(shallows) = &self.shallows else { return false };
        let (cell, origin) = self.locate(point);
        let within = |rects: &[Rect]| rects.iter().any(|rect| rect.contains(point - origin));
        self.cells[cell].touches_water && within(&shallows.water) && !within(&shallows.bridges)
    }

    /// The share of a walker's speed that is left at `point`.
    #[inline]
    pub fn footing(&self, point: Vec2) -> f32 {
        self.shallows.as_ref().filter(|_| self.is_wet(point)).map_or(1.0, |shallows| 1.0 - shallows.slow)
    }

    /// The features that reach `point`, each with its place.
    pub(crate) fn features_at(&self, point: Vec2) -> impl Iterator<Item = (Vec2, Feature)> {
        let (cell, origin) = self.locate(point);
        let placed = self.cells[cell].features.iter().map(move |&(position, feature)| (position + origin, feature));
        placed.filter(move |(position, feature)| position.distance(point) <= feature.radius())
    }

    pub fn blocks(&self, point: Vec2, radius: f32) -> bool {
        self.bump(point, radius).is_some()
    }

    /// A radius within which nothing blocks, as far as one look can tell; it may be 0 in the open.
    #[inline(always)]
    pub(crate) fn clearance(&self, point: Vec2) -> f32 {
        let fine = point * self.fine_per_unit - 0.5;
        match (self.fine_lines.get(round(fine.x) as usize), self.fine_lines.get(round(fine.y) as usize)) {
            (Some(&column), Some(&row)) => self.clearance[row as usize * self.fine_columns + column as usize].into(),
            _ => 0.0,
        }
    }

    /// `None` where a walker stands clear.
    #[inline(always)]
    pub(crate) fn bump(&self, point: Vec2, radius: f32) -> Option<Bump> {
        if self.clearance(point) > radius { None } else { self.bump_nearby(point, radius) }
    }

    fn bump_nearby(&self, point: Vec2, radius: f32) -> Option<Bump> {
        let (cell, origin) = self.locate(point);
        let mut bump = None;
        let mut local = point - origin;
        for blocker in self.blockers_of(cell) {
            if let Some((moved, normal)) = blocker.expel(local, radius.min(WALKER)) {
                local = moved;
                bump = Some(Bump { position: local + origin, normal, blocker_center: blocker.center + origin });
            }
        }
        bump
    }

    /// The place near `point` where a walker stands clear, inside an arena.
    pub(crate) fn settle(&self, point: Vec2, radius: f32, arena: f32) -> Vec2 {
        let inside = point.min(Vec2::splat(arena - radius)).max(Vec2::splat(radius));
        self.bump(inside, radius).map_or(inside, |bump| bump.position)
    }
}

impl Blocker {
    #[inline]
    fn expel(&self, point: Vec2, radius: f32) -> Option<(Vec2, Vec2)> {
        let offset = point - self.center;
        let nearest = offset.max(-self.half).min(self.half);
        let clearance = self.rounding + radius;
        if offset.distance_squared(nearest) >= clearance * clearance {
            return None;
        }
        if offset != nearest {
            let normal = heading(nearest, offset);
            return Some((self.center + nearest + normal * clearance, normal));
        }
        let depth = self.half - offset.abs();
        let normal = if depth.x < depth.y { vec2(offset.x.signum(), 0.0) } else { vec2(0.0, offset.y.signum()) };
        Some((point + normal * (depth.min_element() + clearance), normal))
    }
}

/// Joins a box to one that it continues, so that walkers go round a whole wall and do not catch on its seams.
fn add_box(blockers: &mut Vec<Blocker>, new: Blocker) {
    let continues = |old: &&mut Blocker| {
        let (apart, span) = ((old.center - new.center).abs(), old.half + new.half);
        let in_row = apart.y == 0.0 && old.half.y == new.half.y && apart.x <= span.x;
        let in_column = apart.x == 0.0 && old.half.x == new.half.x && apart.y <= span.y;
        old.rounding == 0.0 && (in_row || in_column)
    };
    match blockers.iter_mut().find(continues) {
        Some(old) => {
            let min = (old.center - old.half).min(new.center - new.half);
            let max = (old.center + old.half).max(new.center + new.half);
            (old.center, old.half) = (min.midpoint(max), (max - min) / 2.0);
        }
        None => blockers.push(new),
    }
}
