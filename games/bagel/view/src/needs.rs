//! Asks once for every message that the content's ids lead to, so that `check` hears of the missing.

use bagel_rules::Content;
use bagel_rules::content::{Condition, MOST_TIERS, Stat};
use madang_core::text::Language;
use madang_stage::Assets;

use crate::words::Words;

pub fn look_up(content: &Content, assets: &Assets) {
    for language in Language::ALL {
        let words = Words::new(content, assets.text(language));
        for skill in content.ids() {
            words.branch(skill);
            words.about(skill);
        }
        for planet in content.ids() {
            words.planet(planet);
            words.twist(planet);
            words.side_goal(planet);
        }
        for regular in content.ids() {
            words.regular(regular);
            (1..=content.orders.hearts.len() as u32).for_each(|line| drop(words.story(regular, line)));
        }
        content.ids().for_each(|flavour| drop(words.flavour(Some(flavour))));
        (1..=MOST_TIERS).for_each(|tier| drop(words.tier(tier)));
        for stat in Stat::ALL {
            words.stat(stat);
            words.with_rules(&format!("explain-{}", stat.name()));
        }
        for when in Condition::ALL {
            words.with_rules(&format!("when-{}", when.name()));
        }
    }
}
