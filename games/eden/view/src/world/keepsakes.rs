//! 하늘마을 shows what the player made on the way; the album wall, whom they have woken.

use std::f32::consts::{FRAC_PI_2, TAU};

use eden_rules::boards::beams::Planted;
use eden_rules::boards::mural::Mural;
use eden_rules::boards::rhythm::Rhythm;
use eden_rules::boards::watch::Stand;
use eden_rules::story::Grown;
use eden_rules::{Content, Id, Story, Tile};
use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::{Color, Layer, Quad};

use super::feet;
use super::plan::feet_of;
use super::table::Table;
use crate::effects::colors::{CREAM, GOLD, LAMPLIGHT, NOTES, SHADE};

/// The rules' `Keepsakes`, kept for as long as the map is.
#[derive(Default)]
pub struct Kept {
    park: Vec<Grown>,
    hedge: Vec<Planted>,
    /// The player's loop, and where it plays.
    pub rhythm: Option<(Rhythm, Vec2)>,
    mural: Option<Mural>,
    stars: Vec<(Id, Tile)>,
    flags: Vec<(Id, Stand)>,
    feast: Vec<(Id, Tile)>,
}

impl Kept {
    pub fn of(content: &Content, story: &Story) -> Self {
        let made = story.keepsakes(content);
        let ring = ["music", "park"].into_iter().find_map(|name| story.ground.mark(name)).map(|mark| feet(mark.at));
        Self {
            rhythm: made.rhythm.cloned().zip(ring),
            mural: made.mural.map(|(_, cells)| Mural { cells: cells.to_vec(), shown: true, ..Mural::default() }),
            park: made.park,
            hedge: made.hedge,
            stars: made.stars,
            flags: made.flags,
            feast: made.feast,
        }
    }
}

impl Table<'_, '_> {
    pub(super) fn keepsakes(&mut self, kept: &Kept, ticks: u64) {
        kept.park.iter().for_each(|grown| self.piece(self.art.planted(grown.id), grown.at));
        kept.hedge
            .iter()
            .for_each(|planted| self.piece(self.plant_sprite(planted.plant).frame(planted.turned.into()), planted.at));
        kept.flags.iter().zip(0..).for_each(|((_, stand), index)| self.flag(feet(stand.at), index));
        kept.mural.iter().for_each(|mural| self.paint_walls(mural));
        let hung = |&(_, tile): &(Id, Tile)| feet(tile) - vec2(0.0, 40.0);
        for pair in kept.stars.windows(2) {
            self.brush.dotted(Layer::Effects, hung(&pair[0]), hung(&pair[1]), CREAM.faded(0.6));
        }
        for star in &kept.stars {
            let at = hung(star) - vec2(0.0, self.bob(hung(star)));
            self.brush.shadow(feet(star.1), 4.0, 0.6);
            self.brush.shine(Layer::Effects, self.art.pieces.star, at, self.art.light(star.0));
            self.brush.glow(at, 16.0, self.art.light(star.0).faded(0.25));
        }
        for &(who, place) in &kept.feast {
            self.brush
                .canvas
                .add(Layer::Floor, Quad::sprite(self.art.pieces.mat, feet(place)).tinted(self.art.light(who)));
            self.brush.shine(Layer::Floor, self.art.head(who).centered(), feet(place) - vec2(0.0, 9.0), Color::WHITE);
        }
        if let Some((ring, center)) = &kept.rhythm {
            self.music_box(ring, *center, ticks);
        }
    }

    /// The player's loop, small, as it plays.
    fn music_box(&mut self, ring: &Rhythm, center: Vec2, ticks: u64) {
        let now = (ticks / u64::from(self.content.feel.step_ticks) % u64::from(ring.plan.steps)) as u8;
        for step in 0..ring.plan.steps {
            let at = center
                + Vec2::from_angle(f32::from(step) / f32::from(ring.plan.steps) * TAU - FRAC_PI_2) * vec2(46.0, 36.0);
            let lifted = at - vec2(0.0, if step == now { 3.0 } else { 0.0 });
            let stone = Quad::sprite(self.art.pieces.step.frame((step == now).into()), at);
            self.brush.canvas.add(Layer::Floor, stone);
            if ring.pegs.contains(&step) {
                self.brush.canvas.stand(Quad::sprite(self.art.pieces.peg, lifted), at.y);
            }
            if let Some(note) = ring.notes[usize::from(step)] {
                let sprite = self.brush.shapes.note.frame(note.into());
                self.brush.shine(
                    Layer::Effects,
                    sprite,
                    lifted - vec2(0.0, 24.0),
                    NOTES[usize::from(note) % NOTES.len()],
                );
            }
        }
    }

    /// Thirteen frames, of which the last stays empty until the photograph.
    pub(super) fn album_walls(&mut self, story: &Story) {
        let walls = self.ground.props.iter().filter(|prop| prop.id == "album_wall").map(feet_of);
        for wall in walls.filter(|&wall| self.brush.canvas.shows(wall, 80.0)).collect::<Vec<_>>() {
            self.brush.light(wall - vec2(0.0, 26.0), 76.0, LAMPLIGHT.faded(0.75));
            for ((who, filled), index) in story.album(self.content).zip(0..) {
                let (column, row) = if index < 7 { (index as f32, 0.0) } else { (index as f32 - 6.5, 17.0) };
                let corner = wall + vec2(column * 12.0 - 41.0, row - 42.0);
                let face = self.art.head(who).part(vec2(4.0, 3.0), vec2(9.0, 13.0));
                let mut hang = |quad| self.brush.canvas.stand(quad, wall.y);
                if filled {
                    hang(Quad::rectangle(corner, face.size, self.art.light(who)));
                    hang(Quad::sprite(face, corner).unlit());
                } else {
                    let glows = index == 0 && story.is_done("a0_water");
                    let color =
                        if glows { GOLD.faded(0.5 + 0.4 * pulse(self.brush.seconds, 0.4)) } else { SHADE.faded(0.5) };
                    hang(Quad::rectangle(corner + vec2(2.0, 2.0), vec2(5.0, 5.0), color));
                    hang(Quad::rectangle(corner + vec2(1.0, 8.0), vec2(7.0, 5.0), color));
                }
            }
        }
    }
}
