//! The three menus: care for a friend, the camp, a signpost. And the bag.

use serde::{Deserialize, Serialize};

use super::scenes::Cue;
use super::{Play, Story};
use crate::content::{Care, Content, Gift, GiftKind, Phase, Region, Task};
use crate::{Command, Event, Id, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Menu {
    /// Talk, Play, Give.
    Care(Id),
    /// Rest, Buy, Dress.
    Camp,
    /// Travel.
    Signpost,
}

impl Story {
    /// What the bag holds of one kind, with how many.
    pub fn held<'a>(&'a self, content: &'a Content, kind: GiftKind) -> impl Iterator<Item = (&'a Gift, u32)> {
        content
            .gifts
            .iter()
            .filter(move |gift| gift.kind == kind)
            .filter_map(|gift| Some((gift, *self.bag.get(&gift.id)?)))
    }

    /// The regions that a signpost leads to.
    pub fn destinations<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Region> {
        content.regions.iter().filter(|region| region.id != self.region && self.visited.contains(&region.id))
    }
}

impl Play<'_> {
    pub(super) fn stow(&mut self, gift: Id) {
        *self.story.bag.entry(gift).or_default() += 1;
        self.events.push(Event::Got(gift));
    }

    pub(super) fn unpack(&mut self, gift: Id) {
        self.story.bag.entry(gift).and_modify(|count| *count = count.saturating_sub(1));
        self.story.bag.retain(|_, count| *count > 0);
    }

    pub(super) fn open_menu(&mut self, menu: Menu) {
        let (content, story) = (self.content, &mut *self.story);
        (story.menu, story.errand, story.player.moving) = (Some(menu), None, false);
        // The story never costs 맘, even if its gift has gone to someone else.
        let is_owed =
            matches!(story.task(content), Some(&Task::Care { lion, care: Care::Gift }) if menu == Menu::Care(lion));
        let spare = content.gifts.iter().find(|gift| gift.kind == GiftKind::Gift);
        if let Some(gift) = spare.filter(|_| is_owed && story.held(content, GiftKind::Gift).next().is_none()) {
            self.stow(gift.id);
        }
    }

    pub(super) fn in_menu(&mut self, command: Command) -> Result<(), Refusal> {
        let content = self.content;
        match (self.story.menu.ok_or(Refusal::NotNow)?, command) {
            (Menu::Camp, Command::Buy(gift)) => return self.buy(gift),
            (Menu::Camp, Command::Dress(look)) if look.is_valid() => {
                self.story.look = look;
                return Ok(());
            }
            (Menu::Camp, Command::Rest) => self.rest(),
            (Menu::Care(who), Command::Talk) => self.talk(who),
            (Menu::Care(who), Command::Play) => self.start_game(who, None),
            (Menu::Care(who), Command::Give(gift)) => self.give(who, gift)?,
            (Menu::Signpost, Command::Travel(to)) if self.story.destinations(content).any(|region| region.id == to) => {
                self.enter(to, "signpost".into());
            }
            _ => return Err(Refusal::NotNow),
        }
        self.story.menu = None;
        Ok(())
    }

    fn buy(&mut self, id: Id) -> Result<(), Refusal> {
        let gift = self.content.gift(id).filter(|gift| gift.kind != GiftKind::Flower).ok_or(Refusal::Nothing)?;
        self.story.mam = self.story.mam.checked_sub(gift.price).ok_or(Refusal::TooDear)?;
        self.stow(id);
        Ok(())
    }

    pub(super) fn pass_night(&mut self) {
        self.story.day = self.story.day.saturating_add(1);
        self.story.gathered.clear();
        self.events.push(Event::Night);
    }

    fn rest(&mut self) {
        let (content, region) = (self.content, self.story.region);
        self.pass_night();
        if self.story.lion_phase(content) == Some(Phase::Ta) {
            self.story.light = u32::from(content.economy.lantern) * 1000;
        }
        let act = content.regions.iter().position(|known| known.id == region).unwrap_or(0);
        let tally = Id::new("camp_tally");
        let is_counted =
            content.script.lines_of(tally).filter_map(|line| line.speaker).all(|who| self.story.is_in_party(who));
        let talk = self.fresh_talk(&format!("camp_a{act}")).or(is_counted.then_some(tally));
        self.story.cues.extend(talk.map(Cue::Gathering));
    }
}

impl Story {
    fn is_in_party(&self, who: Id) -> bool {
        self.party.contains(&who) || who == crate::content::GARDENER
    }
}
