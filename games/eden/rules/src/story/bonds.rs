//! Bonds, which only grow, and the three kinds of care.

use serde::{Deserialize, Serialize};

use super::scenes::Cue;
use super::{LionStage, Play, Story};
use crate::content::{Care, Content, GiftKind, Phase};
use crate::id::id;
use crate::{Event, Id, Refusal};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Bond {
    pub points: u32,
    /// The last day on which each kind of care paid; 0 for never.
    cared: [u32; 3],
}

impl Bond {
    pub fn has_had(&self, care: Care) -> bool {
        self.cared[care as usize] > 0
    }

    pub fn has_had_on(&self, care: Care, day: u32) -> bool {
        self.cared[care as usize] == day
    }
}

impl Story {
    /// Of a person or a lion.
    pub fn bond(&self, who: Id) -> Option<&Bond> {
        self.friend(who).map(|friend| &friend.bond).or_else(|| self.lion(who).map(|lion| &lion.bond))
    }

    fn bond_mut(&mut self, who: Id) -> Option<&mut Bond> {
        let friends = self.friends.iter_mut().map(|friend| (friend.id, &mut friend.bond));
        let lions = self.lions.iter_mut().map(|lion| (lion.id, &mut lion.bond));
        friends.chain(lions).find(|(id, _)| *id == who).map(|(_, bond)| bond)
    }

    pub fn level(&self, content: &Content, who: Id) -> u32 {
        content.level(self.bond(who).map_or(0, |bond| bond.points))
    }

    /// The scene that a companion is waiting to share. They show a small wisp while there is one.
    pub fn bond_scene(&self, content: &Content, who: Id) -> Option<Id> {
        let level = self.level(content, who);
        let holds_back = content.person(who)?.confides_after.is_some_and(|step| !self.is_done(step));
        let levels = &content.economy.bond_scenes;
        let open = levels.iter().take(levels.len().saturating_sub(holds_back.into()));
        let scenes = open.filter(|&&from| from <= level).map(|from| id!("bond_{who}_{from}"));
        scenes.into_iter().find(|scene| !self.is_done(scene) && content.script.scene(scene).is_some())
    }
}

impl Play<'_> {
    fn add_points(&mut self, who: Id, points: u32) {
        let before = self.story.level(self.content, who);
        let Some(bond) = self.story.bond_mut(who) else { return };
        bond.points = bond.points.saturating_add(points);
        for level in before + 1..=self.story.level(self.content, who) {
            self.events.push(Event::LevelUp { who, level });
            self.earn_mam(self.content.economy.mam_level);
        }
    }

    fn awake_lions(&self) -> Vec<Id> {
        self.story.lions.iter().filter(|lion| lion.stage == LionStage::Awake).map(|lion| lion.id).collect()
    }

    /// A person's gain is also their lion's, and the active lion's is partly every other's.
    pub(super) fn grow_bond(&mut self, who: Id, points: u32) {
        self.add_points(who, points);
        let paired = self.content.person(who).and_then(|person| person.lion);
        for lion in self.awake_lions() {
            if paired == Some(lion) {
                self.add_points(lion, points);
            } else if self.story.active_lion == Some(who) && lion != who {
                self.add_points(lion, points * u32::from(self.content.economy.idle_lion_percent) / 100);
            }
        }
    }

    pub(super) fn cheer(&mut self, friends: u32, lions: u32) {
        self.story.party.clone().into_iter().for_each(|who| self.grow_bond(who, friends));
        self.awake_lions().into_iter().for_each(|lion| self.add_points(lion, lions));
    }

    /// Pays for a kind of care, once a day.
    pub(super) fn care(&mut self, who: Id, care: Care) {
        let (economy, day) = (&self.content.economy, self.story.day);
        let Some(bond) = self.story.bond_mut(who).filter(|bond| !bond.has_had_on(care, day)) else { return };
        bond.cared[care as usize] = day;
        let points = match care {
            Care::Talk => economy.talk,
            Care::Play if self.story.lion(who).is_some() => economy.lion_play,
            Care::Play => economy.play,
            Care::Gift => economy.gift,
        };
        let calm = if self.story.lion_phase(self.content) == Some(Phase::Ta) { economy.ta_care } else { 0 };
        let points = u32::from(points) + u32::from(calm);
        self.events.push(Event::Cared { who, care, points });
        self.grow_bond(who, points);
    }

    /// The first of these scenes that the script has.
    pub(super) fn first_scene(&self, scenes: &[Id]) -> Id {
        scenes.iter().copied().find(|scene| self.content.script.scene(scene).is_some()).unwrap_or_default()
    }

    pub(super) fn talk(&mut self, who: Id) {
        let (content, story) = (self.content, &mut *self.story);
        let scene = if let Some(scene) = story.bond_scene(content, who) {
            story.done.insert(scene);
            scene
        } else if let Some(friend) = story.friend_mut(who) {
            let count =
                (1..).take_while(|number| content.script.scene(id!("talk_{who}_{number}")).is_some()).count() as u32;
            friend.talks = friend.talks.wrapping_add(1);
            id!("talk_{who}_{}", friend.talks.wrapping_sub(1) % count.max(1) + 1)
        } else {
            id!("lion_{who}_talk")
        };
        story.cues.push_back(Cue::Scene(scene, Some(who)));
        self.care(who, Care::Talk);
    }

    pub(super) fn give(&mut self, who: Id, gift: Id) -> Result<(), Refusal> {
        let (content, story) = (self.content, &mut *self.story);
        if !story.bag.contains_key(&gift) || content.gift(gift).is_none_or(|gift| gift.kind != GiftKind::Gift) {
            return Err(Refusal::Nothing);
        }
        // A second gift in a day would be given for nothing.
        if story.bond(who).is_none_or(|bond| bond.has_had_on(Care::Gift, story.day)) {
            return Err(Refusal::NotNow);
        }
        self.unpack(gift);
        let is_favourite = content.person(who).is_some_and(|person| person.favourite == Some(gift));
        let replies = [id!("fav_{who}"), id!("gift_{who}"), id!("lion_{who}_gift"), "gift_any".into()];
        let scene = self.first_scene(&replies[usize::from(!is_favourite)..]);
        self.story.cues.push_back(Cue::Scene(scene, Some(who)));
        self.care(who, Care::Gift);
        Ok(())
    }
}
