//! The JSON files, typed. Every number is whole. Shares are in per cent, and a plain action takes a time of 100.

mod creature;
mod dungeon;
mod economy;
mod ids;
mod item;
mod kinds;
mod numbers;
mod prepare;
mod settings;
mod spell;
mod status;
mod traits;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use self::{
    creature::*, dungeon::*, economy::*, ids::*, item::*, kinds::*, settings::*, spell::*, status::*, traits::*,
};

/// One field for each file. Index it with an id: `content[actor.kind]`.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Content {
    #[schemars(length(min = 5, max = 5))]
    pub lines: Vec<LineRules>,
    #[schemars(length(min = 5, max = 200))]
    pub mercenaries: Vec<Mercenary>,
    /// What each witch casts with each staff.
    #[schemars(length(min = 1, max = 1000))]
    pub staves: Vec<StaffList>,
    #[schemars(length(min = 1, max = 500))]
    pub monsters: Vec<Monster>,
    #[schemars(length(min = 0, max = 200))]
    pub uniques: Vec<Monster>,
    /// Creatures that no floor holds: `employer`, `rival`, and what only spells make.
    #[schemars(length(min = 2, max = 200))]
    pub extras: Vec<Monster>,
    #[schemars(length(min = 1, max = 500))]
    pub spells: Vec<Spell>,
    /// The effects of monsters' own attacks and of supplies, in the shape of spells.
    #[schemars(length(min = 0, max = 500))]
    pub abilities: Vec<Spell>,
    #[schemars(length(min = 1, max = 500))]
    pub gear: Vec<ItemKind>,
    #[schemars(length(min = 1, max = 500))]
    pub supplies: Vec<ItemKind>,
    #[schemars(length(min = 1, max = 50))]
    pub floors: Vec<FloorRules>,
    #[schemars(length(min = 0, max = 500))]
    pub vaults: Vec<Vault>,
    pub employer: EmployerRules,
    pub party: PartyRules,
    pub combat: CombatRules,
    pub bestiary: BestiaryRules,
    pub dungeon: DungeonRules,
    pub economy: EconomyRules,
    /// Mercenaries, monsters, uniques and extras, in that order and in one shape.
    #[serde(skip)]
    pub(crate) kinds: Vec<Kind>,
    #[serde(skip)]
    pub employer_kind: KindId,
    #[serde(skip)]
    pub rival_kind: KindId,
}

impl Content {
    pub fn line(&self, line: Line) -> &LineRules {
        self.lines.iter().find(|rules| rules.id == line).unwrap_or(&self.lines[0])
    }

    pub fn mercenary(&self, kind: KindId) -> Option<&Mercenary> {
        self.mercenaries.get(kind.index())
    }

    /// The forms of a line, lowest first.
    pub fn forms(&self, line: Line) -> impl Iterator<Item = KindId> + Clone {
        self.ids().zip(&self.mercenaries).filter(move |(_, form)| form.line == line).map(|(kind, _)| kind)
    }

    /// The form in which a mercenary of `line` with `hd` hit dice is hired.
    pub fn form_for(&self, line: Line, hd: i32) -> KindId {
        let mut form = self.line(line).first.id;
        while let Some(next) = self.promotions(form).next().filter(|&next| self[next].hd <= hd) {
            form = next;
        }
        form
    }

    pub fn promotions(&self, kind: KindId) -> impl Iterator<Item = KindId> + Clone {
        self.mercenary(kind).into_iter().flat_map(|form| &form.promotes_to).map(|next| next.id)
    }

    pub fn staff_list(&self, witch: KindId, staff: ItemId) -> Option<&StaffList> {
        self.staves.iter().find(|list| list.mercenary.id == witch && list.staff.id == staff)
    }

    /// The staves that a line's first mercenary may start with; none for all but the witch.
    pub fn starting_staves(&self, line: Line) -> impl Iterator<Item = ItemId> + Clone {
        let first = self.line(line).first.id;
        let lists = self.staves.iter().filter(move |list| list.mercenary.id == first);
        lists.map(|list| list.staff.id).filter(|&staff| !self[staff].artefact)
    }

    pub fn deepest(&self) -> i32 {
        self.floors.len() as i32
    }

    /// The rules of a floor, counted from 1.
    pub fn floor(&self, depth: i32) -> &FloorRules {
        &self.floors[(depth.clamp(1, self.deepest()) - 1) as usize]
    }
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn hundred() -> i32 {
    100
}

fn one() -> i32 {
    1
}

fn ten() -> i32 {
    10
}
