//! Monsters, uniques and mercenaries for hire.

use super::Maker;
use super::vaults::Spots;
use crate::content::*;
use crate::grid::{Mask, Pos};
use crate::rays::SIGHT;
use crate::run::{Actor, ActorId, Floor, Item, Plan, Side, Statuses, Uid};
use crate::sim::Dice;

impl Maker<'_> {
    /// An awake monster with its gear, and nowhere yet.
    pub fn monster(&mut self, kind: KindId) -> Actor {
        let content = self.content;
        let mut actor = Actor::new(content, ActorId(self.next_serial()), kind, Side::Foe, content[kind].hd);
        let choices = content[kind].monster.iter().flat_map(|row| &row.gear).map(|it| it.id);
        if choices.clone().next().is_some() {
            let in_slot = |slot| choices.clone().filter(move |&item| content[item].class.slot() == Some(slot));
            let gear: Vec<ItemId> = Slot::ALL.into_iter().filter_map(|slot| self.dice.among(in_slot(slot))).collect();
            let gear: Vec<Item> = gear.into_iter().map(|kind| self.item(kind)).collect();
            actor.outfit(content, gear);
        }
        actor
    }

    /// Gives a recruit its id, its name, and ids for its gear.
    pub fn christen(&mut self, mut actor: Actor) -> Actor {
        actor.id = ActorId(self.next_serial());
        actor.gear.iter_mut().for_each(|item| item.uid = Uid(self.next_serial()));
        let names = self.content[actor.kind].line.map_or(1, |line| self.content.line(line).names);
        actor.contract.iter_mut().for_each(|contract| contract.name = self.dice.below(names.into()) as u8);
        actor
    }

    pub fn recruit(&mut self, line: Line, hd: i32, plus: i32) -> Actor {
        let content = self.content;
        let hd = hd.max(content[content.line(line).first.id].hd);
        let mut actor = Actor::recruit(content, line, hd, self.dice.among(content.starting_staves(line)));
        actor.gear.iter_mut().for_each(|item| item.plus += plus);
        actor.outfit(content, []);
        self.christen(actor)
    }

    pub fn offers(&mut self) -> Vec<Actor> {
        let (economy, mut lines) = (&self.content.economy, Line::ALL.to_vec());
        while lines.len() > economy.offers as usize {
            lines.remove(self.dice.below(lines.len() as u32) as usize);
        }
        lines.into_iter().map(|line| self.recruit(line, self.depth + economy.hire_hd, 0)).collect()
    }

    /// A kind for this floor. While the `drawn` average more hit dice than the floor should, a weaker one.
    fn draw_kind(&mut self, drawn: &[i32], wanted: impl Fn(&Kind) -> bool) -> Option<KindId> {
        let (content, depth, rules) = (self.content, self.depth, &self.content.dungeon);
        let mean = content.floor(depth).mean_hd;
        let surplus = drawn.iter().map(|hd| hd * 10 - mean).sum::<i32>();
        let weight = |kind: &Kind| match &kind.monster {
            Some(row) if kind.family == Family::Monster && row.hd <= depth + rules.hd_above_depth && wanted(kind) => {
                let [first, last] = row.floors;
                let straggles = depth > last && depth - last <= rules.straggle_floors;
                row.weight * if (first..=last).contains(&depth) { 100 } else { rules.stragglers * i32::from(straggles) }
            }
            _ => 0,
        };
        let levels = |kind: &Kind| surplus.abs() < 10 || (kind.hd * 10 < mean) == (surplus > 0);
        let levelling = content.kinds.iter().map(|kind| if levels(kind) { weight(kind) as f32 } else { 0.0 });
        let index = self
            .dice
            .weighted(levelling)
            .or_else(|| self.dice.weighted(content.kinds.iter().map(|it| weight(it) as f32)));
        index.map(KindId::new)
    }

    fn settle(&mut self, floor: &mut Floor, kind: KindId, place: Pos, asleep: bool) {
        let mut actor = self.monster(kind);
        actor.pos = place;
        if actor.is(Trait::Mimics) {
            actor.disguise = self.draw(|_, row| row.class.is_gift());
        } else if asleep && !actor.is(Trait::Toll) {
            actor.statuses.add(Status::Asleep, Statuses::LASTING, 0);
        }
        if actor.is(Trait::Unique) && !floor.actors.iter().any(|twin| twin.kind == kind) {
            let prize = self.draw(|_, row| row.rare).map(|kind| self.enchanted(kind));
            actor.mind.carried.extend(prize);
        }
        floor.add(actor);
    }

    /// Puts `count` of a kind together, somewhere in `open`. Gives how many found room.
    fn settle_group(&mut self, floor: &mut Floor, kind: KindId, count: i32, open: &Mask, at: Option<Pos>) -> i32 {
        let (map, traits) = (&floor.map, self.content[kind].traits);
        let dry = map.safe() & !map.doors & !map.water & *open & !floor.occupied;
        let wet =
            map.water & *open & !floor.occupied & if traits.has(Trait::WaterOnly) { Mask::FULL } else { map.walkable };
        let ground = if traits.has(Trait::WaterOnly) || (traits.is_aquatic() && !wet.is_empty()) { wet } else { dry };
        let Some(first) = at.or_else(|| self.dice.among(ground.iter())) else { return 0 };
        let asleep = self.dice.percent(self.content.dungeon.asleep);
        let near = (Mask::of(first).grown() & ground).grown() & ground & !Mask::of(first);
        let mut places: Vec<Pos> = near.iter().collect();
        places.sort_by_key(|place| place.gap(first));
        let places: Vec<Pos> = [first].into_iter().chain(places).take(count as usize).collect();
        places.iter().for_each(|&place| self.settle(floor, kind, place, asleep));
        places.len() as i32
    }

    pub(super) fn people(&mut self, floor: &mut Floor, spots: &Spots, safe: &Mask, plan: &Plan) {
        let (content, depth, rules) = (self.content, self.depth, self.content.floor(self.depth));
        let reserved: Mask =
            spots.monsters.iter().map(|&(place, _)| place).chain(floor.down).chain(spots.unique).collect();
        let open = !Mask::around(floor.up, SIGHT)
            & !*safe
            & !reserved
            & !floor.loot.iter().map(|loot| loot.pos).collect::<Mask>();
        let roaming = plan.uniques.iter().filter(|&&(floor, _)| floor == depth).map(|&(_, kind)| (kind, None));
        for (kind, at) in rules.unique.iter().map(|unique| (unique.id, spots.unique)).chain(roaming) {
            let traits = content[kind].traits;
            let opens_coffins = content[kind].spells.iter().any(|it| content[it.id.id].effect == Effect::OpenCoffins);
            let coffins: Mask =
                Pos::all().filter(|&place| opens_coffins && floor.tile(place) == Tile::Coffin).collect();
            let haunt =
                Some(coffins.grown() & open & floor.map.safe()).filter(|haunt| !haunt.is_empty()).unwrap_or(open);
            let at = at.or(floor.down.filter(|_| traits.has(Trait::Toll))).filter(|&place| !floor.occupied.has(place));
            self.settle_group(floor, kind, 1 + i32::from(traits.has(Trait::Twin)), &haunt, at);
        }

        let mut drawn = Vec::new();
        let on_land = |kind: &Kind| !kind.traits.has(Trait::WaterOnly);
        for &(place, kind) in spots.monsters.iter().take(rules.monsters as usize) {
            let Some(kind) = kind.or_else(|| self.draw_kind(&drawn, on_land)) else { continue };
            self.settle(floor, kind, place, true);
            drawn.push(content[kind].hd);
        }
        let mut coffins: Vec<Pos> =
            Pos::all().filter(|&place| floor.tile(place) == Tile::Coffin && open.has(place)).collect();
        let is_corpse = |kind: &Kind| kind.traits.has(Trait::Undead) && !kind.traits.has(Trait::Flies);
        for _ in 0..content.dungeon.filled_coffins.min(coffins.len() as i32).min(rules.monsters - drawn.len() as i32) {
            let Some(kind) = self.draw_kind(&drawn, is_corpse) else { break };
            floor.buried.push((coffins.swap_remove(self.dice.below(coffins.len() as u32) as usize), kind));
            drawn.push(content[kind].hd);
        }
        let has_water = (floor.map.water & open).count() > 40;
        for _ in 0..rules.monsters * 4 {
            let left = rules.monsters - drawn.len() as i32;
            let fits = |kind: &Kind| {
                (has_water || on_land(kind)) && (left >= content.bestiary.pack_least || !kind.traits.has(Trait::Pack))
            };
            let Some(kind) = (left > 0).then(|| self.draw_kind(&drawn, fits)).flatten() else { break };
            let pack = self.dice.range(content.bestiary.pack_least, content.bestiary.pack_most);
            let count = if content[kind].traits.has(Trait::Pack) { pack.min(left) } else { 1 };
            drawn.extend((0..self.settle_group(floor, kind, count, &open, None)).map(|_| content[kind].hd));
        }
    }
}
