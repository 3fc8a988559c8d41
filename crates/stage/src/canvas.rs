//! The list of quads that makes one picture of a game's world. Units are canvas pixels, y downward.

use std::f32::consts::{PI, TAU};

use bytemuck::{Pod, Zeroable};
use madang_core::{Vec2, vec2};

use crate::{Color, Sprite};

/// The canvas at a zoom of 1.
pub const CANVAS: Vec2 = vec2(640.0, 360.0);
pub(crate) const WIDEST_ZOOM: f32 = 1.25;

/// Drawn in this order; within a layer, in the order added.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Ground,
    /// Shadows, pools and marks on the ground.
    Floor,
    /// Sorted by the y of their feet.
    Actors,
    /// Friendly effects. Glow is laid over everything up to here.
    Effects,
    /// Warnings.
    Danger,
    /// The player, and what is about to hit them.
    Top,
}

/// How a figure is filled. The numbers are those of the shader.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Paint {
    Solid,
    /// Stripes, filled in from the middle (or along a bar) up to this share.
    Hatched(f32),
    /// Strongest in the middle.
    Soft,
    /// Strongest at the outer edge, in dithered steps.
    Edged,
    /// A blade's trail: thick and bright at the clockwise end of an arc.
    Swept,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// A disc, ring or sector: radii, and the angle to each side of its direction.
    Round { inner: f32, outer: f32, half_arc: f32 },
    /// Centred, with its length along its direction.
    Bar { size: Vec2 },
}

impl Figure {
    pub fn disc(radius: f32) -> Self {
        Self::ring(radius, radius)
    }

    pub fn ring(radius: f32, width: f32) -> Self {
        Self::Round { inner: (radius - width).max(0.0), outer: radius, half_arc: PI }
    }
}

// The bits of `Quad::mode`, shared with world.wgsl.
const ROUND: u32 = 1;
const BAR: u32 = 2;
const GLOW_MAP: u32 = 3;
const PAINT_SHIFT: u32 = 2;
const LIT: u32 = 1 << 5;
const PARTED: u32 = 1 << 6;
const REVEALED: u32 = 1 << 7;
const AIM_SHIFT: u32 = 16;
const AIM_STEPS: f32 = 65536.0;

/// One instance of the world's pass.
#[repr(C)]
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
pub struct Quad {
    at: [f32; 2],
    /// Left, top, right and bottom about `at`, before scaling and turning.
    bounds: [f32; 4],
    /// Cosine and sine of the turn, then the scale.
    transform: [f32; 4],
    /// A sprite's texel; a figure's inner radius, half arc and progress. Last, the rim's width.
    data: [f32; 4],
    color: [u8; 4],
    /// A sprite's flash; a figure's rim.
    accent: [u8; 4],
    mode: u32,
}

impl Quad {
    fn new(at: Vec2, low: Vec2, high: Vec2, data: [f32; 4], color: Color, mode: u32) -> Self {
        let bounds = [low.x, low.y, high.x, high.y];
        let at = (at + 0.5).floor().into();
        Self { at, bounds, transform: [1.0, 0.0, 1.0, 1.0], data, color: color.0, accent: [0; 4], mode }
    }

    /// A sprite with its origin at `at`, dimmed by darkness.
    #[inline]
    pub fn sprite(sprite: Sprite, at: Vec2) -> Self {
        let texel = sprite.texel();
        Self::new(at, -sprite.origin, sprite.size - sprite.origin, [texel.x, texel.y, 0.0, 0.0], Color::WHITE, LIT)
    }

    /// A figure that darkness does not dim.
    pub fn figure(figure: Figure, at: Vec2, paint: Paint, color: Color) -> Self {
        let (code, progress) = match paint {
            Paint::Solid => (0, 0.0),
            Paint::Hatched(progress) => (1, progress),
            Paint::Soft => (2, 0.0),
            Paint::Edged => (3, 0.0),
            Paint::Swept => (4, 0.0),
        };
        let (half, inner, half_arc, kind) = match figure {
            Figure::Round { inner, outer, half_arc } => (Vec2::splat(outer), inner, half_arc, ROUND),
            Figure::Bar { size } => (size / 2.0, 0.0, 0.0, BAR),
        };
        Self::new(at, -half, half, [inner, half_arc, progress, 0.0], color, kind | code << PAINT_SHIFT)
    }

    /// An upright rectangle of whole pixels.
    pub fn rectangle(corner: Vec2, size: Vec2, color: Color) -> Self {
        Self::new(corner, Vec2::ZERO, size.round(), [0.0; 4], color, BAR)
    }

    pub fn line(from: Vec2, to: Vec2, width: f32, color: Color) -> Self {
        let bar = Figure::Bar { size: vec2(from.distance(to), width) };
        Self::figure(bar, from.midpoint(to), Paint::Solid, color).facing(to - from)
    }

    /// Turns its right side towards `direction`.
    pub fn facing(mut self, direction: Vec2) -> Self {
        [self.transform[0], self.transform[1]] = direction.normalize_or(Vec2::X).into();
        self
    }

    pub fn turned(self, angle: f32) -> Self {
        self.facing(Vec2::from_angle(angle))
    }

    /// Points an arc without turning its quad, so that it can be flattened afterwards.
    pub fn aimed(mut self, angle: f32) -> Self {
        let steps = (angle.rem_euclid(TAU) / TAU * AIM_STEPS) as u32;
        self.mode |= steps << AIM_SHIFT;
        self
    }

    #[inline]
    pub fn scaled(mut self, scale: Vec2) -> Self {
        self.transform[2] *= scale.x;
        self.transform[3] *= scale.y;
        self
    }

    #[inline]
    pub fn mirrored(self, mirrored: bool) -> Self {
        self.scaled(vec2(if mirrored { -1.0 } else { 1.0 }, 1.0))
    }

    #[inline]
    pub fn tinted(self, color: Color) -> Self {
        Self { color: color.0, ..self }
    }

    pub fn faded(self, share: f32) -> Self {
        self.tinted(Color(self.color).faded(share))
    }

    /// Covers a sprite's colours with this one, as far as it is opaque.
    #[inline]
    pub fn flashed(self, color: Color) -> Self {
        Self { accent: color.0, ..self }
    }

    /// Outlines a figure, inside its edge.
    pub fn rimmed(mut self, color: Color, width: f32) -> Self {
        self.data[3] = width;
        Self { accent: color.0, ..self }
    }

    #[inline]
    pub fn unlit(self) -> Self {
        Self { mode: self.mode & !LIT, ..self }
    }

    /// Fades out where a light reaches, as fog does. It needs an ambient light that is not opaque.
    pub fn parted_by_light(self) -> Self {
        Self { mode: self.mode | PARTED, ..self }
    }

    /// Shows only where a light reaches. It needs an ambient light that is not opaque.
    pub fn revealed_by_light(self) -> Self {
        Self { mode: self.mode | REVEALED, ..self }
    }
}

#[derive(Debug, Default)]
pub struct Canvas {
    center: Vec2,
    size: Vec2,
    /// The light where no lamp reaches. Its opacity is the share of their colour that things keep there.
    pub ambient: Color,
    /// No channel of the picture is below the first of these or above the second.
    pub range: [Color; 2],
    /// The most that crossing rings add to the brightest of them, from 0 to 1.
    pub ring_overlap: f32,
    /// Under the ground, and in the bars beside a window of another shape.
    pub backdrop: Color,
    layers: [Vec<Quad>; 6],
    /// Each actor's row on the canvas, for sorting.
    rows: Vec<u16>,
    lights: Vec<Quad>,
    glows: Vec<Quad>,
    rings: Vec<Quad>,
}

/// A canvas in drawing order: lights, glows, rings, then the picture.
#[derive(Debug)]
pub(crate) struct Packed {
    pub quads: Vec<Quad>,
    pub lights: u32,
    pub glows: u32,
    pub rings: u32,
    pub range: [Color; 2],
    pub ring_overlap: f32,
    pub corner: Vec2,
    pub size: Vec2,
    pub ambient: Color,
    pub backdrop: Color,
}

/// Rows above and below the canvas on which a tall thing may stand and still be sorted.
const ROW_MARGIN: f32 = 160.0;
const ROWS: usize = (CANVAS.y * WIDEST_ZOOM + 2.0 * ROW_MARGIN) as usize;

impl Canvas {
    /// Empties the canvas and aims it. A zoom above 1 shows more.
    pub fn begin(&mut self, center: Vec2, zoom: f32) {
        self.layers.iter_mut().chain([&mut self.lights, &mut self.glows, &mut self.rings]).for_each(Vec::clear);
        self.rows.clear();
        self.center = (center + 0.5).floor();
        self.size = CANVAS * zoom.clamp(0.25, WIDEST_ZOOM);
        self.ambient = Color::WHITE;
        self.range = [Color::CLEAR, Color::WHITE];
    }

    pub fn center(&self) -> Vec2 {
        self.center
    }

    pub fn size(&self) -> Vec2 {
        self.size
    }

    pub fn corner(&self) -> Vec2 {
        self.center - self.size / 2.0
    }

    /// Whether anything within `reach` of `at` can be in the picture.
    #[inline]
    pub fn shows(&self, at: Vec2, reach: f32) -> bool {
        (at - self.center).abs().cmplt(self.size / 2.0 + reach).all()
    }

    #[inline]
    pub fn add(&mut self, layer: Layer, quad: Quad) {
        match layer {
            Layer::Actors => self.stand(quad, quad.at[1]),
            _ => self.layers[layer as usize].push(quad),
        }
    }

    /// Adds an actor that is drawn away from its feet, such as one in mid-leap.
    #[inline]
    pub fn stand(&mut self, quad: Quad, feet_y: f32) {
        self.layers[Layer::Actors as usize].push(quad);
        self.rows.push(((feet_y - self.corner().y + ROW_MARGIN) as u16).min(ROWS as u16 - 1));
    }

    /// Lifts the darkness. Lights never add up past the brightest of them.
    pub fn light(&mut self, at: Vec2, radius: f32, color: Color) {
        if self.shows(at, radius) {
            self.lights.push(Quad::figure(Figure::disc(radius), at, Paint::Soft, color));
        }
    }

    /// A halo over the picture. Glows never add up past the brightest of them, so a crowd cannot go white.
    pub fn glow(&mut self, at: Vec2, radius: f32, color: Color) {
        if self.shows(at, radius) {
            self.glows.push(Quad::figure(Figure::disc(radius), at, Paint::Soft, color));
        }
    }

    /// A glow drawn out into an ellipse, with these half-axes along and across `direction`.
    pub fn long_glow(&mut self, at: Vec2, radii: Vec2, direction: Vec2, color: Color) {
        if self.shows(at, radii.max_element()) {
            let disc = Quad::figure(Figure::disc(1.0), at, Paint::Soft, color);
            self.glows.push(disc.scaled(radii).facing(direction));
        }
    }

    /// A ring of light, sharp outside and soft inside. Rings add up where they cross, as far as `ring_overlap`.
    pub fn ring(&mut self, at: Vec2, radii: Vec2, width: f32, color: Color) {
        if radii.x >= 1.0 && self.shows(at, radii.max_element()) {
            let ring = Quad::figure(Figure::ring(radii.x, width), at, Paint::Soft, color);
            self.rings.push(ring.scaled(radii / radii.x));
        }
    }

    /// How many glows and rings the picture holds.
    pub fn glows_and_rings(&self) -> (usize, usize) {
        (self.glows.len(), self.rings.len())
    }

    /// Outlines a shape that the rules test, over everything else.
    pub fn hitbox(&mut self, figure: Figure, at: Vec2, facing: Vec2, color: Color) {
        self.add(
            Layer::Top,
            Quad::figure(figure, at, Paint::Solid, color.faded(0.15)).facing(facing).rimmed(color, 1.0),
        );
    }

    /// Covers the whole picture.
    pub fn wash(&mut self, layer: Layer, paint: Paint, color: Color) {
        if color.0[3] > 0 {
            self.add(layer, Quad::figure(Figure::Bar { size: self.size + 4.0 }, self.center, paint, color));
        }
    }

    pub(crate) fn pack(&self) -> Packed {
        let [ground, floor, actors, effects, danger, top] = &self.layers;
        let count = self.layers.iter().chain([&self.lights, &self.glows, &self.rings]).map(Vec::len).sum::<usize>();
        let mut quads = Vec::with_capacity(count + 1);
        for list in [&self.lights, &self.glows, &self.rings, ground, floor] {
            quads.extend_from_slice(list);
        }

        // A counting sort: stable, and linear in a horde.
        let mut starts = [0; ROWS];
        self.rows.iter().for_each(|&row| starts[usize::from(row)] += 1);
        let mut next = quads.len();
        for start in &mut starts {
            next += std::mem::replace(start, next);
        }
        quads.resize(next, Quad::zeroed());
        for (&actor, &row) in actors.iter().zip(&self.rows) {
            quads[starts[usize::from(row)]] = actor;
            starts[usize::from(row)] += 1;
        }

        quads.extend_from_slice(effects);
        if !(self.glows.is_empty() && self.rings.is_empty()) {
            let half = self.size / 2.0 + 2.0;
            quads.push(Quad::new(self.center, -half, half, [0.0; 4], Color::WHITE, GLOW_MAP));
        }
        quads.extend(danger.iter().chain(top));
        Packed {
            quads,
            lights: self.lights.len() as u32,
            glows: self.glows.len() as u32,
            rings: self.rings.len() as u32,
            range: self.range,
            ring_overlap: self.ring_overlap,
            corner: self.corner(),
            size: self.size,
            ambient: self.ambient,
            backdrop: self.backdrop,
        }
    }
}
