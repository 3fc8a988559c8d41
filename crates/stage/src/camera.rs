use madang_core::{Vec2, vec2};

const FOLLOW: f32 = 0.12;
const ZOOM: f32 = 0.06;
const SHAKE_TICKS: f32 = 15.0;

/// Moves by the tick, so that it is the same at any frame rate and in a screenshot.
#[derive(Clone, Debug)]
pub struct Camera {
    at: Vec2,
    /// From the subject to the camera, at the last tick.
    lag: Vec2,
    pub zoom: f32,
    shake: f32,
    shake_left: f32,
}

impl Camera {
    pub fn new(at: Vec2, zoom: f32) -> Self {
        Self { at, lag: Vec2::ZERO, zoom, shake: 0.0, shake_left: 0.0 }
    }

    pub fn tick(&mut self, subject: Vec2, zoom: f32) {
        self.at = self.at.lerp(subject, FOLLOW);
        self.lag = self.at - subject;
        // It must arrive, since only a whole scale is pixel-exact.
        let gap = zoom - self.zoom;
        self.zoom = if gap.abs() < 0.002 { zoom } else { self.zoom + gap * ZOOM };
        self.shake_left = (self.shake_left - 1.0).max(0.0);
    }

    /// A weaker shake does not cut a stronger one short.
    pub fn shake(&mut self, pixels: f32) {
        if pixels >= self.shake * self.shake_left / SHAKE_TICKS {
            (self.shake, self.shake_left) = (pixels, SHAKE_TICKS);
        }
    }

    /// `subject` is where it is drawn in this frame; `shake` is the player's setting, from 0 to 1.
    pub fn center(&self, subject: Vec2, shake: f32) -> Vec2 {
        let reach = self.shake * shake * self.shake_left / SHAKE_TICKS;
        let jolt = vec2((self.shake_left * 2.2).sin(), (self.shake_left * 1.6).cos()) * reach;
        // The subject and the lag are rounded apart, or the subject would tremble by a pixel as it walks.
        (subject + 0.5).floor() + (self.lag + jolt).round()
    }
}
