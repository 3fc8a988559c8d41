//! Act 6: the boat, each rower's pull, the currents, and the dotted wake that all of them add up to.

use eden_rules::boards::boat::{BUOY_REACH, Boat};
use eden_rules::tile;
use madang_core::{Vec2, vec2};
use madang_stage::motion::arch;
use madang_stage::{Color, Layer, Paint, Quad};

use super::Table;
use crate::effects::colors::{CREAM, GOLD, LAMPLIGHT, NIGHT, ROSE, SONG, WATER};
use crate::effects::smooth;
use crate::world::{TILE, feet, standing};

impl Table<'_, '_> {
    pub(super) fn boat(&mut self, board: &Boat) {
        let (pieces, benches) = (&self.art.pieces, board.plan.benches());
        let bow = board.bow * TILE + vec2(0.0, 2.0);
        let stern = bow - vec2(benches as f32 * TILE, 0.0);
        if self.open {
            self.currents(board);
            self.course(board, bow);
        }
        let waists = (0..benches).map(|bench| (pieces.waist, stern + vec2(bench as f32 * TILE, 0.0)));
        for (sprite, at) in waists.chain([(pieces.stern, stern - vec2(pieces.stern.size.x, 0.0)), (pieces.bow, bow)]) {
            self.brush.canvas.add(Layer::Floor, Quad::sprite(sprite, at));
        }
        self.shine(bow + vec2(43.0, -25.0), 60.0, GOLD);
        if !self.open {
            return;
        }
        let stroke =
            board.stroke.map(|(_, left)| (1.0 - f32::from(left) / f32::from(self.content.feel.stroke_ticks)).max(0.0));
        for (seat, who) in board.seats.iter().enumerate() {
            let (at, outward) = (standing(board.place(seat)), if seat % 2 == 0 { -1.0 } else { 1.0 });
            self.brush.light(at, 44.0, LAMPLIGHT);
            let Some(person) = who.and_then(|who| self.content.person(who)) else {
                self.beckon(at, GOLD);
                continue;
            };
            let swing = stroke.map_or(0.0, |share| (smooth(share * 1.5) - smooth(share * 3.0 - 2.0)) * 1.1);
            let (pivot, way) = (vec2(at.x + 4.0, bow.y + outward * 18.0), vec2(0.55 - swing, outward).normalize());
            let reach = if outward < 0.0 { 1.2 } else { 1.0 };
            self.brush.canvas.add(Layer::Floor, Quad::sprite(pieces.oar, pivot).scaled(vec2(reach, 1.0)).facing(way));
            if let Some(share) = stroke {
                self.brush.circle(
                    Layer::Ground,
                    pivot + way * 26.0,
                    vec2(12.0, 7.0) * share,
                    1.0,
                    SONG.faded(1.0 - share),
                );
            } else if !board.afloat {
                self.pips(vec2(at.x, bow.y + outward * 46.0 + 2.0), person.pull.into(), person.pull.into(), GOLD);
            }
        }
        for bench in 0..benches {
            let at = stern + vec2((bench as f32 + 0.5) * TILE, -42.0);
            if board.is_duet(self.content, bench) {
                self.brush.shine(Layer::Top, self.brush.shapes.heart, at - vec2(0.0, 10.0 + self.bob(at)), ROSE);
            }
            if board.answered.contains(&bench) {
                self.brush.glow(at + vec2(0.0, 32.0), 36.0, GOLD.faded(0.4));
                self.wisp(at - vec2(0.0, 22.0), GOLD);
            }
        }
        if !board.afloat && !board.seats.contains(&None) {
            self.beckon(feet(board.plan.mooring()), GOLD);
        }
        if board.is_becalmed() && board.plan.calm {
            let dark = 1.0 - board.answered.len() as f32 / benches as f32;
            self.brush.canvas.wash(Layer::Ground, Paint::Solid, NIGHT.faded(0.8 * dark));
        }
    }

    fn currents(&mut self, board: &Boat) {
        let [north, south] = board.plan.banks;
        for current in &board.plan.currents {
            let (way, push) = (vec2(0.0, current.push.signum().into()), f32::from(current.push.unsigned_abs()));
            let spots = (current.from..=current.to).flat_map(|x| (north..=south).map(move |y| tile(x, y)));
            for spot in
                spots.filter(|spot| spot.x % 2 == 0 && (spot.y + spot.x / 2) % 2 == 0 && !self.ground.is_clear(*spot))
            {
                let life = (self.brush.seconds * (0.3 + 0.06 * push) + f32::from(spot.x) * 0.31).fract();
                for arrow in 0..current.push.unsigned_abs().div_ceil(2).min(4) {
                    let at = spot.centre() * TILE + way * ((life - 0.5) * 36.0 + f32::from(arrow) * 4.0);
                    let quad = Quad::sprite(self.brush.shapes.chevron, at).facing(way);
                    self.brush.canvas.add(Layer::Ground, quad.tinted(WATER.faded(arch(life) * 0.75)).unlit());
                }
            }
        }
    }

    /// The buoys' gates, and where the bow will go with no call to a side.
    fn course(&mut self, board: &Boat, bow: Vec2) {
        for (buoy, index) in board.plan.buoys.iter().zip(0..) {
            let (at, half) = (buoy.centre() * TILE, vec2(0.0, BUOY_REACH * TILE + 6.0));
            let color = if index == board.passed { GOLD } else { WATER.faded(0.5) };
            if index >= board.passed {
                self.brush.shaft(Layer::Ground, at + half, at - half, 14.0, color.faded(0.45));
                for side in [-half, half] {
                    self.brush.canvas.add(Layer::Floor, Quad::sprite(self.art.pieces.buoy, at + side + vec2(0.0, 4.0)));
                }
                self.shine(at, 54.0, color);
            }
        }
        let mut from = bow;
        for (next, index) in board.wake(self.content).take(40).zip(0..) {
            let to = next * TILE + vec2(0.0, 2.0);
            self.brush.dotted(Layer::Floor, from, to, CREAM.mix(Color::WHITE, 0.2).faded(1.0 - index as f32 / 44.0));
            from = to;
        }
    }
}
