//! What happened, for the log, the animation and the sound. Only what the player perceives is reported.

use madang_core::words;
use serde::{Deserialize, Serialize};

use crate::content::{Element, ItemId, KindId, Skill, SpellId, Stat, Status, Tile, Trick};
use crate::grid::Pos;
use crate::run::{Cause, Intent, Item, Order, Thing, Who};

words! {
    pub enum Gait {
        Walk = "walk",
        /// Gave way to a friend.
        Swap = "swap",
        Leap = "leap", Blink = "blink", Teleport = "teleport", Pushed = "pushed", Pulled = "pulled",
        /// Came at the pipe's call, perhaps from another floor.
        Recall = "recall",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Blow {
    Melee,
    /// With its multiplier.
    Stab(i32),
    Cleave,
    Riposte,
    /// From a launcher.
    Shot,
    Spell(SpellId),
}

words! {
    pub enum Landing {
        /// The damage may still be 0.
        Hit = "hit",
        Missed = "missed",
        Blocked = "blocked",
        /// Turned by repel or deflect missiles.
        Repelled = "repelled",
        /// A hex failed against magic resistance.
        Resisted = "resisted",
        Immune = "immune",
    }
}

words! {
    /// Why an ally did not do what it showed.
    pub enum Why {
        /// The target died or left.
        TargetGone = "target_gone",
        /// The target is now out of reach or sight, or too near.
        TargetMoved = "target_moved",
        /// The way or the tile is taken.
        Blocked = "blocked",
        /// It is confused, netted, hushed, afraid or paralysed.
        Hindered = "hindered",
        /// The spell is no longer called for.
        Needless = "needless",
        /// A cloud or a mark fell on it, or its wounds are grave.
        Crisis = "crisis",
    }
}

words! {
    /// Why an activity ended.
    pub enum Halt {
        Foe = "foe", Hurt = "hurt", Find = "find", Explored = "explored", Rested = "rested", Arrived = "arrived",
        Blocked = "blocked",
    }
}

words! {
    /// Something that one creature does or undergoes, with no more to tell.
    pub enum Act {
        /// It has noticed the party.
        Notices = "notices",
        Barks = "barks",
        /// A mimic shows itself.
        Unmasks = "unmasks",
        Splits = "splits",
        Rises = "rises",
        /// It blocks a blow for its neighbour.
        Covers = "covers",
        /// A twin goes wild at the other's death.
        Rages = "rages",
        /// The toll-keeper names its price.
        Demands = "demands",
        /// Paid off, or out of work, it leaves the dungeon.
        Departs = "departs",
        /// A summons ends.
        Fades = "fades",
        /// It climbs out of a coffin.
        Emerges = "emerges",
        /// Its ice armour melts.
        Melts = "melts",
        /// A mercenary has fallen into crisis.
        Crisis = "crisis",
        /// A witch says that no spell of hers works.
        Stumped = "stumped",
        /// A mercenary falls back, badly hurt.
        FallsBack = "falls_back",
        /// It follows by the stairs.
        Follows = "follows",
        Poisoned = "poisoned",
        Cured = "cured",
        /// A scroll of mapping shows the floor.
        Maps = "maps",
        /// A witch takes up her staff's stronger list.
        Relearns = "relearns",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    Began,
    /// `Run::ending` tells how.
    Ended,
    /// The employer is on another floor. `first` is true on the first visit, and `fell` after a shaft.
    Arrived {
        depth: i32,
        from: i32,
        first: bool,
        fell: bool,
    },
    /// `who.pos` is where it is now.
    Moved {
        who: Who,
        from: Pos,
        gait: Gait,
    },
    /// A foe has come into sight for the first time.
    Sighted(Who),
    Did(Who, Act),

    /// One blow, shot or spell, on one target.
    Struck {
        by: Who,
        on: Who,
        blow: Blow,
        weapon: Option<ItemId>,
        landing: Landing,
        damage: i32,
        element: Element,
    },
    /// Damage that no blow deals: poison, clouds and mirrors.
    Hurt {
        who: Who,
        damage: i32,
        cause: Cause,
    },
    /// `quiet` is for healing over time, which needs no message.
    Healed {
        who: Who,
        amount: i32,
        quiet: bool,
    },
    /// Comes before its `Struck`s. `area` is in order along a bolt or a chain. `item` is what cast it, if one did.
    Cast {
        by: Who,
        spell: SpellId,
        aim: Pos,
        area: Vec<Pos>,
        item: Option<ItemId>,
    },
    /// It will cast this on `Actor::windup`'s tiles.
    Marked {
        by: Who,
        spell: SpellId,
    },
    Gained {
        who: Who,
        status: Status,
    },
    Lost {
        who: Who,
        status: Status,
    },
    Summoned {
        who: Who,
        by: Who,
    },
    Died {
        who: Who,
        by: Option<Who>,
        cause: Cause,
    },
    /// A tile has changed: a door, a coffin or a cage opened, or a wall was dug.
    Changed {
        pos: Pos,
        from: Tile,
        to: Tile,
    },
    Trap {
        who: Who,
        trap: Tile,
    },
    Stole {
        by: Who,
        thing: Thing,
    },
    /// A rival caravan is on this floor.
    Rivals,
    /// Something has entered the floor in pursuit of the Orb.
    Pursuer,

    /// Gear, a shop, a cage or the Orb has come into sight. `thing` is `None` for a tile.
    Noticed {
        pos: Pos,
        thing: Option<Thing>,
    },
    PickedUp(Thing),
    /// Something was left lying because the pack is full.
    NoRoom(Item),
    Dropped(Item),
    Equipped(Item),
    Unequipped(Item),
    /// Comes before its effects. `on` is the ally that a potion is thrown to or a wand is aimed at.
    Used {
        item: Item,
        on: Option<Who>,
    },
    /// By a scroll or the smith: the item as it now is, with a higher plus or more charges.
    Improved(Item),
    FlaskRefilled,
    Gifted {
        to: Who,
        item: Item,
        fee: i32,
        replaced: Option<Item>,
    },
    /// `to` is `None` for all.
    Ordered {
        to: Option<Who>,
        order: Order,
    },
    /// `instead` is what it did.
    IntentChanged {
        who: Who,
        shown: Intent,
        instead: Intent,
        why: Why,
    },
    Tricked {
        trick: Trick,
        on: Option<Who>,
        gold: i32,
    },
    PaidToll(i32),

    /// The employer has stepped onto the shop's tile.
    EnteredShop,
    Bought {
        item: Item,
        price: i32,
    },
    Sold {
        item: Item,
        price: i32,
    },
    /// `price` is 0 for the first mercenary, and for one out of a cage.
    Hired {
        who: Who,
        price: i32,
        on_credit: bool,
    },

    /// The employer has reached this level.
    LevelUp(i32),
    Trained(Skill),
    Raised(Stat),
    /// A mercenary has gained a hit die.
    Grew {
        who: Who,
        hd: i32,
    },
    /// `who.kind` is the new form. `before` and `after` are for the ceremony's card.
    Promoted {
        who: Who,
        from: KindId,
        before: Box<crate::Sheet>,
        after: Box<crate::Sheet>,
    },
    Halted(Halt),
}
