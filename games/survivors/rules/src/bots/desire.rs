//! Where a bot would go if nothing were in its way.

use madang_core::Vec2;

use super::Temper;
use crate::content::{Aim, Form, Gift, WeaponStat};
use crate::run::{Armed, Loot};
use crate::seen::{Glimpse, Sight};
use crate::shape::{heading, unit};

/// Added to every distance, so that what is underfoot does not outweigh all else.
const NEARBY: f32 = 60.0;
/// Nearer than this to a wall, a bot starts to want the middle.
const WALL_ROOM: f32 = 350.0;
/// No bot wants to fight from farther than this, where it would leave the orbs behind.
const FARTHEST_FIGHT: f32 = 130.0;
const NEAREST_SAFE_FIGHT: f32 = 60.0;

/// A direction, as long as the wish is strong: about 1 for an ordinary one.
pub(super) fn desire(sight: &Sight, foes: &[Glimpse], temper: &Temper, hand: f32) -> Vec2 {
    let player = sight.player().position;
    let prize = best_prize(sight, foes);
    let mut wish = prize.map_or(Vec2::ZERO, |(at, appeal)| round_obstacles(sight, at, hand) * appeal.clamp(0.4, 2.0));
    let quarry = quarry(player, foes);
    if let Some(quarry) = quarry.filter(|quarry| temper.hunts || prize.is_none() || quarry.is_boss) {
        let gap = quarry.position.distance(player) - quarry.radius;
        let range = if temper.hunts { fighting_range(sight) } else { 1.5 * fighting_range(sight) };
        let toward = round_obstacles(sight, quarry.position, hand);
        let eagerness = if quarry.is_boss {
            1.5
        } else if quarry.is_elite {
            1.0
        } else {
            0.35
        };
        wish += toward * ((gap - range) / 40.0).clamp(-0.5, 1.0) * eagerness + toward.perp() * hand * 0.15;
    }
    let from_walls =
        (Vec2::splat(WALL_ROOM) - player).max(Vec2::ZERO) - (player - (sight.arena() - WALL_ROOM)).max(Vec2::ZERO);
    wish + from_walls / WALL_ROOM * 0.8
}

/// A boss before an elite before the nearest.
fn quarry(player: Vec2, foes: &[Glimpse]) -> Option<&Glimpse> {
    let remoteness = |foe: &&Glimpse| {
        foe.position.distance_squared(player) - 1e8 * f32::from(foe.is_boss) - 1e6 * f32::from(foe.is_elite)
    };
    foes.iter().min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
}

/// The gap at which the shortest of its weapons still hits.
fn fighting_range(sight: &Sight) -> f32 {
    let reach = |armed: &Armed| match (&sight.content()[armed.id].form, sight.content()[armed.id].aim) {
        (Form::Pulse | Form::Ring { .. } | Form::Swing { .. } | Form::Orbit { .. }, _) => {
            armed.stats[WeaponStat::Radius]
        }
        (_, Aim::RandomDirection) => FARTHEST_FIGHT,
        _ => armed.stats[WeaponStat::Range],
    };
    let reaches = sight.armed().iter().map(|armed| (0.8 * reach(armed)).clamp(30.0, FARTHEST_FIGHT));
    let (shortest, mean) =
        (reaches.clone().fold(FARTHEST_FIGHT, f32::min), reaches.sum::<f32>() / sight.armed().len().max(1) as f32);
    // One short blade among longer weapons is no reason to hug the horde.
    shortest.max(mean.min(NEAREST_SAFE_FIGHT))
}

/// The place and the appeal of the best thing to pick up.
fn best_prize(sight: &Sight, foes: &[Glimpse]) -> Option<(Vec2, f32)> {
    let (content, player) = (sight.content(), sight.player());
    let missing_hp = sight.stats().max_hp - player.hp;
    let hunger = missing_hp / sight.stats().max_hp;
    let orbs = sight.orbs().filter(|orb| orb.speed == 0.0).map(|orb| (orb.position, 130.0 + 25.0 * orb.xp.min(12.0)));
    let pickups = sight.pickups().filter(|pickup| pickup.speed == 0.0).map(|pickup| {
        let worth = match pickup.loot {
            Loot::Chest { .. } => 1500.0,
            Loot::Gear(_) => 500.0,
            Loot::Coins(_) => 150.0,
            Loot::Item(item) => match content[item].gift {
                Gift::Heal { .. } | Gift::HealShare { .. } if hunger < 0.15 => 0.0,
                Gift::Heal { .. } | Gift::HealShare { .. } => 2000.0 * hunger,
                _ => 450.0,
            },
        };
        (pickup.position, worth)
    });
    let lanterns = sight.lanterns().map(|at| (at, 250.0 + 600.0 * hunger));

    // How thick the enemies stand in each eighth of the compass.
    let eighth = |offset: Vec2| {
        usize::from(offset.x > 0.0) + 2 * usize::from(offset.y > 0.0) + 4 * usize::from(offset.x.abs() > offset.y.abs())
    };
    let mut crowding = [0.0; 8];
    for offset in
        foes.iter().map(|foe| foe.position - player.position).filter(|offset| offset.length_squared() < 200.0 * 200.0)
    {
        crowding[eighth(offset)] += 0.12;
    }
    let appeals = orbs.chain(pickups).chain(lanterns).filter(|&(_, worth)| worth > 0.0).map(|(at, worth)| {
        let offset = at - player.position;
        (at, worth / (offset.length() + NEARBY) / (1.0 + crowding[eighth(offset)]))
    });
    appeals.max_by(|a, b| a.1.total_cmp(&b.1))
}

/// The direction to `goal`, turned to the side of `hand` until the first stretch of it is clear.
fn round_obstacles(sight: &Sight, goal: Vec2, hand: f32) -> Vec2 {
    let (player, radius) = (sight.player().position, sight.content().player.radius - 1.0);
    let (straight, stretch) = (heading(player, goal), player.distance(goal).min(60.0));
    let is_clear =
        |way: &Vec2| (1..=3).all(|part| !sight.terrain().blocks(player + *way * stretch * part as f32 / 3.0, radius));
    if is_clear(&straight) {
        return straight;
    }
    (1..=5).map(|turn| straight.rotate(unit(hand * turn as f32 * 0.5))).find(is_clear).unwrap_or(straight)
}
