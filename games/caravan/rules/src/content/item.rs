//! Gear and supplies.

use madang_core::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Element, Ref, SpellId, is_default, ten};

words! {
    pub enum Class {
        ShortBlade = "short_blade",
        /// May riposte when missed.
        LongBlade = "long_blade",
        /// Ignores part of AC.
        Mace = "mace",
        /// Also strikes other adjacent foes.
        Axe = "axe",
        /// Reaches two tiles, over friends.
        Polearm = "polearm",
        /// Blocks.
        Pole = "pole",
        Staff = "staff",
        Launcher = "launcher",
        Armour = "armour",
        Shield = "shield",
        Ring = "ring",
        Potion = "potion",
        Scroll = "scroll",
        Wand = "wand",
        Thrown = "thrown",
        /// The pipe: Recall.
        Pipe = "pipe",
        /// The flask, which kills refill.
        Flask = "flask",
    }
}

words! {
    pub enum Slot {
        Weapon = "weapon", Launcher = "launcher", Armour = "armour", Shield = "shield",
        LeftRing = "left_ring", RightRing = "right_ring",
    }
}

impl Class {
    /// Where it is worn. A ring goes on either hand.
    pub fn slot(self) -> Option<Slot> {
        match self {
            _ if self <= Self::Staff => Some(Slot::Weapon),
            Self::Launcher => Some(Slot::Launcher),
            Self::Armour => Some(Slot::Armour),
            Self::Shield => Some(Slot::Shield),
            Self::Ring => Some(Slot::LeftRing),
            _ => None,
        }
    }

    pub fn stacks(self) -> bool {
        matches!(self, Self::Potion | Self::Scroll | Self::Thrown)
    }

    /// Whether it can be gifted, and can have a plus.
    pub fn is_gift(self) -> bool {
        self <= Self::Shield
    }
}

words! {
    pub enum Ego {
        Flaming = "flaming", Freezing = "freezing", Venom = "venom", Holy = "holy", Vampiric = "vampiric",
        Speed = "speed",
        FireResistance = "fire_resistance", ColdResistance = "cold_resistance",
        ElectricResistance = "electric_resistance", PoisonResistance = "poison_resistance",
        MagicResistance = "magic_resistance", Stealth = "stealth", SeeInvisible = "see_invisible",
    }
}

impl Ego {
    pub fn is_for_weapons(self) -> bool {
        self <= Self::Speed
    }
}

/// -1 is a weakness. Any resistance to poison stops it all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Resists {
    #[schemars(range(min = -1, max = 2))]
    pub fire: i32,
    #[schemars(range(min = -1, max = 2))]
    pub cold: i32,
    #[schemars(range(min = -1, max = 2))]
    pub electric: i32,
    #[schemars(range(min = 0, max = 1))]
    pub poison: i32,
}

impl Resists {
    pub fn of(self, element: Element) -> i32 {
        match element {
            Element::Physical => 0,
            Element::Fire => self.fire,
            Element::Cold => self.cold,
            Element::Electric => self.electric,
            Element::Poison => self.poison,
        }
    }

    pub(crate) fn add(&mut self, more: Self) {
        self.fire += more.fire;
        self.cold += more.cold;
        self.electric += more.electric;
        self.poison += more.poison;
    }
}

/// What an item gives its wearer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Grants {
    #[schemars(range(min = 0, max = 200))]
    pub ac: i32,
    #[schemars(range(min = -200, max = 200))]
    pub ev: i32,
    #[schemars(range(min = 0, max = 1000))]
    pub mr: i32,
    #[schemars(range(min = 0, max = 100))]
    pub mp: i32,
    /// Added to the power of spells.
    #[schemars(range(min = 0, max = 50))]
    pub power: i32,
    /// Added to the power of wands.
    #[schemars(range(min = 0, max = 50))]
    pub wand_power: i32,
    /// One zap in this many is free.
    #[schemars(range(min = 0, max = 100))]
    pub free_zaps: i32,
    /// Points added to the chance of hexes.
    #[schemars(range(min = 0, max = 100))]
    pub hex: i32,
    /// Hit points that each spell costs. It never kills.
    #[schemars(range(min = 0, max = 100))]
    pub hp_cost: i32,
    pub resists: Resists,
    pub sees_invisible: bool,
    /// Doubles natural healing.
    pub regeneration: bool,
}

words! {
    /// What only supplies do.
    pub enum Special {
        /// To a chosen tile in sight.
        Blink = "blink",
        Teleport = "teleport",
        Mapping = "mapping",
        EnchantWeapon = "enchant_weapon",
        EnchantArmour = "enchant_armour",
        Recharge = "recharge",
        Dig = "dig",
    }
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct ItemKind {
    pub id: String,
    pub class: Class,
    /// Of a melee weapon. 0 is outside the tiers.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 9))]
    pub tier: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1000))]
    pub damage: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = -100, max = 100))]
    pub accuracy: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 100))]
    pub delay: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub two_handed: bool,
    /// Of body armour.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 200))]
    pub ac: i32,
    /// Encumbrance rating.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 100))]
    pub er: i32,
    /// A shield's chance to block, in per cent.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 100))]
    pub block: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub grants: Grants,
    /// An ego that it always has.
    #[serde(default, skip_serializing_if = "is_default")]
    pub ego: Option<Ego>,
    /// Found only deep down, and dear.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rare: bool,
    /// At most one in a run.
    #[serde(default, skip_serializing_if = "is_default")]
    pub artefact: bool,
    /// What using it casts.
    #[serde(default, skip_serializing_if = "is_default")]
    pub spell: Option<Ref<SpellId>>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub special: Option<Special>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 100))]
    pub charges: i32,
    /// In gold. Gear without one is valued by economy.json.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 100_000))]
    pub value: Option<i32>,
    /// How often it is found, against the others of its file.
    #[serde(default = "ten")]
    #[schemars(range(min = 0, max = 1000))]
    pub weight: i32,
}
