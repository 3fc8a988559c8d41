//! Every skill does something.

use std::sync::Arc;

use bagel_rules::content::SkillId;
use madang_core::Metrics;

use crate::{Bakery, CONTENT, skill};

#[test]
fn each_level_moves_its_statistics_as_the_tooltip_said() {
    for entry in &CONTENT.skills {
        let id: SkillId = skill(&entry.id);
        let mut bakery = Bakery::new(&format!("planet=6 coins=18000000000000000000 skills=all,{}:0", entry.id));
        for _ in 0..entry.max_level {
            let before = bakery.seen().effect_lines(id);
            bakery.buy(&entry.id).unwrap();
            assert!(!before.is_empty(), "{}", entry.id);
            for (before, after) in before.iter().zip(bakery.seen().effect_lines(id)) {
                assert!(after.now > before.now && after.own_now > before.own_now, "{}", entry.id);
                assert_eq!((before.next, before.own_next), (Some(after.now), Some(after.own_now)), "{}", entry.id);
            }
        }
        assert!(bakery.seen().effect_lines(id).iter().all(|line| line.next.is_none()));
    }
}

#[test]
fn percentages_add_within_a_skill_and_multiply_between_skills() {
    let bakery = Bakery::new("planet=2 skills=none,dough_value1:4,dough_value2:5");
    assert_eq!(bakery.seen().effect_lines(skill("dough_value1"))[0].now, 10.0 * 3.0 * 2.0 * 2.0);
}

#[test]
fn each_skill_switched_off_alone_changes_what_the_expert_gets() {
    let mut whole = Vec::new();
    let pairs = |planet| format!("planet={planet} skills=all shifts=2 buy=no");
    for planet in 1..=6 {
        whole.push(Bakery::new(&pairs(planet)).play("expert"));
    }
    for (index, entry) in CONTENT.skills.iter().enumerate() {
        let mut content = (**CONTENT).clone();
        content.skills[index].effects.clear();
        let without = Bakery::with(&Arc::new(content), &pairs(entry.planet), 1).play("expert");
        let differs = |name: &str| without[name] != whole[entry.planet as usize - 1][name];
        assert!(["coins", "bond", "hand_actions"].into_iter().any(differs), "{}", entry.id);
    }
}

/// The mean gain as a share, and its standard error, over pairs of runs on the same seed.
fn paired_gain(without: &[Metrics], with: &[Metrics], metric: &str) -> (f64, f64) {
    let count = without.len() as f64;
    let base = without.iter().map(|run| run[metric]).sum::<f64>() / count;
    let gains: Vec<f64> =
        without.iter().zip(with).map(|(without, with)| (with[metric] - without[metric]) / base).collect();
    let mean = gains.iter().sum::<f64>() / count;
    (mean, (gains.iter().map(|gain| (gain - mean) * (gain - mean)).sum::<f64>() / (count - 1.0) / count).sqrt())
}

/// With `--nocapture` it prints each skill's figures.
#[test]
#[ignore = "three shifts on up to 120 pairs of seeds, for each skill"]
fn each_skill_is_worth_one_percent_to_the_expert() {
    let mut weak = Vec::new();
    for entry in CONTENT.skills.iter().filter(|skill| skill.branch.is_some()) {
        // A gain counts if it is 1% or more and stands this many standard errors above nothing.
        let passes = |seeds: u64, errors: f64| {
            let [without, with] = [0, entry.max_level].map(|level| {
                let pairs = format!("planet={} skills=midway,{}:{level} shifts=3 buy=no", entry.planet, entry.id);
                (1..=seeds).map(|seed| Bakery::with(&CONTENT, &pairs, seed).play("expert")).collect::<Vec<_>>()
            });
            let [coins, bond, actions] =
                ["coins", "bond", "hand_actions"].map(|metric| paired_gain(&without, &with, metric));
            let foreseen = 100.0 * paired_gain(&without, &with, "forecast_coins").0;
            let shown = |(gain, error): (f64, f64)| format!("{:+6.1}% ±{:.1}", 100.0 * gain, 100.0 * error);
            println!(
                "{:16}{seeds:4} seeds  coins {}  bond {}  actions {}  forecast {foreseen:+.1}%",
                entry.id,
                shown(coins),
                shown(bond),
                shown(actions)
            );
            [coins, bond, (-actions.0, actions.1)]
                .into_iter()
                .any(|(gain, error)| gain >= 0.01 && gain >= errors * error)
        };
        if !passes(8, 6.0) && !passes(30, 3.5) && !passes(120, 2.5) {
            weak.push(&entry.id);
        }
    }
    assert!(weak.is_empty(), "{weak:?}");
}
