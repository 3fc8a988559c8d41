//! Act 3: what each door wants and gives, the thing in the player's hands, and the mural.

use eden_rules::boards::gifts::Gifts;
use eden_rules::boards::mural::{Mural, WIDTH};
use eden_rules::content::Good;
use madang_core::{Vec2, vec2};
use madang_stage::{Color, Layer, Quad};

use super::Table;
use crate::effects::colors::{AMBER, CREAM, GOLD, LAMPLIGHT, PIGMENTS, ROSE, SHADE, SILVER};
use crate::world::feet;
use crate::world::plan::feet_of;

const OVERHEAD: Vec2 = vec2(0.0, 34.0);

impl Table<'_, '_> {
    pub(super) fn gifts(&mut self, board: &Gifts) {
        let Some(chain) = board.chain().filter(|_| self.open) else { return };
        let doors: Vec<_> = board.plan.doors(self.content).collect();
        let place = |whom| doors.iter().find(|door| door.0 == whom).map_or(Vec2::ZERO, |door| feet(door.1));
        for pair in board.path.windows(2) {
            self.brush.dotted(Layer::Floor, place(pair[0]), place(pair[1]), GOLD.faded(0.8));
        }
        let goal = if board.carried == Some(Good::Dish) { chain.from } else { chain.to };
        for &(who, tile, door) in &doors {
            let (at, gives) = (feet(tile), self.art.good(door.gives));
            let head = at - OVERHEAD;
            if board.carried.is_none() && who == chain.from {
                self.beckon(at, GOLD);
                self.want(head, gives);
                self.point_to(at, gives);
                continue;
            }
            let spent = board.path.contains(&who) && who != goal;
            let wanted = |good| board.carried == Some(good) && !spent;
            let keen = door.accepts.into_iter().any(wanted) || board.carried == Some(Good::Dish) && who == goal;
            let head = head - vec2(0.0, if keen { self.bob(at) + 2.0 } else { 0.0 });
            let tint = Color::WHITE.faded(if keen {
                1.0
            } else if spent {
                0.35
            } else {
                0.85
            });
            self.brush.shine(Layer::Danger, self.art.wide_bubble, head, tint);
            for (good, across) in door.accepts.into_iter().zip([-9.0, 9.0]) {
                self.brush.shine(Layer::Danger, self.art.good(good), head + vec2(across, -12.0), tint);
            }
            self.brush.shine(Layer::Danger, self.brush.shapes.chevron, head + vec2(25.0, -12.0), tint);
            self.brush.shine(Layer::Danger, gives, head + vec2(37.0, -12.0), tint);
            if keen {
                self.beckon(at, GOLD);
            }
            if who == goal {
                self.brush.shine(Layer::Top, self.brush.shapes.heart, head - vec2(0.0, 35.0), ROSE);
                self.pips(head - vec2(0.0, 27.0), board.path.len().saturating_sub(1), chain.length.into(), ROSE);
                if board.carried.is_some() {
                    self.point_to(at, self.art.emotes[5]);
                }
            }
        }
        if let Some(good) = board.carried {
            self.carry(board, good);
        }
    }

    fn carry(&mut self, board: &Gifts, good: Good) {
        let at = self.player - vec2(0.0, 39.0);
        self.brush.shine(Layer::Top, self.art.good(good), at, if board.is_cold() { SILVER } else { Color::WHITE });
        if !good.is_warm() {
            return;
        }
        let warmth = f32::from(board.warmth) / f32::from(self.content.feel.warm_ticks);
        self.brush.steam(at - vec2(0.0, 4.0), CREAM.faded(warmth * 2.0));
        self.brush.canvas.add(Layer::Top, Quad::rectangle(at + vec2(-9.0, 8.0), vec2(18.0, 4.0), SHADE));
        self.brush
            .canvas
            .add(Layer::Top, Quad::rectangle(at + vec2(-8.0, 9.0), vec2(16.0 * warmth, 2.0), AMBER.mix(GOLD, warmth)));
        if board.is_cold() {
            self.brush.dust_fall(at - vec2(0.0, 12.0), 4, 9.0, SILVER);
        }
    }

    pub(super) fn mural(&mut self, board: &Mural) {
        if self.open {
            self.grid(board.plan.bed());
            self.outline(board.plan.bed(), CREAM);
            self.brush.light(feet(board.plan.corner.shifted(6, 3)), 230.0, LAMPLIGHT);
            let (laid, head) = (board.cells.iter().flatten().count(), feet(board.plan.easel) - OVERHEAD);
            if board.is_enough() {
                self.beckon(feet(board.plan.easel), GOLD);
                self.brush.shine(Layer::Top, self.art.emotes[2], head, Color::WHITE);
            } else {
                self.pips(head - vec2(0.0, 4.0), laid, board.plan.petals.into(), ROSE);
            }
        }
        for (tile, pigment) in board.plan.bed().tiles().zip(&board.cells) {
            if let Some(pigment) = *pigment {
                self.brush
                    .canvas
                    .add(Layer::Floor, Quad::sprite(self.art.pieces.petal.frame(pigment.into()), feet(tile)));
            }
        }
        self.paint_walls(board);
    }

    /// Every mural wall of this map shows the player's picture.
    pub(in crate::world) fn paint_walls(&mut self, board: &Mural) {
        const CELL: f32 = 8.0;
        for wall in self.ground.props.iter().filter(|prop| prop.id == "mural_wall").map(feet_of) {
            let corner = wall - vec2(f32::from(WIDTH) * CELL / 2.0, 57.0);
            if board.shown {
                self.brush.canvas.stand(Quad::sprite(self.art.pieces.mural, wall), wall.y);
                self.brush.light(wall - vec2(0.0, 30.0), 100.0, LAMPLIGHT);
            }
            for (pigment, cell) in board.cells.iter().zip(0..) {
                let Some(pigment) = *pigment else { continue };
                let at = corner + (vec2((cell % WIDTH).into(), (cell / WIDTH).into()) + 0.5) * CELL;
                let daub = Quad::sprite(self.art.pieces.daub.frame(pigment.into()), at);
                self.brush.canvas.stand(daub.tinted(PIGMENTS[usize::from(pigment) % PIGMENTS.len()]), wall.y);
            }
        }
    }
}
