//! When to cast what deals no damage: crisis spells, healing, charms, summons and hexes.

use super::Thinker;
use crate::content::{Aim, CloudKind, Effect, KindId, Spell, SpellId, Status, Trait};
use crate::run::{Actor, Intent, Side};

/// A hex is not tried below this chance.
const FAIR_CHANCE: i32 = 30;
/// A mercenary spends no turn on preparing for a fight that it would win in fewer turns than this.
const SHORT_FIGHT: f32 = 2.0;

impl<'a> Thinker<'a> {
    fn on_self(&self, spell: SpellId) -> Intent {
        Intent::Cast(spell, self.me.id)
    }

    fn lacks(&self, actor: &Actor, spell: &Spell) -> bool {
        spell.inflicts.is_none_or(|it| !actor.has(it.status))
    }

    fn friends_in_range(&self, spell: &'a Spell) -> impl Iterator<Item = &'a Actor> + use<'a> {
        let (scene, me) = (self.scene, self.me);
        scene.actors().filter(move |it| it.side == me.side && it.id != me.id && scene.is_in_range(me, spell, it.pos))
    }

    /// The spells for a crisis, and a blink out of a foe's reach.
    pub(super) fn save_self(&self) -> Option<Intent> {
        let (scene, me, nearest) = (self.scene, self.me, self.nearest_threat());
        self.ready_spells().find_map(|(known, spell)| match spell.effect {
            Effect::Heal if known.crisis && !me.has(Status::DeathsDoor) => Some(self.on_self(known.spell)),
            Effect::Buff if known.crisis && self.lacks(me, spell) => nearest.map(|_| self.on_self(known.spell)),
            Effect::BlinkRange | Effect::BlinkSafe => {
                let reach = if spell.effect == Effect::BlinkSafe { 1 } else { 2 };
                let foe = nearest.filter(|foe| self.distance(foe) <= reach && scene.is_in_range(me, spell, foe.pos))?;
                scene.blink_spot(me, spell, foe).map(|_| Intent::Cast(known.spell, foe.id))
            }
            _ => None,
        })
    }

    pub(super) fn heal(&self) -> Option<Intent> {
        let rules = &self.scene.content.party;
        self.ready_spells().find_map(|(known, spell)| match spell.effect {
            Effect::HealOther => {
                let hurt = |it: &&Actor| {
                    it.is_below(rules.heal_others_below) && it.summoned.is_none() && !it.has(Status::DeathsDoor)
                };
                let worst = self.friends_in_range(spell).filter(hurt).min_by_key(|it| it.hp * 100 / it.stats.max_hp);
                worst.map(|friend| Intent::Cast(known.spell, friend.id))
            }
            Effect::Heal if self.me.is_below(rules.heal_self_below) => Some(self.on_self(known.spell)),
            _ => None,
        })
    }

    /// How many turns it would take to kill `foe` alone.
    fn turns_to_kill(&self, foe: &Actor) -> f32 {
        let (scene, me) = (self.scene, self.me);
        let spells = me
            .spells
            .iter()
            .filter(|known| known.enabled)
            .map(|it| scene.cast_damage(me, &scene.content[it.spell], foe));
        foe.hp as f32 / spells.fold(scene.melee_rate(me, foe).max(scene.shot_rate(me, foe)), f32::max).max(0.1)
    }

    /// A charm or a summons for the fight with `foes`.
    pub(super) fn prepare(&self, foes: &[&'a Actor]) -> Option<Intent> {
        let (scene, me) = (self.scene, self.me);
        let mut useful = self.ready_spells().filter(|(known, spell)| !known.crisis && !spell.is_hostile()).peekable();
        useful.peek()?;
        let awake = || foes.iter().copied().filter(|foe| foe.aware);
        let nearest = awake().min_by_key(|foe| self.distance(foe))?;
        if me.contract.is_some() && awake().map(|foe| self.turns_to_kill(foe)).sum::<f32>() < SHORT_FIGHT {
            return None;
        }
        useful.find_map(|(known, spell)| {
            let wanted = match spell.effect {
                Effect::Buff => self.lacks(me, spell) && self.would_help(spell, foes),
                Effect::BuffOther => {
                    let friends =
                        self.friends_in_range(spell).filter(|it| self.lacks(it, spell) && it.summoned.is_none());
                    return friends
                        .max_by_key(|it| (it.contract.is_some(), it.hd))
                        .map(|it| Intent::Cast(known.spell, it.id));
                }
                Effect::Summon => {
                    let has_room = |kind: KindId| {
                        scene.content[kind].traits.has(Trait::Orbits)
                            || scene.summon_spot(me, kind, nearest.pos).is_some()
                    };
                    let armed =
                        |copies: Option<i32>| copies.is_none() || me.stats.melee.is_some_and(|arm| arm.item.is_some());
                    scene.summons_of(me, known.spell) < spell.cap
                        && spell.summons.iter().all(|it| has_room(it.id.id) && armed(it.copies_weapon))
                }
                Effect::Abjure => {
                    let is_called = |foe: &&Actor| foe.summoned.is_some_and(|it| it.turns.is_some());
                    self.foes.iter().any(|foe| is_called(foe) && scene.is_in_range(me, spell, foe.pos))
                }
                Effect::OpenCoffins => scene.coffins(me.pos, spell.range).next().is_some(),
                _ => false,
            };
            wanted.then(|| self.on_self(known.spell))
        })
    }

    fn would_help(&self, spell: &Spell, foes: &[&'a Actor]) -> bool {
        let (scene, me) = (self.scene, self.me);
        let shoots = |foe: &Actor| {
            let mut spells = foe.spells.iter().map(|known| &scene.content[known.spell]);
            foe.stats.shot.is_some() || spells.any(|spell| spell.is_hostile() && spell.aim == Aim::Aimed)
        };
        let any = |holds: &dyn Fn(&Actor) -> bool| foes.iter().any(|foe| foe.aware && holds(foe));
        match spell.inflicts.map(|it| it.status) {
            Some(Status::Repel | Status::Deflect) => any(&shoots),
            Some(Status::Regenerating) => me.is_below(scene.content.party.heal_self_below),
            Some(Status::Invisible) => !me.has(Status::Corona) && any(&|foe| !foe.is(Trait::SeesInvisible)),
            Some(Status::Radiant) => any(&|foe| scene.defence(foe).resists.poison <= 0 && scene.detects(me, foe)),
            _ => true,
        }
    }

    /// A hex, a net or a stinking cloud on a foe that is worth the turn.
    pub(super) fn hex(&self, foes: &[&'a Actor]) -> Option<Intent> {
        let (scene, me, rules) = (self.scene, self.me, &self.scene.content.combat);
        let is_hex = |spell: &Spell| spell.effect == Effect::Afflict || spell.cloud == Some(CloudKind::Mephitic);
        let chance = |foe: &Actor| scene.defence(foe).hex_chance(rules, me.stats.power, me.stats.grants.hex);
        let hexes_again = || me.spells.iter().any(|known| known.enabled && scene.content[known.spell].aim == Aim::Hex);
        let is_worth = |spell: &Spell, foe: &Actor| {
            let status = spell.inflicts.map(|it| it.status);
            let unmasks = status == Some(Status::Corona) && foe.is_invisible();
            let lasts = || self.turns_to_kill(foe) >= SHORT_FIGHT * if self.distance(foe) > 1 { 1.0 } else { 2.0 };
            let works = match status {
                Some(Status::Stripped) => hexes_again() && chance(foe) < 2 * FAIR_CHANCE && !foe.has(Status::Slow),
                Some(Status::Paralysed) => !foe.has(Status::Steeled),
                None if spell.cloud.is_some() => !foe.has(Status::Confused),
                _ => {
                    spell.aim != Aim::Hex
                        || chance(foe) >= FAIR_CHANCE
                        || (me.side == Side::Foe && me.contract.is_none())
                }
            };
            works && (me.contract.is_none() || unmasks || lasts())
        };
        self.ready_spells().filter(|(_, spell)| is_hex(spell)).find_map(|(known, spell)| {
            let fit = foes.iter().filter(|foe| {
                foe.aware
                    && self.lacks(foe, spell)
                    && scene.is_in_range(me, spell, foe.pos)
                    && scene.detects(me, foe)
                    && !scene.defence(foe).is_immune_to(rules, spell)
                    && is_worth(spell, foe)
            });
            fit.max_by_key(|foe| foe.hp).map(|foe| Intent::Cast(known.spell, foe.id))
        })
    }

    pub(super) fn blink_close(&self, foe: &Actor) -> Option<Intent> {
        let (scene, me) = (self.scene, self.me);
        let (known, spell) = self.ready(Effect::BlinkClose).filter(|_| !me.is_below(scene.content.party.crisis))?;
        let lands = scene.is_in_range(me, spell, foe.pos) && scene.blink_spot(me, spell, foe).is_some();
        lands.then_some(Intent::Cast(known.spell, foe.id))
    }
}

impl crate::scene::Scene<'_> {
    /// How many creatures `me` has from `spell`.
    pub fn summons_of(&self, me: &Actor, spell: SpellId) -> i32 {
        let is_mine =
            |it: &&Actor| !it.gone && it.summoned.is_some_and(|called| called.by == me.id && called.spell == spell);
        self.run.floor.actors.iter().filter(is_mine).count() as i32
    }
}
