//! What lies on the ground.

use madang_core::Vec2;
use serde::{Deserialize, Serialize};

use crate::camp::Gear;
use crate::content::ItemId;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Orb {
    pub position: Vec2,
    pub previous: Vec2,
    pub xp: f32,
    /// Toward the player; 0 while it lies.
    pub speed: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pickup {
    pub uid: u32,
    pub loot: Loot,
    pub position: Vec2,
    pub previous: Vec2,
    /// Toward the player; 0 while it lies.
    pub speed: f32,
    pub dropped_at: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Loot {
    Coins(u32),
    Item(ItemId),
    Gear(Gear),
    Chest { levels: u8 },
}

/// Breaks at any attack, or at the player's touch.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lantern {
    pub position: Vec2,
    pub born_at: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Post {
    pub position: Vec2,
    pub lit_until: u32,
    pub dark_until: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostState {
    Ready,
    Lit,
    Dark,
}
