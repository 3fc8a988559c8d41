use madang_core::Vec2;

use crate::content::{FlavourId, PlanetId, RegularId, SkillId};
use crate::seen::Quote;
use crate::shop::{Baked, Guest};

/// Where a dough came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Dropper,
    /// Given to the tray as a shift opened.
    Morning,
    /// Earned for the tray during play.
    Extra,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GoalKind {
    Coins,
    Side,
}

/// `at`, `from` and `to` are places in the oven unless they are slots. `node` is an index into `Oven::nodes`.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Opened,
    Dropped {
        dough: u32,
        at: Vec2,
        origin: Origin,
        golden: bool,
    },
    /// `node` is `None` for a wall. `count` is this dough's hits so far, from 1. `value` includes `gain`.
    Hit {
        dough: u32,
        at: Vec2,
        node: Option<u16>,
        count: u16,
        gain: f64,
        value: f64,
        glowing: bool,
    },
    Flavoured {
        at: Vec2,
        flavour: FlavourId,
    },
    Cloned {
        at: Vec2,
    },
    TimeAdded {
        at: Vec2,
        seconds: f64,
    },
    IceCracked {
        node: u16,
        gain: f64,
    },
    GlowMoved {
        from: u16,
        to: u16,
    },
    WindTurned,
    /// Dough with hits left reached the floor.
    BlownBack {
        from: Vec2,
        to: Vec2,
    },
    /// The well took it; `hits` is what it gained.
    Swallowed {
        from: Vec2,
        to: Vec2,
        hits: u16,
    },
    /// Its last hit is spent: it falls through the nodes now.
    Baked {
        at: Vec2,
        value: f64,
    },
    /// A bagel left the oven for the chute.
    Landed {
        at: Vec2,
        bagel: Baked,
    },
    /// A bagel left the chute for the rack.
    Racked {
        slot: u8,
    },
    /// The rack and the chute have just filled, so the dropper waits.
    Jammed,
    Ripened {
        slot: u8,
    },
    Moved {
        from: u8,
        to: u8,
    },
    /// `parts` lay on `from` and `to`, and `made` lies on `to`. `reward` is in coins.
    Merged {
        from: u8,
        to: u8,
        parts: [Baked; 2],
        made: Baked,
        reward: u64,
        perfect: bool,
        by_robot: bool,
    },
    /// The tray gained dough: from an exact order at `seat`, a merge on `slot`, or with neither from the Kneader.
    TrayGained {
        count: u32,
        seat: Option<u8>,
        slot: Option<u8>,
    },
    GuestArrived {
        seat: u8,
    },
    /// Patience ran out.
    GuestLeft {
        seat: u8,
        guest: Guest,
    },
    /// `gift` is in coins, on top of the quote.
    Served {
        slot: u8,
        seat: u8,
        guest: Guest,
        bagel: Baked,
        quote: Quote,
        gift: u64,
    },
    Couriered {
        slot: u8,
        bagel: Baked,
        coins: u64,
    },
    /// `hearts` is the new count, and the line of the story that opens.
    Heart {
        seat: u8,
        regular: RegularId,
        hearts: u32,
    },
    RobotsStarted,
    RobotsStopped,
    RobotsReady,
    GoalMet(GoalKind),
    Bell,
    /// The last dough has landed.
    LastCall,
    /// The receipt is ready.
    Closed,
    Bought {
        skill: SkillId,
        level: u32,
        cost: u64,
    },
    Travelled {
        to: PlanetId,
    },
    /// The last order is served.
    Ending,
}
