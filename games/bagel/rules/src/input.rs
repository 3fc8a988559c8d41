use serde::{Deserialize, Serialize};

/// A slot is a place in the rack's 6 × 6 grid, counted along the rows from 0.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Buys the next level of a skill, by its id.
    Buy(String),
    /// Flies to a planet, by its id: the next one, or after the ending any.
    Travel(String),
    /// Starts a shift.
    Open,
    /// Leaves the receipt or the ending for the tree.
    Continue,
    /// Throws the whole voyage away.
    Restart,
    /// Picks a bagel up, so that the Merger spares it, or puts it back.
    Hold(Option<u8>),
    /// The result lies on `to`, and takes its flavour.
    Merge {
        from: u8,
        to: u8,
    },
    /// Merges the best partner onto this bagel; with Batch Merge, every like-flavoured pair of its tier too.
    QuickMerge(u8),
    /// Moves a bagel to another slot. One that lies there changes places with it.
    Move {
        from: u8,
        to: u8,
    },
    Serve {
        slot: u8,
        seat: u8,
    },
    Courier(u8),
    /// Shuts the dropper, or opens it.
    Shut(bool),
    Robots,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Held {
    /// Where the player is aiming, in thousandths of the oven's width. With `None` the aim stays.
    pub aim: Option<u16>,
}

impl Held {
    pub const FULL_WIDTH: u16 = 1000;

    /// Aims at `x` in an oven of this width.
    pub fn aiming(x: f32, width: f32) -> Self {
        Self { aim: Some(((x / width).clamp(0.0, 1.0) * f32::from(Self::FULL_WIDTH) + 0.5) as u16) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("that cannot be done now")]
    NotNow,
    #[error("there is no such skill, planet, slot or seat")]
    Unknown,
    #[error("the skill is locked")]
    Locked,
    #[error("the skill is at its highest level")]
    Maxed,
    #[error("there are not enough coins")]
    TooDear,
    #[error("the shop opens once the centre of the tree is owned")]
    NotBegun,
    #[error("the planet's goals are not met")]
    GoalsUnmet,
    #[error("the ship cannot fly there")]
    NoRoute,
    #[error("no bagel lies there")]
    EmptySlot,
    #[error("only bagels of one tier merge")]
    UnequalTiers,
    #[error("the top tier cannot merge")]
    TopTier,
    #[error("no other bagel has that tier")]
    NoPartner,
    #[error("nobody sits there")]
    EmptySeat,
    #[error("the guest ordered a higher tier")]
    TierTooLow,
    #[error("there are no robots yet")]
    NoRobots,
    #[error("the robots are running or recharging")]
    RobotsBusy,
}
