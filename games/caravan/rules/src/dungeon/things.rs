//! Items, gold and traps, on floors and in shops.

use super::Maker;
use super::joins::clearings;
use super::vaults::Spots;
use crate::Sheet;
use crate::content::*;
use crate::grid::{Mask, Pos};
use crate::run::{Actor, Floor, Item, Loot, Plan, Thing, Uid};
use crate::sim::Dice;

/// Gold lies in so many heaps, or in as many as the vaults have places for.
const HEAPS: usize = 5;

impl Maker<'_> {
    pub(super) fn next_serial(&mut self) -> u32 {
        *self.serial += 1;
        *self.serial
    }

    pub fn item(&mut self, kind: ItemId) -> Item {
        Item { uid: Uid(self.next_serial()), ..Item::plain(self.content, kind) }
    }

    pub(super) fn draw(&mut self, wanted: impl Fn(ItemId, &ItemKind) -> bool) -> Option<ItemId> {
        let content = self.content;
        let weight = |id: ItemId| {
            if !content[id].artefact && wanted(id, &content[id]) { content[id].weight as f32 } else { 0.0 }
        };
        let weights: Vec<f32> = content.ids().map(weight).collect();
        self.dice.weighted(weights.into_iter()).map(ItemId::new)
    }

    fn supply(&mut self) -> Option<Item> {
        self.draw(|_, row| !row.class.is_gift()).map(|kind| self.item(kind))
    }

    /// A piece of gear for this depth, which `form` can use if one is given.
    fn gear(&mut self, form: Option<KindId>) -> Option<Item> {
        let content = self.content;
        let is_deep = self.depth >= content.economy.rare_from;
        let fits = |id| form.is_none_or(|form| content.accepts(form, id).is_ok());
        self.draw(|id, row| row.class.is_gift() && (is_deep || !row.rare) && fits(id)).map(|kind| self.enchanted(kind))
    }

    pub(super) fn enchanted(&mut self, kind: ItemId) -> Item {
        let (economy, class) = (&self.content.economy, self.content[kind].class);
        let mut item = self.item(kind);
        item.plus = self.dice.range(0, self.depth * economy.plus_a_floor / 100).min(economy.top_plus);
        if item.ego.is_none()
            && class != Class::Staff
            && self.depth >= economy.ego_from
            && self.dice.percent(economy.ego_chance)
        {
            let is_weapon = !matches!(class, Class::Armour | Class::Shield);
            item.ego = self.dice.among(Ego::ALL.into_iter().filter(|ego| ego.is_for_weapons() == is_weapon));
        }
        item
    }

    /// The dearer of two pieces that `form` can use.
    fn fitting_gear(&mut self, form: KindId) -> Option<Item> {
        [self.gear(Some(form)), self.gear(Some(form))].into_iter().flatten().max_by_key(|item| item.value(self.content))
    }

    /// Something better than a new hire's kit in attack or defence, and worse in neither. A staff never counts, as
    /// which one is better depends on the one that she has.
    fn upgrade(&mut self, line: Line) -> Option<Item> {
        let content = self.content;
        let recruit = Actor::recruit(content, line, content[content.line(line).first.id].hd, None);
        let figures = |actor: &Actor| {
            let sheet = Sheet::of(content, actor);
            [sheet.damage(), sheet.ac + sheet.ev, sheet.block]
        };
        let before = figures(&recruit);
        (0..40).find_map(|attempt| {
            let mut item = self.gear(Some(recruit.kind)).filter(|item| content[item.kind].class != Class::Staff)?;
            item.plus = (item.plus + attempt / 6).min(content.economy.top_plus);
            let mut dressed = recruit.clone();
            dressed.take_gift(content, item);
            let after = figures(&dressed);
            (after != before && after.iter().zip(before).all(|(after, before)| *after >= before)).then_some(item)
        })
    }

    pub fn stock(&mut self, party: &[KindId]) -> Vec<Item> {
        let economy = &self.content.economy;
        let mut stock: Vec<Item> = economy.staples.iter().map(|staple| self.item(staple.id)).collect();
        for &form in party.iter().cycle().take(economy.shop_fitting as usize) {
            stock.extend(self.fitting_gear(form));
        }
        for nth in stock.len() as i32..economy.shop_items {
            stock.extend(if nth % 3 == 0 { self.gear(None) } else { self.supply() });
        }
        stock.sort_by_key(|item| (item.kind, item.plus));
        stock
    }

    pub(super) fn scatter_loot(
        &mut self,
        floor: &mut Floor,
        spots: &Spots,
        safe: &Mask,
        line: Line,
        plan: &Plan,
        orb: Option<Pos>,
    ) {
        let (content, depth, rules) = (self.content, self.depth, self.content.floor(self.depth));
        let form = content.form_for(line, depth + content.economy.hire_hd + 1);
        let first = (rules.gear > 0).then(|| if depth == 1 { self.upgrade(line) } else { self.fitting_gear(form) });
        let mut gear: Vec<Item> = first.flatten().into_iter().collect();
        gear.extend((1..rules.gear).filter_map(|_| self.gear(None)).collect::<Vec<_>>());
        for item in gear.iter_mut().take(spots.gear.len()) {
            item.plus = (item.plus + content.dungeon.vault_plus).min(content.economy.top_plus);
        }
        let artefacts = plan.artefacts.iter().filter(|&&(floor, _)| floor == depth);
        gear.extend(artefacts.map(|&(_, kind)| self.item(kind)).collect::<Vec<_>>());
        let supplies: Vec<Item> = (0..rules.supplies).filter_map(|_| self.supply()).collect();
        let weights: Vec<i32> = (0..HEAPS.max(spots.gold.len()))
            .map(|nth| self.dice.range(2, 5) * if nth < spots.gold.len() { 2 } else { 1 })
            .collect();
        let mut heaps: Vec<i32> =
            weights.iter().map(|weight| rules.gold * weight / weights.iter().sum::<i32>()).collect();
        heaps[0] += rules.gold - heaps.iter().sum::<i32>();

        let reserved = [&spots.gold, &spots.gear, &spots.supplies].into_iter().flatten().copied().collect::<Mask>();
        let plain = (floor.map.safe() & !*safe & !reserved).iter().filter(|&place| floor.tile(place) == Tile::Floor);
        let mut plain: Vec<Pos> = plain.collect();
        let things = [
            (gear.into_iter().map(Thing::Item).collect::<Vec<_>>(), &spots.gear),
            (supplies.into_iter().map(Thing::Item).collect(), &spots.supplies),
            (heaps.into_iter().filter(|&gold| gold > 0).map(Thing::Gold).collect(), &spots.gold),
        ];
        let lay = |pos, thing| Loot { pos, thing, seen: false, discarded: false, stolen: false };
        for (things, spots) in things {
            for (nth, thing) in things.into_iter().enumerate() {
                let anywhere =
                    || (!plain.is_empty()).then(|| plain.swap_remove(self.dice.below(plain.len() as u32) as usize));
                floor.loot.push(lay(spots.get(nth).copied().or_else(anywhere).unwrap_or(floor.up), thing));
            }
        }
        floor.loot.extend(orb.map(|place| lay(place, Thing::Orb)));
    }

    pub(super) fn lay_traps(&mut self, floor: &mut Floor, shunned: &Mask) {
        let is_deepest = self.depth == self.content.deepest();
        let traps = Tile::ALL.into_iter().filter(move |&tile| tile.is_trap() && !(is_deepest && tile == Tile::Shaft));
        let stairs = Mask::from_iter(floor.down.into_iter().chain([floor.up])).grown();
        for _ in 0..self.content.floor(self.depth).traps {
            let spot = self.dice.among((clearings(&floor.map) & !*shunned & !stairs).iter());
            spot.zip(self.dice.among(traps.clone())).into_iter().for_each(|(spot, trap)| floor.map.set(spot, trap));
        }
    }
}
