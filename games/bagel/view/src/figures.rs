//! The small outlined figures that are written on the canvas: values, counts and popups.

use madang_core::{Vec2, vec2};
use madang_stage::{Atlas, Canvas, Color, Layer, Quad, Sprite};

/// Each has a sprite `glyph.HEX`, named after its code point.
const LETTERS: &str = "0123456789+.,/×%KMBTQais만억조경초";

pub struct Figures(Vec<(char, Sprite)>);

impl Figures {
    pub fn new(atlas: &Atlas) -> Self {
        Self(LETTERS.chars().map(|letter| (letter, atlas.get(&format!("glyph.{:x}", u32::from(letter))))).collect())
    }

    fn sprites(&self, text: &str) -> impl Iterator<Item = Sprite> {
        text.chars().filter_map(|letter| self.0.iter().find(|glyph| glyph.0 == letter).map(|glyph| glyph.1))
    }

    /// Neighbours share a pixel of outline.
    pub fn width(&self, text: &str) -> f32 {
        self.sprites(text).map(|sprite| sprite.size.x - 1.0).sum::<f32>() + 1.0
    }

    pub fn write(&self, canvas: &mut Canvas, layer: Layer, center: Vec2, text: &str, color: Color) {
        self.write_scaled(canvas, layer, center, text, color, 1.0);
    }

    pub fn write_scaled(&self, canvas: &mut Canvas, layer: Layer, center: Vec2, text: &str, color: Color, scale: f32) {
        let mut at = (center - vec2(self.width(text) * scale / 2.0, 0.0)).round();
        for sprite in self.sprites(text) {
            canvas.add(layer, Quad::sprite(sprite, at).scaled(Vec2::splat(scale)).tinted(color));
            at.x += (sprite.size.x - 1.0) * scale;
        }
    }
}
