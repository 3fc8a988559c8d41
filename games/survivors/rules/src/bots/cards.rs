//! Choosing a card.

use madang_core::Rng;

use super::Taste;
use crate::content::{Gift, PassiveId, Side, Stat, WeaponId};
use crate::run::{Card, Offer};
use crate::seen::Sight;
use crate::{Command, Seen};

/// A planner rerolls an offer whose best card is worth less.
const POOR: f32 = 3.0;

pub(super) fn choose(seen: &Seen, sight: &Sight, offer: &Offer, taste: Taste, dice: &mut Rng) -> Command {
    let takeable = (0..).zip(&offer.cards).filter(|(_, card)| !matches!(card, Card::Swap(_)));
    let valued = takeable.map(|(place, &card)| {
        (place, if taste == Taste::Random { 0.0 } else { worth(sight, card, taste) } + dice.unit())
    });
    match valued.max_by(|a, b| a.1.total_cmp(&b.1)) {
        Some((_, worth)) if taste == Taste::Planned && worth < POOR && seen.allows(&Command::Reroll) => Command::Reroll,
        Some((place, _)) => Command::Pick(place),
        None => Command::Skip,
    }
}

fn worth(sight: &Sight, card: Card, taste: Taste) -> f32 {
    let (content, build) = (sight.content(), sight.build());
    match card {
        Card::Weapon(weapon) => match build.weapon_level(weapon) {
            0 => new_weapon_worth(sight, weapon, taste),
            level => 5.0 + 0.4 * f32::from(level),
        },
        Card::Passive(passive) if build.passive_level(passive) == 0 => {
            let partner = build
                .weapons
                .iter()
                .find(|weapon| content[weapon.id].recipe.is_some_and(|recipe| recipe.passive == passive));
            match partner {
                Some(weapon) => 4.0 + 0.8 * f32::from(weapon.level),
                None if has_passive_slot_to_spare(sight) => passive_worth(sight, passive, taste),
                None => -1.0,
            }
        }
        Card::Passive(passive) => passive_worth(sight, passive, taste),
        Card::Item(item) if matches!(content[item].gift, Gift::Heal { .. }) => {
            4.0 * (1.0 - sight.player().hp / sight.stats().max_hp)
        }
        Card::Item(_) | Card::Swap(_) => 0.5,
    }
}

fn new_weapon_worth(sight: &Sight, weapon: WeaponId, taste: Taste) -> f32 {
    let (content, build) = (sight.content(), sight.build());
    let is_lonely = build.weapons.len() < 2;
    let side: Side = content[weapon].side();
    // A planner works toward a Taegeuk burst.
    let completes = taste == Taste::Planned && build.weapons_of(content, side) < content.gauge.burst.taegeuk_weapons;
    6.0 + 2.0 * f32::from(is_lonely) + 0.7 * f32::from(completes)
}

/// Keeps a slot for the partner of each weapon that is, or will be, carried.
fn has_passive_slot_to_spare(sight: &Sight) -> bool {
    let (content, build) = (sight.content(), sight.build());
    let waiting = build
        .weapons
        .iter()
        .filter_map(|weapon| build.readiness(content, weapon.id))
        .filter(|it| !it.has_passive)
        .count();
    let unfilled = (sight.stats().weapon_slots as usize).saturating_sub(build.weapons.len());
    build.passives.len() + waiting + unfilled < content.player.passive_slots as usize
}

fn passive_worth(sight: &Sight, passive: PassiveId, taste: Taste) -> f32 {
    let content = sight.content();
    let worths = content[passive].effects.iter().map(|effect| {
        let serves = |only: &String| sight.build().weapons.iter().any(|weapon| content[weapon.id].answers_to(only));
        match effect.stat {
            _ if effect.only.as_ref().is_some_and(|only| !serves(only)) => 0.0,
            Stat::Capture | Stat::Coins => 0.5,
            Stat::MaxHp | Stat::DamageTaken | Stat::HealOnHit if taste == Taste::Planned => 4.5,
            Stat::Shots | Stat::Attack | Stat::Crit | Stat::Area if taste == Taste::Planned => 3.0,
            _ => 2.0,
        }
    });
    worths.fold(0.0, f32::max)
}
