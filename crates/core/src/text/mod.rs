//! Every word that a player reads, in Korean and English, from Fluent files.

mod korean;

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};
use fluent_syntax::ast;
use serde::{Deserialize, Serialize};

pub use fluent_bundle::FluentValue as Slot;
pub use korean::with_particle;

use crate::content::Source;
use crate::{Place, Problems, platform, unknown};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    #[serde(rename = "ko")]
    Korean,
    #[serde(rename = "en")]
    English,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::Korean, Self::English];

    pub fn code(self) -> &'static str {
        match self {
            Self::Korean => "ko",
            Self::English => "en",
        }
    }

    pub fn of_system() -> Self {
        if platform::locale().is_some_and(|locale| locale.starts_with("ko")) { Self::Korean } else { Self::English }
    }
}

impl std::str::FromStr for Language {
    type Err = String;

    fn from_str(code: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|language| language.code() == code);
        found.ok_or_else(|| unknown("language", code, Self::ALL.map(Self::code)))
    }
}

const MOST_NESTING: usize = 32;
/// Each costs a pass over the file to find its line.
const MOST_ERRORS: usize = 100;

/// The messages of one language.
pub struct Text {
    language: Language,
    bundle: FluentBundle<FluentResource>,
    places: BTreeMap<String, Place>,
    failures: RefCell<BTreeSet<String>>,
}

impl Text {
    /// Reads `text/<language>.ftl` of each source. A later file's message replaces an earlier one's.
    pub fn load(language: Language, sources: &[&Source]) -> Result<Self, Problems> {
        let mut bundle = FluentBundle::new(language.code().parse().into_iter().collect());
        // The isolation marks have no glyphs, and both languages run left to right.
        bundle.set_use_isolating(false);
        bundle.add_function("JOSA", josa).expect("the bundle is new");
        let mut problems = Problems::default();
        let mut places = BTreeMap::new();
        let path = format!("text/{}.ftl", language.code());
        for file in sources.iter().flat_map(|source| source.layers(&path)) {
            if let Some(line) = too_deep(file.text) {
                problems.add(
                    &Place::line(&file.label, line, 1),
                    format!("brackets are nested more than {MOST_NESTING} deep"),
                );
                continue;
            }
            let resource = FluentResource::try_new(file.text.to_owned()).unwrap_or_else(|(resource, errors)| {
                for error in errors.into_iter().take(MOST_ERRORS) {
                    problems.add(&Place::offset(&file.label, file.text, error.pos.start), error.kind);
                }
                resource
            });
            let lines = key_lines(file.text);
            let mut seen = BTreeSet::new();
            for entry in resource.entries() {
                let ast::Entry::Message(message) = entry else { continue };
                let key = message.id.name;
                let place = Place::line(&file.label, lines.get(key).copied().unwrap_or(0), 1);
                if !seen.insert(key) {
                    problems.add(&place, format!("the message `{key}` is given twice"));
                }
                places.insert(key.to_owned(), place);
            }
            bundle.add_resource_overriding(resource);
        }
        problems.or(Self { language, bundle, places, failures: RefCell::default() })
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn has(&self, key: &str) -> bool {
        self.bundle.has_message(key)
    }

    pub fn get(&self, key: &str) -> String {
        self.fill(key, &[])
    }

    /// A message with its named slots filled. One that is missing shows as its key, and is kept in `failures`.
    pub fn fill(&self, key: &str, slots: &[(&str, Slot<'_>)]) -> String {
        let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) else {
            self.failures.borrow_mut().insert(format!("the message `{key}` is missing"));
            return key.to_owned();
        };
        let slots: FluentArgs = slots.iter().cloned().collect();
        let mut errors = Vec::new();
        let filled = self.bundle.format_pattern(pattern, Some(&slots), &mut errors).into_owned();
        self.failures.borrow_mut().extend(errors.iter().map(|error| format!("{key}: {error}")));
        filled
    }

    /// What went wrong in the messages asked for so far.
    pub fn failures(&self) -> Vec<String> {
        self.failures.borrow().iter().cloned().collect()
    }

    /// Each message's place, with all its literal text, whichever variant shows.
    pub fn messages(&self) -> impl Iterator<Item = (&str, &Place, String)> {
        self.places.iter().map(|(key, place)| (key.as_str(), place, self.parts(key).words))
    }

    /// Reports messages that `other` lacks, and slots that differ from its own.
    pub fn compare(&self, other: &Text, problems: &mut Problems) {
        let file = format!("text/{}.ftl", other.language.code());
        for (key, place) in &self.places {
            if !other.has(key) {
                problems.add(place, format!("the message `{key}` is missing from {file}"));
                continue;
            }
            for slot in self.parts(key).slots.difference(&other.parts(key).slots) {
                problems.add(place, format!("{key}: the slot `${slot}` is not in this message in {file}"));
            }
        }
    }

    fn parts(&self, key: &str) -> Parts<'_> {
        let mut parts = Parts::default();
        if let Some(pattern) = self.bundle.get_message(key).and_then(|message| message.value()) {
            parts.add_pattern(pattern);
        }
        parts
    }
}

/// `JOSA($word, "이")`: the word with the form of the particle that suits it.
fn josa<'a>(given: &[Slot<'a>], _: &FluentArgs) -> Slot<'a> {
    let joined = match given {
        [Slot::String(word), Slot::String(particle)] => with_particle(word, particle),
        [Slot::Number(number), Slot::String(particle)] => with_particle(&number.as_string(), particle),
        _ => None,
    };
    joined.map_or(Slot::Error, Slot::from)
}

/// The last line on which each key is defined; Fluent's syntax tree has no places.
fn key_lines(text: &str) -> BTreeMap<&str, usize> {
    text.lines().zip(1..).filter_map(|(line, number)| Some((line.split_once('=')?.0.trim_end(), number))).collect()
}

#[derive(Default)]
struct Parts<'a> {
    words: String,
    slots: BTreeSet<&'a str>,
}

impl<'a> Parts<'a> {
    fn add_pattern(&mut self, pattern: &ast::Pattern<&'a str>) {
        for element in &pattern.elements {
            match element {
                ast::PatternElement::TextElement { value } => self.words.push_str(value),
                ast::PatternElement::Placeable { expression } => self.add_expression(expression),
            }
        }
    }

    fn add_expression(&mut self, expression: &ast::Expression<&'a str>) {
        match expression {
            ast::Expression::Inline(inline) => self.add_inline(inline),
            ast::Expression::Select { selector, variants } => {
                self.add_inline(selector);
                variants.iter().for_each(|variant| self.add_pattern(&variant.value));
            }
        }
    }

    fn add_inline(&mut self, inline: &ast::InlineExpression<&'a str>) {
        match inline {
            ast::InlineExpression::VariableReference { id } => drop(self.slots.insert(id.name)),
            ast::InlineExpression::StringLiteral { value } => self.words.push_str(value),
            ast::InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|argument| self.add_inline(argument));
            }
            ast::InlineExpression::Placeable { expression } => self.add_expression(expression),
            _ => {}
        }
    }
}

/// The line of a message whose brackets would overflow the stack of Fluent's parser.
fn too_deep(text: &str) -> Option<usize> {
    let mut depth = 0_usize;
    let is_too_deep = |line: &str| {
        if line
            .split_once('=')
            .is_some_and(|(key, _)| key.starts_with(char::is_alphabetic) && !key.contains(['{', '(']))
        {
            depth = 0;
        }
        !line.starts_with('#')
            && line.bytes().any(|byte| {
                depth = (depth + usize::from(b"{(".contains(&byte))).saturating_sub(b"})".contains(&byte).into());
                depth > MOST_NESTING
            })
    };
    text.lines().position(is_too_deep).map(|index| index + 1)
}
