//! The side panel: the floor and the purse, the party, the foes in sight, the map and the buttons.

use std::cmp::Reverse;

use caravan_rules::content::{Status, Trait};
use caravan_rules::grid::{HEIGHT, WIDTH};
use caravan_rules::run::{Actor, Side};
use madang_core::vec2;
use madang_stage::Color;
use madang_stage::ui::{Rect, Ui, rect};

use super::crowd::Crowd;
use super::{cards, minimap, toolbar};
use crate::Now;
use crate::controls::Act;
use crate::pages::Page;
use crate::pages::menus::Topic;
use crate::pages::sheets::Sheets;
use crate::palette::{BRASS, CREAM, DIM, GOLD, INK, LEATHER, RED, SMALL, VIOLET, health, small};
use crate::play::Deed;
use crate::threat::Threat;
use crate::widgets::{LINE, gauge, hovered, icon, shortened};

const FOE: f32 = 13.0;
const UNIQUE_HEALTH: Color = Color::hex(0x7c3ca4);

pub fn draw(ui: &mut Ui<'_>, now: Now<'_>, place: Rect, crowd: &mut Crowd) -> Option<Deed> {
    ui.block(place, LEATHER);
    ui.block(rect(place.corner.x - 1.0, 0.0, 1.0, place.size.y), INK);
    ui.block(rect(place.corner.x, 0.0, 1.0, place.size.y), BRASS);
    let mut column = place.padded(2.0, 2.0).moved(1.0, 0.0);
    let buttons = toolbar::places(ui, &mut column);
    if now.run.duel.is_some() {
        duel(ui, now, column);
        return toolbar::draw(ui, now, buttons);
    }
    header(ui, now, column.cut_top(2.0 * LINE + 2.0).padded(3.0, 0.0));
    let mut deed = None;
    let party = std::iter::once((now.run.floor.depth, now.run.you())).chain(now.run.mercenaries());
    for (index, (depth, member)) in party.enumerate() {
        let height = if index == 0 { cards::EMPLOYER } else { cards::MERCENARY };
        if column.size.y < height {
            break;
        }
        let card = column.cut_top(height);
        cards::draw(ui, now, card, member, depth);
        if ui.clicked(card) {
            deed = Some(Deed::Open(Page::Sheets(Sheets::of(index))));
        }
    }
    let mut foes = now.sight.foes();
    foes.sort_by_cached_key(|foe| (!foe.is(Trait::Unique), Reverse(Threat::of(now, foe))));
    // The map gives way to a large party or many foes. It then floats over the dungeon, unless someone is there.
    let fits = |dot: f32| column.size.y >= HEIGHT as f32 * dot + foes.len().max(2) as f32 * FOE + 8.0;
    let floating = rect(super::field(ui).corner.x + 4.0, 4.0, 1.5 * WIDTH as f32, 1.5 * HEIGHT as f32);
    let map = match [3.0, 2.0].into_iter().find(|&dot| fits(dot)) {
        Some(dot) => {
            Some(column.cut_bottom(HEIGHT as f32 * dot + 6.0).centered(vec2(WIDTH as f32, HEIGHT as f32) * dot))
        }
        None => crowd.is_clear(floating).then(|| crowd.claim(floating)),
    };
    if let Some(map) = map {
        ui.nine_slice(ui.sprite("ui.slot"), map.inset(-2.0));
        minimap::draw(ui, now, &now.run.floor, map);
        deed = deed.or(ui.clicked(map).then_some(Deed::Act(Act::Map)));
    }
    deed = deed.or(fighters(ui, now, &mut column, &foes));
    toolbar::draw(ui, now, buttons).or(deed)
}

fn header(ui: &mut Ui<'_>, now: Now<'_>, mut place: Rect) {
    let (run, words) = (now.run, now.words);
    ui.text(place.cut_top(LINE), &words.place(run.floor.depth), SMALL);
    let mut row = place.cut_top(LINE);
    let (aside, color) = match run.orb_lifted {
        Some(_) => (say!(words, "hud-orb", n = now.sight.orb_price()), VIOLET),
        None if run.employer.debt > 0 => (say!(words, "hud-debt", n = run.employer.debt), RED),
        None => (say!(words, "hud-turn", n = run.turn), DIM),
    };
    ui.text(row, &aside, small(color).right());
    icon(ui, "icon.coin", row.cut_left(10.0).center());
    ui.text(row.moved(3.0, 0.0), &run.employer.gold.to_string(), small(GOLD).digits());
}

fn duel(ui: &mut Ui<'_>, now: Now<'_>, mut column: Rect) {
    let head = column.cut_top(LINE + 4.0).padded(3.0, 0.0);
    ui.text(head, &say!(now.words, "duel-title"), small(GOLD));
    ui.text(head, &say!(now.words, "hud-turn", n = now.run.turn), small(DIM).right());
    let half = (column.size.y / 2.0).floor();
    for side in Side::ALL {
        let mut room = column.cut_top(half);
        let dealt = now.run.duel.as_ref().map_or(0, |duel| duel.damage[side as usize]);
        let title = say!(now.words, format!("duel-side-{}", side.name()), n = dealt);
        ui.text(room.cut_top(LINE + 2.0).padded(3.0, 0.0), &title, SMALL);
        let mut team: Vec<&Actor> = now.sight.actors().filter(|it| it.side == side && it.is_solid()).collect();
        if team.first().is_some_and(|first| first.contract.is_some()) {
            cards::draw(ui, now, room.cut_top(cards::MERCENARY), team.remove(0), now.run.floor.depth);
        }
        fighters(ui, now, &mut room, &team);
    }
}

/// As many as there is room for, a line each. A click lists what can be done about one.
fn fighters(ui: &mut Ui<'_>, now: Now<'_>, column: &mut Rect, actors: &[&Actor]) -> Option<Deed> {
    column.cut_top(2.0);
    let room = (column.size.y / FOE) as usize;
    let shown = if actors.len() > room { room.saturating_sub(1) } else { actors.len() };
    let mut deed = None;
    for actor in &actors[..shown] {
        let whole = column.cut_top(FOE).padded(3.0, 0.0);
        let mut row = whole;
        let share = actor.hp as f32 / actor.stats.max_hp as f32;
        let threat = now.run.duel.is_none().then(|| Threat::of(now, actor));
        let unique = actor.is(Trait::Unique);
        if !unique {
            gauge(ui, row.cut_right(36.0).padded(0.0, 3.0), share, health(share), "");
        }
        for _ in 0..threat.map_or(0, Threat::skulls) {
            icon(ui, "icon.skull", row.cut_right(10.0).center());
        }
        let mood = match &actor.windup {
            _ if actor.has(Status::Asleep) => "status.asleep",
            Some(_) => "icon.alert",
            None if actor.aware => "icon.attack",
            None => "icon.unaware",
        };
        icon(ui, mood, row.cut_left(13.0).center());
        let mut style = small(if hovered(ui, whole) { GOLD } else { threat.map_or(CREAM, Threat::color) });
        // A unique's health is the whole line, under its name.
        if unique {
            gauge(ui, row, share, UNIQUE_HEALTH, "");
            (row, style) = (row.padded(3.0, 0.0), SMALL.outlined(INK));
            let taken = ui.text(row, &actor.hp.to_string(), style.right());
            row.cut_right(taken.size.x + 3.0);
        }
        ui.text(row, &shortened(ui, &now.words.actor(actor), style, row.size.x), style);
        deed = deed.or(ui.clicked(whole).then(|| Topic::Tile(actor.pos).open()));
    }
    if shown < actors.len() && room > 0 {
        let more = say!(now.words, "hud-more", n = actors.len() - shown);
        ui.text(column.cut_top(FOE).padded(16.0, 0.0), &more, small(DIM));
    }
    deed
}
