//! What stands on a map and takes no part in the rules: props, woods, walls and tall grass.

use eden_rules::map::Terrain;
use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::{Atlas, Color, Dice, Layer, Quad, Sprite};

use super::TILE;
use super::climate::Climate;
use super::land::{corner, noise, scatter};
use super::plan::{Plan, feet_of};
use crate::effects::Brush;
use crate::effects::colors::{CREAM, LAMPLIGHT, SHADE, SILVER, WATER};

/// How far a wall's top is above its foot.
const WALL_RISE: f32 = 10.0;
/// No prop is taller.
const TALLEST: f32 = 160.0;
const SWAYING: [&str; 12] = [
    "tree",
    "pine",
    "blossom",
    "persimmon",
    "maple",
    "poplar",
    "birch",
    "willow",
    "desk_tree",
    "great_tree",
    "reeds",
    "sunflowers",
];
const FLAT: [&str; 4] = ["lilies", "stepping_stone", "shells", "tower_shadow"];
const AFLOAT: [&str; 4] = ["buoy", "float_lantern", "skiff", "cloud"];
/// Props that steam or smoke, and how far above their feet.
const VENTS: [(&str, Vec2); 6] = [
    ("incense", vec2(0.0, -22.0)),
    ("cauldron", vec2(0.0, -22.0)),
    ("low_table", vec2(0.0, -18.0)),
    ("cottage", vec2(34.0, -90.0)),
    ("workshop", vec2(24.0, -96.0)),
    ("table", vec2(10.0, -18.0)),
];

/// A prop's picture, in the region's own colours if it has any.
#[derive(Clone, Copy)]
pub struct Prop {
    pub body: Sprite,
    /// Its windows and lamps, alight.
    lit: Option<Sprite>,
    moving: Option<Sprite>,
    vent: Option<Vec2>,
    sways: bool,
    flat: bool,
    floats: bool,
}

impl Prop {
    pub fn new(atlas: &Atlas, climate: &Climate, id: &str) -> Self {
        let own = format!("prop.{}.{id}", climate.art);
        let name = if atlas.find(&own).is_some() { own } else { format!("prop.{id}") };
        Self {
            body: atlas.get(&name),
            lit: atlas.find(&format!("{name}.lit")),
            moving: atlas.find(&format!("{name}.moving")),
            vent: VENTS.iter().find(|vent| vent.0 == id).map(|vent| vent.1),
            sways: SWAYING.contains(&id),
            flat: FLAT.contains(&id),
            floats: AFLOAT.contains(&id),
        }
    }

    pub fn draw(&self, brush: &mut Brush<'_>, feet: Vec2, variant: u32, mood: &Mood) {
        let (body, seconds) = (self.body.frame(variant), brush.seconds);
        let at = feet + vec2(0.0, if self.floats { (seconds * 1.3 + feet.x).sin() * 1.2 } else { 0.0 });
        if self.flat {
            return brush.canvas.add(Layer::Floor, Quad::sprite(body, at));
        }
        if !self.floats {
            let length = if self.sways { -0.3 } else { -(12.0 / body.size.y).min(0.3) };
            let cast = Quad::sprite(body, feet + vec2(2.0, -2.0)).scaled(vec2(1.0, length));
            brush.canvas.add(Layer::Floor, cast.flashed(SHADE).faded(0.24));
        }
        let hides = |watched: &Vec2| {
            let from = *watched - feet;
            from.x.abs() < body.size.x * 0.42 && (24.0 - body.origin.y..-10.0).contains(&from.y)
        };
        let opacity = if mood.watched.iter().any(hides) { 0.5 } else { 1.0 };
        let mut stand = |quad: Quad| brush.canvas.stand(quad.faded(opacity).flashed(mood.cover), feet.y);
        if self.sways {
            let (lean, crown) = (mood.lean(feet, seconds), (body.size.y * 0.45).floor());
            stand(Quad::sprite(body.part(Vec2::ZERO, vec2(body.size.x, crown)), at - body.origin + vec2(lean, 0.0)));
            let trunk = body.part(vec2(0.0, crown), body.size - vec2(0.0, crown));
            stand(Quad::sprite(trunk, at - body.origin + vec2(0.0, crown)));
        } else {
            stand(Quad::sprite(body, at));
        }
        if let Some(moving) = self.moving {
            stand(Quad::sprite(moving.looped(seconds + feet.x.abs()), at));
        }
        self.shine(brush, at, feet, mood.lamps_at(feet) * opacity);
    }

    fn shine(&self, brush: &mut Brush<'_>, at: Vec2, feet: Vec2, lamps: f32) {
        let middle = |sprite: Sprite| at - sprite.origin + sprite.size / 2.0;
        let flicker = 1.0 + 0.03 * (brush.seconds * 5.0 + feet.x).sin();
        if let Some(lit) = self.lit.filter(|_| lamps > 0.0) {
            brush.canvas.stand(Quad::sprite(lit, at).faded(lamps), feet.y);
            brush.light(middle(lit).midpoint(feet), 50.0 + lit.size.x * 0.3, LAMPLIGHT.faded(lamps));
            brush.long_glow(middle(lit), lit.size * 0.5 + 18.0, Color::hex(0xffb860).faded(0.24 * lamps));
        }
        if let Some(fire) = self.moving.filter(|moving| moving.glows && self.body.size.x < 40.0) {
            brush.light(middle(fire), (40.0 + fire.size.y * 3.0) * flicker, LAMPLIGHT);
            brush.glow(middle(fire), 16.0 + fire.size.y * 1.4, Color::hex(0xffa048).faded(0.3));
        } else if self.body.glows && self.body.size.x < 50.0 && self.vent.is_none() {
            let breath = 0.8 + 0.2 * pulse(brush.seconds + feet.x, 0.2);
            brush.light(middle(self.body), 14.0 + self.body.size.y * 0.8, WATER.mix(SILVER, 0.4).faded(0.75));
            brush.glow(middle(self.body), 8.0 + self.body.size.y * 0.7, WATER.faded(0.16 * breath));
        }
        if let Some(vent) = self.vent {
            brush.steam(at + vent, CREAM.faded(0.55));
        }
    }
}

/// What the scenery answers to in this frame.
pub struct Mood {
    /// How far the region has woken.
    pub dawn: f32,
    pub gust: f32,
    /// Laid over every prop: a peak turns them into silhouettes.
    pub cover: Color,
    /// Feet that no prop may hide. The first are the player's.
    pub watched: Vec<Vec2>,
    /// Places where the windows are alight early.
    pub kindled: Vec<Vec2>,
}

impl Mood {
    /// How many pixels the wind bends a stalk, from 0 to 2.
    pub fn lean(&self, at: Vec2, seconds: f32) -> f32 {
        let wave = (seconds * 1.5 - (at.x - at.y * 0.6) * 0.016).sin() + (seconds * 0.7 + at.x * 0.11).sin() * 0.4;
        (wave * 0.6 + 0.35 + self.gust * 1.8).round().clamp(0.0, 2.0)
    }

    /// The windows come alight one house after another.
    fn lamps_at(&self, feet: Vec2) -> f32 {
        if self.kindled.iter().any(|place| place.distance(feet) < 2.2 * TILE) {
            return 1.0;
        }
        let turn = (Dice::of_cell(feet.x as i32, feet.y as i32, 9) % 100) as f32 / 100.0;
        ((self.dawn - turn * 0.9 + 0.12) * 12.0).clamp(0.0, 1.0)
    }
}

enum Kind {
    Prop(Prop, u32),
    Stalks(Sprite, u32),
    /// A flower that opens once the region is this far awake.
    Flower(Sprite, f32),
    Still(Quad),
}

pub struct Scenery {
    /// Sorted from north to south.
    things: Vec<(Vec2, Kind)>,
}

impl Scenery {
    pub fn plant(plan: &Plan, atlas: &Atlas, climate: &Climate) -> Self {
        let mut things = Vec::new();
        let [tree, pine, bush, rock] = ["tree", "pine", "bush", "rock"].map(|id| Prop::new(atlas, climate, id));
        let [meadow, cap, face] =
            ["meadow", "cap", "face"].map(|id| atlas.get(&format!("ground.{}.{id}", climate.art)));
        let front = atlas.find(&format!("ground.{}.front", climate.art));
        let walls = Walls { cap, face, front, pixel: atlas.get("fx.pixel"), window: atlas.get("prop.window") };
        let flower = atlas.get("ground.flower");
        for (x, y) in plan.tiles_with_margin() {
            let (roll, spot) = (Dice::of_cell(x, y, 10), corner(x, y) + scatter(x, y, 11));
            match plan.at(x, y) {
                Terrain::Thicket => {
                    let open = |dy| plan.at(x, y + dy).is_walkable();
                    let tall = !open(-1) && !open(-2) && (x + y) % 2 == 0;
                    let edge = open(1)
                        || open(-1)
                        || open(-2)
                        || [-1, 1].iter().any(|dx| plan.at(x + dx, y) != Terrain::Thicket);
                    if tall {
                        things.push((spot, Kind::Prop(if noise(x, y, 12) > 0.66 { pine } else { tree }, roll)));
                    } else if edge || roll % 3 == 0 {
                        let feet = spot.midpoint(corner(x, y) + vec2(12.0, 24.0));
                        things.push((feet, Kind::Prop(bush, if roll % 7 == 0 { 3 } else { (roll >> 4) % 3 })));
                    }
                }
                Terrain::Cliff if plan.is_cliff_top(x, y) && roll % 2 == 0 => {
                    let inland = [-2, -1, 1].iter().all(|dy| plan.at(x, y + dy) == Terrain::Cliff);
                    let prop = [if inland { pine } else { bush }, bush, bush, rock, bush][(roll >> 4) as usize % 5];
                    things.push((spot, Kind::Prop(prop, roll >> 8)));
                }
                Terrain::Meadow => things.extend(
                    [vec2(5.0, 6.0), vec2(18.0, 13.0), vec2(9.0, 21.0)].into_iter().zip(0..).map(|(offset, tuft)| {
                        let feet = corner(x, y) + offset + (scatter(x, y, 13 + tuft) - 12.0) * 0.5;
                        (feet, Kind::Stalks(meadow, (roll >> (tuft * 4)) % 3))
                    }),
                ),
                Terrain::Grass if roll % 100 < 3 + (noise(x, y, 16).powi(4) * 130.0) as u32 => {
                    let kind = (noise(x, y, 17) * 9.0) as u32 % 6 + if roll % 5 == 0 { 6 } else { 0 };
                    things.push((spot, Kind::Flower(flower.frame(kind), (roll >> 8 & 255) as f32 / 256.0)));
                }
                Terrain::Wall | Terrain::Window => {
                    let feet = corner(x, y) + vec2(TILE / 2.0, TILE - 2.0);
                    things.extend(walls.quads(plan, x, y).into_iter().map(|quad| (feet, Kind::Still(quad))));
                }
                _ => {}
            }
        }
        for prop in &plan.ground.props {
            let feet = feet_of(prop);
            let variant = Dice::of_cell(feet.x as i32, feet.y as i32, 18);
            things.push((feet, Kind::Prop(Prop::new(atlas, climate, &prop.id), variant)));
        }
        things.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        Self { things }
    }

    pub fn draw(&self, brush: &mut Brush<'_>, mood: &Mood) {
        let (center, half) = (brush.canvas.center(), brush.canvas.size() / 2.0);
        let from = self.things.partition_point(|(feet, _)| feet.y < center.y - half.y - 30.0);
        let player = mood.watched.first().copied().unwrap_or(Vec2::MAX);
        for (feet, kind) in self.things[from..].iter().take_while(|(feet, _)| feet.y < center.y + half.y + TALLEST) {
            let reach = if let Kind::Prop(prop, _) = kind { prop.body.size + 24.0 } else { Vec2::splat(40.0) };
            if (feet.x - center.x).abs() > half.x + reach.x / 2.0 || feet.y > center.y + half.y + reach.y {
                continue;
            }
            match *kind {
                Kind::Prop(ref prop, variant) => prop.draw(brush, *feet, variant, mood),
                Kind::Stalks(sprite, variant) => {
                    let brushed = feet.distance_squared(player) < 150.0;
                    let lean = if brushed { 2 } else { mood.lean(*feet, brush.seconds) as u32 };
                    let quad = Quad::sprite(sprite.frame(variant * 3 + lean), *feet);
                    brush.canvas.add(Layer::Actors, quad.mirrored(brushed && feet.x < player.x));
                }
                Kind::Flower(sprite, turn) if turn < mood.dawn + 0.12 => {
                    brush.canvas.add(Layer::Floor, Quad::sprite(sprite, *feet));
                }
                Kind::Flower(..) => {}
                Kind::Still(quad) => brush.canvas.stand(quad, feet.y),
            }
        }
    }
}

struct Walls {
    cap: Sprite,
    face: Sprite,
    /// The outside of a building: a pier, and then its windows.
    front: Option<Sprite>,
    pixel: Sprite,
    window: Sprite,
}

impl Walls {
    fn quads(&self, plan: &Plan, x: i32, y: i32) -> Vec<Quad> {
        let wall = |dx: i32, dy: i32| plan.is_wall(x + dx, y + dy);
        let (top, roll, half) = (corner(x, y) - vec2(0.0, WALL_RISE), Dice::of_cell(x, y, 19), TILE / 2.0);
        let stroke = |at: Vec2, size: Vec2, color: Color| Quad::sprite(self.pixel, top + at).scaled(size).tinted(color);
        if let Some(front) = self.front.filter(|_| wall(0, -1) && !wall(0, 1) && plan.at(x, y + 1) != Terrain::Floor) {
            let rise = vec2(0.0, TILE + WALL_RISE - front.size.y);
            let is_pier = x % 3 == 1 || !wall(-1, 0) || !wall(1, 0);
            let mut quads =
                vec![Quad::sprite(front.frame(if is_pier { 0 } else { 1 + u32::from(roll % 3 == 0) }), top + rise)];
            for (_, edge) in [(-1, 0.0), (1, TILE - 1.0)].into_iter().filter(|&(side, _)| !wall(side, 0)) {
                quads.push(stroke(rise + vec2(edge, 0.0), vec2(1.0, front.size.y), SHADE.faded(0.8)));
            }
            return quads;
        }
        let depth = if wall(0, 1) { TILE } else { half };
        let mut quads = vec![Quad::sprite(self.cap.frame(roll).part(Vec2::ZERO, vec2(TILE, depth)), top)];
        let glazed = plan.at(x, y) == Terrain::Window;
        if !wall(0, 1) {
            let variant = if glazed || roll % 3 > 0 { 2 * (roll >> 4 & 1) } else { roll >> 4 };
            quads.push(Quad::sprite(self.face.frame(variant), top + vec2(0.0, half)));
            quads.extend(glazed.then(|| Quad::sprite(self.window, top + vec2(half, 29.0))));
        } else if glazed {
            quads.push(stroke(vec2(7.0, 2.0), vec2(10.0, 20.0), SHADE));
            quads.push(stroke(vec2(8.0, 3.0), vec2(8.0, 18.0), Color::hex(0xa8c8e0)));
        }
        if !wall(0, -1) {
            quads.push(stroke(vec2(0.0, -1.0), vec2(TILE, 1.0), SHADE.faded(0.8)));
            quads.push(stroke(Vec2::ZERO, vec2(TILE, 1.0), CREAM.faded(0.4)));
        }
        for (side, edge, inner) in [(-1, 0.0, CREAM.faded(0.3)), (1, TILE - 1.0, SHADE.faded(0.3))] {
            let (from, to) = match (wall(side, 0), wall(0, 1)) {
                (false, true) => (0.0, TILE),
                (false, false) => (0.0, TILE + WALL_RISE),
                (true, true) if !wall(side, 1) => (half, TILE),
                (true, _) => continue,
            };
            quads.push(stroke(vec2(edge, from), vec2(1.0, to - from), SHADE.faded(0.8)));
            quads.push(stroke(vec2(edge - side as f32, from), vec2(1.0, to - from), inner));
        }
        quads
    }
}
