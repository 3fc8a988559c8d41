//! The expert's reading of the rack: which bagel is for whom, and which merges lead to the orders still open.

use std::cmp::Reverse;

use crate::content::Stat;
use crate::shop::{Baked, Guest};
use crate::{Command, Seen};

#[derive(Clone, Copy)]
pub(super) struct Piece {
    pub slot: u8,
    pub bagel: Baked,
    /// Whether an open order needs its flavour, so that it must be a merge's target.
    carries: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Order {
    pub seat: u8,
    pub guest: Guest,
    /// The bagel set aside for it.
    pub filled: Option<Piece>,
}

pub(super) struct Counter<'a> {
    seen: &'a Seen<'a>,
    pub serves: bool,
    /// The highest tier first.
    pub orders: Vec<Order>,
    /// Bagels that are not set aside, the highest tier first.
    pub free: Vec<Piece>,
}

impl<'a> Counter<'a> {
    pub fn read(seen: &'a Seen<'a>, serves: bool) -> Self {
        let shop = seen.shop();
        let mut free: Vec<Piece> =
            shop.rack.bagels().map(|(slot, &bagel)| Piece { slot, bagel, carries: false }).collect();
        free.sort_by(|a, b| b.bagel.tier.cmp(&a.bagel.tier).then(b.bagel.ripeness.total_cmp(&a.bagel.ripeness)));
        let guests = shop.guests().filter(|_| serves);
        let mut orders: Vec<Order> = guests.map(|(seat, &guest)| Order { seat, guest, filled: None }).collect();
        orders.sort_by_key(|order| {
            Reverse((order.guest.tier, order.guest.is_finale(), order.guest.flavour.is_some(), order.guest.waited))
        });
        for order in &mut orders {
            order.filled =
                free.iter().position(|piece| order.guest.wants(&piece.bagel)).map(|found| free.remove(found));
        }
        for Order { guest, .. } in orders.iter().filter(|order| order.filled.is_none() && order.guest.flavour.is_some())
        {
            let suits = |piece: &&mut Piece| {
                !piece.carries && piece.bagel.flavour == guest.flavour && piece.bagel.tier < guest.tier
            };
            if let Some(piece) = free.iter_mut().find(suits) {
                piece.carries = true;
            }
        }
        Self { seen, serves, orders, free }
    }

    pub fn open_orders(&self) -> impl DoubleEndedIterator<Item = &Order> {
        self.orders.iter().filter(|order| order.filled.is_none())
    }

    pub fn of_tier(&self, tier: u8) -> impl DoubleEndedIterator<Item = &Piece> + Clone {
        self.free.iter().filter(move |piece| piece.bagel.tier == tier)
    }

    /// The next merge toward the highest open order that the free bagels could fill.
    pub fn merge_for_order(&self) -> Option<Command> {
        self.open_orders().find_map(|Order { guest, .. }| {
            let below = || self.free.iter().filter(|piece| piece.bagel.tier < guest.tier);
            let carrier = guest.flavour.map(|_| below().find(|piece| piece.bagel.flavour == guest.flavour));
            let mut parts: Vec<&Piece> = match carrier {
                Some(None) => return None,
                Some(Some(carrier)) => vec![carrier],
                None => Vec::new(),
            };
            let doughs = |piece: &Piece| 1_u32 << piece.bagel.tier;
            let mut lacking = (1_u32 << guest.tier) - parts.first().map_or(0, |piece| doughs(piece));
            for piece in below().filter(|piece| carrier.flatten().is_none_or(|carrier| carrier.slot != piece.slot)) {
                if doughs(piece) <= lacking {
                    lacking -= doughs(piece);
                    parts.push(piece);
                }
            }
            let lowest = parts.iter().map(|piece| piece.bagel.tier).min().filter(|_| lacking == 0)?;
            let mut pair = parts.iter().filter(|piece| piece.bagel.tier == lowest);
            let (to, from) = (pair.next()?, pair.next()?);
            let batch = self.batch(lowest).filter(|&(merges, _)| merges > 1 && lowest + 1 < guest.tier);
            Some(batch.map_or(Command::Merge { from: from.slot, to: to.slot }, |(_, command)| command))
        })
    }

    /// The best single action on this tier, with the merges that it makes.
    pub fn merge_at(&self, tier: u8) -> Option<(usize, Command)> {
        self.batch(tier).filter(|&(merges, _)| merges > 1).or_else(|| Some((1, self.pair(tier, |_| true)?)))
    }

    /// The best pair among the bagels of this tier that `suits`: like flavours, and no wanted flavour lost.
    pub fn pair(&self, tier: u8, suits: impl Fn(&Baked) -> bool + Copy) -> Option<Command> {
        let pieces = self.of_tier(tier).filter(|piece| suits(&piece.bagel));
        let pairs = pieces
            .clone()
            .flat_map(|to| pieces.clone().filter(|from| from.slot != to.slot).map(move |from| (from, to)));
        let merit = |(from, to): &(&Piece, &Piece)| {
            let is_like = from.bagel.flavour == to.bagel.flavour;
            let loses_flavour = from.carries && !is_like && to.bagel.flavour.is_some();
            Reverse((!loses_flavour, is_like && to.bagel.flavour.is_some(), to.carries))
        };
        pairs.min_by_key(merit).map(|(from, to)| Command::Merge { from: from.slot, to: to.slot })
    }

    /// A batch merge, unless it would eat a bagel that is set aside.
    fn batch(&self, tier: u8) -> Option<(usize, Command)> {
        if !self.seen.build().has(Stat::BatchMerge) {
            return None;
        }
        let likes =
            |piece: &Piece| self.of_tier(tier).filter(|other| other.bagel.flavour == piece.bagel.flavour).count();
        // One with no like partner pairs with another odd one, and so adds a merge.
        let tapped = self.of_tier(tier).min_by_key(|piece| (likes(piece) > 1, !piece.carries))?;
        let pairs = self.seen.quick_pairs(tapped.slot).ok()?;
        let is_free = |slot: u8| self.free.iter().any(|piece| piece.slot == slot);
        pairs
            .iter()
            .all(|&(from, to)| is_free(from) && is_free(to))
            .then_some((pairs.len(), Command::QuickMerge(tapped.slot)))
    }
}
