//! Floors, tiles and vaults.

use madang_core::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::numbers::numbers;
use super::{KindId, Ref};

words! {
    /// A look, and the generator that goes with it.
    pub enum Theme {
        TollRoad = "toll_road", DrownedMarket = "drowned_market", Crypt = "crypt", Treasury = "treasury",
    }
}

words! {
    pub enum Tile {
        Wall = "wall", Floor = "floor", Door = "door", OpenDoor = "open_door",
        Shallows = "shallows", Deep = "deep", Bridge = "bridge", Pillar = "pillar",
        Coffin = "coffin", OpenCoffin = "open_coffin", Vent = "vent",
        StairsUp = "stairs_up", StairsDown = "stairs_down", Shop = "shop", Pedestal = "pedestal",
        Cage = "cage", OpenCage = "open_cage",
        NetTrap = "net_trap", AlarmTrap = "alarm_trap", TeleportTrap = "teleport_trap", Shaft = "shaft",
    }
}

/// In the order of `Tile::ALL`.
const GLYPHS: &[u8; Tile::ALL.len()] = b"#.+'~W=IC_v<>SOKkNATH";

impl Tile {
    /// Its letter in vaults, saves and the morgue.
    pub fn glyph(self) -> char {
        GLYPHS[self as usize].into()
    }

    pub fn of_glyph(glyph: char) -> Option<Self> {
        Self::ALL.into_iter().find(|tile| tile.glyph() == glyph)
    }

    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Wall | Self::Door | Self::Pillar)
    }

    /// Whether a walker can get onto it, opening it first if it is a door.
    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Wall | Self::Deep | Self::Pillar | Self::Coffin | Self::Cage)
    }

    pub fn is_water(self) -> bool {
        matches!(self, Self::Shallows | Self::Deep)
    }

    pub fn is_trap(self) -> bool {
        self >= Self::NetTrap
    }

    /// What paths go round.
    pub fn is_hazard(self) -> bool {
        self.is_trap() || self == Self::Vent
    }
}

numbers! {
    pub struct FloorRules {
        /// How many monsters it holds, uniques aside.
        monsters: 0..=200,
        /// What their hit dice average, in tenths.
        mean_hd: 10..=500,
        gold: 0..=100_000,
        /// Pieces of gear. One suits the first mercenary's line.
        gear: 0..=30,
        supplies: 0..=30,
        traps: 0..=30,
        ;
        /// Its depth. Floors go by their order in the file.
        id: String,
        theme: Theme,
        #[serde(default)]
        shop: bool,
        #[serde(default)]
        unique: Option<Ref<KindId>>,
        /// It holds an artefact staff when the first mercenary is a witch.
        #[serde(default)]
        artefact: bool,
        /// A rival caravan waits here once the Orb is lifted.
        #[serde(default)]
        rivals: bool,
    }
}

words! {
    pub enum VaultKind {
        Armoury = "armoury", Hoard = "hoard", Island = "island", Ambush = "ambush",
        /// Holds a mercenary who joins for nothing. At most one a run.
        Cage = "cage",
        /// One on each floor with a shop.
        Shop = "shop",
        /// One on the deepest floor.
        Orb = "orb",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Vault {
    pub id: String,
    pub kind: VaultKind,
    /// The first and last floors that may hold it.
    pub floors: [i32; 2],
    /// Tiles by their letters, and on plain floor: `$` gold, `*` gear, `!` a supply, `m` a monster of the floor,
    /// `1` to `9` one of `monsters`, `U` the floor's unique. A space leaves what was there.
    #[schemars(length(min = 3, max = 15))]
    pub rows: Vec<String>,
    #[serde(default)]
    pub monsters: Vec<Ref<KindId>>,
}

impl Vault {
    pub const WIDEST: usize = 17;

    /// The tile under a letter; `None` for a space or a letter that means nothing.
    pub fn tile(glyph: char) -> Option<Tile> {
        Tile::of_glyph(glyph).or(matches!(glyph, '$' | '*' | '!' | 'm' | 'U' | '1'..='9').then_some(Tile::Floor))
    }
}

numbers! {
    pub struct DungeonRules {
        /// Per cent of monsters that start asleep.
        asleep: 0..=100,
        /// A floor draws monsters of up to its depth and this many hit dice.
        hd_above_depth: 0..=50,
        /// How often a monster of an earlier floor is drawn, in per cent of its weight.
        stragglers: 0..=100,
        /// How many floors below its last a monster may straggle.
        straggle_floors: 0..=50,
        /// The chance of a second vault.
        second_vault: 0..=100,
        /// The chance that a run has a caged mercenary.
        cage: 0..=100,
        /// Added to the plus of gear in a vault.
        vault_plus: 0..=6,
        /// How many uniques of weight above 0 a run has.
        roaming_uniques: 0..=50,
        /// Per cent of the Drowned Market's open tiles that are water.
        water: 5..=45,
        /// Coffins of a crypt floor that hold one of its monsters.
        filled_coffins: 0..=20,
        /// A filled coffin opens when the party comes this near.
        coffin_reach: 1..=7,
        /// A vent flares once in this many turns, and is marked the turn before.
        vent_every: 3..=1000,
        /// The sides of each of a vent's two dice.
        vent_damage: 1..=1000,
        net_turns: 1..=250,
        /// A wanderer, worth nothing, enters once in this many turns.
        wanderer_every: 10..=100_000,
        /// With the Orb, a deep monster enters once in this many turns.
        pursuer_every: 5..=100_000,
        /// Pursuers are the monsters of this floor and below.
        pursuer_floor: 1..=50,
        /// No more wanderers or pursuers enter a floor that has this many.
        most_entrants: 0..=100,
        rival_mercenaries: 0..=5,
        rival_hd: 1..=30,
        /// The plus of the rivals' gear.
        rival_plus: 0..=6,
        /// Ticks between the steps of exploring and travel, 60 to a second.
        travel_ticks: 1..=60,
        /// Turns of rest in one tick.
        rest_turns_a_tick: 1..=100,
        /// Ticks between the turns of a watched duel.
        watch_ticks: 1..=600,
        /// A duel that lasts this many turns is a draw.
        duel_turns: 10..=10_000,
    }
}
