//! Spells, and all that works like one: monsters' special attacks, potions, scrolls and wands.

use madang_core::words;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{KindId, Ref, Status, hundred, is_default, one};

words! {
    #[derive(Default)]
    pub enum Element {
        #[default]
        Physical = "physical",
        Fire = "fire", Cold = "cold", Electric = "electric", Poison = "poison",
    }
}

words! {
    /// Chooses a spell's picture and sound.
    pub enum Look {
        Fire = "fire", Cold = "cold", Air = "air", Earth = "earth", Poison = "poison", Death = "death",
        Force = "force", Water = "water", Hex = "hex", Charm = "charm", Heal = "heal", Summon = "summon",
        Blink = "blink", Missile = "missile", Smash = "smash", Net = "net",
    }
}

words! {
    pub enum Effect {
        /// Deals `amount`, and whatever of `inflicts`, `poison` and `knockback` it has, to the foes in its shape.
        Harm = "harm",
        /// Takes half of the hit points left: at least the power, at most `amount`.
        Halve = "halve",
        /// Only `inflicts` and `knockback`.
        Afflict = "afflict",
        /// Gives `inflicts` to the caster; `amount` is its strength.
        Buff = "buff",
        /// As `buff`, on another ally.
        BuffOther = "buff_other",
        /// Heals the caster by `amount`.
        Heal = "heal",
        /// As `heal`, on another ally.
        HealOther = "heal_other",
        /// Ends poison and every harmful status.
        Cure = "cure",
        /// Fills its shape with `cloud` for `turns`; `amount` is its damage or its chance.
        Cloud = "cloud",
        /// Calls one of `summons`.
        Summon = "summon",
        /// Hostile summons in sight lose `amount` turns.
        Abjure = "abjure",
        /// Lands beside the foe.
        BlinkClose = "blink_close",
        /// Lands far from the foe, inside its sight.
        BlinkRange = "blink_range",
        /// When threatened, lands on the safest tile in sight.
        BlinkSafe = "blink_safe",
        /// Opens a coffin in range. An empty one yields the first of `summons`.
        OpenCoffins = "open_coffins",
    }
}

words! {
    #[derive(Default)]
    pub enum Shape {
        #[default]
        Single = "single",
        /// Every foe in line.
        Bolt = "bolt",
        /// A square of `radius` around the target.
        Blast = "blast",
        /// A square of `radius` around the caster.
        Burst = "burst",
        /// The target and the nearest other foes, `targets` in all.
        Spray = "spray",
        /// Jumps up to `radius` tiles from foe to foe, `targets` in all, losing `falloff` each time.
        Chain = "chain",
        /// A wedge towards the target.
        Cone = "cone",
        /// The target's tile, and those beside it that touch the caster.
        Arc = "arc",
    }
}

words! {
    #[derive(Default)]
    pub enum Aim {
        /// Rolls to hit.
        #[default]
        Aimed = "aimed",
        /// Cannot miss or be blocked.
        Sure = "sure",
        /// Sure, but checks magic resistance and ignores AC.
        Hex = "hex",
    }
}

words! {
    pub enum Only { Living = "living", Undead = "undead", }
}

words! {
    pub enum CloudKind {
        Freezing = "freezing", Mephitic = "mephitic", Healing = "healing", Fog = "fog", Flame = "flame",
    }
}

/// `base + value * per / over`, where the value is a power, a level or a number of hit dice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    #[serde(default)]
    #[schemars(range(min = -1000, max = 1000))]
    pub base: i32,
    #[serde(default)]
    #[schemars(range(min = 0, max = 100))]
    pub per: i32,
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 100))]
    pub over: i32,
}

impl Default for Scale {
    fn default() -> Self {
        Self { base: 0, per: 0, over: 1 }
    }
}

impl Scale {
    #[inline]
    pub fn at(self, value: i32) -> i32 {
        (self.base + value * self.per / self.over).max(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Inflict {
    pub status: Status,
    #[schemars(range(min = 1, max = 250))]
    pub turns: i32,
    #[serde(default = "hundred")]
    #[schemars(range(min = 0, max = 100))]
    pub chance: i32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Summons {
    pub id: Ref<KindId>,
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 8))]
    pub count: i32,
    /// In place of its own hit dice.
    #[serde(default)]
    #[schemars(range(min = 1, max = 50))]
    pub hd: Option<i32>,
    /// In place of its own hit points, by the caster's power.
    #[serde(default)]
    pub hp: Option<Scale>,
    /// It fights with a copy of the caster's weapon, for this share of the caster's damage.
    #[serde(default)]
    #[schemars(range(min = 1, max = 1000))]
    pub copies_weapon: Option<i32>,
}

/// P, the power, is the caster's hit dice and the plus of its staff.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Spell {
    pub id: String,
    pub look: Look,
    pub effect: Effect,
    /// In turns.
    #[serde(default)]
    #[schemars(range(min = 0, max = 1000))]
    pub cooldown: i32,
    #[serde(default = "six")]
    #[schemars(range(min = 1, max = 7))]
    pub range: i32,
    /// Only at a foe at least this far away.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 7))]
    pub min_range: i32,
    /// Only in a crisis.
    #[serde(default, skip_serializing_if = "is_default")]
    pub crisis: bool,
    #[serde(default = "hundred")]
    #[schemars(range(min = 10, max = 1000))]
    pub time: i32,
    #[serde(default)]
    pub aim: Aim,
    #[serde(default)]
    pub shape: Shape,
    #[serde(default = "one")]
    #[schemars(range(min = 0, max = 7))]
    pub radius: i32,
    #[serde(default = "one")]
    #[schemars(range(min = 1, max = 20))]
    pub targets: i32,
    /// Per cent lost at each jump of a chain.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 100))]
    pub falloff: i32,
    /// How many dice of `amount` sides are rolled. With 0, `amount` is taken as it is.
    #[serde(default)]
    #[schemars(range(min = 0, max = 20))]
    pub dice: i32,
    /// By P.
    #[serde(default)]
    pub amount: Scale,
    /// Added to the roll.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 1000))]
    pub bonus: i32,
    /// The dice have as many sides as the caster's attack, in place of `amount`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub uses_attack: bool,
    #[serde(default)]
    pub element: Element,
    /// How much of the target's AC counts, in per cent.
    #[serde(default = "hundred")]
    #[schemars(range(min = 0, max = 1000))]
    pub ac: i32,
    /// How much passes any resistance, in per cent.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 100))]
    pub pierces: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub only: Option<Only>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub inflicts: Option<Inflict>,
    /// Added to the target's poison.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 100))]
    pub poison: i32,
    /// Tiles that the target is pushed; below 0, pulled.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = -7, max = 7))]
    pub knockback: i32,
    /// Hit points that it costs the caster. It never kills.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 100))]
    pub hp_cost: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub loud: bool,
    /// A bolt that meets a wall comes back once.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rebounds: bool,
    /// It leaves shallows for `turns`, and does less to the unbreathing and the aquatic.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wave: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub cloud: Option<CloudKind>,
    /// How long its cloud, shallows or summons last. Summons with 0 stay for good.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 250))]
    pub turns: i32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub summons: Vec<Summons>,
    /// The most that one caster may have of this spell's summons.
    #[serde(default, skip_serializing_if = "is_default")]
    #[schemars(range(min = 0, max = 20))]
    pub cap: i32,
}

fn six() -> i32 {
    6
}

impl Spell {
    /// Whether it is cast at a foe.
    pub fn is_hostile(&self) -> bool {
        matches!(self.effect, Effect::Harm | Effect::Halve | Effect::Afflict)
            || matches!(self.cloud, Some(CloudKind::Freezing | CloudKind::Mephitic | CloudKind::Flame))
    }
}
