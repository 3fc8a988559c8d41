//! people.json, lions.json and gifts.json.

use madang_core::text::Language;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Id, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub enum Phase {
    #[serde(rename = "티")]
    Ti,
    #[serde(rename = "옴")]
    Om,
    #[serde(rename = "타")]
    Ta,
    #[serde(rename = "음")]
    Eum,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The player.
    Gardener,
    /// One of the Eden people, who never count towards co-operation.
    Eden,
    /// One of those whom the journey wakes.
    Woken,
    Pupil,
    Neighbour,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Person {
    pub id: Id,
    /// In Hangul.
    pub name: String,
    /// The name as English sentences give it.
    pub reading: String,
    pub role: Role,
    pub phase: Option<Phase>,
    /// The colour of their light, as `#rrggbb`.
    pub light: String,
    /// The lion that rises with them and follows them.
    pub lion: Option<Id>,
    /// The gift that has its own reply.
    pub favourite: Option<Id>,
    /// Their strength at the oar.
    #[schemars(range(min = 1, max = 9))]
    pub pull: u8,
    /// Whom they wish to share a bench with.
    pub bench_mate: Option<Id>,
    /// The step before which their last bond scene is held back.
    pub confides_after: Option<Id>,
    /// The memories that wake them, if they start asleep.
    #[serde(default)]
    #[schemars(length(max = 3))]
    pub wisps: Vec<Wisp>,
    /// What they take and give in the gift ring.
    pub door: Option<Door>,
    /// What they are called until they choose a name.
    pub nameless: Option<Nameless>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Wisp {
    pub at: Tile,
    /// The puzzle whose light reveals it. It lies on that puzzle's map.
    pub by: Id,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Door {
    pub at: Tile,
    pub gives: Good,
    pub accepts: [Good; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Good {
    Tea,
    Rice,
    Sketch,
    Cloth,
    Letter,
    Herbs,
    Yarn,
    Candle,
    Song,
    /// A bowl that a neighbour has filled and sends back.
    Dish,
}

impl Good {
    pub fn name(self) -> &'static str {
        ["tea", "rice", "sketch", "cloth", "letter", "herbs", "yarn", "candle", "song", "dish"][self as usize]
    }

    pub fn is_warm(self) -> bool {
        matches!(self, Self::Tea | Self::Rice | Self::Dish)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Nameless {
    pub name: String,
    pub reading: String,
    /// The flag or step from which the chosen name is used.
    pub until: Id,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Lion {
    pub id: Id,
    /// In Hangul.
    pub name: String,
    /// The name as English sentences give it.
    pub reading: String,
    pub phase: Phase,
    /// Where it is met and where its trigger is played.
    pub region: Id,
    /// Where it waits, and where things are brought to it.
    pub home: Tile,
    /// What makes it stir. A hum then wakes it.
    pub trigger: Trigger,
    /// The places of its trigger.
    #[serde(default)]
    #[schemars(length(max = 16))]
    pub spots: Vec<Tile>,
    /// What stands at each spot.
    pub spot: Option<Spot>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Trigger {
    /// The soil reaches this much.
    Soil { soil: u32 },
    /// Walk up to each spot in turn, where it waits.
    Follow,
    /// Act on each spot.
    Touch,
    /// Hum at each spot.
    Hum,
    /// Sit this long at each spot.
    Rest { ticks: u32 },
    /// Carry what lies at each spot to its home.
    Fetch,
    /// Find it under a spot this many times.
    Find { times: u8 },
    /// Pass every spot in one ride on the wind.
    Ride,
    /// Hum after its rumble this many times.
    Answer { times: u8 },
    /// Score this often in its game.
    Game { game: GameKind, times: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    Lamp,
    Crate,
    Stargaze,
    Puddle,
    Ribbon,
    Flower,
    Stone,
    Firewood,
    Spring,
    Perch,
    Chime,
    Bed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    Tag,
    Echo,
    Hide,
}

/// Something from the bundle, or a garden flower.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gift {
    pub id: Id,
    pub kind: GiftKind,
    /// In Korean.
    pub name: String,
    pub english: String,
    /// In 맘; for a flower, in light.
    #[schemars(range(max = 10000))]
    pub price: u32,
}

impl Gift {
    pub fn named(&self, language: Language) -> &str {
        if language == Language::Korean { &self.name } else { &self.english }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum GiftKind {
    Gift,
    Ornament,
    Flower,
}
