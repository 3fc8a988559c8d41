//! Positions in the content's tables. A run uses these; the profile uses the string ids.

pub use madang_core::content::{Id, Ref};

use super::{Content, ItemKind, Kind, Spell, Vault};

madang_core::ids! {
    for Content:
    /// A mercenary, a monster, a unique or an extra.
    KindId, "creature" => Kind, kinds;
    /// A spell or an ability.
    SpellId, "spell" => Spell, spells then abilities;
    /// A piece of gear or a supply.
    ItemId, "item" => ItemKind, gear then supplies;
    VaultId, "vault" => Vault, vaults;
}
