//! economy.json, gates.json and feel.json. Times are in ticks and distances in tiles.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Economy {
    /// The multiplier on light, in thousandths, for 1, 2, 3, ... people at one task. The last holds for more.
    #[schemars(length(min = 1), inner(range(min = 1, max = 10000)))]
    pub cooperation: Vec<u32>,
    /// Light from a drop of dew.
    pub dew: u16,
    /// Light from a bud that a hum opens.
    pub bloom: u16,
    /// Light from a favour or a nook.
    pub favour: u16,
    /// The light that the lantern holds. The rest becomes soil.
    pub lantern: u16,
    /// The share of a sleeper's 100 light that wisps and puzzles give. Sitting gives the rest.
    #[schemars(range(max = 100))]
    pub memory_light: u16,
    /// Thousandths of light that a second of sitting gives a sleeper.
    #[schemars(range(min = 60))]
    pub sitting_light: u16,
    /// The bond points at which each level begins.
    #[schemars(length(min = 1, max = 100))]
    pub levels: Vec<u32>,
    /// Bond points for a talk.
    pub talk: u16,
    /// Bond points for a game with a person.
    pub play: u16,
    /// Bond points for a game with a lion.
    pub lion_play: u16,
    /// Bond points for a gift.
    pub gift: u16,
    /// The percentage of the active lion's gains that idle lions get.
    #[schemars(range(max = 100))]
    pub idle_lion_percent: u16,
    /// The levels at which a person has a scene to share.
    pub bond_scenes: Vec<u32>,
    /// The levels at which a lion can grow to 1.5 and to 2.5 times a person.
    pub growth_levels: [u32; 2],
    /// More points for each care, with a 타 lion active.
    pub ta_care: u16,
    /// The percentage more soil from overflow, with an 음 lion active.
    #[schemars(range(max = 1000))]
    pub eum_soil_percent: u16,
    /// 맘 for a situation or a favour.
    pub mam_solved: u16,
    /// 맘 for a new level.
    pub mam_level: u16,
    /// 맘 for whoever is invited.
    pub mam_welcome: u16,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Gates {
    /// The soil that opens the way on from each of acts 0 to 6.
    pub soil: [u32; 7],
    /// Sight in the fog, before any step.
    pub fog_sight: u8,
    /// Each 누적빛 at which that sight grows by a tile.
    #[schemars(length(max = 20))]
    pub fog_steps: Vec<u32>,
    /// The 누적빛 that makes the forest bloom.
    pub forest: u32,
    /// The 누적빛 that wakes the one on the pier.
    pub ferry: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Feel {
    /// Tiles a second on foot.
    #[schemars(range(min = 1, max = 12))]
    pub walk: f32,
    /// Tiles a second at a run.
    #[schemars(range(min = 1, max = 12))]
    pub run: f32,
    /// Tiles a second on a wind lane.
    #[schemars(range(min = 1, max = 12))]
    pub wind: f32,
    /// The radius of a hum's ring.
    #[schemars(range(min = 2, max = 20))]
    pub hum_reach: f32,
    pub hum_cooldown: u16,
    /// How near counts as beside someone.
    #[schemars(range(min = 1.2, max = 5))]
    pub beside: f32,
    /// How near its place a step of the story opens.
    #[schemars(range(min = 2, max = 30))]
    pub notice: f32,
    /// A person's waking.
    pub waking_ticks: u16,
    /// The three stages of a lion's rising: kindling, climbing, taking shape.
    pub rising_ticks: [u16; 3],
    /// A lion's growth.
    pub growth_ticks: u16,
    /// Each line of an aside.
    pub aside_ticks: u16,
    /// The quiet before friends start to chat.
    pub banter_ticks: u16,
    /// The time without progress before the question, the wind and the offer.
    pub help_ticks: [u16; 3],
    /// The shortest and the longest that a game lasts.
    pub game_ticks: [u16; 2],
    /// The haze tiles that a beam crosses.
    pub haze_tiles: u8,
    /// The reach of a gourd's glow.
    pub glow_tiles: u8,
    /// One step of a ring of stones.
    #[schemars(range(min = 4))]
    pub step_ticks: u16,
    /// How far from the downbeat a call may fall. Each miss widens it by half of this.
    pub downbeat_ticks: u16,
    /// How long a warm thing stays warm.
    #[schemars(range(min = 300))]
    pub warm_ticks: u16,
    /// How far a beacon's light carries.
    #[schemars(range(min = 2, max = 30))]
    pub link_reach: f32,
    /// How far it carries straight from one who throws it.
    #[schemars(range(min = 2, max = 30))]
    pub throw_reach: f32,
    /// The length of a watcher's cone.
    #[schemars(range(min = 2, max = 30))]
    pub cone_reach: f32,
    /// How long a swinging gate rests on each side.
    #[schemars(range(min = 10))]
    pub swing_ticks: u16,
    /// One stroke of the oars, which carries the boat a tile.
    #[schemars(range(min = 1))]
    pub stroke_ticks: u16,
    /// The drift in a stroke for each point of uneven pull or current.
    #[schemars(range(min = 0, max = 1))]
    pub drift: f32,
    /// The drift that a call to one side adds.
    #[schemars(range(min = 0, max = 2))]
    pub steer: f32,
}
