//! Where the picture looks, and how a point of it maps to the window.

use eden_rules::boards::{Pieces, Plan};
use eden_rules::content::Puzzle;
use eden_rules::story::{Show, Size, Stage};
use eden_rules::{Content, Story};
use madang_core::{Vec2, vec2};
use madang_stage::ui::Ui;
use madang_stage::{CANVAS, Canvas};

use super::land::MARGIN;
use super::{TILE, standing};
use crate::effects::Vista;

const FOLLOW: f32 = 0.1;
const REFRAME: f32 = 0.05;
/// Room kept round a puzzle: above it for bubbles and the goal, below it for the tray.
const PUZZLE_ROOM: [Vec2; 2] = [vec2(12.0, 40.0), vec2(12.0, 30.0)];
/// How much of the picture's foot the words cover.
const WORDS: f32 = 84.0;
/// From the picture's middle to the corners that a speaker's feet stay within, clear of the words.
const SPEAKER_ROOM: [Vec2; 2] = [vec2(-280.0, -120.0), vec2(280.0, 70.0)];
/// In tiles.
const EARSHOT: f32 = 14.0;
/// From a great lion's paws to the corners of a frame that holds all of it.
pub const GREAT_LION: [Vec2; 2] = [vec2(-54.0, -104.0), vec2(54.0, 14.0)];

/// Turns tiles into the UI's pixels, and back.
#[derive(Clone, Copy, Debug, Default)]
pub struct Lens {
    corner: Vec2,
}

impl Lens {
    pub fn of(canvas: &Canvas) -> Self {
        Self { corner: canvas.corner() }
    }

    pub fn to_ui(&self, tiles: Vec2, ui: &Ui<'_>) -> Vec2 {
        let shown = ui.world_rect();
        shown.corner + (tiles * TILE - self.corner) / CANVAS * shown.size
    }

    pub fn to_tiles(&self, point: Vec2, ui: &Ui<'_>) -> Vec2 {
        let shown = ui.world_rect();
        (self.corner + (point - shown.corner) / shown.size * CANVAS) / TILE
    }
}

/// It follows the player within bounds, which close in on a puzzle and so hold it still.
#[derive(Clone, Copy)]
pub struct Camera {
    /// From the player's feet.
    offset: Vec2,
    /// The least and the most that the picture's middle may be.
    bounds: [Vec2; 2],
}

/// The bounds that keep the picture inside a rectangle, or on its middle if that is smaller.
fn within(low: Vec2, high: Vec2) -> [Vec2; 2] {
    let middle = low.midpoint(high);
    [(low + CANVAS / 2.0).min(middle), (high - CANVAS / 2.0).max(middle)]
}

/// Where the one who speaks stands, unless theirs is a voice from afar.
fn near_speaker(content: &Content, story: &Story) -> Option<Vec2> {
    let speaker = story.actor(content.script.lines.get(&story.said()?.line)?.speaker?)?;
    (!speaker.hidden && speaker.at.distance(story.player.at) <= EARSHOT).then_some(speaker.at)
}

/// The puzzle that the scene is the opening of, if it is of a kind that fits one screen.
fn introduced<'a>(content: &'a Content, story: &Story) -> Option<&'a Puzzle> {
    let fits = |plan: &Plan| matches!(plan, Plan::Beams(_) | Plan::Rhythm(_) | Plan::Watch(_) | Plan::Mural(_));
    content.puzzle(story.cursor()?.root).filter(|puzzle| puzzle.region == story.region && fits(&puzzle.plan))
}

/// The story ends in a corner of the schoolyard, which the picture leaves the map to look at.
fn is_last_sitting(content: &Content, story: &Story) -> bool {
    let sits = story.player.sitting && story.is_beside(content, "newcomer".into());
    story.step.is_some_and(|step| step == "a7_closing" || step == "a7_yard" && sits)
}

impl Camera {
    /// Where it would come to rest.
    pub fn aimed(content: &Content, story: &Story, vista: Option<&Vista>) -> Self {
        let subject = match &story.stage {
            Stage::Scene(cursor) => cursor.camera.or(vista.and_then(Vista::focus).map(Into::into)),
            Stage::Show { show: Show::Waking(people), .. } => people.first().copied().filter(|_| people.len() == 1),
            Stage::Show { show: Show::Rising { lion, .. } | Show::Growth { lion, .. }, .. } => Some(*lion),
            _ => None,
        };
        let gaze = vista.map_or(0.0, Vista::gaze);
        let mut offset =
            subject.and_then(|who| story.position(who)).map_or(Vec2::ZERO, |at| (at - story.player.at) * TILE);
        offset.y += match story.stage {
            Stage::Scene(_) => 8.0 - gaze,
            Stage::Show { .. } => -44.0,
            _ => -14.0 - gaze,
        };
        if let Some(puzzle) = introduced(content, story).filter(|_| subject.is_none() && gaze == 0.0) {
            let middle = puzzle.area.from.centre().midpoint(puzzle.area.to.centre());
            offset =
                ((middle - story.player.at) * TILE + vec2(0.0, WORDS / 2.0)).clamp(-SPEAKER_ROOM[1], -SPEAKER_ROOM[0]);
        }
        if let Some(speaker) = near_speaker(content, story).filter(|_| subject.is_none() && gaze == 0.0) {
            let from_player = (speaker - story.player.at) * TILE;
            offset = offset.clamp(from_player - SPEAKER_ROOM[1], from_player - SPEAKER_ROOM[0]);
        }
        let words = if story.cursor().is_some() { WORDS } else { 0.0 };
        let map = vec2(story.ground.width.into(), story.ground.height.into()) * TILE;
        let mut bounds = within(vec2(0.0, -24.0 - gaze.min(90.0)), map + vec2(0.0, words));
        if is_last_sitting(content, story) {
            offset.y -= 24.0;
            bounds = within(Vec2::ZERO, map + (MARGIN - 2) as f32 * TILE);
        } else if let Some(boat) = story.boat() {
            let ahead = (40.0 + 60.0 / boat.plan.benches() as f32).max(150.0 - boat.plan.benches() as f32 * 14.0);
            offset = (boat.bow - story.player.at) * TILE + vec2(ahead, words / 3.0);
        } else if let Some(board) = story.active_board(content).filter(|_| story.is_free())
            && let Some(puzzle) = content.puzzle(board.id)
            && matches!(board.pieces, Pieces::Beams(_) | Pieces::Rhythm(_) | Pieces::Watch(_) | Pieces::Mural(_))
        {
            let [low, high] = [puzzle.area.from.centre() - 0.5, puzzle.area.to.centre() + 0.5].map(|at| at * TILE);
            bounds = within(low - PUZZLE_ROOM[0], high + PUZZLE_ROOM[1]).map(|limit| limit.clamp(bounds[0], bounds[1]));
        }
        Self { offset, bounds }
    }

    /// `stride` is how far the player has just moved, in pixels.
    pub fn tick(&mut self, aim: Self, player: Vec2, stride: Vec2) {
        self.offset = (self.offset - stride).lerp(aim.offset, FOLLOW);
        // A bound that holds nothing back is free to jump, so that the easing starts from where the picture is.
        let center = (player + self.offset).clamp(self.bounds[0], self.bounds[1].max(self.bounds[0]));
        let held = [self.bounds[0].max(aim.bounds[0].min(center)), self.bounds[1].min(aim.bounds[1].max(center))];
        self.bounds = [0, 1].map(|side| held[side].lerp(aim.bounds[side], REFRAME));
    }

    /// `player` is where their feet are drawn in this frame.
    pub fn center(&self, player: Vec2, story: &Story) -> Vec2 {
        // The player and the offset are rounded apart, or the player would tremble by a pixel while walking.
        let free = (player + 0.5).floor() + self.offset.round();
        let center = free.max(self.bounds[0].round()).min(self.bounds[1].round());
        let great = story.active_lion.filter(|&lion| story.lion(lion).is_some_and(|lion| lion.size == Size::Great));
        let paws = great.and_then(|lion| story.position(lion)).map(standing);
        match paws.filter(|paws| (*paws - center).abs().cmplt(CANVAS / 2.0 + 40.0).all() && story.is_free()) {
            Some(paws) => center.clamp(paws + GREAT_LION[1] - CANVAS / 2.0, paws + GREAT_LION[0] + CANVAS / 2.0),
            None => center,
        }
    }
}
