//! Each region's light and air, before its people wake and after.

use madang_stage::Color;

use crate::effects::colors::{CRYSTAL, DAWN, GOLD, RAINBOW, ROSE, SONG, WATER};

/// What drifts in the air: each region's own wonder, and never a flame.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Air {
    /// Stillness, and now and then a grain of ash.
    Ash,
    Incense,
    /// Motes of three colours.
    Chaff,
    Steam,
    Fireflies,
    Crystal,
    Stars,
    Petals,
}

pub struct Climate {
    /// The region whose grounds and trees are drawn.
    pub art: &'static str,
    /// The light away from any lamp, before and after. Its opacity is how much colour is left.
    pub ambient: [Color; 2],
    /// Laid over the top of the picture, before and after.
    pub glare: [Color; 2],
    pub mist: [Color; 2],
    /// Darker and lighter patches of the grass.
    pub patches: [Color; 2],
    pub air: Air,
    pub motes: &'static [Color],
    /// The sky of a vista, from its top down to the horizon.
    pub sky: [Color; 3],
}

const fn rgba(rgba: u32) -> Color {
    Color(rgba.to_be_bytes())
}

const fn colors<const N: usize>(written: [u32; N]) -> [Color; N] {
    let (mut colors, mut index) = ([Color::CLEAR; N], 0);
    while index < N {
        colors[index] = rgba(written[index]);
        index += 1;
    }
    colors
}

const SCHOOL: Climate = Climate {
    art: "edengo",
    ambient: colors([0x4c4c9440, 0x7070b880]),
    glare: colors([0x1a143080, 0x50408050]),
    mist: colors([0x5058a058, 0x8080c040]),
    patches: colors([0x20385830, 0xb0d0b818]),
    air: Air::Ash,
    motes: &[DAWN],
    sky: colors([0x0e0b1aff, 0x1a1430ff, 0x3c3468ff]),
};

const VILLAGE: Climate = Climate {
    art: "saebyeokmaeul",
    ambient: colors([0x8884c090, 0xfce4d4ff]),
    glare: colors([0xe8a09838, 0xffd9a050]),
    mist: colors([0xb8c0e044, 0xffe8d028]),
    patches: colors([0x20605030, 0xe0e88028]),
    air: Air::Incense,
    motes: &[DAWN, GOLD],
    sky: colors([0x484488ff, 0xd88ca0ff, 0xffd9a0ff]),
};

const FIELDS: Climate = Climate {
    art: "deullyeok",
    ambient: colors([0xd0c4c468, 0xfff4e0ff]),
    glare: colors([0xe8dcc830, 0xffe08a40]),
    mist: colors([0xe8e0d820, 0xfff0c010]),
    patches: colors([0x40703830, 0xf8d86838]),
    air: Air::Chaff,
    motes: &[GOLD, Color::hex(0xa8f0d0), Color::hex(0xfff8e8)],
    sky: colors([0x78a8d8ff, 0xc8d8d8ff, 0xffe8b0ff]),
};

const LANES: Climate = Climate {
    art: "golmok",
    ambient: colors([0x70689c78, 0xb898b0e0]),
    glare: colors([0x40306860, 0xe8886838]),
    mist: colors([0x9888b830, 0xf0c49a20]),
    patches: colors([0x30484830, 0xd8c07028]),
    air: Air::Steam,
    motes: &[Color::hex(0xf0c49a), Color::hex(0xf0a060)],
    sky: colors([0x302860ff, 0x885888ff, 0xf0a878ff]),
};

const FOREST: Climate = Climate {
    art: "angaesup",
    ambient: colors([0x4c608c38, 0xa8d4d0d8]),
    glare: colors([0x141c3870, 0x7fd8c830]),
    mist: colors([0x58789c48, 0x90d8d024]),
    patches: colors([0x10284838, 0x80d89020]),
    air: Air::Fireflies,
    motes: &[WATER, Color::hex(0xc8e8a0)],
    sky: colors([0x141c38ff, 0x285068ff, 0x7fd8c8ff]),
};

const HILL: Climate = Climate {
    art: "eondeok",
    ambient: colors([0x98a4cc68, 0xecf4fcff]),
    glare: colors([0xaeb8e048, 0xdceff648]),
    mist: colors([0xc9d4f038, 0xdceff620]),
    patches: colors([0x38588028, 0xe8f8e028]),
    air: Air::Crystal,
    motes: &[CRYSTAL, Color::hex(0xbfe3da)],
    sky: colors([0x6078c0ff, 0xaec8e8ff, 0xf8f0e0ff]),
};

const FERRY: Climate = Climate {
    art: "naru",
    ambient: colors([0x7878bcb0, 0xb0b0e8e0]),
    glare: colors([0x1a143060, 0x9080d840]),
    mist: colors([0x8890d828, 0xc9d4f020]),
    patches: colors([0x20286030, 0xa0d0d020]),
    air: Air::Stars,
    motes: &[SONG, WATER, GOLD],
    sky: colors([0x141034ff, 0x383880ff, 0x9888d0ff]),
};

const SKY: Climate = Climate {
    art: "haneulmaeul",
    ambient: colors([0xfcf4f4ff, 0xfffcf8ff]),
    glare: colors([0xffd8e848, 0xffefb050]),
    mist: colors([0xfff4f024, 0xfff4f024]),
    patches: colors([0x30a08828, 0xf8f8a038]),
    air: Air::Petals,
    motes: &RAINBOW,
    sky: colors([0x88c0f0ff, 0xf8d0e8ff, 0xfff0c0ff]),
};

const ROAD: Climate =
    Climate { ambient: colors([0x6868a878, 0xfff4e4ff]), air: Air::Petals, motes: &[ROSE, DAWN], ..VILLAGE };

impl Climate {
    /// A map that is no region is the garden road.
    pub fn of(map: &str) -> &'static Self {
        [&SCHOOL, &VILLAGE, &FIELDS, &LANES, &FOREST, &HILL, &FERRY, &SKY]
            .into_iter()
            .find(|climate| climate.art == map)
            .unwrap_or(&ROAD)
    }

    pub fn is_forest(&self) -> bool {
        self.air == Air::Fireflies
    }
}
