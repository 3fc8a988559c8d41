use std::f32::consts::PI;

use super::{RATE, SILENCE, frames};
use crate::Frame;

/// Samples on each side that a point between two is worked out from.
const REACH: usize = 8;

/// The largest sample; infinite if any is not a number.
pub fn peak(sound: &[Frame]) -> f32 {
    let size = |sample: &f32| if sample.is_nan() { f32::INFINITY } else { sample.abs() };
    sound.as_flattened().iter().map(size).fold(0.0, f32::max)
}

/// The peak in dBTP, with three points between every two samples.
pub fn true_peak(sound: &[Frame]) -> f32 {
    let kernels = [0.25, 0.5, 0.75].map(|between: f32| {
        std::array::from_fn::<f32, { 2 * REACH }, _>(|tap| {
            let angle = PI * (tap as f32 - (REACH - 1) as f32 - between);
            angle.sin() / angle * (0.5 + 0.5 * (angle / REACH as f32).cos())
        })
    });
    let sampled = peak(sound);
    let mut highest = sampled;
    for window in sound.windows(2 * REACH).filter(|window| peak(&window[REACH - 1..=REACH]) > sampled / 2.0) {
        for (kernel, channel) in kernels.iter().flat_map(|kernel| [(kernel, 0), (kernel, 1)]) {
            let point: f32 = window.iter().zip(kernel).map(|(frame, weight)| frame[channel] * weight).sum();
            highest = highest.max(point.abs());
        }
    }
    20.0 * highest.log10()
}

/// The larger of the channels' mean offsets.
pub fn dc(sound: &[Frame]) -> f32 {
    let sum = |channel: usize| sound.iter().map(|frame| f64::from(frame[channel])).sum::<f64>().abs();
    (sum(0).max(sum(1)) / sound.len().max(1) as f64) as f32
}

/// The largest change from one sample to the next. A click is a step larger than the signal's own.
pub fn largest_step(sound: &[Frame]) -> f32 {
    let step = |pair: &[Frame]| (pair[1][0] - pair[0][0]).abs().max((pair[1][1] - pair[0][1]).abs());
    sound.windows(2).map(step).fold(0.0, f32::max)
}

/// The step into frame `at`, as a share of the largest within 50 ms of it. Above 1 it stands out.
pub fn seam(sound: &[Frame], at: usize) -> f32 {
    let (before, after) = sound.split_at(at.min(sound.len()));
    let (Some(&last), Some(&first)) = (before.last(), after.first()) else { return 0.0 };
    let near = frames(0.05);
    let (before, after) = (&before[before.len().saturating_sub(near)..], &after[..near.min(after.len())]);
    largest_step(&[last, first]) / largest_step(before).max(largest_step(after)).max(SILENCE)
}

/// In seconds.
pub fn longest_silence(sound: &[Frame]) -> f32 {
    let silences = sound.split(|frame| frame.iter().any(|sample| sample.abs() >= SILENCE));
    silences.map(<[Frame]>::len).max().unwrap_or(0) as f32 / RATE as f32
}
