//! Carries out the commands of scripts and steps.

use madang_core::{Vec2, vec2};

use super::scenes::Cue;
use super::{LionStage, Play, Show};
use crate::boards::Post;
use crate::content::GARDENER;
use crate::script::Effect;
use crate::{Dir, Event, Id, Tile};

/// How far someone goes to be out of sight.
const AWAY: f32 = 16.0;

impl Play<'_> {
    pub(super) fn apply(&mut self, effect: &Effect) {
        match *effect {
            Effect::Set(flag) => {
                self.story.done.insert(flag);
                self.lay_ground();
                self.recast();
            }
            Effect::Bond(who, points) => self.grow_bond(who, points),
            Effect::Cheer(friends, lions) => self.cheer(friends, lions),
            Effect::Soil(amount) => {
                self.story.soil = self.story.soil.saturating_add(amount * 1000);
                self.events.push(Event::Soil(amount));
            }
            Effect::Light(amount) => self.pour(amount * 1000),
            Effect::Give(gift) => self.stow(gift),
            Effect::Join(who) => self.join(who),
            Effect::Wake(ref people) => {
                self.events.extend(people.iter().copied().map(Event::Woke));
                people.iter().for_each(|&who| self.join(who));
                self.story.cues.push_front(Cue::Show(Show::Waking(people.clone())));
            }
            Effect::Rise(lion) => {
                self.meet(lion);
                let from = self.content.person_of(lion).map(|person| person.id);
                self.story.cues.push_front(Cue::Show(Show::Rising { lion, from }));
            }
            Effect::Meet(lion) => self.meet(lion),
            Effect::Eaves => self
                .content
                .lions
                .iter()
                .filter(|lion| self.content.person_of(lion.id).is_none())
                .for_each(|lion| self.meet(lion.id)),
            Effect::Summon(lion) => self.summon(Some(lion)).unwrap_or_default(),
            Effect::Welcome(who) => {
                self.events.push(Event::Welcomed { who, mam: self.content.economy.mam_welcome.into() })
            }
            Effect::Travel(region, mark) => self.enter(region, mark),
            Effect::Night => self.pass_night(),
            Effect::Credits => self.roll_credits(),
            Effect::Move(who, target) => self.send(who, target),
            Effect::Face(who, target) => self.face(who, target),
            Effect::Emote(who, emote) => self.events.push(Event::Emote(who, emote)),
            Effect::Fx(fx, ref on) => self.events.push(Event::Fx(fx, on.clone())),
            Effect::Sound(sound) => self.events.push(Event::Sound(sound)),
            Effect::Camera(target) => self.edit_cursor(|cursor| cursor.camera = target),
            Effect::Wait(ticks) => self.pause(ticks),
        }
    }

    fn stage(&mut self, who: Id, at: Vec2, facing: Dir) {
        self.story.staged.retain(|post| post.who != who);
        self.story.staged.push(Post { who, at, facing, seated: false });
        self.recast();
    }

    /// Brings a lion that speaks into the scene, if it is not near.
    pub(super) fn call_in(&mut self, who: Id) {
        let story = &*self.story;
        let is_far = story.position(who).is_none_or(|at| at.distance(story.player.at) > 9.0);
        if is_far && story.lion(who).is_some_and(|lion| lion.stage != LionStage::Unmet) {
            let aside = vec2(2.0 * story.staged.len() as f32 - 2.0, -2.0);
            self.stage(who, story.player.at + aside, Dir::South);
        }
    }

    fn send(&mut self, who: Id, target: Option<Id>) {
        let story = &*self.story;
        let from = story.position(who).unwrap_or(story.player.at);
        let Some(to) = target.and_then(|target| story.position(target)) else {
            if target.is_none() && who != GARDENER {
                self.stage(who, from + vec2(0.8, -0.6) * AWAY, Dir::East);
            }
            return;
        };
        if who == GARDENER {
            self.set_errand(Tile::of(to), true, None).ok();
            return;
        }
        let is_free = |at: &Tile| {
            story.ground.is_clear(*at)
                && *at != story.player.tile()
                && story.staged.iter().all(|post| Tile::of(post.at) != *at)
        };
        let sides = Tile::of(to).neighbours().into_iter().filter(is_free);
        let at = sides
            .min_by_key(|at| (at.y != Tile::of(to).y, at.centre().distance(from).to_bits()))
            .map_or(from, Tile::centre);
        self.stage(who, at, Dir::of(to - at));
    }

    fn face(&mut self, who: Id, target: Id) {
        let story = &mut *self.story;
        let Some(at) = story.destination(who) else { return };
        let Some(facing) = Dir::named(&target).or_else(|| story.position(target).map(|to| Dir::of(to - at))) else {
            return;
        };
        if who == GARDENER {
            story.player.facing = facing;
        } else {
            self.stage(who, at, facing);
        }
    }
}
