//! Act 7: each friend is walked to the door that holds their memory, where one move of an old puzzle opens it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Around, Mechanic, Out, Pieces, Post, Upshot, waiting};
use crate::content::Content;
use crate::id::id;
use crate::{Area, Dir, Event, Id, Move, Tile, Tool, Verb};

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct HomesPlan {
    pub doors: Vec<Home>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Home {
    pub who: Id,
    pub at: Tile,
    /// It opens once the right friend is brought, and the scene with its id follows it.
    pub puzzle: Id,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Homes {
    #[serde(skip)]
    pub plan: HomesPlan,
    /// Whose doorsteps have been looked at.
    pub read: Vec<Id>,
    /// Who has been brought to their door.
    pub matched: Vec<Id>,
    /// Whose door is open.
    pub home: Vec<Id>,
}

impl HomesPlan {
    pub(super) fn lay(&self, _: Area) -> Pieces {
        Pieces::Homes(Homes { plan: self.clone(), ..Homes::default() })
    }

    pub(super) fn people(&self) -> Vec<Id> {
        self.doors.iter().map(|door| door.who).collect()
    }

    pub(super) fn fault(&self, content: &Content) -> Option<&'static str> {
        self.doors.iter().any(|door| content.puzzle(door.puzzle).is_none()).then_some("a door names an unknown puzzle")
    }
}

impl Homes {
    fn unmatched(&self) -> impl Iterator<Item = Home> {
        self.plan.doors.iter().copied().filter(|door| !self.matched.contains(&door.who))
    }
}

impl Mechanic for Homes {
    fn tray(&self) -> Vec<Tool> {
        let mut friends = self.plan.people();
        friends.sort();
        waiting(&friends, |who| self.matched.contains(&who))
    }

    fn offer(&self, _: &Around<'_>, at: Tile) -> Option<Verb> {
        let door = self.unmatched().find(|door| door.at == at)?;
        Some(if self.read.contains(&door.who) { Verb::Bring } else { Verb::Look })
    }

    fn act(&mut self, around: &Around<'_>, at: Tile, out: &mut Out) {
        let (Some(door), Tool::Friend(who)) = (self.unmatched().find(|door| door.at == at), around.tool) else {
            return;
        };
        let clue = Upshot::Scene(id!("a7_door_{}", door.who));
        if !self.read.contains(&door.who) {
            self.read.push(door.who);
            out.push(clue);
        } else if who == door.who {
            self.matched.push(who);
            out.extend([Upshot::Event(Event::Lit(at)), Upshot::Open(door.puzzle), Upshot::Progress]);
        } else {
            out.extend([Upshot::Event(Event::Declined(at)), Upshot::Scene(id!("a7_wrong_{who}")), clue]);
        }
    }

    fn settle(&mut self, around: &Around<'_>, _: &mut Out) {
        self.home =
            self.plan.doors.iter().filter(|door| around.done.contains(&door.puzzle)).map(|door| door.who).collect();
    }

    fn is_solved(&self) -> bool {
        self.home.len() == self.plan.doors.len()
    }

    fn posts(&self, _: &Content) -> Vec<Post> {
        let matched = self.plan.doors.iter().filter(|door| self.matched.contains(&door.who));
        matched.map(|door| Post::standing(door.who, door.at, Dir::South)).collect()
    }

    fn advise(&self, _: &Around<'_>) -> Move {
        self.unmatched().next().map_or(Move::Wait, |door| Move::with(Tool::Friend(door.who), door.at))
    }
}
