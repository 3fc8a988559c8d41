//! The shapes that the rules test, for a designer.

use madang_core::Vec2;
use madang_stage::{Canvas, Color, Figure, Layer, Paint};
use survivors_rules::{Content, Run};

use super::{figure_of, px};
use crate::palette::{DANGER, GOLD};

pub fn draw_hitboxes(content: &Content, run: &Run, canvas: &mut Canvas) {
    let mut circle = |at: Vec2, radius: f32, color| {
        if canvas.shows(px(at), px(radius)) {
            canvas.hitbox(Figure::disc(px(radius)), px(at), Vec2::X, color);
        }
    };
    let bodies = run.enemies.iter().map(|enemy| &enemy.body).chain(run.bosses.iter().map(|boss| &boss.body));
    bodies.for_each(|body| circle(body.position, body.radius, DANGER));
    run.enemy_shots.iter().for_each(|shot| circle(shot.position, shot.radius, DANGER));
    run.shots.iter().for_each(|shot| circle(shot.position, shot.radius, GOLD));
    run.fields.iter().for_each(|field| circle(field.position, field.radius, GOLD));
    run.orbiters.iter().for_each(|flame| circle(flame.position, flame.radius, GOLD));
    circle(run.player.position, content.player.radius, Color::WHITE);
    for hazard in run.hazards.iter().filter(|hazard| hazard.is_shown(run.clock)) {
        canvas.add(Layer::Top, figure_of(hazard.shape, Paint::Solid, DANGER.faded(0.15)).rimmed(DANGER, 1.0));
    }
}
