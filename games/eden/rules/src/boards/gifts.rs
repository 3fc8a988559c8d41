//! Act 3: each door takes two kinds of thing and gives one on.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Around, Mechanic, Out, Pieces, Post, Upshot};
use crate::content::{Content, Door, Good};
use crate::id::id;
use crate::map::ThingKind;
use crate::{Area, Dir, Event, Id, Move, Tile, Verb};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct GiftsPlan {
    /// Made one after another.
    #[schemars(length(min = 1, max = 9))]
    pub chains: Vec<Chain>,
    /// The only doors in play, where they are not the ones in people.json.
    #[serde(default)]
    pub doors: Vec<Doorway>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Chain {
    pub from: Id,
    pub to: Id,
    /// Exactly this many handovers, through no door twice.
    #[schemars(range(min = 1, max = 12))]
    pub length: u8,
    /// The last door sends a dish back to the first.
    #[serde(default)]
    pub back: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Doorway {
    pub who: Id,
    pub at: Tile,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Gifts {
    #[serde(skip)]
    pub plan: GiftsPlan,
    /// The chains finished.
    pub finished: usize,
    /// The doors of this chain so far, from its giver on.
    pub path: Vec<Id>,
    pub carried: Option<Good>,
    /// The ticks for which a warm thing stays warm.
    pub warmth: u16,
}

impl GiftsPlan {
    pub(super) fn lay(&self, _: Area) -> Pieces {
        Pieces::Gifts(Gifts { plan: self.clone(), ..Gifts::default() })
    }

    pub(super) fn people(&self) -> Vec<Id> {
        self.chains
            .iter()
            .flat_map(|chain| [chain.from, chain.to])
            .chain(self.doors.iter().map(|door| door.who))
            .collect()
    }

    pub(super) fn fault(&self, content: &Content) -> Option<&'static str> {
        let is_stuck = |chain: &Chain| self.onward(content, chain, &mut vec![chain.from]).is_none();
        self.chains.iter().any(is_stuck).then_some("a chain cannot be made from what the doors give and accept")
    }

    /// Each door in play: whose it is, where, and what they take and give.
    pub fn doors<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = (Id, Tile, &'a Door)> {
        content.people.iter().filter_map(|person| {
            let door = person.door.as_ref()?;
            let moved = self.doors.iter().find(|moved| moved.who == person.id).map(|moved| moved.at);
            Some((person.id, moved.or(self.doors.is_empty().then_some(door.at))?, door))
        })
    }

    /// The next door of a way to finish the chain from `path`.
    fn onward(&self, content: &Content, chain: &Chain, path: &mut Vec<Id>) -> Option<Id> {
        let good = self.doors(content).find(|(who, ..)| Some(who) == path.last())?.2.gives;
        self.doors(content).filter(|(.., door)| door.accepts.contains(&good)).map(|(who, ..)| who).find(|&who| {
            if chain.objection(path, who).is_some() {
                return false;
            }
            path.push(who);
            let finishes = who == chain.to || self.onward(content, chain, path).is_some();
            path.pop();
            finishes
        })
    }
}

impl Chain {
    /// The remark with which `who` keeps out of the chain at this point.
    fn objection(&self, path: &[Id], who: Id) -> Option<&'static str> {
        match (who == self.to, path.len() == usize::from(self.length)) {
            (true, true) => None,
            (false, _) if path.contains(&who) => Some("door_again"),
            (false, false) => None,
            _ => Some("door_early"),
        }
    }
}

impl Gifts {
    /// The chain being made.
    pub fn chain(&self) -> Option<&Chain> {
        self.plan.chains.get(self.finished)
    }

    pub fn is_cold(&self) -> bool {
        self.carried.is_some_and(Good::is_warm) && self.warmth == 0
    }

    fn place_of(&self, content: &Content, whom: Id) -> Tile {
        self.plan.doors(content).find(|&(who, ..)| who == whom).map(|(_, at, _)| at).unwrap_or_default()
    }

    fn take_from_last(&mut self, content: &Content) {
        self.carried =
            self.plan.doors(content).find(|(who, ..)| Some(who) == self.path.last()).map(|(.., door)| door.gives);
        self.warmth = content.feel.warm_ticks;
    }

    fn hand_over(&mut self, around: &Around<'_>, chain: Chain, who: Id, good: Good, out: &mut Out) {
        let from = self.path.last().map(|&last| self.place_of(around.content, last)).unwrap_or_default();
        let to = self.place_of(around.content, who);
        out.extend([Upshot::Event(Event::Handed { who, good, from, to }), Upshot::Kindle(from, to)]);
        out.push(Upshot::Aside(id!("door_{who}_take")));
        self.path.push(who);
        self.take_from_last(around.content);
        if who == chain.to && chain.back {
            self.carried = Some(Good::Dish);
        } else if who == chain.to || good == Good::Dish {
            (self.finished, self.path, self.carried) = (self.finished + 1, Vec::new(), None);
            out.extend([Upshot::Event(Event::Lit(to)), Upshot::Progress]);
        }
    }
}

fn flames<'a>(around: &'a Around<'_>) -> impl Iterator<Item = Tile> + 'a {
    let stoves = around.ground.things.iter().filter(|thing| thing.kind == ThingKind::Stove);
    around.lanterns.iter().copied().chain(stoves.map(|stove| stove.at))
}

impl Mechanic for Gifts {
    fn offer(&self, around: &Around<'_>, at: Tile) -> Option<Verb> {
        let (who, ..) = self.plan.doors(around.content).find(|&(_, door, _)| door == at)?;
        match self.path.last() {
            None => (self.chain()?.from == who).then_some(Verb::Take),
            Some(&last) => Some(if last == who { Verb::GiveBack } else { Verb::Give }),
        }
    }

    fn act(&mut self, around: &Around<'_>, at: Tile, out: &mut Out) {
        let door =
            self.plan.doors(around.content).find(|&(_, door, _)| door == at).map(|(who, _, door)| (who, door.accepts));
        let (Some((who, accepts)), Some(&chain)) = (door, self.chain()) else { return };
        let Some(good) = self.carried else {
            self.path.push(who);
            self.take_from_last(around.content);
            return out.push(Upshot::Event(Event::Lifted(at)));
        };
        if self.path.last() == Some(&who) {
            self.turn(around, at, out);
            return;
        }
        let is_wanted = if good == Good::Dish { who == chain.from } else { accepts.contains(&good) };
        let objection = chain.objection(&self.path, who).filter(|_| good != Good::Dish);
        match objection.or(self.is_cold().then_some("door_cold")).map(Id::new) {
            None if is_wanted => self.hand_over(around, chain, who, good, out),
            remark => {
                let remark = remark.filter(|_| is_wanted).unwrap_or_else(|| id!("door_{who}_no"));
                out.extend([Upshot::Event(Event::Declined(at)), Upshot::Aside(remark)]);
            }
        }
    }

    fn turn(&mut self, around: &Around<'_>, _: Tile, out: &mut Out) -> bool {
        let Some(last) = self.path.pop() else { return false };
        self.take_from_last(around.content);
        out.push(Upshot::Event(Event::Placed(self.place_of(around.content, last))));
        true
    }

    fn tick(&mut self, around: &Around<'_>, out: &mut Out) {
        if !self.carried.is_some_and(Good::is_warm) {
            return;
        }
        let (was_cold, feel) = (self.is_cold(), &around.content.feel);
        let is_warmed = flames(around).any(|flame| flame.centre().distance(around.player.at) <= feel.beside);
        self.warmth = if is_warmed { feel.warm_ticks } else { self.warmth.saturating_sub(1) };
        if was_cold != self.is_cold() {
            out.push(Upshot::Event(if was_cold { Event::Rewarmed } else { Event::Cooled }));
        }
    }

    fn is_solved(&self) -> bool {
        self.chain().is_none()
    }

    fn posts(&self, content: &Content) -> Vec<Post> {
        self.plan.doors(content).map(|(who, at, _)| Post::standing(who, at, Dir::South)).collect()
    }

    fn lights(&self, around: &Around<'_>, at: Tile) -> bool {
        around.lanterns.iter().any(|lantern| lantern.steps_to(at) <= 2)
    }

    fn advise(&self, around: &Around<'_>) -> Move {
        let Some(chain) = self.chain() else { return Move::Wait };
        let next = match self.carried {
            None | Some(Good::Dish) => Some(chain.from),
            Some(_) => self.plan.onward(around.content, chain, &mut self.path.clone()),
        };
        let Some(door) = next.map(|who| self.place_of(around.content, who)) else {
            return Move::Undo(self.place_of(around.content, self.path.last().copied().unwrap_or(chain.from)));
        };
        let flame = flames(around).min_by(|a, b| a.distance(door).total_cmp(&b.distance(door)));
        flame.filter(|_| self.is_cold()).map_or(Move::act(door), Move::Walk)
    }
}
