//! Act 2: the ring of stones, with each strike shown on the stone where it falls.

use std::f32::consts::{FRAC_PI_2, TAU};

use eden_rules::boards::rhythm::Rhythm;
use madang_core::{Vec2, vec2};
use madang_stage::{Color, Layer, Quad};

use super::Table;
use crate::effects::colors::{CREAM, GOLD, LAMPLIGHT, NOTES, SHADE, WATER};
use crate::world::{TILE, feet};

const CLASH: Color = Color::hex(0xf88858);
/// The workers' colours, in the order of the plan. Each has a note's shape as well.
const WORKERS: [Color; 4] = [Color::hex(0xffc23a), Color::hex(0x70e0b0), Color::hex(0xf4f0ff), Color::hex(0xf8a8c0)];

impl Table<'_, '_> {
    pub(super) fn rhythm(&mut self, board: &Rhythm) {
        let (center, steps) = (feet(board.plan.centre) - vec2(0.0, 7.0), board.plan.steps);
        let radius = f32::from(steps / 4 + 1) * TILE;
        let beat = board.clock as f32 / f32::from(self.content.feel.step_ticks);
        self.brush.circle(Layer::Ground, center, Vec2::splat(radius + 5.0), 10.0, SHADE.faded(0.16));
        if self.open {
            self.brush.light(center, radius + 90.0, LAMPLIGHT);
            self.brush.circle(Layer::Ground, center, Vec2::splat(radius + 18.0), radius + 18.0, SHADE.faded(0.34));
            let hand = Vec2::from_angle(beat / f32::from(steps) * TAU - FRAC_PI_2);
            self.brush.shaft(
                Layer::Floor,
                center + hand * 12.0,
                center + hand * (radius + 10.0),
                16.0,
                GOLD.faded(0.4),
            );
            self.brush.canvas.add(Layer::Floor, Quad::line(center + hand * 14.0, center + hand * radius, 2.0, CREAM));
            self.hub(board, center, beat);
        }
        for (&stone, step) in board.stones.iter().zip(0..) {
            let since = (beat - f32::from(step)).rem_euclid(steps.into());
            self.stone(board, step, feet(stone), if self.open { (1.0 - since).max(0.0) } else { 0.0 });
        }
        let anvils = if self.begun { &board.anvils[..] } else { &[] };
        for (worker, anvil) in anvils.iter().enumerate() {
            let quad = |at| Quad::sprite(self.art.pieces.anvil, at).tinted(WORKERS[worker]).unlit();
            match anvil.and_then(|stone| board.stones.get(usize::from(stone))) {
                Some(&stone) => self.brush.canvas.stand(quad(feet(stone) + vec2(0.0, 3.0)), feet(stone).y),
                None => {
                    self.brush.canvas.add(Layer::Effects, quad(self.player - vec2(0.0, 22.0)));
                    self.foresee(board, worker);
                }
            }
        }
    }

    /// The middle shows the pegs or notes in hand, the clean steps so far, and the downbeat closing in.
    fn hub(&mut self, board: &Rhythm, center: Vec2, beat: f32) {
        let plan = &board.plan;
        if plan.calls > 0 {
            let left = 1.0 - beat / f32::from(plan.steps);
            let due = board.clock.min((left * f32::from(plan.steps) * f32::from(self.content.feel.step_ticks)) as u32);
            let color = if due <= board.window(self.content) { CREAM } else { GOLD.faded(0.6) };
            self.brush.circle(Layer::Floor, center, Vec2::splat(16.0), 3.0, color);
            self.brush.circle(Layer::Floor, center, Vec2::splat(16.0 + left * 110.0), 2.0, color.faded(1.3 - left));
            self.brush.shine(Layer::Floor, self.brush.shapes.note.frame(2), center + vec2(0.0, 2.0), color);
            return self.pips(center + vec2(0.0, 24.0), board.calls.into(), plan.calls.into(), GOLD);
        }
        self.dial(center, 15.0, f32::from(board.clean) / f32::from(plan.steps));
        let (sprite, in_hand) = match plan.notes {
            0 => (self.art.pieces.peg, usize::from(plan.pegs).saturating_sub(board.pegs.len())),
            notes => (self.brush.shapes.note, usize::from(notes).saturating_sub(board.notes.iter().flatten().count())),
        };
        for index in 0..in_hand {
            let at = center + vec2((index as f32 - (in_hand - 1) as f32 / 2.0) * (sprite.size.x - 1.0), 0.0);
            self.brush.shine(Layer::Floor, sprite.centered(), at, Color::WHITE);
        }
    }

    /// `struck` falls from 1 to 0 in the step after the hand has passed.
    fn stone(&mut self, board: &Rhythm, step: u8, at: Vec2, struck: f32) {
        let (sounds, strikers) = (board.sounds(step), board.strikers(step));
        let wanted =
            board.plan.follows.is_none() && (board.plan.marked.is_empty() || board.plan.marked.contains(&step));
        let gap = self.open && wanted && sounds == 0;
        self.brush.canvas.add(Layer::Floor, Quad::sprite(self.art.pieces.step.frame(gap.into()), at));
        if !self.begun {
            return;
        }
        if gap {
            self.beckon(at, GOLD);
        }
        let pegged = board.pegs.contains(&step);
        if pegged {
            self.brush.canvas.stand(Quad::sprite(self.art.pieces.peg, at + vec2(0.0, struck * 3.0)), at.y + 1.0);
        }
        let workers = (0..WORKERS.len()).filter(|worker| strikers >> worker & 1 == 1);
        let mut marks: Vec<_> = workers.map(|worker| (worker as u32, WORKERS[worker])).collect();
        if sounds > 0 {
            let color = if sounds > 1 { CLASH } else { marks.first().map_or(WATER, |mark| mark.1) };
            self.brush.circle(Layer::Floor, at - vec2(0.0, 7.0), vec2(12.0, 7.5) * (1.0 + struck * 0.3), 2.0, color);
        }
        if !self.open {
            marks.clear();
        }
        let raised = pegged || board.anvils.contains(&Some(step));
        let head = at - vec2(0.0, if raised { 22.0 } else { 11.0 } + struck * 6.0);
        for (&(shape, color), index) in marks.iter().zip(0..) {
            let quarrel = if sounds > 1 { (self.brush.seconds * 9.0 + index as f32 * 3.0).sin() * 1.5 } else { 0.0 };
            let across = (index as f32 - (marks.len() - 1) as f32 / 2.0) * 13.0 + quarrel;
            let at = head + vec2(across, 0.0);
            self.brush.circle(Layer::Effects, at - Vec2::Y, Vec2::splat(7.0), 7.0, SHADE.faded(0.85));
            self.brush.shine(Layer::Effects, self.brush.shapes.note.frame(shape), at, color);
        }
        if sounds > 1 && self.open {
            self.brush.shine(Layer::Top, self.art.emotes[2], head - vec2(0.0, 6.0), Color::WHITE);
        }
        if let Some(note) = board.notes[usize::from(step)] {
            let (sprite, at) =
                (self.brush.shapes.note.frame(note.into()), head - vec2(0.0, 12.0 + f32::from(note) * 3.0));
            self.brush.shine(Layer::Effects, sprite, at, NOTES[usize::from(note) % NOTES.len()]);
            self.brush.glow(at, 14.0, NOTES[usize::from(note) % NOTES.len()].faded(0.3));
        }
    }

    /// Where a carried anvil's strikes would fall from the nearest stone.
    fn foresee(&mut self, board: &Rhythm, worker: usize) {
        let aim = self.focus.map_or(self.player, |offer| feet(offer.at));
        let distance = |step: &usize| feet(board.stones[*step]).distance(aim) as u32;
        let Some(stone) = (0..board.stones.len()).min_by_key(distance) else { return };
        for &offset in &board.plan.workers[worker].pattern {
            let step = (stone + usize::from(offset)) % board.stones.len();
            let (at, taken) = (feet(board.stones[step]), board.sounds(step as u8) > 0);
            let color = if taken { CLASH } else { WORKERS[worker] };
            self.brush.circle(Layer::Effects, at - vec2(0.0, 7.0), vec2(15.0, 10.0), 1.0, color);
            let ghost = self.brush.shapes.note.frame(worker as u32);
            self.brush.shine(Layer::Effects, ghost, at - vec2(if taken { -9.0 } else { 0.0 }, 11.0), color.faded(0.6));
        }
    }
}
