//! Reads a `.map` file: rows of terrain, then one entry a line.

use madang_core::content::File;
use madang_core::{Place, Problems, unknown};

use super::{Entry, Map, Mark, Placed, Terrain, Thing, ThingKind, Way, When, Wind};
use crate::content::Content;
use crate::grid::LARGEST_MAP;
use crate::{Area, Dir, Id, Tile, tile};

const THINGS: [(&str, ThingKind); 7] = [
    ("dew", ThingKind::Dew),
    ("bud", ThingKind::Bud),
    ("camp", ThingKind::Camp),
    ("signpost", ThingKind::Signpost),
    ("nook", ThingKind::Nook),
    ("lantern", ThingKind::Lantern),
    ("stove", ThingKind::Stove),
];

/// The map, and the place of each of its entries.
pub fn parse(content: &Content, id: Id, file: &File<'_>, problems: &mut Problems) -> (Map, Vec<Place>) {
    let mut map = Map { id, width: 0, height: 0, rows: Vec::new(), entries: Vec::new() };
    let mut places = Vec::new();
    for (line, number) in file.text.lines().zip(1..) {
        let words: Vec<&str> = line.split_whitespace().collect();
        let read = match words[..] {
            [] => Ok(()),
            [first, ..] if first.starts_with('#') => Ok(()),
            [row] if map.entries.is_empty() => add_row(&mut map, row),
            _ => add_entries(content, &mut map, &words).map_err(|cause| (1, cause)),
        };
        places.resize(map.entries.len(), Place::line(&file.label, number, 1));
        if let Err((column, cause)) = read {
            problems.add(&Place::line(&file.label, number, column), cause);
        }
    }
    if !map.entries.iter().any(|(entry, _)| matches!(entry, Entry::Mark(mark) if mark.id == "start")) {
        problems.add(&Place::file(&file.label), "the map needs a `mark start X,Y`");
    }
    (map, places)
}

pub(super) fn terrain(key: char) -> Result<Terrain, String> {
    let found = Terrain::KEYS.iter().find(|(known, _)| *known == key).map(|&(_, terrain)| terrain);
    found.ok_or_else(|| unknown("terrain", &key.to_string(), Terrain::KEYS.map(|(key, _)| key.to_string())))
}

fn add_row(map: &mut Map, row: &str) -> Result<(), (usize, String)> {
    let width = row.chars().count();
    if width.max(map.rows.len() + 1) > LARGEST_MAP as usize {
        return Err((1, format!("a map is at most {LARGEST_MAP} tiles each way")));
    }
    if map.rows.is_empty() {
        map.width = width as i16;
    }
    map.rows.push(row.to_owned());
    map.height += 1;
    if width != map.width as usize {
        return Err((1, format!("this row has {width} tiles, and the first has {}", map.width)));
    }
    row.chars().zip(1..).try_for_each(|(key, column)| terrain(key).map(drop).map_err(|cause| (column, cause)))
}

fn add_entries(content: &Content, map: &mut Map, mut words: &[&str]) -> Result<(), String> {
    let mut when = When::default();
    while let [rest @ .., end @ ("after" | "until"), id] = words {
        *(if *end == "after" { &mut when.after } else { &mut when.until }) = Some(Id::parse(id)?);
        words = rest;
    }
    let at = |word: &str| place(map, word);
    let area = |a: &str, b: &str| -> Result<Area, String> {
        let (a, b) = (at(a)?, at(b)?);
        Ok(Area { from: tile(a.x.min(b.x), a.y.min(b.y)), to: tile(a.x.max(b.x), a.y.max(b.y)) })
    };
    let each = |tiles: &[&str], entry: &dyn Fn(Tile) -> Entry| -> Result<Vec<Entry>, String> {
        tiles.iter().map(|word| at(word).map(entry)).collect()
    };
    let entries = match *words {
        ["prop", id, ref tiles @ ..] => {
            let prop = content.props.iter().find(|prop| prop.id == id);
            let prop = prop.ok_or_else(|| unknown("prop", id, content.props.iter().map(|prop| prop.id)))?;
            each(tiles, &|at| Entry::Prop(Placed { id: prop.id, at, size: prop.size, solid: prop.solid }))?
        }
        ["mark", id, place, ref options @ ..] => {
            let mut mark = Mark { id: Id::parse(id)?, at: at(place)?, facing: Dir::South, seated: false };
            for &option in options {
                match Dir::named(option) {
                    Some(dir) => mark.facing = dir,
                    None if option == "seated" => mark.seated = true,
                    None => return Err(unknown("option", option, ["north", "east", "south", "west", "seated"])),
                }
            }
            vec![Entry::Mark(mark)]
        }
        ["way", to, mark, ref tiles @ ..] => {
            let (map, mark) = (Id::parse(to)?, Id::parse(mark)?);
            each(tiles, &|at| Entry::Way(Way { at, map, mark }))?
        }
        ["wind", from, to] => {
            vec![Entry::Wind(Wind { area: area(from, to)?, dir: Dir::of(at(to)?.centre() - at(from)?.centre()) })]
        }
        ["haze", from, to] => vec![Entry::Haze(area(from, to)?)],
        ["change", key, from, to] if key.chars().count() == 1 => {
            vec![Entry::Change(area(from, to)?, terrain(key.chars().next().unwrap_or(' '))?)]
        }
        ["prop" | "mark" | "way" | "wind" | "haze" | "change", ..] | [] => {
            return Err("expected `prop ID X,Y...`, `mark ID X,Y`, `way MAP MARK X,Y...`, `wind X,Y X,Y`, \
                        `haze X,Y X,Y` or `change TERRAIN X,Y X,Y`"
                .to_owned());
        }
        [word, ref tiles @ ..] => {
            let known =
                THINGS.map(|(name, _)| name).into_iter().chain(["prop", "mark", "way", "wind", "haze", "change"]);
            let &(_, kind) =
                THINGS.iter().find(|(name, _)| *name == word).ok_or_else(|| unknown("word", word, known))?;
            each(tiles, &|at| Entry::Thing(Thing { kind, at }))?
        }
    };
    map.entries.extend(entries.into_iter().map(|entry| (entry, when)));
    Ok(())
}

fn place(map: &Map, word: &str) -> Result<Tile, String> {
    let numbers = word.split_once(',').and_then(|(x, y)| Some(tile(x.parse().ok()?, y.parse().ok()?)));
    let at = numbers.ok_or_else(|| format!("`{word:.40}` is not a tile such as `12,7`"))?;
    let inside = (0..map.width).contains(&at.x) && (0..map.height).contains(&at.y);
    inside.then_some(at).ok_or_else(|| format!("`{word}` is outside this map of {} by {}", map.width, map.height))
}
