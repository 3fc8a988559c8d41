//! Marks on the world: what a press would act on, and which of the crowd is the player.

use eden_rules::story::Offer;
use eden_rules::{Tile, Verb};
use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::ui::Rect;
use madang_stage::{Binding, Color};

use super::verbs::VerbButton;
use crate::controls::{self, company, keys};
use crate::pages::desk::Desk;
use crate::pages::style;
use crate::world::Lens;

const CROWD: usize = 4;

fn verb_key(verb: Verb) -> &'static str {
    match verb {
        Verb::Greet => "verb-greet",
        Verb::Ask => "verb-ask",
        Verb::Look => "verb-look",
        Verb::Take => "verb-take",
        Verb::Give => "verb-give",
        Verb::GiveBack => "verb-give-back",
        Verb::Water => "verb-water",
        Verb::Plant => "verb-plant",
        Verb::Turn => "verb-turn",
        Verb::Lift => "verb-lift",
        Verb::Place => "verb-place",
        Verb::Peg => "verb-peg",
        Verb::Note => "verb-note",
        Verb::Paint => "verb-paint",
        Verb::Show => "verb-show",
        Verb::Post => "verb-post",
        Verb::Recall => "verb-recall",
        Verb::Seat => "verb-seat",
        Verb::Launch => "verb-launch",
        Verb::Call => "verb-call",
        Verb::Bring => "verb-bring",
        Verb::Light => "verb-light",
        Verb::Camp => "verb-camp",
        Verb::Travel => "verb-travel",
    }
}

fn bracket(desk: &mut Desk<'_, '_>, lens: &Lens, at: Tile, opacity: f32) {
    let [from, to] = [-0.5, 0.5].map(|half| lens.to_ui(at.centre() + half, desk.ui).round());
    desk.ui.set_opacity(opacity);
    desk.ui.nine_slice(desk.ui.sprite("ui.bracket"), Rect { corner: from, size: to - from }.inset(-1.0));
    desk.ui.set_opacity(1.0);
}

/// Tells the gardener from the friends who crowd round.
pub fn player(desk: &Desk<'_, '_>, lens: &Lens) {
    let (story, ui) = (desk.story, &*desk.ui);
    let near = story.actors.iter().filter(|actor| !actor.hidden && actor.at.distance(story.player.at) < 2.5);
    if near.count() >= CROWD && story.boat().is_none() {
        let above = lens.to_ui(story.player.at - vec2(0.0, 1.3), ui) - vec2(0.0, 2.0 * pulse(ui.seconds(), 0.8));
        ui.image_scaled(ui.sprite("ui.next"), above, 2.0, Color::WHITE);
    }
}

pub fn prompts(desk: &mut Desk<'_, '_>, lens: &Lens, verbs: &[VerbButton]) {
    let (content, story) = (desk.content, desk.story);
    if story.boat().is_some() {
        return;
    }
    if let Some(end) = story.errand_end() {
        bracket(desk, lens, end, 0.35);
    }
    let offer = match style::hovering(desk.ui) {
        Some(at) => story.offer_at(content, controls::tile_under(content, story, lens.to_tiles(at, desk.ui))),
        None => story.focus(content),
    };
    if let Some(sleeper) = company::sleeper(content, story).filter(|_| !story.player.sitting) {
        let is_invited = match style::hovering(desk.ui) {
            Some(_) => offer.is_some_and(|offer| offer.who == Some(sleeper.id)),
            None => company::is_beside(content, story) || company::seat(content, story, company::FEW_STEPS).is_some(),
        };
        if is_invited {
            return prompt(desk, lens, verbs, sleeper.at, keys::SIT, &desk.ui.say("verb-sit"));
        }
    }
    let Some(Offer { at, verb, who, .. }) = offer else { return };
    let actor = who.and_then(|who| story.actor(who)).filter(|_| verb == Verb::Greet);
    // Friends at one's heels would otherwise keep a prompt on the screen all the way.
    if story.player.sitting || story.player.moving && actor.is_some_and(|actor| !actor.is_posted()) {
        return;
    }
    let label = match actor {
        Some(actor) => desk.plate(actor.id),
        None => desk.ui.say(verb_key(verb)),
    };
    if actor.is_none() {
        bracket(desk, lens, at, 0.75 + 0.25 * pulse(desk.ui.seconds(), 0.8));
    }
    prompt(desk, lens, verbs, actor.map_or(at.centre(), |actor| actor.at), keys::ACT, &label);
}

fn prompt(desk: &mut Desk<'_, '_>, lens: &Lens, verbs: &[VerbButton], subject: Vec2, key: Binding, label: &str) {
    let size = vec2(style::chip_width(desk.ui, key, label), 17.0);
    let mut place = label_place(desk, lens, verbs, subject, size);
    style::pill(desk.ui, place);
    place = place.padded(3.0, 0.0);
    style::keycap(desk.ui, &mut place, key);
    desk.ui.text(place, label, style::SMALL.centered());
}

/// The side of `subject`, clear of `verbs`, on which a label hides least of what can be acted on; of equals, the one
/// away from the player.
fn label_place(desk: &Desk<'_, '_>, lens: &Lens, verbs: &[VerbButton], subject: Vec2, size: Vec2) -> Rect {
    let (story, ui) = (desk.story, &*desk.ui);
    let room = ui.screen.padded(size.x / 2.0, 12.0);
    let beside = (lens.to_tiles(size, ui).x - lens.to_tiles(Vec2::ZERO, ui).x) / 2.0 + 0.7;
    let mut sides = [vec2(0.0, -2.1), vec2(0.0, 1.0), vec2(beside, 0.0), vec2(-beside, 0.0)];
    if Tile::of(subject).y > story.player.tile().y {
        sides.swap(0, 1);
    }
    let places = sides.map(|side| Rect::around(lens.to_ui(subject + side, ui).clamp(room.corner, room.end()), size));
    let hidden = |place: &Rect| {
        let [from, to] = [place.corner, place.end()].map(|corner| Tile::of(lens.to_tiles(corner, ui)));
        let tiles = (from.y..=to.y).flat_map(|y| (from.x..=to.x).map(move |x| Tile { x, y }));
        // Friends come and go, and bare ground has nothing to hide.
        let matters = |offer: Offer| !matches!(offer.verb, Verb::Greet | Verb::Plant);
        let is_player = |tile: Tile| [0.0, 1.0].iter().any(|&up| tile == Tile::of(story.player.at - vec2(0.0, up)));
        let hides = |tile: &Tile| is_player(*tile) || story.offer_at(desk.content, *tile).is_some_and(matters);
        (verbs.iter().any(|verb| place.overlap(verb.place) > 0.0), tiles.filter(hides).count())
    };
    places.into_iter().min_by_key(hidden).unwrap_or(places[0])
}
