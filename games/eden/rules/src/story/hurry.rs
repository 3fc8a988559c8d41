//! Plays the story at no pace, for `--setup`: the guide's moves are made with no walk between them.

use super::scenes::Cue;
use super::{Menu, Play, Stage, Story};
use crate::content::{Care, Content, GiftKind, Task};
use crate::{Command, Held, Id, Move, Tile};

/// More rounds than the story needs, several times over.
const PATIENCE: u32 = 200_000;
const LONG_STEP: u64 = 6000;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Stop {
    Act(u8),
    Step(Id),
    Scene(Id),
    Roam,
}

impl Story {
    /// What the story wants of the menu that is open.
    pub(crate) fn menu_answer(&self, content: &Content) -> Option<Command> {
        let lacks_soil = self.soil_gate(content).is_some_and(|gate| self.soil / 1000 < gate);
        Some(match (self.menu?, self.task(content)) {
            (Menu::Care(who), Some(&Task::Care { lion, care })) if who == lion => match care {
                Care::Talk => Command::Talk,
                Care::Play => Command::Play,
                Care::Gift => {
                    self.held(content, GiftKind::Gift).next().map_or(Command::Close, |(gift, _)| Command::Give(gift.id))
                }
            },
            (Menu::Camp, _) if lacks_soil => Command::Rest,
            _ => Command::Close,
        })
    }

    fn has_reached(&self, stop: Stop) -> bool {
        match stop {
            Stop::Act(act) => self.act >= act,
            Stop::Step(step) => self.step == Some(step),
            Stop::Scene(scene) => self.scene() == Some(scene),
            Stop::Roam => self.step.is_none(),
        }
    }
}

impl Play<'_> {
    /// False if the story ends, or sticks, before `stop`.
    pub(crate) fn hurry(&mut self, stop: Stop) -> bool {
        for _ in 0..PATIENCE {
            if self.story.has_reached(stop) || self.story.step.is_none() {
                break;
            }
            self.events.clear();
            let answer = self.story.menu_answer(self.content).unwrap_or(Command::Advance);
            if self.command(answer).or_else(|_| self.command(Command::Choose(0))).is_ok() {
                continue;
            }
            let wanted = self.story.wanted_lion(self.content).filter(|_| self.story.game.is_none());
            match (&mut self.story.stage, wanted) {
                (Stage::Free, _) if self.story.errand.is_some() => {}
                (Stage::Free, Some(lion)) => self.greet(lion),
                (Stage::Free, None) => self.leap(self.story.advise(self.content)),
                (Stage::Show { tick, ticks, .. }, _) => *tick = *ticks,
                _ => self.pause(1),
            }
            self.tick(Held::default());
        }
        self.story.record = super::Record::default();
        self.story.catch_up_sizes(self.content);
        self.story.has_reached(stop)
    }

    fn leap(&mut self, next: Move) {
        let from = self.story.player.tile();
        if let Some((at, beside)) = next.place().filter(|_| self.story.boat().is_none()) {
            // A wind must really be ridden, and a step that leaps have not finished is walked.
            let walks = self.story.ground.wind(from).is_some() || self.story.record.this_step > LONG_STEP;
            if walks && self.set_errand(at, beside, Some(next)).is_ok() {
                return;
            }
            let ground = &self.story.ground;
            let side =
                at.neighbours().into_iter().take(4).find(|&side| ground.is_clear(side) && !ground.is_murky(side));
            let to: Tile = side.filter(|_| beside).unwrap_or(at);
            if to != from {
                self.put(to.centre());
                self.story.actors.clear();
                self.recast();
                self.arrive(from);
            }
        }
        if self.story.cues.is_empty() && next != Move::Wait {
            self.perform(next);
        }
    }

    /// Plays a scene that the story's steps do not.
    pub(crate) fn show_scene(&mut self, scene: Id) {
        self.story.cues.push_back(Cue::Gathering(scene));
        self.go_on();
    }
}
