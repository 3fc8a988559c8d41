//! Duels between any two sides, by the game's own rules and AI.

use std::collections::BTreeMap;

use madang_core::words;
use serde::Serialize;

use crate::content::{Content, Id, Line, Theme, Tile, Trait};
use crate::grid::{HEIGHT, Mask, Pos, WIDTH, pos};
use crate::loadout::{self, Group};
use crate::run::{Activity, Actor, ActorId, Duel, Fate, Floor, Map, Run, Side, TURN, Uid};
use crate::sim::{Dice, World};

words! {
    pub enum Terrain { Open = "open", Corridor = "corridor", Water = "water", }
}

impl std::str::FromStr for Terrain {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::named(name).ok_or_else(|| madang_core::unknown("terrain", name, Self::ALL.map(Self::name)))
    }
}

const CENTRE: Pos = pos(WIDTH / 2, HEIGHT / 2);
/// Each side gathers this far from the centre, so that they start at a spell's range.
const APART: i32 = 3;

/// Two sides, ready to fight.
#[derive(Clone, Debug)]
pub struct Arena {
    names: [String; 2],
    terrain: Terrain,
    start: Run,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Report {
    pub terrain: Terrain,
    /// Fight `i` uses `seed + i`.
    pub seed: u64,
    pub runs: u32,
    pub draws: u32,
    /// The mean length of a fight.
    pub turns: f64,
    pub sides: [SideReport; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct SideReport {
    pub side: String,
    pub wins: u32,
    /// Its hit points together at the start.
    pub hp: i32,
    /// The mean of its hit points left, over the fights that it won.
    pub hp_left: f64,
    /// The mean damage that it dealt in a fight.
    pub damage: f64,
    /// Totals over all fights. A summons' damage counts towards the spell that called it, and poison's towards the
    /// last spell that added to it.
    pub spells: BTreeMap<String, SpellReport>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct SpellReport {
    pub casts: u64,
    pub damage: u64,
}

/// Parses both sides and fights `count` duels.
pub fn arena(content: &Content, sides: [&str; 2], terrain: Terrain, seed: u64, count: u32) -> Result<Report, String> {
    Ok(Arena::new(content, sides, terrain)?.fight(content, seed, count))
}

impl Arena {
    /// `loadout::group` tells how a side is written.
    pub fn new(content: &Content, sides: [&str; 2], terrain: Terrain) -> Result<Self, String> {
        let parse = |text: &str| loadout::side(content, text).map_err(|cause| format!("in `{text}`: {cause}"));
        let groups = [parse(sides[0])?, parse(sides[1])?];
        let crowd = groups.iter().flatten().map(|group| group.count).sum();
        let theme = if terrain == Terrain::Water { Theme::DrownedMarket } else { Theme::TollRoad };
        let floor = Floor::new(1, theme, map(terrain, crowd), CENTRE - pos(APART, 0));
        let mut start = Run { duel: Some(Duel::default()), ..Run::on(content, 0, Line::Soldier, floor) };
        start.employer.level = groups.iter().flatten().map(|group| group.level).max().unwrap_or(1);
        let onlooker = Actor::new(content, ActorId::EMPLOYER, content.employer_kind, Side::Party, 0);
        start.floor.add(Actor { pos: CENTRE, gone: true, ..onlooker });
        for (groups, side) in groups.iter().zip(Side::ALL) {
            groups.iter().try_for_each(|group| field(content, &mut start, group, side))?;
        }
        World::new(content, &mut start, None).look();
        Ok(Self { names: sides.map(str::to_owned), terrain, start })
    }

    /// The fight of this seed, before its first turn.
    pub(crate) fn bout(&self, seed: u64) -> Run {
        let mut run = Run { seed, dice: madang_core::Rng::stream(seed, "duel"), ..self.start.clone() };
        // Nobody has the first move by right.
        run.floor.actors[1..].iter_mut().for_each(|actor| actor.mind.next = run.dice.range(0, TURN as i32 - 1) as u32);
        run.activity = Some(Activity::Watch);
        run
    }

    pub fn fight(&self, content: &Content, seed: u64, count: u32) -> Report {
        let hp_of = |run: &Run, side| {
            let standing = run.floor.actors.iter().filter(|it| it.side == side && !it.gone && it.summoned.is_none());
            standing.map(|actor| actor.hp).sum::<i32>()
        };
        let blank = |side: Side| SideReport {
            side: self.names[side as usize].clone(),
            hp: hp_of(&self.start, side),
            ..Default::default()
        };
        let mut report =
            Report { terrain: self.terrain, seed, runs: count, draws: 0, turns: 0.0, sides: Side::ALL.map(blank) };
        for nth in 0..count {
            let mut run = self.bout(seed.wrapping_add(nth.into()));
            while run.ending.is_none() {
                World::new(content, &mut run, None).pass(TURN as i32);
            }
            report.turns += f64::from(run.turn);
            match run.ending.map(|ending| ending.fate) {
                Some(Fate::Duel(Some(winner))) => {
                    report.sides[winner as usize].wins += 1;
                    report.sides[winner as usize].hp_left += f64::from(hp_of(&run, winner));
                }
                _ => report.draws += 1,
            }
            let duel = run.duel.unwrap_or_default();
            for ((side, damage), tallies) in report.sides.iter_mut().zip(duel.damage).zip(duel.spells) {
                side.damage += f64::from(damage);
                for tally in tallies {
                    let total = side.spells.entry(tally.spell.name(content).to_owned()).or_default();
                    total.casts += tally.casts as u64;
                    total.damage += tally.damage as u64;
                }
            }
        }
        report.turns /= f64::from(count.max(1));
        for side in &mut report.sides {
            side.damage /= f64::from(count.max(1));
            side.hp_left /= f64::from(side.wins.max(1));
        }
        report
    }
}

/// Puts a group on the free tiles nearest to its side's place, and on its own half.
fn field(content: &Content, run: &mut Run, group: &Group, side: Side) -> Result<(), String> {
    let outwards = if side == Side::Party { -1 } else { 1 };
    for _ in 0..group.count {
        let mut actor = Actor { id: ActorId(run.next_serial()), side, aware: true, ..group.actor.clone() };
        if actor.is(Trait::Orbits) {
            return Err(format!("`{}` cannot stand by itself", actor.kind.name(content)));
        }
        actor.gear.iter_mut().for_each(|item| item.uid = Uid(run.next_serial()));
        actor.refresh(content, (actor.kind == content.employer_kind).then_some(&run.employer));
        actor.hp = actor.stats.max_hp;
        let names = content[actor.kind].line.map_or(1, |line| content.line(line).names);
        actor
            .contract
            .iter_mut()
            .for_each(|contract| contract.name = (run.floor.actors.len() as u32 % u32::from(names)) as u8);
        let (floor, home) = (&run.floor, CENTRE + pos(APART * outwards, 0));
        let ground = if actor.is(Trait::WaterOnly) { floor.map.water } else { floor.map.walkable };
        let is_back = |place: &Pos| (place.x - CENTRE.x) * outwards >= APART;
        let spot = (ground & !floor.occupied).iter().min_by_key(|place| (!is_back(place), place.gap(home)));
        let lacks =
            || format!("there is no room for `{}` on this terrain; what swims needs `water`", actor.kind.name(content));
        actor.pos = spot.ok_or_else(lacks)?;
        actor.mind.lead = Some((CENTRE, 0));
        run.floor.add(actor);
    }
    Ok(())
}

fn map(terrain: Terrain, crowd: i32) -> Map {
    let half = if crowd > 60 { pos(18, 13) } else { pos(9, 5) };
    let (mut map, hall) = (Map::rock(), Mask::rect(CENTRE - half, CENTRE + half));
    for place in hall.iter() {
        let Pos { x, y } = place - CENTRE;
        let tile = match terrain {
            Terrain::Corridor if x.abs() <= 5 && y != 0 => Tile::Wall,
            Terrain::Water if x.abs() <= 5 && y.abs() >= 3 => Tile::Deep,
            Terrain::Water if x.abs() <= 6 => Tile::Shallows,
            _ => Tile::Floor,
        };
        map.set(place, tile);
    }
    map
}
