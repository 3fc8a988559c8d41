//! What is about to happen: marked tiles, allies' intents, and where the player points.

use caravan_rules::Content;
use caravan_rules::content::SpellId;
use caravan_rules::grid::Pos;
use caravan_rules::run::{Intent, Order};
use madang_core::{Vec2, vec2};
use madang_stage::motion::pulse;
use madang_stage::{Atlas, Canvas, Color, Figure, Layer, Paint, Quad};

use super::{TILE, chest, middle};
use crate::Now;
use crate::effects::Effects;
use crate::palette::{CREAM, GOLD, INK, RED, TEAL};

/// What the cursor, the mouse or the stick has picked out.
#[derive(Default)]
pub struct Pointing {
    pub cursor: Option<Pos>,
    pub path: Vec<Pos>,
    pub area: Vec<Pos>,
    pub refused: bool,
}

pub fn intent_icon(content: &Content, intent: Intent) -> String {
    match intent {
        Intent::Cast(spell, _) => return spell_icon(content, spell),
        Intent::Wait => "icon.wait",
        Intent::Stumped => "icon.unseen",
        Intent::Follow | Intent::Go(_) | Intent::Approach(_) => "icon.step",
        Intent::Evade(_) | Intent::Retreat(_) => "icon.fall_back",
        Intent::Melee(_) => "icon.attack",
        Intent::Shoot(_) => "icon.shoot",
    }
    .to_owned()
}

/// Monsters' own abilities share one picture.
pub fn spell_icon(content: &Content, spell: SpellId) -> String {
    let id = &content[spell].id;
    if content.spells.iter().any(|each| each.id == *id) { format!("spell.{id}") } else { "icon.attack".to_owned() }
}

fn square(place: Pos, paint: Paint, color: Color) -> Quad {
    Quad::figure(Figure::Bar { size: Vec2::splat(TILE) }, middle(place), paint, color)
}

pub fn draw(canvas: &mut Canvas, atlas: &Atlas, now: Now<'_>, effects: &Effects, pointing: &Pointing, seconds: f32) {
    for place in now.sight.marks().iter() {
        let color = RED.faded(0.7 + 0.3 * pulse(seconds, 1.2));
        canvas.add(Layer::Floor, square(place, Paint::Hatched(1.0), color).rimmed(color, 1.0));
        // A body hides the floor, and that is the very tile that matters.
        if now.sight.actor_at(place).is_some() {
            canvas.add(Layer::Danger, square(place, Paint::Hatched(1.0), color.faded(0.45)).rimmed(color, 1.0));
        }
    }
    for ally in now.sight.actors().filter(|actor| actor.is_hired() && now.run.ending.is_none()) {
        if let Order::Hold(place) = ally.order() {
            canvas.add(Layer::Floor, Quad::sprite(atlas.get("icon.hold"), middle(place) - vec2(6.0, 2.0)).unlit());
        }
        let Some(intent) = ally.intent().filter(|intent| !matches!(intent, Intent::Follow | Intent::Wait)) else {
            continue;
        };
        let from = effects.puppet(ally).at;
        let goal = match intent {
            Intent::Go(place) | Intent::Evade(place) | Intent::Retreat(place) => Some(place),
            _ => intent.target().and_then(|id| now.sight.actor(id)).map(|target| target.pos),
        };
        let area = now.sight.intent_area(ally);
        for place in area.into_iter().chain(goal.filter(|_| intent.target().is_some())) {
            canvas.add(Layer::Floor, square(place, Paint::Solid, TEAL.faded(0.12)).rimmed(TEAL.faded(0.4), 1.0));
        }
        if let Some(goal) = goal.filter(|&goal| goal != ally.pos) {
            dotted(canvas, from, chest(goal), seconds);
        }
        let icon = atlas.get(&intent_icon(now.content, intent));
        canvas.add(Layer::Danger, Quad::sprite(icon, from + vec2(7.0, -12.0)).unlit());
    }
    let color = if pointing.refused { RED } else { GOLD };
    for &place in &pointing.area {
        canvas.add(Layer::Floor, square(place, Paint::Solid, color.faded(0.25)).rimmed(color.faded(0.6), 1.0));
    }
    for &place in pointing.path.iter().filter(|&&place| Some(place) != pointing.cursor) {
        canvas.add(Layer::Floor, Quad::rectangle(middle(place) - 1.0, Vec2::splat(2.0), CREAM.faded(0.6)));
    }
    if let Some(place) = pointing.cursor {
        canvas.add(Layer::Top, Quad::sprite(atlas.get("fx.cursor").looped(seconds), middle(place)).tinted(color));
    }
}

/// Dots that march towards the goal.
fn dotted(canvas: &mut Canvas, from: Vec2, to: Vec2, seconds: f32) {
    const GAP: f32 = 5.0;
    let (length, start) = (from.distance(to), 7.0 + (seconds * 14.0) % GAP);
    for along in (0..).map(|dot| start + dot as f32 * GAP).take_while(|&along| along < length - 5.0) {
        let at = from.lerp(to, along / length) - 1.0;
        canvas.add(Layer::Floor, Quad::rectangle(at + vec2(0.0, 1.0), Vec2::splat(2.0), INK.faded(0.6)));
        canvas.add(Layer::Floor, Quad::rectangle(at, Vec2::splat(2.0), TEAL));
    }
}
