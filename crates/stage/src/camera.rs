use madang_core::{Vec2, vec2};

use crate::motion::closing;

const FOLLOW_PER_TICK: f32 = 0.12;
const ZOOM_PER_TICK: f32 = 0.06;
const SHAKE_SECONDS: f32 = 0.25;

#[derive(Clone, Debug)]
pub struct Camera {
    at: Vec2,
    subject: Vec2,
    pub zoom: f32,
    shake: f32,
    shake_left: f32,
}

impl Camera {
    pub fn at(at: Vec2) -> Self {
        Self { at, subject: at, zoom: 1.0, shake: 0.0, shake_left: 0.0 }
    }

    pub fn follow(&mut self, subject: Vec2, zoom: f32, seconds: f32) {
        self.subject = subject;
        self.at = self.at.lerp(subject, closing(FOLLOW_PER_TICK, seconds));
        // It must arrive, since only a whole scale is pixel-exact.
        let gap = zoom - self.zoom;
        self.zoom = if gap.abs() < 0.002 { zoom } else { self.zoom + gap * closing(ZOOM_PER_TICK, seconds) };
        self.shake_left = (self.shake_left - seconds).max(0.0);
    }

    /// A weaker shake does not cut a stronger one short.
    pub fn shake(&mut self, pixels: f32) {
        if pixels >= self.shake * self.shake_left / SHAKE_SECONDS {
            (self.shake, self.shake_left) = (pixels, SHAKE_SECONDS);
        }
    }

    /// `shake` is the player's setting, from 0 to 1.
    pub fn center(&self, shake: f32) -> Vec2 {
        let reach = self.shake * shake * self.shake_left / SHAKE_SECONDS;
        let jolt = vec2((self.shake_left * 130.0).sin(), (self.shake_left * 97.0).cos()) * reach;
        // The subject and the lag are rounded apart, or the subject would tremble by a pixel as it walks.
        (self.subject + 0.5).floor() + (self.at - self.subject + jolt).round()
    }
}
