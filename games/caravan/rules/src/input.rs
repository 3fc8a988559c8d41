//! What a player can ask for, and why it may be refused.

use serde::{Deserialize, Serialize};

use crate::content::{Buyer, KindId, Line, Skill, Slot, SpellId, Stat, Tile, Trick};
use crate::grid::{Dir, Pos};
use crate::run::{Activity, ActorId, Order, Uid, Who};

/// Any command ends the activity under way. Those marked "free" take no time.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Starts a run. `staff` is a witch's first; without a `seed` the game draws one.
    Begin {
        line: Line,
        staff: Option<String>,
        seed: Option<u64>,
    },
    /// Puts an ended run away.
    Leave,
    /// Gives the run up. It needs confirming.
    Abandon,
    /// Notes in the profile that a hint has been shown. Free, and ends no activity.
    Hinted(String),
    /// Does what would be refused with `Refusal::Confirm`.
    Confirmed(Box<Command>),

    /// Walks, attacks, swaps places, or opens a door or a cage. Gold and supplies are picked up on the way.
    Step(Dir),
    Wait,
    /// Strikes a foe within reach.
    Attack(ActorId),
    /// Shoots the launcher.
    Fire(ActorId),
    /// Sends the party at the nearest foe; the employer shoots or strikes if it can from where it stands, or waits.
    Fight,
    /// Takes the stairs underfoot.
    Stairs,
    Start(Activity),
    /// Ends the activity. Free.
    Stop,

    /// That item underfoot; or with `None` all that is there, the Orb included.
    PickUp(Option<Uid>),
    Drop(Uid),
    Equip(Uid),
    Unequip(Slot),
    /// Drinks, reads, zaps, throws or plays an item of the pack. `Sight::wants` tells which kind of target it takes.
    Use {
        item: Uid,
        target: Target,
    },
    Gift {
        item: Uid,
        to: ActorId,
    },
    /// For one mercenary, or with `None` for all on this floor. Free.
    Order {
        to: Option<ActorId>,
        order: Order,
    },
    /// Switches a mercenary's spell on or off. Free.
    Allow {
        mercenary: ActorId,
        spell: SpellId,
        on: bool,
    },
    /// Spot and Bribe need a foe.
    Trick {
        trick: Trick,
        on: Option<ActorId>,
    },
    /// Pays the toll-keeper in sight.
    PayToll,

    /// With `Sell`, `Hire` and `Smith`: on the shop's tile. Free.
    Buy(Uid),
    /// One of a stack.
    Sell(Uid),
    Hire {
        offer: ActorId,
        on_credit: bool,
    },
    /// Adds 1 to the plus of something in the pack, or worn by anyone of the party on this floor.
    Smith(Uid),

    /// Spends a skill point. Free.
    Train(Skill),
    /// Spends a stat point. Free.
    Raise(Stat),
    /// With `Rehand` and `SellOrb`: answers the `Prompt`.
    Promote(KindId),
    Rehand(bool),
    SellOrb(Buyer),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Target {
    /// Oneself, or nothing.
    None,
    Tile(Pos),
    Item(Uid),
}

/// The kind of target that an item takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wants {
    Nothing,
    /// `Target::None` for oneself, or the tile of an ally in range.
    Friend {
        range: i32,
    },
    /// The tile of a foe, or for an area or an unseen foe any tile in sight.
    Foe {
        range: i32,
    },
    Tile {
        range: i32,
    },
    /// One of `Sight::item_targets`.
    Item,
}

/// What the player must agree to first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confirm {
    /// The blast would catch this member of the party.
    Harms(Who),
    /// This mercenary holds its tile, and would stay behind.
    Leaves(Who),
    /// The step is onto this trap or vent.
    Hazard(Tile),
    /// Leaving without the Orb ends the run.
    Retire,
    Abandon,
}

/// The limit that a gift runs into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Only weapons, staves, body armour and shields are gifts.
    NotGear,
    /// The weapon's tier is above the most that it uses.
    Tier {
        tier: i32,
        most: i32,
    },
    /// It uses only certain weapons, and this is not one.
    Weapon,
    /// A witch uses staves alone.
    OnlyStaves,
    /// Only witches use staves.
    NoStaves,
    /// This staff holds no spells: wizardry, power or energy.
    EmptyStaff,
    NoLaunchers,
    /// It uses other launchers.
    Launcher,
    Encumbrance {
        er: i32,
        most: i32,
    },
    NoShields,
    /// It uses only smaller shields.
    Shield,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("no run is under way")]
    NoRun,
    #[error("a run is under way")]
    RunUnderWay,
    #[error("a question waits for its answer")]
    Prompt,
    #[error("there is no such thing here")]
    Unknown,
    #[error("it needs confirming")]
    Confirm(Confirm),
    #[error("the way is blocked")]
    Blocked,
    #[error("the water is too deep")]
    DeepWater,
    #[error("a net holds you")]
    Netted,
    #[error("you are too afraid")]
    Afraid,
    #[error("it is out of reach")]
    OutOfRange,
    #[error("there is no fitting target")]
    NoTarget,
    #[error("you hold no launcher")]
    NoLauncher,
    #[error("there are no stairs here")]
    NoStairs,
    #[error("nothing lies here")]
    NothingHere,
    #[error("the pack is full")]
    PackFull,
    #[error("it cannot be used so")]
    Unusable,
    #[error("it is empty")]
    NoCharges,
    #[error("it needs {0} MP")]
    NoMp(i32),
    #[error("it needs {0} gold")]
    NoGold(i32),
    #[error("it needs level {0}")]
    Level(i32),
    #[error("there is no point to spend")]
    NoPoints,
    #[error("it can go no higher")]
    AtTop,
    #[error("the Orb forbids teleporting")]
    OrbForbids,
    /// `lifted_by` is the first later form that takes the gift.
    #[error("the mercenary cannot use it")]
    Gift { limit: Limit, lifted_by: Option<KindId> },
    #[error("no mercenary is there")]
    NoMercenary,
    #[error("no more can serve")]
    PartyFull,
    #[error("credit is only for an employer with nobody left")]
    NoCredit,
    #[error("there is no shop here")]
    NoShop,
    #[error("it takes no bribe")]
    Unbribable,
    #[error("a foe is in sight")]
    FoeInSight,
    #[error("no way is known")]
    NoPath,
    #[error("the toll-keeper holds the stairs")]
    Toll,
    #[error("a foe may be in the way")]
    Barred,
    #[error("the floor is explored")]
    Explored,
    #[error("everyone is rested")]
    Rested,
    #[error("you only watch a duel")]
    Watching,
}
