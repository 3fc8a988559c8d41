//! Help that comes by itself and costs nothing: a question, then the wind, then a friend's move.

use serde::{Deserialize, Serialize};

use super::Play;
use crate::id::id;
use crate::{Event, Move, Refusal, Tile};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Help {
    /// Ticks without progress.
    pub idle: u32,
    /// 1 once 여명 has asked, 2 while the wind marks `spot`, 3 while `Command::Help` is on offer. It holds for the step.
    pub level: u8,
    pub spot: Option<Tile>,
}

impl Play<'_> {
    pub(super) fn made_progress(&mut self) {
        self.story.help.idle = 0;
    }

    pub(super) fn tick_help(&mut self) {
        let (content, story) = (self.content, &mut *self.story);
        let Some(step) = story.current_step(content).filter(|_| story.game.is_none()) else { return };
        story.help.idle = story.help.idle.saturating_add(1);
        let level = content.feel.help_ticks.iter().filter(|&&ticks| story.help.idle >= ticks.into()).count() as u8;
        if level > story.help.level {
            story.help.level = level;
            story.record.help[usize::from(level) - 1] += u32::from(level < 3);
            self.events.push(Event::Help(level));
            match level {
                1 if self.story.opened => self.say_aside(id!("hint_{}", step.id), None),
                3 => self.say_aside("help_offer".into(), None),
                _ => {}
            }
        }
        if self.story.help.level >= 2 && self.story.record.ticks.is_multiple_of(30) {
            self.story.help.spot = self.story.advise(content).place().map(|(at, _)| at);
        }
    }

    /// A friend leads the player to the next move, and makes it.
    pub(super) fn take_help(&mut self) -> Result<(), Refusal> {
        if self.story.help.level < 3 || self.story.step.is_none() {
            return Err(Refusal::NotNow);
        }
        let next = self.story.reachable(self.content, self.story.advise(self.content));
        match next.place().filter(|_| self.story.boat().is_none()) {
            Some((at, beside)) => self.set_errand(at, beside, Some(next))?,
            None => self.perform(next),
        }
        self.story.record.help[2] += u32::from(next != Move::Wait);
        Ok(())
    }
}
