use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Board, FlavourId, Id, PlanetId, RegularId};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Planet {
    pub id: String,
    /// Multiplies the value of dough.
    #[schemars(range(min = 0.001, max = 1e12))]
    pub factor: f64,
    /// What the cheapest skills that open here cost.
    #[schemars(range(min = 1, max = 1e18))]
    pub cost_base: f64,
    /// Coins to earn here, spent or not.
    #[schemars(range(min = 1, max = 1e18))]
    pub coin_goal: f64,
    pub side_goal: SideGoal,
    #[serde(default)]
    pub twist: Twist,
    /// The newest flavours, oldest first.
    #[serde(skip)]
    pub menu: Vec<FlavourId>,
    #[serde(skip)]
    pub board: Board,
}

/// Only bagels served to guests on this planet count, not those given to the courier.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum SideGoal {
    /// Serve a bagel of this tier or more.
    ServeTier {
        #[schemars(range(min = 1, max = 8))]
        tier: u8,
    },
    /// Have this many hearts among all regulars.
    Hearts {
        count: u32,
    },
    ExactOrders {
        count: u32,
    },
    /// Serve fully ripe bagels of this tier or more.
    RipeServed {
        #[schemars(range(min = 1, max = 8))]
        tier: u8,
        count: u32,
    },
    /// Serve a bagel of this tier or more in each flavour on the menu.
    EachFlavour {
        #[schemars(range(min = 1, max = 8))]
        tier: u8,
    },
    /// Own every branch's final skill.
    Finals {},
}

/// How a planet's oven differs. Any of these may be combined.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Twist {
    /// Whether a line shows the first bounce.
    pub guide: bool,
    /// Multiplies gravity.
    #[schemars(range(min = 0.1, max = 5))]
    pub gravity: f32,
    /// Whether a bounce off a wall is a hit.
    pub walls_count: bool,
    pub wind: Option<Wind>,
    /// Rows slide at this speed, in turn right and left, and the sides wrap.
    #[schemars(range(min = 0, max = 5))]
    pub slide: f32,
    pub ice: Option<Ice>,
    pub well: Option<Well>,
}

impl Default for Twist {
    fn default() -> Self {
        Self { guide: false, gravity: 1.0, walls_count: false, wind: None, slide: 0.0, ice: None, well: None }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wind {
    /// Units a second squared; it blows to the right first.
    #[schemars(range(min = 0, max = 50))]
    pub strength: f32,
    #[schemars(range(min = 0.5, max = 600))]
    pub turn_s: f64,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Ice {
    #[schemars(range(max = 40))]
    pub nodes: u32,
    /// The hit on which a node cracks, and refreezes.
    #[schemars(range(min = 1, max = 100))]
    pub hits: u8,
    /// Multiplies that hit's gain.
    #[schemars(range(min = 0, max = 10_000))]
    pub gain: f64,
}

/// It stands in the middle of the rows, and returns dough to the top.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Well {
    #[schemars(range(min = 0.2, max = 3))]
    pub radius: f32,
    /// Units a second squared.
    #[schemars(range(min = 0, max = 200))]
    pub pull: f32,
    /// How far from its centre it pulls.
    #[schemars(range(min = 0, max = 10))]
    pub reach: f32,
    /// Hits that a dough gains the first time.
    #[schemars(range(max = 100))]
    pub hits: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Flavour {
    pub id: String,
    /// The planet on which it joins the menu, from 1.
    #[schemars(range(min = 1, max = 20))]
    pub planet: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Regular {
    pub id: String,
    /// The planet on which they join, from 1.
    #[schemars(range(min = 1, max = 20))]
    pub planet: u32,
    /// A flavour from that planet's menu.
    pub favourite: String,
    #[serde(skip)]
    pub favourite_id: FlavourId,
}

impl Regular {
    pub fn home(&self) -> PlanetId {
        PlanetId::new(self.planet as usize - 1)
    }
}

/// The order that ends the voyage. It comes on the last planet once both goals are met, and waits without limit.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Finale {
    pub regular: String,
    #[schemars(range(min = 1, max = 8))]
    pub tier: u8,
    #[serde(skip)]
    pub regular_id: RegularId,
}
