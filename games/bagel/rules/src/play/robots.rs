//! Robots merge, knead and aim; the Fan is part of ageing. None of them serves, sells or discards.

use super::Play;
use super::dropper::charge;
use crate::content::{Condition, Stat, TICK, ticks};
use crate::shop::{Baked, Robots};
use crate::{Event, Refusal};

impl Play<'_> {
    pub(super) fn start_robots(&mut self) -> Result<(), Refusal> {
        if !self.state.build.has_robots() {
            return Err(Refusal::NoRobots);
        }
        if !self.state.shop.robots.are_ready() {
            return Err(Refusal::RobotsBusy);
        }
        let run = ticks(self.stat(Stat::RunTime));
        self.state.shop.robots = Robots { running: run, span: run, ..Robots::default() };
        self.events.push(Event::RobotsStarted);
        Ok(())
    }

    pub(super) fn run_robots(&mut self) {
        let robots = &mut self.state.shop.robots;
        if robots.recharging > 0 {
            robots.recharging -= 1;
            self.events.extend((robots.recharging == 0).then_some(Event::RobotsReady));
        }
        if robots.running == 0 {
            return;
        }
        let (rules, speed) = (&self.content.robots, self.stat(Stat::RobotSpeed));
        if self.state.build.has(Stat::Merger) {
            self.run_merger(rules.merger_rate * speed);
        }
        if self.state.build.has(Stat::Kneader)
            && charge(&mut self.state.shop.robots.kneader, rules.kneader_rate * speed, true)
        {
            self.fill_tray(1, None, None);
        }
        if self.state.build.has(Stat::Aimer) {
            self.run_aimer();
        }

        let full_s = rules.recharge_s / self.stat(Stat::RechargeRate);
        let robots = &mut self.state.shop.robots;
        robots.running -= 1;
        if robots.running == 0 {
            robots.recharging = ticks((full_s - robots.cut_s).max(full_s * rules.least_recharge)).max(1);
            robots.span = robots.recharging;
            self.events.push(Event::RobotsStopped);
        }
    }

    fn run_merger(&mut self, rate: f64) {
        if !charge(&mut self.state.shop.robots.merger, rate, true) {
            return;
        }
        let is_patient = self.state.shop.robots.merger_waited < ticks(self.content.robots.merger_waits_s);
        let pair = self.merger_pair(is_patient && !self.facts.has(Condition::RackHalfFull));
        let robots = &mut self.state.shop.robots;
        if let Some((from, to)) = pair {
            robots.merger_waited = 0;
            self.merge(from, to, true);
        } else {
            (robots.merger, robots.merger_waited) = (1.0, robots.merger_waited + 1);
        }
    }

    /// The lowest pair whose flavours match, or failing that, unless it is `choosy`, the lowest pair.
    fn merger_pair(&self, choosy: bool) -> Option<(u8, u8)> {
        let (shop, build) = (&self.state.shop, &self.state.build);
        let reach = (build.count(Stat::MergerReach) as u8).min(build.top_tier() - 1);
        let is_spared = |slot: u8, bagel: &Baked| {
            shop.rack.held == Some(slot) || shop.guests().any(|(_, guest)| guest.wants(bagel))
        };
        let (mut once, mut twice) = (0_u16, 0_u16);
        for (_, bagel) in shop.rack.bagels() {
            twice |= once & 1 << bagel.tier;
            once |= 1 << bagel.tier;
        }
        let pair_at = |tier: u8, must_match: bool| {
            let free = shop.rack.bagels().filter(|&(slot, bagel)| bagel.tier == tier && !is_spared(slot, bagel));
            free.clone().find_map(|(to, target)| {
                let suits = |&(from, part): &(u8, &Baked)| from > to && (!must_match || part.flavour == target.flavour);
                free.clone().find(suits).map(|(from, _)| (from, to))
            })
        };
        let tiers = || (1..=reach).filter(|tier| twice >> tier & 1 == 1);
        tiers()
            .find_map(|tier| pair_at(tier, true))
            .or_else(|| tiers().find_map(|tier| pair_at(tier, false)).filter(|_| !choosy))
    }

    fn run_aimer(&mut self) {
        let (rules, seen) = (&self.content.robots, self.seen());
        if seen.shop().dropper.since_aimed.is_some_and(|since| since <= ticks(rules.aimer_yields_s)) {
            return;
        }
        // With no flavour wanted it keeps to the nearest, through wind and sliding rows.
        let wanted = seen.wanted_flavour();
        let Some(node) = seen.nearest_flavour_node(|flavour| wanted.is_none_or(|wanted| flavour == wanted)) else {
            return;
        };
        let (aim, stride) = (seen.shop().dropper.aim, rules.aimer_speed * TICK as f32);
        self.state.shop.dropper.aim = self.between_walls(aim + (seen.aim_for(node) - aim).clamp(-stride, stride));
    }
}
