//! `--setup`: a run that starts anywhere, with anyone.

use madang_core::{Rng, Setup, unknown};

use crate::arena::{Arena, Terrain};
use crate::content::{Content, Id, ItemId, KindId, Line, Tile};
use crate::grid::{Mask, Pos};
use crate::loadout::{self, number};
use crate::run::{Activity, Actor, ActorId, Item, Run, Side, Uid};
use crate::sim::{Dice, World, YOU};

pub(crate) const KEYS: &[(&str, &str)] = &[
    ("line", "the first mercenary's line: soldier, skald, witch, brigand or shaman; `none` goes alone"),
    ("staff", "a witch's first staff; without it, one drawn by the seed"),
    ("rank", "the first mercenary's rank, 1 to 3"),
    ("unit", "the first mercenary's form, such as paladin, in place of `line` and `rank`"),
    ("hd", "the first mercenary's hit dice"),
    ("xp", "the first mercenary's total XP"),
    ("gear", "what the first mercenary wears over its kit: glaive+2,robe+stealth"),
    ("party", "more mercenaries: knight+great_sword,assassin"),
    ("floor", "the floor to start on"),
    ("at", "where on it: up, down, shop, orb, water or cage"),
    ("level", "the employer's level; without it, the floor's depth"),
    ("gold", "the employer's gold"),
    ("pack", "more items in the pack: bomb,plate_armour+1"),
    ("foes", "waking monsters in sight: 3_orc,ogre"),
    ("empty", "true: the floor has no monsters of its own"),
    ("orb", "true: the Orb has been lifted"),
    ("mapped", "true: the floor is known"),
    ("hurt", "the per cent of their hit points that the party has"),
    ("arena", "one side of a duel to watch: sorceress+staff_of_olgreb"),
    ("versus", "the other side: 3_orc"),
    ("terrain", "the duel's ground: open, corridor or water"),
    ("bench", "turns or floors: what each tick does, for `madang bench`"),
];

struct Keys<'a>(&'a Setup);

impl Keys<'_> {
    fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Result<T, String>) -> Result<Option<T>, String> {
        self.0.get(key).map(|text| parse(text).map_err(|cause| format!("{key}={text}: {cause}"))).transpose()
    }

    fn number(&self, key: &str, least: i32, most: i32) -> Result<Option<i32>, String> {
        self.read(key, |text| number("it", text, least, most))
    }

    fn flag(&self, key: &str) -> Result<bool, String> {
        Ok(self.0.parse(key)?.unwrap_or(false))
    }

    fn word(&self, key: &str, words: &[&'static str]) -> Result<Option<&'static str>, String> {
        self.read(key, |text| {
            words.iter().copied().find(|word| *word == text).ok_or_else(|| unknown("value", text, words))
        })
    }
}

pub(crate) fn start(content: &Content, setup: &Setup, seed: u64) -> Result<Run, String> {
    let keys = Keys(setup);
    if let Some(key) = ["arena", "versus", "terrain"].into_iter().find(|key| setup.get(key).is_some()) {
        return duel(content, setup, seed, key);
    }
    let depth = keys.number("floor", 1, content.deepest())?.unwrap_or(1);
    let (line, first) = first_mercenary(content, &keys, seed)?;
    let mut events = Vec::new();
    let mut run = Run::begin(content, seed, line, depth, &mut events);
    let mut world = World::new(content, &mut run, Some(&mut events));
    if keys.flag("empty")? {
        world.run.floor.actors.truncate(1);
        world.run.floor.buried.clear();
        world.run.floor.restand();
    }
    if let Some(place) = keys.read("at", |place| spot(&world, place))? {
        world.move_employer(place);
    }
    let level = keys.number("level", 1, content.employer.top_level)?.unwrap_or(depth.min(content.employer.top_level));
    world.educate(content.xp_for_level(level));
    world.restore_employer();
    world.run.employer.gold = keys.number("gold", 0, 10_000_000)?.unwrap_or(world.run.employer.gold);
    for item in keys.read("pack", |text| loadout::items(content, text))?.unwrap_or_default() {
        if !world.scene().has_room_for(&item) {
            return Err(format!("pack: it holds only {} things", content.employer.pack_size));
        }
        let uid = Uid(world.run.next_serial());
        world.stow(Item { uid, ..item });
    }

    let more = keys.read("party", |text| loadout::side(content, text))?.unwrap_or_default();
    let more = more.into_iter().flat_map(|group| std::iter::repeat_n(group.actor, group.count as usize));
    for (recruit, nth) in first.into_iter().chain(more).zip(1..) {
        if recruit.contract.is_none() || nth > content.party.most_mercenaries {
            return Err(format!(
                "party: it is at most {} mercenaries, and no monsters",
                content.party.most_mercenaries
            ));
        }
        world.start_with(recruit);
    }
    let first = world.run.floor.actors.iter().position(Actor::is_hired);
    if let Some((xp, first)) = keys.number("xp", 0, 1_000_000)?.zip(first) {
        world.season(first, (xp - world[first].contract.as_ref().map_or(0, |contract| contract.xp)).max(0));
    }
    for group in keys.read("foes", |text| loadout::side(content, text))?.unwrap_or_default() {
        (0..group.count).try_for_each(|_| confront(&mut world, group.actor.clone()))?;
    }
    finish(&mut world, &keys)?;
    Ok(run)
}

fn finish(world: &mut World, keys: &Keys) -> Result<(), String> {
    if let Some(share) = keys.number("hurt", 1, 100)? {
        let party = world.run.floor.actors.iter_mut().filter(|actor| actor.side == Side::Party);
        party.for_each(|member| member.hp = (member.stats.max_hp * share / 100).max(1));
    }
    if keys.flag("orb")? {
        world.run.floor.loot.retain(|loot| loot.thing != crate::run::Thing::Orb);
        world.lift_orb();
    }
    if keys.flag("mapped")? {
        world.reveal_map();
    }
    if world.scene().shop().is_some() {
        world.enter_shop();
    }
    let bench = keys.word("bench", &["turns", "floors"])?;
    world.run.activity = bench.map(|bench| if bench == "turns" { Activity::BenchTurns } else { Activity::BenchFloors });
    world.settle();
    Ok(())
}

fn duel(content: &Content, setup: &Setup, seed: u64, key: &str) -> Result<Run, String> {
    let sides = setup
        .get("arena")
        .zip(setup.get("versus"))
        .ok_or_else(|| format!("{key}: a duel needs `arena` and `versus`"))?;
    if let Some(other) = setup.0.keys().find(|key| !["arena", "versus", "terrain"].contains(&key.as_str())) {
        return Err(format!("{other}: it has no meaning in a duel"));
    }
    let arena = Arena::new(content, sides.into(), setup.parse("terrain")?.unwrap_or(Terrain::Open))?;
    Ok(Run { legend: content.legend(), pause: content.dungeon.watch_ticks * 2, ..arena.bout(seed) })
}

fn first_mercenary(content: &Content, keys: &Keys, seed: u64) -> Result<(Line, Option<Actor>), String> {
    let mut dice = Rng::stream(seed, "setup");
    let unit = keys.read("unit", |name| {
        let forms = || content.ids::<KindId>().take(content.mercenaries.len());
        forms()
            .find(|form| form.name(content) == name)
            .ok_or_else(|| unknown("mercenary", name, forms().map(|it| it.name(content))))
    })?;
    let names: Vec<&str> = Line::ALL.into_iter().map(Line::name).chain(["none"]).collect();
    let named = keys.word("line", &names)?;
    let of_staff = keys
        .0
        .get("staff")
        .and_then(|_| Line::ALL.into_iter().find(|&it| content.starting_staves(it).next().is_some()));
    let drawn = dice.among(Line::ALL.into_iter()).unwrap_or(Line::Soldier);
    let line = unit.and_then(|unit| content[unit].line).or(named.and_then(Line::named)).or(of_staff).unwrap_or(drawn);
    if named == Some("none") {
        return Ok((line, None));
    }
    let ranked = keys.read("rank", |text| {
        let rank = number("it", text, 1, content.forms(line).map(|form| content[form].rank).max().unwrap_or(1))?;
        content.forms(line).find(|&form| content[form].rank == rank).ok_or("the line has no such rank".to_owned())
    })?;
    let least = content[unit.or(ranked).unwrap_or(content.line(line).first.id)].hd;
    let hd = keys.number("hd", least, 50)?.unwrap_or(least);
    let form = unit.or(ranked).unwrap_or(content.form_for(line, hd));
    let staff =
        keys.read("staff", |name| starting_staff(content, line, name))?.or(dice.among(content.starting_staves(line)));
    let gear = keys.read("gear", |text| {
        let gear = loadout::items(content, text)?;
        gear.iter().try_for_each(|item| loadout::check_fit(content, form, item.kind)).map(|()| gear)
    })?;
    let mut actor = Actor { kind: form, ..Actor::recruit(content, line, hd, staff) };
    actor.outfit(content, gear.unwrap_or_default());
    Ok((line, Some(actor)))
}

pub(crate) fn starting_staff(content: &Content, line: Line, name: &str) -> Result<ItemId, String> {
    let staves = content.starting_staves(line);
    staves.clone().next().ok_or_else(|| format!("the {} takes no staff", line.name()))?;
    staves
        .clone()
        .find(|it| it.name(content) == name)
        .ok_or_else(|| unknown("first staff", name, staves.map(|it| it.name(content))))
}

fn spot(world: &World, place: &str) -> Result<Pos, String> {
    let floor = &world.run.floor;
    let beside = |tile| {
        let tiles: Mask = Pos::all().filter(|&place| floor.tile(place) == tile).collect();
        (tiles.grown() & floor.map.safe()).iter().min_by_key(|place| place.gap(floor.up))
    };
    let found = match place {
        "up" => Some(floor.up),
        "down" => floor.down,
        "shop" => floor.shop.as_ref().map(|shop| shop.pos),
        "orb" => Pos::all().find(|&place| floor.tile(place) == Tile::Pedestal),
        "water" => beside(Tile::Deep),
        "cage" => beside(Tile::Cage),
        _ => return Err(unknown("place", place, ["up", "down", "shop", "orb", "water", "cage"])),
    };
    found.ok_or_else(|| format!("floor {} has none with this seed", floor.depth))
}

/// Puts a waking foe in sight, about five tiles off, or as near to that as there is room.
fn confront(world: &mut World, actor: Actor) -> Result<(), String> {
    let (scene, floor, you) = (world.scene(), &world.run.floor, world[YOU].pos);
    let free = scene.footing(&actor) & (floor.map.safe() | floor.map.water) & !floor.map.doors & !floor.occupied;
    let last = floor.actors.last().filter(|it| it.side == Side::Foe && it.aware).map(|it| it.pos);
    let rank = |place: &Pos| {
        (!floor.visible.has(*place), (place.distance(you) - 5).abs() / 2, last.map_or(0, |it| it.gap(*place)))
    };
    let name = actor.kind.name(world.content);
    let spot = free
        .iter()
        .min_by_key(rank)
        .filter(|_| actor.is_solid())
        .ok_or_else(|| format!("foes: there is no room for `{name}`"))?;
    let mut actor = Actor { id: ActorId(world.run.next_serial()), side: Side::Foe, pos: spot, aware: true, ..actor };
    actor.gear.iter_mut().for_each(|item| item.uid = Uid(world.run.next_serial()));
    actor.mind.lead = Some((you, 0));
    world.run.floor.add(actor);
    Ok(())
}
