//! Act 1: beams, the plants that lead them, and what they light.

use eden_rules::Area;
use eden_rules::boards::beams::{Beams, Plant, Ray, TargetKind};
use madang_core::{Vec2, vec2};
use madang_stage::{Color, Layer, Quad};

use super::Table;
use crate::effects::colors::{CREAM, DAWN, DEEP_GOLD, GOLD, LAMPLIGHT, SILVER};
use crate::world::{TILE, feet};

/// A beam runs this far above the plants' feet, through their heads.
const HEIGHT: Vec2 = vec2(0.0, 11.0);

impl Table<'_, '_> {
    pub(super) fn beams(&mut self, board: &Beams) {
        let pieces = &self.art.pieces;
        self.brush.stand(pieces.source.frame(self.begun.into()), feet(board.plan.source));
        if self.begun {
            self.brush.light(feet(board.plan.source), 44.0, LAMPLIGHT);
        }
        for target in &board.plan.targets {
            let (lit, at) = (board.lit.contains(&target.at), feet(target.at));
            let sprite = match target.kind {
                TargetKind::Bed | TargetKind::Seedling => pieces.bed,
                TargetKind::Pool => pieces.pool,
                TargetKind::House | TargetKind::Gate => pieces.lamp,
            };
            self.brush.stand(sprite.frame(lit.into()), at);
            if lit {
                self.shine(at - HEIGHT, 56.0, GOLD);
                self.kindled.push(at);
            } else if self.open {
                self.beckon(at, GOLD);
                if target.kind == TargetKind::Seedling {
                    self.want(at - vec2(0.0, 14.0), pieces.gourd.frame(1).part(vec2(0.0, 3.0), vec2(21.0, 18.0)));
                }
            }
        }
        if self.open {
            self.grid(board.area);
            if let Some(shy) = board.plan.shy {
                self.outline(Area::around(shy, 1), if board.shrinking { Color::hex(0xf8a070) } else { SILVER });
                if board.shrinking {
                    self.brush.shine(Layer::Top, self.art.emotes[4], feet(shy) - vec2(0.0, 30.0), Color::WHITE);
                }
            }
        }
        if self.begun {
            board.rays.iter().for_each(|ray| self.ray(ray));
        }
        for planted in &board.plants {
            let lit = board.rays.iter().any(|ray| !ray.stopped && ray.from.step(ray.dir) == planted.at);
            let sprite = match planted.plant {
                Plant::Mirror => pieces.mirror.frame(u32::from(planted.turned) + 2 * u32::from(lit)),
                Plant::Reed => pieces.reed.frame(lit.into()),
                Plant::Gourd => pieces.gourd.frame(lit.into()),
                Plant::Bellflower => pieces.bellflower.frame(lit.into()),
            };
            self.piece(sprite, planted.at);
            self.brush.light(feet(planted.at) - HEIGHT, 26.0, LAMPLIGHT.faded(0.85));
        }
        for &gourd in &board.glows {
            let reach = self.content.feel.glow_tiles;
            self.shine(feet(gourd) - HEIGHT, (f32::from(reach) + 1.6) * TILE, DEEP_GOLD);
            if self.open {
                self.outline(Area::around(gourd, reach.into()), GOLD);
            }
        }
    }

    fn ray(&mut self, ray: &Ray) {
        let from = feet(ray.from) - HEIGHT;
        if !self.brush.canvas.shows(from, 2.0 * TILE) {
            return;
        }
        let way = ray.dir.vector() * if ray.stopped { TILE * 0.6 } else { TILE };
        let left = 1.0 - f32::from(ray.faded) / f32::from(self.content.feel.haze_tiles.saturating_add(2));
        let strength = left * if self.open { 1.0 } else { 0.45 };
        // The haze is drawn over the floor, and must not hide how a beam thins in it.
        let layer = if ray.faded > 0 { Layer::Effects } else { Layer::Floor };
        for (width, color) in [(10.0, DEEP_GOLD.faded(0.16)), (6.0, DEEP_GOLD.faded(0.4)), (2.0, CREAM)] {
            let width = ((width * left / 2.0).round() * 2.0).max(2.0);
            self.brush.canvas.add(layer, Quad::line(from, from + way, width, color.faded(strength)));
        }
        self.brush.light(from + way / 2.0, 34.0, DAWN.mix(CREAM, 0.5).faded(strength));
        let along = (self.brush.seconds * 1.6).fract();
        if ray.stopped {
            self.brush.sparkle(from + way, along, GOLD);
        } else if self.open {
            let chevron = Quad::sprite(self.brush.shapes.chevron, from + way * along).facing(way);
            self.brush.canvas.add(layer, chevron.tinted(CREAM.faded(strength * 0.7)).unlit());
        }
    }
}
