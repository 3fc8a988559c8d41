//! The ground and the walls, made from the stage's map and a hash of each place.

use std::collections::HashMap;

use madang_core::{Vec2, vec2};
use madang_stage::{Atlas, Canvas, Dice, Layer, Quad, Sprite};
use survivors_rules::Content;
use survivors_rules::content::{Id, Map, StageId};

use super::{Picture, UNITS_PER_PIXEL, px};
use crate::palette::INK;

const TILE: f32 = 16.0;
const DECAL_PERCENT: u32 = 9;
const PLAIN_PERCENT: u32 = 70;
const PATCH_TILES: f32 = 6.0;

/// What may cover a tile's corner, as bits, lowest first.
const COVERS: [&str; 3] = ["patch", "path", "water"];

pub struct Ground {
    base: Sprite,
    /// Each cover's corner set and its variants for a whole tile.
    covers: Vec<(Sprite, Sprite)>,
    bridge: Option<Sprite>,
    decals: Sprite,
    wall: Sprite,
    side_wall: Sprite,
    /// Worked out as they first come into view, since a parade's arena is vast.
    corners: HashMap<(i32, i32), u8>,
}

impl Ground {
    pub fn new(content: &Content, stage: StageId, atlas: &Atlas) -> Self {
        let name = content[stage].scenery.id.name(content);
        let wet = content.map(stage).is_some_and(|map| map.shallows.is_some());
        let cover =
            |cover| (atlas.get(&format!("ground.{name}.{cover}")), atlas.get(&format!("ground.{name}.{cover}.fill")));
        Self {
            base: atlas.get(&format!("ground.{name}.base")),
            covers: COVERS[..2 + usize::from(wet)].iter().map(cover).collect(),
            bridge: wet.then(|| atlas.get(&format!("ground.{name}.bridge"))),
            decals: atlas.get(&format!("decal.{name}")),
            wall: atlas.get(&format!("wall.{name}")),
            side_wall: atlas.get(&format!("wall.{name}.side")),
            corners: HashMap::new(),
        }
    }

    pub fn draw(&mut self, picture: &mut Picture<'_>) {
        let Some(map) = picture.content.map(picture.run.stage) else { return };
        let canvas = &mut *picture.canvas;
        let first = (canvas.corner() / TILE).floor().as_ivec2() - 1;
        let last = ((canvas.corner() + canvas.size()) / TILE).floor().as_ivec2();
        let mut row_of = |y| -> Vec<u8> {
            (first.x..=last.x + 1)
                .map(|x| *self.corners.entry((x, y)).or_insert_with(|| covers_at(map, x, y)))
                .collect()
        };
        let rows: Vec<Vec<u8>> = (first.y..=last.y + 1).map(&mut row_of).collect();
        for (pair, y) in rows.windows(2).zip(first.y..) {
            for ((above, below), x) in pair[0].windows(2).zip(pair[1].windows(2)).zip(first.x..) {
                self.tile(canvas, x, y, [above[0], above[1], below[0], below[1]]);
            }
        }
        self.bridges(canvas, map);
        self.walls(canvas, px(picture.run.arena).round());
    }

    fn tile(&self, canvas: &mut Canvas, x: i32, y: i32, corners: [u8; 4]) {
        let at = vec2(x as f32, y as f32) * TILE;
        let luck = Dice::of_cell(x, y, 0);
        let half = u32::from(self.base.frames / 2).max(1);
        let variant = (luck >> 8) % half + if luck % 100 < PLAIN_PERCENT { 0 } else { half };
        canvas.add(Layer::Ground, Quad::sprite(self.base.frame(variant), at));
        for (bit, &(edges, fill)) in self.covers.iter().enumerate() {
            match (0..4).map(|corner| u32::from(corners[corner] >> bit & 1) << corner).sum() {
                0 => {}
                15 => canvas.add(Layer::Ground, Quad::sprite(fill.frame(luck >> 12), at)),
                mask => canvas.add(Layer::Ground, Quad::sprite(edges.frame(mask), at)),
            }
        }
        let luck = Dice::of_cell(x, y, 1);
        if luck % 100 < DECAL_PERCENT && corners.iter().all(|&covers| covers <= 1) {
            // Up and to the left, onto tiles that are already drawn.
            let off_grid = vec2((luck >> 8 & 7) as f32, (luck >> 11 & 7) as f32);
            canvas.add(Layer::Ground, Quad::sprite(self.decals.frame(luck >> 16), at - off_grid));
        }
    }

    fn bridges(&self, canvas: &mut Canvas, map: &Map) {
        let (Some(deck), Some(shallows)) = (self.bridge, &map.shallows) else { return };
        for bridge in &shallows.bridges {
            let (corner, size) = (px(bridge.min()).round(), px(bridge.max() - bridge.min()).round());
            if !canvas.shows(corner + size / 2.0, size.max_element()) {
                continue;
            }
            canvas.add(Layer::Ground, Quad::rectangle(corner - 1.0, size + vec2(2.0, 5.0), INK.faded(0.7)));
            let tiles = (size / TILE).ceil().as_uvec2();
            for (x, y) in (0..tiles.y).flat_map(|y| (0..tiles.x).map(move |x| (x, y))) {
                let offset = vec2(x as f32, y as f32) * TILE;
                let shown = (size - offset).min(Vec2::splat(TILE));
                let plank = deck.frame(Dice::of_cell(x as i32, y as i32, 2));
                // The planks are drawn for an east-west crossing; this turn and mirror swaps x and y.
                let quad = match size.x >= size.y {
                    true => Quad::sprite(plank.part(Vec2::ZERO, shown), corner + offset),
                    false => Quad::sprite(plank.part(Vec2::ZERO, vec2(shown.y, shown.x)), corner + offset)
                        .facing(Vec2::Y)
                        .scaled(vec2(1.0, -1.0)),
                };
                canvas.add(Layer::Ground, quad);
            }
        }
    }

    fn walls(&self, canvas: &mut Canvas, side: f32) {
        const FAR: f32 = 1000.0;
        let outside = INK.faded(0.55);
        for (corner, size) in [
            (vec2(-FAR, -FAR), vec2(side + 2.0 * FAR, FAR - TILE)),
            (vec2(-FAR, side + TILE), vec2(side + 2.0 * FAR, FAR)),
            (vec2(-FAR, -TILE), vec2(FAR - 8.0, side + 2.0 * TILE)),
            (vec2(side + 8.0, -TILE), vec2(FAR, side + 2.0 * TILE)),
        ] {
            canvas.add(Layer::Ground, Quad::rectangle(corner, size, outside));
        }
        let along = |length: f32, from: f32, shown: f32| {
            let length = length.max(1.0);
            let pieces = ((from / length).floor().max(0.0) as u32..).map(move |index| index as f32 * length);
            pieces.take_while(move |&start| start < side.min(from + shown)).map(move |start| start.min(side - length))
        };
        for y in along(self.side_wall.size.y, canvas.corner().y, canvas.size().y) {
            for x in [3.0 - self.side_wall.size.x, side] {
                canvas.add(Layer::Ground, Quad::sprite(self.side_wall, vec2(x, y)));
            }
        }
        for x in along(self.wall.size.x, canvas.corner().x, canvas.size().x) {
            for y in [5.0 - self.wall.size.y, side - 2.0] {
                canvas.add(Layer::Ground, Quad::sprite(self.wall, vec2(x, y)));
            }
        }
    }
}

/// The bits of `COVERS` at a tile's corner.
fn covers_at(map: &Map, x: i32, y: i32) -> u8 {
    let cell = vec2(x as f32, y as f32);
    let point = (cell * TILE * UNITS_PER_PIXEL).rem_euclid(Vec2::splat(map.size));
    let patch = noise(cell / PATCH_TILES, 3) > 0.58;
    // A path's edge wanders, or its corner tiles would repeat in plain sight.
    let wander = (noise(cell / 2.5, 4) - 0.5) * TILE * 2.0;
    let path = map.paths.iter().any(|path| {
        path.points
            .windows(2)
            .any(|leg| distance_to_leg(point, leg[0].into(), leg[1].into()) < path.width / 2.0 + wander)
    });
    let shore = point + (vec2(noise(cell / 2.0, 5), noise(cell / 2.0, 6)) - 0.5) * TILE * 1.5;
    let water = map.shallows.iter().flat_map(|shallows| &shallows.water).any(|water| water.contains(shore));
    u8::from(patch) | u8::from(path) << 1 | u8::from(water) << 2
}

fn distance_to_leg(point: Vec2, from: Vec2, to: Vec2) -> f32 {
    let share = (point - from).dot(to - from) / from.distance_squared(to).max(1.0);
    point.distance(from.lerp(to, share.clamp(0.0, 1.0)))
}

/// Smooth value noise from 0 to 1.
fn noise(at: Vec2, salt: u32) -> f32 {
    let (cell, within) = (at.floor().as_ivec2(), at - at.floor());
    let value = |x, y| Dice::of_cell(cell.x + x, cell.y + y, salt) as f32 / u32::MAX as f32;
    let eased = within * within * (3.0 - 2.0 * within);
    let row = |y| value(0, y) + (value(1, y) - value(0, y)) * eased.x;
    row(0) + (row(1) - row(0)) * eased.y
}
