//! Time: who acts next, and the activities that pass turns by themselves.

use super::{World, YOU};
use crate::content::Status;
use crate::grid::Dir;
use crate::run::{Activity, Fate, Intent, Order, Side, TURN};
use crate::scene::Move;
use crate::{Act, Event, Halt};

/// No action takes less time, whatever the content says.
const LEAST_TIME: i32 = 10;

impl World<'_> {
    /// Charges an actor for an action of `time`.
    pub(super) fn spend(&mut self, index: usize, mut time: i32) {
        let rules = &self.content.combat;
        if self[index].has(Status::Haste) {
            time = time * rules.haste_time / 100;
        }
        if self[index].has(Status::Slow) {
            time = time * rules.slow_time / 100;
        }
        self[index].mind.next = self.run.clock + time.max(LEAST_TIME) as u32;
    }

    pub(super) fn is_over(&self) -> bool {
        self.run.ending.is_some() || self.run.surfaced
    }

    /// The employer has taken an action of `time`: everyone else acts until it can take another.
    pub fn pass(&mut self, time: i32) {
        self.run.actions += 1;
        self.fall();
        self.spend(YOU, time);
        while !self.is_over() {
            let ready = (0..self.count()).filter(|&index| index == YOU || self[index].is_solid());
            let next = ready.min_by_key(|&index| (self[index].mind.next, self[index].side)).unwrap_or(YOU);
            let (moment, next_turn) = (self[next].mind.next, (self.run.turn + 1) * TURN);
            if next_turn <= moment {
                self.run.clock = next_turn;
                self.upkeep();
                continue;
            }
            self.run.clock = self.run.clock.max(moment);
            if next != YOU {
                let time = self.act(next);
                self.spend(next, time);
            } else if self[YOU].has(Status::Paralysed) {
                self.run.actions += 1;
                self.spend(YOU, TURN as i32);
            } else {
                break;
            }
        }
        self.settle();
    }

    /// Drops the employer down the shaft underfoot. It waits for the action's end, as it changes every index.
    fn fall(&mut self) {
        if std::mem::take(&mut self[YOU].mind.spent) && !self.is_over() {
            self.change_floor(self.run.floor.depth + 1, true);
        }
    }

    /// Readies the floor for the player's next command.
    pub fn settle(&mut self) {
        let floor = &mut self.run.floor;
        if floor.actors[1..].iter().any(|actor| actor.gone) {
            floor.actors.retain(|actor| !actor.gone || actor.is_employer());
            floor.restand();
        }
        if self.run.duel.is_some() {
            return self.judge_duel();
        }
        self.notice_loot();
        self.notice_foes();
        self.plan();
    }

    /// Has each mercenary show what it will do.
    fn plan(&mut self) {
        for index in 1..self.count() {
            if !self[index].is_hired() {
                continue;
            }
            let (scene, ally) = (self.scene(), &self[index]);
            let is_lost = |id| scene.actor(id).is_none_or(|foe| !scene.is_shown(foe) && !scene.detects(ally, foe));
            if matches!(ally.order(), Order::Attack(id) if is_lost(id)) {
                self[index].contract.iter_mut().for_each(|contract| contract.order = Order::Follow);
            }
            let intent = self.scene().decide(&self[index]);
            if intent == Intent::Stumped && !self[index].mind.spent {
                self.did(index, Act::Stumped);
            }
            // She says so once, until a spell works again.
            self[index].mind.spent =
                intent == Intent::Stumped || (self[index].mind.spent && matches!(intent, Intent::Retreat(_)));
            self[index].contract.iter_mut().for_each(|contract| contract.intent = Some(intent));
        }
    }

    fn judge_duel(&mut self) {
        let stands = |side| self.scene().actors().any(|actor| actor.side == side && actor.summoned.is_none());
        let winner = match (stands(Side::Party), stands(Side::Foe)) {
            (true, true) if (self.run.turn as i32) < self.content.dungeon.duel_turns => return,
            (true, false) => Some(Side::Party),
            (false, true) => Some(Side::Foe),
            _ => None,
        };
        self.end(Fate::Duel(winner));
    }

    /// A sixtieth of a second of the activity under way.
    pub fn tick(&mut self) {
        let Some(activity) = self.run.activity else { return };
        self.run.pause -= 1;
        if self.run.pause <= 0 {
            let steps = if activity == Activity::Rest { self.content.dungeon.rest_turns_a_tick } else { 1 };
            (0..steps).for_each(|_| self.go_on());
        }
    }

    /// One step of the activity under way.
    pub(super) fn go_on(&mut self) {
        let Some(activity) = self.run.activity else { return };
        let rules = &self.content.dungeon;
        self.halt = None;
        self.run.pause = match activity {
            Activity::Watch => rules.watch_ticks,
            Activity::Rest | Activity::BenchTurns | Activity::BenchFloors => 1,
            _ => rules.travel_ticks,
        };
        match activity {
            Activity::Watch => return self.pass(TURN as i32),
            Activity::BenchTurns => return self.bench_turn(),
            Activity::BenchFloors => return self.bench_floor(),
            _ => {}
        }
        let depth = self.run.floor.depth;
        let halt = match self.scene().next_move(activity) {
            Err(halt) => Some(halt),
            Ok(next) => {
                let time = match next {
                    Move::Step(to) => Dir::of(to - self[YOU].pos).map_or(TURN as i32, |dir| self.step(dir)),
                    Move::Stairs => self.take_stairs(),
                    Move::Wait => TURN as i32,
                };
                self.pass(time);
                let crosses = matches!(activity, Activity::Travel { .. }) && next == Move::Stairs;
                let is_there =
                    matches!(activity, Activity::Travel { depth: goal, to } if goal == depth && to == self[YOU].pos);
                let arrived = is_there || (self.run.floor.depth != depth && !crosses) || self.run.prompt().is_some();
                self.scene().is_pressed().then_some(Halt::Foe).or(self.halt).or(arrived.then_some(Halt::Arrived))
            }
        };
        if let Some(halt) = halt {
            self.run.activity = None;
            self.emit(Event::Halted(halt));
        }
    }

    /// A turn after which everyone is whole again, so that the crowd never thins.
    fn bench_turn(&mut self) {
        for actor in &mut self.run.floor.actors {
            actor.stats.max_hp = actor.stats.max_hp.max(1000);
            actor.hp = actor.stats.max_hp;
        }
        self.pass(TURN as i32);
    }

    /// Makes the next floor anew and enters it, round and round.
    fn bench_floor(&mut self) {
        self.run.seed = self.run.seed.wrapping_add(1);
        self.run.others.clear();
        self.change_floor(self.run.floor.depth % self.content.deepest() + 1, false);
        self.settle();
    }
}
