//! The script: scenes of lines, choices and commands, with both languages on each line.

mod effect;
mod lint;
mod parse;
mod words;

use std::collections::BTreeMap;

use madang_core::Place;
use madang_core::text::Language;
use serde::{Deserialize, Serialize, Serializer};

pub use effect::{Effect, Emote, Fx, Sound};
pub(crate) use parse::read;
pub use words::Tally;

use crate::Id;

#[derive(Debug, Default)]
pub struct Script {
    pub scenes: BTreeMap<Id, Scene>,
    /// Every line and choice.
    pub lines: BTreeMap<Id, Line>,
}

impl Script {
    pub fn scene(&self, id: impl Into<Id>) -> Option<&Scene> {
        self.scenes.get(&id.into())
    }

    /// A scene's lines in order, without its choices.
    pub fn lines_of(&self, scene: impl Into<Id>) -> impl Iterator<Item = &Line> {
        self.scene(scene).into_iter().flat_map(|scene| &scene.beats).filter_map(|beat| match beat {
            Beat::Say(line) => self.lines.get(line),
            _ => None,
        })
    }
}

/// Only the scenes' shape is part of the content's hash, so a reworded line keeps replays exact.
impl Serialize for Script {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.scenes.values())
    }
}

#[derive(Debug, Serialize)]
pub struct Scene {
    pub id: Id,
    pub peak: bool,
    pub beats: Vec<Beat>,
    #[serde(skip)]
    pub place: Place,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Beat {
    Say(Id),
    Ask(Vec<Choice>),
    Do(Effect),
    /// To another scene, or with `None` to the end.
    Jump(Option<Id>),
    If {
        test: Test,
        expected: bool,
        to: Option<Id>,
    },
}

#[derive(Debug, Serialize)]
pub struct Choice {
    pub line: Id,
    pub then: Then,
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Then {
    GoOn,
    Jump(Option<Id>),
}

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Test {
    /// A flag is set, or a step or puzzle is done.
    Done(Id),
    Joined(Id),
    Awake(Id),
    Met(Id),
}

#[derive(Debug)]
pub struct Line {
    pub id: Id,
    /// `None` for narration. A choice is the gardener's.
    pub speaker: Option<Id>,
    pub mood: Mood,
    /// With its tokens still in it; `Story::words` fills them.
    pub korean: String,
    pub english: String,
    pub place: Place,
}

impl Line {
    pub fn raw(&self, language: Language) -> &str {
        if language == Language::Korean { &self.korean } else { &self.english }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Flat,
    Glad,
    Low,
}
