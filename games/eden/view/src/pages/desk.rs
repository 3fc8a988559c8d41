//! What every page of an open story has at hand.

use eden_rules::script::Line;
use eden_rules::story::Said;
use eden_rules::{Command, Content, Id, State, Story};
use madang_core::text::Language;
use madang_stage::Binding;
use madang_stage::ui::Ui;

use super::options::Options;
use crate::Frame;

pub struct Desk<'a, 'ui> {
    pub ui: &'a mut Ui<'ui>,
    pub content: &'a Content,
    pub state: &'a State,
    pub story: &'a Story,
    pub options: Options,
    /// Since the last frame.
    pub seconds: f32,
    pub commands: &'a mut Vec<Command>,
}

/// A name as plates, cards and signs give it: in Hangul, and in English with its reading too.
pub fn plate([name, reading]: [&str; 2], language: Language) -> String {
    if language == Language::Korean { name.to_owned() } else { format!("{name} {reading}") }
}

impl<'a, 'ui> Desk<'a, 'ui> {
    /// `None` while no story is open.
    pub fn of(frame: &'a mut Frame<'_, 'ui>) -> Option<Self> {
        Some(Self {
            story: frame.state.story()?,
            ui: frame.ui,
            content: frame.content,
            state: frame.state,
            options: Options::of(frame.settings),
            seconds: frame.seconds,
            commands: &mut frame.wishes.commands,
        })
    }

    pub fn ask(&mut self, command: Command) {
        self.commands.push(command);
    }

    pub fn hit(&self, binding: Binding) -> bool {
        self.ui.enabled && self.ui.input.hit(binding)
    }

    /// A name as a sentence gives it.
    pub fn name(&self, id: Id) -> &'a str {
        self.story.names(self.content, id)[usize::from(self.ui.language == Language::English)]
    }

    pub fn plate(&self, id: Id) -> String {
        plate(self.story.names(self.content, id), self.ui.language)
    }

    /// A message whose one slot is `$name`.
    pub fn about(&self, key: &str, id: Id) -> String {
        self.ui.fill(key, &[("name", self.name(id).into())])
    }

    pub fn words(&self, line: &Line, who: Option<Id>) -> String {
        self.story.words(self.content, line, who, self.ui.language)
    }

    pub fn line(&self, said: Said) -> Option<(&'a Line, String)> {
        self.content.script.lines.get(&said.line).map(|line| (line, self.words(line, said.who)))
    }

    /// The first line of a scene, or nothing.
    pub fn opening(&self, scene: &str) -> String {
        self.content.script.lines_of(scene).next().map(|line| self.words(line, None)).unwrap_or_default()
    }
}
