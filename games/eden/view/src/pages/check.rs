//! What `madang check` asks of this game's words and art.

use eden_rules::Content;
use madang_core::content::Source;
use madang_core::text::Language;
use madang_core::{Place, Problems, sprites};
use madang_stage::Assets;
use madang_stage::ui::{Coverage, Typeface};

pub fn check(content: &Content, assets: &Assets, source: &Source, problems: &mut Problems) {
    let mut font = Coverage::of(Typeface::Gothic);
    let mut drawable = |place: &Place, id: &str, words: &str, problems: &mut Problems| {
        if let Some(letter) = words.chars().find(|&letter| !font.has(letter)) {
            problems.add(place, format!("{id}: NanumGothic has no `{letter}`"));
        }
    };
    for language in Language::ALL {
        for (key, place, words) in assets.text(language).messages() {
            drawable(place, key, &words, problems);
            if let Some(complaint) = content.forbidden.complaint(&words) {
                problems.add(place, format!("{key}: {complaint}"));
            }
        }
        content.script.lines.values().for_each(|line| drawable(&line.place, &line.id, line.raw(language), problems));
    }
    for (name, drawing) in problems.keep(sprites::load(&[source])).unwrap_or_default() {
        let is_black = |pixel: &[u8; 4]| pixel[..3] == [0; 3] && pixel[3] > 0;
        if let Some((frame, at)) =
            (1..).zip(&drawing.frames).find_map(|(frame, it)| Some((frame, it.iter().position(is_black)?)))
        {
            let (column, row) = (at % drawing.size[0] + 1, at / drawing.size[0] + 1);
            problems
                .add(&drawing.place, format!("`{name}` has pure black in frame {frame}, row {row}, column {column}"));
        }
    }
}
