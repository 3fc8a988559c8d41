//! Easing. Each curve takes and gives a share from 0 to 1.

pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share.clamp(0.0, 1.0)).powi(3)
}

/// Passes its end by a tenth, then settles: for rewards.
pub fn overshoot(share: f32) -> f32 {
    let rest = share.clamp(0.0, 1.0) - 1.0;
    1.0 + 2.7 * rest.powi(3) + 1.7 * rest.powi(2)
}

/// 0 at both ends and 1 in the middle.
pub fn arch(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    4.0 * share * (1.0 - share)
}

/// Swings between 0 and 1, `hertz` times a second.
pub fn pulse(seconds: f32, hertz: f32) -> f32 {
    0.5 + 0.5 * (seconds * hertz * std::f32::consts::TAU).sin()
}

/// How much of a gap to close in `seconds`, when `per_tick` of it closes each 1/60 s.
pub fn closing(per_tick: f32, seconds: f32) -> f32 {
    1.0 - (1.0 - per_tick).powf(seconds * 60.0)
}
