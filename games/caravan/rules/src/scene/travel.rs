//! The employer's own ways: exploring, resting and travel, over what the player knows.

use super::routes::ANY_LENGTH;
use super::{Scene, harms};
use crate::Halt;
use crate::content::{Class, Status, Tile};
use crate::grid::{Mask, Pos};
use crate::run::{Activity, Item, Loot, Order, Thing};

/// An explorer waits for a follower who is further behind than this.
const STRAGGLING: i32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Step(Pos),
    Wait,
    Stairs,
}

impl Scene<'_> {
    pub fn has_room_for(&self, item: &Item) -> bool {
        let pack = &self.run.employer.pack;
        (pack.len() as i32) < self.content.employer.pack_size
            || (self.content[item.kind].class.stacks() && pack.iter().any(|held| held.kind == item.kind))
    }

    /// Whether walking over `loot` picks it up.
    pub fn is_gathered(&self, loot: &Loot) -> bool {
        match loot.thing {
            Thing::Gold(_) => true,
            Thing::Item(item) => !loot.discarded && self.content[item.kind].class > Class::Ring,
            Thing::Orb => false,
        }
    }

    /// The known tiles that the employer would walk through.
    fn known_ways(&self) -> Mask {
        let floor = &self.run.floor;
        let mut open = floor.map.safe() & floor.known;
        let clouds = floor.clouds.iter().filter(|cloud| harms(cloud, self.you())).map(|cloud| cloud.pos);
        let stuck = self.hired().filter(|ally| !self.can_move(ally)).map(|ally| ally.pos);
        self.shown_foes().map(|foe| foe.pos).chain(clouds).chain(stuck).for_each(|place| open.set(place, false));
        open
    }

    fn step_to(&self, from: Pos, goal: Mask, open: &Mask, aim: Option<Pos>) -> Option<Pos> {
        let (steps, _) = goal.ways_from(from, open, ANY_LENGTH)?;
        steps.min_by_key(|&step| (self.tile(step) == Tile::Shallows, step.gap(aim.unwrap_or(from))))
    }

    /// The tiles that travel to `to` would cross, the employer's own left out.
    pub fn path_to(&self, to: Pos) -> Option<Vec<Pos>> {
        let open = self.known_ways();
        if !open.has(to) {
            return None;
        }
        let (mut path, mut here) = (Vec::new(), self.you().pos);
        while here != to {
            here = self.step_to(here, Mask::of(to), &open, Some(to))?;
            path.push(here);
        }
        Some(path)
    }

    fn is_rested(&self) -> bool {
        let whole = self.hired().chain([self.you()]).all(|member| {
            member.hp == member.stats.max_hp
                && member.poison == 0
                && !member.statuses.iter().any(|it| it.status.is_harmful())
        });
        whole && self.run.employer.mp >= self.you().stats.max_mp
    }

    /// What `activity` does next, or why it is over.
    pub fn next_move(&self, activity: Activity) -> Result<Move, Halt> {
        let (floor, here) = (&self.run.floor, self.you().pos);
        let towards = |to: Pos, there: Result<Move, Halt>| {
            let open = self.known_ways();
            match here == to {
                true => there,
                false => self.walk(self.step_to(here, Mask::of(to) & open, &open, Some(to)).ok_or(Halt::Blocked)?),
            }
        };
        let stairs = if self.left_behind().is_some() { Err(Halt::Arrived) } else { Ok(Move::Stairs) };
        let descend = || towards(floor.down.ok_or(Halt::Blocked)?, stairs);
        let ascend = || towards(floor.up, if floor.depth == 1 { Err(Halt::Arrived) } else { stairs });
        match activity {
            Activity::Watch | Activity::BenchTurns | Activity::BenchFloors => Ok(Move::Wait),
            Activity::Rest if self.is_rested() => Err(Halt::Rested),
            Activity::Rest => Ok(Move::Wait),
            Activity::Descend => descend(),
            Activity::Ascend => ascend(),
            Activity::Travel { depth, .. } if depth > floor.depth => descend(),
            Activity::Travel { depth, .. } if depth < floor.depth => ascend(),
            Activity::Travel { to, .. } => towards(to, Err(Halt::Arrived)),
            Activity::Explore => {
                let open = self.known_ways();
                let fits = |loot: &Loot| !matches!(loot.thing, Thing::Item(item) if !self.has_room_for(&item));
                let wanted = floor.loot.iter().filter(|loot| loot.seen && self.is_gathered(loot) && fits(loot));
                let goal = (!floor.known).grown() | wanted.map(|loot| loot.pos).collect();
                self.walk(self.step_to(here, goal & open, &open, None).ok_or(Halt::Explored)?)
            }
        }
    }

    /// The step, or a pause for a net or a straggler. Never three pauses for stragglers in a row.
    fn walk(&self, step: Pos) -> Result<Move, Halt> {
        let you = self.you();
        let follows = |order| matches!(order, Order::Follow | Order::Guard | Order::FallBack);
        let straggles = self.hired().any(|ally| follows(ally.order()) && ally.pos.distance(you.pos) > STRAGGLING);
        let gathers = straggles && !self.run.actions.is_multiple_of(3) && !self.is_pressed();
        let hindered = [Status::Netted, Status::Confused, Status::Afraid].into_iter().any(|status| you.has(status));
        let stranded = self.actor_at(step).is_some_and(|other| other.side == you.side && !self.can_move(other));
        Ok(if gathers || hindered || stranded { Move::Wait } else { Move::Step(step) })
    }
}
