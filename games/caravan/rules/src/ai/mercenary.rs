//! How a mercenary thinks, on either side.

use super::Thinker;
use crate::content::{Line, Trait};
use crate::grid::{Mask, Pos};
use crate::rays::SIGHT;
use crate::run::{Actor, Intent, Order};
use crate::scene::{has_loot_to_save, is_at_peace};

/// The longest way round that it takes to a foe of its own choosing, and to one that it was told to attack.
const OWN_WAY: i32 = 12;
const ORDERED_WAY: i32 = 60;

impl<'a> Thinker<'a> {
    pub(super) fn as_mercenary(&self) -> Intent {
        let urgent = self.evade().or_else(|| self.save_self()).or_else(|| self.heal());
        urgent.or_else(|| self.obey()).unwrap_or_else(|| self.idle())
    }

    fn obey(&self) -> Option<Intent> {
        let (me, rules) = (self.me, &self.scene.content.party);
        let awake = || self.foes.iter().copied().filter(|foe| !is_at_peace(foe));
        let near = |foe: &Actor, leash: i32| self.leader.is_none_or(|leader| leader.pos.distance(foe.pos) <= leash);
        let within = |leash: i32| -> Vec<&'a Actor> {
            // A thief out of the employer's sight could lead it round a pillar for ever.
            let has_got_away = |foe: &Actor| me.is_hired() && has_loot_to_save(foe) && !self.scene.is_shown(foe);
            awake()
                .filter(|foe| !has_got_away(foe))
                .filter(|foe| near(foe, leash) || (leash > rules.guard_leash && self.is_fighting_us(foe)))
                .collect()
        };
        let is_spent = me.is_hired() && self.leader.is_some() && me.is_below(rules.fall_back_below);
        match me.order() {
            Order::Hold(post) if me.pos != post && self.way_to(post).is_some() => Some(Intent::Go(post)),
            Order::Hold(_) => self.stand(&awake().collect::<Vec<_>>()).or(Some(Intent::Wait)),
            Order::Attack(id) => {
                let target = self.foes.iter().copied().find(|foe| foe.id == id);
                target
                    .and_then(|target| self.fight(&[target], &[target], ORDERED_WAY))
                    .or_else(|| self.engage(&within(rules.follow_leash)))
            }
            Order::FallBack => self.fall_back(1),
            _ if is_spent => self.fall_back(rules.follow_leash - 1),
            Order::Guard => self.engage(&within(rules.guard_leash)).or_else(|| self.shield()),
            Order::Sneak => {
                let is_prey = |foe: &&Actor| !foe.aware && !foe.is(Trait::Toll) && near(foe, rules.sneak_leash);
                let prey: Vec<&Actor> = self.foes.iter().copied().filter(is_prey).collect();
                let roused: Vec<&Actor> = within(rules.follow_leash).into_iter().filter(|foe| foe.aware).collect();
                self.engage(&roused).or_else(|| self.fight(&prey, &prey, OWN_WAY + rules.sneak_leash))
            }
            Order::Follow if me.is_hired() => self.engage(&within(rules.follow_leash)),
            Order::Follow => self.engage(&awake().collect::<Vec<_>>()),
        }
    }

    /// Whether a foe beyond the leash is shooting at the party, or is already in this one's reach.
    fn is_fighting_us(&self, foe: &Actor) -> bool {
        let in_sight = self.leader.is_none_or(|leader| leader.pos.distance(foe.pos) <= SIGHT);
        let shoots = foe.stats.shot.is_some() || !foe.spells.is_empty();
        in_sight && foe.aware && (shoots || self.me.mind.target == Some(foe.id)) && !has_loot_to_save(foe)
    }

    pub(crate) fn way_to(&self, place: Pos) -> Option<Pos> {
        self.scene.step_to_post(self.me, place)
    }

    /// Fights the foes that it may walk to, and any other waking foe that it can hit from here.
    fn engage(&self, quarry: &[&'a Actor]) -> Option<Intent> {
        let stays_near = self.leader.is_none_or(|leader| !self.me.is_hired() || self.distance(leader) <= SIGHT);
        let is_fair_game = |foe: &&Actor| (foe.aware && stays_near) || quarry.iter().any(|it| it.id == foe.id);
        let targets: Vec<&Actor> = self.foes.iter().copied().filter(is_fair_game).collect();
        self.fight(&targets, quarry, if self.leader.is_some() { OWN_WAY } else { ORDERED_WAY })
    }

    fn fight(&self, targets: &[&'a Actor], quarry: &[&'a Actor], limit: i32) -> Option<Intent> {
        let (scene, me) = (self.scene, self.me);
        if targets.is_empty() {
            return None;
        }
        if let Some(retreat) = me.is(Trait::Kites).then(|| self.keep_distance()).flatten() {
            return Some(retreat);
        }
        let attack = self.best_attack(targets);
        let at_leader =
            |foe: &&Actor| self.menaces_leader(foe) && self.leader.is_some_and(|it| it.pos.distance(foe.pos) <= 1);
        let rescue = targets.iter().any(at_leader) && (attack.is_some() || me.stats.melee.is_some());
        if let Some(spell) = (!rescue).then(|| self.prepare(targets).or_else(|| self.hex(targets))).flatten() {
            return Some(spell);
        }
        let closes = |foe: &Actor| {
            let engaged = self.distance(foe) <= 2
                || foe.pos.neighbours().any(|place| scene.actor_at(place).is_some_and(|it| it.side == me.side));
            engaged && scene.melee_rate(me, foe) > scene.shot_rate(me, foe) * 1.3
        };
        match attack {
            Some(Intent::Shoot(_)) => {
                let nearer = self.best_approach(quarry, 3).filter(|foe| closes(foe));
                nearer.map(|foe| Intent::Approach(foe.id)).or(attack)
            }
            Some(_) => attack,
            None => self.close_in(targets, quarry, limit),
        }
    }

    fn close_in(&self, targets: &[&'a Actor], quarry: &[&'a Actor], limit: i32) -> Option<Intent> {
        let (scene, me) = (self.scene, self.me);
        if me.stats.melee.is_none() {
            let is_near =
                |foe: &&Actor| self.distance(foe) <= scene.content.party.keep_away + 1 && scene.detects(me, foe);
            let has_help = scene.actors().any(|it| it.summoned.is_some_and(|called| called.by == me.id));
            let calls_help =
                me.spells.iter().any(|known| known.enabled && !scene.content[known.spell].summons.is_empty());
            if !has_help && !calls_help && !quarry.is_empty() && !quarry.iter().any(|foe| self.could_hurt(foe)) {
                return self.leader.is_none_or(|leader| self.distance(leader) <= 2).then_some(Intent::Stumped);
            }
            if quarry.iter().any(|foe| is_near(foe) && foe.aware) {
                return Some(Intent::Wait);
            }
            if let Some(rouser) = self.prepare_for_sleepers(quarry) {
                return Some(rouser);
            }
        }
        let foe = self.best_approach(quarry, limit)?;
        if self.plugs_corridor(targets, foe) {
            return Some(Intent::Wait);
        }
        self.blink_close(foe).or(Some(Intent::Approach(foe.id)))
    }

    /// A witch with nothing but summons, sent at a sleeper, calls one up.
    fn prepare_for_sleepers(&self, quarry: &[&'a Actor]) -> Option<Intent> {
        let (scene, me) = (self.scene, self.me);
        let foe = quarry.first().filter(|foe| !self.could_hurt(foe))?;
        let mut summons = self.ready_spells().filter(|(known, spell)| scene.summons_of(me, known.spell) < spell.cap);
        let (known, _) = summons
            .find(|(_, spell)| spell.summons.iter().all(|it| scene.summon_spot(me, it.id.id, foe.pos).is_some()))?;
        Some(Intent::Cast(known.spell, me.id))
    }

    /// A soldier in a narrow place, with the employer behind, lets a crowd come to it one at a time.
    fn plugs_corridor(&self, targets: &[&'a Actor], foe: &Actor) -> bool {
        let (scene, me) = (self.scene, self.me);
        let comes = |foe: &Actor| {
            foe.mind.target == Some(me.id)
                && foe.spells.is_empty()
                && foe.stats.shot.is_none()
                && scene.step_to_attack(foe, me, 3).is_some()
        };
        let is_shut = |x, y| !scene.tile(me.pos + Pos { x, y }).is_walkable();
        scene.content[me.kind].line == Some(Line::Soldier)
            && !matches!(me.order(), Order::Attack(_))
            && ((is_shut(-1, 0) && is_shut(1, 0)) || (is_shut(0, -1) && is_shut(0, 1)))
            && targets.iter().filter(|foe| foe.aware).count() > 1
            && self.leader.is_none_or(|leader| leader.pos.distance(foe.pos) > self.distance(foe))
            && comes(foe)
    }

    /// Fights without moving.
    fn stand(&self, targets: &[&'a Actor]) -> Option<Intent> {
        self.prepare(targets).or_else(|| self.hex(targets)).or_else(|| self.best_attack(targets))
    }

    /// Gets behind the employer and away from foes, and fights only from there.
    fn fall_back(&self, leash: i32) -> Option<Intent> {
        self.nearest_threat()?;
        let is_far = self.leader.is_some_and(|leader| {
            self.distance(leader) > leash && self.scene.step_beside(self.me, leader.pos).is_some()
        });
        if is_far {
            return Some(Intent::Follow);
        }
        let is_near = self.room_at(self.me.pos) < self.scene.content.party.keep_away;
        let away = is_near.then(|| self.back_away(leash)).flatten();
        away.or_else(|| self.stand(&self.threats().collect::<Vec<_>>())).or(Some(Intent::Wait))
    }

    /// A guard takes the tile beside the employer that faces the nearest threat.
    fn shield(&self) -> Option<Intent> {
        let (scene, me, leader) = (self.scene, self.me, self.leader?);
        let foe = self.threats().min_by_key(|foe| foe.pos.gap(leader.pos))?;
        let free = (scene.footing(me) & !scene.run.floor.occupied & !scene.dangers(me)) | Mask::of(me.pos);
        let posts = leader.pos.neighbours().filter(|&place| free.has(place));
        let post = posts.min_by_key(|place| (place.distance(foe.pos), place.gap(me.pos)))?;
        if post == me.pos { Some(Intent::Wait) } else { self.way_to(post).map(|_| Intent::Go(post)) }
    }

    fn idle(&self) -> Intent {
        match self.me.mind.lead {
            Some((place, _)) if !self.me.is_hired() && self.way_to(place).is_some() => Intent::Go(place),
            _ if self.leader.is_some() => Intent::Follow,
            _ => Intent::Wait,
        }
    }
}
