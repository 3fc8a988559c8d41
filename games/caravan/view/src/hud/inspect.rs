//! The slip that tells what is under the cursor.

use caravan_rules::Odds;
use caravan_rules::content::{Id, Tile};
use caravan_rules::grid::Pos;
use caravan_rules::run::{Actor, Side, Thing};
use madang_core::vec2;
use madang_stage::ui::{Rect, Style};

use crate::pages::figures;
use crate::palette::{BLUE_INK, GREEN_INK, HEADING, NOTE, PEN, RED_INK, small};
use crate::threat::{Threat, can_fell_you};
use crate::words::{Words, capital};
use crate::{Frame, Now, world};

const WIDTH: f32 = 196.0;

type Lines = Vec<(String, Style)>;

/// Unless `always`, plain floor and wall get no slip.
pub fn inspect(frame: &mut Frame<'_, '_>, now: Now<'_>, place: Pos, always: bool) {
    let (ui, words) = (&mut *frame.ui, now.words);
    let Some(tile) = now.sight.tile(place) else { return };
    let mut lines = now.sight.actor_at(place).map(|actor| creature(now, actor)).unwrap_or_default();
    for loot in now.sight.loot().filter(|loot| loot.pos == place).take(4) {
        let first = lines.is_empty();
        let name = if let Thing::Item(item) = loot.thing { words.item(&item) } else { words.thing(&loot.thing) };
        lines.push((capital(&name), if first { small(RED_INK) } else { PEN }));
        if let (Thing::Item(item), true) = (loot.thing, first) {
            lines.extend(figures::facts(words, &item).into_iter().map(|fact| (fact, PEN)));
            lines.extend(figures::measured(now, &item).map(|measures| (measures, small(BLUE_INK))));
            lines.extend(figures::verdicts(now, &item).into_iter().map(|(text, ink)| (text, small(ink))));
        }
    }
    for grave in now.run.floor.graves.iter().filter(|grave| grave.pos == place) {
        lines.push((say!(words, "inspect-grave", who = words.who(*grave)), PEN));
    }
    for cloud in now.sight.clouds().filter(|cloud| cloud.pos == place) {
        lines.push((capital(&words.of("cloud", cloud.kind.name())), small(BLUE_INK)));
    }
    if now.sight.marks().has(place) {
        lines.push((say!(words, "inspect-marked"), small(RED_INK)));
    }
    if !matches!(tile, Tile::Floor | Tile::Wall) || (always && lines.is_empty()) {
        let about = words.about("tile", tile.name()).filter(|_| lines.is_empty());
        lines.push((capital(&words.of("tile", tile.name())), if lines.is_empty() { small(RED_INK) } else { NOTE }));
        lines.extend(about.map(|about| (about, PEN)));
    }
    if lines.is_empty() {
        return;
    }
    let field = super::field(ui).padded(4.0, 0.0).moved(0.0, 30.0);
    let mut size = vec2(0.0, 0.0);
    lines.retain(|(text, style)| {
        let taken = ui.measure(text, *style, WIDTH);
        let fits = size.y + taken.y <= field.size.y - 46.0;
        if fits {
            size = vec2(size.x.max(taken.x + 1.0), size.y + taken.y);
        }
        fits
    });
    size += vec2(14.0, 10.0);
    // It keeps to the side that the cursor is not on.
    let on_the_left = ui.from_world(frame.canvas, world::middle(place)).x >= field.center().x - 4.0;
    let corner = vec2(if on_the_left { field.corner.x } else { field.end().x - size.x }, field.corner.y);
    ui.nine_slice(ui.sprite("ui.paper"), Rect { corner, size });
    let mut column = Rect { corner, size }.padded(7.0, 5.0);
    lines.iter().for_each(|(text, style)| ui.paragraph(&mut column, text, *style));
}

fn odds(words: Words<'_>, odds: &Odds) -> String {
    let parts = [
        odds.melee.or(odds.shot).map(|chance| say!(words, "odds-hit", n = chance)),
        odds.hex.map(|chance| say!(words, "odds-hex", n = chance)),
        (odds.top_damage > 0).then(|| say!(words, "odds-top", n = odds.top_damage)),
        (odds.stab > 1).then(|| say!(words, "odds-stab", n = odds.stab)),
    ];
    words.list(parts.into_iter().flatten())
}

fn creature(now: Now<'_>, actor: &Actor) -> Lines {
    let (words, stats) = (now.words, &actor.stats);
    let figures = say!(
        words,
        "inspect-figures",
        hp = actor.hp,
        most = stats.max_hp,
        ac = stats.ac,
        ev = stats.ev,
        mr = words.mr(stats.mr)
    );
    let mut lines = vec![(words.actor(actor), HEADING), (figures, PEN)];
    if actor.side == Side::Foe && now.run.duel.is_none() {
        let threat = Threat::of(now, actor);
        lines.push((words.of("threat", threat.name()), small(threat.ink())));
        lines.extend(can_fell_you(now, actor).then(|| (say!(words, "threat-fells-you"), small(RED_INK))));
    }
    let about = words.about("unit", actor.kind.name(now.content)).filter(|_| actor.contract.is_none());
    lines.extend(about.map(|about| (about, NOTE)));
    let nature = figures::nature(words, stats.traits, stats.resists);
    let spells: Vec<_> = actor.spells.iter().map(|known| words.spell(known.spell)).collect();
    let statuses = figures::statuses(words, actor);
    for (names, style) in [(nature, PEN), (spells, small(BLUE_INK)), (statuses, small(RED_INK))] {
        lines.extend((!names.is_empty()).then(|| (capital(&words.list(names)), style)));
    }
    if actor.side == Side::Party {
        let order = actor.contract.as_ref().map(|contract| words.of("order", contract.order.name()));
        lines.extend(order.map(|order| (say!(words, "sheet-order", order = order), small(GREEN_INK))));
        return lines;
    }
    for member in now.sight.actors().filter(|member| member.is_hired() || (member.is_employer() && !member.gone)) {
        let name = words.actor(member);
        lines.push((format!("{name} → {}", odds(words, &now.sight.odds(member, actor))), small(GREEN_INK)));
        lines.push((format!("{name} ← {}", odds(words, &now.sight.odds(actor, member))), small(RED_INK)));
    }
    lines
}
