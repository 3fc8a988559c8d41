//! The statistics that skills change, and the conditions under which they may.

use madang_core::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StatBase {
    pub id: Stat,
    #[schemars(range(min = 0))]
    pub base: f64,
}

words! {
    /// How a statistic reads on a tooltip.
    pub enum Unit {
        /// A whole number of things.
        Count = "count",
        Coins = "coins",
        /// A fraction, shown as a percentage.
        Share = "share",
        /// A multiplier.
        Times = "times",
        Seconds = "seconds",
        PerSecond = "per_second",
        PerMinute = "per_minute",
        /// Off at 0, on at 1.
        Switch = "switch",
    }
}

/// When a statistic is read, which decides the conditions that can apply to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// Outside any event: no condition applies.
    Fixed,
    Shop,
    Hit,
    Merge,
    Guest,
    Sale,
}

macro_rules! stats {
    ($($(#[$meta:meta])* $variant:ident = $word:literal, $unit:ident, $scope:ident, $range:expr;)*) => {
        words! {
            pub enum Stat { $($(#[$meta])* $variant = $word,)* }
        }

        impl Stat {
            pub fn unit(self) -> Unit {
                match self { $(Self::$variant => Unit::$unit,)* }
            }

            pub fn scope(self) -> Scope {
                match self { $(Self::$variant => Scope::$scope,)* }
            }

            /// Whatever the skills say, the value stays in here, so that no rule hangs or overflows.
            #[inline]
            pub fn range(self) -> std::ops::RangeInclusive<f64> {
                match self { $(Self::$variant => $range,)* }
            }
        }
    };
}

stats! {
    /// What a dough is worth when dropped, before the planet's factor.
    DoughValue = "dough_value", Coins, Shop, 0.01..=1e15;
    /// Doughs put in the tray as a shift opens.
    StartDough = "start_dough", Count, Fixed, 0.0..=1000.0;
    /// Node contacts that bake a dough.
    Hits = "hits", Count, Shop, 1.0..=500.0;
    /// Drops a second.
    DropRate = "drop_rate", PerSecond, Shop, 0.05..=30.0;
    DoughsPerDrop = "doughs_per_drop", Count, Shop, 1.0..=10.0;
    /// The chance of one more dough in a drop.
    ThirdDough = "third_dough", Share, Shop, 0.0..=1.0;
    /// Doughs that an exact order adds to the tray.
    ExactDough = "exact_dough", Count, Sale, 0.0..=100.0;
    GoldenChance = "golden_chance", Share, Shop, 0.0..=1.0;
    /// Whether some drops add a golden dough with more hits.
    CosmicDough = "cosmic_dough", Switch, Fixed, 0.0..=1.0;
    /// What a hit adds, as a share of the dough's starting value.
    HitGain = "hit_gain", Share, Hit, 0.0..=1e9;
    /// Nodes for each flavour on the menu.
    FlavourNodes = "flavour_nodes", Count, Fixed, 0.0..=8.0;
    /// What taking a flavour adds to a dough's value and to its later gains.
    FlavourBonus = "flavour_bonus", Share, Hit, 0.0..=1e6;
    CloneNodes = "clone_nodes", Count, Fixed, 0.0..=20.0;
    CloneChance = "clone_chance", Share, Hit, 0.0..=1.0;
    /// A copy's value against its original's.
    CloneValue = "clone_value", Times, Hit, 0.01..=1e6;
    TimeNodes = "time_nodes", Count, Fixed, 0.0..=20.0;
    /// What a hit on a time node adds to the shift.
    TimeGain = "time_gain", Seconds, Hit, 0.0..=60.0;
    /// The most that time nodes add to one shift.
    TimeCap = "time_cap", Seconds, Fixed, 0.0..=600.0;
    /// Whether clone and time nodes do each other's job too.
    Echo = "echo", Switch, Fixed, 0.0..=1.0;
    GlowNodes = "glow_nodes", Count, Fixed, 0.0..=40.0;
    /// What a merge adds to the sum of its two values.
    MergeBonus = "merge_bonus", Share, Merge, 0.0..=100.0;
    /// Multiplies a merge's result.
    MergeValue = "merge_value", Times, Merge, 0.01..=100.0;
    /// Coins for a merge by hand, as a share of the result's value.
    MergeReward = "merge_reward", Share, Merge, 0.0..=100.0;
    /// The tier that cannot merge.
    TopTier = "top_tier", Count, Fixed, 2.0..=8.0;
    /// Whether a quick merge takes every like-flavoured pair of its tier.
    BatchMerge = "batch_merge", Switch, Fixed, 0.0..=1.0;
    PerfectChance = "perfect_chance", Share, Merge, 0.0..=1.0;
    /// The chance that a merge adds a dough to the tray.
    OffcutChance = "offcut_chance", Share, Merge, 0.0..=1.0;
    /// The share of its parts' mean ripeness that a merge keeps.
    KeepRipe = "keep_ripe", Share, Merge, 0.0..=1.0;
    RackSlots = "rack_slots", Count, Fixed, 2.0..=36.0;
    /// Further slots, in which bagels age faster.
    CellarSlots = "cellar_slots", Count, Fixed, 0.0..=34.0;
    /// Bagels that may wait for a slot before the dropper stops.
    Chute = "chute", Count, Fixed, 1.0..=200.0;
    /// What full ripeness adds to the price.
    RipeBonus = "ripe_bonus", Share, Sale, 0.0..=1e6;
    AgeingRate = "ageing_rate", Times, Shop, 0.01..=1000.0;
    /// The ripeness at which ageing stops.
    RipeCap = "ripe_cap", Share, Shop, 1.0..=10.0;
    /// Whether the rack is ripe as a shift opens.
    Overnight = "overnight", Switch, Fixed, 0.0..=1.0;
    Price = "price", Times, Sale, 0.01..=1e9;
    /// What an exact order pays on top, as a share of the price.
    Tip = "tip", Share, Sale, 0.0..=1e6;
    /// Multiplies the bond that an order gives.
    Bond = "bond", Times, Sale, 0.0..=1000.0;
    /// What each heart adds to all prices.
    HeartPrice = "heart_price", Share, Sale, 0.0..=100.0;
    /// The chance that a regular pays more.
    GiftChance = "gift_chance", Share, Sale, 0.0..=1.0;
    Patience = "patience", Seconds, Guest, 1.0..=3600.0;
    /// Guests a minute, while a seat is free.
    ArrivalRate = "arrival_rate", PerMinute, Shop, 0.1..=600.0;
    RegularChance = "regular_chance", Share, Shop, 0.0..=1.0;
    Seats = "seats", Count, Fixed, 1.0..=5.0;
    Merger = "merger", Switch, Fixed, 0.0..=1.0;
    Kneader = "kneader", Switch, Fixed, 0.0..=1.0;
    Aimer = "aimer", Switch, Fixed, 0.0..=1.0;
    Fan = "fan", Switch, Fixed, 0.0..=1.0;
    /// The highest tier that the Merger picks up.
    MergerReach = "merger_reach", Count, Fixed, 1.0..=7.0;
    RunTime = "run_time", Seconds, Fixed, 1.0..=600.0;
    RechargeRate = "recharge_rate", Times, Fixed, 0.05..=100.0;
    /// Scales the Merger and the Kneader.
    RobotSpeed = "robot_speed", Times, Shop, 0.05..=50.0;
    /// What each of the Merger's merges cuts from the next recharge.
    Teamwork = "teamwork", Seconds, Merge, 0.0..=60.0;
}

words! {
    pub enum Condition {
        RobotsRunning = "robots_running",
        /// At least half of the slots hold a bagel.
        RackHalfFull = "rack_half_full",
        /// The hit that bakes the dough.
        LastHit = "last_hit",
        /// A hit after the oven's `late_after`th.
        LateHit = "late_hit",
        /// A hit on a flavour, clone or time node.
        SpecialNode = "special_node",
        /// Both bagels have the same flavour, and are not plain.
        FlavoursMatch = "flavours_match",
        BothHalfRipe = "both_half_ripe",
        RobotMerge = "robot_merge",
        Regular = "regular",
        /// A guest who is no regular.
        Stranger = "stranger",
        Exact = "exact",
        FullyRipe = "fully_ripe",
        /// In the first half of the guest's patience.
        Early = "early",
    }
}

impl Condition {
    pub fn applies_in(self, scope: Scope) -> bool {
        match self {
            Self::RobotsRunning | Self::RackHalfFull => scope != Scope::Fixed,
            Self::LastHit | Self::LateHit | Self::SpecialNode => scope == Scope::Hit,
            Self::FlavoursMatch | Self::BothHalfRipe | Self::RobotMerge => scope == Scope::Merge,
            Self::Regular | Self::Stranger => matches!(scope, Scope::Guest | Scope::Sale),
            Self::Exact | Self::FullyRipe | Self::Early => scope == Scope::Sale,
        }
    }
}

words! {
    /// Something counted at a sale.
    pub enum Counter {
        /// Different flavours on the rack; plain is none.
        RackFlavour = "rack_flavour",
    }
}
