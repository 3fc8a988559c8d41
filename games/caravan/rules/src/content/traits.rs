//! What sets one creature apart from another, besides its figures and spells.

use madang_core::words;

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
