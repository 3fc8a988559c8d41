//! A shift from opening to receipt.

use super::Play;
use crate::content::{Stat, ticks};
use crate::record::ShiftLog;
use crate::shop::{Clock, Robots};
use crate::{Event, Held, Phase, Receipt, State};

impl Play<'_> {
    pub fn open(&mut self) {
        let State { phase, shop, receipt, build, .. } = &mut *self.state;
        *phase = Phase::Open;
        *receipt = Receipt::default();
        (shop.clock, shop.robots) = (Clock::default(), Robots::default());
        (shop.dropper.shut, shop.dropper.charge, shop.dropper.since_aimed) = (false, 1.0, None);
        (shop.tray.charge, shop.arrival, shop.turnover) = (0.0, 0.0, 0);
        shop.tray.morning = shop.tray.morning.saturating_add(build.count(Stat::StartDough));
        receipt.tally.morning_doughs = build.count(Stat::StartDough).into();
        if build.has(Stat::Overnight) {
            shop.rack.slots.iter_mut().flatten().for_each(|bagel| bagel.ripeness = bagel.ripeness.max(1.0));
        }
        let seats = build.count(Stat::Seats) as u8;
        shop.seats = vec![None; seats.into()];
        self.events.push(Event::Opened);
        self.set_nodes();
        (0..seats).for_each(|seat| self.seat_guest(seat));
    }

    pub fn tick(&mut self, held: Held) {
        if !self.state.phase.is_shift() {
            return;
        }
        self.state.shop.clock.ticks += 1;
        self.state.receipt.tally.ticks += 1;
        self.aim(held);
        self.run_robots();
        self.drop_dough();
        self.bake();
        self.tend_rack();
        self.tend_guests();
        self.watch_clock();
    }

    fn watch_clock(&mut self) {
        match self.state.phase {
            Phase::Open if self.seen().seconds_left() <= 0.0 => {
                self.state.phase = Phase::Finishing;
                self.events.push(Event::Bell);
            }
            Phase::Finishing if self.state.shop.oven.doughs.is_empty() => {
                self.state.phase = Phase::LastCall;
                self.state.shop.clock.last_call = ticks(self.content.shift.last_call_s);
                self.events.push(Event::LastCall);
            }
            Phase::LastCall if self.state.shop.clock.last_call > 1 => self.state.shop.clock.last_call -= 1,
            Phase::LastCall => {
                self.close();
                self.state.phase = Phase::Receipt;
                self.events.push(Event::Closed);
            }
            _ => {}
        }
    }

    pub(super) fn end_voyage(&mut self) {
        self.finish_all_dough();
        self.close();
        self.state.profile.finished = true;
        self.events.push(Event::Ending);
    }

    fn close(&mut self) {
        let hearts = self.seen().total_hearts();
        let State { profile, shop, receipt, record, .. } = &mut *self.state;
        let tally = &receipt.tally;
        record.total.add(tally);
        record.best_coins = record.best_coins.max(receipt.best_coins);
        let (ticks, baked) = (tally.ticks as u32, tally.baked as u32);
        record.shifts.push(ShiftLog { planet: profile.planet, coins: tally.coins(), ticks, baked, hearts });
        shop.seats.fill(None);
        (shop.rack.held, shop.clock.last_call, shop.dropper.jammed, shop.robots) = (None, 0, false, Robots::default());
    }
}
