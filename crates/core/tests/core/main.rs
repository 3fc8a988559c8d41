mod content;
mod dice;
mod edits;
mod replays;
mod saves;
mod sprites;
mod text;
mod walk;

use madang_core::content::{Overlay, Source};

fn source(files: &[(&str, &str)]) -> Source {
    Source::new(files.iter().map(|&(name, text)| (name.to_owned(), text.to_owned())))
}

/// `files` as a designer's folder, read from disk.
fn overlay(files: &[(&str, &[u8])]) -> Result<Overlay, String> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        madang_core::platform::write(&folder.path().join(name), bytes).unwrap();
    }
    Overlay::read("walk", folder.path()).map_err(|problems| problems.to_string())
}
