//! Every fault quotes and compares names, so long or countless ones would multiply the cost of a report.

use madang_core::content::Faults;

use crate::score::{Score, Tone};

const LONGEST_NAME: usize = 64;
const MOST_PHRASES: usize = 256;

pub fn are_modest(score: &Score, faults: &mut Faults) -> bool {
    let long = |name: &String| name.chars().count() > LONGEST_NAME;
    let long_stroke = |tones: &[Tone]| tones.iter().flat_map(|tone| &tone.on).any(long);
    let instruments = score.instruments.iter().map(|instrument| long(&instrument.id) || long_stroke(&instrument.tones));
    let sounds = score.sounds.iter().map(|sound| long(&sound.id));
    let tracks = score.tracks.iter().map(|track| {
        let parts = track.parts.iter().map(|part| &part.id);
        let sections = track.sections.iter().map(|section| &section.id);
        long(&track.id) || parts.chain(sections).chain(track.phrases.keys()).any(long)
    });
    let crowded = score.tracks.iter().map(|track| track.phrases.len() > MOST_PHRASES);

    let too_long = format!("a name has {LONGEST_NAME} letters at most");
    none_of("instruments", instruments, &too_long, faults)
        & none_of("sounds", sounds, &too_long, faults)
        & none_of("tracks", tracks, &too_long, faults)
        & none_of("tracks", crowded, &format!("a track has {MOST_PHRASES} phrases at most"), faults)
}

fn none_of(file: &str, mut faulty: impl Iterator<Item = bool>, cause: &str, faults: &mut Faults) -> bool {
    faulty.position(|faulty| faulty).inspect(|index| faults.add(format!("{file}.{index}"), cause)).is_none()
}
