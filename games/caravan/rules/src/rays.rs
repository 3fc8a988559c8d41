//! Sight and lines of fire. Two places see each other when one of the straight runs of tiles between them is clear,
//! which is symmetric by construction, and whatever is seen can be shot at along that run.

use std::sync::LazyLock;

use crate::grid::{Mask, Pos, pos};

/// How far anything sees. A quarter of the view is 8x8, which is one word.
pub const SIGHT: i32 = 7;

/// A straight run of tiles. `bias` decides where it takes its sideways steps.
#[derive(Clone, Copy, Debug)]
pub struct Ray {
    from: Pos,
    offset: Pos,
    length: i32,
    bias: i32,
}

impl Ray {
    /// The tile `step` steps along, which may be beyond the end.
    #[inline]
    pub fn at(&self, step: i32) -> Pos {
        let along = |span: i32| span.signum() * ((span.abs() * step + self.bias) / self.length);
        self.from + pos(along(self.offset.x), along(self.offset.y))
    }

    /// Every run between two places, the straightest first.
    fn all(from: Pos, to: Pos) -> impl Iterator<Item = Self> {
        let length = from.distance(to).max(1);
        let bias = move |nth: i32| length / 2 + if nth % 2 == 0 { nth / 2 } else { -(nth + 1) / 2 };
        (0..length).map(move |nth| Self { from, offset: to - from, length, bias: bias(nth) })
    }

    pub fn straight(from: Pos, to: Pos) -> Self {
        let length = from.distance(to).max(1);
        Self { from, offset: to - from, length, bias: length / 2 }
    }

    /// The straightest run that nothing `opaque` stands in, its ends aside.
    #[inline]
    pub fn clear(from: Pos, to: Pos, opaque: &Mask) -> Option<Self> {
        Self::all(from, to).find(|ray| (1..ray.length).all(|step| !opaque.has(ray.at(step))))
    }
}

/// For each place in a quarter of the view, the tiles that each of its runs passes.
static RUNS: LazyLock<Vec<Vec<u64>>> = LazyLock::new(|| {
    let runs = |bit: i32| {
        let passed =
            |ray: Ray| (1..ray.length).map(|step| ray.at(step)).fold(0, |all, at| all | 1 << (at.y * 8 + at.x));
        let mut runs: Vec<u64> = Ray::all(pos(0, 0), pos(bit % 8, bit / 8)).map(passed).collect();
        runs.sort_unstable();
        runs.dedup();
        runs
    };
    (0..64).map(runs).collect()
});

/// All that is seen from `from`.
pub fn field_of_view(from: Pos, opaque: &Mask) -> Mask {
    let mut seen = Mask::EMPTY;
    for (east, south) in [(true, 1), (true, -1), (false, 1), (false, -1)] {
        let line =
            |row: u64| if east { (row >> from.x) as u8 } else { ((row << SIGHT >> from.x) as u8).reverse_bits() };
        let walls = (0..8).fold(0, |all, y| all | u64::from(line(opaque.row(from.y + y * south))) << (y * 8));
        let is_seen = |runs: &Vec<u64>| runs.iter().any(|run| run & walls == 0);
        let quarter = RUNS.iter().zip(0..).fold(0, |all, (runs, bit)| all | u64::from(is_seen(runs)) << bit);
        for (bits, y) in quarter.to_le_bytes().into_iter().zip(0..) {
            let row = if east { u64::from(bits) << from.x } else { u64::from(bits.reverse_bits()) << from.x >> SIGHT };
            seen.add_to_row(from.y + y * south, row);
        }
    }
    seen
}
