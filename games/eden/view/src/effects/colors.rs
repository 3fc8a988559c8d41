//! The colours of the four phases, and of everything that shines.

use madang_stage::Color;

/// No pixel is darker.
pub const NIGHT: Color = Color::hex(0x0e0b1a);
pub const SHADE: Color = Color::hex(0x241c48);
pub const EMBER: [Color; 2] = [Color::hex(0xc2542a), Color::hex(0xe87a3a)];
pub const AMBER: Color = EMBER[1];
pub const DAWN: Color = Color::hex(0xffd9a0);
pub const GOLD: Color = Color::hex(0xffe08a);
pub const DEEP_GOLD: Color = Color::hex(0xffc23a);
pub const HALO: Color = Color::hex(0xffefb0);
/// The tip of a flame, and the brightest thing in the forest.
pub const CREAM: Color = Color::hex(0xfff0c0);
pub const CLAY: Color = Color::hex(0xe6a98c);
pub const SILVER: Color = Color::hex(0xaeb8e0);
pub const SONG: Color = Color::hex(0xc9d4f0);
pub const STILL: Color = Color::hex(0xbfe3da);
pub const CRYSTAL: Color = Color::hex(0xdceff6);
pub const WATER: Color = Color::hex(0x7fd8c8);
pub const ROSE: Color = Color::hex(0xf8a8c0);
/// What a lantern or a window casts on the ground.
pub const LAMPLIGHT: Color = Color::hex(0xffe8c4);
pub const RAINBOW: [Color; 6] = [ROSE, GOLD, Color::hex(0xa8e890), WATER, Color::hex(0x90b8f8), Color::hex(0xc8a8f8)];
/// Each of the five notes has a colour, and a shape of its own in `fx.note`.
pub const NOTES: [Color; 5] = [GOLD, ROSE, WATER, Color::hex(0x90b8f8), Color::hex(0xc8a8f8)];
pub const PIGMENTS: [Color; 3] = [Color::hex(0xf08090), Color::hex(0xf6cc50), Color::hex(0x70a8f0)];
