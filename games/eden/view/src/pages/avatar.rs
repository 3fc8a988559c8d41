//! The gardener's four layers, and their tints.

use madang_stage::{Atlas, Color, Sprite};

pub const HAIR: [Color; 8] = [
    Color::hex(0x9a6644),
    Color::hex(0x585068),
    Color::hex(0xffd878),
    Color::hex(0xf08a58),
    Color::hex(0xffb0c8),
    Color::hex(0x84aef0),
    Color::hex(0x98e0bc),
    Color::hex(0xf8f0e8),
];
pub const CLOTHES: [Color; 8] = [
    Color::hex(0x84c884),
    Color::hex(0x78acf0),
    Color::hex(0xf88078),
    Color::hex(0xffd064),
    Color::hex(0xb894ec),
    Color::hex(0x68d0c4),
    Color::hex(0xffb8cc),
    Color::hex(0x70749c),
];
pub const ACCESSORIES: u8 = 6;

/// Skin, clothes, hair and accessory, in drawing order. `facing` is `down`, `up` or `side`.
pub fn layers(atlas: &Atlas, look: [u8; 3], facing: &str) -> [(Sprite, Color); 4] {
    parts(look).map(|(part, tint)| (atlas.get(&format!("cast.avatar{part}.{facing}")), tint))
}

/// What each layer adds to the sprite's name.
pub(super) fn parts([hair, clothes, accessory]: [u8; 3]) -> [(String, Color); 4] {
    [
        (String::new(), Color::WHITE),
        (".clothes".to_owned(), CLOTHES[usize::from(clothes) % CLOTHES.len()]),
        (".hair".to_owned(), HAIR[usize::from(hair) % HAIR.len()]),
        (format!(".acc{}", accessory % ACCESSORIES), Color::WHITE),
    ]
}
