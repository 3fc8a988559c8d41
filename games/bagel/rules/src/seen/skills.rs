//! The tree as the player finds it.

use super::Seen;
use crate::content::{Effect, PlanetId, SkillId, Stat};
use crate::{Build, Facts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// Not drawn: neither it nor any prerequisite is owned, or it is outside `--setup tree=43`.
    Hidden,
    Locked(Lock),
    TooDear,
    Affordable,
    Maxed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    /// It opens on arriving there.
    Planet(PlanetId),
    /// The first prerequisite that is not owned.
    Needs(SkillId),
    /// `--setup buy=no`.
    Trial,
}

/// One effect of a skill, for its tooltip. Each `next` is `None` at the highest level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct EffectLine {
    pub effect: Effect,
    /// This skill's own part: the amount times the level. Under `Op::Percent` it is a share, else in the stat's unit.
    pub own_now: f64,
    pub own_next: Option<f64>,
    /// The whole statistic in its unit, with every skill counted and the effect's condition met.
    pub now: f64,
    pub next: Option<f64>,
}

impl Seen<'_> {
    pub fn level(&self, skill: SkillId) -> u32 {
        self.build().level(skill)
    }

    /// Of the next level; `None` at the highest.
    pub fn cost(&self, skill: SkillId) -> Option<u64> {
        self.content[skill].costs.get(self.level(skill) as usize).copied()
    }

    /// Whether the skill is part of this game's tree.
    pub fn is_in_tree(&self, skill: SkillId) -> bool {
        !self.state.trial.first_scope || self.content[skill].depth <= self.content.tree.first_scope_depth
    }

    pub fn standing(&self, skill: SkillId) -> Standing {
        let entry = &self.content[skill];
        let is_owned = |skill: &SkillId| self.level(*skill) > 0;
        let is_near = is_owned(&skill) || entry.parents.is_empty() || entry.parents.iter().any(is_owned);
        if !is_near || !self.is_in_tree(skill) {
            return Standing::Hidden;
        }
        let Some(cost) = self.cost(skill) else { return Standing::Maxed };
        if entry.opens_on() > self.profile().reached {
            Standing::Locked(Lock::Planet(entry.opens_on()))
        } else if let Some(&parent) = entry.parents.iter().find(|parent| !is_owned(parent)) {
            Standing::Locked(Lock::Needs(parent))
        } else if self.state.trial.no_buying && cost > 0 {
            Standing::Locked(Lock::Trial)
        } else if cost > self.profile().coins {
            Standing::TooDear
        } else {
            Standing::Affordable
        }
    }

    pub fn affordable(&self) -> impl Iterator<Item = SkillId> {
        self.content.ids().filter(|&skill| self.standing(skill) == Standing::Affordable)
    }

    pub fn effect_lines(&self, skill: SkillId) -> Vec<EffectLine> {
        let level = self.level(skill);
        let next = self.cost(skill).map(|_| self.build().with(self.content, skill, level + 1));
        let line = |effect: &Effect| {
            let scale = if effect.stat == Stat::DoughValue { self.planet_factor() } else { 1.0 };
            let whole = |build: &Build| build.when(effect.stat, Facts::meeting(effect)) * scale;
            EffectLine {
                effect: *effect,
                own_now: effect.amount * f64::from(level),
                own_next: next.as_ref().map(|_| effect.amount * f64::from(level + 1)),
                now: whole(self.build()),
                next: next.as_ref().map(whole),
            }
        };
        self.content[skill].effects.iter().map(line).collect()
    }
}
