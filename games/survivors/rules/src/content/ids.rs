//! Positions in the content's tables. A run uses these; the profile and commands use the string ids.

use std::borrow::Cow;
use std::ops::Index;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use super::{Arm, BossKind, Character, Content, Curse, Item, Passive, Prop, Soul, Species, Stage, Waves};

/// A position in one table.
pub trait Id: Copy + Default + PartialEq {
    /// What the table holds, for errors.
    const WHAT: &'static str;

    fn new(index: usize) -> Self;
    fn index(self) -> usize;
    fn count(content: &Content) -> usize;
    /// The entry's string id.
    fn name(self, content: &Content) -> &str;
}

macro_rules! ids {
    ($($(#[$meta:meta])* $id:ident, $what:literal => $entry:ty, $table:ident $(then $more:ident)?;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        pub struct $id(u16);

        impl Id for $id {
            const WHAT: &'static str = $what;

            fn new(index: usize) -> Self {
                Self(index as u16)
            }

            #[inline]
            fn index(self) -> usize {
                self.0.into()
            }

            fn count(content: &Content) -> usize {
                content.$table.len() $(+ content.$more.len())?
            }

            fn name(self, content: &Content) -> &str {
                &content[self].id
            }
        }

        impl Index<$id> for Content {
            type Output = $entry;

            #[inline]
            fn index(&self, id: $id) -> &$entry {
                $(if let Some(index) = id.index().checked_sub(self.$table.len()) {
                    return &self.$more[index];
                })?
                &self.$table[id.index()]
            }
        }
    )*};
}

ids! {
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
    /// Every position of a table: `content.ids::<WeaponId>()`.
    pub fn ids<I: Id>(&self) -> impl Iterator<Item = I> + Clone + use<I> {
        (0..I::count(self)).map(I::new)
    }

    pub fn find<I: Id>(&self, name: &str) -> Option<I> {
        self.ids::<I>().find(|id| id.name(self) == name)
    }

    /// As `find`, with an error that suggests the nearest id.
    pub fn require<I: Id>(&self, name: &str) -> Result<I, String> {
        self.find(name).ok_or_else(|| madang_core::unknown(I::WHAT, name, self.ids::<I>().map(|id| id.name(self))))
    }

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

/// The string id of an entry in another table. Loading finds its position.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ref<I: Default> {
    pub name: String,
    #[serde(skip)]
    pub id: I,
}

impl<I: Default> JsonSchema for Ref<I> {
    fn inline_schema() -> bool {
        true
    }

    fn schema_name() -> Cow<'static, str> {
        String::schema_name()
    }

    fn json_schema(generator: &mut SchemaGenerator) -> Schema {
        String::json_schema(generator)
    }
}
