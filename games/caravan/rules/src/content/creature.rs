//! Mercenaries and monsters, as their files hold them.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Class, Ego, Inflict, ItemId, KindId, Ref, Resists, SpellId, hundred, is_default, ten};
use crate::words::words;

words! {
    /// A line of mercenaries, named for its first form. It decides how they fight.
    pub enum Line {
        Soldier = "soldier", Skald = "skald", Witch = "witch", Brigand = "brigand", Shaman = "shaman",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct LineRules {
    pub id: Line,
    pub first: Ref<KindId>,
    /// What a new hire wears. One that has staff lists also gets a staff.
    pub kit: Vec<Ref<ItemId>>,
    /// How many personal names the text files hold for this line.
    #[schemars(range(min = 1, max = 200))]
    pub names: u8,
}

words! {
    pub enum Size { Small = "small", Medium = "medium", }
}

words! {
    pub enum Habitat { Land = "land", Amphibious = "amphibious", }
}

words! {
    pub enum AttackKind { Plain = "plain", Vampiric = "vampiric", Holy = "holy", Stab = "stab", }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Attack {
    #[schemars(range(min = 1, max = 1000))]
    pub damage: i32,
    pub kind: AttackKind,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Mercenary {
    pub id: String,
    pub line: Line,
    #[schemars(range(min = 1, max = 9))]
    pub rank: i32,
    #[schemars(range(min = 1, max = 10_000))]
    pub hp: i32,
    /// Hit dice. A mercenary is promoted to this form on reaching them.
    #[schemars(range(min = 1, max = 50))]
    pub hd: i32,
    /// Magic resistance; null is immunity.
    #[schemars(range(min = 0, max = 1000))]
    pub mr: Option<i32>,
    #[schemars(range(min = 0, max = 200))]
    pub ac: i32,
    #[schemars(range(min = 0, max = 200))]
    pub ev: i32,
    pub size: Size,
    pub habitat: Habitat,
    /// The blows of one melee action. With none, it never melees.
    #[schemars(length(min = 0, max = 2))]
    pub attacks: Vec<Attack>,
    pub limits: Limits,
    #[serde(default)]
    pub spells: Vec<Casting>,
    #[serde(default)]
    pub traits: Vec<Trait>,
    #[schemars(range(min = 0, max = 50))]
    pub stealth: i32,
    /// The time of its spells, in per cent.
    #[serde(default = "hundred")]
    #[schemars(range(min = 10, max = 1000))]
    pub cast_time: i32,
    /// With more than one, the player chooses.
    #[serde(default)]
    pub promotes_to: Vec<Ref<KindId>>,
}

/// What a mercenary accepts as a gift.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Limits {
    /// Any melee weapon up to this tier; 0 for none by tier.
    #[serde(default)]
    #[schemars(range(min = 0, max = 9))]
    pub melee_tier: i32,
    /// Any weapon of these classes.
    #[serde(default)]
    pub classes: Vec<Class>,
    /// These weapons by name.
    #[serde(default)]
    pub weapons: Vec<Ref<ItemId>>,
    /// Whether it takes the staves that staves.json lists for it.
    #[serde(default)]
    pub staves: bool,
    #[serde(default)]
    pub launchers: Vec<Ref<ItemId>>,
    /// The highest encumbrance rating of its body armour; null for any.
    #[schemars(range(min = 0, max = 100))]
    pub armour_er: Option<i32>,
    #[serde(default)]
    pub shields: Vec<Ref<ItemId>>,
}

words! {
    /// Wizard spells fail while hushed, and powers do not.
    #[derive(Default)]
    pub enum School { #[default] Wizard = "wizard", Power = "power", }
}

/// How one creature casts one spell.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Casting {
    pub id: Ref<SpellId>,
    #[serde(default, rename = "type")]
    pub school: School,
    /// Only in a crisis, even if the spell itself is not so limited.
    #[serde(default, skip_serializing_if = "is_default")]
    pub crisis: bool,
    /// Marks its tiles a turn ahead.
    #[serde(default, skip_serializing_if = "is_default")]
    pub marked: bool,
    /// In place of the spell's own.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1000))]
    pub cooldown: Option<i32>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct StaffList {
    pub id: String,
    pub mercenary: Ref<KindId>,
    pub staff: Ref<ItemId>,
    #[schemars(length(min = 1, max = 12))]
    pub spells: Vec<Ref<SpellId>>,
}

/// Its figures follow from `hd` and `traits` by bestiary.json.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Monster {
    pub id: String,
    #[schemars(range(min = 1, max = 50))]
    pub hd: i32,
    /// The first and last floors that hold it.
    #[serde(default)]
    pub floors: [i32; 2],
    /// How often it is drawn, against the others of a floor. A unique with 0 is never drawn: floors.json places it.
    #[serde(default = "ten")]
    #[schemars(range(min = 0, max = 1000))]
    pub weight: i32,
    /// Scales the hit points that its hit dice give, in per cent.
    #[serde(default = "hundred")]
    #[schemars(range(min = 1, max = 10_000))]
    pub hp: i32,
    /// Scales the attack that its hit dice give, in per cent; 0 never melees.
    #[serde(default = "hundred")]
    #[schemars(range(min = 0, max = 10_000))]
    pub attack: i32,
    #[serde(default)]
    pub traits: Vec<Trait>,
    #[serde(default)]
    pub resists: Resists,
    /// Its blows work like those of a weapon with this ego.
    #[serde(default)]
    pub brand: Option<Ego>,
    /// What a blow that wounds also does.
    #[serde(default)]
    pub inflicts: Option<Inflict>,
    #[serde(default)]
    pub spells: Vec<Casting>,
    /// It carries one of these for each slot that they fill, and drops them.
    #[serde(default)]
    pub gear: Vec<Ref<ItemId>>,
    /// Cast where it dies.
    #[serde(default)]
    pub on_death: Option<Ref<SpellId>>,
    /// Cast once, when it falls to half its hit points.
    #[serde(default)]
    pub at_half: Option<Ref<SpellId>>,
    /// What befalls its killer.
    #[serde(default)]
    pub curse: Option<Inflict>,
}

words! {
    pub enum Trait {
        /// More hit points.
        Tough = "tough",
        /// Fewer hit points.
        Frail = "frail",
        /// More AC.
        Armoured = "armoured",
        /// More EV.
        Nimble = "nimble",
        /// Moves quickly.
        Fast = "fast",
        /// Moves slowly.
        Slow = "slow",
        /// Comes in groups.
        Pack = "pack",
        /// Crosses water and traps.
        Flies = "flies",
        /// Crosses deep water, and takes half from waves.
        Swims = "swims",
        /// Swims, and is quick and nimble in water.
        Merfolk = "merfolk",
        /// Never leaves water.
        WaterOnly = "water_only",
        /// Passes through walls.
        Phases = "phases",
        /// Never moves.
        Immobile = "immobile",
        SeesInvisible = "sees_invisible",
        /// Always invisible.
        Unseen = "unseen",
        Undead = "undead",
        Demon = "demon",
        Construct = "construct",
        /// Opens doors, avoids hazards and takes bribes.
        Humanoid = "humanoid",
        /// Takes more from holy blows, though it lives.
        Unholy = "unholy",
        HexImmune = "hex_immune",
        /// Prefers the employer to a nearer target.
        Hunter = "hunter",
        /// Keeps its distance.
        Kites = "kites",
        /// Darts away after a blow.
        Flits = "flits",
        /// Goes round to its target's far side.
        Circles = "circles",
        /// Jumps at a target a few tiles off.
        Leaps = "leaps",
        /// A blow pulls its victim towards water.
        Drags = "drags",
        /// A blow also strikes other adjacent foes, like an axe.
        Cleaves = "cleaves",
        /// Multiplies its damage on the helpless and the distracted.
        Stabs = "stabs",
        /// Takes gold from the employer, and runs.
        StealsGold = "steals_gold",
        /// Takes a potion from the employer, blinks and runs.
        StealsPotion = "steals_potion",
        /// Wakes the floor around it on noticing the party.
        Barks = "barks",
        /// Blinks when hit.
        Blinks = "blinks",
        /// Dies of itself beside a foe.
        Bursts = "bursts",
        /// Divides once when hit.
        Splits = "splits",
        /// Looks like an item until something comes near.
        Mimics = "mimics",
        /// Heals quickly unless burnt.
        Regenerates = "regenerates",
        /// Gets up again once.
        Rises = "rises",
        /// May block blows aimed at its neighbours.
        Covers = "covers",
        /// Stands by the stairs, and leaves if paid.
        Toll = "toll",
        /// Comes as two; the survivor is hasted.
        Twin = "twin",
        /// Takes no turns and stands in nobody's way: it joins in its maker's attacks.
        Orbits = "orbits",
        Unique = "unique",
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Traits(u64);

impl Traits {
    #[inline]
    pub fn has(self, wanted: Trait) -> bool {
        self.0 >> wanted as u32 & 1 == 1
    }

    pub fn add(&mut self, added: Trait) {
        self.0 |= 1 << added as u32;
    }

    pub fn iter(self) -> impl Iterator<Item = Trait> {
        Trait::ALL.into_iter().filter(move |&each| self.has(each))
    }

    /// Undead, demons and constructs neither live nor breathe.
    pub fn is_living(self) -> bool {
        !(self.has(Trait::Undead) || self.has(Trait::Demon) || self.has(Trait::Construct))
    }

    pub fn fears_holy(self) -> bool {
        self.has(Trait::Undead) || self.has(Trait::Demon) || self.has(Trait::Unholy)
    }

    pub fn is_aquatic(self) -> bool {
        self.has(Trait::Swims) || self.has(Trait::Merfolk) || self.has(Trait::WaterOnly)
    }
}

impl FromIterator<Trait> for Traits {
    fn from_iter<I: IntoIterator<Item = Trait>>(traits: I) -> Self {
        Self(traits.into_iter().fold(0, |all, each| all | 1 << each as u32))
    }
}
