//! Fills a line's tokens: `{on}`, `{on:이/가}`, `{soil}`.

use madang_core::text::{Language, with_particle};
use madang_core::unknown;

use super::Line;
use crate::Id;
use crate::content::Content;

/// What tokens stand for at one moment.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// The friend that the scene is about.
    pub who: Option<Id>,
    pub friends: u32,
    pub lions: u32,
    pub soil: u32,
    /// 누적빛.
    pub light: u32,
    pub mam: u32,
    pub day: u32,
}

impl Line {
    pub fn filled(&self, content: &Content, language: Language, tally: &Tally) -> Result<String, String> {
        let mut pieces = self.raw(language).split('{');
        let mut text = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (token, rest) = piece.split_once('}').ok_or("a `{` is not closed")?;
            let (name, particles) = token.split_once(':').map_or((token, None), |(name, rest)| (name, Some(rest)));
            let word = word(content, language, tally, name)?;
            let Some(particles) = particles.filter(|_| language == Language::Korean) else {
                text.extend([&word, rest]);
                continue;
            };
            let joined = with_particle(&word, particles.split('/').next().unwrap_or_default());
            let known = ["이/가", "은/는", "을/를", "와/과", "아/야", "으로/로"];
            text.extend([&joined.ok_or_else(|| unknown("particle", particles, known))?, rest]);
        }
        Ok(text)
    }
}

fn word(content: &Content, language: Language, tally: &Tally, name: &str) -> Result<String, String> {
    let numbers = [
        ("friends", tally.friends),
        ("lions", tally.lions),
        ("soil", tally.soil),
        ("light", tally.light),
        ("mam", tally.mam),
        ("day", tally.day),
        ("gate", content.gates.ferry),
    ];
    if let Some((_, number)) = numbers.iter().find(|(known, _)| *known == name) {
        return Ok(number.to_string());
    }
    let id = if name == "who" { tally.who.unwrap_or(Id::new(crate::content::GARDENER)) } else { Id::new(name) };
    let names = content.names(id).ok_or_else(|| {
        let people = content.people.iter().map(|person| person.id).chain(content.lions.iter().map(|lion| lion.id));
        unknown("token", name, people.chain(numbers.map(|(known, _)| Id::new(known))))
    })?;
    Ok(names[usize::from(language == Language::English)].to_owned())
}
