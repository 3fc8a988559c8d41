//! The player's figures: every effect in force, added up.

use std::ops::Index;

use super::Run;
use crate::camp::Profile;
use crate::content::{Arm, Class, Content, Creature, Effect, Form, Side, Stat, WeaponId, WeaponStat, WeaponStats};

/// The sum of the effects on each stat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bonuses([f32; Stat::ALL.len()]);

impl Default for Bonuses {
    fn default() -> Self {
        Self([0.0; Stat::ALL.len()])
    }
}

impl Index<Stat> for Bonuses {
    type Output = f32;

    #[inline]
    fn index(&self, stat: Stat) -> &f32 {
        &self.0[stat as usize]
    }
}

impl Bonuses {
    /// Keeps the product of any few factors finite.
    const LARGEST_FACTOR: f32 = 1000.0;

    /// One plus the bonus, and never negative.
    #[inline]
    pub fn factor(&self, stat: Stat) -> f32 {
        (1.0 + self[stat]).clamp(0.0, Self::LARGEST_FACTOR)
    }

    fn add(&mut self, stat: Stat, amount: f32) {
        self.0[stat as usize] += amount;
    }
}

/// The player's figures as they stand, with band and stance.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats {
    pub max_hp: f32,
    pub speed: f32,
    /// A radius.
    pub magnet: f32,
    /// Resonance gained in a second.
    pub resonance: f32,
    pub burst_radius: f32,
    pub taegeuk: bool,
    pub weapon_slots: u32,
    pub cards: u32,
    /// The radius that can be seen, where a curse limits it.
    pub sight: Option<f32>,
    /// Of damage that comes from no weapon, and of a weapon that nothing singles out.
    pub might: Might,
    /// The effects that serve every weapon, or none.
    pub bonuses: Bonuses,
}

/// What the damage formula makes of a base damage.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Might {
    /// Times the base damage of a hit, and of damage over time.
    pub hit: f32,
    pub dot: f32,
    pub crit: f32,
    pub crit_multiplier: f32,
}

impl Might {
    fn new(content: &Content, bonuses: &Bonuses) -> Self {
        let rules = &content.combat;
        let rest = bonuses.factor(Stat::YinYang) * bonuses.factor(Stat::Equip) * bonuses.factor(Stat::SetDamage);
        let attack = bonuses.factor(Stat::Attack);
        Self {
            hit: attack * rest,
            dot: (attack + bonuses[Stat::DotDamage]).clamp(0.0, Bonuses::LARGEST_FACTOR) * rest,
            crit: (rules.crit + bonuses[Stat::Crit]).clamp(0.0, rules.most_crit),
            crit_multiplier: (rules.crit_multiplier + bonuses[Stat::CritMultiplier])
                .clamp(1.0, rules.most_crit_multiplier),
        }
    }
}

/// A carried weapon's figures with every bonus. Its damages are still base damages: `might` scales them.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Armed {
    pub id: WeaponId,
    pub stats: WeaponStats,
    pub might: Might,
}

impl Armed {
    fn new(content: &Content, id: WeaponId, level: u8, bonuses: &Bonuses) -> Self {
        use WeaponStat::*;
        let arm = &content[id];
        let mut stats = *arm.at_level(level);
        let area = bonuses.factor(Stat::Area);
        stats[Cooldown] *= bonuses.factor(Stat::Cooldown) / bonuses.factor(Stat::AttackSpeed).max(f32::EPSILON);
        stats[Shots] += bonuses[Stat::Shots];
        stats[Pierce] += bonuses[Stat::Pierce];
        stats[Bounces] += bonuses[Stat::Bounces];
        stats[Heal] += bonuses[Stat::HealOnHit];
        stats[Size] *= bonuses.factor(Stat::ShotSize);
        stats[Speed] *= bonuses.factor(Stat::ShotSpeed);
        stats[Knockback] *= bonuses.factor(Stat::Knockback);
        stats[Radius] *= area;
        stats[Blast] *= area * bonuses.factor(Stat::Blast);
        if matches!(arm.form, Form::Stamps { .. }) {
            stats[Radius] *= bonuses.factor(Stat::ShotSize);
        }
        if arm.class == Class::Melee {
            stats[Range] *= area;
        }
        for (time, extension) in [(Duration, Stat::Duration), (SlowTime, Stat::ControlTime), (Fear, Stat::ControlTime)]
        {
            if stats[time] > 0.0 {
                stats[time] += bonuses[extension];
            }
        }
        for stat in WeaponStat::ALL {
            stats[stat] = stats[stat].clamp(*stat.limits().start(), *stat.limits().end());
        }
        Self { id, stats, might: Might::new(content, bonuses) }
    }
}

/// Follows from the saved state, and is worked out again whenever that changes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Derived {
    pub stats: Stats,
    /// By slot.
    pub weapons: Vec<Armed>,
    /// The bestiary's damage factor against each species.
    pub lore: Vec<f32>,
    /// The effects of the shrine, gear and bestiary, which cannot change during a run.
    lasting: Vec<Effect>,
}

impl Run {
    pub fn stats(&self) -> &Stats {
        &self.derived.stats
    }

    /// The figures of the carried weapons, by slot.
    pub fn armed(&self) -> &[Armed] {
        &self.derived.weapons
    }

    /// Takes in what the profile gives, then refreshes.
    pub(crate) fn equip(&mut self, content: &Content, profile: &Profile) {
        self.derived.lasting = profile.effects(content);
        let lore = |species| 1.0 + profile.damage_bonus_against(content, Creature::Enemy(species));
        self.derived.lore = content.ids().map(lore).collect();
        self.refresh(content);
    }

    /// To be called after any change of build, band or stance.
    pub(crate) fn refresh(&mut self, content: &Content) {
        let bonuses = self.bonuses(content, None);
        let (player, burst) = (&content.player, &content.gauge.burst);
        let taegeuk = Side::ALL.into_iter().all(|side| self.build.weapons_of(content, side) >= burst.taegeuk_weapons);
        let count = |base: u32, stat| (base as f32 + bonuses[stat]).clamp(1.0, 8.0) as u32;
        let card_limit = if bonuses[Stat::CardLimit] > 0.0 { count(0, Stat::CardLimit) } else { u32::MAX };
        self.derived.stats = Stats {
            max_hp: (content[self.character].hp + bonuses[Stat::MaxHp]).max(1.0),
            speed: player.speed * bonuses.factor(Stat::Speed),
            magnet: player.magnet * bonuses.factor(Stat::Magnet),
            resonance: content.gauge.band(self.gauge.band).resonance * bonuses.factor(Stat::Resonance),
            burst_radius: if taegeuk { burst.taegeuk_radius } else { burst.radius } * bonuses.factor(Stat::BurstRadius),
            taegeuk,
            weapon_slots: count(player.weapon_slots, Stat::WeaponSlots),
            cards: count(content.cards.cards, Stat::Cards).min(card_limit),
            sight: Some(bonuses[Stat::Sight]).filter(|&sight| sight > 0.0),
            might: Might::new(content, &bonuses),
            bonuses,
        };
        self.derived.weapons.clear();
        for weapon in &self.build.weapons {
            let bonuses = self.bonuses(content, Some(&content[weapon.id]));
            self.derived.weapons.push(Armed::new(content, weapon.id, weapon.level, &bonuses));
        }
    }

    fn bonuses(&self, content: &Content, weapon: Option<&Arm>) -> Bonuses {
        let mut bonuses = Bonuses::default();
        let mut add = |effect: &Effect, part: f32| {
            let serves = effect.only.as_ref().is_none_or(|name| weapon.is_some_and(|arm| arm.answers_to(name)));
            if serves && (self.player.still || !effect.still) {
                bonuses.add(effect.stat, effect.amount * part);
            }
        };
        let curses = self.curses.iter().map(|&curse| &content[curse].effects);
        let band = &content.gauge.band(self.gauge.band).effects;
        let lists = [&content[self.character].effects, &content[self.stage].effects, &self.derived.lasting, band];
        lists.into_iter().chain(curses).flatten().for_each(|effect| add(effect, 1.0));
        for carried in &self.build.passives {
            let passive = &content[carried.id];
            passive.effects.iter().for_each(|effect| add(effect, passive.part(effect, carried.level)));
        }
        bonuses
    }
}
