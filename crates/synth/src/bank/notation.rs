//! Reads a line of notation: one word a pulse.

use std::collections::BTreeMap;

use madang_core::unknown;

use super::budget::Budget;
use super::note::Note;
use super::tones::Kit;

const MOST_REPEATS: u32 = 999;
const MOST_SEMITONES: i8 = 48;

/// A note with its start and length in pulses.
pub struct Timed<'a> {
    pub start: f64,
    pub length: f64,
    pub note: Note<'a>,
}

#[derive(Default)]
pub struct Line<'a> {
    pub notes: Vec<Timed<'a>>,
    pub pulses: u32,
    /// Whether `-` lengthens the last note or a rest.
    sounding: bool,
}

/// What gives the words of a line their meaning.
pub struct Reader<'a, 'b> {
    pub kit: &'b Kit<'a>,
    pub phrases: &'b BTreeMap<String, String>,
    pub pulses_a_bar: u32,
    pub budget: &'b mut Budget,
}

impl<'a> Reader<'a, '_> {
    pub fn read(mut self, text: &str) -> Result<Line<'a>, String> {
        let mut line = Line::default();
        self.words(&mut line, text, None)?;
        Ok(line)
    }

    /// `quoted` holds the transposition while a phrase is being read.
    fn words(&mut self, line: &mut Line<'a>, text: &str, quoted: Option<f32>) -> Result<(), String> {
        self.budget.spend(text.len())?;
        for word in text.split_whitespace() {
            let (word, times) = repeats(word)?;
            for _ in 0..times {
                self.budget.spend(word.len())?;
                match word.strip_prefix('$') {
                    Some(_) if quoted.is_some() => return Err("a phrase cannot quote another".to_owned()),
                    Some(quote) => self.phrase(line, quote)?,
                    None if word == "|" => self.bar_line(line)?,
                    None => self.pulse(line, word, quoted.unwrap_or(0.0))?,
                }
            }
        }
        Ok(())
    }

    fn phrase(&mut self, line: &mut Line<'a>, quote: &str) -> Result<(), String> {
        let (name, shift) = quote.find(['+', '-']).map_or((quote, "0"), |sign| quote.split_at(sign));
        let semitones = shift.parse().ok().filter(|shift| (-MOST_SEMITONES..=MOST_SEMITONES).contains(shift));
        let semitones: i8 = semitones.ok_or_else(|| format!("`${quote}`: transpose by up to {MOST_SEMITONES}"))?;
        let text = self.phrases.get(name).ok_or_else(|| unknown("phrase", name, self.phrases.keys()))?;
        self.words(line, text, Some(semitones.into())).map_err(|cause| format!("in `${name}`: {cause}"))
    }

    fn bar_line(&self, line: &Line) -> Result<(), String> {
        let whole = self.pulses_a_bar;
        match line.pulses % whole {
            0 => Ok(()),
            over => Err(format!("`|` comes after {over} of the {whole} pulses of bar {}", line.pulses / whole + 1)),
        }
    }

    fn pulse(&self, line: &mut Line<'a>, word: &str, semitones: f32) -> Result<(), String> {
        let length = 1.0 / word.split(',').count() as f64;
        for (index, piece) in word.split(',').enumerate() {
            match piece {
                "." => line.sounding = false,
                "-" => {
                    if let Some(last) = line.notes.last_mut().filter(|_| line.sounding) {
                        last.length += length;
                    }
                }
                _ => {
                    let mut note = Note::parse(piece, &self.kit.strokes, self.kit.is_pitched())?;
                    note.key += semitones;
                    line.notes.push(Timed { start: f64::from(line.pulses) + index as f64 * length, length, note });
                    line.sounding = true;
                }
            }
        }
        line.pulses += 1;
        Ok(())
    }
}

fn repeats(word: &str) -> Result<(&str, u32), String> {
    let Some((once, times)) = word.split_once('*') else { return Ok((word, 1)) };
    let times = times.parse().ok().filter(|times| (1..=MOST_REPEATS).contains(times));
    times.map(|times| (once, times)).ok_or_else(|| format!("`{word}`: repeat from 1 to {MOST_REPEATS} times"))
}
