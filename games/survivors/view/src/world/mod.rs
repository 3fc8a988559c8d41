//! A run as a picture. The rules measure in units; everything here is in canvas pixels.

mod foes;
mod ground;
mod hazards;
mod hero;
mod hitboxes;
mod loot;
mod scenery;
mod sky;
mod weapons;

use madang_core::{Vec2, vec2};
use madang_stage::{Canvas, Figure, Layer, Paint, Quad};
use survivors_rules::content::STEP;
use survivors_rules::{Content, Run};

pub use ground::Ground;
pub use hazards::figure_of;
pub use hero::{in_reach, shelter_left};
pub use hitboxes::draw_hitboxes;
pub use sky::LOW_HEALTH;

use crate::art::Art;
use crate::palette::SHADOW;

pub const UNITS_PER_PIXEL: f32 = 1.5;
/// Shots and blades fly at chest height, this far above their place on the ground.
pub const CHEST: Vec2 = vec2(0.0, -4.0);

#[inline]
pub fn px<T: std::ops::Mul<f32, Output = T>>(units: T) -> T {
    units * (1.0 / UNITS_PER_PIXEL)
}

pub struct Picture<'a> {
    pub content: &'a Content,
    pub run: &'a Run,
    pub art: &'a Art,
    pub canvas: &'a mut Canvas,
    /// How far things are from their last step to this one.
    pub blend: f32,
    /// Of friendly effects, by the player's option.
    pub opacity: f32,
    /// Of flashes, by the player's setting.
    pub flash: f32,
}

impl Picture<'_> {
    pub fn draw(&mut self, ground: &mut Ground) {
        let crowding = hero::crowding(self.run);
        self.light_the_night();
        ground.draw(self);
        self.scenery();
        self.loot();
        self.weapons();
        self.enemies();
        self.bosses();
        self.ally();
        self.atmosphere();
        self.clearing(crowding);
        self.hazards();
        self.hero(crowding);
        self.enemy_shots();
    }

    /// The run's clock, which slows and stops with the world.
    fn seconds(&self) -> f32 {
        (self.run.clock as f32 + self.blend) * STEP
    }

    #[inline]
    fn between(&self, previous: Vec2, position: Vec2) -> Vec2 {
        px(previous.lerp(position, self.blend))
    }

    fn player(&self) -> Vec2 {
        self.between(self.run.player.previous, self.run.player.position)
    }

    #[inline]
    fn shadow(&mut self, feet: Vec2, radius: f32) {
        self.canvas
            .add(Layer::Floor, Quad::figure(Figure::disc(radius), feet, Paint::Solid, SHADOW).scaled(vec2(1.0, 0.4)));
    }
}

/// Eases a thing in over its first steps and out over its last.
fn presence(age: u32, life: u32) -> f32 {
    (age as f32 / 6.0).min(life.saturating_sub(age) as f32 / 15.0).min(1.0)
}

/// The `index`th of `count` points spread evenly over a disc of radius 1, turned by `seed`.
fn scattered(index: u32, count: u32, seed: u32) -> Vec2 {
    const GOLDEN_ANGLE: f32 = 2.399_963;
    Vec2::from_angle(index as f32 * GOLDEN_ANGLE + (seed % 64) as f32) * ((index as f32 + 0.5) / count as f32).sqrt()
}
