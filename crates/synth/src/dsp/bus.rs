use super::BLOCK;

/// One block of stereo, and of what goes to the room.
#[derive(Clone, Copy, Default)]
pub struct Bus {
    pub left: [f32; BLOCK],
    pub right: [f32; BLOCK],
    pub room: [f32; BLOCK],
}

impl Bus {
    pub fn add(&mut self, other: &Self) {
        for index in 0..BLOCK {
            self.left[index] += other.left[index];
            self.right[index] += other.right[index];
            self.room[index] += other.room[index];
        }
    }
}

/// A gain that moves in straight lines, so that changing it never clicks.
#[derive(Clone, Copy)]
pub struct Fader {
    gain: f32,
    target: f32,
    step: f32,
}

impl Fader {
    pub const OPEN: Self = Self::at(1.0);

    pub const fn at(gain: f32) -> Self {
        Self { gain, target: gain, step: 0.0 }
    }

    pub fn gain(&self) -> f32 {
        self.gain
    }

    /// `frames` is how long the whole way between 0 and 1 would take.
    pub fn glide(&mut self, target: f32, frames: f32) {
        (self.target, self.step) = (target, BLOCK as f32 / frames);
    }

    pub fn apply(&mut self, bus: &mut Bus) {
        let from = self.gain;
        self.gain = self.target.clamp(from - self.step, from + self.step);
        let slope = (self.gain - from) / BLOCK as f32;
        for index in 0..BLOCK {
            let gain = from + slope * index as f32;
            bus.left[index] *= gain;
            bus.right[index] *= gain;
            bus.room[index] *= gain;
        }
    }
}
