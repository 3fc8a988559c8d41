//! 곧음's ledger: the only place where the exact figures stand.

use eden_rules::Id;
use eden_rules::boards::Status;
use eden_rules::story::LionStage;
use madang_core::vec2;
use madang_stage::Color;
use madang_stage::ui::{Rect, Style};

use crate::pages::desk::Desk;
use crate::pages::figures;
use crate::pages::style::{self, BODY, DAWN, FAINT, HEADING, NIGHT, SMALL};

pub(super) fn draw(desk: &mut Desk<'_, '_>, page: Rect) {
    let (content, story) = (desk.content, desk.story);
    let mut page = page.padded(8.0, 0.0);
    let mut left = page.cut_left(250.0);
    page.cut_left(24.0);
    let out_of = |count: u32, most: Option<u32>| most.map_or(count.to_string(), |most| format!("{count} / {most}"));
    let awake = story.lions.iter().filter(|lion| lion.stage == LionStage::Awake).count() as u32;
    let rows = [
        ("icon.lantern", "ledger-lantern", out_of(story.light / 1000, Some(content.economy.lantern.into()))),
        ("icon.soil", "ledger-soil", out_of(story.soil / 1000, story.next_soil_gate(content))),
        ("icon.star", "ledger-light", story.gathered_light(content).to_string()),
        ("icon.mam", "ledger-mam", story.mam.to_string()),
        ("icon.heart", "ledger-friends", story.party.len().to_string()),
        ("icon.paw", "ledger-lions", out_of(awake, Some(story.lions.len() as u32))),
        ("icon.flower", "ledger-together", format!("×{}", content.cooperation(story.workers(content)) as f32 / 1000.0)),
        ("icon.moon", "ledger-day", story.day.to_string()),
    ];
    desk.ui.text(style::row(&mut left, 22.0), &desk.ui.say("ledger-title"), HEADING);
    for (icon, key, value) in rows {
        let mut row = style::row(&mut left, 22.0);
        desk.ui.block(row.moved(0.0, 2.0).cut_bottom(0.5), DAWN.faded(0.2));
        style::icon(desk.ui, icon, row.cut_left(24.0));
        desk.ui.text(row, &value, Style { color: DAWN, ..BODY }.right());
        desk.ui.text(row.moved(4.0, 0.0), &desk.ui.say(key), BODY);
    }
    desk.ui.paragraph(&mut left.moved(0.0, 6.0), &desk.ui.say("ledger-note"), FAINT);

    let mut bag = page.cut_bottom(108.0);
    desk.ui.text(style::row(&mut bag, 20.0), &desk.ui.say("ledger-bag"), HEADING);
    if story.bag.is_empty() {
        desk.ui.paragraph(&mut bag, &desk.ui.say("ledger-bag-empty"), FAINT);
    }
    for ((&id, count), cell) in story.bag.iter().zip(bag.grid(vec2(29.0, 27.0), 2.0)) {
        desk.ui.nine_slice(desk.ui.sprite("ui.button"), cell);
        style::picture(desk.ui, figures::gift(&desk.ui.assets.atlas, content, id), cell, Color::WHITE);
        desk.ui.text(cell.inset(2.0).cut_bottom(10.0), &count.to_string(), SMALL.outlined(NIGHT).right());
    }
    draw_favours(desk, page);
}

/// For each region that has been seen, who has a favour to ask, and whose is done.
fn draw_favours(desk: &mut Desk<'_, '_>, mut column: Rect) {
    let (content, story) = (desk.content, desk.story);
    desk.ui.text(column.cut_top(22.0), &desk.ui.say("ledger-favours"), HEADING);
    let mut any = false;
    for region in &content.regions {
        let here = content.puzzles.iter().zip(&story.boards).filter(|(puzzle, _)| puzzle.region == region.id);
        let favours =
            here.filter_map(|(puzzle, board)| Some((puzzle.favour.as_ref()?, board.status == Status::Solved)));
        let ready: Vec<(Id, bool)> =
            favours.filter(|(favour, _)| story.is_done(favour.after)).map(|(it, done)| (it.asker, done)).collect();
        if ready.is_empty() {
            continue;
        }
        any = true;
        let mut row = column.cut_top(34.0);
        desk.ui.text(row.cut_left(170.0), &desk.plate(region.id), SMALL);
        for (asker, is_done) in ready {
            let cell = row.cut_left(46.0);
            desk.figure(asker, cell.moved(-6.0, 0.0));
            style::icon(desk.ui, if is_done { "icon.flower" } else { "icon.ask" }, cell.moved(12.0, 5.0));
        }
    }
    if !any {
        desk.ui.paragraph(&mut column, &desk.ui.say("ledger-favours-none"), FAINT);
    }
}
