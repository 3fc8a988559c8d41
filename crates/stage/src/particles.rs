use std::f32::consts::TAU;

use madang_core::Vec2;

use crate::motion::closing;
use crate::{Canvas, Color, Layer, Quad, Sprite};

const MOST_PARTICLES: usize = 1200;

/// Cosmetic randomness. It is not the rules' type, so that mixing them up does not compile.
#[derive(Debug)]
pub struct Dice(madang_core::Rng);

impl Default for Dice {
    fn default() -> Self {
        Self(madang_core::Rng::stream(0, "cosmetic"))
    }
}

impl Dice {
    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        self.0.between(low, high)
    }

    pub fn chance(&mut self, probability: f32) -> bool {
        self.0.chance(probability)
    }

    /// A vector in any direction, between these lengths.
    pub fn around(&mut self, shortest: f32, longest: f32) -> Vec2 {
        Vec2::from_angle(self.between(0.0, TAU)) * self.between(shortest, longest)
    }

    /// A number that belongs to a place for good: for scenery that is never stored.
    pub fn of_cell(x: i32, y: i32, salt: u32) -> u32 {
        let mut mixed = (x as u32).wrapping_mul(0x9e37_79b1)
            ^ (y as u32).wrapping_mul(0x85eb_ca77)
            ^ salt.wrapping_mul(0xc2b2_ae3d);
        for shift in [15, 13] {
            mixed = (mixed ^ mixed >> shift).wrapping_mul(0x2c1b_3c6d);
        }
        mixed ^ mixed >> 16
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Particle {
    pub at: Vec2,
    /// Pixels a second.
    pub velocity: Vec2,
    /// Pixels a second squared, downward.
    pub gravity: f32,
    /// The share of its speed lost each tick.
    pub drag: f32,
    pub seconds: f32,
    pub color: Color,
    /// Played once over its life. Without one, the particle is a square that shrinks from `size` pixels.
    pub sprite: Option<Sprite>,
    /// With a sprite, its scale.
    pub size: f32,
    pub mirrored: bool,
    pub layer: Layer,
}

impl Particle {
    pub fn speck(at: Vec2, velocity: Vec2, color: Color) -> Self {
        let layer = Layer::Effects;
        Self {
            at,
            velocity,
            gravity: 0.0,
            drag: 0.08,
            seconds: 0.35,
            color,
            sprite: None,
            size: 2.0,
            mirrored: false,
            layer,
        }
    }

    pub fn flipbook(sprite: Sprite, at: Vec2, seconds: f32) -> Self {
        Self { sprite: Some(sprite), seconds, size: 1.0, ..Self::speck(at, Vec2::ZERO, Color::WHITE) }
    }
}

#[derive(Debug, Default)]
pub struct Particles {
    /// Each with its age.
    live: Vec<(Particle, f32)>,
}

impl Particles {
    /// Past the cap a particle is dropped: by then nobody can tell.
    pub fn add(&mut self, particle: Particle) {
        if self.live.len() < MOST_PARTICLES {
            self.live.push((particle, 0.0));
        }
    }

    /// From 0 to 1, for thinning out the least important.
    pub fn fullness(&self) -> f32 {
        self.live.len() as f32 / MOST_PARTICLES as f32
    }

    pub fn advance(&mut self, seconds: f32) {
        self.live.retain_mut(|(particle, age)| {
            if particle.velocity != Vec2::ZERO || particle.gravity != 0.0 {
                particle.velocity *= 1.0 - closing(particle.drag, seconds);
                particle.velocity.y += particle.gravity * seconds;
                particle.at += particle.velocity * seconds;
            }
            *age += seconds;
            *age < particle.seconds
        });
    }

    pub fn draw(&self, canvas: &mut Canvas, opacity: f32) {
        for (particle, age) in &self.live {
            let share = age / particle.seconds;
            let quad = match particle.sprite {
                Some(sprite) => Quad::sprite(sprite.through(share), particle.at)
                    .scaled(Vec2::splat(particle.size))
                    .mirrored(particle.mirrored)
                    .tinted(particle.color),
                None => {
                    Quad::rectangle(particle.at, Vec2::splat((particle.size * (1.0 - share)).ceil()), particle.color)
                }
            };
            canvas.add(particle.layer, quad.faded(opacity * ((1.0 - share) * 4.0).min(1.0)));
        }
    }
}
