//! Positions in a game's tables, which rules use in place of string ids.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::{Deserialize, Serialize};

/// A position in one table.
pub trait Id: Copy + Default + PartialEq {
    type Content;
    /// What the table holds, for errors.
    const WHAT: &'static str;

    fn new(index: usize) -> Self;
    fn index(self) -> usize;
    fn count(content: &Self::Content) -> usize;
    /// The entry's string id.
    fn name(self, content: &Self::Content) -> &str;
}

/// Declares an [`Id`] for each table of `$content`, and the ways to look them up. `then` runs on into a second table.
#[macro_export]
macro_rules! ids {
    (for $content:ident: $($(#[$meta:meta])* $id:ident, $what:literal => $entry:ty, $table:ident $(then $more:ident)?;)*) => {
        $(
            $(#[$meta])*
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
            pub struct $id(u16);

            impl $crate::content::Id for $id {
                type Content = $content;
                const WHAT: &'static str = $what;

                fn new(index: usize) -> Self {
                    Self(index as u16)
                }

                #[inline]
                fn index(self) -> usize {
                    self.0.into()
                }

                fn count(content: &$content) -> usize {
                    content.$table.len() $(+ content.$more.len())?
                }

                fn name(self, content: &$content) -> &str {
                    &content[self].id
                }
            }

            impl std::ops::Index<$id> for $content {
                type Output = $entry;

                #[inline]
                fn index(&self, id: $id) -> &$entry {
                    $(if let Some(index) = usize::from(id.0).checked_sub(self.$table.len()) {
                        return &self.$more[index];
                    })?
                    &self.$table[usize::from(id.0)]
                }
            }
        )*

        impl $content {
            /// Every position of a table.
            pub fn ids<I: $crate::content::Id<Content = Self>>(&self) -> impl Iterator<Item = I> + Clone + use<I> {
                (0..I::count(self)).map(I::new)
            }

            pub fn find<I: $crate::content::Id<Content = Self>>(&self, name: &str) -> Option<I> {
                self.ids::<I>().find(|id| id.name(self) == name)
            }

            /// As `find`, with an error that suggests the nearest id.
            pub fn require<I: $crate::content::Id<Content = Self>>(&self, name: &str) -> Result<I, String> {
                self.find(name).ok_or_else(|| $crate::unknown(I::WHAT, name, self.ids::<I>().map(|id| id.name(self))))
            }
        }
    };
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
