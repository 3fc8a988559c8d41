//! Finds whom to aim at and whom an attack reaches. A distance counts to a body's edge.

use madang_core::Vec2;

use super::World;
use crate::run::{Act, Body, Run};
use crate::shape::Shape;

/// A search for the nearest starts this wide, and doubles.
const FIRST_SEARCH: f32 = 80.0;

/// Holds until the crowd next moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Target {
    Enemy(usize),
    Boss(usize),
}

impl Run {
    #[inline]
    pub(super) fn body(&self, target: Target) -> &Body {
        match target {
            Target::Enemy(index) => &self.enemies[index].body,
            Target::Boss(index) => &self.bosses[index].body,
        }
    }

    #[inline]
    pub(super) fn body_mut(&mut self, target: Target) -> &mut Body {
        match target {
            Target::Enemy(index) => &mut self.enemies[index].body,
            Target::Boss(index) => &mut self.bosses[index].body,
        }
    }

    /// Visits the living whose edge lies within `reach` of `center`.
    #[inline]
    pub(super) fn visit(&self, center: Vec2, reach: f32, mut visitor: impl FnMut(Target, &Body)) {
        let mut consider = |target, body: &Body| {
            let touching = reach + body.radius;
            if body.hp > 0.0 && body.position.distance_squared(center) <= touching * touching {
                visitor(target, body);
            }
        };
        self.scratch.grid.visit(center, reach, |index| consider(Target::Enemy(index), &self.enemies[index].body));
        self.bosses.iter().enumerate().for_each(|(index, boss)| consider(Target::Boss(index), &boss.body));
    }

    /// The nearest within `range` that `allowed` accepts.
    pub(super) fn nearest(&self, center: Vec2, range: f32, allowed: impl Fn(&Body) -> bool) -> Option<Target> {
        let mut reach = FIRST_SEARCH;
        loop {
            let mut best: Option<(f32, Target)> = None;
            self.visit(center, reach.min(range), |target, body| {
                let gap = gap(body, center);
                if best.is_none_or(|(least, _)| gap < least) && allowed(body) {
                    best = Some((gap, target));
                }
            });
            if best.is_some() || reach >= range {
                return best.map(|(_, target)| target);
            }
            reach *= 2.0;
        }
    }
}

#[inline]
pub(super) fn gap(body: &Body, point: Vec2) -> f32 {
    body.position.distance(point) - body.radius
}

impl World<'_> {
    /// An empty list, to be given back to `recycle` or `for_each`.
    pub(super) fn list(&mut self) -> Vec<Target> {
        self.run.scratch.lists.pop().unwrap_or_default()
    }

    pub(super) fn recycle(&mut self, mut list: Vec<Target>) {
        list.clear();
        self.run.scratch.lists.push(list);
    }

    /// Acts on each target and recycles the list. Returns how many there were.
    pub(super) fn for_each(&mut self, list: Vec<Target>, mut act: impl FnMut(&mut Self, Target)) -> usize {
        list.iter().for_each(|&target| act(self, target));
        let count = list.len();
        self.recycle(list);
        count
    }

    pub(super) fn within(&mut self, center: Vec2, reach: f32) -> Vec<Target> {
        let mut found = self.list();
        self.run.visit(center, reach, |target, _| found.push(target));
        found
    }

    /// Those whom an attack over `shape` reaches. It breaks the lanterns there.
    pub(super) fn sweep(&mut self, shape: Shape) -> Vec<Target> {
        self.break_lanterns(|position, radius| shape.distance(position) <= radius);
        let mut found = self.within(shape.center(), shape.extent());
        if !matches!(shape, Shape::Circle { .. }) {
            found.retain(|&target| shape.distance(self.run.body(target).position) <= self.run.body(target).radius);
        }
        found
    }

    /// Up to `count` of the nearest, nearest first.
    pub(super) fn nearest_few(&mut self, center: Vec2, range: f32, count: usize) -> Vec<Target> {
        let mut found = self.list();
        let mut reach = FIRST_SEARCH;
        loop {
            self.run.visit(center, reach.min(range), |target, _| found.push(target));
            if found.len() >= count || reach >= range {
                break;
            }
            found.clear();
            reach *= 2.0;
        }
        self.keep_least(&mut found, count, |body| gap(body, center));
        found
    }

    /// Keeps the `count` targets of the least `key`, in its order.
    pub(super) fn keep_least(&self, targets: &mut Vec<Target>, count: usize, key: impl Fn(&Body) -> f32) {
        let order = |a: &Target, b: &Target| key(self.run.body(*a)).total_cmp(&key(self.run.body(*b))).then(a.cmp(b));
        if targets.len() > count {
            targets.select_nth_unstable_by(count, order);
            targets.truncate(count);
        }
        targets.sort_unstable_by(order);
    }

    pub(super) fn on_screen(&mut self) -> Vec<Target> {
        let (center, half) = (self.run.player.position, self.run.view(self.content) / 2.0);
        let mut found = self.list();
        self.run.visit(center, half.length(), |target, body| {
            if (body.position - center).abs().cmple(half).all() {
                found.push(target);
            }
        });
        found
    }

    /// All that pass `test`, found without the grid: for commands, and for what knows no distance.
    pub(super) fn everyone(&mut self, test: impl Fn(&Body) -> bool) -> Vec<Target> {
        let mut found = self.list();
        let surfaced = self.run.enemies.iter().enumerate().filter(|(_, enemy)| enemy.act != Act::Submerged);
        let all = surfaced.map(|(index, _)| Target::Enemy(index)).chain((0..self.run.bosses.len()).map(Target::Boss));
        found.extend(all.filter(|&target| self.run.body(target).hp > 0.0 && test(self.run.body(target))));
        found
    }
}
