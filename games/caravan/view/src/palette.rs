//! The colours of the ledger: pale text on leather, and inks on paper.

use madang_stage::Color;
use madang_stage::ui::{Style, Theme};

pub const NIGHT: Color = Color::hex(0x0c0912);
pub const INK: Color = Color::hex(0x17111f);
pub const LEATHER: Color = Color::hex(0x241820);
pub const BRASS: Color = Color::hex(0x8a6238);
pub const CREAM: Color = Color::hex(0xf2e6c8);
pub const DIM: Color = Color::hex(0xb4a094);
pub const GOLD: Color = Color::hex(0xffd860);
pub const GREEN: Color = Color::hex(0x9cd45c);
/// Reserved for danger and loss.
pub const RED: Color = Color::hex(0xff6a58);
pub const ORANGE: Color = Color::hex(0xffa648);
/// The colour of friends.
pub const TEAL: Color = Color::hex(0x80e0d0);
pub const BLUE: Color = Color::hex(0x80b4f0);
pub const VIOLET: Color = Color::hex(0xd49cf4);

pub const SEPIA: Color = Color::hex(0x33201e);
pub const FADED: Color = Color::hex(0x705642);
pub const RULE: Color = Color::hex(0xd4c098);
pub const RED_INK: Color = Color::hex(0xa02630);
pub const GREEN_INK: Color = Color::hex(0x226434);
pub const BLUE_INK: Color = Color::hex(0x2a4490);

pub const THEME: Theme = Theme { text: CREAM, dim: DIM, accent: GOLD, ink: INK };

pub const SMALL: Style = small(CREAM);
pub const PEN: Style = small(SEPIA);
pub const NOTE: Style = small(FADED);
pub const HEADING: Style = Style::of(SEPIA).bold();

/// For a figure or a key on top of an icon.
pub const TINY: Style = Style::of(CREAM).bold().scaled(0.5).outlined(INK);

pub const fn small(color: Color) -> Style {
    Style::of(color).small()
}

pub const fn over_world(color: Color) -> Style {
    small(color).outlined(INK)
}

pub fn health(share: f32) -> Color {
    Color::hex(match share {
        ..0.35 => 0xcc3e3c,
        ..0.7 => 0xc8862e,
        _ => 0x489440,
    })
}
