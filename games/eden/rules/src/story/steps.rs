//! The story's steps: when one opens, when its task is done, and what the journey's record keeps of it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::scenes::Cue;
use super::{LionStage, Play, Stage, Story};
use crate::boards::Status;
use crate::content::{Content, Step, Task};
use crate::id::id;
use crate::script::Line;
use crate::{Event, Id, Tile};

/// The flag that the story sets when it reaches the credits.
pub const ENDED: &str = "ended";

/// How the journey has gone. Times are in ticks.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub ticks: u64,
    pub act_ticks: [u64; 8],
    /// The time spent on each step that is done, and on this one.
    pub step_ticks: BTreeMap<Id, u64>,
    pub this_step: u64,
    /// The time in scenes and spectacles.
    pub scene_ticks: u64,
    /// Since the player last had the controls or a choice, and the longest that has been.
    pub away: u32,
    pub longest_away: u32,
    pub lines: u32,
    /// The questions, winds and friends' moves that the help has given.
    pub help: [u32; 3],
    /// The soil and the 누적빛 with which each gate was passed.
    pub gates: BTreeMap<Id, [u32; 2]>,
    /// The act in which a lion first grew great.
    pub great_in: Option<u8>,
}

impl Story {
    pub fn current_step<'a>(&self, content: &'a Content) -> Option<&'a Step> {
        content.story.get(self.step_index)
    }

    /// The task that counts now.
    pub fn task<'a>(&self, content: &'a Content) -> Option<&'a Task> {
        self.current_step(content).filter(|_| self.opened)?.task.as_ref()
    }

    pub fn has_ended(&self) -> bool {
        self.is_done(ENDED)
    }

    /// The goal line: of the favour that the player stands in, or else of the story. A sitting has none.
    pub fn goal<'a>(&self, content: &'a Content) -> Option<&'a Line> {
        let line = |id: Id| content.script.lines_of(id!("goal_{id}")).next();
        let mut ahead =
            content.story.iter().skip(self.step_index).filter(|step| step.task.is_some() || step.at.is_some());
        let story = || line(ahead.next().map_or("roam".into(), |step| step.id));
        let is_silent = self.player.sitting
            && matches!(self.task(content), Some(Task::Sit { who, .. }) if self.is_beside(content, *who));
        self.board_here.and_then(line).or_else(story).filter(|_| !is_silent)
    }

    /// Where the player is asked to hum next: the patch of fog, the roll call, the player's own note.
    pub fn hum_spot(&self, content: &Content) -> Option<Tile> {
        match self.task(content).filter(|_| self.is_on_stage(content))? {
            Task::Hum { spots } => spots.get(self.count as usize).copied(),
            Task::Lift { to } => Some(*to),
            _ => None,
        }
    }

    /// Whether the player is on the map where the step is played.
    pub(super) fn is_on_stage(&self, content: &Content) -> bool {
        self.current_step(content).is_some_and(|step| content.region_of(step) == self.region)
    }

    /// The tile near which the step opens.
    pub fn step_place(&self, content: &Content) -> Option<Tile> {
        let step = self.current_step(content)?;
        step.at.or_else(|| content.puzzle(step.id).map(|puzzle| puzzle.at))
    }

    /// The soil that this step waits for, if it is the last of its act.
    pub(super) fn soil_gate(&self, content: &Content) -> Option<u32> {
        content.story.get(self.step_index + 1).filter(|next| next.act > self.act)?;
        content.gates.soil.get(usize::from(self.act)).copied()
    }

    fn can_open(&self, content: &Content, step: &Step) -> bool {
        let is_near = |at: Tile| at.centre().distance(self.player.at) <= content.feel.notice;
        let is_there = self.is_on_stage(content) && self.step_place(content).is_none_or(is_near);
        let stands_in = || content.puzzle(step.id).is_some_and(|puzzle| puzzle.area.contains(self.player.tile()));
        let has_soil = self.soil_gate(content).is_none_or(|gate| self.soil / 1000 >= gate);
        has_soil && self.game.is_none() && (is_there || self.is_on_stage(content) && step.at.is_none() && stands_in())
    }

    fn has_done(&self, content: &Content, step: &Step, task: &Task) -> bool {
        let lion = |id: &Id| self.lion(id);
        match task {
            Task::Puzzle => self.board(step.id).is_some_and(|board| board.status == Status::Solved),
            Task::Reach { to } => self.is_on_stage(content) && to.centre().distance(self.player.at) <= 2.5,
            Task::Hum { spots } => self.count as usize >= spots.len(),
            Task::Lift { .. } => self.count > 0,
            Task::Sit { ticks, .. } => self.count >= *ticks,
            Task::Wisps { who } => content.person(who).is_some_and(|person| self.wisps_of(*who) >= person.wisps.len()),
            Task::Wake { who, .. } => self.count > 0 && self.sleeper_light(content, *who) >= 100.0,
            Task::Count { .. } => self.counted(content).is_some_and(|(total, all)| all && total >= content.gates.ferry),
            Task::Lion { lion: id } => lion(id).is_some_and(|lion| lion.stage == LionStage::Awake),
            Task::Care { lion: id, care } => lion(id).is_some_and(|lion| lion.bond.has_had(*care)),
            Task::Garden { flowers } => self.flowers(content) >= usize::from(*flowers),
            Task::Road => content.regions.get(usize::from(step.act) + 1).is_none_or(|next| next.id == self.region),
        }
    }
}

impl Play<'_> {
    pub(super) fn keep_time(&mut self) {
        let in_hand =
            matches!(self.story.stage, Stage::Free | Stage::Credits) || !self.story.choices(self.content).is_empty();
        let record = &mut self.story.record;
        record.ticks += 1;
        record.this_step += 1;
        record.act_ticks[usize::from(self.story.act)] += 1;
        record.scene_ticks += u64::from(!matches!(self.story.stage, Stage::Free));
        record.away = if in_hand { 0 } else { record.away.saturating_add(1) };
        record.longest_away = record.longest_away.max(record.away);
    }

    /// Plays what is cued and moves the story on, until it needs the player.
    pub(crate) fn go_on(&mut self) {
        loop {
            self.take_cues();
            let (content, story) = (self.content, &*self.story);
            let Some(step) = story.current_step(content).filter(|_| story.is_free()) else { break };
            if !story.opened && story.can_open(content, step) {
                self.open(step);
            } else if story.opened && step.task.as_ref().is_none_or(|task| story.has_done(content, step, task)) {
                self.finish(step);
            } else {
                break;
            }
        }
        self.follow_board();
    }

    fn open(&mut self, step: &Step) {
        if self.story.soil_gate(self.content).is_some() {
            self.note_gate(id!("{}", step.act));
        }
        self.story.opened = true;
        self.events.push(Event::StepOpened(step.id));
        self.story.cues.extend(step.effects[0].iter().cloned().map(Cue::Do));
        // A lion that the player has woken unasked needs no asking.
        let is_needless = matches!(step.task, Some(Task::Lion { lion }) if self.story.is_awake(lion));
        self.story.cues.extend((!is_needless).then_some(Cue::Gathering(step.id)));
        self.open_board(step.id);
        self.follow_board();
        self.made_progress();
        if matches!(step.task, Some(Task::Garden { .. })) {
            self.story.pick = 1;
        }
    }

    fn finish(&mut self, step: &Step) {
        match step.task {
            Some(Task::Lift { .. }) => self.note_gate("forest".into()),
            Some(Task::Count { .. }) => self.note_gate("ferry".into()),
            _ => {}
        }
        let story = &mut *self.story;
        story.cues.extend(step.effects[1].iter().cloned().map(Cue::Do));
        story.cues.extend([Cue::Gathering(id!("{}_done", step.id)), Cue::NextStep]);
        story.done.insert(step.id);
        self.events.push(Event::StepDone(step.id));
        self.lay_ground();
        self.recast();
    }

    pub(super) fn next_step(&mut self) {
        let story = &mut *self.story;
        story.record.step_ticks.extend(story.step.map(|step| (step, std::mem::take(&mut story.record.this_step))));
        story.step_index += 1;
        let step = story.current_step(self.content);
        (story.step, story.act) = (step.map(|step| step.id), step.map_or(story.act, |step| step.act));
        (story.opened, story.count, story.help) = (false, 0, super::Help::default());
        story.player.sitting = false;
        self.recast();
    }

    fn note_gate(&mut self, gate: Id) {
        let figures = [self.story.soil / 1000, self.story.gathered_light(self.content)];
        self.story.record.gates.insert(gate, figures);
    }

    /// A hum at the place where the task asks for one.
    pub(super) fn hum_for_task(&mut self) {
        let (content, story) = (self.content, &mut *self.story);
        let Some(spot) = story.hum_spot(content) else { return };
        let lacks_light = matches!(story.task(content), Some(Task::Lift { .. }))
            && story.gathered_light(content) < content.gates.forest;
        if spot.centre().distance(story.player.at) <= 3.5 && !lacks_light {
            story.count += 1;
            self.made_progress();
        }
    }
}
