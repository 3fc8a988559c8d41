//! Which track should be playing, and how many voices sing in it.

use eden_rules::boards::Pieces;
use eden_rules::boards::rhythm::Rhythm;
use eden_rules::story::Stage;
use eden_rules::{Content, Story};
use madang_core::Vec2;
use madang_stage::Cues;

use crate::world::{TILE, is_evening, standing};

/// One for each companion.
const VOICES: usize = 19;
/// How far the village's music box is heard, in tiles.
const EARSHOT: f32 = 14.0;

pub fn conduct(content: &Content, story: &Story, cues: &mut Cues) {
    let on_a_ring = story.active_board(content).is_some_and(|board| matches!(board.pieces, Pieces::Rhythm(_)));
    let is_ending = matches!(story.stage, Stage::Credits)
        || story.current_step(content).is_some_and(|step| step.alone && step.act > 0);
    cues.music(Some(match () {
        () if is_ending => "ending",
        () if story.boat().is_some() => "crossing",
        () if on_a_ring => "ring",
        () if is_evening(story) || story.scene().is_some_and(|scene| scene.starts_with("bond_")) => "camp",
        () => &story.region,
    }));
    for voice in 1..=VOICES {
        cues.layer(&format!("voice.{voice}"), story.party.len() >= voice);
    }
}

/// The loop that the player made in the fields, played at `at`.
pub fn play_keepsake(content: &Content, story: &Story, ring: &Rhythm, at: Vec2, cues: &mut Cues) {
    let (length, ticks) = (u64::from(content.feel.step_ticks), story.record.ticks);
    let gain = 0.8 * (1.0 - at.distance(standing(story.player.at)) / (EARSHOT * TILE));
    if !ticks.is_multiple_of(length) || gain <= 0.0 || !story.is_free() {
        return;
    }
    let step = (ticks / length % u64::from(ring.plan.steps)) as u8;
    for (_, worker) in ring.plan.workers.iter().enumerate().filter(|(index, _)| ring.strikers(step) >> index & 1 == 1) {
        cues.play(&format!("anvil.{}", worker.who), 0.0, gain * 0.5, 0.0);
    }
    if ring.pegs.contains(&step) {
        cues.play("peg", 0.0, gain, 0.0);
    }
    if let Some(note) = ring.notes[usize::from(step)] {
        cues.play(&format!("chime.{note}"), 0.0, gain, 0.0);
    }
}
