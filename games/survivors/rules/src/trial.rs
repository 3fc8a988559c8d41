//! `--setup`: starts the game somewhere other than a new player's camp. It bypasses every lock.

use madang_core::{Rng, Setup, unknown, words};
use serde::{Deserialize, Serialize};

use crate::camp::{Gear, Profile};
use crate::content::{
    BossId, CharacterId, CurseId, Id, MINUTE, Mode, PassiveId, Side, Slot, SoulId, SpeciesId, StageId, WeaponId,
};
use crate::run::{Carried, Run, Wielded};
use crate::sim::World;
use crate::{Content, State};

pub(crate) const KEYS: &[(&str, &str)] = &[
    ("character", "a character's id"),
    ("stage", "a stage's id"),
    ("soul", "a soul's id, or ID:RANK"),
    ("curses", "ids of curses, or `all`"),
    ("summon", "the id of an enemy or a boss to bring as a captive"),
    ("shrine", "the rank of every shrine track"),
    ("ilv", "wears four plain pieces of gear of this item level"),
    ("set", "the set of that gear; without it the sets are mixed"),
    ("revival", "true: the revival is owned"),
    ("coins", "coins in the purse"),
    ("spirit", "spirit in the purse"),
    ("unlocked", "true: every character, stage and curse is open"),
    ("invincible", "true: the player loses no HP"),
    ("weapon", "a weapon that is the only card of the first offer"),
    ("lean", "yang, yin or mixed: the new weapons that cards may offer"),
    ("campaign", "true: the game goes on, run after run, until the coins fill the shrine"),
    ("build", "begins a run with these weapons and passives: talisman:8,ink:1,gut_ritual"),
    ("level", "begins a run at this level"),
    ("minute", "begins a run with the clock here"),
    ("gauge", "begins a run with the gauge here"),
    ("resonance", "begins a run with this resonance"),
    ("offers", "begins a run with this many offers due"),
    ("boss", "begins a run against this boss"),
    ("phase", "that boss's phase, from 1"),
    ("enemies", "begins a run inside a ring of these: japgwi:20,elite.dokkaebi"),
    ("calm", "true: begins a run with no waves, scheduled bosses or lanterns"),
    ("horde", "begins a run that holds this many live enemies against four evolved weapons"),
];

const RUN_KEYS: [&str; 11] =
    ["build", "level", "minute", "gauge", "resonance", "offers", "boss", "phase", "enemies", "calm", "horde"];
const HORDE_BUILD: &str = "chain_talisman,gut_ritual,wildfire,stone_rain";
const HORDE_MINUTE: f32 = 12.0;
const LARGEST_HORDE: f32 = 200_000.0;
const RING_DISTANCE: f32 = 200.0;

words! {
    pub enum Lean {
        Yang = "yang",
        Yin = "yin",
        Mixed = "mixed",
    }
}

/// The part of a set-up that outlasts its first run.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Trial {
    /// The set-up has chosen the character, so a bot leaves it alone.
    pub character_is_set: bool,
    pub campaign: bool,
    /// A settlement has left enough coins to fill the shrine.
    pub campaign_is_over: bool,
    pub runs_played: u32,
    invincible: bool,
    forced: Option<String>,
    lean: Option<Lean>,
}

/// How a run departs from the rules for a set-up's sake.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Aids {
    pub invincible: bool,
    pub calm: bool,
    pub no_bursts: bool,
    /// The live enemies to hold, with no level-ups; 0 for the stage's own waves.
    pub horde: u32,
    pub forced: Option<WeaponId>,
    pub lean: Option<Lean>,
}

impl Trial {
    pub fn aids(&self, content: &Content) -> Aids {
        let forced = self.forced.as_ref().and_then(|weapon| content.find(weapon));
        Aids { invincible: self.invincible, forced, lean: self.lean, ..Aids::default() }
    }
}

fn flag(setup: &Setup, key: &str) -> Result<bool, String> {
    match setup.get(key) {
        None | Some("false" | "0") => Ok(false),
        Some("true" | "1") => Ok(true),
        Some(other) => Err(format!("{key}={other}: expected true or false")),
    }
}

fn number(setup: &Setup, key: &str, least: f32, most: f32) -> Result<Option<f32>, String> {
    match setup.parse::<f32>(key)? {
        Some(number) if !(least..=most).contains(&number) => Err(format!("{key}={number}: expected {least} to {most}")),
        number => Ok(number),
    }
}

/// `ID` or `ID:COUNT`, with the count from 1 to what `most` gives for the id.
fn counted(item: &str, most: impl FnOnce(&str) -> Result<u32, String>) -> Result<(&str, u32), String> {
    let (id, count) = item.split_once(':').unwrap_or((item, "1"));
    let most = most(id)?;
    let count = count.parse().ok().filter(|count| (1..=most).contains(count));
    count.map(|count| (id, count)).ok_or_else(|| format!("`{item}`: expected 1 to {most} after the colon"))
}

impl State {
    pub(crate) fn start(content: &Content, mut profile: Profile, setup: &Setup, seed: u64) -> Result<Self, String> {
        profile.mend_choice(content);
        let lean = setup
            .get("lean")
            .map(|word| Lean::named(word).ok_or_else(|| unknown("lean", word, Lean::ALL.map(Lean::name))));
        let lean = lean.transpose()?;
        let forced = setup.get("weapon").map(|weapon| content.require::<WeaponId>(weapon)).transpose()?;
        let trial = Trial {
            character_is_set: setup.get("character").is_some() || lean.is_some_and(|lean| lean != Lean::Mixed),
            campaign: flag(setup, "campaign")?,
            campaign_is_over: false,
            runs_played: 0,
            invincible: flag(setup, "invincible")? || setup.get("horde").is_some(),
            forced: forced.map(|weapon| content[weapon].base.name(content).to_owned()),
            lean,
        };
        choose(content, &mut profile, setup, lean)?;
        endow(content, &mut profile, setup)?;
        let mut state = Self { profile, run: None, settlement: None, trial, dice: Rng::stream(seed, "runs") };
        if RUN_KEYS.iter().any(|key| setup.get(key).is_some()) {
            let events = &mut Vec::new();
            state.begin(content, events);
            if let Some(run) = &mut state.run {
                stage(&mut World { content, profile: &mut state.profile, run, events }, setup)?;
            }
        }
        Ok(state)
    }
}

fn choose(content: &Content, profile: &mut Profile, setup: &Setup, lean: Option<Lean>) -> Result<(), String> {
    let choice = &mut profile.choice;
    let side = match lean {
        Some(Lean::Yang) => Some(Side::Yang),
        Some(Lean::Yin) => Some(Side::Yin),
        _ => None,
    };
    if let Some(character) =
        content.characters.iter().find(|character| Some(content[character.weapon.id].side()) == side)
    {
        choice.character.clone_from(&character.id);
    }
    if let Some(character) = setup.get("character") {
        choice.character = content.require::<CharacterId>(character)?.name(content).to_owned();
    }
    let parade = content.stages.iter().find(|stage| matches!(stage.mode, Mode::Parade { .. }));
    if let Some(stage) = setup.get("stage").or(setup.get("horde").and(parade).map(|stage| stage.id.as_str())) {
        choice.stage = content.require::<StageId>(stage)?.name(content).to_owned();
    }
    if setup.get("curses") == Some("all") {
        choice.curses = content.curses.iter().map(|curse| curse.id.clone()).collect();
    } else if setup.get("curses").is_some() {
        let curses = setup.list("curses").map(|curse| content.require::<CurseId>(curse).map(|_| curse.to_owned()));
        choice.curses = curses.collect::<Result<_, _>>()?;
    }
    if let Some(soul) = setup.get("soul") {
        let ranks = content.camp.soul_rank_prices.len() as u32 + 1;
        let (soul, rank) = counted(soul, |soul| content.require::<SoulId>(soul).map(|_| ranks))?;
        profile.souls.insert(soul.to_owned(), rank as u8);
        choice.soul = soul.to_owned();
    }
    if let Some(captive) = setup.get("summon") {
        content
            .creature(captive)
            .ok_or_else(|| unknown("creature", captive, content.creatures().map(|who| who.name(content))))?;
        let entry = profile.bestiary.entry(captive.to_owned()).or_default();
        entry.stock = entry.stock.max(1);
        choice.summon = Some(captive.to_owned());
    }
    Ok(())
}

fn endow(content: &Content, profile: &mut Profile, setup: &Setup) -> Result<(), String> {
    profile.coins = setup.parse("coins")?.unwrap_or(profile.coins);
    profile.spirit = setup.parse("spirit")?.unwrap_or(profile.spirit);
    profile.revival |= flag(setup, "revival")?;
    if flag(setup, "unlocked")? {
        profile.unlocked.extend(content.unlockables().map(|(thing, _)| thing));
    }
    if let Some(rank) = setup.parse::<u8>("shrine")? {
        profile.shrine = content.shrine.iter().map(|track| (track.id.clone(), rank.min(track.ranks))).collect();
    }
    let (set, sets) = (setup.get("set"), content.sets.iter().map(|set| set.id.as_str()));
    if let Some(set) = set.filter(|&set| !sets.clone().any(|known| known == set)) {
        return Err(unknown("set", set, sets));
    }
    if let Some(level) = number(setup, "ilv", 1.0, content.gear.max_level.into())?.or(set.map(|_| 1.0)) {
        profile.worn.clear();
        for (slot, mixed) in Slot::ALL.into_iter().zip(sets.cycle()) {
            let set = set.unwrap_or(mixed).to_owned();
            profile.stow(&mut Gear { uid: 0, set, slot, level: level as u8, affixes: Vec::new(), locked: false });
        }
    }
    Ok(())
}

fn stage(world: &mut World, setup: &Setup) -> Result<(), String> {
    let (content, run) = (world.content, &mut *world.run);
    let horde = number(setup, "horde", 1.0, LARGEST_HORDE)?;
    let minute = number(setup, "minute", 0.0, 600.0)?.or(horde.map(|_| HORDE_MINUTE));
    // One step early, so that what is due at that minute happens.
    run.clock = ((minute.unwrap_or(0.0) * MINUTE as f32).round() as u32).saturating_sub(1);
    run.record.band_since = run.clock;
    run.player.level = number(setup, "level", 1.0, 999.0)?.unwrap_or(1.0) as u32;
    run.offers_due = number(setup, "offers", 0.0, 1e6)?.unwrap_or(0.0) as u32;
    run.gauge.value = number(setup, "gauge", -content.gauge.limit, content.gauge.limit)?.unwrap_or(0.0);
    run.gauge.band = content.gauge.band_at(run.gauge.value, run.gauge.band);
    run.gauge.resonance = number(setup, "resonance", 0.0, content.gauge.burst.resonance)?.unwrap_or(0.0);
    run.aids.calm = flag(setup, "calm")?;
    if let Some(build) = setup.get("build").or(horde.map(|_| HORDE_BUILD)) {
        arm(content, run, build)?;
    }
    run.record.builds.clear();
    run.rebuild(content);
    if let Some(horde) = horde {
        (run.aids.horde, run.aids.no_bursts) = (horde as u32, true);
        world.stage_horde();
    }

    let mut ring = Vec::new();
    for item in setup.list("enemies") {
        let (id, count) =
            counted(item.trim_start_matches("elite."), |id| content.require::<SpeciesId>(id).map(|_| 1000))?;
        ring.extend(std::iter::repeat_n((content.require(id)?, item.starts_with("elite.")), count as usize));
    }
    world.stage_enemies(&ring, RING_DISTANCE);
    match setup.get("boss").map(|boss| content.require::<BossId>(boss)).transpose()? {
        Some(boss) => {
            let phase = number(setup, "phase", 1.0, content[boss].phases.len() as f32)?.unwrap_or(1.0);
            world.stage_boss(boss, phase as u8 - 1);
        }
        None if setup.get("phase").is_some() => return Err("`phase` needs `boss`".to_owned()),
        None => {}
    }
    Ok(())
}

/// Replaces the build. With no weapon listed the character keeps their own; `none` leaves them unarmed.
fn arm(content: &Content, run: &mut Run, build: &str) -> Result<(), String> {
    let own = std::mem::take(&mut run.build.weapons);
    let items = || build.split(',').map(str::trim).filter(|item| !item.is_empty());
    for item in items().filter(|&item| item != "none") {
        let (id, level) = counted(item, |id| match (content.find::<WeaponId>(id), content.find::<PassiveId>(id)) {
            (Some(weapon), _) => Ok(content[weapon].max_level().into()),
            (_, Some(passive)) => Ok(content[passive].max_level.into()),
            _ => {
                let weapons = content.ids::<WeaponId>().map(|weapon| weapon.name(content));
                Err(unknown(
                    "weapon or passive",
                    id,
                    weapons.chain(content.passives.iter().map(|passive| passive.id.as_str())),
                ))
            }
        })?;
        if let Some(weapon) = content.find(id) {
            run.build.weapons.retain(|wielded| wielded.id != weapon);
            run.build.weapons.push(Wielded::new(weapon, level as u8));
        } else if let Some(passive) = content.find(id) {
            run.build.passives.retain(|carried| carried.id != passive);
            run.build.passives.push(Carried { id: passive, level: level as u8 });
        }
    }
    if run.build.weapons.is_empty() && !items().any(|item| item == "none") {
        run.build.weapons = own;
    }
    Ok(())
}
