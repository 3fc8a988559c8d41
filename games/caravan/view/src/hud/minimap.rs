//! A floor in a dot a tile.

use caravan_rules::content::Tile;
use caravan_rules::grid::{HEIGHT, Pos, WIDTH, pos};
use caravan_rules::run::{Floor, Side, Thing};
use madang_core::{Vec2, vec2};
use madang_stage::Color;
use madang_stage::ui::{Rect, Ui};

use crate::Now;
use crate::palette::{CREAM, GOLD, GREEN, INK, ORANGE, RED, TEAL, VIOLET};

fn color(tile: Tile) -> Color {
    Color::hex(match tile {
        Tile::Wall | Tile::Pillar => 0x9a8468,
        Tile::Door | Tile::OpenDoor | Tile::Bridge => 0xa86438,
        Tile::Shallows => 0x38687c,
        Tile::Deep => 0x24406c,
        _ if tile.is_hazard() => 0xb04890,
        _ => 0x4a3c44,
    })
}

/// Where a tile lies on a map that fills `place`.
pub fn cell(place: Rect, at: Pos) -> Rect {
    let dot = place.size.x / WIDTH as f32;
    Rect { corner: place.corner + vec2(at.x as f32, at.y as f32) * dot, size: Vec2::splat(dot) }
}

pub fn draw(ui: &Ui<'_>, now: Now<'_>, floor: &Floor, place: Rect) {
    let current = floor.depth == now.run.floor.depth;
    let shade = |at: Pos| {
        let light = if current && floor.visible.has(at) { 0.16 } else { 0.0 };
        floor.known.has(at).then(|| color(floor.tile(at)).mix(CREAM, light))
    };
    // A run of one colour is one block.
    for y in 0..HEIGHT {
        let row: Vec<_> = (0..WIDTH).map(|x| shade(pos(x, y))).collect();
        let mut x = 0;
        for run in row.chunk_by(|a, b| a == b) {
            if let Some(color) = run[0] {
                let first = cell(place, pos(x, y));
                ui.block(Rect { size: first.size * vec2(run.len() as f32, 1.0), ..first }, color);
            }
            x += run.len() as i32;
        }
    }
    let large = place.size.x / WIDTH as f32 > 4.0;
    let dot = |at: Pos, color: Color, picture: Option<&str>| match picture.filter(|_| large) {
        Some(picture) => ui.image(ui.sprite(picture).centered(), cell(place, at).center().floor()),
        None => {
            let size = cell(place, at).inset(if large { 1.5 } else { 0.0 });
            ui.block(size.inset(-1.0), if picture.is_some() || large { INK } else { Color::CLEAR });
            ui.block(size, color);
        }
    };
    let stored = floor.loot.iter().copied().filter(|loot| loot.seen && !current);
    for loot in now.sight.loot().filter(|_| current).chain(stored) {
        match loot.thing {
            Thing::Orb => dot(loot.pos, VIOLET, Some("item.orb")),
            _ => dot(loot.pos, GREEN, None),
        }
    }
    let shop = floor.shop.as_ref().map(|shop| shop.pos);
    let landmarks = [
        (Some(floor.up), CREAM, "icon.ascend"),
        (floor.down, Color::WHITE, "icon.descend"),
        (shop, ORANGE, "icon.coin"),
    ];
    for (at, color, picture) in landmarks {
        at.filter(|&at| floor.known.has(at)).into_iter().for_each(|at| dot(at, color, Some(picture)));
    }
    for actor in now.sight.actors().filter(|actor| current && actor.is_solid()) {
        match actor.side {
            _ if actor.is_employer() => dot(actor.pos, GOLD, Some("icon.star")),
            Side::Party => dot(actor.pos, TEAL, Some("icon.guard")),
            Side::Foe => dot(actor.pos, RED, Some("icon.skull")),
        }
    }
}
