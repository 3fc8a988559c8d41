//! The figures of one run, for `madang sim`. One that does not apply to the run is left out.

use madang_core::Metrics;

use crate::content::{Content, Id};
use crate::run::{Account, Fate, Run};

/// A first mercenary who dies no deeper than this is lost early.
const EARLY: i32 = 6;

pub(crate) fn metrics(content: &Content, run: &Run) -> Metrics {
    let mut metrics = Metrics::new();
    let mut put = |name: &str, value: f64| metrics.extend([(name.to_owned(), value)]);
    let (record, fate) = (&run.record, run.ending.map(|ending| ending.fate));
    put("turns", run.turn.into());
    if run.duel.is_some() {
        return metrics;
    }
    let flag = |holds: bool| f64::from(u8::from(holds));
    let (won, has_orb) = (matches!(fate, Some(Fate::Sold(_))), run.orb_lifted.is_some());
    put(&format!("line.{}", run.line.name()), 1.0);
    put("depth", record.deepest.into());
    put("level", run.employer.level.into());
    put("kills", record.kills.into());
    put("uniques_slain", record.uniques_slain.into());
    put("orb_lifted", flag(has_orb));
    put("rivals_met", record.rivals_met.into());
    put("ended_on_floor_1", flag(fate.is_some() && record.deepest == 1));
    run.ending.into_iter().for_each(|ending| put("score", ending.score.into()));

    let ledger = |account: Account| record.ledger[account as usize];
    let outgoings = Account::ALL.into_iter().filter(|&account| !account.is_income() && account != Account::Stolen);
    let (found, spent) = (ledger(Account::Found), outgoings.map(ledger).sum::<i32>());
    put("gold_found", found.into());
    put("gold_spent", spent.into());
    Account::ALL.into_iter().for_each(|account| put(&format!("gold.{}", account.name()), ledger(account).into()));
    if won {
        put("win_turns", run.turn.into());
        put("win_gold_spent_share", f64::from(spent) / f64::from(found.max(1)));
    }

    if let Some(Fate::Died(death)) = fate {
        put(&format!("died_on.{}", death.depth), 1.0);
        put(&format!("killed_by.{}", death.killer.map_or("vent", |kind| kind.name(content))), 1.0);
        put("death_share.climb", flag(has_orb));
        (1..=content.deepest()).for_each(|depth| put(&format!("death_share.{depth}"), flag(death.depth == depth)));
    }

    let theirs = record.companions.iter().map(|companion| f64::from(companion.damage)).sum::<f64>();
    if theirs > 0.0 || record.employer_damage > 0 {
        put("mercenary_damage_share", theirs / (theirs + f64::from(record.employer_damage)));
    }
    put("mercenaries_hired", record.companions.len() as f64);
    put("mercenaries_lost", record.companions.iter().filter(|companion| companion.death.is_some()).count() as f64);
    put("gifts", record.companions.iter().map(|companion| companion.gifts.len()).sum::<usize>() as f64);
    put("friendly_damage", record.friendly_damage.into());
    if record.intents_kept > 0 {
        put(
            "intent_kept_share",
            f64::from(record.intents_kept) / f64::from(record.intents_kept + record.intents_changed),
        );
    }
    if let Some(first) = record.companions.first() {
        first
            .promoted_on
            .iter()
            .zip(1..)
            .for_each(|(&depth, nth)| put(&format!("promotion_{nth}_floor"), depth.into()));
        put(&format!("won_as.{}", first.kind.name(content)), flag(won));
        let reached_before =
            |turn| record.milestones.iter().filter(|it| it.turn <= turn).map(|it| it.depth).max().unwrap_or(1);
        if first.death.is_some_and(|death| reached_before(death.turn) <= EARLY) {
            put("won_after_early_loss", flag(won));
        }
    }
    metrics
}
