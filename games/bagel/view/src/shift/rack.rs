//! The cooling rack and the chute that feeds it.

use std::f32::consts::{FRAC_PI_2, PI};

use bagel_rules::content::{Stat, Unit};
use bagel_rules::shop::{Baked, SlotKind};
use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, ease_out, overshoot, pulse};
use madang_stage::ui::{Rect, Ui, rect};
use madang_stage::{Canvas, Color, Figure, Layer, Paint, Quad};

use super::layout::{BELT, Target};
use super::motions::Thing;
use super::{Scene, put};
use crate::palette::{CREAM, DIM, GOLD, GREY, INK, LEAF, PALE_GOLD, ROSE, SHADOW, VIOLET, of_tier, over_world};
use crate::widgets::{on_screen, pointer};

const STEEL: Color = Color::hex(0x8384a6);
const CHUTE_PITCH: f32 = 14.0;
const CHUTE_SHOWN: usize = 14;

fn fill(canvas: &mut Canvas, place: Rect, color: Color) {
    canvas.add(Layer::Floor, Quad::rectangle(place.corner, place.size, color));
}

fn frame(canvas: &mut Canvas, place: Rect, color: Color, inside: Color) {
    canvas.add(Layer::Floor, Quad::rectangle(place.corner, place.size, inside).rimmed(color, 1.0));
}

pub fn draw(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let (seen, layout) = (scene.look.seen, &scene.layout);
    let (rack, shelves) = (&seen.shop().rack, seen.shelves());
    for x in [layout.rack.corner.x + 8.0, layout.rack.end().x - 12.0] {
        frame(canvas, Rect { corner: vec2(x, layout.rack.end().y), size: vec2(6.0, 8.0) }, INK, STEEL);
    }
    let rim = if seen.shop().dropper.jammed { STEEL.mix(ROSE, pulse(scene.seconds, 1.5)) } else { STEEL };
    for (out, color) in [(3.0, INK), (2.0, rim), (1.0, rim)] {
        frame(canvas, layout.rack.inset(-out), color, Color::CLEAR);
    }
    fill(canvas, layout.rack.inset(-2.0).cut_top(1.0), rim.mix(Color::WHITE, 0.6));
    fill(canvas, layout.rack, INK);

    // The rest of a row that is only partly bought.
    let last = layout.place(Target::Slot(shelves.plain - 1));
    fill(canvas, rect(last.end().x, last.corner.y, layout.rack.end().x - last.end().x, layout.cell), INK);

    let mesh = ui.sprite("shop.slot");
    let at_the_counter = matches!(scene.hand.cursor, Some(Target::Seat(_)));
    let merging = scene.offered().filter(|_| !at_the_counter);
    for slot in shelves.open() {
        let place = layout.place(Target::Slot(slot));
        let mesh = mesh.frame((shelves.kind(slot) == SlotKind::Cellar).into());
        put(canvas, Layer::Floor, mesh.part(Vec2::ZERO, place.size), place.corner);
        let Some(bagel) = rack.get(slot) else { continue };
        // Each tier lies on a paper of its own colour, so that pairs are found at a glance.
        let paper = of_tier(bagel.tier).faded(if bagel.tier == 1 { 0.0 } else { 0.42 });
        fill(canvas, place.inset(2.0), paper);
        let merges = merging.is_some_and(|offered| seen.merge_quote(offered, slot).is_ok());
        if merges {
            let beat = if rack.held.is_some() { 0.25 + 0.15 * pulse(scene.seconds, 2.0) } else { 0.12 };
            frame(canvas, place.inset(1.0), GOLD.faded(beat * 4.0), GOLD.faded(beat));
        } else if seen.shop().guests().any(|(_, guest)| guest.wants(bagel)) {
            frame(canvas, place.inset(1.0), LEAF.faded(0.8), Color::CLEAR);
        }
        let strength = match rack.held {
            Some(held) if held == slot && carried_at(scene, ui).is_some() => 0.25,
            Some(held) if held != slot && !merges => 0.6,
            _ => 1.0,
        };
        resting(scene, canvas, slot, bagel, strength);
        if bagel.tier >= seen.build().top_tier() {
            put(canvas, Layer::Danger, ui.sprite("ui.crown"), place.corner + vec2(8.0, 6.0));
        }
        if seen.shop().guests().any(|(_, guest)| guest.wants(bagel)) {
            put(canvas, Layer::Danger, ui.sprite("ui.check"), place.corner + vec2(place.size.x - 7.0, 6.0));
        }
    }
    chute(scene, canvas, ui);
}

fn resting(scene: &Scene<'_>, canvas: &mut Canvas, slot: u8, bagel: &Baked, strength: f32) {
    let (art, place) = (scene.look.art, scene.layout.place(Target::Slot(slot)));
    let (sprite, home) = (art.bagel(bagel), place.center());
    let (flown, merged) =
        (scene.motions.share(Thing::Arrival(slot), 0.3), scene.motions.share(Thing::Merge(slot), 0.3));
    let from = scene.motions.place(Thing::Arrival(slot)).filter(|_| merged >= 1.0).unwrap_or(home);
    let lift = if scene.offered() == Some(slot) { 2.0 } else { 0.0 };
    let at = from.lerp(home, ease_out(flown)) - vec2(0.0, lift + arch(flown) * from.distance(home) * 0.15);
    let scale = 0.6 + 0.4 * overshoot(merged) + 0.35 * arch(merged);
    canvas.add(Layer::Floor, Quad::sprite(sprite, home + vec2(1.0, 2.0)).tinted(SHADOW.faded(flown * strength)));
    let flash = Color::WHITE.faded((1.0 - 2.0 * merged) * scene.flash);
    let quad = Quad::sprite(sprite, at).scaled(Vec2::splat(scale)).flashed(flash).faded(strength);
    canvas.add(if flown < 1.0 || merged < 1.0 { Layer::Top } else { Layer::Danger }, quad);
    if bagel.golden {
        canvas.glow(at, 22.0, GOLD.faded(0.4));
    }
    let twinkle = (scene.seconds * 0.6 + f32::from(slot) * 0.37).fract() * 3.5;
    if bagel.is_ripe() && twinkle < 1.0 {
        put(canvas, Layer::Danger, art.glint.through(twinkle), at - Vec2::splat(3.0 + f32::from(bagel.tier.min(4))));
    }
    if flown > 0.6 {
        badge(scene, canvas, place.corner + vec2(8.0, place.size.y - 7.0), bagel.tier, Some(bagel.ripeness as f32));
    }
}

/// A tier's numeral, in a ring that fills as the bagel ripens.
pub fn badge(scene: &Scene<'_>, canvas: &mut Canvas, at: Vec2, tier: u8, ripeness: Option<f32>) {
    let mut disc =
        |figure, color, aim| canvas.add(Layer::Danger, Quad::figure(figure, at, Paint::Solid, color).aimed(aim));
    disc(Figure::disc(if ripeness.is_some() { 7.0 } else { 6.0 }), INK, 0.0);
    if let Some(ripeness) = ripeness {
        for (share, color) in
            [(1.0, GREY.mix(INK, 0.5)), (ripeness, if ripeness >= 1.0 { GOLD } else { LEAF }), (ripeness - 1.0, VIOLET)]
        {
            let half_arc = share.min(1.0) * PI;
            if half_arc > 0.0 {
                disc(Figure::Round { inner: 4.6, outer: 6.2, half_arc }, color, half_arc - FRAC_PI_2);
            }
        }
    }
    scene.look.art.figures.write(canvas, Layer::Danger, at - vec2(0.0, 1.0), &tier.to_string(), of_tier(tier));
}

fn chute(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let (state, art) = (scene.look.state, scene.look.art);
    let (waiting, places) = (&state.shop.rack.chute, (state.build.count(Stat::Chute) as usize).min(CHUTE_SHOWN));
    let x = |index: usize| BELT.corner.x + 10.0 + (places - 1 - index) as f32 * CHUTE_PITCH;
    let belt = ui.sprite("shop.belt").looped(if state.shop.dropper.jammed { 0.0 } else { scene.seconds });
    let end = x(0) + 8.0;
    for link in 0..((end - BELT.corner.x) / belt.size.x.max(1.0)).ceil() as u32 {
        put(canvas, Layer::Floor, belt, vec2(BELT.corner.x + link as f32 * belt.size.x, BELT.end().y - 5.0));
    }
    frame(canvas, Rect { corner: vec2(end, BELT.corner.y + 6.0), size: vec2(4.0, 16.0) }, INK, STEEL);
    for (index, bagel) in waiting.iter().take(places).enumerate() {
        put(canvas, Layer::Floor, art.bagel(bagel), vec2(x(index), BELT.corner.y + 10.0));
    }
    if waiting.len() > places {
        art.figures.write(
            canvas,
            Layer::Top,
            BELT.corner + vec2(8.0, 2.0),
            &format!("+{}", waiting.len() - places),
            ROSE,
        );
    }
}

/// Where the bagel in hand is drawn, if it has left its slot.
pub fn carried_at(scene: &Scene<'_>, ui: &Ui<'_>) -> Option<Vec2> {
    match scene.hand.cursor {
        // Over a buyer it lies on their order, and leaves the payout to be read.
        Some(buyer @ (Target::Seat(_) | Target::Courier)) if scene.hand.is_dragging() => {
            Some(scene.layout.slip(buyer).corner + vec2(18.0, 17.0))
        }
        // A finger would hide it.
        _ if scene.hand.is_dragging() => {
            pointer(ui).map(|at| at - vec2(0.0, if scene.hand.by_touch { 24.0 } else { 0.0 }))
        }
        _ if scene.hand.by_mouse || !ui.enabled => None,
        Some(target @ Target::Slot(_)) => Some(scene.layout.place(target).center() + vec2(6.0, -12.0)),
        Some(target) => Some(scene.layout.place(target).corner + vec2(-6.0, 22.0)),
        None => None,
    }
}

/// The cursor, and a line about the bagel under it or the merge that it would make.
pub fn write(scene: &Scene<'_>, ui: &mut Ui<'_>) {
    let (seen, words, rack) = (scene.look.seen, &scene.look.words, &scene.look.state.shop.rack);
    let held = rack.held.map(|slot| (Target::Slot(slot), LEAF));
    let cursor =
        scene.hand.cursor.filter(|target| matches!(target, Target::Slot(_)) || held.is_some() || !scene.hand.by_mouse);
    let fetched = scene.offered().filter(|_| matches!(scene.hand.cursor, Some(Target::Seat(_))));
    if let Some((target, color)) = held.or(fetched.map(|slot| (Target::Slot(slot), CREAM))) {
        ui.border(on_screen(ui, scene.layout.place(target)), color);
    }
    if let Some(target) = cursor.filter(|_| ui.enabled) {
        let breath = (1.5 * pulse(scene.seconds, 1.5)).round();
        ui.nine_slice(ui.sprite("ui.cursor"), on_screen(ui, scene.layout.place(target).inset(-breath)));
    }

    let merge = match (rack.held, scene.hand.cursor) {
        (Some(held), Some(Target::Slot(slot))) => seen.merge_quote(held, slot).ok(),
        _ => None,
    };
    let Some(bagel) = merge.map(|merge| merge.made).or(scene.offered().and_then(|slot| rack.get(slot).copied())) else {
        return;
    };
    let slots = [
        ("name", words.bagel(bagel.tier, bagel.flavour).into()),
        ("value", words.numbers.value(bagel.value).into()),
        ("ripe", words.amount((bagel.ripeness * 100.0).floor() / 100.0, Unit::Share).into()),
        ("reward", words.numbers.coins(merge.map_or(0, |merge| merge.reward)).into()),
    ];
    let (key, color) = match merge {
        Some(merge) if merge.reward > 0 => ("rack-makes-and-pays", PALE_GOLD),
        Some(_) => ("rack-makes", PALE_GOLD),
        None => ("rack-about", if rack.held.is_some() { CREAM } else { CREAM.mix(DIM, 0.3) }),
    };
    let (text, style) = (ui.fill(key, &slots), over_world(color).small().centered());
    let above =
        on_screen(ui, Rect::around(vec2(scene.layout.rack.center().x, scene.layout.rack.corner.y - 12.0), Vec2::ZERO));
    let place = Rect::around(above.corner, vec2(ui.text_width(&text, style) + 12.0, 16.0));
    ui.block(place.inset(1.0), INK);
    ui.nine_slice(ui.sprite("ui.well"), place);
    ui.text(place, &text, style);
}
