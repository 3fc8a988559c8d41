//! Each region's light and air, before its people wake and after.

use eden_rules::Content;
use madang_core::{Place, Problems};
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

/// Each region with its air and the colours of its motes. Any other map is drawn as the garden road.
const REGIONS: [(&str, Air, &[Color]); 8] = [
    ("edengo", Air::Ash, &[DAWN]),
    ("saebyeokmaeul", Air::Incense, &[DAWN, GOLD]),
    ("deullyeok", Air::Chaff, &[GOLD, Color::hex(0xa8f0d0), Color::hex(0xfff8e8)]),
    ("golmok", Air::Steam, &[Color::hex(0xf0c49a), Color::hex(0xf0a060)]),
    ("angaesup", Air::Fireflies, &[WATER, Color::hex(0xc8e8a0)]),
    ("eondeok", Air::Crystal, &[CRYSTAL, Color::hex(0xbfe3da)]),
    ("naru", Air::Stars, &[SONG, WATER, GOLD]),
    ("haneulmaeul", Air::Petals, &RAINBOW),
];
const ROAD: (&str, Air, &[Color]) = ("saebyeokmaeul", Air::Petals, &[ROSE, DAWN]);

/// A map's palette from effects.json, and its air.
pub struct Climate {
    /// The region whose grounds and trees are drawn.
    pub art: &'static str,
    pub air: Air,
    pub motes: &'static [Color],
    pub ambient: [Color; 2],
    pub glare: [Color; 2],
    pub mist: [Color; 2],
    pub patches: [Color; 2],
    pub sky: [Color; 3],
}

fn parse(written: &str) -> Option<Color> {
    let digits = written.strip_prefix('#').filter(|digits| digits.len() == 8)?;
    Some(Color(u32::from_str_radix(digits, 16).ok()?.to_be_bytes()))
}

fn colors<const N: usize>(written: &[String; N]) -> [Color; N] {
    written.each_ref().map(|color| parse(color).unwrap_or(Color::WHITE))
}

/// Reports a map with no palette, and any colour that cannot be read.
pub fn check(content: &Content, problems: &mut Problems) {
    let (place, palettes) = (Place::file("effects.json"), &content.effects.palettes);
    for map in content.maps.iter().filter(|map| palettes.iter().all(|palette| map.id != palette.id.as_str())) {
        problems.add(&place, format!("palettes: the map `{}` has none", map.id));
    }
    for palette in palettes {
        let pairs = [&palette.ambient, &palette.glare, &palette.mist, &palette.patches];
        for color in pairs.into_iter().flatten().chain(&palette.sky).filter(|color| parse(color).is_none()) {
            problems.add(&place, format!("palettes.{}: `{color:.40}` is not a colour such as `#ffd9a080`", palette.id));
        }
    }
}

impl Climate {
    pub fn of(content: &Content, map: &str) -> Self {
        let (art, air, motes) = REGIONS.into_iter().find(|region| region.0 == map).unwrap_or(ROAD);
        let palettes = &content.effects.palettes;
        let palette = palettes.iter().find(|palette| palette.id == map).unwrap_or(&palettes[0]);
        let [ambient, glare, mist, patches] =
            [&palette.ambient, &palette.glare, &palette.mist, &palette.patches].map(colors);
        Self { art, air, motes, ambient, glare, mist, patches, sky: colors(&palette.sky) }
    }

    pub fn is_forest(&self) -> bool {
        self.air == Air::Fireflies
    }
}
