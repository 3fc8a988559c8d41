//! Orbs, coins, items and lanterns.

use madang_core::Vec2;

use super::World;
use super::damage::Blow;
use crate::content::{DropRules, Gift, ItemId, STEP, Stat};
use crate::run::{Hold, Lantern, Loot, Orb, Pickup, Source};
use crate::shape::{heading, random_direction};
use crate::{Event, HitStyle};

/// The most levels that one step's XP can give, so that no amount of it can stall the game.
const MOST_LEVELS_AT_ONCE: u32 = 100;

/// Moves something that is drawn to the player. True when it has arrived.
#[inline]
fn draw_in(position: &mut Vec2, speed: &mut f32, player: Vec2, magnet: f32, rules: &DropRules) -> bool {
    if *speed == 0.0 && position.distance_squared(player) > magnet * magnet {
        return false;
    }
    *speed = speed.max(rules.pull_speed) + rules.pull_acceleration * STEP;
    let arrives = position.distance(player) <= *speed * STEP;
    *position = if arrives { player } else { *position + heading(*position, player) * *speed * STEP };
    arrives
}

impl World<'_> {
    pub(super) fn drop_orb(&mut self, at: Vec2, xp: f32) {
        if xp <= 0.0 {
            return;
        }
        let (orbs, player) = (&mut self.run.orbs, self.run.player.position);
        if orbs.len() >= self.content.drops.most_orbs as usize {
            let extreme = |orbs: &[Orb], point: Vec2, sign: f32| {
                let distances = orbs.iter().map(|orb| sign * orb.position.distance_squared(point)).enumerate();
                distances.fold((0, f32::MIN), |best, next| if next.1 > best.1 { next } else { best }).0
            };
            let farthest = orbs.swap_remove(extreme(orbs, player, 1.0));
            let neighbour = extreme(orbs, farthest.position, -1.0);
            orbs[neighbour].xp += farthest.xp;
        }
        orbs.push(Orb { position: at, previous: at, xp, speed: 0.0 });
    }

    pub(super) fn drop_loot(&mut self, at: Vec2, loot: Loot) {
        let position = self.run.terrain(self.content).settle(at, self.content.drops.reach, self.run.arena);
        // Coins heap up as orbs do, so that an endless night does not fill with them.
        if let (Loot::Coins(coins), true) = (&loot, self.run.pickups.len() >= self.content.drops.most_orbs as usize)
            && let Some(Loot::Coins(heap)) =
                self.run.pickups.iter_mut().map(|pickup| &mut pickup.loot).rfind(|loot| matches!(loot, Loot::Coins(_)))
        {
            *heap = heap.saturating_add(*coins);
            return;
        }
        let (uid, dropped_at) = (self.run.new_uid(), self.run.clock);
        self.run.pickups.push(Pickup { uid, loot, position, previous: position, speed: 0.0, dropped_at });
    }

    pub(super) fn draw_all_orbs(&mut self) {
        for orb in &mut self.run.orbs {
            orb.speed = orb.speed.max(self.content.drops.pull_speed);
        }
    }

    pub(super) fn gather_loot(&mut self) {
        let (rules, player) = (&self.content.drops, self.run.player.position);
        let (magnet, xp_factor) = (self.run.stats().magnet.max(rules.reach), self.run.stats().bonuses.factor(Stat::Xp));
        let mut gained = 0.0;
        self.run.orbs.retain_mut(|orb| {
            orb.previous = orb.position;
            let arrives = draw_in(&mut orb.position, &mut orb.speed, player, magnet, rules);
            if arrives {
                gained += orb.xp * xp_factor;
                self.events.push(Event::OrbTaken { xp: orb.xp * xp_factor, at: player });
            }
            !arrives
        });
        self.gain_xp(gained);

        let mut index = 0;
        while let Some(pickup) = self.run.pickups.get_mut(index) {
            pickup.previous = pickup.position;
            let is_taken = match pickup.loot {
                Loot::Coins(_) | Loot::Gear(_) => {
                    draw_in(&mut pickup.position, &mut pickup.speed, player, magnet, rules)
                }
                // Not by the magnet: a meal or a gong is worth leaving until it is needed.
                Loot::Item(_) => draw_in(&mut pickup.position, &mut pickup.speed, player, rules.reach, rules),
                // It waits for an offer or a quiz, which its prizes could make stale.
                Loot::Chest { .. } => {
                    pickup.position.distance(player) <= rules.reach
                        && self.run.offer.is_none()
                        && self.run.chest.is_none()
                        && self.run.quiz.is_none()
                }
            };
            if is_taken {
                let pickup = self.run.pickups.remove(index);
                self.take(pickup.loot, pickup.position);
            } else {
                index += 1;
            }
        }
        self.tend_lanterns();
    }

    pub(super) fn take(&mut self, loot: Loot, at: Vec2) {
        match loot {
            Loot::Coins(coins) => {
                self.earn(coins);
                self.events.push(Event::CoinsTaken { coins, at });
            }
            Loot::Item(item) => {
                self.events.push(Event::ItemTaken { item, at });
                self.receive(item);
            }
            Loot::Gear(gear) => {
                self.run.record.gear.push(gear);
                self.events.push(Event::GearTaken { at });
            }
            Loot::Chest { levels } => self.open_chest(levels, at),
        }
    }

    pub(super) fn earn(&mut self, coins: u32) {
        self.run.record.coins += coins as f32 * self.run.stats().bonuses.factor(Stat::Coins);
    }

    pub(super) fn receive(&mut self, item: ItemId) {
        let (player, half_view) = (self.run.player.position, self.run.view(self.content) / 2.0);
        match self.content[item].gift {
            Gift::Heal { hp } => self.heal(hp),
            Gift::HealShare { share } => self.heal(self.run.stats().max_hp * share),
            Gift::Coins { coins } => self.earn(coins),
            Gift::Resonance { amount } => self.add_resonance(amount),
            Gift::Magnet => self.draw_all_orbs(),
            Gift::Stun { time } => {
                let all = self.everyone(|_| true);
                self.for_each(all, |world, target| {
                    world.hold(target, Hold::Stunned, time.steps());
                });
            }
            Gift::Blast { damage } => {
                let seen = self.everyone(|body| (body.position - player).abs().cmple(half_view).all());
                let blow = Blow { source: Source::Item(item), damage, style: HitStyle::Normal, from: player };
                self.for_each(seen, |world, target| world.strike(target, blow));
            }
        }
    }

    fn gain_xp(&mut self, xp: f32) {
        if self.run.aids.horde > 0 {
            return;
        }
        let player = &mut self.run.player;
        player.xp += xp;
        for _ in 0..MOST_LEVELS_AT_ONCE {
            let needed = self.content.cards.xp_to_leave(player.level);
            // A quiz's true answer must stay true until it is judged.
            if player.xp < needed || self.run.quiz.is_some() {
                break;
            }
            (player.xp, player.level) = (player.xp - needed, player.level + 1);
            self.run.offers_due += 1;
            self.run.record.leveled_at.push(self.run.clock);
            self.events.push(Event::LevelUp { level: player.level });
        }
    }

    fn tend_lanterns(&mut self) {
        let (rules, player) = (&self.content.drops, self.run.player.position);
        self.break_lanterns(|lantern, _| lantern.distance_squared(player) <= rules.reach * rules.reach);
        let since_first = self.run.clock.checked_sub(rules.first_lantern.steps());
        if self.run.aids.calm || !since_first.is_some_and(|since| since.is_multiple_of(rules.lantern_every.steps())) {
            return;
        }
        self.run.lanterns.retain(|lantern| lantern.position.distance(player) <= self.content.horde.leash);
        if self.run.lanterns.len() < rules.most_lanterns as usize {
            let [near, far] = rules.lantern_distance;
            let offset = random_direction(&mut self.run.dice.loot) * self.run.dice.loot.between(near, far);
            let position = self.run.terrain(self.content).settle(player + offset, rules.reach, self.run.arena);
            self.run.lanterns.push(Lantern { position, born_at: self.run.clock });
            self.events.push(Event::LanternAppeared { at: position });
        }
    }

    pub(super) fn lantern_within(&self, range: f32) -> Option<Vec2> {
        let reach = range + self.content.drops.lantern_radius;
        self.run
            .lanterns
            .iter()
            .map(|lantern| lantern.position)
            .find(|at| at.distance(self.run.player.position) <= reach)
    }

    /// Breaks each lantern for whose place and radius `is_struck` holds.
    #[inline]
    pub(super) fn break_lanterns(&mut self, is_struck: impl Fn(Vec2, f32) -> bool) {
        let radius = self.content.drops.lantern_radius;
        while let Some(index) = self.run.lanterns.iter().position(|lantern| is_struck(lantern.position, radius)) {
            let at = self.run.lanterns.remove(index).position;
            self.events.push(Event::LanternBroken { at });
            let drawn = self.run.dice.loot.weighted(self.content.items.iter().map(|item| item.lantern));
            if let Some(item) = drawn.map(<ItemId as crate::content::Id>::new) {
                let loot = match self.content[item].gift {
                    Gift::Coins { coins } => Loot::Coins(coins),
                    _ => Loot::Item(item),
                };
                self.drop_loot(at, loot);
            }
        }
    }
}
