//! Act 4's beacons, and the circles that the whole party makes round one person.

use eden_rules::Tile;
use eden_rules::boards::beacons::Beacons;
use eden_rules::boards::circle::{Circle, Style};
use madang_core::{Vec2, vec2};
use madang_stage::{Color, Layer, Quad};

use super::Table;
use crate::effects::colors::{CREAM, GOLD, LAMPLIGHT, WATER};
use crate::world::{TILE, feet};

const CHEST: Vec2 = vec2(0.0, 12.0);
const SPRINGLIGHT: Color = Color::hex(0xb8f0e0);

impl Table<'_, '_> {
    pub(super) fn beacons(&mut self, board: &Beacons) {
        let (pieces, plan) = (&self.art.pieces, &board.plan);
        let is_lit = |at: Tile| self.begun && board.is_lit(at);
        let things = [(&plan.springs, pieces.spring), (&plan.goals, pieces.lamp_tree), (&plan.stumps, pieces.stump)];
        let things: Vec<_> =
            things.iter().flat_map(|&(tiles, sprite)| tiles.iter().map(move |&at| (at, sprite, is_lit(at)))).collect();
        for (at, sprite, lit) in things {
            self.brush
                .canvas
                .stand(Quad::sprite(sprite.frame(lit.into()), feet(at) + vec2(0.0, 5.0)), feet(at).y - 4.0);
            if lit {
                self.shine(feet(at) - CHEST, 76.0, if sprite == pieces.spring { WATER } else { GOLD });
            } else if self.open {
                self.brush.light(
                    feet(at) - vec2(0.0, sprite.size.y / 3.0),
                    12.0 + sprite.size.y * 0.7,
                    SPRINGLIGHT.faded(0.8),
                );
            }
        }
        if !self.begun {
            return;
        }
        let reach = (self.content.feel.link_reach + 2.0) * TILE;
        board.sources().for_each(|source| self.brush.light(feet(source), reach, SPRINGLIGHT.faded(0.6)));
        for (&[from, to], live) in
            board.links.iter().map(|link| (link, true)).chain(board.trail.iter().map(|link| (link, false)))
        {
            self.link(feet(from) - CHEST, feet(to) - CHEST, if live && self.open { 1.0 } else { 0.4 });
        }
        if self.open {
            self.reaches(board);
        }
    }

    fn link(&mut self, from: Vec2, to: Vec2, strength: f32) {
        self.brush.shaft(Layer::Floor, from, to, 14.0, WATER.faded(0.5 * strength));
        self.brush.canvas.add(Layer::Floor, Quad::line(from, to, 2.0, SPRINGLIGHT.faded(strength)));
        let count = (from.distance(to) / 30.0).ceil() as u32;
        for bead in 0..count {
            let share = (bead as f32 + (self.brush.seconds * 1.4).fract()) / count as f32;
            self.brush.particle(self.brush.shapes.sparkle.frame(3), from.lerp(to, share), CREAM.faded(strength));
            self.brush.light(from.lerp(to, bead as f32 / count as f32), 52.0, SPRINGLIGHT.faded(0.6 + 0.35 * strength));
        }
    }

    /// Dots to every stump that the light could go on to, and a mark on each friend whom it has not reached.
    fn reaches(&mut self, board: &Beacons) {
        let plan = &board.plan;
        let friends =
            board.beacons.iter().filter(|beacon| board.is_lit(beacon.at)).map(|beacon| (Some(beacon.who), beacon.at));
        for (who, from) in friends.chain([(None, plan.springs[board.spring])]) {
            let room = 1 + usize::from(who.is_some() && who == plan.forks);
            if board.links.iter().filter(|link| link[0] == from).count() >= room {
                continue;
            }
            let free = plan.stumps.iter().filter(|&&stump| board.beacons.iter().all(|beacon| beacon.at != stump));
            for &stump in free.filter(|&&stump| board.carries(self.content, self.ground, who, from, stump)) {
                self.brush.dotted(Layer::Danger, feet(from) - CHEST / 2.0, feet(stump) - CHEST / 4.0, WATER.faded(0.7));
                self.beckon(feet(stump) + vec2(0.0, 3.0), WATER);
            }
        }
        for beacon in board.beacons.iter().filter(|beacon| !board.is_lit(beacon.at)) {
            self.brush.shine(Layer::Top, self.art.emotes[6], feet(beacon.at) - vec2(0.0, 32.0), Color::WHITE);
        }
        let unlit = plan.goals.iter().filter(|&&goal| !board.is_lit(goal));
        for &end in plan.springs.get(board.spring + 1).map_or(unlit.collect(), |next| vec![next]) {
            self.beckon(feet(end) + vec2(0.0, 3.0), GOLD);
            self.point_to(feet(end), self.brush.shapes.wisp);
        }
    }

    pub(super) fn circle(&mut self, board: &Circle) {
        if !self.open {
            return;
        }
        let (plan, center) = (&board.plan, feet(board.plan.centre));
        let share = board.done.len() as f32 / plan.crew.len().max(1) as f32;
        for (who, place) in board.left() {
            let (at, light) = (feet(place), self.art.light(who));
            match plan.style {
                Style::Ring => self.beckon(at, GOLD),
                Style::Carry => self.wisp(at - vec2(0.0, 34.0 + self.bob(at)), light),
                Style::Gather => {
                    let call = (self.brush.seconds * 0.4 + at.x * 0.01).fract();
                    self.brush.circle(Layer::Danger, at, vec2(34.0, 24.0) * call, 1.0, light.faded(1.0 - call));
                    self.point_to(at, self.art.head(who));
                }
            }
        }
        match plan.style {
            Style::Gather if share >= 1.0 => {
                self.beckon(center, GOLD);
                self.want(center - vec2(0.0, 10.0), self.brush.shapes.note.frame(2));
                self.pips(center + vec2(0.0, 10.0), board.hums.into(), plan.count.into(), GOLD);
                self.point_to(center, self.art.emotes[0]);
            }
            Style::Gather => {}
            Style::Ring => {
                for &(who, at) in &board.done {
                    self.brush.stream(feet(at) - CHEST, center - CHEST, 3, self.art.light(who));
                }
                self.shine(center - CHEST, 40.0 + 110.0 * share, LAMPLIGHT);
            }
            Style::Carry => {
                for (&(who, _), index) in board.done.iter().rev().take(board.carrying.into()).zip(0..) {
                    let orbit = Vec2::from_angle(self.brush.seconds * 2.0 + index as f32 * 1.9) * vec2(15.0, 5.0);
                    self.wisp(self.player - vec2(0.0, 32.0) + orbit, self.art.light(who));
                }
                if board.carrying > 0 {
                    self.beckon(center, GOLD);
                }
                self.dial(center - vec2(0.0, 4.0), 20.0, share);
            }
        }
    }
}
