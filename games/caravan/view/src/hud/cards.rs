//! The party's cards.

use caravan_rules::content::{Id, Slot};
use caravan_rules::run::Actor;
use madang_core::vec2;
use madang_stage::Color;
use madang_stage::ui::{Rect, Ui};

use crate::Now;
use crate::doll::Doll;
use crate::palette::{CREAM, DIM, GOLD, GREEN, INK, ORANGE, RED, SMALL, TEAL, TINY, health, small};
use crate::widgets::{LINE, gauge, hovered, icon, shortened};
use crate::world::{intent_icon, spell_icon};

pub const EMPLOYER: f32 = 46.0;
pub const MERCENARY: f32 = 64.0;
const MANA: Color = Color::hex(0x3c64c0);
const MOST_STATUSES: usize = 5;

pub fn draw(ui: &mut Ui<'_>, now: Now<'_>, place: Rect, actor: &Actor, depth: i32) {
    ui.nine_slice(ui.sprite("ui.card").frame(hovered(ui, place).into()), place);
    if actor.is_below(now.content.party.crisis) {
        ui.border(place, RED);
    }
    let mut body = place.padded(4.0, 3.0);
    let mut side = body.cut_left(24.0);
    body.cut_left(3.0);
    let niche = side.cut_top(if actor.is_employer() { side.size.y } else { 30.0 });
    ui.nine_slice(ui.sprite("ui.slot"), niche);
    Doll::of(actor).show(ui, now.content, niche.center() + vec2(0.0, 10.0), 1.0, Color::WHITE);

    let (words, title) = (now.words, body.cut_top(LINE));
    let rank = match actor.contract {
        Some(_) => format!("{} {}", words.kind(actor.kind), actor.hd),
        None => say!(words, "level", n = now.run.employer.level),
    };
    ui.text(title, &words.actor(actor), small(if actor.is_employer() { GOLD } else { TEAL }));
    ui.text(title, &rank, small(DIM).right());
    let mut bar = body.cut_top(LINE);
    let poison = (actor.poison > 0).then_some("poison");
    for status in poison.into_iter().chain(actor.statuses.iter().map(|it| it.status.name())).take(MOST_STATUSES) {
        icon(ui, &format!("status.{status}"), bar.cut_right(11.0).center());
    }
    let share = actor.hp as f32 / actor.stats.max_hp as f32;
    gauge(ui, bar, share, health(share), &format!("{}/{}", actor.hp.max(0), actor.stats.max_hp));
    if actor.is_employer() {
        return employer(ui, now, body, actor);
    }
    gauge(ui, body.cut_top(4.0), promotion(now, actor).map_or(1.0, |(share, _)| share), GOLD, "");
    icon(ui, &format!("icon.{}", actor.order().name()), side.center() + vec2(0.0, 8.0));
    kit(ui, now, Rect { corner: body.corner, size: vec2(body.size.x, 17.0) }, actor);
    body.cut_top(18.0);

    let (picture, text, color) = match actor.intent() {
        _ if depth != now.run.floor.depth => ("item.pipe".to_owned(), say!(words, "hud-away", depth = depth), ORANGE),
        Some(intent) => {
            let target = intent.target().filter(|&id| id != actor.id).and_then(|id| now.sight.actor(id));
            (intent_icon(now.content, intent), words.intent(intent, target.map(|target| words.actor(target))), CREAM)
        }
        None => return,
    };
    icon(ui, &picture, body.cut_left(13.0).center() - vec2(1.0, 0.0));
    ui.text(body, &shortened(ui, &text, SMALL, body.size.x), small(color));
}

/// How far a mercenary is on the way to its next form, and the XP still needed.
pub fn promotion(now: Now<'_>, actor: &Actor) -> Option<(f32, i32)> {
    let (content, xp) = (now.content, actor.contract.as_ref()?.xp);
    let next = content.promotions(actor.kind).next()?;
    let (from, to) = (content.xp_for_hd(content[actor.kind].hd)?, content.xp_for_hd(content[next].hd)?);
    Some(((xp - from) as f32 / (to - from).max(1) as f32, (to - xp).max(0)))
}

fn employer(ui: &mut Ui<'_>, now: Now<'_>, mut body: Rect, you: &Actor) {
    let employer = &now.run.employer;
    let mut bar = body.cut_top(LINE);
    let points = employer.skill_points + employer.stat_points;
    if points > 0 {
        ui.text(bar.cut_right(20.0), &format!("+{points}"), small(GREEN).right());
    }
    let label = format!("MP {}/{}", employer.mp, you.stats.max_mp);
    gauge(ui, bar, employer.mp as f32 / you.stats.max_mp.max(1) as f32, MANA, &label);
    let [from, to] = [0, 1].map(|ahead| now.content.xp_for_level(employer.level + ahead));
    gauge(ui, body.cut_top(4.0), (employer.xp - from) as f32 / (to - from).max(1) as f32, GOLD, "");
}

/// Gear from the left, and spells with their cooldowns from the right.
fn kit(ui: &mut Ui<'_>, now: Now<'_>, mut row: Rect, actor: &Actor) {
    let spells: Vec<Rect> = actor.spells.iter().take(6).map(|_| row.cut_right(12.0)).collect();
    for (known, place) in actor.spells.iter().zip(spells.into_iter().rev()) {
        let ready = known.enabled && known.wait == 0;
        let sprite = ui.sprite(&spell_icon(now.content, known.spell)).centered();
        ui.image_scaled(sprite, place.center().floor(), 1.0, Color::WHITE.mix(INK, if ready { 0.0 } else { 0.6 }));
        if !known.enabled {
            icon(ui, "icon.cross", place.center());
        } else if known.wait > 0 {
            ui.floating_text(place.center() + vec2(1.0, 4.0), &known.wait.to_string(), TINY);
        }
    }
    for item in Slot::ALL.into_iter().filter_map(|slot| actor.gear[slot]) {
        icon(ui, &format!("item.{}", item.kind.name(now.content)), row.cut_left(15.0).center() + vec2(0.0, 1.0));
    }
}
