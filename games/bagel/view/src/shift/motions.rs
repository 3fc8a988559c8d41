//! The small movements that follow an event: a node's bounce, a bagel's hop, a guest's goodbye.

use std::collections::{BTreeMap, VecDeque};

use bagel_rules::content::{RegularId, TICK};
use bagel_rules::shop::Guest;
use bagel_rules::{Event, Phase, Seen};
use madang_core::{Vec2, vec2};

use super::layout::{BELT, Layout};
use crate::art::{Art, Mood};

pub const STORY_SECONDS: f32 = 7.0;
pub const BANNER_SECONDS: f32 = 2.2;
/// No movement lasts longer.
const FORGET_SECONDS: f32 = 2.0;
/// The dropper stands still this long before a sign says so. A rack that is being worked jams only for moments.
const STOPPAGE_SECONDS: f32 = 1.2;
const STOPPAGE_FADE: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Thing {
    Node(u16),
    Dough(u32),
    Dropper,
    /// Its bagel has just come.
    Arrival(u8),
    /// Its bagel has just been made.
    Merge(u8),
    Seat(u8),
    Courier,
    Purse,
    Clock,
    Merger,
}

#[derive(Clone, Copy)]
pub struct Goodbye {
    pub guest: Guest,
    pub mood: Mood,
    pub age: f32,
}

#[derive(Default)]
pub struct Motions {
    /// The seconds since each was touched, and the place that matters to it.
    touched: BTreeMap<Thing, (f32, Vec2)>,
    pub goodbyes: BTreeMap<u8, Goodbye>,
    /// The first is being told, and has been for `story_age`.
    pub stories: VecDeque<(RegularId, u32)>,
    pub story_age: f32,
    /// A message's key, and its age.
    pub banner: Option<(&'static str, f32)>,
    /// Runs after the real balance.
    pub coins: Option<f64>,
    pub seconds_left: f64,
    /// Today's takings at the last tick.
    pub takings: Option<u64>,
    stopped: f32,
    last_landing: Option<Vec2>,
    faces: BTreeMap<u8, usize>,
}

impl Motions {
    /// From 0 when it is touched to 1 after `seconds`.
    pub fn share(&self, thing: Thing, seconds: f32) -> f32 {
        self.touched.get(&thing).map_or(1.0, |(age, _)| (age / seconds).min(1.0))
    }

    pub fn place(&self, thing: Thing) -> Option<Vec2> {
        self.touched.get(&thing).map(|&(_, at)| at)
    }

    /// That of a stranger on this seat. One who sat there when the save was made has no entry.
    pub fn face(&self, seat: u8, guest: &Guest) -> usize {
        self.faces.get(&seat).copied().unwrap_or(guest.look.into())
    }

    /// How much of the sign on a stopped oven shows, from 0 to 1.
    pub fn stoppage(&self) -> f32 {
        ((self.stopped - STOPPAGE_SECONDS) / STOPPAGE_FADE).clamp(0.0, 1.0)
    }

    fn touch(&mut self, thing: Thing, at: Vec2) {
        self.touched.insert(thing, (0.0, at));
    }

    pub fn tick(&mut self, seen: Seen<'_>) {
        const STEP: f32 = TICK as f32;
        self.touched.retain(|thing, (age, _)| {
            *age += STEP;
            *age < if matches!(thing, Thing::Dough(_)) { 0.2 } else { FORGET_SECONDS }
        });
        self.goodbyes.retain(|_, goodbye| {
            goodbye.age += STEP;
            goodbye.age < 1.0
        });
        self.banner = self.banner.map(|(key, age)| (key, age + STEP)).filter(|&(_, age)| age < BANNER_SECONDS);
        self.story_age = if self.stories.is_empty() { 0.0 } else { self.story_age + STEP };
        if self.story_age > STORY_SECONDS {
            self.stories.pop_front();
            self.story_age = 0.0;
        }
        let dropper = &seen.shop().dropper;
        self.stopped = match seen.phase() == Phase::Open && (dropper.jammed || dropper.shut) {
            true => (self.stopped + STEP).min(STOPPAGE_SECONDS + STOPPAGE_FADE),
            false if self.stoppage() > 0.0 => self.stopped - STEP,
            false => 0.0,
        };
        let coins = seen.profile().coins as f64;
        let shown = self.coins.map_or(coins, |shown| shown + (coins - shown) * 0.12);
        self.coins = Some(if coins - shown < 1.0 + coins * 1e-4 { coins } else { shown });
        (self.seconds_left, self.last_landing) = (seen.seconds_left(), None);
    }

    pub fn note(&mut self, seen: Seen<'_>, art: &Art, layout: &Layout, event: &Event) {
        match *event {
            Event::Opened => self.banner = Some(("banner-open", 0.0)),
            Event::Bell => self.banner = Some(("banner-bell", 0.0)),
            Event::GoalMet(_) if seen.profile().here().is_cleared() => self.banner = Some(("banner-cleared", 0.0)),
            Event::GoalMet(_) => self.banner = Some(("banner-goal", 0.0)),
            Event::Dropped { at, .. } => self.touch(Thing::Dropper, at),
            Event::Hit { dough, at, node, .. } => {
                let centre = node.and_then(|node| seen.shop().oven.nodes.get(usize::from(node))).map(|node| node.at);
                let away = centre.map_or(Vec2::X, |centre| (at - centre).normalize_or(Vec2::X));
                self.touch(Thing::Dough(dough), away);
                node.inspect(|&node| self.touch(Thing::Node(node), away));
            }
            Event::TimeAdded { at, .. } => self.touch(Thing::Clock, at),
            Event::Landed { at, .. } => self.last_landing = Some(layout.in_oven(at)),
            Event::Racked { slot } => {
                let straight_in = self.last_landing.filter(|_| seen.shop().rack.chute.is_empty());
                self.touch(Thing::Arrival(slot), straight_in.unwrap_or(BELT.corner + vec2(60.0, 8.0)));
            }
            Event::Moved { from, to } => {
                self.touch(Thing::Arrival(from), layout.slot(to));
                self.touch(Thing::Arrival(to), layout.slot(to) - vec2(0.0, 6.0));
            }
            Event::Merged { to, by_robot, reward, .. } => {
                self.touch(Thing::Merge(to), Vec2::ZERO);
                if by_robot {
                    self.touch(Thing::Merger, layout.slot(to));
                } else if reward > 0 {
                    self.touch(Thing::Purse, Vec2::ZERO);
                }
            }
            Event::GuestArrived { seat } => {
                self.touch(Thing::Seat(seat), Vec2::ZERO);
                self.goodbyes.remove(&seat);
                // No twins at the counter, while there are faces enough.
                let look =
                    seen.shop().guests().find(|guest| guest.0 == seat).map_or(0, |guest| usize::from(guest.1.look));
                let mut faces = (0..art.stranger_faces()).map(|step| (look + step) % art.stranger_faces());
                let others = || seen.shop().guests().filter(|other| other.0 != seat);
                let is_worn = |face| others().any(|(at, guest)| self.face(at, guest) % art.stranger_faces() == face);
                let free = faces.find(|&face| !is_worn(face));
                self.faces.insert(seat, free.unwrap_or(look));
            }
            Event::GuestLeft { seat, guest } => {
                self.goodbyes.insert(seat, Goodbye { guest, mood: Mood::Worried, age: 0.4 });
            }
            Event::Served { seat, guest, .. } => {
                self.goodbyes.insert(seat, Goodbye { guest, mood: Mood::Delighted, age: 0.0 });
                self.touch(Thing::Purse, Vec2::ZERO);
            }
            Event::Couriered { .. } => {
                self.touch(Thing::Courier, Vec2::ZERO);
                self.touch(Thing::Purse, Vec2::ZERO);
            }
            Event::Heart { regular, hearts, .. } => self.stories.push_back((regular, hearts)),
            _ => {}
        }
    }
}
