//! The expert at the tree: the best return on its coins first.

use crate::content::{Id, SideGoal, SkillId, Stat};
use crate::forecast::forecast;
use crate::{Build, Seen, Standing};

/// Any level is taken to add at least this share, since it also opens the way to others.
const LEAST_GAIN: f64 = 0.003;
/// What a skill that a goal waits for is taken to add.
const GOAL_GAIN: f64 = 0.3;
/// It saves for a skill that returns this many times more than the best that it can pay for,
const WORTH_SAVING: f64 = 4.0;
/// if that costs at most this many times its coins.
const WITHIN_REACH: f64 = 4.0;

/// The skill to buy now. It never leaves a visit empty-handed for the sake of saving.
pub(super) fn choose(seen: &Seen, has_bought: bool) -> Option<SkillId> {
    let content = seen.content;
    let income = |build: &Build| forecast(content, build, seen.planet(), seen.total_hearts());
    let now = income(seen.build());
    let gain = |build: &Build, skill: SkillId| {
        let for_goal = if seen.level(skill) == 0 && serves_goal(seen, skill) { GOAL_GAIN } else { 0.0 };
        (income(build) / now - 1.0).max(LEAST_GAIN) + for_goal
    };
    let rate = |skill: SkillId, cost: f64| {
        let grown = seen.build().with(content, skill, seen.level(skill) + 1);
        let is_next = |&child: &SkillId| {
            seen.level(skill) == 0
                && content[child].parents.contains(&skill)
                && content[child].opens_on() <= seen.profile().reached
        };
        let with_child = |child| gain(&grown.with(content, child, 1), child) / (cost + content[child].costs[0] as f64);
        content.ids().filter(is_next).map(with_child).fold(gain(&grown, skill) / cost, f64::max)
    };

    let (mut best, mut best_dear) = (None, 0.0_f64);
    for skill in content.ids::<SkillId>() {
        let cost = seen.cost(skill).unwrap_or(u64::MAX).max(1) as f64;
        match seen.standing(skill) {
            Standing::Affordable => {
                let rate = rate(skill, cost);
                best = best.filter(|&(best, _)| best >= rate).or(Some((rate, skill)));
            }
            Standing::TooDear if has_bought && cost <= seen.profile().coins as f64 * WITHIN_REACH => {
                best_dear = best_dear.max(rate(skill, cost));
            }
            _ => {}
        }
    }
    best.filter(|&(rate, _)| rate * WORTH_SAVING >= best_dear).map(|(_, skill)| skill)
}

fn serves_goal(seen: &Seen, skill: SkillId) -> bool {
    let (content, top) = (seen.content, seen.build().top_tier());
    let raises = |stat| content[skill].effects.iter().any(|effect| effect.stat == stat);
    let is_last = seen.profile().planet.index() + 1 == content.planets.len();
    let for_side_goal = match seen.planet().side_goal {
        SideGoal::ServeTier { tier } | SideGoal::RipeServed { tier, .. } | SideGoal::EachFlavour { tier } => {
            tier > top && raises(Stat::TopTier)
        }
        SideGoal::Finals {} => content[skill].is_final,
        SideGoal::Hearts { .. } | SideGoal::ExactOrders { .. } => false,
    };
    for_side_goal || (is_last && content.orders.finale.tier > top && raises(Stat::TopTier))
}
