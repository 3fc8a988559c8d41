//! The way through the tree to the skill that a planet's side goal needs.

use bagel_rules::Seen;
use bagel_rules::content::{SideGoal, SkillId, Stat};

/// The skill without which no bagel can be as large as the side goal asks.
pub fn key_to_side_goal(seen: Seen<'_>) -> Option<SkillId> {
    let (SideGoal::ServeTier { tier } | SideGoal::RipeServed { tier, .. } | SideGoal::EachFlavour { tier }) =
        seen.planet().side_goal
    else {
        return None;
    };
    let raises_top = |skill: &SkillId| {
        seen.cost(*skill).is_some() && seen.content[*skill].effects.iter().any(|effect| effect.stat == Stat::TopTier)
    };
    seen.content
        .ids()
        .filter(raises_top)
        .min_by_key(|&skill| seen.content[skill].depth)
        .filter(|_| tier > seen.build().top_tier())
}

/// The next skill to buy on the way there. The key itself may still be hidden.
pub fn next(seen: Seen<'_>) -> Option<SkillId> {
    let missing =
        |&skill: &SkillId| seen.content[skill].parents.iter().copied().find(|&parent| seen.level(parent) == 0);
    std::iter::successors(key_to_side_goal(seen), missing).last().filter(|&skill| skill != seen.content.centre())
}
