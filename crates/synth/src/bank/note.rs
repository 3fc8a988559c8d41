//! One note or drum stroke of the notation, with its ornaments.

use madang_core::unknown;

use crate::dsp::{A4_KEY, Ornaments};

const SCOOP_SEMITONES: f32 = -2.0;
const ACCENT: f32 = 1.4;
const SOFT: f32 = 0.5;

#[derive(Clone, Copy)]
pub struct Note<'a> {
    /// None for a pitched note.
    pub stroke: Option<&'a str>,
    pub key: f32,
    pub level: f32,
    pub ornaments: Ornaments,
}

impl<'a> Note<'a> {
    pub const PLAIN: Self = Self { stroke: None, key: A4_KEY, level: 1.0, ornaments: Ornaments::NONE };

    pub fn parse(word: &str, strokes: &[&'a str], pitched: bool) -> Result<Self, String> {
        let name = word.trim_end_matches(['~', '_', '!', '?']);
        let marks = &word[name.len()..];
        let mut note = Self::PLAIN;
        note.ornaments.vibrato = marks.contains('~');
        note.ornaments.fall = marks.contains('_');
        note.level = if marks.contains('!') { ACCENT } else { 1.0 } * if marks.contains('?') { SOFT } else { 1.0 };
        note.stroke = strokes.iter().copied().find(|&stroke| stroke == name);
        if note.stroke.is_some() {
            return Ok(note);
        }
        if !pitched {
            return Err(unknown("stroke", name, strokes));
        }
        (note.key, note.ornaments.slide) =
            pitch(name).ok_or_else(|| format!("`{word}` is no note; notes look like A4, F#3, /Bb4~ or C5>A4"))?;
        Ok(note)
    }
}

/// The key, and how far from it the note starts.
fn pitch(name: &str) -> Option<(f32, f32)> {
    if let Some(name) = name.strip_prefix('/') {
        return Some((key(name)?, SCOOP_SEMITONES));
    }
    let (from, to) = name.split_once('>').unwrap_or((name, name));
    Some((key(to)?, key(from)? - key(to)?))
}

fn key(name: &str) -> Option<f32> {
    let (letter, accidental, octave) = match *name.as_bytes() {
        [letter, octave] => (letter, 0.0, octave),
        [letter, b'#', octave] => (letter, 1.0, octave),
        [letter, b'b', octave] => (letter, -1.0, octave),
        _ => return None,
    };
    let above_c = b"C D EF G A B".iter().position(|&known| known == letter)?;
    let octave = char::from(octave).to_digit(9)?;
    Some(12.0 * (octave + 1) as f32 + above_c as f32 + accidental)
}
