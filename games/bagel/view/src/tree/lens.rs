//! The tree's camera. Its places are in edges, and its zoom is 1 where a node's sprite is pixel for pixel.

use madang_core::Vec2;
use madang_stage::motion::closing;
use madang_stage::ui::Rect;

pub const EDGE_PIXELS: f32 = 58.0;
const ZOOMS: [f32; 5] = [0.35, 0.5, 0.75, 1.0, 1.5];
/// Room for a node and its pips, in edges.
const MARGIN: f32 = 0.6;

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// The part of the canvas that the tree has to itself.
    stage: Rect,
    center: Vec2,
    pub zoom: f32,
    bound_for: (Vec2, f32),
}

impl Lens {
    pub fn new(stage: Rect) -> Self {
        Self { stage, center: Vec2::ZERO, zoom: 1.0, bound_for: (Vec2::ZERO, 1.0) }
    }

    pub fn pixels(&self) -> f32 {
        EDGE_PIXELS * self.zoom
    }

    pub fn project(&self, at: Vec2) -> Vec2 {
        // The camera and the node are rounded apart, or nodes would tremble against each other as it moves.
        (self.stage.center() - self.center * self.pixels()).round() + (at * self.pixels()).round()
    }

    pub fn glide(&mut self, seconds: f32) {
        self.ease(closing(0.16, seconds));
    }

    /// Goes this share of the way to where it is bound.
    pub fn ease(&mut self, share: f32) {
        let (center, zoom) = self.bound_for;
        self.center = self.center.lerp(center, share);
        self.zoom = if (zoom - self.zoom).abs() < 0.002 { zoom } else { self.zoom + (zoom - self.zoom) * share };
    }

    /// Drags the picture by some canvas pixels, no farther than `reach` edges from the centre.
    pub fn pan(&mut self, pixels: Vec2, reach: f32) {
        self.center = (self.center - pixels / self.pixels()).clamp_length_max(reach);
        self.bound_for.0 = self.center;
    }

    /// One step in or out, leaving what is at `pivot` on the canvas where it is.
    pub fn step(&mut self, inward: bool, pivot: Vec2) {
        let (center, zoom) = self.bound_for;
        let next = match inward {
            true => ZOOMS.into_iter().find(|&next| next > zoom + 0.01),
            false => ZOOMS.into_iter().rfind(|&next| next < zoom - 0.01),
        };
        let (next, offset) = (next.unwrap_or(zoom), (pivot - self.stage.center()) / EDGE_PIXELS);
        self.bound_for = (center + offset / zoom - offset / next, next);
    }

    pub fn fit(&mut self, places: impl Iterator<Item = Vec2>) {
        let (low, high) = places.fold((Vec2::ZERO, Vec2::ZERO), |(low, high), at| (low.min(at), high.max(at)));
        let room = (self.stage.size / (high - low + 2.0 * MARGIN)).min_element() / EDGE_PIXELS;
        self.bound_for =
            (low.midpoint(high), ZOOMS.into_iter().rfind(|&zoom| zoom <= room && zoom > 0.5).unwrap_or(room));
    }

    /// Whether a node there will be on the stage once the camera has come to rest.
    pub fn shows(&self, at: Vec2) -> bool {
        let (center, zoom) = self.bound_for;
        ((at - center).abs() + MARGIN / 2.0).cmple(self.stage.size / 2.0 / (EDGE_PIXELS * zoom)).all()
    }

    pub fn look_at(&mut self, center: Vec2, zoom: f32) {
        self.bound_for = (center, zoom);
    }

    /// Moves no more than it must to have `at` well in view.
    pub fn keep_in_view(&mut self, at: Vec2) {
        let (center, zoom) = &mut self.bound_for;
        let reach = (self.stage.size / 2.0 / (EDGE_PIXELS * *zoom) - MARGIN).max(Vec2::ZERO);
        *center = center.clamp(at - reach, at + reach);
    }
}
