//! Positions in the content's tables. A run uses these; the profile uses the string ids.

use std::borrow::Cow;
use std::ops::Index;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

use super::{Content, ItemKind, Kind, Spell, Vault};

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
    /// A mercenary, a monster, a unique or an extra.
    KindId, "creature" => Kind, kinds;
    /// A spell or an ability.
    SpellId, "spell" => Spell, spells then abilities;
    /// A piece of gear or a supply.
    ItemId, "item" => ItemKind, gear then supplies;
    VaultId, "vault" => Vault, vaults;
}

impl Content {
    /// Every position of a table: `content.ids::<SpellId>()`.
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
}

/// The string id of an entry in another table. Loading finds its position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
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
