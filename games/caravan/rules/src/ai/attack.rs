//! The best attack that can be made from where an actor stands, and whom to go for otherwise.

use super::Thinker;
use crate::content::{Class, CloudKind, Shape, Spell, Trait};
use crate::run::{Actor, Intent};
use crate::scene::is_at_peace;

/// How much more a foe matters for attacking the leader, or for being the present target.
const DEFENDS: f32 = 1.6;
const PERSISTS: f32 = 1.15;

impl<'a> Thinker<'a> {
    pub(super) fn menaces_leader(&self, foe: &Actor) -> bool {
        self.leader.is_some_and(|leader| foe.aware && foe.mind.target == Some(leader.id))
    }

    fn priority(&self, foe: &Actor) -> f32 {
        let defends = if self.menaces_leader(foe) { DEFENDS } else { 1.0 };
        defends * if self.me.mind.target == Some(foe.id) { PERSISTS } else { 1.0 }
    }

    /// Damage beyond a foe's hit points is wasted, and damage that comes near to killing it is worth more.
    fn worth(&self, damage: f32, foe: &Actor) -> f32 {
        let hp = foe.hp as f32;
        let dealt = damage.min(hp * 1.5);
        dealt * (1.0 + (dealt / hp).min(1.0)) * self.priority(foe)
    }

    fn spell_worth(&self, spell: &Spell, target: &Actor) -> f32 {
        let (scene, me) = (self.scene, self.me);
        let on = |foe: &Actor| self.worth(scene.cast_damage(me, spell, foe), foe);
        let on_target = on(target);
        let clouded =
            || scene.run.floor.clouds.iter().any(|cloud| cloud.pos == target.pos && Some(cloud.kind) == spell.cloud);
        if on_target <= 0.0 || (spell.cloud.is_some() && clouded()) {
            return 0.0;
        }
        let total = if self.foes.len() == 1 && spell.shape != Shape::Burst {
            on_target
        } else {
            let area = scene.area(me, spell, target.pos);
            let struck = area.into_iter().filter_map(|place| scene.actor_at(place)).filter(|foe| foe.side != me.side);
            struck.map(|foe| if is_at_peace(foe) && foe.id != target.id { -on(foe) } else { on(foe) }).sum()
        };
        total * 10_000.0 / (spell.time * me.stats.cast_time) as f32
    }

    /// The attack of the greatest worth on one of `targets`.
    pub(super) fn best_attack(&self, targets: &[&'a Actor]) -> Option<Intent> {
        let (scene, me) = (self.scene, self.me);
        let mut best = (0.0, None);
        let mut weigh = |worth: f32, intent| {
            if worth > best.0 {
                best = (worth, Some(intent));
            }
        };
        for &foe in targets {
            if scene.can_strike(me, foe) {
                let cleaves = me.is(Trait::Cleaves) || me.stats.melee.is_some_and(|arm| arm.class == Some(Class::Axe));
                let others =
                    if cleaves { self.foes.iter().filter(|it| self.distance(it) == 1).count().max(1) - 1 } else { 0 };
                let worth = self.worth(scene.melee_rate(me, foe).max(0.01), foe) * (1.0 + others as f32 / 2.0);
                weigh(worth, Intent::Melee(foe.id));
            }
            if !scene.detects(me, foe) {
                continue;
            }
            if scene.can_shoot(me, foe) && (self.distance(foe) > 1 || !scene.can_strike(me, foe)) {
                weigh(self.worth(scene.shot_rate(me, foe), foe), Intent::Shoot(foe.id));
            }
            for (known, spell) in self.ready_spells().filter(|(_, spell)| spell.is_hostile()) {
                if scene.is_in_range(me, spell, foe.pos) {
                    weigh(self.spell_worth(spell, foe), Intent::Cast(known.spell, foe.id));
                }
            }
        }
        best.1
    }

    /// Whether anything that it has could hurt `foe`, were it ready and in range.
    pub(super) fn could_hurt(&self, foe: &Actor) -> bool {
        let (scene, me) = (self.scene, self.me);
        let mut spells = me.spells.iter().filter(|known| known.enabled).map(|known| &scene.content[known.spell]);
        me.stats.melee.is_some()
            || spells.any(|spell| spell.cloud != Some(CloudKind::Mephitic) && scene.cast_damage(me, spell, foe) > 0.0)
    }

    /// The one of `targets` most worth walking to, by a way of at most `limit` steps.
    pub(super) fn best_approach(&self, targets: &[&'a Actor], limit: i32) -> Option<&'a Actor> {
        let (scene, me) = (self.scene, self.me);
        let appeal = |foe: &Actor| self.priority(foe) * scene.stab(me, foe) as f32 / (self.distance(foe) + 1) as f32;
        let mut targets: Vec<&Actor> = targets.iter().copied().filter(|foe| !scene.dreads(me, foe)).collect();
        targets.sort_by(|a, b| appeal(b).total_cmp(&appeal(a)));
        targets.into_iter().take(3).find(|foe| self.could_hurt(foe) && scene.step_to_attack(me, foe, limit).is_some())
    }
}
