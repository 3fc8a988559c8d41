use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Gear;
use crate::content::{Content, Creature, Effect, Mode, Slot, Stat, Unlock};

/// Everything here is named by string id. An id that the content lacks is kept, and has no effect.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    /// 엽전.
    pub coins: u32,
    /// 혼백.
    pub spirit: u32,
    pub choice: Choice,
    pub pause_on_offer: bool,
    /// The tutorial has been played or skipped.
    pub tutorial_seen: bool,
    /// Settled runs that were long enough to count.
    pub runs: u32,
    /// The rank of each track.
    pub shrine: BTreeMap<String, u8>,
    /// The ranks that were paid for; ask `soul_rank`.
    pub souls: BTreeMap<String, u8>,
    pub revival: bool,
    /// With the pieces that are worn.
    pub bag: Vec<Gear>,
    /// The uid of the piece in each slot.
    pub worn: BTreeMap<Slot, u32>,
    pub bestiary: BTreeMap<String, Entry>,
    pub stages: BTreeMap<String, StageRecord>,
    /// The curses that a stage has been cleared under.
    pub curses_cleared: BTreeSet<String>,
    /// What has been earned; ask `is_open`.
    pub unlocked: BTreeSet<Unlockable>,
    pub(crate) last_gear_uid: u32,
}

/// What the next run is begun with.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    pub character: String,
    pub soul: String,
    pub stage: String,
    pub curses: BTreeSet<String>,
    pub summon: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub kills: u32,
    pub captures: u32,
    /// Captives that can be summoned.
    pub stock: u32,
    /// Failed captures of a boss since the last success.
    pub pity: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StageRecord {
    pub clears: u32,
    /// Cleared with every boss slain.
    pub seal: bool,
    pub best_steps: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Unlockable {
    Character(String),
    Stage(String),
    Curse(String),
}

impl Content {
    /// Everything that can be locked, with what opens it.
    pub fn unlockables(&self) -> impl Iterator<Item = (Unlockable, &Unlock)> {
        let characters = self.characters.iter().map(|it| (Unlockable::Character(it.id.clone()), &it.unlock));
        let stages = self.stages.iter().map(|it| (Unlockable::Stage(it.id.clone()), &it.unlock));
        characters.chain(stages).chain(self.curses.iter().map(|it| (Unlockable::Curse(it.id.clone()), &it.unlock)))
    }

    /// What opens `thing`; `None` if there is no such thing.
    pub fn unlock_of(&self, thing: &Unlockable) -> Option<&Unlock> {
        match thing {
            Unlockable::Character(id) => self.characters.iter().find(|it| it.id == *id).map(|it| &it.unlock),
            Unlockable::Stage(id) => self.stages.iter().find(|it| it.id == *id).map(|it| &it.unlock),
            Unlockable::Curse(id) => self.curses.iter().find(|it| it.id == *id).map(|it| &it.unlock),
        }
    }
}

impl Profile {
    pub fn is_open(&self, content: &Content, thing: &Unlockable) -> bool {
        content.unlock_of(thing).is_some_and(|unlock| matches!(unlock, Unlock::Start) || self.unlocked.contains(thing))
    }

    pub fn shrine_rank(&self, track: &str) -> u8 {
        self.shrine.get(track).copied().unwrap_or(0)
    }

    /// 0 if it is not owned.
    pub fn soul_rank(&self, content: &Content, soul: &str) -> u8 {
        let free = content.souls.iter().any(|known| known.id == soul && known.price == 0);
        self.souls.get(soul).copied().unwrap_or(0).max(free.into())
    }

    pub fn entry(&self, creature: &str) -> Entry {
        self.bestiary.get(creature).copied().unwrap_or_default()
    }

    pub fn stage_record(&self, stage: &str) -> StageRecord {
        self.stages.get(stage).copied().unwrap_or_default()
    }

    /// The share of extra damage that captures have earned against a species.
    pub fn damage_bonus_against(&self, content: &Content, creature: Creature) -> f32 {
        let Creature::Enemy(_) = creature else { return 0.0 };
        let captures = self.entry(creature.name(content)).captures;
        let reached = content.capture.milestones.iter().filter(|&&milestone| captures >= milestone).count();
        reached as f32 * content.capture.milestone_damage
    }

    /// All that the shrine, the worn gear and the bestiary give to a run.
    pub fn effects(&self, content: &Content) -> Vec<Effect> {
        let shrine = content.shrine.iter().map(|track| track.effect.times(self.shrine_rank(&track.id).into()));
        let gear = self.worn_gear().flat_map(|gear| gear.effects(content));
        let sets = content.sets.iter().flat_map(|set| {
            let reached = set.bonuses.iter().filter(|bonus| self.pieces_worn(&set.id) >= bonus.pieces);
            reached.map(|bonus| bonus.effect.clone())
        });
        let captured = content.bosses.iter().filter(|boss| self.entry(&boss.id).captures > 0).count();
        let amount = captured as f32 * content.capture.boss_attack;
        let bestiary = Effect { stat: Stat::Attack, amount, only: None, still: false, from_level: None };
        shrine.chain(gear).chain(sets).chain([bestiary]).filter(|effect| effect.amount != 0.0).collect()
    }

    pub(crate) fn spend_captive(&mut self, creature: &str) {
        let Some(entry) = self.bestiary.get_mut(creature) else { return };
        entry.stock = entry.stock.saturating_sub(1);
        if entry.stock == 0 {
            self.choice.summon = None;
        }
    }

    /// Replaces each choice that the content lacks, as all of a new profile's, with the first that is open.
    pub(crate) fn mend_choice(&mut self, content: &Content) {
        let is_free = |unlock: &Unlock| matches!(unlock, Unlock::Start);
        let choice = &mut self.choice;
        if !content.characters.iter().any(|character| character.id == choice.character) {
            let first = content.characters.iter().find(|character| is_free(&character.unlock));
            choice.character.clone_from(&first.unwrap_or(&content.characters[0]).id);
        }
        if !content.souls.iter().any(|soul| soul.id == choice.soul) {
            choice.soul.clone_from(&content.souls.iter().find(|soul| soul.price == 0).unwrap_or(&content.souls[0]).id);
        }
        if !content.stages.iter().any(|stage| stage.id == choice.stage) {
            let mut nights = content.stages.iter().filter(|stage| matches!(stage.mode, Mode::Night { .. }));
            choice.stage.clone_from(&nights.find(|stage| is_free(&stage.unlock)).unwrap_or(&content.stages[0]).id);
        }
        choice.curses.retain(|id| content.curses.iter().any(|curse| curse.id == *id));
        choice.summon.take_if(|id| content.creature(id).is_none());
    }
}

impl Effect {
    pub(crate) fn times(&self, times: f32) -> Self {
        Self { amount: self.amount * times, ..self.clone() }
    }
}
