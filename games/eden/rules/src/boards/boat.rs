//! Act 6: seat a crew against the current, then call each stroke. Every boat heads east.

use madang_core::{Vec2, vec2};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Around, Mechanic, Out, Pieces, Post, Upshot, waiting};
use crate::content::{Content, GARDENER};
use crate::id::id;
use crate::{Area, Dir, Event, Id, Move, Tile, Tool, Verb, tile};

/// How near a buoy the bow must pass.
pub const BUOY_REACH: f32 = 1.0;

#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct BoatPlan {
    /// The stern's left seat. Benches run east from it, and the right seats are the row to the south.
    pub berth: Tile,
    /// An even number, with the player among them.
    #[schemars(length(min = 2, max = 20))]
    pub crew: Vec<Id>,
    /// The bow must pass each, from west to east. The last ends the voyage.
    #[schemars(length(min = 1))]
    pub buoys: Vec<Tile>,
    #[serde(default)]
    pub currents: Vec<Current>,
    /// The northmost and the southmost row that the bow can reach.
    pub banks: [i16; 2],
    /// Past the last buoy lies a dark calm, crossed by calling each bench by name.
    #[serde(default)]
    pub calm: bool,
    /// Where the player steps ashore.
    pub landing: Tile,
    /// For the help: how much harder the left side should pull than the right.
    pub lean: i8,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Current {
    /// The first column.
    pub from: i16,
    /// The last column.
    pub to: i16,
    /// Southwards, in points of pull.
    pub push: i8,
}

/// The way that a call sends the bow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Left,
    Both,
    Right,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Boat {
    #[serde(skip)]
    pub plan: BoatPlan,
    /// Left and right of each bench, from the stern.
    pub seats: Vec<Option<Id>>,
    /// The middle of the bow.
    pub bow: Vec2,
    pub afloat: bool,
    /// Where the stroke under way ends, and the ticks that it still takes.
    pub stroke: Option<(Vec2, u16)>,
    /// The buoys passed.
    pub passed: usize,
    /// The benches that have answered in the calm.
    pub answered: Vec<usize>,
}

impl BoatPlan {
    pub(super) fn lay(&self, _: Area) -> Pieces {
        Pieces::Boat(Boat {
            plan: self.clone(),
            seats: vec![None; self.crew.len()],
            bow: self.moored(),
            ..Boat::default()
        })
    }

    pub(super) fn people(&self) -> Vec<Id> {
        self.crew.clone()
    }

    pub(super) fn fault(&self, _: &Content) -> Option<&'static str> {
        let sound =
            self.crew.len().is_multiple_of(2) && self.crew.contains(&GARDENER.into()) && self.banks[0] <= self.banks[1];
        (!sound).then_some("the crew must be even and hold the player, and the north bank must come first")
    }

    pub fn benches(&self) -> usize {
        self.crew.len() / 2
    }

    /// A seat's tile while the boat is moored.
    pub fn seat(&self, seat: usize) -> Tile {
        self.berth.shifted((seat / 2) as i16, (seat % 2) as i16)
    }

    /// The tile on which the player casts off.
    pub fn mooring(&self) -> Tile {
        self.berth.shifted(-1, 0)
    }

    fn moored(&self) -> Vec2 {
        vec2(f32::from(self.berth.x) + self.benches() as f32, f32::from(self.berth.y) + 1.0)
    }
}

fn pull(content: &Content, who: Id) -> i32 {
    content.person(who).map_or(0, |person| person.pull.into())
}

impl Boat {
    /// How much harder the left side pulls than the right. It sends the bow south.
    pub fn lean(&self, content: &Content) -> i32 {
        self.seats
            .iter()
            .zip([1, -1].into_iter().cycle())
            .map(|(who, side)| who.map_or(0, |who| pull(content, who)) * side)
            .sum()
    }

    /// Where a seat is now.
    pub fn place(&self, seat: usize) -> Vec2 {
        self.plan.seat(seat).centre() + self.bow - self.plan.moored()
    }

    /// The bow after each further stroke with no call to a side, up to the last buoy: the dotted wake.
    pub fn wake<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = Vec2> {
        let (lean, end) = (self.lean(content), self.plan.buoys.last().map_or(0.0, |buoy| buoy.centre().x));
        let from = self.stroke.map_or(self.bow, |(to, _)| to);
        std::iter::successors(Some(from), move |&bow| (bow.x < end).then(|| self.after(content, bow, lean, Call::Both)))
            .skip(1)
    }

    /// Whether someone on this bench has the mate that they wished for.
    pub fn is_duet(&self, content: &Content, bench: usize) -> bool {
        let (Some(left), Some(right)) = (self.seats[2 * bench], self.seats[2 * bench + 1]) else { return false };
        let wishes = |who, mate| content.person(who).is_some_and(|person| person.bench_mate == Some(mate));
        wishes(left, right) || wishes(right, left)
    }

    pub fn is_becalmed(&self) -> bool {
        self.afloat && self.passed == self.plan.buoys.len()
    }

    fn after(&self, content: &Content, bow: Vec2, lean: i32, call: Call) -> Vec2 {
        let currents =
            self.plan.currents.iter().filter(|current| (current.from..=current.to).contains(&Tile::of(bow).x));
        let push = lean + currents.map(|current| i32::from(current.push)).sum::<i32>();
        let y = bow.y + push as f32 * content.feel.drift + (call as i32 - 1) as f32 * content.feel.steer;
        vec2(bow.x + 1.0, y.clamp(tile(0, self.plan.banks[0]).centre().y, tile(0, self.plan.banks[1]).centre().y))
    }

    pub(crate) fn call(&mut self, around: &Around<'_>, call: Call, out: &mut Out) {
        if self.stroke.is_some() {
            return;
        }
        let mut to = self.after(around.content, self.bow, self.lean(around.content), call);
        if self.is_becalmed() {
            let Tool::Friend(who) = around.tool else { return };
            let bench = self.seats.iter().position(|&seat| seat == Some(who)).unwrap_or(0) / 2;
            self.answered.push(bench);
            out.extend(self.seats[2 * bench..][..2].iter().flatten().map(|who| Upshot::Scene(id!("a6_call_{who}"))));
            out.push(Upshot::Progress);
            to.y = self.bow.y;
        }
        let duets = (0..self.plan.benches()).filter(|&bench| self.is_duet(around.content, bench)).count() as u8;
        self.stroke = Some((to, around.content.feel.stroke_ticks));
        out.push(Upshot::Event(Event::Stroke { call, duets }));
    }

    fn end_stroke(&mut self, around: &Around<'_>, out: &mut Out) {
        let Some(buoy) = self.plan.buoys.get(self.passed).filter(|buoy| self.bow.x >= buoy.centre().x) else { return };
        if (self.bow.y - buoy.centre().y).abs() <= BUOY_REACH {
            self.passed += 1;
            return out.extend([Upshot::Event(Event::Lit(*buoy)), Upshot::Progress]);
        }
        let last = self.passed.checked_sub(1).map(|last| self.plan.buoys[last].centre() + vec2(0.5, 0.0));
        self.stroke = Some((last.unwrap_or(self.plan.moored()), 2 * around.content.feel.stroke_ticks));
        out.extend([Upshot::Event(Event::Eddy), Upshot::Aside("boat_eddy".into())]);
    }

    /// A seat for each of `waiting`, as true for the left, that brings the lean to `wanted`.
    fn share(pulls: &[i32], left_seats: usize, wanted: i32) -> Option<Vec<bool>> {
        let Some((&first, rest)) = pulls.split_first() else { return (wanted == 0).then(Vec::new) };
        let same = pulls.iter().take_while(|&&pull| pull == first).count();
        // Those of equal pull are alike, so only how many of them sit on the left matters.
        (0..=same.min(left_seats)).filter(|left| left_seats - left <= pulls.len() - same).find_map(|left| {
            let gained = first * (2 * left as i32 - same as i32);
            let rest = Self::share(&rest[same - 1..], left_seats - left, wanted - gained)?;
            Some((0..same).map(|index| index < left).chain(rest).collect())
        })
    }

    fn advise_seating(&self, content: &Content, whim: usize) -> Move {
        let mut waiting: Vec<Id> =
            self.plan.crew.iter().copied().filter(|&who| !self.seats.contains(&Some(who))).collect();
        waiting.sort_by_key(|&who| pull(content, who));
        let pulls: Vec<i32> = waiting.iter().map(|&who| pull(content, who)).collect();
        let free = |side: usize| (side..self.seats.len()).step_by(2).filter(|&seat| self.seats[seat].is_none());
        let Some(sides) = Self::share(&pulls, free(0).count(), i32::from(self.plan.lean) - self.lean(content)) else {
            return Move::act(self.plan.seat(self.seats.iter().rposition(Option::is_some).unwrap_or(0)));
        };
        let crew = &self.plan.crew;
        let turn = |who: &Id| crew.iter().position(|member| member == who).map(|place| (place + whim) % crew.len());
        let next = waiting.iter().zip(sides).min_by_key(|(who, _)| turn(who));
        let seat = next.and_then(|(&who, left)| Some((who, free(usize::from(!left)).next()?)));
        seat.map_or(Move::act(self.plan.mooring()), |(who, seat)| Move::with(Tool::Friend(who), self.plan.seat(seat)))
    }
}

impl Mechanic for Boat {
    fn tray(&self) -> Vec<Tool> {
        if !self.is_becalmed() {
            return waiting(&self.plan.crew, |who| self.seats.contains(&Some(who)));
        }
        let silent = self.seats.chunks(2).enumerate().filter(|(bench, _)| !self.answered.contains(bench));
        silent
            .filter_map(|(_, pair)| pair.iter().flatten().find(|who| **who != GARDENER))
            .map(|&who| Tool::Friend(who))
            .collect()
    }

    fn offer(&self, _: &Around<'_>, at: Tile) -> Option<Verb> {
        if self.afloat {
            return Some(Verb::Call);
        }
        match (0..self.seats.len()).find(|&seat| self.plan.seat(seat) == at) {
            Some(seat) => Some(if self.seats[seat].is_some() { Verb::Recall } else { Verb::Seat }),
            None => (at == self.plan.mooring() && !self.seats.contains(&None)).then_some(Verb::Launch),
        }
    }

    fn act(&mut self, around: &Around<'_>, at: Tile, out: &mut Out) {
        if self.afloat {
            return self.call(around, Call::Both, out);
        }
        match ((0..self.seats.len()).find(|&seat| self.plan.seat(seat) == at), around.tool) {
            (Some(seat), Tool::Friend(who)) if self.seats[seat].is_none() => {
                self.seats[seat] = Some(who);
                out.extend([Upshot::Event(Event::Placed(at)), Upshot::Progress]);
            }
            (Some(seat), _) => {
                self.seats[seat] = None;
                out.push(Upshot::Event(Event::Lifted(at)));
            }
            (None, _) => self.afloat = true,
        }
        out.push(Upshot::Recast);
    }

    fn turn(&mut self, _: &Around<'_>, _: Tile, out: &mut Out) -> bool {
        let returns = self.afloat && !self.is_becalmed();
        if returns {
            (self.afloat, self.bow, self.stroke, self.passed) = (false, self.plan.moored(), None, 0);
            out.extend([Upshot::Put(self.plan.mooring().centre()), Upshot::Recast]);
        }
        returns
    }

    fn hum(&mut self, around: &Around<'_>, _: u8, out: &mut Out) {
        if self.afloat {
            self.call(around, Call::Both, out);
        }
    }

    fn tick(&mut self, around: &Around<'_>, out: &mut Out) {
        if let Some((to, left)) = self.stroke {
            self.bow = if left > 1 { self.bow + (to - self.bow) / f32::from(left) } else { to };
            self.stroke = (left > 1).then(|| (to, left - 1));
            if self.stroke.is_none() {
                self.end_stroke(around, out);
            }
        }
        if self.is_solved() {
            self.afloat = false;
            out.push(Upshot::Put(self.plan.landing.centre()));
        }
    }

    fn is_solved(&self) -> bool {
        let called = !self.plan.calm || self.answered.len() == self.plan.benches();
        self.passed == self.plan.buoys.len() && called && self.stroke.is_none()
    }

    fn posts(&self, _: &Content) -> Vec<Post> {
        let post = |(seat, who): (usize, &Option<Id>)| {
            Some(Post { who: (*who)?, at: self.place(seat), facing: Dir::East, seated: true })
        };
        self.seats.iter().enumerate().filter_map(post).collect()
    }

    fn advise(&self, around: &Around<'_>) -> Move {
        let Some(buoy) = self.plan.buoys.get(self.passed).filter(|_| self.afloat) else {
            return if self.afloat { Move::Call(Call::Both) } else { self.advise_seating(around.content, around.whim) };
        };
        if self.lean(around.content) != i32::from(self.plan.lean) {
            return Move::Undo(around.player.tile());
        }
        let miss =
            self.wake(around.content).find(|bow| bow.x >= buoy.centre().x).map_or(0.0, |bow| bow.y - buoy.centre().y);
        let slack = around.content.feel.steer / 2.0;
        Move::Call(if miss > slack {
            Call::Left
        } else if miss < -slack {
            Call::Right
        } else {
            Call::Both
        })
    }
}
