//! Lines that pass while the player plays on: remarks, hints and the friends' banter.

use super::{Aside, Play, Said};
use crate::Id;
use crate::id::id;

impl Play<'_> {
    pub(super) fn say_aside(&mut self, scene: Id, who: Option<Id>) {
        let first = self.content.script.lines_of(scene).next();
        if let Some(line) = first.filter(|_| self.story.aside.is_none_or(|aside| aside.scene != scene)) {
            self.show_aside(scene, Said { line: line.id, who });
        }
    }

    fn show_aside(&mut self, scene: Id, said: Said) {
        self.story.aside = Some(Aside { scene, said, age: 0 });
        self.log(said);
    }

    pub(super) fn tick_asides(&mut self) {
        let (content, story) = (self.content, &mut *self.story);
        let Some(aside) = &mut story.aside else {
            story.quiet = story.quiet.saturating_add(1);
            let is_strolling = story.player.moving && story.game.is_none() && story.quiet.is_multiple_of(30);
            if is_strolling && story.quiet >= content.feel.banter_ticks.into() {
                self.banter();
            }
            return;
        };
        aside.age += 1;
        if aside.age >= content.feel.aside_ticks.into() {
            let Aside { scene, said, .. } = *aside;
            (story.aside, story.quiet) = (None, 0);
            if let Some(next) = content.script.lines_of(scene).skip_while(|line| line.id != said.line).nth(1) {
                self.show_aside(scene, Said { line: next.id, ..said });
            }
        }
    }

    /// The next of the scenes `PREFIX_1`, `PREFIX_2`, ... that is unheard and whose speakers are all here.
    pub(super) fn fresh_talk(&mut self, prefix: &str) -> Option<Id> {
        let (script, story) = (&self.content.script, &mut *self.story);
        let is_here = |who: Id| story.actor(who).is_some() && story.is_awake(who) || who == crate::content::GARDENER;
        let scenes = (1..).map(|number| id!("{prefix}_{number}")).take_while(|scene| script.scene(scene).is_some());
        let mut fresh = scenes.filter(|scene| !story.is_done(scene));
        let scene = fresh.find(|scene| script.lines_of(scene).filter_map(|line| line.speaker).all(is_here))?;
        story.done.insert(scene);
        Some(scene)
    }

    fn banter(&mut self) {
        // A region's talk belongs to the place; on the road it is the talk of the act.
        let act = self.content.regions.iter().position(|region| region.id == self.story.region);
        match self.fresh_talk(&format!("banter_a{}", act.unwrap_or(self.story.act.into()))) {
            Some(scene) => self.say_aside(scene, None),
            None => self.story.quiet /= 2,
        }
    }
}
