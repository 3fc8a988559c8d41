//! Positions in the content's tables. Commands and saves name entries by their string ids.

use std::ops::Index;

use serde::{Deserialize, Serialize};

use super::{Content, Flavour, Planet, Regular, Skill};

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
    ($($id:ident, $what:literal => $entry:ty, $table:ident;)*) => {$(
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
                content.$table.len()
            }

            fn name(self, content: &Content) -> &str {
                &content[self].id
            }
        }

        impl Index<$id> for Content {
            type Output = $entry;

            #[inline]
            fn index(&self, id: $id) -> &$entry {
                &self.$table[id.index()]
            }
        }
    )*};
}

ids! {
    SkillId, "skill" => Skill, skills;
    PlanetId, "planet" => Planet, planets;
    FlavourId, "flavour" => Flavour, flavours;
    RegularId, "regular" => Regular, regulars;
}

impl PlanetId {
    /// Its place in the voyage, from 1.
    pub fn number(self) -> u32 {
        u32::from(self.0) + 1
    }
}

impl Content {
    /// Every position of a table: `content.ids::<SkillId>()`.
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
