//! Figures before and after a change, from which the view words cards and tooltips.

use crate::content::{Content, Effect, PassiveId, Stat, Unit, WeaponId, WeaponStat};
use crate::run::{Build, Card};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    /// A weapon's own figure, before bonuses.
    Weapon(WeaponStat),
    /// A bonus, to be written with its sign.
    Bonus(Stat),
}

impl Figure {
    pub fn name(self) -> &'static str {
        match self {
            Self::Weapon(stat) => stat.name(),
            Self::Bonus(stat) => stat.name(),
        }
    }

    pub fn unit(self) -> Unit {
        match self {
            Self::Weapon(stat) => stat.unit(),
            Self::Bonus(stat) => stat.unit(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row<'a> {
    pub figure: Figure,
    /// The weapon id, class or tag that a bonus is limited to.
    pub only: Option<&'a str>,
    /// The bonus counts only while Still.
    pub still: bool,
    /// `None` for something new.
    pub from: Option<f32>,
    pub to: f32,
}

impl Effect {
    /// The effect as a row, from one multiple of its amount to another.
    pub fn row(&self, from: Option<f32>, to: f32) -> Row<'_> {
        let (from, to) = (from.map(|times| times * self.amount), to * self.amount);
        Row { figure: Figure::Bonus(self.stat), only: self.only.as_deref(), still: self.still, from, to }
    }
}

impl Content {
    /// What taking `card` changes. An item has no rows: see its `gift`. A swap's are those of Lv.1.
    pub fn card_rows(&self, build: &Build, card: Card) -> Vec<Row<'_>> {
        match card {
            Card::Weapon(weapon) | Card::Swap(weapon) => {
                let level = build.weapon_level(weapon);
                self.weapon_rows(weapon, level, level + 1)
            }
            Card::Passive(passive) => {
                let level = build.passive_level(passive);
                self.passive_rows(passive, level, level + 1)
            }
            Card::Item(_) => Vec::new(),
        }
    }

    /// The figures that differ between two levels. From level 0: damage and cooldown.
    pub fn weapon_rows(&self, weapon: WeaponId, from: u8, to: u8) -> Vec<Row<'_>> {
        let (before, after) = ((from > 0).then(|| self[weapon].at_level(from)), self[weapon].at_level(to));
        let is_told = |stat: &WeaponStat| match before {
            Some(before) => before[*stat] != after[*stat],
            None => matches!(stat, WeaponStat::Damage | WeaponStat::Cooldown),
        };
        let row = |stat| {
            let from = before.map(|before| before[stat]);
            Row { figure: Figure::Weapon(stat), only: None, still: false, from, to: after[stat] }
        };
        WeaponStat::ALL.into_iter().filter(is_told).map(row).collect()
    }

    /// The effects that differ between two levels. From level 0: all that `to` gives.
    pub fn passive_rows(&self, passive: PassiveId, from: u8, to: u8) -> Vec<Row<'_>> {
        let passive = &self[passive];
        let changed = passive.effects.iter().filter(|effect| passive.part(effect, from) != passive.part(effect, to));
        changed
            .map(|effect| effect.row((from > 0).then(|| passive.part(effect, from)), passive.part(effect, to)))
            .collect()
    }
}
