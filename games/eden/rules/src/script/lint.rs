//! The forbidden-word lint.

use crate::content::Forbidden;

impl Forbidden {
    /// The first forbidden word in `text`, in either language.
    pub fn find(&self, text: &str) -> Option<&str> {
        let lower = text.to_lowercase();
        let words: Vec<&str> =
            lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
        let korean = self.korean.iter().find(|banned| words.iter().any(|word| word.starts_with(banned.as_str())));
        let in_english = |banned: &&String| {
            let count = banned.split(' ').count();
            words
                .windows(count)
                .any(|run| run.iter().zip(banned.split(' ')).all(|(word, part)| word.eq_ignore_ascii_case(part)))
        };
        let english =
            || lower.bytes().any(|byte| byte.is_ascii_alphabetic()).then(|| self.english.iter().find(in_english))?;
        korean.or_else(english).map(String::as_str)
    }

    /// The cause to report, if `text` holds a forbidden word.
    pub fn complaint(&self, text: &str) -> Option<String> {
        self.find(text).map(|word| format!("`{word}` is a forbidden word"))
    }
}
