//! A new story, and one that was read from a save.

use madang_core::Rng;

use super::{Friend, Help, LionState, Look, Play, Player, Record, Stage, Story};
use crate::boards::Board;
use crate::content::Content;
use crate::{Event, Id};

impl Story {
    pub(crate) fn new(content: &Content, look: Look, mut dice: Rng, events: &mut Vec<Event>) -> Self {
        let mut story = Self {
            look,
            dim0: look,
            tag: dice.below(1 << 15) as u16,
            dice,
            act: 0,
            step: content.story.first().map(|step| step.id),
            opened: false,
            count: 0,
            done: Default::default(),
            stage: Stage::Free,
            cues: Default::default(),
            aside: None,
            backlog: Default::default(),
            menu: None,
            game: None,
            help: Help::default(),
            quiet: 0,
            region: content.regions[0].id,
            visited: Default::default(),
            player: Player::default(),
            errand: None,
            trail: Default::default(),
            actors: Vec::new(),
            staged: Vec::new(),
            friends: content.people.iter().map(Friend::new).collect(),
            party: Vec::new(),
            lions: content.lions.iter().map(|lion| LionState::new(lion.id)).collect(),
            active_lion: None,
            holding: None,
            boards: content.puzzles.iter().map(Board::new).collect(),
            favour: None,
            board_here: None,
            pick: 0,
            light: 0,
            soil: 0,
            mam: 0,
            day: 1,
            bag: Default::default(),
            gathered: Default::default(),
            found: Default::default(),
            lanterns: Default::default(),
            garden: Vec::new(),
            visitors: Vec::new(),
            record: Record::default(),
            ground: Default::default(),
            step_index: 0,
        };
        let mut play = Play { content, story: &mut story, events };
        play.enter(content.regions[0].id, "start".into());
        play.go_on();
        story
    }

    /// Lines the story up with the content, which may have been edited, and rebuilds what is not saved.
    pub(crate) fn restore(&mut self, content: &Content) -> Result<(), String> {
        let lacks = |what: &str, id: Id| format!("the content has no {what} `{id}`");
        let index = |id: Id| content.story.iter().position(|step| step.id == id).ok_or_else(|| lacks("step", id));
        self.step_index = self.step.map_or(Ok(content.story.len()), index)?;
        content.map(self.region).ok_or_else(|| lacks("map", self.region))?;
        let mut gifts = self.bag.keys().copied().chain(self.garden.iter().map(|grown| grown.id));
        gifts.try_for_each(|id| content.gift(id).map(drop).ok_or_else(|| lacks("gift", id)))?;
        if self.act > 7 || !self.look.is_valid() || !self.dim0.is_valid() {
            return Err("the act or the avatar is out of range".to_owned());
        }

        let mut friends: Vec<Friend> = content.people.iter().map(Friend::new).collect();
        for saved in self.friends.drain(..) {
            let id = saved.id;
            *friends.iter_mut().find(|fresh| fresh.id == id).ok_or_else(|| lacks("person", id))? = saved;
        }
        let mut lions: Vec<LionState> = content.lions.iter().map(|lion| LionState::new(lion.id)).collect();
        for saved in self.lions.drain(..) {
            let id = saved.id;
            *lions.iter_mut().find(|fresh| fresh.id == id).ok_or_else(|| lacks("lion", id))? = saved;
        }
        let mut boards: Vec<Board> = content.puzzles.iter().map(Board::new).collect();
        for saved in self.boards.drain(..) {
            let id = saved.id;
            boards.iter_mut().find(|fresh| fresh.id == id).ok_or_else(|| lacks("puzzle", id))?.resume(saved);
        }
        (self.friends, self.lions, self.boards) = (friends, lions, boards);
        self.find_place(&content.script)?;
        Play { content, story: self, events: &mut Vec::new() }.lay_ground();
        Ok(())
    }
}
