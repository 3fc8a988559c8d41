//! Going between floors, Recall, and those who enter a floor later.

use madang_core::Rng;

use super::{Dice, World, YOU};
use crate::content::{KindId, Line, Status, Tile, Trait};
use crate::dungeon::{self, Maker};
use crate::grid::{Mask, Pos};
use crate::run::{Actor, Deed, Fate, Order, Side, TURN};
use crate::{Act, Event, Gait};

impl World<'_> {
    pub(super) fn take_stairs(&mut self) -> i32 {
        match (self.run.floor.tile(self[YOU].pos), self.run.floor.depth) {
            (Tile::StairsDown, depth) => self.change_floor(depth + 1, false),
            (_, 1) if self.run.orb_lifted.is_some() => self.run.surfaced = true,
            (_, 1) => self.end(Fate::Retired),
            (_, depth) => self.change_floor(depth - 1, false),
        }
        TURN as i32
    }

    /// Whoever comes along by the stairs: every mercenary but those on Hold, and the foes at the employer's side.
    fn follows(&self, actor: &Actor) -> bool {
        let chases = actor.aware && actor.summoned.is_none() && actor.pos.distance(self[YOU].pos) == 1;
        let is_bound =
            [Trait::WaterOnly, Trait::Toll].into_iter().any(|it| actor.is(it)) || actor.has(Status::Paralysed);
        match actor.side {
            Side::Party => actor.is_hired() && !matches!(actor.order(), Order::Hold(_)),
            Side::Foe => chases && !is_bound && !actor.gone && self.scene().can_move(actor),
        }
    }

    /// After a fall, the employer comes alone and lands anywhere.
    pub fn change_floor(&mut self, depth: i32, fell: bool) {
        let from = self.run.floor.depth;
        let leaving: Vec<bool> = (0..self.count()).map(|it| it == YOU || (!fell && self.follows(&self[it]))).collect();
        let actors = std::mem::take(&mut self.run.floor.actors).into_iter().zip(leaving);
        let (mut travellers, mut staying) = (Vec::new(), Vec::new());
        for (mut actor, leaves) in actors.filter(|(actor, _)| !actor.gone) {
            actor.windup = None;
            match leaves {
                true => travellers.push(actor),
                false if actor.side == Side::Party && actor.summoned.is_some() => {}
                false => staying.push(actor),
            }
        }
        self.run.floor.actors = staying;
        self.run.floor.markers.clear();
        self.run.floor.restand();

        let kept =
            self.run.others.iter().position(|floor| floor.depth == depth).map(|place| self.run.others.remove(place));
        let first = kept.is_none();
        let floor = kept.unwrap_or_else(|| {
            dungeon::floor(self.content, self.run.seed, self.run.line, &self.run.plan, depth, &mut self.run.serial)
        });
        let left = std::mem::replace(&mut self.run.floor, floor);
        self.run.others.push(left);
        let stairs = if depth > from { self.run.floor.up } else { self.run.floor.down.unwrap_or(self.run.floor.up) };
        let landing = if fell { self.random_spot(Mask::EMPTY).unwrap_or(stairs) } else { stairs };
        self.emit(Event::Arrived { depth, from, first, fell });
        self.arrive(travellers, landing);
    }

    /// Puts the employer, who is first among `travellers`, on `landing`, and the rest around.
    pub(super) fn arrive(&mut self, travellers: Vec<Actor>, landing: Pos) {
        let (depth, mut travellers) = (self.run.floor.depth, travellers.into_iter());
        let floor = &mut self.run.floor;
        let squatter = floor.index_at(landing).map(|index| floor.actors.remove(index));
        floor.actors.splice(0..0, travellers.next().map(|you| Actor { pos: landing, ..you }));
        floor.restand();
        let (party, foes): (Vec<Actor>, Vec<Actor>) = travellers.partition(|actor| actor.side == Side::Party);
        for actor in party.into_iter().chain(squatter) {
            self.admit(actor, landing);
        }
        let chasers: Vec<usize> = foes.into_iter().filter_map(|foe| self.admit(foe, landing)).collect();
        if self.run.plan.rivals.contains(&depth) {
            self.run.plan.rivals.retain(|&waiting| waiting != depth);
            self.bring_rivals();
        }
        let next = self.run.clock + TURN;
        self.run.floor.actors.iter_mut().for_each(|actor| actor.mind.next = next);
        if depth > self.run.record.deepest {
            self.run.record.deepest = depth;
            self.milestone(Deed::Reached);
        }
        self.look();
        chasers.into_iter().for_each(|chaser| self.did(chaser, Act::Follows));
    }

    /// Puts an actor on the free tile nearest to `place`. On a floor with none, a foe makes room for the party.
    fn admit(&mut self, mut actor: Actor, place: Pos) -> Option<usize> {
        let spot = self.scene().nearest_room(&actor, place).or_else(|| {
            let foe =
                self.indices(|it| it.side == Side::Foe && it.is_solid()).pop().filter(|_| actor.side == Side::Party)?;
            self.remove(foe);
            Some(self[foe].pos)
        })?;
        (actor.pos, actor.mind.next, actor.mind.target) = (spot, self.run.clock + TURN, None);
        actor.mind.lead = actor.mind.lead.map(|_| (place, self.run.turn));
        Some(self.run.floor.add(actor))
    }

    /// A new monster, awake and unaware, at or near `place`.
    pub fn spawn(&mut self, kind: KindId, place: Pos) -> Option<usize> {
        let actor = self.maker().monster(kind);
        self.admit(actor, place)
    }

    pub fn maker(&mut self) -> Maker<'_> {
        let dice = Rng::stream(self.run.dice.next_u64(), "newcomer");
        Maker { content: self.content, depth: self.run.floor.depth, dice, serial: &mut self.run.serial }
    }

    /// A rival employer and its mercenaries, waiting by the stairs up.
    fn bring_rivals(&mut self) {
        let (rules, stairs) = (&self.content.dungeon, self.run.floor.up);
        let Some(rival) = self.spawn(self.content.rival_kind, stairs) else { return };
        let mut lines = Line::ALL.to_vec();
        for _ in 0..rules.rival_mercenaries {
            let line = lines.remove(self.run.dice.range(0, lines.len() as i32 - 1) as usize);
            let mut hireling = self.maker().recruit(line, rules.rival_hd, rules.rival_plus);
            (hireling.side, hireling.aware, hireling.mind.leader) = (Side::Foe, false, Some(self[rival].id));
            self.admit(hireling, stairs);
        }
        self.run.record.rivals_met += 1;
        self.emit(Event::Rivals);
    }

    /// Every mercenary, from any floor, comes to the employer's side and follows.
    pub(super) fn recall(&mut self) {
        let here = self[YOU].pos;
        for ally in self.indices(|it| it.is_hired() && it.pos.distance(here) > 1) {
            let nearer = |spot: &Pos| {
                spot.distance(here) < self[ally].pos.distance(here) || self.scene().ray(here, self[ally].pos).is_none()
            };
            if let Some(spot) = self.scene().nearest_room(&self[ally], here).filter(nearer) {
                self.relocate(ally, spot, Gait::Recall);
            }
        }
        let mut far = Vec::new();
        for floor in &mut self.run.others {
            far.extend(floor.actors.extract_if(.., |actor| actor.is_hired()));
            floor.restand();
        }
        for ally in far {
            if let Some(index) = self.admit(ally, here) {
                self.tell(index, |who| Event::Moved { who, from: who.pos, gait: Gait::Recall });
            }
        }
        for ally in self.indices(|it| it.is_hired() && matches!(it.order(), Order::Hold(_) | Order::Attack(_))) {
            self[ally].contract.iter_mut().for_each(|contract| contract.order = Order::Follow);
        }
    }
}
