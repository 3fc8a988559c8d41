//! The ground of a map, laid once as quads. Edges are corner tiles, half a tile off the map's grid.

use eden_rules::map::Terrain;
use madang_core::{Vec2, vec2};
use madang_stage::{Atlas, Canvas, Color, Dice, Layer, Quad, Sprite};

use super::TILE;
use super::climate::Climate;
use super::plan::Plan;
use crate::effects::colors::SHADE;

/// Tiles that are laid beyond the map's edge, for a camera that must frame a great lion there.
pub const MARGIN: i32 = 6;

/// Sixteen corner tiles, and the tiles for the inside.
struct Corners {
    edges: Sprite,
    fill: Option<Sprite>,
}

impl Corners {
    fn new(atlas: &Atlas, name: &str) -> Self {
        Self { edges: atlas.get(name), fill: atlas.find(&format!("{name}.fill")) }
    }

    /// The tile whose middle is the top left corner of the map's tile (x, y).
    fn at(&self, x: i32, y: i32, covers: impl Fn(i32, i32) -> bool) -> Option<Quad> {
        let corners = [(x - 1, y - 1), (x, y - 1), (x - 1, y), (x, y)];
        let mask = corners.into_iter().zip(0..).map(|((x, y), bit)| u32::from(covers(x, y)) << bit).sum();
        let variant = Dice::of_cell(x, y, 1);
        let sprite = match (mask, self.fill) {
            (0, _) => return None,
            (15, Some(fill)) => fill.frame(variant),
            _ => self.edges.frame(mask + 16 * (variant % 2)),
        };
        Some(Quad::sprite(sprite, corner(x, y) - TILE / 2.0))
    }
}

/// The sprites of one region's ground.
pub struct Grounds {
    grass: Sprite,
    tuft: Sprite,
    floor: Sprite,
    planks: Sprite,
    plank_edge: Sprite,
    stairs: Sprite,
    pixel: Sprite,
    patch: Corners,
    soil: Corners,
    path: Corners,
    stone: Corners,
    water: Corners,
    cliff: Corners,
    top: Corners,
}

impl Grounds {
    pub fn new(atlas: &Atlas, climate: &Climate) -> Self {
        let own = |kind: &str| format!("ground.{}.{kind}", climate.art);
        Self {
            grass: atlas.get(&own("grass")),
            tuft: atlas.get(&own("tuft")),
            floor: atlas.get("ground.floor"),
            planks: atlas.get("ground.planks"),
            plank_edge: atlas.get("ground.planks.edge"),
            stairs: atlas.get("ground.stairs"),
            pixel: atlas.get("fx.pixel"),
            patch: Corners::new(atlas, "ground.patch"),
            soil: Corners::new(atlas, "ground.soil"),
            path: Corners::new(atlas, &own("path")),
            stone: Corners::new(atlas, &own("stone")),
            water: Corners::new(atlas, &own("water")),
            cliff: Corners::new(atlas, &own("cliff")),
            top: Corners::new(atlas, &own("top")),
        }
    }

    fn blended(&self, plan: &Plan, climate: &Climate, x: i32, y: i32, quads: &mut Vec<Quad>) {
        let is = |kinds: &'static [Terrain]| move |x, y| kinds.contains(&plan.at(x, y));
        let mut patch = |color: Color, covers: &dyn Fn(i32, i32) -> bool| {
            quads.extend(self.patch.at(x, y, covers).map(|quad| quad.tinted(color)));
        };
        let [dark, light] = climate.patches;
        patch(dark, &|x, y| noise(x, y, 2) > 0.6 || is(&[Terrain::Meadow, Terrain::Thicket])(x, y));
        patch(light, &|x, y| noise(x, y, 3) > 0.6);
        patch(SHADE.faded(0.4), &is(&[Terrain::Thicket]));

        quads.extend(self.path.at(x, y, is(&[Terrain::Path])));
        quads.extend(self.soil.at(x, y, is(&[Terrain::Soil])));
        quads.extend(self.stone.at(x, y, is(&[Terrain::Stone])));
        quads.extend(self.water.at(x, y, |x, y| plan.is_wet(x, y)));
        let around = |x: i32, y: i32, reach: i32, holds: &dyn Fn(i32, i32) -> bool| {
            [(0, 0), (reach, 0), (-reach, 0), (0, reach), (0, -reach)].iter().all(|(dx, dy)| holds(x + dx, y + dy))
        };
        let deep =
            |reach| move |x, y| around(x, y, reach, &|x, y| plan.is_wet(x, y)) && plan.at(x, y) == Terrain::Water;
        let worn = |x, y| noise(x, y, 4) > 0.55 && around(x, y, 1, &is(&[Terrain::Path, Terrain::Stone]));
        type Covers<'a> = &'a dyn Fn(i32, i32) -> bool;
        let shades: [(f32, Covers<'_>); 3] =
            [(0.16, &deep(1)), (0.16, &|x, y| deep(1)(x, y) && deep(3)(x, y) && noise(x, y, 5) > 0.3), (0.08, &worn)];
        for (strength, covers) in shades {
            quads.extend(self.patch.at(x, y, covers).map(|quad| quad.tinted(SHADE.faded(strength))));
        }

        quads.extend(self.cliff.at(x, y, is(&[Terrain::Cliff, Terrain::Gap])));
        let foot = |x, y| plan.at(x, y) == Terrain::Cliff && plan.at(x, y + 1) != Terrain::Cliff;
        quads.extend(self.patch.at(x, y, foot).map(|quad| quad.tinted(SHADE.faded(0.22))));
        let abyss = |x, y| plan.at(x, y) == Terrain::Gap && plan.at(x, y - 1) == Terrain::Gap;
        quads.extend(self.patch.at(x, y, is(&[Terrain::Gap])).map(|quad| quad.tinted(SHADE.faded(0.55))));
        quads.extend(self.patch.at(x, y, abyss).map(|quad| quad.tinted(SHADE.faded(0.92))));
        quads.extend(self.top.at(x, y, |x, y| plan.is_cliff_top(x, y)));
    }

    /// What is built, and so keeps to the grid.
    fn square(&self, plan: &Plan, x: i32, y: i32, quads: &mut Vec<Quad>) {
        let (at, variant, ground) = (corner(x, y), Dice::of_cell(x, y, 6), plan.at(x, y));
        let shade = |offset: Vec2, size: Vec2, strength: f32| {
            Quad::sprite(self.pixel, at + offset).scaled(size).tinted(SHADE.faded(strength))
        };
        match ground {
            Terrain::Floor => quads.push(Quad::sprite(self.floor.frame(variant), at)),
            Terrain::Stairs | Terrain::Planks => {
                let sprite = if ground == Terrain::Stairs { self.stairs } else { self.planks };
                quads.push(Quad::sprite(sprite.frame(variant), at));
                for (side, across) in [(-1, 0.0), (1, TILE - 2.0)] {
                    if plan.at(x + side, y) != ground {
                        quads.push(shade(vec2(across, 0.0), vec2(2.0, TILE), 0.55));
                    }
                }
                if ground == Terrain::Planks && plan.at(x, y - 1) == Terrain::Water {
                    quads.push(shade(Vec2::ZERO, vec2(TILE, 1.0), 0.6));
                }
            }
            Terrain::Water | Terrain::Shallows | Terrain::Gap if plan.at(x, y - 1) == Terrain::Planks => {
                quads.push(Quad::sprite(self.plank_edge, at));
            }
            Terrain::Grass if variant % 5 < 2 => {
                quads.push(Quad::sprite(self.tuft.frame(variant >> 4), at + scatter(x, y, 7)));
            }
            Terrain::Path if variant % 17 == 0 => {
                quads.push(Quad::sprite(self.tuft.frame(5 + (variant >> 8) % 2), at + scatter(x, y, 7)));
            }
            _ => {}
        }
        if !plan.is_wall(x, y) && plan.is_wall(x, y - 1) {
            quads.push(shade(Vec2::ZERO, vec2(TILE, 6.0), 0.26));
        }
        if !plan.is_wall(x, y) && plan.is_wall(x - 1, y) {
            quads.push(shade(Vec2::ZERO, vec2(5.0, TILE), 0.26));
        }
    }
}

pub fn corner(x: i32, y: i32) -> Vec2 {
    vec2(x as f32, y as f32) * TILE
}

/// A point of a tile that is well inside it.
pub fn scatter(x: i32, y: i32, salt: u32) -> Vec2 {
    let roll = Dice::of_cell(x, y, salt);
    vec2((roll % 16) as f32, (roll / 16 % 16) as f32) + vec2(4.0, 6.0)
}

/// From 0 to 1, in patches some four tiles wide.
pub fn noise(x: i32, y: i32, salt: u32) -> f32 {
    let at = vec2(x as f32 / 4.6 + y as f32 / 17.0, y as f32 / 3.3);
    let (cell, within) = (at.floor().as_ivec2(), at - at.floor());
    let height = |dx, dy| (Dice::of_cell(cell.x + dx, cell.y + dy, salt) % 256) as f32 / 255.0;
    let row = |dy| height(0, dy) + (height(1, dy) - height(0, dy)) * within.x;
    row(0) + (row(1) - row(0)) * within.y
}

/// Quads by tile, row after row, so that a row of the picture is one slice.
#[derive(Default)]
struct Sheet {
    quads: Vec<Quad>,
    starts: Vec<usize>,
}

pub struct Land {
    /// With the margins.
    size: [i32; 2],
    sheets: [Sheet; 2],
}

impl Land {
    pub fn lay(plan: &Plan, grounds: &Grounds, climate: &Climate) -> Self {
        let [mut blended, mut square] = <[Sheet; 2]>::default();
        for (x, y) in plan.tiles_with_margin() {
            blended.starts.push(blended.quads.len());
            blended.quads.push(Quad::sprite(grounds.grass.frame(Dice::of_cell(x, y, 0)), corner(x, y) - TILE / 2.0));
            grounds.blended(plan, climate, x, y, &mut blended.quads);
            square.starts.push(square.quads.len());
            grounds.square(plan, x, y, &mut square.quads);
        }
        Self { size: plan.size.map(|side| side + 2 * MARGIN), sheets: [blended, square] }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let [columns, rows] = self.size;
        let first = (canvas.corner() / TILE).floor().as_ivec2() + MARGIN;
        let last = ((canvas.corner() + canvas.size()) / TILE).ceil().as_ivec2() + MARGIN + 1;
        let (left, right) = (first.x.clamp(0, columns - 1), last.x.clamp(0, columns - 1));
        for sheet in &self.sheets {
            for row in first.y.max(0)..last.y.min(rows) {
                let [from, to] = [left, right].map(|column| sheet.starts[(row * columns + column) as usize]);
                sheet.quads[from..to].iter().for_each(|&quad| canvas.add(Layer::Ground, quad));
            }
        }
    }
}
