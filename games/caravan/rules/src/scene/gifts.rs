//! Who takes which gift, and what it would change.

use super::Scene;
use crate::content::{Class, Content, ItemId, KindId, Ref, Slot};
use crate::run::{Actor, Item};
use crate::{Limit, Preview, Refusal, Sheet};

impl Content {
    /// Whether a mercenary of this form uses such an item.
    pub fn accepts(&self, form: KindId, item: ItemId) -> Result<(), Limit> {
        let (row, limits) = (&self[item], &self.mercenary(form).ok_or(Limit::NotGear)?.limits);
        let lists = |list: &[Ref<ItemId>]| list.iter().any(|listed| listed.id == item);
        let by_name = |list: &[Ref<ItemId>], none, other| match list {
            [] => Err(none),
            _ if lists(list) => Ok(()),
            _ => Err(other),
        };
        match row.class {
            class if !class.is_gift() => Err(Limit::NotGear),
            Class::Launcher => by_name(&limits.launchers, Limit::NoLaunchers, Limit::Launcher),
            Class::Shield => by_name(&limits.shields, Limit::NoShields, Limit::Shield),
            Class::Armour => match limits.armour_er {
                Some(most) if row.er > most => Err(Limit::Encumbrance { er: row.er, most }),
                _ => Ok(()),
            },
            _ if limits.staves && self.staff_list(form, item).is_some() => Ok(()),
            class if (1..=limits.melee_tier).contains(&row.tier) || limits.classes.contains(&class) => Ok(()),
            _ if lists(&limits.weapons) => Ok(()),
            Class::Staff => Err(if limits.staves { Limit::EmptyStaff } else { Limit::NoStaves }),
            _ if limits.staves => Err(Limit::OnlyStaves),
            _ if limits.melee_tier > 0 => Err(Limit::Tier { tier: row.tier, most: limits.melee_tier }),
            _ => Err(Limit::Weapon),
        }
    }

    /// The first form after `form` that uses such an item.
    pub fn lifted_by(&self, form: KindId, item: ItemId) -> Option<KindId> {
        let next = self.promotions(form);
        next.clone()
            .find(|&next| self.accepts(next, item).is_ok())
            .or_else(|| next.filter_map(|it| self.lifted_by(it, item)).next())
    }

    pub fn gift_fee(&self, form: KindId, item: &Item) -> i32 {
        self.party.gift_fee_a_rank * self[form].rank + item.value(self) / self.party.gift_value_over
    }
}

impl Actor {
    /// Puts a gift on, and gives back what it replaces. Handing a witch a staff is what brings her rank's list.
    pub(crate) fn take_gift(&mut self, content: &Content, item: Item) -> Option<Item> {
        let replaced = self.gear.wear(content, item);
        if content[item.kind].class.slot() == Some(Slot::Weapon) {
            self.learn(content);
            self.contract.iter_mut().for_each(|contract| contract.stale_staff = false);
        }
        self.refresh(content, None);
        replaced
    }
}

impl Scene<'_> {
    pub fn check_limits(&self, item: &Item, to: &Actor) -> Result<(), Refusal> {
        let refusal = |limit| Refusal::Gift { limit, lifted_by: self.content.lifted_by(to.kind, item.kind) };
        self.content.accepts(to.kind, item.kind).map_err(refusal)
    }

    /// What stands in the way of a gift that `to` would take.
    pub fn check_delivery(&self, item: &Item, to: &Actor) -> Result<(), Refusal> {
        let from = self.you().pos;
        let near = from.distance(to.pos) <= self.content.party.gift_range && self.ray(from, to.pos).is_some();
        if !near || self.actor(to.id).is_none() {
            return Err(Refusal::OutOfRange);
        }
        self.afford(self.content.gift_fee(to.kind, item))
    }

    pub fn preview_gift(&self, item: &Item, to: &Actor) -> Result<Preview, Refusal> {
        self.check_limits(item, to)?;
        let mut after = to.clone();
        let replaced = after.take_gift(self.content, *item);
        let (fee, obstacle) = (self.content.gift_fee(to.kind, item), self.check_delivery(item, to).err());
        Ok(Preview { fee, obstacle, ..self.preview(to, &after, replaced) })
    }

    pub fn preview_equip(&self, item: &Item) -> Option<Preview> {
        self.content[item.kind].class.slot()?;
        let mut after = self.you().clone();
        let replaced = after.gear.wear(self.content, *item);
        after.refresh(self.content, Some(&self.run.employer));
        Some(self.preview(self.you(), &after, replaced))
    }

    fn preview(&self, before: &Actor, after: &Actor, replaced: Option<Item>) -> Preview {
        let both_hands = after.gear[Slot::Weapon].is_some_and(|weapon| self.content[weapon.kind].two_handed);
        Preview {
            before: Sheet::of(self.content, before),
            after: Sheet::of(self.content, after),
            fee: 0,
            replaced,
            shield_idle: both_hands && after.gear[Slot::Shield].is_some(),
            obstacle: None,
        }
    }
}
