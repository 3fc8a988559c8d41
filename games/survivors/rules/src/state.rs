//! The whole game: camp, run and settlement, and the commands that lead from one to the next.

use madang_core::Rng;
use serde::{Deserialize, Serialize};

use crate::camp::{Profile, Settlement};
use crate::run::{Card, Fate, Offer, Run};
use crate::sim::World;
use crate::trial::Trial;
use crate::{Command, Content, Event, Held, Refusal};

/// In camp there is no run. A settlement has its finished run beside it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub profile: Profile,
    pub run: Option<Run>,
    pub settlement: Option<Settlement>,
    pub(crate) trial: Trial,
    /// Gives each run its seed, and rerolls affixes.
    pub(crate) dice: Rng,
}

impl State {
    /// Whether `command` would be accepted.
    pub fn check(&self, content: &Content, command: &Command) -> Result<(), Refusal> {
        match command {
            Command::PauseOnOffer(_) => Ok(()),
            Command::Pick(card) => match self.card(*card)? {
                Card::Swap(_) => Err(Refusal::NeedsSlot),
                _ => Ok(()),
            },
            Command::Swap { card, slot } => {
                let replaced = self.live_run()?.build.weapons.get(usize::from(*slot));
                match (self.card(*card)?, replaced) {
                    (Card::Swap(_), Some(replaced)) if !content[replaced.id].evolved => Ok(()),
                    _ => Err(Refusal::CannotSwap),
                }
            }
            Command::Skip => self.ready_offer().map(drop),
            Command::Reroll => {
                self.ready_offer()?;
                if self.live_run()?.rerolls > 0 { Ok(()) } else { Err(Refusal::NoRerolls) }
            }
            Command::CloseChest => self.live_run()?.chest.as_ref().map(drop).ok_or(Refusal::NoChest),
            Command::Retreat => self.live_run().map(drop),
            Command::Leave | Command::Retry => self.settlement.as_ref().map(drop).ok_or(Refusal::NoSettlement),
            _ if self.run.is_some() => Err(Refusal::NotInCamp),
            _ => self.profile.check(content, command),
        }
    }

    fn live_run(&self) -> Result<&Run, Refusal> {
        self.run.as_ref().filter(|run| run.ending.is_none()).ok_or(Refusal::NoRun)
    }

    fn ready_offer(&self) -> Result<&Offer, Refusal> {
        let offer = self.live_run()?.offer.as_ref().ok_or(Refusal::NoOffer)?;
        if offer.ready { Ok(offer) } else { Err(Refusal::TooSoon) }
    }

    fn card(&self, place: u8) -> Result<Card, Refusal> {
        self.ready_offer()?.cards.get(usize::from(place)).copied().ok_or(Refusal::Unknown)
    }

    pub(crate) fn command(
        &mut self,
        content: &Content,
        command: &Command,
        events: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        self.check(content, command)?;
        match (command, &mut self.run) {
            (Command::PauseOnOffer(pauses), run) => {
                self.profile.pause_on_offer = *pauses;
                if let Some(offer) = run.as_mut().and_then(|run| run.offer.as_mut()) {
                    offer.pauses = *pauses;
                }
            }
            (Command::Begin | Command::Retry, _) => self.begin(content, events),
            (Command::Leave, _) => (self.run, self.settlement) = (None, None),
            (_, Some(run)) => {
                World { content, profile: &mut self.profile, run, events }.obey(command);
                self.settle_if_over(content, events);
            }
            (_, None) => {
                let purse = (self.profile.coins, self.profile.spirit);
                self.profile.apply(content, command, &mut self.dice);
                if purse != (self.profile.coins, self.profile.spirit) {
                    events.push(Event::Traded);
                }
            }
        }
        Ok(())
    }

    pub(crate) fn begin(&mut self, content: &Content, events: &mut Vec<Event>) {
        self.settlement = None;
        let run = self.run.insert(Run::new(content, &self.profile, self.trial.aids(content), self.dice.next_u64()));
        events.push(Event::Began);
        events.extend(run.lesson.map(Event::Lesson));
    }

    pub(crate) fn tick(&mut self, content: &Content, held: Held, events: &mut Vec<Event>) {
        if let (Some(run), None) = (&mut self.run, &self.settlement) {
            World { content, profile: &mut self.profile, run, events }.tick(held);
            self.settle_if_over(content, events);
        }
    }

    fn settle_if_over(&mut self, content: &Content, events: &mut Vec<Event>) {
        let Some(run) = &self.run else { return };
        if let Some(ending) = run.ending.filter(|ending| ending.ticks >= ending.length) {
            self.settlement = Some(self.profile.settle(content, run, ending.fate));
            self.trial.runs_played = self.trial.runs_played.saturating_add(1);
            self.trial.campaign_is_over = self.profile.coins >= self.profile.cost_of_full_shrine(content);
            events.push(Event::Settled);
        }
    }

    /// How the settled run ended.
    pub fn fate(&self) -> Option<Fate> {
        self.settlement.as_ref().and(self.run.as_ref()?.ending).map(|ending| ending.fate)
    }
}
