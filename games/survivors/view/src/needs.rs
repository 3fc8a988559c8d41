//! Asks once for every sprite and message that the content's ids lead to, so that `check` hears of the missing.

use madang_core::text::Language;
use madang_stage::Assets;
use survivors_rules::Content;
use survivors_rules::content::{
    BossId, CharacterId, CurseId, Id, ItemId, PassiveId, Slot, SoulId, SpeciesId, StageId, Stat, WeaponId, WeaponStat,
};

use crate::world::Ground;

fn ids<I: Id<Content = Content>>(content: &Content) -> Vec<&str> {
    content.ids::<I>().map(|id| id.name(content)).collect()
}

pub fn look_up(content: &Content, assets: &Assets) {
    let (passives, souls) = (ids::<PassiveId>(content), ids::<SoulId>(content));
    let (stages, curses) = (ids::<StageId>(content), ids::<CurseId>(content));
    let shrine: Vec<&str> = content.shrine.iter().map(|track| track.id.as_str()).collect();
    let sets: Vec<&str> = content.sets.iter().map(|set| set.id.as_str()).collect();
    let creatures: Vec<&str> = content.creatures().map(|creature| creature.name(content)).collect();
    let pieces = || sets.iter().flat_map(|set| Slot::ALL.map(|slot| (set, slot.name())));

    let with_icons = [&passives[..], &souls, &stages, &curses, &shrine].concat();
    for id in with_icons.iter().map(ToString::to_string).chain(pieces().map(|(set, slot)| format!("{set}.{slot}"))) {
        assets.atlas.get(&format!("icon.{id}"));
    }
    for stage in content.ids() {
        Ground::new(content, stage, &assets.atlas);
    }

    let in_a_recipe = |id: &&str| content.evolutions.iter().any(|evolution| evolution.passive.name == *id);
    let utility = passives.iter().copied().filter(|id| !in_a_recipe(id)).collect();
    let described =
        [utility, ids::<WeaponId>(content), ids::<CharacterId>(content), creatures, souls, stages, curses].concat();
    let named = [
        &described[..],
        &passives,
        &shrine,
        &sets,
        &ids::<ItemId>(content),
        &ids::<SpeciesId>(content),
        &ids::<BossId>(content),
    ];
    let keys = (named.concat().into_iter().map(|id| format!("name-{id}")))
        .chain(described.iter().map(|id| format!("about-{id}")))
        .chain(pieces().map(|(set, slot)| format!("gear-{set}-{slot}")))
        .chain(content.quiz.iter().map(|question| format!("quiz-{}", question.id)))
        .chain(Stat::ALL.map(|stat| format!("stat-{}", stat.name())))
        .chain([Stat::Shots, Stat::Pierce, Stat::Bounces].map(|stat| format!("partial-{}", stat.name())))
        .chain(["character", "stage", "curse"].map(|kind| format!("camp-new-{kind}")))
        .chain(WeaponStat::ALL.map(|stat| format!("figure-{}", stat.name())));
    for key in keys {
        for language in Language::ALL {
            assets.text(language).get(&key);
        }
    }
}
