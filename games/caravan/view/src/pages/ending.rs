//! The last page of a run: how it ended, what became of everyone, and the sums.

use caravan_rules::run::{Companion, Fate, Side};
use madang_core::platform::IN_BROWSER;
use madang_core::vec2;
use madang_stage::Color;
use madang_stage::ui::{Rect, Ui};

use super::{Page, reading};
use crate::Now;
use crate::doll::Doll;
use crate::front::{self, Front};
use crate::palette::{HEADING, NOTE, PEN, RED_INK, SEPIA, small};
use crate::play::Deed;
use crate::widgets::{entry, fold, heading, icon};
use crate::words::morgue;

/// The employer and whoever still lives, on the road under the picture.
pub fn survivors(ui: &Ui<'_>, now: Now<'_>) {
    let living = now.run.record.companions.iter().filter(|companion| companion.death.is_none());
    let dolls = living.map(|companion| Doll { gear: companion.gear, ..Doll::bare(companion.kind) });
    front::procession(ui, now.content, std::iter::once(Doll::of(now.run.you())).chain(dolls));
}

pub fn draw(ui: &mut Ui<'_>, now: Now<'_>) -> Option<Deed> {
    let (words, ending) = (now.words, now.run.ending?);
    ui.cover();
    let in_daylight = matches!(ending.fate, Fate::Sold(_) | Fate::Retired);
    if in_daylight {
        front::backdrop(ui, "scene.dawn");
        survivors(ui, now);
    } else {
        ui.veil(0.6);
    }
    let place = ui.screen.centered(vec2(560.0, 272.0)).moved(0.0, if in_daylight { -38.0 } else { 0.0 });
    ui.nine_slice(ui.sprite("ui.book"), place);
    let mut page = place.padded(15.0, 11.0);
    let beside = heading(ui, &mut page, &words.of("ending", ending.fate.name()));
    ui.text(beside, &say!(words, "ending-run", seed = now.run.seed.to_string(), turns = now.run.turn), NOTE.right());
    let buttons = page.cut_bottom(22.0).columns(3 + usize::from(IN_BROWSER), 6.0);
    page.cut_bottom(4.0);
    let record = if now.run.duel.is_some() {
        duel(ui, now, page, ending.fate);
        Page::Log(reading::Scroll::at_end())
    } else {
        let left = fold(ui, &mut page, 330.0);
        epilogue(ui, now, left, ending.fate);
        for (label, amount) in morgue::score_rows(words, &ending) {
            entry(ui, &mut page, &label, &amount.to_string(), if amount < 0 { RED_INK } else { SEPIA });
        }
        let total = page.cut_top(22.0);
        ui.text(total, &words.of("score", "total"), HEADING);
        ui.text(total, &ending.score.to_string(), HEADING.right());
        [0.0, 2.0].into_iter().for_each(|y| ui.block(page.moved(0.0, y).cut_top(1.0), RED_INK));
        page.cut_top(8.0);
        if let Some(place) = ending.place {
            ui.paragraph(&mut page, &say!(words, "ending-place", n = place + 1), small(RED_INK).right());
        }
        entry(ui, &mut page, &say!(words, "ending-kills"), &now.run.record.kills.to_string(), SEPIA);
        entry(ui, &mut page, &say!(words, "ending-deepest"), &now.run.record.deepest.to_string(), SEPIA);
        page.cut_top(6.0);
        if let Fate::Died(death) = ending.fate {
            ui.nine_slice(ui.sprite("ui.slot"), page);
            let feet = page.center() + vec2(0.0, 20.0);
            ui.image_scaled(ui.sprite("prop.grave"), feet + vec2(30.0, 0.0), 2.0, Color::WHITE);
            death
                .killer
                .into_iter()
                .for_each(|killer| Doll::bare(killer).pose(ui, now.content, feet - vec2(20.0, 0.0), 2.0));
        }
        Page::Morgue(Default::default())
    };
    let deeds = [
        ("ending-again", Deed::Front(Front::Hiring(Default::default()))),
        ("ending-record", Deed::Open(record)),
        ("ending-title", Deed::Front(Front::Title)),
        ("ending-download", Deed::Download),
    ];
    let mut chosen = None;
    for (place, (key, deed)) in buttons.zip(deeds) {
        chosen = chosen.or(ui.button(place, key).then_some(deed));
    }
    chosen
}

fn epilogue(ui: &mut Ui<'_>, now: Now<'_>, mut column: Rect, fate: Fate) {
    let (words, companions) = (now.words, &now.run.record.companions);
    let living: Vec<&Companion> = companions.iter().filter(|companion| companion.death.is_none()).collect();
    let id = if let Fate::Sold(buyer) = fate { buyer.name() } else { fate.name() };
    let names = words.company(living.iter().map(|companion| words.person(companion.kind, companion.name)).collect());
    let company = if living.is_empty() { "alone" } else { "together" };
    ui.paragraph(&mut column, &words.fate(fate), small(RED_INK));
    column.cut_top(3.0);
    ui.paragraph(&mut column, &say!(words, format!("epilogue-{id}-{company}"), names = names), PEN);
    column.cut_top(5.0);
    let fallen = companions.iter().filter(|companion| companion.death.is_some());
    for companion in living.iter().copied().chain(fallen) {
        let name = words.companion(companion);
        let text = match (companion.death, now.content[companion.kind].line) {
            (Some(death), _) => say!(words, "epilogue-fallen", who = name, depth = death.depth),
            (None, Some(line)) if matches!(fate, Fate::Sold(_)) => {
                say!(words, format!("epilogue-{}", line.name()), who = name)
            }
            _ => say!(words, "epilogue-living", who = name, kills = companion.kills),
        };
        let height = ui.measure(&text, NOTE, column.size.x - 26.0).y.max(22.0) + 2.0;
        // The record lists those for whom there is no room.
        if height > column.size.y {
            break;
        }
        let mut row = column.cut_top(height);
        let niche = row.cut_left(26.0).center();
        match companion.death {
            Some(_) => icon(ui, "prop.grave", niche),
            None => Doll { gear: companion.gear, ..Doll::bare(companion.kind) }.pose(
                ui,
                now.content,
                niche + vec2(-2.0, 9.0),
                1.0,
            ),
        }
        ui.text(row, &text, NOTE);
    }
    // What room is left goes to how it happened.
    column.cut_top(6.0);
    for (text, ink) in reading::log(now).into_iter().rev().filter(|_| matches!(fate, Fate::Died(_))) {
        let height = ui.measure(&text, PEN, column.size.x).y;
        if height > column.size.y {
            break;
        }
        ui.text(column.cut_bottom(height), &text, small(ink));
    }
}

fn duel(ui: &mut Ui<'_>, now: Now<'_>, mut page: Rect, fate: Fate) {
    let (words, Some(duel)) = (now.words, &now.run.duel) else { return };
    ui.text(page.cut_top(22.0), &words.fate(fate), HEADING.centered());
    for (mut column, side) in page.columns(2, 20.0).zip(Side::ALL) {
        let title = say!(words, format!("duel-side-{}", side.name()), n = duel.damage[side as usize]);
        ui.text(column.cut_top(16.0), &title, small(RED_INK));
        for fighter in now.sight.actors().filter(|actor| actor.side == side && actor.is_solid()).take(4) {
            entry(
                ui,
                &mut column,
                &words.actor(fighter),
                &format!("HP {}/{}", fighter.hp, fighter.stats.max_hp),
                SEPIA,
            );
        }
        for tally in duel.spells[side as usize].iter().take(7) {
            let told = say!(words, "duel-casts", casts = tally.casts, damage = tally.damage);
            entry(ui, &mut column, &words.spell(tally.spell), &told, SEPIA);
        }
    }
}
