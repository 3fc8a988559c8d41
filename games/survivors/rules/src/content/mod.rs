//! The JSON files, typed. Distances are world units, shares are fractions (0.25 is 25%) and angles are degrees.

mod boss;
mod camp;
mod effect;
mod enemy;
mod gauge;
mod hero;
mod ids;
mod prepare;
mod settings;
mod stage;
mod terrain;
mod time;
mod weapon;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::{
    boss::*, camp::*, effect::*, enemy::*, gauge::*, hero::*, ids::*, settings::*, stage::*, terrain::*, time::*,
    weapon::*,
};

/// One field for each file. Index it with an id: `content[run.stage]`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Content {
    #[schemars(length(min = 1, max = 200))]
    pub weapons: Vec<Weapon>,
    #[schemars(length(min = 0, max = 200))]
    pub evolutions: Vec<Evolution>,
    #[schemars(length(min = 0, max = 200))]
    pub passives: Vec<Passive>,
    #[schemars(length(min = 1, max = 200))]
    pub characters: Vec<Character>,
    #[schemars(length(min = 1, max = 200))]
    pub souls: Vec<Soul>,
    #[schemars(length(min = 1, max = 200))]
    pub items: Vec<Item>,
    #[schemars(length(min = 1, max = 200))]
    pub enemies: Vec<Species>,
    /// Creatures that only bosses call. They have no bestiary entry and cannot be captured.
    #[schemars(length(min = 0, max = 200))]
    pub minions: Vec<Species>,
    #[schemars(length(min = 1, max = 200))]
    pub bosses: Vec<BossKind>,
    #[schemars(length(min = 0, max = 200))]
    pub quiz: Vec<Question>,
    #[schemars(length(min = 1, max = 200))]
    pub stages: Vec<Stage>,
    #[schemars(length(min = 1, max = 200))]
    pub waves: Vec<Waves>,
    #[schemars(length(min = 0, max = 200))]
    pub props: Vec<Prop>,
    #[schemars(length(min = 0, max = 200))]
    pub curses: Vec<Curse>,
    #[schemars(length(min = 0, max = 200))]
    pub shrine: Vec<ShrineTrack>,
    #[schemars(length(min = 1, max = 200))]
    pub sets: Vec<GearSet>,
    #[schemars(length(min = 0, max = 200))]
    pub affixes: Vec<Affix>,
    pub player: PlayerRules,
    pub combat: CombatRules,
    pub gauge: GaugeRules,
    pub cards: CardRules,
    pub drops: DropRules,
    pub horde: HordeRules,
    pub boss_fights: BossRules,
    pub gear: GearRules,
    pub capture: CaptureRules,
    pub camp: CampRules,
    /// The weapons, then the evolutions, in one shape.
    #[serde(skip)]
    arms: Vec<Arm>,
}
