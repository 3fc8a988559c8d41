//! The figures of spells, supplies and tricks, read from the content so that they cannot go stale.

use caravan_rules::content::{Class, CloudKind, Effect, Element, ItemId, Shape, Special, Spell, Status, TrickRules};

use super::{Words, capital};

impl Words<'_> {
    /// What `spell` does at `power`, before armour and resistances.
    fn spell_measures(self, spell: &Spell, power: i32) -> Vec<String> {
        let sides = spell.amount.at(power);
        let rolled = match spell.dice {
            0 => (sides + spell.bonus).to_string(),
            dice => say!(self, "measure-roll", least = dice + spell.bonus, most = dice * sides + spell.bonus),
        };
        let status = spell.inflicts.map(|it| it.status);
        let amount = match (spell.effect, spell.cloud, status) {
            (Effect::Harm, ..) | (_, Some(CloudKind::Freezing | CloudKind::Flame), _) => Some(match spell.element {
                Element::Physical => say!(self, "measure-damage", n = rolled),
                element => say!(self, "measure-element", n = rolled, element = self.of("element", element.name())),
            }),
            (Effect::Halve, ..) => Some(say!(self, "measure-at-most", n = sides)),
            (Effect::Heal | Effect::HealOther, ..) => Some(say!(self, "measure-heals", n = rolled)),
            (_, Some(CloudKind::Healing), _) => {
                Some(say!(self, "measure-mist", n = sides, you = self.content.employer.mist_heals_employer))
            }
            (.., Some(Status::IceArmour | Status::Stoneskin)) => Some(format!("{} +{sides}", self.of("figure", "ac"))),
            (.., Some(Status::Repel | Status::Deflect)) => Some(say!(self, "measure-repels", n = sides)),
            (.., Some(Status::Regenerating)) => Some(say!(self, "measure-mends", n = sides)),
            (.., Some(Status::Might)) => Some(say!(self, "measure-more", n = self.content.combat.might)),
            _ => None,
        };
        let inflicts = spell.inflicts.map(|it| match spell.effect {
            Effect::Harm => say!(self, "measure-status", status = self.status(it.status), n = it.turns),
            _ => say!(self, "measure-turns", n = it.turns),
        });
        let lasts = (spell.turns > 0 && !spell.wave).then(|| say!(self, "measure-turns", n = spell.turns));
        let poison = (spell.poison > 0).then(|| say!(self, "status-poison", n = spell.poison));
        let aimed = (spell.is_hostile() || spell.cloud.is_some()) && spell.shape != Shape::Burst;
        let range = aimed.then(|| say!(self, "measure-range", n = spell.range));
        [amount, poison, inflicts, lasts, range].into_iter().flatten().collect()
    }

    fn measures(self, parts: Vec<String>) -> Option<String> {
        (!parts.is_empty()).then(|| capital(&self.list(parts)))
    }

    pub fn measure_spell(self, spell: &Spell, power: i32) -> Option<String> {
        self.measures(self.spell_measures(spell, power))
    }

    /// `None` for gear, and for a supply whose description says it all.
    pub fn measure_item(self, kind: ItemId, power: i32) -> Option<String> {
        let (row, rules) = (&self.content[kind], &self.content.employer);
        let mut parts =
            row.spell.as_ref().map(|it| self.spell_measures(&self.content[it.id], power)).unwrap_or_default();
        parts.extend(match (row.class, row.special) {
            (Class::Flask, _) => Some(say!(self, "measure-refills", n = rules.flask_kills)),
            (Class::Pipe, _) => Some(format!("{} MP", rules.recall_mp)),
            (_, Some(Special::Recharge)) => Some(format!("+{}", say!(self, "item-charges", n = rules.recharge))),
            _ => None,
        });
        self.measures(parts)
    }

    pub fn measure_trick(self, rules: &TrickRules) -> Option<String> {
        let more = (rules.damage > 0).then(|| say!(self, "measure-more", n = rules.damage));
        let lasts = (rules.turns > 0).then(|| say!(self, "measure-turns", n = rules.turns));
        self.measures(more.into_iter().chain(lasts).collect())
    }
}
