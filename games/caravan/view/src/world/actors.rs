//! Everyone in sight, with the bars and icons that go with them.

use caravan_rules::content::{Status, Tile, Trait};
use caravan_rules::run::{Actor, Intent, Side};
use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::{Atlas, Canvas, Color, Figure, Layer, Paint, Quad};

use super::{FEET, middle};
use crate::Now;
use crate::doll::Doll;
use crate::effects::{Effects, FALL_SECONDS, Show};
use crate::palette::{GOLD, GREEN, INK, RED, TEAL, VIOLET};
use crate::threat::Threat;

const BAR: f32 = 12.0;

/// `flash` is the player's setting for flashes, from 0 to 1.
pub fn draw(canvas: &mut Canvas, atlas: &Atlas, now: Now<'_>, effects: &Effects, (seconds, flash): (f32, f32)) {
    if let Some(captive) = now.run.floor.captive.as_ref().filter(|captive| now.sight.is_visible(captive.pos)) {
        for (sprite, offset) in Doll::of(captive).layers(now.content, atlas, seconds) {
            let feet = middle(captive.pos) + FEET;
            canvas.stand(Quad::sprite(sprite, feet + offset), feet.y);
        }
    }
    for actor in now.sight.actors().filter(|actor| !actor.gone) {
        let puppet = effects.puppet(actor);
        let mut feet = puppet.at + FEET;
        let tile = now.run.floor.tile(actor.pos);
        let swimming = tile.is_water() && !actor.is(Trait::Flies);
        if actor.is(Trait::Orbits) {
            feet += Vec2::from_angle(seconds * 2.0) * vec2(10.0, 3.0) - vec2(0.0, 4.0);
        } else {
            ground_mark(canvas, atlas, actor, feet, swimming);
        }
        let shooting = matches!(actor.intent(), Some(Intent::Shoot(_)));
        let doll = Doll { swimming, shooting, ..Doll::of(actor) };
        let still = actor.has(Status::Asleep) || actor.has(Status::Paralysed);
        let clock = if still { 0.0 } else { seconds + actor.id.0 as f32 * 0.13 };
        let hover = if actor.is(Trait::Flies) { 1.0 + 2.0 * pulse(clock, 0.8) } else { 0.0 };
        let cover = if puppet.flashes() { Color::WHITE.faded(0.9 * flash) } else { sheen(actor, seconds) };
        let faces_left = puppet.faces_left;
        let facing = vec2(if faces_left { -1.0 } else { 1.0 }, 1.0);
        let layers = doll.layers(now.content, atlas, clock);
        for &(mut sprite, offset) in &layers {
            let at = feet + puppet.sway() + offset * facing - vec2(0.0, hover);
            // Waders stand in the water to the ankles; merfolk show their tails.
            if swimming && !actor.is(Trait::Merfolk) && offset == Vec2::ZERO {
                let (origin, sunk) = (sprite.origin, if tile == Tile::Deep { 3.0 } else { 2.0 });
                sprite = sprite.part(Vec2::ZERO, sprite.size - vec2(0.0, sunk));
                sprite.origin = origin;
            }
            let quad = Quad::sprite(sprite, at).mirrored(faces_left).flashed(cover).unlit();
            canvas.stand(quad.faded(if actor.is_invisible() { 0.45 } else { 1.0 }), feet.y);
        }
        if actor.is_solid() {
            badges(canvas, atlas, actor, feet, seconds);
        }
        let threat = (actor.side == Side::Foe && now.run.duel.is_none()).then(|| Threat::of(now, actor));
        if let Some(threat) = threat.filter(|&threat| threat >= Threat::Dangerous) {
            let skull = Quad::sprite(atlas.get("icon.threat"), feet + vec2(6.0, -14.0));
            canvas.add(Layer::Danger, skull.tinted(threat.color()).unlit());
        }
    }
    for (show, age) in &effects.shows {
        if let Show::Fall { kind, at, faces_left } = *show {
            let share = (age / FALL_SECONDS).max(0.0);
            for (sprite, offset) in Doll::bare(kind).layers(now.content, atlas, 0.0) {
                let cover = if *age < 0.0 { Color::CLEAR } else { Color::WHITE.faded((1.0 - 2.0 * share) * flash) };
                let quad = Quad::sprite(sprite, at + FEET + offset).mirrored(faces_left).flashed(cover);
                canvas.add(Layer::Actors, quad.scaled(vec2(1.0, 1.0 - 0.6 * share * share)).faded(1.0 - share).unlit());
            }
        }
    }
    for &(place, _) in now.run.floor.markers.iter().filter(|&&(place, _)| now.sight.actor_at(place).is_none()) {
        canvas.add(Layer::Danger, Quad::sprite(atlas.get("icon.unseen"), middle(place)).unlit());
    }
}

/// A shadow or a ripple, and a ring for friends and for the great among foes.
fn ground_mark(canvas: &mut Canvas, atlas: &Atlas, actor: &Actor, feet: Vec2, swimming: bool) {
    if !swimming {
        canvas.add(Layer::Floor, Quad::sprite(atlas.get("prop.shadow"), feet));
    }
    let color = match actor.side {
        _ if actor.is_employer() => GOLD,
        Side::Party => TEAL,
        Side::Foe if actor.is(Trait::Unique) => VIOLET,
        Side::Foe if actor.contract.is_some() => RED,
        Side::Foe if swimming => Color::WHITE.faded(0.5),
        Side::Foe => return,
    };
    let ring = Quad::figure(Figure::ring(8.5, 1.9), feet, Paint::Solid, color.faded(0.8));
    canvas.add(Layer::Floor, ring.scaled(vec2(1.0, 0.45)));
}

fn sheen(actor: &Actor, seconds: f32) -> Color {
    let sheens = [
        (Status::Corona, GOLD),
        (Status::Mirror, RED),
        (Status::DeathsDoor, INK),
        (Status::IceArmour, Color::hex(0xa0e4ff)),
        (Status::Stoneskin, Color::hex(0x908c98)),
        (Status::Radiant, GREEN),
    ];
    let color = sheens.into_iter().find(|&(status, _)| actor.has(status)).map(|(_, color)| color);
    let color = color.or(actor.windup.as_ref().map(|_| RED)).or((actor.poison > 0).then_some(GREEN));
    color.map_or(Color::CLEAR, |color| color.faded(0.15 + 0.2 * pulse(seconds, 1.0)))
}

fn badges(canvas: &mut Canvas, atlas: &Atlas, actor: &Actor, feet: Vec2, seconds: f32) {
    if actor.hp < actor.stats.max_hp {
        let corner = (feet + 0.5).floor() + vec2(-BAR / 2.0, 2.0);
        let filled = (BAR * actor.hp.max(0) as f32 / actor.stats.max_hp as f32).ceil();
        let color = if actor.side == Side::Party { GREEN } else { RED };
        canvas.add(Layer::Danger, Quad::rectangle(corner - 1.0, vec2(BAR + 2.0, 3.0), INK));
        canvas.add(Layer::Danger, Quad::rectangle(corner, vec2(filled, 1.0), color));
    }
    let ailments: Vec<Status> = actor.statuses.iter().map(|each| each.status).filter(|it| it.is_harmful()).collect();
    let icon = match ailments.get(seconds as usize % ailments.len().max(1)) {
        Some(status) => format!("status.{}", status.name()),
        None if actor.side == Side::Foe && !actor.aware => "icon.unaware".to_owned(),
        None => return,
    };
    let at = feet + vec2(-6.0, -16.0 - pulse(seconds, 0.6).round());
    canvas.add(Layer::Danger, Quad::sprite(atlas.get(&icon), at).unlit());
}
