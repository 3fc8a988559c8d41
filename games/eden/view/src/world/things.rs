//! What lies about a map for the player to find, and the signs that lead the way.

use eden_rules::boards::beams::Plant;
use eden_rules::content::{Good, Phase, Task};
use eden_rules::map::{ThingKind, Wind};
use eden_rules::story::{LionStage, WispState};
use eden_rules::{Story, Tool, Verb};
use madang_core::{Vec2, vec2};
use madang_stage::motion::arch;
use madang_stage::{Color, Dice, Layer, Quad, Sprite};

use super::scenery::{Mood, Prop};
use super::table::Table;
use super::{TILE, feet, standing};
use crate::effects::colors::{CREAM, DAWN, GOLD, HALO, LAMPLIGHT, SONG, WATER};
use crate::effects::{Sparks, chance, gust};

/// The props that stand for things.
pub struct Fixtures {
    pub camp: Prop,
    pub signpost: Prop,
    pub stove: Prop,
}

impl Table<'_, '_> {
    pub(super) fn things(&mut self, story: &Story, fixtures: &Fixtures, mood: &Mood) {
        let pieces = &self.art.pieces;
        for &thing in &self.ground.things {
            let (at, kind) = (feet(thing.at), Dice::of_cell(thing.at.x.into(), thing.at.y.into(), 30) % 6);
            if !self.brush.canvas.shows(at, 90.0) {
                continue;
            }
            let spent = story.is_spent(thing);
            match thing.kind {
                ThingKind::Dew if !spent => {
                    self.brush.stand(pieces.dew.looped(self.brush.seconds + kind as f32), at);
                    self.brush.light(at - vec2(0.0, 6.0), 18.0, WATER.mix(CREAM, 0.5).faded(0.85));
                    self.brush.sparkle(at - vec2(3.0, 11.0), (self.brush.seconds * 0.9 + kind as f32) % 3.0, CREAM);
                }
                ThingKind::Bud => {
                    self.brush.stand(pieces.bud.frame(kind * 2 + u32::from(spent)), at);
                    self.brush.light(at - vec2(0.0, 10.0), if spent { 38.0 } else { 16.0 }, LAMPLIGHT.faded(0.85));
                }
                ThingKind::Nook if !spent => {
                    self.brush.stand(pieces.nook, at);
                    self.shine(at - vec2(0.0, 10.0), 40.0, GOLD);
                }
                ThingKind::Lantern => {
                    let lit = spent || mood.dawn > 0.9;
                    self.brush.stand(pieces.lantern.frame(lit.into()), at);
                    if lit {
                        self.shine(at - vec2(-3.0, 20.0), 66.0, Color::hex(0xffb060));
                    }
                }
                ThingKind::Camp => fixtures.camp.draw(self.brush, at, 0, mood),
                ThingKind::Signpost => fixtures.signpost.draw(self.brush, at, 0, mood),
                ThingKind::Stove => fixtures.stove.draw(self.brush, at, 0, mood),
                ThingKind::Dew | ThingKind::Nook => {}
            }
        }
        self.ground.winds.iter().for_each(|wind| self.wind_lane(wind));
        self.ways();
        if story.is_in_village(self.content) {
            story.garden.iter().for_each(|grown| self.piece(self.art.planted(grown.id), grown.at));
        }
        for (who, tile) in story.wisps_here(self.content, WispState::Adrift) {
            let at = feet(tile) + vec2((self.brush.seconds * 0.9).sin() * 4.0, -16.0 - self.bob(feet(tile)));
            let light = self.art.light(who);
            self.wisp(at, light);
            self.brush.light(at, 50.0, LAMPLIGHT);
            self.brush.halo_pulse(at, (self.brush.seconds * 0.4).fract(), 20.0, light);
            self.brush.gold_rise(at, self.brush.seconds, f32::MAX, Sparks { count: 3, spread: 6.0, colors: &[light] });
        }
    }

    fn wind_lane(&mut self, wind: &Wind) {
        let way = wind.dir.vector();
        for (tile, index) in wind.area.tiles().zip(0..).filter(|(tile, _)| (tile.x + tile.y) % 2 == 0) {
            let life = (self.brush.seconds * 0.9 + chance(index, 31)).fract();
            let at = tile.centre() * TILE + way * (life - 0.5) * 60.0 + way.perp() * (chance(index, 32) - 0.5) * 14.0;
            if self.brush.canvas.shows(at, 40.0) {
                let (color, shapes) = (SONG.faded(arch(life)), self.brush.shapes);
                let ribbon =
                    Quad::sprite(shapes.ribbon.looped(self.brush.seconds + index as f32), at).scaled(vec2(0.6, 1.0));
                self.brush.canvas.add(Layer::Effects, ribbon.facing(way).tinted(color.faded(0.7)).unlit());
                self.brush.canvas.add(Layer::Floor, Quad::sprite(shapes.chevron, at).facing(way).tinted(color).unlit());
            }
        }
    }

    /// Arrows that drift out of the map along each way.
    fn ways(&mut self) {
        let size = vec2(self.ground.width.into(), self.ground.height.into());
        for way in &self.ground.ways {
            let (at, life) = (way.at.centre(), (self.brush.seconds * 0.6).fract());
            let edges = [(at.x, -Vec2::X), (size.x - at.x, Vec2::X), (at.y, -Vec2::Y), (size.y - at.y, Vec2::Y)];
            let out = edges.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).map_or(Vec2::X, |edge| edge.1);
            let arrow = Quad::sprite(self.brush.shapes.chevron, at * TILE + out * (life - 1.0) * 18.0).facing(out);
            self.brush.canvas.add(Layer::Floor, arrow.tinted(CREAM.faded(arch(life))).unlit());
            self.brush.light(at * TILE, 56.0, DAWN.faded(0.9));
        }
    }

    /// Where the story goes on, where favours wait, and what the help or a lion points to.
    pub(super) fn signs(&mut self, story: &Story) {
        let content = self.content;
        let is_here = story.current_step(content).is_some_and(|step| content.region_of(step) == story.region);
        let onward = match story.task(content) {
            Some(&Task::Reach { to }) => Some(to),
            None if !story.opened => story.step_place(content),
            _ => None,
        };
        if let Some(at) = onward.filter(|_| is_here).map(feet) {
            self.beckon(at, GOLD);
            self.brush.gold_rise(
                at,
                self.brush.seconds,
                f32::MAX,
                Sparks { count: 9, spread: 10.0, colors: &[GOLD, HALO] },
            );
        }
        if let Some(at) = story.hum_spot(content).map(feet) {
            self.beckon(at, SONG);
            self.want(at - vec2(0.0, 12.0), self.art.good(Good::Song));
        }
        for puzzle in story
            .favours_here(content)
            .filter(|puzzle| story.active_board(content).is_none_or(|board| board.id != puzzle.id))
        {
            let Some(favour) = &puzzle.favour else { continue };
            self.beckon(feet(puzzle.at), WATER);
            self.want(feet(puzzle.at) - vec2(0.0, 8.0), self.art.head(favour.asker));
        }
        if let Some(at) = story.help.spot.filter(|_| story.help.level >= 2).map(feet) {
            gust(self.brush, at, vec2(20.0, 14.0), self.brush.seconds, 1.0);
            self.beckon(at, SONG);
            self.point_to(at, self.brush.shapes.petal);
        }
        if story.lion_phase(content) == Some(Phase::Om) {
            self.scent(story);
        }
        self.foreshadow(story);
    }

    /// An 옴 lion leans towards the nearest sleeper or unmet lion.
    fn scent(&mut self, story: &Story) {
        let Some(nose) = story.active_lion.and_then(|lion| story.position(lion)).map(standing) else { return };
        let unknown = |id| story.lion(id).map_or(!story.is_awake(id), |lion| lion.stage == LionStage::Unmet);
        let places = story.actors.iter().filter(|actor| unknown(actor.id)).map(|actor| standing(actor.at) - nose);
        if let Some(way) = places.min_by_key(|way| way.length() as u32).filter(|way| way.length() > 4.0 * TILE) {
            let (way, life) = (way.normalize(), (self.brush.seconds * 0.5).fract());
            let paw = self.art.pieces.paw.centered();
            self.brush.shine(
                Layer::Floor,
                paw,
                nose + way * (24.0 + (life * 3.0).floor() * 14.0),
                DAWN.faded(0.5 * arch(life)),
            );
        }
    }

    pub(super) fn plant_sprite(&self, plant: Plant) -> Sprite {
        let pieces = &self.art.pieces;
        [pieces.mirror, pieces.reed, pieces.gourd, pieces.bellflower][plant as usize]
    }

    /// A ghost of what would be set down in front of the player.
    fn foreshadow(&mut self, story: &Story) {
        let Some(offer) =
            self.focus.filter(|offer| matches!(offer.verb, Verb::Plant | Verb::Place | Verb::Post | Verb::Seat))
        else {
            return;
        };
        let ghost = match story.tool(self.content) {
            Tool::Plant(plant) => self.plant_sprite(plant),
            Tool::Garden(id) => self.art.planted(id),
            Tool::Friend(who) => self.art.person(who)[0],
            Tool::Hand | Tool::Pigment(_) => return,
        };
        self.brush.shine(Layer::Effects, ghost, feet(offer.at), Color::WHITE.faded(0.45));
    }
}
