//! Dough in the oven: its flight, its hits, and its way out.

use madang_core::{Vec2, vec2};

use super::{Air, Play};
use crate::content::{Condition, Stat, ticks};
use crate::shop::{Baked, Dough, NodeKind, Touched};
use crate::{Event, Facts, Phase};

impl Play<'_> {
    pub(super) fn bake(&mut self) {
        let (planet, tick) = (self.planet(), self.state.shop.clock.ticks);
        let air = Air::new(self.content, planet, tick);
        if planet.board.wraps {
            air.slide_nodes(&mut self.state.shop.oven.nodes);
        }
        if Air::wind(planet, tick) != Air::wind(planet, tick - 1) {
            self.events.push(Event::WindTurned);
        }
        let oven = &self.content.oven;
        let (lifetime, still) = (ticks(oven.lifetime_s), ticks(oven.still_s));
        // Copies made meanwhile gather in the oven's own list.
        let mut doughs = std::mem::take(&mut self.state.shop.oven.doughs);
        doughs.retain_mut(|dough| {
            dough.was = dough.at;
            dough.age = dough.age.saturating_add(1);
            if dough.is_baked() {
                air.fall(dough);
            } else if u32::from(dough.age) >= lifetime {
                self.state.receipt.tally.overdue += 1;
                self.credit_all_hits(dough);
            } else {
                self.fly(&air, dough, still);
            }
            dough.at.y < oven.height || self.reach_floor(dough)
        });
        doughs.append(&mut self.state.shop.oven.doughs);
        self.state.shop.oven.doughs = doughs;
    }

    #[inline]
    fn fly(&mut self, air: &Air, dough: &mut Dough, still_ticks: u32) {
        let oven = &self.content.oven;
        for _ in 0..oven.substeps {
            if let Some(touched) = air.fly(dough, &self.state.shop.oven.nodes) {
                self.touch(dough, touched);
                if dough.is_baked() {
                    return;
                }
            }
        }
        if air.is_in_well(dough.at) {
            return self.swallow(dough);
        }
        let is_still = dough.velocity.length_squared() < oven.still_speed * oven.still_speed;
        dough.still = if is_still { dough.still + 1 } else { 0 };
        if u32::from(dough.still) >= still_ticks {
            let side = if self.state.dice.dough.chance(0.5) { 1.0 } else { -1.0 };
            (dough.velocity, dough.still) = (vec2(side, -0.5) * oven.nudge_speed, 0);
        }
    }

    fn touch(&mut self, dough: &mut Dough, touched: Touched) {
        let is_recent =
            |(last, age): (Touched, u16)| last == touched && u32::from(dough.age - age) < self.content.oven.rehit_ticks;
        let node = match touched {
            _ if dough.last_hit.is_some_and(is_recent) => return,
            Touched::Wall if !self.planet().twist.walls_count => return,
            Touched::Wall => None,
            Touched::Node(node) => Some(node),
        };
        dough.last_hit = Some((touched, dough.age));
        let kind = node.map_or(NodeKind::Normal, |node| self.state.shop.oven.nodes[usize::from(node)].kind);
        let is_special = matches!(kind, NodeKind::Flavour(_) | NodeKind::Clone | NodeKind::Time);
        let facts = self.spend_hit(dough).with(Condition::SpecialNode, is_special);
        let mut gain = dough.worth * self.state.build.when(Stat::HitGain, facts);
        let glowing = node.is_some_and(|node| self.dim_glow(node));
        if glowing {
            gain *= self.content.oven.glow_gain;
        }
        if let (Some(node), NodeKind::Iced(taken)) = (node, kind) {
            gain = self.chip_ice(node, taken, gain);
        }
        dough.value += gain;
        let (at, count, value) = (dough.at, dough.hits, dough.value);
        self.events.push(Event::Hit { dough: dough.id, at, node, count, gain, value, glowing });
        if is_special {
            self.work_node(dough, kind, facts);
        }
        if dough.is_baked() {
            self.events.push(Event::Baked { at, value: dough.value });
        }
    }

    fn spend_hit(&mut self, dough: &mut Dough) -> Facts {
        dough.hits_left -= 1;
        dough.hits += 1;
        self.state.receipt.tally.hits += 1;
        let is_late = dough.hits > self.content.oven.late_after;
        self.facts.with(Condition::LastHit, dough.is_baked()).with(Condition::LateHit, is_late)
    }

    fn work_node(&mut self, dough: &mut Dough, kind: NodeKind, facts: Facts) {
        if let NodeKind::Flavour(flavour) = kind {
            if dough.flavour.is_none() {
                dough.flavour = Some(flavour);
                dough.enrich(1.0 + self.state.build.when(Stat::FlavourBonus, facts));
                self.events.push(Event::Flavoured { at: dough.at, flavour });
            }
            return;
        }
        let echoes = self.state.build.has(Stat::Echo);
        if kind == NodeKind::Clone || echoes {
            self.try_cloning(dough, facts);
        }
        if (kind == NodeKind::Time || echoes) && self.state.phase == Phase::Open {
            let (build, clock) = (&self.state.build, &mut self.state.shop.clock);
            let extra = (clock.extra_s + build.when(Stat::TimeGain, facts)).min(build.get(Stat::TimeCap));
            if extra > clock.extra_s {
                self.events.push(Event::TimeAdded { at: dough.at, seconds: extra - clock.extra_s });
                clock.extra_s = extra;
            }
        }
    }

    fn try_cloning(&mut self, dough: &mut Dough, facts: Facts) {
        let chance = self.state.build.when(Stat::CloneChance, facts) as f32;
        if dough.is_copy || dough.has_copy || !self.state.dice.dough.chance(chance) {
            return;
        }
        // It leaves the other way, and is nudged so that it never rides on its original.
        let nudge = self.content.oven.nudge_speed.copysign(-dough.velocity.x) / 2.0;
        let velocity = vec2(nudge - dough.velocity.x, dough.velocity.y);
        let mut copy = Dough { id: self.state.shop.next_id(), velocity, is_copy: true, ..*dough };
        copy.enrich(self.state.build.when(Stat::CloneValue, facts));
        dough.has_copy = true;
        self.state.shop.oven.doughs.push(copy);
        self.state.receipt.tally.clones += 1;
        self.events.push(Event::Cloned { at: dough.at });
    }

    fn credit_all_hits(&mut self, dough: &mut Dough) {
        while !dough.is_baked() {
            let facts = self.spend_hit(dough);
            dough.value += dough.worth * self.state.build.when(Stat::HitGain, facts);
        }
        self.events.push(Event::Baked { at: dough.at, value: dough.value });
    }

    fn swallow(&mut self, dough: &mut Dough) {
        let hits = self.planet().twist.well.filter(|_| !dough.swallowed).map_or(0, |well| well.hits);
        dough.hits_left += hits;
        dough.swallowed = true;
        let (from, to) = self.return_to_top(dough);
        self.events.push(Event::Swallowed { from, to, hits });
    }

    fn return_to_top(&mut self, dough: &mut Dough) -> (Vec2, Vec2) {
        let (oven, from) = (&self.content.oven, dough.at);
        let to = vec2(self.state.dice.dough.between(oven.dough_radius, oven.width - oven.dough_radius), oven.dropper_y);
        (dough.at, dough.was, dough.velocity) = (to, to, Vec2::ZERO);
        (from, to)
    }

    /// Whether it stays in the oven.
    fn reach_floor(&mut self, dough: &mut Dough) -> bool {
        if !dough.is_baked() {
            let (from, to) = self.return_to_top(dough);
            self.events.push(Event::BlownBack { from, to });
            return true;
        }
        let Dough { id, flavour, value, golden, at, .. } = *dough;
        let bagel = Baked { id, tier: 1, flavour, value, ripeness: 0.0, golden };
        self.state.shop.rack.chute.push_back(bagel);
        self.state.receipt.tally.baked += 1;
        self.events.push(Event::Landed { at, bagel });
        false
    }

    /// Empties the oven into the chute at once, so that the ending loses nothing.
    pub(super) fn finish_all_dough(&mut self) {
        for mut dough in std::mem::take(&mut self.state.shop.oven.doughs) {
            if !dough.is_baked() {
                self.credit_all_hits(&mut dough);
            }
            self.reach_floor(&mut dough);
        }
    }
}
