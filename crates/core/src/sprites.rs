//! Reads `.sprite` files (docs/sprites.md) into pixels.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::Source;
use crate::{Place, Problems, unknown};

/// The alpha that marks an opaque pixel which darkness does not dim.
pub const GLOW_ALPHA: u8 = 254;
const MOST_SPRITES: usize = 20_000;
const LARGEST: [usize; 2] = [640, 360];
const DEFAULT_FRAME_MS: u16 = 120;

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub place: Place,
    pub size: [usize; 2],
    /// `None` for the centre.
    pub origin: Option<[i16; 2]>,
    pub frame_ms: u16,
    /// Each frame's RGBA, row by row.
    pub frames: Vec<Vec<[u8; 4]>>,
}

/// Every sprite of `sources` by name. A later source, like an overlay, replaces an earlier one's.
pub fn load(sources: &[&Source]) -> Result<BTreeMap<String, Drawing>, Problems> {
    let mut problems = Problems::default();
    let mut drawings = BTreeMap::new();
    for source in sources {
        let mut named = BTreeSet::new();
        for file in source.layers("sprites/") {
            for (name, drawing) in parse(&file.label, file.text, &mut problems) {
                if !named.insert((file.built_in, name.clone())) {
                    problems.add(&drawing.place, format!("the sprite `{name}` is given twice"));
                }
                drawings.insert(name, drawing);
            }
            if drawings.len() > MOST_SPRITES {
                return Err(Problems::one(
                    Place::file(&file.label),
                    format!("there are more than {MOST_SPRITES} sprites"),
                ));
            }
        }
    }
    problems.or(drawings)
}

fn parse(file: &str, text: &str, problems: &mut Problems) -> Vec<(String, Drawing)> {
    let mut parser = Parser { colors: [None; 128], sprites: Vec::new(), rows: Vec::new(), rows_read: 0, lost: false };
    parser.colors[usize::from(b'.')] = Some([0; 4]);
    // The empty line at the end closes the last frame.
    for (line, number) in text.lines().chain([""]).zip(1..) {
        if let Err((column, cause)) = parser.line(line.trim(), || Place::line(file, number, 1)) {
            problems.add(&Place::line(file, number, column), cause);
        }
        if parser.sprites.len() > MOST_SPRITES {
            problems.add(&Place::line(file, number, 1), format!("there are more than {MOST_SPRITES} sprites"));
        }
        if problems.is_full() {
            return Vec::new();
        }
    }
    for (name, drawing) in parser.sprites.iter().filter(|(_, drawing)| drawing.frames.is_empty()) {
        problems.add(&drawing.place, format!("the sprite `{name}` has no pixels"));
    }
    parser.sprites
}

/// A column and a cause.
type Mistake = (usize, String);

struct Parser {
    colors: [Option<[u8; 4]>; 128],
    sprites: Vec<(String, Drawing)>,
    rows: Vec<[u8; 4]>,
    rows_read: usize,
    /// After a bad `sprite` line, whose rows would otherwise be blamed on the sprite before it.
    lost: bool,
}

impl Parser {
    fn line(&mut self, line: &str, place: impl Fn() -> Place) -> Result<(), Mistake> {
        if line.starts_with('#') {
            return Ok(());
        }
        if !line.is_empty() && !line.contains(char::is_whitespace) {
            return self.row(line);
        }
        let ended = self.end_frame();
        let read = match line.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Ok(()),
            ["color", key, color] => self.color(key, color, false),
            ["color", key, color, "glow"] => self.color(key, color, true),
            ["color", ..] => Err("expected `color C #rrggbb`, and perhaps `glow`".to_owned()),
            ["sprite", name, ref options @ ..] => self.sprite(name, options, place()),
            [word, ..] => Err(unknown("word", word, ["color", "sprite"])),
        };
        ended.and(read).map_err(|cause| (1, cause))
    }

    fn color(&mut self, key: &str, written: &str, glow: bool) -> Result<(), String> {
        let key = match *key.as_bytes() {
            [key] if key.is_ascii_graphic() && !b".#".contains(&key) => key,
            _ => return Err(format!("`{key}` is not one ASCII character other than `.` and `#`")),
        };
        let [red, green, blue, alpha] = parse_color(written)?;
        let alpha = if glow { GLOW_ALPHA } else { alpha + u8::from(alpha == GLOW_ALPHA) };
        self.colors[usize::from(key)] = Some([red, green, blue, alpha]);
        Ok(())
    }

    fn sprite(&mut self, name: &str, mut options: &[&str], place: Place) -> Result<(), String> {
        self.lost = true;
        let mut drawing = Drawing { place, size: [0, 0], origin: None, frame_ms: DEFAULT_FRAME_MS, frames: Vec::new() };
        let number = |word: &str| word.parse::<i16>().map_err(|_| format!("`{word}` is not a small whole number"));
        loop {
            options = match options {
                [] => break,
                ["origin", x, y, rest @ ..] => {
                    drawing.origin = Some([number(x)?, number(y)?]);
                    rest
                }
                ["ms", time, rest @ ..] if number(time)? > 0 => {
                    drawing.frame_ms = number(time)? as u16;
                    rest
                }
                _ => return Err("expected `origin X Y`, or `ms N` with N above 0".to_owned()),
            };
        }
        self.sprites.push((name.to_owned(), drawing));
        self.lost = false;
        Ok(())
    }

    fn row(&mut self, row: &str) -> Result<(), Mistake> {
        if self.lost {
            return Ok(());
        }
        let Some((_, drawing)) = self.sprites.last_mut() else {
            self.lost = true;
            return Err((1, "pixels need a `sprite NAME` line before them".to_owned()));
        };
        let width = row.chars().count();
        if drawing.size[0] == 0 {
            drawing.size[0] = width;
        }
        self.rows_read += 1;
        if width > LARGEST[0] || self.rows_read > LARGEST[1] {
            self.lost = true;
            return Err((1, format!("a frame is at most {}×{} pixels", LARGEST[0], LARGEST[1])));
        }
        if width != drawing.size[0] {
            return Err((1, format!("this row has {width} pixels; the sprite's first has {}", drawing.size[0])));
        }
        for (key, column) in row.chars().zip(1..) {
            let color = self.colors.get(key as usize).copied().flatten();
            self.rows.push(color.ok_or_else(|| (column, format!("`{key}` has no `color` line before it")))?);
        }
        Ok(())
    }

    fn end_frame(&mut self) -> Result<(), String> {
        let height = std::mem::take(&mut self.rows_read);
        let Some((_, drawing)) = self.sprites.last_mut().filter(|_| height > 0) else { return Ok(()) };
        drawing.frames.push(std::mem::take(&mut self.rows));
        if drawing.frames.len() == 1 {
            drawing.size[1] = height;
        }
        if height != drawing.size[1] {
            return Err(format!("the frame above has {height} rows; the sprite's first has {}", drawing.size[1]));
        }
        Ok(())
    }
}

/// `#rrggbb` or `#rrggbbaa`.
pub fn parse_color(written: &str) -> Result<[u8; 4], String> {
    let digits = written.strip_prefix('#').filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
    match digits.map(|digits| (digits.len(), u32::from_str_radix(digits, 16))) {
        Some((6, Ok(rgb))) => Ok((rgb << 8 | 0xff).to_be_bytes()),
        Some((8, Ok(rgba))) => Ok(rgba.to_be_bytes()),
        _ => Err(format!("`{written}` is not a colour such as #f1e6cc")),
    }
}
