//! What the player made on the way, as 하늘마을 shows it.

use super::{Grown, Story};
use crate::boards::beams::Planted;
use crate::boards::rhythm::Rhythm;
use crate::boards::watch::Stand;
use crate::boards::{Pieces, Status, mural};
use crate::content::Content;
use crate::{Area, Id, Tile, tile};

/// Each part is laid out from a pair of marks on the map: `park` and `park_end`, and so on.
#[derive(Clone, Debug, Default)]
pub struct Keepsakes<'a> {
    /// The garden, drawn together into the park.
    pub park: Vec<Grown>,
    /// The plants that led the dawn, along the park's edge.
    pub hedge: Vec<Planted>,
    /// The last ring of stones, with the player's pegs and notes: the village's music.
    pub rhythm: Option<&'a Rhythm>,
    /// The wall's north-west tile, and its 12 by 6 petals.
    pub mural: Option<(Tile, &'a [Option<u8>])>,
    /// Where each beacon stood, as a star.
    pub stars: Vec<(Id, Tile)>,
    /// Each watcher's post, as a flag that points the way they faced.
    pub flags: Vec<(Id, Stand)>,
    /// The ferry's benches, as the places at the table.
    pub feast: Vec<(Id, Tile)>,
}

/// Moves `places` into `room`, keeping their arrangement as far as each has a tile of its own.
fn fit(places: &[Tile], room: Area) -> Vec<Tile> {
    let span = |part: fn(&Tile) -> i16| {
        (places.iter().map(part).min().unwrap_or(0), places.iter().map(part).max().unwrap_or(0))
    };
    let scale = |value: i16, (low, high): (i16, i16), from: i16, to: i16| {
        let (wide, room) = (i32::from(high - low), i32::from(to - from));
        from + ((room - wide).max(0) / 2 + i32::from(value - low) * wide.min(room) / wide.max(1)) as i16
    };
    let (across, down) = (span(|at| at.x), span(|at| at.y));
    let mut taken: Vec<Tile> = Vec::new();
    for at in places {
        let wanted = tile(scale(at.x, across, room.from.x, room.to.x), scale(at.y, down, room.from.y, room.to.y));
        let free = room.tiles().filter(|free| !taken.contains(free)).min_by_key(|free| free.distance(wanted).to_bits());
        taken.extend(free);
    }
    taken
}

impl Story {
    /// Empty on a map that has none of the marks. It is not cheap: keep it while the map stays the same.
    pub fn keepsakes(&self, content: &Content) -> Keepsakes<'_> {
        let room = |name: &str| {
            Some(Area { from: self.ground.mark(name)?.at, to: self.ground.mark(&*format!("{name}_end"))?.at })
        };
        let lay = |name: &str, places: Vec<Tile>| room(name).map_or(Vec::new(), |room| fit(&places, room));
        let mut made = Keepsakes::default();
        let solved = self
            .boards
            .iter()
            .zip(&content.puzzles)
            .filter(|(board, puzzle)| board.status == Status::Solved && puzzle.region != self.region);
        for (board, _) in solved.filter(|_| room("park").is_some()) {
            match &board.pieces {
                Pieces::Beams(beams) => made.hedge.extend(&beams.plants),
                Pieces::Rhythm(rhythm) if rhythm.plan.follows.is_some() => made.rhythm = Some(rhythm),
                Pieces::Mural(mural::Mural { cells, .. }) => {
                    made.mural = self.ground.mark("wall").map(|wall| (wall.at, &cells[..]))
                }
                Pieces::Beacons(line) => made.stars.extend(line.beacons.iter().map(|beacon| (beacon.who, beacon.at))),
                Pieces::Watch(watch) => made.flags.extend(&watch.watchers),
                Pieces::Boat(boat) if boat.plan.calm => {
                    let table = self.ground.mark("feast").map(|mark| mark.at).unwrap_or_default();
                    let place = |(seat, who): (usize, &Option<Id>)| {
                        Some(((*who)?, table.shifted(seat as i16 / 2, seat as i16 % 2 * 2)))
                    };
                    made.feast = boat.seats.iter().enumerate().filter_map(place).collect();
                }
                _ => {}
            }
        }
        let park = lay("park", self.garden.iter().map(|grown| grown.at).collect());
        made.park = self.garden.iter().zip(park).map(|(grown, at)| Grown { at, ..*grown }).collect();
        let hedge = lay("hedge", made.hedge.iter().map(|planted| planted.at).collect());
        made.hedge = made.hedge.iter().zip(hedge).map(|(planted, at)| Planted { at, ..*planted }).collect();
        let stars = lay("stars", made.stars.iter().map(|star| star.1).collect());
        made.stars = made.stars.iter().zip(stars).map(|(star, at)| (star.0, at)).collect();
        let flags = lay("flags", made.flags.iter().map(|flag| flag.1.at).collect());
        made.flags = made.flags.iter().zip(flags).map(|(&(who, stand), at)| (who, Stand { at, ..stand })).collect();
        made
    }
}
