//! Positions in the content's tables. Commands and saves name entries by their string ids.

pub use madang_core::content::Id;

use super::{Content, Flavour, Planet, Regular, Skill};

madang_core::ids! {
    for Content:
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
