//! What can be done on a tile, and doing it.

use super::{Actor, LionStage, Menu, Play, Story};
use crate::content::{Content, Haze};
use crate::id::id;
use crate::map::{Thing, ThingKind};
use crate::{Dir, Event, Id, Move, Refusal, Tile, Tool, Verb};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Offer {
    pub at: Tile,
    pub verb: Verb,
    /// The person or lion, for `Greet` and `Ask`. A visitor has no id.
    pub who: Option<Id>,
    target: Target,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Target {
    Board(usize),
    Favour(Id),
    Lion(usize),
    Menu(Menu),
    Garden,
    Visitor,
    Someone(Id),
}

impl Story {
    /// What the player can pick from here. It is empty where there is nothing to pick.
    pub fn tray(&self, content: &Content) -> Vec<Tool> {
        self.active_board(content).map_or_else(|| self.garden_tray(content), |board| board.rules().tray())
    }

    /// The place in `tray` of what is picked.
    pub fn picked(&self, content: &Content) -> usize {
        usize::from(self.pick) % self.tray(content).len().max(1)
    }

    pub fn tool(&self, content: &Content) -> Tool {
        self.tray(content).get(self.picked(content)).copied().unwrap_or(Tool::Hand)
    }

    /// What `Command::Act` would act on: the tile in front, or else the nearest thing round about.
    pub fn focus(&self, content: &Content) -> Option<Offer> {
        let here = self.player.tile();
        let ahead = here.step(self.player.facing);
        let is_follower = |offer: &Offer| matches!(offer.target, Target::Someone(who) if self.actor(who).is_some_and(|actor| !actor.is_posted()));
        let wanted = self.wanted_lion(content);
        let near = [ahead, here].into_iter().chain(here.neighbours()).filter_map(|at| self.offer_at(content, at));
        let near = near.filter(|offer| offer.at == ahead || !matches!(offer.verb, Verb::Plant | Verb::Paint));
        near.min_by_key(|offer| is_follower(offer) && offer.who != wanted).filter(|_| self.is_free())
    }

    /// What a tap on this tile would do there.
    pub fn offer_at(&self, content: &Content, at: Tile) -> Option<Offer> {
        let offer = |verb, who, target| Offer { at, verb, who, target };
        let on_board = |index: usize| {
            let verb = self.boards[index].rules().offer(&self.around(content, index), at)?;
            Some(offer(verb, None, Target::Board(index)))
        };
        if self.boat().is_some() {
            return self.active_index(content).and_then(on_board);
        }
        let present =
            || self.actors.iter().filter(|actor| Tile::of(actor.at) == at && !actor.hidden && self.game.is_none());
        let greet = |actor: &Actor| offer(Verb::Greet, Some(actor.id), Target::Someone(actor.id));
        let fixture = || {
            self.ground.things.iter().filter(|thing| thing.at == at).find_map(|thing| match thing.kind {
                ThingKind::Camp => Some(offer(Verb::Camp, None, Target::Menu(Menu::Camp))),
                ThingKind::Signpost => Some(offer(Verb::Travel, None, Target::Menu(Menu::Signpost))),
                _ => None,
            })
        };
        let favour = || {
            let puzzle = self.favours_here(content).find(|puzzle| puzzle.at == at)?;
            Some(offer(Verb::Ask, puzzle.favour.as_ref().map(|favour| favour.asker), Target::Favour(puzzle.id)))
        };
        let wanted = self.wanted_lion(content);
        (present().find(|actor| Some(actor.id) == wanted).map(greet))
            .or_else(favour)
            .or_else(|| self.lion_offer(content, at).map(|(index, verb)| offer(verb, None, Target::Lion(index))))
            .or_else(fixture)
            .or_else(|| self.board_at(content, at).and_then(on_board))
            .or_else(|| present().find(|actor| actor.is_posted()).map(greet))
            .or_else(|| {
                self.visitors_here(content)
                    .any(|(_, place)| place == at)
                    .then(|| offer(Verb::Greet, None, Target::Visitor))
            })
            .or_else(|| self.garden_offer(content, at).map(|verb| offer(verb, None, Target::Garden)))
            .or_else(|| present().next().map(greet))
    }
}

impl Play<'_> {
    pub(super) fn act_on(&mut self, offer: Offer) {
        self.story.player.riding = None;
        match offer.target {
            Target::Board(index) => {
                self.make_move(index, |board, around, out| board.rules_mut().act(around, offer.at, out))
            }
            Target::Favour(favour) => self.ask(favour),
            Target::Lion(index) => self.act_for_lion(index, offer.at),
            Target::Menu(menu) => self.open_menu(menu),
            Target::Garden => self.tend(offer.at),
            Target::Visitor => self.say_aside("visitor_greet".into(), None),
            Target::Someone(who) => self.greet(who),
        }
    }

    pub(super) fn greet(&mut self, who: Id) {
        match self.story.lion(who).map(|lion| lion.stage) {
            Some(LionStage::Awake) => self.open_menu(Menu::Care(who)),
            Some(_) => self.greet_sleeping_lion(who),
            None if self.story.party.contains(&who) => self.open_menu(Menu::Care(who)),
            None if self.content.script.scene(id!("sleep_{who}")).is_some() => {
                self.say_aside(id!("sleep_{who}"), Some(who))
            }
            None => self.say_aside(id!("greet_{who}"), Some(who)),
        }
    }

    pub(super) fn turn(&mut self) {
        let (content, player) = (self.content, self.story.player);
        let at = self.story.focus(content).map_or(player.tile().step(player.facing), |offer| offer.at);
        let index = self.story.active_index(content);
        let turned = index
            .is_some_and(|index| self.make_move(index, |board, around, out| board.rules_mut().turn(around, at, out)));
        if !turned && self.story.boat().is_none() {
            self.story.player.facing = player.facing.right();
        }
    }

    pub(super) fn hum(&mut self, note: u8) {
        let (content, story) = (self.content, &mut *self.story);
        story.player.cooldown = content.feel.hum_cooldown;
        let muffles = content.region(story.region).is_some_and(|region| region.haze == Haze::Muffling);
        if muffles && story.ground.is_hazy(story.player.tile()) {
            self.events.push(Event::Muffled);
            if self.story.hum_spot(content).is_none() {
                self.say_aside("hum_muffled".into(), None);
            }
        } else {
            self.events.push(Event::Hum { at: story.player.at, note });
            self.open_buds();
            if let Some(index) = self.story.active_index(content) {
                self.make_move(index, |board, around, out| board.rules_mut().hum(around, note, out));
            }
            self.call_wisps();
            self.hum_to_lions();
        }
        self.hum_in_game(note);
        self.hum_for_task();
    }

    /// Makes a move from where the player now stands.
    pub(super) fn perform(&mut self, made: Move) {
        let content = self.content;
        if let Some((at, true)) = made.place() {
            self.story.player.facing = Dir::of(at.centre() - self.story.player.at);
        }
        self.follow_board();
        match made {
            Move::Act { at, tool } => {
                let place = self.story.tray(content).iter().position(|&item| Some(item) == tool);
                self.story.pick = place.map_or(self.story.pick, |place| place as u8);
                if let Some(offer) = self.story.offer_at(content, at) {
                    self.act_on(offer);
                }
            }
            Move::Undo(_) => self.turn(),
            Move::Hum { note, .. } | Move::Answer(note) => self.hum(note),
            Move::Stay { facing, .. } => {
                self.story.player.facing = facing.unwrap_or(self.story.player.facing);
                self.story.player.sitting = true;
            }
            Move::Wait => self.story.player.sitting = self.story.boat().is_none(),
            Move::Call(call) => self.call(call),
            Move::Walk(_) => {}
        }
    }

    pub(super) fn tap(&mut self, at: Tile) -> Result<(), Refusal> {
        use crate::boards::boat::Call;
        let story = &*self.story;
        if let Some(rise) = story.boat().map(|boat| at.centre().y - boat.bow.y) {
            self.call(if rise < -1.2 {
                Call::Left
            } else if rise > 1.2 {
                Call::Right
            } else {
                Call::Both
            });
            return Ok(());
        }
        if !story.ground.area().contains(at) {
            return Err(Refusal::NoWay);
        }
        let is_dew = |&thing: &Thing| thing.at == at && thing.kind == ThingKind::Dew && !story.is_spent(thing);
        match story.offer_at(self.content, at) {
            Some(Offer { target: Target::Someone(_), .. }) if story.ground.things.iter().any(is_dew) => {
                self.set_errand(at, false, None)
            }
            // Someone who follows would not stay to be walked up to.
            Some(Offer { target: Target::Someone(who), .. })
                if story.actor(who).is_some_and(|actor| !actor.is_posted()) =>
            {
                self.greet(who);
                Ok(())
            }
            Some(_) => self.set_errand(at, true, Some(Move::act(at))),
            None if story.ground.is_open(at) => self.set_errand(at, false, None),
            None => self.set_errand(story.ground.clearing(at), false, None),
        }
    }
}
