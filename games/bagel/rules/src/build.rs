//! The statistics that a set of skill levels gives.

use crate::Content;
use crate::content::{Condition, Counter, Effect, Id, Op, SkillId, Stat};

/// What is true at the moment a statistic is read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    conditions: u16,
    pub tier: u8,
    pub rack_flavours: u8,
}

impl Facts {
    #[inline]
    pub fn with(self, condition: Condition, holds: bool) -> Self {
        Self { conditions: self.conditions | u16::from(holds) << condition as u16, ..self }
    }

    pub fn at_tier(self, tier: u8) -> Self {
        Self { tier, ..self }
    }

    #[inline]
    pub fn has(self, condition: Condition) -> bool {
        self.conditions >> condition as u16 & 1 == 1
    }

    /// The least under which `effect` counts once.
    pub fn meeting(effect: &Effect) -> Self {
        let facts =
            Self { conditions: 0, tier: effect.min_tier.unwrap_or(0), rack_flavours: effect.per.is_some().into() };
        effect.when.map_or(facts, |when| facts.with(when, true))
    }

    /// How many times `effect` counts.
    #[inline]
    fn times(self, effect: &Effect) -> f64 {
        let holds =
            effect.when.is_none_or(|when| self.has(when)) && effect.min_tier.is_none_or(|tier| self.tier >= tier);
        match effect.per {
            _ if !holds => 0.0,
            Some(Counter::RackFlavour) => self.rack_flavours.into(),
            None => 1.0,
        }
    }
}

#[derive(Clone, Debug, Default)]
struct Figure {
    sum: f64,
    factor: f64,
    /// With no condition met.
    plain: f64,
    /// Their amounts are already multiplied by the level.
    conditional: Vec<Effect>,
}

#[derive(Clone, Debug, Default)]
pub struct Build {
    levels: Vec<u32>,
    figures: Vec<Figure>,
}

impl Build {
    /// `levels` has one entry for each skill.
    pub fn new(content: &Content, levels: Vec<u32>) -> Self {
        let mut figures = vec![Figure { factor: 1.0, ..Figure::default() }; Stat::ALL.len()];
        for entry in &content.stats {
            figures[entry.id as usize].sum = entry.base;
        }
        for (skill, &level) in content.skills.iter().zip(&levels).filter(|(_, level)| **level > 0) {
            for effect in &skill.effects {
                let figure = &mut figures[effect.stat as usize];
                let amount = effect.amount * f64::from(level);
                if effect.when.is_some() || effect.min_tier.is_some() || effect.per.is_some() {
                    figure.conditional.push(Effect { amount, ..*effect });
                } else {
                    apply(effect.op, amount, &mut figure.sum, &mut figure.factor);
                }
            }
        }
        for (stat, figure) in Stat::ALL.into_iter().zip(&mut figures) {
            figure.plain = bounded(stat, figure.sum * figure.factor);
        }
        Self { levels, figures }
    }

    /// The same with one skill at another level.
    pub fn with(&self, content: &Content, skill: SkillId, level: u32) -> Self {
        let mut levels = self.levels.clone();
        levels[skill.index()] = level;
        Self::new(content, levels)
    }

    pub fn level(&self, skill: SkillId) -> u32 {
        self.levels[skill.index()]
    }

    pub fn levels(&self) -> &[u32] {
        &self.levels
    }

    /// With no condition met.
    #[inline]
    pub fn get(&self, stat: Stat) -> f64 {
        self.figures[stat as usize].plain
    }

    #[inline]
    pub fn when(&self, stat: Stat, facts: Facts) -> f64 {
        let figure = &self.figures[stat as usize];
        if figure.conditional.is_empty() {
            return figure.plain;
        }
        let (mut sum, mut factor) = (figure.sum, figure.factor);
        for effect in &figure.conditional {
            apply(effect.op, effect.amount * facts.times(effect), &mut sum, &mut factor);
        }
        bounded(stat, sum * factor)
    }

    #[inline]
    pub fn count(&self, stat: Stat) -> u32 {
        whole(self.get(stat))
    }

    #[inline]
    pub fn has(&self, switch: Stat) -> bool {
        self.count(switch) > 0
    }

    pub fn top_tier(&self) -> u8 {
        self.count(Stat::TopTier) as u8
    }

    pub fn has_robots(&self) -> bool {
        [Stat::Merger, Stat::Kneader, Stat::Aimer, Stat::Fan].into_iter().any(|robot| self.has(robot))
    }
}

/// Rounds down, forgiving the error of a sum such as ten times 0.1.
#[inline]
pub(crate) fn whole(value: f64) -> u32 {
    (value + 1e-9) as u32
}

#[inline]
fn apply(op: Op, amount: f64, sum: &mut f64, factor: &mut f64) {
    const LARGEST_FACTOR: f64 = 1e30;
    match op {
        Op::Add => *sum += amount,
        Op::Percent => *factor = (*factor * (1.0 + amount)).clamp(0.0, LARGEST_FACTOR),
    }
}

#[inline]
fn bounded(stat: Stat, value: f64) -> f64 {
    let range = stat.range();
    value.clamp(*range.start(), *range.end())
}
