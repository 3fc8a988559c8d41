//! Runs the script: scenes that hold the controls, asides that do not, and spectacles.

use madang_core::text::Language;
use serde::{Deserialize, Serialize};

use super::{LionStage, Play, Size, Story};
use crate::content::Content;
use crate::script::{Beat, Choice, Effect, Line, Script, Tally, Test, Then};
use crate::{Event, Id, Refusal};

const BACKLOG: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Free,
    Scene(Cursor),
    /// `tick` counts up to `ticks`.
    Show {
        show: Show,
        tick: u32,
        ticks: u32,
    },
    Credits,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cursor {
    /// The scene that was begun, whichever it has jumped to since.
    pub root: Id,
    pub peak: bool,
    /// The line on show. Under a choice it is the line before.
    pub line: Option<Id>,
    /// The friend that the scene is about.
    pub who: Option<Id>,
    /// Whom the camera is on, if not the player.
    pub camera: Option<Id>,
    /// Ticks since the scene began.
    pub age: u32,
    /// The party stands round.
    pub(super) gathered: bool,
    scene: Id,
    beat: usize,
    wait: u32,
}

/// A spectacle that the rules time and the view draws.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Show {
    Waking(Vec<Id>),
    /// From the chest of `from`, or where it lies.
    Rising {
        lion: Id,
        from: Option<Id>,
    },
    Growth {
        lion: Id,
        to: Size,
    },
}

/// Lines that pass while the player plays on.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Aside {
    pub scene: Id,
    pub said: Said,
    /// Ticks that this line has been shown.
    pub age: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Said {
    pub line: Id,
    /// The friend that it is about.
    pub who: Option<Id>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Cue {
    /// A scene, and the friend that it is about.
    Scene(Id, Option<Id>),
    /// A scene for which the party stands round.
    Gathering(Id),
    Aside(Id, Option<Id>),
    Do(Effect),
    Show(Show),
    NextStep,
}

impl Story {
    pub fn cursor(&self) -> Option<&Cursor> {
        if let Stage::Scene(cursor) = &self.stage { Some(cursor) } else { None }
    }

    /// The id of the scene that is playing.
    pub fn scene(&self) -> Option<Id> {
        self.cursor().map(|cursor| cursor.root)
    }

    /// Whether the picture may blank, overflow and pause: a peak scene, or a lion's rising or growth.
    pub fn is_peak(&self) -> bool {
        let lion = matches!(self.stage, Stage::Show { show: Show::Rising { .. } | Show::Growth { .. }, .. });
        lion || self.cursor().is_some_and(|cursor| cursor.peak)
    }

    /// The scene's line on show.
    pub fn said(&self) -> Option<Said> {
        self.cursor().and_then(|cursor| Some(Said { line: cursor.line?, who: cursor.who }))
    }

    /// The choices on show.
    pub fn choices<'a>(&self, content: &'a Content) -> &'a [Choice] {
        match self.beat(&content.script) {
            Some(Beat::Ask(choices)) => choices,
            _ => &[],
        }
    }

    /// A line with its tokens filled. `who` is from its `Said`.
    pub fn words(&self, content: &Content, line: &Line, who: Option<Id>, language: Language) -> String {
        let tally = Tally {
            who,
            friends: self.party.len() as u32,
            lions: self.lions.iter().filter(|lion| lion.stage == LionStage::Awake).count() as u32,
            soil: self.soil / 1000,
            light: self.gathered_light(content),
            mam: self.mam,
            day: self.day,
        };
        line.filled(content, language, &tally).unwrap_or_default()
    }

    /// The Hangul name and the reading by which a person, lion or region goes now.
    pub fn names<'a>(&self, content: &'a Content, id: Id) -> [&'a str; 2] {
        let nameless =
            content.person(id).and_then(|person| person.nameless.as_ref()).filter(|name| !self.is_done(name.until));
        nameless.map(|name| [name.name.as_str(), &name.reading]).or_else(|| content.names(id)).unwrap_or_default()
    }

    fn beat<'a>(&self, script: &'a Script) -> Option<&'a Beat> {
        let cursor = self.cursor().filter(|cursor| cursor.wait == 0)?;
        script.scene(cursor.scene)?.beats.get(cursor.beat)
    }

    fn passes(&self, test: Test) -> bool {
        match test {
            Test::Done(id) => self.is_done(id),
            Test::Joined(who) => self.party.contains(&who),
            Test::Awake(who) => self.is_awake(who),
            Test::Met(who) => self.lion(who).is_some_and(|lion| lion.stage != LionStage::Unmet),
        }
    }

    /// Finds the saved line again in a script that may have been edited.
    pub(super) fn find_place(&mut self, script: &Script) -> Result<(), String> {
        self.backlog.retain(|said| script.lines.contains_key(&said.line));
        self.aside = self.aside.filter(|aside| script.lines.contains_key(&aside.said.line));
        let Stage::Scene(cursor) = &mut self.stage else { return Ok(()) };
        let beats =
            &script.scene(cursor.scene).ok_or_else(|| format!("the script has no scene `{}`", cursor.scene))?.beats;
        if cursor.wait > 0 || matches!(beats.get(cursor.beat), Some(Beat::Ask(_))) {
            cursor.line = cursor.line.filter(|line| script.lines.contains_key(line));
            return Ok(());
        }
        let found = beats.iter().position(|beat| matches!(beat, Beat::Say(line) if Some(*line) == cursor.line));
        cursor.beat = found.ok_or_else(|| format!("the scene `{}` no longer has the line on show", cursor.scene))?;
        Ok(())
    }
}

impl Play<'_> {
    pub(super) fn cue_scene(&mut self, scene: Id) {
        self.story.cues.push_back(Cue::Scene(scene, None));
    }

    pub(super) fn take_cues(&mut self) {
        while matches!(self.story.stage, Stage::Free) {
            match self.story.cues.pop_front() {
                Some(Cue::Scene(scene, who)) => self.begin(scene, who, false),
                Some(Cue::Gathering(scene)) => self.begin(scene, None, true),
                Some(Cue::Aside(scene, who)) => self.say_aside(scene, who),
                Some(Cue::Do(effect)) => self.apply(&effect),
                Some(Cue::Show(show)) => self.begin_show(show),
                Some(Cue::NextStep) => self.next_step(),
                None => break,
            }
        }
    }

    fn take_stage(&mut self, stage: Stage) {
        let story = &mut *self.story;
        (story.stage, story.menu, story.aside, story.errand, story.quiet) = (stage, None, None, None, 0);
        (story.player.moving, story.player.riding) = (false, None);
        story.staged.clear();
        self.recast();
    }

    fn begin(&mut self, scene: Id, who: Option<Id>, gathered: bool) {
        let Some(peak) = self.content.script.scene(scene).map(|scene| scene.peak) else { return };
        self.events.push(Event::SceneBegan { scene, peak });
        let cursor =
            Cursor { root: scene, peak, line: None, who, camera: None, age: 0, gathered, scene, beat: 0, wait: 0 };
        self.take_stage(Stage::Scene(cursor));
        self.run();
    }

    fn begin_show(&mut self, show: Show) {
        let feel = &self.content.feel;
        let ticks = match show {
            Show::Waking(_) => feel.waking_ticks.into(),
            Show::Rising { .. } => feel.rising_ticks.into_iter().map(u32::from).sum(),
            Show::Growth { .. } => feel.growth_ticks.into(),
        };
        self.events.push(Event::ShowBegan(show.clone()));
        self.take_stage(Stage::Show { show, tick: 0, ticks });
    }

    /// Runs the scene from its cursor up to the next line, choice or wait.
    fn run(&mut self) {
        let content = self.content;
        while self.story.cursor().is_some_and(|cursor| cursor.wait == 0) {
            match self.story.beat(&content.script) {
                Some(Beat::Say(line)) => return self.say(*line),
                Some(Beat::Ask(_)) => return,
                Some(Beat::Jump(to)) => self.jump(*to),
                Some(&Beat::If { test, expected, to }) if self.story.passes(test) == expected => self.jump(to),
                Some(Beat::If { .. }) => self.edit_cursor(|cursor| cursor.beat += 1),
                Some(Beat::Do(effect)) => {
                    self.edit_cursor(|cursor| cursor.beat += 1);
                    self.apply(effect);
                }
                None => self.jump(None),
            }
        }
    }

    pub(super) fn edit_cursor(&mut self, change: impl FnOnce(&mut Cursor)) {
        if let Stage::Scene(cursor) = &mut self.story.stage {
            change(cursor);
        }
    }

    pub(super) fn pause(&mut self, ticks: u32) {
        self.edit_cursor(|cursor| (cursor.wait, cursor.line) = (ticks, None));
    }

    fn jump(&mut self, to: Option<Id>) {
        match to {
            Some(scene) => self.edit_cursor(|cursor| (cursor.scene, cursor.beat) = (scene, 0)),
            None => {
                self.events.extend(self.story.scene().map(Event::SceneEnded));
                self.take_stage(Stage::Free);
            }
        }
    }

    fn say(&mut self, line: Id) {
        self.edit_cursor(|cursor| cursor.line = Some(line));
        self.story.record.lines += 1;
        self.log(self.story.said().unwrap_or(Said { line, who: None }));
        if let Some(speaker) = self.content.script.lines.get(&line).and_then(|line| line.speaker) {
            self.call_in(speaker);
        }
    }

    pub(super) fn log(&mut self, said: Said) {
        self.events.push(Event::Line(said.line));
        self.story.backlog.push_back(said);
        if self.story.backlog.len() > BACKLOG {
            self.story.backlog.pop_front();
        }
    }

    pub(super) fn advance(&mut self) -> Result<(), Refusal> {
        match (self.story.beat(&self.content.script), &self.story.stage) {
            (Some(Beat::Say(_)), _) => self.edit_cursor(|cursor| cursor.beat += 1),
            (_, Stage::Credits) => self.take_stage(Stage::Free),
            _ => return Err(Refusal::NotNow),
        }
        self.run();
        Ok(())
    }

    pub(super) fn choose(&mut self, index: u8) -> Result<(), Refusal> {
        let choice = self.story.choices(self.content).get(usize::from(index)).ok_or(Refusal::NotNow)?;
        self.log(Said { line: choice.line, who: self.story.cursor().and_then(|cursor| cursor.who) });
        self.story.record.away = 0;
        match choice.then {
            Then::GoOn => self.edit_cursor(|cursor| cursor.beat += 1),
            Then::Jump(to) => self.jump(to),
        }
        self.run();
        Ok(())
    }

    pub(super) fn tick_stage(&mut self) {
        match &mut self.story.stage {
            Stage::Scene(cursor) => {
                cursor.age = cursor.age.saturating_add(1);
                let resumes = cursor.wait == 1;
                cursor.wait = cursor.wait.saturating_sub(1);
                self.run_errand(false);
                if resumes {
                    self.run();
                }
            }
            Stage::Show { tick, ticks, .. } if *tick + 1 < *ticks => *tick += 1,
            Stage::Show { .. } => self.take_stage(Stage::Free),
            Stage::Free | Stage::Credits => {}
        }
    }

    pub(super) fn roll_credits(&mut self) {
        self.story.done.insert(super::steps::ENDED.into());
        self.take_stage(Stage::Credits);
    }
}
