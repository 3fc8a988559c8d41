use madang_stage::Color;
use madang_stage::ui::{Style, Theme};
use survivors_rules::content::{Band, Side, Soul};

pub const INK: Color = Color::hex(0x14101f);
pub const HANJI: Color = Color::hex(0xf1e6cc);
pub const DIM: Color = Color::hex(0xa9a3b5);
pub const WELL: Color = Color::hex(0x2a2340);
pub const GOLD: Color = Color::hex(0xecab11);
pub const PALE_GOLD: Color = Color::hex(0xf7dc78);
pub const ORANGE: Color = Color::hex(0xef6e10);
pub const CYAN: Color = Color::hex(0x5ee9e9);
pub const MAGENTA: Color = Color::hex(0xc12458);
pub const VIOLET: Color = Color::hex(0xbfa0e4);
pub const JADE: Color = Color::hex(0x7cc47e);
pub const ROSE: Color = Color::hex(0xf0709a);
pub const BLOOD: Color = Color::hex(0xcf4436);
pub const HEALING: Color = Color::hex(0x08b23b);
pub const POISON: Color = Color::hex(0x47f641);
/// For warnings and nothing else.
pub const DANGER: Color = Color::hex(0xff3b30);
pub const SHADOW: Color = Color([8, 6, 20, 110]);

// Dark enough to read on hanji.
pub const SEAL_RED: Color = Color::hex(0x962a36);
pub const PINE: Color = Color::hex(0x1f5f50);
pub const FADED_INK: Color = Color::hex(0x5e3f38);

pub const THEME: Theme = Theme { text: HANJI, dim: DIM, accent: GOLD, ink: INK };
pub const BODY: Style = Style::of(HANJI);
pub const QUIET: Style = Style::of(DIM);
pub const HEADING: Style = Style::of(GOLD).bold();

/// For text that lies over the world.
pub const fn over_world(color: Color) -> Style {
    Style::of(color).outlined(INK)
}

/// A side's key colour, and its second.
pub fn of_side(side: Side) -> [Color; 2] {
    match side {
        Side::Yang => [ORANGE, GOLD],
        Side::Yin => [CYAN, MAGENTA],
    }
}

pub fn of_band(band: Band) -> Color {
    match band {
        Band::ExtremeYin => CYAN,
        Band::Yin => Color::hex(0x5fb4c8),
        Band::Harmony => HANJI,
        Band::Yang => GOLD,
        Band::ExtremeYang => Color::hex(0xff8a30),
    }
}

pub fn of_soul(soul: &Soul) -> Color {
    let [red, green, blue] = soul.color;
    Color([red, green, blue, 255])
}
