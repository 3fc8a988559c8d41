//! The counter: guests, their order slips, and the courier.

use bagel_rules::shop::Guest;
use bagel_rules::{Fit, Quote, Refusal};
use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, ease_out, overshoot, pulse};
use madang_stage::ui::{Rect, Style, Ui};
use madang_stage::{Canvas, Layer, Quad, Sprite};

use super::layout::{SEATS, Target};
use super::motions::Thing;
use super::{Scene, put, rack};
use crate::art::Mood;
use crate::palette::{BRICK, COCOA, CREAM, GOLD, LEAF, PINE, ROSE, SHADOW, VIOLET};
use crate::widgets::on_screen;

/// The share of patience below which a guest frets.
const WORRY: f32 = 0.3;
const RISE_SECONDS: f32 = 0.35;

/// The frames of `shop.slip`.
#[derive(Clone, Copy)]
enum Paper {
    Plain,
    Exact,
    Accepted,
    Refused,
}

fn quote(scene: &Scene<'_>, buyer: Target) -> Option<Result<Quote, Refusal>> {
    let (seen, slot) = (scene.look.seen, scene.offered()?);
    let quote = if let Target::Seat(seat) = buyer { seen.quote(slot, seat) } else { seen.courier_quote(slot) };
    // A bagel that is only pointed at leaves the orders readable, unless it is just what one of them wants.
    let is_shown = seen.shop().rack.held.is_some() || quote.is_ok_and(|quote| quote.fit != Fit::Accepted);
    is_shown.then_some(quote)
}

pub fn draw(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let (shop, art, layout) = (&scene.look.state.shop, scene.look.art, &scene.layout);
    put(canvas, Layer::Ground, ui.sprite("shop.awning"), vec2(SEATS.corner.x, 36.0));
    for seat in 0..layout.seats {
        let target = Target::Seat(seat);
        put(canvas, Layer::Ground, ui.sprite("shop.booth"), layout.feet(target));
        let row = layout.place(target);
        let gap = layout.place(Target::Seat(seat + 1)).corner.y - row.end().y;
        let ornament = [ui.sprite("shop.decor"), ui.sprite("shop.lights")].into_iter().find(|it| it.size.y <= gap);
        if let Some(ornament) = ornament.filter(|_| seat + 1 < layout.seats) {
            put(canvas, Layer::Ground, ornament.frame(seat.into()), vec2(SEATS.corner.x, row.end().y));
        }
        let seated = shop.seats.get(usize::from(seat)).and_then(Option::as_ref);
        if let Some(guest) = seated {
            let risen = scene.motions.share(Thing::Seat(seat), RISE_SECONDS);
            stand(
                canvas,
                art.guest(guest, scene.motions.face(seat, guest), mood(scene, seat, guest)),
                layout.feet(target),
                overshoot(risen) - breath(scene, guest.id),
            );
            order(scene, canvas, ui, seat, guest, risen);
        } else if let Some(goodbye) = scene.motions.goodbyes.get(&seat) {
            let hop = if goodbye.mood == Mood::Delighted { 0.1 * arch((goodbye.age / 0.3).fract()) } else { 0.0 };
            let height = 0.92 + hop - ease_out((goodbye.age - 0.7) / 0.3);
            stand(
                canvas,
                art.guest(&goodbye.guest, scene.motions.face(seat, &goodbye.guest), goodbye.mood),
                layout.feet(target),
                height,
            );
        }
        counter(canvas, ui, row);
        if let Some(regular) = seated.and_then(|guest| guest.regular) {
            let (won, most) = (scene.look.seen.hearts(regular), scene.look.seen.content.orders.hearts.len() as u32);
            for index in 0..most {
                let offset = vec2((index as f32 - (most - 1) as f32 / 2.0) * 9.0, 1.0);
                put(canvas, Layer::Danger, art.heart.frame((index >= won).into()), layout.feet(target) + offset);
            }
        }
    }
    courier(scene, canvas, ui);
}

/// A pixel's sinking, every other moment.
fn breath(scene: &Scene<'_>, id: u32) -> f32 {
    (((scene.seconds * 2.2) as u32).wrapping_add(id) % 2) as f32 / 48.0
}

fn mood(scene: &Scene<'_>, seat: u8, guest: &Guest) -> Mood {
    let is_tempted = scene.look.state.shop.rack.held.is_some()
        && quote(scene, Target::Seat(seat)).is_some_and(|quote| quote.is_ok_and(|quote| quote.fit == Fit::Exact));
    match guest.patience_left() {
        _ if is_tempted => Mood::Delighted,
        ..WORRY => Mood::Worried,
        _ if (scene.seconds * 0.3 + f32::from(guest.look % 100) / 100.0).fract() < 0.04 => Mood::Blinking,
        _ => Mood::Waiting,
    }
}

/// `height` is the share of the sprite that shows above the counter.
fn stand(canvas: &mut Canvas, sprite: Sprite, feet: Vec2, height: f32) {
    let shown = vec2(sprite.size.x, (sprite.size.y * height.clamp(0.0, 1.0)).round());
    put(canvas, Layer::Floor, sprite.part(Vec2::ZERO, shown), feet - shown * vec2(0.5, 1.0));
}

fn counter(canvas: &mut Canvas, ui: &Ui<'_>, row: Rect) {
    put(canvas, Layer::Floor, ui.sprite("shop.counter"), vec2(row.corner.x, row.end().y - 4.0));
}

fn slip(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>, buyer: Target, opacity: f32) {
    let paper = match quote(scene, buyer) {
        None => Paper::Plain,
        Some(Ok(quote)) if quote.fit == Fit::Exact => Paper::Exact,
        Some(Ok(quote)) if quote.fit == Fit::Courier && scene.hand.cursor != Some(buyer) => Paper::Plain,
        Some(Ok(_)) => Paper::Accepted,
        Some(Err(_)) => Paper::Refused,
    };
    let (sprite, corner) = (ui.sprite("shop.slip").frame(paper as u32), scene.layout.slip(buyer).corner);
    canvas.add(Layer::Floor, Quad::sprite(sprite, corner + vec2(1.0, 2.0)).tinted(SHADOW.faded(opacity)));
    canvas.add(Layer::Floor, Quad::sprite(sprite, corner).faded(opacity));
}

fn order(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>, seat: u8, guest: &Guest, risen: f32) {
    let (art, place) = (scene.look.art, scene.layout.slip(Target::Seat(seat)));
    slip(scene, canvas, ui, Target::Seat(seat), risen * 3.0);
    let at = place.corner + vec2(20.0, 20.0);
    let bagel = Quad::sprite(art.order(guest.tier, guest.flavour), at);
    canvas.add(Layer::Floor, bagel.scaled(Vec2::splat(overshoot(risen))));
    rack::badge(scene, canvas, at + vec2(-11.0, 11.0), guest.tier, None);
    if guest.flavour.is_some() {
        put(canvas, Layer::Danger, art.flavour(guest.flavour).icon, at + vec2(12.0, 11.0));
    }
    if scene.look.state.shop.rack.bagels().any(|(_, bagel)| guest.wants(bagel)) {
        put(canvas, Layer::Danger, ui.sprite("ui.check"), place.corner + vec2(6.0, 5.0 + pulse(scene.seconds, 1.5)));
    }
    if ui.enabled && !scene.hand.by_mouse && !ui.by_pad() {
        // The number key that serves this seat.
        art.figures.write(
            canvas,
            Layer::Danger,
            place.corner + vec2(place.size.x - 3.0, 2.0),
            &(seat + 1).to_string(),
            CREAM,
        );
    }
    if guest.is_finale() {
        return canvas.glow(scene.layout.feet(Target::Seat(seat)) - vec2(0.0, 22.0), 44.0, VIOLET.faded(0.3));
    }
    let (left, bar, length) = (guest.patience_left(), place.corner + vec2(42.0, 35.0), place.size.x - 47.0);
    let color = match left {
        ..WORRY => BRICK.mix(ROSE, pulse(scene.seconds, 2.0)),
        ..0.5 => GOLD,
        _ => LEAF.mix(PINE, 0.3),
    };
    canvas.add(Layer::Floor, Quad::rectangle(bar, vec2(length, 5.0), COCOA));
    canvas.add(Layer::Floor, Quad::rectangle(bar + 1.0, vec2((length - 2.0) * left.max(0.0), 3.0), color));
}

fn courier(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let (feet, thanked) = (scene.layout.feet(Target::Courier), scene.motions.share(Thing::Courier, 0.6));
    let mood = if thanked < 1.0 { Mood::Delighted } else { Mood::Waiting };
    canvas.add(Layer::Ground, Quad::sprite(ui.sprite("shop.booth"), feet).tinted(CREAM.mix(LEAF, 0.6)));
    stand(canvas, ui.sprite("courier").frame(mood as u32), feet, 1.0 - 0.1 * arch(thanked) - breath(scene, 0));
    counter(canvas, ui, scene.layout.place(Target::Courier));
    slip(scene, canvas, ui, Target::Courier, 1.0);
    put(canvas, Layer::Floor, ui.sprite("shop.parcel"), scene.layout.slip(Target::Courier).corner + vec2(20.0, 22.0));
}

/// What the slips say: the order, or what the bagel in hand would fetch.
pub fn write(scene: &Scene<'_>, ui: &mut Ui<'_>) {
    let words = &scene.look.words;
    let seated =
        scene.look.state.shop.guests().filter(|&(seat, _)| scene.motions.share(Thing::Seat(seat), RISE_SECONDS) > 0.3);
    for (buyer, guest) in seated.map(|(seat, guest)| (Target::Seat(seat), Some(guest))).chain([(Target::Courier, None)])
    {
        let (first, second) = match guest {
            Some(guest) if guest.flavour.is_some() => (words.tier(guest.tier), words.flavour(guest.flavour)),
            Some(guest) => (words.tier(guest.tier), ui.say("order-any")),
            None => (ui.say("courier"), words.with_rules("courier-pays")),
        };
        let (first, second, color) = match quote(scene, buyer) {
            None => (first, second, COCOA),
            Some(Err(_)) => (first, ui.say("order-small"), COCOA),
            Some(Ok(quote)) => {
                let pay = format!("+{}", words.numbers.coins(quote.total()));
                match quote.fit {
                    Fit::Exact => (pay, ui.say("order-exact"), PINE),
                    Fit::Accepted => (pay, words.with_rules("order-inexact"), COCOA),
                    Fit::Courier => (pay, second, COCOA),
                }
            }
        };
        let mut place = scene.layout.slip(buyer).padded(1.0, if guest.is_some() { 3.0 } else { 7.0 });
        place.cut_left(41.0);
        ui.text(on_screen(ui, place.cut_top(16.0)), &first, Style::of(color).bold());
        ui.text(on_screen(ui, place.cut_top(13.0)), &second, Style::of(color).small());
        // Where the others have their patience.
        if guest.is_some_and(Guest::is_finale) {
            ui.text(on_screen(ui, place.moved(0.0, -1.0)), &ui.say("order-finale"), Style::of(BRICK).small());
        }
    }
}
