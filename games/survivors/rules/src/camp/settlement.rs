//! Pays a finished run into the profile.

use serde::{Deserialize, Serialize};

use super::{Gear, Profile, Unlockable};
use crate::content::{Content, Id, Mode, Stat, Unlock};
use crate::run::{Fate, Run};

/// What a run paid. The run itself stays in the state beside it, with its `record` and its `ending`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Settlement {
    pub won: bool,
    /// Paid in all: the next three, times `coin_factor`.
    pub coins: u32,
    pub coins_collected: u32,
    pub coins_for_time: u32,
    pub coins_for_clear: u32,
    pub coin_factor: f32,
    pub spirit: u32,
    /// One plus the curses' bonuses; 0 with no curse.
    pub spirit_factor: f32,
    /// The gear that was found.
    pub gear: Vec<Gear>,
    /// What the full bag sold, and the coins for it, which are paid besides.
    pub sold: Vec<Gear>,
    pub coins_for_sold: u32,
    pub unlocks: Vec<Unlockable>,
    /// Cleared with every boss slain.
    pub seal: bool,
    /// The longest run on this stage so far.
    pub best_time: bool,
}

impl Profile {
    pub(crate) fn settle(&mut self, content: &Content, run: &Run, fate: Fate) -> Settlement {
        let stage = &content[run.stage];
        let won = fate == Fate::Cleared;
        let mut settlement = Settlement { won, ..Settlement::default() };
        let record = self.stages.entry(stage.id.clone()).or_default();
        settlement.best_time = run.clock > record.best_steps && !matches!(stage.mode, Mode::Tutorial { .. });
        record.best_steps = record.best_steps.max(run.clock);
        record.clears = record.clears.saturating_add(won.into());
        match stage.mode {
            Mode::Parade { .. } => {}
            Mode::Tutorial { .. } => {
                self.tutorial_seen = true;
                self.pay_coins(content, run, &mut settlement);
            }
            Mode::Night { .. } => {
                let is_slain = |boss| run.record.bosses_slain().any(|slain| slain == boss);
                settlement.seal = won && stage.bosses.iter().all(|appearance| is_slain(appearance.boss.id));
                record.seal |= settlement.seal;
                self.runs = self.runs.saturating_add((run.clock >= content.camp.counted_run.steps()).into());
                if won {
                    self.curses_cleared.extend(run.curses.iter().map(|curse| curse.name(content).to_owned()));
                }
                self.pay_coins(content, run, &mut settlement);
                self.pay_spirit(content, run, &mut settlement);
                self.bag_gear(content, run, &mut settlement);
                self.fill_bestiary(content, run);
                settlement.unlocks = self.earn_unlocks(content, run);
            }
        }
        settlement
    }

    fn pay_coins(&mut self, content: &Content, run: &Run, settlement: &mut Settlement) {
        let bonus = run.stats().bonuses.factor(Stat::Coins);
        settlement.coins_collected = run.record.coins.round() as u32;
        settlement.coins_for_time = (content.camp.coins_per_minute * run.minutes() * bonus).round() as u32;
        settlement.coins_for_clear = if settlement.won { (content.camp.clear_coins * bonus).round() as u32 } else { 0 };
        settlement.coin_factor = content[run.stage].coin_factor;
        let parts = [settlement.coins_collected, settlement.coins_for_time, settlement.coins_for_clear];
        settlement.coins = (parts.iter().map(|&part| part as f32).sum::<f32>() * settlement.coin_factor).round() as u32;
        self.coins = self.coins.saturating_add(settlement.coins);
    }

    fn pay_spirit(&mut self, content: &Content, run: &Run, settlement: &mut Settlement) {
        if run.curses.is_empty() {
            return;
        }
        let rules = &content.camp;
        let for_bosses = rules.boss_spirit * run.record.bosses_slain().count() as f32;
        let for_clear = if settlement.won { rules.clear_spirit } else { 0.0 };
        settlement.spirit_factor = 1.0 + run.curses.iter().map(|&curse| content[curse].spirit_bonus).sum::<f32>();
        let earned = rules.spirit_per_minute * run.minutes() + for_bosses + for_clear;
        settlement.spirit = (earned * settlement.spirit_factor).round() as u32;
        self.spirit = self.spirit.saturating_add(settlement.spirit);
    }

    fn bag_gear(&mut self, content: &Content, run: &Run, settlement: &mut Settlement) {
        settlement.gear.clone_from(&run.record.gear);
        settlement.gear.iter_mut().for_each(|gear| self.stow(gear));
        settlement.sold = self.take_overflow(content);
        settlement.coins_for_sold =
            settlement.sold.iter().map(|gear| gear.sell_price(content)).fold(0, u32::saturating_add);
        self.coins = self.coins.saturating_add(settlement.coins_for_sold);
    }

    fn fill_bestiary(&mut self, content: &Content, run: &Run) {
        for tally in &run.record.tallies {
            let entry = self.bestiary.entry(tally.who.name(content).to_owned()).or_default();
            entry.kills = entry.kills.saturating_add(tally.kills);
            entry.captures = entry.captures.saturating_add(tally.captures);
            entry.stock = entry.stock.saturating_add(tally.captures).min(content.capture.stock);
            entry.pity = if tally.captures > 0 { 0 } else { entry.pity.saturating_add(tally.escapes) };
        }
    }

    fn earn_unlocks(&mut self, content: &Content, run: &Run) -> Vec<Unlockable> {
        let is_met = |unlock: &Unlock| match unlock {
            Unlock::Start => false,
            Unlock::Slay { boss } => self.entry(&boss.name).kills > 0,
            Unlock::Clear { stage } => self.stage_record(&stage.name).clears > 0,
            Unlock::Dwell { band, time } => run.record.steps_in(*band) >= time.steps(),
            Unlock::TaegeukBursts { count } => run.record.taegeuk_bursts >= *count,
            Unlock::Runs { count } => self.runs >= *count,
            Unlock::OtherCurses => {
                let mut others = content.curses.iter().filter(|curse| !matches!(curse.unlock, Unlock::OtherCurses));
                others.all(|curse| self.curses_cleared.contains(&curse.id))
            }
        };
        let met = content.unlockables().filter(|(thing, unlock)| !self.unlocked.contains(thing) && is_met(unlock));
        let earned: Vec<Unlockable> = met.map(|(thing, _)| thing).collect();
        self.unlocked.extend(earned.iter().cloned());
        earned
    }
}
