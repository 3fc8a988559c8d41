//! Turns keys, pad and mouse into the rules' commands while the player is on foot.

pub mod company;
mod corners;
pub mod keys;

use eden_rules::content::GameKind;
use eden_rules::{Command, Content, Dir, Held, NOTES, Story, Tile};
use madang_core::Vec2;
use madang_stage::ui::Ui;
use madang_stage::{Binding, Device};

use crate::world::Lens;

/// A press of the mouse that lasts this long steers, where a shorter one only taps.
const DRAG_SECONDS: f32 = 0.3;
/// The mouse runs to anything more tiles away than this.
const FAR: f32 = 4.0;

/// The direction that picks each note.
pub const NOTE_WAYS: [Option<Dir>; NOTES as usize] =
    [None, Some(Dir::West), Some(Dir::North), Some(Dir::East), Some(Dir::South)];

fn note_towards(way: Vec2, dead_zone: f32) -> u8 {
    let dir = (way.length() > dead_zone).then(|| Dir::of(way));
    NOTE_WAYS.iter().position(|&known| known == dir).unwrap_or(0) as u8
}

#[derive(Default)]
pub struct Controls {
    /// For how long the mouse has been held on the ground.
    dragging: Option<f32>,
    /// The last press fell on the ground. A finger taps as it lifts, by when a line or a menu under it may have gone.
    is_on_ground: bool,
    /// A hum that waits for the last one to end.
    hum: Option<u8>,
    /// The walk under way ends in sitting down.
    is_settling: bool,
}

impl Controls {
    pub fn held(&self, story: &Story, ui: &Ui<'_>, lens: &Lens) -> Held {
        let pointer = ui.pointer().filter(|_| self.dragging.is_some_and(|seconds| seconds > DRAG_SECONDS));
        let to_mouse = pointer.map(|at| lens.to_tiles(at, ui) - story.player.at).filter(|way| way.length() > 0.5);
        let errand = story.errand_end().filter(|_| ui.input.device == Device::Mouse);
        let is_far =
            to_mouse.or(errand.map(|end| end.centre() - story.player.at)).is_some_and(|way| way.length() > FAR);
        // In the echo song a direction is only a note.
        let steering = if is_singing(story) { Vec2::ZERO } else { ui.input.steering(false) };
        let is_leaning = ui.input.by_touch() && steering.length() > 0.95;
        let way = to_mouse.map_or(steering.clamp_length_max(1.0), Vec2::normalize);
        let way = (corners::round(story, way) * 100.0).round();
        Held { x: way.x as i8, y: way.y as i8, run: is_far || is_leaning || ui.input.sustains(keys::RUN) }
    }

    /// Hums as soon as the rules allow.
    pub fn hum(&mut self, note: u8) {
        self.hum = Some(note);
    }

    /// Sits down or gets up. Within `steps` of the sleeper who waits for it, it first walks to their side.
    pub fn sit(&mut self, content: &Content, story: &Story, steps: usize) -> Command {
        let seat = company::seat(content, story, steps)
            .filter(|_| !story.player.sitting && !company::is_beside(content, story));
        self.is_settling = seat.is_some();
        seat.map_or(Command::Sit, Command::Tap)
    }

    /// Forgets what was under way: something else has the controls.
    pub fn release(&mut self) {
        *self = Self::default();
    }

    /// What the player asks for in this frame. `is_taken`: something over the world has had the click.
    pub fn read(
        &mut self,
        (content, story): (&Content, &Story),
        ui: &Ui<'_>,
        lens: &Lens,
        is_taken: bool,
        seconds: f32,
    ) -> Option<Command> {
        if !ui.enabled {
            return None;
        }
        let hit = |binding: Binding| ui.input.hit(binding);
        self.dragging = self.dragging.map(|held| held + seconds).filter(|_| ui.input.mouse_held());
        if hit(keys::HUM) {
            self.hum(note_towards(ui.input.steering(false), 0.0));
        }
        if let Some(at) = ui.right_click() {
            self.hum(note_towards(lens.to_tiles(at, ui) - story.player.at, 1.0));
        }
        let tray = story.tray(content).len();
        match ui.digit() {
            Some(digit) if digit < tray && !is_singing(story) => return Some(Command::Pick(digit as u8)),
            Some(digit) if digit < NOTES.into() => self.hum(digit as u8),
            _ => {}
        }
        if ui.clicked(ui.screen) {
            self.is_on_ground = !is_taken;
        }
        if let Some(at) = ui.tap().filter(|_| self.is_on_ground) {
            let tile = tile_under(content, story, lens.to_tiles(at, ui));
            let on_sleeper = company::sleeper(content, story).is_some_and(|sleeper| Tile::of(sleeper.at) == tile);
            if on_sleeper && !story.player.sitting {
                return Some(self.sit(content, story, usize::MAX));
            }
            (self.dragging, self.is_settling) = ((!ui.input.by_touch()).then_some(0.0), false);
            return Some(Command::Tap(tile));
        }
        let has_arrived = !story.is_on_errand() && std::mem::take(&mut self.is_settling);
        if has_arrived && company::is_beside(content, story) && !story.player.sitting {
            return Some(Command::Sit);
        }
        if hit(keys::SIT) && story.boat().is_none() {
            return Some(self.sit(content, story, company::FEW_STEPS));
        }
        if tray > 0 && ui.input.wheel() != 0 {
            let next = (story.picked(content) as i32 + ui.input.wheel()).rem_euclid(tray as i32);
            return Some(Command::Pick(next as u8));
        }
        let asked = [
            (hit(keys::ACT) && story.focus(content).is_some(), Command::Act),
            (hit(keys::TURN), Command::Turn),
            (hit(keys::CYCLE) && tray > 0, Command::Cycle),
            (hit(keys::HELP) && is_help_offered(story), Command::Help),
        ];
        let pressed = asked.into_iter().find_map(|(asked, command)| asked.then_some(command));
        pressed.or_else(|| self.hum.take_if(|_| story.player.cooldown == 0).map(Command::Hum))
    }
}

pub fn is_help_offered(story: &Story) -> bool {
    story.help.level >= 3 && story.step.is_some()
}

pub fn is_singing(story: &Story) -> bool {
    story.game.as_ref().is_some_and(|game| game.kind == GameKind::Echo)
}

/// The tile that a click means. A head reaches into the tile above its feet, and counts as its owner.
pub fn tile_under(content: &Content, story: &Story, at: Vec2) -> Tile {
    let (tile, feet) = (Tile::of(at), Tile::of(at).step(Dir::South));
    let stands_there =
        story.actors.iter().any(|actor| actor.is_posted() && !actor.hidden && Tile::of(actor.at) == feet);
    let is_on_head = at.y.fract() > 0.55;
    if stands_there && is_on_head && story.offer_at(content, tile).is_none() && story.boat().is_none() {
        feet
    } else {
        tile
    }
}
