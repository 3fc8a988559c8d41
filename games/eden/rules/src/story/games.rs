//! The three games to play with a friend or a lion: tag, echo song, hide-and-seek. None can be lost.

use serde::{Deserialize, Serialize};

use super::scenes::Cue;
use super::{LionStage, Play};
use crate::content::{Care, GameKind};
use crate::id::id;
use crate::{Area, Event, Id, NOTES, Tile};

const NOTE_TICKS: u32 = 36;
/// The scores after which a game may end early.
const ENOUGH: u8 = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Game {
    pub who: Id,
    pub kind: GameKind,
    /// Where they run to, hide or sing.
    pub at: Tile,
    pub score: u8,
    pub ticks: u32,
    /// The echo song's notes.
    pub pattern: Vec<u8>,
    /// How many of them the player has hummed back.
    pub answered: usize,
    /// Ticks since this round began.
    pub round: u32,
    /// It is a lion's trigger, and pays no bond.
    is_trial: bool,
}

impl Game {
    /// The notes of the pattern that have been sung so far.
    pub fn sung(&self) -> usize {
        ((self.round / NOTE_TICKS) as usize).min(self.pattern.len())
    }
}

impl Play<'_> {
    /// `trial` is a lion's own game; otherwise the kind goes round by friend and day.
    pub(super) fn start_game(&mut self, who: Id, trial: Option<GameKind>) {
        let story = &mut *self.story;
        let turn = who.len() + story.day as usize;
        let kind = trial.unwrap_or([GameKind::Tag, GameKind::Echo, GameKind::Hide][turn % 3]);
        let at = story.ground.clearing(story.player.tile().shifted(2, 0));
        story.game = Some(Game {
            who,
            kind,
            at,
            score: 0,
            ticks: 0,
            pattern: Vec::new(),
            answered: 0,
            round: 0,
            is_trial: trial.is_some(),
        });
        self.next_round();
    }

    fn next_round(&mut self) {
        let story = &mut *self.story;
        let (here, ground) = (story.player.tile(), &story.ground);
        let Some(game) = &mut story.game else { return };
        (game.round, game.answered) = (0, 0);
        if game.kind == GameKind::Echo {
            game.pattern = (0..2 + game.score.min(1)).map(|_| story.dice.below(NOTES.into()) as u8).collect();
        } else {
            let places: Vec<Tile> =
                Area::around(here, 6).tiles().filter(|&at| at.steps_to(here) >= 4 && ground.is_clear(at)).collect();
            let is_near = |at: &Tile| {
                ground.ways.iter().all(|way| way.at.steps_to(*at) > 1)
                    && ground.path(here, *at, false, false).is_some_and(|path| path.len() <= 12)
            };
            game.at = (0..12).filter_map(|_| story.dice.pick(&places).copied()).find(is_near).unwrap_or(here);
        }
        self.recast();
    }

    fn win_round(&mut self) {
        let Some(game) = &mut self.story.game else { return };
        game.score = game.score.saturating_add(1);
        self.events.push(Event::Scored(game.who));
        if let Some(index) = self.story.lions.iter().position(|lion| game.is_trial && lion.id == game.who) {
            self.score(index);
        }
        self.next_round();
    }

    pub(super) fn hum_in_game(&mut self, note: u8) {
        let Some(game) = &mut self.story.game else { return };
        match game.kind {
            GameKind::Hide => self.events.push(Event::Answered { at: game.at, delay: 20, found: false }),
            GameKind::Echo if game.sung() < game.pattern.len() => {}
            GameKind::Echo if game.pattern.get(game.answered) != Some(&note) => (game.answered, game.round) = (0, 0),
            GameKind::Echo if game.answered + 1 == game.pattern.len() => self.win_round(),
            GameKind::Echo => game.answered += 1,
            GameKind::Tag => {}
        }
    }

    pub(super) fn tick_game(&mut self) {
        let story = &mut *self.story;
        let Some(game) = &mut story.game else { return };
        let sung = game.sung();
        (game.ticks, game.round) = (game.ticks + 1, game.round + 1);
        if game.sung() > sung {
            self.events.push(Event::Sang { who: game.who, note: game.pattern[sung] });
        }
        let Game { who, is_trial, .. } = *game;
        let caught =
            game.kind != GameKind::Echo && game.round > 30 && game.at.centre().distance(story.player.at) <= 1.2;
        let [shortest, longest] = self.content.feel.game_ticks.map(u32::from);
        let is_over = game.ticks >= longest || !is_trial && game.ticks >= shortest && game.score >= ENOUGH;
        if is_over || is_trial && story.lion(who).is_some_and(|lion| lion.stage != LionStage::Met) {
            story.game = None;
            if !is_trial {
                let scene = self.first_scene(&[id!("play_{who}"), id!("lion_{who}_play"), "play_any".into()]);
                self.story.cues.push_back(Cue::Aside(scene, Some(who)));
                self.care(who, Care::Play);
            }
            self.recast();
        } else if caught {
            self.win_round();
        }
    }
}
