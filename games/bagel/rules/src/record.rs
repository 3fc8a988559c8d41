//! What has happened, counted: for the receipt, the ending's totals and the metrics.

use serde::{Deserialize, Serialize};

use crate::content::{PlanetId, RegularId};
use crate::profile::digits;
use crate::shop::Baked;

macro_rules! tally {
    ($($(#[$meta:meta])* $field:ident,)*) => {
        /// Counts over one shift, or over all.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Tally {
            $($(#[$meta])* #[serde(with = "digits")] pub $field: u64,)*
        }

        impl Tally {
            pub(crate) fn add(&mut self, other: &Self) {
                $(self.$field = self.$field.saturating_add(other.$field);)*
            }

            pub(crate) fn named(&self) -> impl Iterator<Item = (&'static str, u64)> {
                [$((stringify!($field), self.$field)),*].into_iter()
            }
        }
    };
}

tally! {
    /// Paid by guests, without tips and gifts.
    order_coins,
    /// Tips and gifts.
    tip_coins,
    merge_coins,
    courier_coins,
    /// Guests served.
    orders,
    exact_orders,
    guests_lost,
    courier_sales,
    hand_merges,
    robot_merges,
    /// Doughs released from the dropper and the tray.
    doughs,
    /// Put in the tray at opening.
    morning_doughs,
    /// Put in the tray during play.
    extra_doughs,
    clones,
    hits,
    /// Bagels that reached the chute.
    baked,
    /// Doughs that baked from old age.
    overdue,
    /// Commands, and strokes of aiming.
    hand_actions,
    /// Ticks in which a full rack held the dropper up.
    jammed_ticks,
    ticks,
}

impl Tally {
    pub fn coins(&self) -> u64 {
        [self.tip_coins, self.merge_coins, self.courier_coins].into_iter().fold(self.order_coins, u64::saturating_add)
    }
}

/// The shift under way, or the last one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Receipt {
    pub tally: Tally,
    /// The bagel that sold for most.
    pub best: Option<Baked>,
    #[serde(with = "digits")]
    pub best_coins: u64,
    /// One entry for each heart gained.
    pub hearts: Vec<RegularId>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// Over the shifts that have closed.
    pub total: Tally,
    pub shifts: Vec<ShiftLog>,
    /// Every level bought, in order, with the count of shifts closed by then.
    pub purchases: Vec<(String, u32)>,
    /// The most that one bagel sold for.
    #[serde(with = "digits")]
    pub best_coins: u64,
    pub bond_gained: f64,
    /// Ticks of play before the player first did each, which also tells the view what is still to teach.
    pub first_aim: Option<u64>,
    pub first_merge: Option<u64>,
    pub first_serve: Option<u64>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShiftLog {
    pub planet: PlanetId,
    #[serde(with = "digits")]
    pub coins: u64,
    pub ticks: u32,
    pub baked: u32,
    /// Among all regulars, at its close.
    pub hearts: u32,
}
