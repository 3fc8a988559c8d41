//! The numbers that no skill changes.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Finale;

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ShiftRules {
    /// Until the bell, before time nodes.
    #[schemars(range(min = 5, max = 3600))]
    pub length_s: f64,
    /// Left for serving once the last dough has landed.
    #[schemars(range(min = 0, max = 60))]
    pub last_call_s: f64,
    /// What the `minutes` metrics charge for each visit to the tree.
    #[schemars(range(min = 0, max = 600))]
    pub visit_s: f64,
}

/// x runs from the left wall and y down from the ceiling.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OvenRules {
    #[schemars(range(min = 4, max = 40))]
    pub width: f32,
    #[schemars(range(min = 4, max = 40))]
    pub height: f32,
    #[schemars(range(min = 0.5, max = 10))]
    pub dropper_y: f32,
    #[schemars(range(min = 1, max = 20))]
    pub first_row_y: f32,
    #[schemars(range(min = 2, max = 20))]
    pub rows: u32,
    /// Nodes in a long row. A short row has one fewer, and one sunk in each wall.
    #[schemars(range(min = 3, max = 20))]
    pub columns: u32,
    #[schemars(range(min = 0.5, max = 10))]
    pub pitch_x: f32,
    #[schemars(range(min = 0.5, max = 10))]
    pub pitch_y: f32,
    #[schemars(range(min = 0.05, max = 2))]
    pub node_radius: f32,
    #[schemars(range(min = 0.05, max = 2))]
    pub dough_radius: f32,
    #[schemars(range(min = 1, max = 200))]
    pub gravity: f32,
    /// The share of its speed into a node or wall that a dough keeps.
    #[schemars(range(min = 0, max = 1))]
    pub bounce: f32,
    #[schemars(range(min = 1, max = 100))]
    pub speed_cap: f32,
    /// Steps of the solver in a tick.
    #[schemars(range(min = 1, max = 16))]
    pub substeps: u32,
    /// A dough is released up to this far from the aim.
    #[schemars(range(min = 0, max = 2))]
    pub jitter: f32,
    /// Between the doughs of one drop.
    #[schemars(range(min = 0, max = 2))]
    pub spread: f32,
    /// Doughs a second that the tray adds to the stream.
    #[schemars(range(min = 0.1, max = 60))]
    pub tray_rate: f64,
    /// Ticks before the same node counts again.
    #[schemars(range(min = 1, max = 600))]
    pub rehit_ticks: u32,
    /// A dough slower than this is still.
    #[schemars(range(min = 0, max = 5))]
    pub still_speed: f32,
    /// A dough that is still for this long is nudged.
    #[schemars(range(min = 0.05, max = 10))]
    pub still_s: f64,
    #[schemars(range(min = 0.1, max = 20))]
    pub nudge_speed: f32,
    /// A dough this old bakes, with all its hits credited.
    #[schemars(range(min = 1, max = 120))]
    pub lifetime_s: f64,
    /// The rows, from the top, that hold the special and glowing nodes. More than fit go in the rows below.
    #[schemars(range(min = 1, max = 20))]
    pub special_rows: u32,
    /// Multiplies the gain of a glowing node.
    #[schemars(range(min = 0, max = 10_000))]
    pub glow_gain: f64,
    /// Hits after which a glow moves on.
    #[schemars(range(min = 1, max = 200))]
    pub glow_hits: u8,
    /// Hits after this many meet the condition `late_hit`.
    pub late_after: u16,
    /// Multiplies the value of golden dough.
    #[schemars(range(min = 0.01, max = 10_000))]
    pub golden_value: f64,
    /// With `cosmic_dough`, one drop in this many adds a golden dough.
    #[schemars(range(min = 1, max = 1000))]
    pub cosmic_every: u32,
    /// Multiplies that dough's hits.
    #[schemars(range(min = 1, max = 10))]
    pub cosmic_hits: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RackRules {
    /// From fresh to fully ripe.
    #[schemars(range(min = 1, max = 3600))]
    pub ripen_s: f64,
    /// Multiplies ageing in a cellar slot.
    #[schemars(range(min = 0, max = 100))]
    pub cellar_rate: f64,
    /// Ticks between two bagels leaving the chute.
    #[schemars(range(min = 1, max = 600))]
    pub feed_ticks: u32,
    /// Multiplies the result of a perfect merge.
    #[schemars(range(min = 1, max = 100))]
    pub perfect_value: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct OrderRules {
    /// How often each tier is ordered. The last weight is the top tier's.
    #[schemars(length(min = 1, max = 8), inner(range(min = 0.001, max = 1000)))]
    pub tier_weights: Vec<f32>,
    /// The chance that an order names a flavour, once there are flavour nodes.
    #[schemars(range(min = 0, max = 1))]
    pub flavour_chance: f32,
    /// The menu is this many of the newest flavours.
    #[schemars(range(min = 1, max = 4))]
    pub menu_size: u32,
    /// The share of the price that a guest pays for a bagel that is not exact.
    #[schemars(range(min = 0, max = 1))]
    pub inexact_share: f64,
    #[schemars(range(min = 0, max = 1))]
    pub courier_share: f64,
    /// Nobody sits down for this long after a guest has gone.
    #[schemars(range(min = 0, max = 60))]
    pub turnover_s: f64,
    /// The share of regulars who are from the planet that the shop is on.
    #[schemars(range(min = 0, max = 1))]
    pub local_share: f32,
    #[schemars(range(min = 0, max = 10_000))]
    pub exact_bond: f64,
    #[schemars(range(min = 0, max = 10_000))]
    pub other_bond: f64,
    /// The bond at which each heart comes, rising.
    #[schemars(length(min = 1, max = 5), inner(range(min = 1)))]
    pub hearts: Vec<f64>,
    /// Multiplies what a regular pays when they bring a gift.
    #[schemars(range(min = 1, max = 100))]
    pub gift_value: f64,
    pub finale: Finale,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RobotRules {
    #[schemars(range(min = 0.1, max = 3600))]
    pub recharge_s: f64,
    /// `teamwork` leaves at least this share of a recharge.
    #[schemars(range(min = 0, max = 1))]
    pub least_recharge: f64,
    /// The Merger's pairs a second.
    #[schemars(range(min = 0.01, max = 20))]
    pub merger_rate: f64,
    /// While the rack is under half full, the Merger waits this long for like flavours before it takes unlike ones.
    #[schemars(range(min = 0, max = 60))]
    pub merger_waits_s: f64,
    /// The Kneader's doughs a second.
    #[schemars(range(min = 0.01, max = 20))]
    pub kneader_rate: f64,
    /// Units a second.
    #[schemars(range(min = 0.1, max = 100))]
    pub aimer_speed: f32,
    /// The Aimer keeps off for this long after the player has aimed.
    #[schemars(range(min = 0, max = 60))]
    pub aimer_yields_s: f64,
    /// Multiplies ageing while the Fan runs.
    #[schemars(range(min = 1, max = 100))]
    pub fan_rate: f64,
}
