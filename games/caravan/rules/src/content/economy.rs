//! Values, shops, hiring, the Orb's buyers and the score.

use madang_core::words;

use super::numbers::numbers;
use super::{ItemId, Ref};

words! {
    pub enum Buyer { Collector = "collector", Guild = "guild", Temple = "temple", }
}

numbers! {
    pub struct BuyerRules {
        /// Per cent of the Orb's price.
        share: 0..=1000,
        a_mercenary: 0..=100_000,
        a_unique: 0..=100_000,
        ;
        id: Buyer,
    }
}

numbers! {
    pub struct EconomyRules {
        /// Gold for each point of a weapon's damage.
        weapon_value: 0..=1000,
        /// For each point of AC.
        armour_value: 0..=1000,
        /// For each point of block.
        shield_value: 0..=1000,
        /// Multiplies a rare item's value.
        rare_value: 1..=100,
        plus_value: 0..=10_000,
        ego_value: 0..=10_000,
        top_plus: 0..=20,
        artefact_plus: 0..=20,
        /// The first floor with rare gear.
        rare_from: 1..=50,
        /// The first floor with egos.
        ego_from: 1..=50,
        ego_chance: 0..=100,
        /// Found gear has a plus of up to the depth times this per cent.
        plus_a_floor: 0..=1000,
        shop_items: 0..=30,
        /// How many of them suit the party.
        shop_fitting: 0..=30,
        /// Per cent of an item's value that a shop pays.
        sell: 0..=50,
        /// The smith's price for each point of the new plus.
        smith: 0..=100_000,
        offers: 0..=5,
        /// A hire has the floor's depth and this many hit dice.
        hire_hd: 0..=20,
        /// Gold for each hit die, times one more than the living mercenaries.
        hire_price: 0..=10_000,
        /// Multiplies the debt of a hire on credit.
        credit: 1..=100,
        orb_price: 0..=1_000_000,
        /// Off the price for each turn since lifting.
        orb_decay: 0..=1000,
        orb_least: 0..=1_000_000,
        score_a_floor: 0..=10_000,
        /// For each hit die of a living mercenary.
        score_a_hd: 0..=10_000,
        /// Rows of the score table.
        scores_kept: 1..=1000,
        ;
        /// What every shop has.
        staples: Vec<Ref<ItemId>>,
        #[schemars(length(min = 3, max = 3))]
        buyers: Vec<BuyerRules>,
    }
}
