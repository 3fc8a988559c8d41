//! regions.json, story.json, puzzles.json and props.json.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Phase;
use crate::boards::Plan;
use crate::script::Effect;
use crate::{Area, Id, Tile};

/// The regions come in the order of the acts, and each has the map `maps/ID.map`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Region {
    pub id: Id,
    /// In Hangul.
    pub name: String,
    /// The name as English sentences give it.
    pub reading: String,
    pub phase: Phase,
    /// What the haze on its map does.
    pub haze: Haze,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Haze {
    /// It only eats beams.
    Thin,
    /// It swallows the player's own hum.
    Muffling,
    /// It can be walked only in linked light.
    Fog,
}

/// One step of the story. The scene with its id opens it, and `ID_done` follows it.
/// The last step of an act opens only with that act's soil.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub id: Id,
    #[schemars(range(max = 7))]
    pub act: u8,
    /// The step to put it after. `--content` adds new steps at the end of the file, so they need this.
    pub follows: Option<Id>,
    /// Its map, if that is not its act's.
    pub region: Option<Id>,
    /// It opens when the player comes near this tile, or its puzzle; with neither, at once.
    pub at: Option<Tile>,
    /// The party stays behind.
    #[serde(default)]
    pub alone: bool,
    /// With no task, the step is only its scene.
    pub task: Option<Task>,
    /// Script commands that run as it opens.
    #[serde(default)]
    pub before: Vec<String>,
    /// Script commands that run once its task is done.
    #[serde(default)]
    pub after: Vec<String>,
    #[serde(skip)]
    pub(crate) effects: [Vec<Effect>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "kind", rename_all = "snake_case", deny_unknown_fields)]
pub enum Task {
    /// Solve the puzzle that has this step's id.
    Puzzle,
    /// Walk to `to`.
    Reach { to: Tile },
    /// Hum at each spot in turn.
    Hum { spots: Vec<Tile> },
    /// Hum at `to`, with the forest gate's 누적빛.
    Lift { to: Tile },
    /// Sit beside someone this long.
    Sit { who: Id, ticks: u32 },
    /// Gather someone's wisps.
    Wisps { who: Id },
    /// Sit beside someone until they wake. `standing`: only stand still, and nobody's help hurries it.
    Wake {
        who: Id,
        #[serde(default)]
        standing: bool,
    },
    /// Sit beside someone while 누적빛 is counted up to the ferry gate.
    Count { who: Id },
    /// Wake a lion.
    Lion { lion: Id },
    /// Care for a lion.
    Care { lion: Id, care: Care },
    /// Have this many flowers in the garden.
    Garden { flowers: u8 },
    /// Walk the garden road to the next region.
    Road,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum Care {
    Talk,
    Play,
    Gift,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Puzzle {
    pub id: Id,
    pub region: Id,
    /// Where it is introduced: the place of its opening scene, or of a favour's marker.
    pub at: Tile,
    /// Where its pieces can be handled.
    pub area: Area,
    /// Makes it a side favour.
    pub favour: Option<Favour>,
    pub plan: Plan,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Favour {
    pub asker: Id,
    /// The step from which it can be asked.
    pub after: Id,
}

/// Scenery. A map places it by its north-west tile.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Prop {
    pub id: Id,
    /// Its footprint's width and depth.
    #[schemars(inner(range(min = 1, max = 32)))]
    pub size: [i16; 2],
    /// Whether it stops walkers and beams.
    pub solid: bool,
}

/// Words that no player-facing text may hold.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Forbidden {
    /// Each matches at the start of a word.
    pub korean: Vec<String>,
    /// Each matches whole words, in any case.
    pub english: Vec<String>,
}
