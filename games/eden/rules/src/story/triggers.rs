//! What makes each lion stir.

use super::{LionStage, LionState, Play, Story};
use crate::content::{Content, Trigger};
use crate::{Event, Id, Tile, Verb};

/// How near the player comes to meet a lion, to catch up with one or to pass a spot.
const NEAR: f32 = 2.5;
/// How near a hum must be to count for a spot, or to wake a lion.
const EARSHOT: f32 = 3.0;
/// The ticks from one rumble to the next, and those in which a hum answers it.
const RUMBLE: [u64; 2] = [240, 150];

impl Story {
    /// The lions whose triggers can be played here.
    fn trials<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = usize> {
        (0..self.lions.len())
            .filter(|&index| self.lions[index].stage == LionStage::Met && content.lions[index].region == self.region)
    }

    /// Whether a rumble is waiting for its answer.
    pub(super) fn is_rumbling(&self, state: &LionState) -> bool {
        self.record.ticks % RUMBLE[0] < RUMBLE[1] && state.timer != 1 + self.record.ticks / RUMBLE[0]
    }

    pub(super) fn lion_offer(&self, content: &Content, at: Tile) -> Option<(usize, Verb)> {
        self.trials(content).find_map(|index| {
            let (lion, state) = (&content.lions[index], &self.lions[index]);
            let is_left = state.spots_left(lion).any(|(_, spot)| spot == at);
            let is_holding = self.holding.is_some_and(|(whose, _)| whose == lion.id);
            let verb = match lion.trigger {
                Trigger::Touch if is_left => Verb::Light,
                Trigger::Find { .. } if is_left => Verb::Look,
                Trigger::Fetch if is_holding && at == lion.home => Verb::Give,
                Trigger::Fetch if is_left && !is_holding => Verb::Take,
                _ => return None,
            };
            Some((index, verb))
        })
    }
}

impl Play<'_> {
    fn mark_spot(&mut self, index: usize, spot: usize) {
        let state = &mut self.story.lions[index];
        (state.spots, state.timer) = (state.spots | 1 << spot, 0);
        self.events.extend(self.content.lions[index].spots.get(spot).copied().map(Event::Lit));
        self.score(index);
    }

    pub(super) fn score(&mut self, index: usize) {
        self.story.lions[index].count = self.story.lions[index].count.saturating_add(1);
        self.made_progress();
        self.stir(index);
        self.recast();
    }

    fn stir(&mut self, index: usize) {
        let state = &mut self.story.lions[index];
        if state.stage == LionStage::Met && state.is_fulfilled(&self.content.lions[index], self.story.soil) {
            state.stage = LionStage::Stirring;
            self.events.push(Event::Stirred(state.id));
        }
    }

    /// Meets the lions that the player has come up to, and passes the spots that are walked or ridden past.
    pub(super) fn pass_lions(&mut self) {
        let (content, here) = (self.content, self.story.player.tile());
        for (index, lion) in
            content.lions.iter().enumerate().filter(|(_, lion)| lion.region == self.story.region).collect::<Vec<_>>()
        {
            let state = &self.story.lions[index];
            let next = state.spots_left(lion).next().filter(|(_, at)| at.distance(here) <= NEAR);
            match (state.stage, lion.trigger, next) {
                (LionStage::Unmet, ..) if lion.home.distance(here) <= NEAR && content.person_of(lion.id).is_none() => {
                    self.greet_in_passing(lion.id)
                }
                (LionStage::Met, Trigger::Follow, Some((spot, _))) => self.mark_spot(index, spot),
                (LionStage::Met, Trigger::Ride, _) if self.story.player.riding.is_none() => {
                    self.story.lions[index].spots = 0
                }
                (LionStage::Met, Trigger::Ride, Some((spot, _))) => self.mark_spot(index, spot),
                _ => {}
            }
        }
    }

    fn greet_in_passing(&mut self, id: Id) {
        self.meet(id);
        self.introduce(id);
    }

    pub(super) fn act_for_lion(&mut self, index: usize, at: Tile) {
        let (lion, state) = (&self.content.lions[index], &self.story.lions[index]);
        let spot = lion.spots.iter().position(|&spot| spot == at);
        match (lion.trigger, spot) {
            (Trigger::Find { .. }, _) if at == state.hideout(lion) => {
                self.events.extend([Event::Lit(at), Event::Scored(lion.id)]);
                self.score(index);
            }
            (Trigger::Find { .. }, _) => self.events.push(Event::Declined(at)),
            (Trigger::Fetch, Some(spot)) => {
                self.story.holding = Some((lion.id, spot as u8));
                self.events.push(Event::Lifted(at));
            }
            (Trigger::Fetch, None) => {
                self.events.push(Event::Placed(at));
                self.story
                    .holding
                    .take()
                    .into_iter()
                    .for_each(|(_, spot)| self.mark_spot(index, usize::from(spot % 16)));
            }
            (_, spot) => spot.into_iter().for_each(|spot| self.mark_spot(index, spot)),
        }
    }

    pub(super) fn hum_to_lions(&mut self) {
        let (content, here) = (self.content, self.story.player.tile());
        for (index, lion) in content.lions.iter().enumerate() {
            let (story, state) = (&*self.story, &self.story.lions[index]);
            let hears = |reach: f32| story.destination(lion.id).is_some_and(|at| at.distance(story.player.at) <= reach);
            let spot = state.spots_left(lion).find(|(_, at)| at.distance(here) <= EARSHOT);
            match (state.stage, lion.trigger, spot) {
                (LionStage::Stirring, ..) if hears(EARSHOT) => self.wake_lion(index),
                _ if lion.region != story.region => {}
                (LionStage::Met, Trigger::Hum, Some((spot, _))) => self.mark_spot(index, spot),
                (LionStage::Met, Trigger::Find { .. }, _) if hears(12.0) => {
                    self.events.push(Event::Answered { at: state.hideout(lion), delay: 20, found: false });
                }
                (LionStage::Met, Trigger::Answer { .. }, _)
                    if hears(content.feel.hum_reach) && story.is_rumbling(state) =>
                {
                    self.story.lions[index].timer = 1 + story.record.ticks / RUMBLE[0];
                    self.events.push(Event::Scored(lion.id));
                    self.score(index);
                }
                _ => {}
            }
        }
    }

    pub(super) fn tick_lions(&mut self) {
        let (content, ticks) = (self.content, self.story.record.ticks);
        let is_due = ticks.is_multiple_of(30);
        if is_due {
            (0..content.lions.len()).for_each(|index| self.stir(index));
            self.grow_a_lion();
        }
        if !is_due && !self.story.player.sitting {
            return;
        }
        for index in self.story.trials(content).collect::<Vec<_>>() {
            let (lion, player) = (&content.lions[index], self.story.player);
            let resting = self.story.lions[index]
                .spots_left(lion)
                .find(|(_, at)| player.sitting && at.distance(player.tile()) <= NEAR);
            match (lion.trigger, resting) {
                (Trigger::Rest { ticks }, Some((spot, _))) => {
                    self.story.lions[index].timer += 1;
                    if self.story.lions[index].timer >= ticks.into() {
                        self.mark_spot(index, spot);
                    }
                }
                (Trigger::Answer { .. }, _)
                    if ticks.is_multiple_of(RUMBLE[0]) && lion.home.distance(player.tile()) <= 8.0 =>
                {
                    self.events.push(Event::Sang { who: lion.id, note: 0 });
                }
                _ => {}
            }
        }
    }
}
