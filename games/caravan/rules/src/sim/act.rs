//! One action of an ally or a monster.

use super::{Dice, World, YOU};
use crate::content::{Status, Trait};
use crate::grid::Pos;
use crate::rays::SIGHT;
use crate::run::{Actor, Cause, Intent, TURN};
use crate::{Event, Gait, Why};

const WAIT: i32 = TURN as i32;
/// A caster or an archer that has backed away, or a jackal that has circled, does not do so again for so many turns.
const WINDED: u32 = 4;

impl World<'_> {
    /// Returns the time that it took.
    pub(super) fn act(&mut self, me: usize) -> i32 {
        if !self[me].aware {
            return self.idle(me);
        }
        if let Some(windup) = &self[me].windup {
            // The player always gets a turn between the mark and the blow.
            if windup.since != self.run.actions {
                self.release(me);
            }
            return WAIT;
        }
        let shown = self[me].contract.as_mut().and_then(|contract| contract.intent.take());
        let scene = self.scene();
        let mut why = shown.and_then(|shown| scene.review(&self[me], shown));
        let mut intent = shown.filter(|_| why.is_none()).unwrap_or_else(|| scene.decide(&self[me]));
        let moves = matches!(
            intent,
            Intent::Go(_) | Intent::Evade(_) | Intent::Retreat(_) | Intent::Approach(_) | Intent::Melee(_)
        );
        if moves && self[me].has(Status::Confused) && self.run.dice.percent(self.content.combat.confused_moves) {
            let steps = self.scene().side_steps(&self[me]);
            intent = self.run.dice.among(steps).map_or(Intent::Wait, Intent::Retreat);
            why = Some(Why::Hindered);
        }
        match (shown, why) {
            (Some(shown), Some(why)) => {
                self.run.record.intents_changed += 1;
                self.tell(me, |who| Event::IntentChanged { who, shown, instead: intent, why });
            }
            (Some(_), None) => self.run.record.intents_kept += 1,
            _ => {}
        }
        self.remember(me, intent);
        self.perform(me, intent)
    }

    /// Notes whom it is after, and lets a monster that has lost the party give up.
    fn remember(&mut self, me: usize, intent: Intent) {
        let turn = self.run.turn;
        let foe = intent.target().and_then(|id| self.find(id)).filter(|&foe| self[foe].side != self[me].side);
        let seen = foe.or_else(|| {
            let (scene, actor) = (self.scene(), &self[me]);
            let kept = actor.mind.target.and_then(|id| self.find(id)).filter(|&foe| scene.detects(actor, &self[foe]));
            let any = || {
                (0..self.count())
                    .find(|&it| self[it].side != actor.side && self[it].is_solid() && scene.detects(actor, &self[it]))
            };
            if actor.is_hired() { kept.filter(|_| intent != Intent::Follow) } else { kept.or_else(any) }
        });
        let target = seen.map(|foe| self[foe].id);
        let (scene, actor) = (self.scene(), &self[me]);
        let is_in_view = |foe: &&Actor| !actor.is_hired() || scene.is_shown(foe) || scene.detects(actor, foe);
        let place = seen.map(|foe| &self[foe]).filter(is_in_view).map(|foe| foe.pos);
        let gives_up = self[me].side != self[YOU].side && self.run.duel.is_none();
        let memory = self.content.bestiary.memory as u32;
        let actor = &mut self[me];
        actor.mind.target = target;
        match (place, actor.mind.lead) {
            (Some(place), _) => actor.mind.lead = Some((place, turn)),
            (None, Some((_, since))) if turn < since + memory => {}
            _ => {
                actor.mind.lead = None;
                actor.aware &= !gives_up;
            }
        }
    }

    fn perform(&mut self, me: usize, intent: Intent) -> i32 {
        let target = intent.target().and_then(|id| self.find(id));
        match (intent, target) {
            (Intent::Cast(spell, _), Some(target)) => self.cast_known(me, spell, target),
            (Intent::Shoot(_), Some(target)) => self.shoot(me, target),
            (Intent::Melee(_) | Intent::Approach(_), Some(target))
                if self.scene().can_strike(&self[me], &self[target]) =>
            {
                if self[me].is(Trait::Bursts) {
                    self[me].mind.worthless = true;
                    self.die(me, None, None, Cause::Blow);
                    return WAIT;
                }
                self.melee(me, target)
            }
            (Intent::Approach(_), Some(target)) if self.leap(me, target) => self.melee(me, target),
            _ => {
                let Some(step) = self.scene().step_of(&self[me], intent) else { return WAIT };
                if matches!(intent, Intent::Retreat(_)) {
                    self[me].mind.busy_until = self.run.turn + WINDED;
                }
                self.walk(me, step)
            }
        }
    }

    fn leap(&mut self, me: usize, target: usize) -> bool {
        let (scene, actor, goal) = (self.scene(), &self[me], self[target].pos);
        let rules = &self.content.bestiary;
        if !actor.is(Trait::Leaps) || !scene.can_move(actor) || self.run.turn < actor.mind.busy_until {
            return false;
        }
        let fits = |&place: &Pos| {
            (2..=rules.leap).contains(&place.distance(actor.pos))
                && scene.actor_at(place).is_none()
                && scene.can_be_put(actor, place)
                && !scene.tile(place).is_hazard()
                && scene.ray(actor.pos, place).is_some()
        };
        let Some(landing) = goal.neighbours().filter(fits).min_by_key(|place| place.gap(actor.pos)) else {
            return false;
        };
        self[me].mind.busy_until = self.run.turn + rules.leap_cooldown as u32;
        self.relocate(me, landing, Gait::Leap);
        true
    }

    /// A foe that does not know of the party: it may notice someone, and if awake it strolls.
    fn idle(&mut self, me: usize) -> i32 {
        if self[me].is(Trait::Toll) {
            return WAIT;
        }
        let rules = &self.content.combat;
        let here = self[me].pos;
        for other in 0..self.count() {
            let distance = self[other].pos.distance(here);
            if distance > SIGHT || self[other].side == self[me].side || !self[other].is_solid() {
                continue;
            }
            let chance = match self[me].disguise {
                Some(_) => 100 * i32::from(distance <= 1),
                None => {
                    let hidden =
                        rules.notice_per_stealth * self[other].stats.stealth + rules.notice_per_tile * distance;
                    (rules.notice_base - hidden).max(rules.notice_least)
                }
            };
            if self.scene().sees(&self[me], &self[other]) && self.run.dice.percent(chance) {
                self.rouse(me, self[other].pos);
                return WAIT;
            }
        }
        self.stroll(me).map_or(WAIT, |step| self.walk(me, step))
    }

    fn stroll(&mut self, me: usize) -> Option<Pos> {
        let actor = &self[me];
        let keeps_post =
            actor.is(Trait::Unique) || actor.mind.leader.is_some() || actor.kind == self.content.rival_kind;
        if keeps_post || actor.has(Status::Asleep) || actor.has(Status::Paralysed) || actor.disguise.is_some() {
            return None;
        }
        if let Some(errand) = actor.mind.errand {
            let step = self.scene().step_beside(actor, errand);
            self[me].mind.errand = step.and(Some(errand));
            return step;
        }
        // Nobody could tell whether those far from the employer stroll or stand.
        if actor.pos.distance(self[YOU].pos) > SIGHT + 2 || self.run.dice.percent(50) {
            return None;
        }
        let floor = &self.run.floor;
        let is_plain = |&place: &Pos| !floor.tile(place).is_hazard() && !floor.tile(place).is_opaque();
        let steps = self.scene().side_steps(&self[me]).filter(is_plain);
        self.run.dice.among(steps)
    }
}
