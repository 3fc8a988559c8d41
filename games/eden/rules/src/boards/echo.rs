//! Act 0: a hum finds sleepers, and desks in flower repeat it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Around, Mechanic, Out, Pieces, Upshot};
use crate::content::Content;
use crate::{Area, Event, Id, Move, Tile, Verb};

/// Ticks that a hum or an answer takes to cross a tile.
const TICKS_PER_TILE: f32 = 5.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct EchoPlan {
    /// It is solved when a hum has reached them all; with none, when the water is used.
    #[serde(default)]
    pub sleepers: Vec<Hidden>,
    #[serde(default)]
    pub desks: Vec<Tile>,
    /// The desks to water, for the help. Only so many can be in flower at once.
    #[serde(default)]
    pub solution: Vec<Tile>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hidden {
    pub who: Id,
    pub at: Tile,
    /// A place from which a hum gets to them, for the help.
    pub heard_from: Tile,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Echo {
    #[serde(skip)]
    pub plan: EchoPlan,
    pub found: Vec<Id>,
    /// The desks in flower, oldest first.
    pub watered: Vec<Tile>,
}

impl EchoPlan {
    pub(super) fn lay(&self, _: Area) -> Pieces {
        Pieces::Echo(Echo { plan: self.clone(), ..Echo::default() })
    }

    pub(super) fn people(&self) -> Vec<Id> {
        self.sleepers.iter().map(|sleeper| sleeper.who).collect()
    }

    pub(super) fn fault(&self, _: &Content) -> Option<&'static str> {
        let fits = self.solution.iter().all(|desk| self.desks.contains(desk));
        (!fits || self.desks.is_empty() != self.solution.is_empty())
            .then_some("the solution must name some of the desks")
    }
}

impl Echo {
    /// Whether this is one of its sleepers, and not yet found.
    pub fn hides(&self, who: Id) -> bool {
        self.plan.sleepers.iter().any(|sleeper| sleeper.who == who) && !self.found.contains(&who)
    }
}

impl Mechanic for Echo {
    fn offer(&self, _: &Around<'_>, at: Tile) -> Option<Verb> {
        self.plan.desks.contains(&at).then(|| if self.watered.contains(&at) { Verb::Lift } else { Verb::Water })
    }

    fn act(&mut self, _: &Around<'_>, at: Tile, out: &mut Out) {
        if self.watered.contains(&at) {
            self.watered.retain(|&desk| desk != at);
            return out.push(Upshot::Event(Event::Lifted(at)));
        }
        if self.watered.len() >= self.plan.solution.len() {
            out.push(Upshot::Event(Event::Lifted(self.watered.remove(0))));
        }
        self.watered.push(at);
        out.push(Upshot::Event(Event::Watered(at)));
    }

    fn hum(&mut self, around: &Around<'_>, note: u8, out: &mut Out) {
        let reach = around.content.feel.hum_reach;
        let carries = |from: Tile, to: Tile| from.distance(to) <= reach && around.ground.in_sight(from, to);
        let delay = |from: Tile, to: Tile| (from.distance(to) * TICKS_PER_TILE) as u16;
        let mut voices = vec![(around.player.tile(), 0)];
        let mut next = 0;
        while let Some(&(from, began)) = voices.get(next) {
            for &desk in &self.watered {
                if carries(from, desk) && voices.iter().all(|&(voice, _)| voice != desk) {
                    voices.push((desk, began + delay(from, desk)));
                    out.push(Upshot::Event(Event::Repeated { at: desk, note, delay: began + delay(from, desk) }));
                }
            }
            next += 1;
        }
        for sleeper in
            self.plan.sleepers.iter().filter(|sleeper| !self.found.contains(&sleeper.who)).cloned().collect::<Vec<_>>()
        {
            let heard = voices.iter().find(|&&(voice, _)| carries(voice, sleeper.at));
            let &(from, began) = heard.unwrap_or(&voices[0]);
            let delay = began + delay(from, sleeper.at);
            out.push(Upshot::Event(Event::Answered { at: sleeper.at, delay, found: heard.is_some() }));
            if heard.is_some() {
                self.found.push(sleeper.who);
                out.extend([Upshot::Recast, Upshot::Progress]);
            }
        }
    }

    fn is_solved(&self) -> bool {
        match self.plan.sleepers.len() {
            0 => self.watered.len() >= self.plan.solution.len(),
            count => self.found.len() >= count,
        }
    }

    fn advise(&self, _: &Around<'_>) -> Move {
        let wrong = self.watered.iter().find(|desk| !self.plan.solution.contains(desk));
        let dry = || self.plan.solution.iter().find(|desk| !self.watered.contains(desk));
        let lost = || self.plan.sleepers.iter().find(|sleeper| !self.found.contains(&sleeper.who));
        let hum = || lost().map_or(Move::Wait, |sleeper| Move::hum(sleeper.heard_from));
        wrong.or_else(dry).map_or_else(hum, |&desk| Move::act(desk))
    }
}
