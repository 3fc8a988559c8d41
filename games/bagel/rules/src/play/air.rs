//! How dough flies: a circle solver for one planet's oven at one tick.

use madang_core::{TICKS_PER_SECOND, Vec2, vec2};

use crate::Content;
use crate::content::{Board, OvenRules, Planet, Well, seconds, ticks};
use crate::shop::{Dough, Node, Touched};

pub(crate) struct Air<'a> {
    oven: &'a OvenRules,
    board: &'a Board,
    well: Option<Well>,
    /// Gravity and wind.
    pull: Vec2,
    /// Seconds in a substep.
    step: f32,
    /// How fast even rows slide to the right, and odd ones to the left.
    slide: f32,
    /// How far even and odd rows have slid, within one width.
    slid: [f32; 2],
    rows_per_unit: f32,
    columns_per_unit: f32,
}

impl<'a> Air<'a> {
    pub fn new(content: &'a Content, planet: &'a Planet, tick: u32) -> Self {
        let (oven, twist) = (&content.oven, &planet.twist);
        let slid = if planet.board.wraps { seconds(tick) as f32 * twist.slide % oven.width } else { 0.0 };
        Self {
            oven,
            board: &planet.board,
            well: twist.well,
            pull: vec2(Self::wind(planet, tick), oven.gravity * twist.gravity),
            step: 1.0 / (TICKS_PER_SECOND * oven.substeps) as f32,
            slide: twist.slide,
            slid: [slid, -slid],
            rows_per_unit: 1.0 / oven.pitch_y,
            columns_per_unit: 1.0 / planet.board.spacing,
        }
    }

    pub fn wind(planet: &Planet, tick: u32) -> f32 {
        planet.twist.wind.map_or(0.0, |wind| match tick / ticks(wind.turn_s) % 2 {
            0 => wind.strength,
            _ => -wind.strength,
        })
    }

    pub fn slide_nodes(&self, nodes: &mut [Node]) {
        for (node, place) in nodes.iter_mut().zip(&self.board.places) {
            node.at = vec2(self.wrapped(place.home.x + self.slid[place.row as usize % 2]), place.home.y);
        }
    }

    /// Brings an x that is less than a width outside back in, if the sides wrap.
    #[inline]
    fn wrapped(&self, x: f32) -> f32 {
        match x {
            _ if !self.board.wraps => x,
            ..0.0 => x + self.oven.width,
            _ if x >= self.oven.width => x - self.oven.width,
            _ => x,
        }
    }

    /// One substep of raw dough, and what it touched.
    #[inline]
    pub fn fly(&self, dough: &mut Dough, nodes: &[Node]) -> Option<Touched> {
        let mut pull = self.pull;
        if let Some(well) = self.well {
            let inward = self.board.middle - dough.at;
            if inward.length_squared() < well.reach * well.reach {
                pull += inward.normalize_or_zero() * well.pull;
            }
        }
        self.advance(dough, pull, self.step);
        let node = self.bounce_off_node(dough, nodes);
        let wall = self.keep_inside(dough);
        node.map(Touched::Node).or(wall.then_some(Touched::Wall))
    }

    /// One whole tick of a baked bagel, which only the walls stop.
    #[inline]
    pub fn fall(&self, dough: &mut Dough) {
        self.advance(dough, vec2(0.0, self.pull.y), self.step * self.oven.substeps as f32);
        self.keep_inside(dough);
    }

    #[inline]
    pub fn is_in_well(&self, at: Vec2) -> bool {
        self.well.is_some_and(|well| at.distance_squared(self.board.middle) < well.radius * well.radius)
    }

    #[inline]
    fn advance(&self, dough: &mut Dough, pull: Vec2, seconds: f32) {
        dough.velocity = (dough.velocity + pull * seconds).clamp_length_max(self.oven.speed_cap);
        dough.at += dough.velocity * seconds;
    }

    #[inline]
    fn bounce_off_node(&self, dough: &mut Dough, nodes: &[Node]) -> Option<u16> {
        let (oven, board) = (self.oven, self.board);
        let row = (((dough.at.y - oven.first_row_y) * self.rows_per_unit + 0.5) as u32).min(oven.rows - 1) as usize;
        let along = self.wrapped(self.wrapped(dough.at.x - self.slid[row % 2]));
        let column = ((along - board.first_x[row % 2]) * self.columns_per_unit + 0.5) as u32 as usize;
        let column = match column {
            _ if column < board.stride => column,
            _ if board.wraps => 0,
            _ => board.stride - 1,
        };
        let node = board.cells[row * board.stride + column]?;
        let mut away = dough.at - nodes[usize::from(node)].at;
        if board.wraps && away.x.abs() > oven.width / 2.0 {
            away.x -= oven.width.copysign(away.x);
        }
        if away.length_squared() >= oven.reach() * oven.reach() {
            return None;
        }
        let normal = away.normalize_or(Vec2::NEG_Y);
        dough.at += normal * oven.reach() - away;
        let carried = if row.is_multiple_of(2) { self.slide } else { -self.slide };
        let approach = (dough.velocity - vec2(carried, 0.0)).dot(normal);
        dough.velocity -= normal * (1.0 + oven.bounce) * approach.min(0.0);
        Some(node)
    }

    /// Whether it bounced off a wall.
    #[inline]
    fn keep_inside(&self, dough: &mut Dough) -> bool {
        let OvenRules { dough_radius: radius, width, bounce, .. } = *self.oven;
        if dough.at.y < radius {
            (dough.at.y, dough.velocity.y) = (radius, dough.velocity.y.abs() * bounce);
        }
        if (radius..=width - radius).contains(&dough.at.x) {
            return false;
        }
        if self.board.wraps {
            let x = self.wrapped(dough.at.x);
            dough.was.x += x - dough.at.x;
            dough.at.x = x;
            return false;
        }
        let inward = if dough.at.x < radius { 1.0 } else { -1.0 };
        dough.at.x = dough.at.x.clamp(radius, width - radius);
        let bounces = dough.velocity.x * inward < 0.0;
        if bounces {
            dough.velocity.x *= -bounce;
        }
        bounces
    }

    /// The path from the dropper at `x` up to the `contacts`th contact, and the first node met.
    pub fn trace(&self, nodes: &[Node], x: f32, mut contacts: u32) -> (Vec<Vec2>, Option<u16>) {
        const LONGEST: u32 = 2 * TICKS_PER_SECOND;
        let mut dough = Dough::new(0, vec2(x, self.oven.dropper_y), 0.0, 1);
        let (mut path, mut first) = (vec![dough.at], None);
        for _ in 0..LONGEST {
            let touched = (0..self.oven.substeps).fold(None, |touched, _| touched.or(self.fly(&mut dough, nodes)));
            path.push(dough.at);
            if let (Some(Touched::Node(node)), None) = (touched, first) {
                first = Some(node);
            }
            contacts = contacts.saturating_sub(touched.is_some().into());
            if contacts == 0 || dough.at.y > self.oven.height {
                break;
            }
        }
        (path, first)
    }

    /// The x from which a dough falls on the node that now stands `at`.
    pub fn lead(&self, node: usize, at: Vec2) -> f32 {
        let fall = (2.0 * (at.y - self.oven.reach() - self.oven.dropper_y) / self.pull.y).sqrt();
        let carried = if self.board.places[node].row.is_multiple_of(2) { self.slide } else { -self.slide };
        self.wrapped(at.x + carried * fall - self.pull.x * fall * fall / 2.0)
    }
}
