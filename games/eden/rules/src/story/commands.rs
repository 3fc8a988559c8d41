//! The commands of an open story. Each checks all that could refuse it before it changes anything.

use super::{LionStage, Play, Stage};
use crate::{Command, NOTES, Refusal};

fn require(holds: bool, otherwise: Refusal) -> Result<(), Refusal> {
    holds.then_some(()).ok_or(otherwise)
}

impl Play<'_> {
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        match command {
            Command::Advance => self.advance()?,
            Command::Choose(index) => self.choose(index)?,
            Command::Skip => {
                self.advance()?;
                while self.advance().is_ok() {}
            }
            Command::Invite(card) => self.invite(card)?,
            Command::Close => drop(self.story.menu.take().ok_or(Refusal::NotNow)?),
            Command::Talk
            | Command::Play
            | Command::Give(_)
            | Command::Rest
            | Command::Buy(_)
            | Command::Dress(_)
            | Command::Travel(_) => {
                self.in_menu(command)?;
            }
            Command::Summon(_) | Command::HumTo(_) | Command::WalkWith(_) | Command::Greet(_) => {
                self.in_codex(command)?
            }
            _ => self.on_foot(command)?,
        }
        self.go_on();
        Ok(())
    }

    fn in_codex(&mut self, command: Command) -> Result<(), Refusal> {
        let story = &mut *self.story;
        require(story.stage == Stage::Free && story.boat().is_none() && story.game.is_none(), Refusal::NotNow)?;
        match command {
            Command::Summon(lion) => self.summon(lion)?,
            Command::HumTo(lion) => {
                let index = story.lions.iter().position(|state| state.id == lion && state.stage == LionStage::Stirring);
                self.wake_lion(index.ok_or(Refusal::Asleep)?);
            }
            Command::WalkWith(who) => {
                let place = story.party.iter().position(|&friend| friend == who).ok_or(Refusal::Nothing)?;
                story.party[..=place].rotate_right(1);
                self.recast();
            }
            Command::Greet(who) => {
                let is_awake_lion = story.lion(who).is_some_and(|lion| lion.stage == LionStage::Awake);
                require(is_awake_lion || story.party.contains(&who), Refusal::Asleep)?;
                self.greet(who);
            }
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }

    fn on_foot(&mut self, command: Command) -> Result<(), Refusal> {
        let (content, story) = (self.content, &mut *self.story);
        require(story.is_free(), Refusal::NotNow)?;
        match command {
            Command::Act => {
                let offer = story.focus(content).ok_or(Refusal::Nothing)?;
                self.act_on(offer);
            }
            Command::Tap(at) => self.tap(at)?,
            Command::Hum(note) => {
                require(note < NOTES && story.player.cooldown == 0, Refusal::NotNow)?;
                self.hum(note);
            }
            Command::Sit => {
                require(story.boat().is_none(), Refusal::NotNow)?;
                story.player.sitting ^= true;
                (story.player.riding, story.errand, story.player.moving) = (None, None, false);
            }
            Command::Turn => self.turn(),
            Command::Pick(place) => {
                require(usize::from(place) < story.tray(content).len(), Refusal::Nothing)?;
                story.pick = place;
            }
            Command::Cycle => {
                let count = story.tray(content).len();
                require(count > 0, Refusal::Nothing)?;
                story.pick = ((story.picked(content) + 1) % count) as u8;
            }
            Command::Help => self.take_help()?,
            _ => return Err(Refusal::NotNow),
        }
        Ok(())
    }
}
