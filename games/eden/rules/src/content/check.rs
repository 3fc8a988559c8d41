//! What a schema cannot check: references between the files, and tiles against their maps.

use madang_core::content::{Faults, Source};
use madang_core::text::{Language, Text};
use madang_core::{Place, Problems, sprites, unknown};

use super::{Content, GARDENER, ROAD, Task, Trigger};
use crate::map::{self, Entry};
use crate::script::{self, Effect};
use crate::{Id, Tile};

const ACTS: usize = 8;

pub fn prepare(content: &mut Content, faults: &mut Faults) {
    if content.regions.len() != ACTS || content.story.is_empty() || content.person(GARDENER).is_none() {
        return faults.add("regions", format!("there must be {ACTS} regions, a story, and the person `{GARDENER}`"));
    }
    if !content.economy.levels.is_sorted() || content.economy.levels[0] != 0 {
        faults.add("economy.levels", "the levels must start at 0 and rise");
    }
    order_steps(content, faults);
    check_cast(content, faults);
    check_puzzles(content, faults);
    for index in 0..content.story.len() {
        let effects = check_step(content, index, faults);
        content.story[index].effects = effects;
    }
}

fn refer<'a>(
    faults: &mut Faults,
    path: String,
    what: &str,
    id: Option<Id>,
    known: impl Iterator<Item = &'a Id> + Clone,
) {
    if let Some(id) = id {
        faults.find(path, what, &id, known.map(Id::as_str));
    }
}

fn order_steps(content: &mut Content, faults: &mut Faults) {
    let moved: Vec<(Id, Id)> = content.story.iter().filter_map(|step| Some((step.id, step.follows?))).collect();
    for (id, follows) in moved {
        let ids = || content.story.iter().map(|step| step.id.as_str());
        let to = faults.find(format!("story.{id}.follows"), "step", &follows, ids());
        if let (Some(from), Some(to)) = (ids().position(|other| id == other), to) {
            let step = content.story.remove(from);
            content.story.insert(to + usize::from(to < from), step);
        }
    }
}

fn check_cast(content: &Content, faults: &mut Faults) {
    let mut lint = |path: String, names: [&String; 2]| {
        names
            .into_iter()
            .filter_map(|name| content.forbidden.complaint(name))
            .for_each(|cause| faults.add(&path, cause));
    };
    content
        .people
        .iter()
        .for_each(|person| lint(format!("people.{}.name", person.id), [&person.name, &person.reading]));
    content.lions.iter().for_each(|lion| lint(format!("lions.{}.name", lion.id), [&lion.name, &lion.reading]));
    content
        .regions
        .iter()
        .for_each(|region| lint(format!("regions.{}.name", region.id), [&region.name, &region.reading]));
    content.gifts.iter().for_each(|gift| lint(format!("gifts.{}.name", gift.id), [&gift.name, &gift.english]));
    for person in &content.people {
        let path = |field: &str| format!("people.{}.{field}", person.id);
        refer(faults, path("lion"), "lion", person.lion, content.lions.iter().map(|lion| &lion.id));
        refer(faults, path("favourite"), "gift", person.favourite, content.gifts.iter().map(|gift| &gift.id));
        refer(faults, path("bench_mate"), "person", person.bench_mate, content.people.iter().map(|person| &person.id));
        for wisp in &person.wisps {
            refer(faults, path("wisps"), "puzzle", Some(wisp.by), content.puzzles.iter().map(|puzzle| &puzzle.id));
        }
        if let Err(cause) = sprites::parse_color(&person.light) {
            faults.add(path("light"), cause);
        }
    }
    for lion in &content.lions {
        refer(
            faults,
            format!("lions.{}.region", lion.id),
            "region",
            Some(lion.region),
            content.regions.iter().map(|region| &region.id),
        );
        let needs_spots = !matches!(lion.trigger, Trigger::Soil { .. } | Trigger::Answer { .. } | Trigger::Game { .. });
        if needs_spots == lion.spots.is_empty() || lion.spots.contains(&lion.home) && lion.trigger == Trigger::Fetch {
            faults.add(format!("lions.{}.spots", lion.id), "the spots do not suit this trigger");
        }
    }
}

fn check_puzzles(content: &Content, faults: &mut Faults) {
    for puzzle in &content.puzzles {
        let path = |field: &str| format!("puzzles.{}.{field}", puzzle.id);
        refer(faults, path("region"), "region", Some(puzzle.region), content.regions.iter().map(|region| &region.id));
        let after = puzzle.favour.as_ref().map(|favour| favour.after);
        refer(faults, path("favour.after"), "step", after, content.story.iter().map(|step| &step.id));
        let (people, fault) = puzzle.plan.check(content);
        for who in people.into_iter().chain(puzzle.favour.as_ref().map(|favour| favour.asker)) {
            refer(faults, path("plan"), "person", Some(who), content.people.iter().map(|person| &person.id));
        }
        fault.into_iter().for_each(|cause| faults.add(path("plan"), cause));
    }
}

fn check_step(content: &Content, index: usize, faults: &mut Faults) -> [Vec<Effect>; 2] {
    let step = &content.story[index];
    let path = |field: &str| format!("story.{}.{field}", step.id);
    refer(faults, path("region"), "region", step.region, content.regions.iter().map(|region| &region.id));
    if index > 0 && content.story[index - 1].act > step.act {
        faults.add(path("act"), "the acts must come in order");
    }
    match step.task {
        Some(Task::Puzzle) => {
            refer(faults, path("task"), "puzzle", Some(step.id), content.puzzles.iter().map(|puzzle| &puzzle.id))
        }
        Some(Task::Sit { who, .. } | Task::Wisps { who } | Task::Wake { who, .. } | Task::Count { who }) => {
            refer(faults, path("task.who"), "person", Some(who), content.people.iter().map(|person| &person.id));
        }
        Some(Task::Lion { lion } | Task::Care { lion, .. }) => {
            refer(faults, path("task.lion"), "lion", Some(lion), content.lions.iter().map(|lion| &lion.id));
        }
        _ => {}
    }
    [("before", &step.before), ("after", &step.after)].map(|(field, commands)| {
        let parse = |(place, command): (usize, &String)| {
            Effect::parse(content, command).map_err(|cause| faults.add(path(&format!("{field}.{place}")), cause)).ok()
        };
        commands.iter().enumerate().filter_map(parse).collect()
    })
}

pub fn read_texts(content: &mut Content, source: &Source, problems: &mut Problems) {
    content.script = script::read(content, source.texts("script/"), problems);
    let mut places = Vec::new();
    for id in content.regions.iter().map(|region| region.id).chain([ROAD.into()]).collect::<Vec<_>>() {
        let name = format!("maps/{id}.map");
        match source.texts(&name).next() {
            Some(file) => {
                let (map, lines) = map::parse(content, id, &file, problems);
                content.maps.push(map);
                places.push(lines);
            }
            None => problems.add(&Place::file(&name), "the file is missing"),
        }
    }
    check_maps(content, &places, problems);
    check_tiles(content, problems);
    for text in Language::ALL.into_iter().filter_map(|language| Text::load(language, &[source]).ok()) {
        for (_, place, words) in text.messages() {
            content.forbidden.complaint(&words).into_iter().for_each(|cause| problems.add(place, cause));
        }
    }
}

fn check_maps(content: &Content, places: &[Vec<Place>], problems: &mut Problems) {
    let effects = content.story.iter().flat_map(|step| step.effects.iter().flatten());
    let scripted = content.script.scenes.values().flat_map(|scene| &scene.beats);
    let effects = effects
        .chain(scripted.filter_map(|beat| if let script::Beat::Do(effect) = beat { Some(effect) } else { None }));
    let flags = effects.filter_map(|effect| if let Effect::Set(flag) = effect { Some(*flag) } else { None });
    let steps = content.story.iter().map(|step| step.id).chain(content.puzzles.iter().map(|puzzle| puzzle.id));
    let known: Vec<Id> = steps.chain(flags).collect();
    for ((entry, when), place) in
        content.maps.iter().zip(places).flat_map(|(map, places)| map.entries.iter().zip(places))
    {
        for id in [when.after, when.until].into_iter().flatten().filter(|id| !known.contains(id)) {
            problems.add(place, unknown("step, puzzle or flag", &id, &known));
        }
        let Entry::Way(way) = entry else { continue };
        let has_mark = |map: &map::Map| {
            map.entries.iter().any(|(entry, _)| matches!(entry, Entry::Mark(mark) if mark.id == way.mark))
        };
        if !content.map(way.map).is_some_and(has_mark) {
            problems.add(place, format!("there is no map `{}` with the mark `{}`", way.map, way.mark));
        }
    }
}

/// Every place that the tables name must lie on its map.
fn check_tiles(content: &Content, problems: &mut Problems) {
    let mut check = |file: &str, id: Id, region: Id, tiles: &[Tile]| {
        let Some(map) = content.map(region) else { return };
        for at in tiles.iter().filter(|at| at.x >= map.width || at.y >= map.height) {
            problems.add(&Place::file(file), format!("{id}: the tile {},{} is outside maps/{region}.map", at.x, at.y));
        }
    };
    for puzzle in &content.puzzles {
        check("puzzles.json", puzzle.id, puzzle.region, &[puzzle.at, puzzle.area.from, puzzle.area.to]);
    }
    for lion in &content.lions {
        check("lions.json", lion.id, lion.region, &[&lion.spots[..], &[lion.home]].concat());
    }
    for step in &content.story {
        check("story.json", step.id, content.region_of(step), step.at.as_slice());
    }
    for (person, wisp) in content.people.iter().flat_map(|person| person.wisps.iter().map(move |wisp| (person, wisp))) {
        content
            .puzzle(wisp.by)
            .into_iter()
            .for_each(|puzzle| check("people.json", person.id, puzzle.region, &[wisp.at]));
    }
}
