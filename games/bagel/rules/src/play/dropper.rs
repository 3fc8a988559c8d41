//! The aim, the dropper and the tray.

use madang_core::vec2;

use super::Play;
use crate::build::whole;
use crate::content::{Stat, TICK};
use crate::shop::Dough;
use crate::{Event, Held, Origin, Phase};

impl Play<'_> {
    pub(super) fn aim(&mut self, held: Held) {
        let since = &mut self.state.shop.dropper.since_aimed;
        let Some(aim) = held.aim else {
            *since = since.map(|ticks| ticks.saturating_add(1));
            return;
        };
        if since.replace(0) != Some(0) {
            self.state.receipt.tally.hand_actions += 1;
        }
        let now = self.state.ticks_played();
        self.state.record.first_aim.get_or_insert(now);
        self.state.shop.dropper.aim =
            self.between_walls(f32::from(aim) / f32::from(Held::FULL_WIDTH) * self.content.oven.width);
    }

    pub(super) fn between_walls(&self, x: f32) -> f32 {
        let oven = &self.content.oven;
        x.clamp(oven.dough_radius, oven.width - oven.dough_radius)
    }

    pub(super) fn drop_dough(&mut self) {
        let is_open = self.state.phase == Phase::Open;
        let was_jammed = self.state.shop.dropper.jammed;
        let is_jammed = is_open && self.is_rack_backed_up();
        self.state.shop.dropper.jammed = is_jammed;
        self.state.receipt.tally.jammed_ticks += u64::from(is_jammed);
        if is_jammed && !was_jammed {
            self.events.push(Event::Jammed);
        }
        if !is_open {
            return;
        }
        self.top_up_for_bench();
        let flows = !is_jammed && !self.state.shop.dropper.shut;
        let rate = self.stat(Stat::DropRate);
        if charge(&mut self.state.shop.dropper.charge, rate, flows) {
            self.drop_batch();
        }
        let tray = &mut self.state.shop.tray;
        if (tray.morning > 0 || tray.extra > 0) && charge(&mut tray.charge, self.content.oven.tray_rate, flows) {
            let (pile, origin) =
                if tray.morning > 0 { (&mut tray.morning, Origin::Morning) } else { (&mut tray.extra, Origin::Extra) };
            *pile -= 1;
            self.release(0.0, origin, false);
        }
    }

    /// Whether the bagels that wait would fill both the rack and the chute.
    fn is_rack_backed_up(&self) -> bool {
        let rack = &self.state.shop.rack;
        let spare = rack.chute.len().checked_sub(self.state.build.count(Stat::Chute) as usize);
        spare.is_some_and(|spare| spare + usize::from(rack.count()) >= self.seen().shelves().count().into())
    }

    fn drop_batch(&mut self) {
        let oven = &self.content.oven;
        let chance = self.stat(Stat::ThirdDough) as f32;
        let count = whole(self.stat(Stat::DoughsPerDrop)) + u32::from(self.state.dice.dough.chance(chance));
        for index in 0..count {
            self.release((index as f32 - (count - 1) as f32 / 2.0) * oven.spread, Origin::Dropper, false);
        }
        let drops = &mut self.state.shop.dropper.drops;
        *drops = (*drops + 1) % oven.cosmic_every;
        if *drops == 0 && self.state.build.has(Stat::CosmicDough) {
            self.release(0.0, Origin::Dropper, true);
        }
    }

    fn release(&mut self, offset: f32, origin: Origin, cosmic: bool) {
        let oven = &self.content.oven;
        let x = self.state.shop.dropper.aim + offset + self.state.dice.dough.between(-oven.jitter, oven.jitter);
        let mut dough = self.fresh_dough(x);
        let golden_chance = self.stat(Stat::GoldenChance) as f32;
        dough.golden = self.state.dice.dough.chance(golden_chance) || cosmic;
        if dough.golden {
            dough.enrich(oven.golden_value);
        }
        if cosmic {
            dough.hits_left *= oven.cosmic_hits;
        }
        self.state.shop.oven.doughs.push(dough);
        self.events.push(Event::Dropped { dough: dough.id, at: dough.at, origin, golden: dough.golden });
    }

    fn fresh_dough(&mut self, x: f32) -> Dough {
        let value = self.stat(Stat::DoughValue) * self.seen().planet_factor();
        let at = vec2(self.between_walls(x), self.content.oven.dropper_y);
        self.state.receipt.tally.doughs += 1;
        Dough::new(self.state.shop.next_id(), at, value, whole(self.stat(Stat::Hits)) as u16)
    }

    /// `--setup doughs=N` keeps that many in flight, all across the oven.
    fn top_up_for_bench(&mut self) {
        while self.state.shop.oven.doughs.len() < self.state.trial.doughs as usize {
            let x = self.state.dice.dough.between(0.0, self.content.oven.width);
            let mut dough = self.fresh_dough(x);
            dough.velocity = vec2(self.state.dice.dough.between(-3.0, 3.0), self.state.dice.dough.between(-6.0, 12.0));
            self.state.shop.oven.doughs.push(dough);
        }
    }

    pub(super) fn fill_tray(&mut self, count: u32, seat: Option<u8>, slot: Option<u8>) {
        if count > 0 {
            self.state.shop.tray.extra = self.state.shop.tray.extra.saturating_add(count);
            self.state.receipt.tally.extra_doughs += u64::from(count);
            self.events.push(Event::TrayGained { count, seat, slot });
        }
    }
}

/// Fills a gauge for one tick at `rate` a second, and empties it if it is full and `may_fire`. Else it waits full.
pub(super) fn charge(gauge: &mut f64, rate: f64, may_fire: bool) -> bool {
    /// So that 120 ticks of 1/120 fill it.
    const FULL: f64 = 1.0 - 1e-9;
    let was_full = *gauge >= FULL;
    *gauge = if was_full { 1.0 } else { *gauge + rate * TICK };
    let fires = may_fire && *gauge >= FULL;
    *gauge = if fires { (*gauge - 1.0).max(0.0) } else { gauge.min(1.0) };
    fires
}
