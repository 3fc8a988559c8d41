//! Lays designed rooms over a floor.

use madang_core::Rng;

use super::Rect;
use crate::content::{Content, KindId, Tile, Vault, VaultId};
use crate::grid::{HEIGHT, Mask, Pos, WIDTH, pos};
use crate::run::{Map, Placed};
use crate::sim::Dice;

/// What the letters of a floor's vaults ask for, and where.
#[derive(Default)]
pub(super) struct Spots {
    pub gold: Vec<Pos>,
    pub gear: Vec<Pos>,
    pub supplies: Vec<Pos>,
    /// With `None`, any monster of the floor.
    pub monsters: Vec<(Pos, Option<KindId>)>,
    pub unique: Option<Pos>,
}

/// Finds each vault a place, two tiles clear of the others and of the rim. The first, which the floor needs, always fit.
pub(super) fn place(content: &Content, vaults: impl Iterator<Item = VaultId>, dice: &mut Rng) -> Vec<Placed> {
    let (mut taken, mut placed) = (Mask::EMPTY, Vec::new());
    for vault in vaults {
        let rows = &content[vault].rows;
        let (width, height) = (rows[0].len() as i32, rows.len() as i32);
        let at = |least| Some(Rect::sized(least, width, height)).filter(|rect| !rect.grown(2).touches(&taken));
        let corners = Mask::rect(pos(3, 3), pos(WIDTH - 3 - width, HEIGHT - 3 - height));
        let lucky = (0..20).find_map(|_| at(pos(dice.range(3, WIDTH - 3 - width), dice.range(3, HEIGHT - 3 - height))));
        if let Some(rect) = lucky.or_else(|| corners.iter().find_map(at)) {
            taken = taken | rect.mask();
            placed.push(Placed { vault, least: rect.least, most: rect.most });
        }
    }
    placed
}

pub(super) fn stamp(content: &Content, placed: &[Placed], map: &mut Map, dice: &mut Rng) -> Spots {
    let mut spots = Spots::default();
    for &Placed { vault, least, most } in placed {
        let (vault, mirrored, flipped) = (&content[vault], dice.percent(50), dice.percent(50));
        let (mut drawn, mut open) = (Mask::EMPTY, Mask::EMPTY);
        for (offset, glyph) in
            vault.rows.iter().zip(0..).flat_map(|(row, y)| row.chars().zip(0..).map(move |(it, x)| (pos(x, y), it)))
        {
            let Some(tile) = Vault::tile(glyph) else { continue };
            let x = if mirrored { most.x - offset.x } else { least.x + offset.x };
            let place = pos(x, if flipped { most.y - offset.y } else { least.y + offset.y });
            map.set(place, tile);
            drawn.set(place, true);
            open.set(place, tile.is_walkable());
            match glyph {
                '$' => spots.gold.push(place),
                '*' => spots.gear.push(place),
                '!' => spots.supplies.push(place),
                'U' => spots.unique = Some(place),
                'm' => spots.monsters.push((place, None)),
                '1'..='9' => {
                    spots.monsters.push((place, vault.monsters.get(glyph as usize - '1' as usize).map(|it| it.id)))
                }
                _ => {}
            }
        }
        // The blank corners of its rectangle become floor where they touch a way in, as no tunnel may cross them.
        let blanks = Mask::rect(least, most) & !drawn;
        super::fill(map, (open.grown() & blanks).flooded(&blanks), Tile::Floor);
        super::fill(map, blanks & !(open.grown() & blanks).flooded(&blanks), Tile::Wall);
    }
    spots
}
