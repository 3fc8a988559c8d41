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
}

const FILES: [(Font, &[u8]); 3] = [
    (Font::Body, include_bytes!("../../fonts/Galmuri11.ttf")),
    (Font::Bold, include_bytes!("../../fonts/Galmuri11-Bold.ttf")),
    (Font::Digits, include_bytes!("../../fonts/PressStart2P.ttf")),
];

impl Font {
    fn name(self) -> &'static str {
        match self {
            Self::Body => "body",
            Self::Bold => "bold",
            Self::Digits => "digits",
        }
    }

    /// The size at which one of its dots is one pixel, and the height of a line.
    pub(super) fn metrics(self) -> (f32, f32) {
        if self == Self::Digits { (8.0, 8.0) } else { (12.0, 16.0) }
    }

    pub(super) fn id(self, size: f32) -> FontId {
        FontId::new(size, FontFamily::Name(self.name().into()))
    }
}

fn definitions() -> FontDefinitions {
    let mut definitions = FontDefinitions::empty();
    let body = Font::Body.name().to_owned();
    // Either would smear a pixel font.
    let crisp = FontTweak { hinting: Some(false), subpixel_binning: Some(false), ..Default::default() };
    for (font, bytes) in FILES {
        // Galmuri sits a dot high in its line.
        let tweak = FontTweak { y_offset_factor: if font == Font::Digits { 0.0 } else { 1.0 / 12.0 }, ..crisp.clone() };
        definitions.font_data.insert(font.name().to_owned(), Arc::new(FontData::from_static(bytes).tweak(tweak)));
        let mut chain = vec![font.name().to_owned(), body.clone()];
        chain.dedup();
        definitions.families.insert(FontFamily::Name(font.name().into()), chain);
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
pub struct Coverage(Fonts);

impl Default for Coverage {
    fn default() -> Self {
        Self(Fonts::new(TextOptions::default(), definitions()))
    }
}

impl Coverage {
    pub fn has(&mut self, letter: char) -> bool {
        letter.is_whitespace() || self.0.has_glyph(&Font::Body.id(12.0), letter)
    }
}
