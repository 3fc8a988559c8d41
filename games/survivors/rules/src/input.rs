//! What a player can do.

use std::f32::consts::FRAC_1_SQRT_2;

use madang_core::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use crate::content::Slot;

/// The stick: one of eight directions, or none. Only the signs count; y grows downward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    pub x: i8,
    pub y: i8,
}

impl Held {
    pub const NONE: Self = Self { x: 0, y: 0 };
    /// Clockwise from the right.
    pub const DIRECTIONS: [Self; 8] = [
        Self { x: 1, y: 0 },
        Self { x: 1, y: 1 },
        Self { x: 0, y: 1 },
        Self { x: -1, y: 1 },
        Self { x: -1, y: 0 },
        Self { x: -1, y: -1 },
        Self { x: 0, y: -1 },
        Self { x: 1, y: -1 },
    ];

    /// The nearest of the eight directions; none for a zero vector.
    pub fn toward(direction: Vec2) -> Self {
        const TAN_22_5: f32 = 0.414_213_57;
        let axis = |own: f32, other: f32| if own.abs() > other.abs() * TAN_22_5 { own.signum() as i8 } else { 0 };
        Self { x: axis(direction.x, direction.y), y: axis(direction.y, direction.x) }
    }

    /// Of length 1, or 0.
    pub fn direction(self) -> Vec2 {
        let signs = vec2(self.x.signum().into(), self.y.signum().into());
        if self.x != 0 && self.y != 0 { signs * FRAC_1_SQRT_2 } else { signs }
    }
}

/// Strings are content ids. Gear is named by its `uid`, a card by its place in the offer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Command {
    // At any time.
    /// Whether an offer stops the world instead of slowing it.
    PauseOnOffer(bool),

    // In camp.
    ChooseCharacter(String),
    ChooseSoul(String),
    ChooseStage(String),
    SetCurse {
        curse: String,
        on: bool,
    },
    ChooseSummon(Option<String>),
    Wear(u32),
    TakeOff(Slot),
    Lock {
        gear: u32,
        locked: bool,
    },
    Sell(u32),
    Forge(u32),
    RerollAffixes(u32),
    /// The track's next rank.
    BuyShrine(String),
    /// Returns every rank of every track.
    RefundShrine,
    /// The soul, or its next rank.
    BuySoul(String),
    BuyRevival,
    /// Marks the tutorial as seen.
    SkipTutorial,
    Begin,

    // In a run.
    Pick(u8),
    /// Takes a `Card::Swap` in place of the weapon in `slot`.
    Swap {
        card: u8,
        slot: u8,
    },
    Skip,
    Reroll,
    CloseChest,
    Retreat,

    // At a settlement.
    /// To the camp.
    Leave,
    /// Begins again with the same choices.
    Retry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("this is done in camp")]
    NotInCamp,
    #[error("no run is under way")]
    NoRun,
    #[error("there is no settlement")]
    NoSettlement,
    #[error("there is no such thing")]
    Unknown,
    #[error("it is not unlocked")]
    Locked,
    #[error("it costs {price} coins")]
    NeedsCoins { price: u32 },
    #[error("it costs {price} spirit")]
    NeedsSpirit { price: u32 },
    #[error("it can go no higher")]
    Maxed,
    #[error("none is in stock")]
    OutOfStock,
    #[error("the gear is locked")]
    GearLocked,
    #[error("the gear is being worn")]
    GearWorn,
    #[error("the gear has no affix")]
    NoAffixes,
    #[error("there is nothing to refund")]
    NothingToRefund,
    #[error("no cards are on offer")]
    NoOffer,
    #[error("the cards have only just appeared")]
    TooSoon,
    #[error("this card needs a weapon to replace")]
    NeedsSlot,
    #[error("that weapon cannot be replaced by this card")]
    CannotSwap,
    #[error("no reroll is left")]
    NoRerolls,
    #[error("no chest is open")]
    NoChest,
}
