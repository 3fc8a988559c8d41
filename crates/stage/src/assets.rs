use std::cell::OnceCell;
use std::sync::Arc;

use madang_core::content::Source;
use madang_core::text::{Language, Text};
use madang_core::{Place, Problems, sprites};
use madang_synth::Score;

use crate::{Atlas, ui};

/// The words and the plain skin that every game starts from, and may replace.
const SHARED: [(&str, &str); 3] = [
    ("text/ko.ftl", include_str!("../content/text/ko.ftl")),
    ("text/en.ftl", include_str!("../content/text/en.ftl")),
    ("sprites/skin.sprite", include_str!("../content/sprites/skin.sprite")),
];

/// A game's sprites, words and music.
pub struct Assets {
    pub atlas: Atlas,
    korean: Text,
    english: Text,
    /// `None` for a silent game.
    pub score: Option<Arc<Score>>,
    texture: OnceCell<egui::TextureHandle>,
}

impl Assets {
    pub fn load(source: &Source) -> Result<Self, Problems> {
        let shared = Source::new(SHARED.map(|(name, text)| (name.to_owned(), text.replace("\r\n", "\n"))));
        let sources = [&shared, source];
        let mut problems = Problems::default();
        let atlas = problems.keep(sprites::load(&sources).and_then(|drawings| Atlas::pack(&drawings)));
        let [korean, english] = Language::ALL.map(|language| problems.keep(Text::load(language, &sources)));
        let score = problems.keep(source.has_folder("music/").then(|| Score::load(source).map(Arc::new)).transpose());
        match (atlas, korean, english, score) {
            (Some(atlas), Some(korean), Some(english), Some(score)) => {
                Ok(Self { atlas, korean, english, score, texture: OnceCell::new() })
            }
            _ => Err(problems),
        }
    }

    pub fn text(&self, language: Language) -> &Text {
        match language {
            Language::Korean => &self.korean,
            Language::English => &self.english,
        }
    }

    /// Reports letters that the fonts lack, and every sprite or message that was asked for in vain.
    pub fn check(&self, problems: &mut Problems) {
        let mut fonts = ui::Coverage::default();
        for text in [&self.korean, &self.english] {
            for (key, place, words) in text.messages() {
                if let Some(letter) = words.chars().find(|&letter| !fonts.has(letter)) {
                    problems.add(place, format!("{key}: the font has no `{letter}`"));
                }
            }
            let file = Place::file(&format!("text/{}.ftl", text.language().code()));
            text.failures().iter().for_each(|failure| problems.add(&file, failure));
        }
        for name in self.atlas.missing() {
            problems.add(&Place::file("sprites/"), format!("the sprite `{name}` is missing"));
        }
    }

    /// The atlas as the UI draws it. Assets serve one egui context.
    pub(crate) fn texture(&self, context: &egui::Context) -> egui::TextureId {
        let upload = || {
            let pixels = &self.atlas.pixels;
            let image = egui::ColorImage::from_rgba_unmultiplied(pixels.size, pixels.rgba.as_flattened());
            context.load_texture("atlas", image, egui::TextureOptions::NEAREST)
        };
        self.texture.get_or_init(upload).id()
    }
}
