//! What an actor can be for some turns.

use madang_core::words;

words! {
    pub enum Status {
        Asleep = "asleep",
        Paralysed = "paralysed",
        /// Lately paralysed, and so immune to it.
        Steeled = "steeled",
        Confused = "confused",
        Blind = "blind",
        Netted = "netted",
        Afraid = "afraid",
        Hushed = "hushed",
        Slow = "slow",
        /// The next move takes longer.
        Chilled = "chilled",
        Corona = "corona",
        /// Magic resistance is halved.
        Stripped = "stripped",
        /// Healing is halved.
        Festering = "festering",
        /// Takes more from the party.
        Spotted = "spotted",
        /// Cannot regenerate.
        Burnt = "burnt",
        Haste = "haste",
        Might = "might",
        HazardPay = "hazard_pay",
        Invisible = "invisible",
        Resistant = "resistant",
        Mirror = "mirror",
        Repel = "repel",
        Deflect = "deflect",
        IceArmour = "ice_armour",
        Stoneskin = "stoneskin",
        Regenerating = "regenerating",
        Radiant = "radiant",
        DeathsDoor = "deaths_door",
    }
}

impl Status {
    pub fn is_harmful(self) -> bool {
        self <= Self::Burnt && self != Self::Steeled
    }
}
