use std::path::Path;

use madang_core::content::Source;
use madang_synth::{Score, check};

/// Prints the figures under `--nocapture`.
#[test]
fn every_games_music_meets_the_standards() {
    let games = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../games");
    let contents = games.read_dir().unwrap().map(|game| game.unwrap().path().join("content"));
    let contents = contents.chain([games.join("../crates/madang/content")]);
    let has_music = |content: &Path| content.join("music").read_dir().is_ok_and(|mut files| files.next().is_some());
    let scored: Vec<_> = contents.filter(|content| has_music(content)).collect();
    assert!(!scored.is_empty());
    for content in scored {
        let score = Source::read(&content).and_then(|source| Score::load(&source));
        let audit = check::audit(&score.unwrap_or_else(|problems| panic!("{}: {problems}", content.display())));
        audit.figures.iter().for_each(|figures| println!("{figures}"));
        assert!(audit.faults.is_empty(), "{}: {:#?}", content.display(), audit.faults);
    }
}
