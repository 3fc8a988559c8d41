//! What each supply can be used on.

use super::Scene;
use crate::content::{Class, Effect, ItemKind, Shape, Slot, Special, Status};
use crate::grid::Pos;
use crate::rays::{Ray, SIGHT};
use crate::run::{Actor, Item, Side, Uid};
use crate::{Confirm, Refusal, Target, Wants};

/// How far a wand of digging reaches.
const DIG_RANGE: i32 = SIGHT - 1;

impl<'a> Scene<'a> {
    /// `None` for what is worn rather than used.
    pub fn wants(&self, row: &ItemKind) -> Option<Wants> {
        if let Some(special) = row.special {
            return Some(match special {
                Special::Blink => Wants::Tile { range: SIGHT },
                Special::Dig => Wants::Tile { range: DIG_RANGE },
                Special::Teleport | Special::Mapping => Wants::Nothing,
                Special::EnchantWeapon | Special::EnchantArmour | Special::Recharge => Wants::Item,
            });
        }
        let Some(spell) = row.spell.as_ref().map(|spell| &self.content[spell.id]) else {
            return (row.class == Class::Pipe).then_some(Wants::Nothing);
        };
        let range = if row.class == Class::Potion { self.content.employer.throw_range } else { spell.range };
        Some(match spell.effect {
            _ if spell.shape == Shape::Burst => Wants::Nothing,
            _ if spell.is_hostile() => Wants::Foe { range },
            Effect::Cloud => Wants::Tile { range },
            Effect::Buff | Effect::BuffOther | Effect::Heal | Effect::HealOther | Effect::Cure => {
                Wants::Friend { range }
            }
            _ => Wants::Nothing,
        })
    }

    /// Every item of the party on this floor, with who has it. The pack counts as the employer's.
    pub fn belongings(&self) -> impl Iterator<Item = (&'a Actor, &'a Item)> + use<'a> {
        let you = self.you();
        let worn = self.hired().chain([you]).flat_map(|member| member.gear.iter().map(move |item| (member, item)));
        worn.chain(self.run.employer.pack.iter().map(move |item| (you, item)))
    }

    pub fn belonging(&self, uid: Uid) -> Option<&'a Item> {
        self.belongings().map(|(_, item)| item).find(|item| item.uid == uid)
    }

    /// Whether a scroll of `special` would better `item`.
    pub fn betters(&self, special: Special, item: &Item) -> bool {
        let class = self.content[item.kind].class;
        let can_rise = item.plus < self.content.economy.top_plus;
        match special {
            Special::EnchantWeapon => can_rise && matches!(class.slot(), Some(Slot::Weapon | Slot::Launcher)),
            Special::EnchantArmour => can_rise && matches!(class, Class::Armour | Class::Shield),
            Special::Recharge => class == Class::Wand,
            _ => false,
        }
    }

    /// The tiles that `row` would touch if aimed at `aim`.
    pub fn item_area(&self, row: &ItemKind, aim: Pos) -> Vec<Pos> {
        let you = self.you();
        match (&row.spell, row.special) {
            (Some(spell), _) => self.area(you, &self.content[spell.id], aim),
            (_, Some(Special::Dig)) => {
                let ray = Ray::straight(you.pos, aim);
                (1..=DIG_RANGE).map(|step| ray.at(step)).take_while(|place| place.is_inside()).collect()
            }
            _ => vec![aim],
        }
    }

    pub fn check_use(&self, item: &Item, target: Target, confirmed: bool) -> Result<(), Refusal> {
        let (row, you) = (&self.content[item.kind], self.you());
        let wants = self.wants(row).ok_or(Refusal::Unusable)?;
        if matches!(row.class, Class::Wand | Class::Flask) && item.charges <= 0 {
            return Err(Refusal::NoCharges);
        }
        if row.special == Some(Special::Teleport) && self.run.orb_lifted.is_some() {
            return Err(Refusal::OrbForbids);
        }
        if row.class == Class::Pipe {
            self.run.mercenaries().next().ok_or(Refusal::NoMercenary)?;
            self.have_mp(self.content.employer.recall_mp)?;
        }
        let (range, aim) = match (wants, target) {
            (Wants::Nothing | Wants::Friend { .. }, Target::None) => return Ok(()),
            (Wants::Tile { .. }, Target::None) if row.special.is_none() => return Ok(()),
            (Wants::Item, Target::Item(uid)) => {
                let bettered =
                    row.special.zip(self.belonging(uid)).is_some_and(|(special, it)| self.betters(special, it));
                return if bettered { Ok(()) } else { Err(Refusal::NoTarget) };
            }
            (Wants::Friend { range } | Wants::Foe { range } | Wants::Tile { range }, Target::Tile(aim)) => (range, aim),
            _ => return Err(Refusal::NoTarget),
        };
        let in_sight = self.run.floor.visible.has(aim) || row.special == Some(Special::Dig);
        if !aim.is_on_map() || aim.distance(you.pos) > range || !in_sight {
            return Err(Refusal::OutOfRange);
        }
        let there = self.actor_at(aim).filter(|actor| self.is_shown(actor));
        let is_friend = there.is_some_and(|actor| actor.side == Side::Party);
        let spell = row.spell.as_ref().map(|spell| &self.content[spell.id]);
        let fits = match (wants, row.special) {
            (Wants::Friend { .. }, _) => is_friend,
            (_, Some(Special::Blink)) => there.is_none() && self.can_be_put(you, aim) && !you.has(Status::Confused),
            (_, Some(_)) => aim != you.pos,
            (Wants::Foe { .. }, _) if is_friend && spell.is_some_and(|spell| spell.shape != Shape::Blast) => false,
            _ => there.is_some() || !self.tile(aim).is_opaque(),
        };
        if !fits {
            return Err(Refusal::NoTarget);
        }
        let Some(spell) = spell.filter(|spell| spell.is_hostile() && !confirmed) else { return Ok(()) };
        let mut caught = self.area(you, spell, aim).into_iter().filter_map(|place| self.actor_at(place));
        let victim = caught.find(|actor| actor.side == Side::Party && self.catches(you, spell, actor));
        victim.map_or(Ok(()), |victim| Err(Refusal::Confirm(Confirm::Harms(self.who(victim)))))
    }

    pub fn have_mp(&self, mp: i32) -> Result<(), Refusal> {
        if self.run.employer.mp >= mp { Ok(()) } else { Err(Refusal::NoMp(mp)) }
    }
}
