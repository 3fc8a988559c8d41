//! The chute, ageing, and merges.

use super::{Play, credit};
use crate::content::{Stat, TICK};
use crate::shop::SlotKind;
use crate::{Event, MergeQuote, Refusal};

impl Play<'_> {
    pub(super) fn tend_rack(&mut self) {
        let (rules, shelves) = (&self.content.rack, self.seen().shelves());
        let is_fanned = self.state.shop.robots.running > 0 && self.state.build.has(Stat::Fan);
        let fan = if is_fanned { self.content.robots.fan_rate } else { 1.0 };
        let (step, cap) = (self.stat(Stat::AgeingRate) * fan * TICK / rules.ripen_s, self.stat(Stat::RipeCap));
        let rack = &mut self.state.shop.rack;
        for (slot, bagel) in rack.slots.iter_mut().enumerate() {
            let Some(bagel) = bagel.as_mut().filter(|bagel| bagel.ripeness < cap) else { continue };
            let was_ripe = bagel.is_ripe();
            let rate = if slot < shelves.plain.into() { 1.0 } else { rules.cellar_rate };
            bagel.ripeness = (bagel.ripeness + step * rate).min(cap);
            if bagel.is_ripe() && !was_ripe {
                self.events.push(Event::Ripened { slot: slot as u8 });
            }
        }

        rack.feed = rack.feed.saturating_sub(1);
        if rack.feed == 0
            && !rack.chute.is_empty()
            && let Some(slot) = shelves.open().find(|&slot| rack.get(slot).is_none())
        {
            rack.slots[usize::from(slot)] = rack.chute.pop_front();
            rack.feed = rules.feed_ticks;
            self.events.push(Event::Racked { slot });
        }
    }

    pub(super) fn hold(&mut self, slot: Option<u8>) -> Result<(), Refusal> {
        let rack = &mut self.state.shop.rack;
        if slot.is_some_and(|slot| rack.get(slot).is_none()) {
            return Err(Refusal::EmptySlot);
        }
        rack.held = slot;
        Ok(())
    }

    pub(super) fn shift_bagel(&mut self, from: u8, to: u8) -> Result<(), Refusal> {
        self.state.shop.rack.get(from).ok_or(Refusal::EmptySlot)?;
        if from == to || self.seen().shelves().kind(to) == SlotKind::Closed {
            return Err(Refusal::Unknown);
        }
        let rack = &mut self.state.shop.rack;
        rack.slots.swap(from.into(), to.into());
        rack.held = None;
        self.events.push(Event::Moved { from, to });
        Ok(())
    }

    /// The two slots hold bagels that can merge.
    pub(super) fn merge(&mut self, from: u8, to: u8, by_robot: bool) {
        let rack = &self.state.shop.rack;
        let (Some(&part), Some(&target)) = (rack.get(from), rack.get(to)) else { return };
        let MergeQuote { mut made, reward, facts } = self.seen().merged(&part, &target, by_robot);
        let mut roll = |chance| self.state.dice.luck.chance(self.state.build.when(chance, facts) as f32);
        let (perfect, offcut) = (roll(Stat::PerfectChance), roll(Stat::OffcutChance));
        if perfect {
            made.value *= self.content.rack.perfect_value;
        }
        let rack = &mut self.state.shop.rack;
        rack.take(from);
        rack.take(to);
        rack.slots[usize::from(to)] = Some(made);
        if by_robot {
            self.state.receipt.tally.robot_merges += 1;
            self.state.shop.robots.cut_s += self.state.build.when(Stat::Teamwork, facts);
        } else {
            let now = self.state.ticks_played();
            self.state.record.first_merge.get_or_insert(now);
            self.state.receipt.tally.hand_merges += 1;
            credit(&mut self.state.receipt.tally.merge_coins, reward);
            self.earn(reward);
        }
        self.events.push(Event::Merged { from, to, parts: [part, target], made, reward, perfect, by_robot });
        self.fill_tray(offcut.into(), None, Some(to));
    }
}
