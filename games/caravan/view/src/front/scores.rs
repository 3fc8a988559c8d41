//! The best runs, and the wins of each line.

use caravan_rules::content::{Id, KindId, Line};
use caravan_rules::{Profile, Score};
use madang_core::vec2;
use madang_stage::ui::Ui;

use crate::doll::Doll;
use crate::palette::{NOTE, PEN, SEPIA};
use crate::widgets::list::{List, Row};
use crate::widgets::{FULL_PAGE, fold, titled_book};
use crate::words::Words;

fn fate(words: Words<'_>, score: &Score) -> String {
    let killer = score.killer.as_deref().and_then(|id| words.content.find::<KindId>(id));
    match (score.buyer, killer) {
        (Some(buyer), _) => words.of("fate-sold", buyer.name()),
        (_, Some(killer)) => say!(words, "scores-killed", killer = words.kind(killer), depth = score.depth),
        _ => words.of("ending", &score.fate),
    }
}

/// True once it is closed.
pub fn draw(ui: &mut Ui<'_>, words: Words<'_>, profile: &Profile, list: &mut List) -> bool {
    let content = words.content;
    let (mut page, _, closed) = titled_book(ui, FULL_PAGE, &say!(words, "title-scores"));
    let mut left = fold(ui, &mut page, 400.0);
    let foot = left.cut_bottom(16.0);
    let row = |(score, place): (&Score, u32)| {
        let icon = format!("unit.{}", content.line(score.line).first.id.name(content));
        Row {
            ink: Some(SEPIA),
            ..Row::new(icon, format!("{place}. {}", fate(words, score))).noted(score.score.to_string())
        }
    };
    list.draw(ui, left, &profile.scores.iter().zip(1..).map(row).collect::<Vec<_>>());
    match profile.scores.get(list.cursor) {
        Some(it) => {
            let text = say!(
                words,
                "scores-run",
                seed = it.seed.to_string(),
                turns = it.turns,
                level = it.level,
                depth = it.deepest
            );
            ui.text(foot, &text, NOTE)
        }
        None => ui.text(left, &say!(words, "scores-none"), NOTE.centered()),
    };
    for line in Line::ALL {
        let (mut row, first) = (page.cut_top(56.0), content.line(line).first.id);
        Doll::bare(first).pose(ui, content, row.cut_left(44.0).center() + vec2(0.0, 18.0), 2.0);
        let [wins, runs] = [&profile.wins, &profile.runs].map(|counts| counts.get(&line).copied().unwrap_or(0));
        ui.text(row, &format!("{}\n{}", words.kind(first), say!(words, "scores-wins", wins = wins, runs = runs)), PEN);
    }
    closed
}
