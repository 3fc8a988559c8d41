//! Where a planet's nodes stand. They form a lattice so coarse that a dough can touch only its nearest node.

use madang_core::{Vec2, vec2};

use super::{OvenRules, Twist};

#[derive(Clone, Debug, Default)]
pub struct Board {
    pub places: Vec<Place>,
    /// Whether dough that leaves by one side enters by the other.
    pub wraps: bool,
    /// The middle of the rows, where a well stands.
    pub middle: Vec2,
    /// Between two nodes of a row.
    pub(crate) spacing: f32,
    /// The x of column 0 in even and in odd rows.
    pub(crate) first_x: [f32; 2],
    pub(crate) stride: usize,
    /// The node in each row and column.
    pub(crate) cells: Vec<Option<u16>>,
}

#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Before any sliding.
    pub home: Vec2,
    pub row: u32,
    pub in_wall: bool,
}

impl Board {
    pub(super) fn new(oven: &OvenRules, twist: &Twist) -> Self {
        let wraps = twist.slide > 0.0;
        // A wrapped row is a ring, in which the two wall nodes are one.
        let spacing = if wraps { oven.width / oven.columns as f32 } else { oven.pitch_x };
        let long_x = (oven.width - spacing * (oven.columns - 1) as f32) / 2.0;
        let middle = vec2(oven.width / 2.0, oven.first_row_y + oven.pitch_y * (oven.rows - 1) as f32 / 2.0);
        let stride = oven.columns as usize + usize::from(!wraps);
        let first_x = [long_x, long_x - spacing / 2.0];
        let mut board = Self { places: Vec::new(), wraps, middle, spacing, first_x, stride, cells: Vec::new() };
        for row in 0..oven.rows {
            let is_short = row % 2 == 1;
            for column in 0..stride as u32 {
                let in_wall = is_short && !wraps && (column == 0 || column == oven.columns);
                let x = match column {
                    0 if in_wall => 0.0,
                    _ if in_wall => oven.width,
                    _ => first_x[row as usize % 2] + spacing * column as f32,
                };
                let home = vec2(x, oven.first_row_y + oven.pitch_y * row as f32);
                let swallowed = twist.well.is_some_and(|well| home.distance(middle) < well.radius + oven.reach());
                let stands = (is_short || column < oven.columns) && !swallowed;
                board.cells.push(stands.then_some(board.places.len() as u16));
                board.places.extend(stands.then_some(Place { home, row, in_wall }));
            }
        }
        board
    }
}

impl OvenRules {
    /// The distance between the centres of a dough and a node that touch.
    pub fn reach(&self) -> f32 {
        self.node_radius + self.dough_radius
    }
}
