//! Act 5: who sees what. A watch point is an eye, shut until someone looks its way.

use eden_rules::boards::watch::{SETTLING_TICKS, Stand, Watch};
use eden_rules::content::GARDENER;
use eden_rules::{Area, Dir, Tile};
use madang_core::{Vec2, vec2};
use madang_stage::{Color, Layer, Quad};

use super::Table;
use crate::effects::colors::{CRYSTAL, GOLD, LAMPLIGHT, STILL};
use crate::world::{TILE, feet};

impl Table<'_, '_> {
    pub(super) fn watch(&mut self, board: &Watch) {
        let (pieces, plan) = (&self.art.pieces, &board.plan);
        for &post in &plan.posts {
            self.brush.canvas.add(Layer::Floor, Quad::sprite(pieces.post, feet(post) + vec2(0.0, 4.0)));
        }
        if let (Some(sides), Some(shut)) = (plan.gate, board.gate()) {
            for side in sides {
                let gate = Quad::sprite(pieces.gate, feet(side));
                self.brush.canvas.add(Layer::Actors, gate.faded(if side == shut { 1.0 } else { 0.25 }));
            }
        }
        if !self.open {
            // A flag stays wherever a friend stood.
            for (&(_, stand), index) in board.watchers.iter().zip(0..).filter(|(watcher, _)| watcher.0 != GARDENER) {
                self.flag(feet(stand.at), index);
            }
            return;
        }
        for &(who, stand) in &board.watchers {
            self.cone(board, stand, self.art.light(who).mix(GOLD, 0.45));
            if plan.mutual {
                let eye = pieces.eye.frame(board.seen.contains(&stand.at).into());
                self.brush.shine(Layer::Top, eye, feet(stand.at) - vec2(0.0, 38.0), Color::WHITE);
            }
        }
        for &point in &plan.points {
            let (seen, at) = (board.seen.contains(&point), feet(point));
            let eye = at - vec2(0.0, 14.0 + if seen { 0.0 } else { self.bob(at) });
            self.brush.shine(Layer::Danger, pieces.eye.frame(seen.into()), eye, Color::WHITE);
            if seen { self.shine(eye, 36.0, STILL) } else { self.beckon(at, Color::hex(0xf8b878)) }
        }
        if board.watchers.iter().all(|(who, _)| *who != GARDENER) {
            self.outline(Area::around(plan.at, 1), GOLD);
        }
        if board.watchers.iter().filter(|(who, _)| *who != GARDENER).count() < plan.crew.len() {
            let free = plan.posts.iter().filter(|&&post| board.watchers.iter().all(|(_, stand)| stand.at != post));
            free.for_each(|&post| self.beckon(feet(post) + vec2(0.0, 2.0), CRYSTAL));
        }
        if board.held > 0 {
            self.dial(feet(plan.at) - vec2(0.0, 6.0), 22.0, f32::from(board.held) / f32::from(SETTLING_TICKS));
        }
    }

    fn cone(&mut self, board: &Watch, stand: Stand, color: Color) {
        let tiles: Vec<Tile> = board.cone(self.content, self.ground, stand).collect();
        for &tile in &tiles {
            let (center, near) =
                (tile.centre() * TILE, 1.0 - tile.distance(stand.at) / (self.content.feel.cone_reach * 1.6));
            self.brush
                .canvas
                .add(Layer::Ground, Quad::rectangle(center - TILE / 2.0, Vec2::splat(TILE), color.faded(0.42 * near)));
            for side in Dir::ALL.into_iter().filter(|&side| !tiles.contains(&tile.step(side))) {
                let size = side.vector().perp().abs() * (TILE - 1.0) + 1.0;
                let edge = center + side.vector() * (TILE - 1.0) / 2.0 - size / 2.0;
                self.brush.canvas.add(Layer::Floor, Quad::rectangle(edge, size, color.faded(0.75)));
            }
            if (tile.x + tile.y) % 2 == 0 {
                self.brush.light(center, 52.0, LAMPLIGHT);
            }
        }
        let (way, chevron) = (stand.facing.vector(), self.brush.shapes.chevron);
        let arrow = Quad::sprite(chevron, stand.at.centre() * TILE + way * (19.0 + self.bob(Vec2::ZERO))).facing(way);
        self.brush.canvas.add(Layer::Danger, arrow.tinted(color).unlit());
    }

    pub(in crate::world) fn flag(&mut self, at: Vec2, index: u32) {
        let flutter = (self.brush.seconds * 4.0) as u32 + index;
        self.brush.stand(self.art.pieces.flag.frame(index % 3 * 4 + flutter % 4), at);
    }
}
