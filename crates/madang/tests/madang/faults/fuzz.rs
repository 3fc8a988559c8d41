//! Seeded damage to each kind of file that Madang parses. It is refused with its place, or else it plays.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use madang_core::content::{Overlay, Source};
use madang_core::replay::{Playback, Replay};
use madang_core::text::{Language, Text};
use madang_core::{Game, Problems, Rng, Session, save, sprites};
use madang_stage::{Atlas, View};
use madang_synth::{Cue, Mixer, Score};
use serde_json::Value;

use super::{content, forged, play_on, played, setups, source};

const ODD_WORDS: &[&str] = &[
    "",
    "0",
    "-1",
    "1",
    "0.0001",
    "255",
    "65536",
    "999999999",
    "1e39",
    "NaN",
    "한",
    "😀",
    "\n",
    " ",
    "=",
    "|",
    "{",
    "}",
    "\"",
    "#",
    "/",
    "-",
    "->",
    "?",
    "!",
    "==",
    "x",
    "*",
    ":",
    "@",
];

fn index(dice: &mut Rng, count: usize) -> usize {
    dice.below(count.max(1) as u32) as usize
}

/// The text with a word, a letter or a line changed, and what was done.
fn damage(text: &str, dice: &mut Rng) -> (String, String) {
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    // Most lines of a sprite or a map are pixels, which have less to go wrong.
    let at = (0..8).map(|_| index(dice, lines.len())).find(|&at| lines[at].trim().contains(' '));
    let (at, other) = (at.unwrap_or_else(|| index(dice, lines.len())), index(dice, lines.len()));
    let (line, donor) = (lines[at].clone(), lines[other].clone());
    let spot = line.floor_char_boundary(index(dice, line.len()));
    let is_gap = |letter: char| !letter.is_alphanumeric() && !"._".contains(letter);
    let (head, tail) =
        (line[..spot].trim_end_matches(|it| !is_gap(it)), line[spot..].trim_start_matches(|it| !is_gap(it)));
    let odd = dice.pick(ODD_WORDS).unwrap();
    match dice.below(8) {
        0 => lines[at].clear(),
        1 => lines[at] = donor,
        2 => lines.truncate(at + 1),
        3 => lines[at].truncate(spot),
        4 => lines[at].insert_str(spot, odd),
        5 => lines[at] = [head, dice.pick(&donor.split(is_gap).collect::<Vec<_>>()).unwrap(), tail].concat(),
        _ => lines[at] = [head, odd, tail].concat(),
    }
    (lines.join("\n"), format!("line {} of {}: {:.200}", at + 1, lines.len(), lines[at]))
}

/// Changes one value somewhere in `json` and keeps its type, and says where.
fn twist(json: &mut Value, dice: &mut Rng) -> String {
    match json {
        Value::Object(fields) if !fields.is_empty() => {
            let at = index(dice, fields.len());
            fields.iter_mut().nth(at).map(|(key, value)| format!("{key}.{}", twist(value, dice))).unwrap()
        }
        Value::Array(items) if !items.is_empty() && dice.chance(0.85) => {
            let at = index(dice, items.len());
            format!("{at}.{}", twist(&mut items[at], dice))
        }
        Value::Array(items) => {
            items.truncate(index(dice, items.len()));
            format!(" cut to {}", items.len())
        }
        _ => {
            *json = match json {
                Value::Number(_) => (*dice.pick(&[0, 0, 1, -1, 255, 60_000, 999_999_999]).unwrap()).into(),
                Value::Bool(flag) => (!*flag).into(),
                _ => "".into(),
            };
            format!(" = {json}")
        }
    }
}

/// Tries each case, and fails with all that panicked.
fn try_cases(game: &str, count: u64, case: impl Fn(&mut Rng, &mut String)) {
    let mut faults = BTreeSet::new();
    for seed in 0..count {
        let mut what = String::new();
        if catch_unwind(AssertUnwindSafe(|| case(&mut Rng::stream(seed, game), &mut what))).is_err() {
            eprintln!("seed {seed}: {what}");
            faults.insert(seed);
        }
    }
    assert_eq!(faults, BTreeSet::new());
}

fn placed<T>(loaded: Result<T, Problems>) -> Option<T> {
    loaded
        .inspect_err(|problems| {
            assert!(!problems.0.is_empty() && problems.0.iter().all(|it| !it.place.file.is_empty()), "{problems}")
        })
        .ok()
}

fn files<V: View>(count: u64) {
    let (clean, setups) = (source(V::Game::ID), setups::<V>());
    let kind = |name: &str| name.split_once('/').map_or("", |(folder, _)| folder).to_owned();
    let kinds = Vec::from_iter(clean.built_in().keys().map(|name| kind(name)).collect::<BTreeSet<_>>());
    try_cases(V::Game::ID, count, |dice, what| {
        let folder = dice.pick(&kinds).unwrap();
        let mut files = Vec::from_iter(clean.built_in().iter().filter(|file| kind(file.0) == *folder));
        let (name, text) = files.swap_remove(index(dice, files.len()));
        let (text, change) = match serde_json::from_str::<Value>(text) {
            Ok(mut json) if dice.chance(0.8) => {
                let change = twist(&mut json, dice);
                (json.to_string(), change)
            }
            _ => damage(text, dice),
        };
        *what = format!("{name}: {change}");
        let others = clean
            .built_in()
            .iter()
            .filter(|file| file.0 != name && (folder != "sprites" || !file.0.starts_with("sprites/")));
        let source = Source::new(others.map(|(name, text)| (name.clone(), text.clone())).chain([(name.clone(), text)]));
        match folder.as_str() {
            "sprites" => drop(placed(sprites::load(&[&source]).and_then(|drawings| Atlas::pack(&drawings)))),
            "text" => Language::ALL.into_iter().for_each(|language| drop(placed(Text::load(language, &[&source])))),
            "music" => placed(Score::load(&source)).into_iter().for_each(|score| hear(score, dice)),
            _ => {
                let Some(content) = placed(source.load::<V::Game>()) else { return };
                if let Ok(mut session) =
                    Session::<V::Game>::start(Arc::new(content), Default::default(), dice.pick(&setups).unwrap(), 1)
                {
                    play_on(&mut session, "expert", 1, 600);
                }
            }
        }
    });
}

fn hear(score: Score, dice: &mut Rng) {
    let track = dice.pick(&score.track_ids().map(str::to_owned).collect::<Vec<_>>()).cloned();
    let (mut mixer, mut block) = (Mixer::new(&score, 8000), [[0.0; 2]; 8000]);
    mixer.apply(Cue::Music(track));
    mixer.render(&mut block);
    assert!(block.as_flattened().iter().all(|sample| sample.is_finite()));
}

fn stored<V: View>(count: u64) {
    let content = content::<V>();
    let sessions = setups::<V>().into_iter().step_by(4).map(|setup| {
        let mut session = played::<V>(&content, &setup, 200);
        session.record(&Overlay::default());
        play_on(&mut session, "expert", 1, 130);
        (save::encode::<V::Game>(session.state()), serde_json::to_string_pretty(&session.replay().unwrap()).unwrap())
    });
    let samples: Vec<_> = sessions.collect();
    try_cases(V::Game::ID, count, |dice, what| {
        let (save, replay) = dice.pick(&samples).unwrap();
        let (damaged, change) = damage(save, dice);
        *what = format!("a damaged save: {change}");
        if let Ok(state) = save::decode::<V::Game>(&content, damaged.as_bytes()) {
            assert_eq!(save::encode::<V::Game>(&state), *save);
        }
        let twisted = forged(save, |state| *what = format!("a forged save: {}", twist(state, dice)));
        save::decode::<V::Game>(&content, twisted.as_bytes()).ok();

        let (damaged, change) = damage(replay, dice);
        *what = format!("a replay: {change}");
        if let Ok((mut playback, mut session)) =
            Replay::parse(damaged.as_bytes()).and_then(|replay| Playback::<V::Game>::open(replay, content.clone()))
        {
            playback.seek(400, &mut session).ok();
        }
    });
}

fn damaged_files_are_refused_or_play<V: View>() {
    files::<V>(30);
    stored::<V>(60);
}
for_each_game!(damaged_files_are_refused_or_play);

fn thousands_of_damaged_files_are_refused_or_play<V: View>() {
    files::<V>(1000);
    stored::<V>(2000);
}
for_each_game!(thousands_of_damaged_files_are_refused_or_play, ignore = "minutes");
