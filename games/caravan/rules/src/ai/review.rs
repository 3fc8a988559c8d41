//! Whether a shown intent still stands when its moment comes.

use crate::Why;
use crate::content::{Effect, Status};
use crate::grid::{Mask, Pos};
use crate::run::{Actor, Intent};
use crate::scene::Scene;

/// No way that an intent takes is longer.
const LONGEST_WAY: i32 = 200;

impl<'a> Scene<'a> {
    /// The next step of `me` to stand on `place`.
    pub fn step_to_post(&self, me: &Actor, place: Pos) -> Option<Pos> {
        self.step_towards(me, Mask::of(place), place, LONGEST_WAY, false)
    }

    /// The tile that `intent` would step to now.
    pub fn step_of(&self, me: &Actor, intent: Intent) -> Option<Pos> {
        match intent {
            Intent::Follow => {
                let leader = self.leader_of(me)?.pos;
                self.step_beside(me, leader).or_else(|| self.make_room(me, leader))
            }
            Intent::Go(place) => self.step_to_post(me, place),
            Intent::Approach(id) => self.step_to_attack(me, self.actor(id)?, LONGEST_WAY),
            Intent::Evade(place) | Intent::Retreat(place) => Some(place)
                .filter(|&place| self.can_move(me) && place.distance(me.pos) == 1 && self.actor_at(place).is_none()),
            _ => None,
        }
    }

    /// A step to another side of the leader, which lets in a mercenary who is stuck behind `me`.
    fn make_room(&self, me: &Actor, leader: Pos) -> Option<Pos> {
        let is_stuck = |it: &&Actor| {
            (it.pos.distance(me.pos), it.pos.distance(leader), me.pos.distance(leader)) == (1, 2, 1)
                && it.side == me.side
                && self.step_beside(it, leader).is_none()
        };
        let behind = self.hired().find(is_stuck)?;
        let beside = self.side_steps(me).filter(|place| place.distance(leader) == 1);
        beside.max_by_key(|place| place.gap(behind.pos)).filter(|place| place.gap(behind.pos) > me.pos.gap(behind.pos))
    }

    /// What keeps `me` from doing what it showed, if anything does.
    pub fn review(&self, me: &'a Actor, shown: Intent) -> Option<Why> {
        if me.has(Status::Paralysed) {
            return (shown != Intent::Wait).then_some(Why::Hindered);
        }
        self.obstacle(me, shown).or_else(|| self.has_crisis(me, shown).then_some(Why::Crisis))
    }

    fn obstacle(&self, me: &Actor, shown: Intent) -> Option<Why> {
        let unless = |holds: bool, why| (!holds).then_some(why);
        let stuck = || if self.can_move(me) { Why::Blocked } else { Why::Hindered };
        let Some(id) = shown.target() else {
            return match shown {
                Intent::Go(place) if place == me.pos => None,
                Intent::Go(_) | Intent::Evade(_) | Intent::Retreat(_) => {
                    unless(self.step_of(me, shown).is_some(), stuck())
                }
                _ => None,
            };
        };
        let Some(target) = self.actor(id) else { return Some(Why::TargetGone) };
        match shown {
            Intent::Melee(_) | Intent::Approach(_) if self.dreads(me, target) => Some(Why::Hindered),
            Intent::Melee(_) => unless(self.can_strike(me, target), Why::TargetMoved),
            Intent::Approach(_) => unless(self.can_strike(me, target) || self.step_of(me, shown).is_some(), stuck()),
            Intent::Shoot(_) => unless(self.can_shoot(me, target), Why::TargetMoved),
            Intent::Cast(spell, _) => {
                let Some(known) = me.spells.iter().find(|known| known.spell == spell) else {
                    return Some(Why::Needless);
                };
                let spell = &self.content[spell];
                let heals = matches!(spell.effect, Effect::Heal | Effect::HealOther);
                let blinks = matches!(spell.effect, Effect::BlinkClose | Effect::BlinkRange | Effect::BlinkSafe);
                let calm = known.crisis && !me.is_below(self.content.party.crisis);
                unless(!calm && (!heals || target.hp < target.stats.max_hp), Why::Needless)
                    .or(unless(self.is_ready(me, known), Why::Hindered))
                    .or(unless(id == me.id || self.is_in_range(me, spell, target.pos), Why::TargetMoved))
                    .or_else(|| unless(!blinks || self.blink_spot(me, spell, target).is_some(), Why::Blocked))
            }
            _ => None,
        }
    }

    /// Whether danger or wounds now call for something else than was shown.
    fn has_crisis(&self, me: &'a Actor, shown: Intent) -> bool {
        let is_rescue = |intent: Intent| match intent {
            Intent::Evade(_) => true,
            Intent::Retreat(_) => me.is_below(self.content.party.fall_back_below),
            Intent::Cast(spell, _) => me.spells.iter().any(|known| known.spell == spell && known.crisis),
            _ => false,
        };
        let in_trouble = me.is_below(self.content.party.crisis) || self.dangers(me).has(me.pos);
        in_trouble && !is_rescue(shown) && is_rescue(self.decide(me))
    }
}
