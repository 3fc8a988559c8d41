//! Positions in the content's tables. A run uses these; the profile and commands use the string ids.

pub use madang_core::content::{Id, Ref};
use serde::{Deserialize, Serialize};

use super::{Arm, BossKind, Character, Content, Curse, Item, Passive, Prop, Soul, Species, Stage, Waves};

madang_core::ids! {
    for Content:
    /// A weapon or an evolution.
    WeaponId, "weapon" => Arm, arms;
    PassiveId, "passive" => Passive, passives;
    CharacterId, "character" => Character, characters;
    SoulId, "soul" => Soul, souls;
    ItemId, "item" => Item, items;
    /// An enemy or a minion.
    SpeciesId, "enemy" => Species, enemies then minions;
    BossId, "boss" => BossKind, bosses;
    StageId, "stage" => Stage, stages;
    WavesId, "waves" => Waves, waves;
    PropId, "prop" => Prop, props;
    CurseId, "curse" => Curse, curses;
}

/// Whatever has a bestiary entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Creature {
    Enemy(SpeciesId),
    Boss(BossId),
}

impl Creature {
    pub fn name(self, content: &Content) -> &str {
        match self {
            Self::Enemy(species) => species.name(content),
            Self::Boss(boss) => boss.name(content),
        }
    }
}

impl Content {
    /// The bestiary's entries: the enemies, then the bosses.
    pub fn creatures(&self) -> impl Iterator<Item = Creature> + Clone + use<> {
        let enemies = self.ids().take(self.enemies.len()).map(Creature::Enemy);
        enemies.chain(self.ids().map(Creature::Boss))
    }

    pub fn creature(&self, name: &str) -> Option<Creature> {
        self.creatures().find(|creature| creature.name(self) == name)
    }

    pub fn is_minion(&self, species: SpeciesId) -> bool {
        species.index() >= self.enemies.len()
    }
}
