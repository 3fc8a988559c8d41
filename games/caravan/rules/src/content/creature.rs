//! Mercenaries and monsters, as their files hold them.

use madang_core::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Class, Ego, Inflict, ItemId, KindId, Ref, Resists, SpellId, Trait, hundred, is_default, ten};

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
