//! The room, the planet in its window, and the robots.

use bagel_rules::content::Stat;
use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, pulse};
use madang_stage::ui::Ui;
use madang_stage::{Canvas, Dice, Layer, Quad};

use super::layout::{CHAMBER, OVEN, WINDOW};
use super::motions::Thing;
use super::{Scene, put};
use crate::palette::ICE;

const TWINKLES: i32 = 7;
const ROBOTS: [Stat; 4] = [Stat::Merger, Stat::Kneader, Stat::Aimer, Stat::Fan];

pub fn draw(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let (art, seconds) = (scene.look.art, scene.seconds);
    let planet = art.planet(scene.look.state.profile.planet);
    put(canvas, Layer::Ground, planet.sky, WINDOW.corner);
    for index in 0..TWINKLES {
        let [x, y, phase] = [0, 1, 2].map(|salt| (Dice::of_cell(index, 7, salt) % 1000) as f32 / 1000.0);
        let share = (seconds * 0.25 + phase).fract() * 6.0;
        if share < 1.0 {
            put(canvas, Layer::Ground, art.glint.through(share), WINDOW.corner + WINDOW.size * vec2(x, y));
        }
    }
    // It rises as the rack grows, so that some of it always shows.
    let height = ((WINDOW.corner.y + scene.layout.rack.corner.y) / 2.0).clamp(124.0, WINDOW.center().y);
    put(canvas, Layer::Ground, planet.large, vec2(WINDOW.center().x, height + 3.0 * (seconds * 0.4).sin()));
    put(canvas, Layer::Ground, ui.sprite("shop.room"), vec2(OVEN.size.x, 0.0));
    robots(scene, canvas, ui);
}

fn robots(scene: &Scene<'_>, canvas: &mut Canvas, ui: &Ui<'_>) {
    let (state, seconds) = (scene.look.state, scene.seconds);
    let robots = &state.shop.robots;
    // They leave their perch as a run begins, and are back as it ends.
    let away = (robots.running.min(robots.span.saturating_sub(robots.running)) as f32 / 18.0).min(1.0);
    for (index, robot) in ROBOTS.into_iter().enumerate().filter(|&(_, robot)| state.build.has(robot)) {
        let perch = vec2(WINDOW.end().x - 18.0 - 27.0 * index as f32, 79.0);
        let work = match robot {
            Stat::Merger => {
                let over_rack = vec2(scene.layout.rack.center().x, scene.layout.rack.corner.y - 16.0);
                let reach = arch(0.35 + 0.65 * scene.motions.share(Thing::Merger, 0.6));
                over_rack.lerp(scene.motions.place(Thing::Merger).map_or(over_rack, |at| at - vec2(0.0, 20.0)), reach)
            }
            Stat::Kneader => WINDOW.corner + vec2(22.0, 24.0),
            Stat::Aimer => {
                let x = scene.layout.in_oven(vec2(state.shop.dropper.aim, 0.0)).x;
                vec2(x + if x < CHAMBER.center().x { 50.0 } else { -50.0 }, 34.0)
            }
            _ => scene.layout.rack.corner + vec2(scene.layout.rack.size.x * pulse(seconds, 0.2), -14.0),
        };
        let bob = Vec2::Y * (seconds * if away > 0.0 { 7.0 } else { 1.5 } + index as f32).sin() * 1.5;
        let (at, sprite) = (perch.lerp(work, away) + bob, ui.sprite(&format!("robot.{}", robot.name())));
        let frame = if robots.recharging > 0 { 0 } else { 1 + (away * seconds * 8.0) as u32 % 2 };
        canvas.add(if away > 0.0 { Layer::Danger } else { Layer::Floor }, Quad::sprite(sprite.frame(frame), at));
        canvas.glow(at, 24.0 * away, ICE.faded(0.25));
    }
}
