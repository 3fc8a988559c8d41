//! Where the careful player goes between fights: to rest, round the floor, down, and up again with the Orb.

use super::{Memory, Plan};
use crate::Command;
use crate::content::{Class, Tile};
use crate::grid::{Mask, Pos};
use crate::run::{Activity, Loot, Thing};

/// It rests when anyone is below this share of their hit points; with the Orb, which draws pursuers, the second.
const RESTS_BELOW: i32 = 90;
const RESTS_WITH_ORB_BELOW: i32 = 65;

impl Plan<'_> {
    pub fn go_on(&self, memory: &Memory) -> Option<Command> {
        let sight = &self.sight;
        let onward = || match sight.has_orb() {
            true => self.climb(),
            false if memory.is_stalled() => self.descend().or_else(|| self.explore()),
            false => (self.find_mercenaries())
                .or_else(|| self.return_to_depth())
                .or_else(|| self.can_hire_here().then(|| self.visit_shop())?)
                .or_else(|| self.fetch())
                .or_else(|| self.open_cage())
                .or_else(|| self.explore())
                .or_else(|| self.visit_shop())
                .or_else(|| self.descend()),
        };
        self.rest(memory).or_else(onward).or_else(|| self.clear_the_way())
    }

    fn rest(&self, memory: &Memory) -> Option<Command> {
        let sight = &self.sight;
        if !self.anyone_below(if sight.has_orb() { RESTS_WITH_ORB_BELOW } else { RESTS_BELOW }) || memory.is_stalled() {
            return None;
        }
        let is_watched = |place: Pos| self.foes.iter().any(|foe| sight.has_line(foe.pos, place));
        let shelter = || self.way_to(self.you.pos.within(6).filter(|&place| !is_watched(place)).collect(), 8);
        let hides = (!self.foes.is_empty()).then(shelter).flatten().map(|(step, _)| step);
        hides.or_else(|| self.first([Command::Start(Activity::Rest)]))
    }

    fn climb(&self) -> Option<Command> {
        let is_there = self.sight.tile(self.you.pos) == Some(Tile::StairsUp);
        let leave = is_there.then(|| Command::Confirmed(Command::Stairs.into()));
        let is_known = self.sight.landmark(self.sight.depth(), Tile::StairsUp).is_some();
        let ascend = self.first(leave.into_iter().chain([Command::Start(Activity::Ascend)]));
        ascend.or_else(|| (!is_known || self.foes.is_empty()).then(|| self.explore())?)
    }

    fn descend(&self) -> Option<Command> {
        let orb = self.sight.loot().filter(|loot| loot.thing == Thing::Orb).map(|loot| self.pick_up(&loot));
        let stairs = self.sight.tile(self.you.pos) == Some(Tile::StairsDown);
        let leave = stairs.then(|| Command::Confirmed(Command::Stairs.into()));
        self.first(orb.chain(leave).chain([Command::Start(Activity::Descend)]))
    }

    /// Back down to the deepest floor, after a retreat or an errand. It does not look round a floor twice.
    fn return_to_depth(&self) -> Option<Command> {
        (self.sight.depth() < self.sight.record().deepest).then(|| self.descend())?
    }

    /// With nobody at its side, it goes to where they were left, or to a shop that hires on credit.
    fn find_mercenaries(&self) -> Option<Command> {
        if !self.allies.is_empty() || !self.habits.hires {
            return None;
        }
        let left = self.sight.mercenaries().next().map(|(depth, ally)| (depth, ally.pos));
        let hiring = left.or_else(|| self.hiring_shop().map(|(depth, shop)| (depth, shop.pos)));
        let journey = hiring.map(|(depth, to)| Command::Start(Activity::Travel { depth, to }));
        self.visit_shop().or_else(|| self.first(journey))
    }

    fn pick_up(&self, loot: &Loot) -> Command {
        match loot.thing {
            _ if loot.pos != self.you.pos => self.travel(loot.pos),
            Thing::Item(item) => Command::PickUp(Some(item.uid)),
            _ => Command::PickUp(None),
        }
    }

    /// Gear that someone could use, or that a shop would pay for. Exploring gathers the rest.
    fn fetch(&self) -> Option<Command> {
        let sight = &self.sight;
        let sells = self.free_slots() > 3 && (self.has_shop_ahead() || sight.content.floor(sight.depth()).shop);
        let is_wanted = |loot: &Loot| match loot.thing {
            Thing::Item(item) if sight.content[item.kind].class <= Class::Ring && sight.has_room_for(&item) => {
                (sells && sight.sale_price(&item) >= 10) || self.best_wearer(&item).is_some()
            }
            _ => false,
        };
        let mut wanted: Vec<Loot> = sight.loot().filter(is_wanted).collect();
        if let Some(loot) = wanted.iter().find(|loot| loot.pos == self.you.pos) {
            return self.first([self.pick_up(loot)]);
        }
        // The nearest by foot: the nearest as the crow flies changes on the way round a wall.
        wanted.retain(|loot| sight.known_ground().has(loot.pos));
        wanted.sort_by_cached_key(|loot| self.way_to(Mask::of(loot.pos), 200).map_or(i32::MAX, |(_, length)| length));
        self.first(wanted.iter().map(|loot| self.pick_up(loot)))
    }

    fn open_cage(&self) -> Option<Command> {
        let cage = self.sight.landmark(self.sight.depth(), Tile::Cage).filter(|_| self.has_vacancy())?;
        match cage.distance(self.you.pos) {
            1 => self.first(self.step_to(cage)),
            _ => self.way_to(Mask::around(cage, 1), 200).map(|(step, _)| step),
        }
    }

    /// By hand where a foe that it has given up on forbids auto-explore.
    fn explore(&self) -> Option<Command> {
        if !self.sight.is_pressed() {
            return self.first([Command::Start(Activity::Explore)]);
        }
        let unknown: Mask = Pos::all().filter(|&place| self.sight.tile(place).is_none()).collect();
        self.way_to(unknown.grown(), 200).map(|(step, _)| step)
    }

    fn visit_shop(&self) -> Option<Command> {
        let (sight, depth) = (&self.sight, self.sight.depth());
        let has_business = sight.remembered_shop(depth).is_none_or(|shop| self.errand(shop).is_some());
        let shop = sight.landmark(depth, Tile::Shop).filter(|_| has_business)?;
        self.first([self.travel(shop)])
    }

    /// No way on is open, so a foe must be standing in it.
    fn clear_the_way(&self) -> Option<Command> {
        let toll = self.first(self.allies.is_empty().then_some(Command::PayToll));
        toll.or_else(|| self.attack(&self.foes)).or_else(|| self.foes.iter().find_map(|foe| self.approach(foe)))
    }
}
