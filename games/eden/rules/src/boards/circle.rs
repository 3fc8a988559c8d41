//! The three things that the whole party does round one person: gathering, standing in a ring, bringing light.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Around, Mechanic, Out, Pieces, Post, Upshot, waiting};
use crate::content::Content;
use crate::id::id;
use crate::{Area, Dir, Event, Id, Move, Tile, Tool, Verb};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct CirclePlan {
    pub style: Style,
    pub centre: Tile,
    /// Who is at the centre, if the map does not put them there.
    pub guest: Option<Id>,
    /// Each says the scene `PUZZLE_PERSON`, if there is one.
    pub crew: Vec<Id>,
    /// One for each of the crew.
    pub places: Vec<Tile>,
    /// The hums that end a gathering, or the lights that the player can hold.
    #[schemars(range(min = 1))]
    pub count: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Style {
    /// They stand lost at the places until a hum reaches them. Then all hum at the centre.
    #[default]
    Gather,
    /// The player stands each at a place.
    Ring,
    /// They sit at the places, and the player takes each one's light to the centre.
    Carry,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Circle {
    #[serde(skip)]
    pub plan: CirclePlan,
    /// Those who have done their part, each with their place.
    pub done: Vec<(Id, Tile)>,
    /// The lights that the player holds.
    pub carrying: u8,
    pub hums: u8,
}

impl CirclePlan {
    pub(super) fn lay(&self, _: Area) -> Pieces {
        Pieces::Circle(Circle { plan: self.clone(), ..Circle::default() })
    }

    pub(super) fn people(&self) -> Vec<Id> {
        self.crew.iter().copied().chain(self.guest).collect()
    }

    pub(super) fn fault(&self, _: &Content) -> Option<&'static str> {
        (self.crew.len() != self.places.len()).then_some("each of the crew needs one place")
    }
}

impl Circle {
    /// The places that are still to be dealt with, each with the one of the crew whom the plan puts there.
    pub fn left(&self) -> impl Iterator<Item = (Id, Tile)> {
        let all = self.plan.crew.iter().copied().zip(self.plan.places.iter().copied());
        all.filter(|&(_, place)| self.done.iter().all(|&(_, at)| at != place))
    }
}

impl Mechanic for Circle {
    fn tray(&self) -> Vec<Tool> {
        waiting(&self.plan.crew, |who| self.plan.style != Style::Ring || self.done.iter().any(|&(done, _)| done == who))
    }

    fn offer(&self, _: &Around<'_>, at: Tile) -> Option<Verb> {
        let is_left = self.left().any(|(_, place)| place == at);
        match self.plan.style {
            Style::Ring if is_left => Some(Verb::Post),
            Style::Carry if is_left && self.carrying < self.plan.count => Some(Verb::Take),
            Style::Carry if at == self.plan.centre && self.carrying > 0 => Some(Verb::Give),
            _ => None,
        }
    }

    fn act(&mut self, around: &Around<'_>, at: Tile, out: &mut Out) {
        let Some((seated, _)) = self.left().find(|&(_, place)| place == at) else {
            self.carrying = 0;
            return out.extend([Upshot::Event(Event::Lit(at)), Upshot::Progress]);
        };
        let who = if let Tool::Friend(picked) = around.tool { picked } else { seated };
        self.done.push((who, at));
        self.carrying += u8::from(self.plan.style == Style::Carry);
        let event = if self.plan.style == Style::Carry { Event::Lifted(at) } else { Event::Placed(at) };
        out.extend([Upshot::Event(event), Upshot::Recast, Upshot::Progress, Upshot::Scene(id!("{}_{who}", around.id))]);
    }

    fn hum(&mut self, around: &Around<'_>, _: u8, out: &mut Out) {
        let (here, reach) = (around.player.tile(), around.content.feel.hum_reach);
        if self.plan.style != Style::Gather {
            return;
        }
        if self.left().next().is_none() && here.steps_to(self.plan.centre) <= 3 {
            self.hums += 1;
            out.extend([Upshot::Event(Event::Gust(self.plan.centre)), Upshot::Progress]);
        }
        for (who, at) in self.left().collect::<Vec<_>>() {
            let found = here.distance(at) <= reach;
            out.push(Upshot::Event(Event::Answered { at, delay: (here.distance(at) * 5.0) as u16, found }));
            if found {
                self.done.push((who, at));
                out.extend([Upshot::Recast, Upshot::Progress]);
            }
        }
    }

    fn is_solved(&self) -> bool {
        self.left().next().is_none()
            && self.carrying == 0
            && (self.plan.style != Style::Gather || self.hums >= self.plan.count)
    }

    fn posts(&self, _: &Content) -> Vec<Post> {
        let seated = self.plan.style == Style::Carry;
        let post = |(who, at): (Id, Tile)| Post {
            who,
            at: at.centre(),
            facing: Dir::of(self.plan.centre.centre() - at.centre()),
            seated,
        };
        let guest = self.plan.guest.map(|who| (who, self.plan.centre));
        let waiting = self.left().filter(|_| self.plan.style != Style::Ring);
        let done = self.done.iter().copied().filter(|_| self.plan.style != Style::Gather);
        waiting.chain(done).chain(guest).map(post).collect()
    }

    fn advise(&self, around: &Around<'_>) -> Move {
        let here = around.player.tile();
        let nearest = self.left().map(|(_, at)| at).min_by(|a, b| a.distance(here).total_cmp(&b.distance(here)));
        match self.plan.style {
            Style::Gather => Move::hum(nearest.unwrap_or(self.plan.centre)),
            _ => Move::act(nearest.filter(|_| self.carrying < self.plan.count).unwrap_or(self.plan.centre)),
        }
    }
}
