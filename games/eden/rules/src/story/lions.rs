//! The lions: meeting, waking, summoning and growth.

use serde::{Deserialize, Serialize};

use super::scenes::Cue;
use super::{Bond, Play, Show, Stage, Story};
use crate::boards::Post;
use crate::content::{Care, Content, Lion, Task, Trigger};
use crate::id::id;
use crate::{Dir, Event, Id, Refusal, Tile};

/// The quiet that a lion waits for before it grows.
const LULL: u32 = 90;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LionStage {
    Unmet,
    Met,
    /// Its trigger is fulfilled, and a hum will wake it.
    Stirring,
    Awake,
}

/// 1, 1.5 and 2.5 times a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Size {
    Small,
    Grown,
    Great,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LionState {
    pub id: Id,
    pub stage: LionStage,
    pub size: Size,
    pub bond: Bond,
    /// The spots that are dealt with, as bits.
    pub(super) spots: u16,
    /// Its finds, answers or scores.
    pub count: u8,
    /// Ticks rested at its spot, or the last rumble answered.
    pub timer: u64,
    woke_in: u8,
}

impl LionState {
    pub(super) fn new(id: Id) -> Self {
        Self {
            id,
            stage: LionStage::Unmet,
            size: Size::Small,
            bond: Bond::default(),
            spots: 0,
            count: 0,
            timer: 0,
            woke_in: 0,
        }
    }

    /// Whether the spot is lit, rung, visited or fetched.
    pub fn has_spot(&self, spot: usize) -> bool {
        self.spots >> spot & 1 == 1
    }

    /// The spots that are left, with their numbers.
    pub fn spots_left<'a>(&'a self, lion: &'a Lion) -> impl Iterator<Item = (usize, Tile)> {
        lion.spots.iter().copied().enumerate().filter(|&(spot, _)| !self.has_spot(spot))
    }

    /// The crate that it is under.
    pub(super) fn hideout(&self, lion: &Lion) -> Tile {
        lion.spots.get((usize::from(self.count) * 3 + 2) % lion.spots.len().max(1)).copied().unwrap_or(lion.home)
    }

    pub(super) fn is_fulfilled(&self, lion: &Lion, soil: u32) -> bool {
        match lion.trigger {
            Trigger::Soil { soil: needed } => soil / 1000 >= needed,
            Trigger::Find { times } | Trigger::Answer { times } | Trigger::Game { times, .. } => self.count >= times,
            _ => self.spots_left(lion).next().is_none(),
        }
    }
}

impl Story {
    pub fn lion(&self, id: impl Into<Id>) -> Option<&LionState> {
        let id = id.into();
        self.lions.iter().find(|lion| lion.id == id)
    }

    /// The lion that the story asks the player to care for.
    pub(super) fn wanted_lion(&self, content: &Content) -> Option<Id> {
        if let Some(Task::Care { lion, .. }) = self.task(content) { Some(*lion) } else { None }
    }

    /// The lions that keep to a place on this map: at home, at their next spot, or on the eaves.
    pub(super) fn lion_posts(&self, content: &Content) -> Vec<Post> {
        let post = |(lion, state): (&Lion, &LionState)| {
            let paired = content.person_of(lion.id).is_some();
            let is_called = self.active_lion == Some(lion.id) || self.wanted_lion(content) == Some(lion.id);
            let perch =
                self.ground.mark(lion.id).filter(|_| lion.region != self.region || state.stage == LionStage::Unmet);
            if is_called || paired && state.stage == LionStage::Unmet && perch.is_none() {
                return None;
            }
            let at_spot = matches!(lion.trigger, Trigger::Follow | Trigger::Rest { .. });
            let waits = at_spot || matches!(lion.trigger, Trigger::Fetch | Trigger::Game { .. });
            let strays = waits && state.stage != LionStage::Awake && self.stage == Stage::Free;
            let at = match (perch, state.stage) {
                (Some(mark), _) => mark.at,
                _ if lion.region != self.region || paired && !strays => return None,
                (_, LionStage::Met) if at_spot => state.spots_left(lion).next().map_or(lion.home, |(_, at)| at),
                (_, LionStage::Stirring) if at_spot => lion.spots.last().copied().unwrap_or(lion.home),
                _ => lion.home,
            };
            Some(Post::standing(lion.id, at, Dir::South))
        };
        content.lions.iter().zip(&self.lions).filter_map(post).collect()
    }

    /// Gives every lion the size that it has earned, with no spectacle.
    pub(super) fn catch_up_sizes(&mut self, content: &Content) {
        for index in 0..self.lions.len() {
            if self.lions[index].stage == LionStage::Awake {
                self.lions[index].size = self.due_size(content, &self.lions[index]);
            }
        }
        self.ground.ridden = self.lions.iter().any(|lion| lion.size == Size::Great);
    }

    fn due_size(&self, content: &Content, state: &LionState) -> Size {
        let level = content.level(state.bond.points);
        let is_varied = [Care::Talk, Care::Play, Care::Gift].into_iter().all(|care| state.bond.has_had(care));
        match content.economy.growth_levels {
            [_, great] if level >= great && is_varied && (self.act > state.woke_in || self.has_ended()) => Size::Great,
            [grown, _] if level >= grown => Size::Grown,
            _ => Size::Small,
        }
    }
}

impl Play<'_> {
    pub(super) fn meet(&mut self, id: Id) {
        if let Some(state) = self.story.lions.iter_mut().find(|lion| lion.id == id && lion.stage == LionStage::Unmet) {
            state.stage = LionStage::Met;
            self.events.push(Event::Met(id));
            self.recast();
        }
    }

    /// Its first words, if they have not been heard.
    pub(super) fn introduce(&mut self, id: Id) -> bool {
        let is_new = self.story.done.insert(id!("lion_{id}_meet"));
        self.story.cues.extend(is_new.then(|| Cue::Scene(id!("lion_{id}_meet"), Some(id))));
        is_new
    }

    pub(super) fn greet_sleeping_lion(&mut self, id: Id) {
        self.meet(id);
        self.introduce(id);
        self.story.cues.push_back(Cue::Aside(id!("lion_{id}_hint"), Some(id)));
        let is_met = self.story.lion(id).is_some_and(|lion| lion.stage == LionStage::Met);
        if let Some(Trigger::Game { game, .. }) = self.content.lion(id).map(|lion| lion.trigger).filter(|_| is_met) {
            self.start_game(id, Some(game));
        }
    }

    pub(super) fn wake_lion(&mut self, index: usize) {
        let story = &mut *self.story;
        let state = &mut story.lions[index];
        (state.stage, state.woke_in) = (LionStage::Awake, story.act);
        let lion = state.id;
        story.active_lion.get_or_insert(lion);
        self.events.push(Event::Woke(lion));
        self.introduce(lion);
        self.story
            .cues
            .extend([Cue::Show(Show::Rising { lion, from: None }), Cue::Scene(id!("lion_{lion}_wake"), Some(lion))]);
    }

    pub(super) fn summon(&mut self, lion: Option<Id>) -> Result<(), Refusal> {
        if lion.is_some_and(|id| self.story.lion(id).is_none_or(|lion| lion.stage != LionStage::Awake)) {
            return Err(Refusal::Asleep);
        }
        self.story.active_lion = lion;
        self.events.extend(lion.map(Event::Summoned));
        if self.story.is_mounted() {
            self.mount();
        }
        self.recast();
        Ok(())
    }

    /// A great lion comes by itself to carry the player.
    pub(super) fn mount(&mut self) {
        let story = &mut *self.story;
        let great = story.lions.iter().filter(|lion| lion.size == Size::Great).map(|lion| lion.id);
        let mount = great.min_by_key(|&id| Some(id) != story.active_lion);
        if mount.is_some() && mount != story.active_lion {
            story.active_lion = mount;
            self.events.extend(mount.map(Event::Summoned));
            self.recast();
        }
    }

    pub(super) fn grow_a_lion(&mut self) {
        let (content, story) = (self.content, &mut *self.story);
        let is_lull = story.quiet >= LULL && story.game.is_none() && story.boat().is_none() && !story.player.sitting;
        let due = |state: &LionState| {
            Some(story.due_size(content, state)).filter(|&due| state.stage == LionStage::Awake && due > state.size)
        };
        let grower = story.lions.iter().enumerate().find_map(|(index, state)| Some((index, due(state)?)));
        let Some((index, to)) =
            grower.filter(|_| is_lull && story.current_step(content).is_none_or(|step| !step.alone))
        else {
            return;
        };
        let lion = story.lions[index].id;
        story.lions[index].size = to;
        // An idle lion's first growth does not stop the walk.
        if to == Size::Great || story.active_lion == Some(lion) {
            story.cues.push_back(Cue::Show(Show::Growth { lion, to }));
        }
        if to == Size::Great {
            story.ground.ridden = true;
            story.record.great_in.get_or_insert(story.act);
            story.cues.push_back(Cue::Scene(id!("lion_{lion}_grow"), Some(lion)));
        }
    }
}
