//! People: their wisps, the light that sitting gives them, and their joining.

use madang_core::TICKS_PER_SECOND;
use serde::{Deserialize, Serialize};

use super::{Bond, LionStage, Play, Story};
use crate::boards::Status;
use crate::content::{Content, GARDENER, Person, Role, Task};
use crate::id::id;
use crate::{Event, Id, Tile};

/// Ticks for each friend in the count on the pier.
const COUNT_TICKS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum WispState {
    Hidden,
    Adrift,
    Taken,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Friend {
    pub id: Id,
    pub awake: bool,
    /// They wake only by themselves, not with the bystanders.
    is_sleeper: bool,
    pub bond: Bond,
    pub wisps: [WispState; 3],
    /// The light that sitting has given, in sixty-thousandths.
    sat: u32,
    /// The everyday talks had.
    pub(super) talks: u32,
}

impl Friend {
    pub(super) fn new(person: &Person) -> Self {
        let awake = person.wisps.is_empty() && matches!(person.role, Role::Gardener | Role::Eden);
        let is_sleeper = !person.wisps.is_empty() || person.id == "newcomer";
        Self {
            id: person.id,
            awake,
            is_sleeper,
            bond: Bond::default(),
            wisps: [WispState::Hidden; 3],
            sat: 0,
            talks: 0,
        }
    }
}

fn full_sitting(content: &Content) -> u32 {
    (100 - u32::from(content.economy.memory_light)) * 1000 * TICKS_PER_SECOND
}

impl Story {
    pub fn friend(&self, id: impl Into<Id>) -> Option<&Friend> {
        let id = id.into();
        self.friends.iter().find(|friend| friend.id == id)
    }

    pub(super) fn friend_mut(&mut self, id: Id) -> Option<&mut Friend> {
        self.friends.iter_mut().find(|friend| friend.id == id)
    }

    /// Of a person or a lion. Pupils and neighbours lift their heads at act 5's bell.
    pub fn is_awake(&self, id: Id) -> bool {
        let person = self.friend(id).map(|friend| friend.awake || self.is_done("followed") && !friend.is_sleeper);
        person.unwrap_or_else(|| self.lion(id).is_some_and(|lion| lion.stage == LionStage::Awake))
    }

    /// How many of someone's wisps are gathered. They show the memories in order, whichever is found first.
    pub fn wisps_of(&self, who: Id) -> usize {
        self.friend(who).map_or(0, |friend| friend.wisps.iter().filter(|&&wisp| wisp == WispState::Taken).count())
    }

    /// The wisps on this map that are in `state`, each with its person.
    pub fn wisps_here<'a>(&'a self, content: &'a Content, state: WispState) -> impl Iterator<Item = (Id, Tile)> {
        self.wisp_places(content, state)
            .map(|(person, wisp)| (content.people[person].id, content.people[person].wisps[wisp].at))
    }

    fn wisp_places<'a>(&'a self, content: &'a Content, state: WispState) -> impl Iterator<Item = (usize, usize)> {
        let all = content
            .people
            .iter()
            .enumerate()
            .flat_map(|(index, person)| (0..person.wisps.len()).map(move |wisp| (index, wisp)));
        let is_here = |by: Id| content.puzzle(by).is_some_and(|puzzle| puzzle.region == self.region);
        all.filter(move |&(person, wisp)| {
            self.friends[person].wisps[wisp] == state && is_here(content.people[person].wisps[wisp].by)
        })
    }

    /// A sleeper's light, from 0 to 100: a share for wisps and their puzzles, and the rest for sitting.
    pub fn sleeper_light(&self, content: &Content, who: Id) -> f32 {
        let (Some(person), Some(friend)) = (content.person(who), self.friend(who)) else { return 0.0 };
        if self.is_awake(who) {
            return 100.0;
        }
        let solved = person.wisps.iter().filter(|wisp| self.is_done(wisp.by)).count();
        let remembered = (solved + self.wisps_of(who)) as f32 / (2 * person.wisps.len()).max(1) as f32;
        remembered * f32::from(content.economy.memory_light) + friend.sat as f32 / (1000 * TICKS_PER_SECOND) as f32
    }

    /// Whether the graduation star circles over someone.
    pub fn has_star(&self, content: &Content, who: Id) -> bool {
        let waits = who == "on" || who == GARDENER;
        let is_eden = content.person(who).is_some_and(|person| person.role == Role::Eden);
        if waits { self.is_done(id!("star_{who}")) } else { is_eden }
    }

    /// Whether 품's own light is still a tone dimmer.
    pub fn is_pum_dim(&self) -> bool {
        !self.is_done("pum_relit")
    }

    /// Whether the photograph has been seen: it fills the album's last frame and shows the avatar's chest light.
    pub fn has_seen_photo(&self) -> bool {
        self.is_done("photo")
    }

    /// The album's 13 frames, each with whether it is filled. The last is the player's.
    pub fn album<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (Id, bool)> {
        let sleepers = content.people.iter().zip(&self.friends).filter(|(person, _)| !person.wisps.is_empty());
        sleepers.map(|(person, friend)| (person.id, friend.awake)).chain([(GARDENER.into(), self.has_seen_photo())])
    }

    /// On the pier: the 누적빛 counted so far, and whether that is everyone's.
    pub fn counted(&self, content: &Content) -> Option<(u32, bool)> {
        let Some(Task::Count { .. }) = self.task(content) else { return None };
        let so_far = (self.count / COUNT_TICKS) as usize;
        Some((self.lights(content).take(so_far).map(|(_, level)| level).sum(), so_far > self.lights(content).count()))
    }

    /// The sleeper whom the task asks the player to stay beside.
    pub fn awaited(&self, content: &Content) -> Option<Id> {
        match self.task(content)? {
            Task::Sit { who, .. } | Task::Wake { who, .. } | Task::Count { who } => Some(*who),
            _ => None,
        }
    }

    pub fn is_beside(&self, content: &Content, who: Id) -> bool {
        self.position(who).is_some_and(|at| at.distance(self.player.at) <= content.feel.beside)
    }
}

impl Play<'_> {
    pub(super) fn join(&mut self, who: Id) {
        if let Some(friend) = self.story.friend_mut(who) {
            friend.awake = true;
        }
        if !self.story.party.contains(&who) && who != GARDENER {
            self.story.party.insert(0, who);
            self.events.push(Event::Joined(who));
            self.recast();
        }
    }

    /// What staying beside someone does.
    pub(super) fn keep_company(&mut self) {
        let (content, story) = (self.content, &mut *self.story);
        let (task, sitting) = (story.task(content), story.player.sitting);
        let stands_with = match task {
            Some(&Task::Wake { who, standing: true }) if !story.player.moving => Some(who),
            _ => None,
        };
        if !sitting && stands_with.is_none() {
            return;
        }
        for index in 0..story.actors.len() {
            let who = story.actors[index].id;
            let is_near = story.actors[index].at.distance(story.player.at) <= content.feel.beside;
            if !is_near || !sitting && stands_with != Some(who) || story.friend(who).is_none_or(|friend| friend.awake) {
                continue;
            }
            let cooperation = if stands_with == Some(who) { 1000 } else { content.cooperation(story.workers(content)) };
            if let Some(friend) = story.friend_mut(who) {
                friend.sat = (friend.sat + u32::from(content.economy.sitting_light) * cooperation / 1000)
                    .min(full_sitting(content));
            }
        }
        if let Some(Task::Sit { who, .. } | Task::Wake { who, .. } | Task::Count { who }) = task
            && story.is_beside(content, *who)
        {
            story.count = story.count.saturating_add(1);
            story.help.idle = 0;
            let turn = (story.count.is_multiple_of(COUNT_TICKS)).then(|| story.count / COUNT_TICKS - 1);
            if let (Some(turn), Some((total, _))) = (turn, story.counted(content)) {
                self.events
                    .extend(story.lights(content).nth(turn as usize).map(|(who, _)| Event::Counted { who, total }));
            }
        }
    }

    /// Shows each wisp whose puzzle is solved, or whose light has fallen on it.
    pub(super) fn reveal_wisps(&mut self) {
        let (content, story) = (self.content, &mut *self.story);
        for (person, index) in story.wisp_places(content, WispState::Hidden).collect::<Vec<_>>() {
            let wisp = &content.people[person].wisps[index];
            let Some(place) = story.boards.iter().position(|board| board.id == wisp.by) else { continue };
            let board = &story.boards[place];
            if board.status == Status::Solved
                || board.status == Status::Open && board.rules().lights(&story.around(content, place), wisp.at)
            {
                story.friends[person].wisps[index] = WispState::Adrift;
                self.events.push(Event::WispShown(wisp.at));
            }
        }
    }

    /// Wisps that are adrift answer a hum, from however far.
    pub(super) fn call_wisps(&mut self) {
        let here = self.story.player.tile();
        let answer =
            |(_, at): (Id, Tile)| Event::Answered { at, delay: (here.distance(at) * 3.0) as u16, found: false };
        self.events.extend(self.story.wisps_here(self.content, WispState::Adrift).map(answer));
    }

    pub(super) fn take_wisps(&mut self) {
        let content = self.content;
        for (person, index) in self.story.wisp_places(content, WispState::Adrift).collect::<Vec<_>>() {
            let (who, at) = (content.people[person].id, content.people[person].wisps[index].at);
            if at.steps_to(self.story.player.tile()) <= 1 {
                self.story.friends[person].wisps[index] = WispState::Taken;
                let count = self.story.wisps_of(who) as u8;
                self.events.push(Event::WispTaken { who, at, count });
                self.story.cues.push_back(super::scenes::Cue::Scene(id!("wisp_{who}_{count}"), Some(who)));
                self.made_progress();
            }
        }
    }
}
