//! `--setup`: a game that starts somewhere else than at the beginning.

use madang_core::Setup;
use serde::{Deserialize, Serialize};

use crate::content::{FlavourId, Id, PlanetId, Skill, SkillId, Stat};
use crate::play::Play;
use crate::shop::{Baked, Shelves};
use crate::{Build, Content, Phase, Progress, State};

pub(crate) const KEYS: &[(&str, &str)] = &[
    ("planet", "a number from 1, or an id: the planets before it are cleared, and `skills` defaults to `arrival`"),
    ("skills", "a list of `none`, `arrival`, `midway`, `all` (all that are open), ID (at its highest) and ID:LEVEL"),
    ("tree", "43 for the first scope, which a bot has won once it owns all of it; 103 for the whole tree"),
    ("coins", "coins in hand"),
    ("hearts", "the hearts of each regular who has joined"),
    ("goals", "`met`: this planet's goals are met"),
    ("rack", "a list of bagels, each TIER, TIER:FLAVOUR or TIER:FLAVOUR:RIPENESS; the flavour may be `plain`"),
    ("phase", "`tree` (the default), `shift`, `ending`, or `free` for the tree after the ending"),
    ("shifts", "a bot has won after this many shifts"),
    ("buy", "`no`: nothing can be bought and the ship stays, so that builds can be compared"),
    ("doughs", "opens a shift, and keeps this many doughs in flight"),
];

const MOST_DOUGHS: u32 = 200_000;
/// A typical player owns the levels that cost less than this share of a planet's coin goal: midway, and on leaving.
const MIDWAY_SHARE: f64 = 0.01;
const LEAVING_SHARE: f64 = 0.05;

/// The parts of a set-up that last.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Trial {
    pub first_scope: bool,
    /// How many skills the first scope has.
    pub skills_in_tree: u32,
    pub shifts: Option<u32>,
    pub no_buying: bool,
    pub doughs: u32,
}

/// A key's value, which must be one of `words`. The first is the default.
fn choice(setup: &Setup, key: &str, words: &[&'static str]) -> Result<&'static str, String> {
    let Some(word) = setup.get(key) else { return Ok(words[0]) };
    let found = words.iter().copied().find(|&known| known == word);
    found.ok_or_else(|| format!("{key}={word}: expected one of {}", words.join(", ")))
}

impl State {
    pub(crate) fn start(content: &Content, setup: &Setup, seed: u64) -> Result<Self, String> {
        let mut state = Self::new(content, seed);
        state.trial = Trial {
            first_scope: choice(setup, "tree", &["103", "43"])? == "43",
            skills_in_tree: content.skills.iter().filter(|skill| skill.depth <= content.tree.first_scope_depth).count()
                as u32,
            shifts: setup.parse("shifts")?,
            no_buying: choice(setup, "buy", &["yes", "no"])? == "no",
            doughs: setup.parse("doughs")?.unwrap_or(0),
        };
        if state.trial.doughs > MOST_DOUGHS {
            return Err(format!("doughs={}: expected at most {MOST_DOUGHS}", state.trial.doughs));
        }
        let phase = choice(setup, "phase", &["tree", "shift", "ending", "free"])?;
        state.profile.finished = matches!(phase, "ending" | "free");
        state.set_voyage(content, setup)?;
        state.set_skills(content, setup)?;
        state.set_rack(content, setup)?;

        let opens = phase == "shift" || state.trial.doughs > 0;
        if opens {
            state.profile.skills.entry(content[content.centre()].id.clone()).or_insert(1);
            state.build = Build::new(content, state.profile.levels(content));
        }
        state.phase = if phase == "ending" { Phase::Ending } else { Phase::Tree };
        let mut events = Vec::new();
        let mut play = Play::new(content, &mut state, &mut events);
        if opens {
            play.open()
        } else {
            play.set_nodes()
        }
        Ok(state)
    }

    fn set_voyage(&mut self, content: &Content, setup: &Setup) -> Result<(), String> {
        let profile = &mut self.profile;
        profile.planet = match setup.get("planet").map(|word| (word, word.parse::<usize>())) {
            None if profile.finished => content.last_planet(),
            None => PlanetId::default(),
            Some((_, Ok(number))) if (1..=content.planets.len()).contains(&number) => PlanetId::new(number - 1),
            Some((word, Ok(_))) => return Err(format!("planet={word}: expected 1 to {}", content.planets.len())),
            Some((word, Err(_))) => content.require(word)?,
        };
        profile.reached = if profile.finished { content.last_planet() } else { profile.planet };
        let is_met = choice(setup, "goals", &["unmet", "met"])? == "met" || profile.finished;
        let cleared = profile.reached.index() + usize::from(is_met);
        for (planet, progress) in content.planets.iter().zip(&mut profile.progress).take(cleared) {
            let (earned, flavours) = (planet.coin_goal as u64, planet.menu.clone());
            *progress = Progress { earned, orders: 0, flavours, coins_met: true, side_met: true };
        }
        profile.coins = setup.parse("coins")?.unwrap_or(0);

        let steps = &content.orders.hearts;
        let hearts: Option<usize> = setup.parse("hearts")?;
        if let Some(hearts) = hearts.filter(|&hearts| hearts > steps.len()) {
            return Err(format!("hearts={hearts}: expected at most {}", steps.len()));
        }
        for (regular, bond) in content.regulars.iter().zip(&mut profile.bonds) {
            // Those left behind on earlier planets are typically good friends by now.
            let usual = if regular.home().index() < cleared { steps.len() - 1 } else { 0 };
            let hearts = if regular.home() <= profile.reached { hearts.unwrap_or(usual) } else { 0 };
            *bond = hearts.checked_sub(1).map_or(0.0, |step| steps[step]);
        }
        Ok(())
    }

    fn set_skills(&mut self, content: &Content, setup: &Setup) -> Result<(), String> {
        let reached = self.profile.reached;
        let up_to = |planet: PlanetId, share: f64| -> Vec<u32> {
            let cheap = |cost: &&u64| **cost as f64 <= content[planet].coin_goal * share;
            let level = |skill: &Skill| skill.costs.iter().filter(cheap).count().max(1) as u32;
            content.skills.iter().map(|skill| if skill.opens_on() <= planet { level(skill) } else { 0 }).collect()
        };
        let none = vec![0; content.skills.len()];
        let arrival =
            reached.index().checked_sub(1).map_or(none.clone(), |last| up_to(PlanetId::new(last), LEAVING_SHARE));
        let mut levels = if self.profile.finished { up_to(reached, f64::INFINITY) } else { arrival.clone() };
        for item in setup.list("skills") {
            match item {
                "none" => levels.clone_from(&none),
                "arrival" => levels.clone_from(&arrival),
                "midway" => levels = up_to(reached, MIDWAY_SHARE),
                "all" => levels = up_to(reached, f64::INFINITY),
                _ => {
                    let (name, level) = item.split_once(':').map_or((item, None), |(name, level)| (name, Some(level)));
                    let skill: SkillId = content.require(name)?;
                    let most = content[skill].max_level;
                    let level = level.map_or(Some(most), |level| level.parse().ok()).filter(|&level| level <= most);
                    levels[skill.index()] =
                        level.ok_or_else(|| format!("skills={item}: expected a level of 0 to {most}"))?;
                }
            }
        }
        let is_in_tree = |depth| !self.trial.first_scope || depth <= content.tree.first_scope_depth;
        let owned = content.skills.iter().zip(levels).filter(|(skill, level)| *level > 0 && is_in_tree(skill.depth));
        self.profile.skills = owned.map(|(skill, level)| (skill.id.clone(), level)).collect();
        self.build = Build::new(content, self.profile.levels(content));
        Ok(())
    }

    /// Each bagel is worth the plain doughs that went into it, merged with no condition met.
    fn set_rack(&mut self, content: &Content, setup: &Setup) -> Result<(), String> {
        let stat = |stat| self.build.get(stat);
        let dough = stat(Stat::DoughValue)
            * content[self.profile.reached].factor
            * (1.0 + stat(Stat::Hits) * stat(Stat::HitGain));
        let (growth, top) = (2.0 * (1.0 + stat(Stat::MergeBonus)), self.build.top_tier());
        let mut slots = Shelves::of(&self.build).open();
        for item in setup.list("rack") {
            let mut parts = item.splitn(3, ':');
            let tier = parts.next().and_then(|tier| tier.parse().ok()).filter(|tier| (1..=top).contains(tier));
            let tier: u8 = tier.ok_or_else(|| format!("rack={item}: expected a tier of 1 to {top}"))?;
            let flavour = parts.next().filter(|&name| name != "plain").map(|name| content.require::<FlavourId>(name));
            let ripeness = parts.next().map_or(Some(0.0), |ripeness| ripeness.parse().ok());
            let ripeness = ripeness.filter(|ripeness| (0.0..=2.0).contains(ripeness));
            let bagel = Baked {
                id: self.shop.next_id(),
                tier,
                flavour: flavour.transpose()?,
                value: (1..tier).fold(dough, |value, _| value * growth),
                ripeness: ripeness.ok_or_else(|| format!("rack={item}: expected a ripeness of 0 to 2"))?,
                golden: false,
            };
            match slots.next() {
                Some(slot) => self.shop.rack.slots[usize::from(slot)] = Some(bagel),
                None => self.shop.rack.chute.push_back(bagel),
            }
        }
        Ok(())
    }
}
