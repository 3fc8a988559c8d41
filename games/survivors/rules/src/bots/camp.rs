//! What every bot does outside a run.

use crate::camp::{Price, Profile};
use crate::content::Unlock;
use crate::{Command, Seen};

/// The next command at a settlement or in camp. Seeds take the starting characters in turn.
pub(super) fn between_runs(seen: &Seen, seed: u64) -> Command {
    let Some(profile) = seen.camp() else { return Command::Leave };
    let starters = seen.content().characters.iter().filter(|character| matches!(character.unlock, Unlock::Start));
    let turn = seed % starters.clone().count().max(1) as u64;
    let character =
        starters.clone().nth(turn as usize).filter(|it| !seen.character_is_set() && it.id != profile.choice.character);
    let trade = || seen.is_campaign().then(|| trade(seen, profile)).flatten();
    character.map(|it| Command::ChooseCharacter(it.id.clone())).or_else(trade).unwrap_or(Command::Begin)
}

/// Wears the best gear, sells the rest and buys the cheapest shrine rank.
fn trade(seen: &Seen, profile: &Profile) -> Option<Command> {
    if let Some(spare) = profile.bag.iter().find(|gear| !profile.is_worn(gear.uid) && !gear.locked) {
        let is_better =
            profile.worn_in(spare.slot).is_none_or(|worn| (spare.level, spare.grade()) > (worn.level, worn.grade()));
        return Some(if is_better { Command::Wear(spare.uid) } else { Command::Sell(spare.uid) });
    }
    let ranks = seen.content().shrine.iter().map(|track| Command::BuyShrine(track.id.clone()));
    ranks.filter(|rank| seen.allows(rank)).min_by_key(|rank| match profile.price(seen.content(), rank) {
        Some(Price::Coins(price)) => price,
        _ => u32::MAX,
    })
}
