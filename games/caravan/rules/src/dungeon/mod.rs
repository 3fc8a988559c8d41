//! Making floors. Each has dice of its own, so it is the same whenever and however it is reached.

mod caves;
mod halls;
mod joins;
mod people;
mod rooms;
mod things;
mod vaults;

use madang_core::Rng;

use crate::content::*;
use crate::grid::{Mask, Pos, pos};
use crate::run::{Floor, Map, Plan, Shop};
use crate::sim::Dice;

/// Makes what a floor of some depth holds.
pub(crate) struct Maker<'a> {
    pub content: &'a Content,
    pub depth: i32,
    pub dice: Rng,
    /// The last id given to an actor or an item.
    pub serial: &'a mut u32,
}

/// A rectangle of tiles, both corners included.
#[derive(Clone, Copy, Debug)]
struct Rect {
    least: Pos,
    most: Pos,
}

impl Rect {
    fn sized(least: Pos, width: i32, height: i32) -> Self {
        Self { least, most: least + pos(width - 1, height - 1) }
    }

    fn width(self) -> i32 {
        self.most.x - self.least.x + 1
    }

    fn height(self) -> i32 {
        self.most.y - self.least.y + 1
    }

    fn centre(self) -> Pos {
        pos((self.least.x + self.most.x) / 2, (self.least.y + self.most.y) / 2)
    }

    fn grown(self, by: i32) -> Self {
        Self { least: self.least - pos(by, by), most: self.most + pos(by, by) }
    }

    fn mask(self) -> Mask {
        Mask::rect(self.least, self.most)
    }

    fn touches(self, mask: &Mask) -> bool {
        !(self.mask() & *mask).is_empty()
    }
}

fn fill(map: &mut Map, area: Mask, tile: Tile) {
    area.iter().for_each(|place| map.set(place, tile));
}

/// Decides what a run holds only once: roaming uniques, artefacts, and which vault lies where.
pub(crate) fn plan(content: &Content, seed: u64, line: Line) -> Plan {
    let (mut dice, mut plan, rules) = (Rng::stream(seed, "plan"), Plan::default(), &content.dungeon);
    let depths = 1..=content.deepest();
    let row = |kind: KindId| content[kind].monster.as_ref().filter(|_| content[kind].family == Family::Unique);
    for _ in 0..rules.roaming_uniques {
        let is_free = |kind: KindId| !plan.uniques.iter().any(|&(_, taken)| taken == kind);
        let weight = |kind: KindId| row(kind).filter(|_| is_free(kind)).map_or(0.0, |row| row.weight as f32);
        let Some(kind) = dice.weighted(content.ids().map(weight)).map(KindId::new) else { break };
        let [first, last] = row(kind).map_or([0; 2], |row| row.floors);
        plan.uniques.push((dice.range(first, last), kind));
    }

    let mut artefacts: Vec<ItemId> = content.ids().filter(|&item: &ItemId| content[item].artefact).collect();
    let is_witch = content.starting_staves(line).next().is_some();
    let marked: Vec<i32> = depths.clone().filter(|&depth| is_witch && content.floor(depth).artefact).collect();
    for depth in if marked.is_empty() { vec![dice.range(1, content.deepest())] } else { marked } {
        if !artefacts.is_empty() {
            plan.artefacts.push((depth, artefacts.remove(dice.range(0, artefacts.len() as i32 - 1) as usize)));
        }
    }

    let suits = |vault: VaultId, depth: i32| (content[vault].floors[0]..=content[vault].floors[1]).contains(&depth);
    let of_kind = |kind| content.ids().filter(move |&vault: &VaultId| content[vault].kind == kind);
    let cage = dice.among(of_kind(VaultKind::Cage)).filter(|_| dice.percent(rules.cage));
    let cage = cage.and_then(|cage| Some((dice.among(depths.clone().filter(|&depth| suits(cage, depth)))?, cage)));
    for depth in depths {
        let needed = [(VaultKind::Orb, depth == content.deepest()), (VaultKind::Shop, content.floor(depth).shop)];
        for (kind, _) in needed.into_iter().filter(|&(_, needed)| needed) {
            plan.vaults
                .extend(dice.among(of_kind(kind).filter(|&vault| suits(vault, depth))).map(|vault| (depth, vault)));
        }
        let caged = cage.filter(|&(floor, _)| floor == depth);
        plan.vaults.extend(caged);
        for _ in i32::from(caged.is_some())..1 + i32::from(dice.percent(rules.second_vault)) {
            let fitting = content.ids().filter(|&it: &VaultId| content[it].kind < VaultKind::Cage && suits(it, depth));
            let uses = |vault: VaultId| plan.vaults.iter().filter(|&&(_, used)| used == vault).count();
            let least = fitting.clone().map(uses).min();
            let chosen = dice.among(fitting.filter(|&vault| Some(uses(vault)) == least));
            plan.vaults.extend(chosen.map(|vault| (depth, vault)));
        }
    }
    plan
}

pub(crate) fn floor(content: &Content, seed: u64, line: Line, plan: &Plan, depth: i32, serial: &mut u32) -> Floor {
    let mut maker = Maker { content, depth, dice: Rng::stream(seed, &format!("floor {depth}")), serial };
    let (theme, dice) = (content.floor(depth).theme, &mut maker.dice);
    let planned = plan.vaults.iter().filter(|&&(floor, _)| floor == depth).map(|&(_, vault)| vault);
    let placed = vaults::place(content, planned, dice);
    let fixed = placed.iter().fold(Mask::EMPTY, |all, it| all | Mask::rect(it.least, it.most));
    let mut map = match theme {
        Theme::TollRoad => rooms::toll_road(&fixed, dice),
        Theme::DrownedMarket => caves::drowned_market(dice),
        Theme::Crypt => halls::crypt(&fixed, dice),
        Theme::Treasury => rooms::treasury(dice),
    };
    let spots = vaults::stamp(content, &placed, &mut map, dice);
    joins::connect(&mut map, &fixed);
    if theme == Theme::DrownedMarket {
        caves::level_water(&mut map, &fixed, content.dungeon.water, dice);
    }

    let find = |map: &Map, tile| fixed.iter().find(|&place| map.tile(place) == tile);
    let orb = find(&map, Tile::Pedestal);
    let (up, down) = joins::stairs(&mut map, &fixed, orb, dice);
    let mut floor = Floor::new(depth, theme, map, up);
    floor.down = down;
    floor.vaults = placed;
    floor.shop =
        find(&floor.map, Tile::Shop).map(|pos| Shop { pos, stock: Vec::new(), offers: Vec::new(), visited: false });
    let shop = floor.vaults.iter().find(|it| content[it.vault].kind == VaultKind::Shop);
    let safe = shop.map_or(Mask::EMPTY, |shop| Mask::rect(shop.least, shop.most).grown());
    maker.lay_traps(&mut floor, &(fixed.grown()));
    maker.scatter_loot(&mut floor, &spots, &safe, line, plan, orb);
    maker.people(&mut floor, &spots, &safe, plan);
    if let Some(cage) = find(&floor.map, Tile::Cage) {
        let line = maker.dice.among(Line::ALL.into_iter().filter(|&other| other != line)).unwrap_or(line);
        let mut captive = maker.recruit(line, depth + content.economy.hire_hd, 0);
        captive.pos = cage;
        floor.captive = Some(captive);
    }
    floor
}
