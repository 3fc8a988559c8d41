//! What every event is dressed in: popups, glow, rings, particles and things in flight.

mod clearing;
mod popups;

use madang_core::{Vec2, vec2};
use madang_stage::motion::{arch, ease_out};
use madang_stage::{Canvas, Color, Dice, Figure, Layer, Paint, Particle, Particles, Quad, Sprite};

pub use clearing::{Clearing, Label};
pub use popups::{Popups, Says, Size};

const MOST_HALOS: usize = 120;
const MOST_FLIGHTS: usize = 90;
const SHAKE_SECONDS: f32 = 0.25;

/// A glow that fades, with a ring that spreads from it.
#[derive(Clone, Copy)]
struct Halo {
    at: Vec2,
    radius: f32,
    color: Color,
    age: f32,
}

impl Halo {
    fn share(&self) -> f32 {
        self.age / (0.2 + self.radius / 150.0)
    }
}

#[derive(Clone, Copy)]
pub struct Flight {
    pub sprite: Sprite,
    pub from: Vec2,
    pub to: Vec2,
    /// From the straight path, halfway along.
    pub bend: Vec2,
    pub seconds: f32,
    /// Below zero while it waits to set off.
    pub age: f32,
}

/// How much is on show: what a test counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub popups: usize,
    pub glows: usize,
    pub particles: bool,
}

#[derive(Default)]
pub struct Effects {
    pub popups: Popups,
    pub particles: Particles,
    pub dice: Dice,
    halos: Vec<Halo>,
    flights: Vec<Flight>,
    shake: f32,
    shake_left: f32,
}

impl Effects {
    pub fn halo(&mut self, at: Vec2, radius: f32, color: Color) {
        if self.halos.len() < MOST_HALOS || radius > 24.0 {
            self.halos.push(Halo { at, radius, color, age: 0.0 });
        }
    }

    /// Specks that fly apart and fall. They thin out as the picture fills.
    pub fn burst(&mut self, at: Vec2, count: u32, speed: f32, colors: &[Color]) {
        let count = (count as f32 * (1.0 - self.particles.fullness())).ceil() as usize;
        for &color in colors.iter().cycle().take(count) {
            let velocity = self.dice.around(speed * 0.4, speed) - vec2(0.0, speed * 0.25);
            let (seconds, size) =
                (self.dice.between(0.25, 0.4) + speed / 600.0, self.dice.between(1.6, 2.4 + speed / 120.0));
            let speck = Particle::speck(at, velocity, color);
            self.particles.add(Particle { gravity: 260.0, drag: 0.05, seconds, size, layer: Layer::Danger, ..speck });
        }
    }

    /// Sprites that play once, scattered about a place.
    pub fn scatter(&mut self, sprite: Sprite, at: Vec2, count: u32, reach: f32, color: Color) {
        for _ in 0..count {
            let way = self.dice.around(0.5, 1.0) * reach;
            let flipbook = Particle::flipbook(sprite, at + way * 0.6, self.dice.between(0.3, 0.55));
            self.particles.add(Particle { velocity: way * 3.5, color, layer: Layer::Danger, ..flipbook });
        }
    }

    pub fn fly(&mut self, flight: Flight) {
        if self.flights.len() < MOST_FLIGHTS {
            self.flights.push(flight);
        }
    }

    /// A string of coins, one after another.
    pub fn coins(&mut self, sprite: Sprite, from: Vec2, to: Vec2, count: u32) {
        for index in 0..count {
            let bend = self.dice.around(10.0, 46.0);
            self.fly(Flight { sprite, from, to, bend, seconds: 0.5, age: index as f32 * -0.025 });
        }
    }

    pub fn shake(&mut self, pixels: f32) {
        if pixels >= self.shake * self.shake_left / SHAKE_SECONDS {
            (self.shake, self.shake_left) = (pixels, SHAKE_SECONDS);
        }
    }

    /// How far the picture is knocked aside. `setting` runs from 0 to 1.
    pub fn jolt(&self, setting: f32) -> Vec2 {
        let phase = self.shake_left * 60.0;
        vec2((phase * 2.2).sin(), (phase * 1.6).cos()) * self.shake * setting * self.shake_left / SHAKE_SECONDS
    }

    pub fn census(&self) -> Census {
        Census { popups: self.popups.count(), glows: self.halos.len(), particles: self.particles.fullness() > 0.0 }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.popups.advance(seconds);
        self.particles.advance(seconds);
        self.shake_left = (self.shake_left - seconds).max(0.0);
        self.halos.retain_mut(|halo| {
            halo.age += seconds;
            halo.share() < 1.0
        });
        self.flights.retain_mut(|flight| {
            flight.age += seconds;
            flight.age < flight.seconds
        });
    }

    /// `flash` is the player's setting, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, flash: f32) {
        for halo in &self.halos {
            let left = 1.0 - halo.share();
            canvas.glow(halo.at, halo.radius * 1.4, halo.color.faded(left * (0.15 + 0.5 * flash)));
            let ring =
                Figure::ring(halo.radius * (0.3 + 0.6 * ease_out(halo.share())), 1.0 + halo.radius / 16.0 * left);
            canvas.add(Layer::Effects, Quad::figure(ring, halo.at, Paint::Solid, halo.color.faded(left)));
        }
        self.particles.draw(canvas, 1.0);
        for flight in self.flights.iter().filter(|flight| flight.age >= 0.0) {
            let share = flight.age / flight.seconds;
            let at = flight.from.lerp(flight.to, share * share) + flight.bend * arch(share);
            canvas.add(Layer::Top, Quad::sprite(flight.sprite, at));
        }
    }
}
