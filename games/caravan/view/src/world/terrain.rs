//! Ground, water, walls and furniture, and the dark over what is not in sight.

use caravan_rules::content::{Theme, Tile};
use caravan_rules::grid::{Pos, pos};
use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::{Atlas, Canvas, Color, Dice, Layer, Quad, Sprite};

use super::{FEET, TILE, corner, middle, place_at};
use crate::Now;
use crate::palette::{INK, NIGHT, ORANGE};

/// What lies over a remembered tile, and what a remembered prop is multiplied by.
const MEMORY: Color = Color([0x10, 0x0e, 0x24, 0x8c]);
const REMEMBERED: Color = Color::hex(0x8884a8);
const RIM: f32 = 4.0;

pub struct Tileset {
    /// A pattern four tiles square.
    floor: Sprite,
    face: Sprite,
    top: Sprite,
    /// North, west and east.
    rim: Sprite,
    shallow: Sprite,
    deep: Sprite,
    decal: Sprite,
    up: Sprite,
    down: Sprite,
    pillar: Sprite,
}

impl Tileset {
    pub fn of(atlas: &Atlas, theme: Theme) -> Self {
        let [floor, face, top, rim, shallow, deep, decal, up, down, pillar] =
            ["floor", "face", "top", "rim", "shallow", "deep", "decal", "up", "down", "pillar"]
                .map(|part| atlas.get(&format!("tile.{}.{part}", theme.name())));
        Self { floor, face, top, rim, shallow, deep, decal, up, down, pillar }
    }
}

fn shown(canvas: &Canvas) -> impl Iterator<Item = Pos> + Clone + use<> {
    let (least, most) = (place_at(canvas.corner()), place_at(canvas.corner() + canvas.size()));
    (least.y - 1..=most.y + 1).flat_map(move |y| (least.x - 1..=most.x + 1).map(move |x| pos(x, y)))
}

/// Draws the frame of a corner set that belongs at the top left corner of `place`.
fn corners(set: Sprite, place: Pos, covered: impl Fn(Pos) -> bool) -> Option<Quad> {
    let around = [pos(-1, -1), pos(0, -1), pos(-1, 0), pos(0, 0)];
    let frame: u32 = around.into_iter().zip(0..).map(|(step, bit)| u32::from(covered(place + step)) << bit).sum();
    (frame > 0).then(|| Quad::sprite(set.frame(frame), corner(place) - TILE / 2.0))
}

fn known(now: Now<'_>, place: Pos) -> Option<Tile> {
    place.is_on_map().then(|| now.sight.tile(place)).flatten()
}

fn luck(place: Pos, salt: u32) -> u32 {
    Dice::of_cell(place.x, place.y, salt)
}

pub fn draw(canvas: &mut Canvas, atlas: &Atlas, now: Now<'_>, seconds: f32) {
    let set = Tileset::of(atlas, now.run.floor.theme);
    let tiles = shown(canvas).filter_map(|place| Some((place, known(now, place)?)));
    let shop = now.run.floor.shop.as_ref().map(|shop| shop.pos);
    for (place, tile) in tiles.clone().filter(|&(_, tile)| tile != Tile::Wall) {
        let on_rug = shop.is_some_and(|shop| shop.distance(place) <= 1);
        let ground =
            if on_rug { atlas.get("tile.rug") } else { set.floor.frame((place.y % 4 * 4 + place.x % 4) as u32) };
        canvas.add(Layer::Ground, Quad::sprite(ground, corner(place)));
        let luck = luck(place, now.run.floor.depth as u32);
        if tile == Tile::Floor && !on_rug && luck.is_multiple_of(11) {
            let offset = vec2((luck >> 8 & 7) as f32, (luck >> 12 & 7) as f32 + 2.0);
            canvas.add(Layer::Ground, Quad::sprite(set.decal.frame(luck >> 16), corner(place) + offset));
        }
    }
    // Unknown tiles count as what they are, so that water does not seem to end where sight does.
    let is = |place, wanted: &[Tile]| wanted.contains(&now.run.floor.tile(place));
    for place in shown(canvas).filter(|&place| touches_known(now, place)) {
        let shallow = corners(set.shallow, place, |at| is(at, &[Tile::Shallows, Tile::Deep, Tile::Bridge]));
        let deep = corners(set.deep, place, |at| is(at, &[Tile::Deep, Tile::Bridge]));
        shallow.into_iter().chain(deep).for_each(|quad| canvas.add(Layer::Ground, quad));
    }
    for (place, tile) in tiles {
        match tile {
            Tile::Wall => wall(canvas, atlas, now, &set, place, seconds),
            _ => furnish(canvas, atlas, now, &set, (place, tile), seconds),
        }
    }
}

/// Whether a known tile meets the top left corner of `place`.
fn touches_known(now: Now<'_>, place: Pos) -> bool {
    (-1..=0).any(|x| (-1..=0).any(|y| known(now, place + pos(x, y)).is_some()))
}

fn wall(canvas: &mut Canvas, atlas: &Atlas, now: Now<'_>, set: &Tileset, place: Pos, seconds: f32) {
    let open = |x, y| known(now, place + pos(x, y)).is_some_and(|tile| tile != Tile::Wall);
    let at = corner(place);
    if open(0, 1) {
        let luck = luck(place, 1);
        let torch = (place.x + 3 * place.y) % 6 == 0 && !luck.is_multiple_of(3);
        let frame = if torch { 0 } else { [0, 1, 0, 1, 0, 1, 0, 1, 2, 3, 2, 3, 0, 1, 4, 5][luck as usize % 16] };
        canvas.add(Layer::Ground, Quad::sprite(set.face.frame(frame), at));
        if torch {
            let (flame, lit) = (middle(place), now.sight.is_visible(place));
            let sprite = atlas.get("prop.torch").looped(if lit { seconds + place.x as f32 * 0.37 } else { 0.0 });
            canvas.add(Layer::Ground, Quad::sprite(sprite, flame));
            if lit {
                let flicker = pulse(seconds + place.x as f32 * 0.37, 1.7);
                canvas.light(flame + vec2(0.0, 8.0), 50.0 + 3.0 * flicker, Color::hex(0xffdcb0));
                canvas.glow(flame, 20.0 + 2.0 * flicker, ORANGE.faded(0.3));
            }
        }
        return;
    }
    canvas.add(Layer::Ground, Quad::sprite(set.top, at));
    for (side, frame, x) in [(-1, 1, 0.0), (1, 2, TILE - RIM)] {
        if open(side, 0) || open(side, 1) {
            canvas.add(Layer::Ground, Quad::sprite(set.rim.frame(frame), at));
        } else if open(side, -1) {
            let piece = set.rim.part(vec2(x, 0.0), Vec2::splat(RIM));
            canvas.add(Layer::Ground, Quad::sprite(piece, at + vec2(x, 0.0)));
        }
    }
    if open(0, -1) {
        canvas.add(Layer::Ground, Quad::sprite(set.rim, at));
    }
}

fn furnish(canvas: &mut Canvas, atlas: &Atlas, now: Now<'_>, set: &Tileset, (place, tile): (Pos, Tile), seconds: f32) {
    let (at, visible) = (corner(place), now.sight.is_visible(place));
    let flat = match tile {
        Tile::Bridge => Some(Quad::sprite(atlas.get("tile.bridge"), at)),
        Tile::StairsUp => Some(Quad::sprite(set.up, at)),
        Tile::StairsDown => Some(Quad::sprite(set.down, at)),
        Tile::Shallows | Tile::Deep if visible => {
            let luck = luck(place, 2);
            let ripple = atlas.get("tile.ripple").looped(seconds + (luck % 64) as f32 * 0.11);
            Some(Quad::sprite(ripple, at + vec2((luck >> 8) as f32 % 5.0 + 2.0, (luck >> 16) as f32 % 8.0 + 4.0)))
        }
        Tile::Wall | Tile::Floor | Tile::Shallows | Tile::Deep | Tile::Pillar | Tile::Cage | Tile::Shop => None,
        _ => Some(Quad::sprite(atlas.get(&format!("prop.{}", tile.name())), middle(place) + FEET)),
    };
    flat.into_iter().for_each(|quad| canvas.add(Layer::Ground, quad));
    for (step, size) in [(pos(0, -1), vec2(TILE, 4.0)), (pos(0, -1), vec2(TILE, 2.0)), (pos(-1, 0), vec2(2.0, TILE))] {
        if now.run.floor.tile(place + step) == Tile::Wall {
            canvas.add(Layer::Ground, Quad::rectangle(at, size, INK.faded(0.24)));
        }
    }
    let (sprite, feet) = match tile {
        Tile::Pillar => (set.pillar, middle(place) + FEET),
        Tile::Cage => (atlas.get("prop.cage"), middle(place) + FEET + vec2(0.0, 1.0)),
        // The stall stands at the back of its tile, with room for a customer in front.
        Tile::Shop => (atlas.get("prop.shop"), middle(place) - vec2(0.0, 1.0)),
        Tile::Vent | Tile::StairsUp if visible => return canvas.glow(middle(place), 14.0, ORANGE.faded(0.2)),
        _ => return,
    };
    canvas.add(Layer::Ground, Quad::sprite(atlas.get("prop.shadow"), feet + vec2(2.0, 1.0)));
    canvas.add(Layer::Actors, Quad::sprite(sprite, feet).tinted(if visible { Color::WHITE } else { REMEMBERED }));
}

pub fn shroud(canvas: &mut Canvas, atlas: &Atlas, now: Now<'_>) {
    let fog = atlas.get("tile.fog");
    for place in shown(canvas).filter(|&place| touches_known(now, place)) {
        let unseen = corners(fog, place, |at| !(at.is_on_map() && now.sight.is_visible(at)));
        let unknown = corners(fog, place, |at| known(now, at).is_none());
        let layers = [unseen.map(|quad| quad.tinted(MEMORY)), unknown.map(|it| it.tinted(NIGHT))];
        layers.into_iter().flatten().for_each(|quad| canvas.add(Layer::Floor, quad.unlit()));
    }
}
