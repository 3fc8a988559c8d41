//! Plane geometry.

use madang_core::{Vec2, vec2};
use serde::{Deserialize, Serialize};

/// An exact piece of ground.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    Circle {
        center: Vec2,
        radius: f32,
    },
    /// A rectangle along a line, with square ends.
    Lane {
        from: Vec2,
        to: Vec2,
        width: f32,
    },
    /// A sector round `direction`; `angle` is the whole of it, in radians. An instant kill is an arc of a half or
    /// three quarters of a turn, with edges along the axes and a radius beyond the screen.
    Arc {
        center: Vec2,
        radius: f32,
        direction: Vec2,
        angle: f32,
    },
}

impl Shape {
    pub fn contains(&self, point: Vec2) -> bool {
        self.distance(point) <= 0.0
    }

    /// How far `point` lies outside; negative inside.
    pub fn distance(&self, point: Vec2) -> f32 {
        match *self {
            Self::Circle { center, radius } => point.distance(center) - radius,
            Self::Lane { from, to, width } => {
                let along = heading(from, to);
                let offset = point - from.midpoint(to);
                let local = vec2(offset.dot(along), offset.perp_dot(along)).abs();
                let beyond = local - vec2(from.distance(to), width) / 2.0;
                beyond.max(Vec2::ZERO).length() + beyond.max_element().min(0.0)
            }
            Self::Arc { center, radius, direction, angle } => {
                let offset = point - center;
                let past_rim = offset.length() - radius;
                if angle >= std::f32::consts::TAU {
                    return past_rim;
                }
                let local = vec2(offset.dot(direction), offset.perp_dot(direction).abs());
                let edge = unit(angle / 2.0);
                let to_edge = local.distance(edge * local.dot(edge).min(radius).max(0.0));
                if edge.perp_dot(local) > 0.0 { to_edge } else { past_rim.max(-to_edge) }
            }
        }
    }

    pub fn center(&self) -> Vec2 {
        match *self {
            Self::Circle { center, .. } | Self::Arc { center, .. } => center,
            Self::Lane { from, to, .. } => from.midpoint(to),
        }
    }

    /// The radius of a circle round `center` that holds it.
    pub fn extent(&self) -> f32 {
        match *self {
            Self::Circle { radius, .. } | Self::Arc { radius, .. } => radius,
            Self::Lane { from, to, width } => (from.distance(to) + width) / 2.0,
        }
    }

    #[must_use]
    pub fn moved(self, by: Vec2) -> Self {
        match self {
            Self::Circle { center, radius } => Self::Circle { center: center + by, radius },
            Self::Lane { from, to, width } => Self::Lane { from: from + by, to: to + by, width },
            Self::Arc { center, radius, direction, angle } => {
                Self::Arc { center: center + by, radius, direction, angle }
            }
        }
    }
}

/// The direction at an angle in radians, the same on every machine.
pub(crate) fn unit(angle: f32) -> Vec2 {
    let (sin, cos) = libm::sincosf(angle);
    vec2(cos, sin)
}

/// The direction from one point to another; to the right where they coincide.
#[inline]
pub(crate) fn heading(from: Vec2, to: Vec2) -> Vec2 {
    let offset = to - from;
    let squared = offset.length_squared();
    if squared > 1e-8 { offset * (1.0 / squared.sqrt()) } else { Vec2::X }
}

/// `direction` turned toward `wanted` by at most `most` radians.
pub(crate) fn turned_toward(direction: Vec2, wanted: Vec2, most: f32) -> Vec2 {
    let turn = unit(most.min(std::f32::consts::PI));
    if direction.dot(wanted) >= turn.x {
        return wanted;
    }
    heading(Vec2::ZERO, direction.rotate(vec2(turn.x, turn.y.copysign(direction.perp_dot(wanted)))))
}

pub(crate) fn random_direction(dice: &mut madang_core::Rng) -> Vec2 {
    unit(dice.unit() * std::f32::consts::TAU)
}

/// From here on a float has no fraction, so its low bits are a whole number.
const WHOLE: f32 = (1 << 23) as f32;

/// Rounds a number from 0 to 2²³, quicker than a cast. One under -¼ or over that range gives more than 2²³.
#[inline(always)]
pub(crate) fn round(number: f32) -> u32 {
    (number + WHOLE).to_bits().wrapping_sub(WHOLE.to_bits())
}

/// Rounds down a number from 0 to 2²³.
#[inline(always)]
pub(crate) fn floor(number: f32) -> u32 {
    round(number).wrapping_sub(u32::from(number + WHOLE - WHOLE > number))
}
