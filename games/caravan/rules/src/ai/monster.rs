//! How monsters and summons think.

use super::Thinker;
use crate::content::{Status, Trait};
use crate::rays::SIGHT;
use crate::run::{Actor, Intent, Order};
use crate::scene::{MONSTER_WAY, has_loot_to_save, is_at_peace};

impl<'a> Thinker<'a> {
    pub(super) fn as_monster(&self) -> Intent {
        let me = self.me;
        let flees = me.has(Status::Afraid) || has_loot_to_save(me);
        let urgent = self.evade().or_else(|| flees.then(|| self.back_away(i32::MAX)).flatten());
        let urgent = urgent.or_else(|| self.save_self()).or_else(|| self.heal());
        urgent.or_else(|| self.hunt(flees)).unwrap_or_else(|| match me.mind.lead {
            _ if self.leader.is_some() => Intent::Follow,
            Some((place, _)) if !flees && self.way_to(place).is_some() => Intent::Go(place),
            _ => Intent::Wait,
        })
    }

    /// The party's summons leave sleepers alone, unless their caster was sent at one.
    fn may_attack(&self, foe: &Actor) -> bool {
        let Some(leader) = self.leader.filter(|leader| leader.is_employer()) else { return true };
        let caster = self.me.summoned.and_then(|called| self.scene.actor(called.by));
        let ordered = caster.is_some_and(|caster| caster.order() == Order::Attack(foe.id));
        ordered || (!is_at_peace(foe) && leader.pos.distance(foe.pos) <= SIGHT)
    }

    fn hunt(&self, flees: bool) -> Option<Intent> {
        let (scene, me) = (self.scene, self.me);
        let foes: Vec<&Actor> = self.foes.iter().copied().filter(|foe| self.may_attack(foe)).collect();
        let prefers = |foe: &Actor| me.is(Trait::Hunter) && foe.kind == scene.content.employer_kind;
        let rank = |foe: &Actor| (!prefers(foe), self.distance(foe), me.mind.target != Some(foe.id), foe.is_employer());
        let target = foes.iter().copied().min_by_key(|foe| rank(foe))?;
        if let Some(retreat) = me.is(Trait::Kites).then(|| self.keep_distance()).flatten() {
            return Some(retreat);
        }
        let chosen = self.prepare(&foes).or_else(|| self.hex(&[target]));
        let chosen = chosen.or_else(|| self.circle(target)).or_else(|| self.best_attack(&[target]));
        if chosen.is_some() || flees {
            return chosen.or(Some(Intent::Wait));
        }
        let hangs_back = me.is(Trait::Kites) && self.distance(target) <= scene.content.party.keep_away + 1;
        let approach = || scene.step_to_attack(me, target, MONSTER_WAY).map(|_| Intent::Approach(target.id));
        let chase = self.blink_close(target).or_else(|| (!hangs_back).then(approach).flatten());
        // With its way barred, it turns on whoever is in reach.
        chase.or_else(|| self.best_attack(&foes)).or(self.leader.is_none().then_some(Intent::Wait))
    }

    /// A pack hunter that shares a side of its prey with a packmate slips round to the other.
    fn circle(&self, prey: &Actor) -> Option<Intent> {
        let (scene, me) = (self.scene, self.me);
        if !me.is(Trait::Circles) || self.distance(prey) > 1 || scene.run.turn < me.mind.busy_until {
            return None;
        }
        let mate = scene.actors().find(|it| it.side == me.side && it.id != me.id && self.distance(it) == 1)?;
        let round = scene.side_steps(me).filter(|place| place.distance(prey.pos) == 1 && place.distance(mate.pos) > 1);
        round.max_by_key(|place| place.gap(mate.pos)).map(Intent::Retreat)
    }
}
