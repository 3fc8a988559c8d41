//! The one way by which light reaches the canvas, so that no scene can pass its caps.

use eden_rules::content::Effects;
use madang_core::{Vec2, vec2};
use madang_stage::{Atlas, Canvas, Color, Dice, Figure, Layer, Paint, Quad, Sprite};

use super::colors::SHADE;

/// Rings lie on the ground, which we see from a little to the south.
pub const FLATTENED: Vec2 = vec2(1.0, 0.7);

/// What the last frame held.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub embers: u32,
    pub particles: u32,
    /// Pillars, blooms and backlights.
    pub peak_lights: u32,
    /// The opacity of the soft white flash.
    pub flash: f32,
}

/// The sprites that light is made of. Most are white, to be tinted.
pub struct Shapes {
    pub pixel: Sprite,
    pub mist: Sprite,
    pub fog: Sprite,
    pub column: Sprite,
    pub fade: Sprite,
    pub sparkle: Sprite,
    pub petal: Sprite,
    pub ripple: Sprite,
    pub butterfly: Sprite,
    pub note: Sprite,
    pub wisp: Sprite,
    pub flame: Sprite,
    pub blaze: Sprite,
    pub streak: Sprite,
    pub ribbon: Sprite,
    pub steam: Sprite,
    pub chevron: Sprite,
    pub lantern: Sprite,
    pub heart: Sprite,
    pub ridge: Sprite,
    pub treeline: Sprite,
    pub skyline: Sprite,
    pub flower: Sprite,
}

impl Shapes {
    pub fn new(atlas: &Atlas) -> Self {
        let get = |name: &str| atlas.get(&format!("fx.{name}"));
        Self {
            pixel: get("pixel"),
            mist: get("mist"),
            fog: get("fog"),
            column: get("column"),
            fade: get("fade"),
            sparkle: get("sparkle"),
            petal: get("petal"),
            ripple: get("ripple"),
            butterfly: get("butterfly"),
            note: get("note"),
            wisp: get("wisp"),
            flame: get("flame"),
            blaze: get("blaze"),
            streak: get("streak"),
            ribbon: get("ribbon"),
            steam: get("steam"),
            chevron: get("chevron"),
            lantern: get("lantern"),
            heart: get("heart"),
            ridge: get("ridge"),
            treeline: get("treeline"),
            skyline: get("skyline"),
            flower: atlas.get("ground.flower"),
        }
    }
}

/// A glow or a ring that waits to learn whether it is among the strongest.
struct Shine {
    at: Vec2,
    radii: Vec2,
    width: f32,
    color: Color,
}

impl Shine {
    fn weight(&self) -> f32 {
        self.radii.max_element() * f32::from(self.color.0[3])
    }
}

pub struct Brush<'a> {
    pub canvas: &'a mut Canvas,
    pub shapes: &'a Shapes,
    pub numbers: &'a Effects,
    /// A clock for all that sways, drifts and breathes.
    pub seconds: f32,
    /// Pillars, blooms and backlights are drawn only while this holds.
    pub peak: bool,
    pub gentle: bool,
    /// With no sound, rings are denser and the wind leans harder.
    pub muted: bool,
    pub companions: u32,
    /// Centres and radii within which no particle is drawn.
    pub clearings: Vec<(Vec2, f32)>,
    pub(super) tally: Tally,
    glows: Vec<Shine>,
    rings: Vec<Shine>,
}

/// A number from 0 to 1 that belongs to this pair for good.
pub fn chance(index: u32, salt: u32) -> f32 {
    (Dice::of_cell(index as i32, 7, salt) >> 8) as f32 / (1 << 24) as f32
}

impl<'a> Brush<'a> {
    pub fn new(canvas: &'a mut Canvas, shapes: &'a Shapes, numbers: &'a Effects, seconds: f32) -> Self {
        let (peak, gentle, muted, companions, clearings, tally, glows, rings) = Default::default();
        Self { canvas, shapes, numbers, seconds, peak, gentle, muted, companions, clearings, tally, glows, rings }
    }

    /// Hands the strongest glows and rings to the canvas.
    pub fn finish(mut self) -> Tally {
        let most_rings = if self.gentle { self.numbers.most_rings.div_ceil(2) } else { self.numbers.most_rings };
        for (shines, most) in [(&mut self.glows, self.numbers.most_glows), (&mut self.rings, most_rings)] {
            shines.sort_by(|a, b| b.weight().total_cmp(&a.weight()));
            shines.truncate(most as usize);
        }
        self.canvas.ring_overlap = self.numbers.ring_overlap;
        self.glows.iter().for_each(|glow| self.canvas.long_glow(glow.at, glow.radii, Vec2::X, glow.color));
        self.rings.iter().for_each(|ring| self.canvas.ring(ring.at, ring.radii, ring.width, ring.color));
        self.tally
    }

    pub fn glow(&mut self, at: Vec2, radius: f32, color: Color) {
        self.long_glow(at, Vec2::splat(radius), color);
    }

    pub fn long_glow(&mut self, at: Vec2, radii: Vec2, color: Color) {
        if color.0[3] > 0 && self.canvas.shows(at, radii.max_element()) {
            self.glows.push(Shine { at, radii, width: 0.0, color });
        }
    }

    /// The only light that adds to its like.
    pub fn ring(&mut self, at: Vec2, radii: Vec2, width: f32, color: Color) {
        if color.0[3] > 0 && self.canvas.shows(at, radii.x) {
            self.rings.push(Shine { at, radii, width, color: color.faded(if self.gentle { 0.5 } else { 1.0 }) });
        }
    }

    /// Brings back the colours of what stands near. It is no glow: nothing gets brighter than its art.
    pub fn light(&mut self, at: Vec2, radius: f32, color: Color) {
        self.canvas.light(at, radius, color);
    }

    fn admits_particle(&mut self, at: Vec2) -> bool {
        let admitted = self.tally.particles < self.numbers.most_particles
            && self.canvas.shows(at, 8.0)
            && self.clearings.iter().all(|&(center, radius)| center.distance_squared(at) > radius * radius);
        self.tally.particles += u32::from(admitted);
        admitted
    }

    pub fn speck(&mut self, at: Vec2, size: f32, color: Color) {
        if self.admits_particle(at) {
            self.canvas.add(Layer::Effects, Quad::rectangle(at, Vec2::splat(size), color));
        }
    }

    pub fn particle(&mut self, sprite: Sprite, at: Vec2, color: Color) {
        if self.admits_particle(at) {
            self.shine(Layer::Effects, sprite, at, color);
        }
    }

    /// A twinkle, `share` of the way through its life.
    pub fn sparkle(&mut self, at: Vec2, share: f32, color: Color) {
        self.particle(self.shapes.sparkle.through(share), at, color);
    }

    /// A sprite that darkness does not dim.
    pub fn shine(&mut self, layer: Layer, sprite: Sprite, at: Vec2, color: Color) {
        self.canvas.add(layer, Quad::sprite(sprite, at).tinted(color).unlit());
    }

    /// A sprite on its feet, with a shadow.
    pub fn stand(&mut self, sprite: Sprite, feet: Vec2) {
        if self.canvas.shows(feet, sprite.size.max_element()) {
            self.shadow(feet, sprite.size.x * 0.42, 1.0);
            self.canvas.add(Layer::Actors, Quad::sprite(sprite, feet));
        }
    }

    pub fn shadow(&mut self, feet: Vec2, radius: f32, strength: f32) {
        let disc =
            Quad::figure(Figure::disc(radius), feet + vec2(1.0, -1.0), Paint::Solid, SHADE.faded(0.3 * strength));
        self.canvas.add(Layer::Floor, disc.scaled(vec2(1.0, 0.4)));
    }

    /// A thin circle on the ground, which adds to nothing.
    pub fn circle(&mut self, layer: Layer, at: Vec2, radii: Vec2, width: f32, color: Color) {
        if radii.x >= 1.0 && self.canvas.shows(at, radii.x) {
            let ring = Quad::figure(Figure::ring(radii.x, width), at, Paint::Solid, color);
            self.canvas.add(layer, ring.scaled(radii / radii.x));
        }
    }

    /// A soft shaft of light from `foot` to `tip`.
    pub fn shaft(&mut self, layer: Layer, foot: Vec2, tip: Vec2, width: f32, color: Color) {
        let column = self.shapes.column;
        let quad = Quad::sprite(column, foot).tinted(color).unlit();
        self.canvas.add(layer, quad.scaled(vec2(width, foot.distance(tip)) / column.size).facing((tip - foot).perp()));
    }

    /// A band across the picture, full of `color` at the row `from` and clear at `to`.
    pub fn band(&mut self, layer: Layer, from: f32, to: f32, color: Color) {
        let (fade, left) = (self.shapes.fade, self.canvas.corner().x - 2.0);
        let size = vec2(self.canvas.size().x + 4.0, (to - from) / fade.size.y);
        self.canvas.add(layer, Quad::sprite(fade, vec2(left, from)).scaled(size).tinted(color).unlit());
    }

    /// Beads that drift from one point to another.
    pub fn dotted(&mut self, layer: Layer, from: Vec2, to: Vec2, color: Color) {
        let length = from.distance(to);
        let mut along = (self.seconds * 14.0) % 8.0;
        while along < length {
            self.canvas.add(layer, Quad::rectangle(from.lerp(to, along / length) - 1.0, Vec2::splat(2.0), color));
            along += 8.0;
        }
    }
}
