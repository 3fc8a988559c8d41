//! What a sale or a merge would give. The rules pay by these same quotes, so a preview cannot differ.

use super::Seen;
use crate::content::{Condition, Stat};
use crate::shop::{Baked, Guest};
use crate::{Facts, Refusal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fit {
    Exact,
    /// A higher tier or another flavour.
    Accepted,
    Courier,
}

/// A payout, before the chance of a gift.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quote {
    pub fit: Fit,
    pub coins: u64,
    pub tip: u64,
    /// 0 unless the guest is a regular.
    pub bond: f64,
}

impl Quote {
    pub fn total(&self) -> u64 {
        self.coins.saturating_add(self.tip)
    }
}

/// A merge, before the chance of a perfect one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MergeQuote {
    pub made: Baked,
    pub reward: u64,
    pub(crate) facts: Facts,
}

/// Rounded to the nearest coin; anything worth something is worth one.
pub(crate) fn coins(amount: f64) -> u64 {
    ((amount + 0.5) as u64).max((amount > 0.0).into())
}

impl Seen<'_> {
    fn bagel(&self, slot: u8) -> Result<&Baked, Refusal> {
        self.shop().rack.get(slot).ok_or(Refusal::EmptySlot)
    }

    pub fn quote(&self, slot: u8, seat: u8) -> Result<Quote, Refusal> {
        let bagel = self.bagel(slot)?;
        let guest = self.shop().seats.get(usize::from(seat)).and_then(Option::as_ref).ok_or(Refusal::EmptySeat)?;
        if bagel.tier < guest.tier { Err(Refusal::TierTooLow) } else { Ok(self.price(bagel, Some(guest))) }
    }

    pub fn courier_quote(&self, slot: u8) -> Result<Quote, Refusal> {
        Ok(self.price(self.bagel(slot)?, None))
    }

    pub(crate) fn sale_facts(&self, bagel: &Baked, guest: Option<&Guest>) -> Facts {
        let mut facts = self.facts().at_tier(bagel.tier).with(Condition::FullyRipe, bagel.is_ripe());
        facts.rack_flavours = self.shop().rack.flavours();
        let Some(guest) = guest else { return facts };
        facts
            .with(Condition::Exact, guest.wants(bagel))
            .with(Condition::Early, guest.patience_left() > 0.5)
            .with(Condition::Regular, guest.regular.is_some())
            .with(Condition::Stranger, guest.regular.is_none())
    }

    /// What `guest`, or with none the courier, would pay for a bagel that they take.
    pub(crate) fn price(&self, bagel: &Baked, guest: Option<&Guest>) -> Quote {
        let (orders, facts) = (&self.content.orders, self.sale_facts(bagel, guest));
        let stat = |stat| self.build().when(stat, facts);
        let hearts = 1.0 + stat(Stat::HeartPrice) * f64::from(self.total_hearts());
        let price = bagel.value * (1.0 + stat(Stat::RipeBonus) * bagel.ripeness) * stat(Stat::Price) * hearts;
        let (fit, share, tip, bond) = match guest {
            Some(guest) if guest.wants(bagel) => (Fit::Exact, 1.0, stat(Stat::Tip), orders.exact_bond),
            Some(_) => (Fit::Accepted, orders.inexact_share, 0.0, orders.other_bond),
            None => (Fit::Courier, orders.courier_share, 0.0, 0.0),
        };
        let bond = if facts.has(Condition::Regular) { bond * stat(Stat::Bond) } else { 0.0 };
        Quote { fit, coins: coins(price * share), tip: coins(price * tip), bond }
    }

    /// What dropping `from` on `to` would make.
    pub fn merge_quote(&self, from: u8, to: u8) -> Result<MergeQuote, Refusal> {
        let (part, target) = (self.bagel(from)?, self.bagel(to)?);
        if from == to {
            Err(Refusal::NoPartner)
        } else if part.tier != target.tier {
            Err(Refusal::UnequalTiers)
        } else if target.tier >= self.build().top_tier() {
            Err(Refusal::TopTier)
        } else {
            Ok(self.merged(part, target, false))
        }
    }

    pub(crate) fn merged(&self, part: &Baked, target: &Baked, by_robot: bool) -> MergeQuote {
        let tier = target.tier + 1;
        let facts = (self.facts().at_tier(tier))
            .with(Condition::FlavoursMatch, part.flavour.is_some() && part.flavour == target.flavour)
            .with(Condition::BothHalfRipe, part.ripeness.min(target.ripeness) >= 0.5)
            .with(Condition::RobotMerge, by_robot);
        let stat = |stat| self.build().when(stat, facts);
        let made = Baked {
            id: target.id,
            tier,
            flavour: target.flavour.or(part.flavour),
            value: (part.value + target.value) * (1.0 + stat(Stat::MergeBonus)) * stat(Stat::MergeValue),
            ripeness: stat(Stat::KeepRipe) * (part.ripeness + target.ripeness) / 2.0,
            golden: part.golden || target.golden,
        };
        MergeQuote { made, reward: if by_robot { 0 } else { coins(made.value * stat(Stat::MergeReward)) }, facts }
    }

    /// The merges, each as (from, to), that a quick merge on `slot` would make.
    pub fn quick_pairs(&self, slot: u8) -> Result<Vec<(u8, u8)>, Refusal> {
        let target = self.bagel(slot)?;
        if target.tier >= self.build().top_tier() {
            return Err(Refusal::TopTier);
        }
        let mut others: Vec<(u8, &Baked)> =
            self.shop().rack.bagels().filter(|&(other, bagel)| other != slot && bagel.tier == target.tier).collect();
        others.sort_by(|a, b| a.1.ripeness.total_cmp(&b.1.ripeness));
        if others.is_empty() {
            return Err(Refusal::NoPartner);
        }
        let partner = others.iter().position(|(_, bagel)| bagel.flavour == target.flavour).unwrap_or(0);
        let mut pairs = vec![(others.remove(partner).0, slot)];
        while self.build().has(Stat::BatchMerge) && !others.is_empty() {
            let (one, bagel) = others.remove(0);
            if let Some(like) = others.iter().position(|(_, other)| other.flavour == bagel.flavour) {
                let other = others.remove(like).0;
                pairs.push((one.max(other), one.min(other)));
            }
        }
        Ok(pairs)
    }
}
