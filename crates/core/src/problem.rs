use std::fmt;
use std::sync::Arc;

/// Where in a file something stands. Line 0 means the file as a whole.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub file: Arc<str>,
    pub line: u32,
    pub column: u32,
}

impl Place {
    pub fn file(file: &str) -> Self {
        Self { file: file.into(), line: 0, column: 0 }
    }

    pub fn line(file: &str, line: usize, column: usize) -> Self {
        Self { file: file.into(), line: line as u32, column: column as u32 }
    }

    /// The place of a byte offset in `text`.
    pub fn offset(file: &str, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
        Self::line(file, before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            0 => f.write_str(&self.file),
            line => write!(f, "{}:{line}:{}", self.file, self.column),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    pub place: Place,
    pub cause: String,
}

/// Everything that is wrong with some input, so that one look shows it all.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Problems(pub Vec<Problem>);

const MOST_SHOWN: usize = 100;
/// An absurd file could otherwise fill the memory with its problems.
const MOST_KEPT: usize = 1000;

impl Problems {
    pub fn one(place: Place, cause: impl fmt::Display) -> Self {
        Self(vec![Problem { place, cause: cause.to_string() }])
    }

    pub fn add(&mut self, place: &Place, cause: impl fmt::Display) {
        if !self.is_full() {
            self.0.push(Problem { place: place.clone(), cause: cause.to_string() });
        }
    }

    /// There is no use in looking for more.
    pub fn is_full(&self) -> bool {
        self.0.len() >= MOST_KEPT
    }

    /// The value of `result`, or `None` with its problems added to these.
    pub fn keep<T>(&mut self, result: Result<T, Problems>) -> Option<T> {
        result.map_err(|more| self.0.extend(more.0)).ok()
    }

    /// `value`, unless there are problems.
    pub fn or<T>(mut self, value: T) -> Result<T, Problems> {
        self.0.sort();
        self.0.dedup();
        if self.0.is_empty() { Ok(value) } else { Err(self) }
    }
}

impl fmt::Display for Problems {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut lines: Vec<String> =
            self.0.iter().take(MOST_SHOWN).map(|problem| format!("{}: {}", problem.place, problem.cause)).collect();
        if self.0.len() > MOST_SHOWN {
            let at_least = if self.is_full() { "at least " } else { "" };
            lines.push(format!("and {at_least}{} more", self.0.len() - MOST_SHOWN));
        }
        f.write_str(&lines.join("\n"))
    }
}

impl std::error::Error for Problems {}

/// "unknown `what` `name`", with the nearest known name, or all of them where they are few.
pub fn unknown<S: AsRef<str>>(what: &str, name: &str, known: impl IntoIterator<Item = S>) -> String {
    const MOST_LISTED: usize = 16;
    let known: Vec<String> = known.into_iter().map(|known| known.as_ref().to_owned()).collect();
    let name: String = name.chars().take(80).collect();
    let nearest = known
        .iter()
        .map(|known| (strsim::normalized_damerau_levenshtein(&name.to_lowercase(), known), known))
        .max_by(|a, b| a.0.total_cmp(&b.0));
    match nearest {
        Some((likeness, nearest)) if likeness >= 0.6 => format!("unknown {what} `{name}`; did you mean `{nearest}`?"),
        Some(_) if known.len() <= MOST_LISTED => format!("unknown {what} `{name}`; known: {}", known.join(", ")),
        _ => format!("unknown {what} `{name}`"),
    }
}
