//! What allies and monsters choose to do. Choosing rolls no dice, so an intent can be shown before it is carried out.

mod attack;
mod mercenary;
mod monster;
mod review;
mod support;

use crate::content::{Effect, School, Spell, Status};
use crate::grid::Pos;
use crate::run::{Actor, Intent, Known, Order};
use crate::scene::Scene;

/// A mercenary goes on after a foe that nobody sees for so many turns, enough to get round a corner.
const TRAIL_TURNS: u32 = 4;

/// One actor, thinking.
pub(crate) struct Thinker<'a> {
    scene: Scene<'a>,
    me: &'a Actor,
    /// Whom it stays near and protects.
    leader: Option<&'a Actor>,
    /// The foes that it knows of.
    foes: Vec<&'a Actor>,
}

impl<'a> Scene<'a> {
    pub fn decide(&self, me: &'a Actor) -> Intent {
        if me.has(Status::Paralysed) {
            return Intent::Wait;
        }
        let thinker = Thinker::new(*self, me);
        if me.contract.is_some() { thinker.as_mercenary() } else { thinker.as_monster() }
    }

    /// The employer for the party, a rival for its mercenaries, and the caster for other summons. None in a duel.
    pub fn leader_of(&self, me: &Actor) -> Option<&'a Actor> {
        match me.side == self.you().side {
            true => Some(self.you()).filter(|you| !you.gone),
            false => me.mind.leader.and_then(|id| self.actor(id)),
        }
    }

    /// Whether `me` could cast `known` now, whatever the target.
    pub fn is_ready(&self, me: &Actor, known: &Known) -> bool {
        let silenced = me.has(Status::Confused) || (me.has(Status::Hushed) && known.school == School::Wizard);
        known.enabled && known.wait <= 0 && !silenced && (!known.crisis || me.is_below(self.content.party.crisis))
    }

    /// Whether `spell` can be cast by `me` at `aim`.
    pub fn is_in_range(&self, me: &Actor, spell: &Spell, aim: Pos) -> bool {
        (spell.min_range..=spell.range).contains(&me.pos.distance(aim)) && self.ray(me.pos, aim).is_some()
    }
}

impl<'a> Thinker<'a> {
    fn new(scene: Scene<'a>, me: &'a Actor) -> Self {
        let leader = scene.leader_of(me);
        // The party calls out what it sees, and duellists know where each other stand.
        let is_told_of = |foe: &Actor| match leader {
            Some(leader) if leader.is_employer() => scene.is_shown(foe),
            _ => scene.run.duel.is_some() && !foe.is_invisible(),
        };
        let is_fresh = me.mind.lead.is_some_and(|(_, since)| scene.run.turn < since + TRAIL_TURNS);
        let is_hunted =
            |foe: &Actor| me.is_hired() && is_fresh && me.mind.target == Some(foe.id) && !foe.is_invisible();
        let others = scene.actors().filter(|other| other.side != me.side);
        let foes = others.filter(|foe| is_told_of(foe) || is_hunted(foe) || scene.detects(me, foe)).collect();
        Self { scene, me, leader, foes }
    }

    fn ready_spells(&self) -> impl Iterator<Item = (&'a Known, &'a Spell)> + Clone + use<'a> {
        let (scene, me) = (self.scene, self.me);
        me.spells
            .iter()
            .filter(move |known| scene.is_ready(me, known))
            .map(move |known| (known, &scene.content[known.spell]))
    }

    fn ready(&self, effect: Effect) -> Option<(&'a Known, &'a Spell)> {
        self.ready_spells().find(|(_, spell)| spell.effect == effect)
    }

    fn distance(&self, other: &Actor) -> i32 {
        self.me.pos.distance(other.pos)
    }

    /// The foes that are up and after someone.
    fn threats(&self) -> impl Iterator<Item = &'a Actor> + Clone {
        self.foes.iter().copied().filter(|foe| foe.aware)
    }

    fn nearest_threat(&self) -> Option<&'a Actor> {
        self.threats().min_by_key(|foe| foe.pos.gap(self.me.pos))
    }

    /// How far `place` is from the nearest threat.
    fn room_at(&self, place: Pos) -> i32 {
        self.threats().map(|foe| foe.pos.distance(place)).min().unwrap_or(i32::MAX)
    }

    /// Steps out of a cloud or a mark; a fighter to where it can still strike, or at least nearer to its foe.
    fn evade(&self) -> Option<Intent> {
        let (scene, me) = (self.scene, self.me);
        let dangers = scene.dangers(me);
        if !dangers.has(me.pos) {
            return None;
        }
        let home = self.leader.map_or(me.pos, |leader| leader.pos);
        let strikes_from = |place: Pos| self.threats().any(|foe| scene.reaches_from(me, place, foe));
        let quarry = self.foes.iter().find(|foe| me.mind.target == Some(foe.id));
        let advances = me.contract.is_none() || matches!(me.order(), Order::Follow | Order::Attack(_));
        let advances = advances && !me.is_below(scene.content.party.fall_back_below);
        let keeps_off = |place: Pos| match quarry {
            _ if me.stats.melee.is_none() => self.room_at(place),
            Some(foe) if advances => -foe.pos.distance(place),
            _ => 0,
        };
        let out = scene.side_steps(me).max_by_key(|&place| (strikes_from(place), keeps_off(place), -place.gap(home)));
        // From the middle of a cloud it takes two steps. A mark falls before the second.
        let in_cloud = || scene.run.floor.clouds.iter().any(|cloud| cloud.pos == me.pos && cloud.turns > 1);
        let through =
            || scene.step_towards(me, !dangers, home, 2, false).filter(|&step| scene.actor_at(step).is_none());
        out.or_else(|| in_cloud().then(through).flatten()).map(Intent::Evade)
    }

    /// A step that gets further from the threats, and not further than `leash` from the leader.
    fn back_away(&self, leash: i32) -> Option<Intent> {
        let (scene, me) = (self.scene, self.me);
        let strays = |place: Pos| self.leader.map_or(0, |leader| (leader.pos.distance(place) - leash).max(0));
        let steps = scene
            .side_steps(me)
            .filter(|&place| self.room_at(place) > self.room_at(me.pos) && strays(place) <= strays(me.pos));
        let home = |place: Pos| self.leader.map_or(0, |leader| leader.pos.gap(place));
        let elbow_room = |place: Pos| place.neighbours().filter(|&next| scene.tile(next).is_walkable()).count();
        steps.max_by_key(|&place| (self.room_at(place), -home(place), elbow_room(place))).map(Intent::Retreat)
    }

    /// A caster or an archer gives ground to a near foe. From one that is after it, only now and then: that one just
    /// follows.
    fn keep_distance(&self) -> Option<Intent> {
        let near = |foe: &&Actor| self.distance(foe) < self.scene.content.party.keep_away;
        let mut near = self.threats().filter(near).peekable();
        near.peek()?;
        let chased =
            near.any(|foe| foe.mind.target == Some(self.me.id) && foe.stats.move_time <= self.me.stats.move_time);
        let winded = self.scene.run.turn < self.me.mind.busy_until;
        if winded && (chased || self.room_at(self.me.pos) > 1) {
            return None;
        }
        self.back_away(self.scene.content.party.follow_leash)
    }
}
