use madang_stage::Color;
use madang_stage::ui::{Style, Theme};

pub const INK: Color = Color::hex(0x1c1228);
pub const SPACE: Color = Color::hex(0x100c26);
pub const CREAM: Color = Color::hex(0xf8e8c8);
pub const DIM: Color = Color::hex(0xb4a4c4);
pub const GREY: Color = Color::hex(0x6c6484);
pub const GOLD: Color = Color::hex(0xf8cc48);
pub const PALE_GOLD: Color = Color::hex(0xfff2a8);
pub const COPPER: Color = Color::hex(0xcf7a3e);
pub const EMBER: Color = Color::hex(0xf88828);
pub const LEAF: Color = Color::hex(0x98e070);
pub const MINT: Color = Color::hex(0x78f0a8);
pub const ICE: Color = Color::hex(0xa8e0ff);
pub const ROSE: Color = Color::hex(0xff8098);
pub const VIOLET: Color = Color::hex(0xc898f8);
pub const SHADOW: Color = Color([16, 8, 24, 110]);

// Dark enough to read on an order slip.
pub const COCOA: Color = Color::hex(0x4a2428);
pub const PINE: Color = Color::hex(0x1c6034);
pub const BRICK: Color = Color::hex(0xb02838);

pub const THEME: Theme = Theme { text: CREAM, dim: DIM, accent: GOLD, ink: INK };
pub const BODY: Style = Style::of(CREAM);
pub const QUIET: Style = Style::of(DIM);
pub const HEADING: Style = Style::of(GOLD).bold();

/// For text that lies over a picture.
pub const fn over_world(color: Color) -> Style {
    Style::of(color).outlined(INK)
}

/// The branches in the content's order.
pub fn of_branch(index: usize) -> Color {
    const COLORS: [u32; 6] = [0x50e0d0, 0xff7048, 0xc884ff, 0x90dc58, 0xff7cb0, 0x70a0ff];
    Color::hex(COLORS[index % COLORS.len()])
}

/// Tiers count from 1.
pub fn of_tier(tier: u8) -> Color {
    const COLORS: [u32; 8] = [0xf8e8c8, 0xa8e880, 0x80d0ff, 0xffa060, 0xd8e0ff, 0x60f0d8, 0xffe050, 0xff98f0];
    Color::hex(COLORS[usize::from(tier.max(1) - 1).min(COLORS.len() - 1)])
}
