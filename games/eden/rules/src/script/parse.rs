//! Reads the `.script` files.

use madang_core::content::File;
use madang_core::text::Language;
use madang_core::{Place, Problems, unknown};

use super::effect::{named, someone};
use super::{Beat, Choice, Effect, Line, Mood, Scene, Script, Tally, Test, Then};
use crate::Id;
use crate::content::{Content, GARDENER};

const LONGEST_LINE: [(Language, usize); 2] = [(Language::Korean, 45), (Language::English, 110)];

struct Reader<'a> {
    content: &'a Content,
    script: Script,
    scene: Option<Scene>,
    jumps: Vec<(Place, Id)>,
}

pub fn read<'a>(content: &Content, files: impl Iterator<Item = File<'a>>, problems: &mut Problems) -> Script {
    let mut reader = Reader { content, script: Script::default(), scene: None, jumps: Vec::new() };
    for file in files {
        for (line, number) in file.text.lines().zip(1..) {
            let place = Place::line(&file.label, number, 1);
            if let Err(cause) = reader.line(line.trim(), &place) {
                problems.add(&place, cause);
            }
        }
        reader.end_scene();
    }
    for (place, to) in reader.jumps.iter().filter(|(_, to)| !reader.script.scenes.contains_key(to)) {
        problems.add(place, unknown("scene", to, reader.script.scenes.keys()));
    }
    for scene in reader.script.scenes.values().filter(|scene| loops(&reader.script, scene)) {
        problems
            .add(&scene.place, format!("the scene `{}` can come back to itself with no choice to leave by", scene.id));
    }
    reader.script
}

/// Whether jumps alone lead from `start` back to it.
fn loops(script: &Script, start: &Scene) -> bool {
    let (mut seen, mut open) = (Vec::new(), vec![start]);
    while let Some(scene) = open.pop() {
        for beat in scene.beats.iter().take_while(|beat| !matches!(beat, Beat::Ask(_))) {
            let (Beat::Jump(Some(to)) | Beat::If { to: Some(to), .. }) = beat else { continue };
            if !seen.contains(to) {
                seen.push(*to);
                open.extend(script.scene(to));
            }
        }
    }
    seen.contains(&start.id)
}

impl Reader<'_> {
    fn end_scene(&mut self) {
        if let Some(scene) = self.scene.take() {
            self.script.scenes.entry(scene.id).or_insert(scene);
        }
    }

    fn line(&mut self, line: &str, place: &Place) -> Result<(), String> {
        if line.is_empty() || line.starts_with('#') {
            return Ok(());
        }
        if let Some(head) = line.strip_prefix("==") {
            return self.head(head, place);
        }
        let beat = self.beat(line, place)?;
        let scene = self.scene.as_mut().ok_or("this stands before the file's first `== scene`")?;
        match (scene.beats.last_mut(), beat) {
            (_, Beat::Do(Effect::Fx(fx, _))) if fx.needs_peak() && !scene.peak => {
                return Err("this effect is only for a scene with `peak=1`".to_owned());
            }
            (Some(Beat::Ask(choices)), Beat::Ask(more)) => choices.extend(more),
            (_, beat) => scene.beats.push(beat),
        }
        Ok(())
    }

    fn head(&mut self, head: &str, place: &Place) -> Result<(), String> {
        self.end_scene();
        let (id, peak) = match head.split_whitespace().collect::<Vec<_>>()[..] {
            [id] | [id, "peak=0"] => (Id::parse(id)?, false),
            [id, "peak=1"] => (Id::parse(id)?, true),
            _ => return Err("expected `== ID`, and perhaps `peak=1`".to_owned()),
        };
        self.scene = Some(Scene { id, peak, beats: Vec::new(), place: place.clone() });
        self.script.scene(id).map_or(Ok(()), |first| Err(format!("the scene `{id}` is already at {}", first.place)))
    }

    fn beat(&mut self, line: &str, place: &Place) -> Result<Beat, String> {
        if let Some(command) = line.strip_prefix('!') {
            return Effect::parse(self.content, command).map(Beat::Do);
        }
        if let Some(to) = line.strip_prefix("->") {
            return self.target(to, place).map(Beat::Jump);
        }
        if let Some(rest) = line.strip_prefix("if ") {
            let (test, to) = rest.split_once("->").ok_or("expected `if TEST -> SCENE`")?;
            let (test, expected) = test.trim().strip_prefix("not ").map_or((test, true), |test| (test, false));
            return Ok(Beat::If { test: self.test(test.trim())?, expected, to: self.target(to, place)? });
        }
        if let Some(rest) = line.strip_prefix('?') {
            let (said, then) = match rest.rsplit_once("->") {
                Some((said, to)) => (said, Then::Jump(self.target(to, place)?)),
                None => (rest, Then::GoOn),
            };
            return Ok(Beat::Ask(vec![Choice { line: self.said(said, true, place)?, then }]));
        }
        self.said(line, false, place).map(Beat::Say)
    }

    fn target(&mut self, to: &str, place: &Place) -> Result<Option<Id>, String> {
        let to = Some(Id::parse(to.trim())?).filter(|to| *to != "end");
        self.jumps.extend(to.map(|to| (place.clone(), to)));
        Ok(to)
    }

    fn test(&self, test: &str) -> Result<Test, String> {
        match test.split_once('.') {
            Some(("flag" | "done", name)) => Id::parse(name).map(Test::Done),
            Some(("joined", who)) => someone(self.content, who).map(Test::Joined),
            Some(("awake", who)) => someone(self.content, who).map(Test::Awake),
            Some(("met", who)) => someone(self.content, who).map(Test::Met),
            _ => Err("expected `flag.NAME`, `done.STEP`, `joined.WHO`, `awake.WHO` or `met.LION`".to_owned()),
        }
    }

    fn said(&mut self, line: &str, is_choice: bool, place: &Place) -> Result<Id, String> {
        let usage = if is_choice {
            "expected `? ID | Korean | English`"
        } else {
            "expected `ID SPEAKER MOOD | Korean | English`"
        };
        let [head, korean, english] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            return Err(usage.to_owned());
        };
        let (id, speaker, mood) = match head.split_whitespace().collect::<Vec<_>>()[..] {
            [id] if is_choice => (id, GARDENER, Mood::Flat),
            [id, speaker] if !is_choice => (id, speaker, Mood::Flat),
            [id, speaker, mood] if !is_choice => (id, speaker, named("mood", mood)?),
            _ => return Err(usage.to_owned()),
        };
        let speaker = (speaker != "-").then(|| someone(self.content, speaker)).transpose()?;
        let (id, place) = (Id::parse(id)?, place.clone());
        let line = Line { id, speaker, mood, korean: korean.to_owned(), english: english.to_owned(), place };
        self.check_words(&line)?;
        if let Some(first) = self.script.lines.get(&id) {
            return Err(format!("the line `{id}` is already at {}", first.place));
        }
        self.script.lines.insert(id, line);
        Ok(id)
    }

    fn check_words(&self, line: &Line) -> Result<(), String> {
        let widest = Tally { who: None, friends: 19, lions: 27, soil: 9999, light: 999, mam: 9999, day: 99 };
        for (language, longest) in LONGEST_LINE {
            let text = line.filled(self.content, language, &widest)?;
            let length = text.chars().count();
            if !(1..=longest).contains(&length) {
                return Err(format!("the {language:?} text has {length} characters; it may have 1 to {longest}"));
            }
            self.content.forbidden.complaint(&text).map_or(Ok(()), Err)?;
        }
        Ok(())
    }
}
