use std::sync::Arc;

use egui::epaint::text::{Fonts, TextOptions};
use egui::{FontData, FontDefinitions, FontFamily, FontId, FontTweak};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Font {
    /// Galmuri11: Hangul and Latin, 12 pixels.
    Body,
    Bold,
    /// Press Start 2P: figures of one width, 8 pixels.
    Digits,
    /// Galmuri9: Hangul and Latin, 10 pixels, for crowded screens.
    Small,
}

/// The family of a game's body and bold text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Typeface {
    /// Galmuri11, in whole dots.
    #[default]
    Pixel,
    /// NanumGothic, at the screen's resolution and any scale.
    Gothic,
}

/// fonts/FONTS.txt says why they have another name.
const GOTHIC: [(&str, &[u8]); 2] = [
    ("gothic", include_bytes!("../../fonts/MadangGothic.ttf")),
    ("gothic-bold", include_bytes!("../../fonts/MadangGothic-Bold.ttf")),
];

const FILES: [(Font, &[u8]); 4] = [
    (Font::Body, include_bytes!("../../fonts/Galmuri11.ttf")),
    (Font::Bold, include_bytes!("../../fonts/Galmuri11-Bold.ttf")),
    (Font::Digits, include_bytes!("../../fonts/PressStart2P.ttf")),
    (Font::Small, include_bytes!("../../fonts/Galmuri9.ttf")),
];

impl Font {
    fn name(self) -> &'static str {
        match self {
            Self::Body => "body",
            Self::Bold => "bold",
            Self::Digits => "digits",
            Self::Small => "small",
        }
    }

    /// The size at which one of its dots is one pixel, and the height of a line.
    pub(super) fn metrics(self) -> (f32, f32) {
        match self {
            Self::Digits => (8.0, 8.0),
            Self::Small => (10.0, 12.0),
            Self::Body | Self::Bold => (12.0, 16.0),
        }
    }

    pub(super) fn id(self, typeface: Typeface, size: f32) -> FontId {
        let name = match (typeface, self) {
            (Typeface::Gothic, Self::Body) => GOTHIC[0].0,
            (Typeface::Gothic, Self::Bold) => GOTHIC[1].0,
            _ => self.name(),
        };
        FontId::new(size, FontFamily::Name(name.into()))
    }
}

fn definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    let body = Font::Body.name().to_owned();
    // Either would smear a pixel font.
    let crisp = FontTweak { hinting: Some(false), subpixel_binning: Some(false), ..Default::default() };
    for (font, bytes) in FILES {
        // Galmuri sits a dot high in its line.
        let y_offset_factor = if font == Font::Digits { 0.0 } else { 1.0 / font.metrics().0 };
        let tweak = FontTweak { y_offset_factor, ..crisp.clone() };
        definitions.font_data.insert(font.name().to_owned(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
        let mut chain = vec![font.name().to_owned(), body.clone()];
        chain.dedup();
        definitions.families.insert(FontFamily::Name(font.name().into()), chain);
    }
    for (name, bytes) in GOTHIC {
        let tweak = FontTweak { hinting: Some(false), y_offset_factor: 0.1, ..Default::default() };
        definitions.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
        definitions.families.insert(FontFamily::Name(name.into()), vec![name.to_owned()]);
    }
    for family in [FontFamily::Proportional, FontFamily::Monospace] {
        definitions.families.insert(family, vec![body.clone()]);
    }
    definitions
}

/// Call before the context's first frame.
pub fn install_fonts(context: &egui::Context) {
    context.set_fonts(definitions());
    // Ctrl and plus would rescale egui under a UI that sizes itself to the window.
    context.options_mut(|options| options.zoom_with_keyboard = false);
    context.tessellation_options_mut(|options| options.feathering = false);
}

/// Tells which letters the fonts have.
pub struct Coverage(Fonts, Typeface);

impl Default for Coverage {
    fn default() -> Self {
        Self::of(Typeface::Pixel)
    }
}

impl Coverage {
    pub fn of(typeface: Typeface) -> Self {
        Self(Fonts::new(TextOptions::default(), definitions()), typeface)
    }

    pub fn has(&mut self, letter: char) -> bool {
        letter.is_whitespace() || self.0.has_glyph(&Font::Body.id(self.1, 12.0), letter)
    }
}
