//! The world's picture: a story's map, all who stand on it, and the light about them.

mod art;
mod boards;
mod camera;
mod climate;
mod crowd;
mod keepsakes;
mod land;
mod lions;
mod people;
mod plan;
mod scenery;
mod table;
mod things;
mod title;
mod troupe;
mod water;
mod weather;

use eden_rules::content::{GARDENER, Phase};
use eden_rules::map::Ground;
use eden_rules::story::Menu;
use eden_rules::{Content, Eden, Event, Id, Story, Tile};
use madang_core::{Vec2, vec2};
use madang_stage::{Atlas, Canvas, Color, Cues, News};

pub(crate) use art::Art;
pub use camera::Lens;
pub use climate::check;
pub(crate) use troupe::Troupe;

use crate::effects::{Brush, Effects, Tally, Vista, music};
use camera::Camera;
use climate::Climate;
use keepsakes::Kept;
use land::{Grounds, Land};
use people::People;
use plan::Plan;
use scenery::{Mood, Prop, Scenery};
use table::Table;
use things::Fixtures;
use troupe::{Roll, Steps};
use weather::Weather;

/// A tile's side, in pixels.
pub const TILE: f32 = 24.0;
/// The reach of the player's lantern, in tiles, away from the fog.
const LANTERN: f32 = 3.6;
/// How far a region wakes before its peak does the rest.
const BEFORE_THE_PEAK: f32 = 0.45;
/// The light of an evening at camp, and of the dusk that a peak stands out against.
const DUSK: Color = Color([0x64, 0x60, 0xc0, 0xd0]);

/// Where the feet of someone at this position are drawn.
pub fn standing(position: Vec2) -> Vec2 {
    position * TILE + vec2(0.0, 7.0)
}

pub(crate) fn feet(tile: Tile) -> Vec2 {
    standing(tile.centre())
}

/// What a frame knows besides the story.
#[derive(Clone, Copy, Default)]
pub struct Moment {
    /// Since the last frame.
    pub seconds: f32,
    pub between_ticks: f32,
    pub gentle: bool,
    pub muted: bool,
}

/// What is laid out once for a map.
struct Set {
    /// The map's id and version.
    key: (Id, u64),
    climate: Climate,
    land: Land,
    scenery: Scenery,
    fixtures: Fixtures,
}

impl Set {
    fn new(content: &Content, map: Id, ground: &Ground, atlas: &Atlas) -> Self {
        let (climate, plan) = (Climate::of(content, &map), Plan::of(ground));
        let [camp, signpost, stove] = ["campfire", "signpost", "brazier"].map(|id| Prop::new(atlas, &climate, id));
        Self {
            key: (map, ground.version),
            land: Land::lay(&plan, &Grounds::new(atlas, &climate), &climate),
            scenery: Scenery::plant(&plan, atlas, &climate),
            fixtures: Fixtures { camp, signpost, stove },
            climate,
        }
    }
}

/// What follows the story from tick to tick while it stays on one map.
struct Visit {
    map: Id,
    camera: Camera,
    steps: Steps,
    effects: Effects,
    kept: Kept,
    /// How far the region has woken, and how far it should have.
    dawn: [f32; 2],
    evening: f32,
}

pub struct World {
    art: Art,
    set: Option<Set>,
    visit: Option<Visit>,
    /// The map behind the title.
    backdrop: Option<Ground>,
    seconds: f32,
}

/// How far the story has woken the map that the player is on.
fn dawn_of(content: &Content, story: &Story) -> f32 {
    let Some(act) = content.regions.iter().position(|region| region.id == story.region) else {
        return 0.15 + 0.85 * f32::from(story.act) / (content.regions.len() - 1).max(1) as f32;
    };
    let steps = || content.story.iter().filter(|step| usize::from(step.act) == act);
    let is_waking = |id: Id| content.script.scene(id).is_some_and(|scene| scene.peak) && Vista::wakes(&id);
    let woken = steps().any(|step| is_waking(step.id) && story.is_done(step.id));
    if woken || usize::from(story.act) > act || act + 1 == content.regions.len() {
        return 1.0;
    }
    BEFORE_THE_PEAK * steps().filter(|step| story.is_done(step.id)).count() as f32 / steps().count().max(1) as f32
}

/// A night at camp.
pub(crate) fn is_evening(story: &Story) -> bool {
    matches!(story.menu, Some(Menu::Camp))
        || story.scene().is_some_and(|scene| scene.ends_with("camp_done") || scene.starts_with("camp_"))
}

impl Visit {
    /// `began`: the scene that is playing began in the news at hand, so its events are still to come.
    fn new(content: &Content, story: &Story, began: bool) -> Self {
        let effects = Effects::resume(content, story, began);
        Self {
            map: story.region,
            camera: Camera::aimed(content, story, effects.vista.as_ref()),
            steps: Steps::default(),
            effects,
            kept: Kept::of(content, story),
            dawn: [dawn_of(content, story); 2],
            evening: 0.0,
        }
    }

    fn tick(&mut self, content: &Content, story: &Story, cues: &mut Cues) {
        self.steps.tick(story);
        self.effects.tick(content, story, self.dawn[0], cues);
        let (vista, player) = (self.effects.vista.as_ref(), standing(story.player.at));
        let stride = player - self.steps.between(0, (GARDENER.into(), story.player.at), 0.0);
        self.camera.tick(Camera::aimed(content, story, vista), player, stride);
        if vista.is_some_and(Vista::wakes_the_region) {
            self.dawn[1] = 1.0;
        }
        self.effects.kick_up_dust(content, story, stride);
        self.dawn[0] += (self.dawn[1] - self.dawn[0]).clamp(-0.002, 0.002);
        self.evening = (self.evening + if is_evening(story) { 0.012 } else { -0.012 }).clamp(0.0, 1.0);
        if let Some((ring, at)) = &self.kept.rhythm {
            music::play_keepsake(content, story, ring, *at, cues);
        }
    }
}

impl World {
    /// Asks for every sprite that any map could need, so that a missing one is known before play.
    pub fn new(content: &Content, atlas: &Atlas) -> Self {
        for climate in content.maps.iter().map(|map| Climate::of(content, &map.id)) {
            Grounds::new(atlas, &climate);
            for prop in &content.props {
                Prop::new(atlas, &climate, &prop.id);
            }
        }
        Self { art: Art::new(content, atlas), set: None, visit: None, backdrop: None, seconds: 0.0 }
    }

    pub fn observe(&mut self, &News { content, state, events, ticked }: &News<'_, Eden>, cues: &mut Cues) {
        let Some(story) = state.story() else { return self.visit = None };
        let entered = events.iter().any(|event| matches!(event, Event::Entered(_)));
        let began = events.iter().any(|event| matches!(event, Event::SceneBegan { .. }));
        self.visit.take_if(|visit| entered || visit.map != story.region);
        let visit = self.visit.get_or_insert_with(|| Visit::new(content, story, began));
        if ticked {
            visit.tick(content, story, cues);
        }
        for event in events {
            if matches!(event, Event::StepDone(_)) {
                visit.dawn[1] = dawn_of(content, story).max(visit.dawn[1]);
            }
            visit.effects.react(content, story, &self.art, event, cues);
        }
    }

    /// Says which music should be playing.
    pub fn conduct(&self, content: &Content, story: &Story, cues: &mut Cues) {
        music::conduct(content, story, cues);
    }

    fn advance(&mut self, content: &Content, map: Id, ground: &Ground, atlas: &Atlas, moment: Moment) {
        // Wrapped hourly, or an `f32` would coarsen until the drifting stutters.
        self.seconds = (self.seconds + moment.seconds) % 3600.0;
        if self.set.as_ref().is_none_or(|set| set.key != (map, ground.version)) {
            self.set = Some(Set::new(content, map, ground, atlas));
        }
    }

    pub fn paint(
        &mut self,
        canvas: &mut Canvas,
        content: &Content,
        story: &Story,
        atlas: &Atlas,
        moment: Moment,
    ) -> Tally {
        self.advance(content, story.region, &story.ground, atlas, moment);
        self.visit.take_if(|visit| visit.map != story.region);
        let visit = &*self.visit.get_or_insert_with(|| Visit::new(content, story, false));
        let (Some(set), art, effects) = (&self.set, &self.art, &visit.effects) else { return Tally::default() };
        let troupe =
            Roll { content, story, art, effects, seconds: self.seconds }.call(&visit.steps, moment.between_ticks);
        let player = visit.steps.between(0, (GARDENER.into(), story.player.at), moment.between_ticks);
        canvas.begin(visit.camera.center(player, story), 1.0);

        let mut brush = Brush::new(canvas, &art.shapes, &content.effects, self.seconds + 20.0);
        (brush.peak, brush.gentle, brush.muted) = (story.is_peak(), moment.gentle, moment.muted);
        brush.companions = story.party.len() as u32;
        brush.clearings = effects.clearings(&troupe);
        let (dawn, vista) = (visit.dawn[0], effects.vista.as_ref());
        let weather =
            Weather { climate: &set.climate, dawn, gust: effects.gust * if moment.muted { 1.0 } else { 0.6 } };
        weather.grade(&mut brush);
        let dusk = (visit.evening * 0.85).max(effects.dusk(story));
        let ambient = brush.canvas.ambient;
        brush.canvas.ambient =
            ambient.mix(Color(std::array::from_fn(|channel| ambient.0[channel].min(DUSK.0[channel]))), dusk);
        set.land.draw(brush.canvas);
        let sight = if set.climate.is_forest() { story.fog_sight(content) as f32 * 1.25 } else { LANTERN };
        let lantern = (sight + f32::from(story.lion_phase(content) == Some(Phase::Ti))) * TILE;
        water::draw(
            &mut brush,
            &Plan::of(&story.ground),
            &set.climate,
            dawn,
            (player, story.fog_sight(content) as f32 * TILE),
        );
        weather.veil(&mut brush);

        let focus = story.is_free().then(|| story.focus(content)).flatten();
        let (ground, kindled) = (&story.ground, Vec::new());
        let mut table =
            Table { brush: &mut brush, content, ground, art, player, focus, open: false, begun: false, kindled };
        let mut people =
            People { table: &mut table, story, atlas, lantern, press: crowd::press(&troupe.members, player) };
        troupe.members.iter().filter(|member| !member.is_lion).for_each(|member| people.draw(member));
        people.visitors(&troupe.members[0]);
        troupe.members.iter().filter(|member| member.is_lion).for_each(|member| table.lion(story, member));
        table.speaker(story, &troupe);
        table.boards(story);
        let cover = vista.map_or(Color::CLEAR, Vista::cover);
        let mood = Mood {
            dawn,
            gust: weather.gust,
            cover,
            watched: vec![player],
            kindled: std::mem::take(&mut table.kindled),
        };
        set.scenery.draw(table.brush, &mood);
        table.things(story, &set.fixtures, &mood);
        table.lion_spots(story);
        table.album_walls(story);
        table.keepsakes(&visit.kept, story.record.ticks);
        table.game(story);
        if story.is_free() {
            table.signs(story);
        }
        effects.draw(&mut brush, content, story, art, &troupe, set.climate.sky);
        weather.drift(&mut brush);
        brush.finish()
    }
}
