//! The oven: its nodes, its twist, the dropper, and the dough in flight.

use bagel_rules::Phase;
use bagel_rules::content::Id;
use bagel_rules::shop::{Dough, Node, NodeKind};
use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, pulse};
use madang_stage::ui::Ui;
use madang_stage::{Canvas, Color, Dice, Figure, Layer, Paint, Quad};

use super::layout::{CHAMBER, OVEN};
use super::motions::Thing;
use super::{Scene, put};
use crate::effects::{Clearing, Label};
use crate::palette::{CREAM, EMBER, GOLD, ICE, MINT, PALE_GOLD, ROSE, SHADOW, VIOLET, over_world};
use crate::widgets::pointer;

/// With more doughs in flight than this, their values are left to the popups.
const MOST_LABELLED: usize = 10;
/// More than this many would only cover one another.
const MOST_DRAWN: usize = 2500;
const GUSTS: i32 = 16;

pub fn draw(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let (state, art) = (scene.look.state, scene.look.art);
    let oven = art.planet(state.profile.planet).oven;
    put(canvas, Layer::Ground, oven, OVEN.corner);
    fire(scene, canvas, ui);
    twist(scene, canvas, ui);
    guide(scene, canvas, ui);
    nodes(scene, canvas, ui);
    let doughs = &state.shop.oven.doughs;
    doughs.iter().take(MOST_DRAWN).for_each(|it| dough(scene, canvas, it, doughs.len()));
    // The frame again, so that nodes are sunk in the walls and what wraps passes behind them.
    let rack = scene.layout.rack.corner;
    for (x, height) in
        [(0.0, OVEN.size.y), (CHAMBER.end().x, if rack.x < OVEN.size.x { rack.y - 3.0 } else { OVEN.size.y })]
    {
        put(canvas, Layer::Danger, oven.part(vec2(x, 0.0), vec2(CHAMBER.corner.x, height)), vec2(x, 0.0));
    }
    let sill = vec2(0.0, CHAMBER.end().y + 1.0);
    put(canvas, Layer::Danger, oven.part(sill, OVEN.size - sill), sill);
    dropper(scene, canvas, ui);
}

/// The flames rise with the dough in the oven.
fn fire(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let heat = (scene.look.state.shop.oven.doughs.len() as f32 / 25.0).min(1.0);
    let flame = ui.sprite("shop.flame");
    for index in 0..20 {
        let x = CHAMBER.corner.x + 6.0 + 12.0 * index as f32;
        let sunk = (Dice::of_cell(index, 0, 3) % 5) as f32 + 5.0 * (1.0 - heat);
        put(
            canvas,
            Layer::Floor,
            flame.looped(scene.seconds + index as f32 * 0.37),
            vec2(x, CHAMBER.end().y + 2.0 + sunk),
        );
        if index % 3 == 1 {
            canvas.glow(vec2(x, CHAMBER.end().y), 50.0 + 20.0 * heat, EMBER.faded(0.16 + 0.1 * heat));
        }
        let risen = (scene.seconds * (0.1 + sunk * 0.006) + index as f32 * 0.618).fract();
        let at = vec2(x + 3.0 * (risen * 14.0).sin(), CHAMBER.end().y - risen * (130.0 + 120.0 * heat));
        canvas.add(Layer::Floor, Quad::rectangle(at, Vec2::ONE, EMBER.faded(0.8 * (1.0 - risen))));
    }
}

fn twist(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let (seen, planet) = (scene.look.seen, scene.look.seen.planet());
    if let Some(well) = planet.twist.well {
        let (at, sprite) = (scene.layout.in_oven(planet.board.middle), ui.sprite("node.well"));
        // The sprite's black middle has a radius of 24 pixels.
        let scale = scene.layout.scale * well.radius / 24.0;
        canvas.add(Layer::Floor, Quad::sprite(sprite.looped(scene.seconds), at).scaled(scale));
        let pull = Figure::ring(well.reach * scene.layout.scale.x * (1.0 - 0.5 * (scene.seconds * 0.7).fract()), 1.0);
        canvas.add(Layer::Floor, Quad::figure(pull, at, Paint::Solid, VIOLET.faded(0.25)));
    }
    if planet.twist.walls_count {
        for x in [CHAMBER.corner.x, CHAMBER.end().x - 2.0] {
            let color = ICE.faded(0.4 + 0.3 * pulse(scene.seconds, 0.5));
            canvas.add(Layer::Floor, Quad::rectangle(vec2(x, CHAMBER.corner.y), vec2(2.0, CHAMBER.size.y), color));
        }
    }
    let wind = seen.wind();
    for index in (0..GUSTS).filter(|_| wind != 0.0) {
        let [phase, y] = [0, 1].map(|salt| (Dice::of_cell(index, 2, salt) % 1000) as f32 / 1000.0);
        let along = (phase + scene.seconds * (0.4 + 0.3 * phase) * wind.signum()).rem_euclid(1.0);
        let (at, color) = (CHAMBER.corner + CHAMBER.size * vec2(0.1 + 0.8 * along, y), ROSE.faded(0.45 * arch(along)));
        for tail in [vec2(22.0, 0.0), vec2(4.0, 3.0), vec2(4.0, -3.0)] {
            canvas.add(Layer::Floor, Quad::line(at, at - tail * wind.signum(), 1.0, color));
        }
    }
}

fn guide(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let seen = scene.look.seen;
    if seen.phase() != Phase::Open {
        return;
    }
    let mut path = seen.aim_line();
    if path.is_empty() {
        let top = vec2(seen.shop().dropper.aim, seen.content.oven.dropper_y);
        path = (0..18).map(|step| top + vec2(0.0, step as f32 * 0.07)).collect();
    }
    let march = (scene.seconds * 14.0) as usize % 3;
    for (index, &at) in path.iter().enumerate().skip(march).step_by(3) {
        let color = CREAM.faded(0.75 - 0.45 * index as f32 / path.len() as f32);
        canvas.add(Layer::Floor, Quad::rectangle(scene.layout.in_oven(at) - 1.0, Vec2::splat(2.0), color));
    }
    if let Some(at) = pointer(ui)
        .filter(|&at| scene.hand.by_mouse && !scene.hand.by_touch && CHAMBER.contains(at) && !scene.hand.is_aiming())
    {
        let top = vec2(at.x, CHAMBER.corner.y + 8.0);
        canvas.add(Layer::Floor, Quad::sprite(ui.sprite("ui.arrow"), top).faded(0.6));
        canvas.add(Layer::Floor, Quad::rectangle(top, vec2(1.0, (at.y - top.y).max(40.0)), CREAM.faded(0.15)));
    }
}

fn nodes(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let (seen, art) = (scene.look.seen, scene.look.art);
    let [peg, hot, jar, clone, time, ice] =
        ["node.normal", "node.hot", "node.flavour", "node.clone", "node.time", "node.ice"].map(|name| ui.sprite(name));
    let wanted = seen.wanted_flavour();
    let calm = (1.0 - seen.shop().oven.doughs.len() as f32 / 30.0).max(0.0);
    for (index, &Node { at, kind, glow }) in seen.shop().oven.nodes.iter().enumerate() {
        let (thing, home) = (Thing::Node(index as u16), scene.layout.in_oven(at));
        let fresh = 1.0 - scene.motions.share(thing, 0.22);
        let at = home - scene.motions.place(thing).unwrap_or_default() * 3.0 * fresh;
        let (sprite, halo) = match kind {
            NodeKind::Normal if glow > 0 => (hot.looped(scene.seconds), EMBER.faded(0.5)),
            NodeKind::Normal => (peg.frame(seen.profile().planet.index() as u32), Color::CLEAR),
            NodeKind::Flavour(flavour) if wanted == Some(flavour) => {
                (jar, ROSE.faded(0.2 + 0.25 * pulse(scene.seconds, 1.0)))
            }
            NodeKind::Flavour(_) => (jar, Color::CLEAR),
            NodeKind::Clone => (clone, MINT.faded(0.15)),
            NodeKind::Time => (time, ICE.faded(0.15)),
            NodeKind::Iced(taken) => {
                let hits = seen.planet().twist.ice.map_or(1, |ice| ice.hits);
                (ice.through(f32::from(taken) / f32::from(hits) + 0.01), ICE.faded(0.12))
            }
        };
        canvas.add(Layer::Floor, Quad::sprite(sprite, home + vec2(2.0, 3.0)).tinted(SHADOW));
        let flash =
            Color::WHITE.faded(fresh * scene.flash * if kind == NodeKind::Normal && glow == 0 { 1.0 } else { 0.4 });
        // A plain node stays warm for a while, so that a dough leaves its path behind it.
        let warmth = if kind == NodeKind::Normal { (1.0 - scene.motions.share(thing, 1.9)) * calm } else { 0.0 };
        let flash = if fresh > 0.3 && scene.flash > 0.0 { flash } else { PALE_GOLD.faded(0.8 * warmth) };
        canvas.add(Layer::Floor, Quad::sprite(sprite, at).scaled(Vec2::splat(1.0 + 0.4 * fresh)).flashed(flash));
        if warmth > 0.0 {
            canvas.glow(at, 17.0, EMBER.faded(0.45 * warmth));
        }
        if let NodeKind::Flavour(flavour) = kind {
            let icon = art.flavour(Some(flavour)).icon;
            put(canvas, Layer::Floor, icon, at);
            // Again on the dropper's rail, where no crowd of dough can hide it.
            let bob = if wanted == Some(flavour) { 2.0 * pulse(scene.seconds, 1.5) } else { 0.0 };
            put(canvas, Layer::Effects, icon, vec2(home.x, CHAMBER.corner.y - 12.0 - bob));
        }
        if glow > 0 {
            let times = format!("×{}", scene.look.words.numbers.fine(seen.content.oven.glow_gain));
            art.figures.write(canvas, Layer::Floor, home + vec2(0.0, 13.0), &times, GOLD);
        }
        if halo != Color::CLEAR {
            canvas.glow(at, 22.0, halo);
        }
    }
}

fn dough(scene: &Scene<'_>, canvas: &mut Canvas, dough: &Dough, crowd: usize) {
    let (art, at) = (scene.look.art, scene.layout.in_oven(dough.was.lerp(dough.at, scene.between_ticks)));
    let (sprite, thing) = (art.dough(dough), Thing::Dough(dough.id));
    let fresh = 1.0 - scene.motions.share(thing, 0.14);
    let squash = match scene.motions.place(thing) {
        Some(away) if fresh > 0.0 => {
            Vec2::ONE + vec2(1.0, -1.0) * (away.y.abs() - away.x.abs()).signum() * 0.32 * fresh
        }
        _ if dough.is_baked() => Vec2::ONE,
        _ => Vec2::ONE + vec2(-1.0, 1.0) * (dough.velocity.y.abs() / 70.0).min(0.16),
    };
    if crowd < MOST_DRAWN / 10 {
        let tint = if dough.golden {
            GOLD
        } else if dough.is_copy {
            MINT
        } else {
            CREAM
        };
        let streak = dough.velocity * scene.layout.scale * 0.02;
        for (behind, radius) in [(1.0, 5.0), (2.0, 4.0), (3.0, 2.5)] {
            let trail =
                Quad::figure(Figure::disc(radius), at - streak * behind, Paint::Solid, tint.faded(0.035 * radius));
            canvas.add(Layer::Floor, trail);
        }
    }
    let flash = Color::WHITE.faded(0.6 * fresh * scene.flash);
    canvas.add(Layer::Danger, Quad::sprite(sprite, at).scaled(squash).flashed(flash));
    if dough.golden {
        canvas.glow(at, 20.0, GOLD.faded(0.5));
    }
}

/// While there are few enough to follow, each dough carries its value, which jumps at every hit.
pub fn labels(scene: &Scene<'_>, ui: &Ui<'_>, clearing: &mut Clearing) -> Vec<Label> {
    let doughs = &scene.look.state.shop.oven.doughs;
    let label = |dough: &Dough| {
        let fresh = 1.0 - scene.motions.share(Thing::Dough(dough.id), 0.14);
        let text = scene.look.words.numbers.value(dough.value);
        // A long number that swelled would hide the nodes around it.
        let scale = if fresh > 0.4 && text.chars().count() <= 3 { 1.5 } else { 1.0 };
        let style = over_world(if dough.is_baked() { GOLD } else { CREAM.mix(Color::WHITE, fresh) });
        let style = style.bold().scaled(scale);
        let margin = ui.text_width(&text, style) / 2.0 + 2.0;
        let at = scene.layout.in_oven(dough.was.lerp(dough.at, scene.between_ticks)) - vec2(0.0, 15.0 + 3.0 * fresh);
        let label = Label { at: at.with_x(at.x.max(margin).min(OVEN.size.x - margin)), text, style };
        clearing.claim(label.place(ui)).then_some(label)
    };
    doughs.iter().filter(|dough| dough.hits > 0 && doughs.len() <= MOST_LABELLED).filter_map(label).collect()
}

fn dropper(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let (state, art) = (scene.look.state, scene.look.art);
    let (dropper, tray) = (&state.shop.dropper, &state.shop.tray);
    let mouth = vec2(scene.layout.in_oven(vec2(dropper.aim, 0.0)).x, CHAMBER.corner.y + 6.0);
    let is_stopped = dropper.shut || dropper.jammed || state.phase != Phase::Open;
    let fresh = 1.0 - scene.motions.share(Thing::Dropper, 0.2);
    if !is_stopped {
        let swell = dropper.charge as f32;
        let next = Quad::sprite(art.raw_dough(), mouth + vec2(0.0, 10.0 * swell * swell - 2.0));
        canvas.add(Layer::Danger, next.scaled(Vec2::splat(0.4 + 0.55 * swell)));
    }
    let sprite = ui.sprite("shop.dropper").frame(if is_stopped { 2 } else { (fresh > 0.0).into() });
    canvas.add(Layer::Danger, Quad::sprite(sprite, mouth).scaled(Vec2::ONE + vec2(0.14, -0.12) * fresh));
    let waiting = tray.morning.saturating_add(tray.extra);
    if waiting > 0 {
        let at = vec2(mouth.x + if mouth.x < CHAMBER.center().x { 26.0 } else { -26.0 }, 12.0);
        put(canvas, Layer::Danger, ui.sprite("ui.tray"), at);
        art.figures.write(canvas, Layer::Danger, at + vec2(0.0, 7.0), &format!("×{waiting}"), CREAM);
    }
}

/// The shapes that the rules test, for a designer.
pub fn hitboxes(scene: &Scene<'_>, canvas: &mut Canvas) {
    let (rules, oven, planet) = (&scene.look.seen.content.oven, &scene.look.state.shop.oven, scene.look.seen.planet());
    let mut circle = |at, radius: f32, color| {
        canvas.hitbox(Figure::disc(radius * scene.layout.scale.x), scene.layout.in_oven(at), Vec2::X, color);
    };
    oven.nodes.iter().for_each(|node| circle(node.at, rules.node_radius, MINT));
    oven.doughs.iter().for_each(|dough| circle(dough.at, rules.dough_radius, ROSE));
    for radius in planet.twist.well.into_iter().flat_map(|well| [well.radius, well.reach]) {
        circle(planet.board.middle, radius, VIOLET);
    }
}
