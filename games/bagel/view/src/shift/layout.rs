//! Where everything in the bakery stands on the canvas: oven, rack and guests, from left to right.

use bagel_rules::Seen;
use bagel_rules::content::Stat;
use bagel_rules::shop::{RACK_COLUMNS, RACK_SLOTS, Shelves};
use madang_core::{Vec2, vec2};
use madang_stage::ui::Rect;

const fn place(x: f32, y: f32, width: f32, height: f32) -> Rect {
    Rect { corner: vec2(x, y), size: vec2(width, height) }
}

/// The oven with its frame, in all of which a press aims.
pub const OVEN: Rect = place(0.0, 0.0, 258.0, 360.0);
pub const CHAMBER: Rect = place(9.0, 24.0, 240.0, 320.0);
pub const WINDOW: Rect = place(265.0, 68.0, 200.0, 172.0);
pub const PURSE: Rect = place(262.0, 2.0, 94.0, 30.0);
pub const CLOCK: Rect = place(354.0, 2.0, 50.0, 30.0);
pub const GOALS: Rect = place(406.0, 2.0, 204.0, 30.0);
pub const PAUSE: Rect = place(613.0, 5.0, 24.0, 24.0);
pub const SHUT: Rect = place(261.0, 39.0, 102.0, 23.0);
pub const ROBOTS: Rect = place(365.0, 39.0, 102.0, 23.0);
pub const BELT: Rect = place(258.0, 338.0, 212.0, 22.0);
pub const TILL: Vec2 = vec2(271.0, 17.0);
pub const SEATS: Rect = place(477.0, 42.0, 163.0, 266.0);
const SEAT_HEIGHT: f32 = 52.0;
const RACK_FOOT: Vec2 = vec2(364.0, 328.0);
const CELL: f32 = 34.0;
const ROOMY_CELL: f32 = 41.0;
const SQUEEZE: f32 = 18.0;
/// A rack of up to this many slots has fewer, roomier columns.
const SMALL_RACK: u8 = 15;

/// Something that a bagel can be taken from or given to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Slot(u8),
    Seat(u8),
    Courier,
}

#[derive(Clone, Copy, Debug)]
pub struct Layout {
    /// Canvas pixels in an oven unit.
    pub scale: Vec2,
    pub rack: Rect,
    pub cell: f32,
    pub seats: u8,
    shelves: Shelves,
    columns: u8,
    /// How far the order slips make way for the rack.
    squeeze: f32,
}

impl Layout {
    /// `by_touch` gives each slot a fingertip's room on a phone, for which the guests move up.
    pub fn of(seen: Seen<'_>, by_touch: bool) -> Self {
        let (oven, shelves) = (&seen.content.oven, seen.shelves());
        let is_small = shelves.cellar == 0 && shelves.plain <= SMALL_RACK;
        let columns = if is_small { 5 } else { RACK_COLUMNS };
        let cell = if is_small || by_touch { ROOMY_CELL } else { CELL };
        let rows = (shelves.plain.div_ceil(columns) + shelves.cellar.div_ceil(columns)).min(RACK_SLOTS / RACK_COLUMNS);
        let size = vec2(columns.into(), rows.into()) * cell;
        let squeeze = if by_touch && !is_small { SQUEEZE } else { 0.0 };
        Self {
            squeeze,
            scale: CHAMBER.size / vec2(oven.width, oven.height),
            rack: Rect { corner: (RACK_FOOT + vec2(squeeze * 0.45, 0.0) - size * vec2(0.5, 1.0)).floor(), size },
            cell,
            seats: seen.build().count(Stat::Seats) as u8,
            shelves,
            columns,
        }
    }

    pub fn in_oven(&self, at: Vec2) -> Vec2 {
        CHAMBER.corner + at * self.scale
    }

    pub fn place(&self, target: Target) -> Rect {
        let row = |foot: f32| {
            place(SEATS.corner.x + self.squeeze, (foot - SEAT_HEIGHT).round(), SEATS.size.x - self.squeeze, SEAT_HEIGHT)
        };
        match target {
            Target::Slot(slot) => {
                // Cellar slots are counted back from the rack's last corner.
                let cells = (self.rack.size.y / self.cell) as u8 * self.columns;
                let index = if slot < self.shelves.plain { slot } else { cells.saturating_sub(RACK_SLOTS - slot) };
                let offset = vec2((index % self.columns).into(), (index / self.columns).into()) * self.cell;
                Rect { corner: self.rack.corner + offset, size: Vec2::splat(self.cell) }
            }
            Target::Seat(seat) => {
                let pitch = SEATS.size.y / f32::from(self.seats);
                row(SEATS.corner.y + pitch * (f32::from(seat) + 0.5) + SEAT_HEIGHT / 2.0)
            }
            Target::Courier => row(SEATS.end().y + SEAT_HEIGHT),
        }
    }

    pub fn slot(&self, slot: u8) -> Vec2 {
        self.place(Target::Slot(slot)).center()
    }

    /// The order slip of a guest or of the courier.
    pub fn slip(&self, target: Target) -> Rect {
        Rect { corner: self.place(target).corner + vec2(2.0, 2.0), size: vec2(104.0, 44.0) }
    }

    /// Where a guest or the courier meets the counter.
    pub fn feet(&self, target: Target) -> Vec2 {
        self.place(target).end() - vec2(27.0 - (self.squeeze / 3.0).round(), 4.0)
    }

    pub fn targets(&self) -> impl Iterator<Item = Target> + Clone {
        self.shelves.open().map(Target::Slot).chain((0..self.seats).map(Target::Seat)).chain([Target::Courier])
    }

    pub fn target_at(&self, at: Vec2) -> Option<Target> {
        let reach = |target| match target {
            Target::Seat(_) => {
                self.place(target).padded(0.0, (SEAT_HEIGHT - SEATS.size.y / f32::from(self.seats)) / 2.0)
            }
            _ => self.place(target),
        };
        self.targets().find(|&target| reach(target).contains(at))
    }

    /// Where a step of the arrows leads. Past one side it comes in at the other.
    pub fn neighbour(&self, from: Target, way: Vec2) -> Target {
        let is_slot = |target| matches!(target, Target::Slot(_));
        let offset = |target| self.place(target).center() - self.place(from).center();
        let others = self.targets().filter(|&target| way.x != 0.0 || is_slot(target) == is_slot(from));
        let cost = |target| {
            let (ahead, aside) = (offset(target).dot(way), offset(target).perp_dot(way).abs());
            let changes_row = is_slot(target) && is_slot(from) && way.x != 0.0 && aside > 0.0;
            ahead + 2.0 * aside + if ahead < 1.0 { 2000.0 } else { 0.0 } + if changes_row { 4000.0 } else { 0.0 }
        };
        let apart = others.filter(|&target| offset(target).dot(way).abs() >= 1.0);
        apart.min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(from)
    }
}
