//! Words that come and go over the dungeon: numbers, remarks, refusals and announcements.

use caravan_rules::content::{Id, KindId};
use caravan_rules::run::Intent;
use madang_core::{Vec2, vec2};
use madang_stage::motion::ease_out;
use madang_stage::ui::{Rect, Style, Ui, rect};
use madang_stage::{Canvas, Color};

use super::crowd::{Crowd, Edge};
use super::field;
use crate::Now;
use crate::effects::{BANNER_SECONDS, Effects, Herald, Label, NUMBER_SECONDS, Show};
use crate::palette::{CREAM, DIM, GOLD, INK, ORANGE, PEN, SMALL, VIOLET, over_world};
use crate::words::capital;

/// The height of a floating number, and how many may stand over one head.
const FIGURE: f32 = 10.0;
const MOST_FIGURES: u32 = 3;

/// Says why a command was refused.
pub struct Toast {
    text: String,
    pub age: f32,
    /// How many pages were open. It belongs to the last of them, or to the dungeon.
    pub pages: usize,
    /// It explains the turn that is about to pass, so that turn does not clear it.
    pub outlasts_a_turn: bool,
    place: Option<Rect>,
}

impl Toast {
    pub fn new(text: String, pages: usize) -> Self {
        Self { text, age: 0.0, pages, outlasts_a_turn: false, place: None }
    }

    pub fn draw(&mut self, ui: &mut Ui<'_>, crowd: &mut Crowd) {
        let style = over_world(ORANGE).centered();
        let size = ui.measure(&self.text, style, 380.0) + vec2(18.0, 10.0);
        let place = *self.place.insert(match self.pages {
            0 => crowd.near(Edge::Bottom, size, self.place),
            _ => Rect::around(vec2(ui.screen.center().x, ui.screen.end().y - 100.0), size),
        });
        ui.nine_slice(ui.sprite("ui.card").frame(1), place);
        ui.text(place.padded(8.0, 0.0), &self.text, style);
    }
}

/// The newest lies nearest its target and pushes the others up, so that no two overlap. A miss shows only in a gap.
pub fn floaters(ui: &Ui<'_>, canvas: &Canvas, now: Now<'_>, effects: &Effects) {
    let mut shows: Vec<_> = effects.shows.iter().rev().filter(|(_, age)| *age >= 0.0).collect();
    let is_miss = |show: &Show| matches!(show, Show::Float { color, .. } if *color == DIM);
    shows.sort_by(|a, b| is_miss(&a.0).cmp(&is_miss(&b.0)).then(a.1.total_cmp(&b.1)));
    let mut placed: Vec<Rect> = Vec::new();
    for (show, age) in shows {
        let Show::Float { at, label, color } = show else { continue };
        let share = age / NUMBER_SECONDS;
        let (text, style) = match label {
            Label::Figure(figure) => (figure.clone(), Style::of(*color).digits().outlined(INK)),
            Label::Word(key) => (now.words.text.get(key), over_world(*color)),
        };
        let at = ui.from_world(canvas, *at) - vec2(0.0, 12.0 + 8.0 * ease_out(share));
        let mut place = Rect::around(at.round(), vec2(ui.text_width(&text, style) + 2.0, FIGURE));
        for _ in 0..if is_miss(show) { 1 } else { MOST_FIGURES } {
            let Some(other) = placed.iter().find(|other| other.overlap(place) > 0.0) else {
                ui.floating_text(place.center(), &text, style.faded((1.0 - share) * 4.0));
                placed.push(place);
                break;
            };
            place.corner.y = other.corner.y - FIGURE;
        }
    }
}

pub fn speech(ui: &mut Ui<'_>, canvas: &Canvas, now: Now<'_>, effects: &Effects, crowd: &mut Crowd) {
    let stumped = now.sight.actors().find(|actor| actor.intent() == Some(Intent::Stumped));
    let spoken = effects.speech.and_then(|(who, occasion, _)| Some((now.sight.actor(who.id)?, occasion)));
    let Some((speaker, occasion)) = spoken.or(stumped.map(|witch| (witch, "stumped"))) else { return };
    let [head, feet] = [-15.0, 9.0].map(|y| ui.from_world(canvas, effects.puppet(speaker).at + vec2(0.0, y)).floor());
    if !field(ui).inset(20.0).contains(head) {
        return;
    }
    let text = now.words.remark(speaker.kind, occasion);
    let size = ui.measure(&text, PEN, 200.0) + vec2(12.0, 8.0);
    let gaps = (0..8).map(|step| vec2(0.0, size.y / 2.0 + 5.0 + 12.0 * step as f32));
    let place = crowd.choose(gaps.flat_map(|gap| [head - gap, feet + gap]).map(|at| Rect::around(at, size)));
    // However far it had to go, a thread leads back to the speaker.
    let (from, to) = if place.corner.y < head.y { (place.end().y, head.y) } else { (feet.y, place.corner.y) };
    ui.block(rect(head.x, from, 1.0, (to - from).max(0.0)), CREAM);
    ui.nine_slice(ui.sprite("ui.paper"), place);
    ui.text(place.padded(5.0, 4.0), &text, PEN);
}

/// The floor's name, and how far there is to go.
pub fn banner(ui: &mut Ui<'_>, now: Now<'_>, age: f32, crowd: &mut Crowd) {
    if age >= BANNER_SECONDS || now.run.duel.is_some() || now.sight.is_pressed() {
        return;
    }
    let (words, depth, deepest) = (now.words, now.run.floor.depth, now.content.deepest());
    let goal = match now.run.orb_lifted {
        Some(_) if depth == 1 => say!(words, "goal-exit"),
        Some(_) => say!(words, "goal-climb"),
        None if depth == deepest => say!(words, "goal-here"),
        None => say!(words, "goal-orb", depth = deepest),
    };
    let (theme, large) = (words.of("theme", now.run.floor.theme.name()), Style::of(GOLD).bold().scaled(2.0));
    let size = vec2(ui.text_width(&theme, large).max(ui.text_width(&goal, SMALL)) + 8.0, 62.0);
    let middle = Rect::around(vec2(field(ui).center().x, 64.0), size);
    let mut place = if crowd.is_clear(middle) { crowd.claim(middle) } else { crowd.near(Edge::Bottom, size, None) };
    let shown = |style: Style| style.outlined(INK).centered().faded(((BANNER_SECONDS - age) * 2.5).min(1.0));
    ui.text(place.cut_top(16.0), &say!(words, "floor", depth = depth), shown(Style::of(CREAM)));
    ui.text(place.cut_bottom(14.0), &goal, shown(SMALL));
    ui.text(place, &theme, shown(large));
}

/// A card for a moment that a line of the log would undersell. It takes no key and stops nothing.
pub fn herald(ui: &mut Ui<'_>, now: Now<'_>, effects: &Effects, crowd: &mut Crowd) {
    const TEXT: f32 = 250.0;
    let Some((herald, _)) = effects.herald.filter(|_| now.run.duel.is_none() && now.run.ending.is_none()) else {
        return;
    };
    let (words, unit) = (now.words, |kind: KindId| kind.name(now.content));
    let (picture, title, about) = match herald {
        Herald::Unique(kind) => (format!("unit.{}", unit(kind)), words.kind(kind), words.about("unit", unit(kind))),
        Herald::Rivals => {
            let rival = unit(now.content.rival_kind);
            (format!("unit.{rival}"), say!(words, "herald-rivals"), words.about("unit", rival))
        }
        Herald::Orb => ("item.orb".to_owned(), say!(words, "herald-orb"), words.about("herald", "orb")),
    };
    let (about, heading) = (about.unwrap_or_default(), Style::of(VIOLET).bold());
    let height = ui.measure(&title, heading, TEXT).y + ui.measure(&about, SMALL, TEXT).y;
    let place = crowd.near(Edge::Top, vec2(TEXT + 58.0, height.max(40.0) + 10.0), None);
    ui.nine_slice(ui.sprite("ui.card"), place);
    ui.border(place, VIOLET);
    let mut inside = place.inset(5.0);
    let (niche, sprite) = (inside.cut_left(40.0).centered(Vec2::splat(40.0)), ui.sprite(&picture).centered());
    ui.nine_slice(ui.sprite("ui.slot"), niche);
    let scale = (44.0 / sprite.size.max_element()).floor().clamp(1.0, 2.0);
    ui.image_scaled(sprite, niche.center(), scale, Color::WHITE);
    inside.cut_left(6.0);
    ui.paragraph(&mut inside, &capital(&title), heading);
    ui.paragraph(&mut inside, &about, SMALL);
}
