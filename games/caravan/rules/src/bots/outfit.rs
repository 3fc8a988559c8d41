//! Who should have which piece of gear, judged by the preview.

use super::{Memory, Plan};
use crate::content::{Class, CloudKind, Slot, Special, Spell, Status};
use crate::run::{Actor, Item};
use crate::{Command, Preview, Sheet, Target};

/// The least gain, in per cent, that is worth a turn and a fee.
const WORTHWHILE: f32 = 3.0;
/// How much a gain of the employer's counts against a mercenary's.
const EMPLOYER: f32 = 0.5;

impl<'a> Plan<'a> {
    /// How many times longer than a naked, still target one lasts against the next floor's monsters.
    fn toughness(&self, sheet: &Sheet) -> f32 {
        let (content, hd) = (self.sight.content, self.sight.depth() + 1);
        let rules = &content.combat;
        let hits = (rules.hit_base + rules.hit_per_point * (hd - sheet.ev)).clamp(rules.hit_least, rules.hit_most);
        let blow = content.bestiary.attack.at(hd).max(1) as f32;
        let through = blow / (blow + 1.5 * sheet.ac as f32);
        10_000.0 / (hits.max(1) * (100 - sheet.block).max(5)) as f32 / through
    }

    /// Damage a turn times the turns that it lasts.
    pub fn might(&self, sheet: &Sheet) -> f32 {
        let lesser = sheet.melee.min(sheet.shot);
        (sheet.damage() as f32 + 0.3 * lesser as f32 + 1.0) * self.toughness(sheet) * sheet.max_hp as f32
    }

    fn gift_gain(&self, preview: &Preview) -> f32 {
        100.0 * (self.might(&preview.after) / self.might(&preview.before) - 1.0)
    }

    /// The employer wants to stay alive first, and to attack from behind its mercenaries.
    fn own_gain(&self, item: &Item) -> Option<f32> {
        let (content, preview) = (self.sight.content, self.sight.preview_equip(item)?);
        let class = content[item.kind].class;
        if class == Class::Ring && preview.replaced.is_none() {
            return Some(WORTHWHILE * 2.0 / EMPLOYER);
        }
        let reach = |held: Option<&Item>| held.is_some_and(|it| content[it.kind].class == Class::Polearm);
        let worth = |sheet: &Sheet, reaches: bool| {
            let attack = sheet.melee as f32 * if reaches { 0.9 } else { 0.6 } + sheet.shot as f32;
            (attack + 30.0) * self.toughness(sheet)
        };
        let held = self.you.gear[Slot::Weapon].as_ref();
        let wielded = if class.slot() == Some(Slot::Weapon) { Some(item) } else { held };
        Some(100.0 * (worth(&preview.after, reach(wielded)) / worth(&preview.before, reach(held)) - 1.0))
    }

    /// Who would gain the most from `item`, and how much in per cent of one mercenary.
    pub fn best_wearer(&self, item: &Item) -> Option<(&'a Actor, f32)> {
        self.sight.content[item.kind].class.slot()?;
        let allies = self.allies.iter().filter(|_| self.habits.gifts);
        let gifts = allies.filter_map(|&ally| Some((ally, self.gift_gain(&self.sight.preview_gift(item, ally).ok()?))));
        let own = self.own_gain(item).map(|gain| (self.you, gain * EMPLOYER));
        own.into_iter().chain(gifts).filter(|&(_, gain)| gain >= WORTHWHILE).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// What one more plus on something that is worn would gain, in per cent of one mercenary.
    pub fn plus_gain(&self, wearer: &Actor, item: &Item) -> f32 {
        // Two pluses, halved, as one may be lost in rounding.
        let bettered = Item { plus: item.plus + 2, ..*item };
        let gain = match wearer.is_employer() {
            _ if wearer.gear.iter().all(|worn| worn.uid != item.uid) => None,
            true => self.own_gain(&bettered).map(|gain| gain * EMPLOYER),
            false => self.sight.preview_gift(&bettered, wearer).ok().map(|preview| self.gift_gain(&preview)),
        };
        gain.unwrap_or(0.0) / 2.0
    }

    /// Hands out, puts on, reads and throws away, until there is nothing left to do.
    pub fn tidy(&self, memory: &mut Memory) -> Option<Command> {
        let employer = self.sight.employer();
        let contents =
            employer.pack.iter().fold(0, |sum: i32, it| sum.wrapping_add(it.uid.0 as i32 + it.count + it.charges));
        let party = self.allies.iter().map(|ally| ally.hd + 100).sum();
        let belongings = [contents, party, employer.gold / 25, self.sight.depth()];
        if memory.tidied == Some(belongings) {
            return None;
        }
        let command = employer.pack.iter().find_map(|item| self.hand_out(item, memory).or_else(|| self.read(item)));
        let command = command.or_else(|| self.lighten());
        memory.tidied = command.is_none().then_some(belongings);
        command
    }

    fn hand_out(&self, item: &Item, memory: &Memory) -> Option<Command> {
        let (wearer, _) = self.best_wearer(item)?;
        if wearer.is_employer() {
            return self.first([Command::Equip(item.uid)]);
        }
        let is_affordable = self.sight.content.gift_fee(wearer.kind, item) <= self.sight.employer().gold;
        let awaits = is_affordable && !memory.is_stalled() && self.foes.is_empty();
        self.first([Command::Gift { item: item.uid, to: wearer.id }]).or(awaits.then_some(Command::Wait))
    }

    fn read(&self, scroll: &Item) -> Option<Command> {
        let special = self.sight.content[scroll.kind].special?;
        let mut targets = self.sight.item_targets(scroll).into_iter();
        let (_, target) = match special {
            Special::Recharge => targets.find(|(_, wand)| self.heals(wand))?,
            _ => {
                let gains = targets.map(|(wearer, item)| (self.plus_gain(wearer, item), item));
                gains.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| (self.you, item))?
            }
        };
        self.use_special(special, Target::Item(target.uid))
    }

    /// Whether it would rather have the gold or the room.
    pub fn is_spare(&self, item: &Item) -> bool {
        let row = &self.sight.content[item.kind];
        let spell = row.spell.as_ref().map(|spell| &self.sight.content[spell.id]);
        match row.class {
            Class::Pipe | Class::Flask => false,
            class if class.slot().is_some() => self.best_wearer(item).is_none(),
            _ if !self.habits.manages => true,
            Class::Wand if item.charges == 0 => {
                self.sight.employer().pack.iter().any(|it| it.charges > 0 && self.heals(it)) || !self.heals(item)
            }
            _ => matches!(row.special, Some(Special::Dig | Special::Mapping)) || spell.is_some_and(Self::is_idle),
        }
    }

    /// The supplies that it has no use for.
    fn is_idle(spell: &Spell) -> bool {
        spell.cloud == Some(CloudKind::Fog) || spell.inflicts.is_some_and(|it| it.status == Status::Resistant)
    }

    pub fn free_slots(&self) -> i32 {
        self.sight.content.employer.pack_size - self.sight.employer().pack.len() as i32
    }

    fn lighten(&self) -> Option<Command> {
        let spare = self.sight.employer().pack.iter().filter(|item| self.free_slots() < 2 && self.is_spare(item));
        self.first(spare.min_by_key(|item| self.sight.sale_price(item)).map(|item| Command::Drop(item.uid)))
    }
}
