//! Every creature in one shape, built on loading.

use madang_core::words;

use super::*;

words! {
    /// The file that a creature comes from.
    pub enum Family { Mercenary = "mercenary", Monster = "monster", Unique = "unique", Extra = "extra", }
}

#[derive(Clone, Debug)]
pub struct Kind {
    pub id: String,
    pub family: Family,
    pub line: Option<Line>,
    /// 0 for all but mercenaries.
    pub rank: i32,
    pub hd: i32,
    /// At its own hit dice.
    pub body: Body,
    pub traits: Traits,
    pub resists: Resists,
    pub brand: Option<Ego>,
    pub spells: Vec<Casting>,
    /// The row of a monster, a unique or an extra.
    pub monster: Option<Monster>,
}

/// A creature's figures without gear.
#[derive(Clone, Copy, Debug, Default)]
pub struct Body {
    pub hp: i32,
    pub ac: i32,
    pub ev: i32,
    /// `None` is immunity.
    pub mr: Option<i32>,
    /// The damage of each blow; 0 is no blow.
    pub attacks: [i32; 2],
}

impl Mercenary {
    pub(super) fn kind(&self) -> Kind {
        let mut traits: Traits = self.traits.iter().copied().chain([Trait::Humanoid]).collect();
        let strikes = |kind| self.attacks.iter().any(|attack| attack.kind == kind);
        let implied = [
            (self.habitat == Habitat::Amphibious, Trait::Merfolk),
            (strikes(AttackKind::Stab), Trait::Stabs),
            (self.mr.is_none(), Trait::HexImmune),
            (self.attacks.is_empty(), Trait::Kites),
        ];
        implied.into_iter().filter(|&(holds, _)| holds).for_each(|(_, implied)| traits.add(implied));
        let brands = [(AttackKind::Vampiric, Ego::Vampiric), (AttackKind::Holy, Ego::Holy)];
        let attacks = [0, 1].map(|nth| self.attacks.get(nth).map_or(0, |attack| attack.damage));
        Kind {
            id: self.id.clone(),
            family: Family::Mercenary,
            line: Some(self.line),
            rank: self.rank,
            hd: self.hd,
            body: Body { hp: self.hp, ac: self.ac, ev: self.ev, mr: self.mr, attacks },
            traits,
            resists: Resists::default(),
            brand: brands.into_iter().find(|&(kind, _)| strikes(kind)).map(|(_, brand)| brand),
            spells: self.spells.clone(),
            monster: None,
        }
    }
}

impl Monster {
    pub(super) fn kind(&self, family: Family, rules: &BestiaryRules) -> Kind {
        let unique = (family == Family::Unique).then_some(Trait::Unique);
        let traits: Traits = self.traits.iter().copied().chain(unique).collect();
        Kind {
            id: self.id.clone(),
            family,
            line: None,
            rank: 0,
            hd: self.hd,
            body: self.body(self.hd, traits, rules),
            traits,
            resists: self.resists,
            brand: self.brand,
            spells: self.spells.clone(),
            monster: Some(self.clone()),
        }
    }

    pub fn body(&self, hd: i32, traits: Traits, rules: &BestiaryRules) -> Body {
        let scales = [(Trait::Tough, rules.tough_hp), (Trait::Frail, rules.frail_hp), (Trait::Unique, rules.unique_hp)];
        let scales = scales.into_iter().filter(|&(each, _)| traits.has(each)).map(|(_, scale)| scale);
        let hp = scales.chain([self.hp]).fold(i64::from(rules.hp.at(hd)), |hp, scale| hp * i64::from(scale) / 100);
        let bonus = |each, bonus| if traits.has(each) { bonus } else { 0 };
        Body {
            hp: hp.clamp(1, 100_000) as i32,
            ac: rules.ac.at(hd) + bonus(Trait::Armoured, rules.armoured_ac),
            ev: rules.ev.at(hd) + bonus(Trait::Nimble, rules.nimble_ev),
            mr: (!traits.has(Trait::HexImmune)).then(|| rules.mr.at(hd)),
            attacks: [(rules.attack.at(hd) * self.attack / 100).clamp(self.attack.min(1), 10_000), 0],
        }
    }
}
